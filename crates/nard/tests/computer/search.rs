use serde_json::{Value, json};

use crate::common::Nard;

const SHIPPED: [&str; 28] = [
    "backgammon",
    "nackgammon",
    "hypergammon",
    "longgammon",
    "portes",
    "tavla",
    "plakoto",
    "tapa",
    "fevga",
    "long-nardy",
    "long-nardy-sport",
    "irish",
    "snake",
    "old-english",
    "acey-deucey",
    "tabula",
    "dutch-backgammon",
    "moultezim",
    "gul-bara",
    "gioul",
    "misere",
    "european-acey-deucey",
    "russian-backgammon",
    "swedish-tables",
    "verquere",
    "jacquet",
    "sugoroku",
    "orbital-walk",
];

fn best(position: &Value, dice: [u8; 2], plies: u8) -> Value {
    json!({"op": "best", "variant": "backgammon", "position": position, "dice": dice, "plies": plies})
}

#[test]
fn the_shipped_nets_belong_to_their_games() {
    let nard = Nard::new();
    let starts = nard.ask(SHIPPED.map(|variant| json!({"op": "start", "variant": variant})));
    let requests = SHIPPED.iter().zip(starts).map(|(variant, start)| {
        let dice = if *variant == "tabula" { json!([3, 2, 1]) } else { json!([2, 1]) };
        json!({"op": "best", "variant": variant, "position": start["position"], "dice": dice, "bot": "net:0"})
    });
    for (variant, reply) in SHIPPED.iter().zip(nard.ask(requests)) {
        // Only snake has an uneven start, with nine of White's checkers on the bar.
        let likely = if *variant == "snake" { -1.0..-0.35 } else { -0.35..0.35 };
        assert!(reply["equity"].as_f64().is_some_and(|equity| likely.contains(&equity)), "{variant}: {reply}");
    }
}

#[test]
fn the_backgammon_net_knows_the_openings_that_nobody_disputes() {
    let nard = Nard::new();
    let start = &nard.ask([json!({"op": "start", "variant": "backgammon"})])[0]["position"];
    let book = [([3, 1], "8/5 6/5"), ([6, 1], "13/7 8/7"), ([4, 2], "8/4 6/4"), ([5, 3], "8/3 6/3")];
    for plies in [0, 1] {
        let replies = nard.ask(book.map(|(dice, _)| best(start, dice, plies)));
        assert_eq!(replies.iter().map(|reply| &reply["notation"]).collect::<Vec<_>>(), book.map(|(_, play)| play));
    }
}

#[test]
fn the_equity_of_a_play_without_a_rival_is_from_the_depth_that_was_asked_for() {
    let nard = Nard::new();
    let start = &nard.ask([json!({"op": "start", "variant": "backgammon"})])[0]["position"];
    let replies = nard.ask([0, 1, 2].map(|plies| best(start, [3, 1], plies)));
    assert!(replies.windows(2).all(|pair| pair[0]["equity"] != pair[1]["equity"]), "{replies:?}");
}

#[test]
fn a_bear_off_has_its_exact_equity_at_every_depth() {
    // Whatever White does, Black bears both off with 19 of the 36 throws, and otherwise loses.
    let position = json!({"turn": "white", "white": {"1": 3, "off": 12}, "black": {"20": 1, "23": 1, "off": 13}});
    for reply in Nard::new().ask([0, 1, 2].map(|plies| best(&position, [6, 5], plies))) {
        assert!((reply["equity"].as_f64().unwrap() + 2.0 / 36.0).abs() < 1e-4, "{reply}");
    }
}
