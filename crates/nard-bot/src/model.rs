use std::collections::BTreeMap;

use nard_core::{Error, Info, Result};
use nard_net::{Archive, FileError, Net};
use serde::de::DeserializeOwned;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::legend::Legend;
use crate::messages;

/// The chances that a value net gives: see [`nard_core::Chances`].
pub(crate) const OUTPUTS: usize = 5;
const RULES: &str = "rules";

/// A trained file: a net, and the rules that it learned.
#[derive(Clone, Debug)]
pub struct Model {
    /// The id of the variant that it learned.
    pub variant: String,
    /// The games of self-play behind it.
    pub games: u64,
    /// The positions that it has learned from, counted again when they are replayed.
    pub(crate) positions: u64,
    /// See [`fingerprint`].
    pub rules: String,
    pub(crate) encoding: String,
    /// Its inputs after those of the encoding.
    pub(crate) legend: Legend,
    /// Those of [`nard_core::Authored::facts`] that it reads. A file that differs there has changed what a field means.
    pub(crate) needs: BTreeMap<String, u32>,
    /// Whether it has yet to show that it is a match for the game's heuristic.
    pub(crate) trails: bool,
    /// Gives the chances of the side whose turn it is.
    pub(crate) value: Net,
    /// A small net beside a large one. It reads sketches, and picks the replies that are worth the large one's time.
    pub(crate) quick: Option<Net>,
    /// Gives the worth of each throw. Only training needs it.
    pub(crate) luck: Option<Net>,
}

/// Names a game's rules in a line.
pub fn fingerprint(info: &Info) -> String {
    Sha256::digest(&info.identity).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// An entry in JSON. Version 1 has none.
fn json<T: DeserializeOwned + Default>(facts: &BTreeMap<String, String>, name: &str) -> Result<T, FileError> {
    let read = facts.get(name).map_or_else(|| Ok(T::default()), |text| serde_json::from_str(text));
    read.map_err(|cause| FileError::Damaged(format!("its {name}: {cause}")))
}

impl Model {
    /// The extension of a trained file.
    pub const EXTENSION: &str = "nardnet";

    /// Reads the bytes of the trained file with this `name`. A damaged one is refused.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Model> {
        Model::decode(bytes).map_err(|cause| Error::invalid(messages::unreadable(name, cause.to_string())))
    }

    fn decode(bytes: &[u8]) -> Result<Model, FileError> {
        let Archive { mut facts, mut nets } = Archive::from_bytes(bytes)?;
        let lacks = |what: &str| FileError::Damaged(format!("it lacks its {what}"));
        let (legend, needs, trails) = (json(&facts, "legend")?, json(&facts, "needs")?, json(&facts, "trails")?);
        let mut text = |name| facts.remove(name).ok_or_else(|| lacks(name));
        let value = nets.remove("value").filter(|net| net.outputs() == OUTPUTS).ok_or_else(|| lacks("net"))?;
        Ok(Model {
            variant: text("variant")?,
            games: text("games")?.parse().map_err(|_| lacks("games"))?,
            positions: text("positions")?.parse().map_err(|_| lacks("positions"))?,
            rules: text(RULES)?,
            encoding: text("encoding")?,
            legend,
            needs,
            trails,
            quick: nets.remove("quick").filter(|net| (net.inputs(), net.outputs()) == (value.inputs(), OUTPUTS)),
            value,
            luck: nets.remove("luck"),
        })
    }

    /// The trained file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let facts = [
            ("variant", self.variant.clone()),
            ("games", self.games.to_string()),
            ("positions", self.positions.to_string()),
            (RULES, self.rules.clone()),
            ("encoding", self.encoding.clone()),
            ("legend", json!(self.legend).to_string()),
            ("needs", json!(self.needs).to_string()),
            ("trails", self.trails.to_string()),
        ];
        let nets = [("value", Some(&self.value)), ("quick", self.quick.as_ref()), ("luck", self.luck.as_ref())];
        // A page fetches its net, and a large one loses next to nothing by this.
        let stored = |net: &Net| if self.quick.is_some() { net.clone().coarsened() } else { net.clone() };
        let archive = Archive {
            facts: facts.into_iter().map(|(name, fact)| (name.into(), fact)).collect(),
            nets: nets.into_iter().filter_map(|(name, net)| Some((name.into(), stored(net?)))).collect(),
        };
        archive.to_bytes().map_err(|cause| Error::invalid(cause.to_string()))
    }

    /// Tells it from other nets, and from itself at another stage of its training.
    pub fn name(&self) -> String {
        format!("{}@{}", self.variant, self.games)
    }

    /// Whether it learned these very rules.
    pub fn learned(&self, info: &Info) -> bool {
        self.sees(info) && self.rules == fingerprint(info)
    }

    /// Whether it can read this game's board, and finds the fields there that it knows.
    pub fn sees(&self, info: &Info) -> bool {
        self.suits(info) && self.needs.iter().all(|(fact, hash)| info.authored.facts.get(fact) == Some(hash))
    }

    /// Whether the game is still better played by its file's own `evaluate`. It then plays only where it is named.
    pub fn is_outplayed(&self, info: &Info) -> bool {
        self.trails && info.authored.evaluates
    }

    /// Whether it can read this game's board, and so play it, well or badly.
    pub fn suits(&self, info: &Info) -> bool {
        let fits = |size| usize::from(size) + self.legend.len() == self.value.inputs();
        info.encoding.is_some_and(|it| it.name == self.encoding && fits(it.size))
    }

    /// The value net, if it can read this game's board.
    pub(crate) fn net_for(&self, info: &Info) -> Result<&Net> {
        let refusal = || Error::invalid(messages::other_board(&self.variant, &info.name));
        self.suits(info).then_some(&self.value).ok_or_else(refusal)
    }
}
