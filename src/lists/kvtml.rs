//! KVTML 1 and 2, the lists of KHangMan, Kanagram and Parley.

use super::Error;
use super::rows::Rows;
use super::xml::{self, Step};

pub fn is_xml(text: &str) -> bool {
    ["<?xml", "<!DOCTYPE", "<!--", "<kvtml"]
        .iter()
        .any(|start| text.trim_start().starts_with(start))
}

pub fn read(text: &str) -> Result<Rows, Error> {
    let mut rows = Rows::settled();
    // The word, the comment beside it, and its first translation, which stands in for a comment.
    let mut texts = <[String; 3]>::default();
    let (mut start, mut language) = (1, 0);
    xml::walk(text, |line, path, step| {
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        match (&path[..], step) {
            ([root], Step::Open(_)) if *root != "kvtml" => {
                return Err(Error::OtherFormat("XML or HTML, but not KVTML"));
            }
            ([_, "e"] | [_, "entries", "entry"], Step::Open(_)) => (start, language) = (line, 0),
            ([_, "e"] | [_, "entries", "entry"], Step::Close) => {
                let [word, comment, translation] = std::mem::take(&mut texts);
                let hint = if comment.trim().is_empty() { translation } else { comment };
                rows.pair(start, &word, &hint)?;
            }
            ([_, "e", "o"], Step::Text(text)) => texts[0] += text,
            ([_, "e", "t"], Step::Text(text)) if language == 0 => texts[1] += text,
            ([_, "e", "t"] | [.., "entry", "translation"], Step::Close) => language += 1,
            ([.., "entry", "translation"], Step::Open(tag)) => {
                language = xml::number(tag, "id").map_or(language, |id| id.min(2));
            }
            ([.., "entry", "translation", field], Step::Text(text)) => match (language, *field) {
                (0, "text") => texts[0] += text,
                (0, "comment") => texts[1] += text,
                (1, "text") => texts[2] += text,
                _ => {}
            },
            _ => {}
        }
        Ok(())
    })?;
    Ok(rows)
}
