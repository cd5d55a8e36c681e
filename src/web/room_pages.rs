//! A room as each person sees it.

use maud::{Markup, html};

use super::board::{self, Said, Table};
use super::page::{self, sprite};
use super::qr;
use super::visit::Visit;
use crate::art::{Art, Icon};
use crate::games::Board;
use crate::session::room::{Difficult, MAX_NAME, Progress, Stage, Standing, View};
use crate::text::count;
use crate::words::english::meaning;

/// Whether a view can still change.
pub fn is_live(view: &View) -> bool {
    !matches!(view.stage, Stage::Door | Stage::Removed | Stage::Ended { .. })
}

pub fn room(visit: &Visit, view: &View, said: Option<Said>) -> Markup {
    let url = format!("/r/{}", view.code);
    let events = is_live(view).then(|| format!("{url}/events"));
    let mut table = Table {
        url,
        round: view.round,
        turn: 0,
        said,
        helps: false,
        lesson: false,
        after: html! {},
    };
    let stage = match &view.stage {
        Stage::Door => door(view),
        Stage::Removed => notice(Art::ending(false), "The host removed you from this room.", ""),
        Stage::Lobby if view.setter.is_some() => html! {},
        Stage::Lobby if view.hosting => invitation(visit, view),
        Stage::Lobby => notice(
            Art::icon(Icon::Room),
            "You are in!",
            "The first round starts when the host is ready.",
        ),
        Stage::Playing(board, turn) => {
            table.turn = *turn;
            board::board(board, &table)
        }
        Stage::Waiting { won: true } => {
            notice(Art::ending(true), "You solved it!", "Keep it a secret until the round closes.")
        }
        Stage::Waiting { won: false } => {
            notice(Art::ending(false), "Not this time.", "The answer comes when the round closes.")
        }
        Stage::Watching(board) => puzzle(board, view),
        Stage::Reveal { board, played: true, standings } => {
            table.after = html! { (set_form(view)) (leaderboard(view, standings, 5)) };
            board::board(board, &table)
        }
        Stage::Reveal { board, standings, .. } => html! {
            div #reveal.columns {
                section.card.play { (puzzle(board, view)) (set_form(view)) }
                (leaderboard(view, standings, 5))
            }
        },
        Stage::Ended { standings, hardest } => results(view, standings, hardest),
    };
    let scene = format!("{}-{}", view.round, matches!(view.stage, Stage::Reveal { .. }));
    html! {
        div #room.stack data-scene=(scene) data-events=[events] data-version=(view.version) {
            header.bar {
                h1 { bdi { (view.title) } }
                @if let Some(name) = &view.name { p.pill { bdi { (name) } } }
                @if view.round > 0 && is_live(view) {
                    p #round.pill data-say[table.said.is_none()] {
                        "Round " (view.round) @if !view.duel { " of " (view.rounds) }
                    }
                }
                @if let Some(seconds) = view.seconds_left.filter(|_| is_live(view)) {
                    p #timer.pill role="timer" data-seconds=(seconds) { (seconds) " s" }
                }
                @if view.hosting && view.round > 0 && is_live(view) && !view.duel {
                    button.pill type="button" popovertarget="invite" { "Join with " (view.code) " ▾" }
                    div #invite popover { (invitation(visit, view)) }
                }
            }
            (stage)
            @if view.stage == Stage::Lobby { (set_form(view)) }
            @if view.hosting && is_live(view) { (controls(view)) }
            @if view.hosting && is_live(view) && (!view.duel || view.round == 0) { (players(view)) }
        }
    }
}

fn notice(art: Art, headline: &str, more: &str) -> Markup {
    html! { section #notice.notice { (sprite(art, "")) h2 data-say { (headline) } p { (more) } } }
}

fn door(view: &View) -> Markup {
    html! {
        form #door.card.stack.narrow method="post" {
            label.field {
                "Choose a nickname" input #name name="name" required maxlength=(MAX_NAME)
                    autocomplete="off" autofocus;
            }
            button name="do" value="join" { "Join room " (view.code) }
        }
    }
}

fn invitation(visit: &Visit, view: &View) -> Markup {
    html! {
        section #invitation.card.invitation {
            (qr::svg(&visit.link(&format!("/r/{}", view.code))))
            div.stack {
                p { "Scan this, or go to " b { (visit.link("")) } " and type" }
                p.code { (view.code) }
                @if !visit.app.lan {
                    p.bad {
                        "Only this computer can join. For other devices, start Parlour with "
                            code { "parlour serve --lan" } "."
                    }
                }
            }
        }
    }
}

