//! The rules that depend on what the client runs.

mod feeding;
mod fit;
mod goal;
mod growth;
mod links;
mod service;

use crate::explain::{Fact, Finding, Fix, Message, Severity};
use crate::project::{Edit, Rule, Subject, Task, Work};
use crate::sizing::{Inventory, Server};
use crate::workloads::{Estimate, Platform, Prediction, Trial, WorkloadReport};
use rackwright_catalog::Build;

/// One workload on its servers.
struct Case<'c> {
    inventory: &'c Inventory<'c>,
    index: usize,
    workload: &'c Work,
    platform: &'c Platform,
    server: &'c Server<'c>,
}

pub(super) fn apply(inventory: &Inventory<'_>, reports: &[WorkloadReport]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut running: Vec<(Case<'_>, &Prediction)> = Vec::new();
    for (index, report) in reports.iter().enumerate() {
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
            workload: &report.work,
            platform,
            server,
        };
        if let Err(reason) = &report.prediction {
            findings.extend(fit::indivisible(&case, reason));
            findings.extend(fit::engine(&case, reason));
        }
        findings.extend(fit::context(&case));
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
            fit::blocks,
            goal::goal,
            service::partition,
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

    fn replacing(&self, work: Work) -> Edit {
        let mut all = self.inventory.project.work().into_owned();
        if let Some(old) = all.get_mut(self.index) {
            *old = work;
        }
        Edit::SetWork(all)
    }

    fn changing(&self, message: Message, job: Task) -> Fix {
        message.does(self.replacing(self.workload.with_job(job)))
    }

    fn would_pass(&self, job: &Task, passes: impl Fn(&Estimate) -> bool) -> bool {
        let (model, on) = (self.workload.model.as_ref(), self.platform);
        *job != self.workload.job
            && (job.as_kind().estimate(model, &on.cluster, on.servers))
                .is_ok_and(|estimate| passes(&estimate))
    }

    /// Leaving the split to the search, offered only if the estimate then passes.
    fn unpinning(&self, passes: impl Fn(&Estimate) -> bool) -> Option<Fix> {
        let job = self.workload.job.unpinned();
        (self.would_pass(&job, passes)).then(|| self.changing(Message::new("free-layout"), job))
    }

    /// Its kind's ways to need less memory, where the estimate then passes.
    fn lightening(&self, passes: impl Fn(&Estimate) -> bool) -> Vec<Fix> {
        let lighter = self.workload.job.as_kind().lighter(&Trial {
            model: self.workload.model.as_ref(),
            cluster: &self.platform.cluster,
            passes: &|job| self.would_pass(job, &passes),
        });
        (lighter.into_iter())
            .map(|(message, job)| self.changing(message, job))
            .collect()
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
