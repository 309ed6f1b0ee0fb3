//! A column's name, and the roles that a column can be given.

use super::meaning::{self, Meaning, Side};
use crate::import::prices::figures::amount::says_no_price;
use crate::import::prices::figures::currency::{self, Sign};
use crate::import::prices::figures::scale::Scale;
use crate::import::prices::spelling::words;
use crate::import::remark::excerpt;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum ColumnRole {
    Part,
    Price,
    Cost,
    Currency,
    /// Where costs have a currency of their own.
    CostCurrency,
}

impl ColumnRole {
    /// Those that any list may have.
    pub const ALL: [Self; 4] = [Self::Part, Self::Price, Self::Cost, Self::Currency];
    pub const EVERY: [Self; 5] = [
        Self::Part,
        Self::Price,
        Self::Cost,
        Self::Currency,
        Self::CostCurrency,
    ];

    /// Names the message `import-column-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Part => "part",
            Self::Price => "price",
            Self::Cost => "cost",
            Self::Currency => "currency",
            Self::CostCurrency => "cost-currency",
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
    pub(in crate::import::prices) words: Vec<String>,
    pub(in crate::import::prices) meaning: Meaning,
}

impl Heading {
    pub(super) fn new(column: usize, title: &str) -> Self {
        let title = excerpt(title, 60);
        let spelled = title.replace('#', " number ");
        // "listPrice" is two words.
        let mut spaced = String::new();
        for letter in spelled.chars() {
            if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push(' ');
            }
            spaced.push(letter);
        }
        let (joined, apart) = (words(&spelled), words(&spaced));
        let is_clearer_apart = meaning::meaning(&joined) == Meaning::Unknown
            || (joined.len() == 1 && meaning::meaning(&apart) != Meaning::Unknown);
        let words = if is_clearer_apart { apart } else { joined };
        let meaning = match meaning::meaning(&words) {
            Meaning::Amount(..) if says_no_price(&title) && !meaning::is_of_money(&words) => {
                Meaning::Unknown
            }
            meaning => meaning,
        };
        let is_clients = matches!(meaning, Meaning::Amount(Side::Sell, _));
        Self {
            letter: letter(column),
            is_private: matches!(meaning, Meaning::Amount(Side::Cost, _))
                || (meaning::is_secret(&words) && !is_clients),
            title,
            words,
            meaning,
        }
    }

    /// The letter, with the title where there is one.
    pub fn name(&self) -> String {
        match self.title.as_str() {
            "" => self.letter.clone(),
            title => format!("{} ({title})", self.letter),
        }
    }

    /// What it is if money stands under it, which settles a heading such as "Dealer" or "Net".
    pub(super) fn as_amount(&self) -> Meaning {
        Meaning::Amount(meaning::side(&self.words), meaning::span(&self.words))
    }

    pub(in crate::import::prices) fn is_amount(&self) -> bool {
        matches!(self.meaning, Meaning::Amount(..))
    }

    pub(super) fn is_bland(&self) -> bool {
        meaning::is_bland(&self.words)
    }

    pub(in crate::import::prices) fn sign(&self) -> Option<Sign> {
        currency::in_heading(&self.title)
    }

    pub(in crate::import::prices) fn scale(&self) -> Scale {
        let is_money = self.is_amount() || self.sign().is_some();
        if is_money {
            Scale::of(&self.title)
        } else {
            Scale::default()
        }
    }
}

fn letter(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
