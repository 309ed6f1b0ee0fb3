//! What the window costs without a graphics driver: a frame's layout and tessellation, the start, and memory.
//!
//! Frames are judged by their 99th percentile, which benchmark libraries do not report.

#![allow(clippy::expect_used, reason = "a benchmark fails by panicking")]

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use rackwright::App;
use rackwright_engine::{Edit, Project, Workload, WorkloadKind};
use rackwright_window_tests::{Window, example_path};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

const SCREEN: egui::Vec2 = vec2(1920.0, 1080.0);
const FRAMES: u16 = 400;
const VIEWS: [&str; 8] = [
    "Brief",
    "Design",
    "Network",
    "Racks",
    "Performance",
    "Compare",
    "Price",
    "Proposal",
];

/// The application with no screen reader listening, which the test harness always has.
struct Bare {
    app: App,
    context: Context,
    frames: u32,
}

impl Bare {
    fn new(app: App) -> Self {
        Self {
            app,
            context: Context::default(),
            frames: 0,
        }
    }

    fn open(path: &Path) -> Self {
        let mut bare = Self::new(App::default().opening(path.into()));
        bare.rest();
        bare
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.frames += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN)),
            time: Some(f64::from(self.frames) / 60.0),
            events,
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        black_box(
            self.context
                .tessellate(output.shapes, output.pixels_per_point),
        );
        start.elapsed()
    }

    /// Lets a view's worker threads finish.
    fn rest(&mut self) {
        for _ in 0..40 {
            self.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.frame(vec![event(true), event(false)]);
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        let event = Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(pos), event]);
    }

    fn click(&mut self, at: Pos2) {
        self.button(at, PointerButton::Primary, true);
        self.button(at, PointerButton::Primary, false);
    }

    /// Drags around a wide loop, and lets go where it began.
    fn drag(&mut self, from: Pos2, button: PointerButton) -> Vec<Duration> {
        self.button(from, button, true);
        let frames = (1..=FRAMES).map(|frame| {
            let (sine, cosine) = (f32::from(frame) / 100.0 * std::f32::consts::TAU).sin_cos();
            self.frame(vec![Event::PointerMoved(
                from + vec2(sine * 300.0, (cosine - 1.0) * 110.0),
            )])
        });
        let times = frames.collect();
        self.press(Modifiers::NONE, Key::Escape);
        self.button(from, button, false);
        times
    }

    /// Pans at every step of zoom, from the whole picture inwards, and reports the slowest step.
    fn pan(&mut self, name: &str, from: Pos2) {
        let keys = [Key::Num0].into_iter().chain([Key::Plus; 12]);
        let steps = keys.map(|key| {
            self.press(Modifiers::COMMAND, key);
            self.drag(from, PointerButton::Middle)
        });
        report(
            name,
            steps
                .max_by_key(|times| times.iter().sum::<Duration>())
                .unwrap_or_default(),
        );
    }

    fn scroll(&mut self, name: &str, at: Pos2) {
        let frames = (0..FRAMES).map(|frame| {
            let delta = vec2(0.0, if frame % 200 < 100 { -20.0 } else { 20.0 });
            let (unit, phase, modifiers) = (
                egui::MouseWheelUnit::Point,
                egui::TouchPhase::Move,
                Modifiers::NONE,
            );
            self.frame(vec![
                Event::PointerMoved(at),
                Event::MouseWheel {
                    unit,
                    delta,
                    phase,
                    modifiers,
                    source: egui::MouseWheelSource::Trackpad,
                },
            ])
        });
        report(name, frames.collect());
    }
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
    println!(
        "{name:<52} median {:>7.2} ms, 99th percentile {:>7.2} ms",
        at(50),
        at(99)
    );
}

