//! The diagram, and what is in each server.

use super::{is_small, networks, prints, room};
use crate::flow::{Block, Flow};
use crate::pieces::prose;
use rackwright_catalog::{Chassis, ChassisForm, PartId};
use rackwright_engine::GroupReport;
use rackwright_engine::{Chapter, MarkKind};
use rackwright_present::diagram::{Card, CardKind, Diagram};
use rackwright_present::{Colour, Column, Drawing, Narrator, Rect, Table, say, tables};

/// The canvas's 12-point text at the size of a table's.
const LARGEST_SCALE: f32 = 0.72;
/// Below this it is under 6 points, so the cards drop their detail and keep larger titles.
const SMALLEST_SCALE: f32 = 0.5;
/// More groups than this make no picture that a page could show.
const MOST_DRAWN: usize = 60;
const FEW: usize = 4;
const CARD_SCALE: f32 = 0.66;
const PANEL_MARGIN: f32 = 14.0;

/// "32 × NVIDIA DGX H100 and 2 × Storage server", with the rest counted if there are many kinds.
fn counted<'a>(narrator: Narrator<'_>, parts: impl Iterator<Item = (&'a PartId, u64)>) -> String {
    const NAMED: usize = 4;
    (narrator.words).list(&narrator.counted_parts(parts, NAMED, Narrator::part_name))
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

/// "32 servers", and their count. They are those with GPUs, unless none has any.
pub(super) fn hosts(narrator: Narrator<'_>) -> (String, u64) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let hosts = || {
        let groups = report
            .server_groups()
            .filter(|(_, server)| server.gpus > 0 || report.gpus == 0);
        groups.map(|(group, _)| group)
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
    (
        say!(words, "proposal-hosts", form = form, count = count),
        count,
    )
}

/// The servers that do work on their processors, beside others that have GPUs.
pub(super) fn working_without_gpus(narrator: Narrator<'_>) -> u64 {
    let report = narrator.report;
    (report.server_groups())
        .filter(|(group, server)| report.gpus > 0 && server.gpus == 0 && works(narrator, group))
        .map(|(group, _)| u64::from(group.count))
        .sum()
}

/// "It has 32 servers with 256 × H100. It also has 6 supporting servers and 48 switches."
fn makeup(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let ((hosts, count), working) = (hosts(narrator), working_without_gpus(narrator));
    let switches = report
        .groups
        .iter()
        .filter(|group| group.switch().is_some());
    let switches: u64 = switches.map(|group| u64::from(group.count)).sum();
    let others = [
        ("proposal-other-servers", report.servers - count - working),
        ("proposal-switches", switches),
    ];
    let others = Vec::from_iter(
        others
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .map(|(key, count)| say!(words, key, count = count)),
    );
    let is_unified = report.server_groups().any(|(_, server)| {
        let gpu = (server.build.gpus.as_ref())
            .and_then(|gpus| project.parts.typed::<rackwright_catalog::Gpu>(&gpus.part));
        gpu.is_some_and(|gpu| gpu.has_unified_memory())
    });
    let memory = if is_unified {
        "proposal-unified-memory"
    } else {
        "proposal-memory"
    };
    let (vram, ram) = (narrator.figure(&report.vram), narrator.figure(&report.ram));
    prose([
        Some(match (count, report.gpus) {
            (0, _) => say!(words, "proposal-size-no-servers"),
            (_, 0) => say!(words, "proposal-size-no-gpus", models = equipment(narrator)),
            _ => say!(
                words,
                "proposal-size",
                hosts = hosts,
                models = equipment(narrator)
            ),
        }),
        (working > 0).then(|| say!(words, "proposal-cpu-servers", count = working)),
        (count > 0 && !others.is_empty())
            .then(|| say!(words, "proposal-besides", list = words.list(&others))),
        (report.gpus > 0).then(|| say!(words, memory, vram = vram, ram = ram)),
    ])
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    flow.section(words.get("proposal-system"), room(narrator));
    flow.lead(&makeup(narrator));
    if report.groups.len() <= MOST_DRAWN {
        diagram(flow, narrator);
    }
    super::pods::write(flow, narrator);
}

/// The canvas, as it was arranged.
fn diagram(flow: &mut Flow, narrator: Narrator<'_>) {
    let (words, mut diagram) = (narrator.words, Diagram::new(narrator));
    let scale = scale_for(flow, &diagram.drawing());
    // Titles stay as large as they can while none is cut short.
    let zooms = [1.0, 1.15, 1.3, 1.5].map(|smaller| smaller * scale / SMALLEST_SCALE);
    let whole = zooms.into_iter().find(|zoom| {
        diagram.suit_zoom(*zoom);
        !diagram.drawing().texts().any(|line| line.ends_with('…'))
    });
    diagram.suit_zoom(whole.unwrap_or(zooms[0]));
    let drawing = diagram.drawing();
    let drawn: String = drawing.texts().flat_map(str::split_whitespace).collect();
    flow.space(10.0);
    flow.hold();
    // An office's few machines leave the page to what is said about them.
    panel(
        flow,
        drawing,
        if is_small(narrator) {
            SMALLEST_SCALE
        } else {
            LARGEST_SCALE
        },
    );
    if narrator.report.groups.iter().any(|group| group.count > 1) {
        flow.note(words.get("proposal-diagram-note"));
    }
    // A note that has no room on its card is printed under the picture.
    for card in (diagram.cards.iter()).filter(|card| card.kind == CardKind::Mark(MarkKind::Note)) {
        if !drawn.contains(&card.title.split_whitespace().collect::<String>()) {
            flow.note(&card.title);
        }
    }
}

/// The annex. A short proposal leaves this to its price list, unless it has none or the consultant's words are here.
pub(super) fn servers(flow: &mut Flow, narrator: Narrator<'_>) {
    let report = narrator.report;
    flow.topic("storage");
    let is_wanted =
        !is_small(narrator) || !prints(narrator, Chapter::Price) || flow.is_rewritten("lead");
    if report.servers > 0 && is_wanted {
        flow.section(narrator.words.get("proposal-equipment"), room(narrator));
        if report.groups.len() > 1 {
            flow.table(&inventory(narrator));
        }
        servers_in_detail(flow, narrator);
        if report.networks.is_empty() {
            networks::storage(flow, narrator);
        }
    }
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
            "compare-counted",
            count = count,
            name = name
        )),
        _ => None,
    });
    named.collect::<Vec<_>>().join("; ")
}

/// Groups with the same build are described once.
fn servers_in_detail(flow: &mut Flow, narrator: Narrator<'_>) {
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
        // A small design's picture has shown it.
        if has_gpus && (FEW..=MOST_DRAWN).contains(&narrator.report.groups.len()) {
            panel(flow, Card::of(narrator, group).drawing(), CARD_SCALE);
            flow.space(12.0);
            flow.hold();
        }
        let mut figures = tables::server_figures(narrator, group.id);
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
