//! Files that are still being written, and seeing that none outlives a failure or Ctrl-C.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What must be removed if the run ends now.
struct Scraps {
    files: Vec<PathBuf>,
    /// Made for those files, outermost first.
    folders: Vec<PathBuf>,
    /// The files that drafts were begun for.
    targets: BTreeSet<PathBuf>,
}

static SCRAPS: Mutex<Scraps> =
    Mutex::new(Scraps { files: Vec::new(), folders: Vec::new(), targets: BTreeSet::new() });

impl Scraps {
    fn lock() -> MutexGuard<'static, Self> {
        SCRAPS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn make_folders(&mut self, folder: &Path) -> io::Result<()> {
        let missing =
            folder.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists());
        self.folders.extend(Vec::from_iter(missing).into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder)
    }

    /// Only empty folders go, so those that hold a finished file or another draft stay.
    fn remove_empty_folders(&self) {
        for folder in self.folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// A temporary file that either takes the place of its target or vanishes.
pub(super) struct Draft {
    pub(super) file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// It takes the owner and permissions of the file that it `replaces`, if there is one.
    pub(super) fn beside(target: PathBuf, replaces: Option<Metadata>) -> io::Result<Self> {
        signals::watch();
        let folder = target.with_file_name("");
        let mut scraps = Scraps::lock();
        let mut builder = tempfile::Builder::new();
        builder.prefix(".analyze-").suffix(".tmp");
        // Opened here, because tempfile's own files are private to their owner whatever the umask.
        let created = scraps
            .make_folders(&folder)
            .and_then(|()| Ok(builder.make_in(&folder, |path| File::create_new(path))?.keep()?));
        let (file, path) = created.inspect_err(|_| scraps.remove_empty_folders())?;
        scraps.files.push(path.clone());
        let full_name =
            path.canonicalize().map(|path| path.with_file_name(target.file_name().unwrap_or_default()));
        let is_only_writer = full_name.map_or(true, |name| scraps.targets.insert(name));
        drop(scraps);
        let draft = Self { file, path, target };
        if !is_only_writer {
            return Err(io::Error::other("this run already writes something else to it"));
        }
        if let Some(old) = replaces {
            // Not every user may, and not every file system can.
            #[cfg(unix)]
            let _ = {
                use std::os::unix::fs::{MetadataExt, fchown};
                fchown(&draft.file, None, Some(old.gid())).and(fchown(&draft.file, Some(old.uid()), None))
            };
            let _ = draft.file.set_permissions(old.permissions());
        }
        Ok(draft)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        // Some file systems report a full disk only now.
        self.file.sync_all()?;
        let mut scraps = Scraps::lock();
        fs::rename(&self.path, &self.target)?;
        scraps.files.retain(|path| *path != self.path);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut scraps = Scraps::lock();
        if let Some(index) = scraps.files.iter().position(|path| *path == self.path) {
            let _ = fs::remove_file(scraps.files.swap_remove(index));
            scraps.remove_empty_folders();
        }
    }
}

pub use signals::exit_on_interrupt;

#[cfg(unix)]
mod signals {
    use std::io::IsTerminal;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock, Once};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::Scraps;

    /// Until there is something to clean up, Ctrl-C needs no thread to wait for it.
    static NOTHING_TO_CLEAN: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

    /// Makes Ctrl-C end the program with status 130.
    pub fn exit_on_interrupt() {
        let _ =
            signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, NOTHING_TO_CLEAN.clone());
    }

    pub(super) fn watch() {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(|| {
            // Caught, a file size limit is an ordinary write error. A hang-up is left alone away from a
            // terminal, where `nohup` may have asked for it to be ignored.
            let hang_up = std::io::stderr().is_terminal().then_some(SIGHUP);
            let Ok(mut signals) =
                Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hang_up))
            else {
                return;
            };
            let watcher = std::thread::Builder::new().spawn(move || {
                if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
                    // Held to the end, so that no draft is begun or committed meanwhile.
                    let scraps = Scraps::lock();
                    for file in &scraps.files {
                        let _ = std::fs::remove_file(file);
                    }
                    scraps.remove_empty_folders();
                    signal_hook::low_level::exit(128 + signal);
                }
            });
            NOTHING_TO_CLEAN.store(watcher.is_err(), Ordering::SeqCst);
        });
    }
}

#[cfg(not(unix))]
mod signals {
    pub fn exit_on_interrupt() {}
    pub(super) fn watch() {}
}
