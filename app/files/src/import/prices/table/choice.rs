//! Which columns give the price, the cost and their currencies. One is taken only where the table leaves one reading.

use super::headings::ColumnRole::{self, Cost, CostCurrency, Currency, Price};
use super::page::Section;
use super::{Meaning, Side, Span};
use crate::import::Remark;
use crate::import::prices::questions::{Question, Topic};
use std::collections::BTreeMap;

/// The user's word on a role: a column, or that there is none.
pub(in crate::import::prices) type Decided = BTreeMap<ColumnRole, Option<usize>>;

#[derive(Default)]
pub(in crate::import::prices) struct Choice {
    pub columns: BTreeMap<ColumnRole, usize>,
    pub question: Option<Question>,
    /// What was concluded, where the user may want to check it.
    pub remarks: Vec<Remark>,
}

/// Why the columns leave more than one reading, as a message's key.
type Open = &'static str;

const RIVALS: Open = "prices-ask-rivals";

/// A column that could hold an amount for one piece.
#[derive(Clone, Copy, PartialEq)]
struct Candidate {
    column: usize,
    side: Side,
}

impl Section {
    /// Totals count where nothing explains them and a quantity can divide them.
    fn candidates(&self) -> Vec<Candidate> {
        let survey = &self.survey;
        let all = (0..self.headings.len()).filter_map(|column| {
            let (side, span) = survey.amount(column)?;
            let is_usable =
                span != Span::Line || (survey.quantity.is_some() && side != Side::Taxed);
            (is_usable && !survey.explained.contains(&column)).then_some(Candidate { column, side })
        });
        let mut all = Vec::from_iter(all.take(32));
        let is_cost = |candidate: &Candidate| candidate.side == Side::Cost;
        let filled = Vec::from_iter(
            all.iter()
                .copied()
                .filter(|own| survey.has_figures(own.column)),
        );
        // A column without figures is a rival to none, but an empty "Sell price" still shows what "Price" is not.
        all.retain(|own| {
            let is_alone = !filled.iter().any(|other| is_cost(other) == is_cost(own));
            filled.contains(own)
                || is_alone
                || (own.side == Side::Sell && survey.is_empty(own.column))
        });
        let repeats = |at: usize| {
            let (own, is_same) = (all[at], |other: &Candidate| {
                survey.are_equal(other.column, all[at].column)
            });
            let is_named =
                |other: &Candidate| own.side == Side::Unknown && other.side != Side::Unknown;
            (all[..at].iter()).any(|other| other.side == own.side && is_same(other))
                || all.iter().any(|other| is_named(other) && is_same(other))
        };
        ((0..all.len()).filter(|at| !repeats(*at)).map(|at| all[at])).collect()
    }

    /// The only one, or the only one whose heading says nothing more than "price" or "cost".
    fn likeliest(&self, among: &[Candidate]) -> Result<Option<Candidate>, Open> {
        let is_bland = |own: &&Candidate| self.headings[own.column].is_bland();
        match (among, &Vec::from_iter(among.iter().filter(is_bland))[..]) {
            ([], _) => Ok(None),
            ([only], _) | (_, &[only]) => Ok(Some(*only)),
            _ => Err(RIVALS),
        }
    }

    /// The price, and the cost if it is among them. `has_cost` tells that another column is the cost.
    fn price_among(
        &self,
        mut among: Vec<Candidate>,
        has_cost: bool,
    ) -> Result<(Option<usize>, Option<usize>), Open> {
        use Side::{Gross, List, Net, Plain, Sell, Special, Taxed, Unknown};
        let is_below = |one: &Candidate, other: &Candidate| {
            self.survey.is_below(one.column, other.column) == Some(true)
        };
        let proper = Vec::from_iter(
            among
                .iter()
                .copied()
                .filter(|own| matches!(own.side, List | Sell | Plain)),
        );
        among.retain(|own| match own.side {
            Taxed => proper.is_empty(),
            Special => !proper.iter().any(|other| is_below(own, other)),
            Gross => !proper.iter().any(|other| other.side != Plain),
            _ => true,
        });
        among.sort_by_key(|own| own.side as u8);
        let has_discounts = self.columns(Meaning::Discount).next().is_some();
        match among[..] {
            [] => Ok((None, None)),
            [Candidate { side: Unknown, .. }] => Ok((None, None)),
            _ if among.iter().any(|own| own.side == Unknown) => Err("prices-ask-unknown"),
            [Candidate { side: Net, .. }] if has_discounts && !has_cost => Err("prices-ask-net"),
            [
                Candidate {
                    side: Net | Plain, ..
                },
            ] if !has_cost && self.says_costs() => Err("prices-ask-title"),
            [only] => Ok((Some(only.column), None)),
            [high, low] if !has_cost => match (high.side, low.side) {
                (List | Sell, Net | Plain) if is_below(&low, &high) => {
                    Ok((Some(high.column), Some(low.column)))
                }
                (Net, Plain) if has_discounts && is_below(&high, &low) => {
                    Ok((Some(low.column), Some(high.column)))
                }
                _ => Err(RIVALS),
            },
            _ if has_cost => {
                let chosen = self.likeliest(&among)?.ok_or(RIVALS)?;
                let is_undercut =
                    |other: &Candidate| other.side == Sell && !is_below(other, &chosen);
                let is_sound = !among
                    .iter()
                    .any(|other| *other != chosen && is_undercut(other));
                is_sound
                    .then_some((Some(chosen.column), None))
                    .ok_or(RIVALS)
            }
            _ => Err(RIVALS),
        }
    }

