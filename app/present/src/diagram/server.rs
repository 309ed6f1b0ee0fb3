//! A server's card: a panel for each socket, with the adapters, GPUs and memory that hang off it.

use super::card::{Caption, HEADER, PADDING, REMARK, counted, group_title};
use super::{Card, CardKind, Slot, SlotKind, network_colour};
use crate::{Colour, Narrator, Rect, Stroke, Style, say};
use rackwright_catalog::{Chassis, ChassisForm, Cpu, Dimm, Drive, DriveForm, Network, Nic, PartId};
use rackwright_engine::{GroupReport, ScaleUpKind, ServerReport};

const GAP: f32 = 4.0;
const ADAPTER_ROW: f32 = 21.0;
const GPU_ROW: f32 = 44.0;
const LINK_BAR: f32 = 9.0;
const CHIP_ROW: f32 = 24.0;
/// More slots than this in a row are drawn as one, with their count.
const MOST_IN_ROW: usize = 10;
const CELL: Style = Style::new(11.0).centred();

/// What a slot shows.
#[derive(Clone)]
struct Cell {
    kind: SlotKind,
    part: Option<PartId>,
    text: String,
}

struct Face<'a> {
    narrator: Narrator<'a>,
    server: &'a ServerReport,
    sockets: usize,
    /// An appliance has no processors or memory to choose.
    is_sealed: bool,
}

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
    let face = Face {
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

impl Face<'_> {
    /// How many of a chassis's parts one socket of one node has, when they are dealt to the sockets in turn.
    fn on_socket(&self, count: u16, socket: usize) -> usize {
        (usize::from(count) / self.server.nodes.max(1) as usize + self.sockets - 1 - socket)
            / self.sockets
    }

    fn empty(&self, kind: SlotKind, key: &str) -> Cell {
        Cell {
            kind,
            part: None,
            text: self.narrator.words.get(key).to_owned(),
        }
    }

    fn counted(&self, count: usize, name: &str) -> String {
        say!(
            self.narrator.words,
            "card-counted",
            count = count,
            name = name
        )
    }

    /// Fitted cells and then empty ones, folded if they are too many to draw.
    fn row(&self, fitted: Vec<(Cell, usize)>, slots: usize, empty: Cell) -> Vec<Cell> {
        let used: usize = fitted.iter().map(|(_, count)| count).sum();
        let sets = fitted
            .into_iter()
            .chain([(empty, slots.saturating_sub(used))])
            .filter(|(_, count)| *count > 0);
        if slots.max(used) > MOST_IN_ROW {
            return sets
                .map(|(cell, count)| Cell {
                    text: self.counted(count, &cell.text),
                    ..cell
                })
                .collect();
        }
        sets.flat_map(|(cell, count)| std::iter::repeat_n(cell, count))
            .collect()
    }

    fn adapters(&self, socket: usize) -> Vec<Cell> {
        let words = self.narrator.words;
        let sets = self.server.build.nics.iter().map(|set| {
            let text = self
                .narrator
                .project
                .parts
                .typed::<Nic>(&set.part)
                .map_or_else(
                    || "?".to_owned(),
                    |nic| {
                        if nic.ports > 1 {
                            format!("{}×{}", nic.ports, words.number(nic.speed.0, 0))
                        } else {
                            words.port_speed(nic.speed)
                        }
                    },
                );
            let here = match set.socket {
                Some(only) if usize::from(only).min(self.sockets - 1) == socket => set.count.into(),
                Some(_) => 0,
                None => self.on_socket(set.count, socket),
            };
            (
                Cell {
                    kind: SlotKind::Adapter(Some(set.network)),
                    part: Some(set.part.clone()),
                    text,
                },
                here,
            )
        });
        let mut sets: Vec<(Cell, usize)> = sets.collect();
        // Compute adapters lie over their GPUs, and the others towards the card's edges.
        sets.sort_by_key(|(cell, _)| {
            (cell.kind == SlotKind::Adapter(Some(Network::Compute)))
                == (socket == 0 && self.sockets > 1)
        });
        let used: usize = sets.iter().map(|(_, count)| count).sum();
        let fitted: u16 = self.server.build.nics.iter().map(|set| set.count).sum();
        let free = self.on_socket(
            self.server.slots.nics.saturating_sub(fitted),
            self.sockets - 1 - socket,
        );
        self.row(
            sets,
            used + free,
            self.empty(SlotKind::Adapter(None), "slot-nic"),
        )
    }

    fn gpus(&self, socket: usize) -> Vec<Cell> {
        let fitted = self.server.build.gpus.iter().map(|gpus| {
            let cell = Cell {
                kind: SlotKind::Gpu,
                part: Some(gpus.part.clone()),
                text: self.narrator.part_short_name(&gpus.part),
            };
            (cell, self.on_socket(gpus.count, socket))
        });
        self.row(
            fitted.collect(),
            self.on_socket(self.server.slots.gpus, socket),
            self.empty(SlotKind::Gpu, "slot-gpu"),
        )
    }

    fn processors(&self, socket: usize) -> Vec<Cell> {
        let (build, parts) = (&self.server.build, &self.narrator.project.parts);
        let cpu = build.cpus.as_ref().map_or_else(
            || self.empty(SlotKind::Cpu, "slot-cpu"),
            |cpus| {
                let name = self.narrator.part_short_name(&cpus.part);
                let cores = parts
                    .typed::<Cpu>(&cpus.part)
                    .filter(|_| self.sockets == 1)
                    .map(|cpu| cpu.cores);
                let text = cores.map_or_else(
                    || name.clone(),
                    |cores| say!(self.narrator.words, "card-cpu", name = &name, cores = cores),
                );
                Cell {
                    kind: SlotKind::Cpu,
                    part: Some(cpus.part.clone()),
                    text,
                }
            },
        );
        let spare = (build.cpus.is_some()
            && self.sockets == 1
            && u32::from(self.server.slots.sockets) > self.server.nodes)
            .then(|| self.empty(SlotKind::Cpu, "slot-cpu"));
        let memory = match &build.dimms {
            Some(dimms) => {
                let name = parts
                    .typed::<Dimm>(&dimms.part)
                    .map_or_else(|| "?".to_owned(), |dimm| dimm.part.short_name.clone());
                Cell {
                    kind: SlotKind::Memory,
                    part: Some(dimms.part.clone()),
                    text: self.counted(self.on_socket(dimms.count, socket), &name),
                }
            }
            None if self.server.ram.value() > 0.0 => {
                let each =
                    self.server.ram.value() / f64::from(self.server.nodes) / self.sockets as f64;
                let text = self
                    .narrator
                    .words
                    .memory(rackwright_catalog::units::Bytes(each));
                Cell {
                    kind: SlotKind::Memory,
                    part: cpu.part.clone(),
                    text,
                }
            }
            None => self.empty(SlotKind::Memory, "slot-ram"),
        };
        [Some(cpu), spare, Some(memory)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn drives(&self) -> Vec<Cell> {
        let (sets, nodes) = (&self.server.build.drives, self.server.nodes.max(1) as usize);
        let is_stick = |part: &PartId| {
            self.narrator
                .project
                .parts
                .typed::<Drive>(part)
                .is_some_and(|drive| drive.form == DriveForm::M2)
        };
        let in_bays: u16 = sets
            .iter()
            .filter(|set| !is_stick(&set.part))
            .map(|set| set.count)
            .sum();
        let free = usize::from(self.server.slots.drive_bays.saturating_sub(in_bays)) / nodes;
        let fitted = sets.iter().map(|set| Cell {
            kind: SlotKind::Drive,
            part: Some(set.part.clone()),
            text: self.counted(
                usize::from(set.count) / nodes,
                &self.narrator.part_short_name(&set.part),
            ),
        });
        let bays = Cell {
            kind: SlotKind::Drive,
            part: None,
            text: say!(self.narrator.words, "slot-bays", count = free),
        };
        fitted
            .chain((free > 0 || sets.is_empty()).then_some(bays))
            .collect()
    }

    fn remark(&self, group: &GroupReport) -> String {
        let narrator = self.narrator;
        let size = match narrator.project.parts.typed::<Chassis>(&group.part) {
            Some(chassis) if chassis.form == ChassisForm::Rack => {
                Some(format!("{}U", chassis.height))
            }
            _ => None,
        };
        let model = narrator.part_short_name(&group.part);
        let size = size.filter(|size| !model.contains(size.as_str()));
        let power = narrator.figure(&group.draw.maximum);
        let power = if group.count > 1 {
            say!(narrator.words, "card-each", amount = power)
        } else {
            power
        };
        [
            Some(model),
            size.filter(|_| self.server.slots.gpus > 0),
            Some(power),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
    }

    fn footer(&self, group: &GroupReport) -> String {
        let (words, server) = (self.narrator.words, self.server);
        let link = server.scale_up.as_ref().map(|scale_up| {
            let key = match scale_up.kind {
                ScaleUpKind::NvlinkSwitched
                | ScaleUpKind::NvlinkMesh
                | ScaleUpKind::NvlinkBridge => "card-nvlink",
                ScaleUpKind::Mesh => "card-mesh",
                ScaleUpKind::Pcie => "card-pcie",
            };
            say!(words, key, rate = self.narrator.figure(&scale_up.bandwidth))
        });
        let trays = (server.nodes > 1).then(|| {
            say!(
                words,
                "card-trays",
                count = server.nodes,
                gpus = server.gpus
            )
        });
        let (supply, ram) = (
            &server.supply,
            say!(words, "card-ram", size = self.narrator.figure(&server.ram)),
        );
        let parts = &self.narrator.project.parts;
        let (needed, spare) = crate::parts::supply_split(parts, &group.part, supply);
        let supplies = say!(
            words,
            "card-supplies",
            count = supply.count,
            needed = needed,
            spare = spare
        );
        let rest = if trays.is_some() {
            [trays, link, None]
        } else {
            [link, (!self.is_sealed).then_some(ram), Some(supplies)]
        };
        rest.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
