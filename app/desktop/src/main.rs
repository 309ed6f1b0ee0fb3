//! The Rackwright window: `rackwright [FILE]`.

#![cfg_attr(all(windows, not(debug_assertions)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    rackwright::run(std::env::args_os().skip(1))
}
