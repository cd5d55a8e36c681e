//! Over/Under 7: the felt, the calls and the histogram.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, beside, middle, take, take_last};
use super::play::{Desk, Wish};
use super::{Input, Keys, theme};
use crate::art::Art;
use crate::games::dice::{Call, FRAME_MS, PAYOUTS, SETTLES, View};
use crate::session::Action;
use crate::session::stats::Chart;
use crate::text::capitalised;

/// The player's hands, and the dice while they are in the air.
pub struct Table {
    call: usize,
    stake: u64,
    /// When the roll began, and the view from before it, which spoils nothing.
    rolling: Option<(Instant, View)>,
}

impl Default for Table {
    fn default() -> Self {
        Self { call: 0, stake: 10, rolling: None }
    }
}

impl Table {
    pub fn roll(&mut self, before: View) {
        self.rolling = Some((Instant::now(), before));
    }

    pub fn is_rolling(&self) -> bool {
        self.rolling.is_some()
    }

    /// Settles the dice if their time has come, or if the player will not wait.
    pub fn advance(&mut self, skip: bool) {
        if skip || self.frame() >= SETTLES[1] {
            self.rolling = None;
        }
    }

    pub fn next_frame(&self) -> Option<Duration> {
        Some(Duration::from_millis(FRAME_MS - self.elapsed()? % FRAME_MS))
    }

    fn elapsed(&self) -> Option<u64> {
        self.rolling.as_ref().map(|(start, _)| start.elapsed().as_millis() as u64)
    }

    fn frame(&self) -> usize {
        self.elapsed().map_or(usize::MAX, |elapsed| (elapsed / FRAME_MS) as usize)
    }

    fn stake(&self, view: &View) -> u64 {
        view.chips.map_or(0, |chips| self.stake.min(chips))
    }
}

pub fn keys(view: &View, table: &Table) -> Keys {
    let calls = [('u', "under"), ('7', "seven"), ('o', "over")]
        .map(|(key, does)| (KeyCode::Char(key), does));
    match (table.is_rolling(), view.over) {
        (true, _) => vec![(KeyCode::Char(' '), "skip")],
        (_, true) => Vec::new(),
        _ => calls.into_iter().chain(view.chips.map(|_| (KeyCode::Down, "stake"))).collect(),
    }
}

pub fn input(input: Input, view: &View, table: &mut Table) -> Wish {
    let stake = table.stake(view);
    let call = match input {
        Input::Key(KeyCode::Enter) => Some(Call::ALL[table.call]),
        Input::Key(KeyCode::Char(key)) => Call::parse(&key.to_string()).ok(),
        _ => None,
    };
    match (input, call) {
        (_, Some(call)) if !view.over => {
            table.call = call as usize;
            return Wish::Act(Action::Call(call, stake));
        }
        (Input::Key(KeyCode::Left), _) => table.call = (table.call + 2) % 3,
        (Input::Key(KeyCode::Right | KeyCode::Tab), _) => table.call = (table.call + 1) % 3,
        (Input::Key(KeyCode::Up), _) => table.stake = stake.saturating_add(1),
        (Input::Key(KeyCode::PageUp), _) => table.stake = stake.saturating_add(10),
        (Input::Key(KeyCode::Down), _) => table.stake = stake.saturating_sub(1).max(1),
        (Input::Key(KeyCode::PageDown), _) => table.stake = stake.saturating_sub(10).max(1),
        _ => {}
    }
    Wish::Nothing
}

