//! What a column holds, by its heading in English, Portuguese, Spanish or German.

use super::amount::currency_in;
use super::spelling::words;
use crate::import::remark::excerpt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ColumnRole {
    Part,
    Price,
    Cost,
    Currency,
}

impl ColumnRole {
    pub const ALL: [Self; 4] = [Self::Part, Self::Price, Self::Cost, Self::Currency];

    /// Names the message `import-column-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Part => "part",
            Self::Price => "price",
            Self::Cost => "cost",
            Self::Currency => "currency",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Heading {
    /// As a spreadsheet names the column: A, B and so on.
    pub letter: String,
    /// Empty in a list without a header.
    pub title: String,
    /// Whether it names a cost or a margin, which a client must not see.
    pub is_private: bool,
    /// Among columns of one role, the lowest rank is the likeliest.
    pub(super) role: Option<(ColumnRole, u8)>,
    pub(super) sign: Option<&'static str>,
}

/// A word with a star is found inside German compounds too.
const COST: &str = "cost costs custo custos costo costos coste costes *kosten ek hek *einkauf *einstand \
    compra purchase purchasing buy buying dealer wholesale supplier fornecedor proveedor *lieferant *handler";
/// These name a cost only beside a word for price.
const TRADERS: &str = "dealer wholesale supplier fornecedor proveedor *lieferant *handler purchase \
    purchasing buy buying compra";
const MARGIN: &str = "margin markup margem margen *marge *aufschlag profit lucro beneficio *gewinn";
const PRICE: &str = "price prices pricing preco precos precio precios *preis msrp rrp uvp pvp vk";
const VALUE: &str = "valor amount importe *betrag value";
/// Beside a word for price or cost, these mean something other than today's amount for one.
const OTHER: &str = "total subtotal extended ext *gesamt *summe % discount desconto descuento *rabatt \
    basis base *basis *einheit *gruppe group type date data fecha *datum valid validity old previous alt alter \
    anterior antigo change center centre centro *stelle shipping freight frete flete *versand origem origen source";
/// These change nothing about what a price is.
const PLAIN: &str = "price prices preco precos precio precios preis preise cost custo costo coste kosten \
    unit unitario each per por pro je stuck de em en in r us list lista tabela listenpreis einzelpreis stuckpreis";
const CURRENCY: &str = "currency ccy moeda moneda divisa wahrung waehrung";
const PART: &str = "part parts partnumber partno partid sku pn mpn id item product model component \
    peca pecas produto modelo componente codigo pieza piezas parte producto articulo artigo referencia ref \
    *teil *artikel *produkt modell komponente code";
const NAME: &str = "name description nome descricao nombre descripcion *bezeichnung *beschreibung hardware \
    equipment equipamento equipo gpu";

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace()
        .any(|known| match known.strip_prefix('*') {
            Some(stem) => word.contains(stem),
            None => word == known,
        })
}

fn role(words: &[String]) -> Option<(ColumnRole, u8)> {
    let has = |list| words.iter().any(|word| is_among(word, list));
    let is_plain =
        |word: &String| is_among(word, PLAIN) || currency_in(&word.to_uppercase()).is_some();
    let rank = u8::from(!words.iter().all(is_plain));
    let is_amount = has(PRICE) || has(VALUE);
    let names_cost =
        |word: &String| is_among(word, COST) && (is_amount || !is_among(word, TRADERS));
    let is_cost = words.iter().any(names_cost);
    Some(match () {
        () if has(MARGIN) || (has(OTHER) && (is_amount || is_cost)) => return None,
        () if has(CURRENCY) && (words.len() == 1 || !is_amount && !is_cost) => {
            (ColumnRole::Currency, 0)
        }
        () if is_cost => (ColumnRole::Cost, rank),
        // "Preisliste" and "Price list" are titles, but a title has no column of parts beside it.
        () if has(PRICE) => (ColumnRole::Price, rank),
        () if has(VALUE) => (ColumnRole::Price, 2),
        () if has(PART) => (ColumnRole::Part, 0),
        () if has(NAME) => (ColumnRole::Part, 1),
        () => return None,
    })
}

impl Heading {
    pub(super) fn new(column: usize, title: &str) -> Self {
        let title = excerpt(title, 60);
        // "listPrice" is two words.
        let mut spaced = String::new();
        for letter in title.chars() {
            if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push(' ');
            }
            spaced.push(letter);
        }
        let (joined, apart) = (words(&title), words(&spaced));
        let role = role(&joined).or_else(|| role(&apart));
        let is_secret = |word: &String| {
            is_among(word, MARGIN) || (is_among(word, COST) && !is_among(word, TRADERS))
        };
        Self {
            letter: letter(column),
            is_private: matches!(role, Some((ColumnRole::Cost, _))) || apart.iter().any(is_secret),
            sign: currency_in(&title.to_uppercase()),
            title,
            role,
        }
    }

    /// Whether it holds a name or a number of what the row sells. Beside those, "GPU" tells what is inside.
    pub(super) fn names_the_item(&self) -> bool {
        matches!(self.role, Some((ColumnRole::Part, _)))
            && !words(&self.title).iter().any(|word| word == "gpu")
    }

    /// The letter, with the title where there is one.
    pub fn name(&self) -> String {
        match self.title.as_str() {
            "" => self.letter.clone(),
            title => format!("{} ({title})", self.letter),
        }
    }
}

fn letter(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
