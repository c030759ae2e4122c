//! Back games, primes and late hits, made out of ordinary positions, for a net to practise.

use nard_core::{Dice, Place, Seat};

use crate::steps::{self, ALL, FIRST_QUARTER, only, span};
use crate::{Board, Contact, Tables};

impl Tables {
    pub(crate) fn upset_board(&self, mut board: Board, dice: &mut Dice) -> Board {
        let seat = Seat::BOTH[dice.below(2)];
        match dice.below(if self.options.contact == Contact::Hit { 4 } else { 1 }) {
            0 => {
                let (lowest, length) = (2 + dice.below(7) * (1 + dice.below(2)), 4 + dice.below(3));
                self.make_points(&mut board, seat, span(lowest as u8, (lowest + length - 1) as u8), dice);
                if self.options.contact == Contact::Hit {
                    self.shift_any(&mut board, seat.other(), ALL, Place::Bar, dice);
                }
            }
            1 | 2 => {
                let anchors = (0..3).filter_map(|_| any_of(FIRST_QUARTER, dice)).fold(0, |all, step| all | only(step));
                self.make_points(&mut board, seat, anchors, dice);
            }
            _ => (0..=dice.below(2)).for_each(|_| self.shift_any(&mut board, seat, ALL, Place::Bar, dice)),
        }
        board
    }

    /// Closes those of the `wanted` steps that the enemy is not on, with checkers from other steps.
    fn make_points(&self, board: &mut Board, seat: Seat, wanted: u32, dice: &mut Dice) {
        let enough = if self.options.contact == Contact::Block { 1 } else { 2 };
        let route = self.geometry.route(seat);
        for step in steps::descending(wanted & !route.steps_of(board.points_above(seat.other(), 0))) {
            let place = Place::Cell(route.point(step));
            (board.count(seat, place)..enough).for_each(|_| self.shift_any(board, seat, !wanted, place, dice));
        }
    }

    /// Moves a checker from one of the `allowed` steps: a spare or a lone one if there is any, and none in a pin.
    fn shift_any(&self, board: &mut Board, seat: Seat, allowed: u32, to: Place, dice: &mut Dice) {
        let route = self.geometry.route(seat);
        let above = |count| route.steps_of(board.points_above(seat, count) & !board.points_above(seat.other(), 0));
        let loose = above(0) & !above(1) | above(2);
        if let Some(step) = any_of(loose & allowed, dice).or_else(|| any_of(above(0) & allowed, dice)) {
            let from = Place::Cell(route.point(step));
            board.set(seat, from, board.count(seat, from) - 1);
            board.set(seat, to, board.count(seat, to) + 1);
        }
    }
}

fn any_of(set: u32, dice: &mut Dice) -> Option<u8> {
    steps::descending(set).nth(dice.below(set.count_ones().max(1) as usize))
}
