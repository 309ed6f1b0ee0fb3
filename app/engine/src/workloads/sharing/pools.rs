//! The sets of like servers that work can sit on, and which work sits on which.

use super::claim::Claim;
use super::crowd::Crowd;
use crate::project::{GroupId, Work};
use crate::sizing::{Inventory, Server, Sizing};
use crate::workloads::Platform;
use crate::workloads::platform::Member;
use rackwright_catalog::Role;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The most powerful first, each with its largest group first. A group that some work names is a set of its own.
fn sets<'i, 'a>(
    named: &[GroupId],
    on_gpus: bool,
    inventory: &'i Inventory<'a>,
) -> Vec<Vec<Member<'i, 'a>>> {
    let able = inventory.servers().filter(|(_, server)| match on_gpus {
        true => server.gpu_count() > 0,
        false => server.cores() > 0,
    });
    let alike = |one: &Server<'_>, other: &Server<'_>| {
        let (a, b) = (one.build, other.build);
        one.chassis.part.id == other.chassis.part.id
            && (&a.gpus, &a.cpus, a.gpu_bridges, a.gpu_power_limit)
                == (&b.gpus, &b.cpus, b.gpu_bridges, b.gpu_power_limit)
    };
    let is_free = |member: &Member<'_, '_>| !named.contains(&member.0.id());
    let mut sets: Vec<Vec<Member<'i, 'a>>> = Vec::new();
    for member in able {
        let takes =
            |first: &Member<'_, '_>| is_free(first) && is_free(&member) && alike(first.1, member.1);
        match sets.iter_mut().find(|set| set.first().is_some_and(takes)) {
            Some(set) => set.push(member),
            None => sets.push(vec![member]),
        }
    }
    let power = |(equipment, server): &Member<'_, '_>| match server.gpus.filter(|_| on_gpus) {
        Some((gpu, _)) => (gpu.bf16.0 * equipment.gpus() as f64) as u64,
        // Storage and management servers compute only where there is nothing else.
        None if matches!(server.chassis.role, Role::Storage | Role::Management) => {
            equipment.count.into()
        }
        None => u64::from(equipment.count) * u64::from(server.cores()),
    };
    sets.sort_by_cached_key(|set| Reverse(set.iter().map(power).fold(0, u64::saturating_add)));
    (sets.iter_mut()).for_each(|set| set.sort_by_key(|(equipment, _)| Reverse(equipment.count)));
    sets
}

/// One workload on one pool.
pub(super) struct Offer {
    pub pool: usize,
    pub platform: Platform,
    pub claim: Option<Claim>,
}

/// The work on GPUs, or the work on processors, with the pools that each could sit on.
pub(super) struct Market {
    /// A workload's place in the project, and its offers with the most powerful pool first.
    pub offers: Vec<(usize, Vec<Offer>)>,
    /// Of each pool that is on offer.
    pub sizes: BTreeMap<usize, u32>,
    needed: RefCell<BTreeMap<(usize, Vec<usize>), u32>>,
}

/// For each workload of a market, which of its offers it takes.
pub(super) type Choice = Vec<usize>;

impl Market {
    pub fn of(work: &[Work], on_gpus: bool, inventory: &Inventory<'_>, sizing: &Sizing) -> Self {
        // Any server has processors, so work on them is not spread to the weaker ones unasked.
        let tried = if on_gpus { 4 } else { 1 };
        let own = || (work.iter().enumerate()).filter(|(_, work)| work.job.needs_gpus() == on_gpus);
        let named: Vec<GroupId> = own().filter_map(|(_, work)| work.group).collect();
        let sets = own()
            .next()
            .map(|_| sets(&named, on_gpus, inventory))
            .unwrap_or_default();
        let offers = own().map(|(place, work)| {
            let is_named =
                |set: &Vec<Member<'_, '_>>| set.iter().any(|(own, _)| Some(own.id()) == work.group);
            let pools = match sets.iter().position(is_named) {
                Some(pool) => pool..pool + 1,
                None => 0..tried.min(sets.len()),
            };
            let offers = pools.filter_map(|pool| {
                let platform = Platform::of(work, &sets[pool], inventory, sizing)?;
                let claim = Claim::of(work, &platform);
                Some(Offer {
                    pool,
                    platform,
                    claim,
                })
            });
            (place, offers.collect::<Vec<_>>())
        });
        let mut offers: Vec<_> = offers.filter(|(_, offers)| !offers.is_empty()).collect();
        if sets.len() > 1 {
            // Ties between pools are then broken alike, in whatever order the workloads are listed.
            offers.sort_by_cached_key(|(place, _)| {
                let work = &work[*place];
                let model = work.model.as_ref().map(|model| &model.name);
                format!(
                    "{:?}",
                    (
                        &work.job,
                        model,
                        work.hours(),
                        work.deadline,
                        work.runs_per_day
                    )
                )
            });
        }
        let sizes = offers.iter().flat_map(|(_, offers)| offers);
        Self {
            sizes: sizes
                .map(|offer| (offer.pool, offer.platform.pool_size()))
                .collect(),
            offers,
            needed: RefCell::default(),
        }
    }

