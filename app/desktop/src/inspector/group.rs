//! A selected group of servers or switches, or several at once.

use crate::command::Command;
use crate::context::Context;
use crate::theme::{icon, text};
use crate::views::network::headline_figures;
use crate::views::price::owned_field;
use crate::widgets::{self, Button, Field, FigureRow};
use egui::Ui;
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Chassis, ChassisForm, Gpu, Network};
use rackwright_engine::{Edit, Group, GroupId, GroupReport, Limits, ServerReport};
use rackwright_present::say;

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, group: &Group) {
    let (words, phase) = (cx.words, cx.report.phase);
    let (name, report) = (cx.narrator.group_name(group.id), cx.report.group(group.id));
    widgets::heading(ui, &name, "");
    let quantity = Field::new(words.get("group-quantity")).range(1..=Limits::DEVICES);
    if let Some(count) = quantity.count(ui, group.count_in(phase)) {
        cx.edit(Edit::SetCount {
            group: group.id,
            phase,
            count,
        });
    }
    if group.tracks {
        widgets::label(ui, words.get("group-tracks"), text::CAPTION);
    }
    let server = report.and_then(GroupReport::server);
    if let Some(server) = server {
        limits(ui, cx, group, server);
    } else {
        owned(ui, cx, group.id);
    }
    let wired = cx.report.links.iter().any(|link| {
        link.fabric.is_some()
            && link.bundle.network == Network::Compute
            && link.bundle.from.contains(&group.id)
    });
    if server.is_some_and(|server| {
        server.own_ports
            || server.build.nics_on(Network::Compute).is_some()
            || (server.build.nics.is_empty() && server.slots.gpus > 0)
    }) && group.count_in(phase) > 1
        && !wired
    {
        command_button(ui, cx, Command::BuildFabric(Network::Compute));
    }
    widgets::fold(ui, "model", words.get("group-name-and-model"), |ui| {
        if let Some(name) = Field::new(words.get("group-name"))
            .width(200.0)
            .placeholder(&name)
            .text(ui, &group.name)
        {
            cx.edit(Edit::Rename {
                group: group.id,
                name,
            });
        }
        if let Some(part) =
            super::part::choice(ui, cx, words.get("group-model"), &group.part, |_| true)
        {
            cx.edit(Edit::Replace {
                group: group.id,
                part,
            });
        }
        if server.is_some() {
            owned(ui, cx, group.id);
        }
        super::part::about_button(ui, cx, &group.part);
        if server.is_some()
            && group.count > 1
            && Button::link(words.get("server-split"))
                .with_icon(icon::CUT)
                .show(ui)
                .clicked()
        {
            cx.edit(Edit::Split {
                group: group.id,
                count: 1,
            });
        }
    });
    if let Some(server) = server {
        widgets::fold(ui, "parts", words.get("group-parts"), |ui| {
            super::build::show(ui, cx, group, server)
        });
    }
    if let Some(report) = report {
        widgets::fold(ui, "figures", words.get("group-figures"), |ui| {
            figures(ui, cx, report)
        });
    }
}

pub(super) fn owned(ui: &mut Ui, cx: &mut Context<'_>, group: GroupId) {
    let mut lines = cx.report.bill.lines.iter();
    if let Some(line) = lines.find(|line| line.group == Some(group) && !line.component) {
        owned_field(ui, cx, line);
    }
}

pub(super) fn command_button(ui: &mut Ui, cx: &mut Context<'_>, command: Command) {
    let Some((key, icon)) = command.look() else {
        return;
    };
    if Button::secondary(cx.words.get(key))
        .with_icon(icon)
        .wide()
        .show(ui)
        .clicked()
    {
        cx.run(command);
    }
}

