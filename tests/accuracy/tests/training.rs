//! Training, fine-tuning and the collective model against worked figures.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::servers::{assert_near, cluster, model, on};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Ratio, Seconds, Watts};
use rackwright_predict::*;

fn plan(id: &str, cluster: &Cluster) -> TrainingEstimate {
    plan_training(&TrainingJob::default(), model(id), cluster).unwrap()
}

fn bus(operation: Collective, cluster: &Cluster) -> f64 {
    estimate_collective(operation, Bytes::GIB * 16.0, cluster)
        .unwrap()
        .bus_bandwidth
        .0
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
fn a_ring_stays_under_line_rate_though_two_servers_can_report_more() {
    let two = on(&cluster("h100-sxm", 16), Transport::InfiniBand, 800.0);
    let mut many = two.with_gpus(128);
    assert!((85.0..=96.0).contains(&bus(Collective::AllReduce, &many)));
    assert!(bus(Collective::AllReduce, &two) > 100.0);
    many.network.as_mut().unwrap().measured = Some(GigabytesPerSecond(170.0));
    assert!(bus(Collective::AllReduce, &many) <= 96.0);
    let found = estimate_collective(Collective::AllReduce, Bytes::GIB, &many).unwrap();
    assert!(found.caveats.contains(Caveat::MeasuredAboveLineRate));
}

#[test]
fn oversubscription_and_a_distant_nic_cost_bandwidth() {
    let plain = on(&cluster("h100-sxm", 1024), Transport::Roce, 800.0);
    let left = |operation, change: fn(&mut Network)| {
        let mut changed = plain.clone();
        change(changed.network.as_mut().unwrap());
        bus(operation, &changed) / bus(operation, &plain)
    };
    assert_near(
        left(Collective::AllGather, |network| network.remote_numa = true),
        0.76,
        0.03,
    );
    // Three quarters of an all-to-all leave a leaf block through a quarter of its bandwidth.
    let thin = |network: &mut Network| {
        network.domains.push(Domain {
            servers: 32,
            share: Ratio(0.25),
        })
    };
    assert_near(left(Collective::AllToAll, thin), 1.0 / 3.0, 0.03);
}

#[test]
fn four_l40s_tune_70b_with_adapters_only() {
    let (large, four) = (model("llama-3.1-70b"), cluster("l40s", 4));
    let job = |method| FinetuningJob {
        method,
        micro_batch: 1,
        ..FinetuningJob::default()
    };
    let used = |method| {
        let job = FinetuningJob {
            shard: Some(true),
            ..job(method)
        };
        estimate_finetuning(&job, large, &four)
            .unwrap()
            .memory
            .total()
            / four.gpu.memory
    };
    assert_near(used(Method::Full) * 4.0 * four.gpu.memory.0, 1260e9, 0.05);
    // LoRA's weights alone fit, but the job is within a tenth of the limit.
    assert!(
        (0.9..1.1).contains(&used(Method::Lora)),
        "{}",
        used(Method::Lora)
    );
    assert!(used(Method::Qlora) < 0.6);

    let remedies = finetuning_remedies(&job(Method::Full), large, &four);
    assert_eq!(remedies[0].changes[0], Change::Method(Method::Qlora));
    assert!(matches!(remedies[1].changes[0], Change::Gpus(32)));
    for remedy in remedies {
        assert!(
            estimate_finetuning(&remedy.job, large, &four.with_gpus(remedy.gpus))
                .unwrap()
                .fits
        );
    }
}

#[test]
fn the_smallest_remedy_keeps_the_batch() {
    let (small, one) = (model("llama-3.1-8b"), cluster("h100-sxm", 1));
    let job = FinetuningJob {
        sequence_length: 4096,
        recompute: false,
        ..FinetuningJob::default()
    };
    let remedy = &finetuning_remedies(&job, small, &one)[0];
    assert_eq!(
        (&remedy.changes[..], remedy.job.accumulation),
        (&[Change::MicroBatch(1)][..], 2)
    );
    assert_eq!(finetuning_remedies(&remedy.job, small, &one), []);
}
