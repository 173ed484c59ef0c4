//! The enemies, kept in one flat array, the boss that carries some of them, and the swarm.

mod afflictions;
mod arrivals;
mod attacks;
mod blows;
mod boss;
mod enemy;
mod gunnery;
mod movement;
mod rigs;
pub mod swarm;
mod vessels;

use std::collections::VecDeque;

pub(super) use afflictions::Statuses;
pub(super) use blows::{Blow, Fallout, Struck};
pub use boss::Boss;
pub use enemy::{Enemy, Role};
pub use vessels::{Berth, Cell, SIDES, Vessel, VesselEvent};

use super::tick::{Space, Tick};
use super::{Arena, Event, Source};
use crate::math::{DT, Vec2};
use crate::pack::{Brood, EnemyKind, Gait, Id, Pack, Quirk};
use crate::sim::built::Rig;
use crate::sim::grid::Grid;
use arrivals::Arrivals;
use enemy::Stance;
use rigs::Rigs;

/// No brood comes out of a kill once the crowd is this large.
const MOST_WITH_BROODS: usize = 900;
/// A crowd this large is put back in the grid's order this often, so that a tick reads memory in order.
const LARGE_CROWD: usize = 600;
const REORDER_TICKS: u32 = 16;

#[derive(Clone)]
pub(super) struct Crowd {
    enemies: Vec<Enemy>,
    /// Room to reorder them in.
    spare: Vec<Enemy>,
    /// Where they are, indexed by their place in `enemies`.
    grid: Grid,
    arrivals: Arrivals,
    rigs: Rigs,
    vessels: vessels::Vessels,
    boss: Option<Boss>,
    /// What blows have set off, until the player settles it.
    fallout: VecDeque<Fallout>,
    next_id: u32,
    /// For each kind, the tick from which one of them may start an attack.
    turns: Vec<u32>,
    /// The places of those that mend others, as of this tick's move.
    menders: Vec<u32>,
    /// Room for the places that a search finds.
    found: Vec<u32>,
}

impl Crowd {
    pub fn new(pack: &Pack, room: usize) -> Self {
        Self {
            enemies: Vec::with_capacity(room),
            spare: Vec::with_capacity(room),
            grid: Grid::with_capacity(room),
            arrivals: Arrivals::new(),
            rigs: Rigs::default(),
            vessels: vessels::Vessels::new(pack),
            boss: None,
            fallout: VecDeque::with_capacity(room),
            next_id: 0,
            turns: vec![0; pack.ordinals::<EnemyKind>()],
            menders: Vec::with_capacity(Space::USUAL_ROOM),
            found: Vec::with_capacity(room),
        }
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// Those that are built ships: the parts of each, and its body.
    pub fn built(&self) -> impl Iterator<Item = (&Rig, &Enemy)> {
        self.rigs.with_bodies(&self.enemies)
    }

    /// How many enemies there are, with those that are about to appear.
    pub fn len(&self) -> usize {
        self.enemies.len() + self.arrivals.len()
    }

    /// Puts an enemy into the world at once, facing the ship, and returns its id.
    pub fn summon(&mut self, kind: Id<EnemyKind>, at: Vec2, ship: Vec2, tick: &Tick) -> u32 {
        self.add(Enemy::new(self.next_id, kind, at, ship, tick), tick)
    }

    pub fn summon_elite(
        &mut self,
        kind: Id<EnemyKind>,
        quirk: Id<Quirk>,
        at: Vec2,
        ship: Vec2,
        tick: &Tick,
    ) -> u32 {
        let mut elite = Enemy::new(self.next_id, kind, at, ship, tick).promoted();
        elite.quirk = quirk;
        self.add(elite, tick)
    }

    /// Summons an enemy that belongs to a place on the map.
    pub fn post(
        &mut self,
        post: u8,
        kind: Id<EnemyKind>,
        elite: bool,
        at: Vec2,
        ship: Vec2,
        tick: &Tick,
    ) -> u32 {
        let mut enemy = Enemy::new(self.next_id, kind, at, ship, tick);
        enemy.post = Some(post);
        self.add(if elite { enemy.promoted() } else { enemy }, tick)
    }

    /// Quietly removes the enemies of a place.
    pub fn recall(&mut self, post: u8) {
        self.enemies.retain(|enemy| enemy.post != Some(post));
    }

    pub fn send_away(&mut self, id: u32) {
        self.enemies.retain(|enemy| enemy.id != id);
    }

    pub fn with_id(&self, id: u32) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// Sets an enemy on course to be at a point after its next move, if that takes no more than `speed`.
    pub fn lead(&mut self, id: u32, to: Vec2, speed: f32) {
        if let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.id == id) {
            enemy.velocity = ((to - enemy.position) / DT).clamp_length_max(speed);
        }
    }

