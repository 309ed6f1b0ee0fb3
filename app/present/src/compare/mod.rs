//! Options side by side, and one option through its phases, for screen and paper alike.

mod differences;
mod growth;
mod options;
mod outlook;

pub use differences::{Saving, bill_differences};
pub use growth::Phases;
pub(crate) use options::by_model;
pub use options::{Options, equipment, gpus};
#[doc(hidden)]
pub use outlook::Outlook;

use crate::{Narrator, Words, say};
use rackwright_engine::{Amount, Project, Swap, Unit};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

const NOTHING: &str = "–";

/// An option's letter, and the user's name for it if it has one.
pub fn option_label(project: &Project, option: usize) -> (String, Option<&str>) {
    let name = (project.options.get(option)).map(|design| design.name.trim());
    let letter = char::from(b'A' + (option % 26) as u8).to_string();
    (letter, name.filter(|name| !name.is_empty()))
}

/// The user's name for an option, or else "Option B".
pub fn option_name(words: Words, project: &Project, option: usize) -> String {
    match option_label(project, option) {
        (_, Some(name)) => name.to_owned(),
        (letter, None) => say!(words, "bar-option", letter = letter),
    }
}

/// "Now", "Year 3" or "Month 18".
pub fn phase_name(words: Words, project: &Project, phase: usize) -> String {
    match project.month_of(phase) {
        _ if phase == 0 => words.get("bar-now").to_owned(),
        month if month % 12 == 0 => say!(words, "bar-year", year = month / 12 + 1),
        month => say!(words, "bar-month", month = month),
    }
}

/// What a swap brings in.
pub fn swap_name(narrator: Narrator<'_>, swap: &Swap) -> String {
    match swap {
        // Several GPUs share a short name.
        Swap::Gpu(part) => narrator.model_name(part),
        Swap::Server(part) => narrator.part_short_name(part),
        Swap::Technology(technology) => narrator.technology_name(*technology).to_owned(),
        _ => String::new(),
    }
}

fn roughly(amount: Decimal) -> f64 {
    amount.to_f64().unwrap_or(0.0)
}

fn rounded(narrator: Narrator<'_>, amount: Decimal) -> String {
    narrator.amount(Amount::new(roughly(amount), Unit::Money))
}

/// Writes amounts with cents throughout or not at all, so that the printed lines add up.
fn exact_writer<'a>(
    words: Words,
    currency: &'a str,
    amounts: impl IntoIterator<Item = Decimal>,
) -> impl Fn(Decimal) -> String + 'a {
    let whole = amounts.into_iter().all(|amount| amount.fract().is_zero());
    move |amount| {
        if whole {
            words.money_whole(amount, currency)
        } else {
            words.money(amount, currency)
        }
    }
}

/// A written size, as a rise or a fall.
fn signed(is_fall: bool, size: &str) -> String {
    format!("{}{size}", if is_fall { '−' } else { '+' })
}
