//! The RoCE tuning sheet. Its values are where tuning starts, not results.

use super::headed;
use crate::{Narrator, Status, Table, Words, say};
use rackwright_engine::RoceSheet;

/// PFC headroom and ECN thresholds for each kind of port.
pub fn roce_ports(narrator: Narrator<'_>, sheet: &RoceSheet) -> Table {
    let words = narrator.words;
    let mut table = headed(
        words,
        &["switch"],
        &["ports", "longest", "headroom", "ecn", "marking"],
    );
    for ports in &sheet.ports {
        table.row([
            match ports.facing {
                Some(other) => say!(
                    words,
                    "name-bundle",
                    from = narrator.group_name(ports.switches),
                    to = narrator.group_name(other)
                ),
                None => narrator.group_name(ports.switches),
            },
            format!(
                "{} × {}",
                words.count(ports.ports),
                words.port_speed(ports.speed)
            ),
            words.length(ports.length),
            // It is typed into the switch, so it is not rounded.
            format!("{} B", words.number(ports.headroom.value(), 0)),
            words.range(
                &words.storage(ports.ecn_start),
                &words.storage(ports.ecn_full),
            ),
            words.percent(ports.ecn_probability),
        ]);
    }
    table
}

/// Whether each switch's buffer holds the headroom of all its ports.
pub fn roce_buffers(narrator: Narrator<'_>, sheet: &RoceSheet) -> Table {
    let words = narrator.words;
    let mut table = headed(
        words,
        &["switch", "formula"],
        &["reserved", "buffer", "fit"],
    );
    for switch in &sheet.buffers {
        let status = match switch.buffer.as_ref().and_then(|buffer| buffer.known()) {
            None => Status::NotChecked,
            Some(buffer) if switch.reserved.value() <= buffer => Status::Within,
            Some(_) => Status::Over,
        };
        let row = table.row([
            narrator.group_name(switch.switches),
            say!(
                words,
                if switch.published_for_chip {
                    "roce-formula-published"
                } else {
                    "roce-formula-borrowed"
                }
            ),
            narrator.figure(&switch.reserved),
            switch
                .buffer
                .as_ref()
                .map_or(words.get("amount-unknown").to_owned(), |buffer| {
                    narrator.figure(buffer)
                }),
            words.get(status.key()).to_owned(),
        ]);
        row.colour(4, status.colour());
    }
    table
}

/// What to monitor, and what a rise in it means.
pub fn roce_counters(words: Words) -> Table {
    let mut table = headed(words, &["counter", "meaning"], &[]);
    for name in ["pause", "ecn", "drops", "retries", "errors"] {
        table.row(
            [format!("roce-{name}"), format!("roce-{name}-meaning")].map(|key| words.get(&key)),
        );
    }
    table
}
