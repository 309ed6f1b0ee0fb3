//! The sheet for the client's facilities team.

use super::{ROOM, summary};
use crate::flow::Flow;
use crate::pieces::prose;
use rackwright_catalog::Phases;
use rackwright_present::racks::{self, Elevations, FloorPlan};
use rackwright_present::{Narrator, say, site};

/// Strips of four elevations. Further kinds of rack are only in the table.
const STRIPS: usize = 4;

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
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
        .map(|sections| site::table(words, &sections));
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

    let kinds = report.racks.classes.len();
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
    let strips = Elevations::on_paper(narrator, flow.width);
    let left_out = strips.len() > STRIPS;
    for strip in strips.into_iter().take(STRIPS) {
        flow.space(18.0);
        flow.picture(strip, flow.height * 0.8);
    }
    flow.space(10.0);
    flow.hold();
    flow.picture(racks::legend(narrator, flow.width, 7.5), flow.height);
    if left_out {
        flow.note(words.get("proposal-racks-left-out"));
    }
    if count > 1 {
        flow.heading(words.get("proposal-floor"));
        flow.picture(
            FloorPlan::on_paper(narrator, flow.width, flow.height * 0.6),
            flow.height * 0.7,
        );
    }
}
