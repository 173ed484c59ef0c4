//! Loose parts, bolting on, and being knocked off again.

use std::f32::consts::PI;

use ramjet::input::Input;
use ramjet::math::{Random, StateHash, Vec2, heading_of, shortest_turn, ticks};
use ramjet::modes::Rules;
use ramjet::modes::expedition::*;
use ramjet::pack::{ShipPart, Side, Stat};
use ramjet::spec::{Blueprint, Craft, Fleet, Part, stock_designs};

use crate::scene::*;

fn every_craft() -> Vec<Craft> {
    let built = stock_designs().into_iter().map(|blueprint| Craft::Built { blueprint, trim: true });
    Fleet::built_in().hulls().iter().cloned().map(Craft::Hull).chain(built).collect()
}

/// An unarmed ship in empty space, under the newest rules with these fields added.
fn scene(craft: Craft, fields: &str) -> Scene {
    let text = format!(r#"{{"format": "ramjet-pack", "id": "trial", "extends": "core", {fields}}}"#);
    let pack = if fields.is_empty() { SharedPack::core() } else { SharedPack::parse(&text).unwrap() };
    Scene::staged(&Setup { pack, resume: Some(Progress::default()), ..Setup::new(craft) })
}

fn hash_of(run: &Expedition) -> u64 {
    let mut hash = StateHash::default();
    run.hash_into(&mut hash);
    hash.finish()
}

impl Scene {
    fn held(&self) -> usize {
        self.run.ship().salvaged().count()
    }

    fn free(&mut self, id: &str) -> bool {
        self.run.shake_loose(self.run.pack().find(id).unwrap(), self.run.ship().position + ahead(30.0))
    }

    /// Bolts a part on at once, as if it had come from this offset.
    fn fit(&mut self, id: Id<ShipPart>, from: Vec2) {
        let (ship, part) = (self.run.ship(), Part::of(self.run.pack(), id));
        if let Some(berth) = ship.chassis().unwrap().berth(part, from, 70.0) {
            self.run.world_mut().ship.bolt_on(berth, 1.0);
        }
    }

    fn with_parts(mut self, ids: &[&str]) -> Self {
        ids.iter().for_each(|id| self.fit(self.run.pack().find(id).unwrap(), Vec2::ZERO));
        self.play(1, coast());
        self
    }

    /// One tick of thrust on a heading, which never overheats.
    fn burn(&mut self, heading: f32) {
        self.run.world_mut().set_heat(60.0);
        self.play(1, Input::stick(heading, true));
    }

    /// Flies at the first loose part, or away from it, until none is left. Returns the last berth that it showed.
    fn chase(&mut self, toward: f32) -> Option<[u8; 2]> {
        let mut shown = None;
        while let Some(loose) = self.run.loose_parts().first() {
            shown = loose.berth.map(|berth| [berth.column, berth.row]);
            let aside = (loose.position - self.run.ship().position).x;
            self.burn((aside * 0.01).clamp(-0.5, 0.5).abs().max(0.3 * -toward).copysign(aside * toward));
        }
        shown
    }

    /// Hits the newest salvaged part hard, past any shield.
    fn knock(&mut self) {
        let at = self.run.ship().to_world(self.run.ship().salvaged().last().unwrap().offset);
        let hp = self.run.ship().hp();
        for damage in [self.run.ship().shield.charge(), 90.0] {
            self.run.world_mut().ship.invulnerable_ticks = 0;
            self.run.world_mut().hurt(damage, at);
        }
        self.run.world_mut().set_health(hp);
        self.play(1, coast());
    }
}

#[test]
fn on_every_craft_a_part_that_is_steered_at_lands_where_it_was_shown() {
    for craft in every_craft() {
        let mut scene = scene(craft.clone(), "").at_speed(150.0);
        assert!(scene.free("sink"));
        let shown = scene.chase(1.0);
        let landed = scene.run.ship().salvaged().next().map(|part| [part.cell.column, part.cell.row]);
        assert!(landed.is_some() && landed == shown, "{}: {landed:?}, shown {shown:?}", craft.name());
    }
}

#[test]
fn a_part_flies_on_ahead_and_is_left_behind_by_a_ship_that_steers_round_it() {
    let mut scene = scene(starter(), "").at_speed(260.0);
    scene.free("ingot");
    (0..ticks(0.8)).for_each(|_| scene.burn(0.0));
    let (loose, ship) = (scene.run.loose_parts()[0], scene.run.ship());
    assert!((120.0..260.0).contains(&(ship.position.y - loose.position.y)));
    assert_near(loose.velocity.y, ship.velocity.y, 10.0);
    scene.chase(-1.0);
    assert_eq!(scene.held(), 0);
}

#[test]
fn ramming_a_ship_of_parts_sends_some_on_ahead() {
    let frees_a_part = |lane: &i32| {
        let mut scene = scene(starter(), "").at_speed(700.0);
        scene.run.ramjet_mut().unwrap().mach.restore(SavedMach { stage: 3, pressure: 0.8, ceiling: 3 });
        let at = ahead(260.0) + Vec2::new(15.0 * *lane as f32, 0.0);
        scene.run.summon(scene.run.pack().find("corsair").unwrap(), at);
        !scene.play_held(60, Input::stick(0.0, true)).run.loose_parts().is_empty()
    };
    // Only cargo comes loose, and a lane may have none.
    assert!((-3..=3).filter(frees_a_part).count() >= 4);
}

#[test]
fn each_part_goes_to_the_side_that_it_works_from() {
    let pack = Pack::core();
    for id in pack.all::<ShipPart>().filter(|&id| pack[id].can_be_salvaged()) {
        let mut scene = scene(starter(), "");
        scene.fit(id, Vec2::new(40.0, 40.0));
        let at = scene.run.ship().salvaged().next().unwrap().offset;
        let is_right = match pack[id].side {
            Side::Bow => at.y < 0.0,
            Side::Stern => at.y > 0.0,
            Side::Flank | Side::Anywhere => at.x > 0.0,
        };
        assert!(is_right, "{} is at {at}", pack[id].id);
    }
}

#[test]
fn a_full_ship_swaps_its_most_repeated_part_and_makes_room_for_a_rare_one() {
    let mut scene =
        scene(starter(), r#""salvage": {"room": 3}"#).with_parts(&["saw", "sink", "sink"]).at_speed(150.0);
    assert!(!scene.free("thruster"), "nothing works from the stern, for it to replace");
    for id in ["vane", "reactor"] {
        assert!(scene.free(id));
        scene.chase(1.0);
    }
    let held: Vec<&str> =
        scene.run.ship().salvaged().map(|part| &*scene.run.pack()[part.cell.part.id].id).collect();
    assert_eq!(held, ["saw", "sink", "vane", "reactor"]);
    assert!(!scene.free("armour"), "a rare part is never swapped out");
}

#[test]
fn a_hit_knocks_a_part_off_and_it_can_be_caught_again_damaged() {
    for craft in [starter(), every_craft().pop().unwrap()] {
        let mut scene = scene(craft, "").at_speed(150.0).with_parts(&["gullet"]);
        let wave = |scene: &Scene| scene.run.build().ratings()[Stat::BowWave];
        assert!(wave(&scene) > 1.0);
        scene.knock();
        assert_eq!((scene.held(), scene.run.loose_parts().len(), wave(&scene)), (0, 1, 1.0));
        scene.chase(1.0);
        assert!(scene.run.ship().salvaged().next().unwrap().health < 1.0 && wave(&scene) > 1.0);
        assert_eq!((scene.run.log().parts_lost, scene.run.log().parts_caught), (1, 1));
    }
}

#[test]
fn the_rules_of_a_built_ships_own_part_stop_when_it_is_lost() {
    let bell = r#""parts": [{"id": "frame", "rules": [{"on": "tick", "do": {"blast": {"radius": 10}}}]}]"#;
    let mut scene = scene(Craft::Built { blueprint: Blueprint::parse("#\nC").unwrap(), trim: true }, bell);
    let blasts = |scene: &mut Scene| {
        scene.events.clear();
        scene.play(10, coast()).count(|event| matches!(event, Event::Blast { .. }))
    };
    assert_eq!(blasts(&mut scene), 10);
    scene.run.world_mut().ship.invulnerable_ticks = 0;
    scene.run.world_mut().hurt(500.0, ahead(50.0));
    scene.play(1, coast());
    assert_eq!(blasts(&mut scene), 0);
    scene.run.world_mut().rebuild();
    scene.play(1, coast());
    assert_eq!(blasts(&mut scene), 10);
}

#[test]
fn mass_carries_a_ram_through_and_costs_agility_and_a_bigger_target() {
    let [bare, laden] = [&[][..], &["armour"; 10]].map(|parts| {
        let mut scene = scene(starter(), "").with_parts(parts).at_speed(280.0);
        scene.run.summon(scene.run.pack().find("hive").unwrap(), ahead(130.0));
        scene.until(coast(), |event| matches!(event, Event::Ram { .. }));
        scene.run
    });
    let (bare, laden) = (bare.ship(), laden.ship());
    assert!(laden.speed() > bare.speed() * 1.2, "{} and {}", laden.speed(), bare.speed());
    assert!(laden.stats().turn_rate < bare.stats().turn_rate && laden.stats().thrust < bare.stats().thrust);
    assert!(laden.radius() > bare.radius() * 1.5);
}

/// The seconds that a half turn takes, then the speed after a burn, and how far the burn strays from the stick.
fn sea_trial(run: &Expedition) -> (f32, f32, f32) {
    let mut scene = Scene::of(run.clone()).at_speed(0.0);
    let about = run.ship().thrust_heading() + PI * 0.99;
    let turning = (0..ticks(12.0)).take_while(|_| {
        scene.burn(about);
        shortest_turn(scene.run.ship().thrust_heading(), about).abs() > 0.2
    });
    let seconds = turning.count() as f32 / 60.0;
    (0..ticks(4.0)).for_each(|_| scene.burn(about));
    let ship = scene.run.ship();
    (seconds, ship.speed(), shortest_turn(heading_of(ship.velocity), about).abs())
}

#[test]
fn whatever_it_catches_and_loses_a_ship_can_still_turn_hold_a_line_and_get_up_speed() {
    let mut crafts = every_craft();
    crafts.extend(stock_designs().into_iter().map(|blueprint| Craft::Built { blueprint, trim: false }));
    for (seed, craft) in crafts.into_iter().enumerate() {
        let (mut scene, mut random) = (scene(craft.clone(), ""), Random::new(seed as u64, "salvage"));
        scene.play(1, coast());
        let (bare_turn, bare_speed, bare_stray) = sea_trial(&scene.run);
        // One ship in three is given nothing but the heaviest part, and one nothing but the strongest, all from one side.
        let only = ["", "ingot", "booster"].map(|id| scene.run.pack().find(id))[seed % 3];
        for round in 0..4 {
            for _ in 0..6 {
                let part = only.or_else(|| scene.run.pack().find_part(&mut random, 3.0)).unwrap();
                scene.fit(part, only.map_or(random.direction(), |_| Vec2::X) * 60.0);
            }
            (0..random.below(3)).for_each(|_| scene.knock());
            scene.run.world_mut().rebuild();
            scene.play(1, coast());
            let (turn, speed, stray) = sea_trial(&scene.run);
            assert!(
                turn < bare_turn * 1.7 + 0.2 && speed > bare_speed * 0.62 && stray < bare_stray + 0.2,
                "{} in round {round}: {turn} s, {speed}, {stray} rad; bare, {bare_turn} s, {bare_speed}, {bare_stray} rad\n{}",
                craft.name(),
                scene.run.assembly().blueprint("").to_text()
            );
        }
        assert!(scene.held() >= 12, "{} holds {}", craft.name(), scene.held());
    }
}

#[test]
fn parts_their_damage_and_the_loose_ones_are_in_the_hash_and_outlast_a_checkpoint() {
    for craft in [starter(), every_craft().pop().unwrap()] {
        let mut scene =
            Scene::of(Expedition::new(&Setup::new(craft), 3).unwrap()).with_parts(&["armour", "vane", "saw"]);
        let whole = hash_of(&scene.run);
        let mut dented = scene.run.assembly();
        dented.pieces.last_mut().unwrap().health = 0.37;
        scene.run.set_assembly(&dented);
        let damaged = hash_of(&scene.run);
        scene.free("drill");
        assert!(whole != damaged && damaged != hash_of(&scene.run));

        let stored = serde_json::to_string(&scene.run.suspend()).unwrap();
        let resumed = Expedition::new(&serde_json::from_str(&stored).unwrap(), 3).unwrap();
        assert_eq!(resumed.assembly(), dented);
        assert_eq!(resumed.ship().stats(), scene.run.ship().stats());
        assert!(resumed.loose_parts()[0].position.distance(scene.run.loose_parts()[0].position) < 0.01);
    }
}

#[test]
fn a_stored_ship_opens_and_a_damaged_one_is_refused_by_name() {
    let stored = include_str!("../fixtures/salvage-v1.json");
    let open = |text: &str| {
        let resume = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
        Expedition::new(&Setup { resume, ..Setup::new(starter()) }, 1)
    };
    let run = open(stored).unwrap();
    let healths: Vec<f32> = run.ship().salvaged().map(|part| part.health).collect();
    assert_eq!((healths, run.loose_parts().len(), run.log().first_part), (vec![0.5, 1.0], 1, 31));
    for (sound, damaged, cause) in [
        ("^ 7 8 0.5", "^ 7 99 0.5", "is no part of a ship"),
        ("^ 7 8 0.5", "^ 7 8 NaN", "is no part of a ship"),
        ("^ 7 8", "^ 7 7", "is where another part is"),
        ("C 7 7", "A 7 7", "exactly one core"),
        ("^ 7 8", "? 7 8", "resume.ship: unknown character"),
        ("sink 1", "sunk 1", "resume.loose"),
    ] {
        let refusal = open(&stored.replace(sound, damaged)).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn twenty_parts_or_more_each_look_their_own_and_say_what_they_do() {
    let parts: Vec<_> = Pack::core().parts.iter().filter(|part| part.can_be_salvaged()).collect();
    assert!(parts.len() >= 20 && parts.iter().any(|part| part.rare));
    for (place, part) in parts.iter().enumerate() {
        assert!((1..=32).contains(&part.gist.len()), "{}", part.id);
        let is_alike = |other: &&ShipPart| {
            other.art == part.art && (other.kind == part.kind || !part.art.layers().is_empty())
        };
        assert!(!parts[..place].iter().any(is_alike), "{}", part.id);
    }
}
