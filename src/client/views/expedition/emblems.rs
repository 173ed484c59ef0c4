//! The icons of weapons, upgrades and mods. An upgrade is its own motif in its theme's badge.

use ramjet::math::Vec2;
use ramjet::modes::expedition::{Mod, Pick, Theme, Upgrade, Weapon};

use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Core, Hull, Line, Solid};
use crate::client::draw::art::Shape::{Arc, Circle, Mirrored, Path, Polygon, Star, Twins};
use crate::client::draw::color::{GOLD, HEAT, PLAYER, SCRAP, TEXT};
use crate::client::draw::{Color, Painter, icons};

const MIDDLE: [f32; 2] = [0.0, 0.0];

const ARROW: Art = &[(Solid, Mirrored(&[[0.0, -1.0], [0.8, 0.0], [0.28, -0.1], [0.28, 0.9]]))];
const CHEVRONS: Art = &[
    (Line, Path(&[[-0.8, 0.0], [0.0, -0.8], [0.8, 0.0]])),
    (Line, Path(&[[-0.8, 0.8], MIDDLE, [0.8, 0.8]])),
];
const BOLT: Art = &[(
    Solid,
    Polygon(&[[0.35, -1.0], [-0.65, 0.2], [-0.05, 0.2], [-0.35, 1.0], [0.65, -0.2], [0.05, -0.2]]),
)];
const BURST: Art = &[(Solid, Star(8, 1.0, 0.45))];
const WAVES: Art = &[(Line, Circle(MIDDLE, 0.9)), (Solid, Circle(MIDDLE, 0.36))];
const FLAME: Art = &[(
    Solid,
    Polygon(&[[0.1, -1.0], [0.7, 0.2], [0.45, 0.85], [-0.4, 0.9], [-0.7, 0.3], [-0.45, -0.35], [-0.2, 0.0]]),
)];
const DROP: Art = &[(Solid, Mirrored(&[[0.0, -1.0], [0.65, 0.2], [0.55, 0.68], [0.2, 0.92]]))];
const FINS: Art = &[(
    Line,
    Path(&[
        [-0.8, 0.8],
        [-0.8, -0.8],
        [-0.27, -0.8],
        [-0.27, 0.8],
        [0.27, 0.8],
        [0.27, -0.8],
        [0.8, -0.8],
        [0.8, 0.8],
    ]),
)];
const FLAKE: Art = &[(Solid, Star(6, 1.05, 0.24))];
const SHIELD: Art = &[(Solid, Mirrored(&[[0.0, -0.9], [0.75, -0.65], [0.62, 0.35], [0.0, 0.95]]))];
const PLUS: Art = &[(
    Solid,
    Mirrored(&[[0.26, -0.85], [0.26, -0.26], [0.85, -0.26], [0.85, 0.26], [0.26, 0.26], [0.26, 0.85]]),
)];
const BULLET: Art = &[(Solid, Mirrored(&[[0.0, -1.0], [0.42, -0.35], [0.42, 0.9]]))];
const BULLETS: Art = &[(Solid, Twins(&[[0.5, -0.9], [0.8, -0.35], [0.8, 0.85], [0.2, 0.85], [0.2, -0.35]]))];
const WEDGE: Art = &[(Solid, Mirrored(&[[0.0, -0.85], [0.95, 0.2], [0.95, 0.75], [0.0, 0.1]]))];
const EDGE: Art = &[(Solid, Mirrored(&[[0.0, -1.1], [0.3, 0.35], [0.65, 0.55], [0.14, 0.6], [0.14, 1.0]]))];
const SIGHT: Art = &[
    (Line, Circle(MIDDLE, 0.62)),
    (Line, Path(&[[-1.0, 0.0], [1.0, 0.0]])),
    (Line, Path(&[[0.0, -1.0], [0.0, 1.0]])),
];
const BALLS: Art = &[
    (Solid, Circle([0.0, 0.5], 0.42)),
    (Solid, Circle([-0.55, -0.5], 0.32)),
    (Solid, Circle([0.55, -0.5], 0.32)),
];
const SPRAY: Art = &[
    (Solid, Twins(&[[0.25, 0.75], [0.6, -0.5], [0.95, -0.25]])),
    (Solid, Mirrored(&[[0.22, -0.95], [0.0, 0.5]])),
];
const BOW: Art =
    &[(Line, Arc(0.9, -80.0, 80.0)), (Solid, Mirrored(&[[0.0, -0.35], [0.5, 0.85], [0.0, 0.55]]))];
