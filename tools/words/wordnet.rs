//! Picks one short, clean meaning for each word from WordNet's database files.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result};

use crate::{Words, folder::read};

/// Each part of speech: its files' name, its digits in sense keys, and its regular endings.
const PARTS: [(&str, &str, &str); 4] = [
    ("noun", "1", "s> es> men>man ies>y"),
    ("verb", "2", "s> ies>y es> ied>y ed>e ed> ing>e ing>"),
    ("adj", "35", "er>e est>e er> est> ier>y iest>y"),
    ("adv", "4", ""),
];

/// Pointers to the usage marks for disparagement, ethnic slurs and obscenities.
const MARKS: [&str; 3] = [";u 06717170", ";u 06718862", ";u 07124340"];

/// Signs of a gloss that is coarse, demeaning or slang, although it has no mark or blocked word.
const CRUDE: &str = "adultery|amorous|coquett|derogatory|disparaging|effemina|evil-looking|\
    homosexual|negro|obscene|pejorative|seduc|sensual|slang for|street name|subnormal|terms for|\
    unattractive|unchaste|uncivilized|voluptuous";

pub struct WordNet(Vec<Part>);

#[derive(Default)]
struct Part {
    endings: &'static str,
    /// Each lemma's senses as raw database lines, commonest first.
    senses: HashMap<String, Vec<String>>,
    /// How often each lemma was met in WordNet's sense-tagged texts.
    uses: HashMap<String, u32>,
    irregular: HashMap<String, Vec<String>>,
}

impl WordNet {
    pub fn load(dir: &Path) -> Result<Self> {
        let parts = PARTS.iter().map(|&(name, digits, endings)| {
            let part = Part::load(dir, name, digits)?;
            Ok(Part { endings, ..part })
        });
        parts.collect::<Result<_>>().map(Self)
    }

    /// A meaning or a `>base` for every listed word that has one. `bases` always get a meaning.
    pub fn meanings(
        &self,
        listed: &Words,
        blocked: &Words,
        bases: &Words,
        overrides: &BTreeMap<String, String>,
    ) -> BTreeMap<String, String> {
        let own = |word: &str| {
            let found = self.0.iter().filter_map(|part| part.meaning(word, blocked));
            found.min_by_key(|&(uses, _)| Reverse(uses))
        };
        let mut meanings = BTreeMap::new();
        for word in listed {
            let stems = self.0.iter().flat_map(|part| part.stems(word));
            let stem = stems
                .filter(|(_, stem)| listed.contains(stem) && !bases.contains(word))
                .min_by_key(|&(uses, _)| Reverse(uses));
            let meaning = match (own(word), stem) {
                (Some((uses, text)), Some((rival, _))) if stands_alone(word, uses, rival) => text,
                (_, Some((_, stem))) => format!(">{stem}"),
                (Some((_, text)), None) => text,
                (None, None) => continue,
            };
            meanings.insert(word.clone(), meaning);
        }
        meanings.extend(overrides.clone());
        // WordNet cannot supply the plural of a word that it lacks.
        for word in overrides.keys().filter(|word| word.len() > 3 && takes_ending(word, "s", "")) {
            if let Some(plural) = listed.get(&format!("{word}s")) {
                meanings.entry(plural.clone()).or_insert(format!(">{word}"));
            }
        }

        let resolve = |(word, meaning): (&String, &String)| {
            let Some(base) = meaning.strip_prefix('>') else {
                return Some((word.clone(), meaning.clone()));
            };
            let meaning = match meanings.get(base)?.as_str() {
                // A pointer must land on a meaning: "founds" cannot go through "found" to "find".
                text if text.starts_with('>') => own(base)?.1,
                _ => meaning.clone(),
            };
            Some((word.clone(), meaning))
        };
        meanings.iter().filter_map(resolve).collect()
    }
}

/// Whether a word that looks inflected is better explained by its own entry.
fn stands_alone(word: &str, uses: u32, stem_uses: u32) -> bool {
    if word.ends_with("er") || word.ends_with("est") {
        true // number, forest
    } else if word.ends_with("ed") || word.ends_with("ing") {
        2 * uses >= stem_uses // tired and amazing, but not turned or going
    } else {
        uses > stem_uses // ground, but not was or years
    }
}

/// Whether English spelling inflects `base` by putting `ending` in place of its `tail`.
fn takes_ending(base: &str, ending: &str, tail: &str) -> bool {
    let ends_in = |ends: &[&str]| ends.iter().any(|end| base.ends_with(end));
    match (ending, tail) {
        ("s", _) => !ends_in(&["s", "x", "z", "sh"]),
        ("es", _) => ends_in(&["s", "x", "z", "ch", "sh", "o"]),
        (_, "") => !doubles(base),
        _ => true,
    }
}

