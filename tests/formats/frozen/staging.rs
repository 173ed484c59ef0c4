//! Draws a short flight at random, from a start that gives some missing facts their chance.

use ramjet::input::Input;
use ramjet::math::{Random, direction, heading_of, ticks};
use ramjet::modes::expedition::*;
use ramjet::modes::{Skill, landing, race};
use ramjet::pack::*;
use ramjet::run::{self, Run};
use ramjet::spec::{Assembly, Cell, Craft, Part, PartKind, Piece, STOCK};
use ramjet::workshop::EXAMPLES;

use super::coverage::{Deed, Fact};
use super::flight::{Flight, Interruption};

const USUAL_TICKS: u32 = ticks(15.0);
const MOST_SEEDS: u64 = 20;
const MOST_CARDS: usize = 14;
/// Each is a second playing of the flight.
const MOST_TO_BLANK: usize = 4;
/// Cells round the core, each touching one before it.
const BERTHS: [[u8; 2]; 7] = [[7, 6], [6, 7], [8, 7], [7, 8], [6, 6], [8, 6], [7, 5]];

/// The first of the facts decides where and when the flight is. As many of the rest as fit decide its ship.
pub fn flight_for(facts: &[Fact], pack: &SharedPack, random: &mut Random) -> Flight {
    let mut draft = Draft::anywhere(pack, random);
    draft.aim_at(facts[0]);
    facts.iter().for_each(|fact| draft.equip_for(*fact));
    draft.fill_up();
    let mut flight = draft.flight();
    let seeds = flight.seed..flight.seed + MOST_SEEDS;
    flight.seed = seeds.clone().find(|seed| suits(*seed, &flight, facts[0])).unwrap_or(seeds.start);
    flight
}

/// The seed picks a sector's boss and an elite's quirk, which is seen much sooner than a flight is flown.
fn suits(seed: u64, flight: &Flight, fact: Fact) -> bool {
    let start = || Run::new(flight.setup.clone(), seed).unwrap();
    match fact {
        Fact::Move(kind, ..) | Fact::Beaten(kind) => {
            start().expedition().unwrap().boss().is_some_and(|boss| boss.kind == kind)
        }
        Fact::EliteRammed(quirk) => {
            let mut run = start();
            run.step(Input::default());
            run.expedition().unwrap().enemies().iter().any(|enemy| enemy.quirk == quirk)
        }
        _ => true,
    }
}

struct Draft<'a> {
    pack: &'a SharedPack,
    random: &'a mut Random,
    flight: Flight,
    setup: Setup,
    /// `None` for a run that is flown from its start.
    progress: Option<Progress>,
    /// The kind of place to start at, if it matters.
    place: Option<Id<PlaceKind>>,
    craft: Option<Craft>,
    cards: Vec<Pick>,
    parts: Vec<Id<ShipPart>>,
    to_blank: usize,
}

fn any<T>(random: &mut Random, items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    (!items.is_empty()).then(|| items.swap_remove(random.below(items.len())))
}

impl<'a> Draft<'a> {
    fn anywhere(pack: &'a SharedPack, random: &'a mut Random) -> Self {
        let danger = random.below(pack.dangers.len()) as u32;
        let setup = Setup { pack: pack.clone(), danger, ..Setup::default() };
        let flight = Flight {
            setup: setup.clone().into(),
            seed: random.seed() >> 44,
            ticks: USUAL_TICKS,
            skill: Skill::Ace,
            wildness: [0.0, 0.25, 0.6][random.below(3)],
            interruption: None,
        };
        let (progress, cards, parts) = (None, Vec::new(), Vec::new());
        let mut draft = Self {
            pack,
            random,
            flight,
            setup,
            progress,
            place: None,
            craft: None,
            cards,
            parts,
            to_blank: 0,
        };
        draft.enter(|_| true);
        draft
    }

