//! A table of what the client runs, in their own words.

use super::{ImportError, Remark, read_file};
use crate::{Sheet, SheetRow, Unreadable};
use rackwright_engine::predict::{Model, bundled_models};
use rackwright_engine::{
    Dial, Edit, Hours, Input, Limits, Priority, Project, Task, Unit, UsageKind, Work,
};
use std::path::Path;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct WorkList {
    /// Whatever a row leaves out is marked as assumed.
    pub work: Vec<Work>,
    /// Cells that mean nothing for their kind of work.
    pub warnings: Vec<Remark>,
}

const REQUIRED: [&str; 2] = ["kind", "amount"];

impl WorkList {
    /// For `project`, whose own models it may name.
    pub fn open(path: impl AsRef<Path>, project: &Project) -> Result<Self, ImportError> {
        read_file(path.as_ref(), |bytes| Self::from_bytes(bytes, project))
    }

    pub fn from_bytes(bytes: &[u8], project: &Project) -> Result<Self, ImportError> {
        let sheet = Sheet::from_bytes(bytes, &REQUIRED)?;
        let (count, present) = (sheet.rows().count(), project.workloads.len());
        if count == 0 {
            return Err(Remark::new("work-empty").into());
        }
        if count + present > Limits::WORKLOADS as usize {
            let too_many = Remark::new("work-too-many").with("count", count + present);
            return Err(too_many.with("limit", Limits::WORKLOADS).into());
        }
        let mut warnings = Vec::new();
        let work = sheet
            .rows()
            .map(|row| Row(row).work(project, &mut warnings));
        Ok(Self {
            work: work.collect::<Result<_, _>>()?,
            warnings,
        })
    }

    pub(super) fn is_one(bytes: &[u8]) -> bool {
        Sheet::from_bytes(bytes, &REQUIRED).is_ok_and(|sheet| {
            let is_kind = |row: SheetRow<'_>| Row(row).word("kind", UsageKind::ALL, UsageKind::id);
            sheet.rows().any(|row| matches!(is_kind(row), Ok(Some(_))))
        })
    }

    /// Adds them after the project's own.
    pub fn edit(&self, project: &Project) -> Edit {
        Edit::SetWork([&*project.work(), &self.work].concat())
    }
}

/// Without letter case, spaces and hyphens, which people type in many ways.
fn plain(text: &str) -> String {
    let kept = text
        .chars()
        .filter(|letter| letter.is_alphanumeric() || *letter == '.');
    kept.flat_map(char::to_lowercase).collect()
}

#[derive(Clone, Copy)]
struct Row<'a>(SheetRow<'a>);

