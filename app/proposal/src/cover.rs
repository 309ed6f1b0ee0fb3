//! The cover, what it shares with the masthead, and the line at the foot of every other page.

use crate::flow::SMALL;
use crate::pdf::Page;
use rackwright_present::{Colour, Drawing, Narrator, Rect, Style, point, say};

/// The share of the page that the dark field takes.
const FIELD: f32 = 0.64;
const LOGO_BAND: f32 = 92.0;
pub(crate) const PALE: Colour = Colour::ACCENT.tint(45);

/// The project's title, or else one from what it holds.
pub(crate) fn title(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    match project.details.title.trim() {
        "" => say!(
            words,
            "proposal-title",
            gpus = report.gpus,
            servers = (report.groups.iter().filter(|group| group.role.works()))
                .map(|group| u64::from(group.count))
                .sum::<u64>(),
            racks = report.racks.count()
        ),
        title => title.to_owned(),
    }
}

/// Wrapped to so many lines, the last of them cut short if need be.
pub(crate) fn clamped(style: Style, text: &str, width: f32, most: usize) -> Vec<String> {
    let mut lines = style.wrap(text, width);
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(style.ellipsis(&rest, width).into_owned());
    }
    lines
}

/// The narrowest width that takes no more lines, so that the last is not a lone word.
fn balanced_width(style: Style, text: &str, width: f32) -> f32 {
    let longest_word = text
        .split_whitespace()
        .map(|word| style.width(word))
        .fold(0.0, f32::max);
    let lines = style.wrap(text, width).len();
    let narrower = (10..20u8).map(|step| width * f32::from(step) / 20.0);
    let mut whole_words = narrower.filter(|narrower| *narrower >= longest_word);
    whole_words
        .find(|narrower| style.wrap(text, *narrower).len() == lines)
        .unwrap_or(width)
}

/// Returns the level under the last line.
pub(crate) fn set(
    drawing: &mut Drawing,
    left: f32,
    mut top: f32,
    lines: Vec<String>,
    style: Style,
    pitch: f32,
) -> f32 {
    for line in lines {
        drawing.text(point(left, top + pitch / 2.0), line, style);
        top += pitch;
    }
    top
}

/// "Budgetary proposal" on the left of a line, and its number on the right.
pub(crate) fn kind_and_reference(
    narrator: Narrator<'_>,
    drawing: &mut Drawing,
    line: Rect,
    reference: Option<&str>,
    size: f32,
) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let kind = if crate::outline::is_unpriced(project) {
        "issuing-technical-volume"
    } else if report.bill.indicative || !report.bill.is_whole() {
        "proposal-budgetary"
    } else {
        "proposal-kind"
    };
    let (kind, style) = (words.get(kind), Style::new(size).colour(PALE));
    drawing.text_in(line, kind, style.bold());
    let taken = style.bold().width(kind) + 24.0;
    let rest = Rect::new(line.x + taken, line.y, line.width - taken, line.height);
    drawing.text_in(rest, reference.unwrap_or_default(), style.right());
}

/// For whom, by whom, which option and when, as far as they are known. Each has the key of its label.
pub(crate) fn particulars(narrator: Narrator<'_>, date: &str) -> Vec<(&'static str, String)> {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let option = project
        .options
        .get(report.option)
        .filter(|_| project.options.len() > 1);
    let month = report
        .phase
        .checked_sub(1)
        .and_then(|index| project.later_phases.get(index));
    let phase = month.map(|phase| say!(words, "proposal-phase-month", month = phase.month));
    let scope = crate::pieces::prose([option.map(|design| design.name.clone()), phase]);
    let all = [
        ("proposal-for", project.details.client.clone()),
        ("proposal-by", project.details.author.clone()),
        ("proposal-option", scope),
        ("proposal-date", date.to_owned()),
    ];
    let known = |(_, value): &(&str, String)| !value.trim().is_empty();
    all.into_iter().filter(known).collect()
}

pub(crate) fn tax_number(narrator: Narrator<'_>) -> Option<String> {
    let number = narrator.project.proposal.offer.seller.tax_number.trim();
    (!number.is_empty()).then(|| say!(narrator.words, "offer-tax-number-is", number = number))
}

