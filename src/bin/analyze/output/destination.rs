//! Where bytes go: standard output, a device or pipe, or a file that is replaced in one step.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::replacement::{FileId, Replacement};
use crate::console;
use crate::failure::{Failure, Outcome};

/// Linux follows no more.
const MOST_LINKS: usize = 40;

const STANDARD_OUTPUT_PATHS: [&str; 3] = ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

pub struct Destination {
    /// As the user gave it.
    path: Option<PathBuf>,
    sink: Sink,
    terminal: bool,
}

enum Sink {
    StandardOutput,
    /// Something that cannot be replaced, only written to.
    Stream(File),
    Replacement(Replacement),
}

impl Destination {
    /// Opens `path`, or standard output for none, and fails now if it cannot be written.
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let path = path.filter(|&path| path != Path::new("-"));
        let sink = match path {
            Some(file) => open(file).map_err(|error| failure(path, &error))?,
            None => Sink::StandardOutput,
        };
        let terminal = match &sink {
            Sink::StandardOutput => io::stdout().is_terminal(),
            Sink::Stream(file) => file.is_terminal(),
            Sink::Replacement(_) => false,
        };
        Ok(Self { path: path.map(Path::to_owned), sink, terminal })
    }

    /// Writes `text` to standard output.
    pub fn print(text: &str) -> Outcome {
        Self::open(None)?.write(text.as_bytes())
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// The file that grows with each write, as after `>>`.
    pub fn file_written_in_place(&self) -> Option<FileId> {
        match &self.sink {
            Sink::StandardOutput => FileId::of_open(&io::stdout()),
            Sink::Stream(file) => FileId::of_open(file),
            Sink::Replacement(_) => None,
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Outcome {
        let mut write = || match &mut self.sink {
            Sink::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Sink::Stream(file) => file.write_all(bytes),
            Sink::Replacement(replacement) => replacement.file.write_all(bytes),
        };
        let written = if self.terminal { console::without_bar(write) } else { write() };
        written.map_err(|error| failure(self.path.as_deref(), &error))
    }

    /// Puts a new file in the place of the old, and returns its path. Dropping a
    /// destination instead leaves the old file as it was.
    pub fn commit(self) -> Outcome<Option<PathBuf>> {
        let Sink::Replacement(replacement) = self.sink else { return Ok(None) };
        replacement.commit().map_err(|error| failure(self.path.as_deref(), &error))?;
        Ok(self.path)
    }
}

fn failure(path: Option<&Path>, error: &io::Error) -> Failure {
    Failure::writing(path.map_or("standard output".into(), |path| format!("'{}'", path.display())), error)
}

fn open(path: &Path) -> io::Result<Sink> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        // These name a file that is already open, perhaps for appending: it is not ours to replace.
        if STANDARD_OUTPUT_PATHS.iter().any(|name| target == Path::new(name)) {
            return Ok(Sink::StandardOutput);
        }
        if target.starts_with("/dev/fd") || target.starts_with("/proc") {
            return Ok(Sink::Stream(open_to_append(&target)?));
        }
        let Ok(next) = fs::read_link(&target) else { break };
        target = target.with_file_name("").join(next);
    }
    let old = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Ok(Sink::Stream(open_to_append(path)?)),
        Ok(old) => {
            // A rename would go through even where the file itself is write-protected.
            open_to_append(path)?;
            Some(old)
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if !ends_with_file_name(&target) {
        return Err(io::Error::other("it names a folder, not a file"));
    }
    Ok(Sink::Replacement(Replacement::begin(target, old)?))
}

fn open_to_append(path: &Path) -> io::Result<File> {
    OpenOptions::new().append(true).open(path)
}

/// False for `new/` and `new/.`, whose file name the standard library takes to be `new`.
fn ends_with_file_name(path: &Path) -> bool {
    let Some(name) = path.file_name() else { return false };
    path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
}
