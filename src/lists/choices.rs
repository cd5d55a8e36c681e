//! What a list's maker has settled about how to read it, and the options that settle it.

use super::List;
use crate::kit::options::{Ask, Choice, Kind};
use crate::kit::{Answers, Field};

/// The encodings that spreadsheets and editors commonly save in, by their WHATWG labels.
pub const ENCODINGS: [&str; 11] = [
    "windows-1252",
    "macintosh",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1256",
    "shift_jis",
    "gbk",
    "big5",
    "euc-kr",
];

/// Whatever is empty is left to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// A header's name, a number from 1, or [`Self::ALL`].
    pub word: String,
    /// The same, or [`Self::NONE`].
    pub hint: String,
    pub header: Header,
    pub part: String,
    pub encoding: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Header {
    #[default]
    Found,
    None,
    /// The first row that is no title.
    First,
    Line(usize),
}

impl Choices {
    pub const ALL: &str = "all";
    pub const NONE: &str = "none";

    pub fn of(answers: &Answers) -> Self {
        let header = match answers.get("header-row") {
            Some(0) => Header::None,
            Some(line) => Header::Line(line),
            None if answers.is_on("no-header") => Header::None,
            None if answers.is_on("header") => Header::First,
            None => Header::Found,
        };
        let text = |id| answers.text(id).trim().to_owned();
        Self {
            word: text("word"),
            hint: text("hint"),
            header,
            part: text("part"),
            encoding: text("encoding"),
        }
    }

    pub fn has_layout(&self) -> bool {
        !self.word.is_empty() || !self.hint.is_empty() || self.header != Header::Found
    }

    /// The options, for wherever a list is read.
    pub fn fields() -> Vec<Field> {
        let fields = [
            ("part", t!("read-part"), t!("read-part-help"), Kind::Text),
            ("word", t!("read-word"), t!("read-word-help"), Kind::Text),
            ("hint", t!("read-hint"), t!("read-hint-help"), Kind::Text),
            (
                "header-row",
                t!("read-header-row"),
                t!("read-header-row-help"),
                Kind::Number(0..=super::MAX_ROWS),
            ),
            ("header", t!("read-header-row"), t!("read-header-help"), Kind::Switch),
            ("no-header", t!("read-header-row"), t!("read-no-header-help"), Kind::Switch),
            ("encoding", t!("read-encoding"), t!("read-encoding-help"), Kind::Text),
            ("lang", t!("option-lang"), t!("option-lang-help"), Kind::Language),
        ];
        fields
            .map(|(id, label, help, kind)| Field::new(id, label, help, kind).asked(Ask::InPreview))
            .into()
    }

    /// The answers to those options among some others.
    pub fn among(answers: &Answers) -> Answers {
        let given = Self::fields().into_iter().filter(|field| !answers.text(field.id).is_empty());
        given
            .fold(Answers::default(), |chosen, field| chosen.with(field.id, answers.text(field.id)))
    }
}

/// The options that make sense for a list, as menus of what its file has. A file that gave no list
/// has only its encoding to choose.
pub fn pickers(list: Option<&List>, answers: &Answers) -> Vec<Field> {
    let found = || Choice::new("", t!("read-found"));
    let picker = |field: Field| {
        let mut choices = vec![found()];
        match (field.id, list) {
            ("encoding", _) if list.is_none() || !answers.text("encoding").is_empty() => {
                choices.extend(ENCODINGS.map(|label| Choice::new(label, label)));
            }
            ("part", Some(list)) if !list.parts.is_empty() => {
                choices.extend(list.parts.iter().map(|part| Choice::new(part, part)));
            }
            ("word" | "hint", Some(list)) => {
                choices.extend(
                    list.picture.columns.iter().map(|(index, label)| Choice::new(index + 1, label)),
                );
                choices.push(match field.id {
                    "word" => Choice::new(Choices::ALL, t!("read-all")),
                    _ => Choice::new(Choices::NONE, t!("read-none")),
                });
            }
            ("header-row", Some(list)) => {
                choices.push(Choice::new(0, t!("read-none")));
                let row = |(line, cells): &(usize, Vec<String>)| {
                    Choice::new(
                        line,
                        crate::text::excerpt(&format!("{line}: {}", cells.join(", "))),
                    )
                };
                choices.extend(list.picture.rows.iter().map(row));
            }
            ("lang", Some(_)) => return Some(field),
            _ => return None,
        }
        Some(Field { kind: Kind::Menu(choices), ..field })
    };
    Choices::fields().into_iter().filter_map(picker).collect()
}

/// A line of a file that is not UTF-8, as each encoding would have it.
pub fn in_each_encoding(file: &[u8]) -> Vec<(&'static str, String)> {
    let line =
        file.split(|byte| b"\r\n".contains(byte)).find(|line| !line.is_ascii()).unwrap_or_default();
    let start = line.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(15);
    let decoded = |label: &'static str| {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).expect("a WHATWG label");
        (label, crate::text::excerpt(&encoding.decode(&line[start..]).0))
    };
    ENCODINGS.map(decoded).into()
}
