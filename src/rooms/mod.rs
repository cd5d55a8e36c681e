//! Rooms: many players on the same puzzles, or two who set words for each other.
//!
//! Like a game, a room is a [`Plan`] and the events so far, and a front sees only a [`View`].

mod open;
mod plan;
mod refusal;
mod results;
mod room;
mod seats;
mod state;
mod view;

pub use open::{LiveRoom, OpenRooms};
pub use plan::{MAX_ROUNDS, Plan, Topic};
pub use refusal::{Error, Refusal};
pub use results::{Difficult, Standing};
pub use room::{CODE_LENGTH, IDLE, Request, Room, code_in};
pub use seats::{MAX_NAME, MAX_PLAYERS, nickname};
pub use view::{Progress, SeatRequest, Stage, View};
