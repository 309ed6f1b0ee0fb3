//! Every shared control on one screen, with sample text, for checking the look.

use crate::camera::{Camera, Panning};
use crate::chooser::{Answer, Chooser, Request};
use crate::theme::{self, Look, icon, text};
use crate::widgets::{self, Button, Field, FigureRow, MenuItem};
use crate::{paint, plot};
use egui::{Align, CentralPanel, Layout, Margin, Panel, ScrollArea, Sense, Ui};
use rackwright_present::chart::{Axis, Bars, Chart, Part, Scale, Series};
use rackwright_present::{
    Colour, Column, Drawing, Path, Rect, Severity, Status, Stroke, Style, Table, Unit, point,
};

#[derive(Default)]
pub struct Gallery {
    tab: usize,
    option: usize,
    query: String,
    name: String,
    notes: String,
    count: u32,
    limit: Option<f64>,
    redundant: bool,
    camera: Camera,
    moved: bool,
    chooser: Chooser<()>,
}

impl eframe::App for Gallery {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui) {
        if !theme::ready(ui.ctx()) {
            return;
        }
        let frame = widgets::panel(ui);
        Panel::top("bar")
            .frame(frame.inner_margin(Margin::symmetric(10, 8)))
            .show(ui, |ui| ui.horizontal(|ui| self.bar(ui)));
        Panel::top("budgets").frame(frame).show(ui, budgets);
        Panel::left("parts")
            .exact_size(240.0)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| self.parts(ui));
        Panel::right("form")
            .exact_size(310.0)
            .resizable(false)
            .frame(frame.inner_margin(0))
            .show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| frame.show(ui, |ui| self.form(ui)));
            });
        Panel::top("tabs")
            .frame(frame.inner_margin(Margin::symmetric(6, 0)))
            .show(ui, |ui| {
                self.tab =
                    widgets::tabs(ui, &self.tab, [(0, "Design"), (1, "Price"), (2, "Racks")])
                        .unwrap_or(self.tab);
            });
        Panel::bottom("chart")
            .exact_size(200.0)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| plot::chart(ui, &chart(ui), ui.available_height()));
        CentralPanel::no_frame()
            .frame(frame.inner_margin(if self.tab == 0 { 0 } else { 14 }))
            .show(ui, |ui| match self.tab {
                0 => self.canvas(ui),
                1 => figures(ui),
                _ => widgets::empty_state(
                    ui,
                    icon::RACK,
                    "No racks yet",
                    "Drag a server to the design, and its rack appears here.",
                    |ui| {
                        Button::primary("Add a server").large().show(ui);
                    },
                ),
            });
        if let Some(Answer::Chosen((), path)) = self.chooser.show(ui.ctx()) {
            widgets::toast(ui.ctx(), format!("Chose {}", path.display()));
        }
        widgets::show_toast(ui.ctx());
    }

    fn bar(&mut self, ui: &mut Ui) {
        widgets::menu(ui, "File", |ui| {
            MenuItem::new("Open…")
                .icon(icon::OPEN)
                .shortcut("Ctrl+O")
                .show(ui);
            MenuItem::new("Save")
                .icon(icon::SAVE)
                .shortcut("Ctrl+S")
                .enabled(false)
                .show(ui);
            ui.separator();
            MenuItem::new("Show the grid").checked(true).show(ui);
        });
        let dark = ui.visuals().dark_mode;
        if Button::icon(if dark { icon::LIGHT } else { icon::DARK }, "Theme")
            .show(ui)
            .clicked()
        {
            ui.set_theme(if dark {
                egui::Theme::Light
            } else {
                egui::Theme::Dark
            });
        }
        widgets::label(ui, "Training cluster, 256 GPUs", text::HEADING);
        self.option =
            widgets::segmented(ui, &self.option, [(0, "Now"), (1, "Year 2"), (2, "Year 3")])
                .unwrap_or(self.option);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if Button::primary("Export PDF")
                .with_icon(icon::PDF)
                .show(ui)
                .clicked()
            {
                self.chooser.ask(
                    ui.ctx(),
                    (),
                    Request::save("Export the proposal", "Proposal").kind("PDF", &["pdf"]),
                );
            }
            Button::soft("Client view", Colour::WITHIN).show(ui);
            if Button::secondary("Refuse").show(ui).clicked() {
                widgets::toast_error(ui.ctx(), "This server has no free slot.");
            }
        });
    }

    fn parts(&mut self, ui: &mut Ui) {
        widgets::search(ui, &mut self.query, "Search parts");
        let kinds = [
            "Servers", "GPUs", "NICs", "Switches", "CPUs", "RAM", "Drives",
        ];
        self.option =
            widgets::chips(ui, &self.option, kinds.into_iter().enumerate()).unwrap_or(self.option);
        widgets::label(ui, "Fits the selected server", text::GROUP);
        for name in ["H100 SXM", "H200 SXM"] {
            widgets::clickable_card(ui, name, false, Sense::click_and_drag(), |ui| {
                widgets::line(ui, name, text::STRONG);
                widgets::line(ui, "80 GB · 700 W · NVLink", text::CAPTION);
            });
        }
        Button::link("Add your own part")
            .with_icon(icon::ADD)
            .show(ui);
    }

    fn form(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "GPU server", "");
        if let Some(name) = Field::new("Name").text(ui, &self.name) {
            self.name = name;
        }
        self.count = Field::new("Quantity")
            .range(0..=4096)
            .count(ui, self.count)
            .unwrap_or(self.count);
        let limit = Field::new("GPU power limit")
            .unit("W")
            .range(200..=700)
            .placeholder("Automatic");
        self.limit = limit.optional_number(ui, self.limit).unwrap_or(self.limit);
        let coolings = [
            (0, "Room air"),
            (1, "Rear door"),
            (2, "Direct liquid to the chip"),
        ];
        self.option = Field::new("Cooling")
            .choice(ui, &self.option, coolings)
            .unwrap_or(self.option);
        self.redundant = Field::new("Two feeds")
            .switch(ui, self.redundant)
            .unwrap_or(self.redundant);
        widgets::divider(ui);
        widgets::heading(ui, "Findings", "1 error");
        widgets::notice(ui, Severity::Error, "8 racks run too hot", |ui| {
            widgets::label(
                ui,
                "Each makes 40.8 kW of heat, and the room removes 35 kW from a rack.",
                text::BODY,
            );
            ui.horizontal_wrapped(|ui| {
                Button::outline("Place 3 per rack (+3 racks)", Colour::ERROR).show(ui);
                Button::quiet("Accept…").small().show(ui);
            });
        });
        widgets::divider(ui);
        FigureRow::new("× maximum draw", "10.2 kW")
            .clickable()
            .show(ui);
        FigureRow::new("= heat to remove", "40.8 kW")
            .strong()
            .show(ui);
        if let Some(notes) = Field::new("Notes").paragraph(ui, &self.notes) {
            self.notes = notes;
        }
    }

    fn canvas(&mut self, ui: &mut Ui) {
        let (view, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        self.moved |= self.camera.navigate(ui, &view, Panning::AnyDrag);
        let drawing = diagram();
        if let Some(bounds) = drawing.bounds().filter(|_| !self.moved) {
            self.camera.fit(bounds, 1.0);
        }
        paint::backdrop(&painter, &self.camera);
        paint::drawing(&painter, &self.camera, &drawing);
    }
}

