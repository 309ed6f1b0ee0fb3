//! The diagram, and what is in each server.

use super::{ROOM, is_small, networks};
use crate::flow::{Block, Flow};
use crate::overview::overview;
use crate::pieces::prose;
use rackwright_catalog::{Chassis, ChassisForm, PartId};
use rackwright_engine::MarkKind;
use rackwright_engine::{Chapter, GroupReport};
use rackwright_present::diagram::{CardKind, Diagram};
use rackwright_present::{Colour, Column, Drawing, Narrator, Rect, Table, say, tables};

/// The canvas's 12-point text at the size of a table's.
const LARGEST_SCALE: f32 = 0.72;
/// Below this it is under 6 points, and an overview takes its place.
const SMALLEST_SCALE: f32 = 0.5;
const CARD_SCALE: f32 = 0.66;
const PANEL_MARGIN: f32 = 14.0;

/// "32 × NVIDIA DGX H100 and 2 × Storage server", with the rest counted if there are many kinds.
fn counted<'a>(narrator: Narrator<'_>, parts: impl Iterator<Item = (&'a PartId, u64)>) -> String {
    const NAMED: usize = 4;
    let mut kinds: Vec<(&PartId, u64)> = Vec::new();
    for (part, count) in parts {
        match kinds.iter_mut().find(|(other, _)| *other == part) {
            Some((_, all)) => *all += count,
            None => kinds.push((part, count)),
        }
    }
    let words = narrator.words;
    let name = |&(part, count): &(&PartId, u64)| {
        say!(
            words,
            "proposal-counted",
            count = count,
            name = narrator.part_name(part)
        )
    };
    let mut names: Vec<String> = kinds.iter().take(NAMED).map(name).collect();
    let others: u64 = kinds.iter().skip(NAMED).map(|(_, count)| count).sum();
    names.extend((others > 0).then(|| say!(words, "name-more", count = others)));
    words.list(&names)
}

/// The GPUs, or failing those the servers.
pub(crate) fn equipment(narrator: Narrator<'_>) -> String {
    let groups = narrator.report.server_groups();
    if narrator.report.gpus == 0 {
        return counted(
            narrator,
            groups.map(|(group, _)| (&group.part, group.count.into())),
        );
    }
    let gpus = groups.filter_map(|(group, server)| {
        Some((
            &server.build.gpus.as_ref()?.part,
            u64::from(group.count) * u64::from(server.gpus),
        ))
    });
    counted(narrator, gpus)
}

/// Whether a workload runs on the group.
fn works(narrator: Narrator<'_>, group: &GroupReport) -> bool {
    let mut platforms = (narrator.report.workloads.iter()).flat_map(|own| &own.platform);
    platforms.any(|platform| platform.groups.contains(&group.id))
}

