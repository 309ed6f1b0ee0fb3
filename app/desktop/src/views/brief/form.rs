//! The brief's questions. Each answer goes to where the project already keeps it.

use super::work::WorkForm;
use crate::context::Context;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_catalog::units::{Bytes, Ratio, Watts};
use rackwright_catalog::{Catalog, Gpu, Price};
use rackwright_engine::{Brief, Edit, Limits, Needs, Phase, Question, Setting, Technology};
use rackwright_present::Words;
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Form {
    work: WorkForm,
}

fn field(words: Words, key: &str) -> Field<'static> {
    Field::new(words.get(key)).help(words.find(&format!("{key}-help")).unwrap_or_default())
}

fn section(ui: &mut Ui, words: Words, key: &str) {
    ui.add_space(6.0);
    widgets::heading(ui, words.get(key), "");
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let spacing = ui.spacing().item_spacing;
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|[left, right]| {
            left.spacing_mut().item_spacing = spacing;
            right.spacing_mut().item_spacing = spacing;
            left.push_id("goal", |ui| self.work.show(ui, cx));
            right.push_id("limits", |ui| {
                limits(ui, cx);
                future(ui, cx);
                preferences(ui, cx);
            });
        });
    }
}

fn limits(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project) = (cx.words, cx.project);
    let open = |key| field(words, key).placeholder(words.get("brief-no-limit"));
    widgets::heading(ui, words.get("brief-limits"), "");
    let budget = open("brief-budget")
        .unit(cx.narrator.currency())
        .range(0.0..=Price::LIMIT as f64);
    if let Some(budget) = budget
        .width(150.0)
        .optional_decimal(ui, project.needs.budget)
    {
        cx.edit(Edit::SetNeeds(Needs {
            budget,
            ..project.needs.clone()
        }));
    }
    let kilowatts = |ui: &mut Ui, key, power: Option<Watts>| {
        let entry = open(key).unit("kW").range(0.1..=1e7);
        let typed = entry.optional_number(ui, power.map(|power| power.0 / 1e3));
        typed.map_or(power, |typed| typed.map(|typed| Watts(typed * 1e3)))
    };
    let mut limits = project.site.limits();
    limits.power_cap = kilowatts(ui, "brief-power", limits.power_cap);
    if limits.power_cap.is_some() {
        let included = limits.cap_includes_facility;
        limits.cap_includes_facility = field(words, "brief-with-cooling")
            .switch(ui, included)
            .unwrap_or(included);
    }
    let racks = open("brief-racks").range(1..=Limits::DEVICES);
    limits.racks = racks
        .optional_count(ui, limits.racks)
        .unwrap_or(limits.racks);
    limits.per_rack = kilowatts(ui, "brief-per-rack", limits.per_rack);
    if limits != project.site.limits() {
        cx.edit(Edit::SetSiteLimits(limits));
    }
    data_size(ui, cx);
}

pub(crate) fn data_size(ui: &mut Ui, cx: &mut Context<'_>) {
    let size = field(cx.words, "brief-data")
        .unit("TB")
        .placeholder(cx.words.get("brief-data-unknown"));
    let present = cx.project.data_size().map(|size| size / Bytes::TB);
    if let Some(typed) = size
        .range(0.0..=Limits::DATA / Bytes::TB)
        .optional_number(ui, present)
    {
        cx.edit(Edit::SetDataSize(
            typed.map(|terabytes| Bytes::TB * terabytes),
        ));
    }
}

fn future(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project) = (cx.words, cx.project);
    section(ui, words, "brief-future");
    let growth = field(words, "brief-growth")
        .unit("×")
        .placeholder(words.get("job-none"));
    let growth = growth.range(1.0..=Brief::MOST_GROWTH);
    if let Some(growth) = growth.optional_number(ui, project.brief.growth.map(|growth| growth.0)) {
        let mut edits = vec![Edit::SetBrief(Brief {
            growth: growth.map(Ratio),
            ..project.brief.clone()
        })];
        if growth.is_some() && project.later_phases.is_empty() {
            edits.push(Edit::SetPhases(vec![Phase {
                month: Brief::USUAL_MONTHS,
            }]));
        }
        cx.edit(Edit::Several(edits));
    }
    if let Some((last, earlier)) = project
        .later_phases
        .split_last()
        .filter(|_| project.brief.growth.is_some())
    {
        let soonest = earlier
            .last()
            .map_or(1, |phase| phase.month.saturating_add(1));
        if let Some(month) = field(words, "brief-month")
            .range(soonest..=120)
            .count(ui, last.month)
        {
            cx.edit(Edit::SetPhases([earlier, &[Phase { month }]].concat()));
        }
    }
    must_not_stop(ui, cx);
}

pub(crate) fn must_not_stop(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project) = (cx.words, cx.project);
    let field = Field::new(words.get("brief-production")).help(words.get("brief-production-help"));
    match field.switch(ui, project.needs.production) {
        Some(true) => cx.edit(project.never_stopping()),
        Some(false) => cx.edit(Edit::SetNeeds(Needs {
            production: false,
            ..project.needs.clone()
        })),
        None => {}
    }
}

fn preferences(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project, any) = (cx.words, cx.project, cx.words.get("brief-any"));
    let mut brief = project.brief.clone();
    section(ui, words, "brief-preferences");
    let settings = [
        (None, any),
        (Some(Setting::Office), words.get("brief-office")),
        (Some(Setting::ServerRoom), words.get("brief-server-room")),
    ];
    brief.setting = field(words, "brief-setting")
        .choice(ui, &brief.setting, settings)
        .unwrap_or(brief.setting);
    let answers = [
        (Some(true), words.get("job-option-yes")),
        (Some(false), words.get("job-option-no")),
    ];
    let is_assumed = project.unanswered().contains(&Question::Cuda);
    let cuda = field(words, "brief-cuda").assumed(is_assumed);
    let cuda = cuda.placeholder(if is_assumed {
        words.get("job-option-yes")
    } else {
        ""
    });
    if let Some(answer) = cuda.choice(ui, &project.needs_cuda(), answers) {
        cx.edit(Edit::SetNeedsCuda(answer));
    }
    let gpus = Catalog::bundled()
        .all::<Gpu>()
        .chain(project.parts.all::<Gpu>());
    let makers: BTreeSet<&str> = gpus
        .map(|gpu| gpu.part.vendor.as_str())
        .filter(|maker| !maker.is_empty())
        .collect();
    let makers = [(None, any)]
        .into_iter()
        .chain(makers.into_iter().map(|maker| (Some(maker), maker)));
    if let Some(maker) =
        field(words, "brief-vendor").choice(ui, &project.brief.gpu_vendor.as_deref(), makers)
    {
        brief.gpu_vendor = maker.map(str::to_owned);
    }
    let named = Technology::ALL
        .map(|technology| (Some(technology), cx.narrator.technology_name(technology)));
    let technologies = [(None, any)].into_iter().chain(named);
    brief.technology = (field(words, "brief-network").choice(ui, &brief.technology, technologies))
        .unwrap_or(brief.technology);
    if brief != project.brief {
        cx.edit(Edit::SetBrief(brief));
    }
}
