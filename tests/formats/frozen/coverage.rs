//! All that a pack's golden replays must show, asked of the pack, and how to tell what a replay does show.

use std::collections::{BTreeMap, BTreeSet};

use ramjet::input::{Choice, Input};
use ramjet::modes::expedition::{Enemy, Event, Expedition, Source, VesselEvent};
use ramjet::modes::{Mode, Outcome};
use ramjet::pack::*;
use ramjet::replay::Replay;
use ramjet::run::{Run, Setup};
use ramjet::spec::Craft;
use serde_json::{Value, json};

use crate::flights::play;

/// Nothing crosses the view in fewer ticks.
const LOOK_EVERY: u32 = 15;
/// A sector, a hull or a course has not been flown before this many ticks.
const A_WHILE: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// The rule at this place among its holder's happens.
    Rule(Source, u8),
    /// A card, mod or twist has no rule to be seen at work, but the replay diverges if it does nothing.
    Matters(Source),
    Damage(Source),
    /// A place among the pack's hulls.
    Hull(usize),
    Part(Id<ShipPart>),
    Met(Id<EnemyKind>),
    Attacks(Id<EnemyKind>),
    /// An enemy that has rules is rammed.
    Rammed(Id<EnemyKind>),
    EliteRammed(Id<Quirk>),
    Torn(Id<VesselKind>),
    /// The move at this place in this phase.
    Move(Id<BossKind>, u8, usize),
    Beaten(Id<BossKind>),
    Sector(Id<Sector>),
    /// A goal is done, or any other place is flown into.
    Place(Id<PlaceKind>),
    Danger(u32),
    Twist(Id<Twist>),
    Mach(u32),
    Track(Id<Track>),
    Site(Id<Site>),
    Deed(Deed),
}

macro_rules! deeds {
    ($($deed:ident)+) => {
        /// What the engine does besides. One that is added must be wanted only of packs that turn it on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Deed { $($deed),+ }
        const DEEDS: &[Deed] = &[$(Deed::$deed),+];
    };
}

deeds! {
    WholeRunWon Lost Revived Burnout Gnawed StormBegan StarCaught Slung TurnedAway Rerolled Banished BonusEarned
    PartBolted PartKnocked BuiltShip BuiltShipSalvages DockRefit RefitEdited Race Landing Cursed
    OverburnCleared Range Benchmark Resumed TakenOver StackedPacks
}

/// Each fact, and the tick by which it has been shown.
pub type Shown = BTreeMap<Fact, u32>;

/// What a player can hold or be under.
fn holders(pack: &Pack) -> impl Iterator<Item = Source> {
    (pack.all().map(Source::Weapon))
        .chain(pack.all().map(Source::Upgrade))
        .chain(pack.all().map(Source::Bonus))
        .chain(pack.all().map(Source::Mod))
        .chain(pack.all().map(Source::Twist))
        .chain(pack.all().map(Source::Part))
        .chain((0..pack.hulls.len() as u8).map(Source::Hull))
}

pub fn wanted(pack: &Pack) -> BTreeSet<Fact> {
    let mut facts: BTreeSet<Fact> = DEEDS.iter().copied().map(Fact::Deed).collect();
    for holder in holders(pack) {
        facts.extend((0..holder.rules(pack).len() as u8).map(|rule| Fact::Rule(holder, rule)));
        facts.extend(blanked(holder, pack).map(|_| Fact::Matters(holder)));
    }
    let own = [Source::Ram, Source::Slam, Source::Detonation, Source::Fire, Source::Hazard];
    facts.extend(pack.all().map(Source::Weapon).chain(own).map(Fact::Damage));
    for kind in pack.all::<EnemyKind>() {
        facts.insert(Fact::Met(kind));
        // Nothing attacks in the benchmark, and its chaser may be met nowhere else.
        let attacks = pack[kind].attack != Attack::default() && kind != pack.range.chaser;
        facts.extend(attacks.then_some(Fact::Attacks(kind)));
        facts.extend((!pack[kind].rules.is_empty()).then_some(Fact::Rammed(kind)));
    }
    for boss in pack.all::<BossKind>() {
        facts.insert(Fact::Beaten(boss));
        for (phase, moves) in (0..).zip(&pack[boss].phases) {
            facts.extend((0..moves.len()).map(|place| Fact::Move(boss, phase, place)));
        }
    }
    facts.extend((0..pack.hulls.len()).map(Fact::Hull).chain(pack.all().map(Fact::Part)));
    facts.extend(pack.all().map(Fact::EliteRammed).chain(pack.all().map(Fact::Torn)));
    facts.extend(pack.all().map(Fact::Sector).chain(pack.all().map(Fact::Place)));
    facts.extend(pack.all().map(Fact::Track).chain(pack.all().map(Fact::Site)));
    facts.extend((0..pack.dangers.len() as u32).map(Fact::Danger).chain(pack.all().map(Fact::Twist)));
    facts.extend((1..=pack.mach.stages.len() as u32).map(Fact::Mach));
    facts
}

