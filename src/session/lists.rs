//! A player's lists: files, samples, and those that are saved.
//!
//! A saved list is its file and its maker's choices on how to read it. Once it is kept or edited it also
//! has its own rows, which no change to the reader can alter.

use std::path::Path;

use super::fresh_id;
use crate::kit::Answers;
use crate::lists::{self, Choices, List, Pair, Reading, SAMPLES};
use crate::store::{self, ListContents, Store, StoredList};
use crate::text::{self, MB};

/// The most lists that one owner keeps.
const MAX_KEPT: usize = 100;
/// A longer list is a dictionary: it is kept only as its file, and cannot be edited.
const MAX_EDITED: usize = 50_000;
/// The most that everybody's lists take together.
pub(super) const MAX_STORED: usize = 500 * MB;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", t!("list-unusable", cause = .0.to_string()))]
    Unusable(#[from] lists::Error),
    #[error("{}", t!("list-unknown", name = text::excerpt(.0)))]
    Unknown(String),
    #[error("{}", t!("lists-too-many", most = MAX_KEPT))]
    TooMany,
    #[error("{}", t!("lists-too-large", megabytes = (MAX_STORED / MB)))]
    TooLarge,
    #[error("{}", t!("list-too-long-to-edit", most = MAX_EDITED))]
    TooLongToEdit,
}

type Result<T> = std::result::Result<T, super::Error>;

pub struct Lists<'a> {
    store: &'a Store,
    owner: &'a str,
    reads_files: bool,
}

/// A list of any kind. One that is not saved has no id.
pub struct Source {
    pub list: StoredList,
    pub contents: ListContents,
    /// The path of its file, for an error to name.
    path: Option<String>,
}

impl Source {
    /// Reads it. Any choices that are `given` take the place of its own, and of its rows.
    pub fn read(&self, given: &Answers) -> Result<List> {
        let chosen = Choices::among(given);
        let has_new_layout = Choices::of(&chosen) != Choices::default();
        let choices = self.contents.choices.clone().overlaid(&chosen);
        let reading = match &self.contents.rows {
            Some(rows) if !has_new_layout => {
                Ok(Reading { pairs: rows.clone(), ..Reading::default() })
            }
            _ => Reading::of(&self.contents.file, &Choices::of(&choices)),
        };
        let list =
            reading.and_then(|reading| List::of(reading, given.is_on("swap") != self.list.swap));
        let mut list = list.map_err(|error| self.blame(error))?;
        list.name = Some(self.list.name.clone());
        // A language that the list had before a swap is that of its hints.
        let language = if given.is_on("swap") { &chosen } else { &choices };
        list.language =
            language.get("lang").filter(|tag: &String| !tag.is_empty()).or(list.language);
        Ok(list)
    }

    /// What its file says, whatever has been edited since.
    pub fn read_file(&self) -> std::result::Result<List, lists::Error> {
        List::parse(&self.contents.file, &Choices::of(&self.contents.choices), self.list.swap)
    }

    /// Its words and hints, the way round that they are played.
    pub fn rows(&self) -> Result<Vec<Pair>> {
        let rows = self.unswapped_rows()?.into_iter();
        if rows.len() > MAX_EDITED {
            return Err(Error::TooLongToEdit.into());
        }
        Ok(rows.map(|row| if self.list.swap { row.swapped() } else { row }).collect())
    }

    fn unswapped_rows(&self) -> Result<Vec<Pair>> {
        if let Some(rows) = &self.contents.rows {
            return Ok(rows.clone());
        }
        let reading = Reading::of(&self.contents.file, &Choices::of(&self.contents.choices));
        let tidy =
            |row: Pair| Pair { word: text::tidy(&row.word), hint: text::tidy(&row.hint), ..row };
        Ok(reading.map_err(|error| self.blame(error))?.pairs.into_iter().map(tidy).collect())
    }

