//! What a driver sees of a race or a landing.

use std::f32::consts::FRAC_PI_2;

use ramjet::modes::landing::Landing;
use ramjet::modes::race::{PLAYER, Race, Scene, seat_name};
use ramjet::sim::flight::lander::Profile;
use ramjet::sim::flight::saucer::RADIUS;
use ramjet::spec::json::number;
use serde_json::{Value, json};

use super::observation::{View, craft, joined, list, place, velocity};

/// The screen's area at speed, as a radius: in units, and in metres.
const RACE_VIEW: f32 = 600.0;
const LANDING_VIEW: f32 = 250.0;
/// The gates ahead that are listed. The map shows a player the whole track.
const GATES_AHEAD: i32 = 6;

pub fn race(race: &Race) -> Value {
    let Scene { course, rink, racers } = race.scene();
    let (own, racer) = (&rink.saucers[PLAYER], &racers[PLAYER]);
    let view = View { centre: own.position, radius: RACE_VIEW };
    let gauges = json!({
        "energy": number(own.power.energy), "battery": number(own.power.battery),
        "damage": own.power.damage, "initiative": own.initiative(),
    });
    let rivals = rink.saucers.iter().enumerate().filter(|(seat, _)| *seat != PLAYER).map(|(seat, rival)| {
        view.disc(rival.position, RADIUS, || joined(json!({"id": seat_name(seat)}), velocity(rival.velocity)))
    });
    let shuttles = course.shuttles.iter().map(|shuttle| {
        view.disc(shuttle.position(rink.tick()), shuttle.rail.radius, || {
            velocity(shuttle.velocity(rink.tick()))
        })
    });
    let ahead = (racer.passed..racer.passed + GATES_AHEAD).take_while(|&cell| course.has_cell(cell));
    json!({
        "stage": "race",
        "view": number(view.radius),
        "countdown": race.countdown(),
        "lap": (racer.laps_done + 1).min(race.laps()),
        "laps": race.laps(),
        "ship": joined(craft(own.position, own.velocity, own.aim, RADIUS), gauges),
        "enemies": list(rivals),
        "rocks": list(shuttles),
        "walls": list(course.walls().iter().map(|wall| view.bar([wall.from, wall.to], wall.radius))),
        "gates": ahead.map(|cell| place(course.cell(cell).exit.centre())).collect::<Value>(),
    })
}

pub fn landing(landing: &Landing) -> Value {
    let (lander, plan) = (landing.lander(), landing.plan());
    let (own, terrain) = (lander.craft(), lander.terrain());
    let view = View { centre: own.position, radius: LANDING_VIEW };
    let gauges = json!({
        "hp": if own.crashed { 0 } else { 100 },
        "altitude": number(own.height), "climb": number(-own.velocity.y), "pitch": number(own.pitch.to_degrees()),
        "yaw": number(own.yaw.to_degrees()), "fwd": number(own.fwd), "hover": own.hover,
        "fuel": number(lander.fuel_left()), "landed": own.slide.is_some(), "crashed": own.crashed,
    });
    let nose = own.angle + FRAC_PI_2 * own.side();
    let pads = plan.site.pads.iter().filter(|pad| pad.worth > 0.0).map(|pad| {
        let fields = json!({"width": number(pad.width), "worth": number(pad.worth)});
        joined(joined(place(landing.pad_centre(pad)), velocity(landing.pad_velocity())), fields)
    });
    let outline = |profile: &Profile| {
        let points = (0..profile.ys.len()).map(|index| profile.point(index));
        points.filter(|point| (point.x - view.centre.x).abs() <= view.radius).map(place).collect::<Value>()
    };
    let blocks = terrain.blocks.iter().map(|block| {
        let middle = block.top_left + block.size / 2.0 + terrain.drift.offset(lander.seconds());
        let size = json!({"width": number(block.size.x), "height": number(block.size.y)});
        view.shows(middle, block.size.length() / 2.0).then(|| joined(place(middle), size))
    });
    json!({
        "stage": "landing",
        "view": number(view.radius),
        "wind": number(lander.sky.wind),
        "ship": joined(craft(own.position, own.velocity, nose, plan.airframe.length / 2.0), gauges),
        "pads": pads.collect::<Value>(),
        "ground": outline(&terrain.ground),
        "ceiling": outline(&terrain.ceiling),
        "blocks": list(blocks),
    })
}
