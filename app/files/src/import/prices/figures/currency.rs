//! Currencies by their ISO 4217 codes, their signs and their names.

use crate::import::grid::{MoneyFormat, narrowed};
use crate::import::prices::spelling::{Vocabulary, words};
use iso_currency::{Country, Currency};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// A code, or a sign that several currencies share.
pub(in crate::import) type Sign = &'static str;

/// A dollar sign with letters or a locale that are unknown. It is probably not the US dollar.
const OTHER_DOLLAR: Sign = "…$";

/// Those that the window offers first. A file may name any other.
pub const CURRENCIES: [&str; 30] = [
    "USD", "EUR", "BRL", "GBP", "AED", "ARS", "AUD", "CAD", "CHF", "CLP", "CNY", "COP", "CZK",
    "DKK", "HKD", "IDR", "ILS", "INR", "JPY", "KRW", "MXN", "NOK", "NZD", "PEN", "PLN", "SAR",
    "SEK", "SGD", "TWD", "ZAR",
];

/// Signs that ISO 4217's companion data lacks, or gives to several currencies though the trade means one.
const SIGNS: &str = "$=$ ¥=¥ ￥=¥ U$S=USD U$=USD U$D=USD A$=AUD C$=CAD CAN$=CAD S$=SGD COL$=COP MEX$=MXN CH$=CLP \
    £=GBP ₩=KRW ₱=PHP ₨=Rs RMB=CNY 元=CNY 円=JPY NTD=TWD NIS=ILS SFR=CHF DKR=DKK NKR=NOK SKR=SEK РУБ=RUB";
/// These are also words or parts of names, and mean a currency only where nothing else could be meant.
const WORDS: &str = "KR=kr RS=Rs FR=CHF FT=HUF RP=IDR RM=MYR R=ZAR S/=PEN TL=TRY ZL=PLN KC=CZK LEI=RON KSH=KES \
    MN=pesos EURO=EUR EUROS=EUR REAL=BRL REAIS=BRL DOLLAR=$ DOLLARS=$ DÓLAR=USD DOLAR=USD DÓLARES=USD DOLARES=USD \
    DLLS=USD DLS=USD PESOS=pesos POUNDS=GBP STERLING=GBP PFUND=GBP FRANKEN=CHF FRANCS=CHF YUAN=CNY RENMINBI=CNY \
    YEN=JPY WON=KRW ZLOTY=PLN ZŁOTY=PLN RUPEES=Rs RAND=ZAR SOLES=PEN KRONOR=SEK KRONER=kr KRONEN=kr DIRHAMS=AED";
/// What tells one country's dollars or pesos from another's.
const NATIONS: &str = "us=USD americanos=USD estadounidenses=USD canadian=CAD australian=AUD singapore=SGD \
    zealand=NZD kong=HKD taiwan=TWD mexican=MXN mexicanos=MXN colombian=COP colombianos=COP chilean=CLP chilenos=CLP \
    argentine=ARS argentinos=ARS uruguayos=UYU dominicanos=DOP philippine=PHP indian=INR pakistani=PKR danish=DKK \
    norwegian=NOK swedish=SEK";
/// Windows's numbers for the locales whose currency has a shared sign.
const LOCALES: &str = "409=US 540A=US 300A=US 440A=US 500A=US 80A=MX 240A=CO 2C0A=AR 340A=CL 380A=UY 1009=CA C0C=CA \
    C09=AU 1409=NZ 1004=SG 4809=SG C04=HK 3C09=HK 404=TW 411=JP 804=CN 406=DK 414=NO 814=NO 41D=SE 40F=IS 4009=IN \
    439=IN 420=PK";
/// Codes that a price list is likelier to use as words.
static MOSTLY_WORDS: Vocabulary = Vocabulary::new("all amd top cup try gel mad sos bob mop");
static SOMETIMES_WORDS: Vocabulary = Vocabulary::new("cad pen cop sar php ron rub bam");
static LEADS: Vocabulary =
    Vocabulary::new("in em en currency moeda moneda divisa wahrung waehrung");

fn pairs(table: &'static str) -> impl Iterator<Item = (&'static str, Sign)> {
    (table.split_whitespace()).filter_map(|entry| entry.split_once('='))
}

