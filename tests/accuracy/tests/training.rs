//! Training against measured runs and worked figures.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks;
use rackwright_accuracy::families::training::{FAMILY, LARGE, THROUGHPUT};
use rackwright_accuracy::servers::{assert_near, cluster, model, on};
use rackwright_catalog::units::{GigabytesPerSecond, Seconds, Watts};
use rackwright_predict::*;

fn plan(id: &str, cluster: &Cluster) -> TrainingEstimate {
    plan_training(&TrainingJob::default(), model(id), cluster).unwrap()
}

#[test]
fn checkpoint_intervals_match_young_and_daly() {
    for (gpus, stall, young, daly, lost) in [
        (64.0, 60.0, 308.0, 308.0, 0.6),
        (1024.0, 60.0, 77.1, 76.4, 2.6),
        (16_384.0, 60.0, 19.3, 18.6, 10.4),
        (16_384.0, 10.0, 7.9, 7.8, 4.2),
    ] {
        let mean = TrainingJob::default().gpu_time_between_failures / gpus;
        let found = reliability(mean, Seconds(stall), Seconds(300.0));
        assert_near(found.young_interval / Seconds::MINUTE, young, 0.006);
        assert_near(found.checkpoint_interval / Seconds::MINUTE, daly, 0.006);
        assert!((100.0 * found.lost_to_checkpoints.0 - lost).abs() <= 0.051);
        assert_near(found.lost_to_restarts.0, 0.027 * gpus / 16_384.0, 0.01);
    }
}

#[test]
fn storage_times_the_checkpoint_and_scale_sets_the_failures() {
    let mut campus = cluster("h100-sxm", 24_576);
    let rate = GigabytesPerSecond(20.0);
    campus.storage = Some(Storage {
        read: rate,
        write: rate,
    });
    let found = plan("llama-3.1-70b", &campus).reliability;
    assert_near(found.checkpoint_stall.0, 49.0, 0.01);
    assert_near(found.time_between_failures / Seconds::HOUR, 2.1, 0.02);
}

/// A tender equated 8.8 million H100-hours with work that needs the dense peak. At 40% of it,
/// 100 billion parameters on 12 trillion tokens take 5.1 million.
#[test]
fn gpu_hours_follow_the_sustained_rate_not_the_peak() {
    let large = Model {
        layers: 114,
        ..model("llama-3.1-70b").clone()
    };
    assert_near(large.parameters(), 100e9, 0.01);
    let job = TrainingJob {
        tokens: 12_000_000_000_000,
        ..TrainingJob::default()
    };
    let found = plan_training(&job, &large, &cluster("h100-sxm", 2048)).unwrap();
    assert_near(
        found.time_to_train.value / Seconds::HOUR * 2048.0,
        5.1e6,
        0.2,
    );
    assert_near(found.sustained.0, 989.0 * found.utilisation.0, 1e-9);
    assert!((0.35..0.6).contains(&found.utilisation.0));
}

#[test]
fn awkward_counts_find_a_layout_that_uses_nearly_every_gpu() {
    for (id, gpus) in [
        ("llama-3.1-8b", 3),
        ("llama-3.1-8b", 6),
        ("llama-3.1-70b", 24),
        ("llama-3.1-70b", 264),
        ("mixtral-8x22b", 264),
        ("deepseek-v3", 2048),
        ("llama-3.1-405b", 24_576),
        ("llama-3.1-405b", 131_072),
    ] {
        let found = plan(id, &cluster("h100-sxm", gpus));
        assert!(found.fits && found.gpus <= gpus, "{id} on {gpus}");
        assert!(f64::from(found.gpus) > 0.95 * f64::from(gpus), "{found:?}");
        assert!((0.15..0.65).contains(&found.utilisation.0), "{found:?}");
        assert_eq!(
            found.caveats.contains(Caveat::BeyondMeasuredScale),
            gpus > 3072
        );
    }
}

