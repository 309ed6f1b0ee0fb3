//! The page that a board reads.

use super::{networks, system};
use crate::flow::{BODY, Block, Flow, HAIRLINE, LEAD, SMALL};
use crate::outline::{is_unpriced, names_money};
use crate::pieces::{badge, prose, shrunk, stopped};
use rackwright_catalog::Network;
use rackwright_engine::{Chapter, Report, Severity};
use rackwright_present::budgets::{self, BudgetKind, Tile};
use rackwright_present::compare::option_name;
use rackwright_present::performance::Performance;
use rackwright_present::week::{self, WorkTile};
use rackwright_present::{
    Colour, Drawing, Narrator, Rect, Status, Style, money, point, say, tables,
};

/// More than this many workloads or findings are left to their own sections.
const LISTED: usize = 3;
/// Mere advice must not push the next step off the page.
const ROOM_FOR_ADVICE: f32 = 130.0;

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>, options: &[Report]) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if super::is_small(narrator) {
        flow.untitled_section(words.get("proposal-summary"));
    } else {
        flow.section(words.get("proposal-summary"), 1.0);
    }
    let own = project.details.summary.as_str();
    let priced = is_unpriced(project) && names_money(narrator, own);
    flow.passage("own", if priced { "" } else { own }, LEAD);
    if report.groups.is_empty() {
        return flow.lead(words.get("proposal-empty"));
    }
    let network = report
        .network(Network::Compute)
        .map(|network| networks::shape(narrator, network));
    flow.lead(&prose([
        Some(system::size(narrator)),
        network,
        Some(power(narrator)),
        price(narrator),
    ]));
    key_figures(flow, narrator);
    if !report.workloads.is_empty() {
        flow.heading(words.get("proposal-outcome"));
        // Work that misses its goal must not be what is left out.
        let mut workloads: Vec<_> = report.workloads.iter().collect();
        workloads.sort_by_key(|own| own.reaches_goal());
        let shown = if workloads.len() == LISTED + 1 {
            LISTED + 1
        } else {
            LISTED
        };
        let mut place = 0;
        // What the consultant has put in other words stays, wherever it ranks.
        workloads.retain(|own| {
            place += 1;
            place <= shown || flow.is_rewritten(&own.work.id.key())
        });
        for workload in &workloads {
            let sentence = stopped(Performance::new(narrator, workload).sentence());
            flow.paragraph(
                &workload.work.id.key(),
                &prose([Some(sentence), super::performance::goal(narrator, workload)]),
            );
        }
        if report.workloads.len() > workloads.len() {
            flow.note(&say!(
                words,
                "proposal-more-work",
                count = report.workloads.len() - workloads.len()
            ));
        }
        let shows_costs = !is_unpriced(project) && super::prints(narrator, Chapter::Ownership);
        // The first page compares with an API only for a client who has named its price.
        let asked = shows_costs && project.pricing.names_api();
        if let Some(sentence) = money::against_api(narrator).filter(|_| asked) {
            flow.paragraph("api", &prose([Some(sentence), money::api_date(narrator)]));
        }
        if report
            .workloads
            .iter()
            .any(|workload| workload.headline().is_some())
        {
            flow.note(words.get("proposal-estimates"));
        }
    }
    flow.heading(words.get("proposal-budgets"));
    let work = week::tile(narrator);
    flow.together(|flow| {
        // Work that is met has been told of above. Any other must not hide behind green budgets.
        if matches!(work.status, Status::Tight | Status::Over) {
            gauge(
                flow,
                words.get("brief-work"),
                &work,
                words.get(work.status.key()),
            );
        }
        budgets::tiles(narrator)
            .iter()
            .filter(|tile| tile.kind != BudgetKind::Price || !is_unpriced(project))
            .for_each(|tile| budget(flow, narrator, tile))
    });
    let is_quiet = report.findings.is_empty() && super::is_small(narrator);
    if is_quiet {
        flow.if_room(|flow| attention(flow, narrator));
    } else {
        attention(flow, narrator);
    }
    if !is_unpriced(project) {
        flow.if_room(|flow| decision(flow, narrator, options));
    }
}

fn attention(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    flow.heading(words.get("proposal-attention"));
    let open = report
        .open_findings(Severity::Error)
        .chain(report.open_findings(Severity::Warning))
        .chain((report.findings.iter()).filter(|finding| finding.accepted.is_some()));
    let mut listed: Vec<_> = open.take(LISTED).collect();
    let mut tally = vec![super::findings::tally(narrator)];
    let advice = report.open_findings(Severity::Advice).take(LISTED);
    if listed.is_empty() && flow.room_left() > ROOM_FOR_ADVICE {
        listed.extend(advice);
    } else if listed.is_empty() && super::is_small(narrator) {
        // No later chapter would say what the advice is.
        tally.extend(advice.map(|finding| stopped(narrator.finding_title(finding))));
    }
    flow.fixed(&tally.join(" "), BODY);
    for finding in listed {
        let mark = super::findings::mark(narrator, finding);
        flow.space(5.0);
        flow.marked(
            mark,
            super::findings::INDENT,
            &narrator.finding_title(finding),
            BODY,
        );
    }
}

