//! Prices finer than a coin, currencies with other coins, credits, and rupees.

use crate::*;
use rackwright_engine::{Charge, Extra, ExtraKind};
use rackwright_present::{Language, Narrator, Words, tables};

fn quoting(code: &str, lines: &[(u32, &str)]) -> Project {
    let currency = Currency {
        code: code.to_owned(),
        per_dollar: Decimal::ONE,
        dated: None,
    };
    let project = Project::default()
        .edited(&Edit::SetCurrency(currency))
        .unwrap();
    lines.iter().fold(project, |project, &(quantity, price)| {
        let extra = Extra {
            charge: Charge::Fixed {
                quantity,
                price: Some(exact(price)),
            },
            ..project.new_extra(ExtraKind::Other)
        };
        project
            .edited(&Edit::SetExtra {
                extra,
                every_option: true,
            })
            .unwrap()
    })
}

fn cells(project: &Project) -> Vec<String> {
    let table = tables::bill(Narrator::new(Words::default(), project, &project.report()));
    table.rows.into_iter().flat_map(|row| row.cells).collect()
}

#[test]
fn a_unit_price_keeps_its_decimals_and_only_the_amount_is_rounded() {
    let hourly = quoting("USD", &[(8_760, "0.125")]);
    assert_eq!(total(&hourly), exact("1095"));
    assert!(
        ["$0.125", "$1,095.00"]
            .iter()
            .all(|cell| cells(&hourly).contains(&(*cell).to_owned()))
    );
    assert_eq!(total(&quoting("USD", &[(3, "0.0375")])), exact("0.11"));
    assert_eq!(total(&servers(8, "1000.125")), exact("8001"));
    assert_eq!(total(&quoting("JPY", &[(1_000, "0.5")])), exact("500"));
    // What a spreadsheet's division leaves is no quoted decimal.
    assert_eq!(
        total(&quoting("USD", &[(3, "2833.333333")])),
        exact("8499.99")
    );
}

#[test]
fn every_currency_has_the_decimals_of_iso_4217() {
    for (code, expected) in [
        ("KWD", "616.875"),
        ("TND", "616.875"),
        ("EUR", "616.88"),
        ("UGX", "617"),
        ("XOF", "617"),
    ] {
        assert_eq!(
            total(&quoting(code, &[(7, "88.125")])),
            exact(expected),
            "{code}"
        );
    }
    assert!(
        cells(&quoting("KWD", &[(7, "88.125")]))
            .iter()
            .any(|cell| cell.ends_with("616.875"))
    );
}

#[test]
fn a_credit_is_taxed_like_any_line() {
    let project = quoting("USD", &[(1, "4000"), (1, "-1500")]);
    assert_eq!(total(&project), exact("2500"));
    assert!(cells(&project).contains(&"−$1,500".to_owned()));
    assert_eq!(
        total(&priced(&project, |pricing| pricing
            .taxes
            .push(tax("20", false)))),
        exact("3000")
    );
}

#[test]
fn rupees_are_grouped_and_read_as_in_india() {
    let (english, german) = (Words::default(), Words::new(Language::German));
    assert_eq!(english.money_whole(exact("1234500"), "INR"), "₹12,34,500");
    assert_eq!(
        english.money(exact("-123456789.5"), "INR"),
        "−₹12,34,56,789.50"
    );
    assert_eq!(
        english.money_compact(exact("45000000"), "INR"),
        "₹4.5 crore"
    );
    assert_eq!(english.money_whole(exact("1234500"), "USD"), "$1,234,500");
    assert!(
        german
            .money_whole(exact("1234500"), "INR")
            .starts_with("1.234.500")
    );
    assert_eq!(english.parse_decimal("12,34,500"), Some(exact("1234500")));
    assert_eq!(english.parse_decimal("1,50"), None);
}
