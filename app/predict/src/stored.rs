//! How fields that were added to a released job are stored.

/// Such a field is left out of a file while it has its default, so an older job is written as it was read.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
