//! `rackwright-cli`: the sizing engine without a window.

mod advise;
mod arguments;
mod catalog;
mod costs;
mod estimate;
mod export;
mod failing;
mod import;
mod json;
mod new;
mod report;
mod terminal;

use arguments::{Arguments, Command};
use clap::Parser;
use rackwright_files::FileError;
use rackwright_present::{Words, say};
use std::io::{self, Write};
use std::process::ExitCode;

const DESIGN_HAS_ERRORS: u8 = 1;
const BAD_INPUT: u8 = 2;

/// What a command has to say. Nothing is printed until it has succeeded.
#[derive(Default)]
struct Outcome {
    output: Vec<u8>,
    warnings: Vec<String>,
    has_errors: bool,
}

/// Why a command did nothing, as a sentence.
struct Refused(String);

impl From<String> for Outcome {
    fn from(text: String) -> Self {
        Self {
            output: text.into_bytes(),
            ..Self::default()
        }
    }
}

impl From<FileError> for Refused {
    fn from(error: FileError) -> Self {
        Self(error.to_string())
    }
}

fn run(command: Command, words: Words) -> Result<Outcome, Refused> {
    match command {
        Command::New(arguments) => new::run(&arguments, words),
        Command::Report(arguments) => report::run(&arguments, words),
        Command::Export(arguments) => export::run(&arguments, words),
        Command::Estimate(arguments) => estimate::run(&arguments, words),
        Command::Catalog { json } => Ok(catalog::run(json, words)),
        Command::Advise(arguments) => advise::run(&arguments, words),
        Command::Import(command) => import::run(&command, words),
    }
}

/// Unlike `eprintln!`, this survives a closed pipe.
fn complain(words: Words, key: &str, text: &str) {
    let _ = writeln!(
        io::stderr(),
        "{}",
        terminal::harmless(&say!(words, key, text = text))
    );
}

fn main() -> ExitCode {
    let words = Words::default();
    let result = run(Arguments::parse().command, words).and_then(|outcome| {
        let mut stdout = io::stdout().lock();
        match stdout
            .write_all(&outcome.output)
            .and_then(|()| stdout.flush())
        {
            // A reader such as `head` has all that it wanted.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Refused(say!(
                words,
                "cli-no-output",
                detail = error.to_string()
            ))),
            _ => Ok(outcome),
        }
    });
    match result {
        Ok(outcome) => {
            outcome
                .warnings
                .iter()
                .for_each(|warning| complain(words, "cli-warning", warning));
            ExitCode::from(if outcome.has_errors {
                DESIGN_HAS_ERRORS
            } else {
                0
            })
        }
        Err(Refused(cause)) => {
            complain(words, "cli-error", &cause);
            ExitCode::from(BAD_INPUT)
        }
    }
}