    pub fn taken<'m>(
        &'m self,
        choice: &'m Choice,
    ) -> impl Iterator<Item = (usize, &'m Offer)> + Clone {
        (self.offers.iter().zip(choice)).map(|((place, offers), taken)| (*place, &offers[*taken]))
    }

    pub fn crowd<'m>(&'m self, choice: &'m Choice, pool: usize) -> Crowd<'m> {
        let own = self.taken(choice).filter(|(_, offer)| offer.pool == pool);
        Crowd(
            own.filter_map(|(place, offer)| Some((place, offer.claim.as_ref()?)))
                .collect(),
        )
    }

    /// What each pool is asked for, and what it has.
    fn loads(&self, choice: &Choice) -> Vec<(u64, u64)> {
        let load = |(&pool, &size): (&usize, &u32)| {
            let crowd = self.crowd(choice, pool);
            let members = crowd.0.iter().map(|(place, _)| *place).collect();
            let mut known = self.needed.borrow_mut();
            let needed = *known
                .entry((pool, members))
                .or_insert_with(|| crowd.needed());
            (needed.into(), size.into())
        };
        self.sizes.iter().map(load).collect()
    }

    /// The workloads that cannot meet their goal where they sit, and the GPUs that are lacking.
    fn lack(&self, choice: &Choice) -> (usize, u64) {
        let lost = self
            .taken(choice)
            .filter(|(_, offer)| offer.claim.is_none());
        let short = self
            .loads(choice)
            .into_iter()
            .map(|(needed, size)| needed.saturating_sub(size));
        (lost.count(), short.sum())
    }

    /// Of all choices where they are few. Otherwise it moves one workload at a time while that helps.
    fn best<Key: Ord>(&self, key: impl Fn(&Choice) -> Key) -> Choice {
        const FEW: usize = 256;
        let counts = || self.offers.iter().map(|(_, offers)| offers.len());
        let all = counts().fold(1, usize::saturating_mul);
        if all == 1 {
            return vec![0; self.offers.len()];
        }
        if all <= FEW {
            let nth = |mut number: usize| -> Choice {
                let digit = |count: usize| (number % count, number /= count).0;
                counts().map(digit).collect()
            };
            return (0..all).map(nth).min_by_key(&key).unwrap_or_default();
        }
        let improved = |choice: &Choice| {
            let moves = counts().enumerate().flat_map(|(work, count)| {
                (0..count).map(move |offer| {
                    let mut moved = choice.clone();
                    moved[work] = offer;
                    moved
                })
            });
            moves
                .min_by_key(&key)
                .filter(|moved| key(moved) < key(choice))
        };
        let climbed = std::iter::successors(Some(vec![0; self.offers.len()]), improved);
        climbed.last().unwrap_or_default()
    }

    /// The choice that leaves the fullest pool emptiest. A lone workload stays on the most powerful one if it can.
    pub fn roomiest(&self) -> Choice {
        if self.offers.len() == 1 {
            return self.best(|choice| self.lack(choice) != (0, 0));
        }
        self.best(|choice| {
            let fill = |(needed, size): (u64, u64)| needed * 1_000 / size.max(1);
            let mut fills: Vec<_> = self.loads(choice).into_iter().map(fill).collect();
            fills.sort_unstable_by_key(|fill| Reverse(*fill));
            (self.lack(choice), fills)
        })
    }

    /// The fewest GPUs that will do. Where the pools have too few, it is all of theirs and those that are lacking.
    pub fn fewest(&self) -> Option<u64> {
        let total = |choice: &Choice| {
            self.loads(choice)
                .iter()
                .map(|(needed, _)| needed)
                .sum::<u64>()
        };
        let choice = self.best(|choice| (self.lack(choice), total(choice)));
        match self.lack(&choice) {
            (0, 0) => Some(total(&choice)),
            (0, short) => Some(short + self.sizes.values().copied().map(u64::from).sum::<u64>()),
            _ => None,
        }
    }
}
