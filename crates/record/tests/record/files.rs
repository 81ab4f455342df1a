//! Files and archives, as they arrive.

use std::io::{Cursor, Write};

use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use hive_record::{Document, FileGames, Found, Limit, Note, Pieces, RecordError, limits};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{decode, sample};

const GAME: &[u8] = b"[White \"Ada\"]\n1. wS1 2. bS1 wS1-\n";

fn zipped_by(method: CompressionMethod, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Without compression, so that a test can change what is in it.
fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    zipped_by(CompressionMethod::Stored, files)
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn places(bytes: &[u8], part: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&at| bytes[at..].starts_with(part)).collect()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for at in places(&bytes, old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

fn pieces(bytes: &[u8]) -> Pieces {
    Pieces::of_file(Cursor::new(bytes.to_vec()))
}

fn found(bytes: &[u8]) -> Vec<Found> {
    FileGames::new(pieces(bytes), None).filter(|found| !found.is_stray()).collect()
}

fn errors(bytes: &[u8]) -> Vec<Option<RecordError>> {
    found(bytes).into_iter().map(|found| found.reading.error).collect()
}

fn entries(bytes: &[u8]) -> Vec<String> {
    found(bytes).into_iter().filter_map(|found| found.entry).collect()
}

const DAMAGED: Option<RecordError> = Some(RecordError::ArchiveDamaged);

#[test]
fn an_archive_that_is_cut_anywhere_is_damaged() {
    let inner = zipped(&[("inner.pgn", GAME)]);
    let zip = zipped(&[("a.pgn", GAME), ("b.pgn", GAME), ("c.zip", &inner)]);
    assert_eq!(errors(&zip), [None, None, Some(RecordError::ArchiveNested)]);
    for whole in [zip, gzipped(GAME)] {
        for length in 4..whole.len() {
            assert_eq!(errors(&whole[..length]), [DAMAGED], "{length} of {}", whole.len());
        }
    }
}

#[test]
fn no_game_comes_out_of_an_entry_whose_checksum_fails() {
    let zip = zipped(&[("a.pgn", GAME), ("b.pgn", b"1. wG1")]);
    assert_eq!(errors(&replaced(zip, b"Ada", b"Adb")), [DAMAGED, None]);

    let long = [b"[White \"Ben\"] 1. wG1\n", &GAME.repeat(20_000)[..]].concat();
    assert_eq!(errors(&replaced(gzipped(&long), b"Ben", b"Bem")), [DAMAGED]);
    let mut longer = long.clone();
    longer.resize(limits::FILE_BYTES + 1, b' ');
    let mut zip = zipped(&[("a.pgn", &longer)]);
    assert!(pieces(&zip).next().unwrap().bytes.is_ok());
    zip[45] ^= 1;
    assert_eq!(errors(&zip), [DAMAGED]);
}

#[test]
fn a_changed_byte_never_changes_a_game() {
    let zip = zipped_by(CompressionMethod::Deflated, &[("a.pgn", GAME), ("b.pgn", GAME)]);
    let game = &found(GAME)[0].reading;
    for (at, bit) in (4..zip.len()).flat_map(|at| [(at, 1), (at, 0x80)]) {
        let mut changed = zip.clone();
        changed[at] ^= bit;
        let (whole, faults): (Vec<_>, Vec<_>) =
            found(&changed).into_iter().partition(|found| found.reading.error.is_none());
        assert!(whole.iter().all(|found| found.reading == *game), "{at}");
        assert!(whole.len() == 2 || !faults.is_empty(), "{at}");
    }
}

#[test]
fn an_archive_is_held_to_its_limits() {
    let mut zip = zipped(&[("a.pgn", GAME), ("b.pgn", GAME)]);
    for header in places(&zip, b"PK\x01\x02") {
        zip[header + 24..header + 28].copy_from_slice(&(3_u32 << 30).to_le_bytes());
    }
    assert_eq!(errors(&zip), [Some(Limit::UnpackedBytes.into())]);

    let size = GAME.len() as u64;
    for packed in [gzipped(GAME), zipped(&[("a.pgn", GAME)])] {
        let first = |most| Pieces::of_file_up_to(Cursor::new(packed.clone()), most).next().unwrap();
        assert_eq!(first(size).bytes.as_deref(), Ok(GAME));
        let excess = RecordError::TooLarge { limit: Limit::UnpackedBytes, most: size - 1 };
        assert_eq!(first(size - 1).bytes, Err(excess));
    }
}

#[test]
fn names_are_read_in_their_encoding() {
    let names = ["결승전 첫째 판.pgn", "결승전 둘째 판.pgn"];
    assert_eq!(entries(&zipped(&names.map(|name| (name, GAME)))), names);
    let raw = names.map(|name| EUC_KR.encode(name).0);
    let blanks = ["x".repeat(raw[0].len()), "y".repeat(raw[1].len())];
    let zip = zipped(&[(&blanks[0], GAME), (&blanks[1], GAME)]);
    let zip = replaced(replaced(zip, blanks[0].as_bytes(), &raw[0]), blanks[1].as_bytes(), &raw[1]);
    assert_eq!(entries(&zip), names);
}

#[test]
fn every_entry_that_holds_games_is_read() {
    let packed = gzipped(GAME);
    let files = [("a.pgn", GAME), ("b.pgn", GAME), ("c.pgn.gz", &packed), ("d\\.e.pgn", GAME)];
    let zip = replaced(zipped(&files), b"b.pgn", b"a.pgn");
    assert_eq!(entries(&zip), ["a.pgn", "a.pgn", "c.pgn.gz"]);
    assert_eq!(errors(&zip), [None, None, None]);
    assert_eq!(pieces(&zip).within("c.").count(), 1);
}

#[test]
fn a_document_is_refused_by_name_and_skipped_in_an_archive() {
    let docx = zipped(&[("[Content_Types].xml", b"<a/>"), ("word/document.xml", GAME)]);
    assert_eq!(errors(&docx), [Some(RecordError::Document { document: Document::Word })]);
    assert_eq!(errors(&zipped(&[("a.pgn", GAME), ("notes.docx", &docx)])), [None]);
    assert_eq!(errors(&zipped(&[("notes.docx", &docx)])), [Some(RecordError::ArchiveEmpty)]);
    for (bytes, name) in [(&b"\xD0\xCF\x11\xE0\0"[..], "Word"), (b"%PDF-1.7", "PDF")] {
        assert!(decode(bytes).unwrap_err().to_string().starts_with(name));
    }
}

#[test]
fn a_stream_is_cut_between_games() {
    let mut game = sample();
    game.set_comment(game.main_line()[1], "Compare\nBase;InProgress;Black[1];wA1\nwith this.");
    let line = game.to_game_string().unwrap().text + "\n";
    for text in [game.to_pgn() + "\n", game.to_sgf().unwrap() + "\n", line] {
        let all = text.repeat(400_000 / text.len());
        let stream = Pieces::of_stream(Cursor::new(all.clone()));
        let pieces: Vec<String> = stream.map(|piece| piece.text().unwrap()).collect();
        assert!(pieces.len() > 2);
        assert!(pieces.iter().all(|piece| piece.trim().starts_with(&text[..20])));
        assert!(pieces.concat() == all);
    }
}

#[test]
fn a_post_keeps_its_labels_however_long_it_is() {
    let post = "White: Ada\nBase;InProgress;Black[1];wA1\n\n".repeat(5000);
    assert_eq!(pieces(post.as_bytes()).count(), 1);
}

#[test]
fn games_are_numbered_through_the_pieces_and_can_be_shared_out() {
    let padded = [GAME, &[b' '; 10_000], b"\n"].concat();
    let zip = zipped(&[("a.pgn", &padded.repeat(40)), ("b.pgn", GAME)]);
    let all = found(&zip);
    let numbers: Vec<_> = all.iter().map(|found| found.game).collect();
    assert_eq!(numbers, (1..=40).map(Some).chain([None]).collect::<Vec<_>>());
    assert!(all.is_sorted_by_key(|found| found.progress) && all[40].progress == 1.0);
    let share = |half| FileGames::new(pieces(&zip), None).only(move |it| it.number % 2 == half);
    assert!(share(0).count() < 41 && share(0).count() + share(1).count() == 41);
}

#[test]
fn windows_encodings_are_guessed_or_declared() {
    // The second byte of 表 is a backslash.
    for (encoding, name) in [
        (EUC_KR, "김하늘"),
        (EUC_KR, "똠방각하"),
        (SHIFT_JIS, "山田たろう表"),
        (WINDOWS_1251, "Владимир"),
        (WINDOWS_1252, "José Müller"),
    ] {
        let pgn = format!("[White \"{name}\"]\n1. wG1");
        let sgf = format!("(;GM[27]P0[id \"{name}\"]\nCA[{}])", encoding.name());
        for (text, notes) in [(pgn, &[Note::EncodingGuessed][..]), (sgf, &[])] {
            let game = found(&encoding.encode(&text).0).remove(0).reading;
            assert_eq!((game.record.tag("White"), &game.notes[..]), (Some(name), notes));
        }
    }
    assert_eq!(decode("(;CA[Shift_JIS]C[김])".as_bytes()).unwrap(), "(;CA[Shift_JIS]C[김])");
}

#[test]
fn what_cannot_be_decoded_says_to_save_as_utf_8() {
    let unmarked: Vec<u8> = "1. wG1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&unmarked[..], b"(;CA[Shift_JIS]C[\xff\xff])"] {
        assert!(decode(bytes).unwrap_err().to_string().contains("save it as UTF-8"));
    }
}
