//! The proposal's length, paper, language and sections.

use super::change;
use crate::context::Context;
use crate::theme::text;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_engine::{Chapter, Paper, Preset};
use rackwright_present::{Language, say};
use rackwright_proposal::{ADDITIONS, CHAPTERS, Inclusion};

const WIDTH: f32 = 134.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, pages: Option<usize>) {
    let (words, settings) = (cx.words, &cx.project.proposal);
    let length = pages.map(|count| say!(words, "issuing-pages", count = count));
    widgets::heading(
        ui,
        words.get("issuing-document"),
        &length.unwrap_or_default(),
    );
    let field = |key| Field::new(words.get(key)).width(WIDTH);
    let presets = [
        (Preset::Automatic, words.get("issuing-preset-automatic")),
        (Preset::Short, words.get("issuing-preset-short")),
        (Preset::Full, words.get("issuing-preset-full")),
    ];
    let unpriced = settings.preset == Preset::Unpriced;
    let shown = if unpriced {
        Preset::Full
    } else {
        settings.preset
    };
    let length = |ui: &mut Ui| field("issuing-preset").choice(ui, &shown, presets);
    let length = ui.add_enabled_ui(!unpriced, length).inner;
    let switched = Field::new(words.get("issuing-preset-unpriced"))
        .help(words.get("issuing-unpriced-help"))
        .switch(ui, unpriced)
        .map(|on| {
            if on {
                Preset::Unpriced
            } else {
                Preset::Automatic
            }
        });
    if let Some(preset) = switched.or(length) {
        change(cx, |settings| {
            settings.preset = preset;
            settings.sections.clear();
        });
    }
    let papers = [
        (Paper::A4, words.get("issuing-paper-a4")),
        (Paper::Letter, words.get("issuing-paper-letter")),
    ];
    if let Some(paper) = field("issuing-paper").choice(ui, &settings.paper, papers) {
        change(cx, |settings| settings.paper = paper);
    }
    let following = words.get("issuing-as-window");
    let own = settings.language.as_deref().and_then(Language::from_tag);
    // The field has no room for a region.
    let short = |name: &'static str| name.split_once(" (").map_or(name, |(name, _)| name);
    let languages = Language::ALL.map(|language| (Some(language), short(language.name())));
    let languages = [(None, following)].into_iter().chain(languages);
    if let Some(language) = field("issuing-language").choice(ui, &own, languages) {
        let tag = language.map(|language| language.tag().to_owned());
        change(cx, |settings| settings.language = tag);
    }
    let units = [
        (None, following),
        (Some(false), words.get("issuing-metric")),
        (Some(true), words.get("issuing-us")),
    ];
    if let Some(us_units) = field("issuing-units").choice(ui, &settings.us_units, units) {
        change(cx, |settings| settings.us_units = us_units);
    }
    let title = words.get("issuing-sections");
    widgets::fold(ui, "proposal sections", title, |ui| sections(ui, cx));
}

fn sections(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, mut locked) = (cx.words, Vec::new());
    let mut switch = |ui: &mut Ui, key: &str, inclusion: Inclusion| {
        let lock = match inclusion {
            Inclusion::Chosen(_) => None,
            Inclusion::HoldsErrors => Some("issuing-locked-errors"),
            Inclusion::HoldsPrices => Some("issuing-locked-prices"),
        };
        locked.extend(lock.filter(|key| !locked.contains(key)));
        let switch = |ui: &mut Ui| Field::new(words.get(key)).switch(ui, inclusion.is_printed());
        ui.add_enabled_ui(lock.is_none(), switch).inner
    };
    for (chapter, key) in CHAPTERS {
        for (addition, key, _) in ADDITIONS.into_iter().filter(|own| own.2 == chapter) {
            if let Some(on) = switch(ui, key, Inclusion::of_addition(addition, cx.project)) {
                change(cx, |settings| settings.additions.extend([(addition, on)]));
            }
        }
        let key = match (chapter, cx.project.proposal.preset) {
            (Chapter::Price, Preset::Unpriced) => "issuing-supply",
            _ => key,
        };
        if let Some(on) = switch(ui, key, Inclusion::of(chapter, cx.project, cx.report)) {
            change(cx, |settings| settings.sections.extend([(chapter, on)]));
        }
    }
    for key in locked {
        widgets::label(ui, words.get(key), text::CAPTION);
    }
}
