//! The cable schedule as a table.

use super::names::{MANAGEMENT_PORT, Names, Sockets};
use super::table::{Cell, Table};
use rackwright_engine::{Outside, Port};
use rackwright_present::Narrator;
use std::collections::BTreeMap;

const HEADINGS: [&str; 18] = [
    "csv-cable",
    "csv-network",
    "csv-from-device",
    "csv-from-rack",
    "csv-from-cage",
    "csv-from-port",
    "csv-to-device",
    "csv-to-rack",
    "csv-to-cage",
    "csv-to-port",
    "csv-speed",
    "csv-length",
    "csv-part",
    "csv-pieces",
    "csv-from-module",
    "csv-to-module",
    "csv-from-group",
    "csv-to-group",
];
/// A group's name is repeated in every row, so an endless one is cut.
const LONGEST_GROUP_NAME: usize = 100;

/// A row for each logical link, with everything numbered from one. The legs of a splitter share their number.
pub(super) fn table(narrator: Narrator<'_>) -> Table<impl Iterator<Item = Vec<Cell>>> {
    let (words, names, mut sockets) = (narrator.words, Names::new(narrator), Sockets::default());
    let groups: BTreeMap<_, String> = (narrator.report.groups.iter())
        .map(|group| {
            let name = narrator.group_name(group.id);
            (group.id, name.chars().take(LONGEST_GROUP_NAME).collect())
        })
        .collect();
    let uplink = words.get("csv-uplink");
    // Formatting a message for each end of each link would take most of the time.
    let racks: Vec<String> = (0..narrator.report.racks.places.len() as u32)
        .map(|place| names.rack(place))
        .collect();
    let rows = narrator.report.cable_schedule().map(move |link| {
        let ports = [link.from, Some(link.to)];
        let mut row = Vec::with_capacity(HEADINGS.len());
        row.push(Cell::whole(link.number));
        row.push(Cell::text(narrator.role_name(link.role)));
        let ends = ports.into_iter().zip(names.ends(&link));
        for ((port, name), (cage, lane)) in ends.zip(sockets.of(&link)) {
            let rack = port.map_or(link.outside.and_then(Outside::rack), |port| port.rack);
            let rack = rack.and_then(|place| racks.get(place as usize));
            row.extend([
                Cell::Text(name),
                rack.map(Cell::text).into(),
                match port {
                    Some(port) if port.uplink_bank => Cell::Text(format!("{uplink} {cage}")),
                    Some(port) if port.management => {
                        Cell::Text(format!("{MANAGEMENT_PORT} {cage}"))
                    }
                    _ => Cell::whole(cage),
                },
                Cell::whole(lane),
            ]);
        }
        row.extend([
            Cell::Number(link.speed.0),
            Cell::Number(link.length.0),
            Cell::text(&link.cable),
            Cell::whole(link.fibres.max(1)),
        ]);
        row.extend((link.modules.map(|ids| ids.map(Cell::text))).unwrap_or_default());
        row.extend(ports.map(|port: Option<Port>| match port {
            Some(port) => groups.get(&port.group).map(Cell::text).into(),
            None => Cell::text(words.get(match link.outside {
                Some(Outside::Border) => "csv-border",
                Some(Outside::Pdu { .. }) => "csv-pdu",
                Some(Outside::Shelf { .. }) => "csv-shelf",
                Some(Outside::FabricManager) | None => "csv-fabric-manager",
            })),
        }));
        row
    });
    Table {
        title: words.get("export-sheet-cables"),
        headings: HEADINGS.map(|key| words.get(key).to_owned()).into(),
        rows,
    }
}
