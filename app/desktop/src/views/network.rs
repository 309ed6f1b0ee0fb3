//! Each network in figures: what it carries, what a failure costs, its cables, and how to tune it.

use crate::command::{Command, Export};
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, FigureRow};
use egui::{Align, Layout, Ui};
use rackwright_catalog::Network;
use rackwright_engine::{NetworkReport, NetworkRole, Technology};
use rackwright_present::diagram::Card;
use rackwright_present::{Table, say, tables};

#[derive(Default)]
pub(super) struct NetworkView {
    page: Page,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Page {
    Network(NetworkRole),
    Cables,
    Storage,
}

impl Default for Page {
    fn default() -> Self {
        Self::Network(NetworkRole::Compute)
    }
}

fn section(ui: &mut Ui, title: &str, note: &str, table: &Table) {
    ui.add_space(14.0);
    widgets::label(ui, title, text::HEADING);
    if !note.is_empty() {
        widgets::label(ui, note, text::CAPTION);
    }
    widgets::table(ui, table);
}

impl NetworkView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, narrator) = (cx.words, cx.narrator);
        let networks = NetworkRole::REPORTED.into_iter().filter_map(|role| {
            let built = cx.report.network_for(role).map(|report| report.role);
            let shown = built.or(Some(role).filter(|role| !role.is_banded()))?;
            Some((Page::Network(role), narrator.network_title(shown)))
        });
        let others = [(Page::Cables, "net-cables"), (Page::Storage, "net-storage")]
            .map(|(page, key)| (page, words.get(key).to_owned()));
        self.page = widgets::segmented(ui, &self.page, networks.chain(others)).unwrap_or(self.page);
        ui.add_space(6.0);
        match self.page {
            Page::Network(network) => match cx.report.network_for(network) {
                Some(report) => figures(ui, cx, report),
                None => unbuilt(ui, cx, network.network()),
            },
            Page::Cables if cx.report.networks.is_empty() => unbuilt(ui, cx, Network::Compute),
            Page::Cables => {
                ui.horizontal(|ui| {
                    widgets::label(ui, words.get("net-cables-note"), text::CAPTION);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if Button::secondary(words.get("net-cables-export"))
                            .with_icon(icon::CABLE)
                            .show(ui)
                            .clicked()
                        {
                            cx.run(Command::Export(Export::CABLES));
                        }
                    });
                });
                widgets::table(ui, &cx.kept(ui, "cables", || tables::cables(narrator)));
            }
            Page::Storage => {
                section(
                    ui,
                    words.get("net-tiers"),
                    words.get("net-tiers-note"),
                    &tables::storage(narrator),
                );
                ui.add_space(14.0);
                widgets::label(ui, words.get("net-throughput"), text::HEADING);
                let storage = &cx.report.storage;
                for figure in [
                    Some(&storage.need),
                    storage.judged_read(),
                    storage.shared.as_ref().map(|shared| &shared.usable),
                ]
                .into_iter()
                .flatten()
                {
                    cx.figure_row(ui, &narrator.figure_label(figure), figure);
                }
            }
        }
    }
}

fn unbuilt(ui: &mut Ui, cx: &mut Context<'_>, network: Network) {
    let (words, command) = (cx.words, Command::BuildFabric(network));
    let advice = words.get(if cx.report.servers > 0 {
        "net-none-advice"
    } else {
        "net-no-servers"
    });
    ui.add_space(90.0);
    widgets::empty_state(ui, icon::FABRIC, words.get("net-none"), advice, |ui| {
        let label = command.look().map_or("", |(key, _)| words.get(key));
        if Button::primary(label)
            .large()
            .enabled(cx.report.servers > 0)
            .show(ui)
            .clicked()
        {
            cx.run(command);
        }
    });
}

/// The figures that can be explained. The inspector shows them too.
pub(crate) fn headline_figures(ui: &mut Ui, cx: &mut Context<'_>, network: &NetworkReport) {
    let words = cx.words;
    let spare = words.count(network.spare_ports);
    let spare = FigureRow::new(words.get("net-spare"), &spare);
    if network.role == NetworkRole::OutOfBand {
        spare.show(ui);
        return;
    }
    cx.figure_row(
        ui,
        words.get(if network.upper_bound {
            "net-bisection-bound"
        } else {
            "net-bisection"
        }),
        &network.bisection,
    );
    if let Some(ratio) = network.oversubscription() {
        cx.figure_row(ui, words.get("net-oversubscription"), ratio);
    }
    cx.figure_row(
        ui,
        &say!(words, "net-latency", hops = network.hops),
        &network.latency,
    );
    spare.show(ui);
}

fn figures(ui: &mut Ui, cx: &mut Context<'_>, network: &NetworkReport) {
    let (words, narrator) = (cx.words, cx.narrator);
    let name = format!("picture of {:?}", network.role);
    let picture = cx.kept(ui, &name, || {
        Card::opened(narrator, network.role).map(|card| card.drawing())
    });
    if let Some((picture, bounds)) = (*picture)
        .as_ref()
        .and_then(|own| Some((own, own.bounds()?)))
    {
        let name = say!(
            words,
            "net-picture",
            name = narrator.network_title(network.role)
        );
        crate::paint::picture(
            ui,
            &name,
            picture,
            egui::vec2(ui.available_width(), bounds.height + 8.0),
        );
    }
    ui.spacing_mut().item_spacing.x = 36.0;
    ui.columns_const(|[left, right]| {
        section(
            left,
            words.get("net-makeup"),
            "",
            &tables::network_makeup(narrator, network),
        );
        right.add_space(14.0);
        widgets::label(right, words.get("net-carries"), text::HEADING);
        cx.figure_row(right, words.get("net-injection"), &network.injection);
        headline_figures(right, cx, network);
        if network.technology == Technology::InfiniBand {
            let appliance = cx.report.links.iter().any(|link| {
                link.bundle.network == network.network && link.bundle.manager_links > 0
            });
            let on_host = cx
                .project
                .design()
                .networks
                .get(network.network)
                .host_subnet_manager
                || network.tiers.is_empty();
            let key = if appliance {
                "net-manager-appliance"
            } else if on_host {
                "net-manager-host"
            } else {
                "net-manager-switch"
            };
            FigureRow::new(words.get("net-manager"), words.get(key)).show(right);
        }
        let name = format!("failures of {:?}", network.role);
        let failures = cx.kept(right, &name, || tables::failures(narrator, network));
        section(right, words.get("net-failures"), "", &failures);
    });
    if let Some(sheet) = &network.roce {
        ui.add_space(14.0);
        widgets::label(ui, words.get("net-roce"), text::HEADING);
        widgets::label(ui, words.get("net-roce-note"), text::CAPTION);
        if let Some(ports) =
            widgets::clickable_table(ui, &tables::roce_ports(narrator, sheet), None)
                .and_then(|row| sheet.ports.get(row))
        {
            cx.explain(&ports.headroom);
        }
        section(
            ui,
            words.get("net-buffers"),
            "",
            &tables::roce_buffers(narrator, sheet),
        );
        section(
            ui,
            words.get("net-counters"),
            "",
            &tables::roce_counters(words),
        );
    }
}
