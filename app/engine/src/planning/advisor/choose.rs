//! The questions that are put to the search, and the answers that can share one room.

use super::assemble::{Candidate, Start, room};
use super::prefer::preferred;
use super::search::{Search, Terms};
use super::server::Yard;
use super::{Advice, Ceilings, Considered, Pick, Pulse, Suggestion, reasons};
use crate::evaluation::evaluate;
use crate::explain::{Fact, Message, Severity};
use crate::project::{Amount, Brief, Project, Site, SiteLimits, Unit, Work};
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Catalog, PartId};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use std::rc::Rc;

/// The recommended design still meets the goal if it runs a sixth slower than predicted.
pub(super) const MARGIN: f64 = 1.2;

/// The first is the one to start from.
type Picks = Vec<(Pick, Rc<Candidate>)>;

pub(super) fn advice(project: &Project, yard: &Yard, pulse: &Pulse<'_>) -> Advice {
    let (parts, ceilings) = (project.available_parts(), Ceilings::of(project));
    let terms = Terms::within(ceilings);
    pulse.stage(0.25);
    let mut search = Search::new(project, &parts, yard, pulse);
    search.start_from_owned(project, MARGIN);
    pulse.stage(0.55);
    search.survey();
    pulse.stage(0.7);
    let cheapest = search.cheapest(1.0, terms);
    pulse.stage(0.95);
    let open_ended = !project.work().iter().any(Work::has_goal);
    let mut picks = match (project.asks_for_most(), cheapest) {
        (false, Some(cheapest)) => for_goal(&mut search, terms, cheapest),
        (true, cheapest) => {
            let most = (search.most(terms))
                .filter(|most| most.reaches(1.0) || open_ended && !most.has_errors)
                .map(|most| search.topped_up(most, terms));
            let cheapest = cheapest.filter(|_| most.is_some() && !open_ended);
            named([(Pick::Most, most), (Pick::Cheapest, cheapest)])
        }
        (false, None) => Vec::new(),
    };
    let mut shortfall = None;
    if picks.is_empty() {
        let (limit, beyond) = binding(project, &parts, &mut search, yard, pulse);
        let nearest = (ceilings != Ceilings::default())
            .then(|| search.most(terms))
            .flatten();
        picks = named([(Pick::Most, nearest), (Pick::BeyondLimit, beyond)]);
        shortfall = Some(limit);
    } else {
        fill(&mut picks, &mut search, project, ceilings);
    }
    let considered = (search.candidates().filter(|found| !found.has_errors))
        .map(|found| Considered {
            design: found.design.clone(),
            processor: found.processor.clone(),
            count: found.processors,
            price: found.footprint.price,
            headroom: found.headroom,
            within_limits: ceilings.admit(found.footprint),
        })
        .collect();
    let first = picks.first().filter(|(_, found)| !found.is_measured);
    let measured = first.and_then(|(_, found)| {
        search.cheapest(
            found.headroom.min(MARGIN),
            Terms {
                measured: true,
                ..terms
            },
        )
    });
    let as_it_is = search
        .owned
        .iter()
        .find(|found| found.start == Start::AsItIs);
    let is_safe = |found: &&Rc<Candidate>| found.reaches(MARGIN) && ceilings.admit(found.footprint);
    let safe = search
        .candidates()
        .filter(is_safe)
        .map(|found| found.footprint.price)
        .min();
    let background = reasons::Background {
        is_preferred: (picks.first().zip(safe))
            .is_some_and(|((_, found), price)| found.footprint.price > price),
        measured,
        as_it_is: as_it_is.map(|found| found.headroom),
    };
    let (project, mut suggestions) = together(project, &parts, picks, shortfall.is_none());
    reasons::give(&project, &mut suggestions, &background);
    let suggestions = suggestions
        .into_iter()
        .map(|(suggestion, _)| suggestion)
        .collect();
    Advice {
        project,
        suggestions,
        considered,
        shortfall,
    }
}

/// A design that answers two questions keeps the first name.
fn named<const N: usize>(answers: [(Pick, Option<Rc<Candidate>>); N]) -> Picks {
    let mut picks = Picks::new();
    for (pick, found) in answers {
        let new = found.filter(|found| picks.iter().all(|(_, other)| !Rc::ptr_eq(found, other)));
        picks.extend(new.map(|found| (pick, found)));
    }
    picks
}

