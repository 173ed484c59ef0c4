//! Inputs as columns of numbers. A column of like values deflates far better than rows do.

use super::numbers::{from_differences, to_differences};
use crate::input::{Aim, Axis, Buttons, Choice, Input};

/// Whether the stick is held, aim, buttons, pitch, throttle, yaw and choice.
pub const COLUMNS: usize = 7;
const AIM: usize = 1;

const TAKE: i32 = 1;
const BANISH: i32 = 2;
const REROLL: i32 = 3;

pub fn to_numbers(inputs: &[Input]) -> Vec<i32> {
    let ticks = inputs.len();
    let mut numbers = vec![0; ticks * COLUMNS];
    let mut aim = 0_i32;
    for (tick, input) in inputs.iter().enumerate() {
        // The aim is unwound, so that crossing north is a small step like any other.
        if let Some(Aim(heading)) = input.aim {
            aim = aim.wrapping_add((heading.wrapping_sub(aim as u16) as i16).into());
        }
        for (column, number) in to_row(input, aim).into_iter().enumerate() {
            numbers[column * ticks + tick] = number;
        }
    }
    numbers.chunks_mut(ticks.max(1)).for_each(to_differences);
    numbers
}

pub fn from_numbers(mut numbers: Vec<i32>) -> Result<Vec<Input>, String> {
    let ticks = numbers.len() / COLUMNS;
    numbers.chunks_mut(ticks.max(1)).for_each(from_differences);
    let input = |tick| {
        from_row(std::array::from_fn(|column| numbers[column * ticks + tick]))
            .ok_or_else(|| format!("tick {} holds no possible input", tick + 1))
    };
    (0..ticks).map(input).collect()
}

fn to_row(input: &Input, aim: i32) -> [i32; COLUMNS] {
    let choice = match input.choice {
        None => 0,
        Some(Choice::Take(index)) => TAKE + 4 * i32::from(index),
        Some(Choice::Banish(index)) => BANISH + 4 * i32::from(index),
        Some(Choice::Reroll) => REROLL,
    };
    let [pitch, throttle, yaw] = [input.pitch, input.throttle, input.yaw].map(|axis| axis.0.into());
    [input.aim.is_some().into(), aim, input.buttons.0.into(), pitch, throttle, yaw, choice]
}

fn from_row(row: [i32; COLUMNS]) -> Option<Input> {
    let [held, _, buttons, pitch, throttle, yaw, choice] = row;
    let axis = |number: i32| number.try_into().ok().map(Axis);
    let index = u8::try_from(choice >> 2).ok()?;
    Some(Input {
        aim: (held != 0).then_some(Aim(row[AIM] as u16)),
        buttons: Buttons(buttons.try_into().ok()?),
        pitch: axis(pitch)?,
        throttle: axis(throttle)?,
        yaw: axis(yaw)?,
        choice: match choice & 3 {
            TAKE => Some(Choice::Take(index)),
            BANISH => Some(Choice::Banish(index)),
            REROLL => Some(Choice::Reroll),
            _ => None,
        },
    })
}
