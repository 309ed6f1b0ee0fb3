//! The rows of "why this number?".

use super::Narrator;
use crate::say;
use rackwright_catalog::Basis;
use rackwright_engine::{About, Figure, Operation, Origin};

/// One row of "why this number?".
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// "+", "×", "at most" and the like. Empty in the first row.
    pub sign: &'static str,
    pub label: String,
    pub value: String,
    /// Whether `figure` has steps of its own.
    pub opens: bool,
    pub figure: Figure,
    /// `None` for a constant of physics or the definition of a unit.
    pub basis: Option<Basis>,
    /// Those of the part that an input was read from, or that of an assumed value.
    pub sources: Vec<String>,
}

impl Narrator<'_> {
    /// What a figure is, with the part or group that it is about.
    pub fn figure_label(self, figure: &Figure) -> String {
        let about = figure.about.as_ref().map(|about| match about {
            About::Part(id) => self.model_name(id),
            About::Group(id) => self.group_name(*id),
        });
        match about {
            // The share of one group in a sum needs no other name.
            Some(about) if figure.label == "group" => about,
            about => {
                let label = self.words.get(&format!("figure-{}", figure.label));
                about.map_or_else(
                    || label.to_owned(),
                    |about| say!(self.words, "step-about", label = label, about = about),
                )
            }
        }
    }

    /// How a figure was worked out, from top to bottom. An input is its own only row.
    pub fn explain(self, figure: &Figure) -> Vec<Step> {
        match &figure.origin {
            Origin::Steps(steps) => steps
                .iter()
                .map(|(operation, step)| self.step(*operation, step))
                .collect(),
            _ => vec![self.step(Operation::Start, figure)],
        }
    }

    fn step(self, operation: Operation, figure: &Figure) -> Step {
        let part = match (&figure.origin, &figure.about) {
            (Origin::Input(basis), Some(About::Part(id))) if *basis != Basis::Entered => {
                self.project.part(id)
            }
            _ => None,
        };
        let source = (self.words.find(&format!("figure-{}-source", figure.label)))
            .filter(|_| figure.origin == Origin::Input(Basis::Assumed));
        Step {
            sign: match operation {
                Operation::Start => "",
                Operation::Plus => "+",
                Operation::Minus => "−",
                Operation::Times => "×",
                Operation::Over => "÷",
                Operation::AtMost => self.words.get("step-at-most"),
                Operation::AtLeast => self.words.get("step-at-least"),
            },
            label: self.figure_label(figure),
            value: self.figure(figure),
            opens: matches!(&figure.origin, Origin::Steps(steps) if !steps.is_empty()),
            figure: figure.clone(),
            basis: (figure.origin != Origin::Constant).then(|| figure.basis()),
            sources: match part {
                Some(part) => part.provenance.sources.clone(),
                None => Vec::from_iter(source.map(str::to_owned)),
            },
        }
    }
}
