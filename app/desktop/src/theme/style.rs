//! egui's own widgets, dressed in our palette.

use super::{CARD_RADIUS, CONTROL_HEIGHT, CONTROL_RADIUS, colour, font, text};
use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{Color32, CornerRadius, Margin, Shadow, Stroke, TextStyle, Visuals, vec2};
use rackwright_present::{Colour, Palette};

pub(super) fn apply(style: &mut egui::Style, palette: Palette) {
    style.text_styles = [
        (TextStyle::Small, text::CAPTION),
        (TextStyle::Body, text::BODY),
        (TextStyle::Button, text::BODY),
        (TextStyle::Monospace, text::BODY),
        (TextStyle::Heading, text::TITLE),
    ]
    .map(|(name, style)| (name, font(style)))
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    style.animation_time = 0.12;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    spacing.window_margin = Margin::same(20);
    spacing.menu_margin = Margin::same(7);
    spacing.extra_text_line_spacing = 2.0;
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 7.0;
    spacing.slider_rail_height = 4.0;
    spacing.tooltip_width = 340.0;
    spacing.combo_height = 360.0;
    spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        floating_width: 4.0,
        bar_outer_margin: 2.0,
        handle_min_length: 28.0,
        // A list that goes on must look as if it does, even before the pointer is over it.
        dormant_handle_opacity: 0.16,
        active_handle_opacity: 0.28,
        interact_handle_opacity: 0.45,
        active_background_opacity: 0.0,
        interact_background_opacity: 0.0,
        ..ScrollStyle::floating()
    };
    dress(&mut style.visuals, palette);
}

fn dress(visuals: &mut Visuals, palette: Palette) {
    let paint = |role| colour(palette, role);
    let widget = |fill, border| WidgetVisuals {
        bg_fill: paint(Colour::FILL),
        weak_bg_fill: paint(fill),
        bg_stroke: Stroke::new(1.0, paint(border)),
        corner_radius: CornerRadius::same(CONTROL_RADIUS),
        fg_stroke: Stroke::new(1.5, paint(Colour::TEXT)),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(Colour::SURFACE, Colour::BORDER);
    visuals.widgets.inactive = widget(Colour::SURFACE, Colour::BORDER);
    visuals.widgets.hovered = widget(Colour::FILL, Colour::BORDER_STRONG);
    visuals.widgets.active = widget(Colour::ACCENT.soft(), Colour::ACCENT);
    visuals.widgets.open = widget(Colour::FILL, Colour::BORDER_STRONG);
    visuals.selection.bg_fill = paint(Colour::ACCENT.tint(22));
    visuals.selection.stroke = Stroke::new(1.0, paint(Colour::ACCENT));
    visuals.text_cursor.stroke = Stroke::new(1.5, paint(Colour::ACCENT));
    // A blinking caret would repaint an idle window.
    visuals.text_cursor.blink = false;
    visuals.weak_text_color = Some(paint(Colour::FAINT));
    visuals.hyperlink_color = paint(Colour::ACCENT);
    visuals.warn_fg_color = paint(Colour::WARNING);
    visuals.error_fg_color = paint(Colour::ERROR);
    visuals.faint_bg_color = paint(Colour::INSET);
    visuals.extreme_bg_color = paint(Colour::SURFACE);
    visuals.panel_fill = paint(Colour::SURFACE);
    visuals.window_fill = paint(Colour::SURFACE);
    visuals.window_stroke = Stroke::new(
        1.0,
        paint(if palette == Palette::Dark {
            Colour::BORDER_STRONG
        } else {
            Colour::BORDER
        }),
    );
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(CARD_RADIUS);
    let shade = Color32::from_black_alpha(if palette == Palette::Dark { 110 } else { 30 });
    visuals.window_shadow = Shadow {
        offset: [0, 12],
        blur: 36,
        spread: 0,
        color: shade,
    };
    visuals.popup_shadow = Shadow {
        offset: [0, 5],
        blur: 16,
        spread: 0,
        color: shade,
    };
    if palette != Palette::Dark {
        // Small dark text washes out on a projector unless it is given a little weight.
        visuals.text_options.color_transfer_function =
            egui::epaint::FontColorTransferFunction::Gamma(0.7);
    }
    visuals.indent_has_left_vline = false;
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
}