    /// Gives it rows of its own, and the language that its header names.
    fn fix_rows(&mut self) -> Result<()> {
        let language = self.read(&Answers::default())?.language;
        self.contents.choices.set("lang", language.unwrap_or_default());
        self.contents.rows = Some(self.unswapped_rows()?).filter(|rows| rows.len() <= MAX_EDITED);
        Ok(())
    }

    fn blame(&self, error: lists::Error) -> super::Error {
        match &self.path {
            Some(path) => super::Error::File(path.clone(), error.into()),
            None => Error::Unusable(error).into(),
        }
    }

    fn unsaved(name: String, file: Vec<u8>) -> Self {
        let list = StoredList { id: String::new(), name, kept: false, swap: false };
        Self { list, contents: ListContents { file, ..ListContents::default() }, path: None }
    }

    fn sample(name: &str) -> Option<Self> {
        let sample = SAMPLES.iter().find(|sample| is_same_name(sample.name, name))?;
        let mut source = Self::unsaved(sample.name.into(), sample.text.into());
        source.contents.choices.set("lang", sample.language);
        Some(source)
    }

    /// A file, whatever saved list has the same name.
    pub fn file(path: &Path) -> Result<Self> {
        let name = path.to_string_lossy().into_owned();
        let file = text::read(path, lists::MAX_BYTES)
            .map_err(|error| super::Error::File(name.clone(), error.into()))?;
        Ok(Self { path: Some(name), ..Self::unsaved(text::title_of(path), file) })
    }
}

impl<'a> Lists<'a> {
    pub(super) fn new(store: &'a Store, owner: &'a str, reads_files: bool) -> Self {
        Self { store, owner, reads_files }
    }

    /// The saved lists and the previews, newest first.
    pub fn all(&self) -> Result<Vec<StoredList>> {
        Ok(self.store.lists(self.owner)?)
    }

    /// The names that a list can be asked for by: those that are kept, and then the samples.
    pub fn names(&self) -> Vec<String> {
        let kept = self.all().unwrap_or_default().into_iter().filter(|list| list.kept);
        kept.map(|list| list.name).chain(SAMPLES.map(|sample| sample.name.into())).collect()
    }

    /// A saved list, by its id or its name.
    pub fn find(&self, name: &str) -> Result<StoredList> {
        let is_it =
            |list: &StoredList| list.id == name || (list.kept && is_same_name(&list.name, name));
        Ok(self.all()?.into_iter().find(is_it).ok_or_else(|| Error::Unknown(name.into()))?)
    }

    /// A file, a saved list or a sample: the first of them that has this name.
    pub fn open(&self, name: &str) -> Result<Source> {
        let is_file =
            self.reads_files && Path::new(name).metadata().is_ok_and(|file| !file.is_dir());
        if is_file {
            Source::file(Path::new(name))
        } else if let Ok(list) = self.find(name) {
            let mut contents =
                self.store.list_contents(self.owner, &list.id)?.ok_or(super::Error::Missing)?;
            if std::mem::take(&mut contents.is_version_1) {
                contents.rows = lists::version1::pairs(&contents.file).ok();
            }
            Ok(Source { list, contents, path: None })
        } else if let Some(sample) = Source::sample(name) {
            Ok(sample)
        } else if self.reads_files {
            Source::file(Path::new(name))
        } else {
            Err(Error::Unknown(name.into()).into())
        }
    }

    /// Adds a preview, and gives its id. Text in another encoding is taken, for its maker to name that.
    pub fn add(&self, name: Option<String>, file: Vec<u8>) -> Result<String> {
        // A pasted list is not named by its words, as a room shows the name to everyone.
        let name = name.filter(|name| !name.is_empty()).unwrap_or_else(|| {
            let now = super::daily::local_time(store::now()).strftime("%Y-%m-%d %H:%M").to_string();
            t!("list-of", date = now)
        });
        let source = Source::unsaved(name, file);
        match source.read_file() {
            Ok(_) | Err(lists::Error::NotUtf8(_)) => self.save(source),
            Err(error) => Err(source.blame(error)),
        }
    }

