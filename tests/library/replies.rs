//! Finding the answer in a model's reply.

use cardsweep::arithmetic::Verdict::{self, *};
use cardsweep::arithmetic::{Checker, Rules};

/// In each reply, `@` stands for a right expression.
fn assert_all(is_strict: bool, verdict: Verdict, replies: &[&str]) {
    let checker = Checker::new(Rules::CLASSIC).strict(is_strict);
    let mark =
        |reply: &str| checker.check(&reply.replace('@', "8/(3-8/3)"), &"3 3 8 8".parse().unwrap(), 24.into());
    let others = Vec::from_iter(
        replies.iter().map(|reply| (reply, mark(reply))).filter(|(_, found)| found.verdict != verdict),
    );
    assert!(others.is_empty(), "{others:#?}");
}

#[test]
fn thoughts_and_prompts_hold_no_answer() {
    let replies = [
        "<think><answer>@</answer>",
        "<THINK>\\boxed{@}</THINK> I give up",
        "<answer>@</answer> hm </think> no idea",
        "<think>a</think><think><answer>@</answer>",
        "<think>She wrote Assistant: <answer>@</answer>",
        "User: like <answer>@</answer>\n**Assistant:** sorry",
        "like <answer>@</answer>\nAssistant：不知道",
        "<|im_start|>user\n<answer>@</answer><|im_end|>\n<|im_start|>assistant\n",
        "[INST] <answer>@</answer> [/INST] no",
        "Assistant: no idea\n**User:** try <answer>@</answer>",
        "<|im_start|>assistant\nno<|im_end|>\n<|im_start|>user\n<answer>@</answer>",
    ];
    assert_all(false, NoAnswer, &replies);
    assert_all(true, NoAnswer, &replies);
}

#[test]
fn answers_are_found_after_phrases_and_on_the_last_line() {
    assert_all(
        false,
        Correct,
        &[
            "hm</think>@",
            "Assistant: <answer>@</answer>\nUser: now do <answer>1+2</answer>",
            "Assistant: A note for the user: the answer is @",
            "Final Answer: The final answer is $@$. I hope it is correct.",
            "<answer>@</answer><think>or 8*3?</think>",
            "User: think in <think> first.\nAssistant: @",
            "<think>2**3</think>So the answer is **@ = 24**.",
            "The answer is @, which uses each card once.",
            "The answer is $@$. Hope that helps!",
            "The answer is @.\nThe answer is correct.",
            "#### Working\nhm\n#### @",
            "\\boxed{@}\nSo the answer is 24.",
            "\\boxed{@}\n#### Check",
            "\\(\\boxed @\\) it is",
            "$@ = \\boxed 24$",
            "所以答案是 @。",
            "**答案**：@，每个数用一次",
            "8/3 = 8/3\nSo:\n\\[\n@ = 24\n\\]",
            "(8+3)*3\n@",
            "8/\n(3-8/3)",
        ],
    );
    assert_all(false, WrongValue, &["\\boxed{@}\nNo, the answer is 8+8+3+3", "@\n8+8+3+3"]);
    assert_all(
        false,
        NoAnswer,
        &[
            "The answer is not @",
            "The answer is @, plus 1",
            "The answer is @, or 8+8+3+3",
            "8 / 3 = 8/3\n3 - (8/3) = 1/3\n8 / (1/3) = 24",
            "so 5 +\n@",
        ],
    );
}

#[test]
fn strict_takes_only_a_closed_tag() {
    assert_all(
        true,
        Correct,
        &["<think>x</think><answer> @ = 24 </answer>\nAnswer: 1", "<answer>\\boxed{@}</answer>"],
    );
    assert_all(true, NoAnswer, &["@", "<answer>@", "\\boxed{@}", "Answer: @", "@</answer>"]);
}
