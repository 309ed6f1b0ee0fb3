//! What every family's tests assert.

#![allow(clippy::expect_used)]

use crate::families::Family;
use crate::fit::{Fitted, rounded_fit};
use crate::page::{self, PAGE};
use crate::reference::{Run, runs};
use crate::score::Ratios;
use rackwright_catalog::{Catalog, Gpu};
use rackwright_predict::table::{Cell, Predictor, Problem};
use rackwright_predict::{Cluster, Constants};

/// Checks a family against the page that publishes its accuracy, and returns the fit so that
/// the caller can check its targets.
pub fn holds_what_is_published(family: &'static Family) -> Fitted {
    let fitted = Fitted::stored(family, &Constants::FITTED).expect("readable tables");
    let advice = format!("run `refit {} --write`", family.predictor.name);
    the_page_agrees(&fitted, &advice);
    the_constants_are_those_of_a_refit(&fitted, &advice);
    for quantity in family.quantities {
        let title = quantity.title;
        let ratios = fitted.seen(quantity, |_| true).0;
        assert!(!ratios.is_empty(), "{title} has no runs");
        assert!(
            ratios.iter().all(|ratio| ratio.is_normal()),
            "{title} has unanswered runs"
        );
        if let Some(held) = fitted.held(quantity) {
            assert!(
                (0.72..=0.92).contains(&held),
                "the range of {title} holds {held}"
            );
        }
        for (peer, column) in quantity.peers {
            let ratio = |run: &Run| Some(run.record.number(column)? / quantity.measured(run)?);
            let theirs = Ratios(fitted.runs.iter().filter_map(ratio).collect());
            let ours = fitted.unseen(quantity, |run| ratio(run).is_some());
            assert!(ours.mean_error() < theirs.mean_error(), "{peer} errs less");
        }
    }
    fitted
}

fn the_page_agrees(fitted: &Fitted, advice: &str) {
    let text = std::fs::read_to_string(page::in_repository(PAGE)).expect("the accuracy page");
    let place = page::place(&text, fitted.family.predictor.name).expect("the family's tables");
    let (published, found) = (text[place].trim(), page::tables(fitted));
    let found = found.trim();
    assert_eq!(published.lines().count(), found.lines().count(), "{advice}");
    for (published, found) in published.lines().zip(found.lines()) {
        assert!(
            same_figures(published, found),
            "{PAGE} has\n{published}\nbut the runs give\n{found}\n{advice}"
        );
    }
}

/// Another platform's logarithms may tip a figure's last digit. Words and counts must be equal.
pub fn same_figures(published: &str, found: &str) -> bool {
    let last_digits = |word: &str| {
        let figure = word
            .contains(['.', '%'])
            .then(|| word.replace(['.', '%'], ""));
        figure?.parse::<i64>().ok()
    };
    let same = |(published, found): (&str, &str)| {
        let figures = last_digits(published).zip(last_digits(found));
        published == found || figures.is_some_and(|(first, second)| (first - second).abs() <= 1)
    };
    let (published, found) = (published.split_whitespace(), found.split_whitespace());
    published.clone().count() == found.clone().count() && published.zip(found).all(same)
}

fn the_constants_are_those_of_a_refit(fitted: &Fitted, advice: &str) {
    let (family, mut stored) = (fitted.family, fitted.constants);
    let mut refitted = rounded_fit(family, &fitted.runs, &stored);
    let check = |name: &str, stored: f64, found: f64| {
        assert!(
            (stored / found - 1.0).abs() <= 0.02,
            "{name} is {stored}, not {found}: {advice}"
        );
    };
    for constant in family.predictor.constants.fitted {
        let field = constant.field;
        check(constant.name, *field(&mut stored), *field(&mut refitted));
    }
    for &(name, field) in family.predictor.constants.ranges {
        let quantity = family
            .quantities
            .iter()
            .find(|each| each.range == Some(name));
        let unseen = fitted.unseen(quantity.expect("a quantity for each range"), |_| true);
        check(name, *field(&mut stored), unseen.range());
    }
}

/// A GPU must be labelled unmeasured exactly when the family's tables lack it.
pub fn labels_unmeasured_gpus(family: &Family, is_labelled: impl Fn(&Cluster) -> bool) {
    let runs = runs(family).expect("readable tables");
    for gpu in Catalog::bundled().all::<Gpu>() {
        let id = gpu.part.id.as_str();
        let measured = runs.iter().any(|run| run.record.text("gpu") == id);
        assert_eq!(is_labelled(&Cluster::new(gpu, 1, 1)), !measured, "{id}");
    }
}

/// Answers a row written as `column=value` words. Later cells replace earlier ones.
pub fn answer(predictor: &Predictor, row: &str) -> Result<Vec<Cell>, Problem> {
    let cells = || row.rsplit(' ').filter_map(|cell| cell.split_once('='));
    predictor.answer(Catalog::bundled(), |column| {
        cells().find(|cell| cell.0 == column).map(|cell| cell.1)
    })
}
