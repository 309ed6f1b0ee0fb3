//! The commands and their flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use rackwright_catalog::Phases;
use rackwright_engine::Limits;
use rackwright_predict::table::{PREDICTORS, Predictor};
use rackwright_present::{Words, say};
use std::path::PathBuf;

pub(crate) fn help(name: &str) -> &'static str {
    Words::default().get(&format!("cli-help-{name}"))
}

fn between(lowest: f64, highest: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |typed| {
        let number = typed
            .trim()
            .parse()
            .ok()
            .filter(|number| (lowest..=highest).contains(number));
        number.ok_or_else(|| {
            say!(
                Words::default(),
                "cli-number-range",
                lowest = lowest,
                highest = highest
            )
        })
    }
}

/// "2" or "2:1".
fn oversubscription(typed: &str) -> Result<f64, String> {
    between(1.0, 64.0)(typed.strip_suffix(":1").unwrap_or(typed))
}

fn phases() -> impl TypedValueParser<Value = Phases> {
    PossibleValuesParser::new(["1", "3"]).map(|typed| {
        if typed == "1" {
            Phases::One
        } else {
            Phases::Three
        }
    })
}

fn table() -> impl TypedValueParser<Value = &'static Predictor> {
    let named = |name: String| {
        let found = PREDICTORS.iter().find(|table| table.name == name);
        found.copied().ok_or(name)
    };
    PossibleValuesParser::new(PREDICTORS.iter().map(|table| table.name)).try_map(named)
}

fn contents() -> PossibleValuesParser {
    let mut contents = vec![crate::export::PROPOSAL];
    contents.extend(
        rackwright_files::Export::ALL
            .iter()
            .map(|export| export.content()),
    );
    contents.dedup();
    PossibleValuesParser::new(contents)
}

#[derive(Parser)]
#[command(name = "rackwright-cli", version, about = help("about"), after_help = help("statuses"))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = help("new"), allow_negative_numbers = true)]
    New(New),
    #[command(about = help("report"))]
    Report(Report),
    #[command(about = help("export"))]
    Export(Export),
    #[command(about = help("estimate"))]
    Estimate(Estimate),
    #[command(about = help("advise"))]
    Advise(Advise),
    #[command(about = help("catalog"))]
    Catalog {
        #[arg(long, help = help("json"))]
        json: bool,
    },
    #[command(flatten)]
    Import(crate::import::Import),
}

#[derive(Args)]
pub(crate) struct New {
    #[arg(long, value_name = "ID", help = help("server"))]
    pub server: String,
    #[arg(long, value_name = "N", help = help("count"), value_parser = value_parser!(u32).range(1..=i64::from(Limits::DEVICES)))]
    pub count: u32,
    #[arg(short, long, value_name = "FILE", help = help("project-output"))]
    pub output: PathBuf,
    #[arg(long, value_name = "ID", help = help("switch"))]
    pub switch: Option<String>,
    #[arg(long, value_name = "R", help = help("oversubscription"), value_parser = oversubscription)]
    pub oversubscription: Option<f64>,
    #[arg(long, value_name = "N", help = help("planes"), value_parser = value_parser!(u8).range(1..=i64::from(Limits::PLANES)))]
    pub planes: Option<u8>,
    #[arg(long, value_name = "N", help = help("manager-ports"), value_parser = value_parser!(u32).range(0..=64))]
    pub manager_ports: Option<u32>,
    #[arg(long, value_name = "N", help = help("per-rack"), value_parser = value_parser!(u32).range(1..=256))]
    pub per_rack: Option<u32>,
    #[arg(long, value_name = "N", help = help("feeds"), value_parser = value_parser!(u8).range(1..=i64::from(Limits::FEEDS)))]
    pub feeds: Option<u8>,
    #[arg(long, value_name = "1|3", help = help("phases"), value_parser = phases(), hide_possible_values = true)]
    pub phases: Option<Phases>,
    #[arg(long, value_name = "V", help = help("volts"), value_parser = between(48.0, 1e3))]
    pub volts: Option<f64>,
    #[arg(long, value_name = "A", help = help("amps"), value_parser = between(1.0, 5e3))]
    pub amps: Option<f64>,
    #[arg(long, value_name = "SHARE", help = help("derating"), value_parser = between(0.1, 1.0))]
    pub derating: Option<f64>,
    #[arg(long, value_name = "KW", help = help("rack-cooling"), value_parser = between(0.01, 1e4))]
    pub rack_cooling_kw: Option<f64>,
    #[arg(long, value_name = "NAME", help = help("client"), allow_hyphen_values = true)]
    pub client: Option<String>,
    #[arg(long, help = help("complete"))]
    pub complete: bool,
}

#[derive(Args)]
pub(crate) struct Choice {
    #[arg(value_name = "FILE", help = help("project"))]
    pub file: PathBuf,
    #[arg(long, value_name = "NAME", help = help("option"))]
    pub option: Option<String>,
    #[arg(long, value_name = "N", help = help("phase"), default_value_t = 0)]
    pub phase: usize,
}

#[derive(Args)]
pub(crate) struct Report {
    #[command(flatten)]
    pub choice: Choice,
    #[arg(long, help = help("json"))]
    pub json: bool,
    #[arg(long, help = help("costs"))]
    pub costs: bool,
    #[arg(long, value_name = "GROUP", help = help("fail"))]
    pub fail: Option<String>,
}

#[derive(Args)]
pub(crate) struct Export {
    #[command(flatten)]
    pub choice: Choice,
    #[arg(short, long, value_name = "OUT", help = help("export-output"))]
    pub output: PathBuf,
    #[arg(long, help = help("what"), value_parser = contents())]
    pub what: Option<String>,
    #[arg(long, value_name = "TAG", help = help("lang"))]
    pub lang: Option<String>,
    #[arg(long, value_name = "NAME", help = help("prefix"))]
    pub prefix: Option<String>,
    #[arg(long, value_name = "YYYY-MM-DD", help = help("date"))]
    pub date: Option<jiff::civil::Date>,
}

#[derive(Args)]
pub(crate) struct Advise {
    #[arg(value_name = "FILE", help = help("project"))]
    pub file: PathBuf,
    #[arg(short, long, value_name = "OUT", help = help("advise-output"))]
    pub output: PathBuf,
    #[arg(long, help = help("drivers"))]
    pub drivers: bool,
}

#[derive(Args)]
pub(crate) struct Estimate {
    #[arg(help = help("table"), value_parser = table())]
    pub table: &'static Predictor,
    #[arg(value_name = "CASES.csv", help = help("cases"))]
    pub cases: PathBuf,
}
