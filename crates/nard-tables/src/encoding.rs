//! A board as a net sees it: the side to move, then the other, each along its own route.
//!
//! Beside the checkers come a few things that a small net finds hard to work out, such as the odds of a hit. They
//! assume two dice and nothing but the kind of contact, so they are hints, which a net weighs for itself.
//!
//! Trained files depend on every number here: a change needs a new name for [`ENCODING`].

use nard_core::{Encoding, Inputs, Seat};

use crate::board::{BAR, OFF, START};
use crate::steps::{self, ENTRY, HEAD};
use crate::{Board, Contact, Geometry};

const STEPS: usize = HEAD as usize;
/// For each step: a lone checker, two or more, three or more, the rest, and a pin.
const PLANES: usize = 5;
const STANDING: usize = 8;
const OUTLOOK: usize = 14;
const SIDE: usize = PLANES * STEPS + STANDING + OUTLOOK;
const SHARED: usize = 4;
/// The six doubles and the fifteen other throws, padded to whole vectors, and the ways to throw each.
const THROWS: usize = 24;
const WAYS: [u32; THROWS] = [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0];

/// The name and size of what [`encode`] writes.
pub const ENCODING: Encoding = Encoding { name: "tables-1", size: (2 * SIDE + SHARED) as u16 };

/// Writes the inputs for `board` with `turn` about to throw.
pub fn encode(board: &Board, geometry: &Geometry, contact: Contact, turn: Seat, inputs: &mut Inputs) {
    if sketch(board, geometry, turn, inputs) {
        let [own, enemy] = [turn, turn.other()].map(|seat| Force::new(board, geometry, contact, seat));
        let (sides, _) = inputs.first(ENCODING.size.into()).as_chunks_mut::<SIDE>();
        for (inputs, (force, against)) in sides.iter_mut().zip([(&own, &enemy), (&enemy, &own)]) {
            inputs[SIDE - OUTLOOK..].copy_from_slice(&Outlook::new(force, against, geometry).summaries());
        }
    }
}

/// Writes all but each side's outlook, which takes most of the time. Says whether the sides have yet to pass each other.
#[inline]
pub(crate) fn sketch(board: &Board, geometry: &Geometry, turn: Seat, inputs: &mut Inputs) -> bool {
    let (sides, shared) = inputs.first(ENCODING.size.into()).as_chunks_mut::<SIDE>();
    let (own, own_ahead) = write_checkers(board, geometry, turn, &mut sides[0]);
    let (enemy, enemy_ahead) = write_checkers(board, geometry, turn.other(), &mut sides[1]);
    let engaged = own_ahead & enemy_ahead != 0;
    // A race's spread grows with the root of its length, and having the throw is worth half an average one.
    let lead = (enemy - own + 4.0) / (own + enemy + 1.0).sqrt();
    let lead = lead / (1.0 + lead.abs());
    shared.copy_from_slice(&if engaged { [1.0, lead, 0.0, 0.0] } else { [0.0, 0.0, 1.0, lead] });
    engaged
}

/// Writes what holds whatever the enemy does. Gives the side's pips, and the points that its last checker has ahead.
#[inline(always)]
fn write_checkers(board: &Board, geometry: &Geometry, seat: Seat, inputs: &mut [f32; SIDE]) -> (f32, u32) {
    let (route, held) = (geometry.route(seat), held(board, geometry, seat));
    let [bar, start, off] = [BAR, START, OFF].map(|slot| board.in_slot(seat, slot));
    let mut pips = u32::from(ENTRY) * u32::from(bar + start);
    for step in steps::ascending(held & steps::ALL) {
        let count = board.in_slot(seat, route.point(step));
        pips += u32::from(step) * u32::from(count);
        for (plane, input) in STACKS[usize::from(count as u8)].into_iter().enumerate() {
            inputs[plane * STEPS + usize::from(step) - 1] = input;
        }
    }
    if board.pins(seat) != 0 {
        steps::ascending(route.steps_of(board.pins(seat))).for_each(|at| inputs[4 * STEPS + usize::from(at) - 1] = 1.0);
    }
    let last = steps::highest(held);
    inputs[PLANES * STEPS..][..STANDING].copy_from_slice(&[
        f32::from(bar.min(1)),
        f32::from(bar.saturating_sub(1)) / 2.0,
        f32::from(start.min(1)),
        f32::from(start) / 8.0,
        f32::from(off.min(1)),
        f32::from(off) / 8.0,
        f32::from(last <= 6),
        f32::from(last) / 24.0,
    ]);
    (pips as f32, route.points_of(steps::span(0, last)))
}

