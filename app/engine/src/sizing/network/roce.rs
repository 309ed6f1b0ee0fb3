//! Starting values for a lossless Ethernet fabric. They are to be tuned on site, not results.

use super::LinkReport;
use crate::explain::Figure;
use crate::project::{Amount, GroupId, Unit};
use crate::sizing::Inventory;
use rackwright_catalog::units::{Bytes, Gbps, Metres, Ratio};
use rackwright_catalog::{Switch, Typed};

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RoceSheet {
    pub ports: Vec<RocePorts>,
    pub buffers: Vec<RoceBuffer>,
}

/// The like ports of one switch.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RocePorts {
    pub switches: GroupId,
    /// The group at the other end of these ports.
    pub facing: Option<GroupId>,
    /// On the fullest switch.
    pub ports: u64,
    pub speed: Gbps,
    pub length: Metres,
    /// PFC's `xoff`, for one port and one lossless priority.
    pub headroom: Figure,
    /// The queue depths at which ECN marking starts and reaches `ecn_probability`.
    pub ecn_start: Bytes,
    pub ecn_full: Bytes,
    pub ecn_probability: Ratio,
}

/// Whether one switch's buffer holds the headroom of all its ports.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RoceBuffer {
    pub switches: GroupId,
    pub reserved: Figure,
    pub buffer: Option<Figure>,
    /// Whether the headroom formula was published for this chip. On others it is only a guide.
    pub published_for_chip: bool,
}

const PACKET: f64 = 1_024.0;
const MTU: f64 = 9_216.0;
const XON: f64 = 19_456.0;

fn bytes(value: f64) -> Amount {
    Amount::storage(Bytes(value))
}

/// The buffer that a port needs for what still arrives after it has sent a pause.
///
/// This is SONiC's worst case for NVIDIA Spectrum-4, in which every packet is 64 bytes.
pub fn pfc_headroom(speed: Gbps, cable: Metres) -> Figure {
    const SIGNAL_METRES_PER_SECOND: f64 = 198e6;
    const PHYSICAL_LAYER: f64 = 819.2;
    const CHIP_BYTES_PER_GBPS: f64 = 15.0;
    /// A 64-byte packet takes a whole 192-byte cell.
    const CELL_WASTE: f64 = 3.0;
    /// IEEE 802.3's pause response time, in quanta of 64 bytes, up to each speed.
    const QUANTA: [(f64, f64); 4] = [(25.0, 80.0), (50.0, 147.0), (100.0, 394.0), (200.0, 453.0)];
    const FASTEST_QUANTA: f64 = 905.0;
    let quanta = QUANTA
        .iter()
        .find(|(limit, _)| speed.0 <= *limit)
        .map_or(FASTEST_QUANTA, |(_, quanta)| *quanta);
    let round_trip = 2.0 * cable.0 / SIGNAL_METRES_PER_SECOND * speed.in_bytes().0 * 1e9;
    let in_flight = [
        Figure::assumed("pfc-mtu", bytes(MTU)),
        Figure::derived("pfc-cable", bytes(round_trip)),
        Figure::constant("pfc-response", bytes(64.0 * quanta + PHYSICAL_LAYER)),
        Figure::constant("pfc-chip", bytes(CHIP_BYTES_PER_GBPS * speed.0)),
    ];
    let exact = (Figure::sum("pfc-in-flight", Unit::Storage, in_flight).tape())
        .times(Figure::constant(
            "pfc-cell-waste",
            Amount::factor(CELL_WASTE),
        ))
        .plus(Figure::assumed("pfc-packet", bytes(PACKET)))
        .is("pfc-exact", Unit::Storage);
    let rounded = Figure::derived(
        "pfc-rounded",
        bytes((exact.value() / PACKET).ceil() * PACKET),
    );
    exact
        .tape()
        .at_least(rounded)
        .is("pfc-headroom", Unit::Storage)
}

pub(super) fn sheet(inventory: &Inventory<'_>, links: &[&LinkReport]) -> Option<RoceSheet> {
    // DCQCN's settings in the HPCC simulator, the only published ones that scale with speed.
    const ECN_START_PER_GBPS: Bytes = Bytes(4_000.0);
    const ECN_FULL_PER_GBPS: Bytes = Bytes(16_000.0);
    const ECN_PROBABILITY: Ratio = Ratio(0.2);
    let mut ports: Vec<(Typed<'_, Switch>, RocePorts)> = Vec::new();
    for link in links {
        for strand in link.strands.iter().map(|(strand, _)| strand) {
            let near = strand
                .sources
                .first()
                .map(|source| (source.span.equipment, source.deal.links));
            let far = (
                strand.target.equipment,
                strand.target_links().into_iter().max().unwrap_or(0),
            );
            let ends = [near.map(|near| (near, Some(far))), Some((far, near))];
            for ((equipment, count), other) in ends.into_iter().flatten() {
                let facing = other.map(|(other, _)| inventory.equipment[other].id());
                let equipment = &inventory.equipment[equipment];
                let (speed, length) = (strand.fit.speed, link.longest);
                ports.extend(equipment.switch().map(|switch| {
                    let (ecn_start, ecn_full) =
                        (ECN_START_PER_GBPS * speed.0, ECN_FULL_PER_GBPS * speed.0);
                    let (switches, headroom) = (equipment.id(), pfc_headroom(speed, length));
                    let ecn_probability = ECN_PROBABILITY;
                    (
                        switch,
                        RocePorts {
                            switches,
                            facing,
                            ports: count,
                            speed,
                            length,
                            headroom,
                            ecn_start,
                            ecn_full,
                            ecn_probability,
                        },
                    )
                }));
            }
        }
    }
    ports.sort_by_key(|(_, ports)| ports.switches);
    let buffers = ports
        .chunk_by(|one, other| one.1.switches == other.1.switches)
        .map(|kinds| {
            let (switch, first) = &kinds[0];
            let terms = kinds.iter().map(|(_, kind)| {
                // An 800G port has eight lanes, which doubles xon and adds a packet.
                let xon = if kind.speed >= Gbps(800.0) {
                    2.0 * XON + MTU
                } else {
                    XON
                };
                (kind
                    .headroom
                    .tape()
                    .plus(Figure::constant("pfc-xon", bytes(xon))))
                .times(Figure::derived("ports", kind.ports))
                .is("pfc-ports", Unit::Storage)
            });
            RoceBuffer {
                switches: first.switches,
                reserved: Figure::sum("pfc-reserved", Unit::Storage, terms),
                buffer: (switch.buffer_mb).map(|size| {
                    Figure::of_part(
                        "switch-buffer",
                        bytes(f64::from(size) * 1e6),
                        switch.part,
                        "buffer_mb",
                    )
                }),
                published_for_chip: switch.asic == "spectrum-4",
            }
        });
    let buffers: Vec<_> = buffers.collect();
    (!buffers.is_empty()).then(|| RoceSheet {
        ports: ports.into_iter().map(|(_, ports)| ports).collect(),
        buffers,
    })
}
