//! `analyze holdem`, `short-deck` and `omaha`. The commands under them are written once, and given the game.

mod breakdown;
mod call;
mod equity;
mod hits;
mod outs;
mod range;
mod rank;
mod showdown;
mod sweeps;

use cardsweep::cards::CardSet;
use cardsweep::holdem::hits::HandClass;
use cardsweep::request::omaha;
use cardsweep::request::poker::{
    Call, ChipOptions, Equity, GivenDeal, Hits, Outs, PokerGame, Preflop, Range, RangeOptions, Rank,
    Showdown, Strength, Sweep, TwoCardGame, omaha_hand_size,
};
use cardsweep::request::tournament::PushFold;
use cardsweep::short_deck::Order;
pub use range::{grid, read_file_of};

use super::fields::{BOARD, DEAD, DEAD_MONEY, FOLDED, PUT_IN};
use super::{Deferred, OrFile, tournament};
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{BadRow, Input, Record};
use crate::output::{for_terminal, grouped, percent};

/// The grammar of ranges in brief, for `--help`.
const GRAMMAR_HELP: &str = "A range is a list, by commas, semicolons or spaces and in any letter case, of:
  AhKh                         one holding
  AA  AKs  AKo  AK             a pair; suited; offsuit; both
  TT+  ATs+  66-  A5s-         higher or lower pairs or kickers too
  TT-77  A5s-A2s  T9s-65s      spans
  QdQc+  Th9h-7h6h             the same, in those suits
  KXs  K*  AcT                 any lower card; any card; any suit
  15%  5%-10%  random  *       the best hands; a band of them; all hands
  TT+!AA  {QQ+,AK}!AKo         without the hands after the !
  AKs:0.5  AKs@50              at half weight
  0.5(AA,KK)  [50]AA,KK[/50]  50: AA,KK    several at half weight
In a shell, put a range in single quotes.
@FILE stands for the range in that file, which --text may have written.";

const OMAHA_GRAMMAR_HELP: &str = "Ranges are written as in ProPokerTools. Cards that are left out are wild.
  AsAhKsKh                 one hand
  AA  AsK  hh  A*h         at least two aces; As and a king; two hearts; * is any rank
  AxAyxy  RRON  KKPP       w x y z are suits that differ, other spare letters ranks
  $ds  $ss  $np  $nt       double-suited; single-suited; no pair; no trips
  $op  $tp  $0g  $1g  $2g  one pair; two pair; rundowns with so many gaps
  $B $M $Z $L $N $F $R $W  one card: A-J, T-7, 6-2, A-8 low, K-9, K-J, A-T, A-5 low
  KK+  QT+  JT98-6543      ranks that move together
  [A-J]  [A,K]s  A[QQ+]    one entry from a list
  15%  21%-40%  random     the best hands of four cards; 40%!20%; all hands
  15%6h                    the best at a table of six: for high, or with --hi-lo for that
  AA,KK  AA:$ds  AA!AAA    or; and; but not. Brackets group
  AA@50                    at half weight
In a shell, put a range in single quotes.
@FILE stands for the range in that file, which --text may have written.";

