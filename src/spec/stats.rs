//! A hull's numbers. Each is declared once here, for parsing, checking, tuning and the manual.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::json::{self, Json};

/// No ship is ever faster, in units/s.
pub const SPEED_LIMIT: f32 = 5000.0;

/// One row of the table of hull fields.
pub struct Field {
    /// As ships.json spells it.
    pub name: &'static str,
    pub meaning: &'static str,
    pub kind: FieldKind,
    get: fn(&Stats) -> f32,
    set: fn(&mut Stats, f32),
}

#[derive(Clone, Copy, Debug)]
pub enum FieldKind {
    /// `slider` is the part of the range that is worth exploring by hand.
    Number { range: Range, slider: (f32, f32) },
    /// One of these names. As a number, it is the name's index.
    Choice(&'static [&'static str]),
    /// True or false. As a number, it is 1 or 0.
    Flag,
}

/// The values that a number may take. An open end excludes its limit.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub low: f32,
    pub high: f32,
    low_open: bool,
    high_open: bool,
}

impl Range {
    pub fn contains(self, value: f32) -> bool {
        self.clamp(value) == value
    }

    /// The nearest allowed value. NaN becomes the lowest.
    pub fn clamp(self, value: f32) -> f32 {
        let low = if self.low_open { self.low + f32::MIN_POSITIVE } else { self.low };
        let high = if self.high_open { self.high.next_down() } else { self.high };
        value.max(low).min(high)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let over = if self.low_open { "over " } else { "" };
        let under = if self.high_open { "under " } else { "" };
        write!(formatter, "{over}{} to {under}{}", self.low, self.high)
    }
}

const fn between(low: f32, high: f32) -> Range {
    Range { low, high, low_open: false, high_open: false }
}

const fn positive_to(high: f32) -> Range {
    Range { low_open: true, ..between(0.0, high) }
}

const fn under(high: f32) -> Range {
    Range { high_open: true, ..between(0.0, high) }
}

const fn number(range: Range, slider_low: f32, slider_high: f32) -> FieldKind {
    FieldKind::Number { range, slider: (slider_low, slider_high) }
}

/// A field's type, seen as a number so that one table serves them all.
trait Setting {
    fn to_number(self) -> f32;
    fn from_number(number: f32) -> Self;
}

impl Setting for f32 {
    fn to_number(self) -> f32 {
        self
    }
    fn from_number(number: f32) -> Self {
        number
    }
}

impl Setting for bool {
    fn to_number(self) -> f32 {
        u8::from(self).into()
    }
    fn from_number(number: f32) -> Self {
        number >= 0.5
    }
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $text:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl $name {
            const KIND: FieldKind = FieldKind::Choice(&[$($text),+]);
        }

        impl Setting for $name {
            fn to_number(self) -> f32 {
                (self as u8).into()
            }
            fn from_number(number: f32) -> Self {
                let all = [$(Self::$variant),+];
                all[(number.round() as usize).min(all.len() - 1)]
            }
        }
    };
}

choice! {
    /// How thrust changes on the way to the cap.
    AccelCurve { Linear = "linear", EaseIn = "ease_in", EaseOut = "ease_out", Instant = "instant" }
}

choice! {
    /// How drag changes with speed.
    DragCurve {
        Linear = "linear", Exponential = "exponential", FrontLoaded = "front_loaded",
        BackLoaded = "back_loaded", Overshoot = "overshoot"
    }
}

choice! {
    /// A hull's weight in a ram.
    Class { Light = "light", Medium = "medium", Heavy = "heavy" }
}

impl Class {
    pub fn mass(self) -> f32 {
        self.to_number() + 1.0
    }
}

macro_rules! stats {
    ($($field:ident: $type:ty = $baseline:expr, $name:literal, $kind:expr, $meaning:literal;)+) => {
        /// Every number of a hull: what ships.json sets and what upgrades, mods and tuning change.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Stats { $(#[doc = $meaning] pub $field: $type,)+ }

        impl Default for Stats {
            fn default() -> Self {
                Self { $($field: $baseline,)+ }
            }
        }

        /// One row for each field of [`Stats`].
        pub const FIELDS: &[Field] = &[$(Field {
            name: $name,
            meaning: $meaning,
            kind: $kind,
            get: |stats| stats.$field.to_number(),
            set: |stats, number| stats.$field = Setting::from_number(number),
        },)+];
    };
}

