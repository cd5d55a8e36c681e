//! From what a player does to a complete move. This is where chance, the dictionary and the
//! solver come in, so that the rules need none of them.

use rand::prelude::*;

use super::coach;
use crate::games::dice::{self, Call, Roll};
use crate::games::guesser::Question;
use crate::games::hangman::{Dodge, Hangman, Keeper, TurnKind};
use crate::games::{Game, Move, Refusal, rack};
use crate::solver::{self, Effort};
use crate::words::{Difficulty, blocked, english, graph};

/// What a player can do, in any front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Guess(String),
    Hint,
    /// Asks the coach for the best letter.
    Coach,
    Shuffle,
    /// A call and its stake.
    Call(Call, u64),
    /// The places, from 0, of the letter that the computer asked for.
    Mark(Vec<usize>),
    Undo,
    Skip,
    Next,
    GiveUp,
}

impl Action {
    pub(super) fn into_move(self, game: &Game, rng: &mut StdRng) -> Result<Move, Refusal> {
        let round = game.round();
        Ok(match (self, round) {
            (Self::Undo, _) => Move::Undo,
            (Self::Next, _) => Move::Next,
            (Self::GiveUp, _) => Move::GiveUp,
            _ if round.is_over() => return Err(Refusal::Over),
            (Self::Skip, _) => Move::Skip,
            (Self::Mark(places), _) => Move::Mark(places),
            (Self::Call(call, stake), _) => {
                Move::Roll(Roll { call, stake, dice: dice::throw(rng) })
            }
            (Self::Guess(typed), Game::Hangman(game)) => hangman_guess(game, typed, rng)?,
            (Self::Hint, Game::Hangman(game)) if game.setup().keeper != Keeper::Evil => {
                Move::Hint(None)
            }
            (Self::Hint | Self::Coach, Game::Hangman(game)) => {
                Move::Advice(coach::best_letter(&game.view()).ok_or(Refusal::NoAdvice)?)
            }
            (Self::Guess(typed), Game::Scramble(game)) => {
                let setup = game.setup();
                let mut own = setup.goals.iter().map(|goal| &goal.word).chain(&setup.bonus);
                if blocked::is_barred(&typed)
                    && !own.any(|word| setup.accents.matches(&typed, word))
                {
                    return Err(Refusal::Barred);
                }
                let accepted = graph::standing(&setup.accents.spelling(&typed)).is_some();
                if accepted { Move::Word(typed) } else { Move::Guess(typed) }
            }
            (Self::Hint, Game::Scramble(game)) => {
                // An entry of a list may be in any language, whatever it looks like.
                let is_english = game.setup().kind != crate::games::scramble::Kind::Lesson;
                Move::Hint(game.first_open().filter(|_| is_english).and_then(english::hint))
            }
            (Self::Shuffle, Game::Scramble(game)) => {
                Move::Shuffle(rack::shuffle(game.setup(), rng))
            }
            _ => return Err(Refusal::NotHere),
        })
    }
}

fn hangman_guess(game: &Hangman, typed: String, rng: &mut StdRng) -> Result<Move, Refusal> {
    let turn = game.read(&typed)?;
    if turn.kind == TurnKind::Word && !turn.right && blocked::is_barred(&typed) {
        return Err(Refusal::Barred);
    } else if game.setup().keeper != Keeper::Evil {
        return Ok(Move::Guess(typed));
    }
    let mut words = game.view().position().fitting(english::familiar());
    match turn.guess.chars().next().filter(|_| turn.kind == TurnKind::Letter) {
        Some(letter) => words = solver::dodge(&words, letter).or(Err(Refusal::NotHere))?,
        None if words.len() > 1 => words.retain(|&word| word != turn.guess),
        None => {}
    }
    // An upgrade can leave a saved game with no known word but the one that it holds.
    let Some(word) = plainest(&words, rng) else { return Ok(Move::Guess(typed)) };
    let dodge =
        Dodge { word: word.into(), meaning: english::meaning(word), words_left: words.len() };
    Ok(Move::Dodge(typed, dodge))
}

/// A random one of the most familiar among some words.
pub(super) fn plainest<'a>(words: &[&'a str], rng: &mut StdRng) -> Option<&'a str> {
    let pick = |tier: Difficulty| words.iter().filter(|word| tier.has(word)).choose(rng);
    Difficulty::ALL.into_iter().find_map(pick).or_else(|| words.choose(rng)).copied()
}

/// The computer's move, if the game waits for one.
pub(super) fn reply(game: &Game) -> Option<Move> {
    let Game::Guesser(guesser) = game else { return None };
    let (view, position) = (guesser.view(), guesser.position());
    if view.question.is_some() || view.ending.is_some() {
        return None;
    }
    let question = match solver::advise(&position, view.lives.left(), Effort::Quick) {
        Ok(solver::Advice { letter, candidates, leading, .. }) => {
            Question { letter, candidates, leading }
        }
        Err(_) => Question::blind(&position)?,
    };
    Some(Move::Ask(question))
}
