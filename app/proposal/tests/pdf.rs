//! Drawings written as PDF pages.

use rackwright_present::chart::{Axis, Chart, Scale, Series};
use rackwright_present::{Colour, Drawing, Palette, Rect, Stroke, Style, Unit, Words, point};
use rackwright_proposal::pdf::{Document, Page, Paper, PdfError};

fn sample() -> Document {
    let mut drawing = Drawing::new();
    let card = Rect::new(50.0, 120.0, 495.0, 60.0);
    drawing.image(
        Rect::new(50.0, 50.0, 200.0, 48.0),
        include_bytes!("../../../assets/icon.png").as_slice().into(),
    );
    drawing.card(
        card,
        8.0,
        Colour::ACCENT.soft(),
        Stroke::new(1.0, Colour::ACCENT).dashed(3.0),
    );
    drawing.text_in(
        card,
        "São Paulo (東) \\ 32 × 10.2 kW ≥ 4 m³ ✓",
        Style::new(18.0).bold().centred(),
    );
    let line = Series::line(
        "InfiniBand",
        Colour::COMPUTE,
        vec![[8.0, 9e6], [64.0, 13e5], [512.0, 3e5]],
    )
    .with_band(vec![[8.0, 8e6, 1e7], [64.0, 1e6, 16e5], [512.0, 2e5, 4e5]]);
    let time = Axis::new("Time to train", Unit::Duration, Scale::Log10).with_target(
        26e5,
        "Deadline",
        Colour::OVER,
    );
    let chart = Chart::new("", Axis::new("GPUs", Unit::Number, Scale::Log2), time)
        .with(line)
        .with_mark([64.0, 13e5], "This design", Colour::COMPUTE);
    drawing.append(chart.drawing(Words::default(), Rect::new(50.0, 210.0, 495.0, 200.0), 8.5));
    drawing.text(point(f32::NAN, 0.0), "Nowhere", Style::new(9.0));
    let page = |title: &str, target| Page {
        drawing: drawing.clone(),
        bookmarks: vec![title.into()],
        links: vec![(card, target)],
        ..Page::default()
    };
    Document {
        title: "Proposta técnica".into(),
        author: "Größe & Co".into(),
        timestamp: 1_798_156_800,
        paper: Paper::A4,
        palette: Palette::Print,
        pages: vec![page("Visão geral", 1), page("Preço", 0)],
    }
}

#[test]
fn the_same_document_gives_the_same_bytes() {
    let bytes = sample().to_pdf().unwrap();
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/drawings.pdf"),
        &bytes,
    )
    .unwrap();
    assert!(bytes.starts_with(b"%PDF-"));
    assert!(bytes == sample().to_pdf().unwrap());
}

#[test]
fn a_character_that_the_font_lacks_is_reported() {
    assert_eq!(sample().missing_characters(), ['東']);
}

#[test]
fn a_damaged_image_is_an_error() {
    let mut document = sample();
    document.pages[0].drawing.image(
        Rect::new(0.0, 0.0, 9.0, 9.0),
        b"not a picture".as_slice().into(),
    );
    assert!(matches!(document.to_pdf(), Err(PdfError::Image(_))));
}
