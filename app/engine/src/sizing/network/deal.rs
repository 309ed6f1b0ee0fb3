//! The arithmetic of a wiring pattern: which switch each link reaches, and how many links join two ranges.
//!
//! Members and switches are cut into blocks, and links never leave their block.

use crate::project::{Block, Pattern};
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Deal {
    /// Whether links are dealt port by port in runs, and not member by member in turn.
    rails: bool,
    /// In one block.
    pub members: u64,
    pub switches: u64,
    lanes: u64,
    /// For each member.
    pub links: u64,
    /// Where in the round a spread starts.
    turn: u64,
    /// See [`Self::links_per_pair`]. It is kept because most counting comes down to it.
    per_pair: Option<u64>,
}

/// How many of the numbers below `end` have a remainder by `period` that lies in `window`.
fn count_below(end: u64, period: u64, window: &Range<u64>) -> u64 {
    let width = window.end - window.start;
    end / period * width + (end % period).saturating_sub(window.start).min(width)
}

fn count_within(numbers: Range<u64>, period: u64, window: &Range<u64>) -> u64 {
    count_below(numbers.end, period, window) - count_below(numbers.start, period, window)
}

/// The part of `range` that lies in the `length` numbers from `start`, counted from there.
fn clip(range: &Range<u64>, start: u64, length: u64) -> Range<u64> {
    let local = |number: u64| number.saturating_sub(start).min(length);
    local(range.start)..local(range.end)
}

impl Deal {
    /// A block that does not fit the counts, as after an edit by hand, gives way to an even division.
    pub fn new(
        pattern: Pattern,
        block: Option<Block>,
        members: u64,
        switches: u64,
        links: u64,
    ) -> Self {
        let (members, switches, links) = (members.max(1), switches.max(1), links.max(1));
        let given = block.map(|block| [block.members, block.switches, block.lanes].map(u64::from));
        let usable = given.filter(|&[size, width, lanes]| {
            size > 0
                && lanes > 0
                && width >= lanes
                && width % lanes == 0
                && members.div_ceil(size) * width <= switches
        });
        let [size, width, lanes] = usable.unwrap_or_else(|| {
            let width = match pattern {
                Pattern::Blocks => 1,
                Pattern::Rails if switches.is_multiple_of(links) => links,
                Pattern::Rails | Pattern::Spread => switches,
            };
            [members.div_ceil(switches / width), width, 1]
        });
        let rails = pattern == Pattern::Rails;
        let deal = Self {
            rails,
            members: size,
            switches: width,
            lanes: if rails { 1 } else { lanes },
            links,
            turn: 0,
            per_pair: None,
        };
        let aligned = !rails || deal.keeps_rails_whole();
        let per_pair =
            (aligned && links.is_multiple_of(deal.lane_width())).then(|| links / deal.lane_width());
        Self { per_pair, ..deal }
    }

    /// Carries on a round in which `dealt` links went before the member `first`.
    pub fn after(self, dealt: u64, first: u64) -> Self {
        let width = self.lane_width();
        let own = first % self.members / self.lanes * self.links % width;
        Self {
            turn: (dealt % width + width - own) % width,
            ..self
        }
    }

    fn lane_width(&self) -> u64 {
        self.switches / self.lanes
    }

    fn run_per_switch(&self) -> u64 {
        (self.members * self.links).div_ceil(self.switches)
    }

    pub(crate) fn blocks_of(&self, members: &Range<u64>) -> Range<u64> {
        members.start / self.members..members.end.div_ceil(self.members)
    }

    pub(crate) fn members_of(&self, block: u64) -> Range<u64> {
        block * self.members..(block + 1) * self.members
    }

    pub(crate) fn switches_of(&self, block: u64) -> Range<u64> {
        block * self.switches..(block + 1) * self.switches
    }

    pub fn target(&self, member: u64, link: u64) -> u64 {
        if self.rails {
            let place = link * self.members + member % self.members;
            member / self.members * self.switches + place / self.run_per_switch()
        } else {
            let (lane, start) = self.round(member);
            lane.start + (start + link) % self.lane_width()
        }
    }

    /// In a spread, the switches that a member goes round, and where among them it starts.
    fn round(&self, member: u64) -> (Range<u64>, u64) {
        let (local, width) = (member % self.members, self.lane_width());
        let first = member / self.members * self.switches + local % self.lanes * width;
        (
            first..first + width,
            (self.turn + local / self.lanes * self.links) % width,
        )
    }

    /// The switches that a member of a spread reaches without its first `lost` links, as two ranges.
    pub fn reach(&self, member: u64, lost: u64) -> [Range<u64>; 2] {
        let (lane, start) = self.round(member);
        let start = lane.start + (start + lost) % self.lane_width();
        let end = start + self.links.saturating_sub(lost).min(self.lane_width());
        [
            start..end.min(lane.end),
            lane.start..lane.start + end.saturating_sub(lane.end),
        ]
    }

