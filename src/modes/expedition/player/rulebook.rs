//! The rules that are turned on, and whether each one holds at a moment.

use super::Player;
use super::chain::is_redlining;
use crate::math::{Vec2, ticks};
use crate::modes::expedition::Source;
use crate::modes::expedition::tick::{Space, Tick};
use crate::pack::{Condition, EnemyKind, Id, Moment, Pack, Per, Rule};
use crate::sim::Contact;

/// Rules may set each other off. Once they have had this many effects in a tick, the rest wait for the next.
const EFFECTS_A_TICK: u32 = 1024;
/// A streak counts for no more than this many rams.
const LONGEST_STREAK: u32 = 10;

/// What a moment is about.
#[derive(Clone, Copy)]
pub(super) struct Cue {
    pub at: Vec2,
    pub enemy: Option<Party>,
    /// The ram, if it is one.
    pub contact: Option<Contact>,
    /// What the ram, the kill, the hurt or the shot did.
    pub damage: f32,
    pub killed: bool,
    pub rammed: bool,
    /// The rams that came just before.
    pub streak: u32,
    pub chain: u32,
    /// Whether it is no business of any rule but the enemy's own.
    pub private: bool,
}

/// The enemy that a moment involves.
#[derive(Clone, Copy)]
pub(super) struct Party {
    pub kind: Id<EnemyKind>,
    pub at: Vec2,
    pub radius: f32,
    pub elite: bool,
}

/// A rule that is turned on, and what it remembers.
#[derive(Clone, Copy)]
pub(super) struct Active {
    holder: Source,
    /// Its place among its holder's rules.
    index: usize,
    on: Moment,
    pub level: u8,
    /// The tick from which it may happen again.
    ready: u32,
    /// Where it last left something behind.
    pub mark: Vec2,
}

impl Active {
    pub fn rule(self, pack: &Pack) -> &Rule {
        &self.holder.rules(pack)[self.index]
    }

    /// What its damage is credited to.
    pub fn source(self, pack: &Pack) -> Source {
        self.rule(pack).credit.named().map_or(self.holder, Source::Upgrade)
    }
}

#[derive(Clone, Default)]
pub(super) struct Rulebook {
    /// Sorted by moment. Within one, the pack's come first, then mods', upgrades', weapons' and enemies'.
    pub active: Vec<Active>,
    /// The hurts whose rules have yet to be followed. An attack has only the ship to hand.
    pub hurts: Vec<Cue>,
    effects_had: u32,
}

impl Rulebook {
    /// Turns on the rules of these holders, at these levels. A rule that was already on keeps its memory.
    pub fn compile(&mut self, pack: &Pack, holders: &mut dyn Iterator<Item = (Source, u8)>) {
        let before = std::mem::take(&mut self.active);
        let enemies = pack.all().map(|kind| (Source::Enemy(kind), 1));
        for (holder, level) in [(Source::Pack, 1)].into_iter().chain(holders).chain(enemies) {
            for (index, Rule { on, .. }) in holder.rules(pack).iter().enumerate() {
                let known = before.iter().find(|known| (known.holder, known.index) == (holder, index));
                let (ready, mark) = known.map_or((0, Vec2::ZERO), |known| (known.ready, known.mark));
                let place = self.active.partition_point(|other| other.on <= *on);
                self.active.insert(place, Active { holder, index, on: *on, level, ready, mark });
            }
        }
        self.hurts.reserve(64);
    }

    pub fn begin_tick(&mut self) {
        self.effects_had = 0;
    }

    /// The places in `active` of the rules for a moment.
    pub fn waiting_on(&self, moment: Moment) -> std::ops::Range<usize> {
        self.active.partition_point(|rule| rule.on < moment)
            ..self.active.partition_point(|rule| rule.on <= moment)
    }
}

impl Player {
    /// A moment that involves only the ship.
    pub(super) fn cue(&self, tick: &Tick) -> Cue {
        Cue {
            at: self.ship().position,
            enemy: None,
            contact: None,
            damage: 0.0,
            killed: false,
            rammed: false,
            streak: 0,
            chain: self.chain.multiplier(&tick.pack.chain),
            private: false,
        }
    }

