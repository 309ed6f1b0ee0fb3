//! Why this design: its reasons, what it will do, what else was considered, the week, and failures.

use super::{options, performance, prints, reasons};
use crate::dossier::Dossier;
use crate::flow::Flow;
use crate::outline::is_unpriced;
use crate::pieces::{prose, stopped};
use rackwright_engine::{Addition, Chapter, Report, requirements};
use rackwright_present::performance::Performance;
use rackwright_present::{Column, Narrator, Table, brief, compare, money, outage, say};

const NAMED_PARTS: usize = 6;

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, words) = (dossier.narrator, dossier.narrator.words);
    if !dossier.adds(Addition::Reasons) {
        if !dossier.options.is_empty() {
            flow.section(words.get("why-options"), super::room(narrator));
            options::considered(flow, dossier);
        }
        return;
    }
    flow.section(words.get("why-design"), super::room(narrator));
    flow.topic("why");
    for (name, reason) in reasons::all(dossier) {
        flow.item(name, &reason);
    }
    before_and_after(flow, narrator);
    outcome(flow, narrator);
    if !dossier.options.is_empty() {
        flow.heading(words.get("why-options"));
        options::considered(flow, dossier);
    }
    flow.topic("why");
    performance::shared_week(flow, narrator);
    if !dossier.outages.is_empty() {
        flow.heading(words.get("proposal-failures"));
        if !flow.is_compact {
            flow.paragraph("failures", words.get("proposal-worst-failures-lead"));
        }
        flow.table(&outage::table(words, &dossier.outages));
    }
}

fn before_and_after(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let Some(today) = project.before_the_offer(report) else {
        return;
    };
    let before: Report = today.report();
    let sides = [Narrator::new(words, &today, &before), narrator];
    let columns = ["why-before", "why-after"].map(|key| Column::right(words.get(key)));
    let mut table = Table::new([Column::left("")].into_iter().chain(columns));
    let mut row = |key: &str, cell: &dyn Fn(Narrator<'_>) -> String| {
        table.row(
            [words.get(key).to_owned()]
                .into_iter()
                .chain(sides.map(cell)),
        );
    };
    row("compare-gpus", &|own| {
        compare::gpus(own).unwrap_or_else(|| "–".to_owned())
    });
    row("row-vram", &|own| own.figure(&own.report.vram));
    row("row-ram", &|own| own.figure(&own.report.ram));
    row("row-maximum-power", &|own| {
        own.figure(&own.report.power.total.maximum)
    });
    if reasons::times_the_goal(narrator).is_some() {
        row("why-column-times", &|own| {
            reasons::times_the_goal(own).unwrap_or_else(|| "–".to_owned())
        });
    }
    if !is_unpriced(project) && !report.workloads.is_empty() {
        row("compare-requirements-met", &|own| {
            let (met, count) = brief::tally(&requirements(own.project, own.report));
            say!(words, "compare-met", met = met, count = count)
        });
    }
    flow.heading(words.get("why-before-and-after"));
    flow.table(&table);
    // On the bill they stand among all that the client has already.
    let bought = (report.bill.lines.iter())
        .filter(|line| line.bought() > 0)
        .map(|line| (&line.part, line.bought().unsigned_abs()));
    let list = words.list(&narrator.counted_parts(bought, NAMED_PARTS, Narrator::part_name));
    flow.paragraph("bought", &say!(words, "why-bought", list = list));
}

/// A sentence on each workload.
fn outcome(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if report.workloads.is_empty() {
        return;
    }
    // Stored rewrites know these paragraphs by this topic.
    flow.topic("summary");
    flow.heading(words.get("proposal-outcome"));
    for workload in &report.workloads {
        let sentence = stopped(Performance::new(narrator, workload).sentence());
        flow.item(
            &workload.work.id.key(),
            &prose([Some(sentence), performance::goal(narrator, workload)]),
        );
    }
    // Only a client who has named an API's price is given that comparison here.
    let is_asked = !is_unpriced(project)
        && prints(narrator, Chapter::Ownership)
        && project.pricing.names_api();
    if let Some(sentence) = money::against_api(narrator).filter(|_| is_asked) {
        flow.paragraph("api", &prose([Some(sentence), money::api_date(narrator)]));
    }
    if report.workloads.iter().any(|own| own.headline().is_some()) {
        flow.note(words.get("proposal-estimates"));
    }
}
