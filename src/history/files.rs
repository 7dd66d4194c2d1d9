//! Finding the texts that have hands, in files, folders and archives. Nothing is unpacked to disk.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;
use zip::ZipArchive;

use super::pieces::{Cutter, Format, Origin, Piece};
use crate::decode::{DecodeError, decode};

/// About three million hands.
const MOST_UNPACKED_BYTES: u64 = 4 << 30;
/// An archive is read from its end, so one that comes through a pipe is held in memory.
const MOST_PIPED_ARCHIVE_BYTES: u64 = 1 << 30;

const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];

/// A file that may have hands: a site's text, PHH, or a zip archive of those.
#[derive(Clone, Debug)]
pub struct File {
    name: String,
    contents: Contents,
    /// Then it is passed over if it has no hands.
    pub(super) is_from_folder: bool,
}

#[derive(Clone, Debug)]
enum Contents {
    Path(PathBuf),
    StandardInput,
    Bytes(Arc<[u8]>),
}

/// What a file turns out to hold.
pub(super) enum Found {
    Hands(Piece),
    /// A text of that name was taken to be in this encoding.
    Guess(String, &'static Encoding),
    /// A file within an archive has no hands.
    OtherFile,
    /// What has that name cannot be read, or not to its end, for that reason.
    Failure(String, String),
}

/// Takes what is found, and says whether to go on.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Found) -> ControlFlow<()>;

impl File {
    /// A file that is held in memory. Its `name` is for messages, and for the hands of PHH.
    pub fn of_bytes(name: &str, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { name: name.to_owned(), contents: Contents::Bytes(bytes.into()), is_from_folder: false }
    }

    /// The files at `paths`, each once: those of a folder and the folders within it by their names, and
    /// standard input for `-`. An error names the path that cannot be read.
    pub fn all_at(paths: &[impl AsRef<Path>]) -> io::Result<Vec<Self>> {
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        for path in paths.iter().map(AsRef::as_ref) {
            if path == Path::new("-") {
                files.push(Self {
                    name: "-".to_owned(),
                    contents: Contents::StandardInput,
                    is_from_folder: false,
                });
            } else {
                add_files(path, false, &mut seen, &mut files)?;
            }
        }
        Ok(files)
    }

    /// Where it is, if it is on a disk; `-` for standard input.
    pub fn path(&self) -> Option<&Path> {
        match &self.contents {
            Contents::Path(path) => Some(path),
            Contents::StandardInput => Some(Path::new("-")),
            Contents::Bytes(_) => None,
        }
    }

    /// Whether it was only found in a folder, and has no hands.
    #[doc(hidden)]
    pub fn is_passed_over(&self) -> bool {
        let mut stop = |found| {
            if matches!(found, Found::OtherFile) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.is_from_folder && self.read(None, &mut stop).is_continue()
    }

    /// A pipe cannot be.
    pub(crate) fn can_be_read_twice(&self) -> bool {
        match &self.contents {
            Contents::Path(path) => path.is_file(),
            Contents::StandardInput => false,
            Contents::Bytes(_) => true,
        }
    }

    /// What messages call it.
    pub(super) fn place(&self) -> String {
        match self.contents {
            Contents::StandardInput => "standard input".to_owned(),
            _ => format!("'{}'", self.name),
        }
    }

    /// 0 for a pipe.
    pub(super) fn length(&self) -> u64 {
        match &self.contents {
            Contents::Path(path) => path.metadata().map_or(0, |metadata| metadata.len()),
            Contents::StandardInput => 0,
            Contents::Bytes(bytes) => bytes.len() as u64,
        }
    }

    /// Nothing is found in a file that is no history.
    pub(super) fn read(&self, encoding: Option<&'static Encoding>, visit: Visit<'_>) -> ControlFlow<()> {
        let mut reader = Reader { encoding, visit, packing: 1.0, flow: ControlFlow::Continue(()) };
        if let Err(error) = reader.read_file(self) {
            reader.tell(Found::Failure(self.place(), error.to_string()));
        }
        reader.flow
    }
}

fn add_files(
    path: &Path,
    is_from_folder: bool,
    seen: &mut HashSet<PathBuf>,
    files: &mut Vec<File>,
) -> io::Result<()> {
    let named =
        |error: io::Error| io::Error::new(error.kind(), format!("cannot read '{}': {error}", path.display()));
    let metadata = match path.metadata() {
        // A link that leads nowhere, or a pipe that might never end.
        Err(_) if is_from_folder && path.is_symlink() => return Ok(()),
        Ok(metadata) if is_from_folder && !metadata.is_file() && !metadata.is_dir() => return Ok(()),
        metadata => metadata.map_err(named)?,
    };
    if !seen.insert(path.canonicalize().unwrap_or_else(|_| path.to_owned())) {
        return Ok(());
    } else if !metadata.is_dir() {
        files.push(File {
            name: path.display().to_string(),
            contents: Contents::Path(path.to_owned()),
            is_from_folder,
        });
        return Ok(());
    }
    let entries = fs::read_dir(path).map_err(named)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>().map_err(named)?;
    paths.sort();
    paths.iter().try_for_each(|path| add_files(path, true, seen, files))
}

struct Reader<'a> {
    encoding: Option<&'static Encoding>,
    visit: Visit<'a>,
    packing: f64,
    flow: ControlFlow<()>,
}

impl Reader<'_> {
    fn tell(&mut self, found: Found) {
        if self.flow.is_continue() {
            self.flow = (self.visit)(found);
        }
    }

