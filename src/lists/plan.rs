//! How the rows of one sheet are to be read.

use super::columns::{self, Column, is_sentence, share};
use super::grid::{Row, Source};
use super::layout::{self, Block, Layout};
use super::text::{markers, typed};
use super::{Choices, Error, Pair, Picture, names};
use crate::text::excerpt;

/// How many rows and columns of a file its picture has.
const PICTURED: (usize, usize) = (12, 12);

/// How a sheet is to be read.
pub struct Plan<'a> {
    pub source: Source,
    pub header: Option<Row<'a>>,
    pub body: &'a [Row<'a>],
    pub columns: Vec<Column<'a>>,
    pub layout: Layout,
    /// The column beyond which cells are only the rest of a hint that had an unquoted comma.
    last_column: Option<usize>,
    /// Whether nearly every row has a hint, or a bullet.
    pub are_hinted: bool,
    pub are_marked: bool,
    is_double_spaced: bool,
    /// Whether nearly every cell of some column is a word, a mark and a hint.
    are_cells_parted: bool,
}

impl<'a> Plan<'a> {
    pub fn new(
        source: Source,
        header: Option<Row<'a>>,
        body: &'a [Row<'a>],
        choices: &Choices,
    ) -> Result<Self, Error> {
        let rows = columns::sample(body);
        let last_column = match (source, header) {
            (Source::Punctuation(_), Some(header)) => {
                header.cells().next_back().map(|(column, _)| column)
            }
            (Source::Punctuation(_), None) if hints_overflow(&rows) => Some(1),
            _ => None,
        };
        let mut columns = columns::profile(header, body);
        columns.retain(|column| last_column.is_none_or(|last| column.index <= last));
        let is_paired = matches!(source, Source::Pairs | Source::Typing) && header.is_none();
        let layout = if is_paired && choices.word.is_empty() && choices.hint.is_empty() {
            Layout {
                blocks: vec![Block { word: 0, hint: Some(1) }],
                is_all: false,
                is_doubtful: false,
            }
        } else {
            layout::choose(&columns, choices)?
        };
        // Examples may stand on lines of their own.
        let are_hinted = share(&rows, |row| row.width() > 1) > 0.45
            && share(&rows, |row| row.width() > 1 || is_sentence(row.first())) > 0.7;
        let are_marked = share(&rows, |row| row.is_marked) > 0.7;
        let is_parted = |text: &str| !typed::split(text).1.is_empty();
        let are_cells_parted =
            choices.hint.is_empty() && columns.iter().any(|column| column.share(is_parted) > 0.8);
        let is_double_spaced =
            share(body.windows(2).take(400), |two| two[1].line > two[0].line + 1) > 0.3;
        Ok(Self {
            is_double_spaced,
            source,
            header,
            body,
            columns,
            layout,
            last_column,
            are_hinted,
            are_marked,
            are_cells_parted,
        })
    }

    pub fn pair(&self, row: Row, block: Block) -> Pair {
        let cell = |column| unguarded(row.cell(column));
        let mut word = cell(block.word);
        let mut hints = block.hint.into_iter().chain(self.spread_of(block)).map(cell);
        let mut hint = hints.find(|hint| !hint.is_empty()).unwrap_or_default().to_owned();
        if !row.is_marked && self.source != Source::Pairs {
            word = markers::unmarked(word).unwrap_or(word);
        }
        if let (Source::Punctuation(mark), Some(last)) =
            (self.source, self.last_column.filter(|&last| block.hint == Some(last)))
        {
            for (_, text) in row.cells().filter(|(column, _)| *column > last) {
                hint = format!("{hint}{mark}{text}");
            }
        }
        if block.hint.is_none() && self.is_typed_in_a_cell(word) {
            let parts = typed::split(word);
            (word, hint) = (parts.0, parts.1.into());
        }
        Pair { line: row.line, word: word.into(), hint, is_on: true }
    }

    pub fn repeats_header(&self, row: Row) -> bool {
        let Some(header) = self.header else { return false };
        let is_named =
            |(column, text): (usize, &str)| text.eq_ignore_ascii_case(header.cell(column));
        // "English, Englisch" is an entry.
        let languages: Vec<_> = row
            .texts()
            .take(2)
            .filter(|text| text.len() > 3 && !text.contains(' '))
            .filter_map(names::language)
            .collect();
        matches!(languages[..], [one, other] if one != other)
            || header.texts().take(2).eq(row.texts().take(2))
            || row.cells().take(200).filter(|&cell| is_named(cell)).count() > 1
    }

    /// Whether a later header has the words where the first one does.
    pub fn has_same_word_column(&self, later: Row, block: Block) -> bool {
        self.header.is_some_and(|first| {
            first.cell(block.word).eq_ignore_ascii_case(later.cell(block.word))
        })
    }

    /// The further columns of hints that are sorted by their part of speech, or share one header.
    fn spread_of(&self, block: Block) -> impl Iterator<Item = usize> {
        let has_gaps = |column: &&Column| column.filled < 0.8 && self.header.is_some();
        let is_more = |column: &&Column| column.name.is_empty() || names::is_grammar(column.name);
        let columns = self.columns.iter().skip_while(move |it| Some(it.index) != block.hint);
        columns.take_while(has_gaps).skip(1).take_while(is_more).map(|column| column.index)
    }

    /// Whether a row of one cell stands apart from a list whose words have hints.
    pub fn has_heading_at(&self, at: usize) -> bool {
        let (row, Some(next)) = (self.body[at], self.body.get(at + 1)) else { return false };
        let text = row.first();
        let heads_header = self.header.is_some_and(|header| header.texts().eq(next.texts()));
        let has_gap_above =
            at > 0 && row.line > self.body[at - 1].line + 1 && !self.is_double_spaced;
        let is_capitalised = !text.starts_with(char::is_lowercase);
        // Such as a line of capitals among small letters, or the first line of all.
        let stands_out =
            (at == 0 && self.header.is_none()) || next.first().starts_with(char::is_lowercase);
        let looks_like_one = has_gap_above
            || (stands_out && self.body.len() > 12)
            || self.are_marked
            || text.contains(char::is_numeric);
        let is_comment = text.starts_with('#') && !next.first().starts_with('#');
        is_comment || self.are_hinted && (heads_header || (is_capitalised && looks_like_one))
    }

    /// A typed list may have been pasted into one column, or several. A dash shows that, and any other mark
    /// does if nearly every cell has one.
    fn is_typed_in_a_cell(&self, cell: &str) -> bool {
        let mut texts = self.columns.iter().filter(|column| column.is_text());
        texts.next().is_some()
            && (texts.next().is_none() || self.layout.is_all)
            && (typed::is_dashed(cell) || self.are_cells_parted)
    }

    fn label(&self, index: usize) -> String {
        self.columns
            .iter()
            .find(|column| column.index == index)
            .map(layout::label)
            .unwrap_or_default()
    }

    pub fn describe(&self) -> String {
        match self.layout.blocks[..] {
            _ if self.layout.is_all => t!("doubt-all"),
            [Block { word, hint: Some(hint) }, ..] => {
                t!("doubt-columns", word = self.label(word), hint = self.label(hint))
            }
            _ => t!("doubt-word-column", word = self.label(self.layout.blocks[0].word)),
        }
    }

    pub fn picture(&self, rows: &[Row]) -> Picture {
        let shown: Vec<_> = self.columns.iter().take(PICTURED.1).collect();
        let row = |row: &Row| {
            (row.line, shown.iter().map(|column| excerpt(row.cell(column.index))).collect())
        };
        let first = self.layout.blocks.first().filter(|_| !self.layout.is_all);
        let language = |index| names::language(self.header?.cell(index?));
        Picture {
            columns: self
                .columns
                .iter()
                .map(|column| (column.index, layout::label(column)))
                .collect(),
            rows: rows.iter().take(PICTURED.0).map(row).collect(),
            header: self.header.map(|header| header.line),
            words: self.layout.blocks.iter().map(|block| block.word).collect(),
            hints: self.layout.blocks.iter().filter_map(|block| block.hint).collect(),
            languages: [
                language(first.map(|block| block.word)),
                language(first.and_then(|block| block.hint)),
            ],
        }
    }
}

/// Whether a third cell is only ever the rest of a hint: it follows a comma and a space, and the
/// second does not.
fn hints_overflow(rows: &[Row]) -> bool {
    let is_spaced = |(_, text): (usize, &str)| text.starts_with(' ');
    let has_tight_hint =
        rows.iter().any(|row| row.cells().nth(1).is_some_and(|cell| !is_spaced(cell)));
    let is_ragged = rows.iter().any(|row| row.width() != rows[0].width());
    (has_tight_hint || is_ragged)
        && rows.iter().all(|row| row.cells().filter(|(column, _)| *column > 1).all(is_spaced))
}

/// Without the apostrophe that keeps a spreadsheet from taking it for a formula.
fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(text)
}
