//! Branch and bound over servers and counts. An estimate flatters a design, as it leaves out the price of
//! the network and whatever the wiring costs in speed, so a plan whose estimate loses is never built.

mod most;

use super::assemble::{Candidate, Pool, assemble, technologies};
use super::server::Yard;
use super::shape::{Shape, shapes};
use super::{Ceilings, Footprint, Pulse, mixing, owned};
use crate::project::{Project, Work};
use rackwright_catalog::{Catalog, PartId};
use rust_decimal::Decimal;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The most plans that one question builds.
const MOST_BUILDS: usize = 40;

/// An estimate may fall this far below the design as built.
const SLACK: f64 = 1.02;

/// A shape by its index, how many to buy, and how many there are in the last phase.
type Line = (usize, u32, u32);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    main: Line,
    /// Another kind of server for the lighter work, by the number of the mix. `main` is then that mix's too.
    second: Option<(usize, Line)>,
    /// Processor nodes, where a project has work for them as well as for GPUs.
    companion: Option<Line>,
}

pub(super) struct Search<'a> {
    /// Without its ceilings.
    project: Project,
    parts: &'a Catalog,
    pulse: &'a Pulse<'a>,
    main: Vec<Shape>,
    /// The ways to divide the work between two kinds of server, with the shapes for each side.
    mixes: Vec<[Vec<Shape>; 2]>,
    companions: Option<Vec<Shape>>,
    /// Designs that start from what the client owns.
    pub owned: Vec<Rc<Candidate>>,
    built: BTreeMap<Plan, Vec<Rc<Candidate>>>,
}

/// What a design must be to answer a question.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    pub(crate) ceilings: Ceilings,
    /// Processors that are not wanted.
    pub except: &'a [PartId],
    /// Whether the GPU must be one on which such work was measured.
    pub measured: bool,
    /// Whether one server must do it all.
    pub single: bool,
}

impl Terms<'_> {
    pub fn within(ceilings: Ceilings) -> Self {
        Self {
            ceilings,
            except: &[],
            measured: false,
            single: false,
        }
    }

    fn allow(&self, shape: &Shape) -> bool {
        !self.except.contains(&shape.server.processor.part)
            && (!self.measured || shape.is_measured())
    }

    fn admit(&self, candidate: &Candidate) -> bool {
        self.ceilings.admit(candidate.footprint)
            && !self.except.contains(&candidate.processor)
            && (candidate.is_measured || !self.measured)
            && (candidate.servers() == 1 || !self.single)
    }
}

impl Candidate {
    pub(super) fn servers(&self) -> u32 {
        let servers = self
            .design
            .groups
            .iter()
            .filter(|group| group.build.cpus.is_some());
        servers.map(|group| group.count).sum()
    }

    pub(super) fn reaches(&self, headroom: f64) -> bool {
        self.headroom >= headroom && self.growth_headroom >= 1.0 && !self.has_errors
    }
}

impl<'a> Search<'a> {
    pub fn new(project: &Project, parts: &'a Catalog, yard: &Yard, pulse: &'a Pulse<'a>) -> Self {
        let project = project.clone().without_ceilings();
        let work = project.work().into_owned();
        let (on_gpus, on_cpus): (Vec<&Work>, Vec<&Work>) =
            work.iter().partition(|work| work.job.needs_gpus());
        let shapes = |work: &[&Work]| shapes(&project, parts, work, yard, pulse);
        let main = shapes(if on_gpus.is_empty() {
            &on_cpus
        } else {
            &on_gpus
        });
        let mixes = mixing::divisions(&on_gpus, &main);
        Self {
            mixes: mixes
                .into_iter()
                .map(|sides| sides.map(|side| shapes(&side)))
                .collect(),
            main,
            companions: (!on_gpus.is_empty() && !on_cpus.is_empty()).then(|| shapes(&on_cpus)),
            owned: Vec::new(),
            project,
            parts,
            pulse,
            built: BTreeMap::new(),
        }
    }

    /// A design that is short of today's goal is not made to grow, so that it can still be the nearest.
    fn line(&self, shapes: &[Shape], index: usize, count: u32) -> Option<Line> {
        /// Growth is sized on an estimate alone, so it gets a margin for the wiring and the storage.
        const MARGIN: f64 = 1.06;
        let shape = shapes.get(index)?;
        let growth = self
            .project
            .brief
            .growth
            .filter(|_| shape.estimate(count) >= 1.0);
        let grown = growth.and_then(|growth| shape.fewest(growth.0 * MARGIN, |_| true));
        Some((index, count, grown.unwrap_or(0).max(count)))
    }

    fn cheapest_line(&self, shapes: &[Shape], headroom: f64, terms: Terms<'_>) -> Option<Line> {
        self.cheapest_lines(shapes, headroom, terms, 1).pop()
    }

