//! The PDF proposal.

pub mod pdf;
