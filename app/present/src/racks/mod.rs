//! Racks in words and pictures: names, elevations and the floor plan.

mod elevation;
mod floor;
mod grid;
mod holding;
mod plant;

pub use elevation::{Device, Elevations};
pub use floor::{Detail, FloorPlan, scale_bar};
pub use holding::{Holding, legend};

use crate::{Column, Narrator, Status, Table, Words, say};
use rackwright_engine::{Amount, RackClass, RackVerdict, Unit};

/// "R01" for the first place on the floor.
pub fn name(words: Words, place: u32) -> String {
    say!(
        words,
        "rack-name",
        number = format!("{:02}", u64::from(place) + 1)
    )
}

/// "R01 to R04 and R06", in at most `most` runs of neighbours. The places must ascend.
fn runs(words: Words, places: &[u32], most: usize) -> String {
    let (mut names, mut named) = (Vec::new(), 0);
    for run in places.chunk_by(|one, next| one + 1 == *next).take(most) {
        named += run.len();
        match *run {
            [first, _, .., last] => {
                names.push(words.range(&name(words, first), &name(words, last)));
            }
            _ => names.extend(run.iter().map(|place| name(words, *place))),
        }
    }
    match places.len() - named {
        0 => words.list(&names),
        more => say!(
            words,
            "rack-names-more",
            names = names.join(", "),
            count = more
        ),
    }
}

/// "R05", or "R01 to R08, 8 racks".
pub fn class_name(words: Words, class: &RackClass) -> String {
    match *class.places {
        [only] => name(words, only),
        _ if class.places.chunk_by(|one, next| one + 1 == *next).count() > 2 => {
            runs(words, &class.places, 1)
        }
        _ => {
            let names = runs(words, &class.places, 2);
            say!(
                words,
                "rack-class",
                names = names,
                count = class.places.len()
            )
        }
    }
}

/// "4 × DGX H100, 1 × QM9700".
pub fn contents(narrator: Narrator<'_>, class: &RackClass) -> String {
    let mut models: Vec<(String, u32)> = Vec::new();
    for (id, count) in &class.contents {
        let Some(group) = narrator.report.group(*id) else {
            continue;
        };
        let model = narrator.part_short_name(&group.part);
        match models.iter_mut().find(|(known, _)| *known == model) {
            Some((_, total)) => *total += count,
            None => models.push((model, *count)),
        }
    }
    let named = models
        .iter()
        .map(|(model, count)| counted(narrator.words, *count, model));
    named.collect::<Vec<_>>().join(", ")
}

pub(crate) fn counted(words: Words, count: impl Into<u64>, name: &str) -> String {
    say!(words, "rack-counted", count = count.into(), name = name)
}

/// The class of the rack at a place, unless the place is empty.
pub fn class_at<'a>(narrator: Narrator<'a>, place: u32) -> Option<&'a RackClass> {
    let plan = &narrator.report.racks;
    plan.classes
        .get(plan.places.get(place as usize)?.class? as usize)
}

pub fn verdict(narrator: Narrator<'_>, class: &RackClass) -> RackVerdict {
    class.verdict(narrator.project, &narrator.report.power.rack)
}

/// "32U of 42U".
pub(crate) fn units(narrator: Narrator<'_>, class: &RackClass) -> String {
    let [used, all] = [class.units, class.height]
        .map(|units| narrator.amount(Amount::new(units, Unit::RackUnits)));
    say!(narrator.words, "site-of", amount = used, limit = all)
}

/// One row for each class, in the plan's order. The figures are those of one rack.
pub fn class_table(narrator: Narrator<'_>) -> Table {
    let (words, classes) = (narrator.words, &narrator.report.racks.classes);
    let liquid = classes.iter().any(|class| class.liquid.value() > 0.0);
    let figures = [
        "rack-power",
        "rack-current",
        "rack-air",
        "rack-liquid",
        "rack-weight",
    ];
    let figures = figures
        .into_iter()
        .filter(|key| liquid || *key != "rack-liquid");
    let mut table = Table::new(
        (["rack-racks", "rack-contents"]
            .map(|key| Column::left(words.get(key)))
            .into_iter())
        .chain(
            figures
                .chain(["rack-status"])
                .map(|key| Column::right(words.get(key))),
        ),
    );
    for class in classes {
        let status = Status::from(verdict(narrator, class).status);
        let mut cells = vec![class_name(words, class), contents(narrator, class)];
        let figures = [&class.maximum, &class.current, &class.air].into_iter();
        let figures = figures
            .chain(liquid.then_some(&class.liquid))
            .chain([&class.weight]);
        cells.extend(figures.map(|figure| narrator.figure(figure)));
        let last = cells.len();
        cells.push(words.get(status.key()).to_owned());
        table.row(cells).colour(last, status.colour());
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_named_as_runs_and_the_rest_are_counted() {
        let words = Words::default();
        assert_eq!(
            runs(words, &[0, 1, 2, 3, 5, 6], 2),
            "R01 to R04, R06 and R07"
        );
        assert_eq!(
            runs(words, &[0, 1, 2, 98, 99, 1200], 1),
            "R01 to R03 and 3 more"
        );
        assert_eq!(name(words, 1200), "R1201");
    }
}
