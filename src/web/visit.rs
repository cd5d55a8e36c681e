//! What handlers are made of: who is asking, what they sent, and what can go wrong.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::Form;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::{StatusCode, request::Parts};
use axum::response::{IntoResponse, Redirect, Response};
use maud::html;

use super::{App, page};
use crate::art::Art;
use crate::games::dice::Call;
use crate::session::{self, Action, Player, room};
use crate::store;
use crate::text::sentence;

pub type Reply<T = Response> = Result<T, Problem>;

/// One request of one browser. The guard makes it.
#[derive(Clone)]
pub struct Visit {
    pub app: Arc<App>,
    pub owner: String,
    /// The address in the browser's bar.
    pub host: String,
    pub address: IpAddr,
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        parts.extensions.get().cloned().ok_or_else(Problem::broken)
    }
}

impl Visit {
    pub fn player(&self) -> Player {
        let seed = self.app.seed.as_ref().map(|seed| seed.fetch_add(1, Ordering::Relaxed));
        Player::new(self.app.store.clone(), &self.owner, seed)
    }

    /// Runs a job that touches the store, off the threads that move bytes.
    pub async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Self) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let visit = self.clone();
        tokio::task::spawn_blocking(move || job(&visit)).await.map_err(|_| Problem::broken())?
    }

    /// Runs a job that can take long, when its turn comes.
    pub async fn slow_work<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Self) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let turn = self.app.slow_lane.clone().acquire_owned().await;
        self.work(move |visit| (job(visit), turn).0).await
    }

    /// The address of a page as another device would reach it.
    pub fn link(&self, path: &str) -> String {
        let local = self.host.starts_with("127.") || self.host.starts_with("localhost");
        match self.app.lan_addresses().first().filter(|_| local) {
            Some(address) => format!("http://{address}:{}{path}", self.app.port),
            None => format!("http://{}{path}", self.host),
        }
    }
}

pub fn go_to(path: &str) -> Reply {
    Ok(Redirect::to(path).into_response())
}

/// The fields of a form or a query.
pub struct Fields(Vec<(String, String)>);

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Reply<Self> {
        let form = Form::from_request(request, state).await;
        form.map(|Form(fields)| Self(fields)).map_err(|error| {
            Problem(error.status(), "That form is too large, or is not whole.".into())
        })
    }
}

impl Fields {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1.trim())
    }

    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// A field that may be left empty, but not filled wrongly.
    pub fn parse<T: FromStr>(&self, name: &str) -> Reply<Option<T>> {
        self.read(name, |text| text.parse().ok())
    }

    /// The same, for one of the choices that the command line has too.
    pub fn choice<T: clap::ValueEnum>(&self, name: &str) -> Reply<Option<T>> {
        self.read(name, |text| T::from_str(text, true).ok())
    }

    pub fn need<T: FromStr>(&self, name: &str) -> Reply<T> {
        self.parse(name)?.ok_or_else(|| Problem::bad(format!("the {name} is missing")))
    }

    fn read<T>(&self, name: &str, read: impl Fn(&str) -> Option<T>) -> Reply<Option<T>> {
        let read = |text| {
            read(text)
                .ok_or_else(|| Problem::bad(format!("that is not a possible value for the {name}")))
        };
        self.get(name).filter(|text| !text.is_empty()).map(read).transpose()
    }

    /// The move that a board's form stands for.
    pub fn action(&self) -> Reply<Action> {
        Ok(match self.text("do") {
            "" => Action::Guess(self.text("guess").chars().take(200).collect()),
            "hint" => Action::Hint,
            "coach" => Action::Coach,
            "shuffle" => Action::Shuffle,
            "undo" => Action::Undo,
            "skip" => Action::Skip,
            "next" => Action::Next,
            "give-up" => Action::GiveUp,
            "mark" => {
                let places = self.0.iter().filter(|field| field.0 == "place");
                Action::Mark(
                    places.take(64).map(|field| field.1.parse().unwrap_or(usize::MAX)).collect(),
                )
            }
            call => Action::Call(
                Call::parse(call).map_err(Problem::bad)?,
                self.parse("stake")?.unwrap_or(0),
            ),
        })
    }
}

/// A status, and the sentence that explains it.
pub struct Problem(pub StatusCode, pub String);

impl Problem {
    pub fn bad(why: impl ToString) -> Self {
        Self(StatusCode::BAD_REQUEST, sentence(why))
    }

    pub fn too_many(why: impl ToString) -> Self {
        Self(StatusCode::TOO_MANY_REQUESTS, sentence(why))
    }

    pub fn missing() -> Self {
        Self(
            StatusCode::NOT_FOUND,
            "There is nothing here, or it belongs to another browser.".into(),
        )
    }

    fn broken() -> Self {
        Self(
            StatusCode::INTERNAL_SERVER_ERROR,
            "Something went wrong on the computer that runs Parlour.".into(),
        )
    }
}

impl From<store::Error> for Problem {
    /// The details name the host's files, so they go to the host.
    fn from(error: store::Error) -> Self {
        eprintln!("{}", sentence(error));
        Self::broken()
    }
}

impl From<session::Error> for Problem {
    fn from(error: session::Error) -> Self {
        match error {
            session::Error::Store(error) => error.into(),
            session::Error::NoGame => Self::missing(),
            session::Error::Room(room::Refusal::HostOnly | room::Refusal::NoSeat) => {
                Self(StatusCode::FORBIDDEN, sentence(error))
            }
            _ => Self::bad(error),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = html! {
            section.notice {
                (page::sprite(Art::ending(false), ""))
                h1 { "Sorry" }
                p #problem { (self.1) }
                a.button href="/" { "Back to the parlour" }
            }
        };
        (self.0, page::page("Sorry", &body)).into_response()
    }
}
