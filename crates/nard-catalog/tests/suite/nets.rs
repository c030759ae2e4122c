use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use nard_bot::{Bot, Duel, Part};
use nard_catalog::{Catalog, Files, MemoryFiles};
use sha2::{Digest, Sha256};

use crate::{Folder, games_behind, load, longer_race, net_for, race, shipped_nets, train};

const BARE: &str = include_str!("../../../nard-script/tests/rules/bare.js");

/// A folder with a race in it, whose net has 4 games behind it.
fn trained() -> (Folder, Catalog) {
    let folder = Folder::default();
    folder.write("mine.js", race("race", "Race"));
    let catalog = folder.open();
    train(&catalog, "race", 4);
    (folder, catalog)
}

#[test]
fn a_net_serves_a_game_under_way_from_the_moment_that_it_is_saved() {
    let catalog = Folder::default().open();
    load(&catalog, "mine.js", &race("race", "Race"));
    let under_way = catalog.get("race").unwrap();
    assert_eq!(games_behind(&under_way), None);
    load(&catalog, "mine.js", &format!("// A comment.\n{}", race("race", "Renamed")));
    for games in [1, 2] {
        train(&catalog, "race", games);
        assert_eq!(games_behind(&under_way), Some(games));
    }
}

#[test]
fn a_net_follows_its_rules_through_a_new_comment_name_id_and_file() {
    for text in [race("bare", "Race"), BARE.to_owned()] {
        let folder = Folder::default();
        folder.write("mine.js", &text);
        let catalog = folder.open();
        let id = catalog.list().last().unwrap().info().id.clone();
        let stored = catalog.get(&id).unwrap().rules().stored();
        train(&catalog, &id, 4);
        folder.0.remove("mine.js").unwrap();
        folder.write("new.js", format!("// A comment.\n{}", text.replacen("id: ", "id: 'new' || ", 1)));
        let catalog = folder.open();
        assert_eq!([catalog.get("new"), catalog.stored(&stored)].map(|it| games_behind(&it.unwrap())), [Some(4); 2]);
        assert_eq!(catalog.problems(), []);
    }
}

#[test]
fn a_net_of_other_rules_is_only_a_head_start_and_goes_on_serving_its_stored_games() {
    let (folder, catalog) = trained();
    let stored = catalog.get("race").unwrap().rules().stored();
    load(&catalog, "mine.js", &longer_race("race", "Longer"));
    let longer = catalog.get("race").unwrap();
    assert_eq!((games_behind(&longer), catalog.head_start(&longer).unwrap().unwrap().games), (None, 4));
    let [problem] = &catalog.problems()[..] else { panic!("{:?}", catalog.problems()) };
    assert!(problem.warning && problem.message.en.contains("other rules"), "{problem}");
    train(&catalog, "race", 5);
    assert_eq!(nard_catalog::read_net(folder.0.clone(), "mine.nardnet").unwrap().games, 5);
    assert_eq!((games_behind(&longer), games_behind(&catalog.stored(&stored).unwrap())), (Some(5), Some(4)));
    assert_eq!(catalog.problems(), []);
}

#[test]
fn training_a_shipped_game_leaves_the_net_of_a_file_with_its_name() {
    let folder = Folder::default();
    let catalog = folder.open();
    let shipped = games_behind(&catalog.get("plakoto").unwrap());
    load(&catalog, "plakoto.js", &race("my-plakoto", "Mine"));
    train(&catalog, "my-plakoto", 1);
    let (mine, games) = (folder.bytes("plakoto.nardnet"), |id| games_behind(&catalog.get(id).unwrap()));
    assert_eq!((games("plakoto"), catalog.problems()), (shipped, vec![]));
    assert_eq!(catalog.head_start(&catalog.get("plakoto").unwrap()).unwrap().unwrap().variant, "plakoto");
    train(&catalog, "plakoto", 2);
    assert!(folder.bytes("plakoto.nardnet") == mine);
    assert_eq!((games("my-plakoto"), games("plakoto")), (Some(1), Some(2)));
}

#[test]
fn the_net_of_a_copy_does_not_displace_the_shipped_one() {
    let catalog = Folder::default().open();
    let games = |id| games_behind(&catalog.get(id).unwrap());
    let shipped = games("backgammon");
    load(&catalog, "copy.js", "Nard.register({ id: 'copy', name: 'Copy', rules: {} });");
    assert_eq!(games("copy"), shipped);
    train(&catalog, "copy", 1);
    assert_eq!((games("copy"), games("backgammon")), (Some(1), shipped));
}

#[test]
fn deleting_the_trained_file_brings_back_the_untrained_computer() {
    let (folder, catalog) = trained();
    train(&catalog, "race", 5);
    folder.0.remove("mine.nardnet").unwrap();
    catalog.refresh();
    assert_eq!(games_behind(&catalog.get("race").unwrap()), None);
}

#[test]
fn a_removed_game_leaves_its_stored_games_their_net_and_its_training_writes_no_more_in_the_folder() {
    let (folder, catalog) = trained();
    let variant = catalog.get("race").unwrap();
    let mut file = variant.net_file();
    catalog.remove("race").unwrap();
    assert_eq!(games_behind(&variant), Some(4));
    file.save(&net_for(&variant, 5)).unwrap();
    assert_eq!(folder.names(), [""; 0]);
    assert_eq!(games_behind(&folder.open().stored(&variant.rules().stored()).unwrap()), Some(5));
}

