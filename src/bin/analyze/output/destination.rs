//! Where bytes go: standard output, a device or pipe, or a file that is replaced in one step.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::scraps::Draft;
use crate::console;
use crate::failure::{Failure, Outcome};

/// Linux follows no more.
const MOST_LINKS: usize = 40;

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
    Replacement(Draft),
}

impl Destination {
    /// Opens `path`, or standard output for none, and fails now if it cannot be written.
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let path = path.filter(|&path| path != Path::new("-"));
        let sink = path.map_or(Ok(Sink::StandardOutput), open).map_err(|error| failure(path, &error))?;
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

    pub fn write(&mut self, bytes: &[u8]) -> Outcome {
        let mut write = || match &mut self.sink {
            Sink::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Sink::Stream(file) => file.write_all(bytes),
            Sink::Replacement(draft) => draft.file.write_all(bytes),
        };
        let written = if self.terminal { console::without_bar(write) } else { write() };
        written.map_err(|error| failure(self.path.as_deref(), &error))
    }

    /// Puts a new file in the place of the old, and returns its path. Dropping a
    /// destination instead leaves the old file as it was.
    pub fn commit(self) -> Outcome<Option<PathBuf>> {
        let Sink::Replacement(draft) = self.sink else { return Ok(None) };
        draft.commit().map_err(|error| failure(self.path.as_deref(), &error))?;
        Ok(self.path)
    }
}

fn failure(path: Option<&Path>, error: &io::Error) -> Failure {
    Failure::writing(path.map_or("standard output".into(), |path| format!("'{}'", path.display())), error)
}

fn open(path: &Path) -> io::Result<Sink> {
    let stream = |path: &Path| OpenOptions::new().append(true).open(path).map(Sink::Stream);
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        // These name a file that is already open, perhaps for appending: it is not ours to replace.
        if ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|name| target == Path::new(name)) {
            return Ok(Sink::StandardOutput);
        } else if target.starts_with("/dev/fd") || target.starts_with("/proc") {
            return stream(&target);
        }
        match fs::read_link(&target) {
            Ok(next) => target = target.with_file_name("").join(next),
            Err(_) => break,
        }
    }
    let replaced = match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => return stream(path),
        // A rename would go through even where the file itself is write-protected.
        Ok(existing) => stream(path).map(|_| Some(existing))?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if target
        .file_name()
        .is_none_or(|name| !target.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()))
    {
        return Err(io::Error::other("it names a folder, not a file"));
    }
    Draft::beside(target, replaced).map(Sink::Replacement)
}