fn budgets(ui: &mut Ui) {
    let budgets = [
        ("Power", "343 kW", Some(0.86), Status::Within),
        ("Cooling", "41 kW / rack", Some(1.2), Status::Over),
        ("Memory", "71 GiB / GPU", Some(0.9), Status::Tight),
        ("Bandwidth", "51.2 Tb/s", None, Status::NotChecked),
    ];
    ui.spacing_mut().item_spacing = egui::vec2(28.0, 3.0);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.columns(4, |columns| {
        for (ui, (name, figure, share, status)) in columns.iter_mut().zip(budgets) {
            ui.horizontal(|ui| {
                widgets::label(ui, name, text::GROUP);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    widgets::status_badge(ui, status)
                });
            });
            widgets::label(ui, figure, text::FIGURE);
            widgets::meter(ui, name, share, status);
        }
    });
}

fn diagram() -> Drawing {
    let mut drawing = Drawing::new();
    let (leaf, server) = (
        Rect::new(240.0, 0.0, 260.0, 60.0),
        Rect::new(0.0, 150.0, 400.0, 110.0),
    );
    let (from, to) = (leaf.at(0.5, 1.0), server.at(0.5, 0.0));
    drawing.path(
        Path::new(from).curve_to(from.offset(0.0, 50.0), to.offset(0.0, -50.0), to),
        Stroke::new(3.0, Colour::COMPUTE),
    );
    drawing.pill(
        point(285.0, 105.0),
        "256 × 400G",
        Style::new(12.0).bold().colour(Colour::COMPUTE),
    );
    for (rect, name) in [(leaf, "8 × leaf"), (server, "32 × GPU server")] {
        drawing.card(
            rect,
            8.0,
            Colour::SURFACE,
            Stroke::new(1.0, Colour::BORDER_STRONG),
        );
        drawing.text(point(rect.x + 12.0, rect.y + 18.0), name, text::STRONG);
    }
    for slot in 0..8u8 {
        let rect = Rect::new(12.0 + 47.5 * f32::from(slot), 190.0, 43.0, 56.0);
        drawing.card(
            rect,
            5.0,
            Colour::GPU.soft(),
            Stroke::new(1.2, Colour::ACCENT).dashed(3.0),
        );
        drawing.text_in(
            rect,
            "H100",
            Style::new(12.0).bold().colour(Colour::GPU).centred(),
        );
    }
    drawing
}

