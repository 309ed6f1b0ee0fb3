//! How full one workload keeps each link, in words.

use crate::budgets::link_name;
use crate::{Narrator, Status, say};
use rackwright_catalog::units::Ratio;
use rackwright_engine::{LinkKind, WorkloadReport};

#[derive(Debug, Clone, PartialEq)]
pub struct Hop {
    /// `None` is the way to storage.
    pub kind: Option<LinkKind>,
    pub name: &'static str,
    /// "38% · 19 GB/s".
    pub figures: String,
    pub full: Option<f64>,
    pub status: Status,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Traffic {
    /// From the GPU outwards.
    pub hops: Vec<Hop>,
    /// Names the tightest.
    pub sentence: String,
}

impl Traffic {
    pub fn of(narrator: Narrator<'_>, work: &WorkloadReport) -> Self {
        /// Traffic comes in bursts, so a link that is this full on average already holds work up.
        const BUSY: f64 = 0.5;
        let words = narrator.words;
        let hops: Vec<Hop> = (narrator.report.link_loads(narrator.project, work).iter())
            .map(|load| {
                let (full, rate) = (load.full.map(|full| full.0), words.byte_rate(load.carried));
                Hop {
                    kind: load.link.as_ref().map(|link| link.kind),
                    name: (load.link.as_ref()).map_or(words.get("traffic-storage"), |link| {
                        link_name(narrator, link)
                    }),
                    figures: match full {
                        Some(0.0) => words.get("traffic-idle").to_owned(),
                        Some(full) => format!("{} · {rate}", share(narrator, full)),
                        None => rate,
                    },
                    full,
                    status: match full {
                        None => Status::NotChecked,
                        Some(1.0..) => Status::Over,
                        Some(BUSY..) => Status::Tight,
                        Some(_) => Status::Within,
                    },
                }
            })
            .collect();
        let known = hops.iter().rev().filter_map(|hop| Some((hop, hop.full?)));
        let sentence = match known.max_by(|one, other| one.1.total_cmp(&other.1)) {
            None if work.headline().is_some() => say!(words, "traffic-processors"),
            None => say!(words, "traffic-not-running"),
            Some((_, 0.0)) => say!(words, "traffic-none"),
            Some((hop, full)) => say!(
                words,
                "traffic-tightest",
                link = hop.name,
                share = share(narrator, full)
            ),
        };
        Self { hops, sentence }
    }
}

/// Rounded up, so that a link in use never reads as empty.
fn share(narrator: Narrator<'_>, full: f64) -> String {
    narrator.words.percent(Ratio((full * 100.0).ceil() / 100.0))
}
