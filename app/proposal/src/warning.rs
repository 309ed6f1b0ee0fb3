//! What the consultant should know before a proposal goes out.

use crate::pdf::Document;
use crate::revisions::Stamp;
use crate::{Date, outline, sections};
use rackwright_engine::{
    Answer, Payback, Project, Report, Rule, Severity, Stance, Support, Verdict, requirements,
};
use rackwright_present::{Narrator, Words, say};
use std::collections::BTreeSet;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    OpenErrors(usize),
    /// The design fails so many requirements that the client stated.
    FailedRequirements(usize),
    UnpricedLines(usize),
    IndicativePrices,
    /// The offer ended before the day of the proposal.
    Expired,
    /// So many parts have figures that were checked against no source.
    UnverifiedParts(usize),
    /// So many rewritten paragraphs stand on figures that have since changed.
    StaleText(usize),
    /// Typed text in the unpriced volume names the currency.
    MoneyInUnpriced,
    /// The font lacks these, so each is printed as a box.
    MissingCharacters(Vec<char>),
    /// Nobody has edited this issued revision, but this version gives other figures for it.
    Recalculated(u32),
    /// So many imported prices on the bill are far from the earlier ones, and nobody has confirmed them.
    UnconfirmedPrices(usize),
    /// Over the hardware's life, at the typed rate or else the market's.
    RentingIsCheaper,
    /// An API could do all the work for less.
    ApiIsCheaper,
    /// So many of the tender's clauses have no answer.
    OpenClauses(usize),
    /// The offer does not comply with so many of them, or only in part.
    DeviatingClauses(usize),
    /// The offer promises support, and the quote has no line for it.
    UnpricedSupport,
    /// The lead times, the warranty, the support or the payments are only the usual ones.
    AssumedTerms,
    /// The seller's address or tax number is missing.
    NoSeller,
}

impl Warning {
    /// Those of a laid-out proposal, the gravest first.
    pub fn all(project: &Project, report: &Report, document: &Document, today: Date) -> Vec<Self> {
        let stamp = Stamp::of(project, report, today);
        Self::of(project, report, Some(document), &stamp, today)
    }

    /// All but missing characters. It is quick, because pages are laid out only to check typed text.
    pub fn before_export(
        project: &Project,
        report: &Report,
        words: Words,
        today: Date,
    ) -> Vec<Self> {
        let typed = outline::is_unpriced(project) || !project.proposal.rewrites.is_empty();
        let stamp = Stamp::of(project, report, today);
        let document = typed.then(|| crate::lay_out(project, report, words, &stamp));
        let mut all = Self::of(project, report, document.as_ref(), &stamp, today);
        all.retain(|own| !matches!(own, Self::MissingCharacters(_)));
        all
    }

    /// Nearly every proposal has bundled prices, figures and terms, and says so itself.
    pub fn is_usual(&self) -> bool {
        matches!(
            self,
            Self::IndicativePrices | Self::UnverifiedParts(_) | Self::AssumedTerms | Self::NoSeller
        )
    }

