//! What must hold for any hardware and any job.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rackwright_accuracy::servers::{cluster, on};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Ratio, Seconds, Teraflops, Watts};
use rackwright_predict::*;

const GPUS: [&str; 6] = [
    "h100-sxm", "gb200", "l40s", "h200-nvl", "mi300x", "rtx-4090",
];
const TRANSPORTS: [Transport; 4] = [
    Transport::InfiniBand,
    Transport::Roce,
    Transport::Efa,
    Transport::Tcp,
];
const SOFTWARE: [Software; 3] = [Software::Tuned, Software::Stock, Software::Legacy];
const COUNTS: [u32; 9] = [0, 1, 2, 3, 8, 8, 64, 131_072, u32::MAX];
const FIGURES: [f64; 8] = [
    0.0,
    1e-300,
    1.0,
    400.0,
    400.0,
    1e300,
    f64::INFINITY,
    f64::NAN,
];

/// The speed of every workload, or zero where it is refused or does not fit.
fn speeds(model: &Model, software: Software, cluster: &Cluster) -> Vec<f64> {
    let training = plan_training(
        &TrainingJob {
            software,
            ..TrainingJob::default()
        },
        model,
        cluster,
    );
    let simulation = SimulationJob {
        processor: Processor::Gpu,
        ..SimulationJob::default()
    };
    let collective = |operation| {
        estimate_collective(operation, Bytes::GB, cluster).map(|found| found.bus_bandwidth.0)
    };
    let speeds = [
        training.map(|found| {
            if found.fits {
                found.tokens_per_second.value
            } else {
                0.0
            }
        }),
        estimate_finetuning(&FinetuningJob::default(), model, cluster)
            .map(|found| found.tokens_per_second.value),
        estimate_serving(&ServingJob::default(), model, cluster)
            .map(|found| found.output_tokens_per_second.value),
        estimate_simulation(&simulation, cluster, cluster.servers())
            .map(|found| found.runs_per_day.value),
        estimate_vision(&VisionJob::default(), cluster).map(|found| found.images_per_second.value),
        collective(Collective::AllReduce),
        collective(Collective::AllGather),
        collective(Collective::AllToAll),
    ];
    speeds.map(Result::unwrap_or_default).into()
}