    /// Has the enemy at this place cleared away with the dead, unseen and for no reward.
    pub fn forget(&mut self, index: usize) {
        self.enemies[index].hp = 0.0;
    }

    fn add(&mut self, mut enemy: Enemy, tick: &Tick) -> u32 {
        self.next_id = self.next_id.wrapping_add(1);
        if let Some(design) = &tick.pack[enemy.kind].design {
            if design.alone {
                self.enemies.retain(|other| other.kind != enemy.kind);
            }
            self.rigs.build(&mut enemy, tick.pack, design, tick.odds.toughness);
        }
        self.vessels.launch(&mut enemy, tick);
        self.enemies.push(enemy);
        enemy.id
    }

    /// Marks a place where an enemy will appear at the tick `due`.
    pub fn expect(&mut self, kind: Id<EnemyKind>, at: Vec2, due: u32) {
        self.arrivals.expect(kind, at, due);
    }

    /// Marks a ring of places around `center`, where enemies then appear.
    pub fn announce(&mut self, kind: Id<EnemyKind>, count: u32, center: Vec2, arena: Arena, tick: &Tick) {
        self.arrivals.announce(kind, count, center, arena, tick);
    }

    /// A brood comes out of a circle at the start of the next tick.
    pub fn release(&mut self, brood: &Brood, center: Vec2, radius: f32, elite: bool, tick: &mut Tick) {
        if self.len() < MOST_WITH_BROODS {
            self.arrivals.release(brood, center, radius, elite, tick);
        }
    }

    pub fn admit_arrivals(&mut self, ship: Vec2, tick: &mut Tick) {
        self.arrivals.sort_out(tick);
        while let Some((kind, at)) = self.arrivals.next_due() {
            self.summon(kind, at, ship, tick);
        }
    }

    /// Moves an enemy to a place out of sight. What cannot move by itself is dropped instead.
    pub fn bring_round(&mut self, index: usize, at: Vec2, pack: &Pack) {
        let enemy = &mut self.enemies[index];
        (enemy.position, enemy.previous, enemy.action.stance) = (at, at, Stance::Roam);
        if pack[enemy.kind].gait == Gait::Drift {
            self.forget(index);
        }
    }

    /// Quietly removes every enemy that is not within `radius` of a point.
    pub fn keep_within(&mut self, center: Vec2, radius: f32) {
        self.enemies.retain(|enemy| enemy.position.distance(center) < radius);
    }

    #[inline(never)]
    pub fn clear_the_dead(&mut self, now: u32) {
        let Self { enemies, spare, grid, .. } = self;
        if enemies.len() >= LARGE_CROWD && now.is_multiple_of(REORDER_TICKS) {
            spare.clear();
            spare.extend(grid.order().map(|index| enemies[index]));
            std::mem::swap(enemies, spare);
        }
        let mut unseen = enemies.len();
        while let Some(dead) = enemies[..unseen].iter().rposition(|enemy| enemy.hp <= 0.0) {
            enemies.swap_remove(dead);
            unseen = dead;
        }
    }

    /// Destroys every enemy, for no reward.
    pub fn dismiss(&mut self, tick: &mut Tick) {
        let deaths = self.enemies.drain(..).map(|enemy| -> Event { enemy.death(Source::Hazard) });
        tick.facts.events.extend(deaths);
        self.arrivals.clear();
        self.vessels.scuttle(tick);
    }
}
