//! `new`: a project from a server and a count.

use crate::arguments::New;
use crate::{Outcome, Refused, report};
use rackwright_catalog::units::{Amperes, Ratio, Volts, Watts};
use rackwright_catalog::{Catalog, PartId, PartKind};
use rackwright_engine::{Project, Starter};
use rackwright_present::{Narrator, Words, say};

/// The id of a bundled part of this kind, or a refusal that lists those there are.
fn part(typed: &str, kind: PartKind, words: Words) -> Result<PartId, Refused> {
    let ids = || {
        Catalog::bundled()
            .iter()
            .filter(|part| part.kind() == kind)
            .map(|part| &part.id)
    };
    let found = ids().find(|id| id.as_str().eq_ignore_ascii_case(typed.trim()));
    found.cloned().ok_or_else(|| {
        let key = if kind == PartKind::Switch {
            "cli-no-switch"
        } else {
            "cli-no-server"
        };
        let known = ids().map(PartId::as_str).collect::<Vec<_>>().join(", ");
        Refused(say!(words, key, id = typed, known = known))
    })
}

pub(crate) fn run(flags: &New, words: Words) -> Result<Outcome, Refused> {
    let mut starter = Starter::new(part(&flags.server, PartKind::Chassis, words)?, flags.count);
    starter.switch = flags
        .switch
        .as_deref()
        .map(|id| part(id, PartKind::Switch, words))
        .transpose()?;
    starter.oversubscription = flags.oversubscription.map(Ratio);
    starter.planes = flags.planes;
    starter.manager_ports = flags.manager_ports;
    starter.per_rack = flags.per_rack;
    starter.feeds = flags.feeds;
    starter.phases = flags.phases;
    starter.volts = flags.volts.map(Volts);
    starter.amperes = flags.amps.map(Amperes);
    starter.derating = flags.derating.map(Ratio);
    starter.rack_cooling = flags
        .rack_cooling_kw
        .map(|kilowatts| Watts(kilowatts * 1e3));
    starter.client = flags.client.clone().unwrap_or_default();
    starter.complete = flags.complete;
    let project = starter.build().map_err(|refusal| {
        let empty = Project::default();
        Refused(Narrator::new(words, &empty, &empty.report()).refusal(&refusal))
    })?;
    rackwright_files::save(&flags.output, &project)?;

    let report = project.report();
    let narrator = Narrator::new(words, &project, &report);
    let file = flags.output.display().to_string();
    let written = say!(
        words,
        "cli-project-written",
        file = file,
        size = report::size(narrator)
    );
    let errors = report
        .findings
        .iter()
        .filter(|finding| finding.is_open_error());
    let warnings = errors
        .map(|finding| report::sentence(narrator, finding))
        .collect();
    Ok(Outcome {
        warnings,
        ..Outcome::from(written + "\n")
    })
}
