//! Folders of files, with the folders inside them.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::anyhow;
use hive_notation::Notation;

use super::{Found, Item, Visitor, is_hidden, read_file, shown};

pub fn read<B>(folder: &Path, from: Option<Notation>, visit: Visitor<B>) -> ControlFlow<B> {
    let failure = |path: &Path, error| Found::failure(&shown(&path.to_string_lossy()), error);
    let (mut files, mut folders, mut found_any) = (Vec::new(), vec![folder.to_owned()], false);
    while let Some(next) = folders.pop() {
        if let Err(error) = list(&next, &mut files, &mut folders) {
            found_any = true;
            visit(failure(&next, error.into()))?;
        }
    }
    files.sort();
    for (index, file) in files.iter().enumerate() {
        read_file(file, from, &mut |found: Found| {
            let found = found.among_others(&file.to_string_lossy(), (index, files.len()));
            found_any |= !matches!(found.item, Item::Skipped);
            visit(found)
        })?;
    }
    if found_any {
        ControlFlow::Continue(())
    } else {
        visit(failure(folder, anyhow!("the folder holds no games")))
    }
}

/// A link to a folder is not followed, since it may lead in a circle.
fn list(folder: &Path, files: &mut Vec<PathBuf>, folders: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if is_hidden(&entry.file_name().to_string_lossy()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            folders.push(entry.path());
        } else if entry.path().is_file() {
            files.push(entry.path());
        }
    }
    Ok(())
}
