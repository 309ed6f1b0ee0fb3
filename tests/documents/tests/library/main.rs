//! The user's own parts: the form's table of fields, and the library's file.
#![allow(clippy::unwrap_used)]

mod file;
mod form;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rackwright_catalog::units::{Metres, Ratio, Seconds, Watts};
use rackwright_catalog::{
    Basis, CableKind, Catalog, Chassis, Gpu, Part, PartId, PartKind, PriceBasis, Rack, Spec,
    SpecKind, Switch,
};
use rackwright_document_tests::{pages, seeded, starter};
use rackwright_engine::{Edit, Limits, Project};
use rackwright_files::{ClashChoice, PartLibrary, is_part_library};
use rackwright_present::parts::{self, Control, Draft, Field, Value};
use rackwright_present::{Language, Measures, Words};
use std::fs;

const FROZEN: &str = include_str!("../../frozen/parts-1.ron");

fn sample() -> String {
    // Git may have checked it out with CRLF.
    FROZEN.replace("\r\n", "\n")
}

fn frozen() -> PartLibrary {
    PartLibrary::from_bytes(FROZEN.as_bytes()).unwrap()
}

fn complaint(text: &str) -> String {
    (PartLibrary::from_bytes(text.as_bytes()).unwrap_err()).to_string()
}

/// The frozen sample's parts and the bundled ones.
fn known() -> Catalog {
    frozen().parts().over(Catalog::bundled())
}

fn part(id: &str) -> Part {
    known().get(&id.into()).unwrap().clone()
}

fn spec<T: SpecKind>(part: &Part) -> &T {
    T::within(&part.spec).unwrap()
}

fn field(draft: &Draft, key: &str) -> Field {
    let mut fields = draft.fields().into_iter();
    fields.find(|field| field.key == key).unwrap()
}

fn type_in(draft: &mut Draft, words: Words, key: &str, typed: &str) {
    draft.type_in(words, &field(draft, key), typed);
}

fn finished(draft: &Draft) -> Part {
    assert_eq!(draft.faults(Words::default()), Default::default());
    draft.finish(|_| "own-new".into()).unwrap()
}

/// A small cluster with every part of the library, and each put to use where it can be.
fn using(library: &PartLibrary) -> Project {
    let mut project = starter("generic-4u", 2);
    let group = project.design().groups[0].id;
    project.parts = library.parts().over(&project.parts);
    for part in library.parts().iter().map(|part| part.id.clone()) {
        let uses = [
            Edit::Fit {
                group,
                part: part.clone(),
                network: None,
            },
            Edit::Add {
                part: part.clone(),
                at: None,
            },
        ];
        let used = uses.iter().find_map(|edit| project.edited(edit).ok());
        project = used.unwrap_or(project);
        let switch = project.design().groups.iter().find(|own| own.part == part);
        let wire = switch.map(|own| Edit::Wire {
            from: group,
            to: own.id,
        });
        project = (wire.and_then(|wire| project.edited(&wire).ok())).unwrap_or(project);
    }
    project
}
