//! The rule on systems whose standard parts are credited at their own prices.

use super::Scene;
use crate::explain::{Fact, Finding, Findings};
use crate::project::{Rule, Subject, money};
use crate::sizing::BillLine;
use rust_decimal::Decimal;

/// Parts cost more alone than in a system, so a stripped system can come out at less than nothing.
pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let systems = scene.report.bill.lines.chunk_by(|_, next| next.component);
    findings.extend(systems.filter_map(|lines| {
        let server = lines.first().filter(|server| server.total().is_some())?;
        let total = money::sum(lines.iter().filter_map(BillLine::total));
        let subject = Subject::Group(server.group.filter(|_| total < Decimal::ZERO)?);
        let finding = Finding::warning(Rule::PriceGaps, "overcredited", subject);
        Some(finding.with("part", Fact::Part(server.part.clone())))
    }));
}
