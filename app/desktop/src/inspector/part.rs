//! One part: its figures with how far each can be trusted, its sources, and what may be changed of it.

use super::why::basis_colour;
use crate::command::Command;
use crate::context::Context;
use crate::theme::{self, icon, text};
use crate::widgets::{self, Button, Field, FigureRow};
use egui::Ui;
use rackwright_catalog::units::Ratio;
use rackwright_catalog::{Basis, Part, PartId, Price, PriceBasis, Spec};
use rackwright_engine::{Edit, Limits};
use rackwright_present::{Style, Words, parts, say};

/// A choice among the parts of the same kind as `present`.
pub(super) fn choice(
    ui: &mut Ui,
    cx: &Context<'_>,
    label: &str,
    present: &PartId,
    suits: impl Fn(&Part) -> bool,
) -> Option<PartId> {
    let (kind, catalog) = (
        cx.project.part(present).map(Part::kind),
        cx.project.available_parts(),
    );
    let alike = catalog
        .iter()
        .filter(|part| Some(part.kind()) == kind && suits(part));
    let words = cx.words;
    Field::new(label).width(170.0).choice(
        ui,
        present,
        alike.map(|part| (part.id.clone(), parts::short_name(words, part))),
    )
}

pub(super) fn about_button(ui: &mut Ui, cx: &mut Context<'_>, id: &PartId) {
    let label = say!(
        cx.words,
        "part-about",
        part = cx.narrator.part_short_name(id)
    );
    if Button::link(&label)
        .with_icon(icon::NOTE)
        .show(ui)
        .clicked()
    {
        cx.run(Command::ShowPart(id.clone()));
    }
}

/// Returns whether it was closed.
pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, id: &PartId) -> bool {
    let (words, Some(part)) = (cx.words, cx.project.part(id)) else {
        return true;
    };
    let closed = super::closable_heading(ui, cx, parts::short_name(words, part));
    widgets::label(ui, cx.narrator.part_name(id), text::LABEL);
    let mut changed = part.clone();
    let pricing = &cx.project.pricing;
    let own = (pricing.list_price(part))
        .filter(|price| price.basis == PriceBasis::Quoted)
        .map(|price| price.amount);
    let bundled = parts::price(words, pricing, part);
    let price = Field::new(words.get("part-price"))
        .help(words.get("part-price-help"))
        .width(190.0)
        .placeholder(&bundled);
    if let Some(typed) = price
        .unit(if own.is_some() {
            cx.narrator.currency()
        } else {
            ""
        })
        .range(0.0..=Price::LIMIT as f64)
        .optional_decimal(ui, own)
    {
        let (mut pricing, mut terms) = (pricing.clone(), pricing.terms(id));
        terms.list_price = typed.map(|amount| pricing.currency.typed(amount));
        pricing.set_terms(id, terms);
        cx.edit(Edit::SetPricing(Box::new(pricing)));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in parts::sheet(words, part) {
            let doubtful = row.basis >= Basis::SecondHand;
            let shown = FigureRow::new(row.label, &row.value)
                .show(ui)
                .on_hover_text(cx.narrator.basis_name(row.basis));
            if doubtful {
                let after_label = shown
                    .rect
                    .with_min_x(shown.rect.left() + text::LABEL.width(row.label) + 5.0);
                theme::paint_text(
                    ui,
                    after_label,
                    icon::WARNING,
                    Style::new(12.0).colour(basis_colour(row.basis)),
                );
            }
        }
    });
    provenance(ui, cx, part);
    if part.vendor.is_empty() {
        generic_form(ui, words, &mut changed);
    }
    if changed != *part {
        cx.edit(Edit::SetPart(Box::new(changed)));
    }
    closed
}

fn provenance(ui: &mut Ui, cx: &Context<'_>, part: &Part) {
    let (words, record) = (cx.words, &part.provenance);
    let lists = [
        (Basis::Entered, &record.entered),
        (Basis::Unverified, &record.unverified),
        (Basis::Assumed, &record.assumed),
        (Basis::SecondHand, &record.second_hand),
    ];
    for (basis, fields) in lists.into_iter().filter(|(_, fields)| !fields.is_empty()) {
        let mut names: Vec<&str> = fields
            .iter()
            .map(|field| parts::field_name(words, field))
            .collect();
        names.sort_unstable_by_key(|name| (*name == words.get("part-other"), *name));
        names.dedup();
        let line = say!(
            words,
            "part-fields",
            basis = cx.narrator.basis_name(basis),
            fields = names.join(", ")
        );
        widgets::label(ui, line, text::CAPTION.colour(basis_colour(basis)));
    }
    if record.sources.is_empty() {
        widgets::label(ui, words.get("part-no-source"), text::CAPTION);
        return;
    }
    widgets::fold(
        ui,
        "sources",
        &say!(words, "part-sources", count = record.sources.len()),
        |ui| {
            record.sources.iter().for_each(|source| {
                drop(widgets::label(
                    ui,
                    source,
                    Style {
                        size: 11.0,
                        ..text::CAPTION
                    },
                ))
            });
        },
    );
}

/// The fields of a generic part, each of which becomes the user's own once it is changed.
struct Form<'a> {
    ui: &'a mut Ui,
    words: Words,
    entered: &'a mut Vec<String>,
}

