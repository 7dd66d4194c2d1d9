//! A caller of every item that was public in release 84efb6c. It only has to compile:
//! `cargo check --test released_api --no-default-features`.
//!
//! It was generated from rustdoc's JSON of that release, and never changes. If it fails to compile, keep
//! the old item, if only as a deprecated alias or wrapper.

#![allow(deprecated, unused)]
#![cfg_attr(rustfmt, rustfmt::skip)]

use std::cmp::{Ordering};
use std::fmt::{Debug, Display};
use std::hash::{Hash};
use std::ops::{BitAnd, BitOr, RangeInclusive, Sub};
use std::str::{FromStr};

use cardsweep::{arithmetic, cards, holdem, omaha, poker, short_deck, sweep, table};
use cardsweep::arithmetic::{Checker, Dealt, Deck, Difficulty, Expression, Fit, Goal, HandSize, Level, Marking, Model, ModelError, Move, Number, Operators, Position, PuzzleError, Rules, Solver, Step, StepMarking, Summary, Target, Targets, Timings, Verdict, VerdictTotals};
use cardsweep::arithmetic::countdown::{Answer, AnswerRow, LargeTiles, LargeTilesError, Selection, Totals};
use cardsweep::arithmetic::dataset::{Dataset, DatasetError, DatasetOptions, DatasetRow, HandSizes, HoldOut, Share, Split};
use cardsweep::arithmetic::puzzles::{Dealer, DrawSize, Game, GameError, GradedHand, GradedTotals, HandChoice, LevelScale, ListError, Listing, OwnList, Puzzle, PuzzleList, PuzzleRow, SecondsBin, Sheet, SheetPuzzle, SheetRow, SolutionRow, SolvableRow, SolvableTotals, Sweep, Term, Warning, WeightRow, WorkKind};
use cardsweep::cards::{Card, CardError, CardSet, Rank, Suit};
use cardsweep::holdem::{Category, CategoryCounts, CensusError, Count, Equity, EquityError, Finish, Holding, Kernel, Matchup, NextCard, Outs, Preflop, RangeError, RangeWarning, Record, Showdown, ShowdownError, StartingHand, Strength};
use cardsweep::holdem::hits::{ClassCounts, ClassError, ClassRow, ClassSet, FlopHits, HandClass, Hits, HitsError, HoldingHit, RangeFilter, StartingHandHits};
use cardsweep::holdem::strength::{Street, StrengthError, StrengthRow, StrengthTable};
use cardsweep::omaha::{RangeRow};
use cardsweep::poker::{Award, CardEquity, CategoryRow, EquityRow, FlopEquity, HandEquity, Hands, HiLoCounts, HoldingRow, Low, MatchupRow, Method, Pot, PotError, Pots, RankRow, SettledPot, ShowdownRow, StartingHandRow, Variant};
use cardsweep::short_deck::{Order};
use cardsweep::sweep::{Cancelled, Progress};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

