//! A university's tender for CFD and AI: four racks of 25 kW, and 90 kW in all.

use crate::{errors, kilowatts, select, take_home};
use egui::{Key, Modifiers};
use rackwright_engine::Rule;
use rackwright_window_tests::Window;

#[test]
fn a_university_tender() {
    let window = &mut Window::start();
    window.click("Start from a brief");
    window.click("Simulation");
    window.fill("Cells", "200");
    window.fill("Site power", "90");
    window.fill("Racks", "4");
    window.fill("Power per rack", "25");

    window.click("Design");
    window.drop_part("Generic 2U server", window.canvas(0.3, 0.7));
    window.enter("40");
    for _socket in 0..2 {
        window.drop_part("EPYC 9654", window.card("40 × CPU server").center());
    }
    window.drop_part(
        "AS-2124GQ-NART+ (4-GPU HGX A100)",
        window.canvas(0.85, 0.85),
    );
    window.enter("8");
    window.press(Modifiers::NONE, Key::Escape);
    window.shortcut(Key::B);
    // The processor nodes had no adapters until the fabric was built.
    assert_eq!(window.report().networks[0].nodes, 48);
    assert_eq!(errors(window), [Rule::RackLimits]);
    select(window, "8 × GPU server");
    window.enter("4");
    assert_eq!((errors(window), window.report().racks.count()), (vec![], 4));
    window.click("Performance");
    window.wait_for("Speed-up against");
    window.assert_shows("Calibrated");
    window.assert_shows("InfiniBand 400G");

    // The 90 kW includes cooling, which leaves 72 kW at a PUE of 1.25.
    window.click("Racks");
    window.click("Building supply");
    window.click("Cap includes cooling");
    assert_eq!(errors(window), [Rule::SiteCap]);
    window.fill("PUE", "1.25");
    assert!((65.0..72.0).contains(&kilowatts(window)) && errors(window).is_empty());
    assert!(
        window
            .texts()
            .iter()
            .any(|text| text.starts_with("Power: ") && text.ends_with("Tight"))
    );

    let (price, power) = (window.report().bill.total, kilowatts(window));
    window.click("Design");
    window.drop_part("Spectrum SN2201", window.canvas(0.1, 0.15));
    window.click("Price");
    window.click("SN2201 · 920-9N110-00F1-0C0 |");
    window.fill("The client already has", "1");
    assert!(window.report().bill.total == price && kilowatts(window) > power);

    // Five years of support within the same budget.
    window.click("Add a service or item");
    window.click("Support contract");
    window.fill("Share of the hardware", "5");
    window.fill("Years in this quote", "5");
    window.click("Brief");
    window.fill("Budget", &price.to_string());
    assert_eq!(errors(window), [Rule::BudgetCap]);
    window.command("Reduce “CPU server” to the most that fit");
    let nodes = window.project().design().groups[0].count;
    assert!(nodes < 40 && window.report().bill.total <= price);
    window.click("Design");
    select(window, &format!("{nodes} × CPU server"));
    window.enter(&(nodes + 1).to_string());
    assert_eq!(
        errors(window),
        [Rule::BudgetCap],
        "{nodes} is not the most that fit"
    );
    window.shortcut(Key::Z);

    window.click("Proposal");
    window.click("Leave out prices");
    assert!(take_home(window) > 8);
}
