//! Over/Under 7. The roll is already made; the script only tumbles the dice before showing it.

use maud::{Markup, html};

use super::Table;
use crate::art::Art;
use crate::games::Outcome;
use crate::games::dice::{Call, FRAME_MS, PAYOUTS, SETTLES, View};
use crate::session::stats::Chart;
use crate::text::capitalised;
use crate::web::{assets, page};

pub fn board(view: &View, table: &Table) -> Markup {
    let rolled = matches!(table.said, Some(Ok(Outcome::Rolled(_))));
    let frames: Vec<_> = (0..6).map(|frame| assets::art_url(Art::tumbling(frame))).collect();
    html! {
        div.board.dice {
            div.play {
                div #felt data-rolled[rolled] data-frames=(frames.join(" ")) data-frame-ms=(FRAME_MS) {
                    @for (face, settles) in view.faces().into_iter().zip(SETTLES) {
                        span data-settles=(settles) {
                            (page::sprite(Art::die(face), &format!("A die showing {face}")))
                        }
                    }
                    p { "Tap or press a key to skip" }
                }
                h2 data-say { (view.last.map_or("Under 7, over 7, or exactly 7?".into(), |roll| roll.sum())) }
                (table.message(""))
                @if view.over {
                    p data-say { (view.farewell()) }
                    (table.after)
                } @else {
                    (table.form("calls", &calls(view)))
                    (table.tools(&[]))
                }
            }
            section.card {
                h2 { "Totals " small { (view.summary()) } }
                (page::chart(&Chart::of_rolls(&view.histogram)))
                p.muted { "The marks show what the odds expect. " @if view.chips.is_some() { (PAYOUTS) } }
            }
        }
    }
}

fn calls(view: &View) -> Markup {
    html! {
        // Enter in the stake box presses the first button, and must not make a call.
        button hidden disabled {}
        div.row {
            @for call in Call::ALL {
                button name="do" value=(call.name())
                    data-keys={ (call.name()[..1]) @if call == Call::Seven { "7" } } {
                    (capitalised(call.name().into()))
                    small { (call.ways()) " in 36" }
                    @if view.chips.is_some() { small { "pays " (call.pays()) " to 1" } }
                }
            }
        }
        @if let Some(chips) = view.chips {
            label.stake data-say {
                "Stake " input type="number" name="stake" required min="1" max=(chips)
                    value=(view.last.map_or(10, |roll| roll.stake).min(chips));
                " of your " (chips) " chips"
            }
        }
    }
}
