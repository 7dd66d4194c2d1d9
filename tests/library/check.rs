use cardsweep::arithmetic::Verdict::{self, *};
use cardsweep::arithmetic::{Marking, Rules, Target, check};
use proptest::prelude::*;

fn mark(dealt: &str, answer: &str, rules: Rules) -> Marking {
    check(answer, &dealt.parse().unwrap(), Target::CLASSIC.into(), rules)
}

fn assert_all(verdict: Verdict, dealt: &str, answers: &[&str]) {
    for answer in answers {
        let marking = mark(dealt, answer, Rules::CLASSIC);
        assert_eq!(
            (marking.verdict, marking.detail.is_none()),
            (verdict, verdict == Correct),
            "{answer}: {marking:?}"
        );
    }
}

#[test]
fn answers_are_read_as_people_and_models_write_them() {
    assert_all(
        Correct,
        "1 2 3 4",
        &[
            "(1+2+3)×4",
            "4(1+2+3)",
            "(1+2+3)4",
            "(1+3)(2+4)",
            "[1+2+3] x 4",
            "{1+2+3}·4",
            "（１＋２＋３）＊４",
            "4÷A*2*3",
            "4:1(2)(3)",
            "-(1+2+3)*-4",
            "−4 × (−1 − 2 − 3)",
            "1*2*3*4 = 24",
            "24 = 1*2*3*4",
            "1*2*3*4 = 25",
            "1*2*3*4=49/2",
            "1*2*3*4 == 24!",
            "**1*2*3*4**",
            "**1*2*3*4 = 24**.",
            "**1*2*3*4** = 24",
            "1*2*3*4 = **24**",
            "`1*2*3*4`",
            "```python\n1*2*3*4\n```",
            "1*2*3*4.",
            r"$\left(1+2+3\right) \times 4$",
            r"\(\frac{2 \cdot 3}{\frac{1}{4}} = 24\)",
            r"\[ \dfrac{4}{1}\,(2)\,3 \]",
            r"4 \div 1 \* 2 \* 3",
            "<answer>1+2</answer> no: <answer> 1*2*3*4 </answer> Done.",
            r"Try \boxed{5}, then \boxed{\frac{4}{1}*2*3}.",
            "Steps: 1+2=3\nAnswer: 1*2*3*4 = 24\nThanks!",
            "**Answer:** 1*2*3*4",
            "**Final answer: 1*2*3*4**",
            "**Answer**: **1*2*3*4**.",
            "ANSWER:\n\\[\n1*2*3*4\n\\]",
            r"Answer: 1*2*3*4 = \boxed{24}",
            r"<answer>It is \boxed{1*2*3*4}</answer>",
            "<answer>Answer: 1*2*3*4</answer>",
            "Answer: 1+2\nNo, <answer>1*2*3*4</answer>",
            "<answer>1*2*3*4</answer> as the <answer> tag asks",
            "Answer: 1*2*3*4\nHere is why this is the answer: all four are used.",
            "<answer>1*2*3*4</answer>\nA wrong answer: 1+2+3+4",
            "That gives the answer: 1*2*3*4",
            "The final answer is: \"1*2*3*4\"<|im_end|>",
            "### Final Answer\n- 1*2*3*4",
            "Answer: **1*2*3*4** = **24**",
            "Answer: 24 = **1*2*3*4**",
            "Answer: 1*2*3*4 = 24 (each number once)",
            r"\textbf{Answer:} 1*2*3*4",
            "So:\n$1*2*3*4 = \\boxed{24}$",
            r"\frac41 \cdot~\lbrack 2 • 3 \rbrack",
        ],
    );
    assert_all(Correct, "A J Q K", &["(K-J)xQxA", "(13-11)*12*1"]);
}

#[test]
fn the_first_verdict_that_applies_is_given() {
    let deep = format!("{}1*2*3*4{}", "(".repeat(201), ")".repeat(201));
    assert_all(
        NoAnswer,
        "1 2 3 4",
        &[
            "",
            " . ",
            "impossible",
            "1 2 3 4",
            "(1+2+3*4",
            "(1+2+3]*4",
            "1+2+",
            "2**",
            "1*2*3*~4",
            "<answer></answer>",
            &deep,
        ],
    );
    assert_all(Correct, "1 2 3 4", &[&deep[1..deep.len() - 1]]);
    assert_all(
        IllegalOperation,
        "1 2 5 7",
        &[
            "7*7//2*1",
            "5**2-1*1",
            "5^2-1",
            "5²-1",
            "4!",
            "√9*8",
            "sqrt(9)*8",
            r"\sqrt[3]{8}*12",
            "pow(5,2)-1",
            "2.5*7",
            ".5*48",
            "24.0",
            "1/0+2^2",
        ],
    );
    assert_all(
        WrongNumbers,
        "1 2 3 4",
        &["24", "12*2", "1*2*3*4*1", "2*3*4", "1/0", &"9".repeat(5_000), &["9"; 100_000].join("*")],
    );
    assert_all(DivisionByZero, "1 2 3 4", &["4/(3-2-1)"]);
    assert_all(WrongValue, "1 2 3 4", &["1+2+3+4 = 24", "4/2(1+3)"]);
    assert_eq!(mark("1 2 7 7", "7*7/2*1", Rules::CLASSIC).value.as_deref(), Some("49/2"));
    assert_eq!(
        mark("1 2 3 4", "2*2*6", Rules::CLASSIC).detail.as_deref(),
        Some("never dealt: 6; used too often: 2; not used: 1 3 4")
    );
}

#[test]
fn rules_forbid_steps() {
    assert_eq!(mark("3 3 8 8", "8/(3-8/3)", Rules::CLASSIC.without_fractions()).verdict, IllegalOperation);
    let answers = ["8*3", "8*3*3*3", "(3-8)*(3-8)", "8*3+(3-3)", "-8*-3", "8/3*3*3"];
    let expected =
        [Correct, WrongNumbers, IllegalOperation, IllegalOperation, IllegalOperation, IllegalOperation];
    assert_eq!(answers.map(|answer| mark("3 3 8 8", answer, Rules::COUNTDOWN).verdict), expected);
}

#[test]
fn sixteen_large_numbers_are_exact() {
    let numbers = [u64::MAX; 16].map(|number| number.to_string());
    let answer = format!("{}/({})", numbers[..8].join("*"), numbers[8..].join("*"));
    assert_eq!(
        check(&answer, &numbers.join(" ").parse().unwrap(), "1".parse().unwrap(), Rules::CLASSIC).verdict,
        Correct
    );
}

proptest! {
    #![proptest_config(crate::seeded(20_000))]

    #[test]
    fn any_text_gets_a_verdict(answer in prop_oneof![
        r"([-+*/(){}\[\]=.,:!^×²√$`\n é：]|[0-4]|\*\*|\\frac|\\boxed|\\|</?answer>|Answer:|```){0,14}",
        any::<String>(),
    ]) {
        let marking = mark("1 2 3 4", &answer, Rules::CLASSIC);
        prop_assert_eq!(marking.detail.is_none(), marking.verdict == Correct);
        prop_assert!(marking.verdict != Correct || marking.value.as_deref() == Some("24"));
    }
}

#[test]
fn a_long_line_of_labels_is_read_to_its_last_answer() {
    let answer = "x answer: ".repeat(90_000) + "1*2*3*4";
    assert_eq!(mark("1 2 3 4", &answer, Rules::CLASSIC).verdict, Correct);
}