    /// Adds a preview that is made of some rows, and gives its id.
    pub fn add_rows(&self, name: &str, rows: Vec<Pair>, language: &str) -> Result<String> {
        let header = vec![t!("column-word").into(), t!("column-hint").into()];
        let cells = rows.iter().map(|row| vec![row.word.as_str().into(), row.hint.as_str().into()]);
        let file = crate::spreadsheet::csv(&[header].into_iter().chain(cells).collect::<Vec<_>>());
        let mut source = Source::unsaved(text::excerpt(name), file);
        source.contents.choices.set("lang", language);
        source.contents.rows = Some(rows);
        self.save(source)
    }

    /// Adds a preview of a sample, and gives its id.
    pub fn add_sample(&self, name: &str) -> Result<String> {
        self.save(Source::sample(name).ok_or_else(|| Error::Unknown(name.into()))?)
    }

    /// Keeps a list as it is read with some choices, and gives the name that it has.
    pub fn keep(&self, mut source: Source, name: &str, given: &Answers) -> Result<String> {
        if !source.list.kept && self.all()?.iter().filter(|list| list.kept).count() >= MAX_KEPT {
            return Err(Error::TooMany.into());
        }
        if Choices::among(given) != Answers::default() {
            source.contents.choose(Choices::among(given));
        }
        source.list.swap ^= given.is_on("swap");
        source.fix_rows()?;
        let name =
            Some(text::excerpt(name)).filter(|name| !name.is_empty()).unwrap_or(source.list.name);
        source.list = StoredList { name: name.clone(), kept: true, ..source.list };
        self.save(source)?;
        Ok(name)
    }

    /// Reads a list's file another way. That undoes any edits, unless only its language changes.
    pub fn choose(&self, mut source: Source, given: &Answers) -> Result<()> {
        source.contents.choose(Choices::among(given));
        source.read(&Answers::default())?;
        if source.list.kept {
            source.fix_rows()?;
        }
        self.save(source).map(drop)
    }

    /// Gives a list new rows, the way round that they are played.
    pub fn edit(&self, mut source: Source, rows: Vec<Pair>) -> Result<()> {
        source.fix_rows()?;
        let rows = rows.into_iter().map(|row| if source.list.swap { row.swapped() } else { row });
        source.contents.rows = Some(rows.collect());
        source.contents.is_edited = true;
        source.read(&Answers::default())?;
        self.save(source).map(drop)
    }

    /// Exchanges a list's words and hints for good, if it can be played that way.
    pub fn set_swap(&self, mut source: Source, swap: bool) -> Result<()> {
        if std::mem::replace(&mut source.list.swap, swap) != swap {
            // The language was that of the other side.
            source.contents.choices.take("lang");
        }
        source.read(&Answers::default())?;
        self.save(source).map(drop)
    }

    /// Makes a preview that is a copy, and gives its id.
    pub fn copy(&self, mut source: Source) -> Result<String> {
        let name = text::excerpt(&t!("list-copy-of", name = source.list.name.as_str()));
        source.list = StoredList { id: String::new(), name, kept: false, ..source.list };
        self.save(source)
    }

    pub fn delete(&self, id: &str) -> Result<()> {
        Ok(self.store.delete_list(self.owner, &self.find(id)?.id)?)
    }

    fn save(&self, Source { mut list, contents, .. }: Source) -> Result<String> {
        if list.id.is_empty() {
            list.id = fresh_id();
        }
        let id = list.id.clone();
        if self.store.save_list(self.owner, list, contents, MAX_STORED)? {
            Ok(id)
        } else {
            Err(Error::TooLarge.into())
        }
    }
}

fn is_same_name(name: &str, typed: &str) -> bool {
    name.to_lowercase() == typed.to_lowercase()
}
