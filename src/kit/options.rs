//! The options of a game, and a player's answers to them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::Tally;
use crate::text;
use crate::words::Difficulty;

/// One way to play a game.
#[derive(Clone, Debug)]
pub struct Mode {
    pub id: &'static str,
    pub label: String,
    pub about: String,
    /// The flag that picks it: that of one of its fields, or else a switch of its own.
    pub flag: Option<&'static str>,
    pub fields: Vec<Field>,
    /// Whether it deals a report and no round, so that a command needs no store for it.
    pub is_report: bool,
    /// Whether it needs the built-in words, which only some languages have.
    pub needs_dictionary: bool,
    /// Where its runs are counted, if its rounds make a run.
    pub run: Option<&'static str>,
}

/// One option.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its flag, and its name in a form.
    pub id: &'static str,
    pub label: String,
    /// A line for `--help`, which is also line mode's question.
    pub help: String,
    pub kind: Kind,
    /// Empty where the game works out what suits, or where there has to be an answer.
    pub default: String,
    pub ask: Ask,
    /// Whether the last answer becomes the default.
    pub is_remembered: bool,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// One of a few, all on show.
    Choice(Vec<Choice>),
    /// One of many.
    Menu(Vec<Choice>),
    Number(RangeInclusive<usize>),
    Switch,
    Text,
    /// It is never echoed, stored among the answers, or given as a flag.
    Secret,
    Date,
    /// A language's tag.
    Language,
    /// The text of a file. A terminal is given its path, and a page the text itself.
    File,
    /// A saved list or a sample, or in a terminal a path.
    List,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub id: String,
    pub label: String,
    pub art: Option<crate::art::Art>,
}

/// When a terminal asks for an option that no flag has answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ask {
    Always,
    /// When the game is picked from the menu.
    InMenu,
    /// When the player asks for all the options.
    OnRequest,
    /// It is about how a list is read, so a screen asks beside the list itself.
    InPreview,
}

/// Why an answer cannot be taken.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{}", t!("option-not-among",
        option = .option.as_str(), answer = text::excerpt(.answer), choices = .choices.join(", ")))]
    NotAmong { option: String, answer: String, choices: Vec<String> },
    #[error("{}", t!("option-out-of-range",
        option = .0.as_str(), least = .1.start(), most = .1.end()))]
    OutOfRange(String, RangeInclusive<usize>),
    #[error("{}", t!("option-bad-switch"))]
    NotYesOrNo,
    #[error("{}", t!("option-bad-date"))]
    NotADate,
    #[error("{}", t!("option-bad-language"))]
    NotALanguage,
}

/// Answers by the IDs of their fields. The mode's ID is one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers(BTreeMap<String, String>);

/// What a switch is answered with.
pub const ON: &str = "on";

impl Mode {
    pub fn new(id: &'static str, label: String, about: String, fields: Vec<Field>) -> Self {
        Self {
            id,
            label,
            about,
            flag: None,
            fields,
            is_report: false,
            needs_dictionary: true,
            run: None,
        }
    }

    pub fn in_any_language(self) -> Self {
        Self { needs_dictionary: false, ..self }
    }

    pub fn picked_by(self, flag: &'static str) -> Self {
        Self { flag: Some(flag), ..self }
    }

    pub fn as_run(self, tally: &Tally) -> Self {
        Self { run: Some(tally.id), ..self }
    }

    pub fn only_reporting(self) -> Self {
        Self { is_report: true, ..self }
    }

    pub fn field(&self, id: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.id == id)
    }

    /// An answer for each of its fields: the one given, checked, or else the default.
    pub fn complete(&self, given: &Answers) -> Result<Answers, Error> {
        let mut answers = Answers::default().with(Answers::MODE, self.id);
        for field in &self.fields {
            answers.set(field.id, field.check(given.text(field.id))?);
        }
        Ok(answers)
    }
}

impl Field {
    pub fn new(id: &'static str, label: String, help: String, kind: Kind) -> Self {
        Self {
            id,
            label,
            help,
            kind,
            default: String::new(),
            ask: Ask::OnRequest,
            is_remembered: false,
        }
    }

    /// The option that the word games share.
    pub fn difficulty(help: String) -> Self {
        let choices = Difficulty::iter().map(|tier| Choice::new(<&str>::from(tier), tier.label()));
        Self::new("difficulty", t!("option-difficulty"), help, Kind::Choice(choices.collect()))
            .by_default(<&str>::from(Difficulty::default()))
            .remembered()
    }

    /// An option of lessons. The dealer's letter rules follow it.
    pub fn strict_accents() -> Self {
        let help = t!("option-strict-help");
        Self::new("strict-accents", t!("option-strict"), help, Kind::Switch)
    }

    pub fn by_default(self, default: impl ToString) -> Self {
        Self { default: default.to_string(), ..self }
    }

    pub fn asked(self, ask: Ask) -> Self {
        Self { ask, ..self }
    }

    pub fn remembered(self) -> Self {
        Self { is_remembered: true, ..self }
    }

