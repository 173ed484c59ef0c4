//! The course of a run: a sector, its boss in a sealed arena, a route, and the next sector.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::{Boss, Event, Expedition, Reason, SECTORS, Sector};
use crate::input::Choice;
use crate::math::{Random, Vec2, direction, ticks};
use crate::modes::Outcome;

/// How long a sector lasts before its boss arrives.
pub(super) const CRUISE_TICKS: u32 = ticks(180.0);
/// The pause after a boss, in which its scrap flies to the ship.
const CLEARED_TICKS: u32 = ticks(3.0);
const ARENA_RADIUS: f32 = 520.0;
/// A sector starts with no rock this close to the ship.
const START_CLEARING: f32 = 200.0;
const ARENA_SIDES: usize = 12;
/// The share of the hull that is mended when a boss falls.
const BOSS_REPAIR: f32 = 0.25;
/// The score for a boss, times the number of its sector.
const BOSS_SCORE: f32 = 5000.0;
/// A landing graded this well earns a second card.
pub const FINE_LANDING: f32 = 0.75;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    #[default]
    Cruise,
    Boss,
    Cleared,
    /// Waiting for the player to pick a route.
    Route,
    /// Waiting for the result of a race or a landing.
    Detour(Route),
}

/// A way from one sector to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Route {
    Race,
    Landing,
    Straight,
}

impl Route {
    /// In the order that [`Choice::Take`] counts them.
    pub const ALL: [Self; 3] = [Self::Race, Self::Landing, Self::Straight];

    pub fn name(self) -> &'static str {
        ["Race", "Landing", "Straight on"][self as usize]
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Race => {
                "A short saucer race. Win three cards for first, two for the podium, one for finishing."
            }
            Self::Landing => "Set down at a depot for full repairs and a card. A fine landing earns two.",
            Self::Straight => "No detour and no prize. Into the next sector at once.",
        }
    }
}

/// A race or a landing that the Expedition is waiting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub route: Route,
    /// The sector that was just cleared, from 0.
    pub sector: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DetourResult {
    /// The place from 1, or `None` for not finishing.
    Race { place: Option<u32> },
    /// The grade from 0 to 1, or `None` for not landing.
    Landing { grade: Option<f32> },
}

impl DetourResult {
    /// How many cards it earns.
    pub fn cards(self) -> usize {
        match self {
            Self::Race { place: Some(1) } => 3,
            Self::Race { place: Some(2 | 3) } => 2,
            Self::Landing { grade: Some(grade) } if grade >= FINE_LANDING => 2,
            Self::Race { place: Some(_) } | Self::Landing { grade: Some(_) } => 1,
            Self::Race { place: None } | Self::Landing { grade: None } => 0,
        }
    }
}

/// The circle that fits inside a boss fight's walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arena {
    pub center: Vec2,
    pub radius: f32,
}

impl Arena {
    /// The nearest point that is at least `margin` inside the walls.
    pub fn confine(self, point: Vec2, margin: f32) -> Vec2 {
        self.center + (point - self.center).clamp_length_max(self.radius - margin)
    }

    fn corners(self) -> [Vec2; ARENA_SIDES] {
        let step = TAU / ARENA_SIDES as f32;
        let reach = self.radius / libm::cosf(step / 2.0);
        std::array::from_fn(|corner| self.center + direction((corner as f32 + 0.5) * step) * reach)
    }
}

#[derive(Clone, Default)]
pub(super) struct Voyage {
    pub sector: usize,
    pub stage: Stage,
    /// Ticks into the stage.
    pub clock: u32,
    pub arena: Option<Arena>,
}

impl Voyage {
    pub fn rules(&self) -> &'static Sector {
        &SECTORS[self.sector]
    }

    /// How much of the sector lies behind, from 0 to 1.
    pub fn way_through(&self) -> f32 {
        if self.stage == Stage::Cruise { (self.clock as f32 / CRUISE_TICKS as f32).min(1.0) } else { 1.0 }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.clock) = (stage, 0);
    }
}