stats! {
    thrust: f32 = 130.0, "thrust", number(between(0.0, 50_000.0), 0.0, 1000.0),
        "Acceleration before boost, in units/s²";
    max_speed: f32 = 95.0, "maxSpeed", number(positive_to(SPEED_LIMIT), 20.0, 800.0),
        "Speed cap before boost, in units/s";
    drag: f32 = 0.26, "drag", number(between(0.0, 10_000.0), 0.0, 1.5),
        "How quickly speed is lost, thrusting or not";
    turn_rate: f32 = 0.14, "turnRate", number(between(0.0, 100.0), 0.01, 0.5),
        "Fastest turn, in radians a tick";
    accel_curve: AccelCurve = AccelCurve::Linear, "accelCurve", AccelCurve::KIND,
        "How thrust changes on the way to the cap";
    drag_curve: DragCurve = DragCurve::Exponential, "dragCurve", DragCurve::KIND,
        "How drag changes with speed";
    heat_buildup: f32 = 12.0, "heatBuildup", number(between(0.0, 100_000.0), 0.0, 150.0),
        "How quickly thrust makes heat";
    heat_cooldown: f32 = 40.0, "heatCooldown", number(between(1.0, 100_000.0), 1.0, 150.0),
        "Heat lost a second on letting go; it also sets the length of a stall";
    burnout_severity: f32 = 0.35, "burnoutSeverity", number(between(0.0, 10_000.0), 0.0, 3.0),
        "A burnout costs 16 times this many hit points";
    heat_shake_threshold: f32 = 0.85, "heatShakeThreshold", number(under(1.0), 0.0, 0.99),
        "Share of full heat at which the camera starts to shake";
    heat_shake_intensity: f32 = 0.0, "heatShakeIntensity", number(between(0.0, 1000.0), 0.0, 10.0),
        "Camera shake at full heat, in units";
    stop_shake_intensity: f32 = 0.0, "stopShakeIntensity", number(between(0.0, 1000.0), 0.0, 10.0),
        "Camera shake on coasting to a stop, in units";
    stop_spring_amt: f32 = 0.0, "stopSpringAmt", number(between(0.0, 1.0), 0.0, 1.0),
        "How far drag eases off when coasting under 15 units/s";
    terrain_restitution: f32 = 1.09, "terrainRestitution", number(between(1.0, 2.0), 1.0, 2.0),
        "1 plus the share of speed that comes back off rock";
    terrain_friction: f32 = 0.01, "terrainFriction", number(between(0.0, 10.0), 0.0, 1.0),
        "Friction against rock";
    ram_threshold: f32 = 150.0, "ramThreshold", number(under(SPEED_LIMIT), 0.0, 500.0),
        "Speed at which a bump becomes a ram, in units/s";
    ram_damage_lo: f32 = 40.0, "ramDamageLo", number(between(0.0, 1e6), 0.0, 300.0),
        "Ram damage at the threshold";
    ram_damage_hi: f32 = 1000.0, "ramDamageHi", number(between(0.0, 1e6), 0.0, 8000.0),
        "Ram damage at 5000 units/s";
    melee_mult: f32 = 1.0, "meleeMult", number(between(0.0, 1000.0), 0.0, 5.0),
        "Multiplies ram damage";
    class: Class = Class::Medium, "class", Class::KIND,
        "Mass in a ram: 1, 2 or 3, times shipScale";
    ship_scale: f32 = 1.0, "shipScale", number(positive_to(20.0), 0.4, 3.0),
        "Multiplies the hull's size and mass";
    rotates: bool = true, "rotates", FieldKind::Flag,
        "False keeps the hull at fixedAngleDeg; it thrusts wherever the stick points";
    fixed_angle_deg: f32 = 0.0, "fixedAngleDeg", number(between(-360.0, 360.0), 0.0, 360.0),
        "Facing of a hull that does not rotate, in degrees clockwise from up";
    hp: f32 = 100.0, "hp", number(positive_to(1e6), 1.0, 400.0),
        "Hit points";
    shield: f32 = 50.0, "shield", number(between(0.0, 1e6), 0.0, 250.0),
        "Shield capacity";
    shield_regen_delay: f32 = 4.0, "shieldRegenDelay", number(between(0.0, 3600.0), 0.0, 12.0),
        "Seconds without damage before the shield recovers";
    shield_regen_rate: f32 = 6.0, "shieldRegenRate", number(between(0.0, 1e6), 0.0, 50.0),
        "Shield regained a second";
}

impl Field {
    pub fn get(&self, stats: &Stats) -> f32 {
        (self.get)(stats)
    }

    /// Sets the field to the allowed value that is nearest to `value`.
    pub fn set(&self, stats: &mut Stats, value: f32) {
        let allowed =
            if let FieldKind::Number { range, .. } = self.kind { range.clamp(value) } else { value };
        (self.set)(stats, allowed);
    }

    pub fn to_json(&self, stats: &Stats) -> Value {
        let value = self.get(stats);
        match self.kind {
            FieldKind::Number { .. } => json::number(value),
            FieldKind::Choice(names) => names[value as usize].into(),
            FieldKind::Flag => bool::from_number(value).into(),
        }
    }

    pub(super) fn read(&self, stats: &mut Stats, json: &Json) -> Result<(), String> {
        let value = match self.kind {
            FieldKind::Number { .. } => json.number()? as f32,
            FieldKind::Choice(names) => json.choice(names)? as f32,
            FieldKind::Flag => json.flag()?.to_number(),
        };
        self.check(value)?;
        self.set(stats, value);
        Ok(())
    }

    fn check(&self, value: f32) -> Result<(), String> {
        match self.kind {
            FieldKind::Number { range, .. } if !range.contains(value) => {
                Err(format!("{value} is out of range; it must be {range}"))
            }
            _ => Ok(()),
        }
    }
}

impl Stats {
    /// The same numbers, each brought within its range.
    #[must_use]
    pub fn clamped(&self) -> Self {
        let mut clamped = *self;
        FIELDS.iter().for_each(|field| field.set(&mut clamped, field.get(self)));
        clamped
    }

    pub fn check(&self) -> Result<(), String> {
        FIELDS.iter().try_for_each(|field| {
            field.check(field.get(self)).map_err(|cause| format!("field \"{}\": {cause}", field.name))
        })
    }

    fn from_json(json: &Json) -> Result<Self, String> {
        let mut stats = Self::default();
        let names: Vec<_> = FIELDS.iter().map(|field| field.name).collect();
        json.read_fields(&names, &mut |index, value| FIELDS[index].read(&mut stats, value))?;
        Ok(stats)
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(FIELDS.iter().map(|field| (field.name, field.to_json(self))))
    }
}

impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Json::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
