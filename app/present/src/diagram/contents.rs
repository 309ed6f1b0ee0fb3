//! What a server's card says: the words in each slot, its remark and its footer.

use super::SlotKind;
use crate::{Narrator, say};
use rackwright_catalog::{Chassis, ChassisForm, Cpu, Dimm, Drive, DriveForm, Network, Nic, PartId};
use rackwright_engine::{GroupReport, ScaleUpKind, ServerReport};

/// More slots than this in a row are drawn as one, with their count.
const MOST_IN_ROW: usize = 10;

/// What a slot shows.
#[derive(Clone)]
pub(super) struct Cell {
    pub kind: SlotKind,
    pub part: Option<PartId>,
    pub text: String,
}

pub(super) struct Contents<'a> {
    pub narrator: Narrator<'a>,
    pub server: &'a ServerReport,
    pub sockets: usize,
    /// An appliance has no processors or memory to choose.
    pub is_sealed: bool,
}

impl Contents<'_> {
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

    pub fn adapters(&self, socket: usize) -> Vec<Cell> {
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

    pub fn gpus(&self, socket: usize) -> Vec<Cell> {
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

    pub fn processors(&self, socket: usize) -> Vec<Cell> {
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

    pub fn drives(&self) -> Vec<Cell> {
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

    pub fn remark(&self, group: &GroupReport) -> String {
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

    pub fn footer(&self, group: &GroupReport) -> String {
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
