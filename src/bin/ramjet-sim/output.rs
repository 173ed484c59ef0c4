//! Results on standard output, failures on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;

pub enum Failure {
    BadInput(String),
    NotVerified(String),
    /// The reader has had enough, as `head` does. That is no fault.
    PipeClosed,
}

impl Failure {
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::BadInput(format!("{}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::PipeClosed => return ExitCode::SUCCESS,
            Self::NotVerified(message) => (1, message),
            Self::BadInput(message) => (2, message),
        };
        // Messages quote files, which must not get to send control sequences to a terminal.
        let printable = message.replace(|letter: char| letter.is_control() && letter != '\n', "\u{fffd}");
        // With standard error gone too, the status is all that is left to say it with.
        writeln!(io::stderr(), "ramjet-sim: {printable}").ok();
        ExitCode::from(status)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::BadInput(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::BadInput(format!("standard output: {error}")),
        }
    }
}

pub fn line(json: &impl Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string(json).map_err(|error| error.to_string())?;
    Ok(writeln!(io::stdout(), "{json}")?)
}
