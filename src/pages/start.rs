//! Choosing an activity's options, and starting it.

use maud::{Markup, html};
use serde::Deserialize;

use super::parts::{self, heading};
use super::visit::{Problem, Reply, Visit, go_to, page};
use super::{calendar, fields};
use crate::kit::Answers;
use crate::kit::options::Error::OutOfRange;
use crate::rooms::{self, CODE_LENGTH, MAX_ROUNDS};
use crate::session::{Activity, Started, share};

fn activity(id: &str) -> Reply<Activity> {
    // Saved lists and statistics have pages of their own.
    let has_form =
        |activity: &Activity| !matches!(activity, Activity::Lists | Activity::Statistics);
    Activity::named(id).filter(has_form).ok_or_else(Problem::missing)
}

pub fn options(visit: &Visit, id: &str) -> Reply {
    match activity(id)? {
        Activity::Lesson => go_to("/lists"),
        Activity::Daily => calendar::show(visit),
        activity => form_page(visit, activity, &visit.read()?, html! {}),
    }
}

fn form_page(visit: &Visit, activity: Activity, answers: &Answers, result: Markup) -> Reply {
    let modes = activity.modes(&visit.player());
    page(
        activity.name(),
        html! {
            div.narrow.stack {
                (heading(activity.icon(), &activity.name()))
                // The browser would also check the hidden fields of the other modes.
                form.card.stack method="post" action=(visit.path) novalidate {
                    @if modes.len() > 1 { (fields::field(&activity.mode_field(&modes), answers)) }
                    @for (number, mode) in (1..).zip(&modes) { p data-modes=(number) { (mode.about) } }
                    (fields::of_modes(&modes, answers, |_| true))
                    button { (activity.verb()) }
                }
                (result)
            }
        },
    )
}

pub fn start(visit: &Visit, id: &str) -> Reply {
    begin(visit, activity(id)?, &visit.read()?)
}

pub fn begin(visit: &Visit, activity: Activity, answers: &Answers) -> Reply {
    let mut player = visit.player();
    // A game's usual mode is quick. The others may search, or read a list.
    if matches!(activity, Activity::Lesson) || activity.mode(answers, &player)?.flag.is_some() {
        visit.take_time()?;
    }
    if answers.get("count").is_some_and(|count: usize| count > MAX_ROUNDS) {
        return Err(Problem::bad(OutOfRange(t!("option-count"), 1..=MAX_ROUNDS)));
    }
    let result = match activity.start(answers, &mut player)? {
        Started::Game(session) => return go_to(format!("/game/{}", session.id())),
        Started::Charts(charts) => parts::charts(&charts),
        Started::Code(code) => html! {
            div.card.stack {
                p.good data-say { (t!("code-ready")) }
                (parts::code_box(visit, &code))
            }
        },
        Started::Done(_) => return go_to("/"),
    };
    form_page(visit, activity, answers, html! { div data-result { (result) } })
}

/// A shared link. The code holds the answer, so the game is played at another address.
pub fn shared(visit: &Visit, code: &str) -> Reply {
    begin(visit, Activity::Code, &Answers::default().with("code", code))
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

/// A code or a link of any kind, alone or in a sentence.
pub fn join(visit: &Visit) -> Reply {
    let Code { code } = visit.read()?;
    let is_in_link = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    for start in ["/h/", "/c/", "/r/"] {
        if let Some((_, rest)) = code.split_once(start) {
            return go_to(format!(
                "{start}{}",
                rest.split(|c| !is_in_link(c)).next().unwrap_or_default()
            ));
        }
    }
    let letters: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
    if letters.is_empty() {
        Err(Problem::bad(t!("code-empty")))
    } else if letters.len() <= CODE_LENGTH + 1 {
        go_to(format!("/r/{}", letters.to_ascii_uppercase()))
    } else if let (Some(room), Err(_)) = (rooms::code_in(&code), share::decode(&code)) {
        go_to(format!("/r/{room}"))
    } else {
        shared(visit, &code)
    }
}
