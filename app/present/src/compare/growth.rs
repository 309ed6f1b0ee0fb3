//! The outlook of phases whose reports are all at hand.

use super::Outlook;
use crate::chart::Bars;
use crate::{Status, Table, Words};
use rackwright_engine::{Growth, Project};

/// Speaks about one option's phases.
#[derive(Debug, Clone, Copy)]
pub struct Phases<'a> {
    pub words: Words,
    pub project: &'a Project,
    pub growth: &'a Growth,
}

impl<'a> Phases<'a> {
    fn outlook(self) -> Outlook<'a> {
        Outlook::of(self.words, self.project, &self.growth.stages)
    }

    /// What is installed by each phase, and what each costs.
    pub fn table(self) -> Table {
        self.outlook().table()
    }

    /// The quantity of each part that each phase buys, and then of each that it takes out of use.
    pub fn additions(self) -> Table {
        self.outlook().additions()
    }

    /// Each phase's cash, as servers and everything else.
    pub fn cash_bars(self) -> Option<Bars> {
        (!self.growth.stages.is_empty()).then(|| self.outlook().cash_bars())
    }

    /// The most that the equipment draws in each phase, against the site's limit.
    pub fn power_bars(self) -> Bars {
        self.outlook().power_bars()
    }

    /// A status, a title and a sentence about the first limit that growth meets.
    pub fn first_limit(self) -> (Status, String, String) {
        self.outlook().limit
    }
}