fn lookup(table: &'static str, word: &str) -> Option<Sign> {
    Some(pairs(table).find(|(known, _)| *known == word)?.1)
}

fn is_money(currency: &Currency) -> bool {
    !currency.is_fund() && !currency.is_special()
}

pub(in crate::import::prices) fn code(capitals: &str) -> Option<Sign> {
    Some(Currency::from_code(capitals).filter(is_money)?.code())
}

fn code_of_country(capitals: &str) -> Option<Sign> {
    let currencies = Currency::from_country(capitals.parse::<Country>().ok()?);
    let is_current = |own: &Currency| is_money(own) && own.is_superseded().is_none();
    Some(currencies.into_iter().find(is_current)?.code())
}

/// In capitals. Plain letters are left out, since "KM" and "MT" are seldom money.
static SYMBOLS: LazyLock<BTreeMap<String, Sign>> = LazyLock::new(|| {
    let all = (0..1_000).filter_map(Currency::from_numeric);
    let mut symbols = BTreeMap::new();
    for currency in all.filter(is_money) {
        let symbol = currency.symbol().symbol.to_uppercase().replace('.', "");
        // "T$" is thousands of dollars far more often than it is Tongan.
        if (!symbol.is_ascii() || symbol.contains('$')) && !["¤", "T$"].contains(&&*symbol) {
            (symbols.entry(symbol))
                .and_modify(|shared| *shared = "¤")
                .or_insert(currency.code());
        }
    }
    symbols.extend(pairs(SIGNS).map(|(symbol, sign)| (symbol.to_owned(), sign)));
    symbols
});

/// The currencies that write a shared sign, with the likeliest first. Empty for a code.
pub(in crate::import::prices) fn sharing(sign: &str) -> &'static [&'static str] {
    match sign {
        "$" | OTHER_DOLLAR | "¤" => &[
            "USD", "MXN", "COP", "CLP", "ARS", "CAD", "AUD", "HKD", "NZD", "SGD", "TWD", "UYU",
        ],
        "pesos" => &["MXN", "COP", "CLP", "ARS", "UYU", "DOP", "PHP"],
        "¥" => &["JPY", "CNY"],
        "kr" => &["SEK", "NOK", "DKK", "ISK"],
        "Rs" => &["INR", "PKR", "LKR", "NPR"],
        _ => &[],
    }
}

/// Whether no amount in it has three decimals.
pub(in crate::import::prices) fn has_few_decimals(sign: &str) -> bool {
    (Currency::from_code(sign).and_then(Currency::exponent)).is_none_or(|decimals| decimals < 3)
}

fn is_symbol(letter: char) -> bool {
    matches!(letter, '$' | '¢'..='¥' | '₠'..='⃏' | '฿' | '֏' | '៛' | '﷼' | '؋' | '￥')
}

/// A run of letters and currency symbols.
struct Token {
    capitals: String,
    is_in_capitals: bool,
    is_bracketed: bool,
    /// As in "free delivery from $500", which declares nothing.
    is_before_figure: bool,
}

fn tokens(text: &str) -> Vec<Token> {
    let text = (narrowed(text).replace("M.N.", "MN").replace("U.S.", "US")).replace("S/.", "S/");
    let letters: Vec<char> = text.chars().take(400).collect();
    let is_inside = |letter: &char| letter.is_alphabetic() || is_symbol(*letter);
    let (mut tokens, mut start) = (Vec::new(), 0);
    for run in letters.chunk_by(|one, other| is_inside(one) == is_inside(other)) {
        let (before, after) = (&letters[..start], &letters[start + run.len()..]);
        start += run.len();
        if !run.iter().all(is_inside) {
            continue;
        }
        let mut capitals = String::from_iter(run).to_uppercase();
        if capitals == "S" && after.first() == Some(&'/') {
            capitals.push('/');
        }
        tokens.push(Token {
            capitals,
            is_in_capitals: !run.iter().any(|letter| letter.is_lowercase()),
            is_bracketed: matches!(before.last(), Some('(' | '[')),
            is_before_figure: after.first().is_some_and(char::is_ascii_digit),
        });
    }
    tokens
}

fn named(capitals: &str) -> Option<Sign> {
    (code(capitals).or_else(|| SYMBOLS.get(capitals).copied())).or_else(|| lookup(WORDS, capitals))
}