fn limits(ui: &mut Ui, cx: &mut Context<'_>, group: &Group, server: &ServerReport) {
    let (words, parts) = (cx.words, &cx.project.parts);
    let racked = parts
        .typed::<Chassis>(&group.part)
        .is_some_and(|chassis| chassis.form == ChassisForm::Rack);
    if racked && (group.count_in(cx.report.phase) > 1 || group.per_rack.is_some()) {
        let packed = cx
            .report
            .racks
            .classes
            .iter()
            .flat_map(|class| &class.contents)
            .filter(|(id, _)| *id == group.id);
        let automatic = say!(
            words,
            "group-packed",
            count = packed.map(|(_, count)| *count).max().unwrap_or(1)
        );
        let field = Field::new(words.get("group-per-rack"))
            .help(words.get("group-per-rack-help"))
            .placeholder(&automatic)
            .range(1..=256);
        if let Some(per_rack) = field.optional_count(ui, group.per_rack) {
            cx.edit(Edit::SetPerRack {
                group: group.id,
                per_rack,
            });
        }
    }
    if let Some(gpu) = server
        .build
        .gpus
        .as_ref()
        .and_then(|gpus| parts.typed::<Gpu>(&gpus.part))
    {
        let rated = words.watts(gpu.power);
        let field = Field::new(words.get("group-gpu-limit"))
            .help(words.get("group-gpu-limit-help"))
            .unit("W")
            .placeholder(&rated)
            .decimals(0);
        let limit = field
            .range(10.0..=gpu.power.0.max(10.0))
            .optional_number(ui, server.build.gpu_power_limit.map(|limit| limit.0));
        if let Some(limit) = limit {
            let mut build = server.build.clone();
            build.gpu_power_limit = limit.map(Watts);
            cx.edit(Edit::SetBuild {
                group: group.id,
                build,
            });
        }
    }
}

fn figures(ui: &mut Ui, cx: &mut Context<'_>, group: &GroupReport) {
    let words = cx.words;
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut rows = vec![
        ("group-idle", &group.draw.idle),
        ("group-typical", &group.draw.typical),
        ("group-maximum", &group.draw.maximum),
    ];
    if let Some(server) = group.server() {
        rows.extend([
            ("group-supply-load", &server.supply.load),
            ("group-supply-output", &server.supply.output),
            ("group-ram", &server.ram),
        ]);
        rows.extend((server.gpus > 0).then_some(("group-vram", &server.vram)));
        rows.extend(
            server
                .scale_up
                .as_ref()
                .map(|scale_up| ("group-gpu-link", &scale_up.bandwidth)),
        );
        rows.extend(server.pcie.lanes.iter().flat_map(|lanes| {
            [
                ("group-lanes-used", &server.pcie.lanes_used),
                ("group-lanes", lanes),
            ]
        }));
    }
    rows.into_iter()
        .for_each(|(key, figure)| cx.figure_row(ui, words.get(key), figure));
    let gpus = group.server().and_then(|server| server.build.gpus.as_ref());
    let gpu = gpus.and_then(|gpus| cx.project.part(&gpus.part));
    if let Some(link) = gpu.and_then(|gpu| rackwright_present::parts::chip_link(words, gpu)) {
        FigureRow::new(words.get("row-gpu-pcie"), link).show(ui);
    } else if let Some(link) = group.server().and_then(|server| server.pcie.gpu_link) {
        let rate = words.byte_rate(link.bandwidth());
        FigureRow::new(
            words.get("group-gpu-slot"),
            &say!(
                words,
                "group-pcie",
                generation = link.generation,
                lanes = link.lanes,
                rate = rate
            ),
        )
        .show(ui);
    }
    for network in group
        .switch()
        .into_iter()
        .flat_map(|switch| switch.roles.first())
        .filter_map(|role| cx.report.network_for(*role))
    {
        headline_figures(ui, cx, network);
    }
}

pub(super) fn several(ui: &mut Ui, cx: &mut Context<'_>, groups: &[GroupId]) {
    widgets::heading(
        ui,
        &say!(cx.words, "group-several", count = groups.len()),
        "",
    );
    widgets::label(ui, cx.narrator.subject_names(cx.selection), text::LABEL);
    if groups.iter().any(|id| {
        cx.report
            .group(*id)
            .is_some_and(|group| group.server().is_some())
    }) {
        Network::ALL
            .into_iter()
            .for_each(|network| command_button(ui, cx, Command::BuildFabric(network)));
    }
}
