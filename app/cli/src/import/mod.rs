//! `model` and `prices`: what is understood from other people's files.

use crate::{Outcome, Refused};
use rackwright_present::Words;

#[derive(clap::Subcommand)]
pub(crate) enum Import {}

pub(crate) fn run(command: &Import, _: Words) -> Result<Outcome, Refused> {
    match *command {}
}
