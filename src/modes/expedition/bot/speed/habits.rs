//! How a build changes what is good flying. It is read off the rules, so it holds for any pack's cards.

use crate::math::ticks;
use crate::modes::expedition::{Expedition, Link, Source, Ties};
use crate::pack::{Condition, Effect, Moment, Rule};

/// What each card that pays for a ram adds to the worth of prey, after the first two.
const APPETITE: f32 = 0.3;
/// What each card that pays for parts adds to the worth of one, after the first.
const GREED: f32 = 1.5;

#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    /// Whether a burnout ends in a slam, and the hull can pay for one.
    pub burns_out: bool,
    /// Whether a slam from outside the window hurts.
    pub waits_for_window: bool,
    /// The ticks to coast for, so that the next thrust starts with a slam or a surge.
    pub coasts: u32,
    /// The length of the line that it can swing on, or 0.
    pub line: f32,
    /// Whether its cards pay more for a cool engine than for a hot one.
    pub keeps_cool: bool,
    /// Whether they pay more for a hot one, and for the fires that it lights, than for slams.
    pub keeps_hot: bool,
    /// Multiplies what an enemy is worth to ram.
    pub appetite: f32,
    /// Added to what a loose part is worth.
    pub greed: f32,
    /// Whether its cards pay for being hit, and the shield is full enough to take one.
    pub is_bold: bool,
    /// Whether breaking rock pays.
    pub smashes: bool,
}

impl Habits {
    pub fn of(expedition: &Expedition) -> Self {
        let (mut habits, ship, pack) = (Self::default(), expedition.ship(), expedition.pack());
        let (mut wanting, mut rams, mut hurts) = ([0; 5], 0, 0);
        for (holder, level) in expedition.build().rule_holders() {
            let (ties, rules) = (Ties::of(holder, pack), holder.rules(pack));
            rules.iter().for_each(|rule| habits.learn(rule, level));
            habits.smashes |= ties.wants(Link::Rock);
            // Parts come and go, and one rule of a hull's is no build.
            if !matches!(holder, Source::Part(_) | Source::Hull(_) | Source::Twist(_)) {
                rams += i32::from(rules.iter().any(|rule| rule.on == Moment::Ram));
                hurts +=
                    i32::from(rules.iter().any(|rule| matches!(rule.on, Moment::Hurt | Moment::ShieldBreak)));
                for (count, link) in
                    wanting.iter_mut().zip([Link::Cold, Link::Heat, Link::Fire, Link::Slams, Link::Parts])
                {
                    *count += i32::from(ties.wants(link));
                }
            }
        }
        let [cold, heat, fire, slams, parts] = wanting;
        Self {
            burns_out: habits.burns_out && ship.hp() > ship.stats().hp * 0.6,
            keeps_cool: cold - heat >= 2,
            keeps_hot: heat + fire.min(heat) - cold - slams / 2 >= 3,
            is_bold: hurts >= 2 && ship.shield.charge() > ship.shield.capacity() * 0.8,
            appetite: 1.0 + APPETITE * (rams - 2).clamp(0, 5) as f32,
            greed: GREED * (parts - 1).clamp(0, 4) as f32,
            ..habits
        }
    }

    fn learn(&mut self, rule: &Rule, level: u8) {
        for effect in &rule.r#do.0 {
            match (effect, rule.on, rule.r#if.0.first()) {
                (Effect::Swing(line), ..) => self.line = line.at(level),
                (Effect::Harm(_), _, Some(Condition::PerfectSlam(false))) => self.waits_for_window = true,
                (Effect::Slam(_), Moment::Recover, _) => self.burns_out = true,
                (Effect::Slam(_) | Effect::Surge(_), _, Some(Condition::CoastedFor(seconds))) => {
                    self.coasts = self.coasts.max(ticks(seconds.at(level)) + 1);
                }
                _ => {}
            }
        }
    }
}
