//! The list of files that are still being written, so that none outlives a failure or Ctrl-C.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What must be removed if the run ends now.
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
    pub(super) fn create(&mut self, folder: &Path) -> io::Result<(File, PathBuf)> {
        let created = self.make_folders(folder).and_then(|()| create_in(folder));
        match &created {
            Ok((_, path)) => self.files.push(path.clone()),
            Err(_) => self.remove_empty_folders(),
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
    pub(super) fn remove_all(&mut self) {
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