    fn cheapest_lines(
        &self,
        shapes: &[Shape],
        headroom: f64,
        terms: Terms<'_>,
        most: usize,
    ) -> Vec<Line> {
        let allowed = shapes
            .iter()
            .enumerate()
            .filter(|(_, shape)| terms.allow(shape));
        let sized = allowed
            .take_while(|_| self.pulse.beat())
            .filter_map(|(index, shape)| {
                let count = shape.fewest(headroom, |_| true)?;
                Some((shape.server.footprint(count).price, index, count))
            });
        let cheapest = sized.collect::<BTreeSet<_>>().into_iter().take(most);
        cheapest
            .filter_map(|(_, index, count)| self.line(shapes, index, count))
            .collect()
    }

    /// The cheapest processor nodes that reach this headroom, or else that meet their goal, if any are wanted.
    fn companion(&self, headroom: f64) -> Option<Option<Line>> {
        let Some(shapes) = &self.companions else {
            return Some(None);
        };
        let cheapest = |headroom: f64| {
            self.cheapest_line(shapes, headroom * SLACK, Terms::within(Ceilings::default()))
        };
        cheapest(headroom)
            .or_else(|| cheapest(headroom.min(1.0)))
            .map(Some)
    }

    fn plan(&self, index: usize, count: u32, headroom: f64) -> Option<Plan> {
        let companion = self.companion(headroom)?;
        Some(Plan {
            main: self.line(&self.main, index, count)?,
            second: None,
            companion,
        })
    }

    /// For each mix, the cheapest few servers for either side, where the two differ.
    fn mixed_plans(&self, headroom: f64, terms: Terms<'_>) -> Vec<Plan> {
        const FEW: usize = 3;
        let mut plans = Vec::new();
        let mixes = self.mixes.iter().enumerate().filter(|_| !terms.single);
        for (mix, [heavy, light]) in mixes {
            let kind = |shapes: &[Shape], (index, ..): Line| {
                (shapes.get(index))
                    .map(|shape| (shape.server.chassis.clone(), shape.server.processor.clone()))
            };
            let Some(companion) = self.companion(headroom) else {
                break;
            };
            let [mains, seconds] =
                [heavy, light].map(|shapes| self.cheapest_lines(shapes, headroom, terms, FEW));
            for main in mains {
                let others = seconds
                    .iter()
                    .filter(|second| kind(light, **second) != kind(heavy, main));
                plans.extend(others.map(|second| Plan {
                    main,
                    second: Some((mix, *second)),
                    companion,
                }));
            }
        }
        plans
    }

    /// The price of the servers alone in the cheapest plan, which tells quickly whether a change of the brief matters.
    pub fn least_price(&self, headroom: f64) -> Option<Decimal> {
        let plans = self.smallest_plans(headroom, Terms::within(Ceilings::default()));
        plans.into_iter().map(|plan| self.bound(plan).price).min()
    }

    /// Tries what the client owns: as it is, upgraded, and extended by servers for a part of the work.
    pub fn start_from_owned(&mut self, asked: &Project, headroom: f64) {
        let terms = Terms::within(Ceilings::default());
        let additions = || {
            let sides = self.mixes.iter().flatten().filter_map(|shapes| {
                let (index, count, grown) = self.cheapest_line(shapes, headroom, terms)?;
                Some(Pool {
                    server: &shapes.get(index)?.server,
                    count,
                    grown,
                })
            });
            sides.collect()
        };
        let asked = Project {
            options: asked.options.clone(),
            ..self.project.clone()
        };
        let found = owned::candidates(&asked, headroom, additions, self.pulse);
        self.owned = found.into_iter().map(Rc::new).collect();
    }

