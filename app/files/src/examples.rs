//! The example projects that ship inside the program.

use rackwright_engine::Project;
use rackwright_present::Words;
use std::sync::LazyLock;

/// Name and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Example {
    /// Its file is `projects/NAME.ron`.
    pub name: &'static str,
    pub project: Project,
}

impl Example {
    pub fn title(&self, words: Words) -> &str {
        let key = format!("example-title-{}", self.name);
        words.translate(&key, &self.project.details.title)
    }

    pub fn summary(&self, words: Words) -> &str {
        let key = format!("example-summary-{}", self.name);
        words.translate(&key, &self.project.details.summary)
    }

    /// A copy to work on, with its title, summary and names in the language of `words`.
    pub fn template(&self, words: Words) -> Project {
        let mut project = self.project.clone();
        project.details.title = self.title(words).to_owned();
        project.details.summary = self.summary(words).to_owned();
        for design in &mut project.options {
            for key in ["pick-cheapest", "pick-recommended", "pick-room-to-grow"] {
                design.name = words.translate(key, &design.name).to_owned();
            }
            for reason in design.reasons_mut() {
                *reason = words.translate("example-bisection", reason).to_owned();
            }
            for group in &mut design.groups {
                group.name = words
                    .translate("example-login-server", &group.name)
                    .to_owned();
            }
        }
        project
    }
}

/// From the fewest GPUs to the most.
pub fn examples() -> &'static [Example] {
    static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
        // A test proves that every embedded file opens.
        let opened = FILES.iter().filter_map(|&(name, text)| {
            Some(Example {
                name,
                project: crate::from_text(text).ok()?,
            })
        });
        let mut examples: Vec<Example> = opened.collect();
        examples.sort_by_key(|example| gpus(&example.project));
        examples
    });
    &EXAMPLES
}

/// Only for ordering: evaluating every example would delay the start screen.
fn gpus(project: &Project) -> u64 {
    let groups = project.design().groups.iter();
    groups
        .filter_map(|group| {
            Some(u64::from(group.count) * u64::from(group.build.gpus.as_ref()?.count))
        })
        .sum()
}