#[test]
fn the_search_keeps_overrides_and_no_pinned_layout_beats_it() {
    let (large, servers) = (model("llama-3.1-70b"), cluster("h100-sxm", 64));
    let free = plan("llama-3.1-70b", &servers).tokens_per_second.value;
    for tensor in [1, 2, 4, 8] {
        for pipeline in [1, 2, 4, 8] {
            let overrides = LayoutOverrides {
                tensor: Some(tensor),
                pipeline: Some(pipeline),
                ..Default::default()
            };
            let job = TrainingJob {
                overrides,
                ..TrainingJob::default()
            };
            let found = plan_training(&job, large, &servers).unwrap();
            assert_eq!(
                (found.layout.tensor, found.layout.pipeline),
                (tensor, pipeline)
            );
            assert!(!found.fits || found.tokens_per_second.value <= free);
        }
    }
    let overrides = LayoutOverrides {
        tensor: Some(6),
        ..Default::default()
    };
    let job = TrainingJob {
        overrides,
        ..TrainingJob::default()
    };
    assert!(matches!(
        plan_training(&job, large, &servers),
        Err(Refusal::IndivisibleHeads { .. })
    ));
}

#[test]
fn when_nothing_fits_the_nearest_layout_states_its_need() {
    let found = plan("llama-3.1-70b", &cluster("h100-sxm", 8));
    assert_eq!(
        (found.fits, found.bottleneck),
        (false, Bottleneck::MemoryCapacity)
    );
    assert!((16.0..18.5).contains(&(found.memory.total().0 * 8.0 / 70.55e9)));
}

#[test]
fn a_slow_network_is_named_and_bends_the_curve() {
    let fast = cluster("h100-sxm", 256);
    let slow = plan("llama-3.1-70b", &on(&fast, Transport::Tcp, 25.0));
    let found = plan("llama-3.1-70b", &fast);
    assert!(found.caveats.is_empty() && !found.network_bound);
    assert!(slow.network_bound && slow.tokens_per_second.high < found.tokens_per_second.low);
    let unwired = plan_training(
        &TrainingJob::default(),
        model("phi-4"),
        &fast.with_network(None),
    );
    assert_eq!(unwired, Err(Refusal::NoNetwork));
}

#[test]
fn unmeasured_hardware_is_labelled_and_gets_a_wider_range() {
    let width =
        |found: TrainingEstimate| found.tokens_per_second.high / found.tokens_per_second.low;
    let mut capped = cluster("h100-sxm", 8);
    let known = plan("llama-3.1-8b", &capped);
    let unknown = plan("llama-3.1-8b", &cluster("gaudi-3", 8));
    assert_eq!(
        Vec::from_iter(unknown.caveats.iter()),
        [Caveat::UnmeasuredGpu]
    );
    assert!(1.0 < width(known) && width(known) < width(unknown));
    capped.gpu.power_limit = Some(Watts(450.0));
    let capped = plan("llama-3.1-8b", &capped);
    assert!(capped.caveats.contains(Caveat::PowerLimit));
    assert!(
        (0.75..0.95).contains(&(capped.tokens_per_second.value / known.tokens_per_second.value))
    );
}

#[test]
fn a_measurement_recalibrates() {
    let servers = cluster("h100-sxm", 16);
    let predicted = plan("llama-3.1-8b", &servers).tokens_per_second.value;
    let job = TrainingJob {
        anchor: Some(Anchor {
            measured: 1e5,
            predicted,
        }),
        ..TrainingJob::default()
    };
    let found = plan_training(&job, model("llama-3.1-8b"), &servers).unwrap();
    assert_near(found.tokens_per_second.value, 1e5, 1e-9);
}

#[test]
fn the_published_errors_hold_and_meet_their_targets() {
    let fitted = checks::holds_what_is_published(&FAMILY);
    let seen = fitted.seen(&THROUGHPUT, |_| true);
    assert!(seen.mean_error() <= 0.11 && seen.median_error() <= 0.07);
    assert!(fitted.unseen(&THROUGHPUT, |_| true).mean_error() <= 0.115);
    assert!(fitted.seen(&LARGE, |_| true).mean_error() <= 0.15);
    let refused = |table| {
        let runs = fitted.runs.iter().filter(|run| run.table == table);
        runs.filter(|run| !run.predict(&fitted.constants).fits())
            .count()
    };
    assert_eq!((refused("training"), refused("training-large")), (3, 1));
}

#[test]
fn a_gpu_is_labelled_unmeasured_exactly_when_the_tables_lack_it() {
    checks::labels_unmeasured_gpus(&FAMILY, |one| {
        let found = plan_training(&Default::default(), model("phi-4"), one).unwrap();
        found.caveats.contains(Caveat::UnmeasuredGpu)
    });
}
