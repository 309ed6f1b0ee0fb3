//! What is built on whole evaluations: first designs, advice, growth, comparisons, requirements, offers and issuing.

mod acceptance;
mod advisor;
mod compare;
mod growth;
mod issuing;
mod margins;
mod offer;
mod outage;
mod owned;
mod questions;
mod requirements;
mod starter;
mod tested;

pub use acceptance::{AcceptanceTest, acceptance_tests};
pub use advisor::{Advice, Considered, Pick, PriceDriver, Suggestion, advise, price_drivers};
pub use compare::{BillChange, BreakEven};
pub use growth::{Baseline, Growth, Stage};
pub use margins::{LineMargin, Margin, Margins, PrivateWarning, Uplift};
pub use offer::{Answer, CashYear, Emissions, Instalment, Milestone, Schedule};
pub use outage::{Cause, Damage, Fault, Outage};
pub use requirements::{Requirement, Topic, Verdict, headroom, requirements};
pub use starter::Starter;
