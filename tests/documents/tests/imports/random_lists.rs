//! Lists with random columns, orders, languages and formats. Each gives the right amounts, or asks.

use proptest::prelude::any;
use rackwright_catalog::Catalog;
use rackwright_engine::Currency;
use rackwright_files::{Amount, PriceList, RowOutcome};
use rackwright_sizing_tests::random::{Dice, check};
use rust_decimal::Decimal;
use rust_xlsxwriter::Workbook;
use std::cell::Cell;

const PARTS: [&str; 6] = [
    "dgx-h100",
    "qm9700",
    "l40s",
    "connectx-7-400g",
    "epyc-9354",
    "sn2201",
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Part,
    Price,
    Cost,
    Quantity,
    PriceTotal,
    CostTotal,
    Stock,
    Weight,
    Discount,
    Currency,
}

/// In English, German, Spanish and Portuguese, with bars between the ways to say it.
const HEADINGS: [(Column, [&str; 4]); 10] = [
    (
        Column::Part,
        [
            "Part|Item|Product|MPN",
            "Artikel|Produkt",
            "Producto|Artículo",
            "Produto|Peça",
        ],
    ),
    (
        Column::Price,
        [
            "List Price|MSRP|Sell Price|Customer Price|Price|Unit Price",
            "Listenpreis|UVP|VK|Preis|Einzelpreis",
            "PVP|Precio de venta|Precio|P. Unitario",
            "Preço de venda|Preço de tabela|Preço",
        ],
    ),
    (
        Column::Cost,
        [
            "Cost|Dealer Price|Your Price|Net Price|Price|Buy|Silver",
            "EK|Händlerpreis|Nettopreis|Preis",
            "Costo|Precio distribuidor|Precio neto",
            "Custo|Preço revenda|Preço líquido",
        ],
    ),
    (
        Column::Quantity,
        [
            "Qty|Quantity",
            "Menge|Anzahl",
            "Cantidad|Cant.",
            "Qtd|Quantidade",
        ],
    ),
    (
        Column::PriceTotal,
        [
            "Total|Amount|Ext Price",
            "Gesamtpreis|Betrag",
            "Importe|Total",
            "Valor total|Total",
        ],
    ),
    (
        Column::CostTotal,
        ["Ext Cost", "EK gesamt", "Costo total", "Custo total"],
    ),
    (
        Column::Stock,
        ["Stock|Avail. Qty", "Bestand", "Existencias", "Estoque"],
    ),
    (Column::Weight, ["Weight (kg)", "Gewicht", "Peso", "Peso"]),
    (
        Column::Discount,
        ["Discount %", "Rabatt", "Descuento", "Desconto"],
    ),
    (
        Column::Currency,
        ["Currency|Curr.", "Währung", "Moneda", "Moeda"],
    ),
];

struct List {
    bytes: Vec<u8>,
    text: String,
    /// The price and the cost of each of [`PARTS`].
    amounts: Vec<[Decimal; 2]>,
    currency: Option<&'static str>,
}

fn written(amount: Decimal, comma: bool, grouped: bool) -> String {
    let plain = format!("{amount:.2}");
    let (whole, cents) = plain.split_once('.').unwrap();
    let groups = whole
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(|group| std::str::from_utf8(group).unwrap());
    let [between, mark] = if comma { [".", ","] } else { [",", "."] };
    format!(
        "{}{mark}{cents}",
        Vec::from_iter(groups).join(if grouped { between } else { "" })
    )
}