fn for_goal(search: &mut Search<'_>, terms: Terms<'_>, cheapest: Rc<Candidate>) -> Picks {
    // Where the limits forbid so much, the most that they allow.
    let mut up_to = |headroom: f64, least: f64| {
        let bounded = terms.ceilings != Ceilings::default();
        (search.cheapest(headroom, terms)).or_else(|| {
            search
                .most(terms)
                .filter(|most| bounded && most.reaches(least))
        })
    };
    let recommended = up_to(MARGIN, cheapest.headroom * 1.05).unwrap_or_else(|| cheapest.clone());
    let roomy = up_to(
        (recommended.headroom * 1.5).max(2.0),
        recommended.headroom * 1.1,
    );
    // Each question builds designs, and one of those may answer an earlier question better.
    let cheapest = search.cheapest(1.0, terms).unwrap_or(cheapest);
    let recommended = search.cheapest(MARGIN, terms).unwrap_or(recommended);
    let recommended = preferred(search, terms, recommended);
    let roomy = roomy.filter(|found| {
        found.headroom > recommended.headroom && found.footprint.price > recommended.footprint.price
    });
    // The client is always shown what their own servers could do.
    let is_all_new = recommended.start == Start::Anew && cheapest.start == Start::Anew;
    let owned = search.cheapest_owned(1.0, terms).filter(|_| is_all_new);
    named([
        (Pick::Recommended, Some(recommended)),
        (Pick::Cheapest, Some(cheapest)),
        (Pick::RoomToGrow, roomy.filter(|_| owned.is_none())),
        (Pick::Alternative, owned),
    ])
}

/// Gives the places that are left to other processors.
fn fill(picks: &mut Picks, search: &mut Search<'_>, project: &Project, ceilings: Ceilings) {
    while picks.len() < 3 {
        let except: Vec<PartId> = picks
            .iter()
            .map(|(_, found)| found.processor.clone())
            .collect();
        let terms = Terms {
            except: &except,
            ..Terms::within(ceilings)
        };
        let meets = picks.iter().all(|(_, found)| found.reaches(1.0));
        let found = if project.asks_for_most() {
            search
                .most(terms)
                .filter(|most| most.reaches(1.0) || !meets && !most.has_errors)
        } else {
            search.cheapest(1.0, terms)
        };
        let Some(found) = found else { return };
        picks.push((Pick::Alternative, found));
    }
}

/// Lifts each limit in turn, until a design meets the goal. That design comes too, if the room takes it.
fn binding(
    project: &Project,
    parts: &Catalog,
    search: &mut Search<'_>,
    yard: &Yard,
    pulse: &Pulse<'_>,
) -> (Message, Option<Rc<Candidate>>) {
    let (all, none) = (Ceilings::of(project), Ceilings::default());
    let money = |amount: Decimal| Amount::new(amount.to_f64().unwrap_or(0.0), Unit::Money);
    let lifted = [
        Ceilings {
            budget: None,
            ..all
        },
        Ceilings { power: None, ..all },
        Ceilings { racks: None, ..all },
        none,
    ];
    for ceilings in lifted.into_iter().filter(|ceilings| *ceilings != all) {
        let Some(found) = search.cheapest(1.0, Terms::within(ceilings)) else {
            continue;
        };
        let (needs, site) = (found.footprint, &project.site);
        let overhead = if site.cap_includes_facility {
            site.pue.0
        } else {
            1.0
        };
        let broken = [
            (all.budget.filter(|budget| needs.price > *budget))
                .map(|budget| ("budget", money(needs.price), money(budget))),
            (all.power.filter(|cap| needs.power > *cap)).map(|cap| {
                (
                    "power",
                    Watts(needs.power * overhead).into(),
                    Watts(cap * overhead).into(),
                )
            }),
            (all.racks.filter(|limit| needs.racks > *limit))
                .map(|limit| ("racks", needs.racks.into(), limit.into())),
        ];
        let others = broken.iter().flatten().count().saturating_sub(1);
        if let Some((key, demand, limit)) = broken.into_iter().flatten().next() {
            let message = Message::new(key)
                .with("demand", demand)
                .with("limit", limit);
            let alone = Fact::Choice(if others == 0 { "yes" } else { "no" });
            return (message.with("alone", alone), Some(found));
        }
    }
    let mut any_room = Project {
        site: Site::default(),
        ..project.clone()
    };
    any_room.site.set_limits(SiteLimits {
        per_rack: None,
        ..project.site.limits()
    });
    let any_kind = Project {
        brief: Brief {
            growth: project.brief.growth,
            ..Brief::default()
        },
        ..project.clone()
    };
    let no_growth = Project {
        brief: Brief {
            growth: None,
            ..project.brief.clone()
        },
        ..project.clone()
    };
    let neither = Project {
        site: any_room.site.clone(),
        ..any_kind.clone()
    };
    let freer = [
        ("room", any_room),
        ("preferences", any_kind),
        ("growth", no_growth),
        ("room-and-preferences", neither),
    ];
    for (key, freer) in freer.into_iter().filter(|(_, freer)| freer != project) {
        let terms = Terms::within(none);
        if let Some(found) = Search::new(&freer, parts, yard, pulse).cheapest(1.0, terms) {
            let message = (Message::new(key).with("count", found.processors))
                .with("part", Fact::Part(found.processor.clone()));
            return (message, Some(found));
        }
    }
    (Message::new("goal"), None)
}