const STEPS: Art = &[(
    Solid,
    Polygon(&[
        [-0.9, 0.8],
        [-0.9, 0.3],
        [-0.3, 0.3],
        [-0.3, -0.25],
        [0.3, -0.25],
        [0.3, -0.8],
        [0.85, -0.8],
        [0.85, 0.8],
    ]),
)];
const MAGNET: Art = &[(
    Solid,
    Mirrored(&[
        [0.0, 0.45],
        [0.35, 0.25],
        [0.35, -0.85],
        [0.85, -0.85],
        [0.85, 0.35],
        [0.45, 0.85],
        [0.0, 0.95],
    ]),
)];
const GEM: Art = &[(Solid, Mirrored(&[[0.0, -1.0], [0.65, 0.0], [0.0, 1.0]]))];
const BLOCK: Art = &[(Solid, Mirrored(&[[0.5, -0.7], [0.9, 0.7]]))];
const DIE: Art = &[
    (Line, Mirrored(&[[0.8, -0.8], [0.8, 0.8]])),
    (Solid, Circle([-0.3, -0.3], 0.17)),
    (Solid, Circle([0.3, 0.3], 0.17)),
];
const HEART: Art = &[(Solid, Mirrored(&[[0.0, -0.4], [0.45, -0.8], [0.92, -0.45], [0.85, 0.1], [0.0, 0.9]]))];

pub const SAW: Art = &[(Hull, Star(7, 1.0, 0.6)), (Solid, Circle(MIDDLE, 0.18))];
pub const GLAIVE: Art = &[(Hull, Star(3, 1.1, 0.3)), (Core, Circle(MIDDLE, 0.3))];
pub const MINE: Art =
    &[(Line, Star(4, 1.05, 0.4)), (Hull, Circle(MIDDLE, 0.55)), (Core, Circle(MIDDLE, 0.45))];
pub const MISSILE: Art =
    &[(Hull, Mirrored(&[[0.0, -1.05], [0.32, -0.5], [0.32, 0.35], [0.65, 0.9], [0.0, 0.65]]))];
pub const BALL: Art = &[(Hull, Star(9, 1.05, 0.76)), (Core, Circle(MIDDLE, 0.55))];

