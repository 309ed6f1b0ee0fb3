//! The brief in words: its requirements, its assumptions and the advisor's answer.

mod advice;
mod drivers;
mod goals;
mod requirements;
mod work;

pub use drivers::{DriverText, drivers};
pub use goals::{PlainGoal, plain_name};
pub use work::{assumed_of, input_lines, usage_name, work_table};

pub use advice::{
    SuggestionText, adoption, considered_chart, considered_name, shortfall, suggestions,
};
pub use requirements::{
    RequirementRow, assumption, assumptions, compliance, margin, requirement_row, requirement_rows,
    tally, verdict_name,
};