/// The currency of "kEUR", "T€" or "$M", and what its amounts are multiplied by.
fn scaled(capitals: &str) -> Option<(Sign, u32)> {
    let firm = |rest: &str| code(rest).or_else(|| SYMBOLS.get(rest).copied());
    let scales = [
        ("K", 1_000),
        ("T", 1_000),
        ("TSD", 1_000),
        ("M", 1_000_000),
        ("MIO", 1_000_000),
    ];
    let mut scales = scales.into_iter().filter(|_| named(capitals).is_none());
    scales.find_map(|(letters, factor)| {
        let rest = (capitals.strip_prefix(letters)).or(capitals.strip_suffix(letters))?;
        Some((firm(rest)?, factor))
    })
}

/// The factor in a word such as "TEUR".
pub(in crate::import::prices) fn factor_in(text: &str) -> Option<u32> {
    let tokens = tokens(text).into_iter();
    let mut factors = tokens.filter_map(|token| scaled(&token.capitals));
    Some(factors.find(|(sign, _)| is_usual(sign))?.1)
}

fn is_usual(sign: Sign) -> bool {
    CURRENCIES.contains(&sign) || !sharing(sign).is_empty()
}

/// Letters joined to a symbol: "US$", "$MXN", or a heading such as "Preis€".
fn joined(capitals: &str) -> Option<Sign> {
    let symbol = capitals.chars().find(|letter| is_symbol(*letter))?;
    let (letters, bare) = (
        capitals.replace(is_symbol, ""),
        *SYMBOLS.get(&symbol.to_string())?,
    );
    let is_unknown_dollar = symbol == '$' && letters.chars().count() <= 3;
    let own = code(&letters).or_else(|| code_of_country(&letters));
    let own = own.filter(|_| !sharing(bare).is_empty());
    let fallback = if is_unknown_dollar {
        OTHER_DOLLAR
    } else {
        bare
    };
    Some(own.unwrap_or(fallback))
}

fn sign_of(capitals: &str) -> Option<Sign> {
    let scaled = || Some(scaled(capitals).filter(|(sign, _)| is_usual(sign))?.0);
    named(capitals).or_else(scaled).or_else(|| joined(capitals))
}

/// Whether a word is money wherever it stands.
fn is_firm(token: &Token) -> bool {
    let lower = token.capitals.to_lowercase();
    let is_word = MOSTLY_WORDS.holds(&lower) || SOMETIMES_WORDS.holds(&lower);
    let is_code = token.is_in_capitals && !is_word && lookup(WORDS, &token.capitals).is_none();
    is_code || SYMBOLS.contains_key(&token.capitals) || token.capitals.contains(is_symbol)
}

/// Of several signs in one text, a code says more than a shared sign, and a nation tells whose sign it is.
fn narrowest(signs: impl IntoIterator<Item = Sign>, text: &str) -> Vec<Sign> {
    let nation = words(text).iter().find_map(|word| lookup(NATIONS, word));
    let of_nation = |sign: Sign| nation.filter(|code| sharing(sign).contains(code));
    let signs: BTreeSet<Sign> = (signs.into_iter())
        .map(|sign| of_nation(sign).unwrap_or(sign))
        .collect();
    let is_vaguer = |sign: Sign| {
        let mut others = signs.iter().filter(|other| **other != sign);
        others.any(|other| sharing(sign).contains(other) || (sign, *other) == ("$", "pesos"))
    };
    (signs.iter().copied().filter(|sign| !is_vaguer(sign))).collect()
}

/// The currency, if the text holds nothing else. `Some(None)` if it holds no word at all.
pub(in crate::import::prices) fn alone(text: &str) -> Option<Option<Sign>> {
    let is_nation = |token: &Token| lookup(NATIONS, &token.capitals.to_lowercase()).is_some();
    let tokens = tokens(text);
    let signs = tokens.iter().filter(|token| !is_nation(token));
    let signs: Option<Vec<Sign>> = signs.map(|token| sign_of(&token.capitals)).collect();
    match narrowest(signs?, text)[..] {
        [] => tokens.is_empty().then_some(None),
        [sign] => Some(Some(sign)),
        _ => None,
    }
}

