//! Cutting an expression into tokens, whether it is plain text, Unicode or LaTeX, and why some text is no
//! expression.

use super::number::{Decimal, Numeral, Rational};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::parse::worth;
use crate::cards::symbols::{self, Symbol, plain};
use crate::cards::{describe_character, quote};

/// Forbidden operations are tokens too, so that an answer that uses one can still be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(Numeral),
    Decimal(Decimal),
    /// The value that a number in some working was found to stand for.
    Known(Rational),
    Operator(Operator),
    /// An opening bracket. It holds the bracket that must close it.
    Open(char),
    Close(char),
    /// LaTeX's `\frac`.
    Fraction,
    Comma,
    /// Something forbidden that stands between its operands.
    Infix(Forbidden),
    /// Something forbidden that stands before its operand.
    Prefix(Forbidden),
    /// Something forbidden that stands after its operand.
    Postfix(Forbidden),
}

/// Notation that can be read, but is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Forbidden {
    #[error("a power")]
    Power,
    #[error("a root")]
    Root,
    #[error("a factorial")]
    Factorial,
    #[error("a remainder")]
    Remainder,
    #[error("floor division (//)")]
    FloorDivision,
    #[error("a function")]
    Function,
    #[error("a decimal point")]
    DecimalPoint,
    #[error("a minus sign")]
    MinusSign,
    #[error("the operator {}", .0.symbol())]
    Operator(Operator),
}

/// The parser calls itself for each bracket, so a limit keeps it within the stack.
pub(super) const DEEPEST_NESTING: usize = 200;

/// Why some text is no expression.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("the answer is empty")]
    Empty,
    #[error("it is several equations, or one with prose, and not one expression")]
    SeveralEquations,
    #[error("no sentence plainly gives an answer")]
    NoConclusion,
    #[error("a step has {} in place of its result", quote(.0))]
    UnreadResult(String),
    #[error("the box holds only a part of an expression")]
    BoxIsOperand,
    #[error("it says that there is no solution, but the numbers are too many or too large to search")]
    BeyondSearch,
    #[error("{} comes from a step that cannot be read", quote(.0))]
    UnreadStep(String),
    #[error("{} is no part of an expression", describe_character(*.0))]
    UnknownCharacter(char),
    #[error("{} is no part of an expression", quote(.0))]
    UnknownWord(String),
    #[error("'{0}' closes no bracket")]
    StrayBracket(char),
    #[error("a '{0}' is missing")]
    MissingBracket(char),
    #[error("an operator is missing")]
    MissingOperator,
    #[error("a number is missing")]
    MissingNumber,
    #[error("\\frac needs two parts in braces")]
    FractionWithoutBraces,
    #[error("brackets nest more than {DEEPEST_NESTING} deep")]
    TooDeep,
    #[error("there is no closed <answer> tag")]
    NoTag,
    #[error("the working is too long")]
    TooLong,
}

const BRACKETS: [(char, char); 7] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('〔', '〕'), ('⟨', '⟩'), ('〈', '〉'), ('〖', '〗')];

pub(super) fn tokens(text: &str) -> Result<Vec<Token>, Unreadable> {
    if text.bytes().all(|byte| byte < b'~') {
        return Tokenizer::new(text).read_all();
    }
    // In LaTeX a tilde is a space; elsewhere it is an operator that this game lacks.
    let is_latex = text.contains('\\');
    let text: String = text.chars().map(|c| if c == '~' && is_latex { ' ' } else { plain(c) }).collect();
    Tokenizer::new(&text).read_all()
}

/// Whether `character` is an operator, a bracket or anything else that an expression may hold between its numbers.
pub(super) fn is_symbol(character: char) -> bool {
    character_token(character).is_ok()
}

/// Whether `word` is a function, or cards and the `x` between them. Unlike a lone answer, working has
/// prose around it, so only capitals are cards.
pub(super) fn is_mathematical_word(word: &str) -> bool {
    word.chars().all(|letter| "AJQKxX".contains(letter)) || matches!(word, "sqrt" | "cbrt" | "pow" | "mod")
}

pub(super) fn is_mathematical_command(name: &str) -> bool {
    command_token(name).is_ok()
}

struct Tokenizer<'a> {
    /// What is still to be read.
    rest: &'a str,
    tokens: Vec<Token>,
}

impl<'a> Tokenizer<'a> {
    fn new(text: &'a str) -> Self {
        /// Enough for most answers, so that the list need not grow.
        const USUAL_TOKENS: usize = 24;
        Self { rest: text, tokens: Vec::with_capacity(USUAL_TOKENS) }
    }

    fn read_all(mut self) -> Result<Vec<Token>, Unreadable> {
        loop {
            let mut ahead = self.rest.chars();
            let Some(first) = ahead.next() else { return Ok(self.tokens) };
            match (first, ahead.next()) {
                ('0'..='9', _) | ('.', Some('0'..='9')) => self.read_number(),
                ('*', Some('*')) => self.read_doubled_operator(Forbidden::Power),
                ('/', Some('/')) => self.read_doubled_operator(Forbidden::FloorDivision),
                ('\\', Some('a'..='z' | 'A'..='Z')) => self.read_command()?,
                // LaTeX's spaces, and its marks around a formula.
                ('\\', Some(',' | ';' | ':' | '!' | '(' | ')' | '[' | ']')) => self.skip(2),
                // An escaped character stands for itself.
                ('\\', Some('{' | '}' | '*' | ' ' | '%')) => self.skip(1),
                ('a'..='z' | 'A'..='Z', _) => self.read_word()?,
                _ => {
                    self.skip(first.len_utf8());
                    self.tokens.extend(character_token(first)?);
                }
            }
        }
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_letters(&mut self) -> &'a str {
        self.take(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count())
    }

