//! Finds the pack's entry for each of the engine's own kinds of content.

use std::sync::LazyLock;

use ramjet::modes::expedition as engine;
use ramjet::pack::{EnemyKind, Entry, Id, Pack, Projectile, Sector, Upgrade, Weapon};

#[derive(Clone, Copy)]
pub enum Pick {
    Weapon(Id<Weapon>),
    Upgrade(Id<Upgrade>),
    Repair,
}

pub fn pack() -> &'static Pack {
    Pack::core()
}

pub fn id<T: Entry>(id: &str) -> Id<T> {
    pack().find(id).unwrap_or_default()
}

pub fn enemy(kind: engine::EnemyKind) -> Id<EnemyKind> {
    static IDS: LazyLock<Vec<Id<EnemyKind>>> =
        LazyLock::new(|| engine::EnemyKind::ALL.iter().map(|kind| id(kind.id())).collect());
    IDS[kind as usize]
}

pub fn projectile(kind: engine::ShotKind) -> Id<Projectile> {
    const IDS: [&str; 12] = [
        "bolt", "pellet", "shell", "missile", "mine", "glaive", "well", "wreck", "shard", "ember", "bullet",
        "needle",
    ];
    id(IDS[kind as usize])
}

pub fn sector(index: usize) -> &'static Sector {
    &pack().sectors[index % pack().sectors.len()]
}

pub fn pick(pick: engine::Pick) -> Pick {
    match pick {
        engine::Pick::Weapon(weapon) => Pick::Weapon(id(weapon.id())),
        engine::Pick::Upgrade(upgrade) => Pick::Upgrade(id(upgrade.id())),
        engine::Pick::Repair => Pick::Repair,
    }
}
