//! `report --fail`: the design with one thing failed.

use crate::Refused;
use crate::json::number;
use crate::terminal::Text;
use rackwright_engine::{Fault, Outage};
use rackwright_present::{Narrator, outage, say};
use serde_json::{Value, json};

/// A group's own name comes before the words for the site.
pub(crate) fn named(narrator: Narrator<'_>, asked: &str) -> Result<Outage, Refused> {
    let names: Vec<(String, Fault)> = (Fault::all(narrator.report).into_iter())
        .filter_map(|fault| {
            let name = match fault {
                Fault::Member(id) => narrator.group_name(id),
                Fault::Feed => "feed".to_owned(),
                Fault::Ups => "ups".to_owned(),
                Fault::CoolantUnit => "coolant-unit".to_owned(),
                _ => return None,
            };
            Some((name, fault))
        })
        .collect();
    let like = |name: &str| name.trim().to_lowercase() == asked.trim().to_lowercase();
    let found = (names.iter().find(|(name, _)| name == asked))
        .or_else(|| names.iter().find(|(name, _)| like(name)));
    let outage = found.and_then(|(_, fault)| Outage::of(narrator.project, narrator.report, *fault));
    outage.ok_or_else(|| {
        let known: Vec<&str> = names.iter().map(|(name, _)| name.as_str()).collect();
        Refused(say!(
            narrator.words,
            "cli-no-fault",
            name = asked,
            known = known.join(", ")
        ))
    })
}

pub(crate) fn json(narrator: Narrator<'_>, outage: &Outage) -> Value {
    let damage = &outage.damage;
    let effects = outage::effects(narrator, outage)
        .into_iter()
        .map(|effect| effect.headline);
    json!({
        "name": outage::fault_name(narrator, damage.fault),
        "cause": damage.cause.id(),
        "gpus_lost": damage.gpus_lost,
        "bandwidth_left": number(damage.bandwidth_left.0),
        "storage_left": number(damage.storage_left.0),
        "effects": Vec::from_iter(effects),
    })
}

pub(crate) fn text(narrator: Narrator<'_>, outage: &Outage) -> String {
    let (mut text, name) = (
        Text::default(),
        outage::fault_name(narrator, outage.damage.fault),
    );
    text.paragraph(0, &say!(narrator.words, "outage-title", name = name));
    for effect in [outage::loss(narrator, outage)]
        .into_iter()
        .chain(outage::effects(narrator, outage))
    {
        text.paragraph(2, &effect.headline);
        if !effect.detail.is_empty() {
            text.paragraph(4, &effect.detail);
        }
    }
    text.finish() + "\n"
}
