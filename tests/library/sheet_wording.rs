//! The words of a worksheet: any title makes a sound sheet, and every hint is true of its puzzle.
#![cfg(feature = "worksheet")]

use std::collections::BTreeSet;

use cardsweep::arithmetic::puzzles::{DrawSize, Game, HandChoice, LevelScale, OwnList, Worksheets};
use cardsweep::arithmetic::{HandSize, Target};
use cardsweep::sweep::Progress;
use cardsweep::worksheet::{Language, Medium, Paper, Settings, Worksheet, WorksheetError};
use num_rational::Ratio;

/// A piece of text on a page of an HTML sheet.
struct Text {
    words: String,
    right: f32,
    baseline: f32,
    size: f32,
}

fn render(settings: &Settings, medium: Medium, puzzles: &Worksheets) -> String {
    let sheet = Worksheet::new(settings.clone(), medium).unwrap();
    String::from_utf8_lossy(&sheet.render(&Game::classic(), puzzles).unwrap()).into_owned()
}

fn pages(settings: &Settings, puzzles: &Worksheets) -> Vec<Vec<Text>> {
    let mut pages = Vec::new();
    for page in render(settings, Medium::Html, puzzles).split("<svg").skip(1) {
        let mut texts = Vec::new();
        for element in page.split("<text").skip(1) {
            let (attributes, rest) = element.split_once('>').unwrap();
            let number = |name: &str| -> f32 {
                let (_, value) = attributes.split_once(&format!(" {name}=\"")).unwrap();
                value.split_once('"').unwrap().0.parse().unwrap()
            };
            texts.push(Text {
                words: rest.split_once('<').unwrap().0.to_owned(),
                right: number("x") + number("textLength"),
                baseline: number("y"),
                size: number("font-size"),
            });
        }
        pages.push(texts);
    }
    pages
}

fn titled(title: &str) -> Settings {
    let mut settings = Settings::default();
    settings.title = Some(title.into());
    settings
}

fn twelve_puzzles() -> Worksheets {
    let (game, choice) = (Game::classic(), HandChoice::new(HandSize::CLASSIC));
    Worksheets::draw(&game, &choice, LevelScale::Seconds, DrawSize::new(12), 1, &Progress::new()).unwrap()
}

#[test]
fn a_blank_title_leaves_the_heading_out_and_the_document_named() {
    let puzzles = twelve_puzzles();
    for title in ["", "   ", "\t", "\u{a0}", "\u{3000}", "\u{200b}", "\u{feff} \u{ad}", &" ".repeat(200)] {
        let settings = titled(title);
        let first_words = Vec::from_iter(pages(&settings, &puzzles).iter().map(|page| page[0].words.clone()));
        assert_eq!(first_words, ["Name", "Answer key"], "{title:?}");
        assert!(render(&settings, Medium::Html, &puzzles).contains("<title>Make 24</title>"));
        let pdf = render(&settings, Medium::Pdf, &puzzles);
        assert!(pdf.contains("/Title (Make 24)") && !pdf.contains("inf") && !pdf.contains("NaN"));
    }
}

#[test]
fn a_long_title_wraps_and_moves_the_rest_down() {
    const RIGHT_MARGIN: f32 = 612.0 - 42.0;

    let puzzles = twelve_puzzles();
    let sentence = "Riverside Primary School, Year 5, autumn term: puzzles for the long weekend and after";
    for (title, between_lines) in
        [(sentence, " "), (&"W".repeat(100), ""), (&"巧算二十四点，".repeat(14), "")]
    {
        let mut settings = titled(title);
        settings.paper = Some(Paper::Letter);
        for page in pages(&settings, &puzzles) {
            let count = page.iter().take_while(|text| text.size == 16.0).count();
            let (lines, others) = page.split_at(count);
            assert!(count > 1);
            assert_eq!(Vec::from_iter(lines.iter().map(|line| &*line.words)).join(between_lines), title);
            assert!(lines.iter().all(|line| line.right <= RIGHT_MARGIN && !line.words.starts_with('，')));
            assert!(others.iter().all(|text| text.baseline - text.size > lines[count - 1].baseline));
            assert!(others.iter().all(|text| text.baseline < 792.0));
        }
    }
    assert_eq!(Worksheet::new(titled(&"a".repeat(101)), Medium::Html).err(), Some(WorksheetError::BadTitle));
}

fn hints(language: Language, puzzles: &Worksheets) -> Vec<String> {
    let mut settings = Settings::default();
    (settings.lang, settings.hints) = (Some(language), true);
    let texts = pages(&settings, puzzles).into_iter().flatten().map(|text| text.words);
    texts.filter(|words| words.starts_with("Hint: ") || words.starts_with("提示：")).collect()
}

