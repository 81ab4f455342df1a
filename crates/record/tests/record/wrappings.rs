//! Games in seeded mixtures of what people wrap them in. `HIVE_FUZZ=N` runs N rounds.

use fastrand::Rng;
use hive_notation::{Notation, Reflect, uhp};
use hive_record::{NodeId, Record};

use crate::{moves, random, read_all};

#[rustfmt::skip]
const PROSE: [&str; 16] = [
    "Hi all, what do you think of this game?", "gg", "Thanks!", "-- ", "Ada", "Sent from my phone",
    "We played on 2024-05-01 at 19:30, over 2 hours.", "A bag of bugs was all we had :)",
    "어제 둔 게임입니다", "Was wQ too early, or was bA1 the mistake?", "I lost (again).",
    "See https://example.org/rules#queen", "Base game, no expansions", "Black was better, I think",
    "1 more thing: be kind", "1) Is the opening sound?",
];

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    random.choice(choices).unwrap()
}

/// The plies as lines, and whether prose may come between them.
fn laid_out(kind: &str, plies: &[String], random: &mut Rng) -> (Vec<String>, bool) {
    let numbered = |rows: Vec<String>, random: &mut Rng| {
        let form =
            pick(random, &["N. ", "N.", "N) ", "N: ", "Move N: ", "N．", "N수 ", "**N.** ", "#N "]);
        rows.iter()
            .zip(1..)
            .map(|(row, n)| form.replace('N', &n.to_string()) + row)
            .collect::<Vec<_>>()
    };
    let turns = |gap: &str| plies.chunks(2).map(|turn| turn.join(gap)).collect::<Vec<_>>();
    let heading = format!(
        "{kind};InProgress;{}[{}]",
        ["White", "Black"][plies.len() % 2],
        plies.len() / 2 + 1
    );
    let game_string = format!("{heading};{}", plies.join(";"));
    let lines = match random.u8(..10) {
        0 => return (numbered(plies.to_vec(), random), true),
        1 => return (numbered(turns(" "), random), true),
        2 => return (plies.iter().map(|ply| format!("- {ply}")).collect(), true),
        3 => return (plies.to_vec(), true),
        4 => {
            let flowed: Vec<_> =
                turns(" ").iter().zip(1..).map(|(turn, n)| format!("{n}. {turn}")).collect();
            wrapped(&flowed.join(" "), random)
        }
        5 => wrapped(&game_string, random),
        6 => {
            let url =
                format!("https://example.org/analysis?uhp={}", game_string.replace(' ', "%20"));
            vec![
                pick(
                    random,
                    &["URL", "[Look](URL)", "It is at <URL>.", "(URL)", "See URL, please"],
                )
                .replace("URL", &url),
            ]
        }
        7 => {
            let entry = |(ply, name): (&String, &str)| format!("{name} [{ply}] moves a Spider");
            plies.iter().zip(["Ada", "Bo"].into_iter().cycle()).map(entry).collect()
        }
        _ => table(plies, random),
    };
    (lines, false)
}

/// At spaces as a mail program does it, or at a fixed column.
fn wrapped(line: &str, random: &mut Rng) -> Vec<String> {
    wrapped_at(line, random.usize(30..80), random.bool())
}

fn wrapped_at(line: &str, width: usize, at_spaces: bool) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), line);
    while rest.len() > width {
        let space = rest.bytes().take(width).rposition(|byte| byte == b' ');
        let end = space.filter(|&at| at_spaces && at > 0).unwrap_or(width);
        let end = (end..).find(|&at| rest.is_char_boundary(at)).unwrap();
        lines.push(rest[..end].to_owned());
        rest = if at_spaces { rest[end..].trim_start() } else { &rest[end..] };
    }
    lines.push(rest.into());
    lines
}

fn table(plies: &[String], random: &mut Rng) -> Vec<String> {
    let mut columns = vec!["Move"];
    columns.extend(["Player", "Time", "Seconds", "Comment"].into_iter().filter(|_| random.bool()));
    random.shuffle(&mut columns);
    columns.insert(0, "Ply");
    let gap = pick(random, &[",", ";", "\t", " | "]);
    let mut rows = vec![columns.join(gap)];
    for (at, ply) in plies.iter().enumerate() {
        let cell = |column: &&str| match *column {
            "Ply" => (at + 1).to_string(),
            "Move" => ply.clone(),
            "Player" => ["White", "Black"][at % 2].into(),
            "Time" => format!("0:{:02}", random.u8(..60)),
            "Seconds" => random.u8(..4).to_string(),
            _ => pick(random, &["", "", "good", "\"wQ -wS1, perhaps\"", "1. idea"]).into(),
        };
        rows.push(columns.iter().map(cell).collect::<Vec<_>>().join(gap));
    }
    rows
}

