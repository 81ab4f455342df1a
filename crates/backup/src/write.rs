//! Writing a backup, piece by piece.

use std::io::{self, Write};

use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{DateTime, ZipWriter};

use crate::{CONTENTS, Contents, DATA, FOLDER, FORMAT, VERSION};

/// Rows go on in another file after this many bytes, so that none is too large to read.
const ROWS_BYTES: usize = 4 << 20;
const NAME_LETTERS: usize = 60;

/// Writes a backup without going back, so that it never has to hold one.
pub struct Writer<W: Write> {
    zip: ZipWriter<StreamWriter<W>>,
    made: DateTime,
    contents: Contents,
    /// The store whose file is open, and the bytes in it.
    rows: Option<(String, usize)>,
    studies: usize,
}

#[derive(serde::Serialize)]
struct Stamped {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    contents: Contents,
}

impl<W: Write> Writer<W> {
    /// An empty backup, whose files are dated `made` in local time.
    pub fn new(out: W, made: DateTime) -> Writer<W> {
        Writer {
            zip: ZipWriter::new_stream(out),
            made,
            contents: Contents::default(),
            rows: None,
            studies: 0,
        }
    }

    /// Adds a row of a store, as JSON.
    pub fn row(&mut self, store: &str, json: &str) -> io::Result<()> {
        let count = self.contents.stores.entry(store.into()).or_default();
        *count += 1;
        let first = *count;
        let (before, bytes) = match &self.rows {
            Some((open, bytes)) if open == store && *bytes < ROWS_BYTES => (",", *bytes),
            _ => self.start(&format!("{DATA}{store}/{first}.json")).map(|()| ("[", 0))?,
        };
        self.rows = Some((store.into(), bytes + json.len()));
        write!(self.zip, "{before}\n{json}")
    }

    /// Starts the file of the games that were played on the page.
    pub fn start_games(&mut self) -> io::Result<()> {
        self.start(&format!("{FOLDER}games.pgn"))
    }

    /// Starts the file of the reviews.
    pub fn start_reviews(&mut self) -> io::Result<()> {
        self.start(&format!("{FOLDER}reviews.pgn"))
    }

    /// Starts a study's file.
    pub fn start_study(&mut self, name: &str) -> io::Result<()> {
        self.studies += 1;
        self.start(&path("studies", self.studies, name))
    }

    /// Starts a collection's file.
    pub fn start_collection(&mut self, id: &str, name: &str) -> io::Result<()> {
        let path = path("collections", self.contents.collections.len() + 1, name);
        self.start(&path)?;
        self.contents.collections.insert(id.into(), path);
        Ok(())
    }

    /// Adds games to the file that was started last.
    pub fn pgn(&mut self, games: &str) -> io::Result<()> {
        write!(self.zip, "{}\n\n", games.trim_end())
    }

    /// Writes the contents and the archive's directory.
    pub fn finish(mut self) -> io::Result<W> {
        self.start(CONTENTS)?;
        let stamped = Stamped { format: FORMAT, version: VERSION, contents: self.contents };
        serde_json::to_writer_pretty(&mut self.zip, &stamped)?;
        Ok(self.zip.finish()?.into_inner())
    }

    fn start(&mut self, path: &str) -> io::Result<()> {
        if self.rows.take().is_some() {
            self.zip.write_all(b"\n]\n")?;
        }
        Ok(self.zip.start_file(path, SimpleFileOptions::default().last_modified_time(self.made))?)
    }
}

/// The number tells two of one name apart, and the name loses what a file system would refuse.
fn path(folder: &str, number: usize, name: &str) -> String {
    let allowed = |c: char| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c };
    let name: String = name.chars().take(NAME_LETTERS).map(allowed).collect();
    format!("{FOLDER}{folder}/{number} {name}.pgn")
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use zip::ZipArchive;

    use super::*;
    use crate::{Version, store_of};

    fn files(fill: impl FnOnce(&mut Writer<Vec<u8>>)) -> Vec<(String, String)> {
        let mut writer = Writer::new(Vec::new(), DateTime::default());
        fill(&mut writer);
        let bytes = writer.finish().unwrap();
        assert_eq!(Version::of(&bytes[..64]), Some(Version::Zip));
        let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
        let count = zip.len();
        let read = |at| {
            let file = zip.by_index(at).unwrap();
            (file.name().to_owned(), io::read_to_string(file).unwrap())
        };
        (0..count).map(read).collect()
    }

    #[test]
    fn many_rows_are_several_arrays_and_are_counted() {
        let row = format!("\"{}\"", "x".repeat(ROWS_BYTES / 2));
        let files = files(|writer| {
            for (store, json) in [("games", &*row), ("games", &row), ("games", "3"), ("keys", "4")]
            {
                writer.row(store, json).unwrap();
            }
        });
        let (contents, rows) = files.split_last().unwrap();
        let length =
            |text: &str| serde_json::from_str::<Vec<serde_json::Value>>(text).unwrap().len();
        let found: Vec<_> =
            rows.iter().map(|(path, text)| (store_of(path), length(text))).collect();
        assert_eq!(found, [(Some("games"), 2), (Some("games"), 1), (Some("keys"), 1)]);
        assert_eq!(store_of(&contents.0), None);
        assert_eq!(Contents::read(&contents.1).unwrap().stores["games"], 3);
    }

    #[test]
    fn any_name_makes_a_file_of_its_own_inside_the_folder() {
        let files = files(|writer| {
            for id in ["a", "b"] {
                writer.start_collection(id, "../벌:\n").unwrap();
                writer.pgn("1. wS1\n").unwrap();
            }
        });
        assert_eq!(files[1], ("hive-backup/collections/2 .._벌__.pgn".into(), "1. wS1\n\n".into()));
        assert_eq!(Contents::read(&files[2].1).unwrap().collections["b"], files[1].0);
    }
}
