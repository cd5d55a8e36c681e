//! Word's documents: their tables, or else their paragraphs as a typed list.

use super::archive::Archive;
use super::xml::{Step, attribute, is_inside, last};
use super::{Book, Error};
use crate::lists::grid::Source;

/// A document as far as it has been walked.
struct Document {
    /// The rows of all its tables, with its headings.
    tables: Book,
    /// Its other paragraphs, as Markdown.
    paragraphs: String,
    paragraph_count: usize,
    line: usize,
    column: usize,
    text: String,
    /// What the open paragraph's style would be in Markdown.
    mark: &'static str,
    is_run_hidden: bool,
}

pub fn read(archive: &mut Archive, book: &mut Book) -> Result<(), Error> {
    let mut document = Document {
        tables: Book::new(book.limits),
        paragraphs: String::new(),
        paragraph_count: 0,
        line: 0,
        column: 0,
        text: String::new(),
        mark: "",
        is_run_hidden: false,
    };
    document.tables.begin("", Source::Table)?;
    archive.walk("word/document.xml", |_, path, step| document.follow(path, step))?;

    let rows = document.tables.grid().rows().len();
    if rows > 0 && 2 * rows >= document.paragraph_count {
        *book = document.tables;
        return Ok(());
    }
    crate::lists::text::read(&document.paragraphs, book)?;
    if rows > 0 {
        let cause = t!("doubt-tables");
        book.grid().remarks.doubt(cause, "");
    }
    Ok(())
}

impl Document {
    fn follow(&mut self, path: &[String], step: Step) -> Result<(), Error> {
        let in_table = is_inside(path, "tbl");
        // A reading above Japanese text, and the second copy of a text box.
        if is_inside(path, "rt") || is_inside(path, "Fallback") {
            return Ok(());
        }
        match (last(path), step) {
            ("tr", Step::Open(_)) => (self.line, self.column) = (self.line + 1, 0),
            ("tc", Step::Close) => {
                self.tables.put(self.line, self.column, &std::mem::take(&mut self.text))?;
                self.column += 1;
            }
            ("pStyle", Step::Open(tag)) => {
                self.mark = mark_of(&attribute(tag, "val").to_lowercase())
            }
            ("numPr", Step::Open(_)) if self.mark.is_empty() => self.mark = "- ",
            ("r", Step::Open(_)) => self.is_run_hidden = false,
            ("vanish", Step::Open(tag)) => {
                self.is_run_hidden = !matches!(attribute(tag, "val").as_str(), "0" | "false")
            }
            ("t", Step::Text(text)) if !self.is_run_hidden => self.text += text,
            ("tab", Step::Open(_)) if is_inside(path, "r") => self.text.push('\t'),
            ("br", Step::Open(_)) => self.text.push('\n'),
            ("noBreakHyphen", Step::Open(_)) => self.text.push('-'),
            ("p", Step::Close) if in_table => {
                self.mark = "";
                self.text.push(' ');
            }
            ("p", Step::Close) => self.end_paragraph(),
            _ => {}
        }
        self.tables.limits.check(0, self.paragraphs.len() + self.text.len())
    }

    fn end_paragraph(&mut self) {
        let (mark, text) = (std::mem::take(&mut self.mark), std::mem::take(&mut self.text));
        if text.trim().is_empty() {
            return;
        }
        self.paragraphs.extend([mark, &text, "\n"]);
        self.line += 1;
        if mark == "# " || crate::lists::names::is_title(text.trim()) {
            self.tables.grid().note_heading(self.line, &text);
        } else {
            self.paragraph_count += 1;
            self.tables.grid().remarks.skip(self.line, &t!("remark-outside"), &text);
        }
    }
}

/// Word names its styles in its user's language.
fn mark_of(style: &str) -> &'static str {
    if ["heading", "title", "berschrift", "titre", "tulo", "titolo", "kop"]
        .iter()
        .any(|name| style.contains(name))
    {
        "# "
    } else if style.starts_with("listnumber") || style.starts_with("listbullet") {
        "- "
    } else {
        ""
    }
}
