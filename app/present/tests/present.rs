//! Figures, messages, wrapping and chart layout, as their readers see them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rackwright_catalog::units::*;
use rackwright_present::chart::{Axis, Chart, Scale, Series};
use rackwright_present::{
    Colour, Column, Language, Measures, Palette, Rect, Shape, Style, Table, Unit, Words, font, say,
};
use rust_decimal::Decimal;

fn english() -> Words {
    Words::new(Language::English)
}

#[test]
fn every_language_loads_without_faults() {
    for language in Language::ALL {
        assert_eq!(Words::new(language).faults(), [""; 0]);
    }
}

#[test]
fn messages_have_plurals_and_grouped_numbers() {
    let words = english();
    assert_eq!(say!(words, "format-days", amount = 1, count = 1), "1 day");
    assert_eq!(
        say!(words, "format-days", amount = 3072, count = 3072),
        "3,072 days"
    );
    assert_eq!(
        say!(words, "format-days", amount = "?", count = f64::NAN),
        "? days"
    );
    assert_eq!(words.list(&["A", "B", "C"]), "A, B and C");
    assert_eq!(words.get("status-over"), "Over");
    assert_eq!(words.get("no-such-key"), "no-such-key");
    assert!(Words::unknown_keys().contains("no-such-key"));
}

#[test]
fn quantities_take_the_prefix_that_reads_best() {
    let words = english();
    let imperial = words.with_measures(Measures::UnitedStates);
    for (written, expected) in [
        (words.power(Watts(700.0)), "700 W"),
        (words.power(Watts(10_200.0)), "10.2 kW"),
        (words.power(Watts(999_700.0)), "1 MW"),
        (words.power(Watts(-1_250.0)), "−1.25 kW"),
        (words.power(Watts(f64::NAN)), "–"),
        (words.btu_per_hour(Watts(40_800.0)), "139,200 BTU/h"),
        (words.btu_per_hour(Watts::ZERO), "0 BTU/h"),
        (words.tons(Watts(40_800.0)), "11.6 tons"),
        (words.memory(Bytes::MIB * 81_559.0), "79.6 GiB"),
        (words.memory(Bytes::GIB * 2_048.0), "2 TiB"),
        (words.storage(Bytes::TB * 3.84), "3.84 TB"),
        (words.bit_rate(Gbps(51_200.0)), "51.2 Tb/s"),
        (words.bit_rate(Gbps::ZERO), "0 Gb/s"),
        (words.port_speed(Gbps(400.0)), "400G"),
        (words.port_speed(Gbps(1_600.0)), "1.6T"),
        (words.byte_rate(GigabytesPerSecond(0.55)), "550 MB/s"),
        (words.duration(Seconds(130e-9)), "130 ns"),
        (words.duration(Seconds(0.0245)), "24.5 ms"),
        (words.duration(Seconds::HOUR * 36.0), "36 h"),
        (words.duration(Seconds::DAY * 48.2), "48 days"),
        (words.percent(Ratio(0.874)), "87%"),
        (words.percent(Ratio(1.004)), "100.4%"),
        (words.ratio(Ratio(2.0)), "2:1"),
        (words.compact(1e12), "1 T"),
        (words.count(24_576u32), "24,576"),
        (words.number(-0.001, 1), "0"),
        (words.range("43 days", "55 days"), "43 to 55 days"),
        (words.date(2026, 12, 25), "25 December 2026"),
        (imperial.length(Metres(30.48)), "100 ft"),
        (imperial.temperature(Celsius(25.0)), "77 °F"),
    ] {
        assert_eq!(written, expected);
    }
}

#[test]
fn money_is_exact_or_compact() {
    let words = english();
    assert_eq!(words.money(Decimal::new(148_900, 0), "USD"), "$148,900.00");
    assert_eq!(words.money(Decimal::new(-1_005, 3), "CHF"), "−CHF 1.01");
    assert_eq!(words.money(Decimal::new(12_345, 1), "JPY"), "¥1,235");
    assert_eq!(
        words.money_compact(Decimal::new(11_940_000, 0), "USD"),
        "$11.9 M"
    );
    assert_eq!(words.money_compact(Decimal::new(250, 2), "EUR"), "€2.50");
    assert!(words.money(Decimal::MAX, "USD").starts_with("$79,228,"));
}

