//! What frames every view: the start screen, the bar, the budgets and help.

mod bar;
mod budgets;
mod change;
mod commands;
mod help;
mod menus;
mod presenting;
mod start;
mod workspace;

use bar::BarState;
pub(crate) use bar::title;
pub(crate) use commands::CommandPalette;
pub(crate) use help::Help;
pub(crate) use menus::command_item;
pub(crate) use start::Start;
