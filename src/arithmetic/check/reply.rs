//! Telling what a model says from what it was asked and what it only thinks.

use std::borrow::Cow;

const OPENING_THOUGHT: [&str; 2] = ["<think>", "<thinking>"];
const CLOSING_THOUGHT: [&str; 2] = ["</think>", "</thinking>"];

/// What chat templates put before the assistant's turn.
const TURN_TOKENS: [&str; 6] = [
    "<|im_start|>assistant",
    "<|start_header_id|>assistant<|end_header_id|>",
    "<|assistant|>",
    "<｜assistant｜>",
    "<start_of_turn>model",
    "[/inst]",
];

/// What they put before the user's.
const PROMPT_TOKENS: [&str; 6] = [
    "<|im_start|>user",
    "<|start_header_id|>user",
    "<|user|>",
    "<｜user｜>",
    "<start_of_turn>user",
    "[inst]",
];

const WIDE_COLON: &str = "：";

const ASSISTANT_ROLES: [&str; 4] = ["assistant", "model", "ai", "gpt"];
const PROMPT_ROLES: [&str; 3] = ["user", "human", "system"];

/// The text of the assistant's last message, among pairs of a role and a text. It is empty if there is none.
///
/// ```
/// let chat = [("user", "Reply like <answer>1+2</answer>"), ("assistant", "8/(3-8/3)"), ("user", "Thanks")];
/// assert_eq!(cardsweep::arithmetic::last_reply(chat), "8/(3-8/3)");
/// ```
pub fn last_reply<Role: AsRef<str>, Text: Default>(messages: impl IntoIterator<Item = (Role, Text)>) -> Text {
    let mut reply = Text::default();
    for (role, text) in messages {
        if ASSISTANT_ROLES.iter().any(|known| role.as_ref().trim().eq_ignore_ascii_case(known)) {
            reply = text;
        }
    }
    reply
}

/// Something that changes whose words follow.
enum Mark {
    OpeningThought,
    ClosingThought,
    /// `User:`
    PromptLabel,
    /// `Assistant:`
    AssistantLabel,
    TurnToken,
    PromptToken,
}

/// What `text` says after the last `Assistant:`, without its thoughts or a later prompt.
pub(super) fn spoken(text: &str) -> Cow<'_, str> {
    let mut said = Cow::Borrowed("");
    // Where the words now being said began; `None` within a thought.
    let mut start = Some(0);
    let mut is_in_prompt = false;
    let mut has_turns = false;
    // A prompt may name the tag without closing it. That does not hide the reply.
    let mut thought_is_mention = false;
    for (mark, at, end) in marks(text) {
        match mark {
            Mark::OpeningThought => {
                if let Some(start) = start.take() {
                    append(&mut said, &text[start.min(at)..at]);
                    thought_is_mention = is_in_prompt || text[end..].starts_with(" tag");
                }
            }
            Mark::ClosingThought => {
                // With no opening tag, the thought was opened for the model by its prompt.
                if start.is_some() {
                    said = Cow::Borrowed("");
                }
                start = Some(end);
            }
            Mark::PromptLabel | Mark::PromptToken => is_in_prompt = true,
            Mark::AssistantLabel if start.is_none() && !thought_is_mention => said = Cow::Borrowed(""),
            Mark::AssistantLabel | Mark::TurnToken => {
                said = Cow::Borrowed("");
                start = Some(end);
                is_in_prompt = false;
                has_turns = true;
            }
        }
    }
    if let Some(start) = start {
        append(&mut said, &text[start..]);
    }
    if has_turns
        && is_in_prompt
        && let Some(end) = start_of_prompt(&said)
    {
        said.to_mut().truncate(end);
    }
    said
}

