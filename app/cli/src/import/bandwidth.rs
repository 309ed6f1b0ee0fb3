//! `bandwidth`: the output of nccl-tests.

use super::{Target, described};
use crate::arguments::help;
use crate::{Outcome, Refused};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use rackwright_engine::{Edit, TestedLinks};
use rackwright_files::{BandwidthRun, open_bandwidth_log};
use rackwright_predict::Collective;
use rackwright_present::performance::{test_doubt, tested_links};
use rackwright_present::{Words, say};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_name = "LOG", help = help("log"), required_unless_present = "remove")]
    log: Option<PathBuf>,
    #[arg(long, help = help("json"))]
    json: bool,
    #[arg(long, value_name = "FILE", help = help("into"))]
    into: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = help("test"), value_parser = operation())]
    test: Option<Collective>,
    #[arg(long, value_name = "N", help = help("test-gpus"), value_parser = value_parser!(u32).range(2..))]
    gpus: Option<u32>,
    #[arg(long, value_name = "N", help = help("test-servers"), value_parser = value_parser!(u32).range(1..))]
    servers: Option<u32>,
    #[arg(long, help = help("remove-tests"), requires = "into", conflicts_with = "log")]
    remove: bool,
    #[arg(long, value_name = "N", help = help("run"))]
    run: Option<usize>,
}

fn operation() -> impl TypedValueParser<Value = Collective> {
    let named = |typed: String| {
        (BandwidthRun::OPERATIONS
            .into_iter()
            .find(|test| test.name() == typed))
        .ok_or(typed)
    };
    PossibleValuesParser::new(BandwidthRun::OPERATIONS.map(Collective::name)).try_map(named)
}

pub(super) fn run(arguments: &Arguments, words: Words) -> Result<Outcome, Refused> {
    let runs = arguments.log.as_ref().map(open_bandwidth_log).transpose()?;
    let target = Target::open(arguments.into.as_deref())?;
    let Some(runs) = runs else {
        if let Some(target) = target {
            let tests = target.project.bandwidth_tests.iter();
            let edits = tests.map(|test| Edit::RemoveBandwidthTest(test.links.clone()));
            target.save(
                words,
                &Edit::Several(edits.collect()),
                target.private.clone(),
            )?;
        }
        return Ok(Outcome::default());
    };
    let refused = |key| Refused(words.get(key).to_owned());
    let is_wanted = |run: &&BandwidthRun| {
        arguments
            .test
            .zip(run.operation)
            .is_none_or(|(one, other)| one == other)
            && arguments.run.is_none_or(|number| number == run.number)
    };
    let mut run = runs
        .iter()
        .find(is_wanted)
        .ok_or_else(|| refused("cli-no-such-test"))?
        .clone();
    run.operation = run.operation.or(arguments.test);
    run.gpus = arguments.gpus.or(run.gpus);
    run.servers = arguments.servers.or(run.servers);
    let mut warnings = described(words, &run.warnings);
    warnings.extend((runs.len() > 1 && arguments.run.is_none()).then(|| {
        say!(
            words,
            "cli-several-runs",
            count = runs.len(),
            number = run.number
        )
    }));
    let mut links_name = None;
    if let Some(target) = target {
        let (gpus, servers) = run
            .gpus
            .zip(run.servers)
            .ok_or_else(|| refused("cli-ranks-unknown"))?;
        if let Some(difference) = run.difference(&target.project) {
            return Err(Refused(difference.describe(words)));
        }
        let links = TestedLinks::as_drawn(&target.project, gpus, servers);
        let links = links.ok_or_else(|| refused("cli-nothing-tested"))?;
        links_name = Some(tested_links(words, &target.project.parts, &links));
        let test = run.on(links).ok_or_else(|| refused("cli-test-unknown"))?;
        warnings.extend(test_doubt(words, &test));
        target.save(words, &Edit::AddBandwidthTest(test), target.private.clone())?;
    }
    let output = if arguments.json {
        let figures = json!({
            "test": run.operation.map(Collective::name),
            "gpus": run.gpus,
            "servers": run.servers,
            "bytes": run.size.0 as u64,
            "busbw_gb_s": run.bus_bandwidth.0,
            "links": links_name,
            "warnings": warnings,
        });
        format!("{figures:#}\n")
    } else {
        let count = |count: Option<u32>| count.map_or("?".to_owned(), |count| words.count(count));
        let summary = say!(
            words,
            "cli-bandwidth",
            test = run.operation.map_or("?", Collective::name),
            gpus = count(run.gpus),
            servers = count(run.servers),
            size = words.memory(run.size),
            rate = words.byte_rate(run.bus_bandwidth)
        );
        let applied = links_name.map(|links| say!(words, "import-bandwidth-done", links = links));
        let lines = [summary].into_iter().chain(applied);
        lines
            .map(|line| crate::terminal::harmless(&line) + "\n")
            .collect()
    };
    Ok(Outcome {
        warnings,
        ..output.into()
    })
}
