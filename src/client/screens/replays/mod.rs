//! Replays, shared codes and the daily run.

mod blueprint;
mod chart;
mod daily;
mod invitation;
mod list;
mod opening;
mod poster;
mod sending;
mod share;
mod viewer;
mod wording;

pub use blueprint::share_blueprint;
pub use daily::daily;
pub use invitation::verdict;
pub use list::list;
pub use opening::open;
pub use share::share;
