//! What a cell of answers holds: one reply, or a list of them.

use std::borrow::Cow;

use crate::arithmetic::{Dealt, Goal, Rules, Verdict, check};
#[cfg(feature = "json")]
use crate::chat::{self, Said};
#[cfg(feature = "json")]
use crate::request::Error;
use crate::request::Remarks;

/// One reply to a puzzle, or a list of replies. Text converts to it as one reply, whatever it holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The only reply, unless there is a `list`.
    text: String,
    /// Two or more, or none.
    list: Vec<ListedReply>,
    /// Whether it is a chat in which only the assistant speaks, several times.
    is_monologue: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ListedReply {
    text: String,
    /// The item as it was given, which may be a whole chat.
    json: String,
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Answer {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

#[cfg(feature = "json")]
impl Answer {
    /// Reads a text, a chat, or a list of either, in JSON or as Python prints it.
    pub fn read(text: &str) -> Result<Self, Error> {
        Ok(Self::of(chat::said_in(text).map_err(Error::value)?))
    }

    fn of(said: Said) -> Self {
        match said {
            Said::One(text) => text.into(),
            Said::Monologue(text) => Self { is_monologue: true, ..text.into() },
            Said::Several(replies) => {
                let listed =
                    |reply: chat::Listed| ListedReply { text: reply.text, json: reply.item.to_string() };
                Self { list: replies.into_iter().map(listed).collect(), ..Self::default() }
            }
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Answer {
    fn deserialize<D: serde::Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let said = chat::said_of(serde_json::Value::deserialize(value)?);
        said.map(Self::of).map_err(serde::de::Error::custom)
    }
}

impl Answer {
    /// Each item of its list as JSON; none if it is one reply.
    #[doc(hidden)]
    pub fn items(&self) -> impl ExactSizeIterator<Item = &str> {
        self.list.iter().map(|reply| reply.json.as_str())
    }

    /// The text of each reply.
    pub(super) fn replies(&self, remarks: &Remarks<'_>) -> Vec<Cow<'_, str>> {
        if self.is_monologue {
            remarks.warn_once("monologue", || {
                "a list of the assistant's messages is read as one chat, so only the last is marked; \
                 if each is a reply, put each in a list of its own"
                    .to_owned()
            });
        }
        if self.list.is_empty() {
            return vec![self.text.as_str().into()];
        }
        self.list.iter().map(|reply| reply.text.as_str().into()).collect()
    }

    /// The text of each working. A list of texts may also be the lines of one, and is read so unless
    /// at least half of them pass `is_whole`.
    pub(super) fn workings(
        &self,
        is_whole: impl Fn(&str) -> bool,
        remarks: &Remarks<'_>,
    ) -> Vec<Cow<'_, str>> {
        let replies = self.replies(remarks);
        let are_texts = self.items().all(|json| !json.starts_with(['[', '{']));
        let whole = || replies.iter().filter(|reply| is_whole(reply)).count();
        if self.list.is_empty() || !are_texts || 2 * whole() >= replies.len() {
            return replies;
        }
        remarks.warn_once("lines", || {
            "with --steps, a list of single steps is read as the lines of one working; \
             if each is a reply, put each in a list of its own"
                .to_owned()
        });
        vec![replies.join("\n").into()]
    }
}

/// Whether `text` is more than one step of some working: it has several, or is an answer by itself.
pub(super) fn is_whole_reply(text: &str, dealt: &Dealt, goal: Goal, rules: Rules) -> bool {
    let steps =
        text.split(['\n', ';', ',', '；', '，']).filter(|piece| piece.contains(['=', '＝', '≈', '→']));
    if steps.count() > 1 || text.contains("</answer>") {
        return true;
    }
    let uses_every_number = check(text, dealt, goal, Rules::CLASSIC).verdict > Verdict::WrongNumbers;
    uses_every_number || check(text, dealt, goal, rules).verdict == Verdict::Correct
}
