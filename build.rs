//! Compiles each language's word list into the graph that `src/words/graph.rs` reads in place, and
//! lists the languages' files and the interface's catalogues for the program to include.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The text files of a language that the program reads.
const FILES: [&str; 9] = [
    "words/common.txt",
    "words/easy.txt",
    "words/medium.txt",
    "words/hard.txt",
    "labels/categories.txt",
    "labels/barred.txt",
    "labels/unlisted.txt",
    "labels/daily-hangman.txt",
    "labels/daily-scramble.txt",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_GAMES").is_none() {
        return Ok(());
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let mut catalogues = String::new();
    for (code, folder) in languages_in("i18n", "parlour.ftl")? {
        catalogues += &format!("({code:?}, include_str!({:?})),", folder.join("parlour.ftl"));
    }
    fs::write(out.join("catalogues.rs"), format!("[{catalogues}]"))?;

    let (mut codes, mut files) = (Vec::new(), String::new());
    for (code, folder) in languages_in("data", "words")? {
        let mut paths = Vec::from(FILES.map(|file| folder.join(file)));
        let [first, rest] = split_meanings(&folder)?;
        fs::create_dir_all(out.join(&code))?;
        for (name, bytes) in
            [("graph", compile(&folder)?), ("first-meanings", first), ("meanings", rest)]
        {
            paths.push(out.join(&code).join(name));
            fs::write(out.join(&code).join(name), bytes)?;
        }
        for path in paths {
            let name = path.file_stem().unwrap_or_default();
            files += &format!("({code:?}, {name:?}, include_bytes!({path:?})),");
        }
        codes.push(code);
    }
    fs::write(out.join("codes.rs"), format!("{codes:?}"))?;
    fs::write(out.join("languages.rs"), format!("[{files}]"))
}

/// The meanings of the Hangman words and of their bases, and then all the others.
fn split_meanings(folder: &Path) -> io::Result<[Vec<u8>; 2]> {
    let read = |name: &str| fs::read_to_string(folder.join("words").join(name));
    let tiers = [read("easy.txt")?, read("medium.txt")?, read("hard.txt")?].concat();
    let meanings = read("meanings.tsv")?;
    let entries: Vec<_> = meanings.lines().filter_map(|line| line.split_once('\t')).collect();
    let mut first: HashSet<_> = tiers.lines().collect();
    for (word, meaning) in &entries {
        if let Some(base) = meaning.strip_prefix('>').filter(|_| first.contains(word)) {
            first.insert(base);
        }
    }
    Ok([true, false].map(|is_first| {
        let half = entries.iter().filter(|(word, _)| first.contains(word) == is_first);
        half.flat_map(|(word, meaning)| format!("{word}\t{meaning}\n").into_bytes()).collect()
    }))
}

/// The code and the folder of each language that has a `sign` in it, English first.
fn languages_in(parent: &str, sign: &str) -> io::Result<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={parent}");
    let mut languages = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join(parent))? {
        let entry = entry?;
        if entry.path().join(sign).exists() {
            languages.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
        }
    }
    languages.sort_by_key(|(code, _)| (code != "en", code.clone()));
    Ok(languages)
}

fn compile(folder: &Path) -> io::Result<Vec<u8>> {
    let accepted = fs::read_to_string(folder.join("words/accepted.txt"))?;
    let common = fs::read_to_string(folder.join("words/common.txt"))?;
    let unlisted = fs::read_to_string(folder.join("labels/unlisted.txt"))?;
    let common: HashSet<_> = common.lines().collect();
    let unlisted: HashSet<_> = unlisted.lines().collect();
    let standing = |word| match (unlisted.contains(word), common.contains(word)) {
        (true, _) => 1,
        (_, false) => 2,
        (_, true) => 3,
    };
    let words = accepted.lines().map(|word| (word.as_bytes(), standing(word)));

    let mut graph = Graph { edges: vec![0], shared: HashMap::new() };
    graph.edges[0] = graph.edge(&words.collect::<Vec<_>>(), 0);
    assert!(graph.edges.len() <= 1 << 18, "the word graph has outgrown 2 MB");
    Ok(graph.edges.iter().flat_map(|edge| edge.to_le_bytes()).collect())
}

struct Graph {
    edges: Vec<u64>,
    /// Where each run of edges already stands, so that equal endings are stored once.
    shared: HashMap<Vec<u64>, usize>,
}

impl Graph {
    /// The edge that leads to `words`, which are sorted and agree in their first `depth` letters.
    fn edge(&mut self, words: &[(&[u8], u64)], depth: usize) -> u64 {
        let (standing, longer) = match words {
            [(word, standing), longer @ ..] if word.len() == depth => (*standing, longer),
            _ => (0, words),
        };
        let (mut letters, mut run) = (0, Vec::new());
        for family in longer.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
            letters |= 1 << (family[0].0[depth] - b'a');
            run.push(self.edge(family, depth + 1));
        }
        let start = *self.shared.entry(run).or_insert_with_key(|run| {
            self.edges.extend(run);
            self.edges.len() - run.len()
        });
        letters | standing << 26 | (start as u64) << 32
    }
}
