//! The terms of the offer, and the lines to sign on.

use crate::flow::{BODY, Block, Flow, SMALL};
use crate::pieces::prose;
use rackwright_present::{Colour, Drawing, Narrator, Stroke, money, point, say};

const GUTTER: f32 = 36.0;
const ROOM_TO_SIGN: f32 = 34.0;

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    flow.section(words.get("issuing-terms"), 0.0);
    let budgetary = report.bill.indicative || !report.bill.is_whole();
    flow.paragraph(
        "scope",
        &prose([
            Some(say!(words, "issuing-terms-scope")),
            validity(narrator),
            budgetary.then(|| say!(words, "issuing-terms-budgetary")),
        ]),
    );
    flow.paragraph("standard", &project.proposal.letterhead.terms);
    let accepted = (report.findings.iter()).filter(|finding| finding.accepted.is_some());
    let risks: Vec<String> = accepted.map(|risk| narrator.finding_title(risk)).collect();
    if !risks.is_empty() {
        flow.fixed(
            &say!(words, "issuing-terms-risks", risks = risks.join("; ")),
            BODY,
        );
    }
    flow.space(16.0);
    flow.hold();
    signatures(flow, narrator);
}

pub(super) fn validity(narrator: Narrator<'_>) -> Option<String> {
    let date = money::date(narrator.words, narrator.project.pricing.valid_until?);
    Some(say!(narrator.words, "issuing-terms-valid", date = date))
}

fn signatures(flow: &mut Flow, narrator: Narrator<'_>) {
    let (words, details) = (narrator.words, &narrator.project.details);
    let (mut drawing, width) = (Drawing::new(), (flow.width - GUTTER) / 2.0);
    let parties = [
        (0.0, details.client.trim(), "issuing-sign-client"),
        (
            width + GUTTER,
            details.author.trim(),
            "issuing-sign-supplier",
        ),
    ];
    let mut names = 0.0f32;
    for (left, name, unnamed) in parties {
        let party = match name {
            "" => say!(words, unnamed),
            name => say!(words, "issuing-sign-for", name = name),
        };
        let lines = crate::cover::clamped(BODY.bold(), &party, width, 3).join("\n");
        names = names.max(drawing.paragraph(point(left, 0.0), width, &lines, BODY.bold()));
    }
    let level = names + ROOM_TO_SIGN;
    for (left, ..) in parties {
        let stroke = Stroke::new(0.7, Colour::TEXT);
        drawing.line(point(left, level), point(left + width, level), stroke);
        drawing.text(
            point(left, level + 9.0),
            words.get("issuing-sign-line"),
            SMALL,
        );
    }
    flow.push(Block::new(drawing, level + 16.0));
}