    fn pools(&self, plan: Plan) -> Vec<Pool<'_>> {
        let companion = plan.companion.zip(self.companions.as_ref());
        let mix = (plan.second).and_then(|(mix, line)| Some((line, self.mixes.get(mix)?)));
        let main = (plan.main, mix.map_or(&self.main, |(_, [heavy, _])| heavy));
        let second = mix.map(|(line, [_, light])| (line, light));
        ([main].into_iter().chain(second).chain(companion))
            .filter_map(|((index, count, grown), shapes)| {
                Some(Pool {
                    server: &shapes.get(index)?.server,
                    count,
                    grown,
                })
            })
            .collect()
    }

    /// What the plan takes at the least.
    fn bound(&self, plan: Plan) -> Footprint {
        self.pools(plan)
            .iter()
            .fold(Footprint::default(), |sum, pool| {
                let (first, last) = (
                    pool.server.footprint(pool.count),
                    pool.server.footprint(pool.grown),
                );
                Footprint {
                    price: sum.price.saturating_add(first.price),
                    power: sum.power + last.power,
                    racks: sum.racks.max(last.racks),
                }
            })
    }

    /// The designs that a plan gives, one for each network technology.
    fn build(&mut self, plan: Plan) -> Vec<Rc<Candidate>> {
        if !self.built.contains_key(&plan) {
            let pools = self.pools(plan);
            let designs = (technologies(&self.project, &pools, self.parts).into_iter())
                .take_while(|_| self.pulse.beat())
                .filter_map(|technology| assemble(&self.project, self.parts, &pools, technology))
                .map(Rc::new)
                .collect();
            self.built.insert(plan, designs);
        }
        self.built.get(&plan).cloned().unwrap_or_default()
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Rc<Candidate>> {
        self.owned.iter().chain(self.built.values().flatten())
    }

    fn allowed<'s>(&'s self, terms: Terms<'s>) -> impl Iterator<Item = (usize, &'s Shape)> {
        (self.main.iter().enumerate())
            .filter(move |(_, shape)| terms.allow(shape))
            .take_while(|_| self.pulse.beat())
    }

    /// For each shape, the fewest servers that may reach this headroom.
    fn smallest_plans(&self, headroom: f64, terms: Terms<'_>) -> Vec<Plan> {
        let plans = self.allowed(terms).filter_map(|(index, shape)| {
            let count = shape.fewest(headroom, |count| {
                (count == 1 || !terms.single) && terms.ceilings.admit(shape.server.footprint(count))
            })?;
            self.plan(index, count, headroom)
        });
        plans.collect()
    }

    /// Builds the most promising plan on each of several processors, to show beside the suggestions.
    pub fn survey(&mut self) {
        const PROCESSORS: usize = 8;
        let terms = Terms::within(Ceilings::default());
        let mut plans = self.smallest_plans(1.0, terms);
        plans.sort_by_cached_key(|plan| self.bound(*plan).price);
        let mut seen = BTreeSet::new();
        plans.retain(|plan| {
            self.main
                .get(plan.main.0)
                .is_some_and(|shape| seen.insert(&shape.server.processor.part))
        });
        for plan in plans.into_iter().take(PROCESSORS) {
            self.build(plan);
        }
    }

    pub fn cheapest_owned(&self, headroom: f64, terms: Terms<'_>) -> Option<Rc<Candidate>> {
        let fit = (self.owned.iter()).filter(|found| terms.admit(found) && found.reaches(headroom));
        fit.min_by_key(|found| found.footprint.price).cloned()
    }

    /// The cheapest design that meets the goal so many times over.
    pub fn cheapest(&mut self, headroom: f64, terms: Terms<'_>) -> Option<Rc<Candidate>> {
        let best = |search: &Self| {
            let fit = search
                .candidates()
                .filter(|found| terms.admit(found) && found.reaches(headroom));
            fit.min_by_key(|found| found.footprint.price).cloned()
        };
        let mut open: Vec<(Plan, f64)> = self
            .smallest_plans(headroom, terms)
            .into_iter()
            .chain(self.mixed_plans(headroom, terms))
            .map(|plan| (plan, headroom))
            .collect();
        for _ in 0..MOST_BUILDS {
            let price = best(self).map(|found| found.footprint.price);
            open.retain(|(plan, _)| {
                let bound = self.bound(*plan);
                terms.ceilings.admit(bound) && price.is_none_or(|price| bound.price < price)
            });
            open.sort_by_cached_key(|(plan, _)| {
                std::cmp::Reverse((self.bound(*plan).price, *plan))
            });
            let Some((plan, aimed)) = open.pop() else {
                break;
            };
            let reached = self
                .build(plan)
                .iter()
                .map(|found| found.headroom)
                .reduce(f64::min);
            // As built it fell short of its estimate, so ask that much more of the next.
            if let Some(reached) =
                reached.filter(|reached| (headroom / 2.0..headroom).contains(reached))
            {
                let aimed = aimed * (headroom / reached).max(SLACK);
                if let Some((mix, (second, ..))) = plan.second {
                    let is_kin = |next: &Plan| {
                        next.main.0 == plan.main.0
                            && next
                                .second
                                .is_some_and(|(own, line)| (own, line.0) == (mix, second))
                    };
                    let larger = self.mixed_plans(aimed, terms).into_iter().find(is_kin);
                    open.extend(
                        larger
                            .filter(|_| aimed < 2.0 * headroom)
                            .map(|next| (next, aimed)),
                    );
                    continue;
                }
                let count = self
                    .main
                    .get(plan.main.0)
                    .and_then(|shape| shape.fewest(aimed, |_| true));
                let next = count.and_then(|count| self.plan(plan.main.0, count, aimed));
                open.extend(
                    next.filter(|_| aimed < 2.0 * headroom)
                        .map(|next| (next, aimed)),
                );
            }
        }
        best(self)
    }
}
