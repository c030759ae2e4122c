//! Sets of steps along a route, as bit masks: bit `n` is step `n`, and bit 25 the checkers that wait to enter.

/// The step from which checkers enter the board.
pub const ENTRY: u8 = 25;
/// The farthest step on the board.
pub const HEAD: u8 = 24;
/// The whole board.
pub const ALL: u32 = span(1, HEAD);
/// The last quarter.
pub const HOME: u32 = span(1, 6);
/// The first quarter.
pub const FIRST_QUARTER: u32 = span(19, HEAD);

/// The set of one step.
#[inline]
pub const fn only(step: u8) -> u32 {
    1 << step
}

/// The steps from `low` to `high`, both included.
#[inline]
pub const fn span(low: u8, high: u8) -> u32 {
    (2 << high) - (1 << low)
}

/// The highest step of a set, or 0 if it is empty.
#[inline]
pub const fn highest(set: u32) -> u8 {
    (set | 1).ilog2() as u8
}

/// The steps of a set, highest first.
#[inline]
pub fn descending(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let step = set.checked_ilog2()? as u8;
        set ^= only(step);
        Some(step)
    })
}

/// The steps of a set, lowest first, which is quicker.
#[inline]
pub fn ascending(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let step = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(step)
    })
}

/// The lowest step of every six in a row.
#[inline]
pub const fn sixes(set: u32) -> u32 {
    let pairs = set & set >> 1;
    pairs & pairs >> 2 & pairs >> 4
}
