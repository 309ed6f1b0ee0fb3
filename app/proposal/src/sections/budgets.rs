//! The budgets as gauges, as the window's strip shows them.

use crate::flow::{Block, Flow, HAIRLINE, SMALL};
use crate::outline::is_unpriced;
use crate::pieces::{badge, shrunk};
use rackwright_present::budgets::{self, BudgetKind, Tile};
use rackwright_present::week::{self, WorkTile};
use rackwright_present::{Colour, Drawing, Narrator, Rect, Status, Style, point, tables};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let (words, work) = (narrator.words, week::tile(narrator));
    flow.heading(words.get("proposal-budgets"));
    flow.together(|flow| {
        if !narrator.report.workloads.is_empty() {
            gauge(
                flow,
                words.get("brief-work"),
                &work,
                words.get(work.status.key()),
            );
        }
        (budgets::tiles(narrator).iter())
            .filter(|tile| tile.kind != BudgetKind::Price || !is_unpriced(narrator.project))
            .for_each(|tile| budget(flow, narrator, tile));
    });
}

/// Its name and headline, then what limits it, as words and as a bar, then its status.
fn budget(flow: &mut Flow, narrator: Narrator<'_>, tile: &Tile) {
    // A sound design's bandwidth is captioned by its weakest link, which is no share of anything.
    let has_gauge = tile.kind != BudgetKind::Bandwidth || tile.status != Status::Within;
    let word = match tile.kind.of(narrator.report).binding() {
        Some(check) if Status::from(check.status) == tile.status => {
            tables::standing(narrator.words, check)
        }
        _ => narrator.words.get(tile.status.key()),
    };
    let reading = WorkTile {
        headline: tile.headline.clone(),
        caption: tile.caption.clone(),
        share: tile.share.filter(|_| has_gauge),
        status: tile.status,
    };
    gauge(flow, tile.name, &reading, word);
}

/// One line of the budgets, which ends in `word`.
fn gauge(flow: &mut Flow, name: &str, tile: &WorkTile, word: &str) {
    let (mut drawing, colour) = (Drawing::new(), tile.status.colour());
    let (left, width) = (flow.width * 0.3, flow.width * 0.5);
    drawing.text(point(0.0, 10.5), name, SMALL);
    drawing.text(
        point(0.0, 24.0),
        &tile.headline,
        shrunk(Style::new(12.0).bold(), &tile.headline, left - 12.0),
    );
    let mut words = Drawing::new();
    let caption = words.paragraph(point(left, 6.5), width, &tile.caption, Style::new(8.5));
    let track = Rect::new(left, caption + 10.5, width, 4.0);
    let share = tile.share.filter(|share| *share > 0.0);
    let down = if share.is_some() { 0.0 } else { 5.0 };
    drawing.append(words.translated(0.0, down));
    if let Some(share) = share {
        drawing.fill(track, 2.0, Colour::FILL);
        drawing.fill(
            Rect {
                width: (width * share.min(1.0) as f32).max(4.0),
                ..track
            },
            2.0,
            colour,
        );
    }
    let height = track.bottom() + 9.5;
    let (status, status_width) = badge(word, colour);
    drawing.append(status.translated(flow.width - status_width, height / 2.0));
    drawing.line(
        point(0.0, height - 0.25),
        point(flow.width, height - 0.25),
        HAIRLINE,
    );
    flow.push(Block::new(drawing, height));
}