/// The round for those who do not play it: as dealt while it is open, and then its answer.
fn puzzle(board: &Board, view: &View) -> Markup {
    let hint =
        |hint: &Option<String>| html! { @if let Some(hint) = hint { p.hint { bdi { (hint) } } } };
    let guesser =
        view.players.iter().find(|player| view.duel && Some(&player.name) != view.name.as_ref());
    html! {
        div #puzzle.play {
            @match board {
                Board::Hangman(round) => @match (&round.ending, guesser) {
                    (Some(ending), _) => {
                        @if view.duel { h2 data-say { (ending.headline) } }
                        (board::answer(&ending.word, None, ending.meaning.as_deref()))
                    }
                    (None, Some(guesser)) => {
                        (board::picture(guesser.lives.unwrap_or(round.lives), None, &[]))
                        h2 data-say {
                            bdi { (guesser.name) } " has found " (count(guesser.found, "letter")) "."
                        }
                    }
                    (None, None) => { (board::word(&round.tiles, &round.tiles)) (hint(&round.hint)) }
                },
                Board::Scramble(round) => @match round.ending.as_ref().map(|ending| (&ending.missed[..], &ending.meaning)) {
                    Some(([word], meaning)) => (board::answer(word, None, meaning.as_deref())),
                    Some((words, _)) => div.scrolls tabindex="0" role="region" aria-label="The words" {
                        (board::glossary(words.iter().map(|word| (word.as_str(), meaning(word).unwrap_or_default()))))
                    },
                    None => { (board::rack(round)) (hint(&round.hint)) }
                },
                _ => {}
            }
        }
    }
}

fn set_form(view: &View) -> Markup {
    html! {
        @if view.setter.is_some() && view.setter == view.name {
            form #set.card.row.entry.narrow method="post" {
                input type="hidden" name="round" value=(view.round);
                span data-say { (page::word_box("Your turn to set a secret word", "secret", true)) }
                button name="do" value="set" { "Set it" }
            }
        } @else if let Some(setter) = &view.setter {
            p.hint.centre data-say { bdi { (setter) } " is choosing a word." }
        }
    }
}

fn controls(view: &View) -> Markup {
    let next = match view.stage {
        _ if view.duel => None,
        Stage::Lobby => Some(("open", "Start")),
        Stage::Reveal { .. } if view.round < view.rounds => Some(("open", "Next round")),
        Stage::Reveal { .. } => Some(("end", "Show the results")),
        _ => Some(("close", "Close the round")),
    };
    html! {
        form #controls.row method="post" {
            input type="hidden" name="round" value=(view.round);
            @if let Some((action, label)) = next { button #pace name="do" value=(action) { (label) } }
            @if !view.duel {
                button.quiet name="do" value=(if view.locked { "unlock" } else { "lock" }) {
                    @if view.locked { "Unlock the room" } @else { "Lock the room" }
                }
            }
            button.quiet name="do" value="end" data-confirm="Really end it?" { "End" }
        }
    }
}

fn players(view: &View) -> Markup {
    let finished = view.players.iter().filter(|player| player.won.is_some()).count();
    html! {
        form #players method="post" {
            input type="hidden" name="do" value="remove";
            h2 {
                (count(view.players.len(), "player")) @if matches!(view.stage, Stage::Watching(_)) {
                    small { " " (finished) " finished" }
                }
            }
            ul.players {
                @for Progress { seat, name, found, of, lives, won } in &view.players {
                    li.card id={ "seat-" (seat) } data-won=[won] {
                        bdi { (name) }
                        @if view.name.as_ref() != Some(name) {
                            button.remove name="seat" value=(seat) aria-label={ "Remove " (name) }
                                data-confirm="Remove?" {
                                "×"
                            }
                        }
                        @if view.round > 0 {
                            div {
                                progress max=(of.max(&1)) value=(found) aria-label={ "Progress of " (name) } {}
                                small {
                                    @match (won, lives) {
                                        (Some(true), _) => "✓ solved",
                                        (Some(false), _) => "✗ missed",
                                        (None, Some(lives)) => (count(lives.left(), "life")),
                                        (None, None) => @if *of > 1 { (found) " of " (of) } @else { "no move" },
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The best `most`, and the viewer wherever they stand.
fn leaderboard(view: &View, standings: &[Standing], most: usize) -> Markup {
    let is_mine = |standing: &Standing| view.name.as_ref() == Some(&standing.name);
    let shown =
        standings.iter().enumerate().filter(|(nth, standing)| *nth < most || is_mine(standing));
    html! {
        table #leaderboard.card.lines {
            tr { @for heading in ["Place", "Player", "Solved", "Points"] { th scope="col" { (heading) } } }
            @for (_, standing) in shown {
                tr.mine[is_mine(standing)] {
                    td { (standing.place) }
                    td { bdi { (standing.name) } }
                    td { (standing.solved) }
                    td { (standing.points) }
                }
            }
        }
    }
}

fn results(view: &View, standings: &[Standing], hardest: &[Difficult]) -> Markup {
    let remark = |word: &Difficult| match word.missed {
        0 => format!("found by all, after {}", count(word.misses as usize, "miss")),
        missed => format!("missed by {missed} of {}", word.tried),
    };
    html! {
        div #results.columns {
            div.stack {
                section.card.notice {
                    (sprite(Art::ending(true), ""))
                    h2 data-say { "That is the end. Well played!" }
                    @if view.hosting {
                        a.button href={ "/r/" (view.code) "/results.csv" } download {
                            "Download the results as CSV"
                        }
                    }
                }
                @if !hardest.is_empty() {
                    section.card {
                        h2 { "The hardest words" }
                        (board::glossary(hardest.iter().map(|word| (word.word.as_str(), remark(word)))))
                    }
                }
            }
            (leaderboard(view, standings, if view.hosting { usize::MAX } else { 10 }))
        }
    }
}
