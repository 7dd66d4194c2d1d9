//! Removing temporary files when a signal ends the run.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::{Once, mpsc};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::temp_files::TempFiles;

/// Call it before making a temporary file. Until then, a signal can simply end the program.
pub(super) fn clean_up_on_signal() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        // The thread catches the signals itself, so that they still end the program if it cannot start.
        let (ready, wait_until_ready) = mpsc::channel::<()>();
        let _ = std::thread::Builder::new().spawn(move || {
            let signals = Signals::new(signals_to_catch());
            drop(ready);
            if let Ok(signals) = signals {
                watch(signals);
            }
        });
        let _ = wait_until_ready.recv();
    });
}

fn signals_to_catch() -> Vec<c_int> {
    let mut signals = vec![SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    signals.retain(|&signal| !is_ignored(signal));
    // Once it is caught, a file size limit is an ordinary write error.
    signals.push(SIGXFSZ);
    signals
}

fn watch(mut signals: Signals) {
    for signal in signals.forever() {
        if signal == SIGXFSZ {
            continue;
        }
        // Held to the end, so that no file is begun or renamed meanwhile.
        let mut temp_files = TempFiles::lock();
        temp_files.remove_all();
        // A shell leaves its loop only if the program dies of the signal; no exit status will do.
        let _ = emulate_default_handler(signal);
    }
}

/// Whether whoever started the program, such as `nohup`, asked for `signal` to be ignored.
fn is_ignored(signal: c_int) -> bool {
    match ignored_signals() {
        Some(bits) => (bits >> (signal - 1)) & 1 == 1,
        // `nohup` always takes the output away from the terminal.
        None => signal == SIGHUP && !io::stderr().is_terminal(),
    }
}

/// One bit for each signal, the lowest for signal 1. Only Linux tells this to safe code.
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(bits.trim(), 16).ok()
}
