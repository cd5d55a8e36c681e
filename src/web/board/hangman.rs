//! Hangman, played from either side.

use maud::{Markup, html};

use super::{Table, answer, class, size, spoken, word};
use crate::art::Art;
use crate::games::hangman::{Lives, View};
use crate::games::{Mood, Tile, guesser, hints_used};
use crate::text::count;
use crate::web::page;
use crate::words::letters::{capital, key_rows};

fn hearts(lives: Lives) -> Markup {
    html! {
        span.hearts role="img" aria-label={ (count(lives.left(), "life")) " left" } {
            ("♥\u{fe0e}".repeat(lives.left())) span { ("♡".repeat(lives.misses)) }
        }
    }
}

pub fn picture(lives: Lives, won: Option<bool>, wrong: &[String]) -> Markup {
    let alt = format!("The {}, after {}", lives.picture.name(), count(lives.misses, "miss"));
    html! {
        figure.picture {
            (page::sprite(Art::hangman(lives, won), &alt))
            figcaption {
                (hearts(lives))
                p.muted { @if !wrong.is_empty() { "Wrong: " bdi { (wrong.join(" ")) } } }
            }
        }
    }
}

pub fn board(view: &View, table: &Table) -> Markup {
    let wrong = view.mistakes();
    html! {
        div.board.hangman {
            (picture(view.lives, view.ending.as_ref().map(|ending| ending.won), &wrong))
            @if let Some(ending) = &view.ending {
                div #ending.play {
                    h2.(class(Mood::of(ending.won))) data-say { (ending.headline) }
                    (answer(&ending.word, Some(&view.tiles), ending.meaning.as_deref()))
                    @if let Some(hints) = hints_used(ending.hints) { p.muted { (hints) } }
                    (table.after)
                }
            } @else {
                div #live.play { (live(view, table)) }
            }
        }
    }
}

fn live(view: &View, table: &Table) -> Markup {
    let key = |key: &str| {
        let (class, told) = match view.mark(key) {
            None => ("", ""),
            Some(true) => ("hit", ", right"),
            Some(false) => ("miss", ", wrong"),
        };
        let tried = (!class.is_empty()).then_some("true");
        html! {
            button.key.(class) name="guess" value=(key) aria-disabled=[tried]
                aria-label={ (capital(key)) (told) } {
                (capital(key))
            }
        }
    };
    html! {
        @if let Some(evil) = view.evil() { p.bad data-say { (evil) } }
        @if let Some(category) = &view.category { p.muted { "Category: " (category) } }
        (word(&view.tiles, &view.tiles))
        p #hint.hint { bdi { (view.hint.as_deref().unwrap_or_default()) } }
        (table.message(&format!("{}. {} left.", spoken(&view.tiles), count(view.lives.left(), "life"))))
        (table.form("keyboard", &html! { @for row in key_rows(&view.keys) { div { @for text in row { (key(text)) } } } }))
        (table.tools(&[
            ("hint", "Hint", table.helps && view.words_left.is_none()),
            ("coach", "Best letter", table.helps && view.coached),
        ]))
        (table.form("whole", &html! {
            input name="guess" aria-label="The whole word" placeholder="the whole word" required
                maxlength="200" data-clear
                autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false";
            button.quiet { "Guess" }
        }))
    }
}

pub fn guesser(view: &guesser::View, table: &Table) -> Markup {
    let undo = html! { button.quiet name="do" value="undo" { "Undo my last answer" } };
    html! {
        div.board.hangman {
            (picture(view.lives, view.ending.as_ref().map(|ending| ending.word.is_some()), &view.wrong))
            div.play {
                @if let Some(ending) = &view.ending {
                    h2 data-say { (ending.headline) }
                    (word(&view.tiles, &view.tiles))
                    (table.after)
                    (table.form("tools", &undo))
                } @else if let Some(question) = &view.question {
                    h2 data-say { (question.sentence()) }
                    (table.form("marks", &marks(view, question.letter, table.turn)))
                    p.hint data-say { (question.thoughts()) }
                    (table.message(""))
                    (table.tools(&[("undo", "Undo my last answer", true)]))
                }
            }
        }
    }
}

fn marks(view: &guesser::View, letter: char, turn: usize) -> Markup {
    html! {
        // The id makes each question's boxes new, and so unticked.
        div.tiles id={ "turn-" (turn) } data-size=(size(view.tiles.len())) {
            span.word {
                @for (place, tile) in view.tiles.iter().enumerate() {
                    @if *tile == Tile::Hidden {
                        label.tile.hidden.mark {
                            input type="checkbox" name="place" value=(place)
                                aria-label={ "Place " (place + 1) };
                            span aria-hidden="true" { (letter.to_ascii_uppercase()) }
                        }
                    } @else {
                        span.tile.shown { (capital(tile.text())) }
                    }
                }
            }
        }
        p.muted { "Tap each place where it goes." }
        button name="do" value="mark" {
            span.if-unmarked { "No, it is not there" } span.if-marked { "Yes, in those places" }
        }
    }
}
