//! Compiles the word lists into the graph that `src/words/graph.rs` reads in place.
//! That file describes the layout.

use std::collections::{HashMap, HashSet};
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_GAMES").is_none() {
        return Ok(());
    }
    let read = |path| {
        println!("cargo::rerun-if-changed={path}");
        fs::read_to_string(path)
    };
    let accepted = read("data/words/accepted.txt")?;
    let common = read("data/words/common.txt")?;
    let unlisted = read("data/labels/unlisted.txt")?;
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
    let bytes: Vec<u8> = graph.edges.iter().flat_map(|edge| edge.to_le_bytes()).collect();
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("graph.bin"), bytes)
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
