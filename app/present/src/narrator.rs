//! Puts words to what the engine reports: figures, names, findings and explanations.

mod explain;
mod groups;

pub use explain::Step;

use crate::{Argument, Colour, Severity, Status, Words, say};
use rackwright_catalog::{Basis, Network, PartId};
use rackwright_engine as engine;
use rackwright_engine::{
    Amount, Fact, Figure, Finding, Fix, Message, NetworkRole, Project, Report, Subject, Technology,
    Unit,
};

/// Speaks about one evaluation of one project. Copy it freely.
#[derive(Debug, Clone, Copy)]
pub struct Narrator<'a> {
    pub words: Words,
    pub project: &'a Project,
    pub report: &'a Report,
}

impl<'a> Narrator<'a> {
    pub fn new(words: Words, project: &'a Project, report: &'a Report) -> Self {
        Self {
            words,
            project,
            report,
        }
    }

    /// The code of the project's currency.
    pub fn currency(self) -> &'a str {
        &self.project.pricing.currency.code
    }

    pub fn amount(self, amount: impl Into<Amount>) -> String {
        match amount.into() {
            Amount {
                value,
                unit: Unit::Money,
            } => self.words.money_estimate(value, self.currency()),
            amount => self.words.amount(amount),
        }
    }

    /// "500 W"; "at least 500 W" where part of it is unknown; "unknown" where all is.
    pub fn figure(self, figure: &Figure) -> String {
        match (figure.unknown, figure.value()) {
            (0, _) => self.amount(figure.amount),
            (_, 0.0) => self.words.get("amount-unknown").to_owned(),
            _ if figure.is_upper_bound() => say!(
                self.words,
                "cell-at-most",
                amount = self.amount(figure.amount)
            ),
            _ => self.at_least(self.amount(figure.amount)),
        }
    }

    pub fn at_least(self, amount: String) -> String {
        say!(self.words, "amount-at-least", amount = amount)
    }

    /// "32 × DGX H100" for each of the first models, and then how many others there are.
    #[doc(hidden)]
    pub fn counted_parts<'p>(
        self,
        parts: impl Iterator<Item = (&'p PartId, u64)>,
        most: usize,
        name: fn(Self, &PartId) -> String,
    ) -> Vec<String> {
        let (words, mut models) = (self.words, Vec::<(&PartId, u64)>::new());
        for (part, count) in parts {
            match models.iter_mut().find(|(other, _)| *other == part) {
                Some((_, all)) => *all += count,
                None => models.push((part, count)),
            }
        }
        let others: u64 = models.iter().skip(most).map(|(_, count)| count).sum();
        let named = (models.into_iter().take(most)).map(|(part, count)| {
            say!(
                words,
                "compare-counted",
                count = count,
                name = name(self, part)
            )
        });
        named
            .chain((others > 0).then(|| say!(words, "name-more", count = others)))
            .collect()
    }

    /// With its vendor. A part that is missing goes by its id.
    pub fn part_name(self, id: &PartId) -> String {
        match self.project.part(id) {
            None => id.to_string(),
            Some(part) if part.name.contains(&part.vendor) => self.model_name(id),
            Some(part) => format!("{} {}", part.vendor, self.model_name(id)),
        }
    }

    /// Without its vendor, for use inside a sentence.
    pub fn model_name(self, id: &PartId) -> String {
        self.project.part(id).map_or_else(
            || id.to_string(),
            |part| crate::parts::name(self.words, part).to_owned(),
        )
    }

    /// For tight places.
    pub fn part_short_name(self, id: &PartId) -> String {
        self.project.part(id).map_or_else(
            || id.to_string(),
            |part| crate::parts::short_name(self.words, part).to_owned(),
        )
    }

    /// The user's name for a group, or else what one member is: "GPU server", "Storage leaf".
    pub fn subject_name(self, subject: Subject) -> String {
        let words = self.words;
        match subject {
            Subject::Project => words.get("name-project").to_owned(),
            Subject::Site => words.get("name-site").to_owned(),
            Subject::Group(id) => self.group_name(id),
            Subject::Bundle(id) => match self.report.link(id) {
                Some(link) => self.bundle_name(&link.bundle),
                None => words.get("name-links").to_owned(),
            },
            Subject::Fabric(id) => {
                let design = self.project.options.get(self.report.option);
                let fabric = design.and_then(|design| design.fabric(id));
                self.network_title(fabric.map_or(NetworkRole::Compute, |fabric| fabric.role()))
            }
            Subject::Network(network) => {
                say!(words, "name-network", network = network_word(network))
            }
            Subject::Rack(place) => {
                say!(
                    words,
                    "name-rack",
                    number = crate::racks::name(words, place)
                )
            }
            Subject::Workload(index) => match self.project.work().get(index as usize) {
                Some(workload) => crate::performance::work_name(words, workload),
                None => say!(words, "name-workload", number = u64::from(index) + 1),
            },
        }
    }

    /// "In-band network".
    #[doc(hidden)]
    pub fn network_title(self, role: NetworkRole) -> String {
        say!(self.words, "name-network", network = role_word(role))
    }

    /// "Compute" or "In-band".
    #[doc(hidden)]
    pub fn role_name(self, role: NetworkRole) -> &'static str {
        match role {
            NetworkRole::InBand => self.words.get("name-in-band"),
            NetworkRole::OutOfBand => self.words.get("name-out-of-band"),
            other => self.network_name(other.network()),
        }
    }

    fn bundle_name(self, bundle: &engine::Bundle) -> String {
        let from: Vec<String> = bundle.from.iter().map(|id| self.group_name(*id)).collect();
        let from = self.words.list(&from);
        match bundle.to {
            Some(to) => say!(
                self.words,
                "name-bundle",
                from = from,
                to = self.group_name(to)
            ),
            None => say!(self.words, "name-bundle-within", from = from),
        }
    }

    /// The message `PREFIX-KEY`, filled in.
    pub fn message(self, prefix: &str, message: &Message) -> String {
        let key = format!("{}-{}", prefix.trim_end_matches('-'), message.key);
        self.words.say(&key, &self.arguments(message))
    }

    /// Counts stay numbers, so that plurals work. A network is a word to select on or to print.
    fn arguments(self, message: &Message) -> Vec<(&'static str, Argument<'static>)> {
        let argument = |name: &str, fact: &Fact| match fact {
            Fact::Amount(Amount {
                value,
                unit: Unit::Count,
            }) => Argument::Number(*value),
            Fact::Amount(amount) => self.amount(*amount).into(),
            Fact::Part(id) => self.model_name(id).into(),
            Fact::Group(id) => self.group_name(*id).into(),
            Fact::Network(network) => network_word(*network).into(),
            Fact::Choice(word) => (*word).into(),
            Fact::Text(path) if name == "place" => self.words.place(path).into(),
            Fact::Text(text) => text.clone().into(),
            Fact::Misfit(misfit) => self.message("misfit", misfit).into(),
        };
        message
            .facts
            .iter()
            .map(|(name, fact)| (*name, argument(name, fact)))
            .collect()
    }

    /// Besides its facts, a finding's messages get `$subjects`, their number, and `$subject`, their names.
    fn about_finding(self, key: &str, finding: &Finding) -> String {
        let mut arguments = vec![
            ("subjects", finding.subjects.len().into()),
            ("subject", self.subject_names(&finding.subjects).into()),
        ];
        arguments.extend(self.arguments(&finding.message));
        self.words.say(key, &arguments)
    }

    /// "Rack 1, Rack 2, Rack 3 and 5 more".
    pub fn subject_names(self, subjects: &[Subject]) -> String {
        let shown = if subjects.len() > 4 {
            3
        } else {
            subjects.len()
        };
        let mut names: Vec<String> = Vec::new();
        for name in subjects
            .iter()
            .take(shown)
            .map(|subject| self.subject_name(*subject))
        {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if shown < subjects.len() {
            names.push(say!(
                self.words,
                "name-more",
                count = subjects.len() - shown
            ));
        }
        self.words.list(&names)
    }

    pub fn finding_title(self, finding: &Finding) -> String {
        self.about_finding(&format!("finding-{}", finding.message.key), finding)
    }

    pub fn finding_detail(self, finding: &Finding) -> String {
        self.about_finding(&format!("finding-{}-detail", finding.message.key), finding)
    }

    pub fn fix_label(self, fix: &Fix) -> String {
        self.message("fix", &fix.message)
    }

    /// Why an edit was not made.
    pub fn refusal(self, message: &Message) -> String {
        let misfit = format!("misfit-{}", message.key);
        let detail = format!("finding-{}-detail", message.key);
        let use_detail = self.words.find(&misfit).is_none() && self.words.find(&detail).is_some();
        self.words.say(
            if use_detail { &detail } else { &misfit },
            &self.arguments(message),
        )
    }

    /// "Compute", "Storage" or "Management".
    pub fn network_name(self, network: Network) -> &'static str {
        self.words.get(match network {
            Network::Compute => "name-compute",
            Network::Storage => "name-storage",
            Network::Management => "name-management",
        })
    }

    pub fn technology_name(self, technology: Technology) -> &'static str {
        self.words.get(match technology {
            Technology::InfiniBand => "name-infiniband",
            Technology::Roce => "name-roce",
            Technology::UltraEthernet => "name-ultra-ethernet",
            Technology::Ethernet => "name-ethernet",
        })
    }

    pub fn basis_name(self, basis: Basis) -> &'static str {
        self.words.get(match basis {
            Basis::Entered => "basis-entered",
            Basis::Measured => "basis-measured",
            Basis::Published => "basis-published",
            Basis::Derived => "basis-derived",
            Basis::SecondHand => "basis-second-hand",
            Basis::Assumed => "basis-assumed",
            Basis::Unverified => "basis-unverified",
        })
    }
}

