//! Finding the title, the header, the words and the hints among a file's rows.

use super::rows::{Row, Rows};
use super::{List, typed};

/// How far down a header or a title may stand, in rows.
pub const TOP: usize = 12;

const WORD: [&str; 5] = ["word", "term", "front", "vocabulary", "spelling"];
const HINT: [&str; 6] = ["hint", "definition", "meaning", "clue", "back", "translation"];
const LANGUAGES: [&str; 8] =
    ["english", "french", "spanish", "german", "italian", "latin", "greek", "russian"];

pub struct Pair {
    pub line: usize,
    pub word: String,
    pub hint: String,
}

/// The word and hint of each row, and an empty list that holds the remarks so far.
pub fn find(file: Rows) -> (Vec<Pair>, List) {
    let Rows { rows, settled, punctuation, tabless, remarks: mut list, .. } = file;
    if settled {
        let pair =
            |row: &Row| Pair { line: row.line, word: row.cell(0).into(), hint: row.cell(1).into() };
        return (rows.iter().map(pair).collect(), list);
    }
    let titles = (0..rows.len().min(TOP)).take_while(|&at| is_title(&rows[at..])).count();
    let header_at = (0..rows.len().min(TOP)).find(|&at| is_header(&rows, at, at <= titles));
    let (above, rest) = rows.split_at(header_at.unwrap_or(titles));
    above.iter().for_each(|row| list.skip(row.line, "a title", &row.text()));
    let header = header_at.map(|at| &rows[at]);
    let body = &rest[usize::from(header.is_some())..];
    let (word, hint) = choose(header, body);
    header.inspect(|row| list.note(row.line, "taken as the header", &row.text()));

    // Cells that only some rows have, and the header lacks, come from unquoted commas in a hint.
    let end = |row: &Row| row.cells.last().map(|cell| cell.0);
    let spills = hint.is_some_and(|hint| match header {
        Some(header) => end(header) == Some(hint),
        None => {
            body.iter().all(|row| row.cells.iter().all(|c| c.0 <= hint || c.1.starts_with(' ')))
        }
    });
    let mut unused = None;
    let mut pairs: Vec<Pair> = Vec::with_capacity(body.len());
    for row in body {
        let continues = header.is_none() && tabless.binary_search(&row.line).is_ok();
        if let Some(above) = pairs.last_mut().filter(|_| continues) {
            above.hint.extend([" ", row.cell(0)]);
            list.note(row.line, "has no tab, so it continues the hint above", row.cell(0));
            continue;
        } else if header.is_some_and(|header| header.texts().eq(row.texts())) {
            list.skip(row.line, "a repeat of the header", &row.text());
            continue;
        } else if row.cells.len() == 1 && !row.marked && row.text().ends_with(':') {
            list.skip(row.line, "a title", &row.text());
            continue;
        }
        let mut pair = Pair { line: row.line, word: String::new(), hint: String::new() };
        for (column, text) in &row.cells {
            match (punctuation.filter(|_| spills), hint) {
                _ if *column == word && !row.marked => {
                    pair.word = typed::unmarked(text).unwrap_or(text).into();
                }
                _ if *column == word => pair.word.clone_from(text),
                (_, Some(hint)) if *column == hint => pair.hint.clone_from(text),
                (Some(mark), Some(hint)) if *column > hint => {
                    pair.hint.extend([mark].into_iter().chain(text.chars()))
                }
                _ if has_letters(text) => unused = unused.or(Some((row.line, text))),
                _ => {}
            }
        }
        if pair.word.is_empty() && pair.hint.is_empty() {
            list.skip(row.line, "no word", &row.text());
        } else {
            pairs.push(pair);
        }
    }
    unused
        .inspect(|(line, text)| list.note(*line, "only the word and hint columns are used", text));
    (pairs, list)
}

/// The columns that the header names, or else the first with letters and the next with anything.
fn choose(header: Option<&Row>, body: &[Row]) -> (usize, Option<usize>) {
    let cells = header.map_or(&[][..], |header| &header.cells);
    let named = |names: &[&str]| {
        let exact =
            |name: &&str| cells.iter().find(|cell| cell.1.trim().eq_ignore_ascii_case(name));
        let loose = || cells.iter().find(|cell| is_named(&cell.1, names));
        names.iter().find_map(exact).or_else(loose).map(|cell| cell.0)
    };
    let hint = named(&HINT);
    let word = named(&WORD).filter(|&word| Some(word) != hint).unwrap_or_else(|| {
        let first = |row: &Row| {
            let wordy = |cell: &&(usize, String)| Some(cell.0) != hint && has_letters(&cell.1);
            row.cells.iter().find(wordy).map(|cell| cell.0)
        };
        let mut firsts: Vec<_> = body.iter().filter_map(first).collect();
        firsts.sort_unstable();
        firsts.get(firsts.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    });
    let others = |after: bool| {
        let cells = body.iter().flat_map(|row| &row.cells);
        let fits = |cell: &&(usize, String)| match after {
            true => cell.0 > word,
            false => cell.0 < word && header.is_some() && has_letters(&cell.1),
        };
        cells.filter(fits).map(|cell| cell.0).min()
    };
    (word, hint.or_else(|| others(true)).or_else(|| others(false)))
}

/// Whether some cells name both a word column and a hint column.
pub fn names_both<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<_> = cells.take(200).collect();
    let word = cells.iter().position(|cell| is_named(cell, &WORD) && !is_named(cell, &HINT));
    word.is_some() && cells.iter().any(|cell| is_named(cell, &HINT))
}

