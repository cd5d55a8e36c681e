//! The commands that print an answer. Only `stats` opens the store.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::to_string;
use unicode_width::UnicodeWidthStr;

use super::args::{Solve, Tier, Transfer};
use super::play::open_store;
use crate::games::Refusal;
use crate::games::dice::Histogram;
use crate::line::{MAX_LINE, Talk};
use crate::lists::{self, List};
use crate::session::stats::{self, Chart, Stats};
use crate::session::{Player, chance, share::Puzzle, transfer};
use crate::solver::{self, Effort, Position, Progress, Tally};
use crate::text::{self, cannot_use, count};
use crate::words::dict::{Dict, MAX_LETTERS};
use crate::words::graph::{self, Standing};
use crate::words::{Accents, Difficulty, english, letters};

pub fn read_list(path: &Path, swap: bool) -> Result<List> {
    List::read(path, swap).map_err(|error| anyhow!(cannot_use(path, error)))
}

fn read_dict(path: Option<PathBuf>) -> Result<Option<Dict>> {
    path.map(|path| Dict::read(&path).map_err(|error| anyhow!(cannot_use(path, error)))).transpose()
}

pub fn rolls(out: &mut Talk, rolls: usize, seed: Option<u64>, json: bool) -> Result<()> {
    let totals = Histogram::of(rolls, &mut chance(seed));
    match json {
        true => out.say(format!(r#"{{"rolls":{rolls},"totals":{}}}"#, to_string(&totals)?))?,
        false => out.say(Chart::of_rolls(&totals))?,
    }
    Ok(())
}

pub fn share(out: &mut Talk) -> Result<()> {
    let typed = match io::stdin().is_terminal() {
        true => out.secret("Type a secret word (it stays hidden):")?,
        false => out.read()?.ok_or(Refusal::SecretLength)?,
    };
    Ok(out.say(format!("Code: {}", Puzzle::of_secret(&typed)?.encode()))?)
}

pub fn stats(out: &mut Talk, json: bool, transfer: Option<Transfer>) -> Result<()> {
    let store = open_store()?;
    Ok(out.say(match transfer {
        Some(Transfer::Export { file }) => match transfer::export(&store, Player::LOCAL, &file) {
            Ok(written) => format!("Exported {}.", count(written, "result")),
            Err(transfer::Error::Store(error)) => bail!(error),
            Err(error) => bail!(cannot_use(file, error)),
        },
        Some(Transfer::Import { file }) => {
            let results =
                transfer::read(&file).map_err(|error| anyhow!(cannot_use(file, error)))?;
            let added = store.add_results(Player::LOCAL, &results)?;
            format!("Imported {}; {} already here.", count(added, "result"), results.len() - added)
        }
        None => {
            let stats = Stats::new(&store.records(Player::LOCAL)?);
            if json { to_string(&stats)? } else { stats::text(&stats) }
        }
    })?)
}

pub fn anagram(out: &mut Talk, typed: &str, shortest: usize, dict: Option<PathBuf>) -> Result<()> {
    let dict = read_dict(dict)?;
    let answer = |out: &mut Talk, typed: &str| {
        let allowed =
            |tile: &&str| letters::is_letter(tile) || ["?", " ", "\t", "\u{feff}"].contains(tile);
        if let Some(tile) = letters::tiles(typed).find(|tile| !allowed(tile)) {
            bail!("a rack is made of letters, and ? for a blank, but this one has {tile:?}");
        }
        let rack = Accents::Loose.spelling(typed) + &"?".repeat(typed.matches('?').count());
        ensure!(rack.chars().count() <= MAX_LETTERS, "a rack has at most {MAX_LETTERS} letters");
        let words = match &dict {
            Some(dict) => dict.anagrams(&rack, shortest),
            None => graph::anagrams(&rack, shortest, Standing::Listed),
        };
        Ok(words.iter().try_for_each(|word| out.say(word))?)
    };
    if typed != "-" {
        ensure!(!typed.trim().is_empty(), "the rack has no letters");
        return answer(out, typed);
    }
    loop {
        let rack =
            out.read()?.with_context(|| format!("a line is over the limit of {MAX_LINE} bytes"))?;
        answer(out, &rack)?;
        out.say("")?;
    }
}

pub fn solve(out: &mut Talk, options: Solve) -> Result<()> {
    let effort = if options.exact { Effort::Exact } else { Effort::Quick };
    let position =
        options.pattern.map(|pattern| Position::parse(&pattern, &options.wrong)).transpose()?;
    let dict = read_dict(options.dict)?;
    let own: Option<Vec<&str>> = dict.as_ref().map(|dict| dict.words().collect());
    let Some(position) = position else {
        let tally = play_all(own.as_deref().unwrap_or_else(|| english::familiar()), effort)?;
        let sentence =
            format!("Won {} of {} with six lives.", tally.won, count(tally.words, "word"));
        return Ok(out.say(if options.json { to_string(&tally)? } else { sentence })?);
    };
    // A position with more misses than lives is from a longer game, on its last life or better.
    let lives = options.lives.saturating_sub(position.wrong.len()).max(1);
    let advice = match own {
        Some(words) => solver::advise_among(&words, &position, lives, effort)?,
        None => solver::advise(&position, lives, effort)?,
    };
    if options.json {
        return Ok(out.say(to_string(&advice)?)?);
    }
    let chance = (advice.chance * 1000.0).floor() / 10.0;
    let more = if advice.candidates > advice.leading.len() { ", ..." } else { "" };
    out.say(format!("Best letter: {}", advice.letter))?;
    out.say(format!("Chance of winning: {chance}%, with {} left", count(lives, "life")))?;
    Ok(out.say(format!(
        "{}: {}{more}",
        count(advice.candidates, "candidate"),
        advice.leading.join(", ")
    ))?)
}

/// Plays every word, and reports every two seconds on standard error.
fn play_all(words: &[&str], effort: Effort) -> Result<Tally, solver::Error> {
    let (start, progress) = (Instant::now(), Progress::default());
    let (running, stopped) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            while stopped.recv_timeout(Duration::from_secs(2)) == Err(RecvTimeoutError::Timeout) {
                let _ = writeln!(io::stderr(), "{} s: {progress}", start.elapsed().as_secs());
            }
        });
        let tally = solver::play_all(words, effort, progress);
        drop(running);
        tally
    })
}

