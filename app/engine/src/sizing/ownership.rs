//! What it costs to buy a design and run it for some years.

use crate::explain::Figure;
use crate::project::money::{amount, roughly};
use crate::project::{Amount, Category, ExtraKind, Project, Running, Unit};
use crate::sizing::{ApiBill, Bill, BuyOrRent, Payback, PowerReport, Rental, market};
use rackwright_catalog::units::{Ratio, Watts};
use rust_decimal::Decimal;

pub(crate) const HOURS_IN_YEAR: u32 = 8_760;

/// A cost that the total leaves out, because nobody has given it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exclusion {
    SiteWorks,
    Space,
    Support,
    Licences,
    Staff,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Ownership {
    pub years: u8,
    pub utilisation: Figure,
    pub tariff: Figure,
    /// Over all the years. Its steps are the purchase, each running cost and the residual value.
    pub total: Figure,
    /// Of an hour in which a GPU works. `None` without GPUs.
    pub per_gpu_hour: Option<Figure>,
    /// Of output, for the first workload that serves a model and fits.
    pub per_million_tokens: Option<Figure>,
    pub exclusions: Vec<Exclusion>,
    pub comparison: BuyOrRent,
    /// At the cloud rate that the user typed. `None` without one, or without GPUs.
    pub verdict: Option<Payback>,
    /// The whole design's hour if it never idled, on which workloads are costed.
    pub(crate) busy_hour: Figure,
    /// The total, spread over the months.
    #[doc(hidden)]
    pub monthly: Figure,
    /// For a GPU-hour: the user's, or else the market's. `None` without either, or without GPUs.
    #[doc(hidden)]
    pub cloud_rate: Option<f64>,
    #[doc(hidden)]
    pub rentals: Vec<Rental>,
    /// `None` where no model is served.
    #[doc(hidden)]
    pub api: Option<ApiBill>,
    /// With cooling.
    #[doc(hidden)]
    pub yearly_energy: Figure,
}

impl Ownership {
    /// The verdict at `cloud_rate`. Only that at a typed rate becomes a finding, since nobody has checked the market's.
    #[doc(hidden)]
    pub fn payback(&self) -> Option<Payback> {
        let utilisation = Ratio(self.utilisation.value());
        Some(self.comparison.verdict(utilisation, self.cloud_rate?))
    }

    /// Whether an API could do all of the work, and for less than owning costs.
    #[doc(hidden)]
    pub fn loses_to_api(&self, workloads: usize) -> bool {
        let api = (self.api.as_ref()).filter(|api| api.lines.len() == workloads);
        api.and_then(|api| api.monthly.known())
            .is_some_and(|bill| bill < self.monthly.value())
    }

    #[doc(hidden)]
    pub fn monthly_rent(&self) -> Option<f64> {
        let utilisation = Ratio(self.utilisation.value());
        Some(self.comparison.monthly_rent(utilisation, self.cloud_rate?))
    }
}

/// What the client pays for the quote's recurring lines: in all, and for each year.
fn recurring(project: &Project, bill: &Bill) -> (f64, f64) {
    let paid = roughly(project.pricing.paid(Decimal::ONE, Category::Recurring));
    (bill.extras.iter())
        .filter_map(|line| Some((roughly(line.total?) * paid, line.extra.years?.max(1))))
        .fold((0.0, 0.0), |(all, yearly), (total, years)| {
            (all + total, yearly + total / f64::from(years))
        })
}

