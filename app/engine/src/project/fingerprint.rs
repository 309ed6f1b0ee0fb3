//! One number for everything that the user has decided, to notice any edit of an issued proposal.
//!
//! The number is stored, so it must come out the same in every later release. It therefore depends only on the names
//! and values in the file, and not on their order or on a field that is empty or left out.

use super::{Project, ProposalSettings, stock};
use ciborium::Value;
use fnv::FnvHasher;
use rackwright_catalog::Catalog;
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
    let joined = |hashes: Vec<u64>| hashes.into_iter().flat_map(u64::to_le_bytes).collect();
    let (kind, bytes): (u8, Vec<u8>) = match value {
        Value::Bool(flag) => (1, vec![u8::from(*flag)]),
        Value::Integer(number) => (2, i128::from(*number).to_le_bytes().into()),
        Value::Float(number) => (3, number.to_le_bytes().into()),
        Value::Text(text) => (4, text.as_bytes().into()),
        Value::Array(items) => {
            let hashes = items.iter().map(|item| of_value(item).unwrap_or(0));
            (5, joined(hashes.collect()))
        }
        Value::Map(fields) => {
            let mut pairs: Vec<[u64; 2]> = (fields.iter())
                .filter_map(|(name, value)| Some([of_value(name).unwrap_or(0), of_value(value)?]))
                .collect();
            pairs.sort_unstable();
            (6, joined(pairs.concat()))
        }
        Value::Tag(HASHED, hash) => return hash.as_integer()?.try_into().ok(),
        _ => return None,
    };
    (!bytes.is_empty()).then(|| of_bytes(&[&[kind], bytes.as_slice()].concat()))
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
        // One option at a time, because a value takes many times the memory of what it spells out.
        let options = std::mem::take(&mut decided.options)
            .into_iter()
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
