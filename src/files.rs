//! Writing a user's file: whole or not at all.

use std::io::{self, Write};
use std::path::Path;

/// Why a file was not written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", t!("file-occupied"))]
    Occupied,
    #[error("{}", t!("file-unwritable", cause = .0.kind().to_string()))]
    Unwritable(#[from] io::Error),
}

/// Whether writing to a path would replace something.
pub fn has_contents(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Writes a file beside its place, and moves it there once it is on the disk.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Error> {
    // Opening refuses a folder or a read-only file, and shows what a link leads to.
    let existed = path.exists();
    let open = || std::fs::OpenOptions::new().append(true).create(true).open(path);
    if existed && !path.is_file() {
        // A pipe or a terminal has nothing to lose.
        return Ok(open()?.write_all(contents)?);
    }
    let permissions = open()?.metadata()?.permissions();
    let path = path.canonicalize()?;
    let written = write_beside(&path, contents, permissions);
    if written.is_err() && !existed {
        std::fs::remove_file(&path)?;
    }
    Ok(written?)
}

fn write_beside(path: &Path, contents: &[u8], permissions: std::fs::Permissions) -> io::Result<()> {
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    new.write_all(contents)?;
    new.as_file().set_permissions(permissions)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
