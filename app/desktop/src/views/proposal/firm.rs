//! The firm's name, address, logo, colour and terms. Each change goes to the project and to the user's settings.

use crate::chooser::{Answer, Chooser, Request};
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field};
use egui::Ui;
use rackwright_engine::{Edit, Letterhead, Logo, Project, Seller};
use rackwright_files::{Firm, Settings};
use rackwright_present::{Words, say};
use std::io::Read;
use std::path::Path;

fn firm_of(project: &Project) -> Firm {
    let letterhead = &project.proposal.letterhead;
    Firm {
        name: project.details.author.clone(),
        logo: letterhead.logo.as_ref().map(|logo| logo.0.to_vec()),
        colour: letterhead.colour,
        terms: letterhead.terms.clone(),
    }
}

fn adoption(project: &Project, firm: &Firm, seller: &Seller) -> Edit {
    let (mut details, mut settings) = (project.details.clone(), project.proposal.clone());
    details.author.clone_from(&firm.name);
    settings.offer.seller.clone_from(seller);
    settings.letterhead = Letterhead {
        logo: (firm.logo.as_deref()).and_then(|file| rackwright_proposal::logo(file).ok()),
        colour: firm.colour,
        terms: firm.terms.clone(),
    };
    Edit::Several(vec![
        Edit::SetDetails(details),
        Edit::SetProposal(Box::new(settings)),
    ])
}

/// A new project, under the user's letterhead if they have one.
pub(crate) fn with_firm(project: Project, saved: &Settings) -> Project {
    if !has_firm(saved) {
        return project;
    }
    (project.edited(&adoption(&project, &saved.firm, &saved.seller))).unwrap_or(project)
}

fn has_firm(saved: &Settings) -> bool {
    saved.firm != Firm::default() || saved.seller != Seller::default()
}

/// As `set`, for its address and numbers.
fn particulars(ui: &mut Ui, cx: &mut Context<'_>) {
    type Text = fn(&mut Seller) -> &mut String;
    let fields: [(&str, Text); 3] = [
        ("offer-address", |seller| &mut seller.address),
        ("offer-tax-number", |seller| &mut seller.tax_number),
        ("offer-contact", |seller| &mut seller.contact),
    ];
    for (key, text) in fields {
        let mut own = cx.project.proposal.offer.seller.clone();
        if let Some(typed) = Field::new(cx.words.get(key))
            .stacked()
            .text(ui, text(&mut own))
        {
            let mut settings = cx.settings.clone();
            text(&mut settings.seller).clone_from(&typed);
            super::change(cx, |own| *text(&mut own.offer.seller) = typed);
            cx.set_settings(settings);
        }
    }
}

/// Only what was changed is saved, so that a colleague's project does not replace the user's own firm.
fn set(cx: &mut Context<'_>, change: impl Fn(&mut Firm)) {
    let (mut own, mut settings) = (firm_of(cx.project), cx.settings.clone());
    change(&mut own);
    change(&mut settings.firm);
    cx.edit(adoption(
        cx.project,
        &own,
        &cx.project.proposal.offer.seller,
    ));
    cx.set_settings(settings);
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, chooser: &mut Chooser<()>) {
    let (words, own) = (cx.words, firm_of(cx.project));
    let name = Field::new(words.get("issuing-firm-name")).stacked();
    if let Some(name) = name.text(ui, &own.name) {
        set(cx, |firm| firm.name.clone_from(&name));
    }
    particulars(ui, cx);
    let written = own
        .colour
        .map(|[red, green, blue]| format!("#{red:02X}{green:02X}{blue:02X}"));
    let field = Field::new(words.get("issuing-firm-colour")).placeholder("#1F4FC4");
    if let Some(typed) = field.text(ui, &written.unwrap_or_default()) {
        match colour(&typed) {
            None if !typed.trim().is_empty() => {
                widgets::toast_error(
                    ui.ctx(),
                    say!(words, "issuing-colour-refused", typed = typed),
                );
            }
            colour => set(cx, |firm| firm.colour = colour),
        }
    }
    let title = words.get("issuing-logo-choose");
    if Button::secondary(title)
        .with_icon(icon::IMAGE)
        .wide()
        .show(ui)
        .clicked()
    {
        let request =
            Request::open(title).kind(words.get("issuing-logo-kind"), &["png", "jpg", "jpeg"]);
        chooser.ask(ui.ctx(), (), request);
    }
    if own.logo.is_some()
        && Button::link(words.get("issuing-logo-remove"))
            .show(ui)
            .clicked()
    {
        set(cx, |firm| firm.logo = None);
    }
    if let Some(terms) = Field::new(words.get("issuing-firm-terms")).paragraph(ui, &own.terms) {
        set(cx, |firm| firm.terms.clone_from(&terms));
    }
    let saved = cx.settings;
    let offer = Button::secondary(words.get("issuing-firm-use")).wide();
    let differs = saved.firm != own || saved.seller != cx.project.proposal.offer.seller;
    if has_firm(saved) && differs && offer.show(ui).clicked() {
        cx.edit(adoption(cx.project, &saved.firm, &saved.seller));
    }
    widgets::label(ui, words.get("issuing-firm-note"), text::CAPTION);
}

/// `#1F4FC4`, with or without its sign.
fn colour(typed: &str) -> Option<[u8; 3]> {
    let digits = typed.trim().trim_start_matches('#');
    let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    (digits.len() == 6 && !digits.starts_with('+')).then_some(channels)
}

pub(super) fn hear_of_logo(ui: &Ui, cx: &mut Context<'_>, chooser: &mut Chooser<()>) {
    if let Some(Answer::Chosen((), path)) = chooser.show(ui.ctx()) {
        match read_logo(cx.words, &path) {
            Ok(logo) => set(cx, |firm| firm.logo = Some(logo.0.to_vec())),
            Err(refusal) => widgets::toast_error(ui.ctx(), refusal),
        }
    }
}

fn read_logo(words: Words, path: &Path) -> Result<Logo, String> {
    // One byte more than is allowed is enough to refuse a file.
    let (mut bytes, most) = (Vec::new(), u64::from(Logo::MOST_BYTES) + 1);
    let read = std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map_err(|error| {
        let name = path.display().to_string();
        say!(
            words,
            "issuing-logo-unread",
            name = name,
            cause = error.to_string()
        )
    })?;
    rackwright_proposal::logo(&bytes).map_err(|error| error.describe(words))
}
