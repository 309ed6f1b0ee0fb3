//! `report --json`. Keys may be added, but never renamed. What is unknown, even in part, is `null`.

use crate::report::{option_name, sentence};
use rackwright_catalog::units::Seconds;
use rackwright_engine::{
    ApiBill, Budget, Figure, Finding, GroupRole, Market, NetworkReport, NetworkRole, Ownership,
    Payback, Prediction, Severity, Status, Technology, WorkloadReport,
};
use rackwright_predict::Band;
use rackwright_present::performance::Performance;
use rackwright_present::{Narrator, role_word};
use serde_json::{Map, Value, json};

/// Whole numbers are written without a point.
pub(crate) fn number(value: f64) -> Value {
    let rounded = (value * 1e6).round() / 1e6;
    match value.abs() {
        0.0..1e18 if rounded.fract() == 0.0 && (rounded != 0.0 || value == 0.0) => {
            json!(rounded as i64)
        }
        1.0..1e9 => json!(rounded),
        _ => json!(value),
    }
}

fn figure(figure: &Figure) -> Value {
    figure.known().map_or(Value::Null, number)
}

pub(crate) fn report(narrator: Narrator<'_>) -> Value {
    let Narrator {
        project, report, ..
    } = narrator;
    let (power, cooling, bill, budgets) = (
        &report.power,
        &report.cooling,
        &report.bill,
        &report.budgets,
    );
    let networks = NetworkRole::REPORTED.into_iter().filter_map(|kind| {
        // Scripts can count on the compute network's keys, even for a lone server.
        let value = match report.network_for(kind) {
            Some(found) => network(found),
            None if kind == NetworkRole::Compute => no_network(),
            None => return None,
        };
        Some((role_word(kind).replace('-', "_"), value))
    });
    let groups = report.groups.iter().map(|group| {
        json!({
            "name": narrator.group_name(group.id),
            "part": group.part.as_str(),
            "count": group.count,
            "role": match group.role {
                GroupRole::Gpu => "gpu",
                GroupRole::Cpu => "cpu",
                GroupRole::Control => "control",
                GroupRole::FabricManager => "fabric-manager",
                GroupRole::Storage => "storage",
                GroupRole::Switch => "switch",
            },
            "max_w_each": figure(&group.draw.maximum),
        })
    });
    let tiers = report.storage.tiers.iter().map(|tier| {
        let sizes = json!({ "raw_bytes": figure(&tier.raw), "usable_bytes": figure(&tier.usable) });
        (format!("{:?}", tier.tier).to_lowercase(), sizes)
    });
    let shared = report.storage.shared.iter().map(|shared| {
        let figures = json!({
            "usable_bytes": figure(&shared.usable),
            "read_gb_s": figure(&shared.read),
            "write_gb_s": number(shared.write.0),
        });
        ("shared".to_owned(), figures)
    });
    json!({
        "option": option_name(project, report.option),
        "phase": report.phase,
        "gpus": report.gpus,
        "servers": report.servers,
        "racks": report.racks.count(),
        "pdus": report.racks.pdus(&power.rack),
        "power": {
            "max_w": figure(&power.total.maximum),
            "typical_w": figure(&power.total.typical),
            "idle_w": figure(&power.total.idle),
            "facility_w": figure(&power.facility),
            "known_max_w": number(power.total.maximum.value()),
        },
        "cooling": {
            "heat_w": figure(&cooling.heat),
            "air_w": figure(&cooling.air),
            "liquid_w": figure(&cooling.liquid),
            "btu_h": figure(&cooling.btu_per_hour),
            "airflow_m3_h": figure(&cooling.airflow),
            "coolant_l_min": figure(&cooling.coolant_flow),
        },
        "memory": { "vram_bytes": figure(&report.vram), "ram_bytes": figure(&report.ram) },
        "networks": networks.collect::<Map<_, _>>(),
        "storage": tiers.chain(shared).collect::<Map<_, _>>(),
        "price": {
            "currency": narrator.currency(),
            "total": bill.is_whole().then(|| bill.total.to_string()),
            "known": bill.total.to_string(),
            "unpriced_lines": bill.unpriced_lines,
            "indicative": bill.indicative,
            "missing": bill.missing.iter().map(|piece| piece.id()).collect::<Value>(),
        },
        "ownership": {
            "years": report.ownership.years,
            "total": report.ownership.total.known(),
            "per_gpu_hour": report.ownership.per_gpu_hour.as_ref().and_then(|cost| cost.known()),
            "per_million_tokens": report.ownership.per_million_tokens.as_ref().and_then(|cost| cost.known()),
            "monthly": figure(&report.ownership.monthly),
            "cloud": cloud(&report.ownership),
            "api": report.ownership.api.as_ref().map(api),
        },
        "budgets": {
            "power": budget(&budgets.power),
            "cooling": budget(&budgets.cooling),
            "memory": budget(&budgets.memory),
            "bandwidth": budget(&budgets.bandwidth),
            "price": budget(&budgets.price),
        },
        "groups": groups.collect::<Value>(),
        "workloads": report.workloads.iter().map(|found| workload(narrator, found)).collect::<Value>(),
        "sharing": {
            "gpus_needed": report.sharing.gpus_needed,
            "fits": report.sharing.fits,
            "spare_gpus": report.sharing.pools.iter().filter(|pool| pool.on_gpus).map(|pool| u64::from(pool.spare)).sum::<u64>(),
        },
        "findings": report.findings.iter().map(|found| finding(narrator, found)).collect::<Value>(),
    })
}

fn market(market: Market) -> Value {
    json!({
        "provider": market.provider,
        "date": market.date.to_string(),
        "source": market.source,
        "offers": market.offers,
        "low": number(market.low),
        "middle": number(market.middle),
        "high": number(market.high),
    })
}

