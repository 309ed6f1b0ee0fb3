//! A generated fabric: what is wanted of it, and what that comes to.

use crate::context::Context;
use crate::theme::{icon, text};
use crate::views::network::headline_figures;
use crate::widgets::{self, Button, Field};
use egui::Ui;
use rackwright_catalog::units::{Gbps, Ratio};
use rackwright_catalog::{Network, Part, Spec, Switch};
use rackwright_engine::{
    Edit, Fabric, FabricLayout, FabricShape, Limits, NetworkRole, Subject, Technology,
};
use rackwright_present::compare::phase_name;
use rackwright_present::{Words, say};

const WIDE: f32 = 170.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, present: &Fabric) {
    let (words, mut fabric) = (cx.words, present.clone());
    let switches: u64 = cx
        .report
        .groups
        .iter()
        .filter(|group| group.fabric == Some(fabric.id))
        .map(|group| u64::from(group.count))
        .sum();
    widgets::heading(
        ui,
        &cx.narrator.subject_name(Subject::Fabric(fabric.id)),
        &say!(words, "fabric-switches", count = switches),
    );
    if !fabric.role().is_banded() {
        technology(ui, cx, fabric.network);
    }
    let protocol = cx
        .project
        .parts
        .typed::<Switch>(&fabric.switch)
        .map(|switch| switch.protocol);
    let same_protocol = |part: &Part| matches!(&part.spec, Spec::Switch(switch) if protocol.is_none_or(|own| own == switch.protocol));
    if let Some(part) = super::part::choice(
        ui,
        cx,
        words.get("fabric-switch"),
        &fabric.switch,
        same_protocol,
    ) {
        cx.edit(Edit::Replace {
            group: rackwright_engine::GroupId(fabric.id.0),
            part,
        });
    }
    match fabric.role() {
        NetworkRole::InBand => in_band(ui, cx, &mut fabric),
        NetworkRole::OutOfBand => {}
        _ => layout(ui, cx, &mut fabric, same_protocol),
    }
    widgets::fold(ui, "members", words.get("fabric-members"), |ui| {
        for (group, _) in cx.report.server_groups() {
            let name = say!(
                words,
                "card-counted",
                count = group.count,
                name = cx.narrator.group_name(group.id)
            );
            match ui
                .push_id(group.id, |ui| {
                    Field::new(&name).switch(ui, fabric.members.contains(&group.id))
                })
                .inner
            {
                Some(true) => fabric.members.push(group.id),
                Some(false) => fabric.members.retain(|member| *member != group.id),
                None => {}
            }
        }
        widgets::label(ui, words.get("fabric-detach-help"), text::CAPTION);
        if Button::secondary(words.get("fabric-detach"))
            .with_icon(icon::UNLINK)
            .wide()
            .show(ui)
            .clicked()
        {
            cx.edit(Edit::DetachFabric(fabric.id));
        }
    });
    figures(ui, cx, fabric.role());
    if fabric != *present {
        cx.edit(if fabric.members.is_empty() {
            Edit::Remove(vec![Subject::Fabric(fabric.id)])
        } else {
            Edit::SetFabric(fabric)
        });
    }
}

