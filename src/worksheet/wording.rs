//! Every word of a worksheet, in each language.

use super::cards::Pieces;
use crate::arithmetic::{Expression, Level, Rules, Target};

/// The language of a worksheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub enum Language {
    /// English
    #[default]
    #[cfg_attr(feature = "clap", value(name = "en"))]
    #[cfg_attr(feature = "serde", serde(rename = "en"))]
    English,
    /// Simplified Chinese, for an HTML sheet
    #[cfg_attr(feature = "clap", value(name = "zh", aliases = ["zh-CN", "zh-Hans"]))]
    #[cfg_attr(feature = "serde", serde(rename = "zh"))]
    Chinese,
}

impl Language {
    const fn pick(self, english: &'static str, chinese: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    /// As HTML names it.
    pub(super) const fn tag(self) -> &'static str {
        self.pick("en", "zh-Hans")
    }

    pub(super) const fn name_label(self) -> &'static str {
        self.pick("Name", "姓名")
    }

    pub(super) const fn date_label(self) -> &'static str {
        self.pick("Date", "日期")
    }

    pub(super) const fn key_heading(self) -> &'static str {
        self.pick("Answer key", "参考答案")
    }

    pub(super) const fn key_remark(self) -> &'static str {
        self.pick("One way for each puzzle. Others may be right too.", "每题只列出一种算法，答案可能不唯一。")
    }

    pub(super) const fn level(self, level: Level) -> &'static str {
        let chinese = match level {
            Level::Easy => "简单",
            Level::Medium => "中等",
            Level::Hard => "困难",
            Level::Expert => "挑战",
        };
        self.pick(level.name(), chinese)
    }

    pub(super) fn sheet(self, number: usize) -> String {
        match self {
            Self::English => format!("Sheet {number}"),
            Self::Chinese => format!("练习 {number}"),
        }
    }

    pub(super) fn hint(self, solution: &Expression, pieces: Pieces) -> String {
        match self {
            Self::English => format!("Hint: {}", solution.pupils_hint_in_english(pieces == Pieces::Cards)),
            Self::Chinese => format!("提示：{}", solution.pupils_hint_in_chinese()),
        }
    }

    pub(super) fn countdown_hint(self, solution: &Expression) -> String {
        match self {
            Self::English => format!("Hint: {}", solution.countdown_hint_in_english()),
            Self::Chinese => format!("提示：{}", solution.countdown_hint_in_chinese()),
        }
    }

    pub(super) const fn countdown_title(self) -> &'static str {
        self.pick("Countdown", "Countdown 数字游戏")
    }

    /// The show's rules, line by line.
    pub(super) fn countdown_task(self) -> Vec<String> {
        let goal = self.pick(
            "Make the number after the = sign, with + – × ÷ and brackets.",
            "用 + – × ÷ 和括号算出等号右边的数。",
        );
        let rules = self.pick(
            "Use each number at most once; you need not use them all. Every step gives a whole number above 0.",
            "每个数最多用一次，可以不全用。每一步的结果都必须是正整数。",
        );
        vec![goal.to_owned(), rules.to_owned()]
    }

    /// `target` is `None` if the puzzles have different ones.
    pub(super) fn title(self, target: Option<Target>) -> String {
        match (self, target) {
            (Self::English, Some(target)) => format!("Make {target}"),
            (Self::English, None) => "Make the target".into(),
            (Self::Chinese, Some(Target::CLASSIC)) => "巧算 24 点".into(),
            (Self::Chinese, Some(target)) => format!("巧算 {target}"),
            (Self::Chinese, None) => "巧算目标数".into(),
        }
    }

    /// What pupils are to do. `target` is `None` if the puzzles have different ones.
    pub(super) fn task(self, target: Option<Target>, rules: Rules, pieces: Pieces) -> String {
        let signs = signs(rules);
        let piece = match pieces {
            Pieces::Cards => self.pick("card", "每张牌"),
            Pieces::Tiles => self.pick("number", "每个数"),
        };
        let goal = match target {
            Some(target) => format!(" {target}"),
            None => self.pick(" the number after the = sign", "等号右边的数").into(),
        };
        let whole = if rules.allows_fractions() {
            ""
        } else {
            self.pick(" Every step gives a whole number.", "每一步的结果都必须是整数。")
        };
        match self {
            Self::English => format!("Make{goal}. Use every {piece} once, with {signs} and brackets.{whole}"),
            Self::Chinese => format!("用 {signs} 和括号算出{goal}，{piece}都要用，且只能用一次。{whole}"),
        }
    }
}

/// The operators that the rules allow, as a school book prints them.
fn signs(rules: Rules) -> String {
    let mut signs = Vec::new();
    for operator in rules.operators().to_string().chars() {
        signs.push(match operator {
            '-' => "–",
            '*' => "×",
            '/' => "÷",
            _ => "+",
        });
    }
    signs.join(" ")
}
