//! Workloads on designs as drawn.

#![allow(clippy::unwrap_used, clippy::panic)]

mod deployed;
mod designs;
mod link_rules;
mod links;
mod meetings;
mod properties;
mod rules;
mod service;
mod sharing;
mod sharing_properties;
mod usage;
