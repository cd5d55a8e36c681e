//! Text that scrolls: help, statistics, reviews and lists of words.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, Canvas, middle, take};
use super::{Go, Input, Keys, Screen, theme};
use crate::session::Player;
use crate::session::stats::{self, Chart};

pub enum Row {
    Text(String, Style),
    /// A word in the margin, and the text beside it.
    Term(String, Style, String),
    Ready(Line<'static>),
}

#[derive(Default)]
pub struct Page {
    title: String,
    rows: Vec<Row>,
    /// The rows as they were last wrapped, and to what width.
    lines: (Vec<Line<'static>>, u16),
    scroll: usize,
    height: usize,
    parting: Option<String>,
}

impl Row {
    pub fn blank() -> Self {
        Self::Ready(Line::default())
    }

    pub fn heading(text: impl Into<String>) -> Self {
        Self::Text(text.into(), theme::STRONG)
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::Text(text.into(), theme::PLAIN)
    }
}

impl Page {
    pub fn new(title: &str, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { title: title.into(), rows: rows.into_iter().collect(), ..Self::default() }
    }

    /// Leaves some text in the terminal afterwards.
    pub fn parting_with(self, text: String) -> Self {
        Self { parting: Some(text), ..self }
    }

    pub fn help(screen: &dyn Screen) -> Self {
        let paragraphs =
            screen.help().into_iter().flat_map(|text| [Row::plain(text), Row::blank()]);
        let keys = screen.keys().into_iter().map(|(key, does)| (canvas::key_name(key), does));
        let always = [
            ("Ctrl-C", "leave at once; every game is saved"),
            ("Mouse", "click a tile, a button or a key's name"),
        ];
        let keys = keys.chain(always.map(|(key, does)| (key.into(), does)));
        Self::new(
            "Help",
            paragraphs.chain(keys.map(|(key, does)| Row::Term(key, theme::STRONG, does.into()))),
        )
    }

    pub fn charts(title: &str, charts: &[Chart]) -> Self {
        let mut rows = Vec::new();
        for (chart, colour) in
            charts.iter().zip([theme::MINT, theme::SKY, theme::CORAL].into_iter().cycle())
        {
            rows.push(Row::heading(chart.title));
            rows.extend(chart.lines.iter().map(Row::plain));
            rows.extend(chart.text_bars(32, '■').into_iter().map(|[label, bar, figures]| {
                let label = Span::styled(format!("  {label} "), theme::QUIET);
                Row::Ready(Line::from(vec![
                    label,
                    Span::styled(bar, colour),
                    Span::raw(format!(" {figures}")),
                ]))
            }));
            rows.push(Row::blank());
        }
        rows.extend(charts.is_empty().then(|| Row::plain(stats::NO_GAMES)));
        Self::new(title, rows)
    }

    /// Scrolls, if the input is one that does.
    pub fn scroll(&mut self, input: &Input) {
        self.scroll = match input {
            Input::Key(KeyCode::Up) => self.scroll.saturating_sub(1),
            Input::Key(KeyCode::Down) => self.scroll + 1,
            Input::Key(KeyCode::PageUp) => self.scroll.saturating_sub(self.height),
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => self.scroll + self.height,
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => self.lines.0.len(),
            _ => self.scroll,
        };
    }

    /// Draws the part that is scrolled to, with a scroll bar at the right if there is more.
    pub fn show(&mut self, canvas: &mut Canvas, mut area: Rect) {
        let width = area.width.saturating_sub(2);
        if self.lines.1 != width {
            self.lines = (self.wrap(width), width);
        }
        let (lines, height) = (&self.lines.0, usize::from(area.height));
        (self.height, self.scroll) = (height, self.scroll.min(lines.len().saturating_sub(height)));
        let thumb = (height * height / lines.len().max(1)).max(1);
        let top =
            self.scroll * height.saturating_sub(thumb) / lines.len().saturating_sub(height).max(1);
        for (nth, line) in lines[self.scroll..].iter().take(height).enumerate() {
            let row = take(&mut area, 1);
            canvas.line(Rect { width, ..row }, line.clone());
            if lines.len() > height {
                let bar = Rect { x: row.right().saturating_sub(1), width: 1, ..row };
                let held = (top..top + thumb).contains(&nth);
                canvas.line(
                    bar,
                    if held {
                        Span::styled("┃", theme::GOLD)
                    } else {
                        Span::styled("│", theme::RAISED)
                    },
                );
                canvas.target(
                    bar,
                    Input::Key(if nth < top { KeyCode::PageUp } else { KeyCode::PageDown }),
                );
            }
        }
    }

    fn wrap(&self, width: u16) -> Vec<Line<'static>> {
        let terms = self
            .rows
            .iter()
            .map(|row| if let Row::Term(term, ..) = row { term.width() } else { 0 });
        let margin = terms.filter(|&term| term < usize::from(width) / 2).max().unwrap_or(0) + 2;
        let mut lines = Vec::new();
        let styled = |text: &str, style| {
            canvas::wrap(text, width).into_iter().map(move |line| Line::styled(line, style))
        };
        for row in &self.rows {
            match row {
                Row::Ready(line) => lines.push(line.clone()),
                Row::Text(text, style) => lines.extend(styled(text, *style)),
                Row::Term(term, style, text) => {
                    let mut term = term.as_str();
                    if term.width() >= margin {
                        lines.extend(styled(std::mem::take(&mut term), *style));
                    }
                    for text in canvas::wrap(text, width.saturating_sub(margin as u16)) {
                        let padded = term.to_owned()
                            + &" ".repeat(margin - std::mem::take(&mut term).width());
                        lines.push(Line::from(vec![
                            Span::styled(padded, *style),
                            Span::styled(text, theme::QUIET),
                        ]));
                    }
                }
            }
        }
        lines
    }
}

impl Screen for Page {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Keys {
        vec![(KeyCode::Down, "scroll"), (KeyCode::Esc, "back")]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.show(canvas, middle(area, 76, area.height - 2));
    }

    fn input(&mut self, input: Input, _: &mut Player) -> Go {
        self.scroll(&input);
        if matches!(input, Input::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('?'))) {
            Go::Back
        } else {
            Go::Stay
        }
    }

    fn help(&self) -> Vec<String> {
        Vec::new()
    }

    fn parting(&self) -> Option<String> {
        self.parting.clone()
    }
}
