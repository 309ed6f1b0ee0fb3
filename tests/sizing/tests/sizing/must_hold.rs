//! Two things that a client says and a design must keep to: the power of a rack, and that the work must not stop.

use rackwright_catalog::units::Watts;
use rackwright_catalog::{Catalog, Chassis, Network, Role};
use rackwright_engine::{
    CoolingMethod, Edit, FabricLayout, FabricShape, Finding, Rule, Severity, SiteLimits, Status,
    Topic, Verdict, requirements,
};
use rackwright_sizing_tests::Sketch;

fn verdict(sketch: &Sketch, topic: Topic) -> Verdict {
    let all = requirements(&sketch.0, &sketch.report());
    all.iter().find(|row| row.topic == topic).unwrap().verdict
}

fn limited(sketch: Sketch, kilowatts: Option<f64>) -> Sketch {
    let limits = SiteLimits {
        per_rack: kilowatts.map(|kilowatts| Watts(kilowatts * 1e3)),
        ..sketch.0.site.limits()
    };
    sketch.edit(Edit::SetSiteLimits(limits))
}

fn assert_over_its_limit(sketch: &Sketch) {
    assert_eq!(verdict(sketch, Topic::RackHeat), Verdict::Fail);
    assert_eq!(sketch.errors(), ["rack-over-cap"]);
    assert_eq!(sketch.report().budgets.power.status(), Status::Over);
}

#[test]
fn a_liquid_cooled_rack_breaks_the_briefs_limit_whenever_the_room_gets_its_loop() {
    let stated = limited(Sketch::default(), Some(40.0)).add("gb200-nvl72", 1);
    assert_over_its_limit(&stated);
    let described = Sketch(stated.0.clone()).site(|site| site.cooling.inlet.0 = 22.0);
    assert_over_its_limit(&described);
    assert!(limited(described, None).errors().is_empty());
    let mended = stated.fix(Rule::RackLimits, "raise-rack-cap");
    assert_eq!(verdict(&mended, Topic::RackHeat), Verdict::Pass);
    assert!(mended.errors().is_empty());
}

#[test]
fn a_stored_air_limit_holds_for_the_whole_rack_unless_the_room_is_described_with_liquid() {
    let air = Some(Watts(40e3));
    let mut assumed = Sketch::bare("gb200-nvl72", 1);
    assumed.0.site.cooling.air_per_rack = air;
    assert_over_its_limit(&assumed);
    assert_over_its_limit(&assumed.site(|site| site.cooling.inlet.0 = 22.0));

    let dry = Sketch::bare("gb200-nvl72", 1).site(|site| {
        (site.cooling.method, site.cooling.air_per_rack) = (CoolingMethod::Containment, air);
    });
    assert_eq!(verdict(&dry, Topic::RackHeat), Verdict::Fail);
    assert_over_its_limit(&dry.fix(Rule::LiquidLoop, "add-liquid-loop"));

    let wet = Sketch::bare("gb200-nvl72", 1).site(|site| site.cooling.air_per_rack = air);
    assert_eq!(verdict(&wet, Topic::RackHeat), Verdict::Pass);
    assert!(wet.errors().is_empty());
    let both = limited(wet, Some(150.0));
    assert_eq!(both.0.site.cooling.air_per_rack, air);
}

#[test]
fn liquid_cooled_servers_are_packed_within_the_limit() {
    let servers = || Sketch::bare("supermicro-as-4126gs-nmr-lcc", 6);
    let each = servers().report().groups[0].draw.maximum.value();
    let sketch = limited(servers(), Some(2.5 * each / 1e3));
    assert_eq!(sketch.report().racks.count(), 3);
    assert_eq!(verdict(&sketch, Topic::RackHeat), Verdict::Pass);
    let crowded = sketch.per_rack(3);
    assert_over_its_limit(&crowded);
    assert!(crowded.fix(Rule::RackLimits, "repack").errors().is_empty());
}

fn single_point(sketch: &Sketch) -> Option<Finding> {
    let mut findings = sketch.report().findings.into_iter();
    findings.find(|finding| finding.message.key.starts_with("single-point"))
}

fn hangs(sketch: &Sketch) -> bool {
    (sketch.report().networks.iter()).any(|network| network.hangs_on_one_switch())
}