/// What else was considered, and what happens next.
fn decision(flow: &mut Flow, narrator: Narrator<'_>, options: &[Report]) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let priced = |other: &Report| {
        say!(
            words,
            "proposal-alternative",
            name = option_name(words, project, other.option),
            total = tables::bill_total(Narrator::new(words, project, other))
        )
    };
    let others = options.iter().filter(|other| other.option != report.option);
    let others: Vec<String> = others.map(priced).collect();
    let next = if report.has_errors() {
        "proposal-next-errors"
    } else if report.bill.indicative || !report.bill.is_whole() {
        "proposal-next-quote"
    } else {
        "proposal-next-order"
    };
    flow.heading(words.get("proposal-next"));
    flow.paragraph(
        "decision",
        &prose([
            (!others.is_empty())
                .then(|| say!(words, "proposal-alternatives", list = words.list(&others))),
            Some(say!(words, next)),
            super::terms::validity(narrator),
        ]),
    );
}

pub(super) fn power(narrator: Narrator<'_>) -> String {
    let total = &narrator.report.power.total;
    let (typical, maximum) = (
        narrator.amount(&total.typical),
        narrator.amount(&total.maximum),
    );
    let key = if total.maximum.unknown + total.typical.unknown == 0 {
        "proposal-power"
    } else {
        "proposal-power-partly"
    };
    say!(narrator.words, key, typical = typical, maximum = maximum)
}

pub(super) fn price(narrator: Narrator<'_>) -> Option<String> {
    let bill = &narrator.report.bill;
    let key = match bill.indicative {
        _ if bill.lines.is_empty() || is_unpriced(narrator.project) => return None,
        _ if bill.unpriced_lines > 0 && bill.total.is_zero() => "proposal-price-unknown",
        true => "proposal-price-indicative",
        false => "proposal-price-quoted",
    };
    Some(say!(
        narrator.words,
        key,
        total = tables::bill_total(narrator)
    ))
}

fn key_figures(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    let counted = |key: &str, count: u64| (words.count(count), say!(words, key, count = count));
    let price = if report.bill.indicative {
        "proposal-key-indicative"
    } else {
        "proposal-key-price"
    };
    flow.key_figures(&[
        if report.gpus > 0 {
            counted("proposal-key-gpus", report.gpus)
        } else {
            counted("proposal-key-servers", report.servers)
        },
        match report.racks.count() {
            0 if report.gpus > 0 => (narrator.figure(&report.vram), say!(words, "row-vram")),
            0 => (narrator.figure(&report.ram), say!(words, "row-ram")),
            racks => counted("proposal-key-racks", racks),
        },
        (
            narrator.figure(&report.power.total.maximum),
            say!(words, "row-maximum-power"),
        ),
        if is_unpriced(narrator.project) {
            (
                narrator.figure(&report.power.total.typical),
                say!(words, "row-typical-power"),
            )
        } else {
            (narrator.figure(&report.bill.figure), say!(words, price))
        },
    ]);
}

/// Its name and headline, then what limits it, as words and as a bar, then its status.
fn budget(flow: &mut Flow, narrator: Narrator<'_>, tile: &Tile) {
    // A sound design's bandwidth is captioned by its weakest link, which is no share of anything.
    let has_gauge = tile.kind != BudgetKind::Bandwidth || tile.status != Status::Within;
    let word = match tile.kind.of(narrator.report).binding() {
        Some(check) if Status::from(check.status) == tile.status => {
            tables::standing(narrator.words, check)
        }
        _ => narrator.words.get(tile.status.key()),
    };
    let reading = WorkTile {
        headline: tile.headline.clone(),
        caption: tile.caption.clone(),
        share: tile.share.filter(|_| has_gauge),
        status: tile.status,
    };
    gauge(flow, tile.name, &reading, word);
}

/// One line of the budgets, which ends in `word`.
fn gauge(flow: &mut Flow, name: &str, tile: &WorkTile, word: &str) {
    let (mut drawing, colour) = (Drawing::new(), tile.status.colour());
    let (left, width) = (flow.width * 0.3, flow.width * 0.5);
    drawing.text(point(0.0, 10.5), name, SMALL);
    drawing.text(
        point(0.0, 24.0),
        &tile.headline,
        shrunk(Style::new(12.0).bold(), &tile.headline, left - 12.0),
    );
    let mut words = Drawing::new();
    let caption = words.paragraph(point(left, 6.5), width, &tile.caption, Style::new(8.5));
    let track = Rect::new(left, caption + 10.5, width, 4.0);
    let share = tile.share.filter(|share| *share > 0.0);
    let down = if share.is_some() { 0.0 } else { 5.0 };
    drawing.append(words.translated(0.0, down));
    if let Some(share) = share {
        drawing.fill(track, 2.0, Colour::FILL);
        drawing.fill(
            Rect {
                width: (width * share.min(1.0) as f32).max(4.0),
                ..track
            },
            2.0,
            colour,
        );
    }
    let height = track.bottom() + 9.5;
    let (status, status_width) = badge(word, colour);
    drawing.append(status.translated(flow.width - status_width, height / 2.0));
    drawing.line(
        point(0.0, height - 0.25),
        point(flow.width, height - 0.25),
        HAIRLINE,
    );
    flow.push(Block::new(drawing, height));
}
