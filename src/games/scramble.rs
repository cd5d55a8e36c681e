//! Word Scramble: find the words that a rack of letters spells.

use std::collections::LinkedList;

use serde::{Deserialize, Serialize};

use super::{Move, Outcome, Record, Refusal, Tally, Tile};
use crate::text::{self, count};
use crate::words::{Accents, letters};

pub const RULES: &str = "Make words of 4 or more letters from the rack, using each tile once. Find \
    every goal word to win; each clue shows one vowel of a goal. Outside the sets, rarer words \
    score as a bonus. 4 letters score 10, 5 score 30, 6 score 50, and longer words 10 a letter.";
pub const LESSON_RULES: &str = "Put the letters in order to spell the word from your list. Another \
    real word from these letters is a bonus. A word that you skip comes back at the end.";

/// The fewest letters in a word, outside lessons.
pub const SHORTEST: usize = 4;

/// Where the goals come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The common words; any other accepted word is a bonus.
    #[default]
    Open,
    /// Every listed word.
    Set,
    /// A set file.
    File,
    /// One entry of a list, whatever its length; any accepted word is a bonus.
    Lesson,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub word: String,
    pub points: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub kind: Kind,
    pub rack: Vec<String>,
    pub goals: Vec<Goal>,
    /// Bonus words beyond the dictionary's: a list's other entries with the same letters.
    pub bonus: Vec<String>,
    pub accents: Accents,
    /// A lesson's hint as the list gives it.
    pub meaning: Option<String>,
}

/// A right guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub word: String,
    pub points: u32,
    pub bonus: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scramble {
    setup: Setup,
    open: LinkedList<Goal>,
    right: LinkedList<Found>,
    wrong: LinkedList<String>,
    help: Help,
    hints: usize,
    given_up: bool,
}

/// What hints have told about the first open goal.
#[derive(Clone, Debug, Default, PartialEq)]
struct Help {
    meaning: Option<String>,
    letters: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub kind: Kind,
    pub rack: Vec<String>,
    pub accents: Accents,
    pub goals: usize,
    pub left: usize,
    pub clues: Vec<Vec<Tile>>,
    /// What is known of the first clue's word.
    pub hint: Option<String>,
    pub right: Vec<Found>,
    pub wrong: Vec<String>,
    pub points: u64,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub won: bool,
    pub headline: String,
    pub missed: Vec<String>,
    pub meaning: Option<String>,
    pub hints: usize,
}

impl Goal {
    /// A goal at the usual points for its length.
    pub fn new(word: impl Into<String>) -> Self {
        let word = word.into();
        let points = match letters::letters(&word).count() as u32 {
            ..=4 => 10,
            5 => 30,
            6 => 50,
            length => 10 * length,
        };
        Self { word, points }
    }
}

impl Kind {
    pub fn is_set(self) -> bool {
        matches!(self, Self::Set | Self::File)
    }
}

impl Scramble {
    pub fn new(setup: Setup) -> Self {
        let open = setup.goals.iter().cloned().collect();
        let meaning = setup.meaning.as_ref().zip(setup.goals.first());
        let meaning = meaning.map(|(meaning, goal)| crate::words::mask(meaning, &goal.word));
        let (right, wrong) = Default::default();
        let help = Help { meaning, letters: 0 };
        Self { setup, open, right, wrong, help, hints: 0, given_up: false }
    }

    /// The setup, with the rack in its present order.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The goal that hints are about.
    pub fn first_open(&self) -> Option<&str> {
        self.open.front().map(|goal| goal.word.as_str())
    }

    pub(super) fn apply(&mut self, made: &Move) -> Result<Outcome, Refusal> {
        let sorted = |tiles: &[String]| letters::sorted(&tiles.concat());
        match made {
            Move::Guess(typed) => self.guess(typed, false),
            Move::Word(typed) => self.guess(typed, !self.setup.kind.is_set()),
            Move::Hint(meaning) => self.hint(meaning),
            Move::Shuffle(order) if *order == self.setup.rack => Err(Refusal::NoOtherOrder),
            Move::Shuffle(order) if sorted(order) == sorted(&self.setup.rack) => {
                self.setup.rack.clone_from(order);
                Ok(Outcome::Shuffled)
            }
            Move::GiveUp => {
                self.given_up = true;
                Ok(Outcome::Done)
            }
            _ => Err(Refusal::NotHere),
        }
    }

    fn guess(&mut self, typed: &str, accepted: bool) -> Result<Outcome, Refusal> {
        let accents = self.setup.accents;
        let typed = text::tidy(typed);
        let is = |word: &str| accents.matches(&typed, word);
        if let Some(at) = self.open.iter().position(|goal| is(&goal.word)) {
            let mut rest = self.open.split_off(at);
            let Goal { word, points } = rest.pop_front().expect("the goal was just seen");
            self.open.append(&mut rest);
            if at == 0 {
                self.help = Help::default();
            }
            self.right.push_back(Found { word: word.clone(), points, bonus: false });
            return Ok(Outcome::Goal { word, points });
        }
        if let Some(found) = self.right.iter().find(|found| is(&found.word)) {
            return Ok(Outcome::AlreadyRight(found.word.clone()));
        }
        let word = self.spell(&typed)?;
        if self.wrong.contains(&word) {
            Ok(Outcome::AlreadyWrong(word))
        } else if accepted || self.setup.bonus.iter().any(|bonus| is(bonus)) {
            let Goal { word, points } = Goal::new(word);
            self.right.push_back(Found { word: word.clone(), points, bonus: true });
            Ok(Outcome::Bonus { word, points })
        } else {
            self.wrong.push_back(word.clone());
            Ok(Outcome::Wrong(word))
        }
    }

