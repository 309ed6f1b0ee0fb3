//! The numbers that the system must reach before it is handed over.

use super::findings;
use crate::flow::Flow;
use crate::pieces::prose;
use crate::revisions::speed;
use rackwright_engine::predict::{Load, Statistic};
use rackwright_engine::{AcceptanceTest, ServiceLevel, acceptance_tests};
use rackwright_present::performance::work_name;
use rackwright_present::{Column, Narrator, Table, say};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let tests = acceptance_tests(project, report);
    if tests.is_empty() {
        return;
    }
    flow.section(words.get("issuing-tests"), super::ROOM);
    flow.lead(words.get("issuing-delivery-lead"));
    let mut table = Table::new([
        Column::left(words.get("issuing-test")),
        Column::left(words.get("issuing-test-method")),
        Column::right(words.get("issuing-test-limit")),
    ]);
    let mut level = None;
    for &test in &tests {
        if let AcceptanceTest::Load { workload, .. } | AcceptanceTest::Throughput { workload, .. } =
            test
        {
            level =
                (narrator.report.workloads.get(workload)).and_then(|own| own.work.job.service());
        }
        if let AcceptanceTest::HostLinks(network, _) = test {
            // The annex on networks counts in-band and out-of-band links apart.
            for own in report.networks.iter().filter(|own| own.network == network) {
                table.row([
                    say!(
                        words,
                        "issuing-test-links",
                        network = narrator.role_name(own.role)
                    ),
                    say!(words, "issuing-test-links-method"),
                    say!(words, "issuing-test-links-limit", count = own.node_links),
                ]);
            }
        } else if let Some(row) = row(narrator, test, level) {
            table.row(row);
        }
    }
    flow.together(|flow| flow.table(&table));
    flow.space(7.0);
    flow.hold();
    let of_service = |test: &AcceptanceTest| {
        use AcceptanceTest::{FirstToken, Load, PerToken};
        matches!(test, Load { .. } | FirstToken(_) | PerToken(_))
    };
    flow.note(&prose([
        Some(say!(words, "issuing-tests-note")),
        (tests.iter().any(of_service)).then(|| say!(words, "proposal-test-service-note")),
    ]));
    findings::checklist(flow, narrator);
}

/// The test's name, its method and its limit. `level` is that of the workload which was tested last.
fn row(
    narrator: Narrator<'_>,
    test: AcceptanceTest,
    level: Option<ServiceLevel>,
) -> Option<[String; 3]> {
    let words = narrator.words;
    let latency = |name, statistic: Statistic, most| {
        [
            say!(words, name),
            say!(
                words,
                "proposal-test-latency-method",
                statistic = statistic.id()
            ),
            say!(words, "requirement-at-most", amount = words.duration(most)),
        ]
    };
    Some(match test {
        AcceptanceTest::Gpus(count) => [
            say!(words, "issuing-test-gpus"),
            say!(words, "issuing-test-gpus-method"),
            say!(words, "issuing-test-gpus-limit", count = count),
        ],
        AcceptanceTest::HostLinks(..) => return None,
        AcceptanceTest::AllReduce {
            gpus,
            message,
            bus_bandwidth,
        } => [
            say!(words, "issuing-test-bus", gpus = gpus),
            say!(
                words,
                "issuing-test-bus-method",
                size = words.memory(message)
            ),
            narrator.at_least(words.byte_rate(bus_bandwidth)),
        ],
        AcceptanceTest::Throughput {
            workload,
            speed: rate,
        } => {
            let workload = &narrator.report.workloads.get(workload)?.work;
            let name = work_name(words, workload);
            [
                say!(words, "issuing-test-workload"),
                say!(words, "issuing-test-workload-method", name = name),
                narrator.at_least(speed(words, workload, rate)),
            ]
        }
        AcceptanceTest::Load {
            workload,
            load,
            spare,
        } => {
            let workload = &narrator.report.workloads.get(workload)?.work;
            let level = level?;
            let limit = match load {
                Load::Users(count) => say!(words, "proposal-test-users", count = count),
                Load::RequestsPerSecond(rate) => {
                    say!(words, "proposal-test-requests", count = rate)
                }
                Load::Saturated => return None,
            };
            let method = say!(
                words,
                "proposal-test-load-method",
                name = work_name(words, workload),
                input = words.count(level.input_tokens),
                output = words.count(level.output_tokens),
                spare = if spare { "yes" } else { "no" }
            );
            [say!(words, "proposal-test-load"), method, limit]
        }
        AcceptanceTest::FirstToken(most) => {
            latency("figure-first-token", level?.first_token_statistic, most)
        }
        AcceptanceTest::PerToken(most) => {
            latency("figure-per-token", level?.per_token_statistic, most)
        }
        AcceptanceTest::StorageRead(rate) => [
            say!(words, "issuing-test-storage"),
            say!(words, "issuing-test-storage-method"),
            narrator.at_least(words.byte_rate(rate)),
        ],
        AcceptanceTest::MostPower(power) => [
            say!(words, "issuing-test-power"),
            say!(words, "issuing-test-power-method"),
            say!(
                words,
                "requirement-at-most",
                amount = narrator.amount(power)
            ),
        ],
        AcceptanceTest::BurnInHours(hours) => [
            say!(words, "issuing-test-burn-in"),
            say!(words, "issuing-test-burn-in-method"),
            say!(words, "issuing-test-hours", hours = hours),
        ],
    })
}
