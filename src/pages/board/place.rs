//! Where a board is being played: the forms that it sends, and what comes back of them.

use maud::{Markup, html};
use serde::Deserialize;

use crate::kit::{Action, Mood, Said, Tool, View};
use crate::pages::visit::Reply;
use crate::session::Error;
use crate::text::sentence;

pub struct Place {
    /// Where its forms go.
    pub url: String,
    pub round: usize,
    pub turn: usize,
    /// The answer to the last move.
    pub said: Said,
    /// What follows the ending.
    pub after: Markup,
}

/// What any of a board's forms sends.
#[derive(Deserialize)]
pub struct MoveForm {
    #[serde(default)]
    pub round: usize,
    pub turn: usize,
    /// A tool, a call, `mark` or `next`. A guess has none.
    #[serde(default, rename = "do")]
    verb: String,
    #[serde(default)]
    guess: String,
    #[serde(default)]
    place: Vec<usize>,
    stake: Option<u64>,
    /// It is there when the form is sent a second time, for want of an answer.
    again: Option<String>,
}

impl MoveForm {
    pub fn action(&self) -> Action {
        match self.verb.as_str() {
            "" => Action::Guess(self.guess.chars().take(200).collect()),
            "mark" => Action::Mark(self.place.iter().copied().take(64).collect()),
            "next" => Action::Next,
            verb => verb
                .parse()
                .map_or_else(|_| Action::Call(verb.into(), self.stake.unwrap_or(0)), Action::Use),
        }
    }

    /// A refused move is told on the board, like any outcome. Other errors are problems.
    pub fn told(&self, result: Result<Said, Error>) -> Reply<Said> {
        match result {
            // Its first sending counted.
            Err(error) if error.is_stale() && self.again.is_some() => Ok(Said::default()),
            Err(Error::Refused(refusal)) => Ok(Said::new(sentence(refusal), Mood::Plain)),
            result => Ok(result?),
        }
    }
}

impl Place {
    pub fn form(&self, id: &str, inside: Markup) -> Markup {
        html! {
            form id=(id) method="post" action=(self.url) {
                input type="hidden" name="round" value=(self.round);
                input type="hidden" name="turn" value=(self.turn);
                (inside)
            }
        }
    }

    /// The last outcome or refusal. Screen readers also hear `state`.
    pub(super) fn message(&self, state: &str) -> Markup {
        html! {
            p #message.(class(self.said.mood)) data-say data-thinking=(t!("thinking")) {
                span.unseen[self.said.mood == Mood::Hint] { (self.said.text) }
                span.unseen { (state) }
            }
        }
    }

    pub(super) fn tools(&self, view: &View) -> Markup {
        let button = |tool: Tool| {
            let (label, confirm) = match tool {
                Tool::Hint => (t!("tool-hint"), None),
                Tool::Coach => (t!("tool-coach"), None),
                Tool::Shuffle => (t!("tool-shuffle"), None),
                Tool::Undo => (t!("tool-undo"), None),
                Tool::Skip => (t!("tool-skip"), None),
                Tool::GiveUp if view.lesson.is_some() => {
                    (t!("tool-end-lesson"), Some(t!("really-end-lesson")))
                }
                Tool::GiveUp => (t!("tool-give-up"), Some(t!("really-give-up"))),
                // A review has a link of its own, and a found word opens to show its meaning.
                Tool::Review | Tool::Define => return html! {},
            };
            html! {
                button.quiet name="do" value=(<&str>::from(tool)) data-confirm=[confirm] { (label) }
            }
        };
        self.form("tools", html! { @for &tool in &view.tools { (button(tool)) } })
    }
}

pub fn class(mood: Mood) -> &'static str {
    match mood {
        Mood::Good => "good",
        Mood::Bad => "bad",
        Mood::Plain | Mood::Advice => "plain",
        Mood::Quiet => "muted",
        Mood::Hint => "hint",
    }
}
