//! What the seller earns on a design, and prices that follow from costs.
//!
//! A margin sets a price by writing it into the project, so no public figure depends on anything here.

use crate::project::money::sum;
use crate::project::{
    Category, Currency, Date, Edit, Item, Money, PartTerms, Percent, Private, Project,
};
use crate::report::Report;
use rust_decimal::Decimal;

/// How a price follows from a cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uplift {
    /// Profit as a share of the price.
    Margin(Percent),
    /// Profit as a share of the cost.
    Markup(Percent),
}

/// What is earned, net of every discount and tax, against what it costs, landed.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Margin {
    pub revenue: Decimal,
    pub cost: Decimal,
}

impl Margin {
    pub fn profit(self) -> Decimal {
        self.revenue.saturating_sub(self.cost)
    }

    pub fn margin(self) -> Option<Percent> {
        Percent::share(self.profit(), self.revenue)
    }

    pub fn markup(self) -> Option<Percent> {
        Percent::share(self.profit(), self.cost)
    }
}

/// `None` for a line that lacks a price or a cost, or of which nothing is sold.
pub type LineMargin = Option<Margin>;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Margins {
    /// In the order of the bill's lines and extras.
    pub lines: Vec<LineMargin>,
    pub extras: Vec<LineMargin>,
    /// Of the lines that have both a price and a cost. `None` where none has.
    pub deal: Option<Margin>,
    /// Lines that are sold, and that `deal` leaves out.
    pub uncosted_lines: usize,
    pub warnings: Vec<PrivateWarning>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PrivateWarning {
    BelowFloor {
        floor: Percent,
    },
    SoldAtLoss {
        lines: usize,
    },
    /// The offer holds for longer than the supplier's prices, or has no end.
    OutlivesSupplier {
        supplier: Date,
    },
}

impl Private {
    fn landed(&self, item: &Item) -> Option<Money> {
        let cost = *self.costs.get(item)?;
        Some(match item {
            Item::Part(_) => cost.with_amount(self.landing.onto(cost.amount())),
            Item::Extra(_) => cost,
        })
    }

    /// The only way to a cost or a margin.
    pub fn margins(&self, project: &Project, report: &Report) -> Margins {
        let (pricing, bill) = (&project.pricing, &report.bill);
        let currency = &pricing.currency;
        let margin = |item: Item, category: Category, quantity: i64, total: Option<Decimal>| {
            let cost = currency.convert(self.landed(&item).filter(|_| quantity != 0)?);
            let paid = (pricing.deal_discount).off(pricing.category_discount(category).off(total?));
            Some(Margin {
                revenue: currency.round(pricing.tax_rate(category, true).off(paid)),
                cost: currency.round(cost.saturating_mul(quantity.into())),
            })
        };
        let lines: Vec<LineMargin> = (bill.lines.iter())
            .map(|line| {
                margin(
                    Item::Part(line.part.clone()),
                    line.category,
                    line.bought(),
                    line.total(),
                )
            })
            .collect();
        let extras: Vec<LineMargin> = (bill.extras.iter())
            .map(|line| {
                margin(
                    Item::Extra(line.extra.id),
                    line.extra.category(),
                    line.quantity,
                    line.total,
                )
            })
            .collect();
        let known = || lines.iter().chain(&extras).flatten();
        let deal = known().next().map(|_| Margin {
            revenue: sum(known().map(|line| line.revenue)),
            cost: sum(known().map(|line| line.cost)),
        });
        let sold = (bill.lines.iter().map(|line| line.bought()))
            .chain(bill.extras.iter().map(|line| line.quantity))
            .filter(|quantity| *quantity != 0);
        let losses = known()
            .filter(|line| line.cost > line.revenue && line.cost > Decimal::ZERO)
            .count();
        // Prices are rounded to coins, so a margin that was set to the floor may lie a hair under it.
        let below = |floor: &Percent| {
            let margin = deal.and_then(Margin::margin);
            margin.is_some_and(|margin| margin.0.round_dp(2) < floor.0)
        };
        let outlived = |supplier: &Date| pricing.valid_until.is_none_or(|offer| offer > *supplier);
        let warnings = [
            (self.floor.filter(below)).map(|floor| PrivateWarning::BelowFloor { floor }),
            (losses > 0).then_some(PrivateWarning::SoldAtLoss { lines: losses }),
            (self.supplier_valid_until.filter(outlived))
                .map(|supplier| PrivateWarning::OutlivesSupplier { supplier }),
        ];
        Margins {
            uncosted_lines: sold.count().saturating_sub(known().count()),
            warnings: warnings.into_iter().flatten().collect(),
            deal,
            lines,
            extras,
        }
    }

    /// The edit that sets list prices from landed costs: of one item, or of all that have a cost.
    /// A cost in dollars gives a price in dollars, so the margin survives a new exchange rate.
    pub fn priced_at(&self, project: &Project, uplift: Uplift, only: Option<&Item>) -> Edit {
        let (mut pricing, mut extras) = (project.pricing.clone(), Vec::new());
        let items = (self.costs.keys()).filter(|item| only.is_none_or(|only| only == *item));
        for (item, cost) in items.filter_map(|item| Some((item, self.landed(item)?))) {
            let price = match uplift {
                Uplift::Margin(margin) => margin.grossed_up(cost.amount()),
                Uplift::Markup(markup) => markup.onto(cost.amount()),
            };
            let price = cost.with_amount(Currency::default().round(price).normalize());
            match item {
                Item::Part(id) => {
                    let (list_price, terms) = (Some(price), pricing.terms(id));
                    pricing.set_terms(
                        id,
                        PartTerms {
                            list_price,
                            ..terms
                        },
                    );
                }
                Item::Extra(id) => {
                    let shared = (pricing.extras.iter()).map(|extra| (extra, true));
                    let own = (project.design().extras.iter()).map(|extra| (extra, false));
                    for (extra, every_option) in
                        shared.chain(own).filter(|(extra, _)| extra.id == *id)
                    {
                        let mut extra = extra.clone();
                        if let Some(own) = extra.charge.price_mut() {
                            *own = Some(pricing.currency.round(pricing.currency.convert(price)));
                        }
                        extras.push(Edit::SetExtra {
                            extra,
                            every_option,
                        });
                    }
                }
            }
        }
        extras.insert(0, Edit::SetPricing(Box::new(pricing)));
        Edit::Several(extras)
    }
}
