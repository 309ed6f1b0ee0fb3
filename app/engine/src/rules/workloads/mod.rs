//! The rules that depend on what the client runs.

mod feeding;
mod fit;
mod goal;
mod growth;
mod links;
mod service;
mod sharing;

use crate::explain::{Fact, Finding, Fix, Message, Severity};
use crate::project::{Edit, Rule, Subject, Task, UsageKind, Work};
use crate::report::Report;
use crate::sizing::{Inventory, Server};
use crate::workloads::{Estimate, Platform, Prediction, Trial};
use rackwright_catalog::Build;

/// One workload on its servers.
struct Case<'c> {
    inventory: &'c Inventory<'c>,
    index: usize,
    workload: &'c Work,
    platform: &'c Platform,
    server: &'c Server<'c>,
}

pub(super) fn apply(inventory: &Inventory<'_>, whole: &Report) -> Vec<Finding> {
    let (reports, mut findings) = (&whole.workloads, sharing::apply(inventory, whole));
    let mut running: Vec<(Case<'_>, &Prediction)> = Vec::new();
    for (index, report) in reports.iter().enumerate() {
        // What the other work does to it is the finding above.
        let report = report.alone.as_deref().unwrap_or(report);
        let Some(case) = Case::of(inventory, index, &report.work, report.platform.as_ref()) else {
            continue;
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
        findings.extend(goal::goal(&case, prediction, report));
        let rules = [
            fit::blocks,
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
    // A load that follows from the client's words would come straight back.
    for finding in &mut findings {
        finding.fixes.retain(|fix| match &fix.edit {
            Edit::SetWork(work) => work.iter().all(|work| work.resolved() == *work),
            _ => true,
        });
    }
    findings
}

impl<'c> Case<'c> {
    fn of(
        inventory: &'c Inventory<'c>,
        index: usize,
        workload: &'c Work,
        platform: Option<&'c Platform>,
    ) -> Option<Self> {
        let platform = platform?;
        Some(Self {
            server: inventory.get(*platform.groups.first()?)?.server()?,
            inventory,
            index,
            workload,
            platform,
        })
    }

    /// A finding whose messages can name the workload through `workload-subject`.
    fn finding(&self, severity: Severity, rule: Rule, key: &'static str) -> Finding {
        let model = self
            .workload
            .model
            .as_ref()
            .map(|model| model.name.as_str());
        let name = Some(self.workload.name.as_str())
            .filter(|name| !name.is_empty())
            .or(model.filter(|_| self.workload.usage.is_none()));
        let usage = self.workload.usage_kind().map(UsageKind::id);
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
                    usage.unwrap_or(self.workload.kind().id())
                }),
            )
            .with("workload", Fact::Text(name.unwrap_or_default().to_owned()))
    }

    fn replacing(&self, work: Work) -> Edit {
        let mut all = Vec::from_iter(self.inventory.project.work().iter().map(Work::resolved));
        if let Some(old) = all.get_mut(self.index) {
            *old = work;
        }
        Edit::SetWork(all)
    }

    fn changing(&self, message: Message, job: Task) -> Fix {
        message.does(self.replacing(self.workload.with_job(job)))
    }

    fn would_pass(&self, job: &Task, passes: impl Fn(&Estimate) -> bool) -> bool {
        let (changed, on) = (self.workload.with_job(job.clone()), self.platform);
        *job != self.workload.job && Self::passes_on(&changed, &on.cluster, on.servers, passes)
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
