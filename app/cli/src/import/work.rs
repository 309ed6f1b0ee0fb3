//! `work`: a table of what the client runs.

use super::{Target, described};
use crate::arguments::help;
use crate::terminal::Text;
use crate::{Outcome, Refused};
use rackwright_engine::Project;
use rackwright_files::WorkList;
use rackwright_present::{Narrator, Words, brief, say};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("target").required(true).multiple(true).args(["output", "into"])))]
pub(crate) struct Arguments {
    #[arg(value_name = "LIST.csv", help = help("work-list"))]
    list: PathBuf,
    #[arg(short, long, value_name = "FILE", help = help("project-output"))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help("work-into"))]
    into: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, words: Words) -> Result<Outcome, Refused> {
    let (target, empty) = (Target::open(arguments.into.as_deref())?, Project::default());
    let before = target.as_ref().map_or(&empty, |target| &target.project);
    let list = WorkList::open(&arguments.list, before)?;
    let edit = list.edit(before);
    let project = (before.edited(&edit)).map_err(|refusal| {
        Refused(Narrator::new(words, before, &before.report()).refusal(&refusal))
    })?;
    let place = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
    let elsewhere = (arguments.output.as_ref())
        .filter(|_| target.is_none() || place(&arguments.output) != place(&arguments.into));
    let private = (target.as_ref().map(|target| target.private.clone())).unwrap_or_default();
    match (elsewhere, &target) {
        (Some(output), _) => rackwright_files::save_with_private(output, &project, &private)?,
        (None, Some(target)) => target.save(words, &edit, private)?,
        (None, None) => {}
    }
    let mut text = Text::default();
    text.table(&brief::work_table(words, &list.work));
    text.gap();
    text.paragraph(0, words.get("cli-advice-assumed"));
    let assumed = list
        .work
        .iter()
        .filter_map(|work| brief::assumed_of(words, work));
    assumed.for_each(|line| text.paragraph(2, &line));
    text.gap();
    let file = elsewhere
        .or(arguments.into.as_ref())
        .map(|path| path.display().to_string());
    text.paragraph(
        0,
        &say!(
            words,
            "cli-work-written",
            file = file.unwrap_or_default(),
            count = project.workloads.len()
        ),
    );
    Ok(Outcome {
        warnings: described(words, &list.warnings),
        ..text.finish().into()
    })
}
