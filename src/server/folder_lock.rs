//! One server to a data folder. Two would each hold their own copy of every open room.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", t!("folder-in-use", address = self.0.as_str()))]
pub struct InUse(String);

impl InUse {
    /// The other server's address, if it left one.
    pub fn address(&self) -> Option<String> {
        let port: u16 =
            self.0.strip_prefix("http://127.0.0.1:")?.trim_end_matches('/').parse().ok()?;
        Some(format!("http://127.0.0.1:{port}/"))
    }
}

/// Held while a server runs. The system frees it however the server ends.
#[derive(Default)]
pub struct FolderLock {
    _file: Option<File>,
    /// The address has a file of its own, because Windows lets nobody read a locked one.
    address_file: Option<PathBuf>,
}

impl FolderLock {
    /// A folder that cannot be written cannot be locked either, and is served all the same.
    pub fn take(folder: Option<&Path>) -> Result<Self, InUse> {
        let Some(folder) = folder else { return Ok(Self::default()) };
        let file =
            fs::create_dir_all(folder).and_then(|()| File::create(folder.join("server.lock")));
        let Ok(file) = file else { return Ok(Self::default()) };
        let address_file = folder.join("server.address");
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            let address = fs::read_to_string(address_file).ok().filter(|text| !text.is_empty());
            return Err(InUse(crate::text::excerpt(
                &address.unwrap_or_else(|| t!("unknown-address")),
            )));
        }
        Ok(Self { _file: Some(file), address_file: Some(address_file) })
    }

    /// Leaves the address for a second server to report, if the disk has room for it.
    pub fn announce(&self, address: &str) {
        if let Some(path) = &self.address_file {
            let _ = fs::write(path, address);
        }
    }
}
