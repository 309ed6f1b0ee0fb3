//! Pods and buildings.

use rackwright_catalog::units::Metres;
use rackwright_engine::{Buildings, Edit};
use rackwright_sizing_tests::Sketch;

fn in_pods(servers: u32) -> Sketch {
    Sketch::new("dgx-h100", servers).fabric(|fabric| fabric.servers_per_pod = Some(384))
}

/// Meta's cluster has eight pods of 3,072 GPUs.
#[test]
fn pods_hold_every_gpu_once() {
    let gpus =
        |servers| Vec::from_iter(in_pods(servers).report().pods().iter().map(|pod| pod.gpus));
    assert_eq!(gpus(3_072), [3_072; 8]);
    assert_eq!(gpus(800), [3_072, 3_072, 256]);
    assert_eq!(Sketch::new("dgx-h100", 32).report().pods(), []);
}

#[test]
fn a_second_building_takes_half_the_racks_and_lengthens_the_core_links() {
    // The cores all stand in one building. With three feeds they take few racks, and tip the balance little.
    let one = in_pods(3_072).site(|site| site.floor.distribution.support_feeds = None);
    let mut site = Box::new(one.0.site.clone());
    site.floor.buildings = Some(Buildings {
        count: 2,
        apart: Metres(300.0),
    });
    let (before, after) = (one.report(), one.edit(Edit::SetSite(site)).report());
    let far = after
        .racks
        .places
        .iter()
        .filter(|rack| rack.x > Metres(300.0))
        .count();
    assert!(far.abs_diff(after.racks.places.len() / 2) <= 8, "{far}");
    // The cut falls between two pods, so that only the links to the core cross it.
    assert!(
        after.links[..2]
            .iter()
            .all(|link| link.longest <= Metres(100.0))
    );
    let core = |report: &rackwright_engine::Report| report.links.last().map(|link| link.longest);
    assert!(core(&before) < Some(Metres(300.0)) && core(&after) > Some(Metres(300.0)));
}
