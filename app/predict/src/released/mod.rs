//! The closed types of the first release, as thin edges of the types that the models work on.

pub(crate) mod table;
pub(crate) mod tunable;