/// The first four planes, by the checkers on a step.
static STACKS: [[f32; 4]; 256] = {
    let (mut table, mut count) = ([[0.0; 4]; 256], 3);
    (table[1], table[2]) = ([1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0]);
    while count < table.len() {
        table[count] = [0.0, 1.0, 1.0, (count - 3) as f32 / 4.0];
        count += 1;
    }
    table
};

/// The steps that a side stands on, and [`ENTRY`] if some wait to enter.
#[inline(always)]
fn held(board: &Board, geometry: &Geometry, seat: Seat) -> u32 {
    let waiting = board.in_slot(seat, BAR) + board.in_slot(seat, START) > 0;
    geometry.route(seat).steps_of(board.points_above(seat, 0)) | u32::from(waiting) << ENTRY
}

/// One side's checkers.
struct Force {
    seat: Seat,
    on_bar: u16,
    held: u32,
    pinned: u32,
    /// The points on which the enemy cannot land, and those on which it can hit or pin.
    closed_points: u32,
    open_points: u32,
}

impl Force {
    #[inline(always)]
    fn new(board: &Board, geometry: &Geometry, contact: Contact, seat: Seat) -> Force {
        let points = board.points_above(seat, 0);
        let closed_points = match contact {
            Contact::Block => points,
            Contact::Hit | Contact::Pin => board.points_above(seat, 1) | board.pins(seat.other()),
        };
        Force {
            seat,
            on_bar: board.in_slot(seat, BAR),
            held: held(board, geometry, seat),
            pinned: geometry.route(seat).steps_of(board.pins(seat)),
            closed_points,
            open_points: points & !closed_points & !board.pins(seat),
        }
    }
}

/// What one side has ahead of it, all in its own steps.
struct Outlook {
    on_bar: u16,
    /// Where it has a checker that is free to move.
    movers: u32,
    made: u32,
    blocks: u32,
    targets: u32,
    last: u8,
}

impl Outlook {
    #[inline]
    fn new(own: &Force, enemy: &Force, geometry: &Geometry) -> Outlook {
        let route = geometry.route(own.seat);
        Outlook {
            on_bar: own.on_bar,
            movers: own.held & !own.pinned,
            made: route.steps_of(own.closed_points),
            blocks: route.steps_of(enemy.closed_points),
            targets: route.steps_of(enemy.open_points),
            last: steps::highest(own.held),
        }
    }

    #[inline]
    fn summaries(&self) -> [f32; OUTLOOK] {
        let [hit, damage, two_hit, pointing, building] = self.threats();
        let shut = (self.blocks & steps::FIRST_QUARTER).count_ones() as f32 / 6.0;
        let stuck_dice = (1..=6).filter(|&die| self.landings(self.movers, die) == 0).count();
        let tightest = (15..=ENTRY).map(|step| self.blocked_throws(step)).max().unwrap_or(0);
        [
            hit,
            damage,
            two_hit,
            pointing,
            building,
            shut * shut,
            shut * shut * f32::from(self.on_bar.min(2)),
            f32::from(self.blocked_throws(self.last)) / 36.0,
            f32::from(tightest) / 36.0,
            longest_run(self.blocks & steps::span(0, self.last)) / 6.0,
            stuck_dice as f32 / 3.0,
            f32::from(self.landings(self.movers, 6) == 0),
            f32::from(steps::highest(self.made)) / 24.0,
            (self.targets & steps::span(0, self.last)).count_ones() as f32 / 4.0,
        ]
    }

    #[inline]
    fn landings(&self, from: u32, die: u8) -> u32 {
        from >> die & steps::ALL & !self.blocks
    }

    #[inline]
    fn blocked_throws(&self, step: u8) -> u8 {
        BLOCKED_THROWS[(u64::from(self.blocks) << 12 >> step) as usize & 0xfff]
    }

