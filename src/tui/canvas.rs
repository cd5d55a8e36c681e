//! Drawing: the frame around every screen, and the few things that screens are made of.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Input, Screen, theme};
use crate::art::Art;
use crate::sprite::Colours;

/// The smallest window that is played in.
const SMALLEST: (u16, u16) = (72, 22);

pub fn fits(window: Rect) -> bool {
    window.width >= SMALLEST.0 && window.height >= SMALLEST.1
}

/// Takes some rows off the top of an area.
pub fn take(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (area.y + taken.height, area.height - taken.height);
    taken
}

/// Takes some rows off the bottom of an area.
pub fn take_last(area: &mut Rect, rows: u16) -> Rect {
    let mut last = *area;
    *area = take(&mut last, area.height.saturating_sub(rows));
    last
}

/// The middle of an area, at most this large.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// A column of this width, and the rest of the area beside it.
pub fn beside(area: Rect, width: u16) -> [Rect; 2] {
    Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).spacing(2).areas(area)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1))).into_iter().map(String::from).collect()
}

pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Enter => "Enter".into(),
        KeyCode::Down => "↑↓".into(),
        KeyCode::Right => "←→".into(),
        key => key.to_string(),
    }
}

/// The last frame again, with a sign of life in its corner.
pub fn thinking(buffer: &mut Buffer, last: &Buffer, beat: usize) {
    let area = buffer.area.intersection(last.area);
    area.positions().for_each(|at| buffer[at] = last[at].clone());
    let mut canvas = Canvas::new(buffer, Colours::detect());
    let sign = format!(" Thinking{:3} ", ".".repeat(beat / 2 % 4));
    canvas.line(
        Rect { height: area.height.min(1), ..area },
        Line::from(Span::styled(sign, theme::solid(theme::SKY))).right_aligned(),
    );
    canvas.finish();
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub colours: Colours,
    targets: Vec<(Rect, Input)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, colours: Colours) -> Self {
        Self { buffer, colours, targets: Vec::new() }
    }

    /// Draws a screen between its title and its keys.
    pub fn screen(&mut self, screen: &mut dyn Screen, warning: Option<&str>) {
        let mut area = self.buffer.area;
        self.buffer.set_style(area, theme::PLAIN.bg(theme::INK));
        if !fits(area) {
            let (width, height) = SMALLEST;
            let text = format!("The window is too small. Parlour needs {width} x {height}.");
            let rows = wrap(&text, area.width).len() as u16;
            self.centred(middle(area, area.width, rows), &text, theme::STRONG);
            return;
        }
        let foot = take_last(&mut area, 1);
        let title = screen.title();
        if !title.is_empty() {
            let head = take(&mut area, 1);
            self.fill(head, theme::PANEL);
            self.line(head, Line::styled(format!(" {title}"), theme::STRONG));
        }
        screen.draw(self, area.inner(Margin::new(1, 0)));
        let mut keys = screen.keys();
        keys.extend((!screen.help().is_empty()).then_some((KeyCode::Char('?'), "help")));
        self.foot(foot, &keys);
        if let Some(warning) = warning {
            let banner = take(&mut area, wrap(warning, foot.width).len() as u16);
            Clear.render(banner, self.buffer);
            self.buffer.set_style(banner, theme::solid(theme::CORAL));
            self.centred(banner, warning, Style::new());
        }
    }

    fn foot(&mut self, area: Rect, keys: &[(KeyCode, &str)]) {
        self.fill(area, theme::PANEL);
        let entry = |&(key, does): &(KeyCode, &str)| {
            Line::from(vec![
                Span::styled(key_name(key), theme::STRONG),
                Span::styled(format!(" {does}"), theme::QUIET),
            ])
        };
        let entries: Vec<_> = keys.iter().map(entry).collect();
        let used: usize = entries.iter().map(Line::width).sum();
        let gap = (usize::from(area.width).saturating_sub(used) / keys.len().max(1)).clamp(1, 3);
        let places = self.row(area, entries.iter().map(Line::width), gap as u16);
        for ((place, entry), (key, _)) in places.into_iter().zip(entries).zip(keys) {
            self.line(place, entry);
            self.target(place, Input::Key(*key));
        }
    }

    /// Fits the colours to the terminal, and gives what each part does when clicked.
    pub fn finish(self) -> Vec<(Rect, Input)> {
        for cell in &mut self.buffer.content {
            (cell.fg, cell.bg) = (self.colours.fit(cell.fg), self.colours.fit(cell.bg));
        }
        self.targets
    }

    /// Places of these widths, side by side in the middle of an area.
    pub fn row(
        &self,
        area: Rect,
        widths: impl Iterator<Item = usize> + Clone,
        gap: u16,
    ) -> Vec<Rect> {
        let total = widths.clone().map(|width| width as u16 + gap).sum::<u16>().saturating_sub(gap);
        let mut x = area.x + area.width.saturating_sub(total) / 2;
        let place = |width: usize| {
            let place = Rect { x, width: width as u16, ..area }.intersection(area);
            x += width as u16 + gap;
            place
        };
        widths.map(place).collect()
    }

    pub fn target(&mut self, area: Rect, input: Input) {
        self.targets.push((area, input));
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        self.buffer.set_style(area, Style::new().bg(colour));
    }

    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(area, self.buffer);
    }

    /// Wrapped text, which ends in `…` if it does not all fit. Gives the rows that it took.
    pub fn centred(&mut self, mut area: Rect, text: &str, style: Style) -> u16 {
        let mut lines = wrap(text, area.width);
        if lines.len() > usize::from(area.height) {
            lines = wrap(text, area.width.saturating_sub(1));
            lines.truncate(area.height.into());
            lines.last_mut().into_iter().for_each(|last| last.push('…'));
        }
        for line in &lines {
            self.line(take(&mut area, 1), Line::from(Span::styled(line, style)).centered());
        }
        lines.len() as u16
    }

    /// Draws text at the top of an area, and takes those rows off it.
    pub fn say(&mut self, area: &mut Rect, text: &str, style: Style) {
        let rows = self.centred(*area, text, style);
        take(area, rows);
    }

    /// A picture in the middle of an area, at the largest zoom up to `zoom` that fits.
    pub fn art(&mut self, area: Rect, art: Art, zoom: u16) {
        if let Ok(scene) = art.scene().colours(self.colours).zoom(zoom.into()) {
            scene.render(area, self.buffer);
        }
    }

    /// A box with a title. Gives its inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme::RAISED);
        block.title(Span::styled(format!(" {title} "), theme::QUIET)).render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// A label on a plate that fills an area.
    pub fn button(&mut self, area: Rect, label: &str, chosen: bool, input: Input) {
        let style = if chosen { theme::solid(theme::GOLD) } else { theme::BUTTON };
        self.buffer.set_style(area, style);
        self.centred(middle(area, area.width, 1), label, style);
        self.target(area, input);
    }

    /// Buttons side by side, each with its label and the key that it stands for.
    pub fn buttons(&mut self, area: Rect, buttons: &[(&str, KeyCode)]) {
        let places = self.row(area, buttons.iter().map(|button| button.0.width() + 2), 2);
        for (place, &(label, key)) in places.into_iter().zip(buttons) {
            self.button(place, label, false, Input::Key(key));
        }
    }
}
