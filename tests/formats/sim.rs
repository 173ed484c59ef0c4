//! Runs `ramjet-sim` in a scratch folder.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ramjet-sim"));
    command.current_dir(env!("CARGO_TARGET_TMPDIR")).args(arguments.split_whitespace());
    command
}

pub fn sim(arguments: &str) -> Ran {
    let output = command(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

pub fn json_of(arguments: &str) -> Value {
    let ran = sim(arguments);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{arguments}");
    serde_json::from_str(&ran.out).unwrap()
}

pub fn write(name: &str, contents: impl AsRef<[u8]>) {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), contents).unwrap();
}

pub fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)).unwrap()
}
