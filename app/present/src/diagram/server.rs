//! A server's card: a panel for each socket, with the adapters, GPUs and memory that hang off it.

use super::card::{Caption, HEADER, PADDING, REMARK, counted, group_title};
use super::contents::{Cell, Contents};
use super::{Card, CardKind, Slot, SlotKind, network_colour};
use crate::{Colour, Narrator, Rect, Stroke, Style};
use rackwright_catalog::Chassis;
use rackwright_engine::{GroupReport, ScaleUpKind, ServerReport};

const GAP: f32 = 4.0;
const ADAPTER_ROW: f32 = 21.0;
const GPU_ROW: f32 = 44.0;
const LINK_BAR: f32 = 9.0;
const CHIP_ROW: f32 = 24.0;
const CELL: Style = Style::new(11.0).centred();

pub(super) fn card(narrator: Narrator<'_>, group: &GroupReport, server: &ServerReport) -> Card {
    let nodes = server.nodes.max(1) as usize;
    let sockets = (server
        .build
        .cpus
        .as_ref()
        .map_or(1, |cpus| usize::from(cpus.count))
        / nodes)
        .clamp(1, 2);
    let chassis = narrator.project.parts.typed::<Chassis>(&group.part);
    let face = Contents {
        narrator,
        server,
        sockets,
        is_sealed: chassis.is_some_and(|chassis| chassis.is_appliance()),
    };
    let (title, model) = (
        group_title(narrator, group),
        narrator.part_short_name(&group.part),
    );
    let design = narrator.project.options.get(narrator.report.option);
    let has_duty = design
        .and_then(|design| design.group(group.id)?.duty)
        .is_some();
    let remarks = [face.remark(group), model];
    if !group.role.works() && (face.is_sealed || has_duty) {
        let mut card = Card::compact(group.id, CardKind::Server, title, remarks);
        card.stacked = group.count > 1;
        return card;
    }
    let has_gpus = server.slots.gpus > 0 || server.build.gpus.is_some();
    let width = if usize::from(server.slots.gpus) / nodes > 4 || (sockets > 1 && has_gpus) {
        440.0
    } else if has_gpus {
        370.0
    } else {
        310.0
    };
    let mut card = Card::headed(group.id, CardKind::Server, title, width, remarks);
    card.stacked = group.count > 1;
    let linked = server
        .scale_up
        .as_ref()
        .filter(|scale_up| scale_up.kind != ScaleUpKind::Pcie);
    let gpu_rows = if has_gpus {
        GPU_ROW + GAP + if linked.is_some() { LINK_BAR } else { 0.0 }
    } else {
        0.0
    };
    let chip_row = if face.is_sealed { -GAP } else { CHIP_ROW };
    let (inner, height) = (
        width - 2.0 * PADDING,
        6.0 + ADAPTER_ROW + GAP + gpu_rows + chip_row + 6.0,
    );
    let panel_width = (inner - 6.0 * (sockets - 1) as f32) / sockets as f32;
    let gpu_top = HEADER + 6.0 + ADAPTER_ROW + GAP;
    for socket in 0..sockets {
        let panel = Rect::new(
            PADDING + (panel_width + 6.0) * socket as f32,
            HEADER,
            panel_width,
            height,
        );
        card.face_mut()
            .shapes
            .card(panel, 7.0, Colour::INSET, Stroke::new(1.0, Colour::BORDER));
        let row = |top: f32, height: f32| Rect::new(panel.x + 6.0, top, panel.width - 12.0, height);
        place(
            narrator,
            &mut card,
            row(HEADER + 6.0, ADAPTER_ROW),
            face.adapters(socket),
        );
        if has_gpus {
            place(
                narrator,
                &mut card,
                row(gpu_top, GPU_ROW),
                face.gpus(socket),
            );
        }
        if !face.is_sealed {
            place(
                narrator,
                &mut card,
                row(gpu_top + gpu_rows, CHIP_ROW),
                face.processors(socket),
            );
        }
    }
    if let Some(scale_up) = linked {
        let mut gpus: Vec<Rect> = card
            .slots
            .iter()
            .filter(|slot| slot.kind == SlotKind::Gpu && slot.part.is_some())
            .map(|slot| slot.rect)
            .collect();
        gpus.sort_by(|one, other| one.x.total_cmp(&other.x));
        for joined in gpus
            .chunks(scale_up.domain.max(1) as usize)
            .filter_map(|domain| domain.iter().copied().reduce(Rect::union))
        {
            card.face_mut().shapes.fill(
                Rect::new(
                    joined.x,
                    gpu_top + GPU_ROW + GAP,
                    joined.width,
                    LINK_BAR - GAP,
                ),
                2.5,
                Colour::GPU,
            );
        }
    }
    let drives = Rect::new(PADDING, HEADER + height + 6.0, inner, ADAPTER_ROW);
    place(narrator, &mut card, drives, face.drives());
    let footer = Rect::new(PADDING, drives.bottom() + 3.0, inner, 22.0);
    let facts = face.footer(group);
    let shorter = facts.rmatch_indices(" · ").map(|(end, _)| &facts[..end]);
    (card.face_mut().captions).push(
        shorter
            .fold(Caption::new(footer, &facts, REMARK), Caption::or)
            .cut(),
    );
    card.rect.height = drives.bottom() + 28.0;
    card
}

