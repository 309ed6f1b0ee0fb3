//! The days from the order to the handover.

use crate::planning::acceptance::burn_in_hours;
use crate::project::{Date, Project};
use crate::report::Report;
use crate::sizing::BillLine;
use rackwright_catalog::{ChassisForm, GpuForm, PartId, Spec};

/// Time for the client to decide.
const DAYS_TO_ORDER: u32 = 14;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Schedule {
    pub order: Date,
    pub delivery: Date,
    pub installed: Date,
    pub handover: Date,
    /// Of the part that takes longest. `None` where no equipment is bought.
    pub slowest: Option<PartId>,
    pub lead_weeks: u32,
    pub installation_days: u32,
    /// Whether any part's lead time is only the usual one.
    pub is_assumed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    Order,
    Delivery,
    Handover,
}

/// Our judgement of what is usual, for as long as no supplier has said.
fn usual_weeks(project: &Project, report: &Report, line: &BillLine) -> u32 {
    const FROM_STOCK: u32 = 2;
    const BUILT_TO_ORDER: u32 = 4;
    const FOR_RACKS: u32 = 8;
    const GPU_BOARDS: u32 = 12;
    const PLANT: u32 = 20;
    const WHOLE_RACKS: u32 = 26;
    let is_racked = report.racks.count() > 0;
    match project.part(&line.part).map(|part| &part.spec) {
        Some(Spec::Chassis(chassis)) => match chassis.form {
            ChassisForm::RackScale => WHOLE_RACKS,
            ChassisForm::Tower => BUILT_TO_ORDER,
            _ if chassis.gpu_forms.iter().any(|form| *form != GpuForm::Pcie) => GPU_BOARDS,
            _ => FOR_RACKS,
        },
        Some(Spec::Ups(_)) if report.power.ups.as_ref().is_some_and(|ups| !ups.plug_in) => PLANT,
        Some(Spec::CoolantUnit(_)) => PLANT,
        Some(Spec::Switch(_)) if is_racked => FOR_RACKS,
        Some(Spec::Gpu(_) | Spec::Rack(_) | Spec::Pdu(_)) => BUILT_TO_ORDER,
        _ => FROM_STOCK,
    }
}

/// Crews grow with the room, so the days grow more slowly than the racks.
fn usual_installation_days(report: &Report) -> u32 {
    const FIRST_RACK: f64 = 3.0;
    let racks = report.racks.count() as f64;
    ((FIRST_RACK * racks.sqrt()).ceil() as u32).max(1)
}

impl Schedule {
    /// For a proposal of the day `dated`. No order comes before that.
    pub fn of(project: &Project, report: &Report, dated: Date) -> Self {
        let (offer, pricing) = (&project.proposal.offer, &project.pricing);
        let usual = dated.after_days(DAYS_TO_ORDER).working_day();
        let usual = pricing
            .valid_until
            .filter(|last| *last >= dated)
            .map_or(usual, |last| usual.min(last));
        let order = offer.ordered.unwrap_or(usual).max(dated);
        let typed = |line: &BillLine| pricing.terms(&line.part).lead_weeks.or(offer.lead_weeks);
        let bought = || report.bill.lines.iter().filter(|line| line.bought() > 0);
        let weeks =
            |line: &BillLine| typed(line).unwrap_or_else(|| usual_weeks(project, report, line));
        // Of equals this takes the last, which is thus the first in the bill.
        let slowest = bought().rev().max_by_key(|line| weeks(line));
        let lead_weeks = slowest.map_or(0, weeks);
        let installation_days =
            (offer.installation_days).unwrap_or_else(|| usual_installation_days(report));
        let delivery = order.after_days(7 * lead_weeks).working_day();
        let installed = delivery.after_working_days(installation_days);
        Self {
            order,
            delivery,
            installed,
            // The other tests take one more day.
            handover: (installed.after_days(burn_in_hours(report).div_ceil(24)))
                .after_working_days(1),
            slowest: slowest.map(|line| line.part.clone()),
            lead_weeks,
            installation_days,
            is_assumed: bought().any(|line| typed(line).is_none()),
        }
    }

    pub fn day(&self, milestone: Milestone) -> Date {
        match milestone {
            Milestone::Order => self.order,
            Milestone::Delivery => self.delivery,
            Milestone::Handover => self.handover,
        }
    }

    /// From the order to the handover. A part of a week counts as a whole one.
    pub fn weeks(&self) -> u64 {
        self.order
            .days_until(self.handover)
            .unsigned_abs()
            .div_ceil(7)
    }
}