/// "We propose 32 servers with 256 GPUs (H100). The whole system takes 9 racks."
pub(super) fn size(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let hosts = || {
        report
            .server_groups()
            .filter(|(_, server)| server.gpus > 0 || report.gpus == 0)
            .map(|(group, _)| group)
    };
    let all = |form| {
        hosts().all(|group| {
            project
                .parts
                .typed::<Chassis>(&group.part)
                .is_some_and(|chassis| chassis.form == form)
        })
    };
    let form = if all(ChassisForm::Tower) {
        "tower"
    } else if all(ChassisForm::RackScale) {
        "system"
    } else {
        "server"
    };
    let count: u64 = hosts().map(|group| u64::from(group.count)).sum();
    let hosts = say!(words, "proposal-hosts", form = form, count = count);
    let key = match (report.gpus, count) {
        (_, 0) => "proposal-size-no-servers",
        (0, _) => "proposal-size-no-gpus",
        _ => "proposal-size",
    };
    let working = (report.server_groups())
        .filter(|(group, server)| report.gpus > 0 && server.gpus == 0 && works(narrator, group));
    let working: u64 = working.map(|(group, _)| u64::from(group.count)).sum();
    let others = report.servers - count - working;
    let mut kinds = report
        .server_groups()
        .filter_map(|(_, server)| Some(&server.build.gpus.as_ref()?.part));
    let only = kinds
        .next()
        .filter(|first| kinds.all(|other| other == *first));
    let models = only.map_or_else(|| equipment(narrator), |part| narrator.part_name(part));
    prose([
        Some(say!(
            words,
            key,
            gpus = report.gpus,
            models = models,
            hosts = hosts,
            racks = report.racks.count()
        )),
        (working > 0).then(|| say!(words, "proposal-cpu-servers", count = working)),
        (others > 0).then(|| say!(words, "proposal-other-servers", count = others)),
    ])
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    flow.section(words.get("proposal-system"), ROOM);
    let switches: u64 = report
        .groups
        .iter()
        .filter(|group| group.switch().is_some())
        .map(|group| u64::from(group.count))
        .sum();
    let (vram, ram) = (narrator.figure(&report.vram), narrator.figure(&report.ram));
    let is_unified = report.server_groups().any(|(_, server)| {
        let gpu = (server.build.gpus.as_ref()).and_then(|gpus| {
            narrator
                .project
                .parts
                .typed::<rackwright_catalog::Gpu>(&gpus.part)
        });
        gpu.is_some_and(|gpu| gpu.has_unified_memory())
    });
    let memory = if is_unified {
        "proposal-unified-memory"
    } else {
        "proposal-memory"
    };
    flow.lead(&prose([
        (report.servers + switches > 1).then(|| {
            say!(
                words,
                "proposal-devices",
                servers = report.servers,
                switches = switches
            )
        }),
        (report.gpus > 0).then(|| say!(words, memory, vram = vram, ram = ram)),
    ]));
    flow.space(14.0);
    flow.hold();
    let (mut diagram, room) = (Diagram::new(narrator), flow.width - 2.0 * PANEL_MARGIN);
    let canvas = diagram.drawing();
    let legible = scale_for(flow, &canvas) >= SMALLEST_SCALE;
    if legible {
        // An office's few machines leave the page to what is said about them.
        let is_office = super::is_small(narrator) && report.groups.len() > 1;
        panel(
            flow,
            canvas,
            if is_office {
                SMALLEST_SCALE
            } else {
                LARGEST_SCALE
            },
        );
    } else if is_arranged(narrator) {
        // The cards drop detail, so that what remains is as large as it is at the smallest scale.
        diagram.suit_zoom(scale_for(flow, &canvas) / SMALLEST_SCALE);
        let drawing = diagram.drawing();
        let drawn: String = drawing.texts().flat_map(str::split_whitespace).collect();
        panel(flow, drawing, LARGEST_SCALE);
        // A note that has no room on its card is printed under the picture.
        for card in
            (diagram.cards.iter()).filter(|card| card.kind == CardKind::Mark(MarkKind::Note))
        {
            if !drawn.contains(&card.title.split_whitespace().collect::<String>()) {
                flow.space(7.0);
                flow.note(&card.title);
            }
        }
    } else {
        panel(flow, overview(narrator, &diagram, room), 1.0);
    }
    if report.groups.iter().any(|group| group.count > 1) {
        flow.space(7.0);
        flow.hold();
        flow.note(words.get("proposal-diagram-note"));
    }
    if report.groups.len() > 1 && !super::is_small(narrator) {
        // The bill lists the same equipment, so this table is not worth a page of its own.
        flow.if_room(|flow| {
            flow.space(16.0);
            flow.table(&inventory(narrator));
        });
    }
    super::pods::write(flow, narrator);
    if !is_small(narrator) && report.servers > 0 {
        flow.section(
            &say!(words, "proposal-servers", count = report.servers),
            ROOM,
        );
    }
    servers_in_detail(flow, narrator, (!legible).then_some(&diagram));
    if report.networks.is_empty() {
        networks::storage(flow, narrator);
    }
    if !super::prints(narrator, Chapter::Performance) {
        super::performance::shared_week(flow, narrator);
    }
}

/// Whether somebody has placed a card, or drawn anything but equipment.
fn is_arranged(narrator: Narrator<'_>) -> bool {
    (narrator.project.options.get(narrator.report.option))
        .is_some_and(|design| !design.positions.is_empty() || design.stage != Default::default())
}

/// The most that a drawing can be magnified inside a panel.
fn scale_for(flow: &Flow, drawing: &Drawing) -> f32 {
    let bounds = drawing.bounds().unwrap_or_default();
    ((flow.width - 2.0 * PANEL_MARGIN) / bounds.width).min(flow.height * 0.76 / bounds.height)
}