    fn read_file(&mut self, file: &File) -> io::Result<()> {
        let mut bytes: Box<dyn Read> = match &file.contents {
            Contents::Path(path) => Box::new(fs::File::open(path)?),
            Contents::StandardInput => Box::new(io::stdin()),
            Contents::Bytes(bytes) => Box::new(&bytes[..]),
        };
        let mut start = Vec::new();
        bytes.by_ref().take(4).read_to_end(&mut start)?;
        if !ZIP_SIGNATURES.contains(&&start[..]) {
            return self
                .read_text(file.place(), &file.name, Box::new(Cursor::new(start).chain(bytes)))
                .map(|_| ());
        }
        match &file.contents {
            Contents::Path(path) if path.is_file() => {
                self.read_archive(file, BufReader::new(fs::File::open(path)?))
            }
            Contents::Bytes(bytes) => self.read_archive(file, Cursor::new(bytes)),
            _ => {
                if bytes.take(MOST_PIPED_ARCHIVE_BYTES).read_to_end(&mut start)? as u64
                    == MOST_PIPED_ARCHIVE_BYTES
                {
                    return Err(io::Error::other(
                        "an archive in a pipe can have at most 1 GiB; give its path",
                    ));
                }
                self.read_archive(file, Cursor::new(start))
            }
        }
    }

    fn read_archive(&mut self, file: &File, bytes: impl Read + Seek) -> io::Result<()> {
        let mut archive = ZipArchive::new(bytes).map_err(|error| {
            io::Error::other(format!("the archive is damaged, or was not downloaded whole ({error})"))
        })?;
        let mut unpacked = 0u64;
        for index in 0..archive.len() {
            unpacked = unpacked.saturating_add(archive.by_index_raw(index)?.size());
        }
        if unpacked > MOST_UNPACKED_BYTES {
            return Err(io::Error::other("it unpacks to more than 4 GiB, which is the limit for an archive"));
        }
        self.packing = file.length() as f64 / unpacked.max(1) as f64;
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            if name.ends_with('/') || self.flow.is_break() {
                continue;
            }
            let place = format!("'{name}' in {}", file.place());
            let outcome = archive.by_index(index).map_err(io::Error::from).and_then(|entry| {
                // One byte more lets the end be reached, and so the checksum be tested, but no size be understated.
                let size = entry.size();
                let mut bytes = entry.take(size + 1);
                let has_hands = self.read_text(place.clone(), &name, Box::new(&mut bytes))?;
                if bytes.limit() == 0 {
                    return Err(io::Error::other("it is longer than the archive says"));
                }
                Ok(has_hands)
            });
            match outcome {
                Ok(true) => {}
                Ok(false) => self.tell(Found::OtherFile),
                Err(error) => self.tell(Found::Failure(place, error.to_string())),
            }
        }
        Ok(())
    }

    /// Says whether it is a history.
    fn read_text(&mut self, place: String, name: &str, bytes: Box<dyn Read + '_>) -> io::Result<bool> {
        let file_name = name.rsplit(['/', std::path::MAIN_SEPARATOR]).next().unwrap_or(name).to_owned();
        let (text, decoding) = match decode(bytes, self.encoding, false) {
            // A Mac puts such a file of its own beside each one in an archive.
            Ok(_) if file_name.starts_with("._") => return Ok(false),
            Ok(decoded) => decoded,
            Err(DecodeError::Binary) => return Ok(false),
            Err(DecodeError::Io(error)) => return Err(error),
        };
        let mut cutter = Cutter::new(text)?;
        let Some(format) = Format::of(&String::from_utf8_lossy(cutter.start()), &file_name) else {
            return Ok(false);
        };
        if decoding.is_guessed {
            self.tell(Found::Guess(place.clone(), decoding.encoding));
        }
        let origin = Arc::new(Origin { place, file_name, format, packing: self.packing });
        while self.flow.is_continue()
            && let Some(piece) = cutter.next_piece(&origin)?
        {
            self.tell(Found::Hands(piece));
        }
        Ok(true)
    }
}
