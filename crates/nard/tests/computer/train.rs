use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::SKIRMISH;
use crate::common::Nard;

fn with_skirmish() -> Nard {
    let nard = Nard::new();
    nard.write("skirmish.js", SKIRMISH);
    nard
}

fn games_after_training(nard: &Nard, games: u64) -> u64 {
    let line = format!("train skirmish.js --games {games} --threads 1 --seed 1 --out skirmish.nardnet --json");
    nard.line(&line).json()["games"].as_u64().unwrap()
}

/// A long run that has made its first measurement.
fn training_under_way(nard: &Nard) -> Child {
    let mut command = nard.command();
    command.args(["train", "skirmish.js", "--minutes", "5", "--threads", "1", "--out", "skirmish.nardnet", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("against heuristic")));
    child
}

#[test]
fn self_play_teaches_a_new_game_and_the_file_beside_it_becomes_the_opponent() {
    let nard = with_skirmish();
    let duel = || nard.line("simulate skirmish.js --bots net:0,random --games 400 --seed 1 --json");
    assert!(duel().err.contains("has no trained net yet"));
    nard.line("train skirmish.js --from nothing --games 1500 --threads 1 --seed 1").success();
    let share = duel().json()["win_share"].as_f64().unwrap();
    assert!(share > 0.6, "{share}");
}

#[test]
fn a_new_file_begins_from_the_net_that_the_variant_has_or_is_given() {
    let nard = with_skirmish();
    let start = &nard.ask([json!({"op": "start", "variant": "backgammon"})])[0]["position"];
    for (words, opening, knows_the_book) in [
        ("backgammon", "games of its present net", true),
        ("skirmish.js", "Beginning from the net of hypergammon", true),
        ("skirmish.js --from backgammon", "Beginning from the net of backgammon", true),
        ("backgammon --from nothing", "", false),
    ] {
        let output = nard.line(&format!("train {words} --games 1 --threads 1 --seed 1 --out new.nardnet"));
        assert!(output.err.contains(opening) && output.err.contains(" from ") != opening.is_empty(), "{output:?}");
        let book = [([3, 1], "8/5 6/5"), ([6, 1], "13/7 8/7"), ([4, 2], "8/4 6/4"), ([5, 3], "8/3 6/3")];
        let best = |dice| json!({"op": "best", "variant": "backgammon", "position": start, "dice": dice, "bot": "new.nardnet"});
        let replies = nard.ask(book.map(|(dice, _)| best(dice)));
        let plays_it = replies.iter().zip(book).all(|(reply, (_, play))| reply["notation"] == play);
        assert_eq!(plays_it, knows_the_book, "{words}: {replies:?}");
        std::fs::remove_file(nard.path("new.nardnet")).unwrap();
    }
}

#[test]
fn a_head_start_that_is_all_wrong_is_unlearned() {
    let nard = Nard::new();
    let rules = "{start: {20: 2, 13: 2}, contact: 'hit', misere: true}";
    nard.write("lose.js", format!("Nard.register({{id: 'lose', name: 'Lose', rules: {rules}}});"));
    nard.line("train lose.js --from backgammon --games 1500 --threads 1 --seed 1").success();
    let duel = nard.line("simulate lose.js --bots net:0,random --games 1000 --seed 1 --json").json();
    assert!(duel["win_share"].as_f64().unwrap() > 0.6, "{duel}");
}

#[test]
fn training_goes_on_from_its_file() {
    let nard = with_skirmish();
    let first = games_after_training(&nard, 100);
    assert!(first >= 100 && games_after_training(&nard, 1) > first);
}

#[cfg(unix)]
/// The units of each hidden layer of each net in a trained file.
fn shapes(nard: &Nard, file: &str) -> serde_json::Value {
    let nets = nard_net::Archive::from_bytes(&std::fs::read(nard.path(file)).unwrap()).unwrap().nets;
    nets.iter().filter(|(name, _)| *name != "luck").map(|(name, net)| (name.clone(), json!(net.hidden()))).collect()
}

#[test]
fn a_net_has_the_shape_that_it_is_given_and_keeps_it_until_it_grows() {
    let nard = with_skirmish();
    let train = |more: &str| nard.line(&format!("train skirmish.js --games 1 --threads 1 --out it.nardnet{more}"));
    for (more, hidden) in [
        (" --from nothing --shape 40,24", json!([40, 24])),
        ("", json!([40, 24])),
        (" --shape 48x32x24", json!([48, 32, 24])),
    ] {
        train(more).success();
        assert_eq!(shapes(&nard, "it.nardnet"), json!({"value": hidden}));
    }
    let before = std::fs::read(nard.path("it.nardnet")).unwrap();
    assert!(train(" --shape 48,32").err.contains("has the shape 48,32,24, and can only grow"));
    for shape in ["0", "big", "64,", "9999", "8,8,8,8,8,8,8"] {
        assert!(train(&format!(" --shape {shape}")).err.contains("such as 512,256,64"), "{shape}");
    }
    assert_eq!(std::fs::read(nard.path("it.nardnet")).unwrap(), before);
}

#[test]
fn a_large_net_goes_on_with_its_own_rules_and_lends_other_rules_its_quick_one() {
    let nard = with_skirmish();
    nard.line("train skirmish.js --from backgammon --games 1 --threads 1 --out other.nardnet").success();
    assert_eq!(shapes(&nard, "other.nardnet"), json!({"value": [256, 64]}));
    nard.line("train backgammon --games 1 --threads 1 --out own.nardnet").success();
    nard.write("shipped.nardnet", include_bytes!("../../../../weights/backgammon.nardnet"));
    assert_eq!(shapes(&nard, "own.nardnet"), shapes(&nard, "shipped.nardnet"));
    assert_eq!(shapes(&nard, "own.nardnet")["quick"], json!([128, 32]));
}

