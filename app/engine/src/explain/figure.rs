//! Figures that remember how they were worked out, so that an explanation cannot drift from its number.

use crate::project::{Amount, Assumption, Assumptions, GroupId, Unit};
use rackwright_catalog::{Basis, Part, PartId};
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    /// Names the message `figure-LABEL`.
    pub label: &'static str,
    pub amount: Amount,
    /// How many of its inputs are unknown. Above zero, the amount is only a lower bound, unless they divide it.
    pub unknown: u64,
    pub about: Option<About>,
    pub origin: Origin,
}

#[derive(Debug, Clone, PartialEq)]
pub enum About {
    Part(PartId),
    Group(GroupId),
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Origin {
    Input(Basis),
    /// A constant of physics, or the definition of a unit.
    Constant,
    /// Read from top to bottom, like a calculator's tape.
    Steps(Arc<[(Operation, Figure)]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Start,
    Plus,
    Minus,
    Times,
    Over,
    AtMost,
    AtLeast,
}

impl Figure {
    pub(crate) fn input(label: &'static str, amount: impl Into<Amount>, basis: Basis) -> Self {
        let (amount, origin) = (amount.into(), Origin::Input(basis));
        Self {
            label,
            amount,
            unknown: 0,
            about: None,
            origin,
        }
    }

    pub(crate) fn entered(label: &'static str, amount: impl Into<Amount>) -> Self {
        Self::input(label, amount, Basis::Entered)
    }

    pub(crate) fn assumed(label: &'static str, amount: impl Into<Amount>) -> Self {
        Self::input(label, amount, Basis::Assumed)
    }

    pub(crate) fn derived(label: &'static str, amount: impl Into<Amount>) -> Self {
        Self::input(label, amount, Basis::Derived)
    }

    pub(crate) fn constant(label: &'static str, amount: impl Into<Amount>) -> Self {
        Self {
            origin: Origin::Constant,
            ..Self::derived(label, amount)
        }
    }

    /// A figure of a part, trusted as far as the part's record of `field` allows.
    pub(crate) fn of_part(
        label: &'static str,
        amount: impl Into<Amount>,
        part: &Part,
        field: &str,
    ) -> Self {
        Self::input(label, amount, part.provenance.basis(field)).about_part(part)
    }

    /// Stands in a sum for a figure that nobody knows.
    pub(crate) fn missing(label: &'static str, unit: Unit) -> Self {
        Self {
            unknown: 1,
            ..Self::input(label, Amount::new(0, unit), Basis::Unverified)
        }
    }

    pub(crate) fn sum(
        label: &'static str,
        unit: Unit,
        terms: impl IntoIterator<Item = Self>,
    ) -> Self {
        terms
            .into_iter()
            .fold(Tape::default(), Tape::plus)
            .is(label, unit)
    }

    pub(crate) fn about_part(self, part: &Part) -> Self {
        Self {
            about: Some(About::Part(part.id.clone())),
            ..self
        }
    }

    pub(crate) fn about_group(self, group: GroupId) -> Self {
        Self {
            about: Some(About::Group(group)),
            ..self
        }
    }

    pub(crate) fn with_unknown(self, unknown: u64) -> Self {
        Self { unknown, ..self }
    }

    pub(crate) fn tape(&self) -> Tape {
        Tape::default().plus(self.clone())
    }

    pub fn value(&self) -> f64 {
        self.amount.value
    }

    /// The value, unless part of it is unknown.
    pub fn known(&self) -> Option<f64> {
        (self.unknown == 0).then_some(self.amount.value)
    }

    /// Whether all that is unknown lies in what it is divided by, so that the true value can only be lower.
    #[doc(hidden)]
    pub fn is_upper_bound(&self) -> bool {
        let Origin::Steps(steps) = &self.origin else {
            return false;
        };
        let mut open = steps.iter().filter(|(_, step)| step.unknown > 0).peekable();
        open.peek().is_some()
            && open
                .all(|(operation, step)| (*operation == Operation::Over) != step.is_upper_bound())
    }

    /// The least trusted of its inputs.
    pub fn basis(&self) -> Basis {
        match &self.origin {
            Origin::Input(basis) => *basis,
            Origin::Constant => Basis::Entered,
            Origin::Steps(steps) => steps
                .iter()
                .map(|(_, step)| step.basis())
                .max()
                .unwrap_or(Basis::Entered),
        }
    }
}

/// Arithmetic that computes and records together.
#[derive(Default)]
pub(crate) struct Tape {
    value: f64,
    unknown: u64,
    steps: Vec<(Operation, Figure)>,
}

impl Tape {
    fn step(mut self, operation: Operation, figure: Figure) -> Self {
        let operand = figure.value();
        let operation = if self.steps.is_empty() {
            Operation::Start
        } else {
            operation
        };
        self.value = match operation {
            Operation::Start => operand,
            Operation::Plus => self.value + operand,
            Operation::Minus => self.value - operand,
            Operation::Times => self.value * operand,
            Operation::Over if operand != 0.0 => self.value / operand,
            Operation::Over => {
                self.unknown += 1;
                0.0
            }
            Operation::AtMost => self.value.min(operand),
            Operation::AtLeast => self.value.max(operand),
        };
        if operation == Operation::Times && figure.amount.unit == Unit::Count {
            self.unknown = self.unknown.saturating_mul(operand as u64);
        }
        self.unknown = self.unknown.saturating_add(figure.unknown);
        self.steps.push((operation, figure));
        self
    }

    pub(crate) fn plus(self, figure: Figure) -> Self {
        self.step(Operation::Plus, figure)
    }

    pub(crate) fn minus(self, figure: Figure) -> Self {
        self.step(Operation::Minus, figure)
    }

    pub(crate) fn times(self, figure: Figure) -> Self {
        self.step(Operation::Times, figure)
    }

    pub(crate) fn over(self, figure: Figure) -> Self {
        self.step(Operation::Over, figure)
    }

    pub(crate) fn at_most(self, figure: Figure) -> Self {
        self.step(Operation::AtMost, figure)
    }

    pub(crate) fn at_least(self, figure: Figure) -> Self {
        self.step(Operation::AtLeast, figure)
    }

    pub(crate) fn is(self, label: &'static str, unit: Unit) -> Figure {
        // Figures in a hand-edited file can be finite and still overflow when multiplied.
        let finite = self.value.is_finite();
        Figure {
            label,
            amount: Amount::new(if finite { self.value } else { 0.0 }, unit),
            unknown: self.unknown.saturating_add(u64::from(!finite)),
            about: None,
            origin: Origin::Steps(self.steps.into()),
        }
    }
}

impl Assumptions {
    pub(crate) fn figure(&self, key: Assumption) -> Figure {
        let amount = Amount {
            value: self.get(key),
            ..key.usual()
        };
        let basis = if amount == key.usual() {
            Basis::Assumed
        } else {
            Basis::Entered
        };
        Figure::input(key.label(), amount, basis)
    }
}
