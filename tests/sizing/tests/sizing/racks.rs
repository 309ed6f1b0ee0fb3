//! What fits a rack: edges, collisions, depth and weight, as users of other tools met them.

use rackwright_catalog::Spec;
use rackwright_catalog::units::{Kilograms, Metres, Watts};
use rackwright_engine::{Edit, Fact, Pin, Rule, Starter};
use rackwright_sizing_tests::random::{check, design, histories};
use rackwright_sizing_tests::{Sketch, assert_near};

fn pin(sketch: Sketch, member: u32, unit: u32) -> Sketch {
    let group = sketch.last();
    sketch.edit(Edit::Pin(Pin {
        group,
        member,
        rack: 0,
        unit: Some(unit),
    }))
}

/// https://github.com/netbox-community/netbox/issues/12885
#[test]
fn an_8u_server_fits_at_unit_35_of_42_but_not_at_36() {
    assert_eq!(pin(Sketch::bare("dgx-h100", 1), 0, 35).errors(), [""; 0]);
    assert_eq!(
        pin(Sketch::bare("dgx-h100", 1), 0, 36).errors(),
        ["rack-collision"]
    );
}

/// https://github.com/netbox-community/netbox/issues/1248
#[test]
fn devices_that_overlap_are_a_finding() {
    let at = |unit| pin(pin(Sketch::bare("dgx-h100", 2), 0, 1), 1, unit).errors();
    assert_eq!([at(8), at(9)], [vec!["rack-collision"], vec![]]);
}

/// https://github.com/netbox-community/netbox/issues/13624
#[test]
fn real_depth_and_weight_are_checked() {
    let shallow = Sketch::bare("dgx-h100", 1).part("rack-42u", |part| {
        if let Spec::Rack(rack) = &mut part.spec {
            rack.depth = Metres(0.8)
        }
    });
    assert_eq!(shallow.errors(), ["too-deep"]);
    let weak =
        Sketch::bare("dgx-b200", 4).site(|site| site.cooling.air_per_rack = Some(Watts(60e3)));
    let weak = weak.part("rack-42u", |part| {
        if let Spec::Rack(rack) = &mut part.spec {
            rack.load_limit = Kilograms(500.0)
        }
    });
    assert_eq!((weak.errors().len(), weak.report().racks.count()), (0, 2));
    assert_near(
        weak.per_rack(4)
            .finding(Rule::RackLimits)
            .figure
            .unwrap()
            .value(),
        569.6,
        1e-9,
    );
}

#[test]
fn a_number_per_rack_is_kept_or_refused_and_never_reduced() {
    let crowded = Sketch::new("dgx-h100", 48).per_rack(6);
    assert!(crowded.errors().contains(&"rack-too-full"));
    assert!(
        crowded
            .finding(Rule::CoolingCapacity)
            .message
            .facts
            .contains(&("racks", Fact::from(8_u8)))
    );
    assert_eq!(
        crowded
            .report()
            .findings
            .iter()
            .filter(|finding| finding.rule == Rule::CoolingCapacity)
            .count(),
        1
    );
    for server in ["gb200-nvl72", "generic-tower"] {
        let mut starter = Starter::new(server.into(), 4);
        starter.per_rack = Some(2);
        assert_eq!(starter.build().unwrap_err().key, "not-racked-by-count");
    }
}

#[test]
fn towers_and_their_switch_need_no_rack() {
    let report = Sketch::new("hp-z8-fury-g5", 3).report();
    assert_eq!((report.racks.count(), report.racks.loose.len()), (0, 2));
}

#[test]
fn every_device_stands_in_exactly_one_place_and_racks_add_up_to_the_site() {
    check(150, histories(10), |history| {
        let report = design(&history).report();
        let mut watts = 0.0;
        for group in &report.groups {
            let items = report
                .racks
                .places
                .iter()
                .flat_map(|rack| &rack.items)
                .filter(|item| item.group == group.id);
            let mut members: Vec<u32> = items
                .flat_map(|item| item.first..item.first + item.count)
                .collect();
            members.sort_unstable();
            if report.racks.loose.contains(&group.id) {
                assert!(members.is_empty());
                watts += group.draw.maximum.value() * f64::from(group.count);
            } else {
                assert!(members.into_iter().eq(0..group.count));
            }
        }
        watts += report
            .racks
            .classes
            .iter()
            .map(|class| class.maximum.value() * class.places.len() as f64)
            .sum::<f64>();
        assert_near(watts, report.power.total.maximum.value(), 1e-9);
    });
}
