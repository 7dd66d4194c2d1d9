//! The shapes that replies and working come in, and what must not pass for a right answer.

use cardsweep::arithmetic::Verdict::{self, *};
use cardsweep::arithmetic::{Checker, Deck, HandSize, Marking, Rules, Solver, StepMarking, Target};
use cardsweep::sweep::Progress;
use proptest::prelude::*;
use proptest::sample::select;

const DEFAULT: Checker = Checker::new(Rules::CLASSIC);
const STRICT: Checker = DEFAULT.strict(true);

/// In a reply, `@` stands for a solution of 3 3 8 8.
fn mark(checker: Checker, dealt: &str, reply: &str) -> Marking {
    checker.check(&reply.replace('@', "8/(3-8/3)"), &dealt.parse().unwrap(), 24.into())
}

fn mark_steps(checker: Checker, dealt: &str, working: &str) -> StepMarking {
    let working = working.replace('@', "8/(3-8/3)");
    checker.check_working(&working, &dealt.parse().unwrap(), 24.into(), &Progress::new()).unwrap()
}

/// Each reply gets `verdict`: as it is, in a tag, and with `--strict`.
fn assert_all(dealt: &str, verdict: Verdict, replies: &[&str]) {
    let mut others = Vec::new();
    for reply in replies {
        let tagged = format!("<answer>{reply}</answer>");
        let found =
            [mark(DEFAULT, dealt, reply), mark(DEFAULT, dealt, &tagged), mark(STRICT, dealt, &tagged)];
        others.extend(
            found
                .into_iter()
                .find(|found| found.verdict != verdict)
                .map(|found| format!("{reply:?}: {found:?}")),
        );
    }
    assert!(others.is_empty(), "{}", others.join("\n"));
}

#[test]
fn an_expression_is_found_after_words_that_lead_in_to_it() {
    assert_all(
        "3 3 8 8",
        Correct,
        &[
            "8*3\n@",
            "The expression is @ = 24.",
            "Solution: @",
            "**Solution:** @",
            "**Final expression**: `@`",
            "Solution = @",
            "Solution - @ (each number once)",
            "## Solution\n@ = 24\n\nEnjoy, no number is reused.",
            "Lösung: 8:(3-8:3)",
            "解：8÷（3－8÷3）＝24",
            "So, @ = 24",
            "Therefore $@ = 24$.",
            "Here's one way: @",
            "It's @",
            "Got it! @ = 24",
            "Using 3, 3, 8 and 8: @",
            "We can use @ to make 24.",
            "@ equals 24",
            "One solution is @, which uses each card once. Hope that helps!",
            "8+8+3+3 does not work, so the expression is @.",
            "The expression is @, since 3-8/3 is 1/3.",
            "8/3 = 8/3\n3-8/3 = 1/3\nSo we get @ = 24.\n\nLet me know if you want more.",
            "Here is the solution:\n\\[\n@\n\\]\nCheck:\n- 8/3 = 2.67\n- 3 - 8/3 = 1/3",
            r"The equation is \(\frac{8}{3 - \frac{8}{3}} = 24\).",
            r"The expression is $@ = \boxed{24}$",
            "Answer: The expression is @",
            "The expression @ evaluates to 24.",
            "The expression @ simplifies to 24.",
            "The expression $@$ results in 24.",
            "The expression @ yields 24.",
            "The expression is @ = 24, using each number only once and no other numbers.",
            "The solution is @, which does not use any number twice.",
            "For example, @ = 24",
            "It seems impossible at first, but @ = 24.",
            "It is not easy but @ = 24.",
            "I found it: @!",
            "The answer is @!",
        ],
    );
    assert_all("3 3 8 8", WrongValue, &["The expression is 8+8+3+3 = 24.", "Solution: @\nSolution: 8+8+3+3"]);
    assert_all("3 3 8 8", WrongNumbers, &["Solution: 8*3", "Solution: 1 + @", "The expression is @ + 1"]);
}