/// The facts with the ids of what they are about.
pub fn named(facts: &BTreeSet<Fact>, pack: &Pack) -> Vec<String> {
    let name = |fact: &Fact| {
        let id = match *fact {
            Fact::Rule(holder, _) | Fact::Matters(holder) | Fact::Damage(holder) => holder.id(pack),
            Fact::Met(kind) | Fact::Attacks(kind) | Fact::Rammed(kind) => &pack[kind].id,
            Fact::Move(boss, ..) | Fact::Beaten(boss) => &pack[boss].id,
            Fact::EliteRammed(quirk) => &pack[quirk].id,
            Fact::Torn(vessel) => &pack[vessel].id,
            Fact::Place(place) => &pack[place].id,
            _ => return format!("{fact:?}"),
        };
        format!("{id}: {fact:?}")
    };
    facts.iter().map(name).collect()
}

/// A pack's sections in which a holder that has no rules does nothing. It keeps its tags, and so its bonuses.
fn blanked(holder: Source, pack: &Pack) -> Option<Value> {
    let id = holder.id(pack);
    let entry = json!([{"id": id, "add": {}, "scale": {}}]);
    match holder {
        _ if !holder.rules(pack).is_empty() => None,
        Source::Upgrade(_) => Some(json!({"upgrades": entry})),
        Source::Bonus(_) => Some(json!({"bonuses": entry})),
        Source::Mod(_) => Some(json!({"mods": entry})),
        // The dark changes what is seen, and nothing that happens.
        Source::Twist(twist) if matches!(pack[twist].laws.0[..], [Law::Dark(_)]) => None,
        Source::Twist(_) => Some(json!({"twists": [{"id": id, "add": {}, "scale": {}, "laws": [], "size": 1,
            "toughness": 1, "repairs": true, "goals": 0, "stormSooner": 0}]})),
        _ => None,
    }
}

/// The tick at which a replay diverges once its built-in pack has these sections changed, if it does.
pub fn diverges_under(replay: &Replay, mut sections: Value) -> Option<u32> {
    let mut file: Value = replay.to_text().parse().unwrap();
    let base = file["setup"]["pack"].as_str()?.to_owned();
    for (field, word) in [("format", FORMAT), ("id", "changed"), ("extends", &base)] {
        sections[field] = word.into();
    }
    file["setup"]["pack"] = json!({"core": base, "text": sections.to_string()});
    let mut playback = play(Replay::from_text(&file.to_string()).unwrap());
    while playback.divergence().is_none() && playback.step() {}
    playback.divergence().map(|_| playback.tick())
}

/// Follows one run from its start.
#[derive(Default)]
pub struct Witness {
    shown: Shown,
    tick: u32,
    /// What the run began with.
    held: Vec<Source>,
    /// The boss's phase, and its moves so far in that.
    moves: (u8, usize),
    boss: Id<BossKind>,
    elites: BTreeMap<Id<EnemyKind>, Id<Quirk>>,
    /// Before the last input: the rerolls and banishes that were left, and the edits of a refit.
    left: (u32, u32),
    edits: usize,
}

