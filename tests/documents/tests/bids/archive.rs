//! The file itself. `packaging/pdfa.sh` has veraPDF judge it in full.

use crate::*;
use rackwright_document_tests::{named, starter};
use rackwright_present::{Language, Words};
use rackwright_proposal::{logo, proposal};

fn bytes(project: &Project, language: Language) -> Vec<u8> {
    proposal(project, &project.report(), Words::new(language), DATE)
        .unwrap()
        .pdf
}

#[test]
fn it_declares_pdf_a_2b_its_language_and_its_colours() {
    let project = named(starter("hp-z8-fury-g5", 1), "A <b> & \u{7}Co");
    let file = String::from_utf8_lossy(&bytes(&project, Language::Portuguese)).into_owned();
    assert_says(
        &file,
        &[
            "<pdfaid:part>2</",
            "<pdfaid:conformance>B</",
            "/Lang(pt-BR)",
            "/GTS_PDFA1",
            "/DestOutputProfile",
            "/ID[",
            "A &lt;b&gt; &amp; Co<",
        ],
    );
}

#[test]
fn accents_that_are_stored_apart_give_the_same_file() {
    let [apart, joined] = [
        "Sa\u{303}o Joa\u{303}o Gro\u{308}ße Cafe\u{301} ",
        "São João Größe Café ",
    ]
    .map(|name| named(starter("dgx-h100", 4), &name.repeat(4)));
    assert_eq!(pages(&apart).missing_characters(), []);
    assert!(bytes(&apart, Language::English) == bytes(&joined, Language::English));
}

#[test]
fn a_logo_of_sixteen_bits_prints_like_the_same_in_eight() {
    let files: [&[u8]; 2] = [
        include_bytes!("../../files/logo-16-bit.png"),
        include_bytes!("../../files/logo-8-bit.png"),
    ];
    let [deep, usual] = files.map(|file| {
        with(&starter("hp-z8-fury-g5", 1), |own| {
            own.letterhead.logo = logo(file).ok()
        })
    });
    assert!(deep.proposal.letterhead.logo.is_some());
    assert!(bytes(&deep, Language::English) == bytes(&usual, Language::English));
}
