//! The start screen: an empty canvas, a file, or an example as a template.

use crate::command::Command;
use crate::paint;
use crate::theme::{self, Look, icon, text};
use crate::widgets::{self, Button};
use egui::{Align, CentralPanel, Layout, ScrollArea, Sense, Ui, vec2};
use rackwright_files::Example;
use rackwright_present::diagram::Diagram;
use rackwright_present::{Colour, Drawing, Narrator, Words, say};

#[derive(Default)]
pub(crate) struct Start {
    /// One is made in each frame, so that the first frame does not wait for them all.
    previews: Vec<Preview>,
    /// What they were written in.
    words: Words,
}

struct Preview {
    diagram: Drawing,
    figures: String,
}

impl Preview {
    fn of(words: Words, example: &Example) -> Self {
        let project = example.template(words);
        let report = project.report();
        let narrator = Narrator::new(words, &project, &report);
        let (power, price) = (
            narrator.figure(&report.power.total.maximum),
            narrator.figure(&report.bill.figure),
        );
        Self {
            diagram: Diagram::new(narrator).drawing(),
            figures: say!(
                words,
                "start-figures",
                gpus = report.gpus,
                power = power,
                price = price
            ),
        }
    }
}

impl Start {
    pub fn show(&mut self, ui: &mut Ui, project_is_open: bool) -> Option<Command> {
        const ACROSS: usize = 4;
        const WIDEST: f32 = 1_400.0;
        let (words, examples) = (ui.words(), rackwright_files::examples());
        if std::mem::replace(&mut self.words, words) != words {
            self.previews.clear();
        }
        if let Some(next) = examples.get(self.previews.len()) {
            self.previews.push(Preview::of(words, next));
            ui.request_repaint();
        }
        let mut chosen = None;
        CentralPanel::no_frame()
            .frame(egui::Frame::new().fill(ui.colour(Colour::CANVAS)))
            .show(ui, |ui| {
                let side = ((ui.available_width() - WIDEST) / 2.0).max(32.0);
                let top = ((ui.available_height() - 1_000.0) / 2.5).max(30.0);
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    let page = ui.available_rect_before_wrap().shrink2(vec2(side, 0.0));
                    ui.scope_builder(egui::UiBuilder::new().max_rect(page), |ui| {
                        ui.add_space(top);
                        chosen = header(ui, project_is_open);
                        ui.add_space(22.0);
                        widgets::label(ui, words.get("start-examples"), text::HEADING);
                        ui.spacing_mut().item_spacing = vec2(16.0, 16.0);
                        for (row, examples) in examples.chunks(ACROSS).enumerate() {
                            ui.columns(ACROSS, |columns| {
                                for (index, (ui, example)) in
                                    (row * ACROSS..).zip(columns.iter_mut().zip(examples))
                                {
                                    if card(ui, example, self.previews.get(index)) {
                                        chosen = Some(Command::Template(index));
                                    }
                                }
                            });
                        }
                    });
                });
            });
        chosen
    }
}

fn header(ui: &mut Ui, project_is_open: bool) -> Option<Command> {
    let (words, mut chosen) = (ui.words(), None);
    ui.horizontal(|ui| {
        ui.vertical(|ui| {
            widgets::label(ui, "Rackwright", text::DISPLAY);
            widgets::line(ui, words.get("start-motto"), text::LABEL);
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let buttons = [
                Some((
                    Button::primary(words.get("start-brief")).with_icon(icon::STAR),
                    Command::NewBrief,
                )),
                Some((
                    Button::secondary(words.get("start-empty")).with_icon(icon::ADD),
                    Command::New,
                )),
                Some((
                    Button::secondary(words.get("start-open")).with_icon(icon::OPEN),
                    Command::Open,
                )),
                project_is_open.then(|| {
                    (
                        Button::quiet(words.get("start-back")).with_icon(icon::BACK),
                        Command::StartScreen,
                    )
                }),
            ];
            for (button, command) in buttons.into_iter().flatten() {
                if button.large().show(ui).clicked() {
                    chosen = Some(command);
                }
            }
            let language = Button::icon(icon::LANGUAGE, words.get("start-language"))
                .large()
                .show(ui);
            egui::Popup::menu(&language)
                .gap(4.0)
                .show(|ui| chosen = super::menus::language_items(ui, words).or(chosen.take()));
        });
    });
    chosen
}

/// Three rows of examples share the window's height, as far as their pictures can shrink.
fn picture_height(ui: &Ui) -> f32 {
    ((ui.ctx().content_rect().height() - 160.0) / 3.0 - 116.0).clamp(64.0, 160.0)
}

fn card(ui: &mut Ui, example: &Example, preview: Option<&Preview>) -> bool {
    let (title, summary) = (example.title(ui.words()), example.summary(ui.words()));
    let card = widgets::clickable_card(ui, title, false, Sense::click(), |ui| {
        let well = ui
            .allocate_space(vec2(ui.available_width(), picture_height(ui)))
            .1;
        ui.painter()
            .rect_filled(well, theme::CONTROL_RADIUS, ui.colour(Colour::INSET));
        if let Some(preview) = preview {
            let mut picture = ui.new_child(egui::UiBuilder::new().max_rect(well.shrink(8.0)));
            paint::picture(&mut picture, "", &preview.diagram, well.shrink(8.0).size());
        }
        ui.add_space(8.0);
        widgets::line(ui, title, text::HEADING);
        widgets::line(
            ui,
            preview.map_or(" ", |preview| &preview.figures),
            text::CAPTION.colour(Colour::ACCENT),
        );
        let lines = ui.allocate_space(vec2(ui.available_width(), 38.0)).1;
        let galley = theme::galley(ui, summary, text::CAPTION, lines.width(), 2);
        ui.painter()
            .galley(lines.min + vec2(0.0, 3.0), galley, ui.colour(Colour::MUTED));
    });
    card.response.clicked()
}