pub fn draw(canvas: &mut Canvas, area: Rect, now: &View, desk: &Desk) {
    let table = &desk.table;
    let view = table.rolling.as_ref().map_or(now, |(_, before)| before);
    let zoom = if area.width >= 114 && area.height >= 30 { 2 } else { 1 };
    let [mut left, mut right] =
        beside(middle(area, 36 * zoom + 42, 8 * zoom + 13), (36 * zoom + 4).min(area.width - 36));
    felt(canvas, take(&mut left, 8 * zoom + 2), now, table.frame(), zoom);
    take(&mut left, 1);
    let mut talk = take(&mut left, 3);
    match now.last {
        _ if table.is_rolling() => canvas.say(
            &mut talk,
            &format!("You called {}...", Call::ALL[table.call].name()),
            theme::QUIET,
        ),
        Some(roll) => canvas.say(&mut talk, &roll.sum(), theme::STRONG),
        None => canvas.say(&mut talk, "Under 7, over 7, or exactly 7?", theme::PLAIN),
    }
    if !table.is_rolling() {
        desk.tell(canvas, talk);
    }
    if view.over {
        canvas.centred(left, &view.farewell(), theme::STRONG);
    } else {
        calls(canvas, left, view, table);
    }
    if view.chips.is_some() {
        canvas.centred(take_last(&mut right, 4), PAYOUTS, theme::QUIET);
    }
    canvas.centred(take_last(&mut right, 2), &view.summary(), theme::PLAIN);
    histogram(canvas, right, view);
}

fn felt(canvas: &mut Canvas, area: Rect, view: &View, frame: usize, zoom: u16) {
    canvas.fill(area, theme::FELT);
    let places = canvas.row(area, [usize::from(16 * zoom); 2].into_iter(), 1);
    for (die, (place, face)) in places.into_iter().zip(view.faces()).enumerate() {
        let art =
            if frame >= SETTLES[die] { Art::die(face) } else { Art::tumbling(frame + 3 * die) };
        canvas.art(place, art, zoom);
    }
}

fn calls(canvas: &mut Canvas, mut area: Rect, view: &View, table: &Table) {
    let top = take(&mut area, 3);
    for (call, mut place) in Call::ALL.into_iter().zip(canvas.row(top, [10; 3].into_iter(), 2)) {
        let key = Input::Key(KeyCode::Char(call.name().chars().next().unwrap_or_default()));
        canvas.button(
            take(&mut place, 1),
            &capitalised(call.name().into()),
            call as usize == table.call,
            key,
        );
        canvas.say(&mut place, &format!("{} in 36", call.ways()), theme::QUIET);
        if view.chips.is_some() {
            canvas.say(&mut place, &format!("pays {}:1", call.pays()), theme::QUIET);
        }
    }
    if let Some(chips) = view.chips {
        take(&mut area, 1);
        canvas.say(
            &mut area,
            &format!("Stake {} of your {chips} chips", table.stake(view)),
            theme::STRONG,
        );
        let steps = [
            ("-10", KeyCode::PageDown),
            ("-1", KeyCode::Down),
            ("+1", KeyCode::Up),
            ("+10", KeyCode::PageUp),
        ];
        canvas.buttons(take(&mut area, 1), &steps);
    }
}

/// For each total, a bar of the rolls beside a fainter one of what was expected.
fn histogram(canvas: &mut Canvas, area: Rect, view: &View) {
    let inside = canvas.panel(area, "Totals, beside those expected ░");
    let mut area =
        middle(Rect { x: area.x + 1, width: area.width - 2, ..inside }, 33, inside.height);
    let labels = take_last(&mut area, 1);
    let chart = Chart::of_rolls(&view.histogram);
    let eighths =
        |value: f64| (value / chart.scale() * 8.0 * f64::from(area.height)).round() as usize;
    for (level, row) in area.rows().rev().enumerate() {
        let cells = chart.bars.iter().flat_map(|bar| {
            let top = eighths(bar.value as f64).saturating_sub(8 * level).min(8);
            let rolled = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][top];
            let expected =
                if eighths(bar.expected.unwrap_or(0.0)) >= 8 * level + 4 { "░ " } else { "  " };
            [Span::styled(rolled, theme::GOLD), Span::styled(expected, theme::MUTED)]
        });
        canvas.line(row, cells.collect::<Line>());
    }
    canvas.line(
        labels,
        chart
            .bars
            .iter()
            .map(|bar| Span::styled(format!("{:<3}", bar.label), theme::QUIET))
            .collect::<Line>(),
    );
}