#[test]
fn a_shipped_net_that_is_not_here_yet_is_no_reason_to_play_without_it() {
    let is_fetched = Arc::new(AtomicBool::new(false));
    let has = is_fetched.clone();
    let nets = Arc::new(move |name: &str| shipped_nets()(name).filter(|_| has.load(Ordering::Relaxed)));
    let catalog = Catalog::new(Arc::new(MemoryFiles::default()), nets, nard_sandbox::in_process()).unwrap();
    let tavla = catalog.get("tavla").unwrap();
    assert!(tavla.computer().is_err() && tavla.shipped_net() == Some("portes.nardnet"));
    is_fetched.store(true, Ordering::Relaxed);
    assert!(tavla.computer().unwrap().has_net());
}

#[test]
fn the_index_lists_each_shipped_net_for_the_rules_that_it_learned_and_for_a_shipped_game() {
    let (catalog, index) = (Folder::default().open(), include_str!("../../../../weights/index.txt"));
    let serving: Vec<_> = catalog.list().iter().filter_map(|variant| variant.shipped_net()).collect();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../weights")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if let Some(id) = name.strip_suffix(".nardnet") {
            let learned = nard_bot::Model::from_bytes(&name, &shipped_nets()(&name).unwrap()).unwrap().rules;
            for rules in [learned, nard_bot::fingerprint(catalog.get(id).unwrap().info())] {
                assert!(index.contains(&format!("{rules} {name}")), "weights/index.txt lacks {rules} {name}");
            }
            assert!(serving.contains(&name.as_str()), "{name}");
        }
    }
}

#[test]
fn tavla_and_long_nardy_keep_their_nets_through_the_correction_of_their_rules() {
    for (id, correction) in [("tavla", "hitAndRun"), ("long-nardy", "headDoubles")] {
        let folder = Folder::default();
        let catalog = folder.open();
        let today = catalog.get(id).unwrap();
        let lines = today.source.text.lines().filter(|line| !line.contains(correction));
        let released = &catalog.unlisted("old.js", &lines.collect::<Vec<_>>().join("\n")).unwrap()[0];
        assert_ne!(released.info().identity, today.info().identity);
        assert!(games_behind(released).is_some() && games_behind(released) == games_behind(&today));
        folder.write(&format!("{id}.nardnet"), net_for(released, 7).to_bytes().unwrap());
        catalog.refresh();
        assert_eq!((games_behind(released), games_behind(&today)), (Some(7), Some(7)));
        assert!(catalog.head_start(&today).unwrap().unwrap().learned(today.info()));
    }
}

#[test]
fn a_net_that_the_release_tied_to_a_text_serves_its_game_and_outlives_an_edit() {
    let folder = Folder::default();
    folder.write("bare.js", BARE);
    let variant = folder.open().list().pop().unwrap();
    let (id, mut net) = (&variant.info().id, net_for(&variant, 7));
    net.rules =
        Sha256::digest(format!("hooks {id}\n{}", BARE.trim())).iter().map(|byte| format!("{byte:02x}")).collect();
    let as_released = net.to_bytes().unwrap();
    folder.write("bare.nardnet", &as_released);
    assert_eq!(games_behind(&folder.open().get(id).unwrap()), Some(7));
    folder.write("bare.js", format!("{BARE}// A comment.\n"));
    let catalog = folder.open();
    assert_eq!(games_behind(&catalog.get(id).unwrap()), Some(7));
    assert!(catalog.backup().unwrap().iter().any(|(_, bytes)| *bytes == as_released));
}

#[test]
fn a_new_game_gets_the_net_of_its_nearest_kin_as_a_head_start() {
    let (folder, catalog) = (Folder::default(), Folder::default().open());
    let options = |rules| format!("Nard.register({{ id: 'mine', name: 'Mine', rules: {{ {rules} }} }});");
    for (source, kin) in [
        (options("start: { 24: 3, 13: 4, 8: 3, 6: 5 }"), "nackgammon"),
        (options("start: { 20: 3 }"), "hypergammon"),
        (options("start: { 24: 14 }, contact: 'pin', mother: true"), "plakoto"),
        (options("start: { 24: 10, 18: 5 }, route: 'chasing', contact: 'block', head: true"), "long-nardy"),
        (include_str!("../../../nard-script/tests/rules/lang-nardy.js").to_owned(), "long-nardy"),
    ] {
        folder.write("mine.js", &source);
        let variant = &catalog.elsewhere(folder.0.clone(), "mine.js").unwrap()[0];
        assert_eq!(catalog.head_start(variant).unwrap().unwrap().variant, kin, "{source}");
    }
}

#[test]
fn a_damaged_trained_file_is_named_and_left_and_the_variant_plays_without_it() {
    let folder = Folder::default();
    folder.write("race.js", race("race", "Race"));
    folder.write("race.nardnet", "not a net");
    let catalog = folder.open();
    let [problem] = &catalog.problems()[..] else { panic!("{:?}", catalog.problems()) };
    assert_eq!((problem.file.as_str(), games_behind(&catalog.get("race").unwrap())), ("race.nardnet", None));
    train(&catalog, "race", 1);
    assert_eq!(
        (folder.read("race.nardnet").as_str(), games_behind(&catalog.get("race").unwrap())),
        ("not a net", Some(1))
    );
}

#[test]
fn the_fallback_beats_random_play_in_a_file_without_evaluate_or_board() {
    let computer = Folder::default().open().unlisted("bare.js", BARE).unwrap()[0].computer().unwrap();
    let duel = Duel { games: 20, bots: [Bot::Heuristic, Bot::Random], seed: 1 };
    let wins = nard_bot::run(vec![computer.duel(&duel, Part::WHOLE).unwrap()], &|_| true).unwrap().report(1.0).wins;
    assert!(wins[0] >= 14, "{wins:?}");
}