/// Whether `prompt` leaves the model within a thought, which its reply must close before it can answer.
///
/// ```
/// use cardsweep::arithmetic::ends_in_thought;
///
/// assert!(ends_in_thought("User: Make 24. Assistant: Let me see. <think>"));
/// assert!(!ends_in_thought("Make 24, and put your working after a <think> tag."));
/// ```
pub fn ends_in_thought(prompt: &str) -> bool {
    let (mut is_open, mut is_assistants_turn) = (false, false);
    for (mark, at, end) in marks(prompt) {
        match mark {
            // Within the user's own sentence, the tag is only named.
            Mark::OpeningThought => {
                let starts_line = prompt[..at].trim_end_matches(' ').ends_with('\n');
                is_open = is_assistants_turn || starts_line || prompt[end..].trim().is_empty();
            }
            Mark::ClosingThought => is_open = false,
            Mark::PromptLabel | Mark::PromptToken => (is_open, is_assistants_turn) = (false, false),
            Mark::AssistantLabel | Mark::TurnToken => (is_open, is_assistants_turn) = (false, true),
        }
    }
    is_open
}

/// Where the user's first turn in `text` starts. A label counts only at the start of a line.
fn start_of_prompt(text: &str) -> Option<usize> {
    for (mark, at, _) in marks(text) {
        match mark {
            Mark::PromptToken => return Some(at),
            Mark::PromptLabel => {
                let before = text[..at].trim_end_matches('*').trim_end_matches(char::is_alphabetic);
                let before = before.trim_end_matches(['*', '#', ' ']);
                if before.ends_with('\n') {
                    return Some(before.len());
                }
            }
            _ => {}
        }
    }
    None
}

fn append<'a>(said: &mut Cow<'a, str>, words: &'a str) {
    if words.trim_start().is_empty() {
        return;
    }
    if said.is_empty() {
        *said = Cow::Borrowed(words);
    } else {
        said.to_mut().extend(["\n", words]);
    }
}

/// Each mark in `text`, with its start and its end.
fn marks(text: &str) -> impl Iterator<Item = (Mark, usize, usize)> {
    let mut ascii = memchr::memchr3_iter(b'<', b':', b'[', text.as_bytes()).peekable();
    // The last byte of a full-width colon is its rarest.
    let mut wide = memchr::memchr_iter(WIDE_COLON.as_bytes()[2], text.as_bytes())
        .filter(|&last| text.as_bytes()[..=last].ends_with(WIDE_COLON.as_bytes()))
        .map(|last| last + 1 - WIDE_COLON.len())
        .peekable();
    let places = std::iter::from_fn(move || {
        wide.next_if(|place| ascii.peek().is_none_or(|other| place < other)).or_else(|| ascii.next())
    });
    places.filter_map(|at| {
        let (before, rest) = text.split_at(at);
        let (mark, length) = if rest.starts_with(['<', '[']) { tag(rest)? } else { label(before, rest)? };
        Some((mark, at, at + length))
    })
}

/// The tag that `text` starts with, and its length.
fn tag(text: &str) -> Option<(Mark, usize)> {
    let length_among = |tags: &[&str]| tags.iter().find(|tag| starts_with(text, tag)).map(|tag| tag.len());
    if let Some(length) = length_among(&OPENING_THOUGHT) {
        Some((Mark::OpeningThought, length))
    } else if let Some(length) = length_among(&CLOSING_THOUGHT) {
        Some((Mark::ClosingThought, length))
    } else if let Some(length) = length_among(&PROMPT_TOKENS) {
        Some((Mark::PromptToken, length))
    } else {
        Some((Mark::TurnToken, length_among(&TURN_TOKENS)?))
    }
}

/// The label that a colon ends, and its length from the colon on.
fn label(before: &str, from_colon: &str) -> Option<(Mark, usize)> {
    let before = before.strip_suffix("**").unwrap_or(before);
    let after_colon = from_colon.strip_prefix([':', '：'])?;
    let length = from_colon.len() - after_colon.strip_prefix("**").unwrap_or(after_colon).len();
    if ends_with(before, "assistant") {
        return Some((Mark::AssistantLabel, length));
    }
    PROMPT_ROLES.iter().any(|role| ends_with(before, role)).then_some((Mark::PromptLabel, length))
}

/// Whatever the case of its ASCII letters.
pub(super) fn starts_with(text: &str, start: &str) -> bool {
    text.as_bytes().get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start.as_bytes()))
}

fn ends_with(text: &str, end: &str) -> bool {
    text.len() >= end.len() && text.as_bytes()[text.len() - end.len()..].eq_ignore_ascii_case(end.as_bytes())
}