fn widen(cluster: &mut Cluster, link: u8, factor: f64) {
    match (link, &mut cluster.network, &mut cluster.scale_up) {
        (0, Some(network), _) => network.bandwidth.0 *= factor,
        (1, Some(network), _) => network.domains[0].share.0 *= factor,
        (
            2,
            _,
            ScaleUp::Switched { bandwidth, .. }
            | ScaleUp::Bridged { bandwidth, .. }
            | ScaleUp::Mesh {
                per_peer: bandwidth,
            },
        ) => bandwidth.0 *= factor,
        (3, ..) => cluster.gpu.memory_bandwidth.0 *= factor,
        _ => cluster.pcie.bandwidth.0 *= factor,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn more_bandwidth_never_predicts_less_speed(
        (gpu, transport, software) in (select(&GPUS), select(&TRANSPORTS), select(&SOFTWARE)),
        model in select(bundled_models()),
        gpus in select(&[1, 2, 3, 6, 8, 16, 24, 72, 264, 4096]),
        (gigabits, link, factor) in (10.0..6400.0, 0..5_u8, 1.0..4.0),
    ) {
        let mut cluster = on(&cluster(gpu, gpus), transport, gigabits);
        if let Some(network) = &mut cluster.network {
            network.domains.push(Domain { servers: 2, share: Ratio(0.25) });
        }
        let before = speeds(&model, software, &cluster);
        widen(&mut cluster, link, factor);
        let after = speeds(&model, software, &cluster);
        let holds = before.iter().zip(&after).all(|(before, after)| *after >= before * (1.0 - 1e-9));
        prop_assert!(holds, "{before:?} became {after:?}");
    }

    #[test]
    fn a_deployment_stays_within_the_gpus_and_its_sizing_is_enough(
        (gpu, model) in (select(&GPUS), select(bundled_models())),
        gpus in select(&[1, 3, 8, 24, 72, 264]),
        (rate, input, output) in (0.01..300.0, 10..20_000_u32, 10..3000_u32),
        (tuned, p99) in (any::<bool>(), any::<bool>()),
    ) {
        let service = Service::default().with(|service| {
            (service.weights, service.load) = (WeightNumbers::Fp8, Load::RequestsPerSecond(rate));
            (service.input_tokens, service.output_tokens) = (input, output);
            service.software = Some(if tuned { Tuning::Tuned } else { Tuning::Plain });
            service.first_token_statistic = if p99 { Statistic::P99 } else { Statistic::Mean };
            (service.first_token_target, service.per_token_target) = (Some(Seconds(4.0)), Some(Seconds(0.06)));
        });
        let found = estimate_service(&service, &model, &cluster(gpu, gpus)).unwrap();
        prop_assert!(found.deployment.gpus() <= gpus);
        prop_assert!(found.first_token_p99.value >= found.first_token.value && found.per_token_p99.value >= found.per_token.value);
        if let Ok(size) = size_service(&service, &model, &cluster(gpu, gpus)) {
            let sized = estimate_service(&service, &model, &cluster(gpu, size.gpus)).unwrap();
            prop_assert!(sized.meets_targets, "{:?} but {:?}", size.estimate.deployment, sized.deployment);
            prop_assert!(!found.meets_targets || size.gpus <= gpus, "{:?} but {:?}", size.estimate.deployment, found.deployment);
        } else {
            prop_assert!(!found.meets_targets);
        }
    }

    #[test]
    fn no_input_panics_or_gives_a_figure_that_is_not_finite(
        (gpu, transport, software) in (select(&GPUS), select(&TRANSPORTS), select(&SOFTWARE)),
        mut model in select(bundled_models()),
        n in prop::array::uniform16(select(&COUNTS)),
        x in prop::array::uniform8(select(&FIGURES)),
        pins in prop::array::uniform6(prop::option::weighted(0.3, select(&COUNTS))),
        (odd_model, odd_gpu) in (prop::bool::weighted(0.3), prop::bool::weighted(0.3)),
    ) {
        let mut cluster = on(&cluster(gpu, n[0]), transport, x[0]);
        let rate = GigabytesPerSecond(x[1]);
        cluster.gpus_per_server = n[1];
        cluster.pcie = Pcie { bandwidth: rate, peer_to_peer: false, gpus_per_root: n[2] };
        cluster.storage = Some(Storage { read: rate, write: rate });
        cluster.host = Some(Host { cores: n[3], memory: Bytes::GB, memory_bandwidth: rate, fp64: None });
        if let Some(network) = &mut cluster.network {
            network.domains.push(Domain { servers: n[4], share: Ratio(x[2]) });
        }
        if odd_gpu {
            cluster.gpu.power_limit = Some(Watts(x[3]));
            (cluster.gpu.bf16, cluster.gpu.memory_bandwidth) = (Teraflops(x[4]), GigabytesPerSecond(x[5]));
        }
        if odd_model {
            (model.layers, model.hidden, model.vocab, model.head_dim) = (n[5], n[6], n[7], n[8]);
            model.experts = Some(Experts { count: n[9], active: n[10], ffn: n[11], shared: n[2], dense_layers: n[3] });
        }
        let [tensor, pipeline, context, expert, virtual_stages, micro_batch] = pins;
        let anchor = Some(Anchor { measured: x[6], predicted: x[7] });
        let tokens = u64::from(n[12]).pow(2);
        let training = TrainingJob {
            tokens,
            sequence_length: n[13],
            global_batch: Some(n[14]),
            software,
            overrides: LayoutOverrides { tensor, pipeline, context, expert, virtual_stages, micro_batch, ..Default::default() },
            restart: Seconds(x[6]),
            gpu_time_between_failures: Seconds(x[7]),
            anchor,
            ..Default::default()
        };
        let tuning = FinetuningJob { tokens, sequence_length: n[13], micro_batch: n[14], rank: n[15], anchor, ..Default::default() };
        let load = if odd_gpu { Load::Users(n[15]) } else { Load::RequestsPerSecond(x[6]) };
        let arrival = if odd_model { Arrival::Batch } else { Arrival::Steady };
        let serving = ServingJob { input_tokens: n[13], output_tokens: n[14], load, arrival, tensor, pipeline, spare: true, ..Default::default() };
        let processor = if odd_gpu { Processor::Gpu } else { Processor::Cpu };
        let simulation = SimulationJob { cells: tokens, steps: tokens, processor, operations_per_cell: x[6], anchor, ..Default::default() };
        let vision = VisionJob { batch_per_gpu: n[14], images_per_core: x[6], gigaflops_per_image: x[7], ..Default::default() };
        let jobs = IndependentJobs { duration: Seconds(x[6]), cores: n[15], read: rate, ..Default::default() };
        let mut task = TrainingTask::from(&training);
        (task.precision, task.rank) = (NumberFormat::ALL[n[0] as usize % 4], n[15]);
        task.method = [Method::Full, Method::Lora, Method::Qlora][n[1] as usize % 3];
        let mut case = SimulationTask::from(&simulation);
        case.case = Some(SimulationCase::ALL[n[2] as usize % 4]);
        let service = Service::from(&serving).with(|service| {
            (service.expert, service.groups, service.prefill_gpus, service.prefill_groups) = (expert, context, virtual_stages, micro_batch);
            service.engine = Engine::NAMED[n[3] as usize % 5];
            service.software = Some([Tuning::Plain, Tuning::Tuned][n[4] as usize % 2]);
            (service.prefix_reuse, service.memory_share) = (Ratio(x[3]), Some(Ratio(x[4])));
            (service.weights, service.per_token_target) = (WeightNumbers::GGUF[n[5] as usize % 5], Some(Seconds(x[5])));
        });
        let mut small = ThroughputJob::default();
        (small.model, small.items, small.batch, small.anchor) = (SmallModel::ALL[n[6] as usize % 10], tokens, micro_batch, anchor);
        small.activity = if odd_model { Activity::Training } else { Activity::Inference };
        for text in [
            format!("{:?}", estimate_service(&service, &model, &cluster)),
            format!("{:?}", service_capacity(&service, &model, &cluster)),
            format!("{:?}", estimate_throughput(&small, &cluster)),
            format!("{:?}", plan_training_task(&task, &model, &cluster)),
            format!("{:?}", estimate_simulation_task(&case, &cluster, n[15])),
            format!("{:?}", plan_training(&training, &model, &cluster)),
            format!("{:?}", estimate_finetuning(&tuning, &model, &cluster)),
            format!("{:?}", finetuning_remedies(&FinetuningJob { anchor: None, ..tuning }, &model, &cluster)),
            format!("{:?}", serving_curve(&serving, &model, &cluster)),
            format!("{:?}", size_serving(&serving, &model, &cluster)),
            format!("{:?}", estimate_simulation(&simulation, &cluster, n[15])),
            format!("{:?}", estimate_vision(&vision, &cluster)),
            format!("{:?}", estimate_independent(&jobs, &cluster)),
            format!("{:?}", estimate_collective(Collective::AllToAll, Bytes(x[6]), &cluster)),
        ] {
            prop_assert!(!["NaN", "inf", " -", "(-"].iter().any(|bad| text.contains(bad)), "{text}");
        }
    }
}
