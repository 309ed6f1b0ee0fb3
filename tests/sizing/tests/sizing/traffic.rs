//! What a workload puts on each link, against the bytes that its collectives must move.

use rackwright_engine::{Estimate, LinkKind};
use rackwright_sizing_tests::work::{chat, jobs, training};
use rackwright_sizing_tests::{Sketch, assert_near};

fn carried(sketch: &Sketch, kind: LinkKind) -> f64 {
    let report = sketch.report();
    let loads = report.link_loads(&sketch.0, &report.workloads[0]);
    let load = loads
        .iter()
        .find(|load| load.link.as_ref().is_some_and(|link| link.kind == kind));
    load.unwrap().carried.0 * 1e9
}

/// An all-reduce over `n` servers sends `2 (n - 1) / n` of the gradients out of each (Patarasuk and Yuan, 2009).
#[test]
fn a_server_sends_its_gradients_twice_in_each_step() {
    let sketch = Sketch::new("dgx-h100", 4).working([training("llama-3.1-8b", 1e11, 400.0)]);
    let Estimate::Training(run) = sketch.report().workloads[0]
        .prediction
        .as_ref()
        .unwrap()
        .estimate
    else {
        panic!()
    };
    assert_eq!(run.layout.pipeline, 1);
    // Sharded weights are gathered once more.
    let passes = if run.layout.sharding == rackwright_engine::predict::Sharding::Weights {
        3.0
    } else {
        2.0
    };
    let each_step = carried(&sketch, LinkKind::Nic) * 8.0 * run.step.total().0;
    assert_near(each_step, passes * 0.75 * 8.03e9 * 2.0, 0.02);
}

#[test]
fn work_that_stays_in_a_server_or_under_a_leaf_leaves_the_links_beyond_idle() {
    let service = Sketch::new("dgx-h100", 4).working([chat("llama-3.1-70b", 20, |_| {})]);
    assert!(carried(&service, LinkKind::GpuLink) > 0.0);
    let independent = Sketch::new("dgx-h100", 64).working([jobs(100.0, 1.0, 10.0)]);
    assert_eq!(
        [LinkKind::GpuLink, LinkKind::Nic].map(|kind| carried(&independent, kind)),
        [0.0; 2]
    );
    let uplinks = |servers| {
        let sketch =
            Sketch::new("dgx-h100", servers).working([training("llama-3.1-70b", 1e12, 400.0)]);
        carried(&sketch, LinkKind::Uplinks)
    };
    assert!(uplinks(32) == 0.0 && uplinks(64) > 0.0);
}

#[test]
fn training_writes_one_checkpoint_in_each_interval() {
    let sketch = Sketch::new("dgx-h100", 4).working([training("llama-3.1-8b", 1e11, 400.0)]);
    let report = sketch.report();
    let Estimate::Training(run) = report.workloads[0].prediction.as_ref().unwrap().estimate else {
        panic!()
    };
    let storage = report
        .link_loads(&sketch.0, &report.workloads[0])
        .pop()
        .unwrap();
    // 8.03 billion weights, each with a master copy and two moments: 2 + 4 + 8 bytes.
    assert_near(
        storage.carried.0 * 32.0 * run.reliability.checkpoint_interval.0,
        112.4,
        0.01,
    );
    assert!(storage.link.is_none() && storage.full.unwrap().0 < 0.1);
}