/// Like neighbours as one, with their count.
fn folded(narrator: Narrator<'_>, cells: &[Cell]) -> Vec<Cell> {
    let runs = cells.chunk_by(|one, next| {
        (one.kind, &one.part, &one.text) == (next.kind, &next.part, &next.text)
    });
    runs.map(|run| Cell {
        text: counted(narrator, run.len() as u64, run[0].text.clone()),
        ..run[0].clone()
    })
    .collect()
}

fn place(narrator: Narrator<'_>, card: &mut Card, row: Rect, cells: Vec<Cell>) {
    /// Words need room to grow, as the card is seen from further off.
    const GROWTH: f32 = 1.15;
    // Chips with words in them share the row by their length; slots are all alike, while their words fit.
    let each = row.width / cells.len().max(1) as f32 - GAP - 2.0;
    let is_tight = (cells.iter().flat_map(|cell| cell.text.split(' ')))
        .any(|word| CELL.bold().width(word) * GROWTH > each);
    let cells = if is_tight {
        folded(narrator, &cells)
    } else {
        cells
    };
    let worded =
        is_tight || (cells.iter()).any(|cell| matches!(cell.kind, SlotKind::Cpu | SlotKind::Drive));
    let weight = |cell: &Cell| {
        if worded {
            CELL.width(&cell.text) + 10.0
        } else {
            1.0
        }
    };
    let scale = (row.width - GAP * cells.len().saturating_sub(1) as f32)
        / cells.iter().map(weight).sum::<f32>();
    // Once their own words have outgrown like GPUs, one caption runs across them all.
    let (whole, word) = (
        folded(narrator, &cells),
        cells.iter().flat_map(|cell| cell.text.split(' ')),
    );
    let largest =
        CELL.size * (scale - 3.0) / word.map(|word| CELL.bold().width(word)).fold(1.0, f32::max);
    let is_uniform = cells.len() > 1
        && matches!(
            &whole[..],
            [Cell {
                kind: SlotKind::Gpu,
                part: Some(_),
                ..
            }]
        );
    if is_uniform {
        let caption = Caption::new(row, &whole[0].text, CELL.bold().colour(Colour::GPU));
        card.face_mut().captions.push(Caption {
            sizes: largest..f32::MAX,
            ..caption
        });
    }
    let mut left = row.x;
    for cell in cells {
        let rect = Rect::new(left, row.y, weight(&cell) * scale, row.height);
        left = rect.right() + GAP;
        let (fill, style) = match (cell.kind, &cell.part) {
            (_, None) => (None, CELL.colour(Colour::FAINT)),
            (SlotKind::Gpu, _) => (Some(Colour::GPU.soft()), CELL.bold().colour(Colour::GPU)),
            (SlotKind::Adapter(Some(network)), _) => (
                Some(network_colour(network).soft()),
                CELL.colour(network_colour(network)),
            ),
            _ => (Some(Colour::FILL), CELL),
        };
        match fill {
            Some(fill) => card.face_mut().shapes.fill(rect, 5.0, fill),
            None => card.face_mut().shapes.outline(
                rect.expand(-0.5),
                5.0,
                Stroke::new(1.0, Colour::BORDER_STRONG).dashed(3.0),
            ),
        }
        let room = Rect::centred(rect.centre(), rect.width - 3.0, rect.height);
        // From further off, a slot that has no room for its words shows only its colour.
        let (caption, end) = (
            Caption::new(room, cell.text, style),
            if is_uniform { largest } else { f32::MAX },
        );
        let near = end.min(CELL.size + 0.1);
        card.face_mut().captions.extend([
            Caption {
                sizes: 0.0..near,
                ..caption.clone().cut()
            },
            Caption {
                sizes: near..end,
                ..caption
            },
        ]);
        std::sync::Arc::make_mut(&mut card.slots).push(Slot {
            kind: cell.kind,
            rect,
            part: cell.part,
        });
    }
}
