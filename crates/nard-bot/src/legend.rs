//! The inputs that one net has beyond its game's encoding, each a reading of one of the game's facts.

use std::collections::BTreeSet;

use foldhash::HashMap;
use nard_core::{Inputs, Learning, Result};
use serde::{Deserialize, Serialize};

/// A number far beyond any that was seen counts as this many times the largest.
const FARTHEST: f32 = 4.0;

/// How a fact becomes an input. Where a state lacks the fact, the input is zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Reading {
    Times(f32),
    AtLeast(f32),
    AtMost(f32),
    Zero,
    Bit(u8),
}

impl Reading {
    pub(crate) fn of(self, value: f32) -> f32 {
        match self {
            Reading::Times(factor) => (value * factor).clamp(-FARTHEST, FARTHEST),
            Reading::AtLeast(least) => f32::from(value >= least),
            Reading::AtMost(most) => f32::from(value <= most),
            Reading::Zero => f32::from(value == 0.0),
            Reading::Bit(bit) => ((value as u32).unbounded_shr(bit.into()) & 1) as f32,
        }
    }

    /// Whether a net that has one has no use for the other.
    fn is_like(self, other: Reading) -> bool {
        matches!((self, other), (Reading::Times(_), Reading::Times(_))) || self == other
    }
}

/// The name of a fact, and a reading of it.
pub(crate) type Input = (String, Reading);

/// In a trained file it is the list of its inputs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Input>", into = "Vec<Input>")]
pub(crate) struct Legend {
    inputs: Vec<Input>,
    /// For each fact, its readings and their places among the inputs.
    by_fact: HashMap<String, Vec<(usize, Reading)>>,
}

impl From<Vec<Input>> for Legend {
    fn from(inputs: Vec<Input>) -> Legend {
        let mut legend = Legend::default();
        legend.extend(inputs);
        legend
    }
}

impl From<Legend> for Vec<Input> {
    fn from(legend: Legend) -> Vec<Input> {
        legend.inputs
    }
}

/// The field that a fact belongs to.
pub(crate) fn field_of(fact: &str) -> &str {
    fact.split(['.', '=']).next().unwrap_or(fact).trim_end_matches("@black")
}

impl Legend {
    pub(crate) fn len(&self) -> usize {
        self.inputs.len()
    }

    pub(crate) fn extend(&mut self, inputs: Vec<Input>) {
        for (fact, reading) in inputs {
            self.by_fact.entry(fact.clone()).or_default().push((self.inputs.len(), reading));
            self.inputs.push((fact, reading));
        }
    }

    /// The legend of the facts that are `wanted`, and the places here of its inputs.
    pub(crate) fn only(&self, wanted: impl Fn(&str) -> bool) -> (Legend, Vec<usize>) {
        let (places, inputs): (_, Vec<_>) =
            self.inputs.iter().cloned().enumerate().filter(|(_, it)| wanted(&it.0)).unzip();
        (inputs.into(), places)
    }

    pub(crate) fn reads(&self, fact: &str) -> bool {
        self.by_fact.contains_key(fact)
    }

    pub(crate) fn has(&self, fact: &str, reading: Reading) -> bool {
        self.by_fact.get(fact).is_some_and(|known| known.iter().any(|(_, known)| known.is_like(reading)))
    }

    pub(crate) fn fields(&self) -> BTreeSet<&str> {
        self.by_fact.keys().map(|fact| field_of(fact)).collect()
    }

    /// Room for the inputs of a net that has `size` of them, these last.
    pub(crate) fn encoder(&self, size: usize) -> Encoder<'_> {
        Encoder { legend: self, size, readings: Vec::new(), inputs: Inputs::default() }
    }
}

/// Turns states into a net's inputs: the game's encoding, and then the legend's.
pub(crate) struct Encoder<'a> {
    legend: &'a Legend,
    size: usize,
    /// What the legend makes of each state that was last read.
    readings: Vec<f32>,
    inputs: Inputs,
}

impl Encoder<'_> {
    /// Reads the facts of some states, all at once since a rule file is slow to ask.
    #[inline]
    pub(crate) fn read<G: Learning>(&mut self, game: &G, states: &[G::State]) -> Result<()> {
        let Encoder { legend, readings, .. } = self;
        if legend.inputs.is_empty() {
            return Ok(());
        }
        readings.clear();
        readings.resize(states.len() * legend.len(), 0.0);
        game.facts(states, &mut |state, fact, value| {
            for &(place, reading) in legend.by_fact.get(fact).into_iter().flatten() {
                readings[state * legend.len() + place] = reading.of(value);
            }
        })
    }

    /// The inputs for `state`, which has this `index` among those that were read.
    #[inline]
    pub(crate) fn inputs<G: Learning>(&mut self, game: &G, state: &G::State, index: usize) -> &[f32] {
        self.inputs.clear();
        game.encode(state, &mut self.inputs);
        self.with_readings(index)
    }

    /// The same, by [`Learning::sketch`].
    #[inline]
    pub(crate) fn sketch<G: Learning>(&mut self, game: &G, state: &G::State, index: usize) -> &[f32] {
        self.inputs.clear();
        game.sketch(state, &mut self.inputs);
        self.with_readings(index)
    }

    #[inline]
    fn with_readings(&mut self, index: usize) -> &[f32] {
        let count = self.legend.len();
        let inputs = self.inputs.first(self.size);
        inputs[self.size - count..].copy_from_slice(&self.readings[index * count..][..count]);
        inputs
    }
}
