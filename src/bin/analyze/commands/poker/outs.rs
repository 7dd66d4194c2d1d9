//! `outs`: what each card that can come next does.

use cardsweep::cards::{CardError, CardSet};
use cardsweep::poker::{Holding, NextCard, Outs, Variant};
use cardsweep::table::Row;

use super::game::{Game, TwoCardGame};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, for_terminal, percent};

#[derive(clap::Args)]
pub struct Arguments {
    /// The hand whose outs are wanted, then any that it is up against
    #[arg(value_name = "HAND", required = true)]
    hands: Vec<String>,
    /// The flop, or the flop and the turn
    #[arg(long, short, value_name = "CARDS")]
    board: CardSet,
    /// Cards that cannot come
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
}

fn read_holding(game: TwoCardGame, text: &str) -> Outcome<Holding> {
    text.parse().map_err(|error: CardError| match game.parse_range(text) {
        Ok(_) => Failure::argument(
            "outs takes exact hands such as AhKh, not ranges; one hand alone is up against a random one",
        ),
        Err(_) => Failure::Argument(Game::TwoCards(game).refusal(error, text)),
    })
}

impl Arguments {
    pub fn run(self, game: TwoCardGame, context: &Context) -> Outcome {
        let hands: Vec<Holding> =
            self.hands.iter().map(|text| read_holding(game, text)).collect::<Outcome<_>>()?;
        let writer = context.writer(NextCard::COLUMNS)?;
        let outs =
            Outs::in_game(game.variant(), hands[0], &hands[1..], self.board, self.dead.unwrap_or_default())
                .map_err(Failure::argument)?;
        if context.is_interactive() {
            return Destination::print(&self.narrate(game.variant(), &hands, &outs));
        }
        writer.finish_with(outs.cards)
    }

    fn narrate(&self, variant: Variant, hands: &[Holding], outs: &Outs) -> String {
        let opponents = Vec::from_iter(hands[1..].iter().map(for_terminal)).join(", ");
        let (hand, board) = (for_terminal(hands[0]), for_terminal(self.board));
        let against = if opponents.is_empty() { "a random hand" } else { &opponents };
        let mut text = format!(
            "{hand} on {board}: {}, with {} equity against {against}\n\n",
            outs.category,
            percent(outs.equity)
        );
        let count = outs.cards.iter().filter(|next| next.is_out).count();
        for alike in outs.cards[..count].chunk_by(|a, b| a.category == b.category) {
            let cards = for_terminal(alike.iter().map(|next| next.card).collect::<CardSet>());
            let equity = alike.iter().map(|next| next.equity).sum::<f64>() / alike.len() as f64;
            text += &format!(
                "{:>3} to {:<16} then {:>7}  {cards}\n",
                alike.len(),
                alike[0].category,
                percent(equity)
            );
        }
        text += &match count {
            0 if !opponents.is_empty() && !outs.is_behind => {
                "It is not behind, so it needs no outs.\n".to_owned()
            }
            0 => "No card is an out.\n".to_owned(),
            _ => format!(
                "\nOuts: {count} of {} cards, {} on the next card.\n",
                outs.cards.len(),
                percent(count as f64 / outs.cards.len() as f64)
            ),
        };
        let is_better = |category| variant.beats(category, outs.category);
        let uncounted = outs.cards[count..].iter().filter(|next| is_better(next.category)).count();
        if opponents.is_empty() && uncounted > 0 {
            text += &format!("Not counted, as they help the board as much as the hand: {uncounted}.\n");
        }
        text + "--format table gives the equity after every card.\n"
    }
}
