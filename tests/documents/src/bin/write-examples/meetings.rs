//! The examples that start from a client's words. Their options are the advisor's answer.

use super::{Built, Draft, training};
use rackwright_catalog::units::{Amperes, Ratio, Seconds, Volts, Watts};
use rackwright_engine::predict::{
    CacheFormat, Load, ServingJob, SimulationCase, SimulationTask, WeightFormat, bundled_model,
};
use rackwright_engine::{
    Brief, Circuit, Currency, Edit, Job, Needs, Percent, Rule, Setting, SiteLimits, Task, Tax,
    UpsPlan, Work, Workload, advise,
};
use rackwright_present::{Words, brief};
use std::ops::ControlFlow;

impl Draft {
    fn budget(&mut self, amount: u32) -> Result<(), rackwright_engine::Refusal> {
        let budget = Some(amount.into());
        self.edit(Edit::SetNeeds(Needs {
            budget,
            ..self.0.needs.clone()
        }))
    }

    pub(super) fn advised(mut self, brief: Brief, work: Vec<Work>) -> Built {
        self.edit(Edit::Several(vec![
            Edit::SetBrief(brief),
            Edit::SetWork(work),
        ]))?;
        let Some(advice) = advise(&self.0, &|_| ControlFlow::Continue(())) else {
            return Ok(self.0);
        };
        if let Some(limit) = &advice.shortfall {
            return Err(limit.clone());
        }
        let current = advice.recommended().unwrap_or(0);
        self.0.edited(&brief::adoption(
            Words::default(),
            &self.0,
            &advice,
            current,
        ))
    }
}

pub fn office() -> Built {
    let summary = "A private assistant over the contracts of twenty staff, in the back office, for R$150,000 with taxes.";
    let mut draft = Draft::new("Office assistant in Brazil", summary, false)?;
    draft.edit(Edit::SetCurrency(Currency {
        code: "BRL".into(),
        per_dollar: "5.50".parse().unwrap_or_default(),
        dated: None,
    }))?;
    let mut pricing = draft.0.pricing.clone();
    pricing.taxes.push(Tax {
        name: "ICMS".into(),
        rate: Percent(18.into()),
        embedded: true,
        ..Tax::default()
    });
    pricing.running.tariff = "0.95".parse().ok();
    draft.offer(|offer| offer.country = Some("BRA".into()))?;
    draft.edit(Edit::SetPricing(Box::new(pricing)))?;
    draft.budget(150_000)?;
    draft.site(|site| {
        site.outlet = Circuit {
            volts: Volts(220.0),
            amperes: Amperes(10.0),
            ..site.outlet
        };
        site.ups = Some(UpsPlan::of("ups-3kva".into()));
    })?;
    let job = ServingJob {
        weights: WeightFormat::Int4,
        cache: CacheFormat::Fp8,
        input_tokens: 3_500,
        output_tokens: 500,
        load: Load::Users(20),
        first_token_target: Some(Seconds(3.0)),
        per_token_target: Some(Seconds(0.1)),
        ..ServingJob::default()
    };
    let brief = Brief {
        setting: Some(Setting::Office),
        gpu_vendor: Some("NVIDIA".into()),
        ..Brief::default()
    };
    let workload = Workload::of(Job::Serving(job), bundled_model("llama-2-13b"));
    let mut draft = Draft(draft.advised(brief, vec![(&workload).into()])?);
    // The back office has room for one tower, which is the cheapest suggestion.
    draft.edit(Edit::SelectOption(0))?;
    draft.mend(Rule::DimmHeadroom)?;
    Ok(draft.0)
}

pub fn tender() -> Built {
    let summary =
        "Flow simulations and shared AI training, in four racks and 90 kW, on a fixed budget.";
    let mut draft = Draft::new("University CFD and AI tender", summary, true)?;
    draft.budget(2_100_000)?;
    draft.edit(Edit::SetSiteLimits(SiteLimits {
        power_cap: Some(Watts(90e3)),
        cap_includes_facility: false,
        racks: Some(4),
        per_rack: Some(Watts(25e3)),
    }))?;
    draft.site(|site| {
        site.feed = Circuit::feed(
            rackwright_catalog::Phases::Three,
            Volts(400.0),
            Amperes(63.0),
        );
        (site.cooling.method, site.pue) =
            (rackwright_engine::CoolingMethod::Containment, Ratio(1.25));
    })?;
    let mut flow = SimulationTask::of(SimulationCase::VehicleFlow);
    flow.cells = 200_000_000;
    let mut flow = Work::of(Task::Simulation(flow), None);
    flow.runs_per_day = Some(8.0);
    let mut learning = Work::of(
        training(100_000_000_000).into(),
        bundled_model("llama-3.1-8b"),
    );
    learning.deadline = Some(Seconds::DAY * 14.0);
    let brief = Brief {
        gpu_vendor: Some("NVIDIA".into()),
        ..Brief::default()
    };
    draft.advised(brief, vec![flow, learning])
}

pub fn latency() -> Built {
    let summary =
        "Four questions a second, each answered by a large model that starts within a second.";
    let job = ServingJob {
        weights: WeightFormat::Fp8,
        cache: CacheFormat::Fp8,
        input_tokens: 5_000,
        output_tokens: 500,
        load: Load::RequestsPerSecond(4.0),
        first_token_target: Some(Seconds(1.0)),
        per_token_target: Some(Seconds(0.04)),
        ..ServingJob::default()
    };
    let brief = Brief {
        setting: Some(Setting::ServerRoom),
        gpu_vendor: Some("NVIDIA".into()),
        ..Brief::default()
    };
    let workload = Workload::of(Job::Serving(job), bundled_model("llama-3.1-70b"));
    Draft::new("Inference to a latency target", summary, true)?
        .advised(brief, vec![(&workload).into()])
}