    /// What it offers to pick from. One that is typed into has nothing.
    pub fn choices(&self) -> Vec<Choice> {
        match &self.kind {
            Kind::Choice(choices) | Kind::Menu(choices) => choices.clone(),
            Kind::Switch => vec![Choice::new("", t!("no")), Choice::new(ON, t!("yes"))],
            Kind::Number(_)
            | Kind::Text
            | Kind::Secret
            | Kind::Date
            | Kind::Language
            | Kind::File
            | Kind::List => Vec::new(),
        }
    }

    pub fn label_of(&self, answer: &str) -> String {
        Choice::with_id(&self.choices(), answer)
            .map_or(answer.into(), |choice| choice.label.clone())
    }

    /// The choice or the number that is so many on from an answer.
    pub fn stepped(&self, answer: &str, by: isize) -> Option<String> {
        if let Kind::Number(range) = &self.kind {
            let number = answer
                .parse::<usize>()
                .map_or(*range.start(), |number| number.saturating_add_signed(by));
            return Some(number.clamp(*range.start(), *range.end()).to_string());
        }
        let choices = self.choices();
        let at = choices.iter().position(|choice| choice.id == answer).unwrap_or(0);
        Some(
            choices[(at as isize + by).checked_rem_euclid(choices.len() as isize)? as usize]
                .id
                .clone(),
        )
    }

    /// An answer in the one form that games read it in. An empty one is the default.
    pub fn check(&self, answer: &str) -> Result<String, Error> {
        let answer = answer.trim();
        if answer.is_empty() {
            return Ok(self.default.clone());
        }
        match &self.kind {
            Kind::Choice(choices) | Kind::Menu(choices) => match Choice::find(choices, answer) {
                Some(choice) => Ok(choice.id.clone()),
                None => Err(Error::NotAmong {
                    option: self.label.clone(),
                    answer: answer.into(),
                    choices: choices.iter().map(|choice| choice.label.clone()).collect(),
                }),
            },
            Kind::Number(range) => match answer.parse() {
                Ok(number) if range.contains(&number) => Ok(number.to_string()),
                _ => Err(Error::OutOfRange(self.label.clone(), range.clone())),
            },
            Kind::Switch => {
                Ok(if is_yes(answer).ok_or(Error::NotYesOrNo)? { ON } else { "" }.into())
            }
            Kind::Date => {
                Ok(answer.parse::<jiff::civil::Date>().or(Err(Error::NotADate))?.to_string())
            }
            Kind::Language => language_tag(answer),
            Kind::Text | Kind::Secret | Kind::File | Kind::List => Ok(answer.into()),
        }
    }
}

/// A BCP 47 tag in its usual form.
pub fn language_tag(typed: &str) -> Result<String, Error> {
    let tag = typed.parse::<i18n_embed::unic_langid::LanguageIdentifier>();
    let tag = tag.ok().filter(|tag| tag.language.as_str().len() <= 3);
    Ok(tag.ok_or(Error::NotALanguage)?.to_string())
}

/// Reads a yes or a no, in English or in the language of the interface.
pub fn is_yes(answer: &str) -> Option<bool> {
    let answer = without_accents(answer);
    let is = |word: &str| !answer.is_empty() && without_accents(word).starts_with(&answer);
    if answer == ON || is("yes") || is(&t!("yes")) {
        Some(true)
    } else if is("no") || is(&t!("no")) {
        Some(false)
    } else {
        None
    }
}

/// Some typing as it is compared with a label.
fn without_accents(text: &str) -> String {
    text.trim().to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

impl Choice {
    pub fn new(id: impl ToString, label: impl ToString) -> Self {
        Self { id: id.to_string(), label: label.to_string(), art: None }
    }

    pub fn with_id<'a>(choices: &'a [Self], id: &str) -> Option<&'a Self> {
        choices.iter().find(|choice| choice.id == id)
    }

    /// The choice with this ID or label, or the only one whose label starts so.
    pub fn find<'a>(choices: &'a [Self], typed: &str) -> Option<&'a Self> {
        let typed = without_accents(typed);
        let is_named = |choice: &&Self| {
            choice.id.to_lowercase() == typed || without_accents(&choice.label) == typed
        };
        let mut starting =
            choices.iter().filter(|choice| without_accents(&choice.label).starts_with(&typed));
        let only = starting.next().filter(|_| starting.next().is_none());
        choices.iter().find(is_named).or(only)
    }
}

impl Answers {
    pub const MODE: &str = "mode";

    pub fn with(mut self, id: &str, answer: impl ToString) -> Self {
        self.set(id, answer);
        self
    }

    pub fn set(&mut self, id: &str, answer: impl ToString) {
        self.0.insert(id.into(), answer.to_string());
    }

    /// These answers, with some others in place of any that they share.
    pub fn overlaid(mut self, others: &Self) -> Self {
        self.0.extend(others.0.clone());
        self
    }

    pub fn take(&mut self, id: &str) -> Option<String> {
        self.0.remove(id)
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    pub fn text(&self, id: &str) -> &str {
        self.0.get(id).map_or("", String::as_str)
    }

    pub fn get<T: FromStr>(&self, id: &str) -> Option<T> {
        self.text(id).parse().ok()
    }

    pub fn is_on(&self, id: &str) -> bool {
        self.text(id) == ON
    }

    pub fn mode(&self) -> &str {
        self.text(Self::MODE)
    }

    pub fn difficulty(&self) -> Difficulty {
        self.get("difficulty").unwrap_or_default()
    }
}
