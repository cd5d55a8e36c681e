//! What Scramble records, and how that adds up.

use serde_json::json;

use crate::kit::{Bar, Chart, Record, Run, Statistics, Tally, top};

/// A round's score is its points.
pub const ROUND: Tally = Tally { id: "scramble", scores: 0..=u32::MAX, tests_words: false };
pub const LESSON: Tally = Tally { id: "scramble_lesson", scores: 0..=u32::MAX, tests_words: true };
pub static TALLIES: [Tally; 2] = [ROUND, LESSON];

pub fn of(records: &[&Record]) -> Statistics {
    let run = Run::of(records);
    let scored = ROUND.among(records).into_iter().filter(|record| record.score > 0);
    let best = top(scored.map(|record| (record.word.as_str(), record.score as usize)).collect(), 5);

    let mut json = json!(run);
    json["best"] =
        best.iter().map(|(word, points)| json!({"word": word, "points": points})).collect();
    let mut lines = vec![run.line()];
    if !best.is_empty() {
        lines.push(t!("stats-best-scores"));
    }
    let bars = best.into_iter().map(|(word, points)| Bar::new(word, points)).collect();
    let chart = Chart { title: t!("scramble-name"), lines, bars };
    Statistics {
        json: json!({"scramble": json}),
        charts: if run.played > 0 { vec![chart] } else { Vec::new() },
    }
}
