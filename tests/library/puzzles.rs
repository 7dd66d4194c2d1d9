//! Whole games: sweeps, deals and draws, their rows and limits, and cancelling them.

use std::collections::BTreeSet;

use cardsweep::arithmetic::countdown::{self, AnswerRow, LargeTiles};
use cardsweep::arithmetic::puzzles::{
    Dealer, Game, GameError, GradedTotals, HandChoice, Listing, PuzzleList, SolutionRow, Sweep, Warning,
    WeightRow, WorkKind, tabulate_targets,
};
use cardsweep::arithmetic::{Hand, HandSize, Level, Model, Rules, Target, Verdict, VerdictTotals, check};
use cardsweep::sweep::{Cancelled, Progress};
use cardsweep::table::{Cell, CellSink, ColumnType, Row};

use crate::on_threads;

fn game_of(values: &str) -> Game {
    Game::new(values.parse().unwrap(), Target::CLASSIC, Rules::CLASSIC)
}

fn hands_of(cards: u64) -> HandChoice {
    HandChoice::new(HandSize::new(cards).unwrap())
}

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

#[test]
fn a_sweep_gives_each_hand_in_order_on_any_number_of_threads() {
    let (game, choice) = (Game::classic(), hands_of(4));
    let one_by_one =
        Vec::from_iter(game.deck().hands(choice.size()).map(|hand| game.grade(hand, game.target())));
    let sweep = Sweep::graded(&game, &choice).unwrap();
    for threads in [1, 3] {
        let progress = Progress::new();
        assert_eq!(on_threads(threads, || sweep.rows(&progress)).unwrap(), one_by_one);
        assert_eq!((progress.done(), progress.total()), (1_820, 1_820));
    }
}

#[test]
fn every_kind_of_sweep_gives_the_published_totals() {
    let (game, choice, progress) = (Game::classic(), hands_of(4), Progress::new());
    let sweep = Sweep::graded(&game, &choice).unwrap();
    let totals = sweep.totals(&progress).unwrap();
    assert_eq!((totals.hands, totals.solvable, totals.solutions), (1_820, 1_362, 3_017));
    assert_eq!((totals.solvable_deals, totals.need_fractions), (217_817, 16));
    assert_eq!(Level::ALL.map(|level| totals.of_level(level)).iter().sum::<u64>(), 1_362);
    assert_eq!(totals, GradedTotals::of(&sweep.rows(&progress).unwrap()));

    let quick = Sweep::solvable(&game, &choice).unwrap().totals(&progress).unwrap();
    assert_eq!((quick.hands, quick.solvable), (1_820, 1_362));

    let rows = tabulate_targets(&game, choice.size(), &"23..25".parse().unwrap(), &progress).unwrap();
    assert_eq!((rows[1].solvable_hands, rows[1].probability), (1_362, Some(217_817.0 / 270_725.0)));
}

#[test]
fn a_hand_is_excluded_only_for_its_own_target() {
    let game = game_of("3,8");
    let mut choice = hands_of(4);
    choice.exclude(hand("3 3 8 8"), Target::CLASSIC);
    choice.exclude(hand("3 3 3 8"), Target::new(10).unwrap());
    let rows = Sweep::solvable(&game, &choice).unwrap().rows(&Progress::new()).unwrap();
    let hands = Vec::from_iter(rows.iter().map(|row| row.hand.to_string()));
    assert_eq!(hands, ["3 3 3 3", "3 3 3 8", "3 8 8 8", "8 8 8 8"]);
}

#[test]
fn a_draw_is_spread_over_the_levels_and_depends_only_on_its_seed() {
    let (game, choice) = (Game::classic(), hands_of(4));
    let draw = |seed: u64| PuzzleList::draw(&game, &choice, 10, seed, &Progress::new()).unwrap();
    let list = on_threads(1, || draw(5));
    assert_eq!(list, on_threads(3, || draw(5)));
    assert_ne!(list, draw(6));
    assert!(list.puzzles.is_sorted() && list.warnings.is_empty());
    let of_level = |level: Level| list.puzzles.iter().filter(|puzzle| puzzle.level() == level).count();
    assert_eq!(Level::ALL.map(of_level), [3, 3, 2, 2]);
}

