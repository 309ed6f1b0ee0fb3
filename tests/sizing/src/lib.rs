//! What the sizing tests share: a short way to draw a design, and designs drawn at random.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "test code"
)]

pub mod random;
mod sketch;
pub mod work;

pub use sketch::{Sketch, fitted};

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The rows of a table in `tests/reference`, by column name.
pub fn reference(table: &str) -> Vec<BTreeMap<String, String>> {
    let path = repository().join("tests/reference").join(table);
    csv::Reader::from_path(path)
        .unwrap()
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

/// Asserts that a figure is within a share of a published one.
#[track_caller]
pub fn assert_near(found: f64, published: f64, share: f64) {
    assert!(
        (found - published).abs() <= published.abs() * share,
        "found {found}, expected {published} within {share}"
    );
}
