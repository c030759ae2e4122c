use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use nard_bot::{Model, Progress, Strength, Training};
use nard_catalog::{Catalog, Variant};

use crate::effort::{Effort, parse_games};
use crate::folders::find_variant;
use crate::terminal::{printable, warn};
use crate::{Folders, progress};

const HELP: &str = "\
The file is saved every few seconds, and on Ctrl-C. Beside the rule file or in the rules folder, it is the opponent in
the rules that it learned. What it replaces is kept. A new file begins from the variant's own net, or else
from that of the most similar game.

Example:
  nard train house-rule.js --minutes 5 --out house-rule.nardnet";

/// Trains an opponent by self-play
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// A variant's id, or the path of a rule file
    variant: String,
    /// How long to train
    #[arg(long, value_name = "M", default_value = "5", value_parser = parse_minutes)]
    minutes: Duration,
    /// The trained file. If it exists, training goes on from it [default: where the variant looks for its opponent]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// What a new file begins from: `nothing`, or the net of a variant [default: its own or the most similar game's]
    #[arg(long, value_name = "ID")]
    from: Option<String>,
    /// Stops sooner, after this many games
    #[arg(long, value_name = "N", value_parser = parse_games)]
    games: Option<u64>,
    /// The units of each hidden layer. A net that goes on can only grow [default: its own, or 256,64]
    #[arg(long, value_name = "N,N", value_parser = parse_shape)]
    shape: Option<Shape>,
    /// Gives the net no inputs for the rule file's own fields, to measure what they are worth
    #[arg(long)]
    without_fields: bool,
    #[command(flatten)]
    effort: Effort,
    /// Prints the result, with each measurement, as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Shape(Vec<usize>);

fn parse_shape(text: &str) -> Result<Shape, &'static str> {
    let units = |text: &str| text.trim().parse().ok().filter(|units| (8..=2048).contains(units));
    let layers = text.split([',', 'x', '×']).map(units).collect::<Option<Vec<_>>>().filter(|layers| layers.len() <= 6);
    layers.map(Shape).ok_or("give up to six numbers from 8 to 2048, such as 512,256,64")
}

fn parse_minutes(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&minutes| minutes > 0.0).map(|minutes| minutes * 60.0);
    seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()).ok_or("give a number above 0, such as 5 or 0.5")
}

pub fn run(args: Args, folders: &Folders) -> anyhow::Result<ExitCode> {
    let catalog = folders.catalog()?;
    let variant = find_variant(&catalog, &args.variant)?;
    let mut out = args.out.as_deref().map_or_else(|| variant.net_file(), nard_system::net_file);
    let (file, mut earlier) = (out.locate(), out.read()?);
    earlier.iter_mut().for_each(|model| variant.recognise(model));
    // A net of other rules is the best beginning only where the user says so.
    let earlier = earlier.filter(|model| args.out.is_some() || model.learned(variant.info()));
    let resumes = earlier.is_some();
    ensure!(!resumes || args.from.is_none(), "{file} exists: leave out --from to go on from it");
    let from = if resumes { earlier.map(Arc::new) } else { head_start(&catalog, &variant, args.from.as_deref())? };
    let (threads, seed) = (args.effort.start_threads()?, args.effort.seed());
    let training = Training {
        from,
        shape: args.shape.map(|shape| shape.0),
        duration: args.minutes,
        games: args.games,
        threads,
        seed,
        finds_fields: !args.without_fields,
    };
    let mut trainer = variant.computer_without_net().trainer(&training)?;

    progress::catch_interrupts()?;
    let bar = progress::bar(args.minutes.as_secs().max(1));
    let mut last: Option<Progress> = None;
    let end = nard_system::train(&mut *trainer, &mut out, &mut |now| {
        let lines = match &last {
            None => opening_words(now, &file, resumes).into_iter().collect(),
            Some(last) if last.other_rules != now.other_rules => {
                vec!["That net is little better than chance here, so this one begins afresh.".to_owned()]
            }
            Some(last) => now.curve[last.curve.len()..].iter().map(measurement).collect::<Vec<_>>(),
        };
        bar.suspend(|| lines.iter().for_each(|line| eprintln!("{}", printable(line))));
        bar.set_position(now.seconds as u64);
        bar.set_message(format!("{} games, {:.0} a second", now.games, now.games_per_second));
        last = Some(now.clone());
        !progress::interrupted()
    })?;
    bar.finish_and_clear();

    if end.outplayed {
        warn("the net is no match for the file's `evaluate` yet, which stays the opponent: run this again to go on");
    }
    if args.json {
        writeln!(stdout(), "{}", serde_json::to_string(&end)?)?;
    } else {
        if !end.fields.is_empty() {
            writeln!(stdout(), "Beside the checkers the net reads: {}.", printable(&end.fields.join(", ")))?;
        }
        writeln!(stdout(), "{file} has learned {} from {} games.", variant.info().id, end.games)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn head_start(catalog: &Catalog, variant: &Variant, from: Option<&str>) -> anyhow::Result<Option<Arc<Model>>> {
    Ok(match from {
        None => catalog.head_start(variant)?,
        Some("nothing") => None,
        Some(name) => {
            Some(find_variant(catalog, name)?.model()?.with_context(|| format!("{name} has no trained net"))?)
        }
    })
}

fn opening_words(first: &Progress, file: &str, resumes: bool) -> Option<String> {
    Some(match (&first.other_rules, first.games, resumes) {
        (Some(other), _, true) => format!("warning: {file} was trained on other rules ({other}), and now learns these"),
        (Some(other), _, false) => format!("Beginning from the net of {other}. `--from nothing` begins afresh."),
        (None, 0, _) => return None,
        (None, games, true) => format!("Going on from the {games} games in {file}."),
        (None, games, false) => format!("Going on from the {games} games of its present net."),
    })
}

fn measurement(strength: &Strength) -> String {
    let Strength { seconds, games, against_heuristic, ci95, against_best } = *strength;
    let (minutes, seconds) = (seconds as u64 / 60, seconds as u64 % 60);
    format!(
        "{minutes:3}:{seconds:02} {games:9} games: wins {:.0}% ± {:.0} against heuristic, {:.0}% against its previous best",
        100.0 * against_heuristic,
        100.0 * ci95,
        100.0 * against_best,
    )
}
