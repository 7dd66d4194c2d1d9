//! What several poker commands say beside their results.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, PoisonError};

use cardsweep::cards::CardSet;
use cardsweep::poker::{Range, RangeWarning};

use super::game::{Game, TwoCardGame};
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::input::read_whole;
use crate::output::{for_terminal, grouped, percent};

/// The grammar of ranges in brief, for `--help`.
pub const GRAMMAR_HELP: &str =
    "A range is a list, by commas, semicolons or spaces and in any letter case, of:
  AhKh                         one holding
  AA  AKs  AKo  AK             a pair; suited; offsuit; both
  TT+  ATs+  66-  A5s-         higher or lower pairs or kickers too
  TT-77  A5s-A2s  T9s-65s      spans
  KXs  K*  AcT                 any lower card; any card; any suit
  15%  5%-10%  random  *       the best hands; a band of them; all hands
  TT+!AA  {QQ+,AK}!AKo         without the hands after the !
  AKs:0.5  AKs@50              at half weight
  0.5(AA,KK)  [50]AA,KK[/50]  50: AA,KK    several at half weight
@FILE stands for the range in that file.";

/// In one run, however many rows it reads.
const MOST_WARNINGS: usize = 20;

/// Some known cards in a remark to a reader, as in ", without As"; nothing if there are none.
pub fn clause(word: &str, cards: CardSet) -> String {
    if cards.is_empty() { String::new() } else { format!(", {word} {}", for_terminal(cards)) }
}

/// A sum of weights, with two decimals at most unless that would show nothing of it.
pub fn short_count(count: f64) -> String {
    if count > 0.0 && count < 0.01 {
        return "<0.01".to_owned();
    }
    grouped((100.0 * count).round() / 100.0)
}

/// A percentage, without decimals if it is whole.
pub fn short_percent(share: f64) -> String {
    percent(share).replace(".00%", "%")
}

/// Reads a range of hold'em from the command line.
pub fn read_range_argument(text: &str) -> Outcome<Range> {
    read_argument(text, &|text| read_holdings(TwoCardGame::Holdem, text))
}

/// Reads a range from the command line, where `@FILE` stands for the text of that file.
pub fn read_argument<T>(text: &str, read: &dyn Fn(&str) -> Result<T, String>) -> Outcome<T> {
    let Some(path) = text.strip_prefix('@') else { return read(text).map_err(Failure::Argument) };
    if path.is_empty() {
        return Err(Failure::argument(
            "after @ stands the name of a file that holds a range, as in @button.txt",
        ));
    }
    static HAS_READ_STANDARD_INPUT: AtomicBool = AtomicBool::new(false);
    if path == "-" && HAS_READ_STANDARD_INPUT.swap(true, Relaxed) {
        return Err(Failure::argument(
            "standard input was already read for an earlier @-; put the other range in a file, as in @button.txt",
        ));
    }
    let text = read_whole(Path::new(path))?;
    read(text.trim_end()).map_err(|error| Failure::File(format!("cannot read '{path}': {error}")))
}

pub fn read_holdings(game: TwoCardGame, text: &str) -> Result<Range, String> {
    game.parse_range(text).map(warned).map_err(|error| Game::TwoCards(game).refusal(error, text))
}

/// The range, after giving each warning about it once in a run.
pub fn warned<T>((range, warnings): (T, Vec<RangeWarning>)) -> T {
    warnings.into_iter().for_each(warn_once);
    range
}

fn warn_once(warning: RangeWarning) {
    static GIVEN: LazyLock<Mutex<HashSet<RangeWarning>>> = LazyLock::new(Mutex::default);
    let mut given = GIVEN.lock().unwrap_or_else(PoisonError::into_inner);
    if given.len() > MOST_WARNINGS || !given.insert(warning.clone()) {
        return;
    }
    if given.len() > MOST_WARNINGS {
        console::say("warning: there are more warnings about ranges, which are not shown");
    } else {
        console::say(format_args!("warning: {warning}"));
    }
}
