//! Arithmetic work that may take seconds says how far it has come, and stops when it is cancelled.

use cardsweep::arithmetic::puzzles::{Game, HandChoice, Listing, PuzzleList, SolutionRow};
use cardsweep::arithmetic::{
    Deck, Hand, HandSize, Model, ModelError, Rules, Solver, Target, Timings, moves, moves_with_progress,
};
use cardsweep::sweep::{Cancelled, Progress};

fn cancelled() -> Progress {
    let progress = Progress::new();
    progress.cancel();
    progress
}

fn assert_finished(progress: &Progress) {
    assert!(progress.total() > 0);
    assert_eq!(progress.done(), progress.total());
}

#[test]
fn a_listing_knows_how_many_rows_it_has() {
    let game = Game::classic();
    for hand in ["1 1 1 1", "3 3 8 8", "0 2 2 6 12", "1 2 3 4 4"] {
        let hand: Hand = hand.parse().unwrap();
        for listing in [Listing::Easiest, Listing::Distinct, Listing::Expressions] {
            let rows = SolutionRow::all_with_progress(&game, &hand, listing, &Progress::new()).unwrap();
            let promised = rows.size_hint();
            let count = rows.count();
            assert_eq!(promised, (count, Some(count)), "{hand}");
            assert!(SolutionRow::all_with_progress(&game, &hand, listing, &cancelled()).is_err());
        }
    }
    let (hand, progress) = ("1 2 3 4 6 12".parse().unwrap(), Progress::new());
    assert!(SolutionRow::all_with_progress(&game, &hand, Listing::Distinct, &progress).is_ok());
    assert_finished(&progress);
}

#[test]
fn moves_are_counted_off() {
    let (position, progress) = ("1/2 2 3 5 7 11".parse().unwrap(), Progress::new());
    let with = |progress| moves_with_progress(&position, Target::CLASSIC, Rules::CLASSIC, progress);
    assert_eq!(with(&progress), Ok(moves(&position, Target::CLASSIC, Rules::CLASSIC)));
    assert_finished(&progress);
    assert_eq!(with(&cancelled()), Err(Cancelled));
}

#[test]
fn a_fit_runs_to_its_end_or_is_cancelled() {
    let solver = Solver::new(Rules::CLASSIC);
    let fit = |progress: &Progress| {
        let mut timings = Timings::new(&solver);
        for hand in Deck::classic().hands(HandSize::CLASSIC).step_by(30) {
            if let Some(difficulty) = solver.summarize(&hand, Target::CLASSIC).difficulty {
                timings.add(&hand, Target::CLASSIC, 2.0 * difficulty.seconds()).unwrap();
            }
        }
        timings.fit_with_progress(progress).map(|fit| fit.model)
    };
    let progress = Progress::new();
    assert_ne!(fit(&progress).unwrap(), Model::default());
    assert_finished(&progress);
    assert_eq!(fit(&cancelled()), Err(ModelError::Cancelled(Cancelled)));
}

#[test]
fn a_draw_that_has_found_enough_is_done() {
    let progress = Progress::new();
    PuzzleList::draw(&Game::classic(), &HandChoice::new(HandSize::CLASSIC), 8, 1, &progress).unwrap();
    assert_finished(&progress);
}