#[test]
fn a_draw_warns_of_a_short_level_and_refuses_more_than_there_are() {
    let (game, choice, progress) = (Game::classic(), hands_of(4), Progress::new());
    let all = PuzzleList::all(&game, &choice, &progress).unwrap();
    let drawn = PuzzleList::draw(&game, &choice, 1_362, 1, &progress).unwrap();
    assert_eq!(drawn.puzzles, all.puzzles);
    assert!(matches!(drawn.warnings.last(), Some(Warning::TooFewOfLevel { level: Level::Expert, .. })));
    assert!(matches!(
        PuzzleList::draw(&game, &choice, 1_363, 1, &progress),
        Err(GameError::TooFewPuzzles { wanted: 1_363, found: 1_362, hands_drawn: None, .. })
    ));
}

#[test]
fn a_dealer_deals_wanted_hands_or_says_why_not() {
    let (game, progress) = (Game::classic(), Progress::new());
    let choice = hands_of(4).with_levels(&[Level::Hard]).with_one_solution();
    let dealer = Dealer::new(&game, &choice).unwrap();
    let hands = BTreeSet::from_iter((0..10).map(|seed| dealer.deal(seed, &progress).unwrap()));
    assert!(hands.len() > 5);
    for hand in hands {
        let summary = game.grade(hand, game.target()).summary;
        assert_eq!((summary.solutions, summary.difficulty.unwrap().level()), (1, Level::Hard));
    }

    let ones = game_of("1");
    let refusal = Dealer::new(&ones, &choice).unwrap().deal(0, &progress);
    assert!(matches!(refusal, Err(GameError::NoWantedHand { hands_dealt: 1, .. })));
    assert!(matches!(Dealer::new(&ones, &hands_of(5)), Err(GameError::DeckTooSmall { .. })));
}

#[test]
fn work_past_a_limit_is_refused_before_it_starts() {
    let (game, choice, progress) = (game_of("1..1000"), hands_of(5), Progress::new());
    let kind = |error: Option<GameError>| match error {
        Some(GameError::TooMuchWork { work, .. }) => Some(work),
        _ => None,
    };
    assert_eq!(kind(Sweep::graded(&game, &choice).err()), Some(WorkKind::GradedSweep));
    assert_eq!(kind(Sweep::solvable(&game, &choice).err()), Some(WorkKind::SolvableSweep));
    let targets = "1..9".parse().unwrap();
    assert_eq!(
        kind(tabulate_targets(&game, choice.size(), &targets, &progress).err()),
        Some(WorkKind::Targets)
    );
    assert!(matches!(PuzzleList::all(&game, &choice, &progress), Err(GameError::TooManyToSort { .. })));
    assert_eq!(progress.total(), 0);

    let by_level = hands_of(4).with_levels(&[Level::Easy]);
    assert_eq!(Sweep::solvable(&Game::classic(), &by_level).err(), Some(GameError::ChoiceNeedsGrading));
}

#[test]
fn a_sweep_stops_soon_after_it_is_cancelled() {
    let (game, choice) = (game_of("1..60"), hands_of(4));
    let sweep = Sweep::solvable(&game, &choice).unwrap();
    for threads in [1, 3] {
        let progress = Progress::new();
        let cancel = |()| -> Result<(), Cancelled> {
            progress.cancel();
            Ok(())
        };
        assert_eq!(on_threads(threads, || sweep.stream(&progress, drop, cancel)), Err(Cancelled));
        assert!(progress.done() > 0 && progress.done() < progress.total() / 10);
    }
}

#[test]
fn cancelled_work_has_no_result() {
    let (game, choice, progress) = (Game::classic(), hands_of(4), Progress::new());
    progress.cancel();
    let cancelled = Some(GameError::Cancelled(Cancelled));
    assert_eq!(PuzzleList::all(&game, &choice, &progress).err(), cancelled);
    assert_eq!(PuzzleList::draw(&game, &choice, 4, 0, &progress).err(), cancelled);
    assert_eq!(Dealer::new(&game, &choice).unwrap().deal(0, &progress).err(), cancelled);
    assert_eq!(tabulate_targets(&game, choice.size(), &"1..9".parse().unwrap(), &progress).err(), cancelled);
    assert_eq!(countdown::selections(None, &progress).err(), Some(Cancelled));
    // It has no error to return, so it runs to the end.
    assert_eq!(countdown::census(&progress).len(), 13_243);
}

