//! A room as each person sees it.

use maud::{Markup, html};

use super::board::{self, Place};
use super::parts::{glossary, sprite};
use super::visit::Visit;
use super::{fields, room_host};
use crate::art::Art;
use crate::kit::{self, Part, Said};
use crate::messages::Locale;
use crate::rooms::{Difficult, MAX_NAME, Progress, SeatRequest, Stage, Standing, View};

/// `said` answers the viewer's own request, if that is what brought this view.
pub fn room(visit: &Visit, view: &View, said: Option<Said>) -> Markup {
    let url = format!("/r/{}", view.code);
    let events = view.is_live().then(|| format!("{url}/events"));
    let is_news = said.is_none();
    let place =
        Place { url, round: view.round, turn: 0, said: said.unwrap_or_default(), after: html! {} };
    let has_board = matches!(view.stage, Stage::Playing(..) | Stage::Reveal { played: true, .. });
    let scene = format!("{}-{}", view.round, matches!(view.stage, Stage::Reveal { .. }));
    html! {
        div #room.stack data-scene=(scene) data-events=[events] data-version=(view.version) {
            (header(visit, view, is_news))
            @if !has_board && !place.said.text.is_empty() {
                p #late.centre.bad data-say { (place.said.text) }
            }
            (stage(visit, view, place))
            @if view.is_live() { (room_host::panel(view)) }
        }
    }
}

fn header(visit: &Visit, view: &View, is_news: bool) -> Markup {
    html! {
        header.bar {
            h1 { bdi { (view.title) } }
            @if let Some(name) = &view.name { p.pill { bdi { (name) } } }
            @if view.round > 0 && view.is_live() {
                p #round.pill data-say[is_news] {
                    @if view.duel {
                        (t!("round", nth = view.round))
                    } @else {
                        (t!("round-of", nth = view.round, all = view.rounds))
                    }
                }
                @if let Some(seconds) = view.seconds_left {
                    p #timer.pill role="timer" data-seconds=(seconds) {
                        (t!("seconds", seconds = seconds))
                    }
                }
                @if view.hosting && !view.duel {
                    button.pill type="button" popovertarget="invite" {
                        (t!("join-with", code = view.code.as_str())) " ▾"
                    }
                    div #invite popover { (room_host::invitation(visit, view)) }
                }
            }
        }
    }
}

fn stage(visit: &Visit, view: &View, place: Place) -> Markup {
    match &view.stage {
        Stage::Door { refused } => door(view, *refused),
        Stage::Asking(SeatRequest { claim, name }) => notice(
            Art::ROOM,
            t!("claim-number", number = (claim + 1)),
            t!("claim-how", name = name),
        ),
        Stage::Removed => notice(Art::ending(false), t!("removed"), t!("removed-more")),
        Stage::Lobby if view.setter.is_some() => set_form(view),
        Stage::Lobby if view.hosting => room_host::invitation(visit, view),
        Stage::Lobby => notice(Art::ROOM, t!("lobby"), t!("lobby-more")),
        Stage::Playing(board, turn) => board::board(board, &Place { turn: *turn, ..place }),
        Stage::Waiting(progress) => waiting(progress),
        Stage::Watching(board) => watching(board, view),
        Stage::Reveal { board, played: true, standings } => {
            let after = html! { (set_form(view)) (leaderboard(view, standings, 5)) };
            board::board(board, &Place { after, ..place })
        }
        Stage::Reveal { board, standings, .. } => html! {
            div #reveal.columns {
                section.card.play {
                    div #puzzle.play { (board::for_onlookers(board)) } (set_form(view))
                }
                (leaderboard(view, standings, 5))
            }
        },
        Stage::Ended { standings, hardest } => results(view, standings, hardest),
    }
}

fn notice(art: Art, headline: String, more: String) -> Markup {
    html! { section #notice.notice { (sprite(art, "")) h2 data-say { (headline) } p { (more) } } }
}

fn door(view: &View, refused: bool) -> Markup {
    html! {
        form #door.card.stack.narrow method="post" {
            @if refused { p.bad data-say { (t!("claim-refused")) } }
            label.field {
                (t!("choose-nickname"))
                input #name name="name" required maxlength=(MAX_NAME) autocomplete="off" autofocus;
            }
            button name="do" value="join" { (t!("join-room", code = view.code.as_str())) }
            p.muted { (t!("claim-about")) }
            button.quiet name="do" value="claim" { (t!("claim")) }
        }
    }
}

