//! Somebody at the parlour: the local player, or one browser.

use std::collections::HashSet;

use jiff::civil::Date;
use rand::prelude::*;
use serde::{Deserialize, Serialize};

use super::deal::{Dealer, Order};
use super::{Error, Session, chance, daily, fresh_id, stats::Stats};
use crate::games::hangman::Picture;
use crate::games::{Game, Setup, WordGame};
use crate::store::Store;
use crate::words::Difficulty;

/// How many games back a word still counts as met lately.
const LATELY: u32 = 500;

/// What the menus remember.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub picture: Picture,
}

pub struct Player {
    store: Store,
    owner: String,
    rng: StdRng,
    seeded: bool,
    met: HashSet<String>,
}

impl Player {
    /// The owner of the games that are played in a terminal.
    pub const LOCAL: &str = "local";

    /// With a seed, the same choices give the same games, whatever is in the store.
    pub fn new(store: Store, owner: &str, seed: Option<u64>) -> Self {
        let rng = chance(seed);
        Self { store, owner: owner.into(), rng, seeded: seed.is_some(), met: HashSet::new() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn owner(&self) -> &str {
        &self.owner
    }

    pub fn rng(&mut self) -> &mut StdRng {
        &mut self.rng
    }

    /// Makes a setup, without starting a game on it.
    pub fn deal(&mut self, order: &Order) -> Result<Setup, Error> {
        let draws = matches!(order, Order::Hangman { .. } | Order::Scramble(_)) && !self.seeded;
        let recent = if draws { self.store.recent_words(&self.owner, LATELY)? } else { Vec::new() };
        let recent = &recent.into_iter().collect();
        let setup = Dealer { rng: &mut self.rng, met: &self.met, recent }.deal(order)?;
        self.met.extend(setup.word().map(String::from));
        Ok(setup)
    }

    pub fn start(&mut self, order: &Order) -> Result<Session, Error> {
        let setup = self.deal(order)?;
        self.remember(order)?;
        self.begin(fresh_id(), setup.title(), setup)
    }

    /// Starts a daily, or opens it again.
    pub fn daily(&mut self, game: WordGame, date: Date, today: Date) -> Result<Session, Error> {
        let puzzle = daily::puzzle(game, date, today)?;
        let setup = self.deal(&Order::Shared(puzzle, Some(self.settings().picture)))?;
        self.begin(daily::id(game, date), format!("Daily {} {date}", game.name()), setup)
    }

    /// The latest unfinished game.
    pub fn resume(&mut self) -> Result<Session, Error> {
        let latest = self.store.unfinished(&self.owner, 1)?.pop().ok_or(Error::NothingToResume)?;
        self.open(&latest.id)
    }

    pub fn open(&mut self, id: &str) -> Result<Session, Error> {
        let (title, setup, moves) = self.store.load(&self.owner, id)?.ok_or(Error::NoGame)?;
        let mut session = self.seat(id.into(), title, setup);
        session.replay(&moves)?;
        session.commit(Vec::new())?;
        Ok(session)
    }

    /// The title of the game that [`Self::resume`] would open.
    pub fn unfinished(&self) -> Option<String> {
        Some(self.store.unfinished(&self.owner, 1).ok()?.pop()?.title)
    }

    pub fn stats(&self) -> Result<Stats, Error> {
        Ok(Stats::new(&self.store.records(&self.owner)?))
    }

    pub fn settings(&self) -> Settings {
        self.store.settings(&self.owner).ok().flatten().unwrap_or_default()
    }

    fn remember(&self, order: &Order) -> Result<(), Error> {
        let before = self.settings();
        let mut settings = before;
        if let Order::Hangman { difficulty, .. } | Order::Scramble(difficulty) = order {
            settings.difficulty = *difficulty;
        }
        if let Order::Hangman { style, .. }
        | Order::Secret(_, style)
        | Order::Evil(style)
        | Order::Guesser(_, style) = order
        {
            settings.picture = style.picture.unwrap_or(before.picture);
        }
        if settings != before {
            self.store.set_settings(&self.owner, &settings)?;
        }
        Ok(())
    }

    fn begin(&mut self, id: String, title: String, setup: Setup) -> Result<Session, Error> {
        if !self.store.begin(&self.owner, &id, &title, &setup)? {
            return self.open(&id);
        }
        let mut session = self.seat(id, title, setup);
        session.commit(Vec::new())?;
        Ok(session)
    }

    fn seat(&mut self, id: String, title: String, setup: Setup) -> Session {
        let (store, owner) = (self.store.clone(), self.owner.clone());
        let (game, rng) = (Game::new(setup.clone()), StdRng::from_rng(&mut self.rng));
        Session { store, owner, id, title, setup, game, turn: 0, recorded: 0, rng }
    }
}
