//! The graceful approach must come naturally: crude, late inputs that only obey the HUD are enough.

use std::collections::VecDeque;

use ramjet::math::ticks;
use ramjet::modes::Rules;
use ramjet::modes::landing::grade::Medal;
use ramjet::modes::landing::guide::{FLARE_CALL, stopping_distance};
use ramjet::modes::landing::{Landing, Setup, sites};
use ramjet::sim::flight::lander::AIRFRAMES;

use crate::rig::*;

/// Hands off until the flare is called. Then all or nothing on the stick, by the stop marker.
fn obey_the_hud(setup: &Setup, reaction: f32) -> Landing {
    let mut late = VecDeque::new();
    let mut flaring = false;
    fly_out(setup, 0, |landing| {
        let (lander, craft) = (landing.lander(), landing.lander().craft());
        let pad = &landing.plan().site.pads[0];
        let (way, speed) =
            (landing.pad_centre(pad) - craft.position, craft.velocity.x - landing.pad_velocity().x);
        let stop = stopping_distance(lander.airframe(), &lander.sky, speed) * speed.signum();
        flaring |= way.x < stop * FLARE_CALL;
        let stick = if speed > 3.0 && stop > way.x - pad.width / 2.0 {
            1.0
        } else if speed < 4.0 && way.x > pad.width / 4.0 {
            -1.0
        } else {
            0.0
        };
        let descends = way.y > way.x * 0.25;
        let input = if flaring { hover(-f32::from(descends), stick) } else { manual(0.22, 0.0) };
        late.resize(ticks(reaction) as usize, input);
        late.push_back(input);
        late.pop_front().unwrap()
    })
}

#[test]
fn a_slow_beginner_who_obeys_the_hud_wins_a_medal_wherever_the_pad_is_ahead_through_air() {
    for site in sites().iter().filter(|site| site.density > 0.0 && site.entry.x < 0.0) {
        for airframe in &AIRFRAMES {
            for reaction in [0.2, 0.35] {
                let landing = obey_the_hud(&Setup::new(site, airframe), reaction);
                assert!(
                    Medal::for_score(landing.score()).is_some(),
                    "{} {} {reaction}",
                    site.id,
                    airframe.id
                );
            }
        }
    }
}
