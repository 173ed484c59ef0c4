//! Whatever the manual points to exists, and so does every page that the code points to.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The text files at or under these paths, with their text.
fn texts(paths: &[&str]) -> Vec<(PathBuf, String)> {
    let (mut waiting, mut found) =
        (Vec::from_iter(paths.iter().map(|path| Path::new(ROOT).join(path))), Vec::new());
    while let Some(path) = waiting.pop() {
        if path.is_file() {
            found.extend(fs::read_to_string(&path).map(|text| (path, text)));
        } else if !path.ends_with("node_modules") {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        }
    }
    found
}

/// Each page, without its code blocks.
fn pages() -> Vec<(PathBuf, String)> {
    let pages = texts(&["README.md", "docs"])
        .into_iter()
        .filter(|(path, _)| path.extension().is_some_and(|it| it == "md"));
    pages.map(|(path, text)| (path, text.split("```").step_by(2).collect())).collect()
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|link| !link.contains("://"))
}

/// As GitHub makes them from headings.
fn anchors(text: &str) -> impl Iterator<Item = String> {
    text.lines().filter(|line| line.starts_with('#')).map(|heading| {
        let kept = heading.replace(|letter: char| !letter.is_alphanumeric() && !" -_".contains(letter), "");
        kept.trim().to_lowercase().replace(' ', "-")
    })
}

/// The words of `text` that are paths under one of these folders. A pattern such as `tests/AREA` is not one.
fn paths<'a>(text: &'a str, folders: &'a [&str]) -> impl Iterator<Item = &'a str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"/._-*{".contains(letter))
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| folders.iter().any(|folder| word.starts_with(folder)))
        .filter(|word| !word.contains(['*', '{']) && !word.contains("AREA"))
}

#[test]
fn every_link_leads_somewhere_and_every_page_is_linked() {
    let (pages, mut dead) = (pages(), Vec::new());
    let mut unlinked: Vec<_> = pages.iter().map(|(path, _)| path.canonicalize().unwrap()).collect();
    unlinked.retain(|path| *path != Path::new(ROOT).join("README.md").canonicalize().unwrap());
    for (page, text) in &pages {
        for link in links(text) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = |path: &PathBuf| {
                anchor.is_empty()
                    || fs::read_to_string(path).is_ok_and(|text| anchors(&text).any(|it| it == anchor))
            };
            match target.canonicalize().ok().filter(has_anchor) {
                Some(target) => unlinked.retain(|path| *path != target),
                None => dead.push(format!("{}: {link}", page.display())),
            }
        }
    }
    assert!(dead.is_empty(), "dead links: {dead:#?}");
    assert!(unlinked.is_empty(), "no page links to {unlinked:#?}");
}

#[test]
fn the_files_that_the_manual_names_and_the_pages_that_the_code_names_exist() {
    let mut missing = Vec::new();
    let code = texts(&["src", "web", "tests", "build.sh", ".cargo", "Cargo.toml"]);
    for (files, folders) in [(pages(), &["src/", "web/", "tests/", "docs/"][..]), (code, &["docs/"])] {
        for (file, text) in files {
            let gone = paths(&text, folders)
                .filter(|path| !path.contains("node_modules") && !Path::new(ROOT).join(path).exists());
            missing.extend(gone.map(|path| format!("{}: {path}", file.display())));
        }
    }
    assert!(missing.is_empty(), "no such file: {missing:#?}");
}
