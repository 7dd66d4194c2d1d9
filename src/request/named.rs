//! Requests by name, with their options as JSON values. This is how other languages reach them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Error, Output, Remarks, Request, countdown, omaha, poker, tournament, twenty_four};
use crate::sweep::Progress;

/// Runs the command of that name, such as `24 solve`, `omaha range` or `poker equity`.
///
/// `options` are the fields of its request; those that are left out have their defaults. A command of `poker`
/// takes `game`, which is `holdem`, `short-deck` or `omaha`, with `trips_beat_straight` or `hi_lo`.
/// A name that the request lacks is passed over, so a front end checks the names by its own signatures.
pub fn run(
    command: &str,
    options: Map<String, Value>,
    output: &mut impl Output,
    remarks: &Remarks<'_>,
    progress: &Progress,
) -> Result<(), Error> {
    macro_rules! run_one_of {
        ($($(#[$only_if:meta])? $name:literal => $request:ty,)+) => {
            match command {
                $($(#[$only_if])? $name => from_options::<$request>(options)?.run(output, remarks, progress),)+
                _ => Err(Error::value(format_args!("there is no command '{command}'"))),
            }
        };
    }

    run_one_of! {
        "24 sweep" => twenty_four::Sweep,
        "24 solve" => twenty_four::Solve,
        "24 deal" => twenty_four::Deal,
        "24 puzzles" => twenty_four::Puzzles,
        "24 dataset" => twenty_four::Dataset,
        "24 check" => twenty_four::Check,
        "24 mark" => twenty_four::Mark,
        "24 moves" => twenty_four::Moves,
        "24 fit" => twenty_four::Fit,
        "countdown sweep" => countdown::Sweep,
        "countdown solve" => countdown::Solve,
        "countdown puzzles" => countdown::Puzzles,
        "countdown dataset" => countdown::Dataset,
        "poker sweep" => poker::Sweep,
        "poker rank" => poker::Rank,
        "poker showdown" => poker::Showdown,
        "poker equity" => poker::Equity,
        "poker range" => poker::Range,
        "poker preflop" => poker::Preflop,
        "poker outs" => poker::Outs,
        "holdem hits" => poker::Hits,
        "holdem strength" => poker::Strength,
        "holdem call" => poker::Call,
        "holdem push-fold" => tournament::PushFold,
        "icm" => tournament::Icm,
        "omaha sweep" => omaha::Sweep,
        "omaha rank" => omaha::Rank,
        "omaha range" => omaha::Range,
        "omaha preflop" => omaha::Preflop,
        #[cfg(feature = "history")]
        "history" => super::History,
    }
}

/// A request, or a worksheet's settings, with these options. An error names the one that cannot be read.
pub fn from_options<R: DeserializeOwned>(options: Map<String, Value>) -> Result<R, Error> {
    // `rows` may be very many, so they are not kept for a second try.
    let mut others = Vec::new();
    for (name, value) in options.iter().filter(|(name, _)| *name != "rows") {
        others.push((name.clone(), value.clone()));
    }
    let error = match R::deserialize(options) {
        Ok(request) => return Ok(request),
        Err(error) => error,
    };
    // serde loses the name within a group of options. But each has a default, so each can be tried alone.
    for (name, value) in others {
        if let Err(error) = R::deserialize(Map::from_iter([(name.clone(), value)])) {
            return Err(Error::value(error).in_option(&name.replace('_', "-")));
        }
    }
    Err(Error::value(error).of_data())
}
