//! Files from the menu, and dropped on the window.
#![allow(clippy::unwrap_used, reason = "test code")]

use egui::Key;
use rackwright_window_tests::Window;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const CONFIG: &str = r#"{"model_type": "llama", "num_hidden_layers": 32, "hidden_size": 4096, "num_attention_heads": 32,
    "num_key_value_heads": 8, "intermediate_size": 14336, "vocab_size": 128256}"#;
const LOG: &str = "# size count type redop root time algbw busbw #wrong\n\
    1073741824 268435456 float sum -1 17000 63.2 122.4 0\n# Out of bounds values : 0 OK\n";

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// Without an extension, so that only the content can tell what it is.
fn drop_file(window: &mut Window, name: &str, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    window
        .harness
        .input_mut()
        .dropped_files
        .push(Arc::new(Dropped(path)));
    window.harness.run_steps(3);
    window.settle();
}

fn price(window: &Window, part: &str) -> Option<String> {
    Some(
        window
            .project()
            .pricing
            .terms(&part.into())
            .list_price?
            .amount()
            .to_string(),
    )
}

#[test]
fn a_price_list_asks_about_its_numbers_hides_its_costs_and_is_undone_in_one_step() {
    let mut window = Window::example("8x-h100");
    let before = window.project().clone();
    drop_file(
        &mut window,
        "list",
        "Part;Price;Cost\nDGX H100;300.000;271828\nWidget;5;4\n",
    );
    window.assert_shows("Row 2, column B (Price) holds the ambiguous “300.000”");
    window.click("Import 0 rows");
    assert_eq!(window.project(), &before);
    window.click("1.234,56 (decimal comma)");
    window.assert_shows("$300,000.00");
    assert!(!window.shows("271"));
    window.click("Left out (1)");
    window.assert_shows("Row 3: Widget");
    window.click("Import 1 row");
    assert_eq!(price(&window, "dgx-h100").unwrap(), "300000.00");
    assert!(!window.shows("271,828"));
    window.click("Client view");
    window.assert_shows("271,828");
    window.shortcut(Key::Z);
    assert_eq!(window.project(), &before);
    assert!(!window.shows("271,828"));
}

#[test]
fn columns_rates_and_unmatched_parts_are_chosen_in_the_dialog() {
    let (mut window, folder) = (Window::example("8x-h100"), tempfile::tempdir().unwrap());
    let path = folder.path().join("list.csv");
    std::fs::write(&path, "SKU,Q3\nH200,€100\nL4,20\n").unwrap();
    window.click("File");
    window.click("Import a price list…");
    window.choose(&path);
    window.assert_shows("Choose the column of prices.");
    for name in [
        "List price",
        "B (Q3)",
        "Left out (1)",
        "It is H200 NVL 141 GB",
        "EUR",
    ] {
        window.click(name);
    }
    window.fill("Convert 1 EUR to", "1.1");
    window.click("Import 2 rows");
    assert_eq!(price(&window, "h200-nvl").unwrap(), "110.00");
    assert_eq!(price(&window, "l4").unwrap(), "22.00");
}

#[test]
fn a_model_dropped_on_the_start_screen_starts_a_brief_and_stays_on_offer() {
    let mut window = Window::start();
    drop_file(&mut window, "Acme", CONFIG);
    window.assert_shows("Parameters | 8,030,261,248");
    window.fill("Correct the count", "9");
    window.click("Add the model");
    let used = |window: &Window| window.project().workloads[0].model.clone().unwrap();
    assert_eq!(
        (used(&window).name.as_str(), used(&window).parameters()),
        ("Acme", 9e9)
    );
    for name in ["Llama 2 7B", "Acme"] {
        window.click("Model");
        window.click(name);
        assert_eq!(used(&window).name, name);
    }
}

#[test]
fn a_measured_bandwidth_shows_in_the_prediction_and_can_be_removed() {
    let mut window = Window::example("256-gpu-infiniband");
    let speed = |window: &Window| {
        window.report().workloads[0]
            .prediction
            .as_ref()
            .unwrap()
            .estimate
            .speed()
            .value
    };
    let assumed = speed(&window);
    drop_file(&mut window, "run", LOG);
    window.fill("GPUs in the test", "32");
    window.fill("Servers in the test", "4");
    window.click("Use the measurement");
    assert!(speed(&window) < assumed);
    window.click("Measured bandwidth between servers: 122 GB/s");
    window.assert_shows("Bus bandwidth in nccl-tests");
    window.click("Remove the test");
    assert_eq!(speed(&window), assumed);
}

#[test]
fn a_dropped_project_opens_and_any_other_file_is_explained() {
    let mut window = Window::start();
    drop_file(
        &mut window,
        "letter",
        "Dear Ana, thank you.\nKind regards, Bo\n",
    );
    window.assert_shows("letter is none of the files that Rackwright reads");
    drop_file(&mut window, "package", "{\"name\": \"left-pad\"}");
    window.assert_shows("it is not a model’s config.json");
    window.click("Close");
    assert!(window.harness.state().project().is_none());
    let project = rackwright_files::examples()[0].template(Default::default());
    drop_file(
        &mut window,
        "plan",
        &rackwright_files::to_text(&project).unwrap(),
    );
    assert_eq!(window.project(), &project);
}

#[test]
fn answers_are_remembered_and_a_far_price_waits_to_be_confirmed() {
    let mut window = Window::example("8x-h100");
    drop_file(
        &mut window,
        "list",
        "Acme, May\nItem;Qty;Amount\nDGX H100;2;660000,00\n",
    );
    window.click("The row’s whole quantity");
    window.assert_shows("The total goes from");
    window.click("Import 1 row");
    assert_eq!(price(&window, "dgx-h100").unwrap(), "330000.00");

    drop_file(
        &mut window,
        "list",
        "Acme, June\nItem;Qty;Amount\nDGX H100;4;40000,00\n",
    );
    window.assert_shows("Your answers to the last list");
    window.assert_shows("Prices far from the present ones: 1");
    window.click("Import 1 row");
    assert_eq!(price(&window, "dgx-h100").unwrap(), "10000.00");
    assert!(!window.shows("is far from the one before"));
    window.click("Client view");
    window.click("The price is right");
    assert!(window.project().pricing.unconfirmed.is_empty());
}

#[test]
fn a_likely_match_takes_one_click_and_an_unknown_row_starts_an_own_part() {
    let mut window = Window::example("8x-h100");
    let list = "SKU;Description;Price\nU10;UPS online 10 kVA;9000,00\nAX-77;Acme Rack 45U cabinet;1500,00\n";
    drop_file(&mut window, "list", list);
    window.click("Add as my own part…");
    window.click("UPS");
    window.assert_shows("New part: UPS");
    window.click("Cancel");
    window.click("It is UPS 10 kVA");
    window.click("Import 1 row");
    assert_eq!(price(&window, "ups-10kva").unwrap(), "9000.00");
}