#[test]
fn an_expression_that_is_denied_or_changed_is_no_answer() {
    assert_all(
        "3 3 8 8",
        NoAnswer,
        &[
            "The expression is not @",
            "I don't think the expression is @",
            "Wrong: @",
            "Example: @",
            "Maybe it is @",
            "Is it @?",
            "It is 8+8+3+3 or @",
            "Solution: @ or 8+8+3+3",
            "Solution: 1 plus @",
            "Solution: twice @",
            "Solution: @ (plus 1)",
            "The solution is @, which does not work.",
            "The solution is @, which is not 24.",
            "The expression @ is not the answer.",
            "Solution: @\nThat does not work.",
            "Solution: @, then add 1",
            "Solution: @. Then add 1.",
            "Solution: @\n+ 1",
            "The expression is @. No, that is wrong.",
            "First 8/3 = 8/3, then 3-8/3 = 1/3, so 8/(1/3) = 24",
        ],
    );
}

#[test]
fn the_place_of_an_answer_decides_whether_it_counts() {
    for (reply, default, strict) in [
        ("<answer>@</answer>\nWait, that is wrong. \\boxed{8+8+3+3}", WrongValue, WrongValue),
        ("<answer>@</answer>\nAnswer: No solution", WrongValue, WrongValue),
        ("<answer>8+8+3+3</answer>\n\\boxed{@}", Correct, WrongValue),
        ("<answer>@</answer>\n\\boxed{24}", Correct, Correct),
        ("<answer>8+8+3+3</answer>\n\\boxed{24}", WrongValue, WrongValue),
    ] {
        for (checker, verdict) in [(DEFAULT, default), (STRICT, strict)] {
            assert_eq!(mark(checker, "3 3 8 8", reply).verdict, verdict, "{reply}");
            assert_eq!(mark_steps(checker, "3 3 8 8", reply).marking.verdict, verdict, "{reply}");
        }
    }
}

#[test]
fn a_chain_is_judged_by_its_first_side() {
    let chains = [
        "@ = 8/(1/3) = 24",
        "@ = 8*3",
        "24 = @ = 8/(1/3)",
        "24 = 8/(1/3) = @",
        "@ = 8/(3-2⅔) = 8/0.33 ≈ 24",
        "@\n= 8/(1/3)\n= 24",
        "So:\n@\n= 8/(1/3)\n= 24",
        "The answer is @ = 8/(1/3) = 24.",
        r"\boxed{@ = \frac{8}{1/3} = 24}",
    ];
    assert_all("3 3 8 8", Correct, &chains);
    assert_all("3 3 8 8", WrongValue, &["8+8+3+3 = @ = 24"]);
    assert_all("3 3 8 8", WrongNumbers, &["8*3 = @ = 24"]);
    assert_all("3 3 8 8", NoAnswer, &["@ = 24 or 8+8+3+3 = 24", "8+8=16\n(16+3)=19", "8+8=16, 16+3=19"]);
}

#[test]
fn a_box_within_an_expression_is_not_the_answer() {
    assert_all(
        "3 3 8 8",
        NoAnswer,
        &[
            r"\boxed{@}+1",
            r"So $\boxed{@}$ − 1 = 23",
            r"\boxed{@} \times 2",
            r"\boxed{@}^2",
            r"\boxed{@}(2)",
            r"\left(\boxed{@}\right) / (1+1)",
            r"\boxed{@} plus 1",
            "\\boxed{@}\n+1",
            r"1 + \boxed{@}",
            r"2\boxed{@}",
            r"-\boxed{@}",
            r"\sqrt{\boxed{@}}",
            r"\frac{1}{\boxed{@}}",
            r"\boxed{1} + \boxed{@}",
            r"√\boxed{@}",
            r"\boxed{@}+\pi",
            r"\boxed{@} + x",
            r"\boxed{@} - x",
            r"x - \boxed{@}",
            r"\boxed{@} \bmod 5",
            r"\boxed{@} plus one",
            r"one plus \boxed{@}",
            r"\boxed{@} squared",
            r"So $\boxed{@}!$",
            r"\boxed{@} - 1 is 23",
            r"So 48 - \boxed{@}",
        ],
    );
    assert_all(
        "3 3 8 8",
        Correct,
        &[
            r"\boxed{@} = 24",
            r"- **\boxed{@}**",
            r"To make 24: \boxed{@}!",
            r"\boxed{@} - a hard one",
            r"\boxed{@} (4 cards)",
            r"**Answer:** \boxed{@} — 4 cards, each used once",
            r"\boxed{@} - 4 numbers used once",
            r"Attempt 2 - \boxed{@}",
            r"Using 3, 3, 8, 8 - $\boxed{@}$",
            r"So $\boxed{@}$!",
            r"It's - *\boxed{@}* (4 cards)",
            r"Answer: \boxed{@}!",
            "\\boxed{@}\n- 8/3 = 2.67",
        ],
    );
    let working = r"8/3 = 8/3; 3-8/3 = 1/3; 8/(1/3) = 24. So \boxed{@}+1";
    assert_eq!(mark_steps(DEFAULT, "3 3 8 8", working).marking.verdict, WrongNumbers);
}

