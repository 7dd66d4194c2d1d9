//! What JavaScript hears beside a result: progress, remarks, and why there is none.

use std::cell::{Cell, RefCell};

use cardsweep::request::{self, Message, Part, Remark};
use cardsweep::sweep::Progress;
use cardsweep::table::grouped;
use wasm_bindgen::prelude::*;

use crate::table::{MOST_BYTES, MOST_ROWS};

/// Work may advance millions of times, and is reported this many.
const PROGRESS_STEPS: u32 = 200;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Listener;

    /// What to call an option such as `put-in`.
    #[wasm_bindgen(method, js_name = nameOf)]
    fn name_of(this: &Listener, option: &str) -> String;

    #[wasm_bindgen(method)]
    fn advance(this: &Listener, share: f64);

    #[wasm_bindgen(method)]
    fn warn(this: &Listener, message: &str);

    #[wasm_bindgen(method)]
    fn note(this: &Listener, message: &str);

    /// The error to throw, which blames that option.
    #[wasm_bindgen(method)]
    fn refuse(this: &Listener, message: &str, option: Option<&str>) -> JsValue;
}

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
    static LAST_STEP: Cell<u32> = const { Cell::new(0) };
}

/// Why a job has no result.
pub enum Refusal {
    Request(request::Error),
    TooLarge,
    Format,
}

impl From<request::Error> for Refusal {
    fn from(error: request::Error) -> Self {
        Self::Request(error)
    }
}

impl Listener {
    /// A counter that it hears of. No other thread is there to watch one.
    pub fn progress(&self) -> Progress {
        LISTENER.set(Some(self.clone()));
        LAST_STEP.set(0);
        Progress::reporting_to(|progress| {
            let share = progress.done() as f64 / progress.total() as f64;
            let step = (share * f64::from(PROGRESS_STEPS)) as u32;
            if step <= PROGRESS_STEPS && LAST_STEP.replace(step) != step {
                LISTENER.with_borrow(|listener| {
                    listener.iter().for_each(|listener| listener.advance(share.min(1.0)))
                });
            }
        })
    }

    pub fn tell(&self, remark: &Remark) {
        match remark {
            Remark::Warning(message) => self.warn(&self.spelled(message)),
            Remark::Note(message) => self.note(&self.spelled(message)),
            Remark::Seed(seed) => self.note(&format!("{}: {seed} repeats this draw", self.name_of("seed"))),
            other => self.note(&other.to_string()),
        }
    }

    pub fn error(&self, refusal: Refusal) -> JsValue {
        match refusal {
            Refusal::Request(error) => self.refuse(&self.spelled(error.message()), error.option()),
            Refusal::TooLarge => {
                let limits = format!("{} rows and {} MB", grouped(MOST_ROWS), MOST_BYTES / 1_000_000);
                let advice = "ask for less, or have the program `analyze` write it to a file";
                self.refuse(&format!("the table is too large for a browser, which takes {limits}; {advice}"), None)
            }
            Refusal::Format => self.refuse(
                "a file is csv, tsv, json or jsonl; puzzles also make html and pdf, and pushFold and history html",
                None,
            ),
        }
    }

    fn spelled(&self, message: &Message) -> String {
        let mut text = String::new();
        for part in message.parts() {
            text += &match part {
                Part::Option(name) => self.name_of(name),
                Part::Game(name) => self.name_of(name),
                _ => part.to_string(),
            };
        }
        text
    }
}