    /// [`Self::reach`] with no link lost, for each of some members. Divisions would take most of the time.
    pub(crate) fn reaches(&self, members: Range<u64>) -> impl Iterator<Item = [Range<u64>; 2]> {
        let width = self.lane_width();
        let (step, length) = (self.links % width, self.links.min(width));
        let (mut left_in_block, mut lane, mut first, mut start) = (0, 0, 0, 0);
        members.map(move |member| {
            if left_in_block == 0 {
                let (local, (switches, turned)) = (member % self.members, self.round(member));
                (left_in_block, lane) = (self.members - local, local % self.lanes);
                (first, start) = (switches.start, turned);
            }
            let end = start + length;
            let reach = [
                first + start..first + end.min(width),
                first..first + end.saturating_sub(width),
            ];
            (left_in_block, lane, first) = (left_in_block - 1, lane + 1, first + width);
            if lane == self.lanes {
                (lane, first, start) = (0, first - self.lanes * width, start + step);
                start -= if start >= width { width } else { 0 };
            }
            reach
        })
    }

    /// Where every member of a spread reaches one whole tile of switches: the size of a tile, and how many
    /// members on the same tile comes round again.
    pub fn tiles(&self) -> Option<(u64, u64)> {
        let width = self.lane_width();
        let tile = self.links.min(width);
        let aligned = tile == width || self.turn.is_multiple_of(tile);
        (!self.rails && width.is_multiple_of(tile) && aligned)
            .then_some((tile, width / tile * self.lanes))
    }

    /// How many members, from this one on, reach the same switches as it does.
    pub(crate) fn like_members(&self, member: u64) -> u64 {
        let local = member % self.members;
        let rest = self.members - local;
        if self.rails {
            let run = self.run_per_switch();
            (0..self.links)
                .map(|link| run - (link * self.members + local) % run)
                .fold(rest, u64::min)
        } else if self.lanes == 1 && self.links.is_multiple_of(self.switches) {
            rest
        } else {
            1
        }
    }

    /// The links between some members and some switches, inside one block.
    pub fn between(&self, block: u64, members: &Range<u64>, switches: &Range<u64>) -> u64 {
        let members = clip(members, block * self.members, self.members);
        let switches = clip(switches, block * self.switches, self.switches);
        if members.is_empty() || switches.is_empty() {
            return 0;
        }
        if let Some(each) = self.per_pair.filter(|_| self.lanes == 1) {
            return (members.end - members.start) * (switches.end - switches.start) * each;
        }
        if self.rails {
            let place =
                |switch: u64| (switch * self.run_per_switch()).min(self.members * self.links);
            return count_within(
                place(switches.start)..place(switches.end),
                self.members,
                &members,
            );
        }
        let width = self.lane_width();
        (switches.start / width..switches.end.div_ceil(width))
            .map(|lane| {
                let place = |member: u64| {
                    self.turn + member.saturating_sub(lane).div_ceil(self.lanes) * self.links
                };
                let window = clip(&switches, lane * width, width);
                let places = place(members.start)..place(members.end);
                match self.per_pair {
                    Some(_) => (places.end - places.start) / width * (window.end - window.start),
                    None => count_within(places, width, &window),
                }
            })
            .sum()
    }

    /// [`Self::between`] for the same members and many ranges of switches, with its divisions done once.
    pub fn leaving(&self, block: u64, members: Range<u64>) -> impl Fn(&Range<u64>) -> u64 {
        let own = clip(&members, block * self.members, self.members);
        let rounds = (!self.rails && self.lanes == 1 && self.per_pair.is_none()).then(|| {
            let places = [own.start, own.end].map(|member| self.turn + member * self.links);
            places.map(|place| (place / self.switches, place % self.switches))
        });
        let to_each =
            (self.per_pair.filter(|_| self.lanes == 1)).map(|each| (own.end - own.start) * each);
        move |switches| {
            if let Some(to_each) = to_each {
                let window = clip(switches, block * self.switches, self.switches);
                return (window.end - window.start) * to_each;
            }
            let Some([(before, from), (after, to)]) = rounds else {
                return self.between(block, &members, switches);
            };
            let window = clip(switches, block * self.switches, self.switches);
            let width = window.end - window.start;
            let within = |place: u64| place.saturating_sub(window.start).min(width);
            (after - before) * width + within(to) - within(from)
        }
    }

