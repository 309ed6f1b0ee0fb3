//! The rules that depend on what the client runs.

mod feeding;
mod fit;
mod goal;
mod growth;
mod links;

use super::{Estimate, Job, Platform, Prediction, Workload, WorkloadReport};
use crate::inventory::Inventory;
use crate::server::Server;
use crate::{Edit, Fact, Finding, Fix, Message, Rule, Severity, Subject};
use rackwright_catalog::Build;
use rackwright_predict::Refusal;

/// One workload on its servers.
struct Case<'c> {
    inventory: &'c Inventory<'c>,
    index: usize,
    workload: &'c Workload,
    platform: &'c Platform,
    server: &'c Server<'c>,
}

/// `refusals` holds, for each report, why the models gave no estimate.
pub(super) fn apply(
    inventory: &Inventory<'_>,
    reports: &[WorkloadReport],
    refusals: &[Option<Refusal>],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut running: Vec<(Case<'_>, &Prediction)> = Vec::new();
    for (index, (report, refusal)) in reports.iter().zip(refusals).enumerate() {
        let Some(platform) = &report.platform else {
            continue;
        };
        let Some(server) = platform
            .groups
            .first()
            .and_then(|group| inventory.get(*group)?.server())
        else {
            continue;
        };
        let case = Case {
            inventory,
            index,
            workload: &report.workload,
            platform,
            server,
        };
        findings.extend(refusal.and_then(|refusal| fit::indivisible(&case, refusal)));
        findings.extend(links::servers_apart(&case));
        let Ok(prediction) = &report.prediction else {
            continue;
        };
        findings.extend(fit::precision(&case, &prediction.estimate));
        // Nothing else is worth reading until it fits.
        if let Some(misfit) = fit::memory(&case, prediction) {
            findings.push(misfit);
            continue;
        }
        let rules = [
            goal::goal,
            goal::partition,
            links::network,
            links::nvlink_needed,
            feeding::starved,
            feeding::checkpoints,
            feeding::ecc,
        ];
        findings.extend(rules.iter().filter_map(|rule| rule(&case, prediction)));
        running.push((case, prediction));
    }
    // A link is only needless if no workload could want it.
    if running.len() == reports.len() {
        findings.extend(links::needless(&running));
    }
    findings
}

impl Case<'_> {
    /// A finding whose messages can name the workload through `workload-subject`.
    fn finding(&self, severity: Severity, rule: Rule, key: &'static str) -> Finding {
        let model = self
            .workload
            .model
            .as_ref()
            .map(|model| model.name.as_str());
        let name = Some(self.workload.name.as_str())
            .filter(|name| !name.is_empty())
            .or(model);
        let mut finding = Finding {
            severity,
            ..Finding::advice(rule, key, Subject::Workload(self.index as u32))
        };
        finding
            .subjects
            .extend(self.platform.groups.iter().copied().map(Subject::Group));
        finding
            .with(
                "kind",
                Fact::Choice(if name.is_some() {
                    "named"
                } else {
                    self.workload.kind().id()
                }),
            )
            .with("workload", Fact::Text(name.unwrap_or_default().to_owned()))
    }

    fn estimate(&self, workload: &Workload) -> Option<Estimate> {
        Estimate::of(workload, &self.platform.cluster, self.platform.servers).ok()
    }

    fn with_job(&self, job: Job) -> Workload {
        Workload {
            job,
            ..self.workload.clone()
        }
    }

    fn replacing(&self, workload: Workload) -> Edit {
        let mut workloads = self.inventory.project.workloads.clone();
        if let Some(old) = workloads.get_mut(self.index) {
            *old = workload;
        }
        Edit::SetWorkloads(workloads)
    }

    /// A change of job, offered only if its estimate then passes.
    fn trying(
        &self,
        message: Message,
        job: Job,
        passes: impl Fn(&Estimate) -> bool,
    ) -> Option<Fix> {
        let workload = Some(self.with_job(job)).filter(|workload| workload != self.workload)?;
        self.estimate(&workload)
            .filter(passes)
            .map(|_| message.does(self.replacing(workload)))
    }

    /// The same change to the build of each of its groups.
    fn rebuilding(&self, change: impl Fn(&mut Build)) -> Vec<Edit> {
        let groups = self
            .platform
            .groups
            .iter()
            .filter_map(|group| self.inventory.design.group(*group));
        let edits = groups.map(|group| {
            let mut build = group.build.clone();
            change(&mut build);
            Edit::SetBuild {
                group: group.id,
                build,
            }
        });
        edits.collect()
    }
}
