//! Which dailies a player has done, and their streak of days.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{Player, daily, share};
use crate::kit::Game;
use crate::store::Store;
use crate::words::Language;

pub struct Calendar {
    pub game: &'static dyn Game,
    pub today: Date,
    /// The dailies that are done in the player's language.
    done: BTreeMap<Date, Day>,
    /// The days whose daily was done on that day, in any language.
    kept: BTreeSet<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Done,
    /// Done afterwards, which mends no streak.
    Late,
    Open,
    /// Before the first daily, or still to come.
    Closed,
}

impl Calendar {
    /// One for each game that has dailies.
    pub fn all(player: &Player) -> Vec<Self> {
        let language = player.letters().dictionary();
        daily::games()
            .map(|game| Self::of(player.store(), player.owner(), game, language))
            .collect()
    }

    /// Which of today's are done.
    pub fn all_today(player: &Player) -> String {
        Self::all(player).iter().map(Self::status).collect::<Vec<_>>().join(", ")
    }

    /// It is made from the results, so it follows them through an import or a reset.
    pub fn of(store: &Store, owner: &str, game: &'static dyn Game, language: &Language) -> Self {
        let results = |start: &str| store.results_starting(owner, start).map(|all| all.finished);
        let today = daily::today();
        let mut calendar = Self { game, today, done: BTreeMap::new(), kept: BTreeSet::new() };
        for result in results(&format!("daily-{}-", game.id())).unwrap_or_default() {
            let Some(date) = daily::date_in(&result.id) else { continue };
            let is_in_time = daily::local_time(result.at).date() <= date;
            if is_in_time {
                calendar.kept.insert(date);
            }
            if result.id == daily::id(game, date, language) + "/0" {
                calendar.done.insert(date, if is_in_time { Day::Done } else { Day::Late });
            }
        }
        // A daily can also come as a friend's code.
        for result in results("code-").unwrap_or_default() {
            let date = daily::local_time(result.at).date();
            let puzzle = daily::puzzle(game, date, today, language);
            if puzzle.is_ok_and(|puzzle| result.id == share::id(&puzzle) + "/0") {
                calendar.kept.insert(date);
                calendar.done.insert(date, Day::Done);
            }
        }
        calendar
    }

    pub fn day(&self, date: Date) -> Day {
        match self.done.get(&date) {
            Some(day) => *day,
            None if (daily::FIRST..=self.today).contains(&date) => Day::Open,
            None => Day::Closed,
        }
    }

    pub fn is_done_today(&self) -> bool {
        self.done.contains_key(&self.today)
    }

    /// The days in a row up to today, or up to yesterday while today's can still be done.
    pub fn streak(&self) -> usize {
        let days = std::iter::successors(Some(self.today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!self.kept.contains(&self.today)));
        days.take_while(|day| self.kept.contains(day)).count()
    }

    pub fn best_streak(&self) -> usize {
        let days: Vec<_> = self.kept.iter().collect();
        let streaks = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|after| after == **next));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    pub fn streak_line(&self) -> String {
        t!("daily-streak", days = self.streak(), best = self.best_streak())
    }

    /// The game's name, and whether today's is done.
    pub fn status(&self) -> String {
        let game = self.game.name();
        if self.is_done_today() {
            t!("daily-done", game = game)
        } else {
            t!("daily-to-do", game = game)
        }
    }

    /// The weeks of a date's month, Monday first.
    pub fn weeks(month: Date) -> Vec<Vec<Option<Date>>> {
        let first = month.first_of_month();
        let mut days = vec![None; first.weekday().to_monday_zero_offset() as usize];
        days.extend((1..=month.days_in_month()).map(|day| first.with().day(day).build().ok()));
        days.chunks(7).map(Vec::from).collect()
    }

    pub fn month_name(month: Date) -> String {
        t!("month-of-year", month = month.month(), year = month.year().to_string())
    }

    /// The short names of the days, Monday first.
    pub fn weekdays() -> Vec<String> {
        t!("weekdays").split_whitespace().map(String::from).collect()
    }
}

impl Day {
    /// What marks it, so that colour is not the only signal.
    pub fn sign(self) -> char {
        match self {
            Self::Done => '✓',
            Self::Late => '•',
            Self::Open | Self::Closed => ' ',
        }
    }
}
