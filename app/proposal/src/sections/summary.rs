//! Page one, for whoever signs. It uses no trade terms.

use super::{cautions, system};
use crate::dossier::Dossier;
use crate::flow::{BODY, Flow};
use crate::outline::{is_unpriced, names_money};
use crate::pieces::prose;
use rackwright_engine::{Addition, Amount, GroupRole, Requirement, Unit, Verdict};
use rackwright_present::brief::PlainGoal;
use rackwright_present::tables::{self, INDENT};
use rackwright_present::{Colour, Column, Narrator, Style, Table, say};

const OPENING: Style = Style::new(10.5);

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = dossier.narrator;
    flow.untitled_section(words.get("proposal-summary"));
    let own = project.details.summary.as_str();
    let priced = is_unpriced(project) && names_money(dossier.narrator, own);
    flow.passage("own", if priced { "" } else { own }, OPENING);
    if report.groups.is_empty() {
        return flow.lead(words.get("proposal-empty"));
    }
    flow.passage("lead", &what_it_is(dossier.narrator), OPENING);
    key_figures(flow, dossier);
    // Nobody asked for the pace of an answer that we assumed, so it is shown only where it is missed.
    let mut goals = Vec::from_iter(
        dossier
            .asked
            .iter()
            .map(|own| (own, PlainGoal::of(dossier.narrator, own))),
    );
    goals.retain(|(own, plain)| own.stated || own.verdict != Verdict::Pass || plain.name.is_none());
    // The page holds the decision whatever else it must leave to the annex.
    let rest = |flow: &mut Flow, most: usize| {
        asked_for(flow, dossier, &goals, most);
        decision(flow, dossier);
    };
    if !(1..=goals.len())
        .rev()
        .any(|most| flow.if_room(|flow| rest(flow, most)))
    {
        rest(flow, goals.len());
    }
}

fn what_it_is(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let (hosts, count) = system::hosts(narrator);
    let has = |role| {
        let mut bought = report.bill.lines.iter().filter(|line| line.bought() > 0);
        bought.any(|line| {
            line.group
                .and_then(|id| report.group(id))
                .is_some_and(|group| group.role == role)
        })
    };
    let ups = report.power.ups.as_ref();
    let besides = [
        (has(GroupRole::Storage), "plain-with-storage"),
        (has(GroupRole::Switch), "plain-with-network"),
        (has(GroupRole::Control), "plain-with-control"),
        (
            report
                .bill
                .lines
                .iter()
                .any(|line| line.bought() > 0 && Some(&line.part) == ups.map(|ups| &ups.part)),
            "plain-with-ups",
        ),
    ];
    let besides = Vec::from_iter(
        besides
            .iter()
            .filter(|(has, _)| *has)
            .map(|(_, key)| words.get(key)),
    );
    let key = match (count, report.gpus) {
        (0, _) => "proposal-size-no-servers",
        (_, 0) => "plain-offer-no-gpus",
        _ => "plain-offer",
    };
    let for_processors = system::working_without_gpus(narrator);
    prose([
        Some(say!(words, key, hosts = hosts, gpus = report.gpus)),
        (for_processors > 0).then(|| say!(words, "plain-other-servers", count = for_processors)),
        project
            .before_the_offer(report)
            .map(|_| say!(words, "plain-builds-on-owned")),
        (!besides.is_empty()).then(|| say!(words, "plain-besides", list = words.list(&besides))),
        Some(say!(
            words,
            "plain-footprint",
            racks = report.racks.count(),
            power = narrator.figure(&report.power.total.maximum)
        )),
    ])
}

