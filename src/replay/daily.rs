//! The daily run: one seed and one hull for everyone, changing at midnight UTC.

use std::fmt;

use crate::math::Random;
use crate::modes::{Outcome, expedition};
use crate::pack::{SharedPack, Twist};
use crate::run::{Setup, Summary, grouped};
use crate::spec::{Craft, Hull, Stats};

/// Each pack, and the first day that is flown under it.
const PACKS: [(u32, &str); 2] = [(0, "rules-1"), (20_816, "rules-2")];

/// A UTC date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    /// Short enough to be typed as `?seed=`.
    pub fn seed(self) -> u64 {
        Random::new(self.0.into(), "daily").seed() >> 32
    }

    pub fn hull(self) -> Hull {
        self.hull_under(&self.pack())
    }

    fn pack(self) -> SharedPack {
        let begun = PACKS.iter().rfind(|(first_day, _)| *first_day <= self.0);
        begun.and_then(|(_, id)| SharedPack::built_in(id).ok()).unwrap_or_default()
    }

    /// The pack's built-in hulls take turns, so an edited ships.json changes nothing here.
    fn hull_under(self, pack: &SharedPack) -> Hull {
        let fleet = pack.hulls.fleet();
        // The baseline is a yardstick: it never reaches ram speed by itself.
        let hulls: Vec<&Hull> = fleet.hulls().iter().filter(|hull| hull.stats != Stats::default()).collect();
        hulls[self.0 as usize % hulls.len()].clone()
    }

    /// The pack's daily twists take turns too. The first rules have none.
    fn twist_under(self, pack: &SharedPack) -> Option<Twist> {
        let twists: Vec<&Twist> = pack.twists.iter().filter(|twist| twist.daily).collect();
        twists.get(self.0 as usize % twists.len().max(1)).copied().cloned()
    }

    pub fn twist(self) -> Option<Twist> {
        self.twist_under(&self.pack())
    }

    /// The day's hull and twist, with every card in the deck and no mods, whatever the player has unlocked.
    pub fn setup(self) -> Setup {
        self.setup_under(self.pack())
    }

    fn setup_under(self, pack: SharedPack) -> Setup {
        let craft = Craft::Hull(self.hull_under(&pack));
        let twists = self.twist_under(&pack).map(|twist| twist.id).into_iter().collect();
        expedition::Setup { pack, twists, ..expedition::Setup::new(craft) }.into()
    }

    /// 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        // The first day of 1970 was a Thursday.
        (self.0 as usize % 7 + 3) % 7
    }

    /// The day whose run this is: this one, or any of the ten years before, since a run may wait to be continued.
    pub fn daily_of(self, setup: &Setup, seed: u64) -> Option<Self> {
        let day = (self.0.saturating_sub(3653)..=self.0).rev().map(Self).find(|day| day.seed() == seed)?;
        // An older release flies the same day under the pack that it has.
        let pack = Some(setup.pack().clone()).filter(|pack| pack.carried_text().is_none())?;
        (setup.clone().afresh() == day.setup_under(pack)).then_some(day)
    }

    /// A few lines to paste into a chat.
    pub fn result_text(self, result: &Summary, streak: u32) -> String {
        let ending = if result.outcome == Outcome::Won { "won in" } else { "lasted" };
        let (score, time) = (grouped(result.score), result.seconds().clock());
        let streak = if streak > 1 { format!("\n🔥 {streak} days in a row") } else { String::new() };
        let twist = self.twist().map_or(String::new(), |twist| format!(" · {}", twist.name));
        format!(
            "Ramjet daily {self}{twist}\n{} {score} points, {ending} {time}{streak}",
            sector_squares(result)
        )
    }

    /// Year, month and day of the month.
    fn date(self) -> (u32, u32, u32) {
        // The calendar repeats every 400 years, which bounds the counting.
        const CYCLE_DAYS: u32 = 146_097;
        let (mut year, mut month, mut days) = (1970 + self.0 / CYCLE_DAYS * 400, 1, self.0 % CYCLE_DAYS);
        while let Some(rest) = days.checked_sub(days_in_month(year, month)) {
            (year, month, days) = (year + month / 12, month % 12 + 1, rest);
        }
        (year, month, days + 1)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// A square for each sector: cleared, lost in, or not reached.
fn sector_squares(result: &Summary) -> String {
    let reached = result.figure("sector").unwrap_or(1.0) as u32;
    let square = |sector: u32| match sector {
        _ if result.outcome == Outcome::Won || sector < reached => '🟩',
        _ if sector == reached => '💥',
        _ => '⬛',
    };
    (1..=3).map(square).collect()
}
