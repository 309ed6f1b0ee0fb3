//! What follows from an offer's terms: its dates, its payments, its emissions and its answers to a tender.

mod cash;
mod clauses;
mod emissions;
mod schedule;
mod support;

pub use cash::{CashYear, Instalment};
pub use clauses::Answer;
pub use emissions::Emissions;
pub use schedule::{Milestone, Schedule};