pub(crate) fn cover(
    narrator: Narrator<'_>,
    date: &str,
    reference: Option<&str>,
    paper: Rect,
    frame: Rect,
) -> Page {
    let Narrator { words, project, .. } = narrator;
    let (mut page, field) = (Page::default(), paper.height * FIELD);
    let drawing = &mut page.drawing;
    drawing.fill(
        Rect {
            height: field,
            ..paper
        },
        0.0,
        Colour::INVERSE,
    );
    let mut line = Rect::new(frame.x, frame.y, frame.width, 12.0);
    // Logos are drawn for white paper, so the dark field starts under it.
    if let Some(logo) = &project.proposal.letterhead.logo {
        drawing.fill(
            Rect {
                height: LOGO_BAND,
                ..paper
            },
            0.0,
            Colour::SURFACE,
        );
        drawing.image(Rect::new(frame.x, 28.0, 200.0, 40.0), logo.0.clone());
        line.y = LOGO_BAND + 20.0;
    }
    kind_and_reference(narrator, drawing, line, reference, 11.0);

    let (title, large) = (title(narrator), |size| {
        Style::new(size).bold().colour(Colour::ON_INVERSE)
    });
    let style = [38.0, 31.0]
        .map(large)
        .into_iter()
        .find(|style| style.wrap(&title, frame.width).len() <= 2);
    let style = style.unwrap_or(large(26.0));
    let lines = clamped(style, &title, balanced_width(style, &title, frame.width), 4);
    let below = set(drawing, frame.x, 140.0, lines, style, style.size * 1.16);
    let style = Style::new(14.0).colour(PALE);
    let lines = clamped(style, &crate::sections::equipment(narrator), frame.width, 2);
    set(drawing, frame.x, below + 10.0, lines, style, 20.0);
    squares(
        narrator,
        drawing,
        Rect::new(frame.x, 0.0, frame.width, field - 58.0),
    );

    let mut top = field + 44.0;
    for (key, value) in particulars(narrator, date) {
        let style = Style::new(12.0).bold();
        drawing.text(point(frame.x, top + 6.0), words.get(key), SMALL);
        let lines = clamped(style, &value, frame.width * 0.48, 2);
        top = set(drawing, frame.x, top + 14.0, lines, style, 16.0) + 13.0;
    }
    let (style, seller) = (Style::new(9.5), &project.proposal.offer.seller);
    let lines = [
        seller.address.clone(),
        tax_number(narrator).unwrap_or_default(),
        seller.contact.clone(),
    ]
    .join("\n");
    let lines = clamped(style, lines.trim(), frame.width * 0.45, 9);
    set(
        drawing,
        frame.at(0.55, 0.0).x,
        field + 44.0,
        lines,
        style,
        14.0,
    );
    page
}

/// The GPUs as a grid that stands on the bottom of `area`.
fn squares(narrator: Narrator<'_>, drawing: &mut Drawing, area: Rect) {
    let gpus = narrator.report.gpus;
    let (columns, rows): (u64, u64) = match gpus {
        0 => return,
        1..=8 => (8, 1),
        9..=64 => (16, 4),
        _ => (32, 8),
    };
    let each = gpus.div_ceil(columns * rows);
    let filled = gpus.div_ceil(each);
    let pitch = area.width / (columns as f32 - 0.22);
    let top = area.bottom() - pitch * (filled.div_ceil(columns) as f32 - 0.22);
    for index in 0..filled {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        let square = Rect::new(
            area.x + column * pitch,
            top + row * pitch,
            pitch * 0.78,
            pitch * 0.78,
        );
        let strength = 100.0 - 55.0 * (column + row) / (columns + rows) as f32;
        drawing.fill(square, pitch * 0.12, Colour::ACCENT.tint(strength as u8));
    }
    let caption = say!(narrator.words, "proposal-squares", each = each);
    drawing.text(
        point(area.x, area.bottom() + 18.0),
        caption,
        SMALL.colour(PALE),
    );
}

/// Numbers the pages from `first`.
pub(crate) fn add_footers(
    narrator: Narrator<'_>,
    date: &str,
    frame: Rect,
    first: usize,
    pages: &mut [Page],
) {
    let (title, total) = (title(narrator), pages.len() + first - 1);
    let names = [title.as_str(), narrator.project.details.client.trim()];
    let names = names
        .into_iter()
        .filter(|name| !name.is_empty())
        .collect::<Vec<_>>()
        .join(" · ");
    let (line, style) = (
        Rect::new(frame.x, frame.bottom() + 24.0, frame.width, 12.0),
        Style::new(7.5).muted(),
    );
    for (number, page) in (first..).zip(pages) {
        let place = say!(
            narrator.words,
            "proposal-page",
            date = date,
            page = number,
            pages = total
        );
        page.drawing.text_in(
            Rect {
                width: line.width - style.width(&place) - 24.0,
                ..line
            },
            &names,
            style,
        );
        page.drawing.text_in(line, &place, style.right());
    }
}
