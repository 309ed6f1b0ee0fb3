//! Opening the window, or saying plainly why it cannot open.

use crate::theme;
use rackwright_present::{Language, Words, say};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

static STARTED: AtomicBool = AtomicBool::new(false);

/// Runs the application that `create` makes, with the theme installed. The status is 2 if no window opens.
pub fn run<App: eframe::App + 'static>(create: impl FnOnce(&egui::Context) -> App) -> ExitCode {
    let mut viewport = egui::ViewportBuilder::default()
        .with_app_id("rackwright")
        .with_inner_size([1366.0, 768.0])
        .with_clamp_size_to_monitor_size(true)
        .with_min_inner_size([1024.0, 620.0]);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"))
    {
        viewport = viewport.with_icon(icon);
    }
    let options = eframe::NativeOptions {
        viewport,
        // The system's own menu would take Cmd+Q, and quit without asking about unsaved work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };

    // The window libraries panic when a system library is missing. That is a message, and not a crash.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |information| {
        if STARTED.load(Ordering::Relaxed) {
            usual_hook(information);
        }
    }));
    let creator: eframe::AppCreator = Box::new(|creation| {
        STARTED.store(true, Ordering::Relaxed);
        theme::install(&creation.egui_ctx);
        crate::chooser::adopt_dialogs(creation);
        Ok(Box::new(create(&creation.egui_ctx)))
    });
    let (key, cause) = match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Rackwright", options, creator)
    })) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            ("start-no-display", error.to_string())
        }
        Ok(Err(eframe::Error::NoGlutinConfigs(_, error))) => ("start-no-opengl", error.to_string()),
        Ok(Err(error)) => ("start-no-opengl", error.to_string()),
        Err(crash) if STARTED.load(Ordering::Relaxed) => panic::resume_unwind(crash),
        Err(crash) => (
            "start-no-display",
            crash.downcast_ref::<String>().cloned().unwrap_or_default(),
        ),
    };
    let language = sys_locale::get_locale().and_then(|tag| Language::from_tag(&tag));
    let words = Words::new(language.unwrap_or_default());
    let mut message = words.get(key).to_owned();
    if !cause.is_empty() {
        message.push('\n');
        message += &say!(words, "start-cause", cause = without_source_path(&cause));
    }
    eprintln!("{message}");
    // There the program has no console to print to.
    if cfg!(windows) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Rackwright")
            .set_description(message)
            .show();
    }
    ExitCode::from(2)
}

/// On a screen that has no room for the window's frame and a task bar as well, the system is left to fit it.
pub(crate) fn keep_within_screen(context: &egui::Context) {
    const FRAME_AND_BAR: egui::Vec2 = egui::vec2(16.0, 90.0);
    let (screen, wanted) = (
        context.input(|input| input.viewport().monitor_size),
        context.content_rect().size() + FRAME_AND_BAR,
    );
    if screen.is_some_and(|screen| screen.x < wanted.x || screen.y < wanted.y) {
        context.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
    }
}

/// The libraries begin their errors with a place in their own source, which means nothing to a user.
fn without_source_path(cause: &str) -> &str {
    cause
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once([':', ']']))
        .map_or(cause, |(_, message)| message.trim())
}
