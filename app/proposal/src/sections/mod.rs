//! The sections, in order. Each leaves itself out where the design has nothing for it.

mod annex;
mod findings;
mod growth;
mod networks;
mod options;
mod performance;
mod price;
mod site;
mod summary;
mod system;

pub(crate) use annex::parts_in_use;
pub(crate) use system::equipment;

use crate::flow::Flow;
use rackwright_present::Narrator;

/// A section opens a new page unless this share of the page is free.
const ROOM: f32 = 0.22;

pub(crate) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    summary::write(flow, narrator);
    if !narrator.report.groups.is_empty() {
        options::write(flow, narrator);
        system::write(flow, narrator);
        performance::write(flow, narrator);
        networks::write(flow, narrator);
    }
    // A cluster's site sheet closes the technical part. A tower's is short, and leads into the price.
    if is_small(narrator) {
        findings::write(flow, narrator);
        site::write(flow, narrator);
    } else {
        site::write(flow, narrator);
        findings::write(flow, narrator);
    }
    growth::write(flow, narrator);
    price::write(flow, narrator);
    annex::write(flow, narrator);
}

/// Whether it is a tower or two, for which the proposal is kept short.
fn is_small(narrator: Narrator<'_>) -> bool {
    narrator.report.racks.count() == 0 && narrator.report.networks.is_empty()
}
