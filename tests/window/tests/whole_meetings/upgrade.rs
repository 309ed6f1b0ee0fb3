//! Two servers that the client has, and a model that is too much for them.

use crate::{assert_prints, errors, printed, select, take_home, what_if};
use egui::{Key, Modifiers, PointerButton, vec2};
use rackwright_present::{Narrator, week};
use rackwright_window_tests::Window;

const CARD: &str = "A100 PCIe 40 GB";
const QUOTE: &str = "Quotation Q-2231

Part number;Description;List price;Net price
900-21001-0000-000;NVIDIA A100 PCIe 40GB;9800;8123
M321R8GA0BB0-CQK;Samsung 64GB DDR5-4800 RDIMM;1900;1477
";

fn wire(window: &mut Window, from: &str, to: &str) {
    select(window, from);
    window.drag(window.card(from).center_top(), window.card(to).center());
}

/// Two R760xa with two A100s each, a 10 GbE switch, a NAS and a UPS, all the client's own.
fn draw_what_they_own(window: &mut Window) {
    window.click("Empty canvas");
    window.drop_part("PowerEdge R760xa", window.canvas(0.3, 0.6));
    window.drop_part(CARD, window.card("GPU server").center());
    window.click("Parts");
    window.fill("GPUs fitted", "2");
    window.fill("Quantity", "2");
    window.drop_part("RS2418RP+ NAS", window.canvas(0.9, 0.6));
    window.fill("Search parts", "10 GbE");
    window.assert_shows("XS716T");
    window.drop_part("XS508M", window.canvas(0.6, 0.15));
    wire(window, "Switch", "2 × GPU server");
    wire(window, "Office switch", "Storage system");
    window.command("Add an outside device");
    window.settle();
    window.enter("Firewall");
    window.drop_part("UPS 6 kVA", window.canvas(0.9, 0.9));
    window.command("The client owns all of this");
    window.press(Modifiers::NONE, Key::Escape);
}

fn ask_the_advisor(window: &mut Window) {
    window.click("Brief");
    window.click("Serving");
    window.pick("Model", "Llama 3.1 70B");
    window.fill("Users at once", "40");
    window.click("Use 4-bit weights");
    let narrator = Narrator::new(window.words(), window.project(), window.report());
    assert_eq!(week::tile(narrator).caption, "Slower than the assumed goal");
    window.click("Suggest designs");
    window.wait_for("It upgrades the client’s own servers");
    what_if(window, |window| {
        window.click("Start from this design");
        assert_eq!(errors(window), []);
        let lines = window.report().bill.lines.iter();
        let bought = Vec::from_iter(lines.filter(|line| line.bought() > 0));
        assert!(
            !bought.is_empty()
                && bought
                    .iter()
                    .all(|line| line.part.as_str() != "dell-r760xa")
        );
    });
    window.click("Design");
}

#[test]
fn upgrading_what_is_there() {
    let window = &mut Window::start();
    draw_what_they_own(window);
    // Each of the three machines has two cables to the switch.
    let state = |window: &Window| {
        let report = window.report();
        (
            report.gpus,
            report.bill.total,
            report.cable_schedule().count(),
        )
    };
    assert_eq!(state(window), (4, 0.into(), 6));
    ask_the_advisor(window);

    window.press(Modifiers::NONE, Key::Escape);
    let title = window.card("2 × GPU server").lerp_inside(vec2(0.3, 0.08));
    window.click_at(title, PointerButton::Secondary);
    window.click("Split one server off");
    window.command("Move one A100");
    let counts = window
        .report()
        .server_groups()
        .map(|(_, server)| server.gpus);
    assert_eq!(Vec::from_iter(counts), [3, 1, 0]);
    assert_eq!(state(window), (4, 0.into(), 6));

    for _ in 0..2 {
        window.drop_part(CARD, window.card("GPU server B").center());
    }
    window.drop_part(
        "DDR5-4800 RDIMM 64 GB",
        window.card("GPU server B").center(),
    );
    window.click("Add an installation line");
    select(window, "UPS");
    window.assert_shows("It copes with this load");
    what_if(window, |window| {
        window.drop_part("PowerEdge R760xa", window.canvas(0.5, 0.95));
        select(window, "2 × UPS");
        window.assert_shows("so the quote has 1 more");
    });

    window.click("Price");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("quote.csv");
    std::fs::write(&path, QUOTE).unwrap();
    window.click("Import prices…");
    window.choose(&path);
    window.wait_for("Import 2 rows");
    window.click("Import 2 rows");
    window.click("1 price missing");
    // For each of the two servers that get new parts.
    window.fill("List price", "900");
    assert_eq!(
        state(window),
        (6, (2 * 9_800 + 16 * 1_900 + 2 * 900).into(), 6)
    );
    for net in ["8,123", "1,477"] {
        assert!(!window.shows(net) && !printed(window).contains(net));
    }

    // The client is content with a slower answer than is usual.
    window.click("Brief");
    window.fill("First token in", "2");
    window.fill("Each token in", "57");
    let said = [
        "Before and after",
        "4 × A100",
        "Requirements met 1 of 3 3 of 3",
        "The parts to buy are 2 × NVIDIA A100",
        "Firewall",
    ];
    assert_prints(window, &said);
    assert!((4..=7).contains(&take_home(window)));
}
