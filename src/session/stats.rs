//! Statistics, and the charts that every front draws of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::games::dice::Histogram;
use crate::games::{Record, Tally};
use crate::text::count;

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    pub hangman: Hangman,
    /// `won` counts the rounds in which the word was guessed.
    pub two_player: Run,
    pub scramble: Scramble,
    pub dice: Dice,
    /// The words of the Hangman rounds lost and the Scramble lesson rounds skipped.
    pub missed: Vec<Missed>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Run {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Hangman {
    #[serde(flatten)]
    pub run: Run,
    pub misses_per_game: f64,
    /// How many games had each number of misses.
    pub misses: BTreeMap<u32, usize>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Scramble {
    #[serde(flatten)]
    pub run: Run,
    pub best: Vec<Score>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Dice {
    #[serde(flatten)]
    pub run: Run,
    pub totals: Histogram,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Score {
    pub word: String,
    pub points: u32,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Missed {
    pub word: String,
    pub times: usize,
}

/// A bar chart under a heading and a line or two.
#[derive(Debug)]
pub struct Chart {
    pub title: &'static str,
    pub lines: Vec<String>,
    pub bars: Vec<Bar>,
}

#[derive(Debug)]
pub struct Bar {
    pub label: String,
    pub value: usize,
    pub expected: Option<f64>,
}

impl Run {
    fn add(&mut self, won: bool) {
        self.played += 1;
        self.won += usize::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn line(&self) -> String {
        let Self { played, won, streak, best_streak } = self;
        format!("{played} played, {won} won; streak {streak}, best {best_streak}")
    }
}

impl Stats {
    /// Adds up results that are in order of time.
    pub fn new(results: &[Record]) -> Self {
        let mut stats = Self::default();
        let (mut missed, mut scores, mut misses) = (HashMap::new(), Vec::new(), 0.0);
        for Record { game, won, word, score } in results {
            match game {
                Tally::Hangman => {
                    stats.hangman.run.add(*won);
                    *stats.hangman.misses.entry(*score).or_default() += 1;
                    misses += f64::from(*score);
                }
                Tally::TwoPlayer => stats.two_player.add(*won),
                Tally::Scramble | Tally::ScrambleLesson => stats.scramble.run.add(*won),
                Tally::Dice => {
                    stats.dice.run.add(*won);
                    stats.dice.totals.add(*score as usize);
                }
            }
            match game {
                Tally::Hangman | Tally::ScrambleLesson if !won => {
                    *missed.entry(word).or_insert(0) += 1
                }
                Tally::Scramble if *score > 0 => scores.push((word, *score)),
                _ => {}
            }
        }
        stats.hangman.misses_per_game = misses / stats.hangman.run.played.max(1) as f64;
        let score = |(word, points): (&String, _)| Score { word: word.clone(), points };
        stats.scramble.best = top(scores, 5).map(score).collect();
        let word = |(word, times): (&String, _)| Missed { word: word.clone(), times };
        stats.missed = top(missed.into_iter().collect(), 10).map(word).collect();
        stats
    }

    /// A chart for each thing that has been played.
    pub fn charts(&self) -> Vec<Chart> {
        let bar = |label: String, value| Bar { label, value, expected: None };
        let Self { hangman, two_player, scramble, dice, missed } = self;
        let most = hangman.misses.keys().copied().fold(6, u32::max);
        let games_with = |misses| hangman.misses.get(&misses).copied().unwrap_or(0);
        let mut totals = Chart::of_rolls(&dice.totals);
        totals.lines.insert(0, dice.run.line());
        let charts = [
            (
                hangman.run.played,
                Chart {
                    title: "Hangman",
                    lines: vec![
                        hangman.run.line(),
                        format!("{:.1} misses a game", hangman.misses_per_game),
                    ],
                    bars: (0..=most)
                        .map(|n| bar(count(n as usize, "miss"), games_with(n)))
                        .collect(),
                },
            ),
            (
                scramble.run.played,
                Chart {
                    title: "Word Scramble",
                    lines: vec![scramble.run.line()]
                        .into_iter()
                        .chain(scramble.best.first().map(|_| "Best scores".into()))
                        .collect(),
                    bars: scramble
                        .best
                        .iter()
                        .map(|s| bar(s.word.clone(), s.points as usize))
                        .collect(),
                },
            ),
            (dice.run.played, totals),
            (
                missed.len(),
                Chart {
                    title: "Words missed most",
                    lines: Vec::new(),
                    bars: missed
                        .iter()
                        .map(|missed| bar(missed.word.clone(), missed.times))
                        .collect(),
                },
            ),
            (
                two_player.played,
                Chart {
                    title: "Two-player Hangman",
                    lines: vec![format!("{} played", two_player.played)],
                    bars: vec![
                        bar("player 1".into(), two_player.played - two_player.won),
                        bar("player 2".into(), two_player.won),
                    ],
                },
            ),
        ];
        charts.into_iter().filter(|(played, _)| *played > 0).map(|(_, chart)| chart).collect()
    }
}

/// What to show in place of the charts before the first game.
pub const NO_GAMES: &str = "No finished games yet. Play one, and it will show here.";

fn top<T: Ord + Copy>(
    mut scores: Vec<(&String, T)>,
    most: usize,
) -> impl Iterator<Item = (&String, T)> {
    scores.sort_unstable_by_key(|&(word, score)| (Reverse(score), word));
    scores.into_iter().take(most)
}

impl Chart {
    pub fn of_rolls(histogram: &Histogram) -> Self {
        let bars = histogram.bars().map(|bar| Bar {
            label: bar.total.to_string(),
            value: bar.rolled,
            expected: Some(bar.expected),
        });
        let lines = vec![format!("Totals of {}", count(histogram.rolls(), "roll"))];
        Self { title: "Over/Under 7", lines, bars: bars.collect() }
    }

    /// The value that fills the chart.
    pub fn scale(&self) -> f64 {
        let reach = |bar: &Bar| bar.expected.unwrap_or(0.0).max(bar.value as f64);
        self.bars.iter().map(reach).fold(1.0, f64::max)
    }

    /// Each bar as text: its label, `width` cells of `fill` with `|` where it is expected to end,
    /// and its figures.
    pub fn text_bars(&self, width: usize, fill: char) -> Vec<[String; 3]> {
        use unicode_width::UnicodeWidthStr;
        let widest = self.bars.iter().map(|bar| bar.label.width()).max().unwrap_or(0);
        let scale = self.scale();
        let cells = |value: f64| (value / scale * width as f64).round() as usize;
        let row = |bar: &Bar| {
            let cell = |at| match bar.expected.map(cells) {
                Some(expected) if expected == at + 1 => '|',
                _ if at < cells(bar.value as f64).max(bar.value.min(1)) => fill,
                _ => ' ',
            };
            let expected = bar.expected.map(|expected| format!(" (expected {expected:.1})"));
            [
                " ".repeat(widest - bar.label.width()) + &bar.label,
                (0..width).map(cell).collect(),
                format!("{}{}", bar.value, expected.unwrap_or_default()),
            ]
        };
        self.bars.iter().map(row).collect()
    }
}

impl std::fmt::Display for Chart {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let bars = self.text_bars(30, '#').into_iter().map(|bar| format!("  {}", bar.join(" ")));
        write!(f, "{}", self.lines.iter().cloned().chain(bars).collect::<Vec<_>>().join("\n"))
    }
}

/// All the charts as plain text.
pub fn text(stats: &Stats) -> String {
    let charts: Vec<_> =
        stats.charts().iter().map(|chart| format!("{}\n{chart}", chart.title)).collect();
    if charts.is_empty() { NO_GAMES.into() } else { charts.join("\n\n") }
}
