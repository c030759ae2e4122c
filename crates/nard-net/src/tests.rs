use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Archive, FileError, Gradient, Net, Optimiser, Pass, Simd};

const INPUTS: usize = 37;

/// A net with every weight and bias set, and widths that need each size of tile.
fn busy_net() -> Net {
    let mut net = Net::random(INPUTS, &[240, 48], 5, 1);
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (layer, size) in net.layers.iter_mut().zip(net.shape.windows(2)) {
        for row in (0..size[0]).chain([layer.inputs]) {
            layer.row_mut(row)[..size[1]].fill_with(|| rng.random_range(-0.3..0.3));
        }
    }
    net
}

fn examples(count: usize, seed: u64) -> Vec<Vec<f32>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut example = || (0..INPUTS).map(|_| if rng.random_bool(0.3) { rng.random() } else { 0.0 }).collect();
    (0..count).map(|_| example()).collect()
}

fn by_the_book(net: &Net, inputs: &[f32]) -> Vec<f32> {
    let mut values = inputs.to_vec();
    for (depth, layer) in net.layers.iter().enumerate() {
        let sum =
            |unit: usize| -> f32 { values.iter().enumerate().map(|(at, value)| value * layer.row(at)[unit]).sum() };
        let sums = (0..net.shape[depth + 1]).map(|unit| layer.biases()[unit] + sum(unit));
        values = sums.map(|sum| if depth + 1 < net.layers.len() { sum.max(0.0) } else { sum }).collect();
    }
    values
}

fn assert_close(got: &[f32], wanted: &[f32], within: f32) {
    assert_eq!(got.len(), wanted.len());
    assert!(got.iter().zip(wanted).all(|(a, b)| (a - b).abs() < within), "{got:?} is not {wanted:?}");
}

fn gradient_of_first_output(net: &Net, inputs: &[f32], simd: Simd) -> Gradient {
    let (mut pass, mut gradient) = (Pass::with(net, simd), Gradient::new(net));
    pass.first(net, inputs);
    gradient.add(net, &pass, &[1.0, 0.0, 0.0, 0.0, 0.0]);
    gradient
}

#[test]
fn a_net_grows_wider_and_deeper_with_the_same_outputs_and_never_shrinks() {
    let net = busy_net();
    for hidden in [&[240, 48][..], &[250, 50], &[300, 100, 48], &[240, 48, 70, 60]] {
        let grown = net.grown(hidden, 3).unwrap();
        assert_eq!(grown.hidden(), hidden);
        for inputs in examples(5, 4) {
            assert_close(&by_the_book(&grown, &inputs), &by_the_book(&net, &inputs), 1e-5);
        }
    }
    for hidden in [&[][..], &[4000], &[239, 48], &[240, 47], &[240, 48, 47]] {
        assert!(net.grown(hidden, 3).is_none(), "{hidden:?}");
    }
}

#[test]
fn every_instruction_set_gives_the_portable_and_the_textbook_outputs() {
    let net = busy_net();
    for simd in Simd::available() {
        let (mut pass, mut portable) = (Pass::with(&net, simd), Pass::with(&net, Simd::PORTABLE));
        for (index, inputs) in examples(40, 3).iter().enumerate() {
            let got = if index % 8 == 0 { pass.first(&net, inputs) } else { pass.next(&net, inputs) };
            assert_eq!(got, if index % 8 == 0 { portable.first(&net, inputs) } else { portable.next(&net, inputs) });
            assert_close(got, &by_the_book(&net, inputs), 1e-4);
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_output() {
    let (net, inputs) = (busy_net(), &examples(1, 4)[0]);
    for simd in Simd::available() {
        let gradient = gradient_of_first_output(&net, inputs, simd);
        for depth in 0..net.layers.len() {
            let slopes = gradient.sums.layers[depth].rows.iter().enumerate().filter(|(_, slope)| slope.abs() > 0.02);
            let slopes: Vec<_> = slopes.step_by(7).take(10).collect();
            assert!(!slopes.is_empty());
            for (at, &slope) in slopes {
                let mut nudged = net.clone();
                nudged.layers[depth].rows[at] += 1e-3;
                let change = by_the_book(&nudged, inputs)[0] - by_the_book(&net, inputs)[0];
                assert_close(&[change / 1e-3], &[slope], 0.01);
            }
        }
    }
}

#[test]
fn the_optimiser_learns_a_function_that_is_not_linear() {
    let target = |inputs: &[f32]| {
        inputs.iter().enumerate().map(|(at, &value)| if at % 2 == 0 { value } else { -value }).sum::<f32>().abs()
    };
    let mut net = Net::random(INPUTS, &[32], 1, 5);
    let (mut pass, mut gradient, mut optimiser) = (Pass::new(&net), Gradient::new(&net), Optimiser::new(&net));
    let mut losses = Vec::new();
    for batch in 0..400 {
        let mut loss = 0.0;
        for inputs in examples(64, batch) {
            let error = pass.first(&net, &inputs)[0] - target(&inputs);
            gradient.add(&net, &pass, &[error]);
            loss += error * error;
        }
        optimiser.step(&mut net, &mut gradient, 0.01);
        losses.push(loss);
    }
    assert!(losses[399] < losses[0] / 100.0, "from {} to {}", losses[0], losses[399]);
}

fn archive() -> Archive {
    Archive { facts: [("rules".into(), "ours".into())].into(), nets: [("value".into(), busy_net())].into() }
}

#[test]
fn a_file_gives_back_its_nets_and_facts() {
    let read = Archive::from_bytes(&archive().to_bytes().unwrap()).unwrap();
    assert_eq!(read.facts, archive().facts);
    let inputs = &examples(1, 6)[0];
    assert_close(&by_the_book(&read.nets["value"], inputs), &by_the_book(&busy_net(), inputs), 0.005);
}

#[test]
fn a_cut_or_changed_file_is_refused() {
    let bytes = archive().to_bytes().unwrap();
    let fact = bytes.windows(4).position(|window| window == b"ours").unwrap();
    for at in [0, 9, fact, bytes.len() / 2, bytes.len() - 1] {
        assert!(matches!(Archive::from_bytes(&bytes[..at]), Err(FileError::Damaged(_))));
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        assert!(matches!(Archive::from_bytes(&changed), Err(FileError::Damaged(_))), "byte {at}");
    }
}

#[test]
fn a_rewired_net_reads_its_inputs_in_their_new_places_and_ignores_new_ones() {
    let (net, inputs) = (busy_net(), &examples(1, 7)[0]);
    let wiring: Vec<_> = [None; 20].into_iter().chain((0..INPUTS).rev().map(Some)).collect();
    let moved: Vec<_> = wiring.iter().map(|source| source.map_or(1.0, |source| inputs[source])).collect();
    let rewired = net.rewired(&wiring);
    assert_close(Pass::new(&rewired).first(&rewired, &moved), &by_the_book(&net, inputs), 1e-4);
}

#[test]
fn a_newer_format_is_named() {
    let mut bytes = archive().to_bytes().unwrap();
    let version = bytes.windows(12).position(|window| window == br#""nardnet":"2"#).unwrap();
    bytes[version + 11] = b'3';
    assert_eq!(Archive::from_bytes(&bytes).unwrap_err(), FileError::Newer(3));
}
