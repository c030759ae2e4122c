//! A [`Feed`] behind a C interface, for `python/feed.py`. An error is printed, and gives null or -1.
#![allow(unsafe_code)]

use std::error::Error;
use std::ffi::{CStr, c_char};
use std::slice;

use nard_bot::{Feed, Model};
use nard_script::Loaded;
use nard_tables::Tables;

/// An input travels to the card as a byte, since the bus is the limit: in so many steps to 1, counted from -1.
const STEPS: f32 = 48.0;
/// Added to a float, it leaves the nearest whole number in the lowest bits. A cast would not be vectorised.
const ROUNDER: f32 = (1 << 23) as f32;

fn open(rules: &str, net: &str, seed: u64) -> Result<Feed<Tables>, Box<dyn Error>> {
    let games = nard_script::load(&nard_sandbox::in_process(), rules, &std::fs::read_to_string(rules)?);
    let Ok([Loaded::Native(game)]) = <[_; 1]>::try_from(games.map_err(nard_core::Error::from)?) else {
        return Err(format!("{rules} must hold one game on 24 points, by options alone").into());
    };
    Ok(Feed::new(game, Model::from_bytes(net, &std::fs::read(net)?)?, seed)?)
}

/// Begins self-play of the rule file at `rules`, with the inputs of the trained file at `net`.
///
/// # Safety
/// Both are C strings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn feed_open(rules: *const c_char, net: *const c_char, seed: u64) -> Option<Box<Feed<Tables>>> {
    // SAFETY: the caller's promise.
    let [rules, net] = [rules, net].map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy());
    open(&rules, &net, seed).inspect_err(|error| eprintln!("{error}")).ok().map(Box::new)
}

/// Takes the `answers` to the last call, writes the next positions to `rows`, and says how many they are.
///
/// # Safety
/// There is `room` for so many answers, and for so many rows of `width` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn feed_step(
    feed: &mut Feed<Tables>,
    answers: *const [f32; 5],
    rows: *mut u8,
    room: usize,
    width: usize,
) -> isize {
    // SAFETY: the caller's promise.
    let (answers, rows) =
        unsafe { (slice::from_raw_parts(answers, room), slice::from_raw_parts_mut(rows, room * width)) };
    let write = |row: usize, inputs: &[f32]| {
        for (byte, input) in rows[row * width..][..width].iter_mut().zip(inputs) {
            *byte = ((input * STEPS + STEPS).clamp(0.0, 255.0) + ROUNDER).to_bits() as u8;
        }
    };
    let asked = feed.answer(answers).and_then(|()| feed.ask(room, write));
    asked.inspect_err(|error| eprintln!("{error}")).map_or(-1, usize::cast_signed)
}

/// Moves the oldest `labelled` examples, or else rivals, to `out`, and says how many numbers they are.
///
/// # Safety
/// `out` has `room` for so many numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn feed_take(feed: &mut Feed<Tables>, labelled: bool, out: *mut f32, room: usize) -> usize {
    let examples = if labelled { &mut feed.labelled } else { &mut feed.rivals };
    let count = examples.len().min(room);
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts_mut(out, count) }.copy_from_slice(examples.drain(..count).as_slice());
    count
}

/// How many games are finished.
#[unsafe(no_mangle)]
pub extern "C" fn feed_games(feed: &Feed<Tables>) -> u64 {
    feed.games
}