/// Every fix clears the finding and breaks nothing. One of them leaves fewer faults, as the advisor asks.
fn assert_mendable(sketch: &Sketch, name: &str) {
    let faults = |sketch: &Sketch| {
        let report = sketch.report();
        [Severity::Error, Severity::Warning].map(|severity| report.open_findings(severity).count())
    };
    let fixes = single_point(sketch).expect(name).fixes.into_iter();
    let mended: Vec<_> = (fixes.map(|fix| Sketch(sketch.0.clone()).edit(fix.edit))).collect();
    for after in &mended {
        assert!(single_point(after).is_none() && !hangs(after), "{name}");
        assert!(faults(after)[0] <= faults(sketch)[0], "{name}");
    }
    let left: Vec<Vec<_>> = (mended.iter().map(Sketch::report))
        .map(|report| Vec::from_iter(report.findings.iter().map(|found| found.message.key)))
        .collect();
    assert!(
        mended.iter().any(|after| faults(after) < faults(sketch)),
        "{name}: {left:?}"
    );
}

#[test]
fn one_switch_fails_the_requirement_but_one_leaf_of_many_or_a_management_switch_does_not() {
    let production = |sketch: &Sketch| verdict(sketch, Topic::Production);
    let four = Sketch::new("dgx-h100", 4);
    assert_eq!(production(&four), Verdict::Fail);
    let accept = single_point(&four).unwrap().accept("Spare on site".into());
    assert_eq!(
        production(&Sketch(four.0.clone()).edit(accept)),
        Verdict::Fail
    );
    let pair = four.fix(Rule::SinglePointFailure, "use-pair");
    assert_eq!(production(&pair), Verdict::Pass);
    let managed = pair.network(Network::Management, None);
    assert_eq!(production(&managed), Verdict::Pass);
    let stored = managed.network(Network::Storage, None);
    assert_eq!(production(&stored), Verdict::Fail);
    assert_mendable(&stored, "storage");

    assert_eq!(production(&Sketch::new("dgx-h100", 2)), Verdict::Pass);
    let leaves = Sketch::new("dgx-h100", 12).fabric(|fabric| {
        (fabric.shape, fabric.layout) = (FabricShape::TwoTiers, FabricLayout::TopOfRack);
    });
    assert!(single_point(&leaves).is_some());
    assert_eq!(production(&leaves), Verdict::Pass);
}

#[test]
fn servers_without_gpus_stop_with_their_switch_too() {
    let sketch = (Sketch::bare("supermicro-as-2115hs-tnr", 8).production())
        .nics("connectx-7-400g", 1)
        .network(Network::Compute, None);
    assert!(sketch.report().gpus == 0 && hangs(&sketch));
    assert_eq!(verdict(&sketch, Topic::Production), Verdict::Fail);
    assert_mendable(&sketch, "processors");
}

#[test]
fn wiring_by_hand_gets_its_second_switch_too() {
    let sketch = Sketch::new("dgx-h100", 4);
    let id = sketch.0.design().fabrics[0].id;
    assert_mendable(&sketch.edit(Edit::DetachFabric(id)), "detached");
}

#[test]
fn every_makers_gpu_server_can_be_given_a_second_switch() {
    let mut mended = 0;
    let chassis = Catalog::bundled().all::<Chassis>();
    for chassis in chassis.filter(|chassis| chassis.role == Role::Gpu && chassis.socket.is_some()) {
        let id = chassis.part.id.as_str();
        let mut server = Sketch::bare(id, 1).production();
        if chassis.standard.gpus.is_none() {
            server = server.gpus("l4", 2);
        }
        let mut builds = vec![server.0.clone()];
        if !chassis.factory_built {
            builds.push(server.nics("connectx-7-400g", 1).0);
        }
        for (build, project) in builds.iter().enumerate() {
            for count in [2, 3, 4, 7, 8, 16, 17, 31, 32] {
                let sketch = Sketch(project.clone()).count(count);
                let edit = sketch.0.fabric_with_adapters(vec![sketch.last()]);
                let sketch = sketch.edit(edit);
                if hangs(&sketch) {
                    assert_mendable(&sketch, &format!("{count} × {id}, build {build}"));
                    mended += 1;
                }
            }
        }
    }
    assert!(mended > 100, "{mended}");
}
