//! The least of a pool on which one workload meets its goal.

use super::calendar::Periods;
use super::claim::{Claim, Form, Replicas, Run, Stream};
use super::timetable::{Chore, Slack};
use crate::project::{Hours, Limits, Task, Work};
use crate::workloads::ladder::{fewest, ladder};
use crate::workloads::service::{holds, serve};
use crate::workloads::{Estimate, Goal, Platform, goal};
use rackwright_catalog::units::Seconds;
use rackwright_predict::{Load, Slice};
use std::cell::OnceCell;

impl Claim {
    /// `None` where no number of these servers meets its goal.
    pub(crate) fn of(work: &Work, platform: &Platform) -> Option<Self> {
        let mut aimed = work.with_usual_goal();
        aimed.job = aimed.job.asking(|level| level.spare = false);
        let (periods, mut spare) = (Periods::of(work.hours()), 0);
        let form = match (&aimed.job, aimed.job.service()) {
            (_, Some(_)) => {
                let mut replicas = replicas(&aimed, platform);
                // Targets that nobody asked for are no reason to take GPUs that are not there.
                if !work.has_goal()
                    && replicas
                        .as_ref()
                        .is_none_or(|own| own.gpus > platform.size())
                {
                    aimed.job = work.job.asking(|level| level.spare = false);
                    replicas = self::replicas(&aimed, platform);
                }
                let replicas = replicas?;
                if work.job.service().is_some_and(|level| level.spare) {
                    spare = spare_for(&aimed, platform, replicas.gpus)?;
                }
                Form::Service(replicas)
            }
            (Task::Notebooks(job), _) => {
                let (seat, each) = platform.cluster.gpu.seats(job.memory)?;
                let factor = job.anchor.map_or(1.0, |anchor| anchor.factor().0);
                let (users, active) = (aimed.runs_per_day? / factor, job.active);
                Form::Seats {
                    seat,
                    each,
                    users,
                    active,
                }
            }
            _ if aimed.job.is_coupled() => run(&aimed, platform, periods)?,
            _ => separate(&aimed, platform, periods)?,
        };
        Some(Self {
            helpers: match work.finders(&platform.cluster) {
                Some(finders) => {
                    let time = Seconds(finders.time.value());
                    let stream = Stream {
                        memory: finders.memory / platform.cluster.gpu.memory,
                        busy: finders.rate * time.0,
                        slack: time / finders.within,
                        peak: 1.0,
                        request: Some(time),
                    };
                    Some(stream.possible()?)
                }
                None => None,
            },
            has_stated_goal: work.has_stated_goal(),
            platform: platform.clone(),
            aimed,
            periods,
            form,
            spare,
        })
    }
}

impl Stream {
    fn possible(self) -> Option<Self> {
        (self.slack < 1.0 && self.memory <= 1.0).then_some(self)
    }
}

impl Platform {
    /// The next size that leaves no server in pieces too small for other work.
    pub(super) fn rounded(&self, size: u32) -> u32 {
        let step = self.step();
        match size {
            _ if size > step => size.checked_next_multiple_of(step).unwrap_or(size),
            _ if self.servers + self.unreached <= 1 => size,
            _ => (size..step)
                .find(|size| step.is_multiple_of(*size))
                .unwrap_or(step),
        }
    }

    /// The fewest that `reaches` one, among parts of a server, whole servers and its own size.
    fn least(&self, reaches: impl Fn(&Self) -> f64) -> Option<(u32, f64)> {
        let step = self.step();
        let servers = ladder(Limits::DEVICES / 2, 32)
            .into_iter()
            .map(|count| count.saturating_mul(step));
        let parts = (1..step).filter(|size| self.rounded(*size) == *size);
        let mut sizes: Vec<u32> = parts.chain(servers).collect();
        if let Err(place) = sizes.binary_search(&self.size()) {
            sizes.insert(place, self.size());
        }
        fewest(&sizes, step, |size| reaches(&self.part(size)))
    }
}

/// The share of its goal's time that lies in these periods.
pub(super) fn open(aimed: &Work, periods: Periods) -> f64 {
    match aimed.job.profile().goal {
        Goal::Service => 1.0,
        Goal::Deadline(usual) => periods.share_of(aimed.deadline.unwrap_or(usual)),
        // Seven days' work is done in two.
        Goal::Runs(_) if periods == Periods::WEEKEND => periods.share_of(Seconds::DAY * 7.0),
        Goal::Runs(_) => periods.share_of(Seconds::DAY),
    }
}

fn reached(aimed: &Work, on: &Platform, share: f64) -> f64 {
    let on = on.clone().part_time(share);
    goal::on(aimed, &on.cluster, on.servers)
}

fn chore(aimed: &Work, on: &Platform, gpus: f64) -> Option<Chore> {
    let estimate = Estimate::of(aimed, &on.cluster, on.servers).ok()?;
    let memory = aimed.job.as_kind().memory_each(&estimate);
    let days = aimed
        .deadline
        .map_or(1.0, |deadline| deadline / Seconds::DAY);
    Some(Chore {
        gpus,
        memory: memory.map_or(1.0, |memory| (memory / on.cluster.gpu.memory).min(1.0)),
        slack: match (aimed.hours(), days) {
            (Hours::Any, 7.0..) | (Hours::Weekend, _) => Slack::Week,
            (Hours::Any, 1.0..) => Slack::Day,
            _ => Slack::None,
        },
        single: aimed.job.is_coupled(),
    })
}

