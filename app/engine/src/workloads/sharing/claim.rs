//! What one workload needs of one kind of server to meet its goal. `needs` works it out, and this scales it.

use super::calendar::Periods;
use super::timetable::{Chore, Demand, Holding};
use crate::project::{Priority, Work};
use crate::workloads::{Platform, goal};
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_predict::{Slice, places_for};
use std::cell::OnceCell;

pub(crate) struct Claim {
    /// With a goal, and without a spare of its own.
    pub(super) aimed: Work,
    /// The whole pool, as this work sees it.
    pub(super) platform: Platform,
    pub(super) periods: Periods,
    pub(super) form: Form,
    /// The small models that work beside it.
    pub(super) helpers: Option<Stream>,
    pub(super) spare: u32,
    pub(super) has_stated_goal: bool,
}

pub(super) enum Form {
    Service(Replicas),
    Seats {
        seat: Slice,
        each: u32,
        users: f64,
        active: Ratio,
    },
    Stream(Stream),
    /// One run on several GPUs: without a pause, and giving way in office hours if it may.
    Run(Run, Option<Run>),
    /// With the share of its goal's time that lies in its periods.
    Chore(Chore, f64),
}

pub(super) struct Replicas {
    /// The slices that carry it, smallest first, each with the multiple of its load that it takes.
    pub slices: Vec<(Slice, OnceCell<f64>)>,
    pub gpus: u32,
    pub carries: OnceCell<f64>,
    /// The GPUs of one copy of the model.
    pub copy: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub gpus: u32,
    pub carries: f64,
    pub periods: Periods,
    pub open: f64,
}

/// A small model that answers as requests come. All but the last two are in GPUs.
#[derive(Clone, Copy)]
pub(super) struct Stream {
    pub memory: f64,
    pub busy: f64,
    /// What must stay idle on each GPU, so that a request is done in time.
    pub slack: f64,
    /// The rate that is planned for, over the day's mean.
    pub peak: f64,
    /// On a whole GPU.
    pub request: Option<Seconds>,
}

impl Stream {
    /// With the GPUs' worth of time that is in it.
    fn holding(self, times: f64, platform: &Platform) -> (Holding, f64) {
        let (memory, busy) = (self.memory, self.busy * times);
        match platform.cluster.gpu.slice_for(Slice {
            memory,
            compute: busy + self.slack,
        }) {
            Some(slice) if slice != Slice::WHOLE => (Holding::of(0, [slice]), slice.compute),
            _ => {
                let whole = ((busy / (1.0 - self.slack)).ceil() as u32).max(1);
                (Holding::of(whole, []), whole.into())
            }
        }
    }

    /// The share of a day's full output that so many GPUs deliver in time.
    fn useful(self, gpus: f64) -> f64 {
        (gpus / gpus.ceil() - self.slack) / self.peak
    }
}

impl Holding {
    fn of(whole: u32, slices: impl IntoIterator<Item = Slice>) -> Self {
        let slices = slices.into_iter().collect();
        Self { whole, slices }
    }

    fn add(&mut self, other: Self) {
        self.whole = self.whole.saturating_add(other.whole);
        self.slices.extend(other.slices);
    }
}

impl Claim {
    /// Who is served first when there is too little. Work that would fail even alone takes nothing from the rest.
    pub(super) fn rank(&self) -> (bool, Priority, bool, bool) {
        let priority = self.aimed.priority.unwrap_or(Priority::Normal);
        (
            !self.fits_alone(),
            priority,
            self.is_elastic(),
            !self.has_stated_goal,
        )
    }

    pub(crate) fn fits_alone(&self) -> bool {
        self.gpus(false) + f64::from(self.spare) <= self.platform.size().into()
    }

    /// Whether more GPUs get it done sooner.
    pub(super) fn is_elastic(&self) -> bool {
        matches!(self.form, Form::Run(..) | Form::Chore(..))
    }

    /// Whether it can use any scrap of time.
    pub(super) fn is_divisible(&self) -> bool {
        matches!(self.form, Form::Chore(chore, _) if !chore.single)
    }

    pub(super) fn can_pause(&self) -> bool {
        matches!(self.form, Form::Run(_, Some(_)))
    }

    /// What it takes while it runs, at its goal.
    pub(crate) fn gpus(&self, paused: bool) -> f64 {
        let Demand { working, chore, .. } = self.demand(1.0, paused);
        let slices = working.slices.iter().map(|slice| slice.share());
        f64::from(working.whole) + slices.chain(chore.map(|chore| chore.gpus)).sum::<f64>()
    }

    /// Whole GPUs for so many times the work of `gpus`. More than the goal never asks for more than there is.
    fn scaled(&self, gpus: u32, times: f64, carries: f64, round: impl Fn(u32) -> u32) -> u32 {
        let size = round(((f64::from(gpus) * times / carries).ceil() as u32).max(1));
        match times {
            1.0 => gpus,
            ..1.0 => size.min(gpus),
            _ => size.max(gpus),
        }
    }

