//! Reads the cells of one row.

use super::Problem;
use rackwright_catalog::{Catalog, Gpu, PartId, Typed};

pub(crate) struct Row<'row, 'text> {
    catalog: &'row Catalog,
    cell: &'row dyn Fn(&str) -> Option<&'text str>,
}

/// A cell that may be empty or absent.
pub(super) type Read<T> = Result<Option<T>, Problem>;

impl<'row, 'text> Row<'row, 'text> {
    pub(crate) fn new(
        catalog: &'row Catalog,
        cell: &'row dyn Fn(&str) -> Option<&'text str>,
    ) -> Self {
        Self { catalog, cell }
    }

    pub(super) fn text(&self, column: &str) -> Option<&'text str> {
        (self.cell)(column)
            .map(str::trim)
            .filter(|text| !text.is_empty())
    }

    pub(super) fn invalid(&self, column: &'static str, expected: &str) -> Problem {
        let value = self.text(column).unwrap_or_default().to_owned();
        Problem::Invalid {
            column,
            value,
            expected: expected.to_owned(),
        }
    }

    /// The cell that `read` understands, which must be there.
    pub(super) fn required<T>(
        &self,
        column: &'static str,
        read: impl Fn(&Self, &'static str) -> Read<T>,
    ) -> Result<T, Problem> {
        read(self, column)?.ok_or(Problem::Missing { column })
    }

    fn parsed<T>(
        &self,
        column: &'static str,
        expected: &str,
        accept: impl Fn(f64) -> Option<T>,
    ) -> Read<T> {
        let parse = |text: &str| text.parse().ok().and_then(&accept);
        let read = |text| parse(text).ok_or_else(|| self.invalid(column, expected));
        self.text(column).map(read).transpose()
    }

    pub(super) fn figure(&self, column: &'static str) -> Read<f64> {
        let accept = |value: f64| (0.0..=1e18).contains(&value).then_some(value);
        self.parsed(column, "a number from 0 to 1e18", accept)
    }

    pub(super) fn whole(&self, column: &'static str) -> Read<u32> {
        self.parsed(column, "a whole number from 0 to 4294967295", whole)
    }

    pub(super) fn count(&self, column: &'static str) -> Read<u32> {
        let accept = |value| whole(value).filter(|&count| count > 0);
        self.parsed(column, "a whole number from 1 to 4294967295", accept)
    }

    pub(super) fn flag(&self, column: &'static str) -> Read<bool> {
        self.choice(column, &[("true yes 1", true), ("false no 0", false)])
    }

    /// Each option lists its spellings, the usual one first. Case and punctuation do not matter.
    pub(super) fn choice<T: Copy>(&self, column: &'static str, options: &[(&str, T)]) -> Read<T> {
        let Some(text) = self.text(column) else {
            return Ok(None);
        };
        let spelt = |names: &str| names.split(' ').any(|name| letters(name).eq(letters(text)));
        match options.iter().find(|option| spelt(option.0)) {
            Some(option) => Ok(Some(option.1)),
            None => {
                let names = options
                    .iter()
                    .filter_map(|option| option.0.split(' ').next());
                let expected = format!("one of {}", names.collect::<Vec<_>>().join(", "));
                Err(self.invalid(column, &expected))
            }
        }
    }

    pub(super) fn gpu(&self) -> Result<Typed<'row, Gpu>, Problem> {
        let id = self.text("gpu").ok_or(Problem::Missing { column: "gpu" })?;
        let find = |id: &str| self.catalog.typed(&PartId::from(id));
        let found = find(id).or_else(|| find(&id.to_lowercase()));
        found.ok_or_else(|| self.invalid("gpu", "the id of a GPU in the catalog"))
    }
}

fn whole(value: f64) -> Option<u32> {
    (value.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&value)).then_some(value as u32)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let kept = text
        .char_indices()
        .filter(|&(at, letter)| at == 0 || !"-_ ".contains(letter));
    kept.map(|(_, letter)| letter.to_ascii_lowercase())
}