/// Pans or scrolls every view of a project, and drags a card.
fn frames(title: &str, path: &Path, card: &str) {
    // Only the harness knows where things are by their names.
    let mut named = Window::sized(App::default().opening(path.into()), SCREEN);
    let (mut bare, middle) = (Bare::open(path), pos2(900.0, 640.0));
    let held = named.card(card).lerp_inside(vec2(0.25, 0.08));
    report(
        &format!("{title}, dragging a card"),
        bare.drag(held, PointerButton::Primary),
    );
    for view in VIEWS {
        bare.click(named.rect(view).center());
        bare.rest();
        let pan =
            |bare: &mut Bare, page: &str| bare.pan(&format!("{title}, panning {page}"), middle);
        match view {
            "Design" => {
                pan(&mut bare, view);
                [Key::F6, Key::F7]
                    .into_iter()
                    .for_each(|key| bare.press(Modifiers::NONE, key));
                pan(&mut bare, "an opened fabric with traffic");
            }
            "Racks" => {
                pan(&mut bare, "Elevations");
                named.click(view);
                bare.click(named.rect("Floor plan").center());
                pan(&mut bare, "Floor plan");
                bare.click(named.rect("Power and cooling").center());
                bare.scroll(&format!("{title}, scrolling Power and cooling"), middle);
            }
            _ => bare.scroll(&format!("{title}, scrolling {view}"), middle),
        }
    }
}

/// 500 servers, each a group of its own, training on one fabric.
fn separate_groups(folder: &Path) -> PathBuf {
    let add = Edit::Add {
        part: "dgx-h100".into(),
        at: None,
    };
    let training = Edit::SetWorkloads(vec![Workload::suited_to(WorkloadKind::Training, 4_000)]);
    let project = Project::default()
        .edited(&Edit::Several([vec![add; 500], vec![training]].concat()))
        .expect("they are added");
    let members = project
        .design()
        .groups
        .iter()
        .map(|group| group.id)
        .collect();
    let fabric = Edit::BuildFabric {
        members,
        network: rackwright_catalog::Network::Compute,
        switch: None,
    };
    let path = folder.join("separate.ron");
    rackwright_files::save(&path, &project.edited(&fabric).expect("they are wired"))
        .expect("it is saved");
    path
}

/// Types a thousand quantities, and reads the most memory that the process has held.
fn memory(campus: &Path, card: Pos2) {
    let mut bare = Bare::open(campus);
    bare.click(card);
    for count in 2_073..=3_072 {
        bare.frame(vec![Event::Text(count.to_string())]);
        bare.press(Modifiers::NONE, Key::Enter);
        assert_eq!(bare.app.report().map(|report| report.gpus), Some(count * 8));
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!(
        "Memory with the campus and 1,000 undo steps: {}",
        peak.map_or("only measured on Linux", str::trim)
    );
}

/// Runs this program again, for a measurement that needs a fresh process.
fn afresh(arguments: &[&str]) -> Duration {
    let (program, start) = (
        std::env::current_exe().expect("it has a path"),
        Instant::now(),
    );
    assert!(
        Command::new(program)
            .args(arguments)
            .status()
            .expect("it runs")
            .success()
    );
    start.elapsed()
}

fn main() {
    const SERVERS: &str = "3,072 × GPU server";
    let campus = example_path("24576-gpu-roce-campus");
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["first-frame"] => {
            // The first installs the fonts, and the second draws.
            let mut bare = Bare::new(App::default());
            (0..2).for_each(|_| _ = bare.frame(Vec::new()));
        }
        ["memory", x, y] => memory(
            &campus,
            pos2(x.parse().expect("a number"), y.parse().expect("a number")),
        ),
        wanted => {
            let wants = |part| wanted.is_empty() || wanted.contains(&part);
            if wants("start") {
                report(
                    "Start to first frame",
                    (0..20).map(|_| afresh(&["first-frame"])).collect(),
                );
                let named = Window::sized(App::default().opening(campus.clone()), SCREEN);
                let card = named.card(SERVERS).lerp_inside(vec2(0.25, 0.08));
                afresh(&["memory", &card.x.to_string(), &card.y.to_string()]);
            }
            if wants("campus") {
                frames("Campus", &campus, SERVERS);
            }
            if wants("groups") {
                let folder = tempfile::tempdir().expect("there is a temporary folder");
                frames("500 groups", &separate_groups(folder.path()), "GPU server");
            }
        }
    }
}
