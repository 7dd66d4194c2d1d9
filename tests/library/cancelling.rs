use cardsweep::cards::CardSet;
use cardsweep::holdem::{EquityError, Matchup, Preflop, Range};
use cardsweep::sweep::{Cancelled, Progress};

/// Runs `work`, and cancels it as soon as it has got anywhere.
fn cancelled_midway<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::new();
    let result = std::thread::scope(|scope| {
        scope.spawn(|| {
            while progress.done() == 0 {
                std::thread::yield_now();
            }
            progress.cancel();
        });
        work(&progress)
    });
    assert!(progress.done() < progress.total());
    result
}

#[test]
fn equity_stops_when_it_is_cancelled() {
    let matchup = Matchup::new(&vec![Range::random(); 3], CardSet::EMPTY, "2c".parse().unwrap()).unwrap();
    let cancelled = Err(EquityError::Cancelled(Cancelled));
    assert_eq!(cancelled_midway(|progress| matchup.exact(progress)), cancelled);
    assert_eq!(cancelled_midway(|progress| matchup.sample(10_000_000_000, 0, progress)), cancelled);
}

#[test]
fn the_preflop_table_stops_only_where_it_can_say_so() {
    let progress = Progress::new();
    progress.cancel();
    assert!(Preflop::try_compute(&progress).is_err());
    assert_eq!(progress.done(), 0);
    let aces = "AsAh".parse::<cardsweep::holdem::Holding>().unwrap().starting_hand();
    assert!(Preflop::compute(&progress).against_random(aces).equity() > 0.85);
}
