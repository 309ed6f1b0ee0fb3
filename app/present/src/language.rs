//! The languages on offer, and how each writes numbers and dates.

/// A language of the window or of a proposal. Its messages are in `assets/locales/TAG/`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    /// As written in Brazil.
    Portuguese,
    Spanish,
    German,
}

/// The units in which lengths, weights, temperatures and flows are written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Measures {
    #[default]
    Metric,
    UnitedStates,
}

/// How a language writes figures. In a pattern, `#` is the number and `¤` the currency.
#[derive(Debug)]
pub(crate) struct Conventions {
    pub tag: &'static str,
    pub name: &'static str,
    pub decimal: char,
    pub group: char,
    pub percent: &'static str,
    pub money: &'static str,
    /// Currencies that go by a symbol. The rest go by their code.
    pub(crate) symbols: &'static [(&'static str, &'static str)],
    /// Short for thousand, million, 10⁹ and 10¹².
    pub(crate) magnitudes: [&'static str; 4],
    pub date: &'static str,
    /// What parts a date that is typed with its day first. Without it, the year comes first.
    pub(crate) day_first: Option<char>,
    pub months: [&'static str; 12],
}

pub(crate) const ENGLISH: Conventions = Conventions {
    tag: "en",
    name: "English",
    decimal: '.',
    group: ',',
    percent: "#%",
    money: "¤#",
    symbols: &[
        ("USD", "$"),
        ("EUR", "€"),
        ("GBP", "£"),
        ("BRL", "R$"),
        ("JPY", "¥"),
        ("INR", "₹"),
    ],
    magnitudes: ["k", "M", "B", "T"],
    date: "{day} {month} {year}",
    day_first: None,
    months: [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ],
};

const PORTUGUESE: Conventions = Conventions {
    tag: "pt-BR",
    name: "Português (Brasil)",
    decimal: ',',
    group: '.',
    percent: "#%",
    money: "¤ #",
    symbols: &[("USD", "US$"), ("EUR", "€"), ("GBP", "£"), ("BRL", "R$")],
    magnitudes: ["mil", "mi", "bi", "tri"],
    date: "{day} de {month} de {year}",
    day_first: Some('/'),
    months: [
        "janeiro",
        "fevereiro",
        "março",
        "abril",
        "maio",
        "junho",
        "julho",
        "agosto",
        "setembro",
        "outubro",
        "novembro",
        "dezembro",
    ],
};

const SPANISH: Conventions = Conventions {
    tag: "es",
    name: "Español",
    decimal: ',',
    group: '.',
    percent: "# %",
    money: "# ¤",
    symbols: &[("USD", "US$"), ("EUR", "€"), ("GBP", "£"), ("BRL", "R$")],
    // Many readers would take "bill." for the English billion.
    magnitudes: ["mil", "M", "mil M", "T"],
    date: "{day} de {month} de {year}",
    day_first: Some('/'),
    months: [
        "enero",
        "febrero",
        "marzo",
        "abril",
        "mayo",
        "junio",
        "julio",
        "agosto",
        "septiembre",
        "octubre",
        "noviembre",
        "diciembre",
    ],
};

const GERMAN: Conventions = Conventions {
    tag: "de",
    name: "Deutsch",
    decimal: ',',
    group: '.',
    percent: "# %",
    money: "# ¤",
    symbols: &[("USD", "$"), ("EUR", "€"), ("GBP", "£"), ("BRL", "R$")],
    magnitudes: ["Tsd.", "Mio.", "Mrd.", "Bio."],
    date: "{day}. {month} {year}",
    day_first: Some('.'),
    months: [
        "Januar",
        "Februar",
        "März",
        "April",
        "Mai",
        "Juni",
        "Juli",
        "August",
        "September",
        "Oktober",
        "November",
        "Dezember",
    ],
};

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::Portuguese, Self::Spanish, Self::German];

    pub(crate) fn conventions(self) -> &'static Conventions {
        match self {
            Self::English => &ENGLISH,
            Self::Portuguese => &PORTUGUESE,
            Self::Spanish => &SPANISH,
            Self::German => &GERMAN,
        }
    }

    /// The BCP 47 tag, such as `en`.
    pub fn tag(self) -> &'static str {
        self.conventions().tag
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        self.conventions().name
    }

    /// The language of a tag or locale such as `en`, `en-GB` or `en_US.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        fn primary(tag: &str) -> &str {
            tag.split(['-', '_', '.']).next().unwrap_or(tag)
        }
        Self::ALL
            .into_iter()
            .find(|language| primary(language.tag()).eq_ignore_ascii_case(primary(tag)))
    }
}