fn own_list<'a>(hands: impl IntoIterator<Item = &'a str>) -> Worksheets {
    let game = Game::classic();
    let mut list = OwnList::new(&game);
    for hand in hands {
        // Those without a solution are left out.
        let _ = list.add(hand.parse().unwrap(), Some(Target::CLASSIC), None);
    }
    list.finish(LevelScale::Seconds, &Progress::new()).unwrap()
}

#[test]
fn hints_say_what_to_do_with_spare_cards() {
    let puzzles = own_list(["3 3 3 8", "1 1 1 12", "3 8 10 11"]);
    assert_eq!(
        hints(Language::English, &puzzles),
        [
            "Hint: Split the cards in two groups that make 24 and 0",
            "Hint: Keep 1 for last and make 24 from the rest",
            "Hint: Split the cards in two groups that make 24 and 1",
        ]
    );
    assert_eq!(hints(Language::Chinese, &puzzles)[0], "提示：把这些数分成两组，分别算出 24 和 0");
}

#[test]
fn a_card_that_equals_the_target_is_not_spare_in_a_list() {
    let puzzles = own_list(["1 3 24 24"]);
    let solution = &puzzles.puzzles().next().unwrap().puzzle.solution;
    assert_eq!(solution.hint(), "Keep 24 for last and make 48 from the rest");
}

type Value = Ratio<i64>;

fn results(left: Value, right: Value) -> Vec<Value> {
    let mut results = vec![left + right, left - right, right - left, left * right];
    for (dividend, divisor) in [(left, right), (right, left)] {
        if divisor != Value::ZERO {
            results.push(dividend / divisor);
        }
    }
    results
}

/// Every way to part the cards in two, each in both orders.
fn splits(cards: &[Value]) -> Vec<[Vec<Value>; 2]> {
    let mut splits = Vec::new();
    for choice in 1..(1 << cards.len()) - 1 {
        let mut groups = [Vec::new(), Vec::new()];
        for (place, &card) in cards.iter().enumerate() {
            groups[choice >> place & 1].push(card);
        }
        splits.push(groups);
    }
    splits
}

fn values(cards: &[Value]) -> BTreeSet<Value> {
    if let [card] = cards {
        return BTreeSet::from([*card]);
    }
    let mut all = BTreeSet::new();
    for [first, second] in splits(cards) {
        let rights = values(&second);
        for left in values(&first) {
            all.extend(rights.iter().flat_map(|&right| results(left, right)));
        }
    }
    all
}

fn numbers_in(hint: &str) -> Vec<Value> {
    hint.split([' ', '，']).filter_map(|word| word.parse().ok()).collect()
}

/// Whether somebody who does as the hint says can make 24.
fn leads_to_24(hint: &str, cards: &[Value]) -> bool {
    let target = Value::from(24);
    let named = numbers_in(hint);
    if hint.contains("add") {
        return cards.iter().sum::<Value>() == target;
    }
    if named.is_empty() {
        return cards.len() == 2;
    }
    for [first, second] in splits(cards) {
        if (hint.contains("Keep") && first.len() > 1) || !values(&first).contains(&named[0]) {
            continue;
        }
        for value in values(&second) {
            let is_as_told = match named.get(1) {
                Some(&told) => value == told,
                None => hint.contains("fraction") != value.is_integer(),
            };
            if is_as_told && results(named[0], value).contains(&target) {
                return true;
            }
        }
    }
    false
}

#[test]
fn every_hint_on_tiles_speaks_of_numbers_and_leads_to_the_target() {
    const TILES: [u16; 9] = [0, 1, 2, 3, 5, 8, 12, 24, 48];

    let mut hands = Vec::from(["1 1 3 8 24", "2 2 2 2 24", "3 5 5 5 8", "1 7 7 12 12"].map(String::from));
    for (first, a) in TILES.iter().enumerate() {
        for (second, b) in TILES.iter().enumerate().skip(first) {
            hands.push(format!("{a} {b}"));
            for (third, c) in TILES.iter().enumerate().skip(second) {
                hands.push(format!("{a} {b} {c}"));
                hands.extend(TILES[third..].iter().map(|d| format!("{a} {b} {c} {d}")));
            }
        }
    }
    let puzzles = own_list(hands.iter().map(String::as_str));
    let (english, chinese) = (hints(Language::English, &puzzles), hints(Language::Chinese, &puzzles));
    assert!(english.len() > 300);
    for (place, set) in puzzles.puzzles().enumerate() {
        let (hint, hand) = (&english[place], &set.puzzle.hand);
        let cards = Vec::from_iter(hand.numbers().iter().map(|number| Value::from(i64::from(number.get()))));
        assert!(hint.contains("number") && !hint.contains("card") && !hint.contains('-'), "{hint}");
        assert!(leads_to_24(hint, &cards), "{hand}: {hint}");
        assert_eq!(numbers_in(&chinese[place]), numbers_in(hint));
    }
}
