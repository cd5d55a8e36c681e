//! A few questions beside a picture. `forms` has the questions.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, beside, middle, take, take_last};
use super::files::Files;
use super::{Go, Input, Keys, Screen, edit, theme};
use crate::art::Art;
use crate::games::Mood;
use crate::games::hangman::Picture;
use crate::session::Player;
use crate::words::letters;

const LABELS: u16 = 12;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Choice,
    Text,
    Secret,
    File,
}

#[derive(Clone, Default)]
pub struct Field {
    label: &'static str,
    kind: Kind,
    options: Vec<String>,
    chosen: usize,
    text: String,
    /// The field is asked only while this other one has one of these options.
    when: Option<(&'static str, &'static [usize])>,
    /// Whether the command line has answered it.
    answered: bool,
}

#[derive(Clone)]
pub struct Form {
    title: &'static str,
    about: &'static str,
    art: Art,
    /// The name of the button.
    verb: &'static str,
    fields: Vec<Field>,
    submit: Submit,
    focus: usize,
    error: String,
}

/// What the answers lead to, or the sentence that says what is wrong with them.
pub type Submit = fn(&Form, &mut Player) -> Result<Go, String>;

impl Field {
    pub fn choice(
        label: &'static str,
        options: impl IntoIterator<Item = impl ToString>,
        chosen: usize,
    ) -> Self {
        Self {
            label,
            options: options.into_iter().map(|option| option.to_string()).collect(),
            chosen,
            ..Self::default()
        }
    }

    pub fn text(label: &'static str, kind: Kind, text: impl ToString) -> Self {
        Self { label, kind, text: text.to_string(), ..Self::default() }
    }

    pub fn when(self, label: &'static str, options: &'static [usize]) -> Self {
        Self { when: Some((label, options)), ..self }
    }

    pub fn answered(self, answer: Option<usize>) -> Self {
        Self { chosen: answer.unwrap_or(self.chosen), answered: answer.is_some(), ..self }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, index: usize, focused: bool) {
        let [label, mut place] = beside(area, LABELS - 1);
        let style = if focused { theme::STRONG } else { theme::QUIET };
        canvas.line(
            label,
            Line::styled(format!("{}{}", if focused { '▸' } else { ' ' }, self.label), style),
        );
        canvas.target(area, Input::Pick(index, self.chosen));
        if self.kind != Kind::Choice {
            let tiles: Vec<_> = letters::tiles(&self.text).collect();
            let fits =
                |start: &usize| tiles[*start..].concat().width() + 2 <= usize::from(place.width);
            let end = (0..tiles.len())
                .find(fits)
                .map(|start| tiles[start..].concat())
                .unwrap_or_default();
            let shown = if self.kind == Kind::Secret {
                "•".repeat(letters::tiles(&end).count())
            } else {
                end
            };
            canvas.fill(place, theme::RAISED);
            return canvas.line(
                place,
                vec![
                    Span::raw(format!(" {shown}")),
                    Span::styled(if focused { "▏" } else { "" }, style),
                ],
            );
        }
        let (count, plate) =
            (self.options.len(), theme::solid(if focused { theme::GOLD } else { theme::MUTED }));
        let all = self.options.iter().map(|option| option.width() + 2).sum::<usize>()
            <= place.width.into();
        let around = [
            ((self.chosen + count - 1) % count, "‹"),
            (self.chosen, &self.options[self.chosen]),
            ((self.chosen + 1) % count, "›"),
        ];
        let shown: Vec<_> = if all {
            self.options.iter().map(String::as_str).enumerate().collect()
        } else {
            around.into()
        };
        for (option, text) in shown {
            let width = (text.width() as u16 + 2).min(place.width);
            let style = if option == self.chosen { plate } else { theme::PLAIN };
            canvas.line(place, Span::styled(format!(" {text} "), style));
            canvas.target(Rect { width, ..place }, Input::Pick(index, option));
            (place.x, place.width) = (place.x + width, place.width - width);
        }
    }
}

impl Form {
    pub fn new(names: [&'static str; 3], art: Art, fields: Vec<Field>, submit: Submit) -> Self {
        let [title, about, verb] = names;
        let mut form =
            Self { title, about, art, verb, fields, submit, focus: 0, error: String::new() };
        form.focus = form.asked().first().copied().unwrap_or(0);
        form
    }

    fn field(&self, label: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.label == label)
    }

    /// Which option of a choice is chosen.
    pub fn chosen(&self, label: &str) -> usize {
        self.field(label).map_or(0, |field| field.chosen)
    }

    pub fn text(&self, label: &str) -> &str {
        self.field(label).map_or("", |field| field.text.trim())
    }

    pub fn is_answered(&self, label: &str) -> bool {
        self.field(label).is_some_and(|field| field.answered)
    }

    /// The form again, with no secret left in it.
    pub fn wiped(&self) -> Self {
        let mut form = self.clone();
        form.fields
            .iter_mut()
            .filter(|field| field.kind == Kind::Secret)
            .for_each(|field| field.text.clear());
        form
    }

