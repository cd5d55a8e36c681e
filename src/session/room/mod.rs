//! Rooms: many players on the same puzzles, or two who set words for each other.
//!
//! Like a game, a room is a [`Plan`] and the events so far, and a front sees only a [`View`].

mod results;
mod rules;
mod view;

use std::time::{Duration, Instant};

use rand::prelude::*;
use serde::{Deserialize, Serialize};

use super::deal::{Order, Style};
use super::{Action, Error, Player};
use crate::games::hangman::Picture;
use crate::games::{Outcome, Setup, WordGame};
use crate::store::{self, Finished, Store};
use crate::words::blocked;
pub use results::{Difficult, Standing};
use rules::{Event, Phase, State};
pub use rules::{MAX_NAME, MAX_PLAYERS, Refusal, nickname};
pub use view::{Progress, Stage, View};

/// Consonants only, so that a code is no word; and none that are easily confused on a wall.
const CODE_LETTERS: &[u8] = b"BCDFGHJKMNPQRSTWXZ";
pub const CODE_LENGTH: usize = 5;
pub const MAX_ROUNDS: usize = 100;
/// A room in which nothing happens for this long ends.
pub const IDLE: Duration = Duration::from_secs(2 * 60 * 60);
/// How long a timed room shows an answer before it goes on.
const PAUSE: Duration = Duration::from_secs(10);
/// The least time that a timed round has left after a restart, for everyone to reconnect.
const GRACE: Duration = Duration::from_secs(20);

/// Everything that is fixed when a room opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub host: String,
    pub title: String,
    /// The puzzles. A duel has none: its players set them.
    pub rounds: Vec<Setup>,
    /// The keyboard of a whole list.
    pub keys: Vec<String>,
    /// How long a round lasts, unless the host sets the pace by hand.
    pub seconds: Option<u32>,
}

/// What somebody in a room asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Join(String),
    /// A move, with the round and the turn that the player had on screen.
    Play {
        round: usize,
        turn: usize,
        action: Action,
    },
    /// The secret for the round after this one, in a duel.
    Set {
        round: usize,
        secret: String,
    },
    /// The host opens the round after this one.
    Open(usize),
    /// The host closes this round.
    Close(usize),
    Remove(usize),
    Lock(bool),
    End,
}

/// A room whose every event is stored before anybody sees it.
pub struct Room {
    store: Store,
    code: String,
    state: State,
    /// How many events there have been.
    version: usize,
    touched: Instant,
    /// When a timed room next moves on by itself.
    deadline: Option<Instant>,
}

impl Plan {
    /// `rounds` puzzles of an order, or the rounds of a lesson.
    pub fn of(
        host: &mut Player,
        title: String,
        order: &Order,
        rounds: usize,
        seconds: Option<u32>,
    ) -> Result<Self, Error> {
        let rounds = super::deal::within("the number of rounds", rounds, 1..=MAX_ROUNDS)?;
        let (rounds, keys) = match host.deal(order)? {
            Setup::Lesson(lesson) => {
                (lesson.rounds.into_iter().take(rounds).collect(), lesson.keys)
            }
            first => {
                let rest = (1..rounds).map(|_| host.deal(order));
                ([Ok(first)].into_iter().chain(rest).collect::<Result<_, _>>()?, Vec::new())
            }
        };
        Ok(Self { host: host.owner().into(), title, rounds, keys, seconds })
    }

    pub fn duel(host: &str) -> Self {
        let title = format!("{} duel", WordGame::Hangman.name());
        Self { host: host.into(), title, rounds: Vec::new(), keys: Vec::new(), seconds: None }
    }
}

impl Room {
    pub fn open(store: &Store, plan: Plan) -> Result<Self, Error> {
        loop {
            let letters = CODE_LETTERS
                .choose_iter(&mut rand::rng())
                .into_iter()
                .flatten()
                .copied()
                .take(CODE_LENGTH)
                .collect();
            let code = String::from_utf8(letters).expect("the letters are ASCII");
            if !blocked::shows_in(&code)
                && store.open_room(&code, &plan.host, &plan.title, &plan)?
            {
                return Ok(Self::new(store, code, plan));
            }
        }
    }

    pub fn load(store: &Store, code: &str) -> Result<Option<Self>, Error> {
        let Some((plan, events, touched)) = store.load_room::<Plan, Event>(code)? else {
            return Ok(None);
        };
        let mut room = Self::new(store, code.into(), plan);
        events
            .iter()
            .try_for_each(|event| room.state.apply(event).map(drop))
            .or(Err(Error::BadReplay))?;
        room.version = events.len();
        let since =
            |then: i64, now: i64| Duration::from_micros((now - then).try_into().unwrap_or(0));
        room.touched =
            Instant::now().checked_sub(since(touched, store::now())).unwrap_or(room.touched);
        // A round goes on with the time that it had at the last event.
        let left =
            room.state.wait().map(|wait| wait.saturating_sub(since(room.state.opened, touched)));
        room.deadline = left.map(|left| Instant::now() + left.max(GRACE));
        Ok(Some(room))
    }