    /// The odds that its throw can hit, weighted by the pips lost, reach two checkers, hit with both dice, and make
    /// a new point in front of its home.
    #[inline]
    fn threats(&self) -> [f32; 5] {
        let starters = if self.on_bar > 0 { steps::only(ENTRY) } else { self.movers };
        let (mut first, mut second) = ([0; 6], [0; 6]);
        // For each throw, the steps that it reaches, and those that it reaches with two checkers.
        let (mut reached, mut twice) = ([0; THROWS], [0; THROWS]);
        for die in 0..6 {
            let pips = die as u8 + 1;
            first[die] = self.landings(starters, pips);
            second[die] = if first[die] == 0 || self.on_bar > 1 { 0 } else { first[die] | self.movers };
            let mut onwards = first[die];
            for made in 1..4 {
                let is_free = first[die] != 0 && self.on_bar + made <= 4;
                onwards |= if is_free { self.landings(onwards | self.movers, pips) } else { 0 };
            }
            (reached[die], twice[die]) = (onwards, self.landings(starters & self.made, pips));
        }
        let mut throw = 6;
        for high in 0..6 {
            for low in 0..high {
                let onwards = second[high] >> (low + 1) | second[low] >> (high + 1);
                (reached[throw], twice[throw]) = (first[high] | first[low] | onwards, first[high] & first[low]);
                throw += 1;
            }
        }
        let wanted = steps::span(3, 8) & !self.made;
        let mut sums = [0; 5];
        for throw in 0..THROWS {
            let hits = reached[throw] & self.targets;
            let ways_if = |holds: bool| if holds { WAYS[throw] } else { 0 };
            // A float's exponent is its highest bit, and unlike `ilog2` it can be found for many throws at once.
            let farthest = (((hits >> 1).cast_signed() as f32).to_bits() >> 23).saturating_sub(126);
            sums[0] += ways_if(hits != 0);
            sums[1] += farthest + if WAYS[throw] == 2 { farthest } else { 0 };
            sums[2] += ways_if(hits & hits.wrapping_sub(1) != 0);
            sums[3] += ways_if(twice[throw] & self.targets != 0);
            sums[4] += ways_if(twice[throw] & wanted != 0);
        }
        let [hit, damage, two_hit, pointing, building] = sums.map(|ways| ways as f32 / 36.0);
        [hit, damage / 12.0, two_hit, pointing, building]
    }
}

#[inline]
fn longest_run(mut set: u32) -> f32 {
    let mut length = 0;
    for _ in 0..6 {
        length += u8::from(set != 0);
        set &= set >> 1;
    }
    length.into()
}

/// For the twelve steps ahead of a checker, the nearest in bit 11: how many of the 36 throws it cannot play in full.
static BLOCKED_THROWS: [u8; 1 << 12] = {
    let mut table = [0; 1 << 12];
    let mut way = 0;
    while way < 36 << 12 {
        let (blocks, a, b) = (way / 36, way % 6 + 1, way / 6 % 6 + 1);
        table[blocks] += ((blocks >> (12 - a) & blocks >> (12 - b) | blocks >> (12 - a - b)) & 1) as u8;
        way += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Options;

    fn inputs(position: serde_json::Value) -> Vec<f32> {
        let (board, turn) = Board::from_json(&position).unwrap();
        let mut inputs = Inputs::default();
        encode(&board, &Options::backgammon().geometry(), Contact::Hit, turn, &mut inputs);
        inputs.values().to_vec()
    }

    fn shots(white: serde_json::Value, black: serde_json::Value) -> f32 {
        (36.0 * inputs(json!({"turn": "white", "white": white, "black": black}))[PLANES * STEPS + 8]).round()
    }

    #[test]
    fn shots_are_counted_as_the_books_count_them() {
        let at = |distance: u8| shots(json!({"24": 1}), json!({(24 - distance).to_string(): 1}));
        assert_eq!(
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(at),
            [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3].map(|n| n as f32)
        );
    }

    #[test]
    fn blocks_and_the_bar_take_shots_away() {
        assert_eq!(shots(json!({"24": 1}), json!({"16": 1, "20": 2})), 4.0);
        assert_eq!(shots(json!({"bar": 2, "13": 1}), json!({"7": 1})), 2.0);
    }

    #[test]
    fn both_colours_see_the_same_position_alike() {
        let white =
            json!({"turn": "white", "white": {"bar": 1, "13": 5, "6": 2}, "black": {"1": 2, "20": 1, "off": 3}});
        let black =
            json!({"turn": "black", "black": {"bar": 1, "12": 5, "19": 2}, "white": {"24": 2, "5": 1, "off": 3}});
        assert_eq!(inputs(white), inputs(black));
    }
}