fn chart(ui: &Ui) -> Chart {
    let curve = |exponent: f64| {
        [128.0, 256.0, 512.0, 1024.0]
            .map(|gpus: f64| [gpus, 2.0 * (gpus / 128.0).powf(exponent)])
            .to_vec()
    };
    let band = curve(0.92)
        .into_iter()
        .map(|[x, y]| [x, y * 0.87, y * 1.12])
        .collect();
    Chart::new(
        "Scaling",
        Axis::new("GPUs", Unit::Number, Scale::Log2),
        Axis::new("Speed-up", Unit::Times, Scale::Log2),
    )
    .with(Series::line("A InfiniBand 400G", Colour::series(0), curve(0.92)).with_band(band))
    .with(Series::line(
        "B RoCE 400G, 2:1",
        Colour::series(1),
        curve(0.85),
    ))
    .with(Series::line("100 GbE", Colour::series(2), curve(0.25)))
    .with(Series::ideal(ui.words(), curve(1.0)))
    .with_mark([256.0, 3.78], "This design", Colour::series(0))
}

fn figures(ui: &mut Ui) {
    let mut table = Table::new([
        Column::left("Part"),
        Column::right("Quantity"),
        Column::right("Price"),
    ]);
    table.section("Servers");
    table.row(["GPU server with eight H100 SXM", "32", "$9,120,000.00"]);
    table
        .row(["ConnectX-7 400G", "256", "Unpriced"])
        .colour(2, Colour::WARNING);
    table.emphasis(["Total", "", "$9,120,000.00"]);
    widgets::clickable_table(ui, &table, None);
    ui.add_space(12.0);
    let parts = [
        ("Weights", 18e9),
        ("Optimiser", 34e9),
        ("Activations", 21e9),
    ]
    .into_iter()
    .enumerate();
    let parts = parts
        .map(|(index, (name, size))| Part::new(name, size, Colour::series(index)))
        .collect();
    plot::bars(
        ui,
        &Bars::new("Memory", Unit::Memory)
            .with("Per GPU", parts)
            .with_limit(85e9, "79 GiB usable"),
    );
}
