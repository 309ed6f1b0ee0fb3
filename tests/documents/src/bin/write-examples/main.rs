//! Writes the example projects into `projects/`, by the edits that a user would make.

mod bids;
mod meetings;

use rackwright_catalog::units::{Amperes, Kilograms, Ratio, Seconds, Volts, Watts};
use rackwright_catalog::{Build, Drives, Fitted, Network, Nics, Phases, Raid, StorageTier};
use rackwright_engine::predict::{
    FinetuningJob, Load, Method, Precision, ServingJob, TrainingJob, WeightFormat, bundled_model,
};
use rackwright_engine::{
    Brief, Circuit, Details, Edit, Fabric, FabricShape, GroupId, Job, Needs, Offer, Phase, Project,
    Refusal, Rule, Running, Site, Technology, UpsPlan, Workload,
};
use std::error::Error;

type Built = Result<Project, Refusal>;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../projects");
    let examples = [
        ("entry", entry()),
        ("mid-market", mid_market()),
        ("8x-h100", eight_h100()),
        ("256-gpu-infiniband", infiniband_cluster()),
        ("brazil-office", meetings::office()),
        ("university-tender", meetings::tender()),
        ("latency-target", meetings::latency()),
        ("shared-office", bids::office()),
        ("bank-cluster", bids::bank()),
        ("upgrade", bids::upgrade()),
        ("nvl72-liquid", liquid_cooled()),
        ("24576-gpu-roce-campus", campus()),
    ];
    for (name, project) in examples {
        let project = project.map_err(|refusal| format!("{name}: {refusal:?}"))?;
        rackwright_files::save(folder.join(name).with_extension("ron"), &project)?;
    }
    Ok(())
}

struct Draft(Project);

impl Draft {
    fn new(title: &str, summary: &str, production: bool) -> Result<Self, Refusal> {
        let details = Details {
            title: title.into(),
            summary: summary.into(),
            ..Details::default()
        };
        let needs = Needs {
            production,
            replacement_hours: production.then_some(24),
            ..Needs::default()
        };
        Project::default()
            .edited(&Edit::Several(vec![
                Edit::SetDetails(details),
                Edit::SetNeeds(needs),
            ]))
            .map(Self)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.0 = self.0.edited(&edit)?;
        Ok(())
    }

    fn servers(
        &mut self,
        part: &str,
        count: u32,
        change: impl FnOnce(&mut Build),
    ) -> Result<GroupId, Refusal> {
        self.edit(Edit::Add {
            part: part.into(),
            at: None,
        })?;
        let added = self.0.design().groups.last();
        let (group, mut build) = added.map_or((GroupId(0), Build::default()), |group| {
            (group.id, group.build.clone())
        });
        change(&mut build);
        self.edit(Edit::Several(vec![
            Edit::SetBuild { group, build },
            Edit::SetCount {
                group,
                phase: 0,
                count,
            },
        ]))?;
        Ok(group)
    }

    fn fabric(
        &mut self,
        members: &[GroupId],
        network: Network,
        switch: &str,
        change: impl FnOnce(&mut Fabric),
    ) -> Result<(), Refusal> {
        self.edit(Edit::BuildFabric {
            members: members.to_vec(),
            network,
            switch: Some(switch.into()),
        })?;
        let Some(mut fabric) = self.0.design().fabrics.last().cloned() else {
            return Ok(());
        };
        change(&mut fabric);
        self.edit(Edit::SetFabric(fabric))
    }

    fn site(&mut self, change: impl FnOnce(&mut Site)) -> Result<(), Refusal> {
        let mut site = self.0.site.clone();
        change(&mut site);
        self.edit(Edit::SetSite(Box::new(site)))
    }

    fn offer(&mut self, change: impl FnOnce(&mut Offer)) -> Result<(), Refusal> {
        let mut settings = self.0.proposal.clone();
        change(&mut settings.offer);
        self.edit(Edit::SetProposal(Box::new(settings)))
    }

    /// Takes the first fix of each finding of a rule, as a click on it would.
    fn mend(&mut self, rule: Rule) -> Result<(), Refusal> {
        for _ in 0..self.0.report().findings.len() {
            let findings = self.0.report().findings;
            let mut own = findings.iter().filter(|finding| finding.rule == rule);
            match own.find_map(|finding| finding.fixes.first()) {
                Some(fix) => self.edit(fix.edit.clone())?,
                None => break,
            }
        }
        Ok(())
    }

