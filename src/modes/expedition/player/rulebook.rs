//! The rules that are turned on, what each remembers, and which of them happen at a moment.

use super::Player;
use super::conditions::holds;
use crate::math::{StateHash, Vec2, ticks};
use crate::modes::expedition::crowd::Statuses;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, Source};
use crate::pack::{EnemyKind, Id, Moment, Pack, Quirk, Rule};
use crate::sim::Contact;

/// Rules may set each other off. Once they have had this many effects in a tick, no more happen in it.
const EFFECTS_A_TICK: u32 = 1024;

/// A rule that keeps happening is told of only this often.
const TELLING_TICKS: u32 = ticks(0.2);
/// The tops of the ranges of a rule's `every` and of a buff's `stacks`.
const MOST_EVERY: u32 = 100_000;
const MOST_STACKS: u32 = 30;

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
    /// How many times it counts toward a rule's `every`.
    pub times: u32,
    /// The weapon, if it is a hit.
    pub weapon: Option<Source>,
    /// Whether it is no business of any rule but the enemy's own.
    pub private: bool,
}

impl Cue {
    /// Where its enemy is, or failing that, where it happens.
    pub fn origin(&self) -> Vec2 {
        self.enemy.map_or(self.at, |enemy| enemy.at)
    }
}

/// The enemy that a moment involves.
#[derive(Clone, Copy)]
pub(super) struct Party {
    pub kind: Id<EnemyKind>,
    pub at: Vec2,
    pub radius: f32,
    pub elite: bool,
    pub quirk: Id<Quirk>,
    pub of_a_boss: bool,
    pub statuses: Statuses,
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
    /// The times that it could have happened since it last did.
    count: u32,
    /// How often its buff has piled up, and the tick at which that or its line lapses.
    pub stacks: u8,
    pub until: u32,
    /// The tick from which it may be told of again.
    told: u32,
}

impl Active {
    fn new(holder: Source, index: usize, on: Moment) -> Self {
        Self {
            holder,
            index,
            on,
            level: 1,
            ready: 0,
            mark: Vec2::ZERO,
            count: 0,
            stacks: 0,
            until: 0,
            told: 0,
        }
    }

    /// What a checkpoint calls it: its holder's id and its place among the holder's rules.
    fn key(self, pack: &Pack) -> String {
        format!("{} {} ", self.holder.id(pack), self.index)
    }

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
    /// Sorted by moment. Within one, the pack's come first, then the build's, and then enemies' and quirks'.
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
        let enemies = enemies.chain(pack.all().map(|quirk| (Source::Quirk(quirk), 1)));
        for (holder, level) in [(Source::Pack, 1)].into_iter().chain(holders).chain(enemies) {
            for (index, Rule { on, .. }) in holder.rules(pack).iter().enumerate() {
                let known = before.iter().find(|known| (known.holder, known.index) == (holder, index));
                let known = known.copied().unwrap_or(Active::new(holder, index, *on));
                let place = self.active.partition_point(|other| other.on <= *on);
                self.active.insert(place, Active { level, ..known });
            }
        }
        self.hurts.reserve(64);
    }

    /// What the rules remember past the tick `now`. Each text is a key, a count, the stacks of a buff, and the
    /// ticks at which the buff and the cooldown end.
    pub fn memories(&self, now: u32, pack: &Pack) -> Vec<String> {
        let mut memories = Vec::new();
        for active @ &Active { count, stacks, until, ready, .. } in &self.active {
            if count > 0 || stacks > 0 || ready > now {
                memories.push(format!("{}{count} {stacks} {until} {ready}", active.key(pack)));
            }
        }
        memories
    }

    /// Puts [`Self::memories`] back. One that no rule here could have is left out.
    pub fn recall(&mut self, memories: &[String], pack: &Pack) {
        for active in &mut self.active {
            let key = active.key(pack);
            let Some(memory) = memories.iter().find_map(|memory| memory.strip_prefix(&key)) else { continue };
            let numbers: Vec<u32> = memory.split(' ').map_while(|word| word.parse().ok()).collect();
            if let [count @ ..MOST_EVERY, stacks @ ..=MOST_STACKS, until, ready] = numbers[..] {
                *active = Active { count, stacks: stacks as u8, until, ready, ..*active };
            }
        }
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
            times: 1,
            weapon: None,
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
            Source::Quirk(quirk) => cue.enemy.is_some_and(|enemy| enemy.quirk == quirk),
            Source::Weapon(_) if cue.weapon.is_some() => cue.weapon == Some(active.holder),
            _ => !cue.private,
        };
        let (rule, level) = (active.rule(tick.pack), active.level);
        let triggers = is_concerned
            && tick.now >= active.ready
            && rule.r#if.0.iter().all(|condition| holds(condition, level, cue, self, tick));
        let active = &mut self.rulebook.active[place];
        active.count += if triggers { cue.times } else { 0 };
        let every = rule.every.at(level) as u32;
        if !triggers || active.count < every {
            return false;
        }
        (active.count, active.ready) = (active.count % every, tick.now + ticks(rule.cooldown.at(level)));
        if tick.now >= active.told
            && !matches!(active.holder, Source::Enemy(_) | Source::Quirk(_) | Source::Pack)
        {
            active.told = tick.now + TELLING_TICKS;
            tick.tell(Event::Worked { holder: active.holder, rule: active.index as u8, level, at: cue.at });
        }
        true
    }

    pub fn rule_load(&self) -> f32 {
        self.rulebook.effects_had as f32 / EFFECTS_A_TICK as f32
    }

    /// Rules that count nothing and hold no buff add nothing.
    pub fn hash_rules_into(&self, hash: &mut StateHash) {
        for active in self.rulebook.active.iter().filter(|active| active.count > 0 || active.stacks > 0) {
            [active.count, active.stacks.into(), active.until].into_iter().for_each(|word| hash.word(word));
        }
    }

    pub fn hash_cooldowns(&self, now: u32, hash: &mut StateHash) {
        self.rulebook.active.iter().for_each(|active| hash.word(active.ready.saturating_sub(now)));
    }
}
