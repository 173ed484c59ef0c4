//! What a player keeps between visits, one versioned section to a storage key.

pub mod daily;
pub mod expedition;
pub mod landing;
pub mod race;
pub mod replays;
pub mod settings;
pub mod shipyard;
pub mod workshop;

#[cfg(not(target_arch = "wasm32"))]
mod file;
mod overview;
mod reminder;
mod safe_storage;
mod section;
mod storage;
mod store;
mod transfer;

#[cfg(not(target_arch = "wasm32"))]
pub use file::{read_file, read_pack};
pub use overview::Overview;
pub use section::{MOST_SAVE_BYTES, Stored};
pub use storage::{MemoryStorage, Storage};
pub use store::Store;
