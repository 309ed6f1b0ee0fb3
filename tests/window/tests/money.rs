//! Pricing a deal in front of the client.
#![allow(clippy::unwrap_used, reason = "test code")]

use egui::Key;
use rackwright_engine::Payback;
use rackwright_window_tests::Window;

/// The cost, the margin and the note, and the words that would announce them.
const SECRETS: [&str; 6] = [
    "271,828",
    "23.2%",
    "Zanzibar",
    "Margin",
    "Profit",
    "your floor",
];

fn on_price_tab() -> Window {
    let mut window = Window::example("8x-h100");
    window.click("Price");
    window
}

/// Clicks the first line of the quote.
fn open_server(window: &mut Window) {
    let is_line = |text: &String| text.contains(" | ") && text.contains("DGX H100");
    window.click(&window.texts().into_iter().find(is_line).unwrap());
}

fn secrets_shown(window: &Window) -> Vec<&'static str> {
    SECRETS
        .into_iter()
        .filter(|secret| window.shows(secret))
        .collect()
}

fn with_planted_cost() -> Window {
    let mut window = on_price_tab();
    window.click("Client view");
    open_server(&mut window);
    window.fill("Cost of one", "271828");
    window.fill("Price at a margin of", "23.2");
    window.click("Margin 23.2% so far");
    window.fill("Lowest margin", "30");
    window.fill("Internal notes", "Zanzibar rebate");
    window.click("Lowest margin");
    window.press(egui::Modifiers::NONE, Key::Enter);
    assert_eq!(secrets_shown(&window), SECRETS);
    window
}

#[test]
fn client_view_shows_the_planted_cost_nowhere() {
    let mut window = with_planted_cost();
    window.click("Costs visible");
    assert_eq!(secrets_shown(&window), [""; 0]);
    open_server(&mut window);
    // 271,828 / 0.768
    window.assert_shows("353,942.71");
    for place in [
        "Ownership",
        "Quote",
        "Design",
        "Network",
        "Racks",
        "Performance",
        "Compare",
        "Edit",
    ] {
        assert_eq!(secrets_shown(&window), [""; 0], "before {place}");
        window.click(place);
    }
    assert_eq!(secrets_shown(&window), [""; 0]);
}

#[test]
fn the_own_file_keeps_costs_and_the_clients_copy_does_not() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), with_planted_cost());
    let (own, copy) = (
        folder.path().join("own.ron"),
        folder.path().join("copy.ron"),
    );
    window.press(egui::Modifiers::COMMAND | egui::Modifiers::SHIFT, Key::S);
    window.choose(&own);
    window.click("File");
    window.click("Save a copy for the client…");
    window.choose(&copy);
    let has_secrets = |path| {
        let text = std::fs::read_to_string(path).unwrap();
        ["271828", "Zanzibar"].map(|secret| text.contains(secret))
    };
    assert_eq!(
        (has_secrets(&own), has_secrets(&copy)),
        ([true; 2], [false; 2])
    );
    assert_eq!(&rackwright_files::open(&copy).unwrap(), window.project());

    let mut reopened = Window::open(&own);
    reopened.click("Price");
    assert_eq!(secrets_shown(&reopened), [""; 0]);
    reopened.click("Client view");
    assert_eq!(secrets_shown(&reopened), SECRETS);
}

#[test]
fn the_dollar_moves_and_the_client_asks_for_a_round_total() {
    let mut window = on_price_tab();
    let dollars = window.report().bill.total;
    window.click("Currency");
    window.click("BRL");
    window.fill("1 US dollar buys", "5");
    assert_eq!(window.report().bill.total, dollars.saturating_mul(5.into()));
    window.assert_shows("5 BRL to the US dollar, the rate of");
    window.click("Add a tax");
    window.fill("Tax rate", "18");
    window.click("Embedded");
    window.fill("Target total", "1,489,000");
    assert_eq!(window.report().bill.total, 1_489_000.into());
    window.assert_shows("R$1,489,000.00");
    window.shortcut(Key::Z);
    assert!(window.report().bill.discount.is_zero());
}

#[test]
fn a_new_service_makes_the_total_a_lower_bound_until_it_is_priced() {
    let mut window = on_price_tab();
    let before = window.report().bill.total;
    window.click("Add a service or item");
    window.click("Staff training");
    window.assert_shows("at least $");
    window.fill("Days", "3");
    window.fill("List price", "1200");
    assert!(!window.shows("at least $"));
    assert_eq!(window.report().bill.total - before, 3_600.into());
}

#[test]
fn a_cheap_cloud_and_little_use_say_rent() {
    let mut window = on_price_tab();
    window.click("Ownership");
    window.fill("Cloud GPU-hour", "5");
    window.assert_shows("Buying pays back in");
    window.fill("Cloud GPU-hour", "2.5");
    window.fill("Time in use", "30");
    window.assert_shows("Buying does not pay back: rent");
    assert!(matches!(
        window.report().ownership.verdict,
        Some(Payback::Rent { .. })
    ));
}
