//! The brief in words: its requirements, its assumptions and the advisor's answer.

mod advice;
mod requirements;

pub use advice::{
    SuggestionText, adoption, considered_chart, considered_name, shortfall, suggestions,
};
pub use requirements::{
    RequirementRow, assumption, assumptions, compliance, requirement_rows, verdict_name,
};
