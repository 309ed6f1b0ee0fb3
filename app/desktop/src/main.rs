//! The Rackwright window.

#![cfg_attr(all(windows, not(debug_assertions)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    rackwright::launch::run(|_| rackwright::gallery::Gallery::default())
}