/// Options share a site, and each pick was built in a room of its own. This takes the room that suits most of
/// them without harming the options that are there already, and leaves out a pick that it does not suit.
fn together(
    project: &Project,
    parts: &Catalog,
    picks: Picks,
    strict: bool,
) -> (Project, Vec<(Suggestion, Start)>) {
    let designs = || picks.iter().map(|(_, found)| &found.design);
    let mut sites = vec![room(project, designs().chain(&project.options), parts)];
    for (_, found) in picks.iter().filter(|_| project.site.assumed) {
        let mut site = Site {
            assumed: true,
            ..found.site.clone()
        };
        site.set_limits(project.site.limits());
        if !sites.contains(&site) {
            sites.push(site);
        }
    }
    // The client's own servers already stand in a room.
    if picks
        .first()
        .is_some_and(|(_, found)| found.start != Start::Anew)
    {
        sites.insert(0, project.site.clone());
    }
    let with = |site: &Site, options: Vec<_>| {
        let mut joint = Project {
            site: site.clone(),
            options,
            current: 0,
            ..project.clone()
        };
        joint.settle_parts();
        joint
    };
    let judged = sites.iter().map(|site| {
        let joint = with(site, designs().cloned().collect());
        let reports: Vec<_> = (0..picks.len())
            .map(|option| evaluate(&joint, option, 0))
            .collect();
        let sound: Vec<bool> = reports.iter().map(|report| !report.has_errors()).collect();
        let drawn = Project {
            workloads: Vec::new(),
            ..with(site, project.options.clone())
        };
        let harmed = (0..drawn.options.len())
            .filter(|option| sites.len() > 1 && evaluate(&drawn, *option, 0).has_errors());
        let warnings = reports
            .iter()
            .flat_map(|report| report.open_findings(Severity::Warning));
        let unsound = sound.iter().filter(|sound| !**sound).count();
        (
            (
                sound.first() != Some(&true),
                harmed.count(),
                unsound,
                warnings.count(),
            ),
            site,
            sound,
            reports,
        )
    });
    let Some((_, site, sound, reports)) = judged
        .min_by_key(|(rank, ..)| *rank)
        .filter(|_| !picks.is_empty())
    else {
        return (project.clone(), Vec::new());
    };
    let mut kept: Vec<_> = (picks.iter().zip(reports).zip(sound).enumerate())
        .filter(|(place, (_, sound))| *sound || *place == 0 || !strict)
        .map(|(place, (((pick, found), report), _))| (place, *pick, found, report))
        .collect();
    kept.sort_by_key(|(place, .., report)| (report.bill.total, *place));
    let mut joint = with(
        site,
        kept.iter()
            .map(|(_, _, found, _)| found.design.clone())
            .collect(),
    );
    joint.current = kept.iter().position(|(place, ..)| *place == 0).unwrap_or(0);
    let suggestions = kept
        .into_iter()
        .enumerate()
        .map(|(option, (_, pick, found, mut report))| {
            report.option = option;
            let suggestion = Suggestion {
                // The shared room can change the order of prices that were close.
                pick: if pick == Pick::Cheapest && option > 0 {
                    Pick::Alternative
                } else {
                    pick
                },
                report,
                headroom: found.headroom,
                reasons: Vec::new(),
            };
            (suggestion, found.start)
        });
    (joint, suggestions.collect())
}
