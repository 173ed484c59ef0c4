//! Inputs as columns of numbers. A column of like values deflates far better than rows do.

use super::numbers::{from_differences, to_differences};
use crate::input::{Aim, Axis, Buttons, Choice, Edit, Input};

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
    let mut levers = [input.pitch, input.throttle, input.yaw].map(|axis| i32::from(axis.0));
    let choice = match input.choice {
        None => 0,
        Some(Choice::Take(index)) => TAKE + 4 * i32::from(index),
        Some(Choice::Banish(index)) => BANISH + 4 * i32::from(index),
        Some(Choice::Reroll) => REROLL,
        // The first release reads this as a reroll with two levers held, and so still opens the replay.
        Some(Choice::Refit(edit)) => {
            let (kind, cells) = match edit {
                Edit::Move(from, to) => (1, [from, to]),
                Edit::Turn(cell) => (2, [cell; 2]),
                Edit::Drop(cell) => (3, [cell; 2]),
                Edit::Undo => (4, [[0; 2]; 2]),
            };
            [levers[0], levers[1]] =
                cells.map(|[column, row]| ((row.min(15) << 4 | column.min(15)) as i8).into());
            REROLL + 4 * kind
        }
    };
    let [pitch, throttle, yaw] = levers;
    [input.aim.is_some().into(), aim, input.buttons.0.into(), pitch, throttle, yaw, choice]
}

fn from_row(row: [i32; COLUMNS]) -> Option<Input> {
    let [held, _, buttons, pitch, throttle, yaw, choice] = row;
    let axis = |number: i32| number.try_into().ok().map(Axis);
    let index = u8::try_from(choice >> 2).ok()?;
    if choice & 3 == REROLL && index > 0 {
        let [from, to] = [pitch, throttle].map(|cell| [cell as u8 & 15, cell as u8 >> 4]);
        let edits = [Edit::Move(from, to), Edit::Turn(from), Edit::Drop(from), Edit::Undo];
        return Some(Input::choose(Choice::Refit(*edits.get(usize::from(index) - 1)?)));
    }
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