/// Whether a cell is a currency and could hardly be anything else, as a maker called "AMD" could.
pub(in crate::import::prices) fn is_plainly_currency(text: &str) -> bool {
    (2..=24).contains(&text.len().max(2 * usize::from(text == "$")))
        && !text.contains(|letter: char| letter.is_ascii_digit())
        && !MOSTLY_WORDS.holds(&text.to_lowercase())
        && !["fr", "ft", "rs", "mn", "rm", "tl"].contains(&&*text.to_lowercase())
        && alone(text).flatten().is_some()
}

/// In the heading of a column of money.
pub(in crate::import::prices) fn in_heading(text: &str) -> Option<Sign> {
    let is_meant = |token: &&Token| {
        let lower = token.capitals.to_lowercase();
        let is_word = MOSTLY_WORDS.holds(&lower) || ["r", "ft", "fr", "real"].contains(&&*lower);
        token.is_bracketed || !is_word
    };
    let tokens = tokens(text);
    let signs = (tokens.iter().filter(is_meant)).filter_map(|token| sign_of(&token.capitals));
    match narrowest(signs, text)[..] {
        [] => None,
        [sign] => Some(sign),
        _ => Some("¤"),
    }
}

/// What a line above or below the table says about currencies.
#[derive(Default)]
pub(in crate::import::prices) struct Mentions {
    /// As in "prices in euros".
    pub declared: Vec<Sign>,
    pub passing: Vec<Sign>,
}

pub(in crate::import::prices) fn in_note(text: &str) -> Mentions {
    let (tokens, mut mentions) = (tokens(text), Mentions::default());
    for (at, token) in tokens.iter().enumerate() {
        let Some(sign) = sign_of(&token.capitals) else {
            continue;
        };
        // "in Euro", "in US dollars" and "in thousands of euros".
        let before = &tokens[at.saturating_sub(3)..at];
        let is_led = (before.iter()).any(|word| LEADS.holds(&word.capitals.to_lowercase()));
        let is_word = MOSTLY_WORDS.holds(&token.capitals.to_lowercase())
            || ["R", "FT", "FR", "REAL", "WON"].contains(&&*token.capitals);
        let is_last = at + 1 == tokens.len();
        if is_led && !is_word && !token.is_before_figure {
            mentions.declared.push(sign);
        } else if is_firm(token) || ((token.is_bracketed || is_last) && !is_word) {
            mentions.passing.push(sign);
        }
    }
    Mentions {
        declared: narrowest(mentions.declared, text),
        passing: narrowest(mentions.passing, text),
    }
}

/// What a spreadsheet's number format says.
pub(in crate::import) fn money_format(format: &str) -> MoneyFormat {
    // A comma after the last digit divides only what is shown, and leaves the value whole.
    let after_digits = format.rsplit(['0', '#']).next().unwrap_or_default();
    let factor = factor_in(&format.replace(['\\', '"'], "").replace("[$", " "));
    MoneyFormat {
        sign: sign_of_format(format),
        factor: factor.filter(|_| !after_digits.starts_with(',')),
    }
}

/// `[$€-407]` is a sign, `[$-407]` only a locale, and `[$$-80A]` the Mexican peso.
fn sign_of_format(format: &str) -> Option<Sign> {
    let tagged = format.split("[$").skip(1).find_map(|rest| {
        let tag = rest.split(']').next()?;
        let (symbol, locale) = tag.split_once('-').unwrap_or((tag, ""));
        Some((alone(symbol).flatten()?, locale.to_uppercase()))
    });
    let Some((sign, locale)) = tagged else {
        let outside = (format.split('[')).map(|piece| piece.rsplit(']').next().unwrap_or(piece));
        let literal = String::from_iter(outside).replace(['\\', '"'], "");
        let tokens = tokens(&literal);
        let signs = tokens.iter().filter_map(|token| sign_of(&token.capitals));
        return narrowest(signs, &literal).first().copied();
    };
    if sharing(sign).is_empty() || locale.is_empty() {
        return Some(sign);
    }
    let region = (locale.rsplit_once('-').map(|(_, region)| region))
        .or_else(|| lookup(LOCALES, locale.trim_start_matches('0')));
    let local = region.and_then(code_of_country);
    Some((local.filter(|code| sharing(sign).contains(code))).unwrap_or(sign))
}
