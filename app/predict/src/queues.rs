//! Work that comes at random: how long it waits, and how many places it needs.

use crate::maths::smallest_passing;
use rackwright_catalog::units::{Ratio, Seconds};

/// The mean wait for one of `slots`, by Erlang's C formula, if on average `busy` of them are taken by jobs of this
/// mean length. `None` if the queue only grows.
pub fn mean_wait(slots: u32, busy: f64, job: Seconds) -> Option<Seconds> {
    let places = f64::from(slots);
    // The recursion forgets where it began, so a large cluster needs only its last steps.
    let first = (busy - 20.0 * busy.sqrt()).max(0.0) as u32;
    let last = slots.min((busy + 20.0 * busy.sqrt() + 50.0) as u32);
    (busy < places).then(|| {
        let blocked = (first + 1..=last).fold(1.0, |blocked: f64, slot| {
            busy * blocked / (f64::from(slot) + busy * blocked)
        });
        let waits = blocked / (1.0 - busy / places * (1.0 - blocked));
        job * (waits / (places - busy))
    })
}

/// The places that suffice 98% of the time for so many users, who are each active for this share of it.
pub fn places_for(users: u32, active: Ratio) -> u32 {
    const SURE: f64 = 0.98;
    /// Standard deviations above the mean that hold as much.
    const DEVIATIONS: f64 = 2.054;
    let (count, share) = (f64::from(users), active.0.clamp(0.0, 1.0));
    let (mut chance, mean) = ((1.0 - share).powf(count), count * share);
    // Where the sum would underflow, the normal curve is as good.
    if chance < 1e-250 {
        let places = mean + DEVIATIONS * (mean * (1.0 - share)).sqrt();
        return (places.ceil() as u32).min(users);
    }
    let (mut places, mut covered) = (0, chance);
    while covered < SURE && places < users {
        chance *= f64::from(users - places) / f64::from(places + 1) * share / (1.0 - share);
        (places, covered) = (places + 1, covered + chance);
    }
    places.max(1)
}

/// The most users for whom so many places suffice.
pub fn users_on(places: u32, active: Ratio) -> u32 {
    let too_many = smallest_passing(u32::MAX, |users| places_for(users, active) > places);
    too_many.map_or(u32::MAX, |users| users - 1)
}
