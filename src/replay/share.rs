//! Share codes: a challenge, a ghost, a blueprint or a pack as one word that needs no server.
//!
//! A code is `RJ`, the format's version, a letter for its kind, and the deflated body in letters and digits.

use serde_json::Value;

use super::text::field;
use super::{Challenge, Ghost, Path, Summary, letters, numbers};
use crate::spec::{Blueprint, Draft};

/// Neither a pasted text nor an unpacked code is read past this size.
pub const MOST_CODE_BYTES: usize = 1 << 20;
const VERSION: u8 = b'1';
const CHALLENGE: u8 = b'C';
const GHOST: u8 = b'G';
const BLUEPRINT: u8 = b'B';
const PACK: u8 = b'P';
/// Words around a code may happen to start like one, but not often.
const MOST_FALSE_STARTS: usize = 8;
const NO_CODE: &str = "there is no Ramjet code here: one starts with RJ1";

#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Challenge(Challenge),
    Ghost(Ghost),
    Blueprint(Blueprint),
    /// A pack's text, which has yet to be checked.
    Pack(String),
}

impl Shared {
    pub fn code(&self) -> String {
        let (kind, body) = match self {
            Self::Challenge(challenge) => (CHALLENGE, challenge_line(challenge)),
            Self::Ghost(ghost) => (
                GHOST,
                [challenge_line(&ghost.challenge), numbers::to_bytes(&ghost.path.to_numbers())].concat(),
            ),
            Self::Blueprint(blueprint) => (BLUEPRINT, blueprint.to_text().into_bytes()),
            Self::Pack(text) => (PACK, text.clone().into_bytes()),
        };
        format!("RJ{}{}{}", char::from(VERSION), char::from(kind), letters::encode(&numbers::deflate(&body)))
    }

    /// The code as the fragment of the game's address. Browsers never send a fragment to the server.
    pub fn link(&self, address: &str) -> String {
        format!("{address}#{}", self.code())
    }

    /// Finds and opens the code in `text`: a link, a bare code, or a message that holds either.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MOST_CODE_BYTES {
            return Err("a code is at most 1 MiB, and this is longer".into());
        }
        let sifted = letters::sift(text);
        let mut first_refusal = None;
        let starts = (0..sifted.len()).filter_map(|at| match sifted[at..] {
            [b'R', b'J', version @ b'1'..=b'9', kind @ b'A'..=b'Z', ref rest @ ..] => {
                Some((version, kind, rest))
            }
            _ => None,
        });
        for (version, kind, rest) in starts.take(MOST_FALSE_STARTS) {
            match Self::open(version, kind, rest) {
                Ok(shared) => return Ok(shared),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        Err(first_refusal.unwrap_or_else(|| NO_CODE.into()))
    }

    fn open(version: u8, kind: u8, digits: &[u8]) -> Result<Self, String> {
        let read_body = match (version, kind) {
            (VERSION, CHALLENGE) => |body: &[u8]| Ok(Self::Challenge(read_challenge(body)?.0)),
            (VERSION, GHOST) => |body: &[u8]| read_ghost(body).map(Self::Ghost),
            (VERSION, BLUEPRINT) => |body: &[u8]| Blueprint::parse(read_text(body)?).map(Self::Blueprint),
            (VERSION, PACK) => |body: &[u8]| Ok(Self::Pack(read_text(body)?.into())),
            _ => return Err("the code needs a newer version of Ramjet".into()),
        };
        numbers::inflate(&letters::decode(digits)?, MOST_CODE_BYTES)
            .and_then(|body| read_body(&body))
            .map_err(|cause| format!("the code cannot be opened: {cause}"))
    }
}

/// The design in `text`: a code, a link, or a grid that may have loose parts.
pub fn read_design(text: &str) -> Result<Draft, String> {
    let code_fault = match Shared::read(text) {
        Ok(Shared::Blueprint(blueprint)) => return Ok(Draft::of(&blueprint)),
        Ok(Shared::Pack(_)) => return Err("that code is a pack; open it in the Workshop".into()),
        Ok(_) => return Err("that code is a run to watch or beat; open it under Replays".into()),
        Err(cause) => cause,
    };
    Draft::parse(text).map(|draft| draft.centered()).map_err(|grid_fault| {
        let is_link = text.contains("://") && !text.to_ascii_lowercase().contains("name:");
        match (code_fault == NO_CODE, is_link) {
            (false, _) => code_fault,
            (true, true) => "the link is cut short: copy all of it".into(),
            (true, false) => grid_fault,
        }
    })
}

fn challenge_line(challenge: &Challenge) -> Vec<u8> {
    let result = serde_json::to_string(&challenge.summary).unwrap_or_default();
    format!("{{\"result\":{result},\"setup\":{}}}\n", challenge.setup).into_bytes()
}

fn read_text(bytes: &[u8]) -> Result<&str, String> {
    str::from_utf8(bytes).map_err(|_| "its text is not UTF-8".into())
}

/// The challenge on a body's first line, and the bytes after it.
fn read_challenge(body: &[u8]) -> Result<(Challenge, &[u8]), String> {
    let end = body.iter().position(|byte| *byte == b'\n').ok_or("it holds no result")?;
    let mut line: Value =
        serde_json::from_str(read_text(&body[..end])?).map_err(|error| error.to_string())?;
    let summary: Summary = field(&mut line, "result")?;
    summary.check()?;
    Ok((Challenge { summary, setup: line["setup"].take() }, &body[end + 1..]))
}

fn read_ghost(body: &[u8]) -> Result<Ghost, String> {
    let (challenge, rest) = read_challenge(body)?;
    let path = numbers::from_bytes(rest, Path::number_count(challenge.summary.ticks))?;
    Ok(Ghost { challenge, path: Path::from_numbers(path) })
}
