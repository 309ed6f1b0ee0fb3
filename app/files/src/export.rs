//! CSV, and the cable schedule in it.

use rackwright_engine::{GroupId, Port};
use rackwright_present::{Narrator, Words, say};
use std::collections::BTreeMap;

/// Writes CSV in which no text can run as a formula.
pub struct CsvWriter(csv::Writer<Vec<u8>>);

impl Default for CsvWriter {
    fn default() -> Self {
        Self(
            csv::WriterBuilder::new()
                .flexible(true)
                .from_writer(Vec::new()),
        )
    }
}

impl CsvWriter {
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        // Writing to memory cannot fail.
        let _ = self
            .0
            .write_record(cells.into_iter().map(|cell| inert(cell.as_ref())));
    }

    fn headings(&mut self, words: Words, names: &[&str]) {
        self.row(names.iter().map(|name| words.get(&format!("csv-{name}"))));
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.into_inner().unwrap_or_default()
    }

    /// Excel reads accents as UTF-8 only after a byte-order mark, which plain ASCII is better without.
    pub(crate) fn finish_for_spreadsheets(self) -> Vec<u8> {
        let bytes = self.finish();
        if bytes.is_ascii() {
            bytes
        } else {
            ["\u{feff}".as_bytes(), &bytes].concat()
        }
    }
}

/// An apostrophe makes a spreadsheet take what follows as text.
fn inert(cell: &str) -> String {
    let is_negative_number = (cell.strip_prefix('-')).is_some_and(|rest| {
        rest.chars()
            .all(|digit| digit.is_ascii_digit() || digit == '.')
    });
    let runs =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    if runs && !is_negative_number {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

/// Each group's name, made unique, and the trays in each of its members.
fn device_names(narrator: Narrator<'_>) -> BTreeMap<GroupId, (String, u64)> {
    let mut seen: BTreeMap<String, u32> = BTreeMap::new();
    let named = narrator.report.groups.iter().map(|group| {
        let mut name = narrator.group_name(group.id);
        let turn = seen.entry(name.clone()).or_default();
        *turn += 1;
        if *turn > 1 {
            name = say!(
                narrator.words,
                "csv-further-group",
                name = name,
                turn = *turn
            );
        }
        (
            group.id,
            (
                name,
                group
                    .server()
                    .map_or(1, |server| server.nodes.max(1).into()),
            ),
        )
    });
    named.collect()
}

/// A row for each logical link, with everything numbered from one. The legs of a splitter share their number.
pub fn cables_csv(narrator: Narrator<'_>) -> Vec<u8> {
    let (words, mut csv) = (narrator.words, CsvWriter::default());
    csv.headings(
        words,
        &[
            "cable",
            "network",
            "from-device",
            "from-rack",
            "from-cage",
            "from-port",
            "to-device",
            "to-rack",
            "to-cage",
            "to-port",
            "speed",
            "length",
            "part",
            "pieces",
            "from-module",
            "to-module",
        ],
    );
    let names = device_names(narrator);
    let (tray, uplink) = (words.get("csv-tray"), words.get("csv-uplink"));
    let end = |port: Option<Port>| {
        let Some((port, (name, trays))) =
            port.and_then(|port| Some((port, names.get(&port.group)?)))
        else {
            return [words.get("csv-fabric-manager"), "", "", ""].map(str::to_owned);
        };
        let (member, cage) = (port.node / trays + 1, port.cage + 1);
        [
            match trays {
                1 => format!("{name} {member}"),
                _ => format!("{name} {member} {tray} {}", port.node % trays + 1),
            },
            port.rack
                .map(|rack| (u64::from(rack) + 1).to_string())
                .unwrap_or_default(),
            if port.uplink_bank {
                format!("{uplink} {cage}")
            } else {
                cage.to_string()
            },
            (port.lane + 1).to_string(),
        ]
    };
    for link in narrator.report.cable_schedule() {
        let start = [
            link.number.to_string(),
            narrator.network_name(link.network).to_owned(),
        ];
        let cable = [
            link.speed.0.to_string(),
            link.length.0.to_string(),
            link.cable.to_string(),
            link.fibres.max(1).to_string(),
        ];
        let modules = link
            .modules
            .map(|modules| modules.map(|id| id.to_string()))
            .unwrap_or_default();
        csv.row(
            start
                .into_iter()
                .chain(end(link.from))
                .chain(end(Some(link.to)))
                .chain(cable)
                .chain(modules),
        );
    }
    csv.finish_for_spreadsheets()
}
