//! The examples that end in a whole bid: an office's week, a bank's tender, and an upgrade.

use super::{Built, Draft, fitted, nics, training};
use rackwright_catalog::Network;
use rackwright_catalog::units::{Bytes, Seconds, Watts};
use rackwright_engine::predict::{CacheFormat, Load, ServingJob, WeightFormat, bundled_model};
use rackwright_engine::{
    Batch, Brief, Charge, Dial, Edit, ExtraKind, Hours, Input, Job, MarkKind, Refusal, Setting,
    SiteLimits, Stance, Support, Task, UpsPlan, UpsScheme, UsageKind, Work,
};

/// It is invented, as the bank is. Each clause is followed by its answer.
const TENDER: &str = include_str!("../../../files/tender.txt");

impl Draft {
    /// An invented price for a service.
    fn quote(&mut self, kind: ExtraKind, price: u32) -> Result<(), Refusal> {
        self.quote_in(true, kind, price)
    }

    fn quote_in(&mut self, every_option: bool, kind: ExtraKind, price: u32) -> Result<(), Refusal> {
        let mut extra = self.0.new_extra(kind);
        extra.charge = Charge::Fixed {
            quantity: 1,
            price: Some(price.into()),
        };
        self.edit(Edit::SetExtra {
            extra,
            every_option,
        })
    }
}

fn stated(kind: UsageKind, dials: &[(Dial, f64)]) -> Work {
    let mut work = kind.usual();
    dials
        .iter()
        .for_each(|&(dial, value)| work.state(dial, value));
    work
}

pub fn office() -> Built {
    let summary = "Sixty staff search contracts, calls become text, and a small model is retrained each week.";
    let work = vec![
        stated(
            UsageKind::DocumentSearch,
            &[(Dial::People, 60.0), (Dial::Pages, 400e3)],
        ),
        stated(UsageKind::Speech, &[(Dial::AudioHours, 30.0)]),
        stated(UsageKind::Notebooks, &[(Dial::Seats, 3.0)]),
        stated(UsageKind::Finetuning, &[]),
    ];
    let draft = Draft::new("One office, four kinds of work", summary, false)?;
    let mut draft = Draft(draft.advised(Brief::default(), work)?);
    draft.quote(ExtraKind::Installation, 3_500)?;
    draft.quote(ExtraKind::Support, 4_800)?;
    draft
        .offer(|offer| (offer.support, offer.warranty_years) = (Some(Support::Managed), Some(3)))?;
    Ok(draft.0)
}

pub fn bank() -> Built {
    let summary =
        "An assistant for 20,000 staff, a model retrained in 30 days, and risk jobs overnight.";
    let mut draft = Draft::new("A bank’s shared cluster", summary, true)?;
    draft.edit(Edit::Several(vec![
        Edit::SetDataSize(Some(Bytes(2e15))),
        Edit::SetSiteLimits(SiteLimits {
            per_rack: Some(Watts(40e3)),
            ..draft.0.site.limits()
        }),
    ]))?;
    let mut assistant = stated(UsageKind::Assistant, &[(Dial::People, 20e3)]);
    assistant.model = bundled_model("deepseek-v3").cloned();
    assistant.assumed.remove(&Input::Model);
    if let Task::Serving(service) = &mut assistant.job {
        service.spare = true;
    }
    let mut retraining = Work::of(
        training(1_000_000_000_000).into(),
        bundled_model("llama-3.1-70b"),
    );
    retraining.deadline = Some(Seconds::DAY * 30.0);
    let mut risk = Work::of(Task::Independent(Batch::default()), None);
    (risk.runs_per_day, risk.hours) = (Some(200.0), Some(Hours::Night));
    let brief = Brief {
        gpu_vendor: Some("NVIDIA".into()),
        ..Brief::default()
    };
    let mut draft = Draft(draft.advised(brief, vec![assistant, retraining, risk])?);
    draft.site(|site| {
        site.ups = Some(UpsPlan::of("ups-250kva".into()));
        site.floor.distribution.ups = UpsScheme::SpareSide;
    })?;
    draft.quote(ExtraKind::Installation, 180_000)?;
    draft.offer(|offer| {
        (offer.support, offer.warranty_years) = (Some(Support::AllHours), Some(3));
        offer.payments.get_or_insert_default();
    })?;
    let mut settings = draft.0.proposal.clone();
    let rows = TENDER.lines().filter_map(|line| line.split_once(" | "));
    let (clauses, answers): (Vec<_>, Vec<_>) = rows.unzip();
    settings.clauses =
        rackwright_files::pasted_clauses(&clauses.join("\n"), &[]).unwrap_or_default();
    for (clause, answer) in settings.clauses.iter_mut().zip(answers) {
        let (stance, remark) = answer.split_once(": ").unwrap_or((answer, ""));
        (clause.stance, clause.remark) = (
            Stance::ALL.into_iter().find(|own| own.id() == stance),
            remark.into(),
        );
    }
    draft.edit(Edit::SetProposal(Box::new(settings)))?;
    Ok(draft.0)
}

pub fn upgrade() -> Built {
    let summary =
        "Serve a large language model to 40 people at once, on the servers that are already there.";
    let mut draft = Draft::new("Upgrading two servers", summary, false)?;
    let servers = draft.servers("dell-r760xa", 2, |build| {
        (build.gpus, build.dimms) = (fitted("a100-pcie-40", 2), fitted("ddr5-rdimm-4800-32", 8));
        build.nics = nics("intel-x710-t2l", 1, Network::Management);
    })?;
    let storage = draft.servers("synology-rs2418rpplus", 1, |build| {
        build.nics = nics("intel-x710-t2l", 1, Network::Management)
    })?;
    let switch = draft.servers("netgear-xs508m", 1, |_| {})?;
    draft.edit(Edit::Several(
        [servers, storage]
            .map(|from| Edit::Wire { from, to: switch })
            .into(),
    ))?;
    draft.site(|site| {
        (site.rack, site.ups) = ("rack-24u".into(), Some(UpsPlan::of("ups-10kva".into())))
    })?;
    draft.edit(draft.0.report().owning_everything())?;
    draft.edit(Edit::AddMark {
        kind: MarkKind::Network,
        text: "LAN".into(),
        cards: vec![switch],
        at: None,
    })?;
    let job = ServingJob {
        weights: WeightFormat::Int4,
        cache: CacheFormat::Fp8,
        load: Load::Users(40),
        first_token_target: Some(Seconds(2.0)),
        per_token_target: Some(Seconds(0.057)),
        ..ServingJob::default()
    };
    let work = Work::of(Job::Serving(job).into(), bundled_model("llama-3.1-70b"));
    let brief = Brief {
        setting: Some(Setting::ServerRoom),
        ..Brief::default()
    };
    let mut draft = Draft(draft.advised(brief, vec![work])?);
    // The first option is what they have, in which nothing is fitted.
    let offered = draft.0.current;
    for option in 1..draft.0.options.len() {
        draft.edit(Edit::SelectOption(option))?;
        draft.quote_in(false, ExtraKind::Installation, 900)?;
    }
    draft.edit(Edit::SelectOption(offered))?;
    Ok(draft.0)
}
