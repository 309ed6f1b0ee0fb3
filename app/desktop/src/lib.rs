//! The Rackwright window. It draws what the engine reports, and turns gestures into edits.

mod actions;
mod app;
mod camera;
mod chooser;
mod command;
mod context;
mod document;
mod export;
mod filing;
mod focus;
mod glossary;
mod importing;
mod inspector;
mod launch;
mod library;
mod notices;
mod paint;
mod palette;
mod phases;
mod plot;
mod preferences;
mod recovery;
mod shell;
mod theme;
mod views;
mod widgets;

/// For the tests of the window.
#[doc(hidden)]
pub use app::App;

use rackwright_files::{Autosave, Settings};
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

/// Opens the window, on the project that the arguments name if they name one.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let usage = rackwright_present::Words::default().get("usage");
    let say = |text: &str| {
        writeln!(std::io::stdout(), "{text}").map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
    };
    let app = || {
        let app = Settings::usual_path()
            .into_iter()
            .fold(App::default(), App::with_settings)
            .with_system_language();
        let beside_settings =
            Settings::usual_path().and_then(|path| Some(path.parent()?.to_owned()));
        let app = beside_settings.into_iter().fold(app, App::with_library);
        Autosave::usual_folder()
            .into_iter()
            .fold(app, App::with_recovery)
    };
    match arguments.as_slice() {
        [] => launch::run(|_| app()),
        [flag] if flag == "--help" || flag == "-h" => say(usage),
        [flag] if flag == "--version" || flag == "-V" => {
            say(concat!("rackwright ", env!("CARGO_PKG_VERSION")))
        }
        [path] if !path.as_encoded_bytes().starts_with(b"-") => {
            launch::run(|_| app().opening(path.into()))
        }
        _ => {
            eprintln!("{usage}");
            ExitCode::from(2)
        }
    }
}