#[test]
fn countdown_is_totalled_for_a_number_of_large_tiles() {
    let selections = countdown::selections(Some(LargeTiles::new(4).unwrap()), &Progress::new()).unwrap();
    let totals = countdown::Totals::of(&selections);
    // Two small tiles are a pair of one value, or two of ten different ones.
    assert_eq!((totals.selections, totals.games()), (10 + 45, 55 * 900));
    let by_selection: u32 = selections.iter().map(|selection| selection.solvable_targets()).sum();
    assert_eq!(totals.solvable_games(), u64::from(by_selection));
    assert_eq!(cells(&totals.targets[0]), "100,55,55");
    assert!(cells(&selections[0]).starts_with("1 1 25 50 75 100,900,"));
    assert!(LargeTiles::new(5).is_err());
}

#[test]
fn verdicts_are_totalled_best_first() {
    let totals = VerdictTotals::default();
    for verdict in [Verdict::NoAnswer, Verdict::Correct, Verdict::NoAnswer] {
        totals.add(verdict);
    }
    assert_eq!((totals.answers(), totals.given()), (3, vec![(Verdict::Correct, 1), (Verdict::NoAnswer, 2)]));
}

/// Collects a row's cells, and checks each against the type of its column.
struct Line {
    types: Vec<ColumnType>,
    cells: Vec<String>,
}

impl CellSink for Line {
    fn push(&mut self, cell: Cell<'_>) {
        let kind = self.types[self.cells.len()];
        let fits = match cell {
            Cell::Empty => true,
            Cell::Bool(_) => kind == ColumnType::Bool,
            Cell::Integer(_) => matches!(kind, ColumnType::Label | ColumnType::Count),
            Cell::Real(_) | Cell::Hundredths(_) => matches!(kind, ColumnType::Real | ColumnType::Share),
            _ => matches!(kind, ColumnType::Text | ColumnType::UserText),
        };
        assert!(fits, "{cell:?} in a column of type {kind:?}");
        self.cells.push(cell.to_string());
    }
}

fn cells<R: Row>(row: &R) -> String {
    let mut line = Line { types: R::COLUMNS.iter().map(|column| column.kind()).collect(), cells: Vec::new() };
    row.write(&mut line);
    assert_eq!(line.cells.len(), R::COLUMNS.len());
    line.cells.join(",")
}

#[test]
fn each_row_has_a_cell_of_the_right_type_for_each_column() {
    let (game, choice, progress) = (game_of("3,8"), hands_of(2), Progress::new());
    let (solvable, unsolvable) = (hand("3 8"), hand("3 3"));
    assert!(cells(&game.grade(solvable.clone(), game.target())).starts_with("3 8,true,1,2,false,16,8*3,"));
    assert_eq!(cells(&game.grade(unsolvable.clone(), game.target())), "3 3,false,0,0,false,6,,,");
    assert_eq!(cells(&Sweep::solvable(&game, &choice).unwrap().rows(&progress).unwrap()[0]), "3 3,false,");

    let listed =
        |hand: &Hand, listing| Vec::from_iter(SolutionRow::all(&game, hand, listing).map(|row| cells(&row)));
    assert_eq!(
        listed(&solvable, Listing::Expressions),
        ["3 8,true,8*3,8 * 3 = 24", "3 8,true,3*8,3 * 8 = 24"]
    );
    assert_eq!(listed(&unsolvable, Listing::Distinct), ["3 3,false,,"]);

    let list = PuzzleList::all(&game, &choice, &progress).unwrap();
    assert!(cells(&list.rows().next().unwrap()).ends_with(",1,One step is enough,8*3"));
    let targets = tabulate_targets(&game, choice.size(), &"2".parse().unwrap(), &progress).unwrap();
    assert_eq!(cells(&targets[0]), "2,3,0,0");
    assert!(WeightRow::all(&Model::default()).any(|row| cells(&row).starts_with("base,")));

    let marking = check("3+8", &(&solvable).into(), game.target().into(), game.rules());
    assert_eq!(cells(&marking), "false,wrong_value,11,it makes 11, not 24");
    assert_eq!(cells(&AnswerRow::solve(solvable, Target::new(8).unwrap()).unwrap()), "3 8,8,8,0,8,");
}