    fn says_costs(&self) -> bool {
        (self.rows.iter()).any(|row| self.notes_at(*row).are_of_costs)
    }

    /// The columns of the price and the cost, or the role in question and why.
    fn amounts(
        &self,
        decided: &Decided,
    ) -> Result<(Option<usize>, Option<usize>), (ColumnRole, Open)> {
        let mut open = self.candidates();
        open.retain(|own| !decided.values().any(|taken| *taken == Some(own.column)));
        let (costs, prices): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|own| own.side == Side::Cost);
        let named_cost = match decided.get(&Cost) {
            Some(cost) => *cost,
            None => (self.likeliest(&costs).map_err(|cause| (Cost, cause))?).map(|own| own.column),
        };
        if let Some(&price) = decided.get(&Price) {
            // The cost that goes with the user's price, if that is the price which the table suggests.
            let suggested = self.price_among(self.candidates(), false).ok();
            let paired = suggested.filter(|(own, _)| *own == price && !decided.contains_key(&Cost));
            return Ok((price, named_cost.or(paired.and_then(|(_, cost)| cost))));
        }
        let has_cost = named_cost.is_some_and(|cost| self.survey.has_figures(cost));
        let (price, lower) =
            (self.price_among(prices, has_cost)).map_err(|cause| (Price, cause))?;
        let cost = decided.get(&Cost).copied().unwrap_or(lower.or(named_cost));
        let is_dearer =
            |price| cost.is_some_and(|cost| self.survey.is_below(cost, price) == Some(false));
        match price {
            Some(price) if is_dearer(price) => Err((Price, "prices-ask-swapped")),
            _ => Ok((price, cost)),
        }
    }

    /// The columns of money that are not totals of another, with the highest amounts first.
    pub fn money_columns(&self) -> Vec<usize> {
        let mut columns = Vec::from_iter(self.candidates().iter().map(|own| own.column));
        if let Some(&first) = columns
            .iter()
            .find(|column| self.survey.has_figures(**column))
        {
            let level = |column: &usize| match self.survey.has_figures(*column) {
                true => self.survey.level(*column, first),
                false => f64::NEG_INFINITY,
            };
            columns.sort_by(|one, other| level(other).total_cmp(&level(one)));
        }
        columns
    }

    /// The currency column that belongs to an amount: by its heading, or else by standing next to it.
    fn currency_of(&self, amount: usize, is_cost: bool) -> Result<Option<usize>, ()> {
        let meanings = self.survey.meanings.iter().enumerate();
        let all = Vec::from_iter(meanings.filter_map(|(column, meaning)| match meaning {
            Meaning::Currency(side) if !self.survey.is_empty(column) => Some((column, *side)),
            _ => None,
        }));
        let money = self.money_columns();
        let side_of = |column| self.survey.amount(column).map(|(side, _)| side);
        let is_claimed = |side: Side| money.iter().any(|other| side_of(*other) == Some(side));
        let is_own = |side: Side| match side {
            Side::Unknown => money.len() < 2,
            _ if is_claimed(side) => side_of(amount) == Some(side),
            _ => is_cost == matches!(side, Side::Cost | Side::Net),
        };
        let own = Vec::from_iter(all.iter().filter(|(_, side)| side.is_some_and(is_own)));
        let general = Vec::from_iter(all.iter().filter(|(_, side)| side.is_none()));
        let is_unclear = all
            .iter()
            .any(|(_, side)| *side == Some(Side::Unknown) && money.len() > 1);
        match (&own[..], &general[..]) {
            ([(only, _)], _) | ([], [(only, _)]) if !is_unclear => Ok(Some(*only)),
            ([], []) if !is_unclear => Ok(None),
            _ => [1, -1]
                .into_iter()
                .find(|step: &isize| {
                    let is_beside =
                        |column: usize| money.contains(&column.wrapping_add_signed(-step));
                    all.len() > 1 && all.iter().all(|(column, _)| is_beside(*column))
                })
                .map(|step| {
                    Some(amount.wrapping_add_signed(step))
                        .filter(|next| all.iter().any(|(own, _)| own == next))
                })
                .ok_or(()),
        }
    }

    pub fn choose(&self, decided: &Decided) -> Choice {
        let mut choice = Choice::default();
        choice.columns.extend(
            decided
                .iter()
                .filter_map(|(role, column)| Some((*role, (*column)?))),
        );
        let (price, cost) = match self.amounts(decided) {
            Ok(columns) => columns,
            Err((role, cause)) => {
                let mut columns = self.money_columns();
                let is_cost =
                    |column: &usize| matches!(self.survey.amount(*column), Some((Side::Cost, _)));
                if cause == RIVALS {
                    columns.retain(|column| is_cost(column) == (role == Cost));
                }
                choice.question =
                    Some(self.question(Topic::Column(role), Remark::new(cause), columns));
                return choice;
            }
        };
        choice.columns.extend(
            [(Price, price), (Cost, cost)]
                .into_iter()
                .filter_map(|(role, column)| Some((role, column?))),
        );
        self.choose_currencies(decided, &mut choice);
        choice.remarks = self.remarks(decided, price, cost);
        choice
    }

    fn choose_currencies(&self, decided: &Decided, choice: &mut Choice) {
        if decided.contains_key(&Currency) {
            return;
        }
        let of = |role| {
            (choice.columns.get(&role)).map(|column| self.currency_of(*column, role == Cost))
        };
        let (Ok(of_price), Ok(of_cost)) = (of(Price).transpose(), of(Cost).transpose()) else {
            let is_currency =
                |column: &usize| matches!(self.survey.meanings[*column], Meaning::Currency(_));
            let columns = (0..self.headings.len()).filter(is_currency).collect();
            let cause = Remark::new("prices-ask-currency-column");
            choice.question = Some(self.question(Topic::Column(Currency), cause, columns));
            return;
        };
        let (shared, of_cost) = (of_price.unwrap_or(of_cost.flatten()), of_cost.flatten());
        let is_free = |column: &usize| !decided.values().any(|taken| *taken == Some(*column));
        choice
            .columns
            .extend(shared.filter(is_free).map(|column| (Currency, column)));
        let own = of_cost.filter(|_| of_cost != shared && !decided.contains_key(&CostCurrency));
        choice
            .columns
            .extend(own.filter(is_free).map(|column| (CostCurrency, column)));
    }

    fn remarks(&self, decided: &Decided, price: Option<usize>, cost: Option<usize>) -> Vec<Remark> {
        let about = |key, column| Remark::new(key).quoting("column", self.name(column));
        let side = |column| self.survey.amount(column).map(|(side, _)| side);
        let mut remarks = Vec::new();
        if let Some(cost) =
            cost.filter(|cost| side(*cost) != Some(Side::Cost) && !decided.contains_key(&Cost))
        {
            remarks.push(about("prices-lower-is-cost", cost));
        }
        match price
            .filter(|_| !decided.contains_key(&Price))
            .map(|price| (price, side(price)))
        {
            Some((price, Some(Side::Net))) if cost.is_none() => {
                remarks.push(about("prices-net-as-price", price))
            }
            Some((price, Some(Side::Taxed))) => remarks.push(about("prices-taxed-as-price", price)),
            _ => {}
        }
        let unread = self.money_columns().into_iter().filter(|column| {
            ![price, cost].contains(&Some(*column))
                && self.survey.has_figures(*column)
                && self.header.is_some()
        });
        remarks.extend(
            unread
                .take(8)
                .map(|column| about("prices-column-unread", column)),
        );
        remarks
    }

    pub fn question(&self, topic: Topic, cause: Remark, columns: Vec<usize>) -> Question {
        let mut in_order = columns.clone();
        in_order.sort_unstable();
        Question::about_columns(
            topic,
            cause,
            columns,
            in_order.iter().map(|column| self.name(*column)).collect(),
        )
    }
}
