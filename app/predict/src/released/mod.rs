//! The closed types of the first release, as thin edges of the types that the models work on.

pub(crate) mod serving;
pub(crate) mod simulation;
pub(crate) mod table;
pub(crate) mod training;
pub(crate) mod tunable;
