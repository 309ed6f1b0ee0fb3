//! Drives the window as a user would: by what is written on it, with a pointer and keys.

#![allow(
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use rackwright::App;
use rackwright_engine::{Project, Report};
use rackwright_present::{Words, say};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub fn example_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../projects/{name}.ron"))
}

pub struct Window {
    pub harness: Harness<'static, App>,
}

impl Window {
    /// At the start screen, on the smallest screen that is supported.
    pub fn start() -> Self {
        Self::of(App::default())
    }

    pub fn empty() -> Self {
        let mut window = Self::start();
        window.click("Empty canvas");
        window
    }

    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self::of(App::default().opening(path.into()))
    }

    /// Opens `projects/NAME.ron`, which a test must not save over.
    pub fn example(name: &str) -> Self {
        Self::open(example_path(name))
    }

    pub fn of(app: App) -> Self {
        Self::sized(app, vec2(1366.0, 768.0))
    }

    pub fn sized(app: App, size: egui::Vec2) -> Self {
        let builder = Harness::builder().with_size(size).with_step_dt(0.05);
        let mut window = Self {
            harness: builder
                .build_ui_state(|ui, app: &mut App| app.show(ui), app.with_typed_paths()),
        };
        window.settle();
        window
    }

    pub fn project(&self) -> &Project {
        self.harness.state().project().expect("a project is open")
    }

    pub fn report(&self) -> &Report {
        self.harness.state().report().expect("a project is open")
    }

    /// In the language that the window speaks now.
    pub fn words(&self) -> Words {
        (self.harness.ctx.data(|data| data.get_temp(egui::Id::NULL))).unwrap_or_default()
    }

    /// Enough frames for an edit to be made and shown.
    pub fn settle(&mut self) {
        let is_pending = |window: &Self| {
            let app = window.harness.state();
            app.is_reading() || app.report().is_some_and(|report| report.sharing.is_pending)
        };
        // An answer that comes in the last of these frames needs more of them to be drawn.
        let mut was_pending = false;
        for _ in 0..3 {
            was_pending |= is_pending(self);
            self.harness.run_steps(1);
        }
        if was_pending || is_pending(self) {
            self.wait_until(|window| !is_pending(window));
            self.harness.run_steps(2);
        }
    }

    /// The name or text of everything on show.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes
            .flat_map(|node| [node.accesskit_node().label(), node.accesskit_node().value()])
            .flatten()
            .filter(|text| !text.is_empty())
            .collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn assert_shows(&self, part: &str) {
        assert!(
            self.shows(part),
            "nothing says {part:?} among {:#?}",
            self.texts()
        );
    }

    /// Runs frames until a worker thread has brought about `done`.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "still waiting, with {:#?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(20));
            self.harness.step();
        }
    }

    /// What has exactly this name or, failing that, a name that holds it. Controls come before plain text, and what
    /// was drawn last, as a dialog is, before the rest.
    #[track_caller]
    pub fn find<'w>(&'w self, name: &'w str) -> Node<'w> {
        let exact = self
            .harness
            .query_all_by_label(name)
            .map(|node| (true, node));
        let all = self
            .harness
            .query_all_by_label_contains(name)
            .map(|node| (false, node))
            .chain(exact);
        let best = all.max_by_key(|(exact, node)| {
            (
                *exact,
                !matches!(node.accesskit_node().role(), Role::Label | Role::TextRun),
            )
        });
        best.map_or_else(
            || panic!("nothing is named {name:?} among {:#?}", self.texts()),
            |(_, node)| node,
        )
    }

    #[track_caller]
    pub fn rect(&self, name: &str) -> Rect {
        self.find(name).rect()
    }

    pub fn point_at(&mut self, at: Pos2) {
        self.harness.event(Event::PointerMoved(at));
        self.harness.step();
    }

    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.harness.step();
    }

    pub fn click_at(&mut self, at: Pos2, button: PointerButton) {
        self.point_at(at);
        self.button(at, button, true);
        self.button(at, button, false);
        // Long enough that the next click is not taken for the second of two.
        self.harness.run_steps(7);
        if self.harness.state().is_reading() {
            self.settle();
        }
    }

    /// Scrolls to it first, where it is in a list.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let screen = self.harness.ctx.content_rect().shrink(8.0);
        let below = self.rect(name).center().y - screen.center().y;
        if !screen.contains(self.rect(name).center()) {
            self.turn_wheel(
                pos2(self.rect(name).center().x, screen.center().y),
                (below / 40.0) as i32,
            );
        }
        self.click_at(self.rect(name).center(), PointerButton::Primary);
    }

    /// By notches, down.
    pub fn turn_wheel(&mut self, at: Pos2, notches: i32) {
        self.point_at(at);
        self.harness.event(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(0.0, -notches as f32),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        });
        self.harness.run_steps(12);
    }

    /// Types, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Chooses from a drop-down list by typing.
    #[track_caller]
    pub fn pick(&mut self, field: &str, option: &str) {
        self.click(field);
        self.enter(option);
    }

    /// Runs the best match in the command palette.
    pub fn command(&mut self, name: &str) {
        self.shortcut(Key::K);
        self.enter(name);
    }

    /// Waits for a worker thread to put a text on show.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        let searching = self.words().get("brief-searching");
        self.wait_until(|window| window.shows(text) && !window.shows(searching));
        self.settle();
    }

    /// Presses at one place and moves to another, without letting go.
    pub fn carry(&mut self, from: Pos2, to: Pos2) {
        self.point_at(from);
        self.button(from, PointerButton::Primary, true);
        for share in [0.3, 0.7, 1.0] {
            self.point_at(from.lerp(to, share));
        }
        self.harness.step();
    }

    pub fn let_go(&mut self, at: Pos2) {
        self.button(at, PointerButton::Primary, false);
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.carry(from, to);
        self.let_go(to);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// With Ctrl, or Command on a Mac.
    pub fn shortcut(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    /// Replaces what a field holds, and presses Enter.
    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.shortcut(Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Answers the question for a file.
    pub fn choose(&mut self, path: &Path) {
        self.fill(
            self.words().get("chooser-path"),
            &path.display().to_string(),
        );
    }

    /// Searches the palette for a part, and gives its place there.
    #[track_caller]
    pub fn palette(&mut self, name: &str) -> Pos2 {
        self.shortcut(Key::F);
        self.fill(self.words().get("palette-search"), name);
        let listed = self
            .harness
            .query_all_by_role_and_label(Role::ListItem, name)
            .next();
        listed.map_or_else(
            || panic!("the palette has no {name:?}"),
            |node| node.rect().center(),
        )
    }

    /// A place on the canvas, by shares of its width and height.
    pub fn canvas(&self, across: f32, down: f32) -> Pos2 {
        self.rect(self.words().get("canvas-name"))
            .lerp_inside(vec2(across, down))
    }

    /// The card with this title.
    #[track_caller]
    pub fn card(&self, title: &str) -> Rect {
        self.rect(&say!(self.words(), "canvas-card", name = title))
    }

    #[track_caller]
    pub fn drop_part(&mut self, name: &str, at: Pos2) {
        let from = self.palette(name);
        self.drag(from, at);
    }
}
