//! What frames every view: the start screen, the bar, the budgets and help.

mod bar;
mod budgets;
mod change;
mod help;
mod start;

pub(crate) use bar::{BarState, bar, command_item, title};
pub(crate) use budgets::budgets;
pub(crate) use help::Help;
pub(crate) use start::Start;
