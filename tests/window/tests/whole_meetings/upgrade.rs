//! Two servers that the client has, and a model that is too much for them.

use crate::{assert_prints, errors, select, take_home, what_if};
use egui::{Key, Modifiers};
use rackwright_window_tests::Window;

/// Two R760xa with two A100s each, a switch and a NAS, all the client's own.
fn draw_what_they_own(window: &mut Window) {
    window.click("Empty canvas");
    window.drop_part("PowerEdge R760xa", window.canvas(0.3, 0.6));
    window.click("Compare");
    window.click("Swap");
    window.click("A100 PCIe 40 GB");
    window.click("Design");
    select(window, "GPU server");
    window.click("Parts");
    window.fill("GPUs fitted", "2");
    window.shortcut(Key::D);
    window.press(Modifiers::NONE, Key::Escape);
    window.command("Complete the design");
    window.command("The client owns all of this");
    window.command("Add an outside device");
    window.settle();
    window.enter("Firewall");
    window.press(Modifiers::NONE, Key::Escape);
}

#[test]
fn upgrading_what_is_there() {
    let window = &mut Window::start();
    draw_what_they_own(window);
    assert_eq!(
        (window.report().gpus, window.report().bill.total),
        (4, 0.into())
    );
    let links = |window: &Window| window.report().links.len();
    let wired = links(window);
    select(window, "GPU server");
    what_if(window, |window| {
        window.command("Move one A100");
        assert_eq!(
            (
                window.report().gpus,
                window.report().bill.total,
                links(window)
            ),
            (4, 0.into(), wired)
        );
    });

    window.click("Brief");
    window.click("Serving");
    window.pick("Model", "Llama 3.1 70B");
    window.fill("Users at once", "40");
    window.click("Use 4-bit weights");
    window.click("Suggest designs");
    window.wait_for("Start from this design");
    window.click("Start from this design");
    assert_eq!(errors(window), []);
    let (report, project) = (window.report(), window.project());
    let bought = report.bill.lines.iter().filter(|line| line.bought() > 0);
    assert!(
        bought.clone().count() > 0
            && bought
                .clone()
                .all(|line| line.part.as_str() != "dell-r760xa")
    );
    assert!(
        project.before_the_offer(report).is_some(),
        "{:?}",
        window.texts()
    );
    assert_prints(window, &["Before and after", "4 × A100", "Firewall"]);
    assert!(take_home(window) >= 4);
}