fn list(dice: &mut Dice, parts: &Catalog) -> List {
    let (language, comma, grouped) = (dice.below(4), dice.flip(), dice.flip());
    let currency = dice.of(&[None, Some("EUR"), Some("BRL"), Some("CHF"), Some("PLN")]);
    // In a column, the headings, the cells or the title.
    let place = dice.below(4);
    let mut columns = vec![Column::Part, Column::Price];
    columns.extend(
        [
            Column::Cost,
            Column::Quantity,
            Column::Stock,
            Column::Weight,
        ]
        .into_iter()
        .filter(|_| dice.flip()),
    );
    let [has_cost, has_quantity] =
        [Column::Cost, Column::Quantity].map(|own| columns.contains(&own));
    columns.extend((has_quantity && dice.flip()).then_some(Column::PriceTotal));
    columns.extend((has_quantity && has_cost && dice.flip()).then_some(Column::CostTotal));
    columns.extend((has_cost && dice.flip()).then_some(Column::Discount));
    columns.extend((currency.is_some() && place == 0).then_some(Column::Currency));
    for at in 1..columns.len() {
        columns.swap(at, dice.below(at + 1));
    }
    let is_money = |column| {
        matches!(
            column,
            Column::Price | Column::Cost | Column::PriceTotal | Column::CostTotal
        )
    };
    let mut rows = Vec::from_iter(
        currency
            .filter(|_| place == 3)
            .map(|code| vec![format!("Acme - prices in {code}")]),
    );
    rows.push(Vec::from_iter(columns.iter().map(|column| {
        let (_, headings) = HEADINGS.iter().find(|(own, _)| own == column).unwrap();
        let heading = dice.of(&Vec::from_iter(headings[language].split('|')));
        let heading = if dice.below(5) == 0 {
            heading.to_uppercase()
        } else {
            heading.to_owned()
        };
        match currency.filter(|_| place == 1 && is_money(*column)) {
            Some(code) => format!("{heading} ({code})"),
            None => heading,
        }
    })));
    let (count, mut amounts) = (1 + dice.below(PARTS.len()), Vec::new());
    for id in &PARTS[..count] {
        let part = parts.get(&(*id).into()).unwrap();
        let share = |percent: usize| Decimal::new(percent as i64, 2);
        let (off, quantity) = (5 + dice.below(35), Decimal::from(1 + dice.below(40)));
        let price = (part.price.unwrap().usd * share(70 + dice.below(80))).round_dp(2);
        let cost = (price * share(100 - off)).round_dp(2);
        let money = |amount| match currency.filter(|_| place == 2) {
            Some(code) => format!("{} {code}", written(amount, comma, grouped)),
            None => written(amount, comma, grouped),
        };
        rows.push(Vec::from_iter(columns.iter().map(|column| match column {
            Column::Part => part.name.clone(),
            Column::Price => money(price),
            Column::Cost => money(cost),
            Column::Quantity => quantity.to_string(),
            Column::PriceTotal => money(price * quantity),
            Column::CostTotal => money(cost * quantity),
            Column::Stock => dice.below(3_000).to_string(),
            Column::Weight => written(share(dice.below(15_000)), comma, false),
            Column::Discount => off.to_string(),
            Column::Currency => currency.unwrap().to_owned(),
        })));
        amounts.push([price, cost]);
    }
    let separator = dice.of(&[",", ";", "\t"]);
    let line = |row: &Vec<String>| {
        Vec::from_iter(row.iter().map(|cell| format!("\"{cell}\""))).join(separator) + "\r\n"
    };
    let (text, mut workbook) = (String::from_iter(rows.iter().map(line)), Workbook::new());
    workbook
        .add_worksheet()
        .write_row_matrix(0, 0, &rows)
        .unwrap();
    let bytes = if dice.below(8) == 0 {
        workbook.save_to_buffer().unwrap()
    } else {
        text.clone().into()
    };
    List {
        bytes,
        text,
        amounts,
        currency,
    }
}

#[test]
fn no_list_gives_a_wrong_amount_or_shows_a_cost_as_a_price() {
    const CASES: u32 = 1_500;
    let parts =
        Catalog::from_iter(PARTS.map(|id| Catalog::bundled().get(&id.into()).unwrap().clone()));
    let unaided = Cell::new(0);
    check(CASES, any::<u64>(), |seed| {
        let made = list(&mut Dice(seed), &parts);
        let list = PriceList::from_bytes(&made.bytes).unwrap();
        let prices = list.read(&list.mapping(None, &parts), &parts, &Currency::default());
        for row in &prices.rows {
            let RowOutcome::Priced { part, price, cost } = &row.outcome else {
                continue;
            };
            let expected = made.amounts[PARTS.iter().position(|id| *id == part.as_str()).unwrap()];
            for (found, expected) in [price, cost].into_iter().zip(expected) {
                let is_right = |own: &Amount| {
                    own.value == expected && own.currency.as_deref() == made.currency
                };
                assert!(
                    found.as_ref().is_none_or(is_right),
                    "{found:?} in\n{}",
                    made.text
                );
            }
        }
        let is_whole = prices
            .priced()
            .filter(|(_, price, _)| price.is_some())
            .count()
            == made.amounts.len();
        unaided.set(unaided.get() + u32::from(is_whole));
    });
    assert!(
        4 * unaided.get() > 3 * CASES,
        "only {} lists needed no question",
        unaided.get()
    );
}
