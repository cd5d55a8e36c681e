//! What a worksheet can be asked for with.

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::kit::options::{self, Choice};
use crate::kit::{Answers, Field};
use crate::lists::MAX_ROWS;

pub const MAX_VERSIONS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    #[default]
    Mixed,
    Wordsearch,
    Crossword,
    CoverWrite,
    Match,
    Test,
}

pub struct Options {
    pub kind: Kind,
    /// The most entries to take.
    pub count: usize,
    pub versions: usize,
    pub is_large: bool,
    pub has_bank: bool,
    /// The number of another shuffle than the usual one.
    pub shuffle: Option<u64>,
}

impl Kind {
    fn label(self) -> String {
        match self {
            Self::Mixed => t!("worksheet-mixed"),
            Self::Wordsearch => t!("worksheet-search"),
            Self::Crossword => t!("worksheet-crossword"),
            Self::CoverWrite => t!("worksheet-cover-write"),
            Self::Match => t!("worksheet-match"),
            Self::Test => t!("worksheet-test"),
        }
    }
}

impl Options {
    pub fn fields() -> Vec<Field> {
        use options::Kind::{Choice as OneOf, Number, Switch};
        let kinds = Kind::iter().map(|kind| Choice::new(<&str>::from(kind), kind.label()));
        vec![
            Field::new("kind", t!("worksheet-kind"), t!("worksheet-kind"), OneOf(kinds.collect()))
                .by_default(<&str>::from(Kind::default())),
            Field::new(
                "count",
                t!("option-count"),
                t!("worksheet-count-help"),
                Number(1..=MAX_ROWS),
            ),
            Field::new(
                "versions",
                t!("worksheet-versions"),
                t!("help-versions"),
                Number(1..=MAX_VERSIONS),
            )
            .by_default(1),
            Field::new("large", String::new(), t!("worksheet-large"), Switch),
            Field::new("bank", String::new(), t!("worksheet-bank"), Switch),
        ]
    }

    pub fn of(given: &Answers, shuffle: Option<u64>) -> Result<Self, options::Error> {
        let mut answers = Answers::default();
        for field in Self::fields() {
            answers.set(field.id, field.check(given.text(field.id))?);
        }
        Ok(Self {
            kind: answers.get("kind").unwrap_or_default(),
            count: answers.get("count").unwrap_or(MAX_ROWS),
            versions: answers.get("versions").unwrap_or(1),
            is_large: answers.is_on("large"),
            has_bank: answers.is_on("bank"),
            shuffle,
        })
    }

    pub(super) fn words_a_page(&self) -> usize {
        match (self.kind, self.is_large) {
            (Kind::Wordsearch, false) => 24,
            (_, false) => 20,
            (Kind::Wordsearch, true) => 12,
            (_, true) => 10,
        }
    }
}
