//! 256 GPUs on InfiniBand or RoCE, growing to 1,024, in German.

use crate::{kilowatts, select, speaking, take_home, what_if};
use egui::Key;
use rackwright_engine::Rule;

#[test]
fn infiniband_or_roce() {
    let window = &mut speaking("Deutsch");
    window.click("Leeres Projekt");
    window.drop_part("DGX H100", window.canvas(0.5, 0.7));
    window.enter("32");
    assert_eq!(kilowatts(window), 326.4);
    window.shortcut(Key::B);
    for shown in [
        "8 × Leaf",
        "4 × Spine",
        "256 × 400G · 8 Rails",
        "256 × 400G · 1:1",
        "51,2 Tb/s",
    ] {
        window.assert_shows(shown);
    }
    window.click("Training");
    window.command("Storage-Netz aufbauen");
    window.command("Management-Netz aufbauen");
    assert_eq!(window.report().networks.len(), 3);

    window.click("Vergleich");
    window.click("Alternative");
    window.click("RoCE");
    window.wait_for("verliert den Vorteil aber, wenn");
    window.click("Option A wählen");
    window.click("Ausbau");
    window.click("Weitere Phase planen");
    window.click("Weitere Phase planen");
    window.fill("GPU-Server, Jahr 3", "128");
    window.wait_for("Compute-Leafs | 8 | 8 | 32");
    window.assert_shows("Compute-Spines | 4 | 4 | 16");
    assert!(
        window
            .report()
            .findings
            .iter()
            .any(|finding| finding.rule == Rule::GrowthPath)
    );

    window.click("Racks");
    window.click("Raumkühlung");
    let server_racks = |window: &rackwright_window_tests::Window| {
        let (report, servers) = (window.report(), window.report().groups[0].id);
        (report.racks.places.iter())
            .filter(|rack| rack.items[0].group == servers)
            .count()
    };
    let longest = window.report().links[0].longest;
    assert_eq!(server_racks(window), 8);
    what_if(window, |window| {
        window.fill("Luftlimit je Rack", "21");
        assert_eq!(server_racks(window), 16);
        assert!(window.report().links[0].longest > longest);
    });
    window.click("Entwurf");
    select(window, "8 × Leaf");
    what_if(window, |window| {
        window.fill("Überbuchung", "2");
        for shown in [
            "2 × Spine",
            "128 × 400G · 2:1",
            "Bandbreite: 25,6 Tb/s",
            "Diese Änderung: −25,6 Tb/s",
        ] {
            window.assert_shows(shown);
        }
    });
    window.click("Vergleich");
    window.click("Optionen");
    window.click("Alternative");
    window.click("H200 SXM");
    window.wait_for("32 × DGX H200");
    assert_eq!(
        (window.project().options.len(), window.report().gpus),
        (3, 256)
    );
    assert!((12..=30).contains(&take_home(window)));
}