/// Work that every GPU does by itself.
fn separate(aimed: &Work, platform: &Platform, periods: Periods) -> Option<Form> {
    /// In a queue for one server, 99 requests in 100 are done within so many of their own times over the idle share.
    const TAIL: f64 = 4.6;
    let steady = f64::from(platform.size()) / reached(aimed, platform, 1.0);
    let (open, steady) = (
        open(aimed, periods),
        Some(steady).filter(|gpus| gpus.is_finite())?,
    );
    let chore = chore(aimed, platform, steady / open)?;
    let Some(pace) = aimed.pace() else {
        return Some(Form::Chore(chore, open));
    };
    let item = Seconds::DAY * (steady / aimed.runs_per_day?);
    let busy = (steady * pace.peak).max(pace.decoders);
    let stream = Stream {
        memory: chore.memory,
        busy,
        slack: pace
            .request
            .map_or(0.0, |(size, within)| TAIL * size * (item / within)),
        peak: busy / steady,
        request: pace.request.map(|(size, _)| item * size),
    };
    stream.possible().map(Form::Stream)
}

/// Work whose GPUs all run together.
fn run(aimed: &Work, platform: &Platform, periods: Periods) -> Option<Form> {
    let within = |periods: Periods| {
        let open = open(aimed, periods);
        let (gpus, carries) = platform.least(|on| reached(aimed, on, open))?;
        Some(Run {
            gpus,
            carries,
            periods,
            open,
        })
    };
    let steady = within(periods)?;
    if steady.gpus == 1 {
        let chore = chore(aimed, &platform.part(1), steady.carries.recip())?;
        return Some(Form::Chore(chore, steady.open));
    }
    let pausing = (aimed.hours() == Hours::Any).then(|| within(Periods::AFTER_HOURS));
    Some(Form::Run(steady, pausing.flatten()))
}

fn carries(aimed: &Work, on: &Platform) -> bool {
    match aimed.job.service().map(|level| level.load) {
        Some(Load::Saturated) => goal::on(aimed, &on.cluster, on.servers) >= 1.0,
        _ => holds(aimed, &on.cluster),
    }
}

/// Whole GPUs, from the sizing of the serving model. It knows only some deployments, so its answer is checked.
fn whole_gpus(aimed: &Work, platform: &Platform, least: u32) -> Option<u32> {
    const TRIES: usize = 12;
    if aimed.job.service()?.load == Load::Saturated {
        return Some(
            platform
                .least(|on| goal::on(aimed, &on.cluster, on.servers))?
                .0,
        );
    }
    let passes = |size: &u32| carries(aimed, &platform.part(*size));
    let sized = aimed
        .job
        .as_kind()
        .size(aimed.model.as_ref()?, &platform.cluster);
    let more = |size: &u32| {
        size.checked_add(1 + size / 16)
            .map(|size| platform.rounded(size))
    };
    let first = sized.map(|sized| sized.gpus.max(least));
    let found = std::iter::successors(first, more).take(TRIES).find(passes);
    let own = Some(platform.size()).filter(|size| found.is_none_or(|found| found > *size));
    own.filter(passes).or(found)
}

fn replicas(aimed: &Work, platform: &Platform) -> Option<Replicas> {
    let mut gpus = whole_gpus(aimed, platform, 1)?;
    let deployment = serve(&aimed.job, aimed, &platform.part(gpus).cluster)?.deployment;
    let pools = [deployment.decode].into_iter().chain(deployment.prefill);
    let mut copy = pools.map(|pool| pool.group.gpus()).sum::<u32>().max(1);
    if gpus < platform.step() && deployment.prefill.is_none() {
        (gpus, copy) = (
            gpus.div_ceil(copy) * platform.rounded(copy),
            platform.rounded(copy),
        );
    }
    let slices = if gpus == 1 {
        slices(aimed, platform)
    } else {
        Vec::new()
    };
    Some(Replicas {
        slices: slices
            .into_iter()
            .map(|slice| (slice, OnceCell::new()))
            .collect(),
        gpus,
        carries: OnceCell::new(),
        copy,
    })
}

/// The least slice that carries a service, and then larger ones for it to grow into.
fn slices(aimed: &Work, platform: &Platform) -> Vec<Slice> {
    /// Without MIG, memory and time are handed out in sixteenths.
    const PARTS: [f64; 16] = [
        1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15., 16.,
    ];
    let passes = |slice: Slice| carries(aimed, &platform.slices(slice, 1));
    let profiles = platform.cluster.gpu.profiles();
    if !profiles.is_empty() {
        return profiles
            .iter()
            .copied()
            .filter(|slice| passes(*slice))
            .collect();
    }
    let least = |slice: &dyn Fn(f64) -> Slice| {
        let failing = PARTS.partition_point(|parts| !passes(slice(parts / 16.0)));
        Some(slice(PARTS.get(failing)? / 16.0))
    };
    let timed = least(&|compute| Slice {
        memory: 1.0,
        compute,
    });
    let least = timed.and_then(|timed| least(&|memory| Slice { memory, ..timed }));
    let larger = |slice: &Slice| {
        Some(Slice {
            memory: (slice.memory + 1.0 / 16.0).min(1.0),
            compute: slice.compute * 1.4,
        })
    };
    let all = std::iter::successors(least, larger).take_while(|slice| slice.compute < 1.0);
    all.take(4).collect()
}

/// What a failed server takes from a service of this size.
fn spare_for(aimed: &Work, platform: &Platform, gpus: u32) -> Option<u32> {
    let surviving = aimed.with_job(aimed.job.asking(|level| level.spare = true));
    let with_spare = whole_gpus(&surviving, platform, gpus.saturating_add(platform.step()))?;
    Some(with_spare.saturating_sub(gpus).max(platform.step()))
}
