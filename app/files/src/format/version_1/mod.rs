//! Format 1, as the first release wrote it. Nothing here may change: it describes files that exist.
//!
//! Its workloads have no ids and get their places, its rewrites name paragraphs by number, and its issued revisions
//! have a fingerprint of another kind.

mod fingerprint;
mod paragraphs;

use rackwright_engine::Project;

pub(super) fn upgrade(mut project: Project) -> Project {
    let standing = fingerprint::standing_issue(&project);
    paragraphs::name(&mut project);
    let stamp = standing.map(|(option, phase)| project.fingerprint(option, phase));
    if let Some((last, stamp)) = project.proposal.issued.last_mut().zip(stamp) {
        last.figures.fingerprint = stamp;
    }
    project
}
