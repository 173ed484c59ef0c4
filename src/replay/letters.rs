//! Bytes as letters and digits only. Chat programs eat base64's punctuation, and add their own.
//!
//! Each 8 bytes become 11 digits of base 62. The first group holds the length and a checksum, so
//! whatever follows a code is ignored.

use crate::math::StateHash;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const GROUP_BYTES: usize = 8;
const GROUP_DIGITS: usize = 11;

pub fn encode(bytes: &[u8]) -> String {
    let groups = bytes.chunks(GROUP_BYTES).map(|chunk| {
        let mut group = [0; GROUP_BYTES];
        group[..chunk.len()].copy_from_slice(chunk);
        u64::from_le_bytes(group)
    });
    let mut text = String::new();
    for mut group in [header(bytes)].into_iter().chain(groups) {
        for _ in 0..GROUP_DIGITS {
            text.push(DIGITS[(group % 62) as usize].into());
            group /= 62;
        }
    }
    text
}

pub fn decode(text: &[u8]) -> Result<Vec<u8>, &'static str> {
    const CUT: &str = "the code is cut short: copy all of it";
    const ALTERED: &str = "the code has been altered: copy it again";
    let mut groups = text.chunks_exact(GROUP_DIGITS).map(read_group);
    let stated = groups.next().ok_or(CUT)?.ok_or(ALTERED)?;
    let length = (stated >> 32) as usize;
    let group_count = length.div_ceil(GROUP_BYTES);
    if groups.len() < group_count {
        return Err(CUT);
    }
    let mut bytes = Vec::with_capacity(length);
    for group in groups.take(group_count) {
        bytes.extend(group.ok_or(ALTERED)?.to_le_bytes());
    }
    bytes.truncate(length);
    if header(&bytes) == stated { Ok(bytes) } else { Err(ALTERED) }
}

/// Just the letters and digits of `text`, without the `%20`s and `%0A`s of a wrapped link.
pub fn sift(text: &str) -> Vec<u8> {
    let mut kept = Vec::new();
    let mut rest = text.as_bytes();
    loop {
        rest = match rest {
            [b'%', high, low, tail @ ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => tail,
            [byte, tail @ ..] => {
                kept.extend(byte.is_ascii_alphanumeric().then_some(byte));
                tail
            }
            [] => return kept,
        };
    }
}

fn read_group(digits: &[u8]) -> Option<u64> {
    digits.iter().rev().try_fold(0_u64, |sum, digit| {
        sum.checked_mul(62)?.checked_add(DIGITS.iter().position(|other| other == digit)? as u64)
    })
}

fn header(bytes: &[u8]) -> u64 {
    let mut hash = StateHash::default();
    bytes.iter().for_each(|byte| hash.word((*byte).into()));
    (bytes.len() as u64) << 32 | u64::from(hash.finish() as u32)
}
