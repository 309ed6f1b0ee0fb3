//! Format 1's fingerprint of an issued revision: FNV-1a of the project's `Debug` text and the phase.

use fnv::FnvHasher;
use rackwright_engine::{Project, ProposalSettings};
use std::collections::BTreeMap;
use std::hash::Hasher;
use std::sync::LazyLock;

/// The fields of each struct that has been able to gain some since. All other structs are closed.
static FIELDS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("fields.txt").lines();
    lines.filter_map(|line| line.split_once(": ")).collect()
});

/// The option and the phase that the last revision was issued for, unless the project was edited after it.
pub(super) fn standing_issue(project: &Project) -> Option<(usize, usize)> {
    let stamp = project.proposal.issued.last()?.figures.fingerprint;
    let mut said = project.clone();
    said.proposal = ProposalSettings::default();
    said.proposal
        .rewrites
        .clone_from(&project.proposal.rewrites);
    said.proposal.letterhead = project.proposal.letterhead.clone();
    (said.options.iter_mut()).for_each(|design| design.positions.clear());
    let text = |project: &Project| without_later_fields(&format!("{project:?}"));
    // The options differ only in the number after them, so all that comes before it is read once.
    said.current = 0;
    let whole = text(&said);
    said.options.clear();
    let [zero, one] = [0, 1].map(|current| {
        said.current = current;
        text(&said)
    });
    let ends = zero.bytes().rev().zip(one.bytes().rev());
    let after = ends.take_while(|(one, other)| one == other).count();
    let (before, rest) = whole
        .as_bytes()
        .split_at_checked(whole.len().checked_sub(after + 1)?)?;
    let mut shared = FnvHasher::default();
    shared.write(before);
    (0..project.options.len()).find_map(|option| {
        let mut start = FnvHasher::with_key(shared.finish());
        start.write(option.to_string().as_bytes());
        start.write(rest.get(1..)?);
        let matches = |phase: &usize| {
            let mut hasher = FnvHasher::with_key(start.finish());
            hasher.write(phase.to_string().as_bytes());
            hasher.finish() == stamp
        };
        Some((option, (0..=project.later_phases.len()).find(matches)?))
    })
}

/// Later fields follow the released ones, so each is cut from its comma on.
fn without_later_fields(debug: &str) -> String {
    let mut kept = String::with_capacity(debug.len());
    // For each open bracket, the released fields of its struct, and where the first later one began.
    let mut open: Vec<(Option<&str>, Option<usize>)> = Vec::new();
    let (mut quoted, mut escaped) = (false, false);
    for (at, sign) in debug.char_indices() {
        match sign {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '"' => quoted = !quoted,
            _ if quoted => {}
            '{' => open.push((released_fields(&debug[..at]), None)),
            '(' | '[' => open.push((None, None)),
            ',' => {
                if let Some((Some(fields), cut @ None)) = open.last_mut() {
                    let next = debug[at + 1..].split(':').next().unwrap_or_default().trim();
                    *cut = (!fields.split(' ').any(|field| field == next)).then_some(kept.len());
                }
            }
            ')' | ']' | '}' => {
                if let Some((_, Some(cut))) = open.pop() {
                    kept.truncate(cut);
                    kept.push(' ');
                }
            }
            _ => {}
        }
        kept.push(sign);
    }
    kept
}

/// Of the struct whose name ends this text.
fn released_fields(before: &str) -> Option<&'static str> {
    let name = (before
        .strip_suffix(' ')?
        .rsplit(|letter: char| !letter.is_alphanumeric()))
    .next()?;
    FIELDS.get(name).copied()
}

#[cfg(test)]
mod tests {
    #[test]
    fn fields_that_a_struct_has_gained_are_left_out() {
        let today = r#"[Rewrite { text: "a \", b: {", replaced: 1, tail: Tail { members: 1, links: 2, x: 3 }, y: "}" }, Pin { unit: 1, rack: Tail { members: 4, links: 5, z: [1, 2] } }]"#;
        let released = r#"[Rewrite { text: "a \", b: {", replaced: 1 }, Pin { unit: 1, rack: Tail { members: 4, links: 5 } }]"#;
        assert_eq!(super::without_later_fields(today), released);
    }
}
