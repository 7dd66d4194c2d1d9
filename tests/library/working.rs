//! Marking working step by step.

use cardsweep::arithmetic::Verdict::{self, *};
use cardsweep::arithmetic::{Checker, Hand, Rules, Solver, StepMarking, Target, countdown};
use proptest::prelude::*;

fn mark(dealt: &str, working: &str) -> StepMarking {
    Checker::new(Rules::CLASSIC).check_steps(working, &dealt.parse().unwrap(), 24.into())
}

#[test]
fn working_is_read_as_pupils_and_models_write_it() {
    let mut misread = Vec::new();
    for (dealt, working) in [
        (
            "4 4 6 8",
            "4 + 8 = 12 (left: 4 6 12)\n6 - 4 = 2 (left: 2 12)\n2 * 12 = 24 (left: 24)\nAnswer: (6 - 4) * (4 + 8) = 24",
        ),
        ("4 4 6 8", "1. 4+8=12 (4 6 12)\n2) 6-4=2\n(3) 2x12=24!"),
        ("4 4 6 8", "Step 1: **4 + 8 = 12**\nStep 2:6-4=2\n- Step 3 - `12 × 2 = 24` ✓"),
        ("4 4 6 8", "With 4, 4, 6 and 8: first 4 + 8 = 12, then 6 - 4 = 2. Finally (as 2 * 12 = 24) we win."),
        ("4 4 6 8", "第一步：4＋8＝12（剩下：4、6、12），第二步：6－4＝2。12×2＝24"),
        ("4 4 6 8", "<think>4*4=17</think>12 = 4+8; 2 = 6-4; 24 = 2*12 <answer>(4+8)*(6-4)</answer>"),
        ("1 2 3 4", "(1+2+3)*4 = 6*4 = 24"),
        ("1 2 3 4", "(1+2+3)*4\n= 6*4\n= 24"),
        ("1 2 3 4", "1*2*3*4"),
        ("4 4 6 8", "1.4+8=12\n2.6-4=2\n3.12*2=24"),
        ("4 4 6 8", "1)4+8=12 2)6-4=2 (3)12*2=24"),
        ("4 4 6 8", "1. 4+8=12 2. 6-4=2 3. 12*2=24"),
        ("4 4 6 8", "A) 4+8=12\nB) 6-4=2\nC) 12*2=24"),
        ("4 4 6 8", "4 + 8 = 12 6 - 4 = 2\t12 * 2 = 24"),
        ("4 4 6 8", "4+8=12 (6-4)*12=24"),
        ("4 4 6 8", "Add 4 and 8:4+8=12\nMove 2:6-4=2\n步骤3:12*2=24"),
        ("3 3 8 8", "1.8/3=2.67 2.3-2.67=0.33 3.8/0.33=24"),
        ("1 5 5 5", "1:5=0.2 5-0.2=4.8 4.8*5=24"),
        ("3 4 4 8", "So 8:4*3=6; 6*4=24"),
        ("1 2 3 4", "1+2=3; 1+2+3=6; (1+2+3)*4=24"),
        ("4 4 6 8", "It is (4+8)*(6-4) = 24. Let's verify:\n4+8=12\n6-4=2\n12*2=24"),
        ("1 2 3 4", "1+2=3 (left: 3 3 4) 3+3=6 (left: 4 6) 4*6=24"),
        ("3 3 8 8", "8/3 ≈ 2.67\n3 - 2.67 = 0.33\n8 / 0.33 = 24"),
        ("3 3 8 8", "8 : 3 = 2.666...; 3 - 8/3 = 1/3; 1/3 = 0.33; 8 ÷ 1/3 = 24"),
        ("3 3 8 8", "8/(3-8/3) = 8/(3-2.67) = 8/0.33 = 24"),
        (
            "3 3 8 8",
            r"\[8 \div 3 = \frac{8}{3}\] \[3 - \frac{8}{3} = \frac{1}{3}\] $8 \div \frac13 = \boxed{24}$",
        ),
        ("A 3 A K", "A-3=-2; 1-K=-12; -2 * -12 = 24"),
    ] {
        let marking = mark(dealt, working);
        if marking.marking.verdict != Correct {
            misread.push((working, marking));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn the_first_wrong_step_and_dead_end_are_named() {
    let cases: [(&str, Verdict, Option<usize>, Option<usize>); 18] = [
        ("1*2*3*4=24; 24=25", WrongValue, Some(2), None),
        ("1.1+2=3\n2.3+3=7", WrongValue, Some(2), None),
        ("1+2=3 3+3=7 7*4=24", WrongValue, Some(2), None),
        ("1+2=3; 3+3=6; 5.6*4=24", WrongNumbers, Some(3), None),
        ("1+2=3; 3+3=6; 5:6*4=24", WrongNumbers, Some(3), None),
        ("1+2=3; 1+2=3", WrongNumbers, Some(2), None),
        ("(1+2+3)*4=24. Check: 1+2=3; 3+3=7", WrongValue, Some(3), None),
        ("1+2=3; 1*4=4", WrongNumbers, Some(2), None),
        ("1+2=4; 4*3=12", WrongValue, Some(1), None),
        ("1+2=3*4=12", WrongValue, Some(1), None),
        ("2^3=8", IllegalOperation, Some(1), None),
        ("3-4=-1; -1+1=0; 2/0=24", DivisionByZero, Some(3), Some(1)),
        ("2*3=6; 6*4=24", WrongNumbers, None, None),
        ("1+2=3; 3+3=6; 6+4=10", WrongValue, None, Some(3)),
        ("2/3=0.6", WrongValue, Some(1), None),
        ("1+2=3; 3+3=6; 6*4=24\nAnswer: 1+2+3+4 = 24", WrongValue, Some(4), None),
        ("1+2=3; 3+3=6; 6*4=24\n<answer>1+2+3+4</answer>", WrongNumbers, Some(4), None),
        ("<think>1+2=3; 3+3=6; 6*4=24", NoAnswer, None, None),
    ];
    for (working, verdict, wrong_step, dead_end_step) in cases {
        let found = mark("1 2 3 4", working);
        assert_eq!(
            (found.marking.verdict, found.wrong_step, found.dead_end_step),
            (verdict, wrong_step, dead_end_step),
            "{working}"
        );
    }
}

#[test]
fn long_texts_are_marked() {
    for piece in
        ["#", "(", "1=1;", "1,000", "<think>", "= ", "step ", "9", "0.3", "答案", "\\boxed ", " :", "**"]
    {
        let text = piece.repeat(50_000) + "correct";
        assert_ne!(mark("1 2 3 4", &text).marking.verdict, Correct, "{piece}");
    }
}

fn hands(sizes: std::ops::RangeInclusive<usize>, lowest: u16) -> impl Strategy<Value = Hand> {
    let text = |cards: Vec<u16>| Vec::from_iter(cards.iter().map(u16::to_string)).join(" ");
    prop::collection::vec(lowest..=9, sizes).prop_map(move |cards| text(cards).parse().unwrap())
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn our_own_steps_are_right(hand in hands(2..=7, 0), target in 1..=24u64) {
        let (solver, target) = (Solver::new(Rules::CLASSIC), Target::new(target).unwrap());
        let mut solutions = Vec::from_iter(solver.any_solution(&hand, target));
        if hand.numbers().len() <= 5 {
            solutions.extend(solver.expressions(&hand, target).step_by(7).take(200));
        }
        for steps in solutions.iter().map(|solution| solution.steps()) {
            let found = Checker::new(Rules::CLASSIC).check_steps(&steps, &(&hand).into(), target.into());
            prop_assert_eq!(found.marking.verdict, Correct, "{} {:?}", steps, found);
        }
    }

    #[test]
    fn our_own_countdown_steps_are_right(tiles in hands(3..=6, 2), target in 100..=999u64) {
        let answer = countdown::solve(&tiles, Target::new(target).unwrap()).unwrap();
        let goal = (answer.value as i64).into();
        let found = Checker::new(Rules::COUNTDOWN).check_steps(&answer.solution.steps(), &(&tiles).into(), goal);
        prop_assert_eq!(found.marking.verdict, Correct);
    }
}

proptest! {
    #![proptest_config(crate::seeded(10_000))]

    #[test]
    fn any_text_gets_a_verdict(working in prop_oneof![
        r"([-+*/(){}=.,:;!≈×$\n é：…#]|[0-4]|=|[1-4]|\*\*|\\frac|\\boxed|\\|</?answer>|</?think>|Assistant|答案|Step|answer is){0,18}",
        any::<String>(),
    ]) {
        let found = mark("1 2 3 4", &working);
        prop_assert_eq!(found.marking.detail.is_none(), found.marking.verdict == Correct);
        prop_assert!(found.marking.verdict != Correct || "1234".chars().all(|digit| working.contains(digit)));
    }
}
