//! Rebuilds `data/en/words/` from the source packages and `data/en/labels/`.
//!
//! `docs/words.md` says how to fetch the sources. The output depends on nothing else.

mod sources;
mod wordnet;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use parlour::solver::greedy_misses;

use sources::{Sources, read};
use wordnet::WordNet;

type Words = BTreeSet<String>;

fn main() -> Result<()> {
    let dir = std::env::args_os().nth(1);
    let dir = dir.context("usage: cargo run --release --example words -- SOURCES_DIR")?;
    let sources = Sources::load(Path::new(&dir))?;
    let wordnet = WordNet::load(&Path::new(&dir).join("usr/share/wordnet"))?;

    let barred = label("barred")?;
    let blocked = &barred | &label("unlisted")?;
    let accepted = &(&sources.words | &label("extra")?) - &barred;
    let listed = &accepted - &blocked;

    // Hangman draws only from the labels, so no word reaches a player unread.
    let young = label("hangman-young")?;
    let hangman = &young | &label("hangman-older")?;

    let mut common = &hangman | &label("familiar")?;
    common.extend(listed.iter().filter(|w| sources.is_common(w)).cloned());
    let common = &common - &label("unfit")?;
    if let Some(word) = common.difference(&listed).next() {
        bail!("{word} is labelled as a word to ask for, but is blocked or not accepted");
    }

    let meanings = wordnet.meanings(&listed, &blocked, &hangman, &overrides()?);
    for word in &hangman {
        let defined = meanings.get(word).is_some_and(|m| !m.starts_with('>'));
        ensure!(defined, "the Hangman word {word} needs a meaning");
    }

    write("accepted.txt", &accepted)?;
    write("common.txt", &common)?;
    let lines = meanings.iter().map(|(word, text)| format!("{word}\t{text}"));
    write("meanings.tsv", lines)?;
    write_tiers(&hangman, &young, &sources)
}

/// Sorts the Hangman words by familiarity and by what each costs the greedy guesser.
fn write_tiers(hangman: &Words, young: &Words, sources: &Sources) -> Result<()> {
    let words: Vec<&str> = hangman.iter().map(String::as_str).collect();
    // Mirroring the alphabet reverses the guesser's ties: no word should be easy by luck.
    let mirror = |word: &&str| word.bytes().map(|b| (b'z' - b + b'a') as char).collect();
    let mirrored: Vec<String> = words.iter().map(mirror).collect();
    let unlucky = greedy_misses(&mirrored.iter().map(String::as_str).collect::<Vec<_>>());

    let mut tiers: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((word, misses), unlucky) in words.iter().zip(greedy_misses(&words)).zip(unlucky) {
        let young = young.contains(*word);
        let tier = match misses {
            0..=2 if young && word.len() <= 8 && unlucky <= 3 => "easy",
            0..=4 if young => "medium",
            0..=2 if sources.is_everyday(word) => "medium",
            _ => "hard",
        };
        tiers.entry(tier).or_default().push((word, misses));
    }
    for (tier, rated) in tiers {
        write(&format!("{tier}.txt"), rated.iter().map(|(word, _)| word))?;
        let size = rated.len() as f64;
        let mean = rated.iter().map(|(_, misses)| misses).sum::<usize>() as f64 / size;
        let won = rated.iter().filter(|(_, misses)| *misses < 6).count() as f64 / size;
        println!("    {mean:.2} mean misses, {:.1}% won", 100.0 * won);
    }
    Ok(())
}

fn label(name: &str) -> Result<Words> {
    let text = read(format!("data/en/labels/{name}.txt"))?;
    Ok(text.lines().map(String::from).collect())
}

/// Meanings that replace WordNet's: a text, or `>base` for an inflection.
fn overrides() -> Result<BTreeMap<String, String>> {
    let text = read("data/en/labels/meanings.tsv")?;
    let entry = |line: &str| {
        let pair = line.split_once('\t');
        let (word, meaning) = pair.with_context(|| format!("no tab in the meaning {line:?}"))?;
        Ok((word.into(), meaning.into()))
    };
    text.lines().map(entry).collect()
}

fn write(name: &str, lines: impl IntoIterator<Item: ToString>) -> Result<()> {
    let lines: Vec<String> = lines.into_iter().map(|l| l.to_string() + "\n").collect();
    println!("{name}: {} lines", lines.len());
    let path = format!("data/en/words/{name}");
    fs::write(&path, lines.concat()).with_context(|| format!("cannot write {path}"))
}
