//! Other people's files: price lists, model configurations and benchmark logs.
#![allow(clippy::unwrap_used, reason = "test code")]

mod bandwidth;
mod damage;
mod models;
mod prices;
mod random_lists;
mod suppliers;
mod work;