#[test]
fn typed_numbers_are_read_or_refused_but_never_guessed() {
    let words = english();
    for (typed, value) in [
        ("1,600", 1600.0),
        (" 1 600.5 ", 1600.5),
        (".5", 0.5),
        ("−3", -3.0),
        ("7.", 7.0),
    ] {
        assert_eq!(words.parse_number(typed), Some(value), "{typed}");
    }
    for typed in [
        "",
        "-",
        ".",
        "1,5",
        "0,500",
        "1.2.3",
        "NaN",
        "inf",
        "1e999",
        "12 kW",
        &"9".repeat(400),
    ] {
        assert_eq!(words.parse_number(typed), None, "{typed}");
    }
    assert_eq!(
        words.parse_decimal("148,900.10"),
        Some(Decimal::new(14_890_010, 2))
    );
}

#[test]
fn lines_break_between_words_and_keep_a_unit_with_its_figure() {
    let style = Style::new(10.0);
    let width = style.width("Each rack makes 40.8 k");
    assert_eq!(
        style.wrap("Each rack makes 40.8 kW of heat.\n\nEnd", width),
        ["Each rack makes", "40.8 kW of heat.", "", "End"]
    );
    assert_eq!(
        style.ellipsis("Supermicro", style.width("Super…") + 0.1),
        "Super…"
    );
    assert_eq!(
        font::missing_characters("São × ≥ € µ ³ ₂ → ✓ ⚠ □ Ж\n東"),
        ['東']
    );
}

#[test]
fn a_narrow_table_takes_room_from_its_words_and_not_its_figures() {
    let mut table = Table::new([Column::left("Part"), Column::right("Price")]);
    table.row([
        "A very long description of a part ".repeat(5),
        "$148,900.00".into(),
    ]);
    let widths = table.column_widths(300.0, 10.0, 8.0);
    assert!((widths.iter().sum::<f32>() - 300.0).abs() < 0.01);
    assert!(widths[1] >= Style::new(10.0).width("$148,900.00") + 8.0);
}

#[test]
fn coloured_text_meets_the_wcag_contrast_ratio() {
    let luminance = |rgb: [u8; 3]| {
        let [red, green, blue] =
            rgb.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let inks = [
        Colour::TEXT,
        Colour::MUTED,
        Colour::ACCENT,
        Colour::WITHIN,
        Colour::TIGHT,
        Colour::OVER,
        Colour::NOT_CHECKED,
        Colour::NOTE,
        Colour::COMPUTE,
        Colour::STORAGE,
        Colour::MANAGEMENT,
        Colour::GPU,
    ];
    for palette in [Palette::Light, Palette::Dark, Palette::Print] {
        for ink in inks {
            let ratio = luminance(palette.rgb(ink)) / luminance(palette.rgb(Colour::SURFACE));
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{ink:x?} in {palette:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_written_number_reads_back(hundredths in -1_000_000_000_000i64..1_000_000_000_000) {
        let value = hundredths as f64 / 100.0;
        prop_assert_eq!(english().parse_number(&english().number(value, 2)), Some(value));
    }

    #[test]
    fn wrapping_loses_nothing_and_stays_inside(text in "[a-zA-Z0-9é東 /\n-]{0,200}", width in 12f32..300.0) {
        let style = Style::new(10.0);
        let lines = style.wrap(&text, width);
        prop_assert!(lines.iter().all(|line| style.width(line) <= width + 0.01));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }

    #[test]
    fn a_chart_stays_in_its_frame_and_its_names_stay_apart(
        ends in prop::collection::vec(prop_oneof![1f64..2.0, 1f64..1e9, Just(f64::NAN), Just(0.0)], 0..9),
        scale in prop::sample::select(vec![Scale::Linear, Scale::Log2, Scale::Log10]),
        unit in prop::sample::select(vec![Unit::Times, Unit::Duration, Unit::Memory]),
    ) {
        let mut chart = Chart::new("", Axis::new("GPUs", Unit::Number, Scale::Log2), Axis::new("Speed-up", unit, scale));
        for end in ends {
            chart = chart.with(Series::line("Series", Colour::COMPUTE, vec![[8.0, 1.0], [1024.0, end]]));
        }
        let frame = Rect::new(20.0, 20.0, 500.0, 160.0);
        let drawing = chart.drawing(english(), frame, 12.0);
        let bounds = drawing.bounds().unwrap();
        prop_assert!(frame.expand(0.5).contains(bounds.at(0.0, 0.0)) && frame.expand(0.5).contains(bounds.at(1.0, 1.0)));
        let names: Vec<Rect> = drawing.shapes.iter().filter(|shape| matches!(shape, Shape::Text { text, .. } if text == "Series")).map(Shape::bounds).collect();
        prop_assert!(names.windows(2).all(|pair| !pair[0].intersects(pair[1])));
    }
}
