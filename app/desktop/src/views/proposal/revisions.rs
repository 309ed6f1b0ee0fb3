//! Issuing a revision, and what has changed since the last.

use super::{change, today};
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field};
use egui::Ui;
use rackwright_present::{Colour, Narrator, say};

/// Older ones stay in the project.
const LISTED: usize = 4;

/// How the proposal differs from the last issued revision.
pub(super) struct Changes {
    lines: Vec<String>,
    /// Whether this version of the engine is the cause, and no edit.
    is_recalculated: bool,
}

impl Changes {
    pub fn of(narrator: Narrator<'_>) -> Self {
        Self {
            lines: rackwright_proposal::changes(narrator),
            is_recalculated: (narrator.project.recalculated_issue(narrator.report)).is_some(),
        }
    }
}

/// `changes` is `None` until the pages have been laid out.
pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, changes: Option<&Changes>, fresh: bool) {
    let (words, settings) = (cx.words, &cx.project.proposal);
    widgets::heading(ui, words.get("issuing-revisions"), "");
    let field = Field::new(words.get("issuing-number")).width(134.0);
    if let Some(number) = field.text(ui, &settings.number) {
        change(cx, |settings| settings.number = number);
    }
    for issued in settings.issued.iter().rev().take(LISTED) {
        let (year, month, day) = issued.date.parts();
        let date = words.date(year.into(), month, day);
        let line = say!(
            words,
            "issuing-issued",
            revision = issued.revision,
            date = date
        );
        widgets::label(ui, line, text::BODY);
    }
    let due = match (settings.issued.last(), changes) {
        (None, _) => {
            widgets::label(ui, words.get("issuing-not-issued"), text::CAPTION);
            true
        }
        (Some(last), Some(changes)) if changes.lines.is_empty() && fresh => {
            let line = say!(words, "issuing-unchanged", revision = last.revision);
            widgets::label(ui, line, text::CAPTION);
            last.number != settings.number
        }
        (Some(last), Some(changes)) if !changes.lines.is_empty() => {
            let key = if changes.is_recalculated {
                "issuing-recalculated"
            } else {
                "issuing-changed"
            };
            let title = say!(words, key, revision = last.revision);
            widgets::label(ui, title, text::STRONG.colour(Colour::WARNING));
            for line in &changes.lines {
                widgets::label(ui, line, text::CAPTION);
            }
            fresh
        }
        (Some(_), _) => false,
    };
    let label = say!(words, "issuing-issue", revision = settings.next_revision());
    let button = Button::secondary(&label).with_icon(icon::HISTORY).wide();
    if button.enabled(due).show(ui).clicked()
        && let Some(date) = rackwright_proposal::stored_date(today())
    {
        cx.edit(cx.project.issue(cx.report, date));
    }
}