fn cloud(ownership: &Ownership) -> Value {
    let (verdict, months) = match ownership.payback() {
        Some(Payback::Buy { months }) => (Some("buy"), Some(months)),
        Some(Payback::Rent { months }) => (Some("rent"), months),
        Some(Payback::Open) | None => (None, None),
    };
    let gpus = ownership.rentals.iter().map(|rental| {
        json!({ "part": rental.gpu.as_str(), "count": rental.count, "market": rental.market.map(market) })
    });
    json!({
        "rate": ownership.cloud_rate.map(number),
        "typed": ownership.verdict.is_some(),
        "monthly": ownership.monthly_rent().map(number),
        "verdict": verdict,
        "payback_months": months.filter(|_| ownership.comparison.complete).map(number),
        "gpus": gpus.collect::<Value>(),
    })
}

fn api(api: &ApiBill) -> Value {
    let services = api.lines.iter().map(|line| {
        json!({
            "workload": line.workload,
            "input_tokens": figure(&line.input),
            "output_tokens": figure(&line.output),
            "input_price": line.prices.input.map(number),
            "cached_input_price": line.prices.cached.map(number),
            "output_price": line.prices.output.map(number),
            "monthly": figure(&line.monthly),
            "market": line.market.map(market),
        })
    });
    json!({ "monthly": figure(&api.monthly), "services": services.collect::<Value>() })
}

fn no_network() -> Value {
    json!({
        "leaves": 0, "spines": 0, "cores": 0, "node_links": 0, "leaf_spine_links": 0, "spine_core_links": 0,
        "bisection_gbit_s": null,
    })
}

fn network(network: &NetworkReport) -> Value {
    let tier = |index: usize| network.tiers.get(index);
    json!({
        "leaves": tier(0).map_or(0, |tier| tier.switches),
        "spines": tier(1).map_or(0, |tier| tier.switches),
        "cores": network.tiers.iter().skip(2).map(|tier| tier.switches).sum::<u64>(),
        "node_links": network.node_links,
        "leaf_spine_links": tier(1).and(tier(0)).map_or(0, |tier| tier.uplinks),
        "spine_core_links": tier(2).and(tier(1)).map_or(0, |tier| tier.uplinks),
        "bisection_gbit_s": figure(&network.bisection),
        "bisection_is_upper_bound": network.upper_bound,
        "technology": match network.technology {
            Technology::InfiniBand => "infiniband",
            Technology::Roce => "roce",
            Technology::UltraEthernet => "ultra-ethernet",
            Technology::Ethernet => "ethernet",
        },
        "oversubscription": network.oversubscription().map(figure),
        "hops": network.hops,
        "latency_s": figure(&network.latency),
        "spare_ports": network.spare_ports,
        "islands": network.islands,
    })
}

fn status(status: Status) -> &'static str {
    match status {
        Status::Within => "within",
        Status::Tight => "tight",
        Status::Over => "over",
        Status::NotChecked => "not-checked",
    }
}

fn budget(budget: &Budget) -> Value {
    let checks = budget.checks.iter().map(|check| {
        json!({
            "check": check.label,
            "demand": figure(&check.demand),
            "capacity": check.capacity.as_ref().map(figure),
            "status": status(check.status),
        })
    });
    json!({ "status": status(budget.status()), "checks": checks.collect::<Value>() })
}

fn workload(narrator: Narrator<'_>, workload: &WorkloadReport) -> Value {
    let performance = Performance::new(narrator, workload);
    let (prediction, headline) = (workload.prediction.as_ref().ok(), workload.headline());
    let placement = workload.placement.as_ref();
    json!({
        "name": performance.name(),
        "summary": performance.sentence(),
        "fits": prediction.map(|prediction| prediction.estimate.fits()).or(workload.has_no_room().then_some(true)),
        "meets_goal": prediction.and_then(|prediction| prediction.meets_goal).or(workload.has_no_room().then_some(false)),
        "gpus": placement.map(|own| number(if workload.work.job.needs_gpus() { own.gpus } else { 0.0 })),
        "hours": workload.work.hours().id(),
        "wait_s": placement.and_then(|own| own.wait.as_ref()).map(figure),
        "assumed": rackwright_present::brief::assumed_of(narrator.words, &workload.work),
        "figure": headline.map(|headline| headline.figure.label),
        "value": headline.map(|headline| figure(&headline.figure)),
        "low": headline.map(|headline| number(headline.low)),
        "high": headline.map(|headline| number(headline.high)),
        "split": performance.split(),
        "service": headline.and(prediction).and_then(service),
    })
}

fn service(prediction: &Prediction) -> Option<Value> {
    let served = prediction.estimate.served()?;
    let milliseconds = |time: Band<Seconds>| number(time.value.0 * 1e3);
    Some(json!({
        "ttft_ms": milliseconds(served.first_token),
        "ttft_p99_ms": milliseconds(served.first_token_p99),
        "tpot_ms": milliseconds(served.per_token),
        "tpot_p99_ms": milliseconds(served.per_token_p99),
        "capacity_requests_per_s": prediction.capacity.map(|most| number(most.value)),
    }))
}

fn finding(narrator: Narrator<'_>, finding: &Finding) -> Value {
    json!({
        "rule": finding.rule.id(),
        "severity": match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Advice => "advice",
        },
        "message": sentence(narrator, finding),
        "about": narrator.subject_names(&finding.subjects),
        "fixes": finding.fixes.iter().map(|fix| narrator.fix_label(fix)).collect::<Value>(),
        "accepted": finding.accepted,
    })
}
