//! A campus like Meta's: 24,576 GPUs in eight pods, with 7:1 between them.

use crate::{errors, kilowatts, take_home, what_if};
use egui::Key;
use rackwright_catalog::units::Metres;
use rackwright_engine::Rule;
use rackwright_window_tests::Window;

#[test]
fn a_campus() {
    let window = &mut Window::start();
    window.click("Empty canvas");
    window.drop_part("DGX H100", window.canvas(0.5, 0.7));
    window.enter("3072");
    assert_eq!(kilowatts(window), 31_334.4);
    window.shortcut(Key::B);
    // Full bisection on 64-port switches: the leaves and links are the minima.
    window.assert_shows("768 × Leaf");
    assert_eq!(
        window
            .report()
            .links
            .iter()
            .map(|link| link.links)
            .sum::<u64>(),
        73_728
    );
    window.pick("Technology", "RoCE");
    window.click("Rails, planes and cables");
    window.fill("Servers per pod", "384");
    window.fill("Between pods", "7");
    assert_eq!(
        Vec::from_iter(window.report().pods().iter().map(|pod| pod.gpus)),
        [3_072; 8]
    );

    window.click("Training");
    window.click("Performance");
    window.pick("Model", "405B");
    window.fill("Tokens to train on", "15000");
    window.assert_shows("Time between failures: 2.1 h");
    window.click("Failures and checkpoints");
    window.fill("Checkpoint stall", "60");
    // Young's interval is 15.7 minutes, and Daly's a little less.
    window.assert_shows("Best checkpoint interval: 15");

    window.click("Racks");
    window.click("Building supply");
    window.fill("PUE", "1.25");
    window.click("Cap includes cooling");
    let facility = window.report().power.facility.value() / 1e6;
    assert!((40.0..=43.1).contains(&facility), "{facility}");
    window.click("Floor plan");
    window.click("Pod 5");
    window.command("R474");
    window.click("Elevations");
    window.assert_shows("in R474, U1 to U8");

    window.fill("Site cap", "30000");
    assert_eq!(errors(window), [Rule::SiteCap]);
    what_if(window, |window| {
        window.command("Reduce to");
        assert_eq!((window.report().pods().len(), errors(window)), (5, vec![]));
    });
    window.shortcut(Key::Z);
    window.click("Racks and floor");
    what_if(window, |window| {
        window.fill("Buildings", "2");
        let longest = Vec::from_iter(
            window
                .report()
                .links
                .iter()
                .map(|link| link.longest > Metres(200.0)),
        );
        assert_eq!(
            (longest, errors(window)),
            (vec![false, false, true], vec![])
        );
    });
    window.click("Compare");
    what_if(window, |window| {
        window.click("Quote another");
        // The list of servers scrolls, and this one lies below its edge.
        let list = window.rect("R760xa").center();
        window.turn_wheel(
            list,
            ((window.rect("GB200 NVL72").center().y - list.y) / 40.0) as i32,
        );
        window.click("GB200 NVL72");
        assert_eq!(window.report().gpus, 342 * 72);
        assert!(errors(window).contains(&Rule::LiquidLoop));
    });
    assert!((12..=30).contains(&take_home(window)));
}
