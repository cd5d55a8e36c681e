//! Over/Under 7: call the total of two dice.

mod histogram;
mod roll;
mod table;

use serde_json::json;

use crate::art::Art;
use crate::kit::options::{Ask, Choice, Kind};
use crate::kit::{
    self, Answers, Dealer, Dealt, Field, Game, Mode, Record, Refused, Statistics, Tally, Wins,
};
use crate::words::Language;
use histogram::Histogram;
pub use roll::{Call, throw};
use table::{Setup, Table};

pub const GAME: &dyn Game = &DiceGame;

/// The play chips that a game with stakes starts with.
const CHIPS: u64 = 100;
const MAX_ROLLS: usize = 100_000_000;

struct DiceGame;

impl Game for DiceGame {
    fn id(&self) -> &'static str {
        "dice"
    }

    fn name(&self) -> String {
        t!("dice-name")
    }

    fn about(&self) -> String {
        t!("dice-about")
    }

    fn icon(&self) -> Art {
        Art::icon(3)
    }

    fn modes(&self, _: &Language) -> Vec<Mode> {
        let help = t!("dice-rolls-help");
        let rolls = Field::new("rolls", t!("dice-rolls"), help, Kind::Number(0..=MAX_ROLLS));
        vec![
            Mode::new("fun", t!("dice-fun"), t!("dice-fun-about"), vec![speed()]),
            Mode::new("chips", t!("dice-chips"), t!("dice-chips-about"), vec![speed()])
                .picked_by("chips"),
            Mode::new(
                "rolls",
                t!("dice-just-roll"),
                t!("dice-just-roll-about"),
                vec![rolls.by_default(1000).asked(Ask::Always)],
            )
            .picked_by("rolls")
            .only_reporting(),
        ]
    }

    fn deal(&self, answers: &Answers, dealer: &mut Dealer) -> Result<Dealt, Refused> {
        if let Some(rolls) = answers.get::<usize>("rolls") {
            let totals = Histogram::of((0..rolls).map(|_| throw(dealer.rng).iter().sum()));
            return Ok(Dealt::Report {
                chart: totals.chart(),
                json: json!({"rolls": rolls, "totals": totals}),
            });
        }
        let chips = (answers.mode() == "chips").then_some(CHIPS);
        let speed = answers.get("speed").unwrap_or_default();
        Ok(Dealt::Round(kit::Setup::of::<Table>(&Setup { chips, speed })))
    }

    fn kinds(&self) -> Vec<kit::Kind> {
        vec![kit::Kind::of::<Table>()]
    }

    fn tallies(&self) -> &'static [Tally] {
        &[table::TALLY]
    }

    fn statistics(&self, records: &[&Record]) -> Statistics {
        let wins = Wins::of(records);
        let totals = Histogram::of(records.iter().map(|record| record.score as usize));
        let mut json = json!(wins);
        json["totals"] = json!(totals);
        let mut chart = totals.chart();
        chart.lines.insert(0, wins.line());
        Statistics {
            json: json!({"dice": json}),
            charts: if wins.played > 0 { vec![chart] } else { Vec::new() },
        }
    }
}

fn speed() -> Field {
    let choices =
        vec![Choice::new("slow", t!("dice-slow")), Choice::new("quick", t!("dice-quick"))];
    Field::new("speed", t!("dice-speed"), t!("dice-speed-help"), Kind::Choice(choices))
        .by_default("slow")
        .remembered()
}
