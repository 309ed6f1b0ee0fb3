//! What is wrong, as data. Words are put to it later, in the language of the screen or the paper.

use crate::explain::Figure;
use crate::project::{Amount, Approval, Design, Edit, GroupId, Invalid, Rule, Subject, Work};
use rackwright_catalog::{Network, Part, PartId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Advice,
}

/// A message key, and the facts that fill it in.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Message {
    pub key: &'static str,
    pub facts: Vec<(&'static str, Fact)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Amount(Amount),
    Part(PartId),
    Group(GroupId),
    Network(Network),
    /// A word for the message to select on.
    Choice(&'static str),
    Text(String),
    /// A sentence of its own, from the message `misfit-KEY`.
    Misfit(Box<Message>),
}

impl<T: Into<Amount>> From<T> for Fact {
    fn from(amount: T) -> Self {
        Self::Amount(amount.into())
    }
}

impl From<&Figure> for Amount {
    fn from(figure: &Figure) -> Self {
        figure.amount
    }
}

impl From<&Part> for Fact {
    fn from(part: &Part) -> Self {
        Self::Part(part.id.clone())
    }
}

impl From<Network> for Fact {
    fn from(network: Network) -> Self {
        Self::Network(network)
    }
}

impl Message {
    pub(crate) fn new(key: &'static str) -> Self {
        Self {
            key,
            facts: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, name: &'static str, fact: impl Into<Fact>) -> Self {
        self.facts.push((name, fact.into()));
        self
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    pub rule: Rule,
    pub severity: Severity,
    /// Its key names the messages `finding-KEY` and `finding-KEY-detail`.
    pub message: Message,
    /// Never empty. Like findings are merged into one with several subjects.
    pub subjects: Vec<Subject>,
    /// The figure that breaks the rule, for "why this number?".
    pub figure: Option<Figure>,
    /// Each of them clears the finding. The likeliest choice comes first.
    pub fixes: Vec<Fix>,
    /// How bad it is, on a scale of the rule's own, so that an approval can lapse.
    pub extent: f64,
    /// The consultant's reason for living with it.
    pub accepted: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Fix {
    /// Its key names the message `fix-KEY`.
    pub message: Message,
    pub edit: Edit,
}

impl Finding {
    fn new(rule: Rule, severity: Severity, key: &'static str, subject: Subject) -> Self {
        Self {
            rule,
            severity,
            message: Message::new(key),
            subjects: vec![subject],
            figure: None,
            fixes: Vec::new(),
            extent: 1.0,
            accepted: None,
        }
    }

    pub(crate) fn error(rule: Rule, key: &'static str, subject: Subject) -> Self {
        Self::new(rule, Severity::Error, key, subject)
    }

    pub(crate) fn warning(rule: Rule, key: &'static str, subject: Subject) -> Self {
        Self::new(rule, Severity::Warning, key, subject)
    }

    pub(crate) fn advice(rule: Rule, key: &'static str, subject: Subject) -> Self {
        Self::new(rule, Severity::Advice, key, subject)
    }

    pub(crate) fn with(mut self, name: &'static str, fact: impl Into<Fact>) -> Self {
        self.message = self.message.with(name, fact);
        self
    }

    /// Records a demand above its limit, as the facts `demand` and `limit`.
    pub(crate) fn exceeding(mut self, demand: &Figure, limit: impl Into<Amount>) -> Self {
        let limit = limit.into();
        self.extent = (demand.value() / limit.value).clamp(0.0, f64::from(f32::MAX));
        self.figure = Some(demand.clone());
        self.with("demand", demand).with("limit", limit)
    }

    pub(crate) fn with_extent(self, extent: f64) -> Self {
        Self { extent, ..self }
    }

    pub(crate) fn fixed_by(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.fixes.extend(fixes);
        self
    }

    pub fn subject(&self) -> Subject {
        self.subjects.first().copied().unwrap_or(Subject::Project)
    }

    /// An error that nobody has accepted.
    pub fn is_open_error(&self) -> bool {
        self.severity == Severity::Error && self.accepted.is_none()
    }

    /// The edit that accepts this finding, as bad as it is now, for a reason.
    pub fn accept(&self, reason: String) -> Edit {
        Edit::Accept(Approval {
            rule: self.rule,
            case: self.message.key.to_owned(),
            subject: self.subject(),
            extent: rackwright_catalog::units::Ratio(self.extent.max(0.0)),
            reason,
        })
    }

    /// The edit that withdraws the acceptance.
    pub fn reopen(&self) -> Edit {
        Edit::Reopen {
            case: self.message.key.to_owned(),
            subject: self.subject(),
        }
    }
}

impl Message {
    pub(crate) fn does(self, edit: Edit) -> Fix {
        Fix {
            message: self,
            edit,
        }
    }
}

/// Collects findings, merging those that say the same thing.
#[derive(Default)]
pub(crate) struct Findings(Vec<Finding>);

impl Findings {
    pub fn push(&mut self, finding: Finding) {
        let Some(twin) = self
            .0
            .iter_mut()
            .find(|other| other.message == finding.message)
        else {
            return self.0.push(finding);
        };
        for subject in finding.subjects {
            if !twin.subjects.contains(&subject) {
                twin.subjects.push(subject);
            }
        }
        // A fix stays only if it can be made to every subject.
        twin.fixes.retain_mut(|fix| {
            let Some(other) = finding
                .fixes
                .iter()
                .find(|other| other.message == fix.message)
            else {
                return false;
            };
            match &mut fix.edit {
                same if *same == other.edit => {}
                Edit::Several(edits) => edits.push(other.edit.clone()),
                single => *single = Edit::Several(vec![single.clone(), other.edit.clone()]),
            }
            true
        });
    }

    pub fn extend(&mut self, findings: impl IntoIterator<Item = Finding>) {
        findings.into_iter().for_each(|finding| self.push(finding));
    }

    /// Marks the accepted ones, and puts the worst open ones first.
    pub fn finish(mut self, design: &Design, work: &[Work]) -> Vec<Finding> {
        for finding in &mut self.0 {
            let approval = design.approvals.iter().find(|approval| {
                approval.case == finding.message.key
                    && approval.subject == finding.subject().stored(work)
                    && finding.extent <= approval.extent.0 * (1.0 + 1e-9)
            });
            finding.accepted = approval.map(|approval| approval.reason.clone());
        }
        self.0
            .sort_by_key(|finding| (finding.accepted.is_some(), finding.severity));
        self.0
    }
}

/// Why an edit was not made. Its key names `misfit-KEY` or, failing that, `finding-KEY-detail`.
pub type Refusal = Message;

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        match invalid {
            Invalid::OutOfRange {
                place,
                found,
                lowest,
                highest,
            } => Message::new("out-of-range")
                .with("place", Fact::Text(place))
                .with("found", Amount::factor(found))
                .with("lowest", Amount::factor(lowest))
                .with("highest", Amount::factor(highest)),
            Invalid::Repeated { place, what } => Message::new("repeated")
                .with("place", Fact::Text(place))
                .with("what", Fact::Text(what)),
        }
    }
}
