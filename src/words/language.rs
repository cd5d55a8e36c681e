//! A language's words and meanings. `docs/words.md` says how its files are made.

use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::graph::Graph;
use super::{letters, look_up, mask_definition};

/// The code of each language under `data/`.
const CODES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/codes.rs"));

/// Gives the bytes of a file, by its language's code and its name without the extension.
type Loader = fn(&str, &str) -> &'static [u8];

static LOADER: OnceLock<Loader> = OnceLock::new();

/// How hard a Hangman word or a Scramble rack is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

/// The files that a language is made of.
#[derive(Clone, Copy, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum File {
    Graph,
    Common,
    Easy,
    Medium,
    Hard,
    /// The meanings of the Hangman words, apart so that a first game needs no large file.
    FirstMeanings,
    Meanings,
    Categories,
    Barred,
    Unlisted,
    DailyHangman,
    DailyScramble,
}

/// A language, whose files are each loaded when they are first needed.
pub struct Language {
    code: &'static str,
    files: [OnceLock<&'static [u8]>; File::COUNT],
    familiar: OnceLock<Vec<&'static str>>,
}

impl Difficulty {
    pub fn label(self) -> String {
        match self {
            Self::Easy => t!("difficulty-easy"),
            Self::Medium => t!("difficulty-medium"),
            Self::Hard => t!("difficulty-hard"),
        }
    }
}

impl Language {
    /// The code, name and bytes of every file. A browser is not given them as part of the program.
    pub fn built_in_files() -> &'static [(&'static str, &'static str, &'static [u8])] {
        #[cfg(not(target_family = "wasm"))]
        static FILES: &[(&str, &str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
        #[cfg(target_family = "wasm")]
        static FILES: &[(&str, &str, &[u8])] = &[];
        FILES
    }

    /// Takes the files from somewhere else. Only the first call counts.
    pub fn load_with(loader: Loader) {
        LOADER.get_or_init(|| loader);
    }

    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let language =
                |&code| Language { code, files: Default::default(), familiar: OnceLock::new() };
            CODES.iter().map(language).collect()
        });
        &ALL
    }

    /// The built-in language of a tag such as `en-GB`, if there is one.
    pub fn named(tag: &str) -> Option<&'static Self> {
        let code = tag.split('-').next()?;
        Self::all().iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn english() -> &'static Self {
        Self::named("en").expect("English is built in")
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub(super) fn bytes(&self, file: File) -> &'static [u8] {
        let load = LOADER.get().copied().unwrap_or(built_in_file);
        self.files[file as usize].get_or_init(|| load(self.code, file.into()))
    }

    pub(super) fn text(&self, file: File) -> &'static str {
        str::from_utf8(self.bytes(file)).expect("the word files are UTF-8")
    }

    /// Every accepted word.
    pub fn graph(&self) -> Graph {
        Graph::new(self.bytes(File::Graph))
    }

    /// The words that can be goals, one a line.
    pub fn common(&self) -> &'static str {
        self.text(File::Common)
    }

    /// The Hangman words of a tier, one a line.
    pub fn tier(&self, difficulty: Difficulty) -> &'static str {
        self.text(tier_file(difficulty))
    }

    pub fn tier_of(&self, word: &str) -> Option<Difficulty> {
        Difficulty::iter().find(|&tier| look_up(self.bytes(tier_file(tier)), word).is_some())
    }

    /// The common words and the Hangman words together, in alphabetical order.
    pub fn familiar(&self) -> &[&'static str] {
        self.familiar.get_or_init(|| {
            let tiers = Difficulty::iter().flat_map(|tier| self.tier(tier).lines());
            let mut words: Vec<_> = self.common().lines().chain(tiers).collect();
            words.sort();
            words.dedup();
            words
        })
    }

    /// Each Hangman category, with its words parted by spaces.
    pub fn categories(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.text(File::Categories).lines().filter_map(|line| line.split_once(": "))
    }

    /// The word of a day's Hangman, counted from the first daily.
    pub fn daily_word(&self, day: usize) -> &'static str {
        nth_in_cycle(self.text(File::DailyHangman), day)
    }

    /// The word whose letters are a day's rack.
    pub fn daily_rack(&self, day: usize) -> &'static str {
        nth_in_cycle(self.text(File::DailyScramble), day)
    }

    /// What a word means. An inflection gives its base form and the meaning of that.
    pub fn meaning(&self, word: &str) -> Option<String> {
        let entry = self.entry(word)?;
        match entry.strip_prefix('>') {
            Some(base) => Some(t!("meaning-of-base", base = base, meaning = self.entry(base)?)),
            None => Some(entry.to_owned()),
        }
    }

    /// The meaning of a word, fit to be a hint.
    pub fn hint(&self, word: &str) -> Option<String> {
        let base = self.entry(word)?.strip_prefix('>').unwrap_or(word);
        mask_definition(&mask_definition(self.entry(base)?, base)?, word)
    }

    /// Only case is ignored: "no table" is not notable, and "rosé" is not a rose.
    fn entry(&self, word: &str) -> Option<&'static str> {
        let word = letters::lower(word.trim());
        let in_file = |file| look_up(self.bytes(file), &word);
        in_file(File::FirstMeanings).or_else(|| in_file(File::Meanings))
    }
}

fn built_in_file(code: &str, name: &str) -> &'static [u8] {
    let file = Language::built_in_files().iter().find(|file| (file.0, file.1) == (code, name));
    file.map_or(&[], |file| file.2)
}

fn tier_file(difficulty: Difficulty) -> File {
    match difficulty {
        Difficulty::Easy => File::Easy,
        Difficulty::Medium => File::Medium,
        Difficulty::Hard => File::Hard,
    }
}

fn nth_in_cycle(calendar: &str, day: usize) -> &str {
    calendar.lines().nth(day % calendar.lines().count()).expect("a line was counted")
}
