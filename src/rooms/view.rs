//! What each person may see of a room. Everything that leaves a room passes through here.

use std::time::Instant;

use super::Room;
use super::results::{Difficult, Standing};
use super::state::{Phase, Seat};
use crate::kit::{self, Mood, Part, Score, lesson};

/// How many places the projector shows.
const PROJECTED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub code: String,
    pub title: String,
    /// Grows with every event, so that a late update can be told from a fresh one.
    pub version: usize,
    pub duel: bool,
    pub hosting: bool,
    pub locked: bool,
    pub has_ended: bool,
    /// Whether the viewer's page should wait for news.
    pub is_followed: bool,
    /// The room that the players have gone on to.
    pub next: Option<String>,
    pub has_leaderboard: bool,
    /// For somebody at the door of a class's room: each name, and whether it has a seat.
    pub names: Vec<(String, bool)>,
    /// The viewer's nickname.
    pub name: Option<String>,
    /// How many rounds have been opened, and how many are planned.
    pub round: usize,
    pub rounds: usize,
    pub seconds_left: Option<u64>,
    /// How everybody is doing. Only the host, and the players of a duel, are shown it.
    pub players: Vec<Progress>,
    /// The seats that are asked for. The same people are shown them.
    pub requests: Vec<SeatRequest>,
    /// The seat and the name of each player who was removed. Only the host is shown them.
    pub removed: Vec<(usize, String)>,
    /// Who is to set a duel's next word.
    pub setter: Option<String>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The viewer has not joined, and may have been `refused` a seat that they asked for.
    Door {
        refused: bool,
    },
    Asking(SeatRequest),
    Removed,
    Lobby,
    /// The viewer's own board while it is live, and its turn.
    Playing(kit::View, usize),
    /// The viewer has finished, but the round has not. A finished board would show the answer.
    Waiting(Progress),
    /// The puzzle as it was dealt, for those who do not play it.
    Watching(kit::View),
    /// A closed round: the viewer's board if they played, or else one that shows the answer.
    Reveal {
        board: kit::View,
        played: bool,
        standings: Vec<Standing>,
    },
    Ended {
        standings: Vec<Standing>,
        hardest: Vec<Difficult>,
    },
}

/// A claim to a seat. Both sides are shown its number, so that the host can tell who is asking.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatRequest {
    pub claim: usize,
    pub name: String,
}

/// How far a player has got, in numbers only.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub seat: usize,
    pub name: String,
    /// There is none before a move.
    pub score: Option<Score>,
    /// Whether they found everything, once they have finished.
    pub won: Option<bool>,
}

impl View {
    /// Whether it is being played.
    pub fn is_live(&self) -> bool {
        !matches!(self.stage, Stage::Door { .. }) && !self.has_ended
    }
}

impl Room {
    pub fn view(&self, owner: &str) -> View {
        let state = &self.state;
        let (seat, hosting) = (state.seat_of(owner), state.plan.host == owner);
        let name = |seat: usize| state.seats[seat].name.clone();
        let oversees = state.oversees(owner);
        let claims = (0..state.claims.len()).filter(|_| oversees);
        let removed = (0..state.seats.len()).filter(|&seat| hosting && state.seats[seat].removed);
        let players = state.players().filter(|_| oversees);
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let stage = self.stage(owner, seat, hosting);
        let is_at_door = matches!(stage, Stage::Door { .. });
        let names = state.plan.pupils().iter().filter(|_| is_at_door);
        View {
            is_followed: !is_at_door && self.is_followed() && !(hosting && self.has_ended()),
            next: state.next.clone().filter(|_| hosting || seat.is_some()),
            has_leaderboard: state.plan.has_leaderboard(),
            names: names.map(|name| (name.clone(), state.seat_named(name).is_some())).collect(),
            code: self.code.clone(),
            title: self.topic.title(),
            version: self.version,
            duel: state.duel,
            hosting,
            locked: state.locked,
            has_ended: self.has_ended(),
            name: seat.map(name),
            round: state.round,
            rounds: state.plan.rounds.len(),
            seconds_left: left.map(|left| left.as_secs_f64().ceil() as u64),
            players: players.map(|(number, seat)| progress(number, seat)).collect(),
            requests: claims.filter_map(|claim| self.seat_request(claim)).collect(),
            removed: removed.map(|seat| (seat, name(seat))).collect(),
            setter: state.next_setter().filter(|_| oversees).map(name),
            stage,
        }
    }

