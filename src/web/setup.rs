//! Choosing a game, and starting it.

use axum::extract::Path;
use maud::{Markup, html};

use super::page::{self, choices, heading, named, page};
use super::visit::{Fields, Problem, Reply, Visit, go_to};
use crate::art::Icon;
use crate::games::{WordGame, guesser, rack, set_file};
use crate::session::{self, Order, Session, Settings, Style, daily, deal, room, share::Puzzle};

pub async fn options(visit: Visit, Path(game): Path<String>) -> Reply<Markup> {
    let settings = visit.work(|visit| Ok(visit.player().settings())).await?;
    let (icon, title, fields) = match game.as_str() {
        "hangman" => (Icon::Hangman, "Hangman", hangman(settings)),
        "scramble" => (Icon::Scramble, "Word Scramble", scramble(settings)),
        "dice" => (
            Icon::Dice,
            "Over/Under 7",
            choices("Play", "mode", [("", "For fun"), ("chips", "For play chips")], ""),
        ),
        "daily" => (
            Icon::Daily,
            "Daily puzzles",
            html! {
                p { "Everyone gets the same two puzzles today. Each counts once." }
                (named("Game", "game", WordGame::ALL.map(WordGame::name), WordGame::Hangman.name()))
                label.field {
                    "Day" input type="date" name="date" value=(daily::today()) min=(daily::FIRST)
                        max=(daily::today());
                }
            },
        ),
        _ => return Err(Problem::missing()),
    };
    Ok(page(
        title,
        &html! {
            div.narrow {
                (heading(icon, title)) form.card.stack method="post" action={ "/new/" (game) } {
                    (fields) button { "Play" }
                }
            }
        },
    ))
}

/// The fields of a `mode` are shown only while it is chosen; the style sheet does that.
fn hangman(settings: Settings) -> Markup {
    let modes = [
        ("", "One player"),
        ("two", "Two players"),
        ("evil", "Evil keeper"),
        ("computer", "The computer guesses"),
    ];
    let lengths = guesser::LENGTHS;
    html! {
        (choices("Who plays?", "mode", modes, ""))
        div.stack data-mode="1" {
            (page::difficulties(settings.difficulty))
            label.field {
                "Category"
                select name="category" {
                    option value="" { "any" } @for name in deal::category_names() { option { (name) } }
                }
            }
        }
        div data-mode="2" { (page::word_box("Player 1, type a secret word", "secret", true)) }
        p data-mode="3" { (crate::games::hangman::EVIL_RULES) }
        label.field data-mode="4" {
            "Think of a word. How many letters has it?"
            input type="number" name="length" value="6" min=(lengths.start()) max=(lengths.end());
        }
        (page::style(settings.picture))
    }
}

fn scramble(settings: Settings) -> Markup {
    let modes = [
        ("", "Open round"),
        ("classic", "Classic"),
        ("letters", "Your letters"),
        ("set", "Your set"),
    ];
    html! {
        (choices("Round", "mode", modes, ""))
        div data-mode="1" { (page::difficulties(settings.difficulty)) }
        label.field data-mode="2" {
            "Set, in which every word is a goal"
            select name="set" {
                option value="" { "random" } @for number in 0..rack::SETS.len() { option { (number) } }
            }
        }
        div data-mode="3" { (page::word_box("Letters", "letters", false)) }
        label.field data-mode="4" { "A word a line, perhaps with its points" textarea name="words" rows="6" {} }
    }
}

pub fn style(fields: &Fields) -> Reply<Style> {
    Ok(Style { lives: fields.parse("lives")?, picture: fields.choice("picture")? })
}

fn order(game: &str, fields: &Fields, settings: Settings) -> Reply<Order> {
    let difficulty = fields.choice("difficulty")?.unwrap_or(settings.difficulty);
    let chosen = style(fields)?;
    let style = Style { picture: chosen.picture.or(Some(settings.picture)), ..chosen };
    Ok(match (game, fields.text("mode")) {
        ("hangman", "") => {
            Order::Hangman { difficulty, category: fields.parse("category")?, style }
        }
        ("hangman", "two") => Order::Secret(fields.text("secret").into(), style),
        ("hangman", "evil") => Order::Evil(style),
        ("hangman", "computer") => Order::Guesser(fields.need("length")?, style),
        ("scramble", "") => Order::Scramble(difficulty),
        ("scramble", "classic") => Order::Set(fields.parse("set")?),
        ("scramble", "letters") => Order::Letters(fields.text("letters").into()),
        ("scramble", "set") => Order::SetFile(
            set_file::parse(fields.text("words"))
                .map_err(|error| Problem::bad(format!("that set cannot be played: {error}")))?,
        ),
        ("dice", mode) => Order::Dice { chips: mode == "chips" },
        _ => return Err(Problem::missing()),
    })
}

pub async fn start(visit: Visit, Path(game): Path<String>, fields: Fields) -> Reply {
    let searches = matches!(fields.text("mode"), "evil" | "computer");
    let start = move |visit: &Visit| {
        let mut player = visit.player();
        if game == "daily" {
            let (game, today) = (fields.choice("game")?.unwrap_or_default(), daily::today());
            return enter(player.daily(game, fields.parse("date")?.unwrap_or(today), today));
        }
        enter(player.start(&order(&game, &fields, player.settings())?))
    };
    if searches { visit.slow_work(start).await } else { visit.work(start).await }
}

pub fn enter(session: Result<Session, session::Error>) -> Reply {
    go_to(&format!("/game/{}", session?.id()))
}

/// A shared link. The code holds the answer, so the game is played at another address.
pub async fn shared(visit: Visit, Path(code): Path<String>) -> Reply {
    let puzzle = Puzzle::decode(&code).map_err(Problem::bad)?;
    let start = |visit: &Visit| {
        let mut player = visit.player();
        enter(player.start(&Order::Shared(puzzle, Some(player.settings().picture))))
    };
    visit.work(start).await
}

/// A code of either kind, as it was typed.
pub async fn join(visit: Visit, fields: Fields) -> Reply {
    let code = fields.text("code").to_owned();
    let letters: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
    match letters.len() {
        0 => Err(Problem::bad("type the code first")),
        length if length <= room::CODE_LENGTH + 1 => {
            go_to(&format!("/r/{}", letters.to_ascii_uppercase()))
        }
        _ => shared(visit, Path(code)).await,
    }
}
