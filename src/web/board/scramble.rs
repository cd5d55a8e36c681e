//! Word Scramble.

use maud::{Markup, html};

use super::{Table, answer, glossary, size, word};
use crate::art::Art;
use crate::games::scramble::{Ending, Kind, View};
use crate::games::{Outcome, Tile, hints_used};
use crate::text::count;
use crate::web::page;
use crate::words::english::meaning;
use crate::words::letters::capital;

/// The rack as tiles that cannot be pressed.
pub fn rack(view: &View) -> Markup {
    let tiles: Vec<_> = view.rack.iter().cloned().map(Tile::Letter).collect();
    word(&tiles, &tiles)
}

pub fn board(view: &View, table: &Table) -> Markup {
    if let Some(ending) = &view.ending {
        return end(view, ending, table);
    }
    let lesson = view.kind == Kind::Lesson;
    let state = match table.said {
        Some(Ok(Outcome::Shuffled | Outcome::Done)) => {
            format!("Letters: {}.", view.rack.join(", "))
        }
        _ => format!("{} left, {} points.", count(view.left, "word"), view.points),
    };
    html! {
        div #live.board.scramble.alone[lesson] {
            div.play {
                div #rack.tiles data-size=(size(view.rack.len().div_ceil(view.rack.len().div_ceil(10)))) role="group" aria-label="Rack" {
                    span.word {
                        @for tile in &view.rack {
                            button.tile.shown type="button" value=(tile)
                                data-key=(view.accents.key(tile)) {
                                (capital(tile))
                            }
                        }
                    }
                }
                (table.form("entry", &html! {
                    input #typed name="guess" aria-label="Your word" placeholder="your word"
                        required maxlength="200" data-clear
                        data-phrase[view.clues[0].contains(&Tile::Space)]
                        autocomplete="off" autocapitalize="none" autocorrect="off"
                            spellcheck="false" enterkeyhint="go";
                    button #erase.quiet type="button" aria-label="Erase a letter" { "←" }
                    button { "Try" }
                }))
                (table.message(&state))
                @if lesson { (word(&view.clues[0], &view.clues[0])) }
                p #hint.hint { bdi { (view.hint.as_deref().unwrap_or_default()) } }
                (table.tools(&[("shuffle", "Shuffle", true), ("hint", "Hint", table.helps)]))
            }
            @if !lesson {
                section.card.clues {
                    h2 { (count(view.left, "word")) " left" span.pill { (view.points) " points" } }
                    progress max=(view.goals) value=(view.goals - view.left) aria-label="Goals found" {}
                    @for clue in &view.clues { (word(clue, clue)) }
                }
            }
            @if !lesson || !view.right.is_empty() || !view.wrong.is_empty() { (guesses(view)) }
        }
    }
}

fn guesses(view: &View) -> Markup {
    html! {
        div.guesses {
            section.card {
                h2 { "Right " small { (view.right.len()) } }
                div.chips {
                    @for (nth, found) in view.right.iter().enumerate().rev() {
                        details.chip.bonus[found.bonus] id={ "found-" (nth) } name="meaning" {
                            summary { bdi { (found.word) } @if found.bonus { " ★" span.unseen { " bonus" } } }
                            (meaning(&found.word).as_deref().unwrap_or("no meaning is known"))
                        }
                    }
                }
            }
            section.card {
                h2 { "Wrong " small { (view.wrong.len()) } }
                div.chips { @for word in view.wrong.iter().rev() { s { bdi { (word) } } } }
            }
        }
    }
}

fn end(view: &View, ending: &Ending, table: &Table) -> Markup {
    let lesson = view.kind == Kind::Lesson;
    let found: Vec<_> = view.right.iter().map(|found| found.word.clone()).collect();
    html! {
        div #ending.board.ended.alone[lesson] {
            div.play {
                div.scene { (page::sprite(Art::ending(ending.won), "")) }
                h2.good[ending.won] data-say { (ending.headline) }
                @match view.answer() {
                    Some(word) => (answer(word, None, ending.meaning.as_deref())),
                    None => p data-say { (view.score()) },
                }
                @if let Some(hints) = hints_used(ending.hints) { p.muted { (hints) } }
                (table.after)
            }
            @if !lesson {
                section.card.scrolls tabindex="0" aria-label="The words" {
                    @for (heading, words) in [("Missed", &ending.missed), ("Found", &found)] {
                        @if !words.is_empty() {
                            h2 { (heading) " " small { (words.len()) } }
                            (glossary(words.iter().map(|word| (word.as_str(), meaning(word).unwrap_or_default()))))
                        }
                    }
                }
            }
        }
    }
}
