//! What a round shows, and what it tells the rest of Parlour.

use super::round::Scramble;
use super::setup::Source;
use super::statistics;
use crate::art::Art;
use crate::kit::view::{Clues, Guesses, Rack, Term};
use crate::kit::{Mood, Part, Puzzle, Record, Round, Score, Task, Tile, Tool, View};
use crate::words::{LetterRules, letters};

impl Round for Scramble {
    fn title(&self) -> String {
        t!("scramble-name")
    }

    fn view(&self) -> View {
        let rules =
            if self.is_lesson() { t!("scramble-lesson-rules") } else { t!("scramble-rules") };
        let letters = self.setup.letters.clone();
        let view = View { rules, letters, has_list_hints: self.is_lesson(), ..View::default() };
        if self.is_over() {
            return View { parts: self.ending(), is_over: true, ..view };
        }
        let mut tools = vec![Tool::Shuffle, Tool::Hint];
        if !self.is_lesson() {
            tools.push(Tool::Define);
        }
        tools.push(Tool::GiveUp);
        View {
            parts: self.board(),
            tools,
            prompt: t!("scramble-prompt"),
            pauses: self.setup.source.is_set(),
            ..view
        }
    }

    fn is_over(&self) -> bool {
        self.given_up || self.open.is_empty()
    }

    fn record(&self, nth: usize) -> Option<Record> {
        let tally = if self.is_lesson() { statistics::LESSON } else { statistics::ROUND };
        let record = tally.record(self.open.is_empty(), self.word()?, self.points() as usize);
        (nth == 0 && self.is_over()).then_some(record)
    }

    fn progress(&self) -> String {
        t!("scramble-progress", found = self.goals_found(), goals = self.setup.goals.len())
    }

    fn word(&self) -> Option<&str> {
        self.setup.goals.first().map(|goal| goal.word.as_str())
    }

    fn meaning(&self) -> Option<&str> {
        self.setup.meaning.as_deref()
    }

    fn had_letter_hints(&self) -> bool {
        self.had_letter_hints
    }

    fn wrong_try(&self) -> String {
        self.wrong.back().cloned().unwrap_or_default()
    }

    fn score(&self) -> Score {
        let of = self.setup.goals.len();
        Score {
            found: self.goals_found(),
            of,
            lives: None,
            points: self.points(),
            has_many_words: of > 1,
        }
    }

    fn unfound(&self) -> Vec<String> {
        self.open.iter().map(|goal| goal.word.clone()).collect()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let source = self.setup.source;
        let task = Task::Rack { letters: self.dealt.clone(), set: source == Source::Set };
        let letters = self.setup.letters.clone();
        matches!(source, Source::Open | Source::Set).then_some(Puzzle { task, letters })
    }

    fn result_to_paste(&self) -> Option<(String, String)> {
        let Score { found, of, points, .. } = self.score();
        let tenths = 10 * found / of.max(1);
        let result = t!("scramble-paste", found = found, goals = of, points = points);
        let hints = t!("hints", hints = self.hints);
        Some((format!("{result}, {hints}"), "🟩".repeat(tenths) + &"⬜".repeat(10 - tenths)))
    }
}

impl Scramble {
    fn is_lesson(&self) -> bool {
        self.setup.source == Source::Lesson
    }

    fn goals_found(&self) -> usize {
        self.setup.goals.len() - self.open.len()
    }

    fn board(&self) -> Vec<Part> {
        let clues = self.clues();
        let is_lesson = self.is_lesson();
        vec![
            Part::Rack(Rack {
                tiles: self.setup.rack.clone(),
                letters: self.setup.letters.clone(),
            }),
            Part::Entry { is_phrase: clues.iter().any(|clue| clue.contains(&Tile::Space)) },
            Part::Message,
            Part::Clues(Clues {
                clues,
                found: self.goals_found(),
                goals: self.setup.goals.len(),
                points: self.points(),
                is_lesson,
            }),
            Part::Tools,
            Part::Hint { text: self.help.text(), may_change: true },
            Part::Guesses(Guesses {
                right: self.found(),
                wrong: self.wrong.iter().cloned().collect(),
                score: self.score_line(),
                is_lesson,
            }),
        ]
    }

    fn ending(&self) -> Vec<Part> {
        let headline = match self.open.len() {
            0 if self.is_lesson() => Part::Headline(t!("found-it"), Mood::Good),
            0 => Part::Headline(t!("scramble-won", points = self.points()), Mood::Good),
            left => Part::Headline(t!("scramble-unfound", words = left), Mood::Plain),
        };
        let mut parts = vec![Part::Scene(Art::ending(self.open.is_empty())), headline];
        parts.push(match self.word() {
            Some(word) if self.is_lesson() => Part::Answer(word.into()),
            _ => Part::Words {
                missed: self.open.iter().map(|goal| self.term(&goal.word, false)).collect(),
                found: self.found(),
            },
        });
        parts.extend(self.setup.variants.note());
        parts.extend(self.setup.meaning.clone().map(Part::Meaning));
        parts.push(Part::Note(
            self.score_line(),
            if self.is_lesson() { Mood::Quiet } else { Mood::Plain },
        ));
        parts.extend(Part::hints_used(self.hints));
        parts
    }

    fn score_line(&self) -> String {
        t!(
            "scramble-score",
            points = self.points(),
            right = self.right.len(),
            wrong = self.wrong.len()
        )
    }

    fn found(&self) -> Vec<Term> {
        self.right.iter().map(|found| self.term(&found.goal.word, found.is_bonus)).collect()
    }

    fn term(&self, word: &str, is_bonus: bool) -> Term {
        Term { word: word.into(), meaning: self.setup.letters.dictionary().meaning(word), is_bonus }
    }

    /// The first two and the last three open goals.
    fn clues(&self) -> Vec<Vec<Tile>> {
        let skipped = self.open.len().saturating_sub(3).max(2);
        let goals = self.open.iter().take(2).chain(self.open.iter().skip(skipped));
        // The dictionary's words are spelled with the rack's tiles, so that `ß` has two places.
        let tiles = |word: &str| match self.setup.source {
            Source::Open | Source::Set => self.setup.letters.spelling(word),
            Source::File | Source::Lesson => word.into(),
        };
        goals
            .enumerate()
            .map(|(nth, goal)| clue(&tiles(&goal.word), &self.setup.article, nth % 2 == 1))
            .collect()
    }
}

/// A word with one vowel shown: its first or its last. Failing that its y, or its first letter.
fn clue(word: &str, article: &str, last: bool) -> Vec<Tile> {
    let given = letters::tiles(article).count();
    let tiles = || {
        letters::tiles(word).enumerate().skip(given).filter(|(_, tile)| letters::is_letter(tile))
    };
    let find = |keys: &str| {
        let mut places =
            tiles().filter(|(_, tile)| keys.contains(&LetterRules::default().key(tile)));
        if last { places.last() } else { places.next() }
    };
    let shown = find("aeiou").or_else(|| find("y")).or_else(|| tiles().next());
    Tile::row(word, |place, _| place < given || shown.is_some_and(|(shown, _)| shown == place))
}
