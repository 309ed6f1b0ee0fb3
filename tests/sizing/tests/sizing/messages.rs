//! The engine has no words, so every key that it emits needs a message, and every rule a line in the manual.

use rackwright_catalog::Catalog;
use rackwright_engine::{Assumption, Fact, Figure, Message, Origin, Report, Rule};
use rackwright_sizing_tests::repository;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const OWN_FILES: [&str; 3] = ["findings.ftl", "figures.ftl", "misfits.ftl"];
const PREFIXES: [&str; 6] = [
    "finding-",
    "fix-",
    "misfit-",
    "figure-",
    "checklist-",
    "check-",
];

pub struct Messages {
    all: BTreeMap<String, String>,
    /// The keys of the files that hold only the words of the sizing.
    pub own: BTreeSet<String>,
}

/// The code under a path of the engine, without comments and spaces.
fn source(path: &str) -> String {
    fn read(path: &Path) -> String {
        if path.is_dir() {
            return fs::read_dir(path)
                .unwrap()
                .map(|entry| read(&entry.unwrap().path()))
                .collect();
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        code.flat_map(str::split_whitespace).collect()
    }
    read(&repository().join("app/engine/src").join(path))
}

/// The rules on equipment. Those on workloads, money and growth are tested with their subjects.
pub fn sizing_rules() -> impl Iterator<Item = Rule> {
    let source = (source("rules").replace(&source("rules/workloads"), ""))
        .replace(&source("rules/growth.rs"), "");
    Rule::ALL
        .iter()
        .copied()
        .filter(move |rule| source.contains(&format!("Rule::{rule:?},")))
}

/// Each string that could be a key, with the code before it.
fn literals(source: &str) -> Vec<(&str, &str)> {
    let is_key = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.chars().all(|letter| {
                letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-'
            })
    };
    let pieces: Vec<&str> = source.split('"').collect();
    pieces
        .windows(2)
        .filter(|pair| is_key(pair[1]))
        .map(|pair| (pair[0], pair[1]))
        .collect()
}

impl Messages {
    pub fn load() -> Self {
        let (mut all, mut own) = (BTreeMap::new(), BTreeSet::new());
        for entry in fs::read_dir(repository().join("assets/locales/en")).unwrap() {
            let path = entry.unwrap().path();
            let text = fs::read_to_string(&path)
                .unwrap()
                .replace("\r\n", "\n")
                .replace("\n ", " ");
            for (key, message) in text
                .lines()
                .filter(|line| !line.starts_with('#'))
                .filter_map(|line| line.split_once(" ="))
            {
                let twice = all.insert(key.to_owned(), message.to_owned()).is_some();
                assert!(
                    !twice || !PREFIXES.iter().any(|prefix| key.starts_with(prefix)),
                    "{key} is defined twice"
                );
                if OWN_FILES.iter().any(|name| path.ends_with(name)) {
                    own.insert(key.to_owned());
                }
            }
        }
        Self { all, own }
    }

    fn has(&self, prefix: &str, key: &str) -> bool {
        self.all.contains_key(&format!("{prefix}{key}"))
    }

    fn has_under_some_prefix(&self, key: &str) -> bool {
        self.all.keys().any(|whole| {
            whole
                .strip_suffix(key)
                .is_some_and(|prefix| prefix.ends_with('-'))
        })
    }

