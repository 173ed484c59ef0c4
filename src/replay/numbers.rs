//! Lists of mostly small numbers as bytes, and those bytes deflated.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// An `i32` takes at most five bytes of seven bits.
pub const MOST_BYTES_EACH: usize = 5;

/// Zigzag varints: 0, −1, 1, −2… become 0, 1, 2, 3…, written seven bits at a time, lowest first.
pub fn to_bytes(numbers: &[i32]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(numbers.len());
    for number in numbers {
        let mut rest = ((number << 1) ^ (number >> 31)) as u32;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    bytes
}

/// Reads exactly `count` numbers.
pub fn from_bytes(bytes: &[u8], count: usize) -> Result<Vec<i32>, String> {
    let encodings = bytes.split_inclusive(|byte| *byte < 0x80);
    let found = encodings.clone().count();
    if found != count {
        return Err(format!("{count} numbers were expected, and there are {found}"));
    }
    encodings.map(read_one).collect::<Option<_>>().ok_or_else(|| "a number is malformed".into())
}

fn read_one(bytes: &[u8]) -> Option<i32> {
    if bytes.len() > MOST_BYTES_EACH || *bytes.last()? >= 0x80 {
        return None;
    }
    let zigzag = bytes.iter().rev().fold(0_u32, |sum, byte| (sum << 7) | u32::from(byte & 0x7f));
    Some((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32))
}

/// Replaces each number with its change from the one before. Smooth series become small.
pub fn to_differences(series: &mut [i32]) {
    let mut previous = 0;
    for number in series {
        (*number, previous) = (number.wrapping_sub(previous), *number);
    }
}

pub fn from_differences(series: &mut [i32]) {
    let mut sum = 0_i32;
    for number in series {
        sum = sum.wrapping_add(*number);
        *number = sum;
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    const LEVEL: u8 = 6;
    compress_to_vec_zlib(bytes, LEVEL)
}

/// Stops as soon as the result would pass `most_bytes`.
pub fn inflate(bytes: &[u8], most_bytes: usize) -> Result<Vec<u8>, String> {
    decompress_to_vec_zlib_with_limit(bytes, most_bytes).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => format!("it unpacks to more than {most_bytes} bytes"),
        _ => "it is cut short or altered".into(),
    })
}