    /// Moves to any sector that is wanted, just before something is due there. The seed picks among its bosses.
    fn enter(&mut self, is_wanted: impl Fn(&Sector) -> bool) -> &mut Progress {
        let (pack, random) = (self.pack, &mut *self.random);
        let all =
            (0..pack.depths()).flat_map(|depth| (0..).zip(pack.sectors_at(depth)).map(move |it| (depth, it)));
        let (depth, (fork, _)) =
            any(random, all.filter(|(_, (_, id))| is_wanted(&pack[*id]))).unwrap_or_default();
        let storm = pack.voyage.storm.as_ref().map_or(0.0, |storm| storm.after);
        let raid = pack.raids.first + pack.raids.gap * random.below(12) as f32;
        let due = [raid, raid, random.range(1.0, storm + 1.0), storm][random.below(4)];
        let mut forks = vec![0; depth + 1];
        forks[depth] = fork;
        let ceiling = (pack.mach.ceiling + depth as u32).min(pack.mach.stages.len() as u32);
        let stage = ceiling - random.below(2) as u32;
        let mut progress = Progress {
            sector: depth as u32,
            forks,
            clock: ticks(due).saturating_sub(30),
            health: [1.0, 1.0, 0.45, 0.05][random.below(4)],
            level: 1 + 3 * depth as u32,
            mach: Some(SavedMach { stage, pressure: 0.7, ceiling }),
            ..Progress::default()
        };
        progress.log.bosses = depth as u32;
        self.progress.insert(progress)
    }

    fn fight(&mut self, boss: Id<BossKind>, health: f32) {
        let progress = self.enter(|sector| sector.bosses.contains(&boss));
        (progress.stage, progress.clock, progress.boss_health) = (Stage::Boss, 0, health);
        progress.health = 1.0;
        self.flight.ticks = ticks(30.0);
    }

    fn aim_at(&mut self, fact: Fact) {
        let pack = self.pack;
        let place_where = |holds: &dyn Fn(&PlaceKind) -> bool| pack.all().find(|&place| holds(&pack[place]));
        match fact {
            Fact::Move(boss, phase, _) => {
                self.fight(boss, 1.0 - (f32::from(phase) + 0.05) / pack[boss].phases.len() as f32);
                self.flight.skill = Skill::Rookie;
            }
            Fact::Beaten(boss) => self.fight(boss, 0.005),
            Fact::Sector(id) => _ = self.enter(|sector| *sector == pack[id]),
            Fact::EliteRammed(_) => {
                let progress = self.enter(|sector| !sector.elites.is_empty());
                (progress.clock, progress.health) = (ticks(pack.director.elite_gap) - 1, 1.0);
                (self.flight.wildness, self.setup.danger) = (0.6, 0);
            }
            Fact::Place(place) => self.place = Some(place),
            Fact::Torn(vessel) => self.place = place_where(&|place| mentions(&place.feature, vessel)),
            Fact::Met(kind) | Fact::Attacks(kind) | Fact::Rammed(kind) => {
                let owner = pack.all::<BossKind>().find(|&boss| pack[boss].limb == kind);
                if let Some(boss) = owner.or(any(self.random, pack.all()).filter(|_| self.random.chance(0.2)))
                {
                    let health = self.random.range(0.1, 1.0);
                    self.fight(boss, health);
                }
                self.setup.practice = kind == pack.range.target;
            }
            Fact::Matters(Source::Mod(_)) if self.random.chance(0.5) => self.progress = None,
            Fact::Danger(level) => self.setup.danger = level,
            Fact::Track(track) => {
                let setup = race::Setup::named(pack, None, Some(&pack[track].id)).unwrap();
                (self.flight.setup, self.flight.ticks) = (run::Setup::Race(setup), ticks(20.0));
            }
            Fact::Site(site) => {
                let setup = landing::Setup::named(pack, None, Some(&pack[site].id)).unwrap();
                (self.flight.setup, self.flight.ticks) = (run::Setup::Landing(setup), ticks(20.0));
            }
            Fact::Deed(Deed::DockRefit) => {
                self.place = place_where(&|place| place.prize.as_ref().is_some_and(|prize| prize.refit))
            }
            Fact::Deed(Deed::TurnedAway) => {
                self.place = place_where(&|place| matches!(place.feature, Feature::Vault(_)));
                self.enter(|_| true).mach = None;
                self.flight.wildness = 1.0;
            }
            Fact::Deed(deed) => self.arrange(deed),
            _ => {}
        }
    }