#[test]
fn no_solution_is_right_only_where_there_is_none() {
    let claims = [
        "No solution",
        "NO_SOLUTION",
        "**No solution exists.**",
        "There is no valid solution for these numbers.",
        "There's no possible solution",
        "It is impossible to make 24 with addition, subtraction, multiplication, or division.",
        "Not possible",
        "This can't be done.",
        "24 cannot be made from these cards.",
        "There is no way to reach 24.",
        "I tried everything, but the puzzle is unsolvable.",
        "1+1+1+1 = 4\n1*1*1*1 = 1\nSo there is no solution. The numbers are not large enough.",
        "No exact solution. The closest is (1+1)*(1+1) = 4.",
        "Answer: None",
        "The answer is: impossible",
        r"\boxed{\text{No solution}}",
        "无解",
        "Keine Lösung",
        "无法得到24",
        "There is no solution, even with fractions.",
        "No solution, even if you use brackets.",
        "No solution. 1+1+1+1 = 4 only.",
        "24 is unreachable.",
        "No solution. 1+1+1+1 = 4.",
        "So it is impossible.",
        "Impossible. The numbers are too small.",
    ];
    assert_all("1 1 1 1", Correct, &claims);
    assert_all("3 3 8 8", WrongValue, &claims);
    for claim in claims {
        assert_eq!(mark_steps(DEFAULT, "1 1 1 1", claim).marking.verdict, Correct, "{claim}");
    }
    assert_eq!(mark(DEFAULT, "3 8", "No solution").detail.as_deref(), Some("there is a solution: 8*3"));
    assert_eq!(mark(DEFAULT, "1 1 1 1", "Impossible").verdict, Correct);
    assert_eq!(mark(DEFAULT, "1 1 1 1", "It is impossible with 1, 1, 1, 1.").verdict, Correct);
    assert_eq!(mark(DEFAULT, "1 1 1 1", "None").verdict, NoAnswer);
    assert_eq!(mark(STRICT, "1 1 1 1", "No solution").verdict, NoAnswer);
    assert_eq!(mark_steps(DEFAULT, "1 1 1 1", "1+1=3. No solution").wrong_step, Some(1));
    assert_eq!(mark_steps(DEFAULT, "3 8", "3+8=11. No solution").marking.verdict, WrongValue);
}

#[test]
fn giving_up_or_hedging_claims_nothing() {
    assert_all(
        "1 1 1 1",
        NoAnswer,
        &[
            "I can't find a solution",
            "I cannot make 24",
            "No solution yet",
            "No solution without fractions",
            "Error: host unreachable",
            "Network is unreachable",
            "The server cannot be reached.",
            "No expression was provided.",
            "Nothing is impossible!",
            "That is not possible, I am a language model.",
            "That is not possible. I am a language model.",
            "No solution?",
            "Maybe there is no solution",
            "It is not impossible",
            "It is impossible to say",
            "If there is no solution, say so",
            "No solution, or 1+1+1+1",
            "No solution. Wait, let me look again.",
        ],
    );
    assert_all("1 1 1 1", WrongValue, &["No solution\n1+1+1+1", "No solution. Solution: 1+1+1+1"]);
}

