//! Paragraphs that the consultant may rewrite.

use rackwright_engine::Rewrite;
use std::collections::BTreeMap;

/// A generated paragraph, with whatever has replaced it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage {
    /// Its name among the project's rewrites.
    pub key: String,
    pub generated: String,
    pub rewrite: Option<Rewrite>,
}

impl Passage {
    /// What is printed.
    pub fn text(&self) -> &str {
        (self.rewrite.as_ref()).map_or(&self.generated, |rewrite| &rewrite.text)
    }

    /// Whether it was rewritten when the design said something else.
    pub fn is_stale(&self) -> bool {
        (self.rewrite.as_ref()).is_some_and(|rewrite| rewrite.is_stale(&self.generated))
    }
}

/// Names each paragraph by its edition, its topic and a name of its own, so that its rewrite stays put when others
/// come and go. Projects store these names, so none may change without a migration.
#[derive(Debug, Clone)]
pub(crate) struct Script {
    edition: String,
    rewrites: BTreeMap<String, Rewrite>,
    topic: String,
}

impl Script {
    /// Each edition has rewrites of its own, so that none turns up in another language or carries a price
    /// into the unpriced volume.
    pub fn new(edition: String, rewrites: &BTreeMap<String, Rewrite>) -> Self {
        Self {
            edition,
            rewrites: rewrites.clone(),
            topic: String::new(),
        }
    }

    pub(crate) fn turn_to(&mut self, topic: &str) {
        topic.clone_into(&mut self.topic);
    }

    pub fn passage(&self, name: &str, generated: &str) -> Passage {
        let key = format!("{}/{}/{name}", self.edition, self.topic);
        Passage {
            rewrite: self.rewrites.get(&key).cloned(),
            generated: generated.to_owned(),
            key,
        }
    }
}
