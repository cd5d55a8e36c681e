//! Each language's files: its catalogue and its words. They are built into the program, except in a
//! browser, which fetches each when it is first needed.

use std::sync::OnceLock;

/// Gives the bytes of a file, by its language's code and its name without the extension.
type Loader = fn(&str, &str) -> &'static [u8];

/// The code, name and bytes of every file.
#[cfg(not(target_family = "wasm"))]
pub static BUILT_IN: &[(&str, &str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/files.rs"));
#[cfg(target_family = "wasm")]
static BUILT_IN: &[(&str, &str, &[u8])] = &[];

static LOADER: OnceLock<Loader> = OnceLock::new();
static WORD_LANGUAGES: OnceLock<Vec<&str>> = OnceLock::new();

/// Takes the files from somewhere else. Only the first call counts.
pub fn load_with(loader: Loader) {
    LOADER.get_or_init(|| loader);
}

/// Says which languages have words there. It must come before any is used.
pub fn offer_words_in(codes: Vec<&'static str>) {
    WORD_LANGUAGES.get_or_init(|| codes);
}

pub fn word_languages() -> &'static [&'static str] {
    WORD_LANGUAGES.get_or_init(|| include!(concat!(env!("OUT_DIR"), "/languages.rs")).into())
}

pub fn file(code: &str, name: &str) -> &'static [u8] {
    if let Some(load) = LOADER.get() {
        return load(code, name);
    }
    BUILT_IN.iter().find(|file| (file.0, file.1) == (code, name)).map_or(&[], |file| file.2)
}
