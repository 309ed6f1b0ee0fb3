//! One failure at a time, against what counting the equipment says.

use rackwright_catalog::{Network, Phases};
use rackwright_engine::{Cause, Edit, Fault, Outage, UpsScheme};
use rackwright_present::{Narrator, Status, Words, outage};
use rackwright_sizing_tests::random::{check, design, histories};
use rackwright_sizing_tests::work::{chat, training};
use rackwright_sizing_tests::{Sketch, assert_near};

fn named(sketch: &Sketch, name: &str) -> Fault {
    let report = sketch.report();
    let narrator = Narrator::new(Words::default(), &sketch.0, &report);
    Fault::Member(
        report
            .groups
            .iter()
            .find(|group| narrator.group_name(group.id) == name)
            .expect(name)
            .id,
    )
}

fn fail(sketch: &Sketch, fault: Fault) -> Outage {
    Outage::of(&sketch.0, &sketch.report(), fault).unwrap()
}

fn told(sketch: &Sketch, fault: Fault) -> Vec<(Status, String)> {
    let (report, outage) = (sketch.report(), fail(sketch, fault));
    let effects = outage::effects(Narrator::new(Words::default(), &sketch.0, &report), &outage);
    effects
        .into_iter()
        .map(|effect| (effect.status, effect.headline))
        .collect()
}

fn complete(server: &str, count: u32) -> Sketch {
    Sketch::started(server, count, |starter| starter.complete = true)
}

#[test]
fn a_scalable_unit_loses_one_of_four_spines_one_of_eight_rails_or_one_of_32_servers() {
    let sketch = complete("dgx-h100", 32);
    let spines = sketch.compute().tiers[1].switches as f64;
    for (name, gpus, left) in [
        ("Spine", 0, 1.0 - 1.0 / spines),
        ("GPU server", 8, 31.0 / 32.0),
        ("Out-of-band switch", 0, 1.0),
        ("Control server", 0, 1.0),
    ] {
        let outage = fail(&sketch, named(&sketch, name));
        assert_eq!(
            (outage.damage.gpus_lost, outage.report.gpus),
            (gpus, 256 - gpus),
            "{name}"
        );
        assert_near(outage.damage.bandwidth_left.0, left, 0.02);
    }
    let plain = Sketch::new("dgx-h100", 32);
    assert_near(
        fail(&plain, named(&plain, "Leaf")).damage.bandwidth_left.0,
        7.0 / 8.0,
        1e-9,
    );
    assert_near(
        fail(&plain, named(&plain, "Spine")).damage.bandwidth_left.0,
        3.0 / 4.0,
        1e-9,
    );
}

#[test]
fn training_on_three_of_four_servers_takes_about_a_third_longer() {
    let sketch = Sketch::new("dgx-h100", 4).working([training("llama-3.1-8b", 1e11, 400.0)]);
    let days =
        |report: &rackwright_engine::Report| report.workloads[0].headline().unwrap().figure.value();
    let fault = named(&sketch, "GPU server");
    assert_near(
        days(&fail(&sketch, fault).report) / days(&sketch.report()),
        4.0 / 3.0,
        0.08,
    );
    assert_eq!(told(&sketch, fault)[0].0, Status::Tight);
}

#[test]
fn a_service_stops_with_its_only_server_and_a_spare_is_not_asked_for_twice() {
    let assistant = chat("llama-3.1-8b", 20, |service| service.spare = true);
    let one = Sketch::new("dgx-h100", 1).working([assistant.clone()]);
    let [(status, text)] = &told(&one, named(&one, "GPU server"))[..] else {
        panic!()
    };
    assert!(
        *status == Status::Over && text.ends_with("stopped"),
        "{text}"
    );
    let two = Sketch::new("dgx-h100", 2).working([assistant]);
    let [(status, text)] = &told(&two, named(&two, "GPU server"))[..] else {
        panic!()
    };
    assert!(
        *status == Status::Within && text.ends_with("users notice nothing"),
        "{text}"
    );
}

#[test]
fn the_only_switch_takes_every_gpu_with_it() {
    let sketch = Sketch::new("dgx-h100", 4).working([training("llama-3.1-8b", 1e11, 400.0)]);
    let outage = fail(&sketch, named(&sketch, "Switch"));
    assert_eq!(
        (outage.damage.gpus_lost, outage.damage.bandwidth_left.0),
        (32, 0.0)
    );
    assert!(!outage.report.workloads[0].is_served());
}

