//! Cutting an expression into tokens, whether it is plain text, Unicode or LaTeX.

use crate::arithmetic::numbers::worth;
use crate::arithmetic::operator::Operator;
use crate::cards::symbols::{self, Symbol, plain};
use crate::cards::{describe_character, quote};

/// Forbidden operations are tokens too, so that an answer that uses one can still be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Digits, with no leading zeros.
    Number(String),
    Decimal,
    Operator(Operator),
    /// A bracket, with the closing one of its kind.
    Open(char),
    Close(char),
    Fraction,
    Comma,
    /// Something forbidden, by its name in a message, and where it stands to its operands.
    Infix(&'static str),
    Prefix(&'static str),
    Postfix(&'static str),
}

const BRACKETS: [(char, char); 7] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('〔', '〕'), ('⟨', '⟩'), ('〈', '〉'), ('〖', '〗')];

const POWER: &str = "a power";
const ROOT: &str = "a root";
const FACTORIAL: &str = "a factorial";

pub(super) fn tokens(text: &str) -> Result<Vec<Token>, String> {
    // In LaTeX a tilde is a space; elsewhere it is an operator that this game lacks.
    let is_latex = text.contains('\\');
    let text: String = text.chars().map(|c| if c == '~' && is_latex { ' ' } else { plain(c) }).collect();
    let (mut rest, mut tokens) = (text.as_str(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let mut take = |length: usize| {
            let (taken, later) = rest.split_at(length);
            rest = later;
            taken
        };
        let letters = |text: &str| text.bytes().take_while(u8::is_ascii_alphabetic).count();
        match (first, after.chars().next()) {
            ('0'..='9', _) | ('.', Some('0'..='9')) => tokens.push(number(&mut rest)),
            ('*', Some('*')) | ('/', Some('/')) => {
                tokens.push(Token::Infix(if take(2) == "**" { POWER } else { "floor division (//)" }))
            }
            ('\\', Some('a'..='z' | 'A'..='Z')) => {
                let token = command(&take(1 + letters(after))[1..])?;
                // As in `\frac83`, a part without braces is one digit.
                let digits = rest
                    .trim_start()
                    .bytes()
                    .take(2)
                    .take_while(|byte| token == Some(Token::Fraction) && byte.is_ascii_digit());
                let digits = Vec::from_iter(digits.map(|digit| Token::Number(char::from(digit).into())));
                rest = &rest.trim_start()[digits.len()..];
                tokens.extend(token);
                tokens.extend(
                    digits.into_iter().flat_map(|digit| [Token::Open('}'), digit, Token::Close('}')]),
                );
            }
            ('\\', Some(',' | ';' | ':' | '!' | '(' | ')' | '[' | ']')) => drop(take(2)),
            ('\\', Some('{' | '}' | '*' | ' ' | '%')) => drop(take(1)),
            ('a'..='z' | 'A'..='Z', _) => tokens.extend(word(take(1 + letters(after)))?),
            _ => {
                take(first.len_utf8());
                tokens.extend(sign(first)?);
            }
        }
    }
    Ok(tokens)
}

fn number(rest: &mut &str) -> Token {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(rest);
    let may_be_grouped = (1..=3).contains(&length);
    while may_be_grouped && rest[length..].strip_prefix(',').is_some_and(|group| digits(group) == 3) {
        length += 4;
    }
    let (whole, later) = rest.split_at(length);
    if let Some(decimals) = later.strip_prefix('.') {
        *rest = &decimals[digits(decimals)..];
        return Token::Decimal;
    }
    *rest = later;
    let whole = whole.replace(',', "");
    Token::Number(
        Some(whole.trim_start_matches('0')).filter(|digits| !digits.is_empty()).unwrap_or("0").to_owned(),
    )
}

fn sign(character: char) -> Result<Option<Token>, String> {
    if let Some(operator) = Operator::of(character) {
        return Ok(Some(Token::Operator(operator)));
    } else if let Some(&(open, close)) =
        BRACKETS.iter().find(|pair| pair.0 == character || pair.1 == character)
    {
        return Ok(Some(if character == open { Token::Open(close) } else { Token::Close(close) }));
    }
    Ok(Some(match character {
        ',' => Token::Comma,
        '^' => Token::Infix(POWER),
        '%' => Token::Infix("a remainder"),
        '!' => Token::Postfix(FACTORIAL),
        '²' | '³' | '¹' | '⁰' | '⁴'..='⁹' | '⁻' => Token::Postfix(POWER),
        '√' | '∛' | '∜' => Token::Prefix(ROOT),
        '$' | '♠'..='♧' | '\u{fe0f}' | '\u{200b}' => return Ok(None),
        _ if character.is_whitespace() => return Ok(None),
        _ => return Err(format!("{} is no part of an expression", describe_character(character))),
    }))
}

fn forbidden(name: &str) -> Option<Token> {
    Some(match name.to_ascii_lowercase().as_str() {
        "sqrt" | "cbrt" | "root" => Token::Prefix(ROOT),
        "pow" | "power" | "exp" => Token::Prefix(POWER),
        "factorial" | "fact" => Token::Prefix(FACTORIAL),
        "mod" | "bmod" => Token::Infix("a remainder"),
        "log" | "ln" | "abs" | "floor" | "ceil" | "round" | "int" | "max" | "min" | "sin" | "cos" => {
            Token::Prefix("a function")
        }
        _ => return None,
    })
}

fn command(name: &str) -> Result<Option<Token>, String> {
    Ok(Some(match name {
        "times" | "cdot" | "ast" => Token::Operator(Operator::Multiply),
        "lbrack" | "lbrace" | "lparen" | "langle" => Token::Open(closing_bracket(name)),
        "rbrack" | "rbrace" | "rparen" | "rangle" => Token::Close(closing_bracket(name)),
        "div" => Token::Operator(Operator::Divide),
        "frac" | "dfrac" | "tfrac" | "cfrac" => Token::Fraction,
        "left" | "right" | "quad" | "qquad" | "displaystyle" | "boxed" | "text" | "textbf" | "mathbf"
        | "mathrm" => return Ok(None),
        _ if matches!(name.to_ascii_lowercase().trim_end_matches(['l', 'r']), "big" | "bigg") => {
            return Ok(None);
        }
        _ => forbidden(name)
            .ok_or_else(|| format!("{} is no part of an expression", quote(&format!("\\{name}"))))?,
    }))
}

fn closing_bracket(command: &str) -> char {
    match &command[1..] {
        "brack" => ']',
        "brace" => '}',
        "paren" => ')',
        _ => '⟩',
    }
}

/// A run of letters is a forbidden function, or cards and the `x` between them.
fn word(word: &str) -> Result<Vec<Token>, String> {
    let letter = |at: usize| match symbols::take(&mut &word[at..]) {
        Some(Symbol::Letter(rank)) => Some(Token::Number(worth(rank).to_string())),
        _ => Operator::of(char::from(word.as_bytes()[at])).map(Token::Operator),
    };
    let tokens = forbidden(word).map(|token| vec![token]).or_else(|| (0..word.len()).map(letter).collect());
    tokens.ok_or_else(|| format!("{} is no part of an expression", quote(word)))
}
