//! Runs the real binary in a folder of its own.

use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rackwright-cli"));
        command
            .args(line.split_whitespace())
            .current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            output: text(output.stdout),
            errors: text(output.stderr),
        }
    }

    /// The output of a command that must succeed.
    pub fn done(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, Some(0), "{line}: {run:?}");
        run.output
    }

    /// Asserts status 2, the cause on standard error, and that nothing was printed or written.
    pub fn refuses(&self, line: &str, cause: &str) {
        let files = || std::fs::read_dir(self.0.path()).unwrap().count();
        let (before, run) = (files(), self.run(line));
        assert_eq!(
            (run.status, run.output.as_str(), files()),
            (Some(2), "", before),
            "{line}: {run:?}"
        );
        assert!(run.errors.contains(cause), "{line}: {}", run.errors);
    }
}
