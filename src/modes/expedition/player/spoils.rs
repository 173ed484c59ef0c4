//! What blows set off, once they have landed: score, drops, broods, and the rules that wait on them.

use super::Player;
use super::rulebook::{Cue, Party};
use crate::modes::expedition::crowd::Fallout;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Enemy, PickupKind, Source};
use crate::pack::{Moment, Stat};

const SCORE_PER_SCRAP: f32 = 10.0;
const PART_SCRAP: f32 = 2.0;
/// A hull with no shield has nothing that recharges, so it finds this many times the repairs.
const SHIELDLESS_REPAIRS: f32 = 4.0;

impl Enemy {
    pub(super) fn party(&self) -> Party {
        let Self { kind, position: at, radius, elite, quirk, statuses, .. } = *self;
        Party { kind, at, radius, elite, quirk, of_a_boss: self.is_boss_part(), statuses }
    }
}

impl Player {
    /// Works through everything that is queued, oldest first. It draws random numbers, so whatever has
    /// landed a blow calls it before anything else draws one.
    pub fn settle(&mut self, space: &mut Space, tick: &mut Tick) {
        loop {
            match space.crowd.next_fallout() {
                Some(Fallout::PartLost { part, at, rammed }) => {
                    if !(rammed && self.shake_loose(part, at, tick)) {
                        space.pickups.drop(PickupKind::Scrap, at, PART_SCRAP, false, tick.random);
                    }
                }
                Some(Fallout::Detonation { at, damage }) => {
                    if let Some(cracks) = &tick.pack.cracks {
                        space.shots.blast(at, cracks.radius, damage * cracks.share, Source::Detonation, tick);
                    }
                }
                Some(Fallout::Hit { index, source, damage }) => {
                    if let Some(enemy) = space.crowd.enemies().get(index).map(Enemy::party) {
                        let (at, enemy, weapon) = (enemy.at, Some(enemy), Some(source));
                        self.follow_rules(
                            Moment::Hit,
                            &Cue { at, enemy, damage, weapon, ..self.cue(tick) },
                            space,
                            tick,
                        );
                    }
                }
                Some(Fallout::Kill { .. }) if tick.is_over() => {}
                Some(Fallout::Kill { enemy, source, damage }) => {
                    self.reap(&enemy, source, damage, space, tick)
                }
                None => match self.rulebook.hurts.pop() {
                    Some(cue) => self.follow_rules(Moment::Hurt, &cue, space, tick),
                    None => return,
                },
            }
        }
    }

    fn reap(&mut self, enemy: &Enemy, source: Source, damage: f32, space: &mut Space, tick: &mut Tick) {
        let (kind, rammed) = (&tick.pack[enemy.kind], source.is_ram());
        let counts = kind.scrap > 0.0;
        if counts {
            let log = &mut tick.ledger.log;
            log.kills += 1;
            log.ram_kills += u32::from(rammed);
            log.elites += u32::from(enemy.elite);
            let points = kind.scrap * SCORE_PER_SCRAP * if rammed { 2.0 } else { 1.0 };
            self.score(points * if enemy.elite { 10.0 } else { 1.0 }, tick);
            self.drop_spoils(enemy, rammed, space, tick);
            if enemy.elite && rammed {
                self.strip_elite(enemy.position, tick);
            }
        }
        if let Some(brood) = kind.brood.as_ref().filter(|_| !rammed) {
            space.crowd.release(brood, enemy.position, enemy.radius, enemy.elite, tick);
        }
        let (at, enemy, private) = (enemy.position, Some(enemy.party()), !counts);
        let cue = Cue { at, enemy, damage, killed: true, rammed, private, ..self.cue(tick) };
        self.follow_rules(Moment::Kill, &cue, space, tick);
    }

    fn drop_spoils(&self, enemy: &Enemy, rammed: bool, space: &mut Space, tick: &mut Tick) {
        let (scrap, rules, at) = (tick.pack[enemy.kind].scrap, &tick.pack.spoils, enemy.position);
        let value =
            scrap * self.chain.scrap_bonus(&tick.pack.chain) * if enemy.elite { rules.elite } else { 1.0 };
        // What a ram shakes loose comes straight to the ship; a gun's kills must be fetched.
        space.pickups.drop(PickupKind::Scrap, at, value, rammed || !rules.fetch, tick.random);
        if enemy.elite {
            space.pickups.drop(PickupKind::Crate, at, 1.0, true, tick.random);
        }
        let need = if self.rating(Stat::Shield) > 0.0 { 1.0 } else { SHIELDLESS_REPAIRS };
        let chance = rules.repair_chance * scrap * need / tick.odds.toughness.sqrt();
        if tick.odds.repairs && tick.random.chance(chance) {
            space.pickups.drop(PickupKind::Repair, at, 1.0, !rules.fetch, tick.random);
        }
    }
}
