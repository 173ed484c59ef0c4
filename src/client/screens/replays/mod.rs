//! Replays, shared codes and the daily run.

mod blueprint;
mod chart;
mod daily;
mod filming;
mod invitation;
mod list;
mod opening;
mod poster;
mod projector;
mod seek_bar;
mod sending;
mod share;
mod viewer;
mod wording;

pub use blueprint::share_blueprint;
pub use daily::daily;
pub use invitation::{attempt, verdict};
pub use list::{list, ways_in};
pub use opening::open;
pub use poster::{beside, next_row};
pub use sending::{OFFER_HEIGHT, offer};
pub use share::share;
pub use viewer::{Errand, errand};
pub use wording::Wording;
