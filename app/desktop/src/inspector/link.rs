//! A bundle that was wired by hand.

use super::fabric;
use crate::context::Context;
use crate::theme::text;
use crate::widgets::{self, Field, FigureRow};
use egui::Ui;
use rackwright_catalog::Network;
use rackwright_engine::{Edit, Limits, LinkReport, Pattern, Subject};
use rackwright_present::say;

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, link: &LinkReport) {
    let (words, narrator, mut bundle) = (cx.words, cx.narrator, link.bundle.clone());
    widgets::heading(
        ui,
        &narrator.subject_name(Subject::Bundle(bundle.id)),
        &say!(words, "bundle-links", count = link.links),
    );
    let automatic = say!(words, "group-packed", count = link.links_per_member);
    let links = Field::new(words.get("bundle-each"))
        .placeholder(&automatic)
        .range(1..=Limits::LINKS_PER_MEMBER);
    bundle.links = links
        .optional_count(ui, bundle.links)
        .unwrap_or(bundle.links);
    if bundle.to.is_some() {
        let patterns = [
            (Pattern::Rails, "bundle-rails"),
            (Pattern::Blocks, "bundle-blocks"),
            (Pattern::Spread, "bundle-spread"),
        ];
        let field = Field::new(words.get("bundle-pattern"))
            .help(words.get("bundle-pattern-help"))
            .width(170.0);
        if let Some(pattern) = field.choice(
            ui,
            &bundle.pattern,
            patterns.map(|(pattern, key)| (pattern, words.get(key))),
        ) {
            (bundle.pattern, bundle.block) = (pattern, None);
        }
    }
    fabric::technology(ui, cx, bundle.network);
    widgets::fold(ui, "cables", words.get("bundle-more"), |ui| {
        let networks = Network::ALL.map(|network| (network, narrator.network_name(network)));
        bundle.network = Field::new(words.get("build-network"))
            .choice(ui, &bundle.network, networks)
            .unwrap_or(bundle.network);
        bundle.speed = fabric::speed(ui, Field::new(words.get("bundle-speed")), bundle.speed);
        fabric::settings(ui, cx, bundle.network);
        if link.links > 0 {
            FigureRow::new(words.get("bundle-longest"), &words.length(link.longest)).show(ui);
        }
        for cable in &link.cables {
            let name = cable
                .length
                .iter()
                .fold(narrator.part_name(&cable.part), |name, length| {
                    format!("{name}, {}", words.length(*length))
                });
            widgets::label(
                ui,
                say!(words, "card-counted", count = cable.count, name = name),
                text::CAPTION,
            );
        }
    });
    fabric::figures(ui, cx, bundle.role());
    if bundle != link.bundle {
        cx.edit(Edit::SetBundle(bundle));
    }
}