fn key_figures(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, schedule) = (dossier.narrator, &dossier.schedule);
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let (bill, ownership) = (&report.bill, &report.ownership);
    let taxes = if bill.taxes.is_empty() {
        "without"
    } else {
        "with"
    };
    let price = if bill.indicative {
        "plain-key-indicative"
    } else {
        "plain-key-price"
    };
    let yearly = ownership.yearly_energy.value() / 1e3 * ownership.tariff.value();
    let yearly = narrator.amount(Amount::new(yearly, Unit::Money));
    let yearly = if ownership.yearly_energy.unknown > 0 {
        narrator.at_least(yearly)
    } else {
        yearly
    };
    let ready = say!(
        words,
        "plain-key-ready",
        order = dossier.day(schedule.order),
        assumed = if schedule.is_assumed { "yes" } else { "no" }
    );
    let is_priced = !is_unpriced(project);
    let figures = [
        is_priced.then(|| {
            (
                tables::bill_total(narrator),
                say!(words, price, taxes = taxes),
            )
        }),
        Some((dossier.day(schedule.handover), ready)),
        Some(match is_priced {
            true => (yearly, say!(words, "plain-key-electricity")),
            false => (
                narrator.figure(&ownership.yearly_energy),
                say!(words, "plain-key-electricity"),
            ),
        }),
    ];
    flow.key_figures(&Vec::from_iter(figures.into_iter().flatten()));
}

/// At most so many goals, of which those that are met make way first.
fn asked_for(
    flow: &mut Flow,
    dossier: &Dossier<'_>,
    goals: &[(&Requirement, PlainGoal)],
    most: usize,
) {
    let words = dossier.narrator.words;
    let mut places = Vec::from_iter(0..goals.len());
    places.sort_by_key(|&place| {
        (
            goals[place].0.verdict == Verdict::Pass,
            goals[place].1.name.is_some() && goals[place].1.work.is_some(),
        )
    });
    let left_out = places.split_off(most.min(goals.len()));
    places.sort_unstable();
    let headings = [
        "plain-column-goal",
        "plain-column-asked",
        "plain-column-found",
    ];
    let columns = headings.map(|key| Column::left(words.get(key))).into_iter();
    let (mut table, mut last) = (
        Table::new(columns.chain([Column::right(words.get("plain-column-met"))])),
        None,
    );
    for (requirement, goal) in places.into_iter().map(|place| &goals[place]) {
        let (verdict, colour) = match requirement.verdict {
            Verdict::Pass if cautions::is_doubtful(dossier, requirement) => {
                ("plain-doubtful", Colour::WARNING)
            }
            Verdict::Pass => ("plain-met", Colour::WITHIN),
            Verdict::Fail => ("plain-missed", Colour::OVER),
            Verdict::NotChecked => ("status-not-checked", Colour::NOT_CHECKED),
        };
        let title = match &goal.name {
            Some(name) if last.is_some() && last == requirement.workload => {
                format!("{INDENT}{name}")
            }
            _ => goal.title(),
        };
        last = requirement.workload;
        table
            .row([&title, &goal.asked, &goal.found, words.get(verdict)])
            .colour(3, colour);
    }
    if table.rows.is_empty() {
        return;
    }
    flow.heading(words.get("plain-goals"));
    flow.table(&table);
    let unmet = left_out
        .iter()
        .filter(|place| goals[**place].0.verdict != Verdict::Pass)
        .count();
    let note = prose([
        (!left_out.is_empty()).then(|| {
            say!(
                words,
                "plain-more-goals",
                count = left_out.len(),
                unmet = unmet
            )
        }),
        (!dossier.narrator.report.workloads.is_empty()).then(|| say!(words, "plain-estimates")),
    ]);
    if !note.is_empty() {
        flow.note(&note);
    }
}

fn decision(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, schedule) = (dossier.narrator, &dossier.schedule);
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if is_unpriced(project) {
        return;
    }
    let fails = dossier.asked.iter().any(|own| own.verdict == Verdict::Fail);
    let key = match () {
        () if report.has_errors() => "plain-decide-errors",
        () if fails => "plain-decide-unmet",
        () if report.bill.indicative || !report.bill.is_whole() => "plain-decide-budget",
        () => "plain-decide-order",
    };
    let first = schedule.instalments(project, report).into_iter().next();
    let first = first.filter(|own| {
        own.day == schedule.order
            && dossier.adds(Addition::Payments)
            && report.bill.is_whole()
            && !fails
            && !report.has_errors()
    });
    flow.heading(words.get("plain-decision"));
    let text = prose([
        Some(say!(words, key, date = dossier.day(schedule.order))),
        first.map(|own| {
            say!(
                words,
                "plain-first-payment",
                amount = super::payments::due(narrator, own.amount)
            )
        }),
        super::terms::validity(narrator),
    ]);
    flow.passage("decision", &text, BODY);
}
