//! What feeds what. It is worked out from the rules: one card brings about something that another waits for.

use super::Pick;
use crate::modes::expedition::Source;
use crate::pack::declare::Table;
use crate::pack::{Condition, Effect, Moment, Pack, Per, Rule, Stat, Status};

/// Something that one card brings about and another makes use of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Fire,
    Frost,
    Marks,
    Slams,
    Burnouts,
    Parts,
    Motes,
    Mach,
    Heat,
    Cold,
    Shield,
    Gunfire,
    Rock,
}

impl Link {
    /// The most telling first.
    const ALL: [(Self, &str); 13] = [
        (Self::Fire, "fire"),
        (Self::Frost, "frost"),
        (Self::Marks, "marks"),
        (Self::Slams, "slams"),
        (Self::Burnouts, "burnouts"),
        (Self::Parts, "parts"),
        (Self::Motes, "motes"),
        (Self::Mach, "Mach"),
        (Self::Heat, "heat"),
        (Self::Cold, "cold"),
        (Self::Shield, "shield"),
        (Self::Gunfire, "gunfire"),
        (Self::Rock, "broken rock"),
    ];

    /// What a player calls it, in mid-sentence.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    fn of(status: Status) -> Self {
        Self::ALL[status as usize].0
    }
}

/// The links that something brings about, and those that it makes use of, as a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Ties {
    gives: u32,
    wants: u32,
    /// Those of `gives` that it does not merely pass on.
    starts: u32,
}

fn bit(link: Option<Link>) -> u32 {
    link.map_or(0, |link| 1 << link as u32)
}

impl Ties {
    pub fn of(holder: Source, pack: &Pack) -> Self {
        let mut ties = Self::default();
        holder.rules(pack).iter().for_each(|rule| ties.note_rule(rule));
        match holder {
            Source::Upgrade(id) => ties.note_tweaks(&pack[id].add, &pack[id].scale),
            Source::Bonus(id) => ties.note_tweaks(&pack[id].add, &pack[id].scale),
            // A weapon's rules hear only its own hits, so no other weapon feeds it.
            Source::Weapon(_) => {
                ties.gives |= bit(Some(Link::Gunfire));
                ties.wants &= !bit(Some(Link::Gunfire));
            }
            _ => {}
        }
        ties
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            gives: self.gives | other.gives,
            wants: self.wants | other.wants,
            starts: self.starts | other.starts,
        }
    }

    /// The most telling thing that this brings about and the other makes use of.
    pub fn feed(self, other: Self) -> Option<Link> {
        Link::ALL.get((self.gives & other.wants).trailing_zeros() as usize).map(|row| row.0)
    }

    pub fn wants(self, link: Link) -> bool {
        self.wants & bit(Some(link)) != 0
    }

    /// Whether it waits for a status that neither it nor `build` puts on anything.
    pub fn starves_in(self, build: Self) -> bool {
        let statuses = (1 << Link::Slams as u32) - 1;
        self.wants & statuses & !(self.starts | build.starts) != 0
    }

    fn note_rule(&mut self, rule: &Rule) {
        let awaited = rule.r#if.0.iter().fold(bit(wanted_at(rule.on)), |bits, it| bits | bit(wanted_by(it)));
        // A rule that adds heat asks for a cool engine only so as not to burn it out.
        let heats = rule.r#do.0.iter().any(|effect| matches!(effect, Effect::Heat(_)));
        self.wants |= awaited & !bit(heats.then_some(Link::Cold));
        for effect in &rule.r#do.0 {
            self.gives |= bit(given_by(effect));
            self.starts |= bit(given_by(effect)) & !awaited;
            self.wants |= bit(effect.per().and_then(wanted_for));
            if let Effect::Buff(buff) = effect {
                self.note_tweaks(&Table::default(), &buff.scale);
            }
        }
    }

    fn note_tweaks(&mut self, add: &Table<Stat>, scale: &Table<Stat>) {
        for (table, unchanged) in [(add, 0.0), (scale, 1.0)] {
            for (stat, amount) in &table.0 {
                self.gives |= bit(given_by_change(*stat, amount.at(1) > unchanged));
                self.wants |= bit((*stat == Stat::Burn).then_some(Link::Fire));
            }
        }
    }
}

