//! `export`: the proposal, or the design as other teams' tools read it.

use crate::arguments::Export;
use crate::{Outcome, Refused, report};
use rackwright_present::{Language, Narrator, Words, say};

pub(crate) const PROPOSAL: &str = "proposal";

/// What to write, from `--what` and the extension together. `None` is the proposal.
fn choose(arguments: &Export, words: Words) -> Result<Option<rackwright_files::Export>, Refused> {
    let (what, path) = (arguments.what.as_deref(), &arguments.output);
    let is_pdf = (path.extension()).is_some_and(|found| found.eq_ignore_ascii_case("pdf"));
    match rackwright_files::Export::for_path(path, what) {
        None if is_pdf && what.is_none_or(|what| what == PROPOSAL) => Ok(None),
        None => Err(Refused(words.get("cli-wrong-extension").to_owned())),
        export => Ok(export),
    }
}

/// Returns the warnings.
fn write_proposal(
    arguments: &Export,
    narrator: Narrator<'_>,
    words: Words,
) -> Result<Vec<String>, Refused> {
    let date = (arguments.date).unwrap_or_else(|| jiff::ZonedDateTime::now().date());
    let proposal =
        rackwright_proposal::proposal(narrator.project, narrator.report, narrator.words, date)
            .map_err(|error| Refused(error.to_string()))?;
    rackwright_files::write_atomically(&arguments.output, proposal.pdf)?;
    let warnings = proposal.warnings.iter();
    Ok(warnings.map(|warning| warning.describe(words)).collect())
}

pub(crate) fn run(arguments: &Export, words: Words) -> Result<Outcome, Refused> {
    let export = choose(arguments, words)?;
    let tag = arguments.lang.as_deref().unwrap_or(Language::English.tag());
    let language = Language::from_tag(tag).ok_or_else(|| {
        let known = Language::ALL.map(Language::tag).join(", ");
        Refused(say!(words, "cli-no-language", tag = tag, known = known))
    })?;
    let (mut project, report) = report::evaluated(&arguments.choice, words)?;
    // A language that is asked for comes before the project's own.
    (project.proposal.language).take_if(|_| arguments.lang.is_some());
    if let Some(prefix) = &arguments.prefix {
        project.set_name_prefix(prefix.clone());
    }
    let narrator = Narrator::new(Words::new(language), &project, &report);
    let warnings = match export {
        Some(export) => export.write(narrator, &arguments.output)?,
        None => write_proposal(arguments, narrator, words)?,
    };
    let written = say!(
        words,
        "cli-written",
        file = arguments.output.display().to_string()
    );
    Ok(Outcome {
        warnings,
        ..Outcome::from(written + "\n")
    })
}
