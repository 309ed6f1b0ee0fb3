//! What makes the file PDF/A-2b (ISO 19005-2): its metadata, its colour profile and its identifier.

use super::Document;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use lopdf::{Dictionary, Object, Stream, StringFormat, dictionary, text_string};
use rackwright_present::{Language, font};
use std::hash::Hasher;
use xmp_writer::{DateTime, LangId, Timezone, XmpWriter};

const PROGRAM: &str = "Rackwright";
const PROFILE: &[u8] = include_bytes!("../../../../assets/colour/sRGB.icc");

/// XML has no place for control characters, and PDF/A limits the length of a string.
fn entry(text: &str) -> String {
    const MOST_CHARACTERS: usize = 1_000;
    let is_allowed = |own: &char| !own.is_control() && !matches!(own, '\u{fffe}' | '\u{ffff}');
    (font::composed(text).chars().filter(is_allowed))
        .take(MOST_CHARACTERS)
        .collect()
}

pub(super) fn finish(
    file: &mut lopdf::Document,
    mut catalog: Dictionary,
    document: &Document,
    language: Option<Language>,
) {
    let (title, author) = (entry(&document.title), entry(&document.author));
    let time =
        TimeZone::UTC.to_datetime(Timestamp::from_second(document.timestamp).unwrap_or_default());
    let [month, day, hour, minute, second] = [
        time.month(),
        time.day(),
        time.hour(),
        time.minute(),
        time.second(),
    ]
    .map(i8::unsigned_abs);
    let year = time.year().unsigned_abs();
    let date = DateTime::new(year, month, day, hour, minute, second, Timezone::Utc);
    let stamp = || Object::string_literal(time.strftime("D:%Y%m%d%H%M%SZ").to_string());

    // Readers take these from either place, and PDF/A wants the two to agree.
    let mut metadata = XmpWriter::new();
    (metadata
        .title([(None, title.as_str())])
        .creator_tool(PROGRAM)
        .producer(PROGRAM))
    .create_date(date)
    .modify_date(date)
    .pdfa_part(2)
    .pdfa_conformance("B");
    let mut information = dictionary! {
        "Title" => text_string(&title),
        "Creator" => text_string(PROGRAM),
        "Producer" => text_string(PROGRAM),
        "CreationDate" => stamp(),
        "ModDate" => stamp(),
    };
    if !author.is_empty() {
        metadata.creator([author.as_str()]);
        information.set("Author", text_string(&author));
    }
    if let Some(language) = language {
        metadata.language([LangId(language.tag())]);
        catalog.set("Lang", text_string(language.tag()));
    }
    let metadata = Stream::new(
        dictionary! { "Type" => "Metadata", "Subtype" => "XML" },
        metadata.finish(None).into_bytes(),
    );
    catalog.set(
        "Metadata",
        file.add_object(metadata.with_compression(false)),
    );
    catalog.set(
        "ViewerPreferences",
        dictionary! { "DisplayDocTitle" => true },
    );
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFA1",
        "OutputConditionIdentifier" => text_string("sRGB IEC61966-2.1"),
        "DestOutputProfile" => file.add_object(Stream::new(dictionary! { "N" => 3 }, PROFILE.into())),
    };
    catalog.set("OutputIntents", vec![intent.into()]);

    let (catalog, information) = (file.add_object(catalog), file.add_object(information));
    let identifier = Object::String(identifier(file), StringFormat::Hexadecimal);
    file.version = "1.7".into();
    file.trailer.set("Root", catalog);
    file.trailer.set("Info", information);
    file.trailer.set("ID", vec![identifier; 2]);
}

/// It follows from the contents, and not from the clock.
fn identifier(file: &lopdf::Document) -> Vec<u8> {
    let mut hasher = fnv::FnvHasher::default();
    let streams = (file.objects.values()).filter_map(|object| object.as_stream().ok());
    streams.for_each(|stream| hasher.write(&stream.content));
    hasher.finish().to_be_bytes().repeat(2)
}
