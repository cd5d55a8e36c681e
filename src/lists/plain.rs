//! Text that does not say what kind of list it is: CSV, TSV, Quizlet or typed.

use super::delimited::fields;
use super::rows::Rows;
use super::{Error, List, MAX_ROWS, headings, markers, typed};

/// How many lines are looked at to tell the kind.
const SAMPLE: usize = 200;

/// Removes the code fences, `#` headings and bold marks that a list copied from a note or a chat comes with.
/// The remarks name the headings.
pub fn without_markdown(text: &str) -> (String, List) {
    let (mut kept, mut remarks) = (String::with_capacity(text.len()), List::default());
    for (number, line) in (1..).zip(text.lines()) {
        let heading = line.starts_with('#')
            && line.trim_start_matches('#').starts_with(' ')
            && !line.contains('\t');
        if heading
            && remarks.skipped.len() < MAX_ROWS
            && !headings::names_both(line.split([',', ';']))
        {
            remarks.skip(number, "a title", line);
        } else if !line.starts_with("```") {
            let bold = line.matches("**").count() % 2 == 0;
            kept.extend(line.splitn(if bold { usize::MAX } else { 1 }, "**"));
        }
        kept.push('\n');
    }
    (kept, remarks)
}

pub fn read(text: &str) -> Result<Rows, Error> {
    let (first, rest) = text.trim_start().split_once('\n').unwrap_or((text, ""));
    let declared = first.trim_start_matches('"').to_lowercase();
    if let Some(separator) = declared.strip_prefix("sep=").and_then(|rest| rest.chars().next()) {
        return table(rest, separator, text[..text.len() - rest.len()].lines().count() + 1);
    }
    let Some(separator) = separator(text) else { return typed::read(text) };
    let rows = table(text, separator, 1)?;
    if separator != '\t' && is_run_of_words(text, &rows) { run_of_words(rows) } else { Ok(rows) }
}

/// The separator between the columns, unless the text is typed.
pub fn separator(text: &str) -> Option<char> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let heads = |&separator: &char| {
        lines.iter().take(headings::TOP).any(|line| {
            let names: Vec<_> = fields(line, separator, true, 1).take(SAMPLE).collect();
            headings::names_both(names.iter().map(|name| &*name.text))
        })
    };
    let tabbed = |line: &&&str| {
        let (word, rest) =
            markers::unmarked(line).unwrap_or(line).trim().split_once('\t').unwrap_or(("", ""));
        let side_by_side =
            markers::numbered(line).and(markers::numbered(rest.trim_start())).is_some();
        !word.is_empty() && !side_by_side
    };
    let dashed = |line: &&&str| typed::is_dashed(line.split('\t').next().unwrap_or_default());
    let piped = |line: &&&str| line.starts_with('|') && line.trim_end().ends_with('|');
    if let Some(separator) = ['\t', ';', ','].into_iter().find(heads) {
        return Some(separator);
    } else if 2 * lines.iter().filter(piped).count() > lines.len() || heads(&'|') {
        return Some('|');
    } else if lines.iter().filter(tabbed).count() > lines.iter().filter(dashed).count() / 2 {
        return Some('\t');
    }
    // Hints are full of punctuation and words are not, so each line votes for what comes first.
    let mut votes = [(None, 0), (Some(';'), 0), (Some(','), 0)];
    let mut tight = false;
    for line in &lines {
        let unmarked = markers::unmarked(line);
        let line = unmarked.unwrap_or(line).trim_start();
        let line = line.strip_prefix('"').and_then(|l| l.split_once('"')).map_or(line, |l| l.1);
        let (word, hint) = typed::split(line);
        // In `yes, please - polite` the comma belongs to the word.
        let is_prose = |at: &usize| typed::is_dashed(line) && word[at + 1..].starts_with(' ');
        if let Some(at) = word.find([';', ',']).filter(|at| !is_prose(at)) {
            votes[1 + usize::from(word[at..].starts_with(','))].1 += 1;
            tight |= !word[at + 1..].starts_with(' ');
        } else if unmarked.is_some() || !hint.is_empty() {
            votes[0].1 += 1;
        }
    }
    let (separator, most) = votes.into_iter().max_by_key(|vote| vote.1)?;
    // A comma and a space in a few lines of a plain list is only punctuation.
    separator.filter(|_| most > 0 && (tight || 2 * most >= lines.len()))
}

fn table(text: &str, separator: char, first_line: usize) -> Result<Rows, Error> {
    let mut rows = Rows::default();
    rows.punctuation = Some(separator).filter(|separator| [',', ';'].contains(separator));
    let quoting = separator != '\t' || has_spreadsheet_quotes(text);
    for field in fields(text, separator, quoting, first_line) {
        rows.put(field.line, field.column, &field.text)?;
        if separator == '\t' && field.last && field.column == 0 && !field.text.trim().is_empty() {
            rows.continued.push(field.line);
        }
    }
    Ok(rows)
}

/// A spreadsheet quotes the fields that need it, or whole rows. In Quizlet a quote is just text.
fn has_spreadsheet_quotes(text: &str) -> bool {
    let mut previous = false;
    fields(text, '\t', true, 1).any(|field| {
        let neighbours = std::mem::replace(&mut previous, field.quoted) && field.column > 0;
        field.quoted && (neighbours || field.text.contains(['"', '\n', '\t', ',', ';']))
    })
}

/// Whether the commas part words rather than columns: on one line, or on several lines that each
/// have three or more short items with a space after every comma.
fn is_run_of_words(text: &str, rows: &Rows) -> bool {
    let mut wide = rows.rows.iter().filter(|row| row.cells.len() > 1);
    let Some(first) = wide.next() else { return false };
    if rows.rows.iter().take(headings::TOP).any(|row| headings::names_both(row.texts())) {
        false
    } else if wide.next().is_none() {
        rows.rows.len() == 1 || first.cells.len() > 2 && first.cells[0].0 == 0
    } else {
        let body = rows.rows.iter().skip_while(|row| row.cells.len() == 1);
        let short = |text: &str| text.split(' ').count() <= 2 && text.contains(char::is_alphabetic);
        text.split(',').skip(1).all(|rest| rest.starts_with([' ', '\n']))
            && body.clone().all(|row| row.texts().all(short))
            && body
                .take_while(|row| row.line < rows.rows[rows.rows.len() - 1].line)
                .all(|row| row.cells.len() > 2)
    }
}

fn run_of_words(table: Rows) -> Result<Rows, Error> {
    let mut rows = Rows::settled();
    for row in &table.rows {
        if rows.rows.is_empty() && row.cells.len() == 1 && headings::reads_as_title(&row.text()) {
            rows.remarks.skip(row.line, "a title", &row.text());
            continue;
        }
        typed::items(row.texts()).try_for_each(|word| rows.pair(row.line, word, ""))?;
    }
    if let Some(row) = table.rows.iter().filter(|row| row.cells.len() > 1).nth(1) {
        rows.remarks.note(row.line, "the commas were taken to part words, not hints", &row.text());
    }
    Ok(rows)
}
