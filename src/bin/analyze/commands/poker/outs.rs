//! What a reader is shown of `outs`: the outs, by the hand that they make.

use cardsweep::cards::CardSet;
use cardsweep::poker::{Holding, Outs, Variant};
use cardsweep::request::poker;

use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{Destination, for_terminal, percent};

pub fn run(request: &poker::Outs, context: &Context) -> Outcome {
    if !context.is_interactive() {
        return context.run(request);
    }
    let hands = request.holdings()?;
    Destination::print(&narrate(request.game.variant(), request.board, &hands, &request.outs(&hands)?))
}

fn narrate(variant: Variant, board: CardSet, hands: &[Holding], outs: &Outs) -> String {
    let opponents = Vec::from_iter(hands[1..].iter().map(for_terminal)).join(", ");
    let (hand, board) = (for_terminal(hands[0]), for_terminal(board));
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
