//! One file with all of a player's games, lists and results. `docs/storage.md` gives the layout.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Player, lists, stats, transfer};
use crate::games;
use crate::kit::Play;
use crate::store::{Added, Belongings, Classwork, ExportedGame, Store};
use crate::text::{self, MB};

const VERSION: u32 = 1;
/// The largest backup, and the most that it unpacks to.
pub const MAX_BYTES: usize = 64 * MB;
const MAX_UNPACKED: usize = 256 * MB;
const MAX_LISTS: usize = 1000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{}", t!("backup-foreign"))]
    Foreign,
    #[error("{}", t!("backup-damaged"))]
    Damaged,
    #[error("{}", t!("backup-newer"))]
    Newer,
    #[error("{}", t!("backup-too-large", packed = (MAX_BYTES / MB), unpacked = (MAX_UNPACKED / MB)))]
    TooLarge,
}

#[derive(Serialize, Deserialize)]
struct Backup<B> {
    parlour_backup: u32,
    data: B,
}

/// What a backup is called.
pub fn file_name() -> String {
    format!("parlour-{}.backup", super::daily::today())
}

pub fn make(player: &Player) -> Result<Vec<u8>, super::Error> {
    pack(&gather(player)?)
}

/// A backup to take a file's place, if that is a backup with nothing that the player lacks.
pub fn make_in_place_of(player: &Player, file: &[u8]) -> Result<Option<Vec<u8>>, super::Error> {
    let (own, earlier) = rayon::join(|| gather(player), || read(file));
    let (own, Ok(earlier)) = (own?, earlier) else { return Ok(None) };
    let packed = pack(&own)?;
    let copy = Store::in_memory();
    copy.add_belongings(Player::LOCAL, own, lists::MAX_STORED)?;
    let added = copy.add_belongings(Player::LOCAL, earlier, lists::MAX_STORED)?;
    Ok((added == Some(Added::default())).then_some(packed))
}

/// A damaged game or result is left out, since it would spoil the whole backup.
fn gather(player: &Player) -> Result<Belongings, super::Error> {
    let mut data = player.store().belongings(player.owner())?;
    data.games.retain(|game| replay(game).is_some());
    data.results = stats::results(player)?.0;
    Ok(data)
}

fn pack(data: &Belongings) -> Result<Vec<u8>, super::Error> {
    let json =
        serde_json::to_vec(&Backup { parlour_backup: VERSION, data }).expect("it is plain data");
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    let packed =
        packer.write_all(&json).and_then(|()| packer.finish()).expect("memory can be written");
    if json.len() > MAX_UNPACKED || packed.len() > MAX_BYTES {
        return Err(Error::TooLarge.into());
    }
    Ok(packed)
}

/// Checks a whole backup, and then adds whatever the player lacks of it in one transaction.
pub fn restore(player: &Player, file: &[u8]) -> Result<Added, super::Error> {
    let data = read(file)?;
    let added = player.store().add_belongings(player.owner(), data, lists::MAX_STORED)?;
    Ok(added.ok_or(lists::Error::TooLarge)?)
}

pub fn report(added: &Added) -> String {
    if *added == Added::default() {
        return t!("restored-nothing");
    }
    let report = t!("restored", games = added.games, lists = added.lists, results = added.results);
    if added.classwork == 0 { report } else { format!("{report} {}", t!("restored-classes")) }
}

fn read(file: &[u8]) -> Result<Belongings, Error> {
    if file.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    } else if !file.starts_with(b"\x1f\x8b") {
        return Err(Error::Foreign);
    }
    let mut json = Vec::new();
    GzDecoder::new(file)
        .take(MAX_UNPACKED as u64 + 1)
        .read_to_end(&mut json)
        .or(Err(Error::Damaged))?;
    if json.len() > MAX_UNPACKED {
        return Err(Error::TooLarge);
    }
    let head: Backup<serde::de::IgnoredAny> =
        serde_json::from_slice(&json).or(Err(Error::Foreign))?;
    if head.parlour_backup > VERSION {
        return Err(Error::Newer);
    }
    let Backup::<Belongings> { mut data, .. } =
        serde_json::from_slice(&json).or(Err(Error::Damaged))?;
    for game in &mut data.games {
        let round = replay(game).ok_or(Error::Damaged)?;
        game.word = round.word().map(String::from);
        game.over = !round.is_worth_resuming();
    }
    let are_lists_sound = data.lists.len() <= MAX_LISTS
        && data.lists.iter().all(|list| is_id(&list.list.id) && is_harmless_text(&list.list.name));
    let Classwork { classes, assignments, .. } = &data.classwork;
    let are_classes_sound = serde_json::to_value(&data.classwork)
        .is_ok_and(|json| is_harmless(&json))
        && classes
            .iter()
            .map(|class| &class.id)
            .chain(assignments.iter().flat_map(|it| [&it.id, &it.class]))
            .all(|id| is_id(id));
    if !are_lists_sound || !are_classes_sound || !data.results.iter().all(transfer::is_possible) {
        return Err(Error::Damaged);
    }
    Ok(data)
}

/// The game as it stands, unless it is not one that Parlour could have stored.
fn replay(game: &ExportedGame) -> Option<Box<dyn Play>> {
    if !is_id(&game.id) || !is_harmless(&serde_json::to_value((&game.setup, &game.moves)).ok()?) {
        return None;
    }
    let mut round = games::start(&game.setup)?;
    for made in &game.moves {
        round.make(made).ok()?;
    }
    Some(round)
}

fn is_id(id: &str) -> bool {
    (1..=100).contains(&id.len())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || "-~".contains(c))
}

/// Whether no text in it could steer a terminal.
fn is_harmless(value: &Value) -> bool {
    match value {
        Value::String(text) => is_harmless_text(text),
        Value::Array(values) => values.iter().all(is_harmless),
        Value::Object(fields) => fields.values().all(is_harmless),
        Value::Null | Value::Bool(_) | Value::Number(_) => true,
    }
}

fn is_harmless_text(text: &str) -> bool {
    !text.contains(text::is_control)
}
