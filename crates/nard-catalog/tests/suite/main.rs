//! The catalog as its callers see it.

#![allow(clippy::unwrap_used)]

mod backup;
mod built_in;
mod folder;
mod install;
mod nets;
mod nothing_lost;
mod parcels;
mod versions;

use std::sync::Arc;
use std::time::Duration;

use nard_bot::{Model, Training};
use nard_catalog::{Catalog, Files, MemoryFiles, Saved, ShippedNets, Variant};

/// A rule file in which one checker each races round the board.
fn race(id: &str, name: &str) -> String {
    format!("Nard.register({{\n  id: {id:?},\n  name: {name:?},\n  rules: {{ start: {{ 24: 1 }} }},\n}});\n")
}

/// The race by other rules.
fn longer_race(id: &str, name: &str) -> String {
    race(id, name).replace("24: 1", "24: 2")
}

fn shipped_nets() -> ShippedNets {
    Arc::new(|name| std::fs::read(format!("{}/../../weights/{name}", env!("CARGO_MANIFEST_DIR"))).ok().map(Into::into))
}

/// A rules folder, as another program sees it.
#[derive(Default)]
struct Folder(Arc<MemoryFiles>);

impl Folder {
    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.0.write(name, contents.as_ref()).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        self.0.read(name).unwrap()
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        self.0.list("").unwrap().into_iter().map(|(name, _)| name).collect()
    }

    fn open(&self) -> Catalog {
        let catalog = Catalog::new(self.0.clone(), shipped_nets(), nard_sandbox::in_process()).unwrap();
        catalog.refresh();
        catalog
    }
}

fn name_of(catalog: &Catalog, id: &str) -> String {
    catalog.get(id).unwrap().info().name.en.clone()
}

fn ids(catalog: &Catalog) -> Vec<String> {
    catalog.list().iter().map(|variant| variant.info().id.clone()).collect()
}

/// Installs a rule file as a program does, and gives the name that it got.
fn load(catalog: &Catalog, file: &str, text: &str) -> String {
    let Saved::Written(variants) = catalog.install(file, text, None).unwrap() else { panic!("{file} is not written") };
    variants[0].user_file().unwrap().to_owned()
}

/// The texts of the kept rule files, the latest first.
fn kept_texts(catalog: &Catalog) -> Vec<String> {
    let rule_files = catalog.versions().unwrap().into_iter().filter(|version| version.net.is_none());
    rule_files.map(|version| catalog.version_text(&version.id).unwrap().text.to_string()).collect()
}

/// A net for a variant's rules, which is told from others by its count of `games`.
fn net_for(variant: &Variant, games: u64) -> Model {
    let training = Training {
        from: None,
        shape: None,
        duration: Duration::ZERO,
        games: None,
        threads: 1,
        seed: 1,
        finds_fields: true,
    };
    let mut model = variant.computer_without_net().trainer(&training).unwrap().model();
    model.games = games;
    model
}

fn train(catalog: &Catalog, id: &str, games: u64) {
    let variant = catalog.get(id).unwrap();
    variant.net_file().save(&net_for(&variant, games)).unwrap();
}

/// Which net a variant plays by.
fn games_behind(variant: &Variant) -> Option<u64> {
    assert_eq!(variant.has_net(), variant.computer().unwrap().has_net());
    variant.model().unwrap().map(|model| model.games)
}
