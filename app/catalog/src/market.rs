//! Dated figures from the market: what rented GPUs and hosted models cost, in US dollars before taxes, and what
//! electricity emits.

use crate::PartId;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CloudOffer {
    pub gpu: PartId,
    pub provider: String,
    /// For one GPU-hour, on demand.
    pub usd: f64,
    pub date: String,
    pub source: String,
}

/// Its prices are for a million tokens.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ApiOffer {
    /// The id of a bundled model.
    pub model: String,
    pub provider: String,
    pub input: f64,
    pub output: f64,
    /// For input that the provider has read before. `None` where that earns no discount.
    #[serde(default)]
    pub cached: Option<f64>,
    /// In tokens.
    #[serde(default)]
    pub longest_prompt: Option<u32>,
    pub date: String,
    pub source: String,
}

/// A country's electricity.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grid {
    /// Three letters, as in ISO 3166.
    pub code: String,
    /// In English.
    pub country: String,
    /// Of CO2 equivalent, for each kWh.
    pub grams: f64,
    pub year: u16,
}

impl Grid {
    pub fn bundled() -> &'static [Self] {
        &GRIDS
    }
}

// A test proves that these files parse.
static GRIDS: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/market/grids.ron")).unwrap_or_default()
});
static CLOUD: LazyLock<Vec<CloudOffer>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/market/cloud.ron")).unwrap_or_default()
});
static API: LazyLock<Vec<ApiOffer>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/market/api.ron")).unwrap_or_default()
});

impl CloudOffer {
    pub fn bundled() -> &'static [Self] {
        &CLOUD
    }
}

impl ApiOffer {
    pub fn bundled() -> &'static [Self] {
        &API
    }
}
