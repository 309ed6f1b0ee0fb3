//! One number for everything that the user has decided, to notice any edit of an issued proposal.
//!
//! The number is stored, so it must come out the same in every later release. It therefore depends only on the names
//! and values in the file, and not on their order or on a field that is empty or left out.

use super::{Project, ProposalSettings, stock};
use ciborium::Value;
use fnv::FnvHasher;
use rackwright_catalog::Catalog;
use rayon::prelude::*;
use std::hash::Hasher;

/// FNV-1a, because the standard library's hash may change between releases.
pub(super) fn of_bytes(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

/// Marks a part that has been replaced by its hash.
const HASHED: u64 = 0;

/// `None` for a value that says nothing.
fn of_value(value: &Value) -> Option<u64> {
    fn hashed(kind: u8, pieces: impl IntoIterator<Item: AsRef<[u8]>>) -> Option<u64> {
        let (mut hasher, mut is_empty) = (FnvHasher::default(), true);
        hasher.write_u8(kind);
        for piece in pieces {
            hasher.write(piece.as_ref());
            is_empty &= piece.as_ref().is_empty();
        }
        (!is_empty).then(|| hasher.finish())
    }
    match value {
        Value::Bool(flag) => hashed(1, [[u8::from(*flag)]]),
        Value::Integer(number) => hashed(2, [i128::from(*number).to_le_bytes()]),
        Value::Float(number) => hashed(3, [number.to_le_bytes()]),
        Value::Text(text) => hashed(4, [text]),
        Value::Array(items) => {
            let hashes = items.iter().map(|item| of_value(item).unwrap_or(0));
            hashed(5, hashes.map(u64::to_le_bytes))
        }
        Value::Map(fields) => {
            let mut pairs: Vec<[u64; 2]> = (fields.iter())
                .filter_map(|(name, value)| Some([of_value(name).unwrap_or(0), of_value(value)?]))
                .collect();
            pairs.sort_unstable();
            hashed(6, pairs.into_iter().flatten().map(u64::to_le_bytes))
        }
        Value::Tag(HASHED, hash) => hash.as_integer()?.try_into().ok(),
        _ => None,
    }
}

impl Project {
    /// Of a proposal for one option and phase.
    #[doc(hidden)]
    pub fn fingerprint(&self, option: usize, phase: usize) -> u64 {
        let mut decided = self.clone();
        decided.current = option;
        // One revision may go out in several languages and volumes.
        decided.proposal = ProposalSettings {
            rewrites: decided.proposal.rewrites,
            letterhead: decided.proposal.letterhead,
            offer: decided.proposal.offer,
            clauses: decided.proposal.clauses,
            ..ProposalSettings::default()
        };
        // Each option by itself, because a value takes many times the memory of what it spells out.
        let options = std::mem::take(&mut decided.options)
            .into_par_iter()
            .map(|mut design| {
                design.positions.clear();
                let hash = Value::serialized(&design)
                    .ok()
                    .and_then(|own| of_value(&own));
                Value::Tag(HASHED, Box::new(hash.unwrap_or(0).into()))
            });
        let options = Value::Array(options.collect());
        // Nobody chose the bundled stock, and a later catalog adds to it.
        decided.parts.retain(|part| {
            let is_own = Catalog::bundled().get(&part.id).is_none();
            !stock::is_stock(part) || is_own || !part.provenance.entered.is_empty()
        });
        let Ok(Value::Map(mut fields)) = Value::serialized(&decided) else {
            return 0;
        };
        fields.push(("options".into(), options));
        of_value(&Value::Array(vec![
            Value::Map(fields),
            (phase as u64).into(),
        ]))
        .unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::of_value;
    use ciborium::cbor;

    #[test]
    fn the_order_of_fields_and_later_empty_ones_do_not_count_but_values_do() {
        let hash = |value: Result<_, _>| of_value(&value.unwrap());
        let first = hash(cbor!({"count" => 4, "name" => "A"}));
        let later = cbor!({"name" => "A", "notes" => [], "zone" => {"name" => "", "at" => null}, "count" => 4});
        assert_eq!(first, hash(later));
        for other in [
            cbor!({"count" => 5, "name" => "A"}),
            cbor!({"count" => "A", "name" => 4}),
            cbor!({"count" => 4, "name" => "A", "price" => 0}),
        ] {
            assert_ne!(first, hash(other));
        }
    }
}
