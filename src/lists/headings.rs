//! Telling a title or a header from the entries.

use super::rows::Row;

/// How far down a header or a title may stand, in rows.
pub const TOP: usize = 12;

pub const WORD: [&str; 10] = [
    "word",
    "term",
    "front",
    "vocabulary",
    "vocab",
    "spelling",
    "keyword",
    "wort",
    "palabra",
    "mot",
];
pub const HINT: [&str; 11] = [
    "hint",
    "definition",
    "meaning",
    "clue",
    "back",
    "translation",
    "def",
    "description",
    "bedeutung",
    "definición",
    "définition",
];
/// Names that head columns without saying which is the word.
const NEUTRAL: [&str; 16] = [
    "question",
    "answer",
    "english",
    "french",
    "spanish",
    "german",
    "italian",
    "portuguese",
    "latin",
    "greek",
    "russian",
    "polish",
    "chinese",
    "japanese",
    "korean",
    "arabic",
];

/// How many of the first rows are titles, and whether a header follows them.
pub fn find(rows: &[Row]) -> (usize, bool) {
    let top = 0..rows.len().min(TOP);
    let titles = top.clone().take_while(|&at| is_title(&rows[at..])).count();
    let header = top.into_iter().find(|&at| is_header(rows, at, at <= titles));
    (header.unwrap_or(titles), header.is_some())
}

/// Whether some cells name both a word column and a hint column.
pub fn names_both<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<_> = cells.take(200).collect();
    let word = cells.iter().position(|cell| is_named(cell, &WORD) && !is_named(cell, &HINT));
    word.is_some() && cells.iter().any(|cell| is_named(cell, &HINT))
}

/// "Word", "words", "Hint (optional)" and "Spelling word" are names; "a word game" is not.
pub fn is_named(cell: &str, names: &[&str]) -> bool {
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
    let neutral =
        |row: &Row| row.cells.len() > 1 && row.texts().all(|text| is_named(text, &NEUTRAL));
    if row.marked {
        return false;
    } else if names_both(row.texts()) {
        let narrower = rows[..at].iter().all(|above| above.cells.len() < row.cells.len());
        return is_first || narrower || !row.text().eq_ignore_ascii_case("front, back");
    }
    let any = |names: &[&str]| row.texts().any(|text| is_named(text, names));
    let capitals = row.texts().all(|text| !text.starts_with(char::is_lowercase));
    let short = row.texts().all(|text| text.split(' ').count() <= 2);
    let named = any(&WORD[..1]) && short
        || capitals && (any(&WORD[..2]) || short && row.cells.len() > 1 && any(&HINT[..4]));
    let lone_title = row.cells.len() == 1 && is_title(&rows[at..]);
    let is_over = |next| !lone_title && (named || neutral(row) && !neutral(next));
    is_first && rows.get(at + 1).is_some_and(is_over)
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

/// Whether the text before a colon announces words, as "Bonus words" and "This week" do.
pub fn labels_words(text: &str) -> bool {
    let spaced = format!(" {}", text.to_lowercase());
    reads_as_title(text)
        || [" words", " this week", " my list"].iter().any(|end| spaced.ends_with(end))
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
