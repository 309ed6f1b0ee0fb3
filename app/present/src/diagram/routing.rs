//! Finds each wire a way at right angles round the cards, by A* search on a grid.

use crate::{Point, Rect, point};
use pathfinding::prelude::astar;
use std::collections::HashMap;

const PITCH: f32 = 12.0;
/// From a card to the nearest wire.
const CLEARANCE: f32 = 9.0;
/// The costs of a step, and what is added to it.
const STEP: i32 = 10;
const BEND: i32 = 45;
const CROSSING: i32 = 30;
const BESIDE_CARD: i32 = 4;
const THROUGH_LABEL: i32 = 600;
const ALONG_WIRE: i32 = 300;

type Cell = (i32, i32);
const WAYS: [Cell; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Start,
    /// With the way in which it was entered.
    At(Cell, usize),
    End,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Ground {
    #[default]
    Free,
    BesideCard,
    Label,
    Card,
}

pub(super) struct Router {
    origin: Point,
    size: Cell,
    /// Empty where the cards lie too far apart for a grid.
    ground: Vec<Ground>,
    /// Whether a wire runs across each cell, and down it.
    wired: Vec<[bool; 2]>,
    /// The wires of the present bunch as cells and an end, and a place on one of them for each cell that they cover.
    routes: Vec<(Vec<Cell>, Point)>,
    covered: HashMap<Cell, (usize, usize)>,
    is_roundabout: bool,
}

/// The plainest way between two cards, whatever lies between them.
pub(super) fn elbow(from: Rect, to: Rect) -> Vec<Point> {
    /// Between a card and a wire that returns to it.
    const LOOP: f32 = 28.0;
    if from == to {
        let [left, right] = [
            0.5 - 96.0 / from.width.max(240.0),
            0.5 + 96.0 / from.width.max(240.0),
        ]
        .map(|share| from.at(share, 0.0));
        return vec![
            left,
            left.offset(0.0, -LOOP),
            right.offset(0.0, -LOOP),
            right,
        ];
    }
    let [down, across] = [
        (from.y, from.bottom(), to.y, to.bottom()),
        (from.x, from.right(), to.x, to.right()),
    ]
    .map(|(start, end, other_start, other_end)| (other_start - end).max(start - other_end));
    if down > 0.0 || down > across {
        let share = f32::from(u8::from(to.y > from.y));
        let (start, end) = (from.at(0.5, share), to.at(0.5, 1.0 - share));
        let middle = f32::midpoint(start.y, end.y);
        return vec![start, point(start.x, middle), point(end.x, middle), end];
    }
    let share = f32::from(u8::from(to.x > from.x));
    let (start, end) = (from.at(share, 0.5), to.at(1.0 - share, 0.5));
    let middle = f32::midpoint(start.x, end.x);
    vec![start, point(middle, start.y), point(middle, end.y), end]
}

impl Router {
    pub fn new(cards: &[Rect]) -> Self {
        const MOST_CELLS: f32 = 4e6;
        const MARGIN: f32 = 8.0 * PITCH;
        let all = cards
            .iter()
            .copied()
            .reduce(Rect::union)
            .unwrap_or_default()
            .expand(MARGIN);
        let [across, down] = [all.width, all.height].map(|length| (length / PITCH).ceil() + 2.0);
        let size = if across * down <= MOST_CELLS {
            (across as i32, down as i32)
        } else {
            (0, 0)
        };
        let cells = (size.0 * size.1) as usize;
        let mut router = Self {
            origin: point(
                (all.x / PITCH).floor() * PITCH,
                (all.y / PITCH).floor() * PITCH,
            ),
            size,
            ground: vec![Ground::Free; cells],
            wired: vec![[false; 2]; cells],
            routes: Vec::new(),
            covered: HashMap::new(),
            is_roundabout: false,
        };
        for (margin, ground) in [
            (CLEARANCE + PITCH, Ground::BesideCard),
            (CLEARANCE, Ground::Card),
        ] {
            (cards.iter()).for_each(|card| router.cover(card.expand(margin), ground));
        }
        router
    }

    /// The first and the last cell inside a rectangle.
    fn span(&self, rect: Rect) -> [Cell; 2] {
        let steps =
            |at: Point| [at.x - self.origin.x, at.y - self.origin.y].map(|length| length / PITCH);
        let (first, last) = (
            steps(rect.at(0.0, 0.0)).map(f32::ceil),
            steps(rect.at(1.0, 1.0)).map(f32::floor),
        );
        [first, last].map(|[across, down]| (across as i32, down as i32))
    }

    fn index(&self, (across, down): Cell) -> Option<usize> {
        ((0..self.size.0).contains(&across) && (0..self.size.1).contains(&down))
            .then(|| (down * self.size.0 + across) as usize)
    }

    fn place(&self, (across, down): Cell) -> Point {
        self.origin
            .offset(across as f32 * PITCH, down as f32 * PITCH)
    }

    fn cover(&mut self, rect: Rect, ground: Ground) {
        let [first, last] = self.span(rect);
        for down in first.1.max(0)..=last.1.min(self.size.1 - 1) {
            let row = [first.0.max(0), last.0.min(self.size.0 - 1)]
                .map(|across| self.index((across, down)));
            let cells = row[0]
                .zip(row[1])
                .and_then(|(start, end)| self.ground.get_mut(start..=end));
            for cell in cells
                .into_iter()
                .flatten()
                .filter(|cell| **cell != Ground::Card)
            {
                *cell = ground;
            }
        }
    }

    /// Later wires keep out of it, if they can.
    pub fn reserve(&mut self, label: Rect) {
        self.cover(label.expand(3.0), Ground::Label);
    }

    /// The wires of a bunch all end on one card, and may share their way. A bunch that was not ended is forgotten.
    /// Roundabout wires keep to the tops and bottoms of their cards, which gives close neighbours room for a label.
    pub fn begin_bunch(&mut self, is_roundabout: bool) {
        (self.routes, self.covered, self.is_roundabout) =
            (Vec::new(), HashMap::new(), is_roundabout);
    }

    /// Later wires keep off its way.
    pub fn end_bunch(&mut self) {
        for (cells, _) in std::mem::take(&mut self.routes) {
            for (place, cell) in cells.iter().enumerate() {
                let Some(index) = self.index(*cell) else {
                    continue;
                };
                for other in [place.checked_sub(1), Some(place + 1)].map(|place| cells.get(place?))
                {
                    match other {
                        Some(other) => self.wired[index][usize::from(other.0 == cell.0)] = true,
                        None => self.wired[index] = [true; 2],
                    }
                }
            }
        }
    }

    fn toll(&self, cell: Cell, way: usize) -> Option<i32> {
        let index = self.index(cell)?;
        let ground = match self.ground[index] {
            Ground::Card => return None,
            Ground::Free => 0,
            Ground::BesideCard => BESIDE_CARD,
            Ground::Label => THROUGH_LABEL,
        };
        let wired = self.wired[index];
        Some(
            ground
                + i32::from(wired[way % 2]) * ALONG_WIRE
                + i32::from(wired[1 - way % 2]) * CROSSING,
        )
    }

    /// The same for a door, with the cells between it and its card.
    fn door_toll(&self, cell: Cell, out: usize) -> Option<i32> {
        let behind = [1, 2].into_iter().filter_map(|steps| {
            self.toll(
                (cell.0 - steps * WAYS[out].0, cell.1 - steps * WAYS[out].1),
                out,
            )
        });
        Some(self.toll(cell, out)? + behind.sum::<i32>())
    }

    /// The cells at which a wire may leave a card, each with its way out and how far it is from the middle of its edge.
    fn doors(&self, card: Rect) -> impl Iterator<Item = (Cell, usize, i32)> {
        let ([first, last], [start, end]) = (
            self.span(card.expand(CLEARANCE + if self.is_roundabout { 1.5 * PITCH } else { 0.0 })),
            self.span(card.expand(-PITCH)),
        );
        let across = (start.0..=end.0).flat_map(move |at| {
            let off = (2 * at - start.0 - end.0).abs();
            [((at, last.1 + 1), 1, off), ((at, first.1 - 1), 3, off)]
        });
        let sides = (start.1..=end.1).take(if self.is_roundabout { 0 } else { usize::MAX });
        across.chain(sides.flat_map(move |at| {
            let off = (2 * at - start.1 - end.1).abs();
            [((last.0 + 1, at), 0, off), ((first.0 - 1, at), 2, off)]
        }))
    }

    /// The corners of a wire, from one card's edge to the other's.
    pub fn route(&mut self, from: Rect, to: Rect) -> Vec<Point> {
        let found = (from != to && !self.ground.is_empty()).then(|| self.search(from, to));
        let Some(mut cells) = found.flatten() else {
            return elbow(from, to);
        };
        let on_edge = |card: Rect, cell: Option<&Cell>| {
            let at = self.place(cell.copied().unwrap_or_default());
            point(
                at.x.clamp(card.x, card.right()),
                at.y.clamp(card.y, card.bottom()),
            )
        };
        let (start, mut end, own) = (
            on_edge(from, cells.first()),
            on_edge(to, cells.last()),
            cells.len(),
        );
        if let Some(&(route, place)) = cells.last().and_then(|last| self.covered.get(last)) {
            cells.extend(&self.routes[route].0[place + 1..]);
            end = self.routes[route].1;
        }
        let mut corners = vec![start];
        for next in cells.iter().map(|cell| self.place(*cell)).chain([end]) {
            if let [.., before, last] = corners[..]
                && ((before.x == last.x && last.x == next.x)
                    || (before.y == last.y && last.y == next.y))
            {
                corners.pop();
            }
            corners.push(next);
        }
        for (place, cell) in cells.iter().enumerate().take(own) {
            self.covered
                .entry(*cell)
                .or_insert((self.routes.len(), place));
        }
        self.routes.push((cells, end));
        corners
    }

    fn search(&self, from: Rect, to: Rect) -> Option<Vec<Cell>> {
        /// A card that others enclose has no way out, and the search would otherwise try the whole grid.
        const MOST_STEPS: u32 = 40_000;
        let entrances: HashMap<Cell, (usize, i32)> = (self.doors(to))
            .map(|(cell, out, off)| (cell, ((out + 2) % 4, off)))
            .collect();
        let ([first, last], mut steps) = (self.span(to.expand(CLEARANCE + PITCH)), 0);
        let onward = |node: &Node| -> Vec<(Node, i32)> {
            steps += 1;
            match *node {
                Node::Start => (self.doors(from))
                    .filter_map(|(cell, way, off)| {
                        Some((Node::At(cell, way), 2 * off + self.door_toll(cell, way)?))
                    })
                    .collect(),
                Node::At(cell, _) if self.covered.contains_key(&cell) => vec![(Node::End, 0)],
                Node::At(cell, way) if steps < MOST_STEPS => {
                    let turn = |next: usize| {
                        if next == way {
                            Some(0)
                        } else {
                            Some(BEND + self.toll(cell, next)?)
                        }
                    };
                    let moves =
                        [way, (way + 1) % 4, (way + 3) % 4]
                            .into_iter()
                            .filter_map(|next| {
                                let to = (cell.0 + WAYS[next].0, cell.1 + WAYS[next].1);
                                Some((
                                    Node::At(to, next),
                                    STEP + turn(next)? + self.toll(to, next)?,
                                ))
                            });
                    let entrance = (entrances.get(&cell)).and_then(|(inward, off)| {
                        Some((
                            Node::End,
                            2 * off + turn(*inward)? + self.door_toll(cell, (inward + 2) % 4)?,
                        ))
                    });
                    moves.chain(entrance).collect()
                }
                _ => Vec::new(),
            }
        };
        let left = |node: &Node| match *node {
            Node::At((across, down), _) if !self.covered.contains_key(&(across, down)) => {
                let gaps = [
                    (first.0 - across).max(across - last.0),
                    (first.1 - down).max(down - last.1),
                ]
                .map(|gap| gap.max(0));
                // A slight overestimate gives up the very shortest way for a much smaller search.
                (gaps[0] + gaps[1]) * (STEP + 2) + if gaps[0].min(gaps[1]) > 0 { BEND } else { 0 }
            }
            _ => 0,
        };
        let (nodes, _) = astar(&Node::Start, onward, left, |node| *node == Node::End)?;
        let cells = nodes.into_iter().filter_map(|node| match node {
            Node::At(cell, _) => Some(cell),
            _ => None,
        });
        Some(cells.collect())
    }
}
