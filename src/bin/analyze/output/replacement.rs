//! Replacing a file in one step, and never one that the run reads, unless the output repeats all of it.
//!
//! The new file is a temporary one, which either takes the place of its target or vanishes.

use std::collections::BTreeSet;
use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::temp_files::TempFiles;

/// The full paths of the files that this run writes.
static TARGETS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// An entry for each time that this run has opened a file to read it.
static INPUTS: Mutex<Vec<KeptInput>> = Mutex::new(Vec::new());

struct KeptInput {
    file: FileId,
    /// The first line that the output lacks, if it repeats the others.
    lost_line: Option<u64>,
}

fn inputs() -> MutexGuard<'static, Vec<KeptInput>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps this run from replacing a file that it reads.
pub fn forbid_replacing(file: Option<&FileId>) {
    inputs().extend(file.map(|file| KeptInput { file: file.clone(), lost_line: None }));
}

/// Takes one such ban back, because the output will repeat the file's rows.
pub fn allow_replacing(file: Option<&FileId>) {
    let mut inputs = inputs();
    if let Some(place) = inputs.iter().position(|input| Some(&input.file) == file) {
        inputs.remove(place);
    }
}

/// Bans it again, because the output lacks some of its `line` after all.
pub fn forbid_losing_line(file: Option<&FileId>, line: u64) {
    let Some(file) = file else { return };
    let mut inputs = inputs();
    if !inputs.iter().any(|input| input.file == *file) {
        inputs.push(KeptInput { file: file.clone(), lost_line: Some(line) });
    }
}

pub(super) struct Replacement {
    pub(super) file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Replacement {
    /// `old` describes the file that is at `target` now, if there is one.
    pub(super) fn begin(target: PathBuf, old: Option<Metadata>) -> io::Result<Self> {
        let (file, path) = TempFiles::create(&target.with_file_name(""))?;
        let replacement = Self { file, path, target };
        replacement.claim_target()?;
        replacement.refuse_to_lose_input()?;
        if let Some(old) = old {
            replacement.take_owner_and_permissions(&old);
        }
        Ok(replacement)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        // An input may have been opened, or found to be damaged, since the beginning.
        self.refuse_to_lose_input()?;
        // Some file systems report a full disk only now.
        self.file.sync_all()?;
        TempFiles::lock().rename(&self.path, &self.target)
    }

    fn claim_target(&self) -> io::Result<()> {
        // The target may not exist yet, but the temporary file beside it does.
        let Ok(full_path) = self.path.canonicalize() else { return Ok(()) };
        let full_target = full_path.with_file_name(self.target.file_name().unwrap_or_default());
        if !TARGETS.lock().unwrap_or_else(PoisonError::into_inner).insert(full_target) {
            return Err(io::Error::other("this run already writes something else to it"));
        }
        Ok(())
    }

    /// Failures are ignored: not every user may do this, and not every file system can.
    fn take_owner_and_permissions(&self, old: &Metadata) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&self.file, None, Some(old.gid()));
            let _ = fchown(&self.file, Some(old.uid()), None);
        }
        let _ = self.file.set_permissions(old.permissions());
    }

    fn refuse_to_lose_input(&self) -> io::Result<()> {
        let Some(target) = FileId::of_path(&self.target) else { return Ok(()) };
        let lost = match inputs().iter().find(|input| input.file == target) {
            None => return Ok(()),
            Some(KeptInput { lost_line: Some(line), .. }) => format!("some of line {line}"),
            Some(_) => "what it holds".to_owned(),
        };
        Err(io::Error::other(format!(
            "it is the input, and {lost} would be lost, so it is left as it was; write to another file"
        )))
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        TempFiles::lock().remove(&self.path);
    }
}

/// The same for a regular file however it is reached. Pipes and devices have none.
#[cfg(unix)]
#[derive(Clone, PartialEq, Eq)]
pub struct FileId {
    device: u64,
    inode: u64,
}

#[cfg(unix)]
impl FileId {
    pub fn of_path(path: &Path) -> Option<Self> {
        Self::of(&path.metadata().ok()?)
    }

    pub fn of_open(stream: &impl std::os::fd::AsFd) -> Option<Self> {
        let file = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::of(&file.metadata().ok()?)
    }

    fn of(metadata: &std::fs::Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        metadata.is_file().then(|| Self { device: metadata.dev(), inode: metadata.ino() })
    }
}

/// A file's full path, which an open stream does not reveal.
#[cfg(not(unix))]
#[derive(Clone, PartialEq, Eq)]
pub struct FileId(std::path::PathBuf);

#[cfg(not(unix))]
impl FileId {
    pub fn of_path(path: &Path) -> Option<Self> {
        path.canonicalize().ok().map(Self)
    }

    pub fn of_open<Stream>(_: &Stream) -> Option<Self> {
        None
    }
}