fn wanted_at(moment: Moment) -> Option<Link> {
    Some(match moment {
        Moment::Slam | Moment::SlamEnd => Link::Slams,
        Moment::Burnout | Moment::Recover => Link::Burnouts,
        Moment::Swallow => Link::Motes,
        Moment::Climb => Link::Mach,
        Moment::ShieldBreak => Link::Shield,
        Moment::Hit => Link::Gunfire,
        Moment::PartGained | Moment::PartLost => Link::Parts,
        Moment::Smash => Link::Rock,
        _ => return None,
    })
}

fn wanted_by(condition: &Condition) -> Option<Link> {
    Some(match condition {
        Condition::EnemyIs(status) => Link::of(*status),
        Condition::Slamming(true) | Condition::PerfectSlam(true) => Link::Slams,
        Condition::MachAtLeast(_) => Link::Mach,
        Condition::HeatAbove(heat) if heat.at(1) >= 50.0 => Link::Heat,
        Condition::Redlining(true) => Link::Heat,
        Condition::HeatBelow(heat) if heat.at(1) <= 80.0 => Link::Cold,
        Condition::ShieldAbove(_) => Link::Shield,
        Condition::PartsAtLeast(_) => Link::Parts,
        Condition::Rammed(false) => Link::Gunfire,
        _ => return None,
    })
}

fn wanted_for(per: Per) -> Option<Link> {
    Some(match per {
        Per::Heat | Per::Chain => Link::Heat,
        Per::Cold => Link::Cold,
        Per::Mach => Link::Mach,
        Per::Parts => Link::Parts,
        Per::Shield => Link::Shield,
        _ => return None,
    })
}

fn given_by(effect: &Effect) -> Option<Link> {
    Some(match effect {
        Effect::Afflict(afflict) => Link::of(afflict.status),
        Effect::Chill(_) => Link::Frost,
        Effect::Slam(_) => Link::Slams,
        Effect::Press(share) if share.at(1) > 0.0 => Link::Mach,
        Effect::Heat(_) => Link::Heat,
        // What stops short of the redline's foot keeps a ship hot for longer.
        Effect::Cool(cool) if cool.down_to >= super::REDLINE => Link::Heat,
        Effect::Cool(_) => Link::Cold,
        Effect::Recharge(_) => Link::Shield,
        Effect::Reload(_) | Effect::Hasten(_) => Link::Gunfire,
        _ => return None,
    })
}

fn given_by_change(stat: Stat, rises: bool) -> Option<Link> {
    Some(match (stat, rises) {
        (Stat::SlamLength | Stat::SlamWindow, true) => Link::Slams,
        (Stat::BurnoutHarm, false) => Link::Burnouts,
        (Stat::BowWave | Stat::Lure, true) => Link::Motes,
        (Stat::Ceiling, true) => Link::Mach,
        (Stat::Heating, true) => Link::Heat,
        (Stat::Heating, false) | (Stat::Cooling, true) => Link::Cold,
        (Stat::Shield, true) => Link::Shield,
        (Stat::FireRate | Stat::ExtraShots | Stat::Reach, true) => Link::Gunfire,
        (Stat::SalvageReach | Stat::SalvageRoom, true) => Link::Parts,
        (Stat::Drill, true) => Link::Rock,
        _ => return None,
    })
}

impl Pick {
    /// What holds its rules.
    pub fn source(self) -> Option<Source> {
        match self {
            Self::Weapon(id) => Some(Source::Weapon(id)),
            Self::Upgrade(id) => Some(Source::Upgrade(id)),
            Self::Repair => None,
        }
    }

    pub fn ties(self, pack: &Pack) -> Ties {
        self.source().map_or_else(Ties::default, |source| Ties::of(source, pack))
    }

    /// What it brings about that another card makes use of, if anything.
    pub fn feeds(self, pack: &Pack, other: Self) -> Option<Link> {
        self.ties(pack).feed(other.ties(pack)).filter(|_| self != other)
    }
}
