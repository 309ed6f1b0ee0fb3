//! Refits the constants and prints the errors. With `--write` it also updates
//! `app/predict/src/constants.rs`, the tables of `docs/accuracy.md` and the plot.
//! With `--rows TABLE` it lists every row's ratio of predicted to measured.

use rackwright_accuracy::fit::{LeftOut, ORDER, fit};
use rackwright_accuracy::plot::{Panel, svg};
use rackwright_accuracy::reference::{Failure, Run, runs};
use rackwright_accuracy::score::{self, QUANTITIES, Quantity, Ratios};
use rackwright_predict::Constants;
use rackwright_predict::table::Table;
use std::collections::BTreeSet;
use std::fs;
use std::io::{Write, stdout};
use std::path::Path;

struct Fitted {
    constants: Constants,
    tables: Vec<(Table, Vec<Run>, LeftOut)>,
}

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    if !matches!(arguments[..], [] | ["--write"] | ["--rows", _]) {
        return Err("usage: refit [--write | --rows TABLE]".into());
    }
    let mut fitted = Fitted::new()?;
    if let ["--rows", name] = arguments[..] {
        return fitted.print_rows(name);
    }
    let sections = [
        ("errors", fitted.errors()),
        ("peers", fitted.peers()),
        ("sources", fitted.sources()),
    ];
    let values = fitted.values();
    if arguments == ["--write"] {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        edit(&root.join("app/predict/src/constants.rs"), |text| {
            values.iter().try_fold(text, |text, (name, value)| {
                replace(
                    &text,
                    &format!(" {name}: "),
                    [',', ';'],
                    &format!("{value:?}"),
                )
            })
        })?;
        edit(&root.join("docs/accuracy.md"), |text| {
            sections.iter().try_fold(text, |text, (name, table)| {
                replace(
                    &text,
                    &format!("<!-- {name} -->\n"),
                    ['<'],
                    &format!("\n{table}\n"),
                )
            })
        })?;
        fs::write(root.join("docs/accuracy.svg"), svg(&fitted.panels()))?;
    }
    let mut output = stdout().lock();
    for (_, table) in &sections {
        writeln!(output, "{table}")?;
    }
    for (name, value) in &values {
        writeln!(output, "{name}: {value:?}")?;
    }
    Ok(())
}

fn edit(path: &Path, change: impl Fn(String) -> Result<String, String>) -> Result<(), Failure> {
    let at_path = |error: String| format!("{}: {error}", path.display());
    let text = fs::read_to_string(path).map_err(|error| at_path(error.to_string()))?;
    Ok(fs::write(path, change(text).map_err(at_path)?)?)
}

/// Replaces what lies between `start` and the next of `ends`.
fn replace<const N: usize>(
    text: &str,
    start: &str,
    ends: [char; N],
    new: &str,
) -> Result<String, String> {
    let missing = || format!("no place for {start:?}");
    let (before, rest) = text.split_once(start).ok_or_else(missing)?;
    let end = rest.find(ends).ok_or_else(missing)?;
    Ok([before, start, new, &rest[end..]].concat())
}

fn three_digits(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap_or(value)
}

fn percent(ratios: &Ratios) -> String {
    format!(
        "{:.1}% | {:.1}%",
        100.0 * ratios.mean_error(),
        100.0 * ratios.median_error()
    )
}

impl Fitted {
    fn new() -> Result<Self, Failure> {
        let (mut constants, mut tables) = (Constants::FITTED, Vec::new());
        for table in ORDER {
            let runs = runs(table)?;
            constants = fit(table, &Vec::from_iter(&runs), &constants);
            for tunable in Constants::TUNABLE {
                let value = (tunable.field)(&mut constants);
                *value = three_digits(*value);
            }
            let left_out = LeftOut::new(table, &runs, &constants);
            tables.push((table, runs, left_out));
        }
        Ok(Self { constants, tables })
    }

    fn runs(&self) -> impl Iterator<Item = &Run> {
        self.tables.iter().flat_map(|table| &table.1)
    }

    /// The ratios of the chosen runs, as fitted and with their source left out.
    fn ratios(&self, quantity: &Quantity, chosen: impl Fn(&Run) -> bool) -> (Ratios, Ratios) {
        let table = self.tables.iter().find(|table| table.0 == quantity.table);
        table.map_or_else(Default::default, |(_, runs, left_out)| {
            let runs = || runs.iter().filter(|run| chosen(run));
            (
                quantity.ratios(runs(), &self.constants),
                left_out.ratios(quantity, runs()),
            )
        })
    }

