//! A word that is spoken or covered, the keys that spell it, and its correction.

use maud::{Markup, html};

use super::letters::key_rows;
use crate::kit::view::{Dictation, Spelling};
use crate::words::LetterRules;

/// The script shows the buttons if the device has a voice, and else the word.
pub fn dictation(dictation: &Dictation) -> Markup {
    html! {
        (voice(dictation, html! {
            details {
                summary.button.quiet {
                    span.if-closed { (t!("spell-look")) }
                    span.if-open { (t!("spell-cover")) }
                }
                p.spelled lang=(dictation.language) { bdi { (dictation.word) } }
            }
        }))
    }
}

/// For a projector, which never shows the word.
pub fn dictation_to_class(dictation: &Dictation) -> Markup {
    let instead = match dictation.number {
        Some(number) => t!("spell-read-aloud", number = number),
        None => t!("spell-no-voice"),
    };
    voice(dictation, html! { p.muted { (instead) } })
}

fn voice(dictation: &Dictation, instead: Markup) -> Markup {
    html! {
        div #dictation data-word=(dictation.word) data-language=(dictation.language)
            data-hint=[&dictation.hint] data-is-sentence[dictation.is_sentence] {
            div.row.if-voice {
                button type="button" data-rate="0.9" { (t!("spell-again")) }
                button.quiet type="button" data-rate="0.5" { (t!("spell-slowly")) }
            }
            div.if-silent { (instead) }
        }
    }
}

pub fn pad(keys: &[String], rules: &LetterRules) -> Markup {
    let label = t!("your-word");
    let is_sign = |key: &&String| !crate::words::letters::is_letter(key);
    let letters = keys.iter().filter(|key| !is_sign(key)).map(String::as_str);
    html! {
        div.typing {
            input #typed name="guess" lang=(rules.language()) dir="auto" aria-label=(label) placeholder=(label) required maxlength="120"
                data-clear data-phrase enterkeyhint="go" autocomplete="off" autocapitalize="none"
                autocorrect="off" spellcheck="false" writingsuggestions="false";
            button { (t!("spell-check")) }
        }
        div.keys {
            (key_rows(letters, rules, |key| html! { button.key type="button" value=(key) { (key) } }))
            div {
                button #shift.key.wide type="button" aria-pressed="false"
                    aria-label=(t!("spell-shift")) { "⇧" }
                @for key in keys.iter().filter(is_sign) {
                    @if key == " " {
                        button.key.wide type="button" value=" " aria-label=(t!("spoken-space")) { "␣" }
                    } @else {
                        button.key type="button" value=(key) { (key) }
                    }
                }
                button #backspace.key.wide type="button" aria-label=(t!("erase")) { "←" }
            }
        }
    }
}

pub fn correction(typed: Option<&Spelling>, word: &Spelling, rules: &LetterRules) -> Markup {
    html! {
        @if let Some(typed) = typed {
            p.muted { (t!("spell-you-wrote")) }
            p.spelled.tried lang=(rules.language()) { (marked(typed)) }
            p.muted { (t!("spell-should-be")) }
        }
        p.spelled lang=(rules.language()) { (marked(word)) }
    }
}

fn marked(spelling: &Spelling) -> Markup {
    html! {
        bdi { @for (letter, differs) in spelling { @if *differs { mark { (letter) } } @else { (letter) } } }
    }
}
