//! How results explain themselves: figures with their arithmetic, checks, and findings with their fixes.

mod check;
mod figure;
mod finding;
mod phrase;

pub(crate) use check::exceeds;
pub use check::{Check, Status};
pub(crate) use figure::Tape;
pub use figure::{About, Figure, Operation, Origin};
pub(crate) use finding::Findings;
pub use finding::{Fact, Finding, Fix, Message, Refusal, Severity};
pub use phrase::Phrase;
