//! `parlour backup` and `parlour restore`.

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::storage;
use crate::files;
use crate::line::Talk;
use crate::session::{Player, backup};
use crate::text::{self, cannot_use};

pub fn make(out: &mut Talk, player: &Player, path: &Path) -> Result<()> {
    if files::has_contents(path) {
        let earlier = text::read(path, backup::MAX_BYTES).unwrap_or_default();
        if !backup::is_held_by(player, &earlier) {
            bail!(cannot_use(path, t!("backup-would-lose")));
        }
    }
    files::replace(path, &backup::make(player)?)
        .map_err(|error| anyhow!(cannot_use(path, error)))?;
    Ok(out.say(t!("backed-up"))?)
}

pub fn restore(out: &mut Talk, player: &Player, path: &Path) -> Result<()> {
    let file =
        text::read(path, backup::MAX_BYTES).map_err(|error| anyhow!(cannot_use(path, error)))?;
    let added = backup::restore(player, &file)?;
    player.store().finish(storage::LAST_PATIENCE)?;
    Ok(out.say(backup::report(&added))?)
}