impl Form<'_> {
    fn record<T>(&mut self, field: &str, value: &mut T, typed: Option<T>) {
        if let Some(typed) = typed {
            *value = typed;
            // A part records its supplies as one figure.
            let field = if field.starts_with("supplies") {
                "supplies"
            } else {
                field
            };
            if !self.entered.iter().any(|entered| entered == field) {
                self.entered.push(field.to_owned());
            }
        }
    }

    fn field(&self, field: &str) -> Field<'static> {
        Field::new(parts::field_name(self.words, field)).width(100.0)
    }

    fn count<T: Copy + Into<u32> + TryFrom<u32>>(
        &mut self,
        field: &str,
        value: &mut T,
        range: std::ops::RangeInclusive<u16>,
    ) {
        let typed = self
            .field(field)
            .range(range)
            .count(self.ui, (*value).into());
        self.record(field, value, typed.and_then(|typed| typed.try_into().ok()));
    }

    fn number(
        &mut self,
        field: &str,
        value: &mut f64,
        unit: &'static str,
        range: std::ops::RangeInclusive<f64>,
    ) {
        let typed = self
            .field(field)
            .unit(unit)
            .range(range)
            .number(self.ui, *value);
        self.record(field, value, typed);
    }

    fn switch(&mut self, field: &str, value: &mut bool) {
        let typed = self.field(field).switch(self.ui, *value);
        self.record(field, value, typed);
    }

    fn share(&mut self, field: &str, value: &mut Ratio, range: std::ops::RangeInclusive<f64>) {
        let typed = self
            .field(field)
            .unit("%")
            .range(range)
            .number(self.ui, value.0 * 100.0);
        self.record(field, value, typed.map(|percent| Ratio(percent / 100.0)));
    }
}

fn generic_form(ui: &mut Ui, words: Words, part: &mut Part) {
    const SLOTS: std::ops::RangeInclusive<u16> = 0..=Limits::PARTS_IN_CHASSIS;
    if !matches!(
        part.spec,
        Spec::Chassis(_) | Spec::Rack(_) | Spec::Pdu(_) | Spec::Ups(_) | Spec::CoolantUnit(_)
    ) {
        return;
    }
    widgets::fold(ui, "edit", words.get("part-edit"), |ui| {
        let mut form = Form {
            ui,
            words,
            entered: &mut part.provenance.entered,
        };
        match &mut part.spec {
            Spec::Chassis(chassis) => {
                form.count("gpu_slots", &mut chassis.gpu_slots, SLOTS);
                form.count("gpu_slot_width", &mut chassis.gpu_slot_width, 1..=4);
                form.number(
                    "gpu_slot_power",
                    &mut chassis.gpu_slot_power.0,
                    "W",
                    0.0..=5_000.0,
                );
                form.switch("forced_air", &mut chassis.forced_air);
                form.count("sockets", &mut chassis.sockets, 1..=2);
                form.count("dimm_slots", &mut chassis.dimm_slots, SLOTS);
                form.count("nic_slots", &mut chassis.nic_slots, SLOTS);
                form.count("nic_slot_lanes", &mut chassis.nic_slot_lanes, 1..=16);
                form.count("pcie_generation", &mut chassis.pcie_generation, 3..=6);
                form.count("drive_bays", &mut chassis.drive_bays, SLOTS);
                form.count("supplies_count", &mut chassis.supplies.count, 1..=16);
                form.number(
                    "supplies_output",
                    &mut chassis.supplies.output.0,
                    "W",
                    100.0..=20_000.0,
                );
                form.share("efficiency", &mut chassis.supplies.efficiency, 50.0..=100.0);
                form.number(
                    "board_power",
                    &mut chassis.board_power.0,
                    "W",
                    0.0..=5_000.0,
                );
                form.share("liquid_share", &mut chassis.liquid_share, 0.0..=100.0);
                form.switch("bmc", &mut chassis.bmc);
                form.count("height", &mut chassis.height, 0..=52);
                form.number("depth", &mut chassis.depth.0, "m", 0.1..=2.0);
                form.number("weight", &mut chassis.weight.0, "kg", 1.0..=2_000.0);
            }
            Spec::Rack(rack) => {
                form.count("height", &mut rack.height, 4..=64);
                form.number("depth", &mut rack.depth.0, "m", 0.3..=2.0);
                form.number("load_limit", &mut rack.load_limit.0, "kg", 10.0..=5_000.0);
            }
            Spec::Pdu(pdu) => {
                form.number("current", &mut pdu.current.0, "A", 1.0..=1_000.0);
                form.count("outlets", &mut pdu.outlets, 1..=200);
            }
            Spec::Ups(ups) => {
                form.number("power", &mut ups.power.0, "W", 100.0..=1e8);
                form.number(
                    "apparent_power",
                    &mut ups.apparent_power.0,
                    "VA",
                    100.0..=1e8,
                );
                form.number("battery", &mut ups.battery.0, "Wh", 10.0..=1e8);
            }
            Spec::CoolantUnit(unit) => {
                form.number("heat", &mut unit.heat.0, "W", 1e3..=1e8);
                form.number("flow", &mut unit.flow.0, "L/min", 1.0..=1e6);
            }
            _ => {}
        }
    });
}
