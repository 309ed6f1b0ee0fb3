//! The software that the design is planned to run.

use crate::pieces::prose;
use rackwright_engine::predict::Engine;
use rackwright_engine::{ExtraKind, Scale, Scheduler, Task, UsageKind, Work};
use rackwright_present::{Narrator, money, say};

/// Each program with the word for what it does.
fn programs(work: &Work) -> Vec<(&'static str, &'static str)> {
    let main = match (&work.job, work.usage_kind()) {
        (Task::Serving(service), _) if service.engine == Engine::Other => None,
        (Task::Serving(service), _) => Some((service.engine.name(), "serving")),
        (_, Some(UsageKind::Speech)) => Some(("Whisper", "speech")),
        (Task::Training(_), _) => Some(("PyTorch + Megatron-LM", "training")),
        (Task::Finetuning(_), _) => Some(("PyTorch + PEFT", "tuning")),
        (Task::Simulation(_), _) => Some(("Open MPI", "simulation")),
        (Task::Notebooks(_), _) => Some(("JupyterHub", "notebooks")),
        (Task::Vision(_) | Task::Throughput(_), _) => Some(("PyTorch", "media")),
        _ => None,
    };
    let beside: &[_] = match work.usage_kind() {
        Some(UsageKind::Assistant) => &[("LibreChat", "chat")],
        Some(UsageKind::DocumentSearch) => &[("LibreChat", "chat"), ("OpenSearch", "index")],
        _ => &[],
    };
    main.into_iter().chain(beside.iter().copied()).collect()
}

/// What every server runs.
fn base(narrator: Narrator<'_>) -> Vec<&'static str> {
    let Narrator {
        project, report, ..
    } = narrator;
    let has_gpus_of = |maker: &str| {
        let mut fitted = report
            .server_groups()
            .filter_map(|(_, server)| project.part(&server.build.gpus.as_ref()?.part));
        fitted.any(|gpu| gpu.vendor == maker)
    };
    let is_dgx = report
        .server_groups()
        .any(|(group, _)| group.part.as_str().starts_with("dgx-"));
    let libraries = [
        ("NVIDIA", "NVIDIA CUDA"),
        ("AMD", "AMD ROCm"),
        ("Intel", "Intel oneAPI"),
    ];
    let libraries = libraries
        .into_iter()
        .filter(|(maker, _)| has_gpus_of(maker))
        .map(|(_, name)| name);
    [if is_dgx {
        "DGX OS (Linux)"
    } else {
        "Ubuntu Server (Linux)"
    }]
    .into_iter()
    .chain(libraries)
    .collect()
}

fn scheduler(narrator: Narrator<'_>) -> Option<Scheduler> {
    let Narrator {
        project, report, ..
    } = narrator;
    match &project.options.get(report.option)?.completion {
        Some(plan) => (plan.scale == Scale::Cluster).then_some(plan.scheduler),
        None => report
            .network(rackwright_catalog::Network::Compute)
            .map(|_| Scheduler::default()),
    }
}

pub(super) fn paragraph(narrator: Narrator<'_>) -> String {
    let Narrator { words, report, .. } = narrator;
    let scheduler = scheduler(narrator);
    let shared = scheduler.map(|own| match own {
        Scheduler::Slurm => "Slurm",
        Scheduler::Kubernetes => "Kubernetes",
        Scheduler::Both => "Slurm + Kubernetes",
        Scheduler::RunAi => "Kubernetes + Run:ai",
    });
    let shared = shared
        .into_iter()
        .flat_map(|name| [(name, "sharing"), ("Prometheus + Grafana", "monitoring")]);
    let mut uses: Vec<String> = Vec::new();
    for (name, purpose) in report
        .workloads
        .iter()
        .flat_map(|own| programs(&own.work))
        .chain(shared)
    {
        let text = say!(words, "software-for", name = name, purpose = purpose);
        uses.extend((!uses.contains(&text)).then_some(text));
    }
    let quoted = report
        .bill
        .extras
        .iter()
        .filter(|line| line.extra.kind == ExtraKind::Software);
    let quoted = Vec::from_iter(quoted.map(|line| money::extra_name(words, &line.extra)));
    prose([
        Some(say!(
            words,
            "software-base",
            list = words.list(&base(narrator))
        )),
        (!uses.is_empty()).then(|| say!(words, "software-uses", list = words.list(&uses))),
        Some(say!(
            words,
            if scheduler == Some(Scheduler::RunAi) {
                "software-free-but-run-ai"
            } else {
                "software-free"
            }
        )),
        (!quoted.is_empty()).then(|| say!(words, "software-quoted", list = words.list(&quoted))),
    ])
}