    /// Follows the rules for a moment that involves only the ship.
    pub(super) fn notice(&mut self, moment: Moment, space: &mut Space, tick: &mut Tick) {
        self.follow_rules(moment, &self.cue(tick), space, tick);
    }

    pub(super) fn follow_rules(&mut self, moment: Moment, cue: &Cue, space: &mut Space, tick: &mut Tick) {
        for place in self.rulebook.waiting_on(moment) {
            if self.rulebook.effects_had < EFFECTS_A_TICK && self.triggers(place, cue, tick) {
                for effect in &self.rulebook.active[place].rule(tick.pack).r#do.0 {
                    self.rulebook.effects_had += 1;
                    self.apply(effect, place, cue, space, tick);
                }
            }
        }
    }

    /// Whether the rule at this place happens now. If so, its cooldown begins.
    pub(super) fn triggers(&mut self, place: usize, cue: &Cue, tick: &mut Tick) -> bool {
        let active = self.rulebook.active[place];
        let is_concerned = match active.holder {
            Source::Enemy(kind) => cue.enemy.is_some_and(|enemy| enemy.kind == kind),
            _ => !cue.private,
        };
        let (rule, level) = (active.rule(tick.pack), active.level);
        let triggers = is_concerned
            && tick.now >= active.ready
            && rule.r#if.0.iter().all(|condition| holds(condition, level, cue, self, tick));
        if triggers {
            self.rulebook.active[place].ready = tick.now + ticks(rule.cooldown.at(level));
        }
        triggers
    }

    /// An amount, multiplied by what it grows with.
    pub(super) fn scaled(&self, amount: f32, per: Per, cue: &Cue) -> f32 {
        match per {
            Per::Once => amount,
            Per::Heat => amount * self.ship().heat() / 100.0,
            Per::HeatShed => (self.lately.heat - self.ship().heat()).max(0.0) / 100.0 * amount,
            Per::Streak => amount * cue.streak.min(LONGEST_STREAK) as f32,
            Per::Chain => amount * cue.chain as f32,
            Per::Parts => amount * self.ship().salvaged().count() as f32,
            Per::Damage => amount * cue.damage,
        }
        .min(super::effects::MOST_DAMAGE)
    }
}

fn holds(condition: &Condition, level: u8, cue: &Cue, player: &Player, tick: &mut Tick) -> bool {
    let (ship, dash) = (player.ship(), || player.ramjet()?.slam.dash());
    match condition {
        Condition::HeatAbove(heat) => ship.heat() > heat.at(level),
        Condition::HeatBelow(heat) => ship.heat() < heat.at(level),
        Condition::SpeedAbove(speed) => ship.speed() > speed.at(level),
        Condition::SpeedBelow(speed) => ship.speed() < speed.at(level),
        Condition::HullBelow(share) => ship.hp() < ship.stats().hp * share.at(level),
        Condition::CoastedFor(seconds) => player.lately.coasted >= ticks(seconds.at(level)),
        Condition::Thrusting(wanted) => ship.is_thrusting() == *wanted,
        Condition::Stalled(wanted) => ship.is_stalled() == *wanted,
        Condition::Redlining(wanted) => is_redlining(ship) == *wanted,
        Condition::AtRamSpeed(wanted) => ship.can_ram() == *wanted,
        Condition::MachAtLeast(stage) => player.mach() as f32 >= stage.at(level),
        Condition::MachBelow(stage) => (player.mach() as f32) < stage.at(level),
        Condition::PartsAtLeast(count) => ship.salvaged().count() as f32 >= count.at(level),
        Condition::Slamming(wanted) => dash().is_some() == *wanted,
        Condition::PerfectSlam(wanted) => dash().is_some_and(|dash| dash.is_perfect()) == *wanted,
        Condition::Tbone(wanted) => {
            cue.contact.and_then(|contact| contact.ram).is_some_and(|ram| ram.tbone) == *wanted
        }
        Condition::Killed(wanted) => cue.killed == *wanted,
        Condition::Rammed(wanted) => cue.rammed == *wanted,
        Condition::Elite(wanted) => cue.enemy.is_some_and(|enemy| enemy.elite) == *wanted,
        Condition::Chance(share) => tick.random.chance(share.at(level)),
    }
}