/// A DGX H100 needs four of its six supplies. Two feeds leave it three, and three feeds leave it four.
#[test]
fn a_lost_feed_costs_nothing_only_where_enough_supplies_and_circuits_remain() {
    let lost = |feeds, amperes| {
        let sketch =
            Sketch::new("dgx-h100", 8)
                .per_rack(2)
                .feeds(feeds, Phases::Three, 415.0, amperes);
        fail(&sketch, Fault::Feed).damage.gpus_lost
    };
    assert_eq!([lost(1, 63.0), lost(2, 63.0), lost(3, 63.0)], [64, 64, 0]);
    // Two servers draw 20.4 kW, and two feeds of 10 A at 415 V give at most 14.4 kW.
    assert_eq!(lost(3, 10.0), 64);
}

#[test]
fn a_coolant_unit_is_missed_only_without_a_spare() {
    let lost = |spare| {
        let sketch =
            Sketch::new("gb200-nvl72", 1).site(|site| site.cooling.spare_coolant_unit = spare);
        fail(&sketch, Fault::CoolantUnit).damage.gpus_lost
    };
    assert_eq!([lost(true), lost(false)], [0, 72]);
}

#[test]
fn training_stops_without_its_only_storage() {
    let sketch = complete("dgx-h100", 4).working([training("llama-3.1-8b", 1e11, 400.0)]);
    let storage = sketch
        .report()
        .groups
        .into_iter()
        .find(|group| group.role == rackwright_engine::GroupRole::Storage)
        .unwrap();
    let sketch = sketch.edit(Edit::SetCount {
        group: storage.id,
        phase: 0,
        count: 1,
    });
    assert_eq!(
        fail(&sketch, Fault::Member(storage.id)).damage.cause,
        Cause::NoData
    );
    assert_eq!(told(&sketch, Fault::Member(storage.id))[0].0, Status::Over);
}

#[test]
fn no_failure_of_a_random_design_adds_anything() {
    check(25, histories(12), |history| {
        let project = design(&history);
        let whole = project.report();
        for fault in Fault::all(&whole) {
            let Outage { damage, report, .. } = Outage::of(&project, &whole, fault).unwrap();
            assert!(
                damage.gpus_lost <= whole.gpus && report.gpus <= whole.gpus,
                "{damage:?}"
            );
            assert!(
                [damage.bandwidth_left, damage.storage_left]
                    .iter()
                    .all(|left| (0.0..=1.0).contains(&left.0))
            );
            let bisection = |report: &rackwright_engine::Report| {
                report
                    .network(Network::Compute)
                    .map(|own| own.bisection.value())
            };
            assert!(bisection(&report) <= bisection(&whole));
            assert_eq!(report.bill, whole.bill);
        }
        let narrator = Narrator::new(Words::default(), &project, &whole);
        let worst = Outage::worst(&project, &whole).take(5);
        let told = Vec::from_iter(worst.map(|own| outage::Summary::of(narrator, &own)));
        assert_eq!(outage::table(narrator.words, &told).rows.len(), told.len());
        assert_eq!(Words::unknown_keys(), Default::default());
    });
}

#[test]
fn the_only_ups_takes_everything_with_it_and_a_spare_side_nothing() {
    let lost = |scheme| {
        let sketch = (Sketch::new("dgx-h100", 8)
            .per_rack(2)
            .drop_on_canvas("ups-1250kva"))
        .feeds(3, Phases::Three, 415.0, 63.0)
        .site(|site| site.floor.distribution.ups = scheme);
        fail(&sketch, Fault::Ups).damage.gpus_lost
    };
    assert_eq!(
        [UpsScheme::default(), UpsScheme::SpareSide].map(lost),
        [64, 0]
    );
}

#[test]
fn servers_without_power_or_cooling_put_that_budget_over() {
    let over = rackwright_engine::Status::Over;
    let unfed = Sketch::new("dgx-h100", 8)
        .per_rack(2)
        .feeds(1, Phases::Three, 415.0, 63.0);
    assert_ne!(unfed.report().budgets.power.status(), over);
    assert_eq!(
        fail(&unfed, Fault::Feed).report.budgets.power.status(),
        over
    );
    let uncooled =
        Sketch::new("gb200-nvl72", 1).site(|site| site.cooling.spare_coolant_unit = false);
    assert_eq!(
        fail(&uncooled, Fault::CoolantUnit)
            .report
            .budgets
            .cooling
            .status(),
        over
    );
}

#[test]
fn a_lost_spine_does_not_free_the_spare_server() {
    let assistant = chat("llama-3.1-8b", 20, |service| service.spare = true);
    let sketch =
        Sketch::new("dgx-h100", 32).working([assistant, training("llama-3.1-8b", 1e11, 400.0)]);
    let (whole, failed) = (
        sketch.report(),
        fail(&sketch, named(&sketch, "Spine")).report,
    );
    assert!(whole.sharing.pools[0].spare > 0);
    assert_eq!(failed.sharing.pools[0].spare, whole.sharing.pools[0].spare);
}
