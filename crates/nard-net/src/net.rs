use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::kernels::{Aligned, LINE, zeros};

/// Layers of rectified units under a linear output layer.
#[derive(Clone, Debug)]
pub struct Net {
    /// The number of inputs, then of each layer's units.
    pub(crate) shape: Vec<usize>,
    pub(crate) layers: Vec<Layer>,
}

/// A row of weights for each input, then a row of biases. Zeros pad both directions to whole cache lines.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(crate) inputs: usize,
    pub(crate) units: usize,
    pub(crate) rows: Aligned,
}

impl Layer {
    fn zeros(inputs: usize, units: usize) -> Layer {
        let (inputs, units) = (inputs.next_multiple_of(LINE), units.next_multiple_of(LINE));
        Layer { inputs, units, rows: zeros((inputs + 1) * units) }
    }

    #[inline(always)]
    pub(crate) fn row(&self, input: usize) -> &[f32] {
        &self.rows[input * self.units..][..self.units]
    }

    #[inline(always)]
    pub(crate) fn row_mut(&mut self, input: usize) -> &mut [f32] {
        &mut self.rows[input * self.units..][..self.units]
    }

    #[inline(always)]
    pub(crate) fn biases(&self) -> &[f32] {
        self.row(self.inputs)
    }
}

impl Net {
    /// The most inputs, or units in a layer, that a net has.
    pub const WIDEST: usize = 4096;

    pub(crate) fn zeros(shape: &[usize]) -> Net {
        Net { shape: shape.to_vec(), layers: shape.windows(2).map(|pair| Layer::zeros(pair[0], pair[1])).collect() }
    }

    /// An untrained net whose outputs are all zero.
    pub fn random(inputs: usize, hidden: &[usize], outputs: usize, seed: u64) -> Net {
        let mut net = Net::zeros(&[&[inputs], hidden, &[outputs]].concat());
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for (layer, size) in net.layers.iter_mut().zip(net.shape.windows(2)).take(hidden.len()) {
            let reach = (3.0 / size[0] as f32).sqrt();
            for input in 0..size[0] {
                layer.row_mut(input)[..size[1]].fill_with(|| rng.random_range(-reach..reach));
            }
        }
        net
    }

    /// The same net with other inputs: each is one of its own, or a new one that does nothing until it is trained.
    pub fn rewired(&self, inputs: &[Option<usize>]) -> Net {
        let mut net = self.clone();
        let (old, mut first) = (&self.layers[0], Layer::zeros(inputs.len(), net.shape[1]));
        for (input, source) in inputs.iter().enumerate() {
            source.iter().for_each(|&source| first.row_mut(input).copy_from_slice(old.row(source)));
        }
        first.row_mut(first.inputs).copy_from_slice(old.biases());
        (net.shape[0], net.layers[0]) = (inputs.len(), first);
        net
    }

    /// A net with these `hidden` layers that gives the same outputs; `None` if it would have to lose any units.
    ///
    /// Nothing listens to a new unit until it is trained. New layers come last, and pass on the one before.
    pub fn grown(&self, hidden: &[usize], seed: u64) -> Option<Net> {
        let (own, (output, old)) = (self.hidden(), self.layers.split_last()?);
        let needed = |depth: usize| own.get(depth).or(own.last()).copied().unwrap_or(usize::MAX);
        if hidden.len() < own.len() || hidden.iter().enumerate().any(|(depth, &units)| units < needed(depth)) {
            return None;
        }
        let mut net = Net::random(self.inputs(), hidden, self.outputs(), seed);
        for (depth, layer) in net.layers.iter_mut().enumerate() {
            let is_output = depth == hidden.len();
            let (source, units) =
                if is_output { (Some(output), self.outputs()) } else { (old.get(depth), needed(depth)) };
            for input in 0..=layer.inputs {
                let is_bias = input == layer.inputs;
                let row = &mut layer.row_mut(input)[..units];
                match source {
                    Some(source) if is_bias => row.copy_from_slice(&source.biases()[..units]),
                    Some(source) if input < source.inputs => row.copy_from_slice(&source.row(input)[..units]),
                    Some(_) => row.fill(0.0),
                    None => (0..).zip(row).for_each(|(unit, weight)| *weight = f32::from(unit == input)),
                }
            }
        }
        Some(net)
    }

    /// The same net with its weights in steps of 1/1024, at which its file compresses by a further third.
    pub fn coarsened(mut self) -> Net {
        // Adding zero turns -0 into 0.
        let weights = self.layers.iter_mut().flat_map(|layer| layer.rows.iter_mut());
        weights.for_each(|weight| *weight = (*weight * 1024.0).round() / 1024.0 + 0.0);
        self
    }

    /// How many units each hidden layer has.
    pub fn hidden(&self) -> &[usize] {
        &self.shape[1..self.layers.len()]
    }

    /// How many inputs it takes.
    pub fn inputs(&self) -> usize {
        self.shape[0]
    }

    /// How many outputs it gives.
    pub fn outputs(&self) -> usize {
        self.shape[self.layers.len()]
    }

    /// Moves every weight by `share` of the way to that of `other`, a net of the same shape.
    pub fn approach(&mut self, other: &Net, share: f32) {
        for (own, other) in self.layers.iter_mut().zip(&other.layers) {
            own.rows.iter_mut().zip(other.rows.iter()).for_each(|(own, other)| *own += share * (other - *own));
        }
    }
}