    fn read_doubled_operator(&mut self, meaning: Forbidden) {
        self.skip(2);
        self.tokens.push(Token::Infix(meaning));
    }

    fn read_number(&mut self) {
        let whole_part = self.take(whole_number_length(self.rest));
        let Some(decimals) = self.rest.strip_prefix('.') else {
            self.tokens.push(Token::Number(Numeral::of(whole_part)));
            return;
        };
        let text = format!("{whole_part}{}", self.take(1 + leading_digits(decimals)));
        let is_cut_short = self.rest.starts_with("...");
        if is_cut_short {
            self.skip("...".len());
        }
        self.tokens.push(Token::Decimal(Decimal { text, is_cut_short }));
    }

    /// Reads a LaTeX command, from its backslash on.
    fn read_command(&mut self) -> Result<(), Unreadable> {
        self.skip(1);
        let token = command_token(self.take_letters())?;
        let is_fraction = token == Some(Token::Fraction);
        self.tokens.extend(token);
        self.rest = self.rest.trim_start();
        if is_fraction {
            // As in `\frac83`, a part without braces is one digit.
            for _ in 0..leading_digits(self.rest).min(2) {
                let digit = Numeral::of(self.take(1));
                self.tokens.extend([Token::Open('}'), Token::Number(digit), Token::Close('}')]);
            }
        }
        Ok(())
    }

    /// A run of letters is a forbidden function, or cards and the `x` between them.
    fn read_word(&mut self) -> Result<(), Unreadable> {
        let word = self.take_letters();
        if let Some(function) = function_token(word) {
            self.tokens.push(function);
            return Ok(());
        }
        for (place, letter) in word.char_indices() {
            if let Some(Symbol::Letter(rank)) = symbols::take(&mut &word[place..]) {
                self.tokens.push(Token::Number(Numeral::Short(worth(rank))));
            } else if let Some(operator) = Operator::of(letter) {
                self.tokens.push(Token::Operator(operator));
            } else {
                return Err(Unreadable::UnknownWord(word.to_owned()));
            }
        }
        Ok(())
    }
}

pub(super) fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the number that `text` starts with, which may have commas between its thousands.
fn whole_number_length(text: &str) -> usize {
    let mut length = leading_digits(text);
    if (1..=3).contains(&length) {
        while text[length..].strip_prefix(',').is_some_and(|group| leading_digits(group) == 3) {
            length += ",000".len();
        }
    }
    length
}

/// `None` for a character that means nothing, such as a space or a suit.
fn character_token(character: char) -> Result<Option<Token>, Unreadable> {
    if let Some(operator) = Operator::of(character) {
        return Ok(Some(Token::Operator(operator)));
    }
    for (open, close) in BRACKETS {
        if character == open {
            return Ok(Some(Token::Open(close)));
        } else if character == close {
            return Ok(Some(Token::Close(close)));
        }
    }
    let token = match character {
        ',' => Token::Comma,
        '^' => Token::Infix(Forbidden::Power),
        '%' => Token::Infix(Forbidden::Remainder),
        '!' => Token::Postfix(Forbidden::Factorial),
        '²' | '³' | '¹' | '⁰' | '⁴'..='⁹' | '⁻' => Token::Postfix(Forbidden::Power),
        '√' | '∛' | '∜' => Token::Prefix(Forbidden::Root),
        '$' | '♠'..='♧' | '\u{fe0f}' | '\u{200b}' => return Ok(None),
        _ if character.is_whitespace() => return Ok(None),
        _ => return Err(Unreadable::UnknownCharacter(character)),
    };
    Ok(Some(token))
}

/// The forbidden function of this name, if there is one.
fn function_token(name: &str) -> Option<Token> {
    let token = match name.to_ascii_lowercase().as_str() {
        "sqrt" | "cbrt" | "root" => Token::Prefix(Forbidden::Root),
        "pow" | "power" | "exp" => Token::Prefix(Forbidden::Power),
        "factorial" | "fact" => Token::Prefix(Forbidden::Factorial),
        "mod" | "bmod" => Token::Infix(Forbidden::Remainder),
        "log" | "ln" | "abs" | "floor" | "ceil" | "round" | "int" | "max" | "min" | "sin" | "cos" => {
            Token::Prefix(Forbidden::Function)
        }
        _ => return None,
    };
    Some(token)
}

/// `None` for a LaTeX command that only changes how things look.
fn command_token(name: &str) -> Result<Option<Token>, Unreadable> {
    let token = match name {
        "times" | "cdot" | "ast" => Token::Operator(Operator::Multiply),
        "div" => Token::Operator(Operator::Divide),
        "frac" | "dfrac" | "tfrac" | "cfrac" => Token::Fraction,
        "lparen" => Token::Open(')'),
        "rparen" => Token::Close(')'),
        "lbrack" => Token::Open(']'),
        "rbrack" => Token::Close(']'),
        "lbrace" => Token::Open('}'),
        "rbrace" => Token::Close('}'),
        "langle" => Token::Open('⟩'),
        "rangle" => Token::Close('⟩'),
        "left" | "right" | "quad" | "qquad" | "displaystyle" | "boxed" | "text" | "textbf" | "mathbf"
        | "mathrm" => return Ok(None),
        _ if is_bracket_size(name) => return Ok(None),
        _ => function_token(name).ok_or_else(|| Unreadable::UnknownWord(format!("\\{name}")))?,
    };
    Ok(Some(token))
}

/// Whether `command` is `\big`, `\Biggl` or one of their kin.
fn is_bracket_size(command: &str) -> bool {
    matches!(command.to_ascii_lowercase().trim_end_matches(['l', 'r']), "big" | "bigg")
}