#[test]
fn no_solution_is_judged_by_the_checkers_own_rules() {
    let verdict = |rules, dealt: &str, goal: i64| {
        Checker::new(rules).check("No solution", &dealt.parse().unwrap(), goal.into()).verdict
    };
    let only = |operators: &str| Rules::CLASSIC.with_operators(operators.parse().unwrap());
    assert_eq!(verdict(Rules::CLASSIC.without_fractions(), "3 3 8 8", 24), Correct);
    assert_eq!(verdict(only("+*"), "3 3 8 8", 24), Correct);
    assert_eq!(verdict(Rules::CLASSIC, "24 100", 24), Correct);
    assert_eq!(verdict(Rules::COUNTDOWN, "24 100", 24), WrongValue);
    assert_eq!(verdict(Rules::COUNTDOWN, "1 1 2 2 3 3", 999), Correct);
    // An answer may be `-1-1-1-1`, or `1-(-2)`.
    assert_eq!(verdict(Rules::CLASSIC, "1 1 1 1", -4), WrongValue);
    assert_eq!(verdict(only("-"), "1 2", 3), WrongValue);
    assert_eq!(verdict(Rules::CLASSIC, "1 1 1 1 1 1 1", 24), Correct);
    assert_eq!(verdict(Rules::CLASSIC, "1 1 1 1 1 1 1 1", 24), NoAnswer);
    assert_eq!(verdict(Rules::CLASSIC, &format!("{0} {0} {0}", u64::MAX), 24), NoAnswer);

    for hand in "1..13".parse::<Deck>().unwrap().deal(HandSize::CLASSIC, 1).take(100) {
        let is_solvable = Solver::new(Rules::CLASSIC).any_solution(&hand, Target::CLASSIC).is_some();
        let found = DEFAULT.check("No solution", &(&hand).into(), 24.into());
        assert_eq!(found.verdict, if is_solvable { WrongValue } else { Correct }, "{hand}");
    }
}