/// The word that messages select on.
pub fn network_word(network: Network) -> &'static str {
    match network {
        Network::Compute => "compute",
        Network::Storage => "storage",
        Network::Management => "management",
    }
}

/// [`network_word`] in full.
pub fn role_word(role: NetworkRole) -> &'static str {
    match role {
        NetworkRole::InBand => "in-band",
        NetworkRole::OutOfBand => "out-of-band",
        other => network_word(other.network()),
    }
}

impl From<Network> for Colour {
    fn from(network: Network) -> Self {
        match network {
            Network::Compute => Self::COMPUTE,
            Network::Storage => Self::STORAGE,
            Network::Management => Self::MANAGEMENT,
        }
    }
}

impl From<engine::Status> for Status {
    fn from(status: engine::Status) -> Self {
        match status {
            engine::Status::Within => Self::Within,
            engine::Status::Tight => Self::Tight,
            engine::Status::Over => Self::Over,
            engine::Status::NotChecked => Self::NotChecked,
        }
    }
}

impl From<engine::Severity> for Severity {
    fn from(severity: engine::Severity) -> Self {
        match severity {
            engine::Severity::Error => Self::Error,
            engine::Severity::Warning => Self::Warning,
            engine::Severity::Advice => Self::Advice,
        }
    }
}
