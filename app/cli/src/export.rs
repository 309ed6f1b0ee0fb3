//! `export`: the proposal, the bill, the cable schedule or the diagram.

use crate::arguments::{Export, What};
use crate::{Outcome, Refused, report};
use rackwright_present::{Language, Narrator, Words, say};

/// What to write, from `--what` and the extension together.
fn choose(what: Option<What>, extension: &str, words: Words) -> Result<What, Refused> {
    let absent = |format: &str| Err(Refused(say!(words, "cli-no-format", format = format)));
    match (what, extension) {
        (Some(What::Netbox), _) => absent("NetBox"),
        (Some(What::Slurm), _) => absent("Slurm"),
        (_, "xlsx") => absent("XLSX"),
        (_, "drawio") => absent("draw.io"),
        (None | Some(What::Proposal), "pdf") => Ok(What::Proposal),
        (None | Some(What::Bom), "csv") => Ok(What::Bom),
        (Some(What::Cables), "csv") => Ok(What::Cables),
        (None | Some(What::Diagram), "svg") => Ok(What::Diagram),
        _ => Err(Refused(words.get("cli-wrong-extension").to_owned())),
    }
}

pub(crate) fn run(arguments: &Export, words: Words) -> Result<Outcome, Refused> {
    let extension = arguments
        .output
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let what = choose(arguments.what, &extension, words)?;
    let tag = arguments.lang.as_deref().unwrap_or(Language::English.tag());
    let language = Language::from_tag(tag).ok_or_else(|| {
        let known = Language::ALL.map(Language::tag).join(", ");
        Refused(say!(words, "cli-no-language", tag = tag, known = known))
    })?;
    let (mut project, report) = report::evaluated(&arguments.choice, words)?;
    // A language that is asked for comes before the project's own.
    (project.proposal.language).take_if(|_| arguments.lang.is_some());
    let narrator = Narrator::new(Words::new(language), &project, &report);
    let mut warnings = Vec::new();
    let bytes = match what {
        What::Bom => rackwright_files::bill_csv(narrator),
        What::Cables => rackwright_files::cables_csv(narrator),
        What::Diagram => rackwright_files::diagram_svg(narrator).into_bytes(),
        _ => {
            let date = arguments
                .date
                .unwrap_or_else(|| jiff::ZonedDateTime::now().date());
            let proposal = rackwright_proposal::proposal(&project, &report, narrator.words, date)
                .map_err(|error| Refused(error.to_string()))?;
            warnings = proposal
                .warnings
                .iter()
                .map(|warning| warning.describe(words))
                .collect();
            proposal.pdf
        }
    };
    rackwright_files::write_atomically(&arguments.output, bytes)?;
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
