//! Wherever a proposal states a quantity, it gives the same value.

use rackwright_document_tests::{pages, text};
use rackwright_engine::{Preset, requirements};
use rackwright_present::compare::Options;
use rackwright_present::{Words, brief};
use regex::Regex;
use std::collections::BTreeSet;

/// Each quantity with the ways in which it is stated. A value is what a pattern's first group catches.
const QUANTITIES: [(&str, &[&str]); 9] = [
    (
        "margin",
        &[
            r"reaches ([\d.]+)× its goal",
            r"Times the goal [\d.]+× ([\d.]+)×",
        ],
    ),
    (
        "price",
        &[
            r"(MONEY) (?:Indicative price|Price), ",
            r"the offer comes to (MONEY)",
            r" Total (MONEY) (?:\*|Includes|†)",
        ],
    ),
    (
        "maximum power",
        &[
            r"highest power draw is (POWER)",
            r"typical load and (POWER) at most",
            r"cooling for (POWER)",
            r"in place for (POWER)",
            r"during the burn-in\. at most (POWER)",
            r"can shed (POWER)",
        ],
    ),
    (
        "GPUs",
        &[
            r"with (COUNT) GPUs, the proc",
            r"of the (COUNT) GPUs",
            r"of (COUNT) GPUs needed",
            r"for each model\. (COUNT) GPUs",
        ],
    ),
    (
        "GPUs needed",
        &[
            r"together needs (COUNT) of",
            r"The week: (COUNT) of COUNT GPUs",
            r"runs together needs (COUNT) GPUs",
        ],
    ),
    (
        "racks",
        &[
            r"fills (COUNT) equipment racks",
            r"floor for (COUNT) racks",
            r"The (COUNT) racks are of",
            r"spread over (COUNT) racks",
        ],
    ),
    (
        "handover",
        &[
            r"(DATE) Delivered and ready",
            r"at the handover, (DATE)",
            r"Handover (DATE)",
            r"ready for use\. Both (DATE)",
        ],
    ),
    (
        "order",
        &[
            r"ordered by (DATE)",
            r"can order by (DATE)",
            r"with the order, (DATE)",
        ],
    ),
    (
        "storage rate",
        &[
            r"storage can deliver (RATE)",
            r"Storage to GPU RATE (RATE)",
            r"Storage read rate: (RATE)",
        ],
    ),
];

fn values(text: &str, patterns: &[&str]) -> Vec<String> {
    let each = patterns.iter().flat_map(|pattern| {
        let pattern = (pattern
            .replace("MONEY", r"R?\$[\d,]+(?:\.\d\d)?")
            .replace("POWER", r"[\d.,]+ [kM]?W"))
        .replace("COUNT", r"[\d,]+")
        .replace("DATE", r"\d+ [A-Z][a-z]+ \d{4}")
        .replace("RATE", r"[\d.,]+ [GT]B/s");
        Vec::from_iter(
            Regex::new(&pattern)
                .unwrap()
                .captures_iter(text)
                .map(|found| found[1].to_owned()),
        )
    });
    each.collect()
}

#[test]
fn in_every_example_and_length() {
    let mut repeated = BTreeSet::new();
    for example in rackwright_files::examples() {
        for preset in [Preset::Short, Preset::Full] {
            let text = text(&pages(&crate::with(&example.project, |own| {
                own.preset = preset
            })))
            .replace('\u{a0}', " ");
            for (name, patterns) in QUANTITIES {
                let found = values(&text, patterns);
                assert!(
                    BTreeSet::from_iter(&found).len() <= 1,
                    "{}: {name}: {found:?}",
                    example.name
                );
                repeated.extend((found.len() > 1).then_some(name));
            }
        }
    }
    // Otherwise a change of wording could leave a quantity unchecked.
    assert_eq!(repeated.len(), QUANTITIES.len(), "{repeated:?}");
}

#[test]
fn requirements_are_counted_alike_in_the_options_and_the_matrix() {
    for example in rackwright_files::examples()
        .iter()
        .filter(|own| own.project.options.len() > 1)
    {
        let (project, report) = (&example.project, example.project.report());
        let (met, count) = brief::tally(&requirements(project, &report));
        let text = text(&pages(&crate::with(project, |own| {
            own.preset = Preset::Full
        })));
        crate::assert_says(&text, &[&format!("meets {met} of {count} requirements")]);
        let options = Options {
            words: Words::default(),
            project,
            reports: &[report],
        }
        .table();
        let row = options
            .rows
            .iter()
            .find(|row| row.cells[0] == "Requirements met")
            .unwrap();
        assert_eq!(
            row.cells[1],
            format!("{met} of {count}"),
            "{}",
            example.name
        );
    }
}