#[test]
fn working_is_read_in_the_ways_that_it_is_written() {
    let mut misread = Vec::new();
    for (dealt, working) in [
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3"),
        ("3 3 3 7", "I need 8x3. 3/3=1, 1+7=8, and then 8x3=?"),
        ("3 3 3 7", "3/3=1\n1+7\n8x3"),
        ("3 3 3 7", "3/3, 1+7, 8x3"),
        ("3 3 3 7", "3/3 then 1+7 and then 8x3."),
        ("3 3 3 7", "3/3=1, +7=8, x3=24"),
        ("3 3 3 7", "3/3=1, +7=8, x3"),
        ("3 3 3 7", "3/3=1\n+ 7 = 8\n* 3 = 24"),
        ("3 3 3 7", "3/3=1, add 7 = 8, times 3 = 24"),
        ("3 3 3 7", "3/3=1 / 1+7=8 / 8x3=24"),
        ("3 3 3 7", "3/3=1 - 1+7=8 - 8x3=24"),
        ("3 3 3 7", "1 - 3/3=1\n2 - 1+7=8\n3 - 8x3=24"),
        ("3 3 3 7", "8x3=24 because 1+7=8 and 3/3=1"),
        ("3 3 3 7", "8x3=24, since 3/3=1 and 1+7=8"),
        ("3 3 8 8", "8/3=2 and 2/3; 3-2 and 2/3=1/3; 8÷1/3=24"),
        ("3 3 8 8", "24 = 8/(1/3) = @"),
        ("1 5 5 5", "1:5=0'2; 5-0'2=4'8; 4'8*5=24"),
        ("1 5 5 5", "1:5=0·2; 5-0·2=4·8; 4·8*5=24"),
        ("3 3 3 7", "3/3=1, 3/3=1, 1+7=8, 7+1=8, 8x3=24. So 8x3=24!"),
        ("3 3 3 7", "3/3=1; 1+7=8; as 3/3=1 and 1+7=8, 8x3=24"),
        ("3 3 8 8", "8/3=8/3; 8/3=8/3; 3-8/3=1/3; 8/(1/3)=24"),
        ("1 2 3 4", "1+2=3; 3+3=6; 6*4=24. In short, 1+2=3 and 6*4=24."),
        ("3 3 3 7", "3/3 -> 1, 1+7 => 8, 8x3 → 24"),
        ("3 3 3 7", "3/3 → 1 → 1+7 → 8 → 8x3 → 24"),
        ("3 3 3 7", "3/3=1 → 1+7=8 → 8x3=24"),
        ("3 3 3 7", "3 3 3 7 -> 3/3=1 -> 1 3 7 -> 1+7=8 -> 3 8 -> 8*3=24"),
        ("3 3 3 7", r"$3 \div 3 \to 1$, $1+7 \rightarrow 8$, $8 \times 3 \Rightarrow 24$"),
        ("3 3 8 8", "8/3 → 8/3 → 3-8/3 → 1/3 → 8/(1/3) → 24"),
        ("3 3 8 8", "@ → 8/(1/3) = 24"),
        ("3 3 8 8", "8/3 = 2 2/3; 3 - 2 2/3 = 1/3; 8 ÷ 1/3 = 24"),
        ("3 3 8 8", "8÷3=2⅔, 3−2⅔=⅓, 8÷⅓=24"),
        ("3 3 8 8", "8/3 → 2 ⅔\n3 - 2 ⅔ → ⅓\n8 : ⅓ → 24"),
        ("3 3 8 8", "8/3=2 2/3 3-2 2/3=1/3 8/(1/3)=24"),
        ("3 3 8 8", r"8 \div 3 = 2\frac{2}{3}; 3 - 2\frac{2}{3} = \frac13; 8 \div \frac13 = 24"),
        ("3 3 8 8", "@ = 8/(3 - 2 2/3) = 24"),
        ("3 3 8 8", "8:3=2,(6); 3-2,(6)=0,(3); 8:0,(3)=24"),
        ("3 3 8 8", r"8/3 = 2.\overline{6}; 3 - 2.\overline{6} = 0.\overline{3}; 8/0.\overline{3} = 24"),
        ("3 3 8 8", "8:3≈2,667\n3-2,667=0,333\n8:0,333=24"),
        ("1 5 5 5", "1:5=0,2; 5-0,2=4,8; 4,8*5=24"),
        ("1 5 5 5", "1 : 5 = 0,2, 5 − 0,2 = 4,8, 4,8 · 5"),
        ("1 5 5 5", "1:5=0,2,5-0,2=4,8,4,8*5=24"),
        ("1 5 5 5", "1:5 → 0,2 5-0,2 → 4,8 4,8*5 → 24"),
        ("3 3 3 7", "3/3=1,1+7=8,8x3=24"),
        ("3 3 3 7", "3:3=1; 1+7=8; 8.3=24"),
        ("3 3 3 7", "3 divided by 3 is 1. 1 plus 7 makes 8. 8 times 3 equals 24."),
        ("3 3 3 7", "3 durch 3 = 1; 1 plus 7 = 8; 8 mal 3 = 24"),
        ("1 2 3 4", "Aim for 6*4 → 24. 1+2=3; 3+3=6; 6*4=24"),
        ("1 2 3 4", "6*4 is 24, so look for a 6. 1+2=3; 3+3=6; 6*4=24"),
    ] {
        let found = mark_steps(DEFAULT, dealt, working);
        if found.marking.verdict != Correct {
            misread.push(format!("{working:?}: {found:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn wrong_working_stays_wrong_and_unread_working_is_not_accused() {
    let mut misread = Vec::new();
    for (dealt, working, verdict, wrong_step) in [
        ("3 3 3 7", "3/3=1, 1+7=8, 8+3", WrongValue, None),
        ("3 3 3 7", "3/3=1, 1+7=8, 8+3, 8-3, 8x3", WrongNumbers, Some(4)),
        ("3 3 3 7", "3/3 → 1, 1+7 → 9, 8x3 → 24", WrongValue, Some(2)),
        ("3 3 3 7", "3/3 → 2\nAnswer: (3/3+7)*3", WrongValue, Some(1)),
        ("3 3 3 7", "3/3=1, 3/3=1, 1+7=9", WrongValue, Some(3)),
        ("3 3 3 7", "3/3 is 1, 1 plus 7 is 9", WrongValue, Some(2)),
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3 ≠ 24", NoAnswer, None),
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3 != 24", NoAnswer, None),
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3 is not 24", NoAnswer, None),
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3 = twenty-five", NoAnswer, None),
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3 > 25", NoAnswer, None),
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3 is 25", WrongValue, Some(3)),
        ("3 3 3 7", "3/3=1, 1+7=8, 8x3 → twenty", NoAnswer, None),
        ("3 3 3 7", "3/3=1, +7=9, x3=24", WrongValue, Some(2)),
        ("3 3 3 7", "3/3=1, raise it by 7 = 8, 8x3=24", NoAnswer, Some(2)),
        ("3 3 3 7", "1 - (3/3+7)*3 = 24", WrongNumbers, Some(1)),
        // A step that is said twice makes its number once.
        ("4 8", "4+8=12; 4+8=12; 12+12=24", WrongNumbers, Some(3)),
        ("1 2 3 4", "1+2=3; 3+3=6; 6*4=24. Check: 1+2=3; 3+3=7", WrongValue, Some(5)),
        ("3 3 8 8", "8/3 = 2⅓; 3 - 2⅓ = ⅓; 8/⅓ = 24", WrongValue, Some(1)),
        ("1 5 5 5", "1:5=0,2; 5-0,2=4,7; 4,8*5=24", WrongValue, Some(2)),
        ("3 3 3 7", "3/3=1; 1+7=8; 8 keer 3 = 24", NoAnswer, Some(3)),
        ("3 3 3 7", "3/3=1; 1+7=8; 8 ⊗ 3 = 24", NoAnswer, Some(3)),
        ("3 3 3 7", "3/3=1. Add 1 and 7 for 8. 8*3=24", NoAnswer, Some(2)),
        ("3 3 3 7", "3/3=1; 1+7=8. Multiply that by 3 for 24.", NoAnswer, None),
        ("3 3 3 7", "3/3 → 1 → +7 → 8 → ×3 → 24", NoAnswer, None),
        ("3 3 3 7", "3/3=1 3 7; 1+7=8; 8*3=24", NoAnswer, Some(1)),
    ] {
        let found = mark_steps(DEFAULT, dealt, working);
        if (found.marking.verdict, found.wrong_step) != (verdict, wrong_step) {
            misread.push(format!("{working:?}: {found:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// Replies of several parts, each of which is one of `answers` in some wrapping.
fn replies(answers: &'static [&'static str]) -> impl Strategy<Value = String> {
    const WRAPPINGS: &[&str] = &[
        "%",
        "% = 24",
        "**%**",
        "$%$",
        "\\boxed{%}",
        "\\boxed{%}+1",
        "Answer: %",
        "The answer is %.",
        "Solution: %",
        "So we get %",
        "#### %",
        "not %",
        "<answer>%</answer>",
        "<answer>%</answer>",
        "<answer>%",
        "%</answer>",
        "<think>%</think>",
        "答案：%",
        "% → 24",
    ];
    let part = (
        select(answers),
        select(WRAPPINGS),
        select(WRAPPINGS),
        select(&["\n", " ", ". ", ", ", "\n\n", " = ", ""][..]),
    );
    prop::collection::vec(part, 1..4).prop_map(|parts| {
        let mut reply = String::new();
        for (answer, inner, outer, separator) in parts {
            reply += &outer.replace('%', &inner.replace('%', answer));
            reply += separator;
        }
        reply
    })
}

proptest! {
    #![proptest_config(crate::seeded(2_000))]

    #[test]
    fn strict_is_never_laxer_than_the_default(
        reply in replies(&["@", "@", "8*3", "8+8+3+3", "24", "2**3", "No solution", "8/3 = 2⅔", "8+8 = 17", "hm"]),
        dealt in select(&["3 3 8 8", "1 1 1 1"][..]),
        rules in select(&[Rules::CLASSIC, Rules::COUNTDOWN][..]),
    ) {
        let (default, strict) = (Checker::new(rules), Checker::new(rules).strict(true));
        let worth = |checker| match mark(checker, dealt, &reply).verdict {
            NoAnswer => 0,
            Correct => 2,
            _ => 1,
        };
        prop_assert!(worth(strict) <= worth(default));
        let steps_are_right = |checker| mark_steps(checker, dealt, &reply).marking.verdict == Correct;
        prop_assert!(!steps_are_right(strict) || steps_are_right(default));
    }

    #[test]
    fn no_wrapping_makes_wrong_answers_right(
        reply in replies(&["8*3", "8+8+3+3", "24", "1+@", "@-1", "No solution", "8/3 = 2,5"]),
    ) {
        prop_assert_ne!(mark(DEFAULT, "3 3 8 8", &reply).verdict, Correct);
        prop_assert_ne!(mark_steps(DEFAULT, "3 3 8 8", &reply).marking.verdict, Correct);
    }

    #[test]
    fn any_text_gets_a_verdict(
        text in r"([-+*/(){}=.,:;!?→⅔²é解。：\n ]|[0-4]|[1-4]|=| |\\boxed|\\frac|\\overline|so|is|no solution|times|</?answer>){0,20}",
    ) {
        for found in [mark(DEFAULT, "1 2 3 4", &text), mark_steps(DEFAULT, "1 2 3 4", &text).marking] {
            prop_assert_eq!(found.detail.is_none(), found.verdict == Correct);
        }
    }
}