    fn arrange(&mut self, deed: Deed) {
        let (pack, last) = (self.pack, self.pack.depths() as u32 - 1);
        let at = |sector, stage| Some(Progress { sector, stage, ..Progress::default() });
        match deed {
            Deed::WholeRunWon => {
                (self.progress, self.setup.danger, self.setup.sector) = (None, 0, Setup::ASK.into());
                (self.flight.ticks, self.flight.wildness) = (ticks(20.0 * 60.0), 0.0);
                self.craft = Some(Craft::Hull(pack.hulls.fleet().starter().clone()));
            }
            Deed::Race | Deed::Landing => {
                self.progress = at(u32::from(deed == Deed::Landing), Stage::Route);
                self.flight.ticks = ticks(90.0);
            }
            Deed::Cursed => (self.progress, self.setup.overburn) = (at(last, Stage::Curse), true),
            Deed::OverburnCleared => {
                let curse = any(self.random, pack.twists.iter().filter(|twist| twist.curse));
                let (curses, boss_health) = (curse.map(|curse| curse.id.clone()).into_iter().collect(), 0.01);
                self.progress = at(last + 1, Stage::Boss).map(|it| Progress { curses, boss_health, ..it });
                (self.setup.overburn, self.flight.ticks) = (true, ticks(40.0));
            }
            Deed::RefitEdited => (self.enter(|_| true).refit, self.flight.wildness) = (Some(0), 0.6),
            Deed::BuiltShip | Deed::BuiltShipSalvages => {
                let blueprint = any(self.random, STOCK).unwrap().blueprint();
                self.craft = Some(Craft::Built { blueprint, trim: true });
            }
            Deed::Range => (self.progress, self.setup.practice) = (None, true),
            Deed::Benchmark => (self.progress, self.setup.stress, self.setup.motes) = (None, 100, 2000),
            Deed::Resumed => self.flight.interruption = Some(Interruption::Resumed),
            Deed::TakenOver => self.flight.interruption = Some(Interruption::TakenOver),
            Deed::StackedPacks => self.setup.pack = SharedPack::stack(&EXAMPLES).unwrap(),
            _ => {}
        }
    }

    fn equip_for(&mut self, fact: Fact) {
        match fact {
            Fact::Rule(holder, _) | Fact::Damage(holder) => self.hold(holder),
            Fact::Matters(holder) if self.to_blank < MOST_TO_BLANK => {
                self.to_blank += 1;
                self.hold(holder);
            }
            Fact::Hull(place) => self.hold(Source::Hull(place as u8)),
            Fact::Part(part) => self.hold(Source::Part(part)),
            Fact::Twist(twist) => self.hold(Source::Twist(twist)),
            _ => {}
        }
    }

    /// Takes it aboard if there is room, with a card that puts on whatever status its rules wait for.
    fn hold(&mut self, holder: Source) {
        let (pack, id) = (self.pack, holder.id(self.pack).to_owned());
        let add = |ids: &mut Vec<String>, most| {
            ids.extend((ids.len() < most && !ids.contains(&id)).then_some(id.clone()))
        };
        match holder {
            _ if self.cards.len() >= MOST_CARDS => return,
            Source::Weapon(weapon) => self.take(Pick::Weapon(weapon)),
            Source::Upgrade(upgrade) => self.take(Pick::Upgrade(upgrade)),
            Source::Bonus(bonus) => {
                let tag = &pack[pack[bonus].tag].id;
                (0..pack[bonus].needs).for_each(|_| self.take_any(|pick| pick.tags(pack).contains(tag)));
            }
            Source::Mod(_) => add(&mut self.setup.mods, MOST_MODS),
            Source::Twist(_) => add(&mut self.setup.twists, 3),
            Source::Part(part) if pack[part].kind != PartKind::Core => self.parts.push(part),
            Source::Hull(place) => {
                self.craft.get_or_insert(Craft::Hull(pack.hulls[usize::from(place)].hull.clone()));
            }
            _ => {}
        }
        let ties = Ties::of(holder, pack);
        if ties.starves_in(Ties::default()) {
            self.take_any(|pick| !ties.starves_in(pick.ties(pack)));
        }
    }

    fn take(&mut self, pick: Pick) {
        let is_weapon = |pick: &&Pick| matches!(pick, Pick::Weapon(_));
        // A hull brings a weapon of its own to a run that is flown from its start.
        let slots = WEAPON_SLOTS - usize::from(self.progress.is_none());
        let has_room = !is_weapon(&&pick) || self.cards.iter().filter(is_weapon).count() < slots;
        self.cards.extend((has_room && !self.cards.contains(&pick)).then_some(pick));
    }

