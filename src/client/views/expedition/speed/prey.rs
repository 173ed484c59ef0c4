//! Chooses what the camera holds in view besides the ship: a ward, a boss's weak spot or a hulk's core.

use ramjet::modes::expedition::{Expedition, Role};

use super::super::vessels;
use super::Flight;
use super::chase::{Prey, Quarry};

/// A boss that jumps seems to move faster than this for a tick, in units/s.
const FASTEST: f32 = 1200.0;

impl Quarry {
    pub fn of(expedition: &Expedition, flight: Flight, blend: f32) -> Self {
        let (at, velocity) = (flight.place(blend), flight.velocity());
        let still = |way, is_in_arena| Prey { way, drift: -velocity, is_in_arena };
        let prey = match expedition.boss() {
            Some(boss) => {
                let spot = expedition.enemies().iter().find(|enemy| enemy.role == Role::WeakSpot);
                Some(expedition.nearest_ward().or(spot).map_or(still(boss.position - at, true), |it| Prey {
                    way: it.previous.lerp(it.position, blend) - at,
                    drift: it.motion().clamp_length_max(FASTEST) - velocity,
                    is_in_arena: true,
                }))
            }
            None => vessels::way_to_core(expedition, at).map(|way| still(way, false)),
        };
        let (pace, widening) = (velocity / flight.ramjet.top_speed().max(1.0), flight.ramjet.mach.widening());
        Self { at, pace, widening, sight: flight.ramjet.sight(), prey }
    }
}

#[cfg(test)]
mod tests {
    use ramjet::math::{DT, Vec2};
    use ramjet::modes::expedition::{Bot, Progress, SavedMach, Setup, SpeedEvent, Stage};
    use ramjet::modes::{Rules, Skill};
    use ramjet::pack::{BossKind, Id, SharedPack};
    use ramjet::spec::{Craft, Fleet};

    use super::super::super::hud::clear_view;
    use super::super::chase::Chase;
    use super::*;
    use crate::client::draw::Rect;
    use crate::client::draw::camera::Camera;

    fn fight(pack: &SharedPack, boss: Id<BossKind>) -> Expedition {
        let fork_at =
            |depth| Some((depth, pack.sectors_at(depth).position(|id| pack[id].bosses.contains(&boss))?));
        let (depth, fork) = (0..pack.depths()).find_map(fork_at).unwrap();
        let stage = 3 + depth as u32;
        let resume = Some(Progress {
            sector: depth as u32,
            forks: [vec![0; depth], vec![fork as u32]].concat(),
            stage: Stage::Boss,
            mach: Some(SavedMach { stage, pressure: 0.5, ceiling: stage }),
            level: 900,
            ..Progress::default()
        });
        let setup = Setup { resume, ..Setup::new(Craft::Hull(Fleet::built_in().starter().clone())) };
        let mut fights = (0..).map(|seed| Expedition::new(&setup, seed).unwrap());
        fights.find(|fight| fight.boss().unwrap().kind == boss).unwrap()
    }

    #[test]
    fn every_weak_spot_is_in_view_when_near_while_the_ship_keeps_off_the_hud_and_the_zoom_holds() {
        let pack = SharedPack::core();
        for boss in pack.all::<BossKind>() {
            let (mut fight, mut bot) = (fight(&pack, boss), Bot::new(Skill::Ace, 1));
            let mut views = [(390.0, 780.0), (780.0, 390.0), (1067.0, 600.0)]
                .map(|(w, h)| (Camera::new(Vec2::ZERO, Rect::new(0.0, 0.0, w, h)), Chase::default(), 0));
            let (mut near, name) = (0, &pack[boss].id);
            for tick in 0..1500 {
                fight.world_mut().ship.invulnerable_ticks = 2;
                fight.step(bot.input(&fight));
                let flight = Flight::of(&fight).unwrap();
                let quarry = Quarry::of(&fight, flight, 1.0);
                let Some(prey) = quarry.prey else { break };
                let is_near = tick > 180 && prey.way.length() < 450.0 * quarry.widening;
                near += u32::from(is_near);
                for (camera, chase, seen) in &mut views {
                    let (screen, clear) = (camera.screen, clear_view(camera.screen, true));
                    for event in flight.ramjet.events() {
                        if let SpeedEvent::Slammed(dash) = event {
                            chase.punch(dash.way, 1.0);
                        }
                    }
                    chase.aim(camera, quarry, [screen, clear], false, DT);
                    assert!(clear.inset(35.0).contains(camera.to_screen(quarry.at)), "{name} hides the ship");
                    let weapons = Rect::new(0.0, screen.h - 80.0, 180.0, 80.0).inset(-15.0);
                    assert!(!weapons.contains(camera.to_screen(quarry.at)));
                    let span = (screen.w * screen.h).sqrt() / camera.zoom / quarry.widening;
                    assert!(tick < 180 || (900.0..1200.0).contains(&span), "{name}'s view spans {span}");
                    *seen += u32::from(is_near && clear.contains(camera.to_screen(quarry.at + prey.way)));
                }
            }
            assert!(near > 30, "the bot never came near the {name}");
            for (camera, _, seen) in views {
                assert!(
                    seen * 100 >= near * 85,
                    "{name}: {seen} of {near} at a width of {}",
                    camera.screen.w
                );
            }
        }
    }
}
