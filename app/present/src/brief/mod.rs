//! The brief in words: its requirements, its assumptions and the advisor's answer.

mod requirements;

pub use requirements::{
    RequirementRow, assumption, assumptions, compliance, requirement_rows, requirements_table,
    verdict_name,
};