#[test]
fn ctrl_c_saves_every_game() {
    let nard = with_skirmish();
    let child = training_under_way(&nard);
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let games = &serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["games"];
    let resumed = nard.line("train skirmish.js --games 1 --out skirmish.nardnet");
    assert!(resumed.err.contains(&format!("Going on from the {games} games")), "{}", resumed.err);
}

#[test]
fn a_kill_leaves_a_whole_file() {
    let nard = with_skirmish();
    let before = games_after_training(&nard, 100);
    let mut child = training_under_way(&nard);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(games_after_training(&nard, 1) > before);
}

#[test]
fn a_file_that_learned_other_rules_gets_a_warning() {
    let nard = with_skirmish();
    games_after_training(&nard, 1);
    for line in
        ["simulate fevga --games 2 --bots skirmish.nardnet,random", "train fevga --games 1 --out skirmish.nardnet"]
    {
        let output = nard.line(line);
        assert_eq!(output.code, 0, "{}", output.err);
        assert!(
            output.err.contains("warning: skirmish.nardnet was trained on other rules (skirmish)"),
            "{}",
            output.err
        );
    }
}

#[test]
fn after_a_change_of_rules_the_old_net_plays_only_when_it_is_named_and_is_not_lost() {
    let nard = with_skirmish();
    games_after_training(&nard, 1);
    let old = std::fs::read(nard.path("skirmish.nardnet")).unwrap();
    nard.write("skirmish.js", SKIRMISH.replace("rules: {", "rules: { misere: true,"));
    let duel = |bot| nard.line(&format!("simulate skirmish.js --games 2 --bots {bot},random"));
    assert!(duel("net:0").err.contains("has no trained net yet"));
    assert_eq!(duel("skirmish.nardnet").code, 0);
    assert!(nard.line("train skirmish.js --games 1").err.contains("Beginning from the net of skirmish"));
    assert_eq!((duel("net:0").code, duel("net:0").err), (0, String::new()));
    assert!(std::fs::read(nard.path("skirmish-2.nardnet")).unwrap() == old);
}

#[test]
fn a_damaged_file_is_refused_and_left_as_it_is() {
    let nard = with_skirmish();
    games_after_training(&nard, 1);
    let mut bytes = std::fs::read(nard.path("skirmish.nardnet")).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    let path = nard.write("damaged.nardnet", &bytes);
    for line in ["simulate skirmish.js --bots damaged.nardnet,random", "train skirmish.js --out damaged.nardnet"] {
        let output = nard.line(line);
        assert_eq!(output.code, 1);
        assert!(output.err.contains("damaged.nardnet cannot be used: it is damaged"), "{}", output.err);
    }
    assert_eq!(std::fs::read(path).unwrap(), bytes);
}

#[test]
fn what_cannot_be_trained_is_refused_with_its_cause() {
    let nard = with_skirmish();
    games_after_training(&nard, 1);
    for (line, code, cause) in [
        ("train orbit-trek --out trek.nardnet", 1, "No net can learn"),
        ("train gerkhod --out skirmish.nardnet", 1, "cannot read the board"),
        ("train skirmish.js --out skirmish.js/net", 1, "Cannot write skirmish.js/net"),
        ("train skirmish.js --from nothing", 1, "skirmish.nardnet exists"),
        ("train skirmish.js --from gerkhod --out new.nardnet", 1, "gerkhod has no trained net"),
        ("train skirmish.js --from orbital-walk --out new.nardnet", 1, "cannot read the board"),
        ("train skirmish.js --minutes 0", 2, "above 0"),
        ("train skirmish.js --minutes 1e300", 2, "above 0"),
    ] {
        let output = nard.line(line);
        assert!(output.code == code && output.err.contains(cause), "{line}: {output:?}");
    }
}

#[test]
fn a_built_in_variant_is_trained_into_a_rules_folder_that_is_not_there_yet() {
    let nard = Nard::new();
    nard.line("train orbital-walk --games 1").success();
    assert!(nard.path("data/rules/orbital-walk.nardnet").is_file());
}

#[test]
fn an_untaught_net_does_not_weaken_the_search_of_a_pool_game() {
    let nard = Nard::new();
    nard.line("train gerkhod --games 1").success();
    // White is blocked for now, and wins by force.
    let (white, black) = (["Cs", "off", "off", "off", "off", "off"], ["La", "Lu", "off", "off", "off", "off"]);
    let position = json!({"turn": "white", "white": white, "black": black, "pool": [1, 2]});
    let replies = nard.ask([json!({"op": "best", "variant": "gerkhod", "position": position, "bot": "strong"})]);
    assert_eq!(replies[0]["equity"], 1.0);
}

/// Users keep trained files, so the format, the board's encoding and the fingerprint of the rules must all hold.
#[test]
fn a_file_of_version_1_is_still_its_games_opponent_and_judges_as_it_did() {
    let nard = with_skirmish();
    nard.write("skirmish.nardnet", include_bytes!("version-1.nardnet"));
    let position = json!({"turn": "white", "white": {"16": 1, "12": 1, "bar": 1}, "black": {"9": 1, "20": 1, "11": 1}});
    let request = json!({"op": "best", "variant": "skirmish.js", "position": position, "dice": [4, 1], "bot": "net:0"});
    let output = nard.feed(&["engine"], format!("{request}\n"));
    assert_eq!(output.err, "");
    let reply = output.json();
    assert_eq!(reply["notation"], "bar/20*");
    assert!((reply["equity"].as_f64().unwrap() + 0.003348).abs() < 1e-4, "{reply}");
}