    fn applies(&self, field: &Field) -> bool {
        field.when.is_none_or(|(label, options)| options.contains(&self.chosen(label)))
    }

    /// The indices of the fields on show.
    fn asked(&self) -> Vec<usize> {
        (0..self.fields.len())
            .filter(|&at| !self.fields[at].answered && self.applies(&self.fields[at]))
            .collect()
    }

    /// The field that typing goes to: the one in focus, or else the first that takes text.
    fn typing(&self) -> Option<usize> {
        [self.focus]
            .into_iter()
            .chain(self.asked())
            .find(|&at| self.fields[at].kind != Kind::Choice)
    }

    fn browse(&self) -> Option<Go> {
        let field = &self.fields[self.typing()?];
        (field.kind == Kind::File).then(|| Go::Push(Box::new(Files::new(field.text.trim()))))
    }
}

impl Screen for Form {
    fn title(&self) -> String {
        self.title.into()
    }

    fn keys(&self) -> Keys {
        let file = self.typing().is_some_and(|at| self.fields[at].kind == Kind::File);
        let mut keys = vec![(KeyCode::Down, "move"), (KeyCode::Right, "change")];
        keys.extend(file.then_some((KeyCode::Tab, "browse")));
        keys.extend([(KeyCode::Enter, "go"), (KeyCode::Esc, "back")]);
        keys
    }

    fn help(&self) -> Vec<String> {
        vec![self.about.into()]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let zoom = if area.width >= 116 && area.height >= 34 { 2 } else { 1 };
        let [left, mut right] = beside(middle(area, 32 * zoom + 48, 16 * zoom + 6), 32 * zoom);
        let picture = self.field("Picture").filter(|field| self.applies(field));
        canvas.art(
            left,
            picture.map_or(self.art, |field| Art::preview(Picture::ALL[field.chosen])),
            2 * zoom,
        );
        let asked = self.asked();
        let step = if 2 * asked.len() + 9 <= right.height.into() { 2 } else { 1 };
        right = middle(right, right.width, step * asked.len() as u16 + 10);
        take(&mut right, 1);
        canvas.centred(take(&mut right, 3), self.about, theme::QUIET);
        for at in asked {
            self.fields[at].draw(
                canvas,
                Rect { height: 1, ..take(&mut right, step) },
                at,
                at == self.focus,
            );
        }
        take(&mut right, 2 - step);
        canvas.button(
            middle(take(&mut right, 1), 18, 1),
            self.verb,
            true,
            Input::Key(KeyCode::Enter),
        );
        let rows = right.height.saturating_sub(1);
        canvas.centred(take_last(&mut right, rows), &self.error, theme::mood(Mood::Bad));
    }

    fn input(&mut self, input: Input, player: &mut Player) -> Go {
        if input != Input::Tick {
            self.error.clear();
        }
        let asked = self.asked();
        let place = asked.iter().position(|&at| at == self.focus).unwrap_or(0);
        let unnamed = self.typing().is_some_and(|at| self.fields[at].text.is_empty());
        let browse = match input {
            Input::Key(KeyCode::Tab) => self.browse(),
            Input::Key(KeyCode::Enter) if unnamed => self.browse(),
            _ => None,
        };
        let typing = self.typing();
        let field = &mut self.fields[self.focus];
        let count = field.options.len().max(1);
        match (input, browse) {
            (_, Some(browse)) => return browse,
            (Input::Key(KeyCode::Esc), _) => return Go::Back,
            (Input::Key(KeyCode::Enter), _) => match (self.submit)(self, player) {
                Ok(go) => return go,
                Err(error) => {
                    *self = Self { error, focus: typing.unwrap_or(self.focus), ..self.wiped() };
                }
            },
            (Input::Key(KeyCode::Up | KeyCode::BackTab), _) => {
                self.focus = asked[(place + asked.len() - 1) % asked.len()]
            }
            (Input::Key(KeyCode::Down | KeyCode::Tab), _) => {
                self.focus = asked[(place + 1) % asked.len()]
            }
            (Input::Key(KeyCode::Left), _) => field.chosen = (field.chosen + count - 1) % count,
            (Input::Key(KeyCode::Right), _) => field.chosen = (field.chosen + 1) % count,
            (Input::Pick(at, option), _) => (self.focus, self.fields[at].chosen) = (at, option),
            (Input::Text(file), _) => {
                typing.into_iter().for_each(|at| self.fields[at].text.clone_from(&file))
            }
            (input, _) => match (typing, input) {
                (Some(at), input) if edit(&mut self.fields[at].text, &input, 1200) => {
                    self.focus = at
                }
                (None, Input::Key(KeyCode::Char(key))) => {
                    let field = &mut self.fields[self.focus];
                    let starts = |at: &usize| {
                        field.options[*at].to_lowercase().starts_with(key.to_ascii_lowercase())
                    };
                    field.chosen = (1..=count)
                        .map(|step| (field.chosen + step) % count)
                        .find(starts)
                        .unwrap_or(field.chosen);
                }
                _ => {}
            },
        }
        Go::Stay
    }
}