// arithmetic
const _: () = { // arithmetic::Checker
    const fn new(a: Rules) -> Checker { Checker::new(a) }
    const fn strict(a: Checker, b: bool) -> Checker { Checker::strict(a, b) }
    fn check(a: &Checker, b: &str, c: &Dealt, d: Goal) -> Marking { Checker::check(a, b, c, d) }
    fn check_steps(a: &Checker, b: &str, c: &Dealt, d: Goal) -> StepMarking { Checker::check_steps(a, b, c, d) }
    fn traits(a: Checker) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::Dealt
    fn new(a: &[u64]) -> Result<Dealt, PuzzleError> { Dealt::new(a) }
    fn traits(a: Dealt) -> impl Clone + Debug + Eq + FromStr<Err = PuzzleError> + PartialEq + Send + Sync + for<'r> From<&'r arithmetic::Hand> { a }
};
const _: () = { // arithmetic::Deck
    fn classic() -> Deck { Deck::classic() }
    fn new(a: impl IntoIterator<Item = Number>) -> Result<Deck, PuzzleError> { Deck::new(a) }
    fn with_repeats(a: impl IntoIterator<Item = Number>) -> Result<Deck, PuzzleError> { Deck::with_repeats(a) }
    fn values(a: &Deck) -> &[Number] { Deck::values(a) }
    fn hands(a: &Deck, b: HandSize) -> impl Iterator<Item = arithmetic::Hand> { Deck::hands(a, b) }
    fn shuffled_hands(a: &Deck, b: HandSize, c: u64) -> impl Iterator<Item = arithmetic::Hand> { Deck::shuffled_hands(a, b, c) }
    fn hand_count(a: &Deck, b: HandSize) -> u128 { Deck::hand_count(a, b) }
    fn deals(a: &Deck, b: &arithmetic::Hand) -> Option<u64> { Deck::deals(a, b) }
    fn deal_count(a: &Deck, b: HandSize) -> u128 { Deck::deal_count(a, b) }
    fn deal(a: &Deck, b: HandSize, c: u64) -> impl Iterator<Item = arithmetic::Hand> + use<> { Deck::deal(a, b, c) }
    fn traits(a: Deck) -> impl Clone + Debug + Eq + FromStr<Err = PuzzleError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::Difficulty
    fn seconds(a: Difficulty) -> f64 { Difficulty::seconds(a) }
    const fn level(a: Difficulty) -> Level { Difficulty::level(a) }
    fn traits(a: Difficulty) -> impl Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // arithmetic::Expression
    fn steps(a: &Expression) -> String { Expression::steps(a) }
    fn step_list(a: &Expression) -> Vec<Step> { Expression::step_list(a) }
    fn typeset(a: &Expression) -> String { Expression::typeset(a) }
    fn hint(a: &Expression) -> String { Expression::hint(a) }
    fn hint_in_chinese(a: &Expression) -> String { Expression::hint_in_chinese(a) }
    fn traits(a: Expression) -> impl Clone + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // arithmetic::Fit
    fn public_fields(a: Fit) -> (Model, usize, f64, f64) { (a.model, a.puzzles, a.correlation, a.correlation_before) }
    fn traits(a: Fit) -> impl Clone + Debug + Send + Sync { a }
};
const _: () = { // arithmetic::Goal
    fn traits(a: Goal) -> impl Clone + Copy + Debug + Eq + From<Target> + From<i64> + FromStr<Err = PuzzleError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::Hand
    fn new(a: &[Number]) -> Result<arithmetic::Hand, PuzzleError> { arithmetic::Hand::new(a) }
    fn numbers(a: &arithmetic::Hand) -> &[Number] { arithmetic::Hand::numbers(a) }
    fn traits(a: arithmetic::Hand) -> impl Clone + Debug + Display + Eq + FromStr<Err = PuzzleError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
    fn traits_2(a: Position) -> impl for<'r> From<&'r arithmetic::Hand> { a }
};
const _: () = { // arithmetic::HandSize
    fn new(a: u64) -> Result<HandSize, PuzzleError> { HandSize::new(a) }
    const fn get(a: HandSize) -> usize { HandSize::get(a) }
    const _: HandSize = HandSize::CLASSIC;
    fn traits(a: HandSize) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = PuzzleError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
    fn traits_2(a: HandSizes) -> impl From<HandSize> { a }
};
const _: () = { // arithmetic::Level
    fn variants(a: Level) { match a { Level::Easy | Level::Medium | Level::Hard | Level::Expert => {} } }
    const _: [Level; 4] = Level::ALL;
    const fn name(a: Level) -> &'static str { Level::name(a) }
    fn traits(a: Level) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = PuzzleError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // arithmetic::Marking
    fn public_fields(a: Marking) -> (Verdict, Option<String>, Option<String>) { (a.verdict, a.value, a.detail) }
    fn traits(a: Marking) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::Model
    fn from_weights<'a>(a: impl IntoIterator<Item = (&'a str, f64)>) -> Result<Model, ModelError> { Model::from_weights(a) }
    fn weights(a: &Model) -> impl Iterator<Item = (&'static str, f64)> + use<> { Model::weights(a) }
    fn traits(a: Model) -> impl Clone + Debug + Default + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::ModelError
    fn variants(a: ModelError) { match a { ModelError::Unsolvable | ModelError::TooLarge => {} ModelError::UnknownFeature(a) => { let _: String = a; } ModelError::NotOneWeight(a) => { let _: &'static str = a; } ModelError::Weight(a) => { let _: f64 = a; } ModelError::Seconds(a) => { let _: f64 = a; } ModelError::TooFewHands(a) => { let _: usize = a; } ModelError::Cancelled(a) => { let _: Cancelled = a; } _ => {} } }
    fn traits(a: ModelError) -> impl Clone + Debug + Display + From<Cancelled> + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // arithmetic::Move
    fn public_fields(a: Move) -> (Step, Vec<num_rational::Ratio<i128>>, Option<String>) { (a.step, a.left, a.solution) }
    fn traits(a: Move) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::Number
    fn new(a: u64) -> Result<Number, PuzzleError> { Number::new(a) }
    const fn get(a: Number) -> u16 { Number::get(a) }
    fn traits(a: Number) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = PuzzleError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // arithmetic::Operators
    const _: Operators = Operators::ALL;
    fn traits(a: Operators) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = PuzzleError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::Position
    fn new(a: &[num_rational::Ratio<i128>]) -> Result<Position, PuzzleError> { Position::new(a) }
    fn numbers(a: &Position) -> &[num_rational::Ratio<i128>] { Position::numbers(a) }
    fn traits(a: Position) -> impl Clone + Debug + Eq + FromStr<Err = PuzzleError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::PuzzleError
    fn variants(a: PuzzleError) { match a { PuzzleError::UnknownCharacter(a) => { let _: char = a; } PuzzleError::RunTogether { text, suggestion, .. } => { let _: (String, String) = (text, suggestion); } PuzzleError::Invalid { text, expected, .. } => { let _: (String, &'static str) = (text, expected); } PuzzleError::Count { expected, found, .. } => { let _: (&'static str, usize) = (expected, found); } PuzzleError::TooManyRepeats { value, limit, .. } => { let _: (u16, usize) = (value, limit); } _ => {} } }
    fn traits(a: PuzzleError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // arithmetic::Rules
    const _: Rules = Rules::CLASSIC;
    const _: Rules = Rules::COUNTDOWN;
    const fn without_fractions(a: Rules) -> Rules { Rules::without_fractions(a) }
    const fn with_operators(a: Rules, b: Operators) -> Rules { Rules::with_operators(a, b) }
    const fn operators(a: Rules) -> Operators { Rules::operators(a) }
    const fn allows_fractions(a: Rules) -> bool { Rules::allows_fractions(a) }
    fn traits(a: Rules) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::Solver
    fn new(a: Rules) -> Solver { Solver::new(a) }
    fn for_deck(a: Rules, b: &Deck) -> Solver { Solver::for_deck(a, b) }
    fn with_model(a: Solver, b: Model) -> Solver { Solver::with_model(a, b) }
    fn any_solution(a: &Solver, b: &arithmetic::Hand, c: Target) -> Option<Expression> { Solver::any_solution(a, b, c) }
    fn reached(a: &Solver, b: &arithmetic::Hand, c: &Targets) -> Vec<Target> { Solver::reached(a, b, c) }
    fn summarize(a: &Solver, b: &arithmetic::Hand, c: Target) -> Summary { Solver::summarize(a, b, c) }
    fn explain(a: &Solver, b: &arithmetic::Hand, c: Target) -> Option<String> { Solver::explain(a, b, c) }
    fn solutions(a: &Solver, b: &arithmetic::Hand, c: Target) -> Vec<Expression> { Solver::solutions(a, b, c) }
    fn expressions(a: &Solver, b: &arithmetic::Hand, c: Target) -> impl Iterator<Item = Expression> + use<> { Solver::expressions(a, b, c) }
    fn traits(a: Solver) -> impl Send + Sync { a }
};
const _: () = { // arithmetic::Step
    fn left(a: &Step) -> num_rational::Ratio<i128> { Step::left(a) }
    fn operator(a: &Step) -> char { Step::operator(a) }
    fn right(a: &Step) -> num_rational::Ratio<i128> { Step::right(a) }
    fn result(a: &Step) -> num_rational::Ratio<i128> { Step::result(a) }
    fn typeset(a: &Step) -> String { Step::typeset(a) }
    fn traits(a: Step) -> impl Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::StepMarking
    fn public_fields(a: StepMarking) -> (Marking, Option<usize>, Option<usize>) { (a.marking, a.wrong_step, a.dead_end_step) }
    fn traits(a: StepMarking) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::Summary
    fn public_fields(a: Summary) -> (u64, u64, bool, Option<Expression>, Option<Difficulty>) { (a.solutions, a.expressions, a.needs_fractions, a.solution, a.difficulty) }
    fn traits(a: Summary) -> impl Clone + Debug + Default + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::Target
    fn new(a: u64) -> Result<Target, PuzzleError> { Target::new(a) }
    const fn get(a: Target) -> u32 { Target::get(a) }
    const _: Target = Target::CLASSIC;
    fn traits(a: Target) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = PuzzleError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
    fn traits_2(a: Targets) -> impl From<Target> { a }
};
const _: () = { // arithmetic::Targets
    fn list(a: &Targets) -> &[Target] { Targets::list(a) }
    fn traits(a: Targets) -> impl Clone + Debug + Eq + FromStr<Err = PuzzleError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::Timings
    fn new<'a>(a: &'a Solver) -> Timings<'a> { <Timings<'a>>::new(a) }
    fn add<'a>(a: &mut Timings<'a>, b: &arithmetic::Hand, c: Target, d: f64) -> Result<(), ModelError> { <Timings<'a>>::add(a, b, c, d) }
    fn fit<'a>(a: Timings<'a>) -> Result<Fit, ModelError> { <Timings<'a>>::fit(a) }
    fn fit_with_progress<'a>(a: Timings<'a>, b: &Progress) -> Result<Fit, ModelError> { <Timings<'a>>::fit_with_progress(a, b) }
    fn traits<'a>(a: Timings<'a>) -> impl Send + Sync { a }
};
const _: () = { // arithmetic::Verdict
    fn variants(a: Verdict) { match a { Verdict::NoAnswer | Verdict::IllegalOperation | Verdict::WrongNumbers | Verdict::DivisionByZero | Verdict::WrongValue | Verdict::Correct => {} _ => {} } }
    fn traits(a: Verdict) -> impl Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // arithmetic::VerdictTotals
    fn add(a: &VerdictTotals, b: Verdict) { VerdictTotals::add(a, b) }
    fn answers(a: &VerdictTotals) -> u64 { VerdictTotals::answers(a) }
    fn given(a: &VerdictTotals) -> Vec<(Verdict, u64)> { VerdictTotals::given(a) }
    fn traits(a: VerdictTotals) -> impl Debug + Default + Send + Sync { a }
};
fn arithmetic_check(a: &str, b: &Dealt, c: Goal, d: Rules) -> Marking { arithmetic::check(a, b, c, d) }
fn arithmetic_last_reply<Role: AsRef<str>, Text: Default>(a: impl IntoIterator<Item = (Role, Text)>) -> Text { arithmetic::last_reply::<Role, Text>(a) }
fn arithmetic_moves(a: &Position, b: Target, c: Rules) -> Vec<Move> { arithmetic::moves(a, b, c) }
fn arithmetic_moves_with_progress(a: &Position, b: Target, c: Rules, d: &Progress) -> Result<Vec<Move>, Cancelled> { arithmetic::moves_with_progress(a, b, c, d) }

// arithmetic::countdown
const _: () = { // arithmetic::countdown::Answer
    fn public_fields(a: Answer) -> (u64, u64, Expression) { (a.value, a.distance, a.solution) }
    fn traits(a: Answer) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::countdown::AnswerRow
    fn public_fields(a: AnswerRow) -> (arithmetic::Hand, Target, Answer) { (a.tiles, a.target, a.answer) }
    fn solve(a: arithmetic::Hand, b: Target) -> Result<AnswerRow, PuzzleError> { AnswerRow::solve(a, b) }
    fn traits(a: AnswerRow) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::countdown::LargeTiles
    const fn new(a: usize) -> Result<LargeTiles, LargeTilesError> { LargeTiles::new(a) }
    fn traits(a: LargeTiles) -> impl Clone + Copy + Debug + Eq + FromStr<Err = LargeTilesError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::countdown::LargeTilesError
    fn traits(a: LargeTilesError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // arithmetic::countdown::Selection
    fn tiles(a: &Selection) -> &arithmetic::Hand { Selection::tiles(a) }
    fn large_tiles(a: &Selection) -> usize { Selection::large_tiles(a) }
    fn reaches(a: &Selection, b: u32) -> bool { Selection::reaches(a, b) }
    fn solvable_targets(a: &Selection) -> u32 { Selection::solvable_targets(a) }
    fn traits(a: Selection) -> impl Clone + Debug + Row + Send + Sync { a }
};
const _: RangeInclusive<u32> = arithmetic::countdown::TARGETS;
const _: () = { // arithmetic::countdown::TargetRow
    fn public_fields(a: arithmetic::countdown::TargetRow) -> (u32, u64, u64) { (a.target, a.selections, a.solvable_selections) }
    fn traits(a: arithmetic::countdown::TargetRow) -> impl Clone + Copy + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::countdown::Totals
    fn public_fields(a: Totals) -> (u64, u64, Vec<arithmetic::countdown::TargetRow>) { (a.selections, a.perfect_selections, a.targets) }
    fn of(a: &[Selection]) -> Totals { Totals::of(a) }
    fn games(a: &Totals) -> u64 { Totals::games(a) }
    fn solvable_games(a: &Totals) -> u64 { Totals::solvable_games(a) }
    fn hardest(a: &Totals, b: usize) -> Vec<arithmetic::countdown::TargetRow> { Totals::hardest(a, b) }
    fn traits(a: Totals) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
fn arithmetic_countdown_census(a: &Progress) -> Vec<Selection> { arithmetic::countdown::census(a) }
fn arithmetic_countdown_selections(a: Option<LargeTiles>, b: &Progress) -> Result<Vec<Selection>, Cancelled> { arithmetic::countdown::selections(a, b) }
fn arithmetic_countdown_solve(a: &arithmetic::Hand, b: Target) -> Result<Answer, PuzzleError> { arithmetic::countdown::solve(a, b) }

// arithmetic::dataset
const _: () = { // arithmetic::dataset::Dataset
    fn public_fields(a: Dataset) -> Vec<DatasetRow> { a.rows }
    fn draw(a: &Game, b: &DatasetOptions, c: &Progress) -> Result<Dataset, DatasetError> { Dataset::draw(a, b, c) }
    fn traits(a: Dataset) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::dataset::DatasetError
    fn variants(a: DatasetError) { match a { DatasetError::TooManyRows { wanted, limit, .. } => { let _: (usize, usize) = (wanted, limit); } DatasetError::TooFewExist { size, solvable, wanted, existing, .. } => { let _: (HandSize, bool, usize, u64) = (size, solvable, wanted, existing); } DatasetError::TooFewFound { size, solvable, wanted, found, tries, .. } => { let _: (HandSize, bool, usize, usize, u64) = (size, solvable, wanted, found, tries); } DatasetError::NothingToHoldOut { hold_out, .. } => { let _: HoldOut = hold_out; } DatasetError::Cancelled(a) => { let _: Cancelled = a; } _ => {} } }
    fn traits(a: DatasetError) -> impl Clone + Debug + Display + Eq + From<Cancelled> + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // arithmetic::dataset::DatasetOptions
    fn new(a: usize, b: u64) -> DatasetOptions { DatasetOptions::new(a, b) }
    fn with_sizes(a: DatasetOptions, b: HandSizes) -> DatasetOptions { DatasetOptions::with_sizes(a, b) }
    fn with_targets(a: DatasetOptions, b: Targets) -> DatasetOptions { DatasetOptions::with_targets(a, b) }
    fn with_test(a: DatasetOptions, b: Share, c: HoldOut) -> DatasetOptions { DatasetOptions::with_test(a, b, c) }
    fn with_unsolvable(a: DatasetOptions, b: Share) -> DatasetOptions { DatasetOptions::with_unsolvable(a, b) }
    fn traits(a: DatasetOptions) -> impl Clone + Debug + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::dataset::DatasetRow
    fn public_fields(a: DatasetRow) -> (Target, Split, Option<Expression>, u64, Option<Difficulty>, Option<Level>) { (a.target, a.split, a.solution, a.solutions, a.difficulty, a.level) }
    fn numbers(a: &DatasetRow) -> &[Number] { DatasetRow::numbers(a) }
    fn hand(a: &DatasetRow) -> arithmetic::Hand { DatasetRow::hand(a) }
    fn traits(a: DatasetRow) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::dataset::HandSizes
    fn list(a: &HandSizes) -> &[HandSize] { HandSizes::list(a) }
    fn traits(a: HandSizes) -> impl Clone + Debug + Eq + FromStr<Err = PuzzleError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::dataset::HoldOut
    fn variants(a: HoldOut) { match a { HoldOut::Numbers | HoldOut::Target => {} _ => {} } }
    const fn name(a: HoldOut) -> &'static str { HoldOut::name(a) }
    fn traits(a: HoldOut) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = PuzzleError> + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::dataset::Share
    const _: Share = Share::NONE;
    fn new(a: f64) -> Result<Share, PuzzleError> { Share::new(a) }
    const fn get(a: Share) -> f64 { Share::get(a) }
    fn traits(a: Share) -> impl Clone + Copy + Debug + FromStr<Err = PuzzleError> + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // arithmetic::dataset::Split
    fn variants(a: Split) { match a { Split::Train | Split::Test => {} _ => {} } }
    const fn name(a: Split) -> &'static str { Split::name(a) }
    fn traits(a: Split) -> impl Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync { a }
};

// arithmetic::puzzles
const _: () = { // arithmetic::puzzles::Dealer
    fn new<'a>(a: &'a Game, b: &'a HandChoice) -> Result<Dealer<'a>, GameError> { <Dealer<'a>>::new(a, b) }
    fn deal<'a>(a: &Dealer<'a>, b: u64, c: &Progress) -> Result<arithmetic::Hand, GameError> { <Dealer<'a>>::deal(a, b, c) }
    fn traits<'a>(a: Dealer<'a>) -> impl Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::DrawSize
    const fn new(a: usize) -> DrawSize { DrawSize::new(a) }
    const fn for_sheets(a: DrawSize, b: usize) -> DrawSize { DrawSize::for_sheets(a, b) }
    fn total(a: DrawSize) -> usize { DrawSize::total(a) }
    fn columns(a: DrawSize) -> Vec<Column> { DrawSize::columns(a) }
    fn traits(a: DrawSize) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::Game
    fn new(a: Deck, b: Target, c: Rules) -> Game { Game::new(a, b, c) }
    fn classic() -> Game { Game::classic() }
    fn with_model(a: Game, b: Model) -> Game { Game::with_model(a, b) }
    const fn deck(a: &Game) -> &Deck { Game::deck(a) }
    const fn target(a: &Game) -> Target { Game::target(a) }
    const fn rules(a: &Game) -> Rules { Game::rules(a) }
    const fn solver(a: &Game) -> &Solver { Game::solver(a) }
    fn grade(a: &Game, b: arithmetic::Hand, c: Target) -> GradedHand { Game::grade(a, b, c) }
    fn traits(a: Game) -> impl Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::GameError
    fn variants(a: GameError) { match a { GameError::ChoiceNeedsGrading => {} GameError::TooMuchWork { work, hands, days, .. } => { let _: (WorkKind, u128, u64) = (work, hands, days); } GameError::TooManyToSort { hands, limit, .. } => { let _: (u128, u128) = (hands, limit); } GameError::TooFewPuzzles { wanted, found, hands_drawn, .. } => { let _: (usize, usize, Option<usize>) = (wanted, found, hands_drawn); } GameError::TooFewForSheets { sheets, count, found, hands_drawn, .. } => { let _: (usize, usize, usize, Option<usize>) = (sheets, count, found, hands_drawn); } GameError::NoQuarters { size, target, hands_drawn, .. } => { let _: (HandSize, Target, Option<usize>) = (size, target, hands_drawn); } GameError::DeckTooSmall { size, .. } => { let _: HandSize = size; } GameError::NoWantedHand { hands_dealt, .. } => { let _: usize = hands_dealt; } GameError::Cancelled(a) => { let _: Cancelled = a; } _ => {} } }
    fn traits(a: GameError) -> impl Clone + Debug + Display + Eq + From<Cancelled> + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // arithmetic::puzzles::GradedHand
    fn public_fields(a: GradedHand) -> (arithmetic::Hand, Summary, Option<u64>) { (a.hand, a.summary, a.deals) }
    fn traits(a: GradedHand) -> impl Clone + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::GradedTotals
    fn public_fields(a: GradedTotals) -> (u64, u64, u128, u64, u128, u64) { (a.hands, a.solvable, a.solvable_deals, a.solutions, a.expressions, a.need_fractions) }
    fn of(a: &[GradedHand]) -> GradedTotals { GradedTotals::of(a) }
    const fn of_level(a: &GradedTotals, b: Level) -> u64 { GradedTotals::of_level(a, b) }
    fn traits(a: GradedTotals) -> impl Clone + Debug + Default + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::HandChoice
    const fn new(a: HandSize) -> HandChoice { HandChoice::new(a) }
    fn with_levels(a: HandChoice, b: &[Level]) -> HandChoice { HandChoice::with_levels(a, b) }
    fn with_one_solution(a: HandChoice) -> HandChoice { HandChoice::with_one_solution(a) }
    fn exclude(a: &mut HandChoice, b: arithmetic::Hand, c: Target) { HandChoice::exclude(a, b, c) }
    const fn size(a: &HandChoice) -> HandSize { HandChoice::size(a) }
    fn traits(a: HandChoice) -> impl Clone + Debug + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::LevelScale
    fn variants(a: LevelScale) { match a { LevelScale::Seconds | LevelScale::Relative => {} _ => {} } }
    fn traits(a: LevelScale) -> impl Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::ListError
    fn variants(a: ListError) { match a { ListError::Unsolvable { hand, target, rules, .. } => { let _: (arithmetic::Hand, Target, Rules) = (hand, target, rules); } ListError::SheetUnclear { hand, .. } => { let _: arithmetic::Hand = hand; } _ => {} } }
    fn traits(a: ListError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // arithmetic::puzzles::Listing
    fn variants(a: Listing) { match a { Listing::Easiest | Listing::Distinct | Listing::Expressions => {} _ => {} } }
    fn traits(a: Listing) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::OwnList
    fn new<'a>(a: &'a Game) -> OwnList<'a> { <OwnList<'a>>::new(a) }
    fn add<'a>(a: &mut OwnList<'a>, b: arithmetic::Hand, c: Option<Target>, d: Option<usize>) -> Result<(), ListError> { <OwnList<'a>>::add(a, b, c, d) }
    fn finish<'a>(a: OwnList<'a>, b: LevelScale, c: &Progress) -> Result<Term, GameError> { <OwnList<'a>>::finish(a, b, c) }
    fn traits<'a>(a: OwnList<'a>) -> impl Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::Puzzle
    fn public_fields(a: Puzzle) -> (Difficulty, arithmetic::Hand, u64, Expression) { (a.difficulty, a.hand, a.solutions, a.solution) }
    const fn level(a: &Puzzle) -> Level { Puzzle::level(a) }
    fn traits(a: Puzzle) -> impl Clone + Debug + Eq + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::PuzzleList
    fn public_fields(a: PuzzleList) -> (Vec<Puzzle>, Vec<Warning>) { (a.puzzles, a.warnings) }
    fn all(a: &Game, b: &HandChoice, c: &Progress) -> Result<PuzzleList, GameError> { PuzzleList::all(a, b, c) }
    fn draw(a: &Game, b: &HandChoice, c: usize, d: u64, e: &Progress) -> Result<PuzzleList, GameError> { PuzzleList::draw(a, b, c, d, e) }
    fn rows(a: &PuzzleList) -> impl Iterator<Item = PuzzleRow<'_>> { PuzzleList::rows(a) }
    fn traits(a: PuzzleList) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::PuzzleRow
    fn public_fields<'a>(a: PuzzleRow<'a>) -> (usize, &'a Puzzle) { (a.number, a.puzzle) }
    fn traits<'a>(a: PuzzleRow<'a>) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
    fn traits_2(a: PuzzleRow<'_>) -> impl Row { a }
};
const _: () = { // arithmetic::puzzles::SecondsBin
    fn public_fields(a: SecondsBin) -> (u16, Level, u64) { (a.seconds, a.level, a.hands) }
    fn traits(a: SecondsBin) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::Sheet
    fn public_fields(a: Sheet) -> (Option<usize>, Vec<SheetPuzzle>) { (a.number, a.puzzles) }
    fn traits(a: Sheet) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::SheetPuzzle
    fn public_fields(a: SheetPuzzle) -> (usize, Target, Puzzle) { (a.number, a.target, a.puzzle) }
    fn traits(a: SheetPuzzle) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::SheetRow
    fn traits<'a>(a: SheetRow<'a>) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
    fn traits_2(a: SheetRow<'_>) -> impl Row { a }
};
const _: () = { // arithmetic::puzzles::SolutionRow
    fn all<'a>(a: &Game, b: &'a arithmetic::Hand, c: Listing) -> impl Iterator<Item = SolutionRow<'a>> + use<'a> { <SolutionRow<'a>>::all(a, b, c) }
    fn all_with_progress<'a>(a: &Game, b: &'a arithmetic::Hand, c: Listing, d: &Progress) -> Result<impl Iterator<Item = SolutionRow<'a>> + use<'a>, Cancelled> { <SolutionRow<'a>>::all_with_progress(a, b, c, d) }
    fn traits<'a>(a: SolutionRow<'a>) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
    fn traits_2(a: SolutionRow<'_>) -> impl Row { a }
};
const _: () = { // arithmetic::puzzles::SolvableRow
    fn public_fields(a: SolvableRow) -> (arithmetic::Hand, Option<Expression>) { (a.hand, a.solution) }
    fn traits(a: SolvableRow) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::SolvableTotals
    fn public_fields(a: SolvableTotals) -> (u64, u64) { (a.hands, a.solvable) }
    fn traits(a: SolvableTotals) -> impl Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::Sweep
    fn graded<'a>(a: &'a Game, b: &'a HandChoice) -> Result<Sweep<'a, GradedHand>, GameError> { <Sweep<'a, GradedHand>>::graded(a, b) }
    fn totals<'a>(a: &Sweep<'a, GradedHand>, b: &Progress) -> Result<GradedTotals, Cancelled> { <Sweep<'a, GradedHand>>::totals(a, b) }
    fn solvable<'a>(a: &'a Game, b: &'a HandChoice) -> Result<Sweep<'a, SolvableRow>, GameError> { <Sweep<'a, SolvableRow>>::solvable(a, b) }
    fn totals_2<'a>(a: &Sweep<'a, SolvableRow>, b: &Progress) -> Result<SolvableTotals, Cancelled> { <Sweep<'a, SolvableRow>>::totals(a, b) }
    fn stream<R: Send, Encoded: Send, Error: From<Cancelled>>(a: &Sweep<'_, R>, b: &Progress, c: impl Fn(Vec<R>) -> Encoded + Sync, d: impl FnMut(Encoded) -> Result<(), Error>) -> Result<(), Error> { <Sweep<'_, R>>::stream::<Encoded, Error>(a, b, c, d) }
    fn rows<R: Send>(a: &Sweep<'_, R>, b: &Progress) -> Result<Vec<R>, Cancelled> { <Sweep<'_, R>>::rows(a, b) }
    fn traits<'a, R>(a: Sweep<'a, R>) -> impl Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::TargetRow
    fn public_fields(a: arithmetic::puzzles::TargetRow) -> (Target, u64, u64, Option<f64>) { (a.target, a.hands, a.solvable_hands, a.probability) }
    fn traits(a: arithmetic::puzzles::TargetRow) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::Term
    fn public_fields(a: Term) -> (Vec<Sheet>, Vec<Warning>) { (a.sheets, a.warnings) }
    fn all(a: &Game, b: &HandChoice, c: LevelScale, d: &Progress) -> Result<Term, GameError> { Term::all(a, b, c, d) }
    fn draw(a: &Game, b: &HandChoice, c: LevelScale, d: DrawSize, e: u64, f: &Progress) -> Result<Term, GameError> { Term::draw(a, b, c, d, e, f) }
    fn puzzles(a: &Term) -> impl Iterator<Item = &SheetPuzzle> { Term::puzzles(a) }
    fn columns(a: &Term) -> Vec<Column> { Term::columns(a) }
    fn rows(a: &Term) -> impl Iterator<Item = SheetRow<'_>> { Term::rows(a) }
    fn traits(a: Term) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::Warning
    fn variants(a: Warning) { match a { Warning::PoorFit => {} Warning::TooFewOfLevel { level, found, hands_drawn, .. } => { let _: (Level, usize, Option<usize>) = (level, found, hands_drawn); } _ => {} } }
    fn of_fit(a: &Fit) -> Option<Warning> { Warning::of_fit(a) }
    fn traits(a: Warning) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::WeightRow
    fn public_fields(a: WeightRow) -> (&'static str, f64) { (a.feature, a.weight) }
    fn all(a: &Model) -> impl Iterator<Item = WeightRow> + use<> { WeightRow::all(a) }
    fn traits(a: WeightRow) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // arithmetic::puzzles::WorkKind
    fn variants(a: WorkKind) { match a { WorkKind::GradedSweep | WorkKind::SolvableSweep | WorkKind::Targets | WorkKind::Puzzles => {} _ => {} } }
    fn traits(a: WorkKind) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
fn arithmetic_puzzles_hands_by_seconds(a: &[GradedHand], b: u16) -> Vec<SecondsBin> { arithmetic::puzzles::hands_by_seconds(a, b) }
fn arithmetic_puzzles_hands_by_solutions(a: &[GradedHand]) -> Vec<u64> { arithmetic::puzzles::hands_by_solutions(a) }
fn arithmetic_puzzles_tabulate_targets(a: &Game, b: HandSize, c: &Targets, d: &Progress) -> Result<Vec<arithmetic::puzzles::TargetRow>, GameError> { arithmetic::puzzles::tabulate_targets(a, b, c, d) }

// cards
const _: () = { // cards::Card
    const fn new(a: Rank, b: Suit) -> Card { Card::new(a, b) }
    const fn from_number(a: u8) -> Option<Card> { Card::from_number(a) }
    const fn rank(a: Card) -> Rank { Card::rank(a) }
    const fn suit(a: Card) -> Suit { Card::suit(a) }
    const fn number(a: Card) -> u8 { Card::number(a) }
    fn traits(a: Card) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = CardError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
    fn traits_2(a: CardSet) -> impl From<Card> + FromIterator<Card> { a }
};
const _: () = { // cards::CardError
    fn variants(a: CardError) { match a { CardError::UnknownCharacter(a) => { let _: char = a; } CardError::Incomplete(a) => { let _: String = a; } CardError::Repeated(a) => { let _: Card = a; } CardError::BelowShortDeck(a) => { let _: Card = a; } CardError::UnequalHands { fewest, most, .. } => { let _: (usize, usize) = (fewest, most); } CardError::Count { expected, found, .. } => { let _: (&'static str, usize) = (expected, found); } _ => {} } }
    fn traits(a: CardError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
    fn traits_2(a: StrengthError) -> impl From<CardError> { a }
    fn traits_3(a: CensusError) -> impl From<CardError> { a }
    fn traits_4(a: EquityError) -> impl From<CardError> { a }
    fn traits_5(a: ShowdownError) -> impl From<CardError> { a }
};
const _: () = { // cards::CardSet
    const _: CardSet = CardSet::EMPTY;
    const _: CardSet = CardSet::DECK;
    fn of(a: &[Card]) -> Result<CardSet, CardError> { CardSet::of(a) }
    fn join(a: CardSet, b: CardSet) -> Result<CardSet, CardError> { CardSet::join(a, b) }
    const fn contains(a: CardSet, b: Card) -> bool { CardSet::contains(a, b) }
    const fn len(a: CardSet) -> usize { CardSet::len(a) }
    const fn is_empty(a: CardSet) -> bool { CardSet::is_empty(a) }
    fn iter(a: CardSet) -> impl Iterator<Item = Card> { CardSet::iter(a) }
    fn traits(a: CardSet) -> impl BitAnd<Output = CardSet> + BitOr<Output = CardSet> + Clone + Copy + Debug + Default + Display + Eq + From<Holding> + FromStr<Err = CardError> + Hash + PartialEq + Send + Sub<Output = CardSet> + Sync { a }
    fn traits_2(a: holdem::Hand) -> impl TryFrom<CardSet, Error = CardError> { a }
    fn traits_3(a: Hands) -> impl From<CardSet> { a }
};
const _: () = { // cards::Rank
    fn variants(a: Rank) { match a { Rank::Two | Rank::Three | Rank::Four | Rank::Five | Rank::Six | Rank::Seven | Rank::Eight | Rank::Nine | Rank::Ten | Rank::Jack | Rank::Queen | Rank::King | Rank::Ace => {} } }
    const _: [Rank; 13] = Rank::ALL;
    const fn letter(a: Rank) -> char { Rank::letter(a) }
    fn traits(a: Rank) -> impl Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // cards::Suit
    fn variants(a: Suit) { match a { Suit::Clubs | Suit::Diamonds | Suit::Hearts | Suit::Spades => {} } }
    const _: [Suit; 4] = Suit::ALL;
    const fn letter(a: Suit) -> char { Suit::letter(a) }
    const fn symbol(a: Suit) -> char { Suit::symbol(a) }
    fn traits(a: Suit) -> impl Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
fn cards_parse_cards(a: &str) -> Result<Vec<Card>, CardError> { cards::parse_cards(a) }

// holdem
const _: () = { // holdem::Category
    fn variants(a: Category) { match a { Category::HighCard | Category::OnePair | Category::TwoPair | Category::ThreeOfAKind | Category::Straight | Category::Flush | Category::FullHouse | Category::FourOfAKind | Category::StraightFlush | Category::RoyalFlush => {} } }
    const _: [Category; 10] = Category::ALL;
    const fn name(a: Category) -> &'static str { Category::name(a) }
    fn traits(a: Category) -> impl Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // holdem::CategoryCounts
    fn hands(a: &CategoryCounts, b: Category) -> u64 { CategoryCounts::hands(a, b) }
    fn total(a: &CategoryCounts) -> u64 { CategoryCounts::total(a) }
    fn categories(a: &CategoryCounts) -> [Category; 10] { CategoryCounts::categories(a) }
    fn traits(a: CategoryCounts) -> impl Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Census
    fn new(a: usize, b: CardSet, c: CardSet) -> Result<holdem::Census, CensusError> { holdem::Census::new(a, b, c) }
    fn with_kernel(a: holdem::Census, b: Kernel) -> holdem::Census { holdem::Census::with_kernel(a, b) }
    fn by_category(a: &holdem::Census) -> CategoryCounts { holdem::Census::by_category(a) }
    fn by_strength(a: &holdem::Census) -> Vec<(Strength, u64)> { holdem::Census::by_strength(a) }
    fn by_starting_hand(a: &holdem::Census) -> Result<Vec<(StartingHand, CategoryCounts)>, CensusError> { holdem::Census::by_starting_hand(a) }
    fn traits(a: holdem::Census) -> impl Clone + Copy + Debug + Send + Sync { a }
};
const _: () = { // holdem::CensusError
    fn variants(a: CensusError) { match a { CensusError::Size(a) => { let _: usize = a; } CensusError::GivenAndDead(a) => { let _: Card = a; } CensusError::TooManyGiven(a, b) => { let _: (usize, usize) = (a, b); } CensusError::TooFewLeft(a, b) => { let _: (usize, usize) = (a, b); } CensusError::Cards(a) => { let _: CardError = a; } _ => {} } }
    fn traits(a: CensusError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // holdem::Count
    fn variants(a: Count) { match a { Count::Whole(a) => { let _: u128 = a; } Count::Weighted(a) => { let _: f64 = a; } _ => {} } }
    fn to_f64(a: Count) -> f64 { Count::to_f64(a) }
    fn traits(a: Count) -> impl Clone + Copy + Debug + Display + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Equity
    fn public_fields(a: Equity) -> (usize, f64, Count, Count, Count, Option<f64>, Option<HiLoCounts>, Option<f64>) { (a.combos, a.equity, a.wins, a.ties, a.losses, a.margin, a.hi_lo, a.payout) }
    fn deals(a: &Equity) -> f64 { Equity::deals(a) }
    fn traits(a: Equity) -> impl Clone + Copy + Debug + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::EquityError
    fn variants(a: EquityError) { match a { EquityError::Incompatible | EquityError::TooCrowded | EquityError::TooCrowdedToSample | EquityError::TooWideForExact | EquityError::NoBreakdown => {} EquityError::Cards(a) => { let _: CardError = a; } EquityError::Players(a) => { let _: usize = a; } EquityError::Board(a) => { let _: usize = a; } EquityError::NoCardToCome(a) => { let _: usize = a; } EquityError::TooManyDead(a) => { let _: usize = a; } EquityError::NothingLeft(a) => { let _: usize = a; } EquityError::ExactTooSlow(a) => { let _: f64 = a; } EquityError::Samples(a) => { let _: u64 = a; } EquityError::TooManyToBreakDown { players, board, .. } => { let _: (usize, usize) = (players, board); } EquityError::NoSuchPlayer { player, players, .. } => { let _: (usize, usize) = (player, players); } EquityError::NoNextCard(a) => { let _: usize = a; } EquityError::FlopIsOut(a) => { let _: usize = a; } EquityError::HandSize(a, b, c) => { let _: (usize, usize, usize) = (a, b, c); } EquityError::Pots(a) => { let _: PotError = a; } EquityError::DeckTooSmall(a) => { let _: usize = a; } EquityError::Cancelled(a) => { let _: Cancelled = a; } _ => {} } }
    fn traits(a: EquityError) -> impl Clone + Debug + Display + From<Cancelled> + From<PotError> + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // holdem::Finish
    fn public_fields(a: Finish) -> (usize, CardSet, usize, f64, Strength, [Card; 5], Option<Low>, Option<u64>) { (a.player, a.cards, a.place, a.share, a.strength, a.best_five, a.low, a.payout) }
    fn traits(a: Finish) -> impl Clone + Copy + Debug + PartialEq + Send + Sync { a }
};
const _: Variant = holdem::GAME;
const _: () = { // holdem::Hand
    fn new() -> holdem::Hand { holdem::Hand::new() }
    fn add(a: &mut holdem::Hand, b: Card) -> Result<(), CardError> { holdem::Hand::add(a, b) }
    const fn cards(a: holdem::Hand) -> CardSet { holdem::Hand::cards(a) }
    fn strength(a: holdem::Hand) -> Result<Strength, CardError> { holdem::Hand::strength(a) }
    fn best_five(a: holdem::Hand) -> Result<[Card; 5], CardError> { holdem::Hand::best_five(a) }
    fn traits(a: holdem::Hand) -> impl Clone + Copy + Debug + Default + Eq + FromStr<Err = CardError> + Hash + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Holding
    fn new(a: Card, b: Card) -> Result<Holding, CardError> { Holding::new(a, b) }
    const fn cards(a: Holding) -> [Card; 2] { Holding::cards(a) }
    fn starting_hand(a: Holding) -> StartingHand { Holding::starting_hand(a) }
    fn traits(a: Holding) -> impl Clone + Copy + Debug + Display + Eq + FromStr<Err = CardError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
    fn traits_2(a: holdem::Range) -> impl From<Holding> { a }
};
const _: () = { // holdem::Kernel
    const fn portable() -> Kernel { Kernel::portable() }
    fn avx2() -> Option<Kernel> { Kernel::avx2() }
    fn traits(a: Kernel) -> impl Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Matchup
    fn new(a: &[holdem::Range], b: CardSet, c: CardSet) -> Result<Matchup, EquityError> { Matchup::new(a, b, c) }
    fn in_game(a: Variant, b: &[Hands], c: CardSet, d: CardSet) -> Result<Matchup, EquityError> { Matchup::in_game(a, b, c, d) }
    fn in_game_with_progress(a: Variant, b: &[Hands], c: CardSet, d: CardSet, e: &Progress) -> Result<Matchup, EquityError> { Matchup::in_game_with_progress(a, b, c, d, e) }
    fn with_pots(a: Matchup, b: Pots) -> Result<Matchup, EquityError> { Matchup::with_pots(a, b) }
    fn equity_by(a: &Matchup, b: Method, c: u64, d: &Progress) -> Result<Vec<Equity>, EquityError> { Matchup::equity_by(a, b, c, d) }
    fn equity(a: &Matchup, b: u64, c: &Progress) -> Result<Vec<Equity>, EquityError> { Matchup::equity(a, b, c) }
    fn exact(a: &Matchup, b: &Progress) -> Result<Vec<Equity>, EquityError> { Matchup::exact(a, b) }
    fn sample(a: &Matchup, b: u64, c: u64, d: &Progress) -> Result<Vec<Equity>, EquityError> { Matchup::sample(a, b, c, d) }
    fn by_holding(a: &Matchup, b: usize, c: &Progress) -> Result<Vec<HandEquity<Holding>>, EquityError> { Matchup::by_holding(a, b, c) }
    fn by_starting_hand(a: &Matchup, b: usize, c: &Progress) -> Result<Vec<HandEquity<StartingHand>>, EquityError> { Matchup::by_starting_hand(a, b, c) }
    fn by_card(a: &Matchup, b: usize, c: &Progress) -> Result<Vec<CardEquity>, EquityError> { Matchup::by_card(a, b, c) }
    fn by_flop(a: &Matchup, b: usize, c: &Progress) -> Result<Vec<FlopEquity>, EquityError> { Matchup::by_flop(a, b, c) }
    fn traits(a: Matchup) -> impl Clone + Debug + Send + Sync { a }
};
const _: () = { // holdem::NextCard
    fn public_fields(a: NextCard) -> (Card, bool, Category, f64) { (a.card, a.is_out, a.category, a.equity) }
    fn traits(a: NextCard) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // holdem::Outs
    fn public_fields(a: Outs) -> (Category, f64, bool, Vec<NextCard>) { (a.category, a.equity, a.is_behind, a.cards) }
    fn new(a: Holding, b: &[Holding], c: CardSet, d: CardSet) -> Result<Outs, EquityError> { Outs::new(a, b, c, d) }
    fn in_game(a: Variant, b: Holding, c: &[Holding], d: CardSet, e: CardSet) -> Result<Outs, EquityError> { Outs::in_game(a, b, c, d, e) }
    fn traits(a: Outs) -> impl Clone + Debug + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Preflop
    fn compute(a: &Progress) -> Preflop { Preflop::compute(a) }
    fn try_compute(a: &Progress) -> Result<Preflop, Cancelled> { Preflop::try_compute(a) }
    fn matchup(a: &Preflop, b: StartingHand, c: StartingHand) -> Record { Preflop::matchup(a, b, c) }
    fn against_random(a: &Preflop, b: StartingHand) -> Record { Preflop::against_random(a, b) }
    fn rows(a: &Preflop) -> Vec<poker::PreflopRow> { Preflop::rows(a) }
    fn matrix_rows(a: &Preflop) -> Vec<MatchupRow> { Preflop::matrix_rows(a) }
    fn traits(a: Preflop) -> impl Clone + Debug + Send + Sync { a }
};
const _: () = { // holdem::Range
    fn parse_with_warnings(a: &str) -> Result<(holdem::Range, Vec<RangeWarning>), RangeError> { holdem::Range::parse_with_warnings(a) }
    fn short_text(a: &holdem::Range) -> String { holdem::Range::short_text(a) }
    fn random() -> holdem::Range { holdem::Range::random() }
    fn holdings(a: &holdem::Range) -> &[(Holding, f64)] { holdem::Range::holdings(a) }
    fn share_of(a: &holdem::Range, b: StartingHand) -> f64 { holdem::Range::share_of(a, b) }
    fn combos(a: &holdem::Range) -> f64 { holdem::Range::combos(a) }
    fn rows(a: &holdem::Range) -> Vec<HoldingRow> { holdem::Range::rows(a) }
    fn traits(a: holdem::Range) -> impl Clone + Debug + Display + FromStr<Err = RangeError> + PartialEq + Send + Sync { a }
    fn traits_2(a: Hands) -> impl From<holdem::Range> { a }
};
const _: () = { // holdem::RangeError
    fn position(a: &RangeError) -> usize { RangeError::position(a) }
    fn traits(a: RangeError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // holdem::RangeWarning
    fn traits(a: RangeWarning) -> impl Clone + Debug + Display + Eq + Hash + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Record
    fn public_fields(a: Record) -> (u64, u64, u64) { (a.wins, a.ties, a.losses) }
    fn equity(a: Record) -> f64 { Record::equity(a) }
    fn traits(a: Record) -> impl Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Showdown
    fn new(a: CardSet, b: &[CardSet]) -> Result<Showdown, ShowdownError> { Showdown::new(a, b) }
    fn in_game(a: Variant, b: CardSet, c: &[CardSet]) -> Result<Showdown, ShowdownError> { Showdown::in_game(a, b, c) }
    fn with_pots(a: Showdown, b: Pots) -> Result<Showdown, ShowdownError> { Showdown::with_pots(a, b) }
    fn finishes(a: &Showdown) -> &[Finish] { Showdown::finishes(a) }
    fn pots(a: &Showdown) -> &[SettledPot] { Showdown::pots(a) }
    fn reason(a: &Showdown, b: &Finish) -> String { Showdown::reason(a, b) }
    fn traits(a: Showdown) -> impl Clone + Debug + Send + Sync { a }
};
const _: () = { // holdem::ShowdownError
    fn variants(a: ShowdownError) { match a { ShowdownError::NoBoard => {} ShowdownError::Cards(a) => { let _: CardError = a; } ShowdownError::Players(a) => { let _: usize = a; } ShowdownError::Board(a) => { let _: usize = a; } ShowdownError::Holding(a, b) => { let _: (usize, usize) = (a, b); } ShowdownError::WholeHand(a, b) => { let _: (usize, usize) = (a, b); } ShowdownError::HandSize { player, found, expected, .. } => { let _: (usize, usize, usize) = (player, found, expected); } ShowdownError::Pots(a) => { let _: PotError = a; } _ => {} } }
    fn traits(a: ShowdownError) -> impl Clone + Debug + Display + Eq + From<PotError> + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // holdem::StartingHand
    fn all() -> impl Iterator<Item = StartingHand> { StartingHand::all() }
    const fn ranks(a: StartingHand) -> [Rank; 2] { StartingHand::ranks(a) }
    fn holdings(a: StartingHand) -> impl Iterator<Item = Holding> { StartingHand::holdings(a) }
    fn traits(a: StartingHand) -> impl Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::Strength
    fn of(a: &[Card]) -> Result<Strength, CardError> { Strength::of(a) }
    fn of_many<const CARDS: usize>(a: &[[Card; CARDS]], b: &mut Vec<Strength>) -> Result<(), CardError> { Strength::of_many::<CARDS>(a, b) }
    fn all() -> impl Iterator<Item = Strength> { Strength::all() }
    const fn rank(a: Strength) -> u16 { Strength::rank(a) }
    fn category(a: Strength) -> Category { Strength::category(a) }
    fn ranks(a: Strength) -> [Rank; 5] { Strength::ranks(a) }
    fn traits(a: Strength) -> impl Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};

// holdem::hits
const _: () = { // holdem::hits::ClassCounts
    fn combos(a: &ClassCounts, b: HandClass) -> f64 { ClassCounts::combos(a, b) }
    fn total(a: &ClassCounts) -> f64 { ClassCounts::total(a) }
    fn share(a: &ClassCounts, b: HandClass) -> f64 { ClassCounts::share(a, b) }
    fn share_or_better(a: &ClassCounts, b: HandClass) -> f64 { ClassCounts::share_or_better(a, b) }
    fn traits(a: ClassCounts) -> impl Clone + Debug + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::hits::ClassError
    fn variants(a: ClassError) { match a { ClassError::Empty => {} ClassError::Unknown(a) => { let _: String = a; } ClassError::BetterDraw(a) => { let _: HandClass = a; } _ => {} } }
    fn traits(a: ClassError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // holdem::hits::ClassRow
    fn all(a: &ClassCounts) -> Vec<ClassRow> { ClassRow::all(a) }
    fn traits(a: ClassRow) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // holdem::hits::ClassSet
    const fn contains(a: ClassSet, b: HandClass) -> bool { ClassSet::contains(a, b) }
    const fn is_empty(a: ClassSet) -> bool { ClassSet::is_empty(a) }
    fn iter(a: ClassSet) -> impl Iterator<Item = HandClass> { ClassSet::iter(a) }
    fn traits(a: ClassSet) -> impl Clone + Copy + Debug + Default + Display + Eq + FromIterator<HandClass> + FromStr<Err = ClassError> + Hash + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::hits::FlopHits
    fn public_fields(a: FlopHits) -> (CardSet, u32, ClassCounts) { (a.flop, a.flops, a.counts) }
    fn traits(a: FlopHits) -> impl Clone + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // holdem::hits::HandClass
    fn variants(a: HandClass) { match a { HandClass::StraightFlush | HandClass::FourOfAKind | HandClass::FullHouse | HandClass::Flush | HandClass::Straight | HandClass::Set | HandClass::Trips | HandClass::TwoPair | HandClass::Overpair | HandClass::TopPair | HandClass::PocketPairBelowTop | HandClass::SecondPair | HandClass::WeakPair | HandClass::AceHigh | HandClass::NoMadeHand | HandClass::FlushDraw | HandClass::OpenEnded | HandClass::Gutshot | HandClass::BackdoorFlushDraw | HandClass::Overcards => {} } }
    const _: [HandClass; 20] = HandClass::ALL;
    const fn is_draw(a: HandClass) -> bool { HandClass::is_draw(a) }
    const fn name(a: HandClass) -> &'static str { HandClass::name(a) }
    fn traits(a: HandClass) -> impl Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync { a }
};
const _: () = { // holdem::hits::Hits
    fn new(a: &holdem::Range, b: CardSet, c: CardSet) -> Result<Hits, HitsError> { Hits::new(a, b, c) }
    fn by_class(a: &Hits, b: &Progress) -> Result<ClassCounts, HitsError> { Hits::by_class(a, b) }
    fn by_holding(a: &Hits) -> Result<Vec<HoldingHit>, HitsError> { Hits::by_holding(a) }
    fn by_flop(a: &Hits, b: &Progress) -> Result<Vec<FlopHits>, HitsError> { Hits::by_flop(a, b) }
    fn traits(a: Hits) -> impl Clone + Debug + Send + Sync { a }
};
const _: () = { // holdem::hits::HitsError
    fn variants(a: HitsError) { match a { HitsError::NoBoard | HitsError::FlopIsOut | HitsError::NoHoldingLeft | HitsError::NoFlopLeft => {} HitsError::BoardSize(a) => { let _: usize = a; } HitsError::DeadOnBoard(a) => { let _: Card = a; } HitsError::Cancelled(a) => { let _: Cancelled = a; } _ => {} } }
    fn traits(a: HitsError) -> impl Clone + Debug + Display + Eq + From<Cancelled> + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // holdem::hits::HoldingHit
    fn public_fields(a: HoldingHit) -> (Holding, f64, HandClass, ClassSet) { (a.hand, a.weight, a.made, a.draws) }
    fn traits(a: HoldingHit) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // holdem::hits::RangeFilter
    fn new(a: CardSet, b: CardSet) -> Result<RangeFilter, HitsError> { RangeFilter::new(a, b) }
    fn keeping(a: RangeFilter, b: ClassSet) -> Result<RangeFilter, HitsError> { RangeFilter::keeping(a, b) }
    fn apply(a: &RangeFilter, b: &holdem::Range) -> Option<holdem::Range> { RangeFilter::apply(a, b) }
    fn traits(a: RangeFilter) -> impl Clone + Copy + Debug + Send + Sync { a }
};
const _: () = { // holdem::hits::RangeTextRow
    fn public_fields(a: holdem::hits::RangeTextRow) -> (String, f64) { (a.text, a.combos) }
    fn new(a: Option<&holdem::Range>) -> holdem::hits::RangeTextRow { holdem::hits::RangeTextRow::new(a) }
    fn traits(a: holdem::hits::RangeTextRow) -> impl Clone + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // holdem::hits::StartingHandHits
    fn public_fields(a: StartingHandHits) -> (StartingHand, ClassCounts, f64) { (a.hand, a.counts, a.hit_chance) }
    fn traits(a: StartingHandHits) -> impl Clone + Debug + PartialEq + Send + Sync { a }
};
fn holdem_hits_by_starting_hand(a: ClassSet, b: &Progress) -> Result<Vec<StartingHandHits>, Cancelled> { holdem::hits::by_starting_hand(a, b) }

// holdem::strength
const _: () = { // holdem::strength::Street
    fn variants(a: Street) { match a { Street::Flop | Street::Turn | Street::River => {} } }
    fn rows(a: Street) -> usize { Street::rows(a) }
    fn of(a: CardSet) -> Result<Street, StrengthError> { Street::of(a) }
    const fn board_size(a: Street) -> usize { Street::board_size(a) }
    fn traits(a: Street) -> impl Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
const _: () = { // holdem::strength::StrengthError
    fn variants(a: StrengthError) { match a { StrengthError::Cards(a) => { let _: CardError = a; } StrengthError::Board(a) => { let _: usize = a; } StrengthError::Bins(a) => { let _: usize = a; } _ => {} } }
    fn traits(a: StrengthError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // holdem::strength::StrengthRow
    fn public_fields(a: StrengthRow) -> (Holding, CardSet, u32, f64, f64, Vec<f64>) { (a.hand, a.board, a.deals, a.equity, a.equity_squared, a.bins) }
    fn traits(a: StrengthRow) -> impl Clone + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // holdem::strength::StrengthTable
    fn of_street(a: Street) -> StrengthTable { StrengthTable::of_street(a) }
    fn of_board(a: CardSet) -> Result<StrengthTable, StrengthError> { StrengthTable::of_board(a) }
    fn with_bins(a: StrengthTable, b: usize) -> Result<StrengthTable, StrengthError> { StrengthTable::with_bins(a, b) }
    fn columns(a: &StrengthTable) -> Vec<Column> { StrengthTable::columns(a) }
    fn stream<Encoded: Send, Error: From<Cancelled>>(a: &StrengthTable, b: &Progress, c: impl Fn(Vec<StrengthRow>) -> Encoded + Sync, d: impl FnMut(Encoded) -> Result<(), Error>) -> Result<(), Error> { StrengthTable::stream::<Encoded, Error>(a, b, c, d) }
    fn traits(a: StrengthTable) -> impl Clone + Copy + Debug + Send + Sync { a }
};
fn holdem_strength_deal_at(a: Street, b: usize) -> Option<(Holding, CardSet)> { holdem::strength::deal_at(a, b) }
fn holdem_strength_equities(a: Street, b: &Progress) -> Result<Vec<f32>, Cancelled> { holdem::strength::equities(a, b) }
fn holdem_strength_row_number(a: Holding, b: CardSet) -> Result<usize, StrengthError> { holdem::strength::row_number(a, b) }

// omaha
const _: () = { // omaha::Census
    fn new(a: CardSet, b: CardSet, c: CardSet) -> Result<omaha::Census, CensusError> { omaha::Census::new(a, b, c) }
    fn by_category(a: &omaha::Census, b: &Progress) -> Result<CategoryCounts, Cancelled> { omaha::Census::by_category(a, b) }
    fn traits(a: omaha::Census) -> impl Clone + Copy + Debug + Send + Sync { a }
};
const _: () = { // omaha::PreflopRow
    fn public_fields(a: omaha::PreflopRow) -> (CardSet, u32, Record) { (a.hand, a.combos, a.record) }
    fn traits(a: omaha::PreflopRow) -> impl Clone + Copy + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
const _: () = { // omaha::Range
    fn parse(a: &str, b: usize) -> Result<omaha::Range, RangeError> { omaha::Range::parse(a, b) }
    fn parse_with_warnings(a: &str, b: usize) -> Result<(omaha::Range, Vec<RangeWarning>), RangeError> { omaha::Range::parse_with_warnings(a, b) }
    fn hand_size(a: &omaha::Range) -> usize { omaha::Range::hand_size(a) }
    fn weight(a: &omaha::Range, b: CardSet) -> f64 { omaha::Range::weight(a, b) }
    fn rows(a: &omaha::Range) -> impl Iterator<Item = RangeRow> + '_ { omaha::Range::rows(a) }
    fn rows_without(a: &omaha::Range, b: CardSet) -> impl Iterator<Item = RangeRow> + '_ { omaha::Range::rows_without(a, b) }
    fn rows_with_progress<'a>(a: &'a omaha::Range, b: CardSet, c: Option<&'a Progress>) -> impl Iterator<Item = RangeRow> + 'a { omaha::Range::rows_with_progress(a, b, c) }
    fn traits(a: omaha::Range) -> impl Clone + Debug + Send + Sync { a }
    fn traits_2(a: Hands) -> impl From<omaha::Range> { a }
};
const _: () = { // omaha::RangeRow
    fn public_fields(a: RangeRow) -> (CardSet, f64) { (a.hand, a.weight) }
    fn traits(a: RangeRow) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // omaha::RangeTextRow
    fn public_fields(a: omaha::RangeTextRow) -> (String, f64) { (a.text, a.combos) }
    fn new(a: &omaha::Range, b: &str, c: CardSet) -> omaha::RangeTextRow { omaha::RangeTextRow::new(a, b, c) }
    fn traits(a: omaha::RangeTextRow) -> impl Clone + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // omaha::RankedHand
    fn public_fields(a: omaha::RankedHand) -> (Vec<Card>, Vec<Card>, Strength, [Card; 5], Option<Low>) { (a.hand, a.board, a.strength, a.best_five, a.low) }
    fn new(a: Vec<Card>, b: Vec<Card>) -> Result<omaha::RankedHand, CardError> { omaha::RankedHand::new(a, b) }
    fn traits(a: omaha::RankedHand) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
fn omaha_game(a: usize, b: bool) -> Result<Variant, CardError> { omaha::game(a, b) }
fn omaha_hand_size_among(a: &[&str]) -> Result<usize, CardError> { omaha::hand_size_among(a) }
fn omaha_low(a: &[Card], b: &[Card]) -> Result<Option<Low>, CardError> { omaha::low(a, b) }
fn omaha_preflop(a: &Progress) -> Result<Vec<omaha::PreflopRow>, Cancelled> { omaha::preflop(a) }
fn omaha_stored_preflop() -> Vec<omaha::PreflopRow> { omaha::stored_preflop() }
fn omaha_strength(a: &[Card], b: &[Card]) -> Result<Strength, CardError> { omaha::strength(a, b) }

// poker
const _: () = { // poker::Award
    fn public_fields(a: Award) -> (usize, u64) { (a.player, a.chips) }
    fn traits(a: Award) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // poker::CardEquity
    fn public_fields(a: CardEquity) -> (Card, Equity) { (a.card, a.result) }
    fn traits(a: CardEquity) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
fn poker_category_is_the_same(a: poker::Category) -> Category { a }
fn poker_categorycounts_is_the_same(a: poker::CategoryCounts) -> CategoryCounts { a }
const _: () = { // poker::CategoryRow
    fn all(a: &CategoryCounts) -> Vec<CategoryRow> { CategoryRow::all(a) }
    fn traits(a: CategoryRow) -> impl Clone + Copy + Debug + Row + Send + Sync { a }
};
fn poker_census_is_the_same(a: poker::Census) -> holdem::Census { a }
fn poker_censuserror_is_the_same(a: poker::CensusError) -> CensusError { a }
fn poker_count_is_the_same(a: poker::Count) -> Count { a }
fn poker_equity_is_the_same(a: poker::Equity) -> Equity { a }
fn poker_equityerror_is_the_same(a: poker::EquityError) -> EquityError { a }
const _: () = { // poker::EquityRow
    fn public_fields(a: EquityRow) -> (u64, usize, String, bool, Equity) { (a.deal, a.player, a.range, a.is_holding, a.result) }
    fn columns(a: Variant, b: bool) -> Vec<Column> { EquityRow::columns(a, b) }
    fn all(a: Variant, b: u64, c: &[&str], d: &[Equity]) -> Vec<EquityRow> { EquityRow::all(a, b, c, d) }
    fn traits(a: EquityRow) -> impl Clone + Debug + Row + Send + Sync { a }
};
fn poker_finish_is_the_same(a: poker::Finish) -> Finish { a }
const _: () = { // poker::FlopEquity
    fn public_fields(a: FlopEquity) -> (CardSet, u32, Equity) { (a.flop, a.flops, a.result) }
    fn traits(a: FlopEquity) -> impl Clone + Copy + Debug + PartialEq + Row + Send + Sync { a }
};
const _: () = { // poker::HandEquity
    fn public_fields<Hand>(a: HandEquity<Hand>) -> (Hand, f64, Equity) { (a.hand, a.combos, a.result) }
    fn traits<Hand>(a: HandEquity<Hand>) -> impl Send where Hand: Send { a }
    fn traits_2<Hand>(a: HandEquity<Hand>) -> impl Sync where Hand: Sync { a }
    fn traits_3<Hand: Clone>(a: HandEquity<Hand>) -> impl Clone { a }
    fn traits_4<Hand: Copy>(a: HandEquity<Hand>) -> impl Copy { a }
    fn traits_5<Hand: Debug>(a: HandEquity<Hand>) -> impl Debug { a }
    fn traits_6<Hand: PartialEq>(a: HandEquity<Hand>) -> impl PartialEq { a }
    fn traits_7<Hand: Display>(a: HandEquity<Hand>) -> impl Row { a }
};
const _: () = { // poker::Hands
    fn only_hand(a: &Hands) -> Option<CardSet> { Hands::only_hand(a) }
    fn traits(a: Hands) -> impl Clone + Debug + Send + Sync { a }
};
const _: () = { // poker::HiLoCounts
    fn public_fields(a: HiLoCounts) -> (Count, Count, Count, Count) { (a.high_wins, a.high_ties, a.low_wins, a.low_ties) }
    fn traits(a: HiLoCounts) -> impl Clone + Copy + Debug + PartialEq + Send + Sync { a }
};
fn poker_holding_is_the_same(a: poker::Holding) -> Holding { a }
const _: () = { // poker::HoldingRow
    fn traits(a: HoldingRow) -> impl Clone + Copy + Debug + Row + Send + Sync { a }
};
fn poker_kernel_is_the_same(a: poker::Kernel) -> Kernel { a }
const _: () = { // poker::Low
    fn traits(a: Low) -> impl Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync { a }
};
fn poker_matchup_is_the_same(a: poker::Matchup) -> Matchup { a }
const _: () = { // poker::MatchupRow
    fn traits(a: MatchupRow) -> impl Clone + Copy + Debug + Row + Send + Sync { a }
};
const _: () = { // poker::Method
    fn variants(a: Method) { match a { Method::Automatic | Method::Exact => {} Method::Samples(a) => { let _: u64 = a; } _ => {} } }
    fn traits(a: Method) -> impl Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync { a }
};
fn poker_nextcard_is_the_same(a: poker::NextCard) -> NextCard { a }
fn poker_outs_is_the_same(a: poker::Outs) -> Outs { a }
const _: () = { // poker::Pot
    fn public_fields(a: Pot) -> (u64, Vec<usize>) { (a.chips, a.players) }
    fn traits(a: Pot) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // poker::PotError
    fn variants(a: PotError) { match a { PotError::NoChips | PotError::TooManyChips => {} PotError::FoldedAboveAll { folded, most, .. } => { let _: (u64, u64) = (folded, most); } PotError::TooManyAmounts(a) => { let _: usize = a; } PotError::Players { players, amounts, .. } => { let _: (usize, usize) = (players, amounts); } _ => {} } }
    fn traits(a: PotError) -> impl Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // poker::Pots
    fn new(a: &[u64], b: &[u64]) -> Result<Pots, PotError> { Pots::new(a, b) }
    fn all(a: &Pots) -> &[Pot] { Pots::all(a) }
    fn chips(a: &Pots) -> u64 { Pots::chips(a) }
    fn traits(a: Pots) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
fn poker_preflop_is_the_same(a: poker::Preflop) -> Preflop { a }
const _: () = { // poker::PreflopRow
    fn traits(a: poker::PreflopRow) -> impl Clone + Copy + Debug + Row + Send + Sync { a }
};
fn poker_range_is_the_same(a: poker::Range) -> holdem::Range { a }
fn poker_rangeerror_is_the_same(a: poker::RangeError) -> RangeError { a }
fn poker_rangewarning_is_the_same(a: poker::RangeWarning) -> RangeWarning { a }
const _: () = { // poker::RankRow
    fn all(a: &[(Strength, u64)]) -> Vec<RankRow> { RankRow::all(a) }
    fn traits(a: RankRow) -> impl Clone + Copy + Debug + Row + Send + Sync { a }
};
const _: () = { // poker::RankedHand
    fn public_fields(a: poker::RankedHand) -> (Vec<Card>, Strength, [Card; 5]) { (a.cards, a.strength, a.best_five) }
    fn new(a: Vec<Card>, b: &[Card]) -> Result<poker::RankedHand, CardError> { poker::RankedHand::new(a, b) }
    fn traits(a: poker::RankedHand) -> impl Clone + Debug + Eq + PartialEq + Row + Send + Sync { a }
};
fn poker_record_is_the_same(a: poker::Record) -> Record { a }
const _: () = { // poker::SettledPot
    fn public_fields(a: SettledPot) -> (u64, Vec<usize>, Vec<Award>, Vec<Award>) { (a.chips, a.players, a.high, a.low) }
    fn payout(a: &SettledPot, b: usize) -> u64 { SettledPot::payout(a, b) }
    fn traits(a: SettledPot) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
fn poker_showdown_is_the_same(a: poker::Showdown) -> Showdown { a }
fn poker_showdownerror_is_the_same(a: poker::ShowdownError) -> ShowdownError { a }
const _: () = { // poker::ShowdownRow
    fn public_fields(a: ShowdownRow) -> (u64, Vec<Card>, Finish, String) { (a.deal, a.hand, a.finish, a.reason) }
    fn columns(a: Variant, b: bool) -> Vec<Column> { ShowdownRow::columns(a, b) }
    fn all(a: u64, b: &Showdown, c: Vec<Vec<Card>>) -> Vec<ShowdownRow> { ShowdownRow::all(a, b, c) }
    fn traits(a: ShowdownRow) -> impl Clone + Debug + Row + Send + Sync { a }
};
fn poker_startinghand_is_the_same(a: poker::StartingHand) -> StartingHand { a }
const _: () = { // poker::StartingHandRow
    fn all(a: &[(StartingHand, CategoryCounts)]) -> Vec<StartingHandRow> { StartingHandRow::all(a) }
    fn traits(a: StartingHandRow) -> impl Clone + Copy + Debug + Row + Send + Sync { a }
};
fn poker_strength_is_the_same(a: poker::Strength) -> Strength { a }
const _: () = { // poker::Variant
    fn deck(a: Variant) -> CardSet { Variant::deck(a) }
    fn hand_size(a: Variant) -> usize { Variant::hand_size(a) }
    fn hand_count(a: Variant) -> u64 { Variant::hand_count(a) }
    fn beats(a: Variant, b: Category, c: Category) -> bool { Variant::beats(a, b, c) }
    fn known_cards(a: Variant, b: CardSet, c: CardSet) -> Result<CardSet, CardError> { Variant::known_cards(a, b, c) }
    fn is_hi_lo(a: Variant) -> bool { Variant::is_hi_lo(a) }
    fn exact_hand(a: Variant, b: &str) -> Option<CardSet> { Variant::exact_hand(a, b) }
    fn parse_range(a: Variant, b: &str) -> Result<(Hands, Vec<RangeWarning>), RangeError> { Variant::parse_range(a, b) }
    fn traits(a: Variant) -> impl Clone + Copy + Debug + Send + Sync { a }
};

// short_deck
const _: () = { // short_deck::Order
    fn variants(a: Order) { match a { Order::StraightBeatsTrips | Order::TripsBeatStraight => {} _ => {} } }
    fn traits(a: Order) -> impl Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync { a }
};
fn short_deck_census(a: Order, b: usize, c: CardSet, d: CardSet) -> Result<holdem::Census, CensusError> { short_deck::census(a, b, c, d) }
const fn short_deck_game(a: Order) -> Variant { short_deck::game(a) }
fn short_deck_parse_range(a: &str) -> Result<(holdem::Range, Vec<RangeWarning>), RangeError> { short_deck::parse_range(a) }
fn short_deck_preflop(a: Order, b: &Progress) -> Result<Preflop, Cancelled> { short_deck::preflop(a, b) }
fn short_deck_rank(a: Order, b: Vec<Card>, c: &[Card]) -> Result<poker::RankedHand, CardError> { short_deck::rank(a, b, c) }
fn short_deck_strength(a: Order, b: &[Card]) -> Result<Strength, CardError> { short_deck::strength(a, b) }

// sweep
const _: () = { // sweep::Cancelled
    const _: Cancelled = Cancelled;
    fn traits(a: Cancelled) -> impl Clone + Copy + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error { a }
};
const _: () = { // sweep::Progress
    fn new() -> Progress { Progress::new() }
    fn part(a: &Progress, b: u64) -> Progress { Progress::part(a, b) }
    fn start(a: &Progress, b: u64) { Progress::start(a, b) }
    fn advance(a: &Progress, b: u64) { Progress::advance(a, b) }
    fn done(a: &Progress) -> u64 { Progress::done(a) }
    fn total(a: &Progress) -> u64 { Progress::total(a) }
    fn cancel(a: &Progress) { Progress::cancel(a) }
    fn check(a: &Progress) -> Result<(), Cancelled> { Progress::check(a) }
    fn traits(a: Progress) -> impl Debug + Default + Send + Sync { a }
};
fn sweep_in_order<Job: Send, Done: Send, Error>(a: impl IntoIterator<Item = Job>, b: usize, c: impl Fn(Job) -> Done + Sync, d: impl FnMut(Done) -> Result<(), Error>) -> Result<(), Error> { sweep::in_order::<Job, Done, Error>(a, b, c, d) }

// table
const _: () = { // table::Cell
    fn variants<'a>(a: Cell<'a>) { match a { Cell::Empty => {} Cell::Bool(a) => { let _: bool = a; } Cell::Integer(a) => { let _: u128 = a; } Cell::Real(a) => { let _: f64 = a; } Cell::Hundredths(a) => { let _: u64 = a; } Cell::Text(a) => { let _: &'a str = a; } Cell::Formatted(a) => { let _: &'a dyn Display = a; } Cell::Cards(a) => { let _: &'a str = a; } Cell::List(a) => { let _: &'a [u64] = a; } _ => {} } }
    fn count<'a>(a: usize) -> Cell<'a> { <Cell<'a>>::count(a) }
    fn text_or_empty<'a>(a: Option<&'a impl Display>) -> Cell<'a> { <Cell<'a>>::text_or_empty(a) }
    fn ratio<'a>(a: u64, b: u64) -> Cell<'a> { <Cell<'a>>::ratio(a, b) }
    fn traits<'a>(a: Cell<'a>) -> impl Clone + Copy { a }
    fn traits_2(a: Cell<'_>) -> impl Debug + Display { a }
};
const _: () = { // table::CellSink
    fn push<T: CellSink>(a: &mut T, b: Cell<'_>) { T::push(a, b) }
    fn push_all<T: CellSink, const N: usize>(a: &mut T, b: [Cell<'_>; N]) { T::push_all::<N>(a, b) }
    struct Own;
    impl CellSink for Own { fn push(&mut self, _: Cell<'_>) {} }
};
const _: () = { // table::Column
    const fn new(a: &'static str, b: ColumnType) -> Column { Column::new(a, b) }
    fn named(a: String, b: ColumnType) -> Column { Column::named(a, b) }
    const fn charted(a: Column) -> Column { Column::charted(a) }
    const fn with_decimals(a: Column, b: usize) -> Column { Column::with_decimals(a, b) }
    fn name(a: &Column) -> &str { Column::name(a) }
    const fn kind(a: &Column) -> ColumnType { Column::kind(a) }
    const fn is_charted(a: &Column) -> bool { Column::is_charted(a) }
    const fn decimals(a: &Column) -> usize { Column::decimals(a) }
    fn traits(a: Column) -> impl Clone + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // table::ColumnType
    fn variants(a: ColumnType) { match a { ColumnType::Bool | ColumnType::Label | ColumnType::Count | ColumnType::Share | ColumnType::Real | ColumnType::Text | ColumnType::UserText | ColumnType::List => {} _ => {} } }
    const fn is_text(a: ColumnType) -> bool { ColumnType::is_text(a) }
    fn traits(a: ColumnType) -> impl Clone + Copy + Debug + Eq + PartialEq + Send + Sync { a }
};
const _: () = { // table::Row
    const fn columns<T: Row>() -> &'static [Column] { T::COLUMNS }
    fn write<T: Row>(a: &T, b: &mut impl CellSink) { T::write(a, b) }
    struct Own;
    impl Row for Own { const COLUMNS: &'static [Column] = &[]; fn write(&self, _: &mut impl CellSink) {} }
    fn traits<R: Row>(a: &R) -> impl Row { a }
};
fn table_grouped(a: impl Display) -> String { table::grouped(a) }
