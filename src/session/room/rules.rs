//! The rules of a room. They are pure, and do not ask who is speaking.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MAX_ROUNDS, PAUSE, Plan};
use crate::games::{Board, Game, Move, Outcome, Record, Setup};
use crate::session::Error;
use crate::text;
use crate::words::{blocked, letters};

pub const MAX_PLAYERS: usize = 200;
/// The longest nickname, in characters.
pub const MAX_NAME: usize = 20;
/// The most moves of one player in one round.
const MAX_TURNS: usize = 1000;

/// Why a room said no.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("only the host can do that")]
    HostOnly,
    #[error("join the room first")]
    NoSeat,
    #[error("that cannot be done at this point")]
    NotNow,
    #[error("this room is locked; ask the host to unlock it")]
    Locked,
    #[error("this room is full")]
    Full,
    #[error("the host removed you from this room")]
    Removed,
    #[error("a nickname has a letter or a digit, and at most {MAX_NAME} characters")]
    BadName,
    #[error("that nickname cannot be used here; try another")]
    RudeName,
    #[error("somebody here has that nickname; add a letter to it")]
    NameTaken,
    #[error("that is the limit of {MAX_TURNS} moves in a round")]
    TooManyMoves,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Join {
        owner: String,
        name: String,
    },
    Remove(usize),
    Lock(bool),
    /// Opens the next planned round, at this time.
    Open(i64),
    /// Opens a duel's next round.
    Set(Setup),
    Play {
        seat: usize,
        made: Move,
    },
    Close,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Lobby,
    Playing,
    Reveal,
    Ended,
}

pub struct Seat {
    pub owner: String,
    pub name: String,
    pub removed: bool,
    /// The board of the latest round, and how many moves made it. There is none before a move.
    pub board: Option<(Game, usize)>,
    /// How each closed round went. A round without a move has none.
    pub scores: Vec<Option<Score>>,
}

#[derive(Clone)]
pub struct Score {
    pub record: Record,
    pub points: u64,
    /// The goals not found.
    pub missed: Vec<String>,
}

pub struct State {
    /// A duel's rounds join it as they are set.
    pub plan: Plan,
    pub duel: bool,
    pub seats: Vec<Seat>,
    pub phase: Phase,
    /// How many rounds have been opened.
    pub round: usize,
    pub opened: i64,
    pub locked: bool,
    /// Counts the events that others than the host and their maker can see.
    pub chapter: usize,
}

pub fn nickname(typed: &str) -> Result<String, Refusal> {
    let name = text::tidy(typed);
    let long = name.len() > 8 * MAX_NAME || letters::tiles(&name).count() > MAX_NAME;
    match () {
        _ if long || !name.contains(char::is_alphanumeric) => Err(Refusal::BadName),
        _ if blocked::is_rude_name(&name) => Err(Refusal::RudeName),
        _ => Ok(name),
    }
}

impl State {
    pub fn new(plan: Plan) -> Self {
        let duel = plan.rounds.is_empty();
        Self {
            plan,
            duel,
            seats: Vec::new(),
            phase: Phase::Lobby,
            round: 0,
            opened: 0,
            locked: false,
            chapter: 0,
        }
    }

    /// The seats that are taken, with their numbers.
    pub fn players(&self) -> impl Iterator<Item = (usize, &Seat)> {
        self.seats.iter().enumerate().filter(|(_, seat)| !seat.removed)
    }

    pub fn seat_of(&self, owner: &str) -> Option<usize> {
        self.players().find(|(_, seat)| seat.owner == owner).map(|(number, _)| number)
    }

    /// The puzzle of the latest round.
    pub fn puzzle(&self) -> Option<&Setup> {
        self.plan.rounds.get(self.round.checked_sub(1)?)
    }

    /// A player's board and turn, while a round is open to them.
    pub fn board(&self, seat: usize) -> Option<(Cow<'_, Game>, usize)> {
        if self.phase != Phase::Playing || self.setter(self.round) == Some(seat) {
            return None;
        }
        Some(match &self.seats.get(seat)?.board {
            Some((game, turn)) => (Cow::Borrowed(game), *turn),
            None => (Cow::Owned(Game::new(self.puzzle()?.clone())), 0),
        })
    }

    /// Who sets a duel's round, from 1.
    pub fn setter(&self, round: usize) -> Option<usize> {
        self.players().nth((round + 1) % 2).filter(|_| self.duel).map(|(seat, _)| seat)
    }

    /// Who may set a word now.
    pub fn next_setter(&self) -> Option<usize> {
        let ready =
            matches!(self.phase, Phase::Lobby | Phase::Reveal) && self.players().count() == 2;
        self.setter(self.round + 1).filter(|_| ready && self.round < MAX_ROUNDS)
    }

