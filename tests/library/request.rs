//! Requests, as a Rust caller fills them in.

use cardsweep::arithmetic::HandSize;
use cardsweep::request::{
    Error, ErrorKind, Part, Remark, Remarks, Request, TextTable, countdown, omaha, poker, twenty_four,
};
use cardsweep::sweep::Progress;

fn run(request: &impl Request) -> Result<TextTable, Error> {
    let mut table = TextTable::default();
    request.run(&mut table, &Remarks::new(&drop), &Progress::new())?;
    Ok(table)
}

fn options_named(error: &Error) -> Vec<&str> {
    let mut names = Vec::new();
    for part in error.message().parts() {
        if let Part::Option(name) = part {
            names.push(name.as_str());
        }
    }
    names
}

#[cfg(feature = "clap")]
#[test]
fn a_command_line_without_options_gives_the_defaults() {
    fn compare<R: clap::Args + Default + std::fmt::Debug>() {
        let command = R::augment_args(clap::Command::new("").arg(clap::Arg::new("input").long("input")));
        let parsed = R::from_arg_matches(&command.get_matches_from(["", "--input=x"])).unwrap();
        assert_eq!(format!("{parsed:?}"), format!("{:?}", R::default()));
    }
    compare::<twenty_four::Sweep>();
    compare::<twenty_four::Check>();
    compare::<countdown::Sweep>();
    compare::<poker::Sweep>();
    compare::<poker::Equity>();
}

#[test]
fn an_error_names_its_options_as_data() {
    let mut equity = poker::Equity::default();
    equity.ranges = vec!["AhKh".into(), "QsQd".into()];
    equity.chips.folded = Some(vec![5].into());
    let error = run(&equity).unwrap_err();
    assert_eq!((error.kind(), options_named(&error)), (ErrorKind::Option, vec!["folded", "put-in"]));
    assert!(error.to_string().starts_with("--folded needs --put-in, the chips"));

    let mut puzzles = twenty_four::Puzzles::default();
    puzzles.draw.count = Some(5_000);
    assert_eq!(options_named(&run(&puzzles).unwrap_err()), ["count"]);
}

#[test]
fn what_a_user_typed_never_passes_for_an_option() {
    let mut range = omaha::Range::default();
    range.options.range = "AA --dead: --board".into();
    let error = run(&range).unwrap_err();
    assert!(error.to_string().contains("AA --dead: --board"));
    assert_eq!(options_named(&error), [""; 0]);

    range.options.range = "AAKKQ".into();
    assert_eq!(options_named(&run(&range).unwrap_err()), ["cards"]);
}

#[test]
fn a_chosen_seed_is_told_and_repeats_the_draw() {
    let told = std::sync::Mutex::new(Vec::new());
    let (mut puzzles, mut first) = (twenty_four::Puzzles::default(), TextTable::default());
    puzzles.draw.count = Some(8);
    let keep = |remark| told.lock().unwrap().push(remark);
    puzzles.run(&mut first, &Remarks::new(&keep), &Progress::new()).unwrap();

    let [Remark::Seed(seed)] = told.lock().unwrap()[..] else { panic!("the seed is the only remark") };
    puzzles.draw.seed = Some(seed);
    assert_eq!(first.column("cards").len(), 8);
    assert_eq!(run(&puzzles).unwrap(), first);
}

#[test]
fn a_bad_row_is_named_whichever_job_it_falls_in() {
    let hand = |cards: &str| twenty_four::GivenHand::new(cards.parse().unwrap(), None);
    let mut games = vec![hand("1 2"); 11];
    let mut solve = countdown::Solve::default();
    (solve.target, solve.rows) = (Some("3".parse().unwrap()), Some(games.clone()));
    assert_eq!(run(&solve).unwrap().column("value"), ["3"; 11]);

    games[9] = hand("1 2 3 4 5 6 7");
    solve.rows = Some(games);
    let error = run(&solve).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Data);
    assert!(error.to_string().starts_with("row 9: "));
}

#[test]
fn each_long_request_stops_once_it_is_cancelled() {
    fn assert_stops(request: &impl Request) {
        let progress = Progress::new();
        progress.cancel();
        let outcome = request.run(&mut TextTable::default(), &Remarks::new(&drop), &progress);
        assert_eq!(outcome.map_err(|error| error.kind()), Err(ErrorKind::Cancelled));
    }
    let numbers = || vec!["1 2 3 4 5 6 7".to_owned()];

    let mut sweep = twenty_four::Sweep::default();
    sweep.hands.cards = HandSize::new(6).unwrap();
    assert_stops(&sweep);
    let mut solve = twenty_four::Solve::default();
    solve.cards = numbers();
    assert_stops(&solve);
    let mut moves = twenty_four::Moves::default();
    moves.numbers = numbers();
    assert_stops(&moves);
    let mut check = twenty_four::Check::default();
    (check.cards, check.answer, check.steps) = (numbers()[0].parse().ok(), Some("1 + 2 = 3".into()), true);
    assert_stops(&check);
    let mut dataset = twenty_four::Dataset::default();
    dataset.set.count = 100;
    assert_stops(&dataset);
    assert_stops(&twenty_four::Deal::default());
    assert_stops(&twenty_four::Puzzles::default());
    assert_stops(&countdown::Sweep::default());

    let mut census = poker::Sweep::default();
    census.by = poker::SweepGrouping::StartingHand;
    assert_stops(&census);
    let mut equity = poker::Equity::default();
    equity.ranges = vec!["random".into(); 3];
    assert_stops(&equity);
    let mut hits = poker::Hits::default();
    hits.ranges = vec!["random".into()];
    assert_stops(&hits);
    let mut strength = poker::Strength::default();
    strength.street = Some(cardsweep::holdem::strength::Street::Flop);
    assert_stops(&strength);
    assert_stops(&poker::Preflop::default());

    assert_stops(&omaha::Sweep::default());
    assert_stops(&omaha::Preflop::default());
    let mut range = omaha::Range::default();
    (range.options.range, range.cards) = ("*".into(), Some(6));
    assert_stops(&range);
    range.options.text = true;
    assert_stops(&range);
}