    /// A service has its targets in the job, and so no deadline.
    fn finish(mut self, model: &str, job: Job, days: Option<f64>) -> Built {
        self.edit(Edit::SetWorkloads(vec![Workload {
            deadline: days.map(|days| Seconds::DAY * days),
            ..Workload::of(job, bundled_model(model))
        }]))?;
        Ok(self.0)
    }
}

fn fitted(part: &str, count: u16) -> Option<Fitted> {
    Some(Fitted {
        part: part.into(),
        count,
    })
}

fn nics(part: &str, count: u16, network: Network) -> Vec<Nics> {
    vec![Nics {
        part: part.into(),
        count,
        network,
        socket: None,
    }]
}

fn drives(part: &str, count: u16, raid: Raid, tier: StorageTier) -> Drives {
    Drives {
        part: part.into(),
        count,
        raid,
        tier,
    }
}

fn training(tokens: u64) -> Job {
    Job::Training(TrainingJob {
        tokens,
        ..TrainingJob::default()
    })
}

fn entry() -> Built {
    let summary =
        "A private assistant for a small firm, on one computer that stands beside a desk.";
    let mut draft = Draft::new("Entry workstation", summary, false)?;
    draft.servers("generic-tower", 1, |build| {
        (build.gpus, build.dimms) = (fitted("rtx-4090", 2), fitted("ddr5-udimm-5600-64", 2));
        build.drives.push(drives(
            "sata-ssd-7680",
            1,
            Raid::Stripe,
            StorageTier::Capacity,
        ));
    })?;
    // Gaming cards need more headroom than the generic tower's supply gives.
    draft.mend(Rule::PowerTransients)?;
    draft.site(|site| {
        site.outlet = Circuit {
            volts: Volts(220.0),
            amperes: Amperes(10.0),
            ..site.outlet
        };
        (site.ups, site.cooling.room) =
            (Some(UpsPlan::of("ups-2kva".into())), Some(Watts(2_600.0)));
    })?;
    let job = ServingJob {
        weights: WeightFormat::Int4,
        load: Load::Users(16),
        per_token_target: Some(Seconds(0.05)),
        ..ServingJob::default()
    };
    draft.finish("llama-2-13b", Job::Serving(job), None)
}

fn mid_market() -> Built {
    let summary = "Adapt a large language model to the firm’s own texts in three days, and archive the results.";
    let mut draft = Draft::new("Mid-market server", summary, true)?;
    let server = draft.servers("dell-r760xa", 1, |build| {
        (build.gpus, build.dimms) = (fitted("l40s", 4), fitted("ddr5-rdimm-4800-32", 16));
        build.nics = nics("connectx-6-dx-2x100g", 1, Network::Storage);
        build.drives = vec![
            drives("nvme-gen4-u2-3840", 2, Raid::Stripe, StorageTier::Fast),
            drives("sata-ssd-7680", 2, Raid::Mirror, StorageTier::Capacity),
        ];
    })?;
    let archive = draft.servers("supermicro-ssg-640p-e1cr36l", 1, |build| {
        build.drives = vec![drives(
            "hdd-12000",
            5,
            Raid::DoubleParity,
            StorageTier::Archive,
        )]
    })?;
    draft.edit(Edit::Wire {
        from: server,
        to: archive,
    })?;
    draft.site(|site| site.rack = "rack-24u".into())?;
    draft.finish(
        "llama-3.1-70b",
        Job::Finetuning(FinetuningJob {
            method: Method::Qlora,
            ..FinetuningJob::default()
        }),
        Some(3.0),
    )
}

fn eight_h100() -> Built {
    let summary =
        "Train a small language model in three weeks, on one server in an existing server room.";
    let mut draft = Draft::new("8 × H100 server", summary, true)?;
    draft.servers("dgx-h100", 1, |_| {})?;
    draft.site(|site| {
        site.feed = Circuit::feed(Phases::One, Volts(230.0), Amperes(32.0));
        site.cooling.method = rackwright_engine::CoolingMethod::RoomAir;
    })?;
    draft.finish("llama-3.1-8b", training(100_000_000_000), Some(21.0))
}

