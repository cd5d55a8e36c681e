//! Choosing a file.

use std::path::{Path, PathBuf};

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, middle, take};
use super::{Go, Input, Keys, Screen, edit, theme};
use crate::session::Player;
use crate::text::tidy;

pub struct Files {
    folder: PathBuf,
    /// Whether each entry is a file, and its name. Folders sort first.
    entries: Vec<(bool, String)>,
    filter: String,
    chosen: usize,
}

impl Files {
    /// Starts in the folder of `near`, or else in the current one.
    pub fn new(near: &str) -> Self {
        let folder =
            Path::new(near).ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let found = folder.read_dir().into_iter().flatten().flatten();
        let mut entries: Vec<_> = found
            .filter_map(|entry| {
                Some((!entry.path().is_dir(), entry.file_name().into_string().ok()?))
            })
            .filter(|(_, name)| !name.starts_with('.'))
            .collect();
        entries.sort_by_cached_key(|(file, name)| (*file, name.to_lowercase()));
        entries.insert(0, (false, "..".into()));
        Self { folder, entries, filter: String::new(), chosen: 0 }
    }

    fn shown(&self) -> Vec<&(bool, String)> {
        self.entries
            .iter()
            .filter(|(_, name)| name.to_lowercase().contains(&self.filter.to_lowercase()))
            .collect()
    }

    fn open(&mut self, at: usize) -> Go {
        let Some(&(file, name)) = self.shown().get(at) else { return Go::Stay };
        let path = self.folder.join(name).to_string_lossy().into_owned();
        if *file {
            Go::BackWith(Input::Text(path))
        } else {
            Go::Replace(Box::new(Self::new(&path)))
        }
    }
}

impl Screen for Files {
    fn title(&self) -> String {
        format!("Choose a file in {}", tidy(&self.folder.to_string_lossy()))
    }

    fn keys(&self) -> Keys {
        vec![(KeyCode::Down, "move"), (KeyCode::Enter, "open"), (KeyCode::Esc, "back")]
    }

    fn help(&self) -> Vec<String> {
        vec!["Type part of a name to narrow the list. The entry .. goes up a folder.".into()]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let title = if self.filter.is_empty() { "Type to search" } else { &self.filter };
        let mut area = canvas.panel(middle(area, 70, area.height), title);
        let height = usize::from(area.height).max(1);
        for (at, (file, name)) in
            self.shown().into_iter().enumerate().skip(self.chosen / height * height).take(height)
        {
            let (row, colour) = (take(&mut area, 1), if *file { theme::CREAM } else { theme::SKY });
            let style = if at == self.chosen { theme::solid(colour) } else { colour.into() };
            canvas.line(
                row,
                Line::styled(format!(" {}{}", tidy(name), if *file { "" } else { "/" }), style),
            );
            canvas.target(row, Input::Pick(at, 0));
        }
    }

    fn input(&mut self, input: Input, _: &mut Player) -> Go {
        match input {
            Input::Key(KeyCode::Esc) => return Go::Back,
            Input::Key(KeyCode::Enter) => return self.open(self.chosen),
            Input::Pick(at, _) => return self.open(at),
            Input::Key(KeyCode::Up) => self.chosen = self.chosen.saturating_sub(1),
            Input::Key(KeyCode::Down) => {
                self.chosen = (self.chosen + 1).min(self.shown().len().saturating_sub(1))
            }
            input if edit(&mut self.filter, &input, 60) => self.chosen = 0,
            _ => {}
        }
        Go::Stay
    }
}
