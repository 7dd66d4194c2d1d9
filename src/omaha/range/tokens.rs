//! The smallest pieces of a range's text, and a reader's place among them.

use std::ops::Range as Span;

use super::problem::{Fault, Problem};
use crate::cards::symbols::{self, Symbol};
use crate::cards::{Card, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Rank(Rank),
    Suit(Suit),
    /// A Unicode playing card.
    Card(Card),
    /// Anything else, in its plain form and in lower case. All white space is `' '` or `'\n'`.
    Sign(char),
}

/// A place in a range's text.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The first byte not yet read.
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub(super) fn next(&mut self) -> Option<Token> {
        let mut rest = &self.text[self.at..];
        let character = symbols::plain(rest.chars().next()?);
        let token = match symbols::take(&mut rest)? {
            Symbol::Letter(rank) => Token::Rank(rank),
            Symbol::Digit(pips @ 2..) => Token::Rank(Rank::ALL[usize::from(pips - 2)]),
            Symbol::Digit(1) if rest.chars().next().map(symbols::plain) == Some('0') => {
                symbols::take(&mut rest);
                Token::Rank(Rank::Ten)
            }
            Symbol::Suit(suit) => Token::Suit(suit),
            Symbol::Card(card) => Token::Card(card),
            _ if matches!(character, '\n' | '\r') => Token::Sign('\n'),
            _ if character.is_whitespace() => Token::Sign(' '),
            _ => Token::Sign(character.to_ascii_lowercase()),
        };
        self.at = self.text.len() - rest.len();
        Some(token)
    }

    pub(super) fn peek(mut self) -> Option<Token> {
        self.next()
    }

    /// The next character as it was written.
    pub(super) fn character(self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    pub(super) fn is_before(self, signs: &str) -> bool {
        matches!(self.peek(), Some(Token::Sign(sign)) if signs.contains(sign))
    }

    /// Reads one of `signs`, if it comes next.
    pub(super) fn take(&mut self, signs: &str) -> bool {
        self.is_before(signs) && self.next().is_some()
    }

    /// Reads as many of `signs` as come next.
    pub(super) fn skip(&mut self, signs: &str) {
        while self.take(signs) {}
    }

    /// Reads one of `signs`, if it is next but for white space. If not, the space is left unread too.
    pub(super) fn take_after_spaces(&mut self, signs: &str) -> bool {
        let mut ahead = *self;
        ahead.skip(" \n");
        let is_there = ahead.take(signs);
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// Reads characters while they are wanted, and gives them in their plain form and in lower case.
    pub(super) fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while let Some(character) = self.character()
            && is_wanted(symbols::plain(character))
        {
            taken.push(symbols::plain(character).to_ascii_lowercase());
            self.at += character.len_utf8();
        }
        taken
    }

    pub(super) fn take_number(&mut self) -> String {
        self.take_while(|character| character.is_ascii_digit() || character == '.')
    }

    /// What has been read since `start`.
    pub(super) fn since(self, start: usize) -> Span<usize> {
        start..self.at
    }

    pub(super) fn text_since(self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    /// A fault in what has been read since `start`.
    pub(super) fn fault(self, start: usize, problem: Problem) -> Fault {
        problem.at(self.since(start))
    }

    /// A fault in the next token.
    pub(super) fn fault_ahead(mut self, problem: Problem) -> Fault {
        let start = self.at;
        self.next();
        self.fault(start, problem)
    }
}