    pub fn has_more(&self) -> bool {
        self.round < self.plan.rounds.len()
    }

    /// How long the present phase lasts, in a timed room.
    pub fn wait(&self) -> Option<Duration> {
        let round = Duration::from_secs(self.plan.seconds?.into());
        match self.phase {
            Phase::Playing => Some(round),
            Phase::Reveal => Some(PAUSE),
            Phase::Lobby | Phase::Ended => None,
        }
    }

    /// The owner and the record of everybody who played the round that closed last.
    pub fn records(&self) -> impl Iterator<Item = (&str, Record)> {
        self.players().filter_map(|(_, seat)| {
            Some((&*seat.owner, seat.scores.last()?.as_ref()?.record.clone()))
        })
    }

    /// A refusal leaves the room as it was.
    pub fn apply(&mut self, event: &Event) -> Result<Outcome, Error> {
        let mut outcome = Outcome::Done;
        match (event, self.phase) {
            (_, Phase::Ended) => return Err(Refusal::NotNow.into()),
            (Event::Join { owner, name }, _) => self.join(owner, name)?,
            (Event::Lock(locked), _) => self.locked = *locked,
            (Event::Remove(seat), _)
                if self.seats.get(*seat).is_some_and(|s| s.owner != self.plan.host) =>
            {
                if self.duel {
                    self.close();
                }
                self.seats[*seat].removed = true;
            }
            (Event::Open(at), Phase::Lobby | Phase::Reveal) if self.has_more() => self.open(*at),
            (Event::Set(setup), _) if self.next_setter().is_some() => {
                self.plan.rounds.push(setup.clone());
                self.open(0);
            }
            (Event::Play { seat, made }, _) => outcome = self.play(*seat, made)?,
            (Event::Close, Phase::Playing) => self.close(),
            (Event::End, _) => {
                self.close();
                self.phase = Phase::Ended;
            }
            _ => return Err(Refusal::NotNow.into()),
        }
        let private = matches!(event, Event::Play { .. } | Event::Join { .. } | Event::Lock(_));
        self.chapter += usize::from(self.duel || !private);
        Ok(outcome)
    }

    fn join(&mut self, owner: &str, name: &str) -> Result<(), Refusal> {
        let most = if self.duel { 2 } else { MAX_PLAYERS };
        let guests = self.players().filter(|(_, seat)| seat.owner != self.plan.host).count();
        let full = guests + usize::from(self.duel) >= most && owner != self.plan.host;
        if self.seats.iter().any(|seat| seat.owner == owner) {
            return Err(Refusal::Removed);
        } else if self.locked {
            return Err(Refusal::Locked);
        } else if full || self.seats.len() >= 5 * MAX_PLAYERS {
            return Err(Refusal::Full);
        } else if self.players().any(|(_, seat)| seat.name.to_lowercase() == name.to_lowercase()) {
            return Err(Refusal::NameTaken);
        }
        let scores = vec![None; self.round - usize::from(self.phase == Phase::Playing)];
        self.seats.push(Seat {
            owner: owner.into(),
            name: name.into(),
            removed: false,
            board: None,
            scores,
        });
        Ok(())
    }

    fn open(&mut self, at: i64) {
        self.seats.iter_mut().for_each(|seat| seat.board = None);
        (self.phase, self.round, self.opened) = (Phase::Playing, self.round + 1, at);
    }

    fn play(&mut self, seat: usize, made: &Move) -> Result<Outcome, Error> {
        let (game, turn) = self.board(seat).ok_or(Refusal::NotNow)?;
        if turn >= MAX_TURNS {
            return Err(Refusal::TooManyMoves.into());
        }
        let mut game = game.into_owned();
        let outcome = game.apply(made)?;
        let decided = self.duel && game.is_over();
        self.seats[seat].board = Some((game, turn + 1));
        if decided {
            self.close();
        }
        Ok(outcome)
    }

    fn close(&mut self) {
        if self.phase != Phase::Playing {
            return;
        }
        self.phase = Phase::Reveal;
        for seat in &mut self.seats {
            seat.scores.push(seat.board.as_mut().and_then(|(game, _)| score(game)));
        }
    }
}

/// Ends a board. A Hangman word scores 50, and 10 for each life left.
fn score(game: &mut Game) -> Option<Score> {
    if !game.is_over() {
        game.apply(&Move::GiveUp).ok()?;
    }
    let record = game.record(0)?;
    let (points, missed) = match game.view().board {
        Board::Scramble(view) => (view.points, view.ending?.missed),
        Board::Hangman(view) if record.won => (50 + 10 * view.lives.left() as u64, Vec::new()),
        _ => (0, vec![record.word.clone()]),
    };
    Some(Score { record, points, missed })
}