impl Witness {
    /// Call it after each tick.
    pub fn watch(&mut self, run: &Run, input: Input) {
        self.tick += 1;
        let (pack, level) = (run.setup().pack(), run.setup().level());
        let Some(expedition) = run.expedition() else {
            let (track, site) = (pack.find(level).map(Fact::Track), pack.find(level).map(Fact::Site));
            let course = if run.setup().mode() == Mode::Race { track } else { site };
            return self
                .note_all(course.filter(|_| self.tick == 4 * A_WHILE || run.outcome() == Outcome::Won));
        };
        if run.is_on_route() {
            let route = if run.stage().mode() == Mode::Race { Deed::Race } else { Deed::Landing };
            return self.deed(route, run.stage().outcome() != Outcome::Unfinished);
        }
        if self.tick == 1 {
            let twists = expedition.fate().twists().iter().copied().map(Source::Twist);
            self.held = expedition.build().rule_holders().map(|held| held.0).chain(twists).collect();
        }
        expedition.events().iter().for_each(|event| self.hear(*event, expedition));
        self.follow_choices(expedition, input.choice);
        if self.tick.is_multiple_of(LOOK_EVERY) {
            self.look_about(expedition);
            self.deed(Deed::Lost, run.outcome() == Outcome::Lost);
            let is_whole = matches!(run.setup(), Setup::Expedition(setup) if setup.resume.is_none());
            self.deed(Deed::WholeRunWon, run.outcome() == Outcome::Won && is_whole);
        }
        if self.tick == A_WHILE && run.outcome() == Outcome::Unfinished {
            self.note_setup(expedition);
        }
    }

    /// All that was shown. Of what takes a second playing to show, it tries only the facts that are `missing`.
    pub fn testify(mut self, replay: &Replay, pack: &Pack, missing: &BTreeSet<Fact>) -> Shown {
        let file: Value = replay.to_text().parse().unwrap();
        self.deed(Deed::Resumed, file["events"][0]["type"] == "resume");
        self.deed(Deed::TakenOver, replay.summary.taken_over_at().is_some());
        self.deed(Deed::StackedPacks, file["setup"]["pack"]["text"].is_array());
        for holder in self.held.into_iter().filter(|holder| missing.contains(&Fact::Matters(*holder))) {
            let tick = blanked(holder, pack).and_then(|sections| diverges_under(replay, sections));
            self.shown.extend(tick.map(|tick| (Fact::Matters(holder), tick)));
        }
        self.shown
    }

    fn note(&mut self, fact: Fact) {
        self.shown.entry(fact).or_insert(self.tick);
    }

    fn note_all(&mut self, facts: impl IntoIterator<Item = Fact>) {
        facts.into_iter().for_each(|fact| self.note(fact));
    }

    fn deed(&mut self, deed: Deed, is_done: bool) {
        self.note_all(is_done.then_some(Fact::Deed(deed)));
    }

