//! The four tables of the first release, with the columns that they had then.

use super::serving::ServingJob;
use super::training::TrainingJob;
use crate::cluster::Cluster;
use crate::collective::Collective;
use crate::constants::Constants;
use crate::finetuning::FinetuningJob;
use crate::model::Model;
use crate::outcome::Refusal;
use crate::table::row::Row;
use crate::table::{
    self, Answer, Cell, Predictor, Problem, collective, finetuning, serving, training,
};
use crate::training::{Layout, TrainingTask};
use rackwright_catalog::Catalog;
use rackwright_catalog::units::Bytes;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Table {
    Training,
    Finetuning,
    Serving,
    Collective,
}

/// A row that was understood.
#[derive(Debug, Clone, PartialEq)]
pub struct Case {
    pub cluster: Cluster,
    pub work: Work,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Work {
    Training(TrainingJob, Model, Layout),
    Finetuning(FinetuningJob, Model),
    Serving(ServingJob, Model),
    Collective(Collective, Bytes),
}

impl Table {
    pub const ALL: [Self; 4] = [
        Self::Training,
        Self::Finetuning,
        Self::Serving,
        Self::Collective,
    ];

    pub(super) const fn predictor(self) -> &'static Predictor {
        match self {
            Self::Training => &table::TRAINING,
            Self::Finetuning => &table::FINETUNING,
            Self::Serving => &table::SERVING,
            Self::Collective => &table::COLLECTIVE,
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.predictor().name
    }

    /// Columns without which no row can be answered. The others have defaults.
    pub fn required_columns(self) -> &'static [&'static str] {
        self.predictor().required_columns
    }

    /// The columns after `id` and `problem`.
    pub fn output_columns(self) -> &'static [&'static str] {
        let released = match self {
            Self::Training => 5,
            Self::Finetuning => 3,
            Self::Serving => 6,
            Self::Collective => 2,
        };
        &self.predictor().output_columns[..released]
    }

    /// Reads one row. `cell` gives a column's text, or `None` when there is no such column.
    pub fn case<'a>(
        self,
        catalog: &Catalog,
        cell: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Case, Problem> {
        let row = Row::new(catalog, &cell);
        let (cluster, work) = match self {
            Self::Training => {
                let read = training::read(&row)?;
                (
                    read.cluster,
                    Work::Training(read.job.released(), read.model, read.layout),
                )
            }
            Self::Finetuning => {
                let read = finetuning::read(&row)?;
                (read.cluster, Work::Finetuning(read.job, read.model))
            }
            Self::Serving => {
                let read = serving::read(&row)?;
                (
                    read.cluster,
                    Work::Serving(read.service.released(), read.model),
                )
            }
            Self::Collective => {
                let read = collective::read(&row)?;
                (read.cluster, Work::Collective(read.operation, read.size))
            }
        };
        Ok(Case { cluster, work })
    }

    /// Answers one row with a cell for each of [`Self::output_columns`].
    pub fn answer<'a>(
        self,
        catalog: &Catalog,
        cell: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Vec<Cell>, Problem> {
        Ok(self.released_cells(self.predictor().answer(catalog, cell)?))
    }

    fn released_cells(self, mut cells: Vec<Cell>) -> Vec<Cell> {
        cells.truncate(self.output_columns().len());
        cells
    }
}

impl Case {
    /// Only a refit has reason to pass other constants than [`Constants::FITTED`].
    pub fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Refusal> {
        let Self { cluster, work } = self.clone();
        let (table, inputs): (Table, &dyn Answer) = match work {
            Work::Training(job, model, layout) => (
                Table::Training,
                &training::Inputs {
                    cluster,
                    job: TrainingTask {
                        balanced_experts: true,
                        ..(&job).into()
                    },
                    model,
                    layout,
                },
            ),
            Work::Finetuning(job, model) => (
                Table::Finetuning,
                &finetuning::Inputs {
                    cluster,
                    job,
                    model,
                },
            ),
            Work::Serving(job, model) => (
                Table::Serving,
                &serving::Inputs {
                    cluster,
                    service: (&job).into(),
                    model,
                },
            ),
            Work::Collective(operation, size) => (
                Table::Collective,
                &collective::Inputs {
                    cluster,
                    operation,
                    size,
                },
            ),
        };
        match inputs.answer(constants) {
            Ok(cells) => Ok(table.released_cells(cells)),
            Err(Problem::Refused { refusal, .. }) => Err(refusal),
            Err(_) => Err(Refusal::TargetUnreachable),
        }
    }
}
