//! Random records with everything that a record can hold.

use std::time::Duration;

use fastrand::Rng;
use hive_record::{Clock, Ending, Mark, MarkColor, NodeId, Record, Sign, Termination};
use hive_rules::{Cell, Color, Expansions, Opening, Position, Repetition, Rules};

#[rustfmt::skip]
const AWKWARD: [&str; 41] = [
    "{", "}", "[", "]", "(", ")", "\"", "\\", "\\\\", "\n", "\r", "\r\n", "\t", " ", ";", "\0", "'",
    "한글", "é", "🐝", "“", "”", "₩", "\u{a0}", "\u{feff}", "\u{2028}", "&", "&#125;", "#", "1. wQ",
    "[%marks G0,0]", "\n[GameType \"Base\"]", "\"]", "(;GM[27]", "<img src=x onerror=alert(1)>",
    "WhiteWins", "draw", "9 April 2024", "2024.04.09", "?uhp=Base", "[%clk 0:01:00]",
];
const KEYS: [&str; 9] =
    ["White", "Black", "Date", "Event", "Site", "Round", "SgfGameName", "Annotator", "x_1"];

pub fn text(random: &mut Rng) -> String {
    (0..random.usize(..6)).map(|_| random.choice(AWKWARD).unwrap()).collect()
}

pub fn record(random: &mut Rng, may_be_edited: bool) -> Record {
    let mut start = Position::new(Rules::new(
        random.choice(Expansions::combinations()).unwrap(),
        random.choice([Opening::Free, Opening::Tournament]).unwrap(),
        random.choice([Repetition::Agreement, Repetition::Automatic]).unwrap(),
    ));
    if may_be_edited && random.u8(..3) == 0 {
        for _ in 0..random.usize(..40) {
            random.choice(start.legal_moves()).map(|legal| start.play(legal).unwrap());
        }
        let mut setup = start.to_setup();
        let shift = cell(random);
        setup.tiles.iter_mut().for_each(|(_, cell)| *cell = *cell + shift);
        setup.turn = random.choice(Color::ALL).unwrap();
        start = setup.build(start.rules()).unwrap();
    }

    let mut record = Record::new(start);
    let (mut nodes, mut node) = (vec![NodeId::ROOT], NodeId::ROOT);
    for _ in 0..random.choice([0, 1, 5, 30, 120]).unwrap() {
        if random.u8(..12) == 0 {
            node = *random.choice(&nodes).unwrap();
        }
        if let Some(legal) = random.choice(record.position(node).legal_moves()) {
            node = record.play(node, legal).unwrap();
            nodes.push(node);
        }
    }
    for _ in 0..random.usize(..5) {
        record.set_comment(*random.choice(&nodes).unwrap(), &text(random));
        let marks = (0..random.usize(..3)).map(|_| mark(random)).collect();
        record.set_marks(*random.choice(&nodes).unwrap(), marks);
        let sign = Sign::from_symbol(random.choice(["!", "?", "!!", "??", "!?", "?!"]).unwrap());
        record.set_sign(*random.choice(&nodes).unwrap(), sign);
        let [spent, left] =
            [(); 2].map(|()| random.bool().then(|| Duration::from_millis(random.u64(..9_000_000))));
        record.set_clock(*random.choice(&nodes).unwrap(), Clock { spent, left });
        assert!(record.set_tag(random.choice(KEYS).unwrap(), &text(random)));
    }
    if random.bool() {
        use Termination::*;
        record.set_ending(Some(Ending {
            winner: random.choice([None, Some(Color::White), Some(Color::Black)]).unwrap(),
            how: random
                .choice([Unknown, Surround, Resignation, Agreement, Repetition, Time])
                .unwrap(),
        }));
    }
    record
}

fn cell(random: &mut Rng) -> Cell {
    Cell::new(random.i32(-40..40), random.i32(-40..40))
}

fn mark(random: &mut Rng) -> Mark {
    let colors = [MarkColor::Green, MarkColor::Red, MarkColor::Blue, MarkColor::Yellow];
    let to = random.bool().then(|| cell(random));
    Mark { from: cell(random), to, color: random.choice(colors).unwrap() }
}
