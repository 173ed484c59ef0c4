//! Everything that an Expedition is made of, as tables.

/// Declares an enum of content with one row each: a stored id, a name, a description and its numbers.
macro_rules! content {
    ($(#[$doc:meta])* $kind:ident: $row:ty { $($variant:ident $id:literal $name:literal $text:literal => $numbers:expr,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($variant,)+
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];
            const WORDS: &[[&str; 3]] = &[$([$id, $name, $text],)+];
            const ROWS: &[$row] = &[$($numbers,)+];

            /// What saves and replays call it. This never changes.
            pub fn id(self) -> &'static str {
                Self::WORDS[self as usize][0]
            }

            pub fn name(self) -> &'static str {
                Self::WORDS[self as usize][1]
            }

            /// What it does, in plain words.
            pub fn text(self) -> &'static str {
                Self::WORDS[self as usize][2]
            }

            pub fn from_id(id: &str) -> Option<Self> {
                Self::WORDS.iter().position(|words| words[0] == id).map(|index| Self::ALL[index])
            }

            #[inline]
            pub fn row(self) -> &'static $row {
                &Self::ROWS[self as usize]
            }
        }
    };
}

mod bosses;
mod enemies;
mod mods;
mod sectors;
mod stats;
mod upgrades;
mod weapons;

pub use bosses::{BossKind, Move};
pub use enemies::{Attack, EnemyKind, Gait};
pub use mods::Mod;
pub use sectors::{DANGERS, Danger, SECTORS, Sector};
pub use stats::{Ratings, Stat, Tweak};
pub use upgrades::{Theme, Upgrade};
pub use weapons::{Power, Weapon};

/// The ids of each kind of content, under the names that `ramjet-sim content` prints.
pub fn content_ids() -> Vec<(&'static str, Vec<&'static str>)> {
    let weapons = |fused| Weapon::ALL.iter().filter(|w| w.is_fusion() == fused).map(|w| w.id()).collect();
    let enemies = EnemyKind::ALL.iter().filter(|kind| kind.row().scrap > 0.0);
    vec![
        ("weapons", weapons(false)),
        ("fusions", weapons(true)),
        ("upgrades", Upgrade::ALL.iter().map(|upgrade| upgrade.id()).collect()),
        ("enemies", enemies.map(|kind| kind.id()).collect()),
        ("bosses", BossKind::ALL.iter().map(|boss| boss.id()).collect()),
        ("mods", Mod::ALL.iter().map(|fitted| fitted.id()).collect()),
    ]
}
