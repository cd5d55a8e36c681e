//! A language's folder: its labels are read, and its words written.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{Meanings, Words};

pub struct Folder {
    pub code: &'static str,
}

impl Folder {
    pub fn all() -> Result<Vec<Self>> {
        let mut folders = Vec::new();
        for entry in fs::read_dir("data")? {
            let entry = entry?;
            if entry.path().join("labels").exists() {
                folders
                    .push(Self { code: entry.file_name().to_string_lossy().into_owned().leak() });
            }
        }
        folders.sort_by_key(|folder| folder.code);
        Ok(folders)
    }

    pub fn labels(&self) -> PathBuf {
        Path::new("data").join(self.code).join("labels")
    }

    pub fn words(&self) -> PathBuf {
        Path::new("data").join(self.code).join("words")
    }

    /// A label's file. One that is missing is empty.
    pub fn text(&self, name: &str) -> Result<String> {
        let path = self.labels().join(name);
        if path.exists() { read(path) } else { Ok(String::new()) }
    }

    pub fn label(&self, name: &str) -> Result<Words> {
        Ok(self.text(&format!("{name}.txt"))?.lines().map(String::from).collect())
    }

    pub fn meanings(&self) -> Result<Meanings> {
        let entry = |line: &str| {
            let pair = line.split_once('\t');
            let (word, meaning) =
                pair.with_context(|| format!("no tab in the meaning {line:?}"))?;
            Ok((word.into(), meaning.into()))
        };
        self.text("meanings.tsv")?.lines().map(entry).collect()
    }

    /// A word with two spellings is a fair goal in neither, so they stay only where a daily rack
    /// is made from one.
    pub fn spare_twins(&self) -> Result<Words> {
        let calendar = self.text("daily-scramble.txt")?;
        let dailies: Vec<_> = calendar.split_whitespace().collect();
        let mut spare = Words::new();
        for line in self.text("twins.txt")?.lines() {
            let kept = line.split(' ').find(|word| dailies.contains(word));
            spare.extend(line.split(' ').filter(|&word| Some(word) != kept).map(String::from));
        }
        Ok(spare)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        fs::create_dir_all(self.words())?;
        fs::write(self.words().join(name), bytes).with_context(|| format!("cannot write {name}"))
    }

    pub fn write_lines(&self, name: &str, lines: impl IntoIterator<Item: ToString>) -> Result<()> {
        let lines: Vec<String> = lines.into_iter().map(|line| line.to_string() + "\n").collect();
        println!("  {name}: {} lines", lines.len());
        self.write(name, lines.concat().as_bytes())
    }
}

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
