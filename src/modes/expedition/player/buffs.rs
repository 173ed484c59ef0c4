//! Buffs: changes to the ship's numbers that pile up and lapse.

use super::Player;
use super::ratings::{Ratings, Tweaks};
use crate::math::ticks;
use crate::modes::expedition::tick::Tick;
use crate::pack::declare::Table;
use crate::pack::{Buff, Effect, Pack};

impl Player {
    pub(super) fn stack(&mut self, buff: &Buff, place: usize, tick: &Tick) {
        let active = &mut self.rulebook.active[place];
        active.until = tick.now + ticks(buff.seconds);
        if f32::from(active.stacks + 1) <= buff.stacks.at(active.level) {
            active.stacks += 1;
            self.retune_to_buffs(tick.pack);
        }
    }

    pub(super) fn let_buffs_lapse(&mut self, tick: &Tick) {
        let mut has_lapsed = false;
        for active in self.rulebook.active.iter_mut().filter(|active| active.until <= tick.now) {
            has_lapsed |= std::mem::take(&mut active.stacks) > 0;
        }
        if has_lapsed {
            self.retune_to_buffs(tick.pack);
        }
    }

    /// Gives the ship its build's numbers, as the buffs at work change them.
    pub(super) fn retune_to_buffs(&mut self, pack: &Pack) {
        self.buffed = None;
        for active in self.rulebook.active.iter().filter(|active| active.stacks > 0) {
            for effect in &active.rule(pack).r#do.0 {
                let Effect::Buff(Buff { scale, .. }) = effect else { continue };
                let tweaks = [Tweaks { add: &Table(Vec::new()), scale, level: active.level }];
                (0..active.stacks).for_each(|_| {
                    self.buffed = Some(self.buffed.unwrap_or(*self.build.ratings()).tweaked(&tweaks));
                });
            }
        }
        self.world.retune(self.ratings().hull());
    }

    /// The ship's numbers just now.
    pub(super) fn ratings(&self) -> &Ratings {
        self.buffed.as_ref().unwrap_or(self.build.ratings())
    }
}