fn field(words: Words, key: &'static str) -> Field<'static> {
    let field = Field::new(words.get(key));
    (words.find(&format!("{key}-help"))).map_or(field, |help| field.help(help))
}

fn in_band(ui: &mut Ui, cx: &Context<'_>, fabric: &mut Fabric) {
    let is_single = fabric.shape == FabricShape::OneSwitch;
    match field(cx.words, "fabric-redundant").switch(ui, !is_single) {
        Some(true) => fabric.shape = FabricShape::Automatic,
        Some(false) => fabric.shape = FabricShape::OneSwitch,
        None => {}
    }
    let border = field(cx.words, "fabric-border").range(0..=64);
    fabric.manager_ports = border
        .count(ui, fabric.manager_ports)
        .unwrap_or(fabric.manager_ports);
}

fn layout(
    ui: &mut Ui,
    cx: &mut Context<'_>,
    fabric: &mut Fabric,
    same_protocol: impl Fn(&Part) -> bool + Copy,
) {
    let words = cx.words;
    let field = |key| field(words, key);
    let shapes = [
        (FabricShape::Automatic, "fabric-automatic"),
        (FabricShape::BackToBack, "fabric-back-to-back"),
        (FabricShape::OneSwitch, "fabric-one-switch"),
        (FabricShape::Pair, "fabric-pair"),
        (FabricShape::TwoTiers, "fabric-two-tiers"),
        (FabricShape::ThreeTiers, "fabric-three-tiers"),
    ];
    fabric.shape = field("fabric-shape")
        .width(WIDE)
        .choice(
            ui,
            &fabric.shape,
            shapes.map(|(shape, key)| (shape, words.get(key))),
        )
        .unwrap_or(fabric.shape);
    let ratio = |ui: &mut Ui, key, ratio: Ratio| {
        field(key)
            .unit(":1")
            .range(1.0..=64.0)
            .number(ui, ratio.0)
            .map_or(ratio, Ratio)
    };
    fabric.oversubscription = ratio(ui, "fabric-oversubscription", fabric.oversubscription);
    let later = cx.project.later_phases.len();
    if later > 0 {
        let phases = (0..=later).map(|phase| match phase {
            0 => (phase, words.get("growth-sized-each").to_owned()),
            _ => (phase, phase_name(words, cx.project, phase)),
        });
        let sized_for = field("fabric-sized-for").width(WIDE);
        fabric.sized_for = (sized_for.choice(ui, &fabric.sized_for.min(later), phases))
            .unwrap_or(fabric.sized_for);
    }
    let three_tiers = cx
        .report
        .network(fabric.network)
        .is_none_or(|network| network.tiers.len() > 2)
        || fabric.servers_per_pod.is_some();
    widgets::fold(ui, "layout", words.get("fabric-more"), |ui| {
        let automatic = words.get("fabric-automatic");
        let layouts = [
            (FabricLayout::Rails, words.get("fabric-rails")),
            (FabricLayout::TopOfRack, words.get("fabric-top-of-rack")),
        ];
        fabric.layout = field("fabric-layout")
            .width(WIDE)
            .choice(ui, &fabric.layout, layouts)
            .unwrap_or(fabric.layout);
        if fabric.layout == FabricLayout::Rails {
            fabric.share_leaves = field("fabric-share")
                .switch(ui, fabric.share_leaves)
                .unwrap_or(fabric.share_leaves);
        } else {
            let per_leaf = field("fabric-per-leaf")
                .placeholder(automatic)
                .range(1..=Limits::LINKS_PER_MEMBER);
            fabric.servers_per_leaf = per_leaf
                .optional_count(ui, fabric.servers_per_leaf)
                .unwrap_or(fabric.servers_per_leaf);
        }
        fabric.fill_leaves = field("fabric-fill")
            .switch(ui, fabric.fill_leaves)
            .unwrap_or(fabric.fill_leaves);
        fabric.planes = field("fabric-planes")
            .range(1..=Limits::PLANES)
            .count(ui, fabric.planes.into())
            .map_or(fabric.planes, |planes| planes as u8);
        fabric.uplink_speed = speed(ui, field("fabric-uplinks"), fabric.uplink_speed);
        let spine = fabric
            .spine
            .clone()
            .unwrap_or_else(|| fabric.switch.clone());
        if let Some(spine) =
            super::part::choice(ui, cx, words.get("fabric-spine"), &spine, same_protocol)
        {
            fabric.spine = Some(spine).filter(|spine| *spine != fabric.switch);
        }
        if three_tiers {
            fabric.core_oversubscription = ratio(
                ui,
                "fabric-core-oversubscription",
                fabric.core_oversubscription,
            );
            let pod = field("fabric-pod")
                .placeholder(automatic)
                .range(1..=Limits::DEVICES);
            fabric.servers_per_pod = pod
                .optional_count(ui, fabric.servers_per_pod)
                .unwrap_or(fabric.servers_per_pod);
        }
        fabric.manager_ports = field("fabric-manager")
            .range(0..=64)
            .count(ui, fabric.manager_ports)
            .unwrap_or(fabric.manager_ports);
        settings(ui, cx, fabric.network);
        super::part::about_button(ui, cx, &fabric.switch);
    });
}

pub(super) fn figures(ui: &mut Ui, cx: &mut Context<'_>, role: NetworkRole) {
    if let Some(network) = cx.report.network_for(role) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            headline_figures(ui, cx, network);
        });
    }
}

pub(super) fn speed(ui: &mut Ui, field: Field<'_>, present: Option<Gbps>) -> Option<Gbps> {
    let words = crate::theme::Look::words(ui);
    let speeds = [25.0, 100.0, 200.0, 400.0, 800.0]
        .map(|speed| (Some(Gbps(speed)), words.port_speed(Gbps(speed))));
    field
        .choice(
            ui,
            &present,
            [(None, words.get("fabric-automatic").to_owned())]
                .into_iter()
                .chain(speeds),
        )
        .unwrap_or(present)
}

pub(super) fn technology(ui: &mut Ui, cx: &mut Context<'_>, network: Network) {
    let mut settings = cx.project.design().networks.get(network);
    let in_effect = cx
        .report
        .network(network)
        .map_or(settings.technology, |report| report.technology);
    // Switches that were wired by hand are not swapped for the other protocol's.
    let generated = cx
        .project
        .design()
        .bundles
        .iter()
        .all(|bundle| bundle.network != network || bundle.to.is_none());
    let possible = Technology::ALL
        .into_iter()
        .filter(|other| generated || other.protocol() == in_effect.protocol());
    let field = Field::new(cx.words.get("fabric-technology"))
        .help(cx.words.get("fabric-technology-help"))
        .width(WIDE);
    if let Some(technology) = field.choice(
        ui,
        &in_effect,
        possible.map(|other| (other, cx.narrator.technology_name(other))),
    ) {
        settings.technology = technology;
        cx.edit(Edit::SetNetwork(network, settings));
    }
}

pub(super) fn settings(ui: &mut Ui, cx: &mut Context<'_>, network: Network) {
    let (words, present) = (cx.words, cx.project.design().networks.get(network));
    let mut settings = present;
    let optics = Field::new(words.get("fabric-optics")).help(words.get("fabric-optics-help"));
    settings.optics_only = optics
        .switch(ui, settings.optics_only)
        .unwrap_or(settings.optics_only);
    if cx
        .report
        .network(network)
        .is_some_and(|report| report.technology == Technology::InfiniBand)
    {
        let on_host = Field::new(words.get("fabric-host-manager"))
            .help(words.get("fabric-host-manager-help"));
        settings.host_subnet_manager = on_host
            .switch(ui, settings.host_subnet_manager)
            .unwrap_or(settings.host_subnet_manager);
    }
    if settings != present {
        cx.edit(Edit::SetNetwork(network, settings));
    }
}