    fn hear(&mut self, event: Event, run: &Expedition) {
        let fact = match event {
            Event::Worked { holder, rule, .. } => Fact::Rule(holder, rule),
            Event::WindUp { kind, .. } if kind == run.pack().fights.body => {
                let Some(boss) = run.boss() else { return };
                let is_same = (self.boss, self.moves.0) == (boss.kind, boss.phase);
                let made = if is_same { self.moves.1 } else { 0 };
                (self.boss, self.moves) = (boss.kind, (boss.phase, made + 1));
                // A move counts when the next begins, or a replay might end before it is made.
                let Some(place) = made.checked_sub(1) else { return };
                Fact::Move(boss.kind, boss.phase, place)
            }
            Event::BossDied { .. } => Fact::Beaten(self.boss),
            Event::WindUp { kind, .. } | Event::EnemyFired { kind, .. } => Fact::Attacks(kind),
            Event::EliteArrived { kind, quirk } => {
                self.elites.insert(kind, quirk);
                return;
            }
            Event::Kill { kind, elite, source, .. } if source.is_ram() => {
                self.note_all(self.elites.get(&kind).copied().filter(|_| elite).map(Fact::EliteRammed));
                Fact::Rammed(kind)
            }
            Event::Ram { at, killed: false, .. } => {
                let gap = |enemy: &&Enemy| (enemy.position.distance(at) - enemy.radius).abs() as u32;
                return self.note_all(run.enemies().iter().min_by_key(gap).map(|it| Fact::Rammed(it.kind)));
            }
            Event::Vessel(VesselEvent::Torn { kind, .. }) => Fact::Torn(kind),
            Event::GoalDone { kind, .. } => {
                self.deed(Deed::DockRefit, run.progress().refit.is_some());
                Fact::Place(kind)
            }
            Event::PartBolted { .. } if matches!(run.setup().craft, Craft::Built { .. }) => {
                Fact::Deed(Deed::BuiltShipSalvages)
            }
            Event::PartBolted { .. } => Fact::Deed(Deed::PartBolted),
            Event::PartKnocked { .. } => Fact::Deed(Deed::PartKnocked),
            Event::Refitted if self.edits > 0 => Fact::Deed(Deed::RefitEdited),
            Event::Revived => Fact::Deed(Deed::Revived),
            Event::Gnawed { .. } => Fact::Deed(Deed::Gnawed),
            Event::StormBegan => Fact::Deed(Deed::StormBegan),
            Event::StarCaught { .. } => Fact::Deed(Deed::StarCaught),
            Event::Slung { .. } => Fact::Deed(Deed::Slung),
            Event::TurnedAway { .. } => Fact::Deed(Deed::TurnedAway),
            Event::Earned(_) => Fact::Deed(Deed::BonusEarned),
            Event::Cursed(_) => Fact::Deed(Deed::Cursed),
            _ => return,
        };
        self.note(fact);
    }

    fn follow_choices(&mut self, run: &Expedition, choice: Option<Choice>) {
        self.deed(Deed::Rerolled, choice == Some(Choice::Reroll) && self.left.0 > 0);
        self.deed(Deed::Banished, matches!(choice, Some(Choice::Banish(_))) && self.left.1 > 0);
        self.left = run.offer().map_or((0, 0), |offer| (offer.rerolls, offer.banishes));
        self.edits = run.edits();
    }

    fn look_about(&mut self, run: &Expedition) {
        let (pack, ship) = (run.pack(), run.ship().position);
        let is_in_view = |enemy: &&Enemy| enemy.position.distance(ship) < run.view_radius() + enemy.radius;
        for enemy in run.enemies().iter().filter(is_in_view) {
            self.note(Fact::Met(enemy.kind));
        }
        let places = run.map().into_iter().flat_map(|map| map.places());
        let visited = places.filter(|place| !place.is_goal && place.centre.distance(ship) < place.radius);
        self.note_all(visited.map(|place| Fact::Place(place.kind)));
        self.note_all(run.damage_by_source().into_iter().map(|(source, _)| Fact::Damage(source)));
        self.note(Fact::Mach(run.mach()));
        self.deed(Deed::Burnout, run.ship().is_stalled());
        self.deed(Deed::OverburnCleared, run.sector() >= pack.depths() && run.sector_ahead().is_some());
        self.boss = run.boss().map_or(self.boss, |boss| boss.kind);
    }

    fn note_setup(&mut self, run: &Expedition) {
        let setup = run.setup();
        self.note_all([Fact::Danger(setup.danger), Fact::Sector(run.sector_taken(run.sector()))]);
        self.note_all(run.pack().hulls.position(setup.craft.id()).map(Fact::Hull));
        self.note_all(run.assembly().pieces.iter().map(|piece| Fact::Part(piece.cell.part.id)));
        self.note_all(run.fate().twists().iter().copied().map(Fact::Twist));
        self.deed(Deed::BuiltShip, matches!(setup.craft, Craft::Built { .. }));
        self.deed(Deed::Range, setup.practice);
        self.deed(Deed::Benchmark, setup.is_benchmark());
    }
}
