//! Terms of worksheets, one's own lists, and relative levels.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{Record, Run, analyze, analyze_file, records, shell};

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

fn puzzles(options: &str) -> Run {
    analyze(&Vec::from_iter(["24", "puzzles"].into_iter().chain(options.split_whitespace())))
}

fn per_level(rows: &[Record]) -> [usize; 4] {
    LEVELS.map(|level| rows.iter().filter(|row| row["level"] == level).count())
}

/// The texts on each page of an HTML sheet. `list` is there as `list.csv`.
fn pages(options: &str, list: &str) -> Vec<Vec<String>> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), list).unwrap();
    let run = shell(&folder, &format!("$ANALYZE 24 puzzles {options} --out sheet.html"));
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    let html = std::fs::read_to_string(folder.path().join("sheet.html")).unwrap();
    let mut pages = Vec::new();
    for page in html.split("<svg").skip(1) {
        let mut texts = Vec::new();
        for element in page.split("<text").skip(1) {
            let (attributes, rest) = element.split_once('>').unwrap();
            assert!(attributes.contains("textLength"), "a wider font would spill: {element}");
            texts.push(rest.split_once('<').unwrap().0.to_owned());
        }
        pages.push(texts);
    }
    pages
}

fn has(page: &[String], start: &str) -> bool {
    page.iter().any(|text| text.starts_with(start))
}

#[test]
fn a_term_has_no_repeats_and_its_sheets_are_alike() {
    let term = puzzles("--sheets 12 --count 10 --seed 1");
    assert!(term.stdout.starts_with("number,cards,level,difficulty,solutions,hint,solution,sheet\n"));
    assert_eq!(BTreeSet::from_iter(term.column("cards")).len(), 120);
    for (number, sheet) in (1..).zip(term.rows().chunks(10)) {
        assert!(sheet.iter().all(|row| row["sheet"] == format!("{number}")));
        assert_eq!((per_level(sheet), &*sheet[9]["number"]), ([3, 3, 2, 2], "10"));
    }
    assert_eq!(term.stdout, puzzles("--sheets 12 --count 10 --seed 1 --threads 1").stdout);
}

#[test]
fn a_level_that_runs_out_is_short_on_every_sheet() {
    let term = puzzles("--sheets 30 --count 20 --seed 1");
    assert!(term.stderr.contains("too few expert"));
    assert!(term.rows().chunks(20).all(|sheet| (4..=5).contains(&per_level(sheet)[3])));
    puzzles("--sheets 70 --count 20 --seed 1").assert_refused(2, "take 1,400 different puzzles");
    puzzles("--sheets 1e18 --count 1e18 --seed 1").assert_refused(2, "only 1,362");
}

#[test]
fn a_terms_list_comes_back_as_its_sheets() {
    let options = "--sheets 3 --count 13 --seed 2";
    let list = puzzles(options).stdout;
    assert_eq!(analyze_file("24 puzzles", &list).stdout, list);
    let document = pages(options, "");
    assert_eq!(pages("--input list.csv", &list), document);
    let sheets = Vec::from_iter(document.iter().map(|page| &page[0]["Sheet ".len()..]));
    assert_eq!(sheets, ["1", "1", "2", "2", "3", "3", "1", "2", "3"]);
    assert_eq!(document.iter().position(|page| has(page, "Answer key")), Some(6));
}

#[test]
fn an_own_list_keeps_its_order_and_targets_and_names_what_is_left_out() {
    let run = analyze_file("24 puzzles", "cards,target\n3 3 8 8,\n1 1 1 1,24\n2 5,10\n");
    assert!(run.stderr.contains("line 3: 1 1 1 1 cannot make 24, so it is left out"), "{}", run.stderr);
    let rows = records(&run.stdout);
    let set = Vec::from_iter(rows.iter().map(|row| [&*row["number"], &row["cards"], &row["target"]]));
    assert_eq!((run.status, set), (Some(1), vec![["1", "3 3 8 8", "24"], ["2", "2 5", "10"]]));
    assert!(analyze_file("24 puzzles", "cards,sheet\n3 8,1\n4 6,\n").stderr.contains("every row names"));
    assert_eq!(records(&analyze_file("24 puzzles", "cards,sheet\n3 8,2.0\n").stdout)[0]["sheet"], "2");

    let folder = tempfile::tempdir().unwrap();
    shell(&folder, "printf 'cards,note\\n3 8,mine\\n' >a.csv; $ANALYZE 24 puzzles -i a.csv -o a.csv")
        .assert_refused(1, "it is the input");
}

#[test]
fn a_sheet_shows_what_is_asked_for() {
    let list = "cards,target\n3 3 8 8,24\n1 12,13\n";
    let [sheet, key] = &pages("--input list.csv", list)[..] else { panic!("not two pages") };
    assert!(has(sheet, "= 24") && has(sheet, "= 13") && has(sheet, "Q"));
    assert!(has(sheet, "expert") && !has(sheet, "Hint"));
    assert!(key.iter().any(|text| text.ends_with("8 ÷ (1/3) = 24")));

    let sheet = &pages("--input list.csv --hints --no-levels --values 1..14", list)[0];
    assert!(has(sheet, "Hint: Keep 8") && !has(sheet, "expert") && !has(sheet, "Q"));
    puzzles("--hints").assert_refused(2, "for a worksheet");
}

#[test]
fn a_chinese_sheet_has_no_english_and_is_no_pdf() {
    for text in
        pages("--lang zh --hints --whole --values 1..9,25 --sheets 2 --count 99 --seed 1", "").concat()
    {
        assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()), "{text}");
    }
    let folder = tempfile::tempdir().unwrap();
    shell(&folder, "$ANALYZE 24 puzzles --lang zh --out sheet.pdf").assert_refused(2, "--out sheet.html");
}

#[test]
fn relative_levels_are_the_quarters_of_the_game_in_every_draw() {
    let all = puzzles("--relative").rows();
    assert_eq!(per_level(&all), [341, 340, 341, 340]);
    assert!(all.iter().map(|row| LEVELS.iter().position(|level| *level == row["level"])).is_sorted());
    let levels = BTreeMap::from_iter(all.iter().map(|row| (&row["cards"], &row["level"])));
    let drawn = puzzles("--relative --level medium,expert --one-solution --count 20 --seed 3");
    assert_eq!(per_level(&drawn.rows()), [0, 10, 0, 10]);
    assert!(drawn.rows().iter().all(|row| *levels[&row["cards"]] == row["level"]));
    assert_eq!(analyze_file("24 puzzles --relative", &drawn.stdout).stdout, drawn.stdout);
}

#[test]
fn a_huge_game_has_relative_levels_too() {
    let drawn = puzzles("--relative --cards 5 --values 1..100 --count 20 --seed 1");
    assert_eq!((per_level(&drawn.rows()), &*drawn.stderr), ([5; 4], ""));
}