    /// The spelling of some typing, if the rack can make it.
    fn spell(&self, typed: &str) -> Result<String, Refusal> {
        let accents = self.setup.accents;
        let (word, rack) = (accents.spelling(typed), accents.spelling(&self.setup.rack.join(" ")));
        let (used, held): (Vec<_>, Vec<_>) =
            (letters::tiles(&word).collect(), letters::tiles(&rack).collect());
        let shortest = SHORTEST.min(self.setup.rack.len());
        let times =
            |tiles: &[&str], tile: &str| tiles.iter().filter(|&&other| other == tile).count();
        if typed.contains(char::is_numeric) {
            return Err(Refusal::NotOnRack);
        } else if used.len() < shortest {
            return Err(Refusal::TooShort(shortest));
        } else if used.len() > held.len() {
            return Err(Refusal::TooLong(self.setup.rack.len()));
        }
        match used.iter().find(|tile| times(&used, tile) > times(&held, tile)) {
            Some(tile) if held.contains(tile) => Err(Refusal::TooFew(tile.to_string())),
            Some(tile) => Err(Refusal::Lacks(tile.to_string())),
            None => Ok(word),
        }
    }

    fn hint(&mut self, meaning: &Option<String>) -> Result<Outcome, Refusal> {
        let length = letters::letters(self.first_open().unwrap_or_default()).count();
        if self.help == Help::default() && meaning.is_some() {
            self.help.meaning.clone_from(meaning);
        } else if self.help.letters + 2 < length.max(3) && length > 1 {
            self.help.letters += 1;
        } else {
            return Err(Refusal::NoMoreHints);
        }
        self.hints += 1;
        Ok(Outcome::Hint(self.shown_hint().unwrap_or_default()))
    }

    fn shown_hint(&self) -> Option<String> {
        let start = letters::letters(self.first_open()?).take(self.help.letters);
        let start: String = start.map(letters::capital).collect();
        match (&self.help.meaning, start.is_empty()) {
            (meaning, true) => meaning.clone(),
            (Some(meaning), false) => Some(format!("{meaning} (starts with {start})")),
            (None, false) => Some(format!("the first clue starts with {start}")),
        }
    }

    fn clues(&self) -> Vec<Vec<Tile>> {
        let skipped = self.open.len().saturating_sub(3).max(2);
        let goals = self.open.iter().take(2).chain(self.open.iter().skip(skipped));
        goals.enumerate().map(|(nth, goal)| clue(&goal.word, nth % 2 == 1)).collect()
    }

    fn points(&self) -> u64 {
        self.right.iter().map(|found| u64::from(found.points)).sum()
    }

    pub(super) fn is_over(&self) -> bool {
        self.given_up || self.open.is_empty()
    }

    pub(super) fn record(&self) -> Record {
        let lesson = self.setup.kind == Kind::Lesson;
        Record {
            game: if lesson { Tally::ScrambleLesson } else { Tally::Scramble },
            won: self.open.is_empty(),
            word: self.setup.goals[0].word.clone(),
            score: self.points().try_into().unwrap_or(u32::MAX),
        }
    }

    pub fn view(&self) -> View {
        let (left, points) = (self.open.len(), self.points());
        let headline = match (left, self.setup.kind) {
            (0, Kind::Lesson) => "Congratulations, you found it!".into(),
            (0, _) => format!("Congratulations, you found them all, for {points} points!"),
            _ => format!("{} left unfound.", count(left, "word")),
        };
        View {
            kind: self.setup.kind,
            rack: self.setup.rack.clone(),
            accents: self.setup.accents,
            goals: self.setup.goals.len(),
            left,
            clues: self.clues(),
            hint: self.shown_hint(),
            right: self.right.iter().cloned().collect(),
            wrong: self.wrong.iter().cloned().collect(),
            points,
            ending: self.is_over().then(|| Ending {
                won: left == 0,
                headline,
                missed: self.open.iter().map(|goal| goal.word.clone()).collect(),
                meaning: self.setup.meaning.clone(),
                hints: self.hints,
            }),
        }
    }
}

/// A word with one vowel shown: its first or its last. Failing that its y, or its first letter.
fn clue(word: &str, last: bool) -> Vec<Tile> {
    let tiles = || letters::tiles(word).enumerate().filter(|(_, tile)| letters::is_letter(tile));
    let find = |keys: &str| {
        let mut places = tiles().filter(|(_, tile)| keys.contains(&Accents::Loose.key(tile)));
        if last { places.last() } else { places.next() }
    };
    let shown = find("aeiou").or_else(|| find("y")).or_else(|| tiles().next());
    Tile::row(word, |place, _| shown.is_some_and(|(shown, _)| shown == place))
}

impl View {
    pub fn score(&self) -> String {
        format!("{} points, {} correct, {} wrong", self.points, self.right.len(), self.wrong.len())
    }

    /// A lesson's word, once its round has ended.
    pub fn answer(&self) -> Option<&str> {
        let ending = self.ending.as_ref().filter(|_| self.kind == Kind::Lesson)?;
        Some(ending.missed.first().or(self.right.last().map(|found| &found.word))?)
    }

    /// Which tiles of the rack some typing uses. A tile such as `ß` is used by its first letter.
    pub fn lit(&self, typed: &str) -> Vec<bool> {
        let mut lit = vec![false; self.rack.len()];
        for letter in letters::letters(typed) {
            let free = || (0..self.rack.len()).filter(|&at| !lit[at]);
            let same = free().find(|&at| self.rack[at] == letters::lower(letter));
            let key = self.accents.key(letter);
            let alike = || free().find(|&at| self.accents.key(&self.rack[at]) == key);
            if let Some(at) = same.or_else(alike) {
                lit[at] = true;
            }
        }
        lit
    }
}