pub fn weapon_art(weapon: Weapon) -> Art<'static> {
    match weapon {
        Weapon::Cannon => &[
            (Solid, Mirrored(&[[0.0, -1.0], [0.2, -0.7], [0.2, -0.3]])),
            (Hull, Mirrored(&[[0.28, -0.02], [0.28, 0.4], [0.7, 0.55], [0.7, 0.95]])),
        ],
        Weapon::Scatter => SPRAY,
        Weapon::Rail => &[
            (Hull, Twins(&[[0.3, -0.55], [0.55, -0.3], [0.7, 0.95], [0.3, 0.95]])),
            (Line, Path(&[[0.0, -1.1], [0.0, 0.7]])),
        ],
        Weapon::Missiles => MISSILE,
        Weapon::Arc => BOLT,
        Weapon::Mines => MINE,
        Weapon::Blades => SAW,
        Weapon::Torch => FLAME,
        Weapon::Lance => &[(Solid, Mirrored(&[[0.1, -1.05], [0.18, 0.4]])), (Hull, Circle([0.0, 0.6], 0.4))],
        Weapon::Vent => {
            &[(Line, Arc(0.95, 20.0, 160.0)), (Line, Arc(0.95, 200.0, 340.0)), (Solid, Star(6, 0.6, 0.3))]
        }
        Weapon::Flail => &[
            (Line, Path(&[[-0.9, -0.9], [-0.3, -0.75], [0.1, -0.1]])),
            (Hull, Circle([0.35, 0.4], 0.55)),
            (Core, Circle([0.35, 0.4], 0.4)),
        ],
        Weapon::Broadside => &[
            (Hull, Mirrored(&[[0.0, -0.95], [0.25, -0.5], [0.25, 0.9]])),
            (Solid, Twins(&[[0.5, -0.45], [1.05, -0.25], [0.5, -0.05]])),
            (Solid, Twins(&[[0.5, 0.25], [1.05, 0.45], [0.5, 0.65]])),
        ],
        Weapon::Glaive => GLAIVE,
        Weapon::Well => {
            &[(Line, Arc(0.95, 0.0, 250.0)), (Line, Arc(0.58, 150.0, 400.0)), (Solid, Circle(MIDDLE, 0.2))]
        }
        Weapon::Phoenix => &[
            (
                Hull,
                Mirrored(&[
                    [0.0, -0.7],
                    [0.22, -0.15],
                    [1.05, -0.85],
                    [0.85, 0.1],
                    [0.3, 0.4],
                    [0.4, 0.9],
                    [0.0, 0.7],
                ]),
            ),
            (Core, Circle([0.0, 0.1], 0.35)),
        ],
        Weapon::Tempest => &[
            (Hull, Star(9, 1.05, 0.78)),
            (
                Solid,
                Polygon(&[[0.2, -0.6], [-0.35, 0.1], [0.0, 0.1], [-0.2, 0.6], [0.35, -0.1], [0.0, -0.1]]),
            ),
        ],
        Weapon::Sunspear => &[
            (Hull, Mirrored(&[[0.0, -1.15], [0.25, 0.1], [0.9, 0.0], [0.45, 0.45], [0.7, 0.9], [0.0, 0.7]])),
            (Core, Circle([0.0, 0.35], 0.4)),
        ],
        Weapon::Hydra => &[
            (Hull, Twins(&[[0.95, -0.7], [0.85, 0.05], [0.3, 0.9], [0.45, -0.15]])),
            (Solid, Mirrored(&[[0.0, -1.05], [0.22, -0.5], [0.0, 0.9]])),
        ],
        Weapon::Dreadnought => &[(Solid, Star(8, 1.1, 0.35)), (Hull, Star(8, 0.58, 0.0))],
        Weapon::DarkStar => &[(Line, Star(4, 1.15, 0.45)), (Hull, Circle(MIDDLE, 0.62))],
        Weapon::Thresher => &[
            (Line, Arc(1.0, -70.0, 70.0)),
            (Line, Arc(0.6, -70.0, 70.0)),
            (Hull, Mirrored(&[[0.0, -0.2], [0.2, 0.35], [0.75, 0.85], [0.0, 0.68]])),
        ],
    }
}

fn upgrade_motif(upgrade: Upgrade) -> Art<'static> {
    use Upgrade::*;
    match upgrade {
        Injectors | Quench | Siphon => DROP,
        Overdrive | Supercharger | FollowThrough | Afterimage | Autoloader => CHEVRONS,
        Keel | Exchanger | Percussion => icons::RETRY,
        Kickstart => ARROW,
        SonicBoom | Shockwave | WideBore => WAVES,
        Dynamo | Capacitor => BOLT,
        Stargazer | Payday => icons::STAR,
        Radiator => FINS,
        BurningWake => FLAME,
        Meltdown | Backlash => BURST,
        WhiteHot | RamPlate => WEDGE,
        ThermalRounds | Calibre => BULLET,
        Tempered => SHIELD,
        Failsafe | Nanites => PLUS,
        ColdSnap => FLAKE,
        KeenEdge => EDGE,
        Bowling => BALLS,
        Shrapnel => SPRAY,
        Bullseye => SIGHT,
        Plough | Deflector => BOW,
        CanOpener => icons::CROSS,
        Rampage => STEPS,
        Plating => BLOCK,
        SpareCore => HEART,
        TwinFeed => BULLETS,
        Magnet => MAGNET,
        Refinery => GEM,
    }
}

