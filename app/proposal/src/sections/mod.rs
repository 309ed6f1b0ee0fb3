//! The sections, in order. Each leaves itself out where the design has nothing for it.

mod annex;
mod budgets;
mod cautions;
mod clauses;
mod delivery;
mod findings;
mod growth;
mod networks;
mod offer;
mod options;
mod payments;
mod performance;
mod pods;
mod price;
mod reasons;
mod requirements;
mod schedule;
mod site;
mod software;
mod sources;
mod summary;
mod supply;
mod system;
mod terms;
mod why;
mod work;

pub(crate) use annex::parts_in_use;
pub(crate) use system::equipment;

use crate::dossier::Dossier;
use crate::flow::Flow;
use crate::outline::{self, ADDITIONS, CHAPTERS, Inclusion};
use rackwright_engine::{Addition, Chapter};
use rackwright_present::Narrator;

/// A section would rather open a new page unless this share of the page is free.
const ROOM: f32 = 0.22;

pub(crate) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, empty) = (dossier.narrator, dossier.narrator.report.groups.is_empty());
    if !empty {
        cautions::write(flow, dossier);
    }
    for (chapter, _) in CHAPTERS {
        for (addition, ..) in ADDITIONS
            .into_iter()
            .filter(|own| own.2 == chapter && !empty)
        {
            flow.topic(&format!("{addition:?}").to_lowercase());
            match addition {
                // It also holds the options, which have a switch of their own.
                Addition::Reasons => why::write(flow, dossier),
                _ if !dossier.adds(addition) => {}
                Addition::Payments => payments::write(flow, dossier),
                Addition::Offer => offer::write(flow, dossier),
                Addition::Clauses => clauses::write(flow, dossier),
                _ => {}
            }
        }
        match chapter {
            Chapter::Terms if !empty => small_print(flow, narrator),
            Chapter::Compliance => flow.begin_annexes(),
            Chapter::Performance if !empty => split_annexes(flow, dossier),
            _ => {}
        }
        if prints(narrator, chapter) {
            flow.topic(&format!("{chapter:?}").to_lowercase());
            one(flow, dossier, chapter);
        }
    }
}

fn one(flow: &mut Flow, dossier: &Dossier<'_>, chapter: Chapter) {
    let narrator = dossier.narrator;
    match chapter {
        Chapter::Summary => summary::write(flow, dossier),
        Chapter::Findings => findings::write(flow, narrator),
        Chapter::Price if outline::is_unpriced(narrator.project) => supply::write(flow, narrator),
        Chapter::Price => price::write(flow, narrator),
        _ if narrator.report.groups.is_empty() => {}
        Chapter::Options => {}
        Chapter::System => system::write(flow, narrator),
        Chapter::Growth => growth::write(flow, dossier),
        Chapter::Ownership if narrator.report.servers == 0 => {}
        Chapter::Ownership => price::ownership(flow, narrator),
        Chapter::Terms => terms::write(flow, narrator),
        Chapter::Compliance => requirements::compliance(flow, dossier),
        Chapter::Requirements => requirements::write(flow, dossier),
        Chapter::Performance => performance::write(flow, narrator),
        Chapter::Networks => networks::write(flow, narrator),
        Chapter::Site => site::write(flow, narrator),
        Chapter::Delivery => delivery::write(flow, narrator),
        Chapter::Assumptions => annex::write(flow, narrator),
        Chapter::Sources => sources::write(flow, narrator),
    }
}

/// Whatever qualifies the offer, and has no annex, stands above the signatures.
fn small_print(flow: &mut Flow, narrator: Narrator<'_>) {
    if !prints(narrator, Chapter::Assumptions) {
        annex::doubts_in_small_print(flow, narrator);
    }
    if !prints(narrator, Chapter::Findings) {
        findings::advice_in_small_print(flow, narrator);
    }
}

/// The engineering detail of the chapters that stand before the signatures.
fn split_annexes(flow: &mut Flow, dossier: &Dossier<'_>) {
    flow.topic("options");
    options::write(flow, dossier.narrator, &dossier.options);
    growth::additions(flow, dossier);
    if prints(dossier.narrator, Chapter::System) {
        system::servers(flow, dossier.narrator);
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
