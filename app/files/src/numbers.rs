//! Numbers as spreadsheets write them, with either mark for decimals and for thousands.

/// The sign before the decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    Point,
    Comma,
}

impl Mark {
    /// The decimal mark, and the one that then groups thousands.
    fn characters(self) -> (char, char) {
        match self {
            Self::Point => ('.', ','),
            Self::Comma => (',', '.'),
        }
    }

    /// The number as Rust reads it, if the cell is one when this is the decimal mark.
    pub(crate) fn read(self, cell: &str) -> Option<String> {
        let (decimal, thousands) = self.characters();
        let (sign, unsigned) = match cell.strip_prefix(['-', '−']) {
            Some(rest) => ("-", rest),
            None => ("", cell.strip_prefix('+').unwrap_or(cell)),
        };
        let (digits, exponent) =
            unsigned.split_at(unsigned.find(['e', 'E']).unwrap_or(unsigned.len()));
        let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
        let groups: Vec<&str> = whole
            .split([thousands, ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'])
            .collect();
        if let [first, rest @ ..] = groups.as_slice()
            && !rest.is_empty()
        {
            let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
            if !leads || !exponent.is_empty() || rest.iter().any(|group| group.len() != 3) {
                return None;
            }
        }
        let whole = groups.concat();
        let point = if fraction.is_empty() { "" } else { "." };
        let plain = format!("{sign}{whole}{point}{fraction}{exponent}");
        let is_digits = whole
            .chars()
            .chain(fraction.chars())
            .all(|digit| digit.is_ascii_digit());
        (is_digits && plain.parse::<f64>().is_ok()).then_some(plain)
    }
}

/// Which decimal marks some cells can only be read with.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Evidence {
    pub point: bool,
    pub comma: bool,
}

impl Evidence {
    pub(crate) fn note(&mut self, cell: &str) {
        if cell.len() <= 40 && cell.contains(['.', ',']) {
            match (Mark::Point.read(cell), Mark::Comma.read(cell)) {
                (Some(_), None) => self.point = true,
                (None, Some(_)) => self.comma = true,
                _ => {}
            }
        }
    }

    pub(crate) fn unanimous(self) -> Option<Mark> {
        (self.point != self.comma).then_some(if self.point { Mark::Point } else { Mark::Comma })
    }
}