fn wrapped_up(kind: &str, plies: &[String], has_prose: bool, random: &mut Rng) -> String {
    let (mut lines, is_list) = laid_out(kind, plies, random);
    for _ in 0..random.usize(..3) * usize::from(is_list && has_prose) {
        lines.insert(random.usize(..=lines.len()), pick(random, &PROSE).into());
    }
    if random.bool() {
        lines.insert(
            0,
            pick(random, &["White: Ada", "[White \"Ada\"]", "Moves:", "```", "## Round 2"]).into(),
        );
    }
    for _ in 0..random.usize(..3) * usize::from(has_prose) {
        lines.splice(..0, [pick(random, &PROSE).into(), pick(random, &["", "---"]).into()]);
        lines.extend(["".into(), pick(random, &PROSE).into()].into_iter().skip(random.usize(..2)));
    }
    let mut text = lines.join("\n");
    for _ in 0..random.usize(..3) {
        text = match random.u8(..4) {
            0 if !text.contains("<p>") && !text.contains("[quote") => {
                let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                format!(
                    "<p>{}</p>",
                    escaped
                        .replace('"', "&quot;")
                        .replace('\n', pick(random, &["<br>", "<br />\n"]))
                )
            }
            1 => format!("[quote=Ada][code]{text}[/code][/quote]"),
            _ => text.lines().map(|line| format!("> {line}\n")).collect(),
        };
    }
    text.replace('\n', pick(random, &["\n", "\r\n"]))
}

fn game(random: &mut Rng) -> Record {
    let mut game = Record::new(random::record(random, false).start().clone());
    (0..random.usize(4..70)).try_fold(NodeId::ROOT, |node, _| {
        game.play(node, random.choice(game.position(node).legal_moves())?).ok()
    });
    game
}

fn parts(game: &Record) -> (String, Vec<String>) {
    (
        uhp::write_game_type(game.start().rules().expansions),
        moves(game).split(';').map(String::from).collect(),
    )
}

pub fn assert_survives_wrapping(game: &Record, random: &mut Rng) {
    let (kind, plies) = parts(game);
    let text = wrapped_up(&kind, &plies, true, random);
    let read: Vec<_> =
        read_all(&text).into_iter().map(|read| read.complete().map(|read| moves(&read))).collect();
    assert_eq!(read, [Ok(moves(game))], "in:\n{text}");
}

/// The game is refused, or has a note, or the damage made another legal move. Returns false
/// if a note was all that showed it.
pub fn assert_damage_shows(game: &Record, random: &mut Rng) -> bool {
    let (kind, mut plies) = parts(game);
    // The last move is the easiest to lose.
    let at = if random.bool() { plies.len() - 1 } else { random.usize(..plies.len()) };
    let (ply, typo) = (&mut plies[at], pick(random, &["x", "e", "X", "7", "?", "_", " ", "ㅂ"]));
    let place = random.usize(..ply.len());
    match random.u8(..5) {
        0 => drop(ply.remove(place)),
        1 => ply.insert_str(place, typo),
        2 => ply.replace_range(place..=place, typo),
        3 => ply.truncate(place.max(1)),
        _ => *ply = pick(random, &["oops", "???", "Queen left", "x"]).into(),
    }
    // Prose has a note of its own, which would hide a silence.
    let text = wrapped_up(&kind, &plies, random.u8(..4) == 0, random);
    let read = read_all(&text);
    let is_refused = read.iter().any(|read| read.error.is_some());
    let is_whole = read.len() == 1 && read[0].record.main_line().len() == plies.len();
    assert!(is_refused || is_whole || !read[0].notes.is_empty(), "ply {} in:\n{text}", at + 1);
    is_refused || is_whole
}

fn rounds() -> u64 {
    std::env::var("HIVE_FUZZ").map_or(600, |rounds| rounds.parse().unwrap())
}

#[test]
fn a_wrapped_game_is_the_same_game() {
    for seed in 0..rounds() {
        let random = &mut Rng::with_seed(seed);
        assert_survives_wrapping(&game(random), random);
    }
}

#[test]
fn a_damaged_move_never_shortens_a_game_in_silence() {
    let kept = (0..rounds()).filter(|&seed| {
        let random = &mut Rng::with_seed(seed);
        assert_damage_shows(&game(random), random)
    });
    // The rest look just like prose, and have a note.
    let kept = kept.count() as u64;
    assert!(kept * 10 > rounds() * 9, "only {kept} were refused or read whole");
}

#[test]
fn every_notation_is_read_from_a_quoted_post() {
    let notations: Vec<_> =
        Notation::all().filter(|notation| !notation.is_whole_record()).collect();
    for (seed, &notation) in (0..rounds() / 6).zip(notations.iter().cycle()) {
        let random = &mut Rng::with_seed(seed);
        let clean = game(random).to_notation(notation, Reflect::None).unwrap().text;
        let mut parts = clean.split("\n\n");
        let (tags, list) = (parts.next().unwrap(), parts.next().unwrap());
        let flowed = wrapped_at(&list.replace('\n', " "), random.usize(30..80), true).join("\n");
        let list = pick(random, &[list, &flowed]).replace('\n', "\n> ");
        let [before, after] = [(); 2].map(|()| pick(random, &PROSE));
        let text = format!("{before}\n\n{tags}\n> {list}\n\n{after}");
        let read: Vec<_> = read_all(&text).into_iter().map(|read| read.complete()).collect();
        assert!(read == [Ok(crate::record(&clean))], "{:?} in:\n{text}", read[0].as_ref().err());
    }
}