    /// Adds to each switch of a block the links that it gets from some members.
    pub(crate) fn add_arriving(&self, block: u64, members: &Range<u64>, arriving: &mut [u64]) {
        let (first, all) = (block * self.switches, self.switches as usize);
        let own = clip(members, block * self.members, self.members);
        let arriving = arriving.iter_mut().skip(first as usize).take(all);
        if self.rails {
            for (switch, links) in (first..).zip(arriving) {
                *links += self.between(block, members, &(switch..switch + 1));
            }
            return;
        }
        let width = self.lane_width();
        let each = (0..self.lanes).flat_map(|lane| {
            let place = |member: u64| {
                self.turn + member.saturating_sub(lane).div_ceil(self.lanes) * self.links
            };
            let [(before, from), (after, to)] =
                [own.start, own.end].map(|member| (place(member) / width, place(member) % width));
            (0..width).map(move |switch| {
                after + u64::from(switch < to) - before - u64::from(switch < from)
            })
        });
        arriving.zip(each).for_each(|(links, more)| *links += more);
    }

    /// The links that a member has to each switch it reaches, where that is the same for all.
    pub(crate) fn links_per_pair(&self) -> Option<u64> {
        self.per_pair
    }

    /// Whether the same port of every member of a block reaches the same switch.
    pub(crate) fn keeps_rails_whole(&self) -> bool {
        self.rails && self.run_per_switch().is_multiple_of(self.members)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every pattern and block shape up to a small size, with a block and a half of members.
    fn small_deals() -> impl Iterator<Item = (Deal, u64)> {
        let shapes = (1..6).flat_map(|size| {
            (1..5).flat_map(move |width| (1..3).map(move |lanes| (size, width, lanes)))
        });
        shapes.flat_map(|(members, width, lanes)| {
            let block = Block {
                members,
                switches: width * lanes,
                lanes,
            };
            let all = u64::from(members + members / 2);
            [Pattern::Rails, Pattern::Spread]
                .into_iter()
                .flat_map(move |pattern| {
                    (1..7).map(move |links| {
                        (
                            Deal::new(pattern, Some(block), all, 16, links).after(3, 0),
                            all,
                        )
                    })
                })
        })
    }

    #[test]
    fn counting_agrees_with_following_every_link() {
        for (deal, all) in small_deals() {
            for (first, switch) in
                (0..all).flat_map(|first| (0..2 * deal.switches).map(move |switch| (first, switch)))
            {
                let (members, switches) = (first..all, switch..switch + 2);
                let followed = (members.clone())
                    .flat_map(|member| (0..deal.links).map(move |link| deal.target(member, link)))
                    .filter(|target| switches.contains(target));
                let counted: u64 = (0..2)
                    .map(|block| deal.between(block, &members, &switches))
                    .sum();
                assert_eq!(counted, followed.count() as u64, "{deal:?}");
                let hoisted = (0..2).map(|block| deal.leaving(block, members.clone())(&switches));
                assert_eq!(hoisted.sum::<u64>(), counted, "{deal:?}");
                let mut arriving = vec![0; 2 * deal.switches as usize];
                (0..2).for_each(|block| deal.add_arriving(block, &members, &mut arriving));
                assert_eq!(
                    arriving.iter().skip(switch as usize).take(2).sum::<u64>(),
                    counted,
                    "{deal:?}"
                );
            }
        }
    }

    #[test]
    fn stepping_through_members_agrees_with_asking_for_each() {
        for (deal, all) in small_deals() {
            for first in 0..all {
                assert!(
                    deal.reaches(first..all)
                        .eq((first..all).map(|member| deal.reach(member, 0))),
                    "{deal:?}"
                );
            }
        }
    }

    #[test]
    fn members_a_period_apart_reach_the_same_tile() {
        for (deal, (tile, period)) in
            small_deals().filter_map(|(deal, _)| Some((deal, deal.tiles()?)))
        {
            let reached = |member| -> std::collections::BTreeSet<u64> {
                (0..deal.links)
                    .map(|link| deal.target(member, link))
                    .collect()
            };
            for member in 0..deal.members {
                let first = reached(member)
                    .first()
                    .map_or(0, |first| first / tile * tile);
                assert!(
                    reached(member).into_iter().eq(first..first + tile),
                    "{deal:?}"
                );
                assert!(
                    member + period >= deal.members || reached(member) == reached(member + period),
                    "{deal:?}"
                );
            }
        }
    }

    #[test]
    fn like_members_reach_the_same_switches() {
        for (deal, all) in small_deals() {
            let reached = |member| {
                let mut targets: Vec<_> = (0..deal.links)
                    .map(|link| deal.target(member, link))
                    .collect();
                targets.sort_unstable();
                targets
            };
            for member in 0..all {
                assert_eq!(
                    reached(member),
                    reached(member + deal.like_members(member) - 1),
                    "{deal:?}"
                );
            }
        }
    }
}