fn classes_help() -> String {
    let lines = |are_draws: bool| {
        let classes = HandClass::ALL.into_iter().filter(|class| class.is_draw() == are_draws);
        let names = Vec::from_iter(classes.map(HandClass::name));
        Vec::from_iter(names.chunks(5).map(|names| names.join(", "))).join(",\n  ")
    };
    format!(
        "The classes are these made hands, best first:\n  {}\nand these draws:\n  {}\n\
         --keep also takes middle pair for second pair, and oesd for open-ended.",
        lines(false),
        lines(true)
    )
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem
  analyze holdem --cards 5 --by rank
  analyze holdem --given 'AsKs Qs7s2d'    # what this hand makes by the river")]
pub struct Holdem {
    #[command(subcommand)]
    command: Option<HoldemCommand>,

    #[command(flatten)]
    sweep: Sweep,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum HoldemCommand {
    /// Rank and describe a hand of 5 to 7 cards
    #[command(after_help = "Examples:
  analyze holdem rank As Ks Qs Js Ts 2d 3c
  analyze holdem rank --input hands.csv --out ranked.csv")]
    Rank(Deferred<OrFile<Rank>>),
    /// Say who wins a deal, with what, and why
    #[command(after_help = "Examples:
  analyze holdem showdown --board 'As Ad 8c 5h 2d' KhQd Kc9d
  analyze holdem showdown --board 8sQhKs9sTc AsKd JhAd QcQd --put-in 718,138,400 --folded 10
  analyze holdem showdown --input deals.csv
  analyze holdem showdown --input poker.txt --hand-size 5")]
    Showdown(Deferred<OrFile<Showdown>>),
    /// Work out each player's share of the pot, for hands or ranges
    #[command(after_help = "Examples:
  analyze holdem equity AhKh QsQd
  analyze holdem equity 'QQ+,AKs' 15% --board Ks7h2d
  analyze holdem equity 15% 40% --board Ks7h2d --by starting-hand
  analyze holdem equity AhKh QsQd 9c8c --put-in 100,40,100
  analyze holdem equity --input deals.csv")]
    Equity(Deferred<OrFile<Equity>>),
    /// Show which holdings a range names, or narrow it on a board
    #[command(after_help = format!("{GRAMMAR_HELP}

{}

Examples:
  analyze holdem range 'TT+,AQs+,AKo@50'
  analyze holdem range 15% --board Jh9h8c --keep 'top pair+,flush draw' --text
  analyze holdem range 15% --board Jh9h8c --keep 'oesd!middle pair+'", classes_help()))]
    Range(Deferred<Range>),
    /// Count the made hands and draws of ranges, on boards or on every flop
    #[command(after_help = format!("{}

Examples:
  analyze holdem hits 15% --board Ks7h2d
  analyze holdem hits 15% 40% --board Ks7h2d --board 8h7h6c
  analyze holdem hits 'TT+,AQs+' --board Jh9h8c --by holding
  analyze holdem hits AKs                   # over all flops
  analyze holdem hits 15% --by flop --out flops.csv", classes_help()))]
    Hits(Deferred<Hits>),
    /// Show which holdings of a range gain by calling a bet
    #[command(after_help = "No more betting is assumed.

Examples:
  analyze holdem call 25% '77+,AJs+,KQ' --board Ks7h2d --pot 100 --bet 75
  analyze holdem call Ah5h 15% --board Kh7h2d --pot 6.5 --bet 4
  analyze holdem call 25% 15% --board Ks7h2d --pot 100 --bet 75 --text")]
    Call(Deferred<Call>),
    /// Solve a short-stacked table: which hands to push, and which to call with
    #[command(after_help = format!("{}

Examples:
  analyze holdem push-fold --stacks 10,10
  analyze holdem push-fold --stacks 10,25,8,40 --ante 0.1 --prizes 50,30,20 --seat CO --hand AJo
  analyze holdem push-fold --stacks 8000,20000,6400 --blinds 400,800 --bb-ante 800 --out charts.html", PushFold::LEFT_OUT))]
    PushFold(Deferred<PushFold>),
    /// Every starting hand's exact equity, heads-up before the flop
    #[command(after_help = "Examples:
  analyze holdem preflop
  analyze holdem preflop --matrix --out matrix.csv")]
    Preflop(Deferred<Preflop>),
    /// Show what each card that can come next does for a hand
    #[command(after_help = "Examples:
  analyze holdem outs --board 6h7sKc 4c5d
  analyze holdem outs --board 9hJhKc 3h5h KsQd")]
    Outs(Deferred<Outs>),
    /// Tables for bots: every holding on every board, against a random hand
    #[command(after_help = "Examples:
  analyze holdem strength --board Ks7h2d
  analyze holdem strength --street flop --bins 10 --out flop.csv")]
    Strength(Deferred<Strength>),
}

impl Holdem {
    pub fn run(self, context: &Context) -> Outcome {
        // Hold'em is each request's default game.
        let Some(command) = self.command else { return sweeps::two_cards(&self.sweep, context) };
        match command {
            HoldemCommand::Rank(Deferred(arguments)) => rank::two_cards(&arguments, context),
            HoldemCommand::Showdown(Deferred(arguments)) => showdown::run(&arguments, context),
            HoldemCommand::Equity(Deferred(arguments)) => equity::run(*arguments, context),
            HoldemCommand::Range(Deferred(request)) => range::two_cards(*request, context),
            HoldemCommand::Hits(Deferred(request)) => hits::run(*request, context),
            HoldemCommand::Call(Deferred(request)) => call::run(*request, context),
            HoldemCommand::PushFold(Deferred(request)) => tournament::push_fold(*request, context),
            HoldemCommand::Preflop(Deferred(request)) => context.run(&*request),
            HoldemCommand::Outs(Deferred(request)) => outs::run(&request, context),
            HoldemCommand::Strength(Deferred(request)) => sweeps::strength(&request, context),
        }
    }
}

#[derive(clap::Args)]
#[command(after_help = "The deck runs from the six to the ace. A 6 7 8 9 is the lowest straight, and a flush
beats a full house.

Examples:
  analyze short-deck --cards 5
  analyze short-deck --given AsKs --trips-beat-straight")]
pub struct ShortDeck {
    #[command(subcommand)]
    command: Option<ShortDeckCommand>,

    /// Rank three of a kind above a straight, in any command of short deck
    #[arg(long, global = true)]
    trips_beat_straight: bool,

    #[command(flatten)]
    sweep: Sweep,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum ShortDeckCommand {
    /// Rank and describe a hand of 5 to 7 cards
    #[command(after_help = "Examples:
  analyze short-deck rank As 6h 7d 8s 9c
  analyze short-deck rank --input hands.csv --out ranked.csv")]
    Rank(Deferred<OrFile<Rank>>),
    /// Say who wins a deal, with what, and why
    #[command(after_help = "Examples:
  analyze short-deck showdown --board 'Ks Kh 9s 7s 6d' AsTs 9h9d
  analyze short-deck showdown --input deals.csv")]
    Showdown(Deferred<OrFile<Showdown>>),
    /// Work out each player's share of the pot, for hands or ranges
    #[command(after_help = "Examples:
  analyze short-deck equity AhKh QsQd
  analyze short-deck equity 15% 40% --board Ks7h6d --by starting-hand
  analyze short-deck equity --input deals.csv")]
    Equity(Deferred<OrFile<Equity>>),
    /// Show which holdings a range names
    #[command(after_help = format!("{GRAMMAR_HELP}
Wildcards, + and - stop at the six, and a lower card is an error.

Examples:
  analyze short-deck range 'TT+,AQs+,AKo@50'
  analyze short-deck range 15% --board Jh9h8c --text"))]
    Range(Deferred<RangeOptions>),
    /// Every starting hand's exact equity, heads-up before the flop
    #[command(after_help = "Examples:
  analyze short-deck preflop
  analyze short-deck preflop --matrix --out matrix.csv")]
    Preflop(Deferred<Preflop>),
    /// Show what each card that can come next does for a hand
    #[command(after_help = "Examples:
  analyze short-deck outs --board 6h7sKc 8c9d
  analyze short-deck outs --board 9hJhKc 6h7h KsQd")]
    Outs(Deferred<Outs>),
}

impl ShortDeck {
    pub fn run(mut self, context: &Context) -> Outcome {
        let game = TwoCardGame::ShortDeck(Order::new(self.trips_beat_straight));
        match self.command {
            None => {
                self.sweep.game = game;
                sweeps::two_cards(&self.sweep, context)
            }
            Some(ShortDeckCommand::Rank(Deferred(mut arguments))) => {
                arguments.request.game = game;
                rank::two_cards(&arguments, context)
            }
            Some(ShortDeckCommand::Showdown(Deferred(mut arguments))) => {
                arguments.request.game = game.into();
                showdown::run(&arguments, context)
            }
            Some(ShortDeckCommand::Equity(Deferred(mut arguments))) => {
                arguments.request.game = game.into();
                equity::run(*arguments, context)
            }
            Some(ShortDeckCommand::Range(Deferred(options))) => {
                let mut request = Range::default();
                (request.game, request.options) = (game, *options);
                range::two_cards(request, context)
            }
            Some(ShortDeckCommand::Preflop(Deferred(mut request))) => {
                request.game = game;
                context.run(&*request)
            }
            Some(ShortDeckCommand::Outs(Deferred(mut request))) => {
                request.game = game;
                outs::run(&request, context)
            }
        }
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze omaha
  analyze omaha --given AsAhKsKh --board Qs7d2s    # what this hand makes by the river
  analyze omaha showdown --hi-lo --board Jc7c6c4d3h 4hAd6sAc 5s7h2s9c")]
pub struct Omaha {
    #[command(subcommand)]
    command: Option<OmahaCommand>,

    #[command(flatten)]
    sweep: omaha::Sweep,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum OmahaCommand {
    /// Rank and describe a hand of 4 to 6 cards on a board, for high and low
    #[command(after_help = "Examples:
  analyze omaha rank --board Kh8h7h4hJc AhAs2c3d
  analyze omaha rank --input hands.csv --out ranked.csv")]
    Rank(Deferred<OrFile<omaha::Rank>>),
    /// Say who wins a deal, with what, and why
    #[command(after_help = "Examples:
  analyze omaha showdown --board Kh8h7h4hJc AhAs9c9d 3h2hQcJd
  analyze omaha showdown --hi-lo -b Jc7c6c4d3h 4hAd6sAc 5s7h2s9c --put-in 50,80
  analyze omaha showdown --input deals.csv")]
    Showdown(Deferred<OmahaShowdown>),
    /// Work out each player's share of the pot, for hands or ranges
    #[command(after_help = "Examples:
  analyze omaha equity AsAhKsKh JdTd9c8c
  analyze omaha equity 'AA:$ds' 15% --board Qs7d2s9c
  analyze omaha equity AsAh2s3h random --hi-lo --board 6h8dQd
  analyze omaha equity AsAhKsKh 15%6h --board Qs7d2s --by card
  analyze omaha equity --input deals.csv")]
    Equity(Deferred<OmahaEquity>),
    /// Show which hands a range names
    #[command(after_help = format!("{OMAHA_GRAMMAR_HELP}

Examples:
  analyze omaha range 'AA:$ds'
  analyze omaha range AAKK --cards 5 --dead As"))]
    Range(Deferred<omaha::Range>),
    /// Every starting hand's exact equity against a random hand; it takes some seconds
    #[command(after_help = "Example:
  analyze omaha preflop --out omaha-preflop.csv")]
    Preflop,
}

#[derive(clap::Args)]
#[command(
    mut_arg("hands", |hands| hands.help("2 or more hands, one argument each, all of 4, 5 or 6 cards")),
    mut_arg("hand_size", |size| size
        .help("Split a plain run of cards into hands of this size: 4, 5 or 6")
        .alias("cards")
        .value_parser(omaha_hand_size))
)]
struct OmahaShowdown {
    /// Give half the pot to the best low of eight or under
    #[arg(long)]
    hi_lo: bool,
    #[command(flatten)]
    shared: OrFile<Showdown>,
}

#[derive(clap::Args)]
#[command(mut_arg("by", |by| by
    .help("With card: one player's exact equity after each card that can follow a flop or turn")
    .hide_possible_values(true)))]
struct OmahaEquity {
    /// Give half the pot to the best low of eight or under
    #[arg(long)]
    hi_lo: bool,
    /// The size of the hands: 4, 5 or 6 [default: that of the exact hands, or else 4]
    #[arg(long, value_name = "N", value_parser = omaha_hand_size, allow_negative_numbers = true)]
    cards: Option<usize>,
    #[command(flatten)]
    shared: OrFile<Equity>,
}

impl Omaha {
    pub fn run(self, context: &Context) -> Outcome {
        let Some(command) = self.command else { return sweeps::omaha(&self.sweep, context) };
        match command {
            OmahaCommand::Rank(Deferred(arguments)) => rank::omaha(&arguments, context),
            OmahaCommand::Showdown(Deferred(arguments)) => {
                let OmahaShowdown { hi_lo, mut shared } = *arguments;
                shared.request.game = PokerGame::Omaha { cards: None, hi_lo };
                showdown::run(&shared, context)
            }
            OmahaCommand::Equity(Deferred(arguments)) => {
                let OmahaEquity { hi_lo, cards, mut shared } = *arguments;
                shared.request.game = PokerGame::Omaha { cards, hi_lo };
                equity::run(shared, context)
            }
            OmahaCommand::Range(Deferred(request)) => range::omaha(*request, context),
            OmahaCommand::Preflop => sweeps::omaha_preflop(context),
        }
    }
}

// Files of deals.

/// How a file gives the chips of its deals.
#[derive(Clone, Copy)]
struct FileOfDeals {
    /// Whether its result has the column `payout`.
    has_pots: bool,
    delimiter: Option<u8>,
}

impl FileOfDeals {
    /// Checks the options for chips against the file.
    fn new(chips: &ChipOptions, input: &Input, context: &Context) -> Outcome<Self> {
        chips.check(input.has(&PUT_IN), &context.remarks)?;
        let has_pots = chips.put_in.is_some() || input.has(&PUT_IN);
        Ok(Self { has_pots, delimiter: input.delimiter() })
    }

    fn deal_in<'a>(self, row: &Record<'_>, players: &'a str) -> Result<GivenDeal<'a>, BadRow> {
        Ok(GivenDeal {
            number: row.number,
            players,
            board: row.parse(&BOARD)?,
            dead: row.parse(&DEAD)?,
            put_in: row.parse(&PUT_IN)?,
            // In a file without chips, these may mean something else.
            folded: if self.has_pots { row.parse(&FOLDED)? } else { None },
            dead_money: if self.has_pots { row.parse(&DEAD_MONEY)? } else { None },
            delimiter: self.delimiter,
            table_has_pots: self.has_pots,
        })
    }
}

// Wording for a reader.

const CHIPS_REMARK: &str = "Shares are of the main pot. Net is the mean payout, less the chips put in.";

/// Some known cards in a remark to a reader, as in ", without As"; nothing if there are none.
fn clause(word: &str, cards: Option<CardSet>) -> String {
    let cards = cards.unwrap_or_default();
    if cards.is_empty() { String::new() } else { format!(", {word} {}", for_terminal(cards)) }
}

/// A sum of weights, with two decimals at most unless that would show nothing of it.
fn short_count(count: f64) -> String {
    if count > 0.0 && count < 0.01 {
        return "<0.01".to_owned();
    }
    grouped((100.0 * count).round() / 100.0)
}

/// A percentage, without decimals if it is whole.
fn short_percent(share: f64) -> String {
    percent(share).replace(".00%", "%")
}
