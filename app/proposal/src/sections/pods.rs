//! The blocks that a large cluster repeats.

use crate::flow::{Block, Flow, SMALL};
use rackwright_present::{Colour, Drawing, Narrator, Rect, Stroke, Style, point, say};

/// More pods than this are described, but not drawn.
const MOST_DRAWN: usize = 8;
const GAP: f32 = 5.0;

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let (words, pods) = (narrator.words, narrator.report.pods());
    let Some(largest) = pods.iter().max_by_key(|pod| pod.servers) else {
        return;
    };
    flow.heading(words.get("proposal-pods"));
    flow.paragraph(
        "pods",
        &say!(
            words,
            "proposal-pods-lead",
            count = pods.len(),
            servers = largest.servers,
            racks = largest.racks.len()
        ),
    );
    if pods.len() > MOST_DRAWN {
        return;
    }
    let (mut drawing, stroke) = (Drawing::new(), Stroke::new(0.8, Colour::COMPUTE));
    let (core, name) = (
        Rect::new(0.5, 0.5, flow.width - 1.0, 18.0),
        Style::new(8.0).bold().centred(),
    );
    drawing.card(core, 4.0, Colour::COMPUTE.wash(), stroke);
    drawing.text_in(core, words.get("row-cores-tier"), name);
    let (pitch, top, height) = ((core.width + GAP) / pods.len() as f32, 32.0, 32.0);
    for (index, pod) in pods.iter().enumerate() {
        let card = Rect::new(core.x + pitch * index as f32, top, pitch - GAP, height);
        drawing.line(
            point(card.centre().x, core.bottom()),
            card.at(0.5, 0.0),
            stroke,
        );
        drawing.card(card, 4.0, Colour::GPU.wash(), Stroke::new(0.8, Colour::GPU));
        let line = |down: f32| Rect::centred(card.at(0.5, down), card.width - 2.0, 10.0);
        drawing.text_in(
            line(0.33),
            &say!(words, "pod-name", number = index + 1),
            name,
        );
        let (count, unit) = match pod.gpus {
            0 => (pod.servers, "proposal-key-servers"),
            gpus => (gpus, "proposal-key-gpus"),
        };
        let size = format!(
            "{} {}",
            words.count(count),
            say!(words, unit, count = count)
        );
        drawing.text_in(line(0.68), &size, Style { size: 7.5, ..SMALL }.centred());
    }
    flow.space(8.0);
    flow.hold();
    flow.push(Block::new(drawing, top + height + 1.0));
}
