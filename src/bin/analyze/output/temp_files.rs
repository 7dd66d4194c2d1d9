//! The list of files that are still being written, so that none outlives a failure or Ctrl-C.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What is still being written, and must be removed if the run ends now.
pub(super) struct TempFiles {
    files: Vec<PathBuf>,
    /// Made for those files, outermost first.
    folders: Vec<PathBuf>,
}

static TEMP_FILES: Mutex<TempFiles> = Mutex::new(TempFiles { files: Vec::new(), folders: Vec::new() });

impl TempFiles {
    pub(super) fn lock() -> MutexGuard<'static, Self> {
        TEMP_FILES.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a temporary file in `folder`, and the folder too if it is missing.
    pub(super) fn create(folder: &Path) -> io::Result<(File, PathBuf)> {
        #[cfg(unix)]
        signals::clean_up_on_signal();
        let mut list = Self::lock();
        let created = list.make_folders(folder).and_then(|()| create_in(folder));
        match &created {
            Ok((_, path)) => list.files.push(path.clone()),
            Err(_) => list.remove_empty_folders(),
        }
        created
    }

    /// Gives a temporary file its lasting name.
    pub(super) fn rename(&mut self, path: &Path, target: &Path) -> io::Result<()> {
        fs::rename(path, target)?;
        self.files.retain(|file| file != path);
        Ok(())
    }

    /// Removes a temporary file, unless it has been renamed.
    pub(super) fn remove(&mut self, path: &Path) {
        if let Some(index) = self.files.iter().position(|file| file == path) {
            let _ = fs::remove_file(self.files.swap_remove(index));
            self.remove_empty_folders();
        }
    }

    #[cfg(unix)]
    fn remove_all(&mut self) {
        for file in self.files.drain(..) {
            let _ = fs::remove_file(file);
        }
        self.remove_empty_folders();
    }

    fn make_folders(&mut self, folder: &Path) -> io::Result<()> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let missing: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
        self.folders.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder)
    }

    /// Only empty folders go, so those that hold a finished file or another temporary one stay.
    fn remove_empty_folders(&self) {
        for folder in self.folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

fn create_in(folder: &Path) -> io::Result<(File, PathBuf)> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".analyze-").suffix(".tmp");
    // Opened here, because tempfile's own files are private to their owner whatever the umask.
    let file = builder.make_in(folder, |path| File::create_new(path))?;
    Ok(file.keep()?)
}

#[cfg(unix)]
mod signals {
    use std::ffi::c_int;
    use std::io::{self, IsTerminal};
    use std::sync::{Once, mpsc};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::TempFiles;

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
}