    fn stage(&self, owner: &str, seat: Option<usize>, hosting: bool) -> Stage {
        let state = &self.state;
        if seat.is_none() && !hosting {
            return self.outside(owner);
        } else if state.phase == Phase::Ended {
            let standings = self.shown_to(seat, state.final_standings());
            return Stage::Ended { standings, hardest: state.hardest.clone() };
        }
        let Some(dealt) = &state.dealt else { return Stage::Lobby };
        if state.phase == Phase::Reveal {
            return self.reveal(seat);
        }
        let Some((seat, board)) = seat.and_then(|seat| Some((seat, state.board(seat)?))) else {
            return Stage::Watching(dealt.view());
        };
        if board.is_over() {
            return Stage::Waiting(progress(seat, &state.seats[seat]));
        }
        let mut view = board.view().in_room();
        lesson::use_keyboard(&mut view, &state.plan.keys);
        Stage::Playing(view, state.seats[seat].turn)
    }

    fn reveal(&self, seat: Option<usize>) -> Stage {
        let own = seat.and_then(|seat| self.state.seats[seat].board.as_ref());
        let unplayed = || {
            let mut board = self.state.deal_again()?;
            board.give_up().ok()?;
            Some(board.view())
        };
        let mut board =
            own.map(|board| board.view()).or_else(unplayed).unwrap_or_default().in_room();
        // A headline speaks to whoever played the board.
        if self.state.duel || own.is_none() {
            board.parts.retain(|part| !matches!(part, Part::Headline(..)));
        }
        if self.state.duel {
            board.parts.insert(0, Part::Headline(self.verdict(), Mood::Plain));
        }
        Stage::Reveal {
            board,
            played: own.is_some(),
            standings: self.shown_to(seat, self.state.standings()),
        }
    }

    /// A player sees their own place, and the projector the best few with their ties.
    fn shown_to(&self, seat: Option<usize>, mut standings: Vec<Standing>) -> Vec<Standing> {
        standings.retain(|standing| match seat {
            _ if standing.removed || !self.state.plan.has_leaderboard() => false,
            _ if self.state.duel => true,
            Some(seat) => standing.name == self.state.seats[seat].name,
            None => standing.place <= PROJECTED && standing.points > 0,
        });
        standings
    }

    /// What somebody without a seat sees.
    fn outside(&self, owner: &str) -> Stage {
        if self.knows(owner) {
            return Stage::Removed;
        }
        let claim = self.state.claim_of(owner);
        match claim.and_then(|claim| self.seat_request(claim)) {
            Some(request) if !self.has_ended() => Stage::Asking(request),
            _ => Stage::Door { refused: claim.is_some() },
        }
    }

    fn seat_request(&self, number: usize) -> Option<SeatRequest> {
        let claim = &self.state.claims[number];
        let seat = &self.state.seats[claim.seat];
        claim.is_open.then(|| SeatRequest { claim: number, name: seat.name.clone() })
    }

    /// Who won a duel's round, by name.
    fn verdict(&self) -> String {
        let solved = |seat: &&Seat| {
            seat.board.as_ref().and_then(|board| board.record(0)).is_some_and(|record| record.won)
        };
        match self.state.seats.iter().find(solved) {
            Some(guesser) => t!("duel-found", name = guesser.name.as_str()),
            None => t!("duel-not-found"),
        }
    }
}

fn progress(number: usize, seat: &Seat) -> Progress {
    let board = seat.board.as_deref();
    Progress {
        seat: number,
        name: seat.name.clone(),
        score: board.map(|board| board.score()),
        won: board.and_then(|board| board.record(0)).map(|record| record.won),
    }
}
