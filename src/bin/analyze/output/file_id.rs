//! Telling whether two paths or streams are the same file.

use std::path::Path;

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
