//! `report`: a project's figures and findings.

use crate::arguments::{self, Choice};
use crate::terminal::Text;
use crate::{Outcome, Refused, failing, json};
use rackwright_engine::{Finding, Project, Report, evaluate};
use rackwright_present::compare::option_label;
use rackwright_present::performance::Performance;
use rackwright_present::week::Week;
use rackwright_present::{Column, Narrator, Severity, Table, Words, say, tables};

/// What an option goes by: its name, or else its letter.
pub(crate) fn option_name(project: &Project, index: usize) -> String {
    let (letter, name) = option_label(project, index);
    name.map_or(letter, str::to_owned)
}

/// Opens the project, and evaluates the option and the phase that were asked for.
pub(crate) fn evaluated(choice: &Choice, words: Words) -> Result<(Project, Report), Refused> {
    let mut project = rackwright_files::open(&choice.file)?;
    if let Some(asked) = &choice.option {
        let names: Vec<String> = (0..project.options.len())
            .map(|index| option_name(&project, index))
            .collect();
        let matches = |name: &String| name.trim().to_lowercase() == asked.trim().to_lowercase();
        let found = (names.iter().position(|name| name == asked))
            .or_else(|| names.iter().position(matches))
            .or_else(|| (0..names.len()).find(|index| matches(&option_label(&project, *index).0)));
        project.current = found.ok_or_else(|| {
            Refused(say!(
                words,
                "cli-no-option",
                name = asked,
                known = names.join(", ")
            ))
        })?;
    }
    let last = project.later_phases.len();
    if choice.phase > last {
        return Err(Refused(say!(
            words,
            "cli-no-phase",
            phase = choice.phase.to_string(),
            last = last
        )));
    }
    let report = evaluate(&project, project.current, choice.phase);
    Ok((project, report))
}

pub(crate) fn run(arguments: &arguments::Report, words: Words) -> Result<Outcome, Refused> {
    let (project, report) = evaluated(&arguments.choice, words)?;
    let whole = Narrator::new(words, &project, &report);
    let outage = (arguments
        .fail
        .as_deref()
        .map(|name| failing::named(whole, name)))
    .transpose()?;
    let narrator = Narrator::new(
        words,
        &project,
        outage.as_ref().map_or(&report, |outage| &outage.report),
    );
    let private =
        (arguments.costs).then(|| rackwright_files::open_with_private(&arguments.choice.file));
    let margins = (private.transpose()?).map(|(_, private)| private.margins(&project, &report));
    let output = if arguments.json {
        let mut json = json::report(narrator);
        if let (Some(json), Some(margins)) = (json.as_object_mut(), &margins) {
            json.insert("costs".to_owned(), crate::costs::json(margins));
        }
        if let (Some(json), Some(outage)) = (json.as_object_mut(), &outage) {
            json.insert("failure".to_owned(), failing::json(whole, outage));
        }
        format!("{json:#}\n")
    } else {
        let costs = margins.map(|margins| crate::costs::text(narrator, &margins));
        let failure = outage.as_ref().map(|outage| failing::text(whole, outage));
        failure.unwrap_or_default() + &text(narrator) + &costs.unwrap_or_default()
    };
    Ok(Outcome {
        has_errors: report.has_errors(),
        ..Outcome::from(output)
    })
}

/// "256 GPUs in 32 servers and 9 racks".
pub(crate) fn size(narrator: Narrator<'_>) -> String {
    let Narrator { words, report, .. } = narrator;
    say!(
        words,
        "cli-size",
        gpus = report.gpus,
        servers = report.servers,
        racks = report.racks.count()
    )
}

/// A finding's title and detail together.
pub(crate) fn sentence(narrator: Narrator<'_>, finding: &Finding) -> String {
    let title = narrator.finding_title(finding);
    say!(
        narrator.words,
        "cli-finding",
        title = title.trim_end_matches('.'),
        detail = narrator.finding_detail(finding)
    )
}

fn totals(narrator: Narrator<'_>) -> Table {
    let Narrator { words, report, .. } = narrator;
    let mut table = Table::new([Column::left(""), Column::right("")]);
    for (key, figure) in [
        ("row-maximum-power", &report.power.total.maximum),
        ("row-typical-power", &report.power.total.typical),
        ("cli-heat", &report.cooling.btu_per_hour),
        ("row-vram", &report.vram),
        ("row-ram", &report.ram),
    ] {
        table.row([words.get(key).to_owned(), narrator.figure(figure)]);
    }
    let price = if report.bill.indicative {
        "cli-indicative-price"
    } else {
        "checks-price"
    };
    table.row([words.get(price).to_owned(), tables::bill_total(narrator)]);
    table
}

fn text(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let mut text = Text::default();
    for line in [&project.details.title, &project.details.client] {
        if !line.trim().is_empty() {
            text.paragraph(0, line);
        }
    }
    if project.options.len() > 1 || !project.later_phases.is_empty() {
        let option = option_name(project, report.option);
        text.paragraph(
            0,
            &say!(words, "cli-choice", option = option, phase = report.phase),
        );
    }
    text.paragraph(0, &size(narrator));
    text.table(&totals(narrator));
    let mut equipment = Table::new([
        Column::left(words.get("cli-equipment")),
        Column::left(""),
        Column::right(""),
    ]);
    for group in &report.groups {
        equipment.row([
            narrator.group_name(group.id),
            narrator.part_name(&group.part),
            words.count(group.count),
        ]);
    }
    for table in [
        equipment,
        tables::checks(narrator),
        tables::networks(narrator),
        tables::storage(narrator),
    ] {
        text.table(&table);
    }
    text.gap();
    Performance::all(narrator).for_each(|performance| text.paragraph(0, &performance.sentence()));
    text.gap();
    if let Some(week) = Week::of(narrator).filter(|_| report.workloads.len() > 1) {
        text.paragraph(0, &week.title());
        text.table(&week.table());
        text.gap();
    }
    if report.findings.is_empty() {
        text.paragraph(0, words.get("cli-no-findings"));
    }
    for finding in &report.findings {
        text.gap();
        let severity = words.get(Severity::from(finding.severity).key());
        text.paragraph(
            0,
            &format!(
                "{severity} [{}] {}",
                finding.rule.id(),
                narrator.finding_title(finding)
            ),
        );
        text.paragraph(2, &narrator.finding_detail(finding));
        if let Some(reason) = &finding.accepted {
            text.paragraph(2, &say!(words, "cli-accepted", reason = reason));
        }
        for fix in finding.fixes.iter().filter(|_| finding.accepted.is_none()) {
            text.paragraph(2, &say!(words, "cli-fix", fix = narrator.fix_label(fix)));
        }
    }
    text.finish()
}