/// "Word", "words", "Hint (optional)" and "Spelling word" are names; "a word game" is not.
fn is_named(cell: &str, names: &[&str]) -> bool {
    let cell = cell.split('(').next().unwrap_or_default().trim();
    let words: Vec<_> = cell.split([' ', '_', '/']).take(3).collect();
    let is_name = |word: &&str| {
        let word = word.trim_end_matches([':', '*', 's', 'S']);
        names.iter().any(|name| word.eq_ignore_ascii_case(name))
    };
    match words[..] {
        [word] => is_name(&word),
        [_, last] => cell.starts_with(char::is_uppercase) && is_name(&last),
        _ => false,
    }
}

/// "Front" and "term" are also words that people learn, so a doubtful header must come first.
fn is_header(rows: &[Row], at: usize, is_first: bool) -> bool {
    let row = &rows[at];
    if row.marked {
        return false;
    } else if names_both(row.texts()) {
        let narrower = rows[..at].iter().all(|above| above.cells.len() < row.cells.len());
        return is_first || narrower || !row.texts().eq(["front", "back"]);
    }
    let heads = |text: &str| match text.starts_with(char::is_uppercase) {
        true => is_named(text, &WORD[..2]) || row.cells.len() > 1 && is_named(text, &HINT[..4]),
        false => is_named(text, &WORD[..1]),
    };
    let languages = row.cells.len() > 1 && row.texts().all(|text| is_named(text, &LANGUAGES));
    let named = row.texts().any(heads) && row.texts().all(|text| text.split(' ').count() <= 2);
    let lone_title = row.cells.len() == 1 && is_title(&rows[at..]);
    let another_follows =
        rows.get(at + 1).is_some_and(|next| next.texts().all(|text| is_named(text, &LANGUAGES)));
    is_first && at + 1 < rows.len() && !lone_title && (named || languages && !another_follows)
}

/// Whether the first of these rows is a title: by its wording, or by standing apart from the rest.
fn is_title(rows: &[Row]) -> bool {
    let [row, rest @ ..] = rows else { return false };
    let (Some(text), Some(next)) = (row.texts().next(), rest.first()) else { return false };
    if row.marked {
        return false;
    }
    let body = &rest[..rest.len().min(50)];
    let below_titles =
        || body.iter().skip_while(|row| row.cells.len() == 1 && !row.marked).take(40);
    let numbered = |row: &Row| row.marked || row.texts().next().is_some_and(|t| !has_letters(t));
    let all = |test: &dyn Fn(&Row) -> bool| below_titles().count() > 1 && below_titles().all(test);
    let gap = next.line > row.line + 1;
    let only_gap =
        gap && body.len() > 1 && body.windows(2).all(|two| two[1].line <= two[0].line + 1);
    let heading = row.cells.len() == 1 && text.starts_with(char::is_uppercase);
    let phrase = text.contains(' ');
    reads_as_title(text) && (row.cells.len() == 1 || text.contains(char::is_numeric))
        || !numbered(row) && all(&numbered) && (heading || gap || phrase)
        || heading && only_gap
        || heading && (phrase || gap) && all(&|row| row.cells.len() > 1)
}

/// "Week 3", "Spelling words" and "Animals:" read as titles; "next week" does not.
pub fn reads_as_title(text: &str) -> bool {
    let lower = text.to_lowercase();
    let words: Vec<_> = lower.split(|c: char| !c.is_alphanumeric()).take(20).collect();
    let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
    let counted = ["week", "unit", "lesson", "chapter", "grade", "year", "list", "class"];
    text.ends_with(':')
        || has(&counted) && text.contains(char::is_numeric)
        || words.len() > 1 && has(&["vocabulary", "vocab", "spellings"])
        || words.len() > 1 && has(&["words", "spelling"]) && text.starts_with(char::is_uppercase)
        || lower.contains("word list")
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