pub fn define(out: &mut Talk, word: &str) -> Result<()> {
    let plain = word.trim().chars().all(|c| !c.is_numeric());
    let meaning =
        english::meaning(word).filter(|_| plain).context("no meaning is known for that word")?;
    Ok(out.say(format!("{}: {meaning}", text::tidy(word).to_lowercase()))?)
}

pub fn words(out: &mut Talk, tier: Tier) -> Result<()> {
    let words = match tier {
        Tier::Accepted => &graph::all(Standing::Listed).join("\n"),
        Tier::Common => english::COMMON,
        Tier::Easy => Difficulty::Easy.words(),
        Tier::Medium => Difficulty::Medium.words(),
        Tier::Hard => Difficulty::Hard.words(),
    };
    Ok(out.say(words.trim_end())?)
}

pub fn check(out: &mut Talk, path: &Path, swap: bool, json: bool) -> Result<()> {
    let list = read_list(path, swap)?;
    if json {
        return Ok(out.say(to_string(&list)?)?);
    }
    let widest = list.entries.iter().map(|entry| entry.word.width()).max().unwrap_or(0);
    out.say(format!("{} to play:", count(list.entries.len(), "word")))?;
    for lists::Entry { word, hint } in &list.entries {
        let gap = " ".repeat(widest - word.width() + 2);
        out.say(format!("  {word}{}", hint.as_ref().map_or(String::new(), |hint| gap + hint)))?;
    }
    for (heading, remarks) in [("Left out:", &list.skipped), ("Also:", &list.notes)] {
        if !remarks.is_empty() {
            out.say(format!("\n{heading}"))?;
            remarks.iter().try_for_each(|remark| out.say(format!("  {remark}")))?;
        }
    }
    Ok(())
}

pub fn worksheet(
    out: &mut Talk,
    path: &Path,
    output: &Path,
    swap: bool,
    versions: usize,
    seed: Option<u64>,
) -> Result<()> {
    let list = read_list(path, swap)?;
    // Comparing contents catches the input under any name, links included.
    let contents =
        |path: &Path| path.is_file().then(|| text::read(path, lists::MAX_BYTES).ok()).flatten();
    let is_page = output.extension().is_some_and(|kind| kind == "html" || kind == "htm");
    match contents(output).filter(|there| !there.is_empty()) {
        Some(there) if Some(&there) == contents(path).as_ref() => {
            bail!(cannot_use(output, "the worksheet would overwrite its own list"));
        }
        _ if !is_page && output.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) => {
            bail!(cannot_use(output, transfer::Error::Occupied));
        }
        _ => {}
    }
    let page = lists::worksheet::page(&list, &text::title_of(path), versions, &mut chance(seed))?;
    let written = std::fs::write(output, page.into_string());
    written.map_err(|error| {
        anyhow!(cannot_use(output, format!("it cannot be written ({})", error.kind())))
    })?;
    list.left_out().map(|note| out.say(note)).transpose()?;
    Ok(out.say(format!(
        "Made a worksheet of {}. Open it in a browser to print it.",
        count(list.entries.len(), "word")
    ))?)
}
