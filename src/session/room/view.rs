//! What each person may see of a room. Everything that leaves a room passes through here.

use std::time::Instant;

use super::Room;
use super::results::{Difficult, Standing};
use super::rules::{Phase, Seat};
use crate::games::hangman::{self, Lives};
use crate::games::{Board, Game, Move, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub code: String,
    pub title: String,
    /// Grows with every event, so that a late update can be told from a fresh one.
    pub version: usize,
    pub duel: bool,
    pub hosting: bool,
    pub locked: bool,
    /// The viewer's nickname.
    pub name: Option<String>,
    /// How many rounds have been opened, and how many are planned.
    pub round: usize,
    pub rounds: usize,
    pub seconds_left: Option<u64>,
    /// How everybody is doing. Only the host, and the players of a duel, are shown it.
    pub players: Vec<Progress>,
    /// Who is to set a duel's next word.
    pub setter: Option<String>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The viewer has not joined.
    Door,
    Removed,
    Lobby,
    /// The viewer's own board while it is live, and its turn.
    Playing(Board, usize),
    /// The viewer has finished, but the round has not. A finished board would show the answer.
    Waiting {
        won: bool,
    },
    /// The puzzle as it was dealt, for those who do not play it.
    Watching(Board),
    /// A closed round: the viewer's board if they played, or else one that shows the answer.
    Reveal {
        board: Board,
        played: bool,
        standings: Vec<Standing>,
    },
    Ended {
        standings: Vec<Standing>,
        hardest: Vec<Difficult>,
    },
}

/// How far a player has got, in numbers only.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub seat: usize,
    pub name: String,
    /// Letters or words found, and how many there are.
    pub found: usize,
    pub of: usize,
    pub lives: Option<Lives>,
    /// Whether they won, once they have finished.
    pub won: Option<bool>,
}

impl Room {
    pub fn view(&self, owner: &str) -> View {
        let state = &self.state;
        let (seat, hosting) = (state.seat_of(owner), state.plan.host == owner);
        let name = |seat: usize| state.seats[seat].name.clone();
        let oversees = hosting || state.duel && seat.is_some();
        let players = state.players().filter(|_| oversees);
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        View {
            code: self.code.clone(),
            title: state.plan.title.clone(),
            version: self.version,
            duel: state.duel,
            hosting,
            locked: state.locked,
            name: seat.map(name),
            round: state.round,
            rounds: state.plan.rounds.len(),
            seconds_left: left.map(|left| left.as_secs_f64().ceil() as u64),
            players: players.map(|(number, seat)| self.progress(number, seat)).collect(),
            setter: state.next_setter().filter(|_| oversees).map(name),
            stage: self.stage(owner, seat, hosting),
        }
    }

    fn stage(&self, owner: &str, seat: Option<usize>, hosting: bool) -> Stage {
        let state = &self.state;
        if seat.is_none() && !hosting {
            return if self.knows(owner) { Stage::Removed } else { Stage::Door };
        } else if state.phase == Phase::Ended {
            return Stage::Ended { standings: state.standings(), hardest: state.hardest() };
        }
        let Some(puzzle) = state.puzzle() else { return Stage::Lobby };
        let dealt = || Game::new(puzzle.clone());
        if state.phase == Phase::Reveal {
            let own = seat.and_then(|seat| state.seats[seat].board.as_ref());
            let mut board = own.map(|(game, _)| game.view().board).unwrap_or_else(|| {
                let mut game = dealt();
                game.apply(&Move::GiveUp).expect("a new round can be given up");
                game.view().board
            });
            if let (true, Board::Hangman(hangman::View { ending: Some(ending), .. })) =
                (state.duel, &mut board)
            {
                ending.headline = self.verdict();
            }
            return Stage::Reveal { board, played: own.is_some(), standings: state.standings() };
        }
        match seat.and_then(|seat| state.board(seat)) {
            None => Stage::Watching(dealt().view().board),
            Some((game, _)) if game.is_over() => {
                Stage::Waiting { won: game.record(0).is_some_and(|r| r.won) }
            }
            Some((game, turn)) => {
                let mut board = game.view().board;
                if let (Board::Hangman(view), [_, ..]) = (&mut board, &state.plan.keys[..]) {
                    view.keys.clone_from(&state.plan.keys);
                }
                Stage::Playing(board, turn)
            }
        }
    }

    /// Who won a duel's round, by name.
    fn verdict(&self) -> String {
        let solved = |seat: &&Seat| {
            seat.scores.last().and_then(Option::as_ref).is_some_and(|score| score.record.won)
        };
        match self.state.seats.iter().find(solved) {
            Some(guesser) => format!("{} found it!", guesser.name),
            None => "The word was too good to be found!".into(),
        }
    }

    fn progress(&self, number: usize, seat: &Seat) -> Progress {
        let game = seat.board.as_ref().map(|(game, _)| game);
        let (found, of, lives) = match game.map(|game| game.view().board) {
            Some(Board::Hangman(view)) => {
                let found =
                    view.tiles.iter().filter(|tile| matches!(tile, Tile::Letter(_))).count();
                let hidden = view.tiles.iter().filter(|&tile| *tile == Tile::Hidden).count();
                (found, found + hidden, Some(view.lives))
            }
            Some(Board::Scramble(view)) => (view.goals - view.left, view.goals, None),
            _ => (0, 0, None),
        };
        let won = game.and_then(|game| game.record(0)).map(|record| record.won);
        Progress { seat: number, name: seat.name.clone(), found, of, lives, won }
    }
}
