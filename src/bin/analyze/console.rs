//! Standard error: messages and the progress bar.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use cardsweep::sweep::Progress;
pub use cardsweep::table::printable;
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

const BAR_DELAY: Duration = Duration::from_millis(500);
const BAR_REFRESH: Duration = Duration::from_millis(100);

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Writes one line to standard error. If that fails, there is nobody left to tell.
pub fn say(message: impl Display) {
    let line = format!("{}\n", printable(&message.to_string()));
    let _ = without_bar(|| io::stderr().write_all(line.as_bytes()));
}

/// Takes the progress bar off the screen while `write` writes there.
pub fn without_bar<T>(write: impl FnOnce() -> T) -> T {
    let bar = BAR.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match bar {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

pub fn remove_bar() {
    if let Some(bar) = BAR.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

/// Shows a bar until it is dropped.
pub struct BarThread {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl BarThread {
    /// The bar appears once the work has taken a while. There is none without a terminal, or a thread to spare.
    pub fn start(progress: Arc<Progress>) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let (stop, stopped) = mpsc::channel();
        let thread = std::thread::Builder::new().spawn(move || {
            let mut watcher = Watcher::new(&progress);
            while stopped.recv_timeout(BAR_REFRESH) == Err(RecvTimeoutError::Timeout) {
                watcher.refresh();
            }
            remove_bar();
        });
        Some(Self { stop, thread: Some(thread.ok()?) })
    }
}

impl Drop for BarThread {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Keeps a bar up to date. The bar is fed from the start, so that its first estimate is a fair one.
struct Watcher<'a> {
    progress: &'a Progress,
    bar: ProgressBar,
    is_shown: bool,
}

impl<'a> Watcher<'a> {
    fn new(progress: &'a Progress) -> Self {
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden()).with_style(style(0));
        Self { progress, bar, is_shown: false }
    }

    fn refresh(&mut self) {
        let (total, done) = (self.progress.total(), self.progress.done());
        // Work may learn its size late, or go on to another stage.
        if self.bar.length() != Some(total) {
            self.bar.set_style(style(total));
            self.bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            self.bar.reset_eta();
        }
        self.bar.set_position(done);
        if !self.is_shown && self.bar.elapsed() >= BAR_DELAY {
            self.is_shown = true;
            *BAR.lock().unwrap_or_else(PoisonError::into_inner) = Some(self.bar.clone());
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.bar.tick();
        }
    }
}

/// For work of `total` units, or 0 if that is not known.
fn style(total: u64) -> ProgressStyle {
    let template = match total {
        0 => "{spinner} {elapsed} so far",
        _ => "{wide_bar} {percent:>3}%  {left}",
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    style.with_key("left", |state: &ProgressState, text: &mut dyn fmt::Write| {
        let _ = match state.pos() {
            0 => write!(text, "{:#} so far", HumanDuration(state.elapsed())),
            _ => write!(text, "{:#} left", HumanDuration(state.eta())),
        };
    })
}
