//! What is printed adds up, for any design on any terms.

use crate::*;
use proptest::prelude::any;
use rackwright_engine::{Category, Charge, Extra, ExtraKind};
use rackwright_present::tables::{self, QuoteRow};
use rackwright_present::{Narrator, RowKind, Words};
use rackwright_sizing_tests::random::{Dice, check, design, histories};

fn on_random_terms(mut project: Project, dice: &mut Dice) -> Project {
    let rate = |dice: &mut Dice| Percent(Decimal::new(dice.below(2_500) as i64, 2));
    if dice.flip() {
        project = project
            .edited(&real(dice.of(&["5.4321", "0.9137", "1234.5"])))
            .unwrap();
    }
    for _ in 0..dice.below(4) {
        let price = Some(Decimal::new(dice.below(1_000_000) as i64, 3));
        let charges = [
            Charge::PerNode { price },
            Charge::PerDay { days: 7, price },
            Charge::Share {
                percent: Some(rate(dice)),
            },
        ];
        let extra = Extra {
            charge: dice.of(&charges),
            discount: rate(dice),
            ..project.new_extra(dice.of(&ExtraKind::ALL))
        };
        project = project
            .edited(&Edit::SetExtra {
                extra,
                every_option: dice.flip(),
            })
            .unwrap();
    }
    priced(&project, |pricing| {
        for line in project.report().bill.lines.into_iter().step_by(2) {
            pricing.parts.entry(line.part).or_default().discount = rate(dice);
        }
        pricing
            .category_discounts
            .insert(dice.of(&Category::ALL), rate(dice));
        pricing.deal_discount = rate(dice);
        for _ in 0..dice.below(4) {
            let exempt = vec![dice.of(&Category::ALL)];
            pricing.taxes.push(Tax {
                rate: rate(dice),
                embedded: dice.flip(),
                exempt,
                ..Tax::default()
            });
        }
    })
}

/// Reads "at least −R$1,234.50" back. A dash or "unknown" adds nothing.
fn read(cell: &str) -> Decimal {
    let kept = cell
        .chars()
        .filter(|letter| letter.is_ascii_digit() || ".−".contains(*letter));
    kept.collect::<String>()
        .replace('−', "-")
        .parse()
        .unwrap_or_default()
}

#[test]
fn printed_lines_add_up_to_the_cent() {
    check(64, (histories(3), any::<u64>()), |(history, seed)| {
        let project = on_random_terms(design(&history), &mut Dice(seed));
        let report = project.report();
        let quote = tables::quote(Narrator::new(Words::default(), &project, &report));
        assert_eq!(quote.rows.len(), quote.table.rows.len());
        let (mut all, mut section) = (Decimal::ZERO, Decimal::ZERO);
        for (what, row) in quote.rows.iter().zip(&quote.table.rows) {
            let amount = read(row.cells.last().unwrap());
            match what {
                _ if row.kind == RowKind::Section => section = Decimal::ZERO,
                QuoteRow::CategoryTotal(_) => assert_eq!(amount, section),
                QuoteRow::Subtotal | QuoteRow::Total => assert_eq!(amount, all),
                QuoteRow::EmbeddedTax => {}
                _ => (all, section) = (all + amount, section + amount),
            }
        }
        assert_eq!(all, report.bill.total);
    });
}

#[test]
fn a_target_is_never_exceeded_and_missed_by_rounding_alone() {
    check(64, any::<u64>(), |seed| {
        let mut dice = Dice(seed);
        let project = on_random_terms(servers(3, "31234.56"), &mut dice);
        let bill = project.report().bill;
        let target = (bill.total * Decimal::new(1 + dice.below(99) as i64, 2)).round();
        let deal = bill.discount_to_reach(&project.pricing, target).unwrap();
        let short = target - total(&priced(&project, |pricing| pricing.deal_discount = deal));
        let added = project
            .pricing
            .taxes
            .iter()
            .filter(|tax| !tax.embedded)
            .count();
        assert!(
            (Decimal::ZERO..=Decimal::new(added as i64, 2)).contains(&short),
            "{short}"
        );
    });
}