/// Whether `base` is one syllable that doubles its last letter, as tap does in tapped.
fn doubles(base: &str) -> bool {
    let vowel = |c| "aeiouy".contains(c);
    // The u of quit and the y of yap are not vowels.
    let base = base.replace("qu", "q");
    let rest = base.trim_start_matches('y').trim_start_matches(|c| !vowel(c));
    // Some last letters need not double: chicer, bused, rowed, boxed.
    rest.len() == 2 && !rest.ends_with(|c| vowel(c) || "chswx".contains(c))
}

impl Part {
    fn load(dir: &Path, name: &str, digits: &str) -> Result<Self> {
        let mut part = Self::default();
        let data = read(dir.join(format!("data.{name}")))?;
        let synsets: HashMap<_, _> = data.lines().filter_map(|l| l.split_once(' ')).collect();
        // The licence at the top of each file is indented.
        let index = read(dir.join(format!("index.{name}")))?;
        for line in index.lines().filter(|line| !line.starts_with(' ')) {
            let mut fields = line.split(' ');
            let lemma = fields.next().unwrap_or_default();
            let senses = fields.filter(|f| f.len() == 8).filter_map(|f| synsets.get(f));
            let senses = senses.map(|line| line.to_string()).collect();
            part.senses.insert(lemma.into(), senses);
        }
        for line in read(dir.join("cntlist.rev"))?.lines() {
            let (lemma, key) = line.split_once('%').context("bad line in cntlist.rev")?;
            if key.starts_with(|digit| digits.contains(digit)) {
                let uses: u32 = key.rsplit(' ').next().unwrap_or_default().parse()?;
                *part.uses.entry(lemma.into()).or_default() += uses;
            }
        }
        for line in read(dir.join(format!("{name}.exc")))?.lines() {
            let mut words = line.split(' ').map(String::from);
            let form = words.next().unwrap_or_default();
            part.irregular.insert(form, words.collect());
        }
        Ok(part)
    }

    fn uses(&self, lemma: &str) -> u32 {
        self.uses.get(lemma).copied().unwrap_or(0)
    }

    /// The first sense that is neither a name nor offensive, and how much the word is used.
    fn meaning(&self, word: &str, blocked: &Words) -> Option<(u32, String)> {
        let text = self.senses.get(word)?.iter().find_map(|sense| {
            let (head, gloss) = sense.split_once(" | ")?;
            // Names and abbreviations are indexed in lower case but spelled with capitals here.
            let spelled = head.split([' ', '(']).any(|field| field == word);
            let marked = MARKS.iter().any(|mark| head.contains(mark));
            let text = shorten(gloss);
            let lower = text.to_lowercase();
            let mut words = lower.split(|c: char| !c.is_ascii_lowercase());
            let clean = !words.any(|word| blocked.contains(word))
                && !CRUDE.split('|').any(|sign| lower.contains(sign));
            (spelled && !marked && clean && !text.is_empty()).then_some(text)
        })?;
        Some((self.uses(word), text))
    }

    /// The lemmas that `word` could be an inflection of, and how much each is used.
    fn stems(&self, word: &str) -> Vec<(u32, String)> {
        let rules = self.endings.split(' ').filter_map(|r| r.split_once('>'));
        let regular = rules.filter_map(|(ending, tail)| {
            let base = format!("{}{tail}", word.strip_suffix(ending)?);
            takes_ending(&base, ending, tail).then_some(base)
        });
        let stems = self.irregular.get(word).cloned();
        let mut stems = stems.unwrap_or_else(|| regular.collect());
        stems.retain(|stem| stem != word && self.senses.contains_key(stem));
        stems.into_iter().map(|s| (self.uses(&s), s)).collect()
    }
}

/// Cuts a gloss down to its definition, without examples, afterthoughts or long asides.
fn shorten(gloss: &str) -> String {
    let mut text = gloss.split('"').next().unwrap_or_default().to_string();
    while let Some((before, rest)) = text.split_once('(') {
        let after = rest.split_once(')').map_or("", |(_, after)| after);
        text = format!("{before}{after}");
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.replace(" ,", ",").replace(" ;", ";").replace('`', "'");
    let end = text.match_indices(';').map(|(at, _)| at).find(|&at| at >= 20);
    let text = &text[..end.unwrap_or(text.len())];
    let text = text.trim_end_matches([' ', ';', ':', ',']);
    let text = text.trim_end_matches(" e.g.").trim_matches([' ', ';', ':', ',', ')']);
    text.to_string()
}