    fn new(store: &Store, code: String, plan: Plan) -> Self {
        let (store, state) = (store.clone(), State::new(plan));
        Self { store, code, state, version: 0, touched: Instant::now(), deadline: None }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// Whether somebody is the host or has ever had a seat.
    pub fn knows(&self, owner: &str) -> bool {
        self.state.plan.host == owner || self.state.seats.iter().any(|seat| seat.owner == owner)
    }

    pub fn has_ended(&self) -> bool {
        self.state.phase == Phase::Ended
    }

    /// Two counts that grow when the host's view changes, and when every player's does.
    pub fn changes(&self) -> [usize; 2] {
        [self.version, self.state.chapter]
    }

    /// Carries out a request, if this owner may make it.
    pub fn request(&mut self, owner: &str, request: Request) -> Result<Outcome, Error> {
        self.tick(Instant::now())?;
        let state = &self.state;
        let (seat, round) = (state.seat_of(owner), state.round);
        let event = match request {
            Request::Join(_) if seat.is_some() => return Ok(Outcome::Done),
            Request::Join(_) if owner == state.plan.host && !state.duel => {
                return Err(Refusal::NotNow.into());
            }
            Request::Join(name) => {
                Event::Join { owner: owner.into(), name: rules::nickname(&name)? }
            }
            Request::Play { round: seen, turn, action } => {
                let seat = seat.ok_or(Refusal::NoSeat)?;
                // A move that is sent twice, or after its round has closed, changes nothing.
                let current = state.board(seat).filter(|board| (seen, turn) == (round, board.1));
                let Some((game, _)) = current else { return Ok(Outcome::Done) };
                if !matches!(action, Action::Guess(_) | Action::Shuffle | Action::GiveUp) {
                    return Err(crate::games::Refusal::NotHere.into());
                }
                Event::Play { seat, made: action.into_move(&game, &mut rand::make_rng())? }
            }
            Request::Set { round: seen, secret }
                if seen == round && seat == state.next_setter() && seat.is_some() =>
            {
                let order =
                    Order::Secret(secret, Style { lives: None, picture: Some(Picture::GENTLE) });
                Event::Set(Player::new(self.store.clone(), owner, None).deal(&order)?)
            }
            Request::Set { .. } => return Err(Refusal::NotNow.into()),
            _ if owner != state.plan.host => return Err(Refusal::HostOnly.into()),
            // A second click, or one that the timer beat, must not skip a round.
            Request::Open(seen) | Request::Close(seen) if seen != round => {
                return Ok(Outcome::Done);
            }
            Request::Open(_) => Event::Open(store::now()),
            Request::Close(_) if state.phase != Phase::Playing => return Ok(Outcome::Done),
            Request::Close(_) => Event::Close,
            Request::Remove(seat) => Event::Remove(seat),
            Request::Lock(locked) => Event::Lock(locked),
            Request::End => Event::End,
        };
        let outcome = self.commit(&event)?;
        // The outcome of a winning move names the answer.
        let finished =
            seat.and_then(|seat| self.state.board(seat)).is_none_or(|(game, _)| game.is_over());
        Ok(if finished { Outcome::Done } else { outcome })
    }

    /// Lets time pass: a timed round closes, the next one opens, an idle room ends.
    pub fn tick(&mut self, now: Instant) -> Result<(), Error> {
        let due = self.deadline.is_some_and(|deadline| deadline <= now);
        let event = match self.state.phase {
            Phase::Ended => return Ok(()),
            _ if now.saturating_duration_since(self.touched) >= IDLE => Event::End,
            Phase::Playing if due => Event::Close,
            Phase::Reveal if due && self.state.has_more() => Event::Open(store::now()),
            Phase::Reveal if due => Event::End,
            _ => return Ok(()),
        };
        self.commit(&event).map(drop)
    }

    fn commit(&mut self, event: &Event) -> Result<Outcome, Error> {
        let before = (self.state.phase, self.state.round);
        let outcome = self.state.apply(event)?;
        let moved_on = before != (self.state.phase, self.state.round);
        // Results join the players' statistics only now, as those name the word.
        let closed = moved_on && before.0 == Phase::Playing;
        let at = store::now();
        let result = |record| Finished { id: format!("room-{}-{at}", self.code), at, record };
        let records = closed.then(|| self.state.records()).into_iter().flatten();
        let finished: Vec<_> =
            records.map(|(owner, record)| (owner.into(), result(record))).collect();
        if let Err(error) =
            self.store.add_event(&self.code, self.version, event, self.has_ended(), &finished)
        {
            *self = Self::load(&self.store, &self.code)?.ok_or(Error::NoGame)?;
            return Err(error.into());
        }
        (self.version, self.touched) = (self.version + 1, Instant::now());
        if moved_on {
            self.deadline = self.state.wait().map(|wait| self.touched + wait);
        }
        Ok(outcome)
    }
}