pub(crate) fn ownership(
    project: &Project,
    bill: &Bill,
    power: &PowerReport,
    racks: u64,
    gpus: u64,
    rentals: Vec<Rental>,
) -> Ownership {
    let (running, currency) = (&project.pricing.running, &project.pricing.currency);
    let money = |value: f64| Amount::new(value, Unit::Money);
    let years = || Figure::entered("ownership-years", running.years);
    let hours = || Figure::constant("hours-in-year", HOURS_IN_YEAR);
    let utilisation = match running.utilisation {
        Some(share) => Figure::entered("hours-in-use", share),
        None => Figure::assumed("hours-in-use", Running::USUAL_UTILISATION),
    };
    let usual = Running::USUAL_TARIFF * roughly(currency.per_dollar);
    let tariff = match running.tariff {
        Some(tariff) => Figure::entered("kilowatt-hour-price", amount(tariff)),
        None => Figure::assumed("kilowatt-hour-price", money(usual)),
    };

    // Recurring lines count for the years owned, whatever term the quote covers.
    let (prepaid, yearly) = recurring(project, bill);
    let prepaid = (prepaid > 0.0).then(|| Figure::derived("prepaid", money(prepaid)));
    let label = match prepaid {
        Some(_) => "ownership-one-off",
        None => "ownership-purchase",
    };
    let purchase = (prepaid.into_iter())
        .fold(bill.figure.tape(), |tape, prepaid| tape.minus(prepaid))
        .is(label, Unit::Money);
    let works = (running.site_works).map(|works| Figure::entered("ownership-works", amount(works)));
    let over_years =
        |label, each_year: Figure| each_year.tape().times(years()).is(label, Unit::Money);
    let typed = |label, each_year: Option<Decimal>| {
        each_year.map(|cost| over_years(label, Figure::entered("each-year", amount(cost))))
    };
    let space = running.rack_month.filter(|_| racks > 0).map(|rent| {
        let each_year = (Figure::entered("rack-month", amount(rent)).tape())
            .times(Figure::derived("racks-rented", racks))
            .times(Figure::constant("months-in-year", 12_u32));
        over_years("ownership-space", each_year.is("each-year", Unit::Money))
    });
    let quoted = (yearly > 0.0).then(|| {
        over_years(
            "ownership-recurring",
            Figure::derived("each-year", money(yearly)),
        )
    });
    let others: Vec<Figure> = [
        space,
        quoted,
        typed("ownership-support", running.support_year),
        typed("ownership-licences", running.licences_year),
        typed("ownership-staff", running.staff_year),
    ]
    .into_iter()
    .flatten()
    .collect();
    let residual = (!running.residual.is_zero()).then(|| {
        let share = Ratio(roughly(running.residual.of(Decimal::ONE)));
        (purchase
            .tape()
            .times(Figure::entered("residual-share", share)))
        .is("ownership-residual", Unit::Money)
    });

    let (idle, busy) = (&power.total.idle, &power.total.typical);
    let average = (busy.tape().minus(idle.clone()))
        .times(utilisation.clone())
        .plus(idle.clone())
        .is("average-draw", Unit::Watts);
    let pue = Amount::factor(project.site.pue.0);
    let total_at = |draw: &Figure| {
        let energy = (draw.tape().times(Figure::entered("facility-overhead", pue)))
            .over(Figure::constant("watts-in-kilowatt", 1_000_u32))
            .times(hours())
            .times(tariff.clone())
            .is("each-year", Unit::Money);
        let energy = over_years("ownership-energy", energy);
        let costs = (works.iter().chain([&energy]).chain(&others).cloned())
            .fold(purchase.tape(), |tape, cost| tape.plus(cost));
        (residual.iter().cloned())
            .fold(costs, |tape, residual| tape.minus(residual))
            .is("ownership", Unit::Money)
    };
    let total = total_at(&average);
    let hourly = |total: &Figure| total.tape().over(years()).over(hours());
    let comparison = BuyOrRent {
        gpus,
        years: running.years,
        upfront: purchase.value() + works.as_ref().map_or(0.0, Figure::value),
        residual: residual.as_ref().map_or(0.0, Figure::value),
        idle: Watts(idle.value()),
        busy: Watts(busy.value()),
        pue: project.site.pue,
        tariff: tariff.value(),
        other_monthly: others.iter().map(Figure::value).sum::<f64>()
            / (12.0 * f64::from(running.years.max(1))),
        complete: total.unknown == 0,
    };
    let quotes = |kind| {
        (bill.extras.iter()).any(|line| line.extra.kind == kind && line.extra.years.is_some())
    };
    let missing = [
        (Exclusion::SiteWorks, running.site_works.is_none()),
        (Exclusion::Space, running.rack_month.is_none() && racks > 0),
        (
            Exclusion::Support,
            running.support_year.is_none() && !quotes(ExtraKind::Support),
        ),
        (
            Exclusion::Licences,
            running.licences_year.is_none() && !quotes(ExtraKind::Software),
        ),
        (Exclusion::Staff, running.staff_year.is_none()),
    ];
    let typed_rate = running.cloud_rate.filter(|_| gpus > 0).map(roughly);
    Ownership {
        years: running.years,
        per_gpu_hour: (gpus > 0).then(|| {
            (hourly(&total).over(Figure::derived("gpus-owned", gpus)))
                .over(utilisation.clone())
                .is("used-gpu-hour", Unit::Money)
        }),
        per_million_tokens: None,
        exclusions: (missing.into_iter())
            .filter_map(|(exclusion, missing)| missing.then_some(exclusion))
            .collect(),
        verdict: typed_rate.map(|rate| comparison.verdict(Ratio(utilisation.value()), rate)),
        monthly: (total.tape().over(years()))
            .over(Figure::constant("months-in-year", 12_u32))
            .is("owned-month", Unit::Money),
        cloud_rate: typed_rate.or(market::market_rate(&rentals)),
        rentals,
        api: None,
        yearly_energy: (average
            .tape()
            .times(Figure::entered("facility-overhead", pue)))
        .times(hours())
        .is("yearly-energy", Unit::WattHours),
        busy_hour: hourly(&total_at(busy)).is("busy-hour", Unit::Money),
        comparison,
        total,
        utilisation,
        tariff,
    }
}
