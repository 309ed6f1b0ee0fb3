//! Fonts, colours and text styles: the look of the window.

pub mod icon;
mod style;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Galley, Id, RichText, Theme,
    Ui,
};
use rackwright_present::{Colour, Palette, Style, Weight, Words};
use std::sync::{Arc, LazyLock};

/// Named text styles. Vary them like any style: `text::BODY.colour(Colour::OVER)`.
pub mod text {
    use rackwright_present::Style;

    /// The headline of a screen.
    pub const DISPLAY: Style = Style::new(28.0).bold();
    /// A budget's figure.
    pub const FIGURE: Style = Style::new(22.0).bold();
    pub const TITLE: Style = Style::new(17.0).bold();
    pub const HEADING: Style = Style::new(14.0).bold();
    pub const BODY: Style = Style::new(13.0);
    pub const STRONG: Style = BODY.bold();
    pub const LABEL: Style = BODY.muted();
    pub const CAPTION: Style = Style::new(12.0).muted();
    /// The heading of a group in a list.
    pub const GROUP: Style = CAPTION.bold();
}

/// The height of buttons and fields.
pub const CONTROL_HEIGHT: f32 = 28.0;
pub const CONTROL_RADIUS: u8 = 6;
pub const CARD_RADIUS: u8 = 8;

static SEMI_BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("semi-bold".into()));

/// Installs the fonts and both styles. Fonts take effect from the next frame, so call it before the first.
pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    let icons: &[u8] = include_bytes!("../../../../assets/fonts/Phosphor.ttf");
    // Lowered to the middle of the capitals beside them.
    let lowered = egui::FontTweak {
        y_offset_factor: 0.07,
        ..Default::default()
    };
    fonts.font_data.insert(
        "icons".into(),
        Arc::new(FontData::from_static(icons).tweak(lowered)),
    );
    for (name, weight) in [
        ("regular", Weight::Regular),
        ("semi-bold", Weight::SemiBold),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(weight.file())));
    }
    for (family, name) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (SEMI_BOLD.clone(), "semi-bold"),
    ] {
        fonts
            .families
            .insert(family, vec![name.into(), "icons".into()]);
    }
    context.set_fonts(fonts);
    context.style_mut_of(Theme::Light, |style| style::apply(style, Palette::Light));
    context.style_mut_of(Theme::Dark, |style| style::apply(style, Palette::Dark));
    context.options_mut(|options| options.fallback_theme = Theme::Light);
    // A field must commit before the press that leaves it selects something else.
    context.options_mut(|options| {
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses
    });
}

/// For a context that is already running, as in a test: installs the theme if need be, and says whether
/// this frame may draw.
pub fn ready(context: &Context) -> bool {
    let installed = context.fonts(|fonts| fonts.definitions().families.contains_key(&SEMI_BOLD));
    if !installed {
        install(context);
        context.request_repaint();
    }
    installed
}

/// Sets the language that [`Look::words`] gives.
pub fn set_words(context: &Context, words: Words) {
    context.data_mut(|data| data.insert_temp(Id::NULL, words));
}

pub fn font(style: Style) -> FontId {
    match style.weight {
        Weight::Regular => FontId::proportional(style.size),
        Weight::SemiBold => FontId::new(style.size, SEMI_BOLD.clone()),
    }
}

pub fn colour(palette: Palette, colour: Colour) -> Color32 {
    let [red, green, blue] = palette.rgb(colour);
    Color32::from_rgb(red, green, blue)
}

/// The window's colours and language, from any `Ui` or `Context`.
pub trait Look {
    fn palette(&self) -> Palette;

    fn words(&self) -> Words;

    fn colour(&self, role: Colour) -> Color32 {
        colour(self.palette(), role)
    }

    fn stroke(&self, width: f32, role: Colour) -> egui::Stroke {
        egui::Stroke::new(width, self.colour(role))
    }

    fn rich(&self, text: impl Into<String>, style: Style) -> RichText {
        RichText::new(text)
            .font(font(style))
            .color(self.colour(style.colour))
    }
}

impl Look for Context {
    fn palette(&self) -> Palette {
        if self.theme() == Theme::Dark {
            Palette::Dark
        } else {
            Palette::Light
        }
    }

    fn words(&self) -> Words {
        self.data(|data| data.get_temp(Id::NULL))
            .unwrap_or_default()
    }
}

impl Look for Ui {
    fn palette(&self) -> Palette {
        if self.visuals().dark_mode {
            Palette::Dark
        } else {
            Palette::Light
        }
    }

    fn words(&self) -> Words {
        self.ctx().words()
    }
}

/// Text laid out in at most this width and this many rows, ending in "…" if it needs more.
pub fn galley(ui: &Ui, text: &str, style: Style, width: f32, rows: usize) -> Arc<Galley> {
    let text = match rows {
        1 => text.to_owned(),
        _ => rackwright_present::font::glued(text),
    };
    let mut job = LayoutJob::simple(text, font(style), ui.colour(style.colour), width);
    job.wrap = TextWrapping {
        max_width: width.max(0.0),
        max_rows: rows,
        break_anywhere: rows == 1,
        ..TextWrapping::default()
    };
    ui.painter().layout_job(job)
}

/// Paints one line halfway down a rectangle, aligned in it and cut short to fit. Returns where it went.
pub fn paint_text(ui: &Ui, rect: egui::Rect, text: &str, style: Style) -> egui::Rect {
    // The slack keeps rounding from cutting a text that was measured to fit.
    let galley = galley(ui, text, style, rect.width() + 1.0, 1);
    let spare = rect.size() - galley.size();
    let place = egui::Rect::from_min_size(
        rect.min + egui::vec2(spare.x * style.align.share(), spare.y / 2.0),
        galley.size(),
    );
    ui.painter().galley(place.min, galley, Color32::PLACEHOLDER);
    place
}
