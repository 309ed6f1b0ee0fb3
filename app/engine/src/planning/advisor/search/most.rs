//! The search for the most that the limits allow.

use super::{MOST_BUILDS, Plan, SLACK, Search, Terms};
use crate::planning::advisor::Ceilings;
use crate::planning::advisor::assemble::Candidate;
use crate::planning::advisor::shape::Shape;
use crate::project::Work;
use std::rc::Rc;

impl Search<'_> {
    /// The fastest design within the terms. One that meets the whole goal beats any that does not.
    pub fn most(&mut self, terms: Terms<'_>) -> Option<Rc<Candidate>> {
        let best = |search: &Self| {
            let rank =
                |found: &Candidate| (found.reaches(1.0), found.headroom, -found.footprint.price);
            let fit = search.candidates().filter(|found| terms.admit(found));
            fit.reduce(|best, next| if rank(next) > rank(best) { next } else { best })
                .cloned()
        };
        // Some counts split badly, so the next few may beat the largest. A solver even slows down again
        // on too many nodes, and its estimates cost little, so all of those are made.
        let solves = |workload: &Work| workload.job.profile().peaks;
        let window = if self.project.work().iter().all(solves) && self.companions.is_none() {
            usize::MAX
        } else {
            3
        };
        let mut open: Vec<(usize, Vec<u32>)> = (self.allowed(terms))
            .map(|(index, shape)| (index, self.possible_counts(index, shape, terms.ceilings)))
            .collect();
        for _ in 0..MOST_BUILDS {
            let floor = best(self).map_or(0.0, |found| {
                if found.reaches(1.0) {
                    found.headroom
                } else {
                    found.headroom.min(1.0)
                }
            });
            let heads =
                open.iter()
                    .take_while(|_| self.pulse.beat())
                    .flat_map(|(index, counts)| {
                        counts
                            .iter()
                            .rev()
                            .take(window)
                            .filter_map(|count| self.balanced(*index, *count))
                    });
            let next = heads.max_by(|one, other| one.0.total_cmp(&other.0));
            let Some((_, plan)) = next.filter(|(estimate, _)| estimate * SLACK > floor) else {
                break;
            };
            let (index, count, _) = plan.main;
            let excess = self
                .build(plan)
                .iter()
                .map(|found| terms.ceilings.excess(found.footprint))
                .reduce(f64::min);
            // A smaller fabric may lose a tier, so price and power can fall faster than the count.
            let hopeful = excess.map_or(0.75, |excess| {
                if excess > 1.0 {
                    1.15 / excess
                } else {
                    f64::INFINITY
                }
            });
            for (_, counts) in open.iter_mut().filter(|(other, _)| *other == index) {
                counts.retain(|other| {
                    *other != count && f64::from(*other) <= f64::from(count) * hopeful
                });
            }
        }
        best(self)
    }

    /// GPU servers come in large steps, so processor nodes take up what they leave of the limits.
    pub(crate) fn topped_up(&mut self, found: Rc<Candidate>, terms: Terms<'_>) -> Rc<Candidate> {
        let (mut best, plans) = (found.clone(), self.with_more_companions(&found, terms));
        let mut open = plans.as_deref().unwrap_or_default();
        while let Some((fewer, [plan, more @ ..])) = open.split_at_checked(open.len() / 2) {
            let sound = self.build(*plan).into_iter().filter(|next| {
                terms.admit(next)
                    && !next.has_errors
                    && next.headroom >= found.headroom
                    && next.growth_headroom >= found.growth_headroom.min(1.0)
            });
            match sound.min_by_key(|next| next.footprint.price) {
                Some(next) => (best, open) = (next, more),
                None => open = fewer,
            }
        }
        best
    }

    /// The plans that only add processor nodes to a design, each faster than the one before.
    fn with_more_companions(&self, found: &Rc<Candidate>, terms: Terms<'_>) -> Option<Vec<Plan>> {
        let (plan, _) = (self.built.iter())
            .find(|(_, designs)| designs.iter().any(|other| Rc::ptr_eq(other, found)))?;
        let ((index, count, _), shapes) = plan.companion.zip(self.companions.as_ref())?;
        let shape = shapes.get(index)?;
        let (mut plans, mut fastest) = (Vec::new(), shape.estimate(count));
        for &more in shape.counts.iter().filter(|more| **more > count) {
            let next = Plan {
                companion: Some(self.line(shapes, index, more)?),
                ..*plan
            };
            if !terms.ceilings.admit(self.bound(next)) {
                break;
            }
            if shape.estimate(more) > fastest {
                fastest = shape.estimate(more);
                plans.push(next);
            }
        }
        Some(plans)
    }

    /// So many of a shape, with processor nodes to match, and the headroom that this may reach.
    fn balanced(&self, index: usize, count: u32) -> Option<(f64, Plan)> {
        let plan = self.plan(index, count, self.main.get(index)?.estimate(count))?;
        let companion = (plan.companion.zip(self.companions.as_ref()))
            .and_then(|((index, count, _), shapes)| Some(shapes.get(index)?.estimate(count)));
        let main = self.main.get(index)?.estimate(count);
        Some((
            companion.map_or(main, |companion| companion.min(main)),
            plan,
        ))
    }

    fn possible_counts(&self, index: usize, shape: &Shape, ceilings: Ceilings) -> Vec<u32> {
        let mut counts = shape.counts.clone();
        counts.retain(|count| ceilings.admit(shape.server.footprint(*count)));
        if self.companions.is_some() || self.project.brief.growth.is_some() {
            let whole = |count: &u32| {
                self.balanced(index, *count)
                    .is_some_and(|(_, plan)| ceilings.admit(self.bound(plan)))
            };
            counts.truncate(counts.partition_point(whole));
        }
        counts
    }
}
