//! The fitted constants of the first release's four tables, as one list.

use super::table::Table;
use crate::constants::Constants;

/// What a refit may do with one constant.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Tunable {
    pub name: &'static str,
    /// The measurements that decide it.
    pub table: Table,
    /// The value expected before fitting.
    pub prior: f64,
    /// One standard deviation of the logarithm around the prior.
    pub spread: f64,
    /// A physical ceiling.
    pub most: f64,
    pub field: fn(&mut Constants) -> &mut f64,
}

impl Constants {
    pub const TUNABLE: &[Tunable] = &{
        let mut all = [tunable(0); COUNT];
        let mut index = 0;
        while index < COUNT {
            all[index] = tunable(index);
            index += 1;
        }
        all
    };
}

const TABLES: [Table; 4] = [
    Table::Collective,
    Table::Training,
    Table::Finetuning,
    Table::Serving,
];
const COUNT: usize = count(0) + count(1) + count(2) + count(3);

const fn count(table: usize) -> usize {
    TABLES[table].predictor().constants.fitted.len()
}

const fn tunable(mut index: usize) -> Tunable {
    let mut table = 0;
    while index >= count(table) {
        index -= count(table);
        table += 1;
    }
    let constant = TABLES[table].predictor().constants.fitted[index];
    Tunable {
        name: constant.name,
        table: TABLES[table],
        prior: constant.prior,
        spread: constant.spread,
        most: constant.most,
        field: constant.field,
    }
}
