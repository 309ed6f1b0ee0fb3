//! Software and support that is bought by the year.

use crate::PartId;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// What a licence or a service is charged for each of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Metric {
    Server,
    GpuServer,
    Gpu,
    Switch,
}

impl Metric {
    pub const ALL: [Self; 4] = [Self::Server, Self::GpuServer, Self::Gpu, Self::Switch];
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Licence {
    /// Empty for support, which any supplier may give.
    #[serde(default)]
    pub name: String,
    pub metric: Metric,
    /// For one unit and one year.
    #[serde(with = "rust_decimal::serde::str")]
    pub usd: Decimal,
    /// It runs only on this maker's GPUs.
    #[serde(default)]
    pub vendor: Option<String>,
    /// The GPUs and the servers whose price includes it.
    #[serde(default)]
    pub included_with: Vec<PartId>,
    /// `None` where the price is assumed.
    #[serde(default)]
    pub source: Option<String>,
}

impl Licence {
    pub fn bundled() -> &'static [Self] {
        // A test proves that the file parses.
        static ALL: LazyLock<Vec<Licence>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/market/licences.ron")).unwrap_or_default()
        });
        &ALL
    }
}
