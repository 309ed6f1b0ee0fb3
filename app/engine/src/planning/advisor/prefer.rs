//! What is worth recommending over the cheapest design with a margin.

use super::Ceilings;
use super::assemble::{Candidate, Start};
use super::choose::MARGIN;
use super::search::{Search, Terms};
use rust_decimal::Decimal;
use std::rc::Rc;

/// Each is the most that is paid for it, in percent of the cheapest design's price.
/// The client's own servers stay in use.
const OWNED: i64 = 150;
/// One server instead of a few, which somebody would have to join and look after. Towers have no network at all.
const ONE_FOR_TOWERS: i64 = 200;
const ONE_FOR_RACKED: i64 = 125;
/// The figures of a GPU on which such work was measured can be defended.
const MEASURED: i64 = 115;

const FEW_SERVERS: u32 = 8;

pub(super) fn preferred(
    search: &mut Search<'_>,
    terms: Terms<'_>,
    cheapest: Rc<Candidate>,
) -> Rc<Candidate> {
    if cheapest.start != Start::Anew {
        return cheapest;
    }
    let within = |percent: i64, other: &Candidate| {
        let limit = (other.footprint.price).saturating_mul(Decimal::new(percent, 2));
        let budget = Some(
            terms
                .ceilings
                .budget
                .map_or(limit, |budget| budget.min(limit)),
        );
        Terms {
            ceilings: Ceilings {
                budget,
                ..terms.ceilings
            },
            ..terms
        }
    };
    if let Some(owned) = search.cheapest_owned(MARGIN, within(OWNED, &cheapest)) {
        return owned;
    }
    let premium = if cheapest.footprint.racks == 0 {
        ONE_FOR_TOWERS
    } else {
        ONE_FOR_RACKED
    };
    let single = ((2..=FEW_SERVERS).contains(&cheapest.servers())).then(|| {
        search.cheapest(
            MARGIN,
            Terms {
                single: true,
                ..within(premium, &cheapest)
            },
        )
    });
    let best = single.flatten().unwrap_or(cheapest);
    let single = best.servers() == 1;
    let measured = (!best.is_measured).then(|| {
        search.cheapest(
            MARGIN,
            Terms {
                measured: true,
                single,
                ..within(MEASURED, &best)
            },
        )
    });
    measured.flatten().unwrap_or(best)
}