fn infiniband_cluster() -> Built {
    let summary =
        "Train a large language model in six weeks, and grow to four times that within two years.";
    let mut draft = Draft::new("Training cluster, 256 GPUs", summary, true)?;
    let servers = draft.servers("dgx-h100", 32, |_| {})?;
    draft.fabric(&[servers], Network::Compute, "qm9700", |_| {})?;
    draft.edit(draft.0.completing())?;
    draft.site(|site| (site.pue, site.floor.racks_per_row) = (Ratio(1.3), 18))?;
    draft.edit(Edit::Several(vec![
        Edit::SetPhases(vec![Phase { month: 12 }, Phase { month: 24 }]),
        Edit::SetCount {
            group: servers,
            phase: 1,
            count: 64,
        },
        Edit::SetCount {
            group: servers,
            phase: 2,
            count: 128,
        },
    ]))?;
    // Moving a management cable stops no job, so that network grows as it goes.
    for mut fabric in draft.0.design().fabrics.clone() {
        if fabric.network != Network::Management {
            fabric.sized_for = 2;
        }
        draft.edit(Edit::SetFabric(fabric))?;
    }
    let mut pricing = draft.0.pricing.clone();
    pricing.running = Running {
        rack_month: Some(1_500.into()),
        support_year: Some(650_000.into()),
        staff_year: Some(300_000.into()),
        cloud_rate: "3.50".parse().ok(),
        ..pricing.running
    };
    draft.edit(Edit::Several(vec![
        Edit::SetPricing(Box::new(pricing)),
        Edit::RenameOption("InfiniBand".into()),
        Edit::DuplicateOption,
        Edit::RenameOption("RoCE".into()),
    ]))?;
    let settings = rackwright_engine::NetworkSettings {
        technology: Technology::Roce,
        ..draft.0.design().networks.compute
    };
    draft.edit(Edit::Several(vec![
        Edit::SetNetwork(Network::Compute, settings),
        Edit::SelectOption(0),
    ]))?;
    draft.edit(Edit::SetBrief(Brief {
        growth: Some(Ratio(4.0)),
        gpu_vendor: Some("NVIDIA".into()),
        ..Brief::default()
    }))?;
    draft.site(|site| site.power_cap = Some(Watts(1.5e6)))?;
    draft.finish("llama-3.1-70b", training(1_000_000_000_000), Some(42.0))
}

fn liquid_cooled() -> Built {
    let summary = "Train a very large language model in four months, in eight racks that are cooled by water.";
    let mut draft = Draft::new("Liquid-cooled NVL72, 576 GPUs", summary, true)?;
    let racks = draft.servers("gb200-nvl72", 8, |_| {})?;
    draft.fabric(&[racks], Network::Compute, "qm9700", |fabric| {
        fabric.manager_ports = 4
    })?;
    draft.edit(draft.0.completing())?;
    draft
        .site(|site| (site.pue, site.floor.load_limit) = (Ratio(1.2), Some(Kilograms(2_000.0))))?;
    draft.finish(
        "llama-3.1-405b",
        Job::Training(TrainingJob {
            tokens: 2_000_000_000_000,
            precision: Precision::Fp8,
            ..TrainingJob::default()
        }),
        Some(120.0),
    )
}

fn campus() -> Built {
    let summary = "Train a very large language model in 45 days, on a campus that may draw 50 MW.";
    let mut draft = Draft::new("RoCE campus, 24,576 GPUs", summary, true)?;
    let servers = draft.servers("dgx-h100", 3_072, |_| {})?;
    draft.fabric(&[servers], Network::Compute, "sn5600", |fabric| {
        (
            fabric.shape,
            fabric.servers_per_pod,
            fabric.core_oversubscription,
        ) = (FabricShape::ThreeTiers, Some(384), Ratio(7.0));
    })?;
    draft.edit(draft.0.completing())?;
    draft.site(|site| {
        (site.pue, site.power_cap, site.cap_includes_facility) =
            (Ratio(1.25), Some(Watts(50e6)), true)
    })?;
    let report = draft.0.report();
    let thin_core = report
        .findings
        .iter()
        .find(|finding| finding.rule == Rule::Bisection);
    let reason = "Jobs are placed so that only data-parallel traffic crosses pods.";
    thin_core.map_or(Ok(()), |finding| draft.edit(finding.accept(reason.into())))?;
    draft.edit(Edit::SetBrief(Brief {
        gpu_vendor: Some("NVIDIA".into()),
        technology: Some(Technology::Roce),
        ..Brief::default()
    }))?;
    draft.finish("llama-3.1-405b", training(15_000_000_000_000), Some(45.0))
}
