//! Refits the constants of one family of prediction, or of all, and prints the errors.

use rackwright_accuracy::families::{FAMILIES, Family};
use rackwright_accuracy::fit::{Fitted, rounded_fit};
use rackwright_accuracy::page::{self, PAGE, in_repository};
use rackwright_accuracy::plot::{Panel, svg};
use rackwright_accuracy::reference::{Failure, runs};
use rackwright_accuracy::score::{Quantity, Ratios};
use rackwright_predict::Constants;
use std::fs;
use std::io::{Write, stdout};

const USAGE: &str = "usage: refit [FAMILY] [--write | --rows]
  --write  update the constants and docs/accuracy.md; without a family, the picture too
  --rows   fit once, leaving nothing out, and list each row's predicted over measured";

fn main() -> Result<(), Failure> {
    let (flags, names): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with('-'));
    let chosen = |family: &&&Family| names.iter().all(|name| name == family.predictor.name);
    let families: Vec<&Family> = FAMILIES.iter().filter(chosen).copied().collect();
    let flag = flags.concat();
    if families.is_empty() || !["", "--write", "--rows"].contains(&flag.as_str()) {
        writeln!(stdout(), "{USAGE}")?;
        return Err("unknown family or flag".into());
    }
    let (mut constants, mut panels) = (Constants::FITTED, Vec::new());
    for family in families {
        if flag == "--rows" {
            constants = print_rows(family, &constants)?;
        } else {
            let fitted = Fitted::anew(family, &constants)?;
            write!(stdout(), "{}", page::tables(&fitted))?;
            if flag == "--write" {
                store(&fitted)?;
            }
            panels.extend(
                family
                    .quantities
                    .iter()
                    .filter_map(|each| panel(&fitted, each)),
            );
            constants = fitted.constants;
        }
        for (name, value) in values(family, constants) {
            writeln!(stdout(), "{name}: {value:?}")?;
        }
    }
    if flag == "--write" && names.is_empty() {
        fs::write(in_repository("docs/accuracy.svg"), svg(&panels))?;
    }
    Ok(())
}

fn values(family: &Family, mut constants: Constants) -> Vec<(&'static str, f64)> {
    let adjustable = family.predictor.constants;
    let fitted = adjustable.fitted.iter().map(|each| (each.name, each.field));
    let fields = adjustable.ranges.iter().copied().chain(fitted);
    fields
        .map(|(name, field)| (name, *field(&mut constants)))
        .collect()
}

fn store(fitted: &Fitted) -> Result<(), Failure> {
    let family = fitted.family.predictor.name;
    edit(&format!("app/predict/src/constants/{family}.rs"), |text| {
        for (name, value) in values(fitted.family, fitted.constants) {
            let (label, missing) = (format!("    {name}: "), || format!("no line for {name}"));
            let start = text.find(&label).ok_or_else(missing)? + label.len();
            let end = start + text[start..].find([',', ';']).ok_or_else(missing)?;
            text.replace_range(start..end, &format!("{value:?}"));
        }
        Ok(())
    })?;
    edit(PAGE, |text| {
        let tables = format!("\n\n{}", page::tables(fitted));
        text.replace_range(page::place(text, family)?, &tables);
        Ok(())
    })
}

fn edit(path: &str, change: impl Fn(&mut String) -> Result<(), Failure>) -> Result<(), Failure> {
    let edited = || -> Result<(), Failure> {
        let mut text = fs::read_to_string(in_repository(path))?;
        change(&mut text)?;
        Ok(fs::write(in_repository(path), text)?)
    };
    edited().map_err(|error| format!("{path}: {error}").into())
}

fn panel(fitted: &Fitted, quantity: &Quantity) -> Option<Panel> {
    let unseen = fitted.unseen(quantity, |_| true);
    let measured = fitted.runs.iter().filter_map(|run| quantity.measured(run));
    let points = measured
        .zip(&unseen.0)
        .map(|(measured, ratio)| (measured, measured * ratio));
    Some(Panel {
        title: format!("{} ({})", quantity.title, quantity.unit?),
        points: points.collect(),
        range: unseen.range(),
    })
}

fn print_rows(family: &Family, others: &Constants) -> Result<Constants, Failure> {
    let runs = runs(family)?;
    let constants = rounded_fit(family, &runs, others);
    for run in &runs {
        let mut line = run.record.text("id").to_owned();
        for quantity in family.quantities {
            if let Some(ratio) = quantity.ratio(run, &constants) {
                line += &format!(" {} {ratio:.2}", quantity.column);
            }
        }
        if let Some(fits) = run.predict(&constants).cell("fits") {
            line += &format!(" fits {fits}");
        }
        writeln!(stdout(), "{line}")?;
    }
    for quantity in family.quantities {
        let ratios = runs
            .iter()
            .filter_map(|run| quantity.ratio(run, &constants));
        let errors = page::percent(&Ratios(ratios.collect()));
        writeln!(stdout(), "{} | {errors}", quantity.title)?;
    }
    Ok(constants)
}