impl Expedition {
    /// The race or landing that must be played before the run goes on.
    pub fn detour(&self) -> Option<Detour> {
        match self.voyage.stage {
            Stage::Detour(route) => Some(Detour { route, sector: self.voyage.sector as u32 }),
            _ => None,
        }
    }

    /// Hands out the prize for a detour and opens the next sector. Without a detour it does nothing.
    pub fn finish_detour(&mut self, result: DetourResult) {
        if self.detour().is_none() {
            return;
        }
        self.events.clear();
        if matches!(result, DetourResult::Landing { grade: Some(_) }) {
            self.repair(1.0);
        }
        self.deck.owed.extend(std::iter::repeat_n(Reason::Prize, result.cards()));
        self.begin_sector(self.voyage.sector + 1);
        self.offer_owed_cards();
    }

    pub(super) fn answer_route(&mut self, choice: Choice) {
        let (Stage::Route, Choice::Take(index)) = (self.voyage.stage, choice) else { return };
        match Route::ALL.get(usize::from(index)) {
            Some(Route::Straight) => self.begin_sector(self.voyage.sector + 1),
            Some(&route) => self.voyage.enter(Stage::Detour(route)),
            None => {}
        }
    }

    pub(super) fn advance_voyage(&mut self) {
        self.voyage.clock += 1;
        match self.voyage.stage {
            Stage::Cruise if self.voyage.clock >= CRUISE_TICKS => self.begin_boss_fight(),
            Stage::Cleared if self.voyage.clock >= CLEARED_TICKS => self.voyage.enter(Stage::Route),
            _ => {}
        }
    }

    pub(super) fn begin_sector(&mut self, sector: usize) {
        self.voyage = Voyage { sector, ..Voyage::default() };
        self.world.unseal();
        // Each sector starts back at the origin, where positions are most precise.
        self.world.place(Vec2::ZERO, self.ship().heading);
        self.world.set_heat(0.0);
        self.world.rebuild();
        self.world.clear_around(Vec2::ZERO, START_CLEARING);
        self.world.reset_field(self.script.field(self.voyage.rules()));
        self.shots.clear();
        self.pickups.clear();
        self.effects.clear();
        self.armoury.stow(Vec2::ZERO);
        self.director.begin_sector();
        self.events.push(Event::SectorBegan(sector));
    }

    pub(super) fn begin_boss_fight(&mut self) {
        let arena = Arena { center: self.ship().position, radius: ARENA_RADIUS };
        self.voyage.enter(Stage::Boss);
        self.voyage.arena = Some(arena);
        self.world.clear_around(arena.center, arena.radius * 1.1);
        self.world.seal(&arena.corners());
        self.dismiss_enemies();
        self.attract_pickups(f32::INFINITY);

        let bosses = self.voyage.rules().bosses;
        let kind = bosses[Random::new(self.seed, self.voyage.rules().id).below(bosses.len())];
        // It appears behind the ship, which is flying away from there.
        let behind = -self.ship().velocity.normalize_or(Vec2::Y);
        let toughness = self.danger_rules().toughness;
        self.boss = Some(Boss::new(kind, arena.center + behind * arena.radius * 0.4, toughness, self.now));
        self.events.push(Event::BossArrived(kind));
    }

    /// Ends the fight once the boss is out of hit points.
    pub(super) fn check_on_boss(&mut self) {
        if self.is_over() {
            return;
        }
        let Some(boss) = self.boss.take_if(|boss| boss.health() <= 0.0) else { return };
        self.events.push(Event::BossDied { at: boss.position, radius: boss.kind.row().radius });
        self.log.bosses += 1;
        self.add_score(BOSS_SCORE * (self.voyage.sector + 1) as f32);
        self.dismiss_enemies();
        self.voyage.enter(Stage::Cleared);
        if self.voyage.sector + 1 == SECTORS.len() {
            self.end(Outcome::Won);
            self.events.push(Event::Won);
            return;
        }
        self.drop_boss_spoils(boss.position);
        if self.danger_rules().repairs {
            self.repair(BOSS_REPAIR);
        }
    }
}
