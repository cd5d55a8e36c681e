//! Clues, guesses and lists of words.

use maud::{Markup, html};

use super::letters::word;
use crate::kit::View;
use crate::kit::view::{Clues, Guesses, Term};
use crate::pages::parts::glossary;

pub fn clues(Clues { clues, found, goals, points, is_lesson }: &Clues, view: &View) -> Markup {
    let words = html! { @for clue in clues { (word(clue, clue, &view.letters)) } };
    if *is_lesson {
        return words;
    }
    html! {
        section.card.clues {
            h2 {
                (t!("words-left", words = (goals - found))) span.pill {
                    (t!("points", points = points))
                }
            }
            progress max=(goals) value=(found) aria-label=(t!("goals-found")) {}
            (words)
        }
    }
}

pub fn guesses(Guesses { right, wrong, is_lesson, .. }: &Guesses, view: &View) -> Markup {
    let language = view.letters.language();
    if *is_lesson && right.is_empty() && wrong.is_empty() {
        return html! {};
    }
    html! {
        div.guesses {
            section.card {
                h2 { (t!("right")) " " small { (right.len()) } }
                div.chips {
                    @for (nth, term) in right.iter().enumerate().rev() {
                        details.chip.bonus[term.is_bonus] id={ "found-" (nth) } name="meaning" {
                            summary {
                                bdi lang=(language) { (term.word) }
                                @if term.is_bonus { " ★" span.unseen { " " (t!("bonus")) } }
                            }
                            @match &term.meaning {
                                Some(meaning) => bdi lang=(language) { (meaning) },
                                None => (t!("no-meaning")),
                            }
                        }
                    }
                }
            }
            section.card {
                h2 { (t!("wrong")) " " small { (wrong.len()) } }
                div.chips { @for word in wrong.iter().rev() { s { bdi lang=(language) { (word) } } } }
            }
        }
    }
}

pub fn missed_and_found(missed: &[Term], found: &[Term], view: &View) -> Markup {
    html! {
        section.card.scrolls tabindex="0" aria-label=(t!("words")) {
            @for (heading, words) in [(t!("missed"), missed), (t!("found"), found)] {
                @if !words.is_empty() {
                    h2 { (heading) " " small { (words.len()) } }
                    (meanings(words, view))
                }
            }
        }
    }
}

/// For a projector, which has no room for their meanings.
pub fn all(words: &[Term], view: &View) -> Markup {
    html! { ul.answers lang=(view.letters.language()) { @for term in words { li { (term.word) } } } }
}

fn meanings(words: &[Term], view: &View) -> Markup {
    glossary(
        words.iter().map(|term| (term.word.as_str(), term.meaning.clone().unwrap_or_default())),
        view.languages(),
    )
}