    fn replicas(&self, own: &Replicas, times: f64) -> Holding {
        /// Among more GPUs, the last replica's unused part is too small to search for.
        const FEW: u32 = 16;
        let carried = |on: Platform| goal::on(&self.aimed, &on.cluster, on.servers).max(1.0);
        let enough = |(slice, carries): &&(Slice, OnceCell<f64>)| {
            times <= 1.0
                || times <= *carries.get_or_init(|| carried(self.platform.slices(*slice, 1)))
        };
        if let Some((slice, _)) = own.slices.iter().find(enough) {
            return Holding::of(0, [*slice]);
        }
        let carries = match own.gpus {
            ..=FEW if times != 1.0 => *own
                .carries
                .get_or_init(|| carried(self.platform.part(own.gpus))),
            _ => 1.0,
        };
        let whole = |gpus: u32| gpus.checked_next_multiple_of(own.copy).unwrap_or(gpus);
        Holding::of(self.scaled(own.gpus, times, carries, whole), [])
    }

    /// A model that stays loaded keeps its memory. A MIG slice keeps its cores as well.
    fn at_rest(&self, working: &Holding, copy: u32) -> Holding {
        let has_profiles = !self.platform.cluster.gpu.profiles().is_empty();
        let idle = |slice: &Slice| Slice {
            compute: if has_profiles { slice.compute } else { 0.0 },
            ..*slice
        };
        Holding::of(working.whole.min(copy), working.slices.iter().map(idle))
    }

    fn run(&self, paused: bool) -> Option<Run> {
        match self.form {
            Form::Run(steady, pausing) => Some(pausing.filter(|_| paused).unwrap_or(steady)),
            _ => None,
        }
    }

    /// What it asks for itself, at so many times its goal.
    fn own_demand(&self, times: f64, paused: bool) -> Demand {
        let (platform, mut demand) = (&self.platform, Demand::default());
        let wide = |gpus: u32, carries: f64| {
            let size = self.scaled(gpus, times, carries, |size| platform.rounded(size));
            Holding::of(size.min(platform.size().max(gpus)), [])
        };
        demand.periods = self.run(paused).map_or(self.periods, |run| run.periods);
        match &self.form {
            Form::Service(own) => {
                demand.working = self.replicas(own, times);
                demand.resting = self.at_rest(&demand.working, own.copy);
            }
            Form::Seats {
                seat,
                each,
                users,
                active,
            } => {
                let places = places_for((users * times).ceil() as u32, *active);
                demand.working = Holding::of(places / each, (0..places % each).map(|_| *seat));
            }
            Form::Stream(stream) => {
                demand.working = stream.holding(times, platform).0;
                demand.resting = self.at_rest(&demand.working, 1);
            }
            Form::Run(..) => {
                demand.working =
                    (self.run(paused).map(|run| wide(run.gpus, run.carries))).unwrap_or_default();
            }
            Form::Chore(chore, _) if chore.single && chore.gpus * times > 1.0 => {
                demand.working = wide(1, chore.gpus.recip());
            }
            Form::Chore(chore, _) => {
                demand.chore = Some(Chore {
                    gpus: chore.gpus * times,
                    ..*chore
                })
            }
        }
        demand
    }

    /// Short of its goal, it gives up its spare first.
    pub(super) fn demand(&self, times: f64, paused: bool) -> Demand {
        if times <= 0.0 {
            return Demand::default();
        }
        let mut demand = self.own_demand(times, paused);
        if let Some(helpers) = self.helpers {
            let working = helpers.holding(times, &self.platform).0;
            demand.resting.add(self.at_rest(&working, 1));
            demand.working.add(working);
        }
        demand.spare = if times >= 1.0 { self.spare } else { 0 };
        demand
    }

    /// The hardware that it has at so many times its goal.
    pub(super) fn allotment(&self, times: f64, paused: bool) -> Platform {
        let (platform, Demand { working, chore, .. }) =
            (&self.platform, self.own_demand(times, paused));
        let part = |gpus: u32| platform.part(gpus.clamp(1, platform.size().max(1)));
        let turns = |gpus: f64, share: f64| part(gpus.ceil() as u32).part_time(share);
        match (&self.form, working.slices.first(), chore) {
            (Form::Service(_), Some(slice), _) => platform.slices(*slice, 1),
            (Form::Seats { seat, each, .. }, ..) if *each > 1 => {
                let places = working.whole.saturating_mul(*each);
                platform.slices(*seat, places.saturating_add(working.slices.len() as u32))
            }
            (Form::Stream(stream), ..) => {
                let gpus = stream.holding(times, platform).1;
                turns(gpus, stream.useful(gpus))
            }
            (Form::Chore(_, open), _, Some(Chore { gpus, .. })) => {
                turns(gpus, open * gpus / gpus.ceil())
            }
            _ => part(working.whole).part_time(self.open(paused)),
        }
    }

    /// The share of the time that it has GPUs which are all its own.
    pub(super) fn open(&self, paused: bool) -> f64 {
        match &self.form {
            Form::Stream(stream) => stream.useful(1.0),
            Form::Chore(_, open) => *open,
            _ => self.run(paused).map_or(1.0, |run| run.open),
        }
    }

    /// For a stream: one request's time on a whole GPU, and the GPUs that are busy.
    pub(super) fn queue(&self) -> Option<(Seconds, f64)> {
        match self.form {
            Form::Stream(stream) => Some((stream.request?, stream.busy)),
            _ => None,
        }
    }

    /// The GPUs' worth of time in an allotment, during its own hours.
    pub(super) fn time_in(&self, allotment: &Platform) -> f64 {
        let (share, gpus) = (
            allotment.cluster.gpu.time_share().0,
            f64::from(allotment.size()),
        );
        match &self.form {
            Form::Stream(stream) => (share * stream.peak + stream.slack) * gpus,
            _ => share / self.open(false) * gpus,
        }
    }
}
