//! One part: its figures with how far each can be trusted, its sources, and what may be changed of it.

use super::why::basis_colour;
use crate::command::Command;
use crate::context::{Context, Request};
use crate::library::{LibraryCommand, Rows, is_own};
use crate::theme::{self, icon, text};
use crate::widgets::{self, Button, Field, FigureRow};
use egui::Ui;
use rackwright_catalog::{Basis, Part, PartId, PartKind, Price, PriceBasis};
use rackwright_engine::Edit;
use rackwright_present::parts::{Draft, IDENTITY};
use rackwright_present::{Colour, Style, parts, say};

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
        cx.library.available(cx.project),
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
    let (words, Some(part)) = (cx.words, cx.library.part(cx.project, id)) else {
        return true;
    };
    let closed = widgets::closable_heading(
        ui,
        parts::short_name(words, part),
        words.get("inspector-back"),
    );
    widgets::label(ui, parts::full_name(words, part), text::LABEL);
    actions(ui, cx, part);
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
    if parts::has_old_price(pricing, part) {
        widgets::label(
            ui,
            words.get("price-old"),
            text::CAPTION.colour(Colour::WARNING),
        );
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in parts::sheet(words, part) {
            let doubtful = row.basis >= Basis::SecondHand;
            let shown = FigureRow::new(&row.label, &row.value)
                .show(ui)
                .on_hover_text(cx.narrator.basis_name(row.basis));
            if doubtful {
                let after_label = shown
                    .rect
                    .with_min_x(shown.rect.left() + text::LABEL.width(&row.label) + 5.0);
                theme::paint_text(
                    ui,
                    after_label,
                    icon::WARNING,
                    Style::new(12.0).colour(basis_colour(row.basis)),
                );
            }
        }
    });
    aliases(ui, cx, part);
    provenance(ui, cx, part);
    if part.vendor.is_empty() && !is_own(id) {
        widgets::fold(ui, "edit", words.get("part-edit"), |ui| {
            generic_form(ui, cx, part)
        });
    }
    closed
}

fn aliases(ui: &mut Ui, cx: &Context<'_>, part: &Part) {
    let record = &part.provenance;
    let codes = Vec::from_iter(record.order_codes.iter().map(|code| code.0.as_str()));
    for (key, names) in [
        ("library-order-codes", codes.join(", ")),
        ("library-trade-names", record.trade_names.join(", ")),
    ] {
        if !names.is_empty() {
            widgets::label(ui, format!("{}: {names}", cx.words.get(key)), text::CAPTION);
        }
    }
}

fn provenance(ui: &mut Ui, cx: &Context<'_>, part: &Part) {
    let (words, record) = (cx.words, &part.provenance);
    let lists = [
        (Basis::Entered, &record.entered),
        (Basis::Unverified, &record.unverified),
        (Basis::Assumed, &record.assumed),
        (Basis::SecondHand, &record.second_hand),
        (Basis::Derived, &record.derived),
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
        let key = if is_own(&part.id) {
            "library-no-source"
        } else {
            "part-no-source"
        };
        widgets::label(ui, words.get(key), text::CAPTION);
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

/// What the library can do with this part.
fn actions(ui: &mut Ui, cx: &mut Context<'_>, part: &Part) {
    let (id, words, project, library) = (&part.id, cx.words, cx.project, cx.library);
    let (kept, copied) = (
        library.parts().get(id).is_some(),
        project.parts.get(id).is_some(),
    );
    let run =
        |command: fn(PartId) -> LibraryCommand| Request::Run(Command::Library(command(id.clone())));
    let offer_cable = Request::Edit(Edit::SetPart(Box::new(part.clone())));
    let actions = [
        (kept, icon::EDIT, "library-edit", run(LibraryCommand::Edit)),
        (
            is_own(id) && !kept,
            icon::SAVE,
            "library-keep",
            run(LibraryCommand::Keep),
        ),
        (
            true,
            icon::DUPLICATE,
            "library-copy",
            run(LibraryCommand::Copy),
        ),
        (
            library.newer(project, id).is_some(),
            icon::REFRESH,
            "library-compare",
            run(|id| LibraryCommand::Update(Some(id))),
        ),
        (
            part.kind() == PartKind::Cable && kept && !copied,
            icon::CABLE,
            "library-offer-cable",
            offer_cable,
        ),
        (
            is_own(id) && copied && !project.uses(id),
            icon::REMOVE,
            "library-drop",
            Request::Edit(Edit::DropPart(id.clone())),
        ),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (_, glyph, key, request) in actions.into_iter().filter(|action| action.0) {
            if Button::link(words.get(key))
                .with_icon(glyph)
                .small()
                .show(ui)
                .clicked()
            {
                cx.requests.push(request);
            }
        }
    });
}

/// Changes the project's copy, one figure at a time. A figure that is refused waits in its box.
fn generic_form(ui: &mut Ui, cx: &mut Context<'_>, part: &Part) {
    let (words, memory) = (cx.words, ui.make_persistent_id("draft"));
    let waiting = ui.data_mut(|data| data.get_temp::<(Part, Draft)>(memory));
    let waiting = waiting.filter(|(original, _)| original == part);
    let mut draft = waiting.map_or_else(|| Draft::of(part), |(_, draft)| draft);
    let (before, fields) = (draft.clone(), draft.fields());
    let known = cx.library.available(cx.project);
    let mut rows = Rows::new(words, &mut draft, &known, true);
    // A group has a build of its own, so a change to the standard one would seem to do nothing.
    let sections = fields.chunk_by(|one, other| one.section == other.section);
    let mut sections: Vec<&[parts::Field]> = sections
        .take_while(|section| section.iter().all(|field| field.section != parts::STANDARD))
        .filter(|section| section.iter().all(|field| field.section != IDENTITY))
        .collect();
    // The slots are what is changed most.
    sections.sort_by_key(|section| !section.iter().any(|field| field.key.ends_with("_slots")));
    for section in sections {
        if let Some(first) = section.first() {
            widgets::label(ui, words.get(first.section), text::GROUP);
        }
        section.iter().for_each(|field| rows.row(ui, field));
    }
    if draft != before {
        match draft.finish(|part| part.id.clone()) {
            Some(changed) => {
                ui.data_mut(|data| data.remove::<(Part, Draft)>(memory));
                cx.edit(Edit::SetPart(Box::new(changed)));
            }
            None => ui.data_mut(|data| {
                data.insert_temp(memory, (part.clone(), draft));
            }),
        }
    }
}
