//! The pages with no server behind them, as the site and the single file show them.

use super::visit::{Host, Lan, Visit};
use crate::rooms::OpenRooms;
use crate::session::{Languages, Player};
use crate::store::Store;

pub struct Standalone {
    /// The site's address. The single file has none that would be of use to a friend.
    pub address: Option<String>,
    pub languages: Languages,
}

impl Standalone {
    /// A request for a page, without a form.
    pub fn visit<'a>(&'a self, store: &'a Store, path: &'a str) -> Visit<'a> {
        Visit { has_time: true, ..Visit::new(store, self, Player::LOCAL, &self.languages, path) }
    }

    /// Moves a page's links into the fragment, where a static host need not know of them.
    /// Users' text cannot be taken for a link, as its quotes are escaped.
    pub fn relink(page: &str) -> String {
        page.replace(" href=\"/", " href=\"#/")
    }
}

impl Host for Standalone {
    fn link(&self, path: &str) -> Option<String> {
        Some(format!("{}#{path}", self.address.as_ref()?))
    }

    fn storage_note(&self) -> Option<String> {
        Some(t!("browser-note"))
    }

    fn rooms(&self) -> Option<&OpenRooms> {
        None
    }

    fn lan(&self) -> Option<&dyn Lan> {
        None
    }

    fn allows_code(&self, _: bool) -> bool {
        true
    }
}