fn mod_motif(fitting: Mod) -> Art<'static> {
    match fitting {
        Mod::Ballast => BLOCK,
        Mod::GlassProw => EDGE,
        Mod::LowGear => WEDGE,
        Mod::HotCams => FLAME,
        Mod::StarChart => icons::STAR,
        Mod::ColdPlate => FLAKE,
        Mod::Bulkheads => FINS,
        Mod::Overshield => SHIELD,
        Mod::Lifeboat => HEART,
        Mod::Gunsmith => BULLETS,
        Mod::Scoop => MAGNET,
        Mod::LoadedDice => DIE,
        Mod::HeadStart => CHEVRONS,
        Mod::Bounty => SIGHT,
    }
}

/// A theme's name, colour and badge.
pub fn theme_look(theme: Theme) -> (&'static str, Color, Art<'static>) {
    match theme {
        Theme::Speed => ("Speed", PLAYER, &[(Hull, Circle(MIDDLE, 1.0))]),
        Theme::Heat => ("Heat", HEAT, &[(Hull, Star(12, 1.08, 0.88))]),
        Theme::Ram => ("Ram", GOLD, &[(Hull, Mirrored(&[[0.0, -1.15], [0.92, -0.35], [0.92, 0.9]]))]),
        Theme::Defence => (
            "Defence",
            Color::hex(0x86a8ff),
            &[(Hull, Mirrored(&[[0.0, -1.0], [0.95, -0.8], [0.82, 0.5], [0.0, 1.12]]))],
        ),
        Theme::Weapon => ("Weapons", TEXT, &[(Hull, Star(8, 1.05, 0.0))]),
        Theme::Scrap => ("Scrap", SCRAP, &[(Hull, Star(4, 1.2, 0.0))]),
    }
}

pub fn name_of(pick: Pick) -> &'static str {
    match pick {
        Pick::Weapon(weapon) => weapon.name(),
        Pick::Upgrade(upgrade) => upgrade.name(),
        Pick::Repair => "Repair",
    }
}

pub fn color_of(pick: Pick) -> Color {
    match pick {
        Pick::Weapon(weapon) if weapon.is_fusion() => GOLD,
        Pick::Weapon(_) => PLAYER,
        Pick::Upgrade(upgrade) => theme_look(upgrade.theme()).1,
        Pick::Repair => SCRAP,
    }
}

pub fn draw_pick(paint: &mut Painter, pick: Pick, at: Vec2, radius: f32) {
    let color = color_of(pick);
    match pick {
        Pick::Weapon(weapon) => paint.icon(weapon_art(weapon), at, radius * 0.92, color),
        Pick::Upgrade(upgrade) => {
            paint.icon(theme_look(upgrade.theme()).2, at, radius, color);
            paint.icon(upgrade_motif(upgrade), at, radius * 0.54, color);
        }
        Pick::Repair => paint.icon(PLUS, at, radius * 0.8, color),
    }
}

pub fn draw_mod(paint: &mut Painter, fitting: Mod, at: Vec2, radius: f32) {
    let color = theme_look(fitting.theme()).1;
    paint.icon(&[(Hull, Star(6, 1.08, 0.0))], at, radius, color);
    paint.icon(mod_motif(fitting), at, radius * 0.54, color);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::draw::art::fingerprint;

    #[test]
    fn no_two_of_a_kind_share_an_icon() {
        let print = |art| fingerprint(art).finish();
        let weapons = Weapon::ALL.iter().map(|&weapon| (0, print(weapon_art(weapon))));
        let upgrades =
            Upgrade::ALL.iter().map(|&one| (print(theme_look(one.theme()).2), print(upgrade_motif(one))));
        let mods = Mod::ALL.iter().map(|&fitting| (1, print(mod_motif(fitting))));
        let icons: std::collections::BTreeSet<_> = weapons.chain(upgrades).chain(mods).collect();
        assert_eq!(icons.len(), Weapon::ALL.len() + Upgrade::ALL.len() + Mod::ALL.len());
    }
}
