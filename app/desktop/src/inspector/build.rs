//! The parts in a server: how many of each, and how they are used.

use crate::command::Command;
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field};
use egui::{Align, Layout, Ui};
use rackwright_catalog::{Build, Fitted, Gpu, GpuLink, Network, PartId, Raid, StorageTier};
use rackwright_engine::{Edit, Group, Limits, ServerReport};
use rackwright_present::say;

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, group: &Group, server: &ServerReport) {
    let mut build = server.build.clone();
    for (key, fitted) in [
        ("build-gpus", &mut build.gpus),
        ("build-cpus", &mut build.cpus),
        ("build-dimms", &mut build.dimms),
    ] {
        if let Some(Fitted { part, count }) = fitted {
            part_row(ui, cx, key, part, count);
        }
        fitted.take_if(|fitted| fitted.count == 0);
    }
    let gpu = build
        .gpus
        .as_ref()
        .and_then(|gpus| cx.project.parts.typed::<Gpu>(&gpus.part));
    if gpu.is_some_and(|gpu| gpu.link == GpuLink::NvlinkBridge) {
        build.gpu_bridges = Field::new(cx.words.get("build-bridges"))
            .switch(ui, build.gpu_bridges)
            .unwrap_or(build.gpu_bridges);
    }
    adapters(ui, cx, &mut build);
    drives(ui, cx, &mut build);
    widgets::label(ui, cx.words.get("build-help"), text::CAPTION);
    if build != server.build {
        cx.edit(Edit::SetBuild {
            group: group.id,
            build,
        });
    }
}

/// A count of zero takes the part out.
fn part_row(ui: &mut Ui, cx: &mut Context<'_>, key: &str, part: &PartId, count: &mut u16) {
    let (words, name) = (cx.words, &cx.narrator.model_name(part));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let field = Field::new(words.get(key))
            .bare()
            .width(46.0)
            .range(0..=Limits::PARTS_IN_CHASSIS);
        *count = field
            .count(ui, (*count).into())
            .map_or(*count, |typed| typed as u16);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if Button::icon(icon::DELETE, &say!(words, "build-remove", part = name))
                .small()
                .show(ui)
                .clicked()
            {
                *count = 0;
            }
            if Button::icon(icon::NOTE, &say!(words, "part-about", part = name))
                .small()
                .show(ui)
                .clicked()
            {
                cx.run(Command::ShowPart(part.clone()));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(6.0);
                widgets::line(ui, name, text::BODY);
            });
        });
    });
}

/// Two choices side by side, under the part that they belong to.
fn pair(ui: &mut Ui, contents: impl FnOnce(&mut Ui, f32)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.add_space(54.0);
        contents(ui, (ui.available_width() - 4.0) / 2.0);
    });
}

fn adapters(ui: &mut Ui, cx: &mut Context<'_>, build: &mut Build) {
    let (words, narrator) = (cx.words, cx.narrator);
    let (taken, sockets): (Vec<Network>, _) = (
        build.nics.iter().map(|set| set.network).collect(),
        build.cpus.as_ref().map_or(1, |cpus| cpus.count),
    );
    for set in &mut build.nics {
        ui.push_id(set.network, |ui| {
            part_row(ui, cx, "build-nics", &set.part, &mut set.count);
            pair(ui, |ui, width| {
                let free = Network::ALL
                    .into_iter()
                    .filter(|network| *network == set.network || !taken.contains(network));
                let networks: Vec<_> = free
                    .map(|network| (network, narrator.network_name(network)))
                    .collect();
                set.network = Field::new(words.get("build-network"))
                    .bare()
                    .width(width)
                    .choice(ui, &set.network, networks)
                    .unwrap_or(set.network);
                if sockets == 2 {
                    let places = [(None, words.get("build-both-sockets").to_owned())].into_iter();
                    let places = places.chain((0..2).map(|socket| {
                        (
                            Some(socket),
                            say!(words, "build-socket", number = socket + 1),
                        )
                    }));
                    set.socket = Field::new(words.get("build-placement"))
                        .bare()
                        .width(width)
                        .choice(ui, &set.socket, places)
                        .unwrap_or(set.socket);
                }
            });
        });
    }
    build.nics.retain(|set| set.count > 0);
}

fn drives(ui: &mut Ui, cx: &mut Context<'_>, build: &mut Build) {
    let words = cx.words;
    let raids = [
        (Raid::Stripe, "build-stripe"),
        (Raid::Mirror, "build-mirror"),
        (Raid::SingleParity, "build-raid5"),
        (Raid::DoubleParity, "build-raid6"),
    ];
    let tiers = [
        (StorageTier::Fast, "build-fast"),
        (StorageTier::Capacity, "build-capacity"),
        (StorageTier::Archive, "build-archive"),
    ];
    for (index, set) in build.drives.iter_mut().enumerate() {
        ui.push_id(index, |ui| {
            part_row(ui, cx, "build-drives", &set.part, &mut set.count);
            pair(ui, |ui, width| {
                let field = |key: &str| Field::new(words.get(key)).bare().width(width);
                set.raid = field("build-raid")
                    .choice(
                        ui,
                        &set.raid,
                        raids.map(|(raid, key)| (raid, words.get(key))),
                    )
                    .unwrap_or(set.raid);
                set.tier = field("build-tier")
                    .choice(
                        ui,
                        &set.tier,
                        tiers.map(|(tier, key)| (tier, words.get(key))),
                    )
                    .unwrap_or(set.tier);
            });
        });
    }
    build.drives.retain(|set| set.count > 0);
}
