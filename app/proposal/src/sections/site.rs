//! The sheet for the client's facilities team.

use super::{ROOM, summary};
use crate::flow::Flow;
use crate::pieces::prose;
use rackwright_catalog::Phases;
use rackwright_present::racks::{self, Elevations, FloorPlan};
use rackwright_present::{Drawing, Narrator, Table, say, site};

/// Further kinds of rack are only in the table.
const MOST_DRAWN: usize = 30;

/// Up to four racks are drawn large. More go five abreast, in strips of which a page holds two.
fn elevations(flow: &mut Flow, narrator: Narrator<'_>) {
    let (elevations, classes) = (Elevations::new(narrator), &narrator.report.racks.classes);
    let (abreast, tallest) = if classes.len() > 4 {
        (5, 0.45)
    } else {
        (4, 0.58)
    };
    let pitch = elevations.card().width + 10.0;
    let scale = (flow.width / (pitch * abreast as f32 - 9.0))
        .min(flow.height * tallest / elevations.card().height);
    for classes in classes.chunks(abreast).take(MOST_DRAWN / abreast) {
        let mut strip = Drawing::new();
        for (column, class) in classes.iter().enumerate() {
            strip.append(
                elevations
                    .class(narrator, class)
                    .translated(pitch * column as f32, 0.0),
            );
        }
        flow.picture(strip.scaled(scale), flow.height);
    }
}

/// Few rows have a status, so it stands before the value and the values share the right edge.
fn status_first(mut table: Table) -> Table {
    for row in table.rows.iter_mut().filter(|row| row.cells.len() == 3) {
        row.cells.swap(1, 2);
        row.colours.iter_mut().for_each(|(column, _)| *column = 1);
    }
    table
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if report.groups.is_empty() {
        return;
    }
    let (count, heat) = (report.racks.count(), &report.cooling.btu_per_hour);
    // It is meant to be torn off, so a cluster's sheet starts near the top of a page.
    flow.section(
        words.get("proposal-site"),
        if count > 1 { 0.6 } else { ROOM },
    );
    flow.lead(&prose([
        Some(summary::power(narrator)),
        heat.known()
            .map(|_| say!(words, "proposal-heat", heat = narrator.figure(heat))),
        project
            .site
            .assumed
            .then(|| say!(words, "proposal-site-assumed")),
    ]));
    flow.space(14.0);
    flow.hold();
    let [power, cooling] = [site::power(narrator), site::cooling(narrator)]
        .map(|sections| status_first(site::table(words, &sections)));
    flow.beside(0.52, |flow| flow.table(&power), |flow| flow.table(&cooling));
    if count == 0 {
        return;
    }
    let phases = if project.site.feed.phases == Phases::Three {
        "three"
    } else {
        "one"
    };
    flow.note(&say!(words, "proposal-balance", phases = phases));

    if let ([only], 1) = (report.racks.classes.as_slice(), count) {
        flow.heading(words.get("proposal-rack"));
        let figures = status_first(site::table(words, &[site::rack(narrator, only)]));
        let elevation = Elevations::new(narrator).class(narrator, only);
        return flow.beside(
            0.26,
            |flow| flow.picture(elevation.clone(), flow.height * 0.41),
            |flow| {
                flow.paragraph(&say!(
                    words,
                    "proposal-rack-holds",
                    contents = racks::contents(narrator, only)
                ));
                flow.table(&figures);
                flow.picture(racks::legend(narrator, flow.width, 7.5), flow.height);
            },
        );
    }
    let kinds = report.racks.classes.len();
    flow.topic("racks");
    flow.heading(words.get("proposal-racks"));
    flow.paragraph(&say!(
        words,
        "proposal-racks-lead",
        racks = count,
        kinds = kinds
    ));
    flow.space(6.0);
    flow.hold();
    flow.table(&racks::class_table(narrator));
    flow.heading(&say!(words, "proposal-elevations", count = kinds));
    elevations(flow, narrator);
    flow.space(10.0);
    flow.hold();
    flow.picture(racks::legend(narrator, flow.width, 7.5), flow.height);
    if kinds > MOST_DRAWN {
        flow.note(words.get("proposal-racks-left-out"));
    }
    flow.heading(words.get("proposal-floor"));
    flow.picture(
        FloorPlan::on_paper(narrator, flow.width, flow.height * 0.6),
        flow.height * 0.7,
    );
}
