//! The pages one under the other, painted from the drawings that the PDF is written from.

use crate::camera::Camera;
use crate::paint;
use crate::theme::{self, Look, text};
use crate::widgets;
use egui::{Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use rackwright_present::{Colour, Style, say};
use rackwright_proposal::Passage;
use rackwright_proposal::pdf::Document;
use std::sync::Arc;

const MARGIN: f32 = 24.0;
/// Above each page, for its number.
const CAPTION: f32 = 30.0;
const MOST_ZOOM: f32 = 1.45;

/// Returns the paragraph that was clicked.
pub(super) fn show(ui: &mut Ui, document: &Document) -> Option<Arc<Passage>> {
    let (words, sheet, mut clicked) = (ui.words(), document.sheet(), None);
    ui.painter()
        .rect_filled(ui.available_rect_before_wrap(), 0, ui.colour(Colour::FILL));
    let area = ScrollArea::vertical()
        .id_salt("proposal pages")
        .auto_shrink(false);
    area.show(ui, |ui| {
        let width = ui.available_width();
        let zoom = ((width - 2.0 * MARGIN) / sheet.width).clamp(0.2, MOST_ZOOM);
        let (size, pages) = (vec2(sheet.width, sheet.height) * zoom, document.pages.len());
        let (_, all) = ui.allocate_space(vec2(width, (size.y + CAPTION) * pages as f32 + MARGIN));
        let place = |index: usize| {
            let top = all.top() + CAPTION + (size.y + CAPTION) * index as f32;
            Rect::from_min_size(pos2(all.center().x - size.x / 2.0, top).round(), size)
        };
        for (index, page) in document.pages.iter().enumerate() {
            let (paper, id) = (place(index), egui::Id::unique(("proposal page", index)));
            let camera = Camera::fixed(paper.min, zoom);
            if ui.is_rect_visible(paper.expand(CAPTION)) {
                let caption = paper
                    .with_min_y(paper.top() - CAPTION)
                    .with_max_y(paper.top());
                let number = say!(words, "issuing-page", page = index + 1, pages = pages);
                theme::paint_text(ui, caption, &number, text::CAPTION);
                theme::paint_text(
                    ui,
                    caption,
                    words.get("issuing-hint"),
                    text::CAPTION.right(),
                );
                let (white, edge) = (
                    theme::colour(document.palette, Colour::SURFACE),
                    ui.stroke(1.0, Colour::BORDER_STRONG),
                );
                ui.painter()
                    .rect(paper, 0, white, edge, StrokeKind::Outside);
                paint::drawing_in(ui.painter(), &camera, &page.drawing, document.palette);
            }
            for (number, (area, target)) in page.links.iter().enumerate() {
                let link = ui.interact(
                    camera.rect_to_screen(*area),
                    id.with(number),
                    Sense::click(),
                );
                let name = say!(words, "issuing-page", page = target + 1, pages = pages);
                link.widget_info(|| WidgetInfo::labeled(Role::Link, true, &name));
                if widgets::finish_control(ui, link, 0).clicked() {
                    ui.scroll_to_rect(place(*target).expand(CAPTION), Some(egui::Align::TOP));
                }
            }
            for (area, passage) in &page.passages {
                let area = camera.rect_to_screen(*area).expand2(vec2(6.0, 2.0));
                if paragraph(ui, document, area, id.with(&passage.key), passage) {
                    clicked = Some(Arc::clone(passage));
                }
            }
        }
    });
    clicked
}

/// Marks a paragraph that is pointed at, rewritten or stale, and returns whether it was clicked.
fn paragraph(ui: &Ui, document: &Document, area: Rect, id: egui::Id, passage: &Passage) -> bool {
    let (words, response) = (ui.words(), ui.interact(area, id, Sense::click()));
    let name = || say!(words, "issuing-rewrite-named", text = passage.text());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    let flag = match passage.rewrite {
        Some(_) if passage.is_stale() => Some(("issuing-stale", Colour::WARNING)),
        Some(_) => Some(("issuing-rewritten", Colour::NOTE)),
        None => None,
    };
    if flag.is_some() || response.hovered() {
        let colour = flag.map_or(Colour::NOTE, |(_, colour)| colour);
        let (ink, painter) = (theme::colour(document.palette, colour), ui.painter());
        painter.rect(
            area,
            4,
            ink.gamma_multiply(0.06),
            (1.0, ink),
            StrokeKind::Outside,
        );
        if let Some((key, _)) = flag {
            let (word, style) = (
                words.get(key),
                Style::new(10.0).bold().colour(Colour::ON_INVERSE),
            );
            let size = vec2(style.width(word) + 12.0, 15.0);
            let tab = Rect::from_min_size(area.right_top() - size + vec2(-6.0, 0.0), size);
            painter.rect_filled(tab, 3, ink);
            theme::paint_text(ui, tab, word, style.centred());
        }
    }
    widgets::finish_control(ui, response, 4).clicked()
}
