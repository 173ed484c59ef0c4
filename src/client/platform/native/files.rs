//! Files: those that the player names or drops, saves in the data folder, and downloads.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ramjet::save::{Storage, read_file};
use ramjet::spec::MAX_FILE_BYTES;

use super::milliseconds;
use crate::client::platform::TextFile;

/// How often a watched file is looked at.
const WATCH_MILLISECONDS: f64 = 250.0;

pub fn read(path: &Path, most_bytes: usize) -> Result<TextFile, String> {
    let name = path.display().to_string();
    let text = read_file(path, most_bytes).map_err(|cause| format!("{name}: {cause}"))?;
    Ok(TextFile { name, text })
}

/// Writes a new file in the Downloads folder, numbering its name if that is taken.
pub fn save_download(name: &str, text: &str) -> io::Result<PathBuf> {
    let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
    let folder = folder.unwrap_or_default();
    // A name may hold what a player typed, and must not lead out of the folder.
    let name = name.replace(|letter: char| !letter.is_alphanumeric() && !"-_. ".contains(letter), "-");
    let mut path = folder.join(&name);
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(format!("{copy}-{name}"));
    }
    File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path)
}

/// Notices when the `--ships` or `--pack` file is saved.
pub struct Watch {
    path: PathBuf,
    modified: Option<SystemTime>,
    next_look: f64,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        Self { modified: modified(&path), path, next_look: 0.0 }
    }

    pub fn poll(&mut self) -> Option<Result<TextFile, String>> {
        if milliseconds() < self.next_look {
            return None;
        }
        self.next_look = milliseconds() + WATCH_MILLISECONDS;
        // Some editors remove the file for a moment while they save it.
        let now = modified(&self.path)?;
        (self.modified.replace(now) != Some(now)).then(|| read(&self.path, MAX_FILE_BYTES))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// One file to a key, in the user's data folder.
struct DataFolder(Option<PathBuf>);

pub fn storage() -> Box<dyn Storage> {
    Box::new(DataFolder(dirs::data_dir().map(|folder| folder.join("ramjet"))))
}

impl DataFolder {
    /// Runs `action` on the folder. A file that is not there gives the default, and is no error.
    fn attempt<T: Default>(&self, action: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, String> {
        let folder = self.0.as_deref().ok_or("this user has no data folder")?;
        match action(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            result => result.map_err(|error| format!("{}: {error}", folder.display())),
        }
    }
}

impl Storage for DataFolder {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.attempt(|folder| Ok(Some(String::from_utf8_lossy(&fs::read(folder.join(key))?).into_owned())))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), String> {
        // A rename is all or nothing, so a crash or a full disk leaves the old save whole.
        let replace = |folder: &Path| {
            let draft = folder.join(format!(".draft-{}", std::process::id()));
            fs::create_dir_all(folder)?;
            fs::write(&draft, text)?;
            fs::rename(&draft, folder.join(key))
        };
        self.attempt(|folder| replace(folder).map_err(io::Error::other))
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        self.attempt(|folder| fs::remove_file(folder.join(key)))
    }

    fn keys(&self) -> Result<Vec<String>, String> {
        self.attempt(|folder| {
            fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
        })
    }
}