impl Row<'_> {
    fn remark(self, key: &'static str, column: &'static str) -> Remark {
        (Remark::new(key).quoting("row", self.0.line()))
            .quoting("column", column)
            .quoting("cell", self.0.text(column).unwrap_or_default())
    }

    /// `None` for an empty cell.
    fn cell(self, column: &'static str) -> Result<Option<String>, Remark> {
        match self.0.value(column) {
            Ok(cell) => Ok(Some(cell).filter(|cell| !plain(cell).is_empty())),
            Err(Unreadable::Ambiguous {
                readings: [one, other],
                ..
            }) => {
                Err((self.remark("work-ambiguous", column).quoting("one", one))
                    .quoting("other", other))
            }
            Err(Unreadable::Repeated) => Err(self.remark("work-repeated", column)),
            Err(Unreadable::Overlong) => Err(self.remark("work-overlong", column)),
        }
    }

    fn word<T: Copy>(
        self,
        column: &'static str,
        all: &[T],
        id: fn(T) -> &'static str,
    ) -> Result<Option<T>, Remark> {
        let Some(cell) = self.cell(column)? else {
            return Ok(None);
        };
        let singular = |word: &str| plain(word).trim_end_matches('s').to_owned();
        let found = all
            .iter()
            .copied()
            .find(|own| singular(id(*own)) == singular(&cell));
        let known = || {
            all.iter()
                .map(|own| id(*own))
                .collect::<Vec<_>>()
                .join(", ")
        };
        found.map(Some).ok_or_else(|| {
            self.remark("work-unknown-word", column)
                .quoting("known", known())
        })
    }

    fn number(self, column: &'static str, dial: Dial) -> Result<Option<f64>, Remark> {
        let is_whole = dial.unit() != Unit::Factor;
        // Nobody counts thousandths of a person, so such a mark can only group thousands.
        let grouped = (self
            .0
            .text(column)
            .and_then(|cell| cell.split_once(['.', ','])))
        .filter(|(head, tail)| {
            is_whole && (1..=3).contains(&head.len()) && !head.starts_with('0') && tail.len() == 3
        })
        .and_then(|(head, tail)| format!("{head}{tail}").parse::<u32>().ok());
        let number = match (self.0.value(column), grouped) {
            (Ok(_) | Err(Unreadable::Ambiguous { .. }), Some(number)) => Some(f64::from(number)),
            _ => match self.cell(column)? {
                Some(cell) => cell.parse().ok(),
                None => return Ok(None),
            },
        };
        let range = dial.range();
        let fit =
            number.filter(|number| range.contains(number) && (!is_whole || number.fract() == 0.0));
        fit.map(Some).ok_or_else(|| {
            (self.remark("work-number", column))
                .with("whole", if is_whole { "yes" } else { "no" })
                .quoting("lowest", range.start())
                .quoting("highest", range.end())
        })
    }

    fn work(self, project: &Project, warnings: &mut Vec<Remark>) -> Result<Work, Remark> {
        let kind = self.word("kind", UsageKind::ALL, UsageKind::id)?;
        let kind = kind.ok_or_else(|| self.remark("work-no-kind", "kind"))?;
        let mut work = kind.usual();
        self.0
            .text("name")
            .unwrap_or_default()
            .clone_into(&mut work.name);
        work.priority = self.word("priority", Priority::ALL, Priority::id)?;
        if let Some(hours) = self.word("hours", Hours::ALL, Hours::id)? {
            work.hours = Some(hours);
            work.assumed.remove(&Input::Hours);
        }
        for (column, dial) in [("amount", kind.amount()), ("pages", Dial::Pages)] {
            if kind.questions().any(|own| own == dial) {
                self.number(column, dial)?
                    .into_iter()
                    .for_each(|number| work.state(dial, number));
            } else if self.cell(column)?.is_some_and(|cell| cell != "0") {
                warnings.push(self.remark("work-unused", column));
            }
        }
        if let Some(name) = self.cell("model")? {
            match (&mut work.job, &mut work.model) {
                (_, Some(model)) => *model = self.model(&name, project)?.clone(),
                (Task::Throughput(job), _) => {
                    let models = || job.model.purpose().models();
                    let names = |model: &_| spellings(*model).any(|own| plain(own) == plain(&name));
                    let known = || {
                        models()
                            .filter_map(|model| spellings(model).next())
                            .collect::<Vec<_>>()
                    };
                    let unknown = || {
                        self.remark("work-unknown-word", "model")
                            .quoting("known", known().join(", "))
                    };
                    job.model = models().find(names).ok_or_else(unknown)?;
                }
                _ => warnings.push(self.remark("work-unused", "model")),
            }
            work.assumed.remove(&Input::Model);
        }
        Ok(work.resolved())
    }

    fn model<'p>(self, name: &str, project: &'p Project) -> Result<&'p Model, Remark> {
        let (all, name) = (
            || project.models.iter().chain(bundled_models()),
            plain(name),
        );
        let found = all().find(|model| plain(&model.id) == name || plain(&model.name) == name);
        found.ok_or_else(|| {
            let shared = |model: &&Model| {
                (plain(&model.id).chars().zip(name.chars()))
                    .take_while(|(a, b)| a == b)
                    .count()
            };
            let mut near: Vec<_> = all().collect();
            near.sort_by_key(|model| std::cmp::Reverse(shared(model)));
            let near: Vec<_> = near.iter().take(4).map(|model| model.id.as_str()).collect();
            self.remark("work-unknown-model", "model")
                .quoting("known", near.join(", "))
        })
    }
}

fn spellings(model: rackwright_engine::predict::SmallModel) -> impl Iterator<Item = &'static str> {
    model.spellings().split(' ').chain([model.name()])
}
