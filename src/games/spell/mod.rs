//! Spell it: hear a word, or look at it and cover it, and then spell it exactly.

mod compare;
mod deal;
mod round;

use serde_json::json;

use crate::art::Art;
use crate::kit::lesson::Entry;
use crate::kit::options::{Ask, Kind};
use crate::kit::{
    self, Answers, Dealer, Dealt, Field, Game, Mode, Record, Refused, Statistics, Tally, Wins,
};
use crate::words::Language;

pub const GAME: &dyn Game = &SpellGame;

/// The most built-in words in one game.
const MAX_WORDS: usize = 100;

struct SpellGame;

impl Game for SpellGame {
    fn id(&self) -> &'static str {
        "spell"
    }

    fn name(&self) -> String {
        t!("spell-name")
    }

    fn about(&self) -> String {
        t!("spell-about")
    }

    fn icon(&self) -> Art {
        Art::icon(9)
    }

    fn modes(&self, _: &Language) -> Vec<Mode> {
        let difficulty = Field::difficulty(t!("spell-difficulty-help"));
        let count = Field::new(
            "count",
            t!("option-count"),
            t!("option-count-help"),
            Kind::Number(1..=MAX_WORDS),
        );
        let fields = vec![difficulty.asked(Ask::InMenu), count.by_default(10)];
        vec![Mode::new("words", self.name(), self.about(), fields)]
    }

    fn deal(&self, answers: &Answers, dealer: &mut Dealer) -> Result<Dealt, Refused> {
        let count = answers.get("count").unwrap_or(1);
        Ok(Dealt::Round(deal::built_in(answers.difficulty(), count, dealer)))
    }

    fn kinds(&self) -> Vec<kit::Kind> {
        vec![kit::Kind::of::<round::Spell>()]
    }

    fn tallies(&self) -> &'static [Tally] {
        &[round::TALLY]
    }

    fn statistics(&self, records: &[&Record]) -> Statistics {
        let wins = Wins::of(records);
        let chart = wins.chart(self.name(), t!("right"), t!("wrong"));
        Statistics { json: json!({"spell": wins}), charts: chart.into_iter().collect() }
    }

    fn lesson_fields(&self) -> Option<Vec<Field>> {
        Some(Vec::new())
    }

    fn lesson_rounds(
        &self,
        chosen: &[&Entry],
        list: &[Entry],
        _: &Answers,
        dealer: &mut Dealer,
    ) -> Vec<kit::Setup> {
        deal::from_list(chosen, list, dealer)
    }
}
