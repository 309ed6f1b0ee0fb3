//! `advise`: options that meet a project's brief.

use crate::arguments::Advise;
use crate::terminal::Text;
use crate::{Outcome, Refused, report};
use rackwright_present::{Narrator, Words, brief, say};
use std::ops::ControlFlow;

pub(crate) fn run(flags: &Advise, words: Words) -> Result<Outcome, Refused> {
    let is_in_place = flags.file.canonicalize().ok() == flags.output.canonicalize().ok();
    let (own, project, private) = if is_in_place {
        let (own, project, private) = rackwright_files::Amendment::open(&flags.file)?;
        (Some(own), project, private)
    } else {
        let (project, private) = rackwright_files::open_with_private(&flags.file)?;
        (None, project, private)
    };
    let before = project.report();
    let narrator = Narrator::new(words, &project, &before);
    let Some(advice) = rackwright_engine::advise(&project, &|_| ControlFlow::Continue(())) else {
        return Ok(Outcome::default());
    };
    let advised = match advice.recommended() {
        Some(current) => (project.edited(&brief::adoption(words, &project, &advice, current)))
            .map_err(|refusal| Refused(narrator.refusal(&refusal)))?,
        None => project.clone(),
    };
    match own {
        Some(own) => own.save(&advised, &private)?,
        None => rackwright_files::save_with_private(&flags.output, &advised, &private)?,
    }

    let (mut page, texts) = (Text::default(), brief::suggestions(words, &advice));
    for text in &texts {
        let (title, processors, price) = (&text.title, &text.processors, &text.price);
        page.paragraph(
            0,
            &say!(
                words,
                "cli-advice-option",
                title = title,
                processors = processors,
                price = price
            ),
        );
        [&text.equipment]
            .into_iter()
            .chain(&text.reasons)
            .for_each(|line| page.paragraph(2, line));
        page.gap();
    }
    let columns = texts
        .iter()
        .zip(&advice.suggestions)
        .map(|(text, suggestion)| {
            (
                text.title.clone(),
                Narrator::new(words, &advice.project, &suggestion.report),
            )
        });
    if !texts.is_empty() {
        page.table(&brief::compliance(&columns.collect::<Vec<_>>()));
        page.gap();
    }
    if flags.drivers {
        let drivers =
            rackwright_engine::price_drivers(&project, &advice, &|_| ControlFlow::Continue(()));
        page.paragraph(0, words.get("brief-drivers"));
        let drivers = brief::drivers(words, &advice, &drivers.unwrap_or_default());
        if drivers.is_empty() {
            page.paragraph(2, words.get("brief-drivers-none"));
        }
        for driver in drivers {
            page.paragraph(2, &driver.sentence);
        }
        page.gap();
    }
    let assumptions = brief::assumptions(narrator);
    if !assumptions.is_empty() {
        page.paragraph(0, words.get("cli-advice-assumed"));
        assumptions.iter().for_each(|line| page.paragraph(2, line));
        page.gap();
    }
    let key = if texts.is_empty() {
        "cli-advice-unchanged"
    } else {
        "cli-advice-written"
    };
    let (file, option) = (
        flags.output.display().to_string(),
        report::option_name(&advised, advised.current),
    );
    page.paragraph(0, &say!(words, key, file = file, option = option));
    let shortfall = brief::shortfall(narrator, &advice)
        .map(|(title, detail)| say!(words, "cli-finding", title = title, detail = detail));
    Ok(Outcome {
        warnings: Vec::from_iter(shortfall),
        ..Outcome::from(page.finish())
    })
}