fn waiting(progress: &Progress) -> Markup {
    match &progress.score {
        Some(score) if score.has_many_words => notice(
            Art::ending(score.found > 0),
            t!("waiting-found", found = score.found, all = score.of, points = score.points),
            t!("waiting-answers"),
        ),
        _ if progress.won == Some(true) => {
            notice(Art::ending(true), t!("waiting-solved"), t!("waiting-secret"))
        }
        _ => notice(Art::ending(false), t!("waiting-missed"), t!("waiting-answer")),
    }
}

/// The open round, for the projector; or for whoever set a duel's word, how the other is doing.
fn watching(board: &kit::View, view: &View) -> Markup {
    let guesser =
        view.players.iter().find(|player| view.duel && Some(&player.name) != view.name.as_ref());
    let Some(guesser) = guesser else {
        return html! { div #puzzle.play { (board::for_onlookers(board)) } };
    };
    let dealt = board
        .parts
        .iter()
        .find_map(|part| if let Part::Picture { lives, .. } = part { Some(*lives) } else { None });
    let score = guesser.score.clone().unwrap_or_default();
    html! {
        div #puzzle.play {
            @if let Some(lives) = score.lives.or(dealt) { (board::picture(lives, None, &[])) }
            h2 data-say { (t!("duel-progress", name = guesser.name.as_str(), letters = score.found)) }
        }
    }
}

fn set_form(view: &View) -> Markup {
    html! {
        @if view.setter.is_some() && view.setter == view.name {
            form #set.card.row.entry.narrow method="post" {
                input type="hidden" name="round" value=(view.round);
                div data-say { (fields::secret_box(&t!("duel-your-turn"))) }
                button name="do" value="set" { (t!("duel-set")) }
            }
        } @else if let Some(setter) = &view.setter {
            p.hint.centre data-say { (t!("duel-choosing", name = setter)) }
        }
    }
}

/// The best `most`, and the viewer wherever they stand.
fn leaderboard(view: &View, standings: &[Standing], most: usize) -> Markup {
    let is_mine = |standing: &Standing| view.name.as_ref() == Some(&standing.name);
    let shown =
        standings.iter().enumerate().filter(|(nth, standing)| *nth < most || is_mine(standing));
    let headings =
        [t!("results-place"), t!("results-player"), t!("results-solved"), t!("results-points")];
    html! {
        table #leaderboard.card.lines {
            tr { @for heading in headings { th scope="col" { (heading) } } }
            @for (_, standing) in shown {
                tr.mine[is_mine(standing)] {
                    td { (standing.place) }
                    td {
                        bdi { (standing.name) }
                        @if standing.removed { " " small { (t!("results-removed")) } }
                    }
                    td { (standing.solved) }
                    td { (standing.points) }
                }
            }
        }
    }
}

fn results(view: &View, standings: &[Standing], hardest: &[Difficult]) -> Markup {
    let remark = |word: &Difficult| match word.missed {
        0 => t!("found-by-all", misses = word.misses),
        missed => t!("missed-by", missed = missed, present = word.present),
    };
    html! {
        div #results.columns {
            div.stack {
                section.card.notice {
                    (sprite(Art::ending(true), ""))
                    h2 data-say { (t!("room-ended")) }
                    @if view.hosting {
                        a.button href={ "/r/" (view.code) "/results.csv" } download {
                            (t!("download-csv"))
                        }
                    }
                }
                @if !hardest.is_empty() {
                    section.card {
                        h2 { (t!("hardest-words")) }
                        (glossary(hardest.iter().map(|word| (word.word.as_str(), remark(word))), ["", Locale::current().code()]))
                    }
                }
            }
            (leaderboard(view, standings, if view.hosting { usize::MAX } else { 10 }))
        }
    }
}