    pub(crate) fn of(
        project: &Project,
        report: &Report,
        document: Option<&Document>,
        stamp: &Stamp<'_>,
        today: Date,
    ) -> Vec<Self> {
        let narrator = Narrator::new(Words::default(), project, report);
        let pages = document.map_or(&[][..], |own| &own.pages);
        let missing = document.map_or(Vec::new(), Document::missing_characters);
        let some = |count: usize| Some(count).filter(|count| *count > 0);
        let unverified = sections::parts_in_use(narrator).into_iter().filter(|part| {
            part.provenance
                .unverified
                .iter()
                .any(|field| field != "price")
        });
        let (offer, schedule) = (&project.proposal.offer, &stamp.schedule);
        let answers = Answer::all(project, report, schedule);
        let clauses = |is: fn(Option<Stance>) -> bool| {
            some(answers.iter().filter(|own| is(own.stance)).count())
        };
        let (ownership, drawn) = (&report.ownership, !report.groups.is_empty());
        let quotes_support = Support::usual(report) != Support::WarrantyOnly;
        let assumes = schedule.is_assumed
            || offer.warranty_years.is_none()
            || offer.support.is_none()
            || offer.payments.is_none();
        let today = crate::stored_date(today);
        let expired = (project.pricing.valid_until).is_some_and(|last| Some(last) < today);
        let passages = pages.iter().flat_map(|page| &page.passages);
        let stale = passages.filter(|(_, passage)| passage.is_stale());
        let stale: BTreeSet<&str> = stale.map(|(_, passage)| passage.key.as_str()).collect();
        let priced = !outline::is_unpriced(project);
        let names_money = |line: &str| outline::names_money(narrator, line);
        let mut lines = pages.iter().flat_map(|page| page.drawing.texts());
        let failed = (requirements(project, report).into_iter())
            .filter(|asked| asked.stated && asked.verdict == Verdict::Fail);
        // The unpriced volume prints no finding about money.
        let errors = (report.open_findings(Severity::Error))
            .filter(|finding| priced || !matches!(finding.rule, Rule::BudgetCap | Rule::PriceGaps));
        let warnings = [
            stamp.recalculated.map(Self::Recalculated),
            (priced && expired).then_some(Self::Expired),
            some(report.bill.unconfirmed(&project.pricing).len())
                .filter(|_| priced)
                .map(Self::UnconfirmedPrices),
            some(errors.count()).map(Self::OpenErrors),
            some(failed.count()).map(Self::FailedRequirements),
            clauses(|stance| stance.is_none()).map(Self::OpenClauses),
            clauses(|stance| matches!(stance, Some(Stance::Partly | Stance::Deviates)))
                .map(Self::DeviatingClauses),
            (priced && matches!(ownership.payback(), Some(Payback::Rent { .. })))
                .then_some(Self::RentingIsCheaper),
            (priced && ownership.loses_to_api(report.workloads.len()))
                .then_some(Self::ApiIsCheaper),
            (offer
                .support
                .is_some_and(|level| level != Support::WarrantyOnly)
                && !quotes_support)
                .then_some(Self::UnpricedSupport),
            (!priced && lines.any(names_money)).then_some(Self::MoneyInUnpriced),
            some(stale.len()).map(Self::StaleText),
            (!missing.is_empty()).then_some(Self::MissingCharacters(missing)),
            some(report.bill.unpriced_lines)
                .filter(|_| priced)
                .map(Self::UnpricedLines),
            (priced && report.bill.indicative).then_some(Self::IndicativePrices),
            some(unverified.count()).map(Self::UnverifiedParts),
            (drawn && assumes).then_some(Self::AssumedTerms),
            (drawn
                && [&offer.seller.address, &offer.seller.tax_number]
                    .iter()
                    .any(|own| own.trim().is_empty()))
            .then_some(Self::NoSeller),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// One sentence.
    pub fn describe(&self, words: Words) -> String {
        match self {
            Self::OpenErrors(count) => say!(words, "proposal-warning-errors", count = *count),
            Self::FailedRequirements(count) => {
                say!(words, "proposal-warning-requirements", count = *count)
            }
            Self::UnpricedLines(count) => say!(words, "bill-note-unpriced", count = *count),
            Self::StaleText(count) => say!(words, "issuing-warning-stale", count = *count),
            Self::MoneyInUnpriced => say!(words, "issuing-warning-money"),
            Self::Recalculated(revision) => {
                say!(words, "issuing-recalculated", revision = *revision)
            }
            Self::UnconfirmedPrices(count) => {
                say!(words, "proposal-warning-unconfirmed", count = *count)
            }
            Self::OpenClauses(count) => say!(words, "offer-warning-open", count = *count),
            Self::DeviatingClauses(count) => say!(words, "offer-warning-deviating", count = *count),
            Self::RentingIsCheaper => say!(words, "offer-warning-rent"),
            Self::ApiIsCheaper => say!(words, "offer-warning-api"),
            Self::UnpricedSupport => say!(words, "offer-warning-support"),
            Self::AssumedTerms => say!(words, "offer-warning-assumed"),
            Self::NoSeller => say!(words, "offer-warning-seller"),
            Self::Expired => say!(words, "proposal-warning-expired"),
            Self::IndicativePrices => say!(words, "proposal-warning-indicative"),
            Self::UnverifiedParts(count) => {
                say!(words, "proposal-warning-unverified", count = *count)
            }
            Self::MissingCharacters(characters) => {
                let shown: Vec<String> = characters
                    .iter()
                    .take(12)
                    .map(|letter| letter.escape_debug().to_string())
                    .collect();
                say!(
                    words,
                    "proposal-warning-characters",
                    count = characters.len(),
                    characters = shown.join(" ")
                )
            }
        }
    }
}
