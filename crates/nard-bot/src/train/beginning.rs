//! The nets that a training begins with.

use nard_core::{Error, Info, Result};
use nard_net::Net;

use super::Training;
use crate::messages;
use crate::model::{Model, OUTPUTS, fingerprint};

/// The usual shape, which learns quickly on a processor.
const HIDDEN: [usize; 2] = [256, 64];

/// The model of `training`, as it is before the first game.
pub(super) fn first_model(info: &Info, training: &Training) -> Result<Model> {
    let earlier = training.from.as_deref();
    let encoding = info.encoding.ok_or_else(|| Error::invalid(messages::cannot_learn(&info.name)))?;
    // New rules get a beginner's bold steps: careful ones never unlearn what has become wrong.
    let same_rules = earlier.filter(|model| model.learned(info));
    let (games, positions, trails) = same_rules.map_or((0, 0, true), |it| (it.games, it.positions, it.trails));
    // The inputs of fields that are gone would crowd out those of new ones.
    let is_wanted =
        |fact: &str| training.finds_fields && (same_rules.is_some() || info.authored.facts.contains_key(fact));
    let (legend, kept) = earlier.map(|model| model.legend.only(is_wanted)).unwrap_or_default();
    let board = usize::from(encoding.size);
    let wiring: Vec<_> = (0..board).chain(kept.into_iter().map(|place| board + place)).map(Some).collect();
    let value = match earlier {
        Some(model) => shaped(model, info, training)?.rewired(&wiring),
        None => Net::random(board, training.shape.as_deref().unwrap_or(&HIDDEN), OUTPUTS, training.seed),
    };
    let quick = earlier.and_then(|model| model.quick.as_ref()).filter(|_| is_large(&value));
    let luck = earlier.and_then(|model| model.luck.as_ref().filter(|luck| luck.inputs() == model.value.inputs()));
    Ok(Model {
        variant: info.id.clone(),
        games,
        positions,
        rules: fingerprint(info),
        encoding: encoding.name.to_owned(),
        legend,
        needs: Default::default(),
        trails,
        quick: quick.map(|quick| quick.rewired(&wiring)),
        value,
        luck: luck.map(|luck| luck.rewired(&wiring)),
    })
}

/// The better of an earlier model's nets that fits in the shape. A large net would be slow to learn new rules.
fn shaped(model: &Model, info: &Info, training: &Training) -> Result<Net> {
    let value = model.net_for(info)?;
    let is_too_large = model.quick.is_some() && !model.learned(info);
    let shape = training.shape.as_deref().unwrap_or(if is_too_large { &HIDDEN } else { value.hidden() });
    let fitting =
        [Some(value), model.quick.as_ref()].into_iter().flatten().find_map(|it| it.grown(shape, training.seed));
    let own = || training.shape.is_none().then(|| value.clone());
    fitting.or_else(own).ok_or_else(|| Error::invalid(messages::cannot_shrink(&model.variant, listed(value.hidden()))))
}

/// Whether a net is so slow that a search does well to prune for it.
pub(super) fn is_large(net: &Net) -> bool {
    net.hidden().iter().sum::<usize>() >= 2 * HIDDEN.iter().sum::<usize>()
}

fn listed(shape: &[usize]) -> String {
    shape.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}
