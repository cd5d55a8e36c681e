//! A room as each person sees it.

use maud::{Markup, html};

use super::board::{self, Place};
use super::parts::sprite;
use super::room_results::{leaderboard, results};
use super::visit::Visit;
use super::{fields, room_host};
use crate::art::Art;
use crate::kit::{self, Part, Said};
use crate::rooms::{MAX_NAME, Progress, SeatRequest, Stage, View};

/// `said` answers the viewer's own request, if that is what brought this view.
pub fn room(visit: &Visit, view: &View, said: Option<Said>) -> Markup {
    let url = format!("/r/{}", view.code);
    let events = view.is_followed.then(|| format!("{url}/events"));
    let is_news = said.is_none();
    let place = Place {
        url,
        round: view.round,
        turn: 0,
        due: None,
        said: said.unwrap_or_default(),
        after: html! {},
    };
    let has_board = matches!(view.stage, Stage::Playing(..) | Stage::Reveal { played: true, .. });
    let scene = format!("{}-{}", view.round, matches!(view.stage, Stage::Reveal { .. }));
    html! {
        div #room.stack data-scene=(scene) data-events=[events] data-version=(view.version)
            data-next=[view.next.as_ref().filter(|_| !view.hosting).map(|code| format!("/r/{code}"))] {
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
        Stage::Door { refused } if !view.names.is_empty() => class_door(view, *refused),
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
            let after = html! { (set_form(view)) (leaderboard(view, standings)) };
            board::board(board, &Place { after, ..place })
        }
        Stage::Reveal { board, standings, .. } => html! {
            div #reveal.columns {
                section.card.play {
                    div #puzzle.play { (board::for_onlookers(board)) } (set_form(view))
                }
                (leaderboard(view, standings))
            }
        },
        Stage::Ended { standings, hardest } => results(visit, view, standings, hardest),
    }
}

fn notice(art: Art, headline: String, more: String) -> Markup {
    html! { section #notice.notice { (sprite(art, "")) h2 data-say { (headline) } p { (more) } } }
}

/// A name that has a seat can only be asked for.
fn class_door(view: &View, refused: bool) -> Markup {
    let names =
        |are_seated| view.names.iter().filter(move |(_, is_seated)| *is_seated == are_seated);
    html! {
        div #door.card.stack {
            @if refused { p.bad data-say { (t!("claim-refused")) } }
            h2 { (t!("class-pick-name")) }
            @for (verb, are_seated) in [("join", false), ("claim", true)] {
                @if are_seated && names(true).next().is_some() { p.muted { (t!("claim-by-name")) } }
                form.row.start id=(verb) method="post" {
                    input type="hidden" name="do" value=(verb);
                    @for (name, _) in names(are_seated) { button.quiet[are_seated] name="name" value=(name) { bdi { (name) } } }
                }
            }
        }
    }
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
            @if let Some(lives) = score.lives.or(dealt) { (board::picture(lives, None, None, &[])) }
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