    fn assert_fills(&self, key: &str, message: &Message) {
        let text = self
            .all
            .get(key)
            .unwrap_or_else(|| panic!("{key} has no message"));
        for variable in text
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(' ').next())
        {
            assert!(
                variable.starts_with("subject")
                    || message.facts.iter().any(|(name, _)| *name == variable),
                "{key} is not given {variable}"
            );
        }
        for (_, fact) in &message.facts {
            if let Fact::Misfit(why) = fact {
                self.assert_fills(&format!("misfit-{}", why.key), why);
            }
        }
    }

    pub fn assert_explains(&self, refusal: &Message) {
        let key = if self.has("misfit-", refusal.key) {
            format!("misfit-{}", refusal.key)
        } else {
            format!("finding-{}-detail", refusal.key)
        };
        self.assert_fills(&key, refusal);
    }

    fn assert_labelled(&self, figure: &Figure) {
        assert!(
            self.has("figure-", figure.label),
            "figure-{} has no message",
            figure.label
        );
        if let Origin::Steps(steps) = &figure.origin {
            steps
                .iter()
                .for_each(|(_, step)| self.assert_labelled(step));
        }
    }

    /// Checks the keys that are put together at run time, and that each message gets the facts that it prints.
    pub fn assert_covers(&self, report: &Report) {
        for finding in &report.findings {
            for ending in ["", "-detail"] {
                self.assert_fills(
                    &format!("finding-{}{ending}", finding.message.key),
                    &finding.message,
                );
            }
            finding.fixes.iter().for_each(|fix| {
                self.assert_fills(&format!("fix-{}", fix.message.key), &fix.message)
            });
            finding
                .figure
                .iter()
                .for_each(|figure| self.assert_labelled(figure));
        }
        let budgets = &report.budgets;
        for check in [
            &budgets.power,
            &budgets.cooling,
            &budgets.memory,
            &budgets.bandwidth,
            &budgets.price,
        ]
        .into_iter()
        .flat_map(|budget| &budget.checks)
        {
            assert!(
                self.has("check-", check.label),
                "check-{} has no message",
                check.label
            );
            check
                .capacity
                .iter()
                .chain([&check.demand])
                .for_each(|figure| self.assert_labelled(figure));
        }
        let total = &report.power.total;
        [
            &total.idle,
            &total.typical,
            &report.power.facility,
            &report.cooling.airflow,
        ]
        .into_iter()
        .for_each(|figure| self.assert_labelled(figure));
        assert!(
            report
                .checklist
                .iter()
                .all(|rule| self.has("checklist-", rule.id()))
        );
    }
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let (messages, source) = (Messages::load(), source(""));
    let mut lacking = BTreeSet::new();
    for (before, key) in literals(&source) {
        let call = before.strip_suffix('(').map(|call| {
            call.rsplit(['(', ')', ',', '{', '=', '|', '&', '[', '>', ';'])
                .next()
                .unwrap()
        });
        let found = match call {
            Some(call) if call.starts_with("Figure::") || call == ".is" => {
                messages.has("figure-", key)
            }
            Some(call) if call.starts_with("Check::") => messages.has("check-", key),
            Some("Phrase::of") => messages.has("", key),
            Some("Message::new") => messages.has_under_some_prefix(key),
            // Other words name a fact, a choice, a rule, a part or a field. Those with a hyphen are seldom anything but keys.
            Some(".with") => true,
            _ => {
                let chosen = messages
                    .all
                    .values()
                    .any(|text| text.contains(&format!("[{key}]")));
                let named = Rule::ALL.iter().any(|rule| rule.id() == key)
                    || Catalog::bundled().get(&key.into()).is_some()
                    || rackwright_engine::predict::bundled_model(key).is_some()
                    || key == "spectrum-4";
                !key.contains('-')
                    || key.ends_with('-')
                    || chosen
                    || named
                    || messages.has("", key)
                    || messages.has_under_some_prefix(key)
            }
        };
        lacking.extend((!found).then(|| key.to_owned()));
    }
    let details = messages
        .own
        .iter()
        .filter(|key| key.starts_with("finding-") && !key.ends_with("-detail"))
        .map(|key| format!("{key}-detail"));
    let help = Assumption::ALL
        .iter()
        .flat_map(|key| ["", "-help"].map(|ending| format!("figure-{}{ending}", key.label())));
    lacking.extend(details.chain(help).filter(|key| !messages.has("", key)));
    assert_eq!(lacking, BTreeSet::new());
}

#[test]
fn every_message_has_a_key_in_the_source() {
    let source = source("");
    let keys: BTreeSet<&str> = literals(&source).into_iter().map(|(_, key)| key).collect();
    let unused = Messages::load().own.into_iter().filter(|message| {
        let key = PREFIXES
            .iter()
            .find_map(|prefix| message.strip_prefix(prefix))
            .unwrap();
        !keys.contains(key.trim_end_matches("-detail").trim_end_matches("-help"))
    });
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

#[test]
fn every_refusal_can_be_put_into_words() {
    use rackwright_sizing_tests::random::{Dice, check, design, histories};
    let messages = Messages::load();
    check(50, histories(6), |history| {
        let (project, mut dice) = (design(&history), Dice(history.0 + 1));
        (0..20)
            .filter_map(|_| project.edited(&dice.edit(&project)).err())
            .for_each(|refusal| messages.assert_explains(&refusal));
    });
}

#[test]
fn the_manual_lists_every_rule_and_no_other() {
    let manual = fs::read_to_string(repository().join("docs/rules.md")).unwrap();
    let listed = manual
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert_eq!(
        BTreeSet::from_iter(listed),
        Rule::ALL.iter().map(|rule| rule.id()).collect()
    );
}
