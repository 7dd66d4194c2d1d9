//! The library's requests for JavaScript. Options come in as JSON, and the bytes of a file go out.

mod listener;
mod table;

use std::sync::{Mutex, PoisonError};

use cardsweep::arithmetic::Hand;
use cardsweep::history::File;
use cardsweep::page;
use cardsweep::request::tournament::PushFold;
use cardsweep::request::{
    self, History, Remarks, Request, SheetRequest, countdown, from_options, twenty_four,
};
use cardsweep::sweep::Progress;
use cardsweep::table::Format;
use cardsweep::worksheet::Medium;
use listener::{Listener, Refusal};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use table::TableOutput;
use wasm_bindgen::prelude::*;

/// One call of a command.
#[wasm_bindgen]
pub struct Job {
    command: String,
    options: Map<String, Value>,
    files: Vec<File>,
}

#[wasm_bindgen]
impl Job {
    /// `options` is a JSON object, with the fields of the command's request.
    #[wasm_bindgen(constructor)]
    pub fn new(command: String, options: &str) -> Result<Self, JsError> {
        Ok(Self { command, options: serde_json::from_str(options)?, files: Vec::new() })
    }

    /// One more file of hand histories.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.push(File::of_bytes(name, bytes));
    }

    /// The file with that extension, or for `rows` the JSON that marks its big integers.
    /// WebAssembly has no chance of its own, so a fresh seed comes from `entropy`.
    pub fn run(self, format: &str, entropy: f64, listener: Listener) -> Result<Vec<u8>, JsValue> {
        let remarks = Mutex::new(Vec::new());
        let keep = |remark| remarks.lock().unwrap_or_else(PoisonError::into_inner).push(remark);
        let progress = listener.progress();
        let outcome = self.write(format, &Remarks::new(&keep).with_entropy(entropy.to_bits()), &progress);
        for remark in remarks.into_inner().unwrap_or_else(PoisonError::into_inner) {
            listener.tell(&remark);
        }
        outcome.map_err(|refusal| listener.error(refusal))
    }
}

impl Job {
    fn write(self, format: &str, remarks: &Remarks<'_>, progress: &Progress) -> Result<Vec<u8>, Refusal> {
        let mut output = match format {
            "rows" => TableOutput::for_javascript(),
            "csv" => TableOutput::new(Format::Csv),
            "tsv" => TableOutput::new(Format::Tsv),
            "json" => TableOutput::new(Format::Json),
            "jsonl" => TableOutput::new(Format::Jsonl),
            "html" => return self.document(Medium::Html, remarks, progress),
            "pdf" => return self.document(Medium::Pdf, remarks, progress),
            _ => return Err(Refusal::Format),
        };
        let outcome = if self.command == "history" {
            self.history()?.run(&mut output, remarks, progress)
        } else {
            request::run(&self.command, self.options, &mut output, remarks, progress)
        };
        output.finish(outcome)
    }

    fn document(
        self,
        medium: Medium,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Vec<u8>, Refusal> {
        match (self.command.as_str(), medium) {
            ("24 puzzles", _) => self.worksheet::<twenty_four::Puzzles>(medium, remarks, progress),
            ("countdown puzzles", _) => self.worksheet::<countdown::Puzzles>(medium, remarks, progress),
            ("history", Medium::Html) => {
                Ok(page::results(&self.history()?.results(remarks, progress)?).into())
            }
            ("holdem push-fold", Medium::Html) => {
                let request: PushFold = from_options(self.options)?;
                Ok(page::charts(&request.for_a_page(remarks, progress)?).into())
            }
            _ => Err(Refusal::Format),
        }
    }

    fn worksheet<R: SheetRequest + DeserializeOwned>(
        self,
        medium: Medium,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Vec<u8>, Refusal> {
        let request: R = from_options(self.options.clone())?;
        Ok(request.document(from_options(self.options)?, medium, remarks, progress)?)
    }

    fn history(self) -> Result<History, request::Error> {
        let mut request: History = from_options(self.options)?;
        request.files = self.files;
        Ok(request)
    }
}

/// Whether `text` is a whole hand of a puzzle, and not one card of it.
#[wasm_bindgen(js_name = isHand)]
pub fn is_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok() || text.trim().contains([' ', ','])
}
