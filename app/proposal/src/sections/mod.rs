//! The sections, in order. Each leaves itself out where the design has nothing for it.

mod annex;
mod delivery;
mod findings;
mod growth;
mod networks;
mod options;
mod performance;
mod pods;
mod price;
mod requirements;
mod site;
mod sources;
mod summary;
mod supply;
mod system;
mod terms;
mod work;

pub(crate) use annex::parts_in_use;
pub(crate) use system::equipment;

use crate::flow::Flow;
use crate::outline::{self, CHAPTERS, Inclusion};
use rackwright_engine::Chapter;
use rackwright_present::Narrator;
use std::cell::LazyCell;

/// A section would rather open a new page unless this share of the page is free.
const ROOM: f32 = 0.22;

pub(crate) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let empty = narrator.report.groups.is_empty();
    let asked = LazyCell::new(|| requirements::rows(narrator));
    let reports = options::reports(narrator);
    for (chapter, _) in CHAPTERS {
        // Whatever qualifies the offer stands above the signatures.
        if chapter == Chapter::Terms && !empty && !prints(narrator, Chapter::Assumptions) {
            annex::doubts_in_small_print(flow, narrator);
        }
        if !prints(narrator, chapter) {
            continue;
        }
        flow.topic(&format!("{chapter:?}").to_lowercase());
        match chapter {
            Chapter::Summary => summary::write(flow, narrator, &reports),
            Chapter::Findings => findings::write(flow, narrator),
            Chapter::Price if outline::is_unpriced(narrator.project) => {
                supply::write(flow, narrator)
            }
            Chapter::Price => price::write(flow, narrator),
            _ if empty => {}
            Chapter::Requirements => requirements::write(flow, narrator, &asked),
            Chapter::Options => options::write(flow, narrator, &reports),
            Chapter::System => system::write(flow, narrator),
            Chapter::Performance => performance::write(flow, narrator),
            Chapter::Networks => networks::write(flow, narrator),
            Chapter::Site => site::write(flow, narrator),
            Chapter::Growth => growth::write(flow, narrator),
            Chapter::Ownership if narrator.report.servers == 0 => {}
            Chapter::Ownership => price::ownership(flow, narrator),
            Chapter::Delivery => delivery::write(flow, narrator),
            Chapter::Terms => terms::write(flow, narrator),
            Chapter::Compliance => requirements::compliance(flow, narrator, &asked),
            Chapter::Assumptions => annex::write(flow, narrator),
            Chapter::Sources => sources::write(flow, narrator),
        }
    }
}

fn prints(narrator: Narrator<'_>, chapter: Chapter) -> bool {
    Inclusion::of(chapter, narrator.project, narrator.report).is_printed()
}

/// A short proposal runs on, wherever a section starts.
fn room(narrator: Narrator<'_>) -> f32 {
    if is_small(narrator) { 0.0 } else { ROOM }
}

fn is_small(narrator: Narrator<'_>) -> bool {
    outline::is_short(narrator.project, narrator.report)
}
