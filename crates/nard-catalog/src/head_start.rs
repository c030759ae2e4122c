//! The net that a new training begins from.

use std::sync::Arc;

use nard_bot::Model;
use nard_core::Result;

use crate::catalog::Catalog;
use crate::nets::Net;
use crate::shipped;
use crate::variant::Variant;

impl Catalog {
    /// The net that `variant` plays by, so that training never weakens it; else the one that it had before its rules
    /// changed; else the shipped net of its nearest kin.
    pub fn head_start(&self, variant: &Variant) -> Result<Option<Arc<Model>>> {
        let outgrown = || variant.outgrown_net()?.model().filter(|model| model.suits(variant.info())).cloned();
        match variant.model()?.or_else(outgrown) {
            // What a net knows of checkers is only in the way there.
            None if variant.info().authored.is_boardless => Ok(None),
            None => self.nearest_kin(variant).map(|file| self.nets.load(&Net::Shipped(file))).transpose(),
            own => Ok(own),
        }
    }

    /// Its shipped net. Of equally near games, the one that comes first in the picker.
    fn nearest_kin(&self, variant: &Variant) -> Option<&'static str> {
        let (encoding, own) = (variant.info().encoding, variant.computer_without_net().kinship());
        let agreements = |other: &Variant| {
            own.iter().zip(other.computer_without_net().kinship()).map(|(&a, b)| a == b).collect::<Vec<_>>()
        };
        let built_in = self.registry.lock().built_in.clone();
        let alike = built_in.iter().rev().filter(|other| other.info().encoding == encoding);
        let teachers = alike.filter_map(|other| Some((agreements(other), shipped::serving(&other.key.rules)?)));
        let teachers = teachers.filter(|(_, file)| !shipped::is_large(file));
        teachers.max_by(|(one, _), (other, _)| one.cmp(other)).map(|(_, file)| file)
    }
}
