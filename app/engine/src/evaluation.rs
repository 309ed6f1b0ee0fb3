//! One evaluation: sizes the equipment, predicts the work, judges the budgets and applies the rules.

use crate::explain::Findings;
use crate::project::{Design, Project, Subject};
use crate::report::{Report, budgets};
use crate::rules::{self, Depth};
use crate::sizing::{Fabrics, Inventory, Sizing};
use crate::workloads;

impl Project {
    /// The current option, as first bought.
    pub fn report(&self) -> Report {
        evaluate(self, self.current, 0)
    }
}

/// Sizes one option in one phase. It never fails: a half-drawn design gives findings.
pub fn evaluate(project: &Project, option: usize, phase: usize) -> Report {
    evaluated(project, option, phase, None, Depth::Whole)
}

/// The figures and the errors, for a phase that is only summed up.
pub(crate) fn evaluate_briefly(project: &Project, option: usize, phase: usize) -> Report {
    evaluated(project, option, phase, None, Depth::Errors)
}

/// The equipment and its budgets, without the time that it takes to place the work. The workloads keep their figures
/// from `earlier` and raise no findings, and `Sharing::is_pending` says so.
#[doc(hidden)]
pub fn evaluate_equipment(
    project: &Project,
    option: usize,
    phase: usize,
    earlier: &Report,
) -> Report {
    evaluated(project, option, phase, Some(earlier), Depth::Whole)
}

fn evaluated(
    project: &Project,
    option: usize,
    phase: usize,
    earlier: Option<&Report>,
    depth: Depth,
) -> Report {
    let nothing = Design::default();
    let mut findings = Findings::default();
    let design = match project.check() {
        Ok(()) => project.options.get(option).unwrap_or(&nothing),
        Err(invalid) => {
            findings.push(rules::beyond_limits(&invalid));
            &nothing
        }
    };
    let mut inventory = Inventory::new(project, design, phase);
    let fabrics = Fabrics::lower(&inventory);
    let (mut sizing, unwired) = Sizing::of(&mut inventory, &fabrics);
    let (workloads, sharing) = match earlier {
        Some(earlier) => workloads::pending(&project.work(), &earlier.workloads, &earlier.sharing),
        None => workloads::predict(&inventory, &sizing),
    };
    workloads::add_tokens(&mut sizing.ownership, &workloads);
    workloads::traffic::add_api(&mut sizing.ownership, &project.pricing, &workloads);
    let mut report = Report::of(option, phase, sizing, workloads, sharing);
    let broken = (fabrics
        .unbuilt()
        .map(|(fabric, _)| Subject::Fabric(fabric.id)))
    .chain(
        unwired
            .iter()
            .map(|unwired| Subject::Bundle(unwired.bundle.id)),
    )
    .next();
    report.budgets = budgets::evaluate(&inventory, &report, broken);
    rules::apply(
        &inventory,
        &report,
        fabrics.unbuilt(),
        &unwired,
        depth,
        &mut findings,
    );
    report.findings = findings.finish(design, &project.work());
    report.checklist = rules::checklist(&report);
    report
}