    /// An upgrade that has rules, since one without would have to be shown to matter.
    fn take_any(&mut self, is_wanted: impl Fn(Pick) -> bool) {
        let pack = self.pack;
        let upgrades = pack.all::<Upgrade>().filter(|&id| !pack[id].rules.is_empty()).map(Pick::Upgrade);
        let free = upgrades.filter(|pick| is_wanted(*pick) && !self.cards.contains(pick));
        any(self.random, free).into_iter().for_each(|pick| self.take(pick));
    }

    /// Many rules need some weapon or part to work with.
    fn fill_up(&mut self) {
        let pack = self.pack;
        if self.random.chance(0.7) {
            let weapon = any(self.random, pack.all()).map(Source::Weapon);
            let parts = [0; 2].map(|_| any(self.random, pack.all()).map(Source::Part));
            parts.into_iter().chain([weapon]).flatten().for_each(|holder| self.hold(holder));
        }
        let hull = any(self.random, pack.hulls.iter()).unwrap().hull.clone();
        self.setup.craft = self.craft.take().unwrap_or(Craft::Hull(hull));
    }

    fn flight(mut self) -> Flight {
        let run::Setup::Expedition(_) = self.flight.setup else { return self.flight };
        let (pack, random) = (self.pack, &mut *self.random);
        let mut level =
            |pick: Pick| (pick.id(pack).to_owned(), 1 + random.below(pick.levels(pack).into()) as u8);
        let (weapons, upgrades): (Vec<Pick>, _) =
            self.cards.iter().partition(|pick| matches!(pick, Pick::Weapon(_)));
        let [weapons, upgrades] =
            [weapons, upgrades].map(|picks| picks.into_iter().map(&mut level).collect::<Vec<_>>());
        match self.progress.take() {
            None => self.setup.give = [weapons, upgrades].concat(),
            Some(progress) => {
                let upgrades = upgrades.into_iter().map(|(id, level)| (id, level.into())).collect();
                self.setup.resume = Some(Progress { weapons, upgrades, ship: Some(self.ship()), ..progress });
                let checkpoint = self.starting_point();
                self.setup.resume.as_mut().unwrap().checkpoint = checkpoint;
            }
        }
        Flight { setup: self.setup.into(), ..self.flight }
    }

    fn ship(&self) -> Assembly {
        let mut ship = Assembly::of(&self.setup.craft, self.pack);
        if let Craft::Hull(_) = self.setup.craft {
            let piece = |(&part, [column, row]): (&Id<ShipPart>, [u8; 2])| Piece {
                cell: Cell { column, row, part: Part::of(self.pack, part) },
                health: 1.0,
                salvaged: true,
            };
            ship.pieces.extend(self.parts.iter().zip(BERTHS).map(piece));
        }
        ship
    }

    /// At rest in a place, flying at one, or setting out up the first river.
    fn starting_point(&mut self) -> Option<Checkpoint> {
        let run = Expedition::new(&self.setup, self.flight.seed).unwrap();
        let random = &mut *self.random;
        let places =
            run.map()?.places().iter().filter(|place| self.place.is_none_or(|kind| kind == place.kind));
        let place = any(random, places).filter(|_| self.place.is_some() || random.chance(0.4));
        let goals =
            (0..).zip(run.map()?.places()).filter(|(_, goal)| goal.is_goal && Some(goal.kind) != self.place);
        let share_done = [0.0, 0.0, 0.3][random.below(3)];
        let done = goals.map(|(index, _)| index).filter(|_| random.chance(share_done)).collect();
        let speed = run.ramjet()?.top_speed();
        let (at, velocity) = match place {
            Some(place) if random.chance(0.2) => (place.centre, direction(0.0)),
            Some(place) => {
                let way = random.direction();
                (place.centre - way * (place.radius + 200.0), way * speed)
            }
            None => (direction(0.0), direction(0.0) * speed),
        };
        let (heading, heat) = (heading_of(velocity), [0.0, 70.0, 95.0][random.below(3)]);
        let (has_had_star, star_wait) = (random.chance(0.5), ticks(random.range(0.0, 45.0)));
        Some(Checkpoint {
            done,
            at: at.round().into(),
            velocity: velocity.round().into(),
            heading,
            heat,
            has_had_star,
            star_wait,
            ..Checkpoint::default()
        })
    }
}

fn mentions(feature: &Feature, vessel: Id<VesselKind>) -> bool {
    matches!(feature, Feature::Hulk(designs) if designs.contains(&vessel))
}