/// A drawing in the middle of a tinted panel.
fn panel(flow: &mut Flow, drawing: Drawing, largest_scale: f32) {
    let Some(bounds) = drawing.bounds() else {
        return;
    };
    let scale = scale_for(flow, &drawing).min(largest_scale);
    let panel = Rect::new(
        0.0,
        0.0,
        flow.width,
        bounds.height * scale + 2.0 * PANEL_MARGIN,
    );
    let mut picture = Drawing::new();
    picture.fill(panel, 6.0, Colour::INSET);
    picture.append(drawing.fitted(panel.expand(-PANEL_MARGIN), scale));
    flow.space(14.0);
    flow.push(Block::new(picture, panel.height));
}

fn inventory(narrator: Narrator<'_>) -> Table {
    let words = narrator.words;
    let left = ["proposal-role", "proposal-model"].map(|key| Column::left(words.get(key)));
    let right =
        ["column-quantity", "proposal-maximum-each"].map(|key| Column::right(words.get(key)));
    let mut table = Table::new(left.into_iter().chain(right));
    for group in &narrator.report.groups {
        let (name, part) = (
            narrator.group_name(group.id),
            narrator.part_name(&group.part),
        );
        table.row([
            name,
            part,
            words.count(group.count),
            narrator.figure(&group.draw.maximum),
        ]);
    }
    table
}

/// A server's parts in one cell.
fn build(narrator: Narrator<'_>, group: &GroupReport) -> String {
    let parts = tables::server_parts(narrator, group.id).rows;
    let named = (parts.iter().enumerate()).filter_map(|(index, row)| match row.cells.as_slice() {
        [_, chassis, _] if index == 0 => Some(chassis.clone()),
        [_, name, count] => Some(say!(
            narrator.words,
            "proposal-counted",
            count = count,
            name = name
        )),
        _ => None,
    });
    named.collect::<Vec<_>>().join("; ")
}

/// Groups with the same build are described once. GPU servers get their card from `cards`, if it is given.
fn servers_in_detail(flow: &mut Flow, narrator: Narrator<'_>, cards: Option<&Diagram>) {
    let mut kinds: Vec<(&GroupReport, Vec<String>, u64)> = Vec::new();
    for (group, server) in narrator.report.server_groups() {
        let alike = |other: &GroupReport| {
            other.part == group.part
                && other
                    .server()
                    .is_some_and(|other| other.build == server.build)
        };
        let name = narrator.group_name(group.id);
        match kinds.iter_mut().find(|(other, ..)| alike(other)) {
            Some((_, names, count)) => {
                names.extend((!names.contains(&name)).then_some(name));
                *count += u64::from(group.count);
            }
            None => kinds.push((group, vec![name], group.count.into())),
        }
    }
    let words = narrator.words;
    let mut supporting = Table::new([
        Column::left(words.get("proposal-role")),
        Column::left(words.get("proposal-build")),
        Column::right(words.get("column-quantity")),
    ]);
    for (group, names, count) in kinds {
        let title = say!(
            narrator.words,
            "proposal-each-server",
            name = narrator.words.list(&names),
            count = count
        );
        let has_gpus = group.server().is_some_and(|server| server.gpus > 0);
        if !has_gpus && narrator.report.gpus > 0 && !works(narrator, group) {
            supporting.row([
                words.list(&names),
                build(narrator, group),
                words.count(count),
            ]);
            continue;
        }
        // A lone machine's card has just named it.
        if narrator.report.groups.len() > 1 || count > 1 {
            flow.heading(&title);
        }
        if let Some(card) = cards
            .and_then(|diagram| diagram.card(group.id))
            .filter(|_| has_gpus)
        {
            panel(flow, card.drawing(), CARD_SCALE);
            flow.space(12.0);
            flow.hold();
        }
        let mut figures = tables::server_figures(narrator, group.id);
        if is_small(narrator) {
            // A short proposal leaves these to the card and the site sheet.
            let said = [
                "row-idle-power",
                "row-typical-power",
                "row-lanes",
                "row-cores",
            ]
            .map(|key| narrator.words.get(key));
            figures.rows.retain(|row| {
                row.cells
                    .first()
                    .is_none_or(|label| !said.contains(&label.as_str()))
            });
        }
        // A heading of its own keeps its rows level with those beside it.
        figures
            .columns
            .iter_mut()
            .take(1)
            .for_each(|column| column.heading = say!(narrator.words, "proposal-at-a-glance"));
        flow.beside(
            0.6,
            |flow| flow.table(&tables::server_parts(narrator, group.id)),
            |flow| flow.table(&figures),
        );
    }
    if !supporting.rows.is_empty() {
        flow.heading(narrator.words.get("proposal-supporting"));
        flow.table(&supporting);
    }
}
