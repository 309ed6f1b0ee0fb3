//! The user's own parts, as a file.

/// Whether a file is meant as a library of parts, so that a dropped one can be told from a project.
pub fn is_part_library(_bytes: &[u8]) -> bool {
    false
}
