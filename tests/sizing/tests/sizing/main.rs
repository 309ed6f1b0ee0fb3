//! The engine against published figures, and its properties. One program, because linking is the slow part.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "test code"
)]

mod cables;
mod catalog;
mod circuits;
mod clusters;
mod completion;
mod cooling;
mod cuts;
mod edits;
mod fabrics;
mod facility;
mod fixes;
mod layers;
mod layout;
mod messages;
mod must_hold;
mod outages;
mod pods;
mod power;
mod racks;
mod servers;
mod traffic;
