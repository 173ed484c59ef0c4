//! What a player keeps between visits, one versioned section to a storage key.

pub mod expedition;
pub mod landing;
pub mod race;
pub mod settings;
pub mod shipyard;