    fn values(&mut self) -> Vec<(&'static str, f64)> {
        let range = |quantity: &Quantity| {
            Some((
                quantity.range?,
                three_digits(self.ratios(quantity, |_| true).1.range()),
            ))
        };
        let mut values: Vec<_> = QUANTITIES.iter().filter_map(range).collect();
        values.extend(
            Constants::TUNABLE
                .iter()
                .map(|each| (each.name, *(each.field)(&mut self.constants))),
        );
        values
    }

    fn errors(&self) -> String {
        let mut text =
            "| Quantity | Rows | Mean | Median | Mean, left out | Median, left out | 80% range |\n\
                        |---|--:|--:|--:|--:|--:|--:|\n"
                .to_owned();
        for quantity in &QUANTITIES {
            let (seen, unseen) = self.ratios(quantity, |_| true);
            let range = quantity
                .range
                .map_or(String::new(), |_| format!("×/÷ {:.2}", unseen.range()));
            let (title, rows) = (quantity.title, seen.0.len());
            text += &format!(
                "| {title} | {rows} | {} | {} | {range} |\n",
                percent(&seen),
                percent(&unseen)
            );
        }
        text
    }

    fn peers(&self) -> String {
        let mut text = "| Quantity | Peer | Rows | Peer's mean | Peer's median | Our mean, left out | Our median, left out |\n\
                        |---|---|--:|--:|--:|--:|--:|\n".to_owned();
        for (quantity, peer, column) in [
            (score::TRAINING, "Calculon", "peer_calculon"),
            (score::TRAINING, "llm-analysis", "peer_llm_analysis"),
            (score::TRAINING, "A flat 40% of peak", "peer_flat_40pct"),
            (score::SERVING, "aiconfigurator", "peer_aiconfigurator"),
        ] {
            let ratio = |run: &Run| Some(run.record.number(column)? / quantity.measured(run)?);
            let theirs = Ratios(self.runs().filter_map(ratio).collect());
            let ours = self.ratios(&quantity, |run| ratio(run).is_some()).1;
            let (title, rows) = (quantity.title, theirs.0.len());
            text += &format!(
                "| {title} | {peer} | {rows} | {} | {} |\n",
                percent(&theirs),
                percent(&ours)
            );
        }
        text
    }

    fn sources(&self) -> String {
        let mut text =
            "| Quantity | Source | Rows | Mean | Median | Mean, left out | Median, left out |\n\
                        |---|---|--:|--:|--:|--:|--:|\n"
                .to_owned();
        for quantity in [score::TRAINING, score::SERVING] {
            let measured = self.runs().filter(|run| quantity.measured(run).is_some());
            for source in measured.map(|run| &run.source).collect::<BTreeSet<_>>() {
                let (seen, unseen) = self.ratios(&quantity, |run| &run.source == source);
                let (title, rows) = (quantity.title, seen.0.len());
                text += &format!(
                    "| {title} | {source} | {rows} | {} | {} |\n",
                    percent(&seen),
                    percent(&unseen)
                );
            }
        }
        text
    }

    fn panels(&self) -> Vec<Panel> {
        let panel = |(quantity, unit): (Quantity, &str)| {
            let unseen = self.ratios(&quantity, |_| true).1;
            let measured = self.runs().filter_map(|run| quantity.measured(run));
            let points = measured
                .zip(&unseen.0)
                .map(|(measured, ratio)| (measured, measured * ratio));
            Panel {
                title: format!("{} ({unit})", quantity.title),
                points: points.collect(),
                range: unseen.range(),
            }
        };
        let shown = [
            (score::TRAINING, "tokens/s per GPU"),
            (score::SERVING, "tokens/s"),
            (score::TUNING_SPEED, "tokens/s"),
            (score::COLLECTIVES, "GB/s"),
        ];
        shown.map(panel).into()
    }

    fn print_rows(&self, name: &str) -> Result<(), Failure> {
        let table = ORDER.into_iter().find(|table| table.name() == name);
        let table = table.ok_or_else(|| format!("there is no table \"{name}\""))?;
        for run in self.runs().filter(|run| run.table == table) {
            let mut line = run.record.text("id").to_owned();
            for quantity in &QUANTITIES {
                if let Some(ratio) = quantity.ratios([run], &self.constants).0.pop() {
                    line += &format!(" {} {ratio:.2}", quantity.column);
                }
            }
            if let Some(fits) = run.cell("fits", &self.constants) {
                line += &format!(" fits {fits}");
            }
            writeln!(stdout(), "{line}")?;
        }
        Ok(())
    }
}
