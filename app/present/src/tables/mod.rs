//! A report's figures as tables, for the window, the proposal and the terminal alike.

mod bill;
mod checks;
mod network;
mod ordering;
mod roce;
mod server;
mod storage;

pub use bill::{Quote, QuoteRow, bill, bill_notes, bill_total, category_name, client_quote, quote};
pub use checks::{checks, standing};
pub use network::{cables, failures, network, network_makeup, networks};
#[doc(hidden)]
pub use ordering::{has_old_price, order_code, price_date, printed_terms};
pub use roce::{roce_buffers, roce_counters, roce_ports};
pub use server::{server_figures, server_parts};
pub use storage::storage;

use crate::{Column, Table, Words};

/// Starts a cell that belongs to the row above it. It is an em space, so it needs no handling.
pub const INDENT: &str = "\u{2003}";

/// Stands in a cell to which the row does not apply.
const NOTHING: &str = "–";

/// An empty table whose headings are the messages `column-NAME`: first those of words, then those of figures.
fn headed(words: Words, left: &[&str], right: &[&str]) -> Table {
    let heading = |name: &&str| words.get(&format!("column-{name}"));
    let left = left.iter().map(heading).map(Column::left);
    Table::new(left.chain(right.iter().map(heading).map(Column::right)))
}

/// Rows of a label and its value, without headings.
fn pairs(words: Words, rows: impl IntoIterator<Item = (&'static str, String)>) -> Table {
    let mut table = Table::new([Column::left(""), Column::right("")]);
    for (key, value) in rows {
        table.row([words.get(key).to_owned(), value]);
    }
    table
}
