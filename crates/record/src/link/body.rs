//! Version 1 of a link's body. Stored links depend on every number here.
//!
//! A move is a piece and a cell of the hive or its rim, so it owes nothing to the move generator.

use hive_rules::{
    Cell, Color, Expansions, Move, Opening, Piece, Position, Repetition, Rules, Setup,
};

use super::bits::{BitReader, BitWriter, width};
use crate::{
    Clock, Ending, Mark, MarkColor, NodeId, Record, Sign, Step, Termination, limits, tags,
};

const COMMON_TAGS: [&str; 6] = ["White", "Black", "Date", "Event", "Site", "Round"];
const OTHER_TAG: u32 = 6;
const NO_MORE_TAGS: u32 = 7;

/// Four bits begin each item: a piece of the side to move, or one of the two codes below.
const PIECES_A_SIDE: u32 = 14;
/// Four more bits follow: a piece of the opponent, or `PASS`.
const RARE_MOVE: u32 = 14;
const PASS: u32 = 14;
/// Two more bits follow.
const CONTROL: u32 = 15;
const CLOSE: u32 = 0;
const OPEN: u32 = 1;
const ANNOTATE: u32 = 2;
const SHOW: u32 = 3;

pub(super) fn write(record: &Record, shown: NodeId) -> BitWriter {
    let mut out = BitWriter::default();
    write_start(&mut out, record.start());
    let ending = record.ending();
    out.flag(ending.is_some());
    if let Some(Ending { winner, how }) = ending {
        out.bits(winner.map_or(2, |winner| winner as u32), 2);
        out.bits(how as u32, 3);
    }
    for (key, value) in record.tags() {
        let common = COMMON_TAGS.iter().position(|&common| common == key);
        out.bits(common.map_or(OTHER_TAG, |index| index as u32), 3);
        if common.is_none() {
            out.text(key);
        }
        out.text(value);
    }
    out.bits(NO_MORE_TAGS, 3);

    let control = |out: &mut BitWriter, code| out.bits(CONTROL << 2 | code, 6);
    let shown = Some(shown).filter(|&shown| shown != record.end(NodeId::ROOT));
    for step in [Step::Move(NodeId::ROOT)].into_iter().chain(record.walk()) {
        match step {
            Step::Open => control(&mut out, OPEN),
            Step::Close => control(&mut out, CLOSE),
            Step::Move(node) => {
                if let Some((parent, played)) = record.parent(node).zip(record.played(node)) {
                    write_move(&mut out, record.position(parent), played);
                }
                if record.is_annotated(node) {
                    control(&mut out, ANNOTATE);
                    write_annotation(&mut out, record.comment(node), record.marks(node));
                }
                if shown == Some(node) {
                    control(&mut out, SHOW);
                }
            }
        }
    }
    control(&mut out, CLOSE);
    write_signs(&mut out, record);
    write_clocks(&mut out, record);
    out
}

/// The moves in the order in which a link lists them.
fn listed(record: &Record) -> Vec<NodeId> {
    let node_of = |step| if let Step::Move(node) = step { Some(node) } else { None };
    record.walk().into_iter().filter_map(node_of).collect()
}

/// Signs come after the end, where the first release stops reading, so it still opens the link.
/// Each follows a set bit, and says how many moves lie between it and the one before.
fn write_signs(out: &mut BitWriter, record: &Record) {
    let mut skipped = 0;
    for node in listed(record) {
        let Some(sign) = record.sign(node) else {
            skipped += 1;
            continue;
        };
        out.flag(true);
        out.number(std::mem::take(&mut skipped));
        out.bits(sign as u32, 3);
    }
}

fn read_signs(input: &mut BitReader, record: &mut Record) -> Option<()> {
    let mut nodes = listed(record).into_iter();
    while input.flag() == Some(true) {
        let node = nodes.nth(input.number()? as usize)?;
        record.set_sign(node, Some(*Sign::ALL.get(input.bits(3)? as usize)?));
    }
    Some(())
}

/// Times follow the clear bit that ends the signs. For the time spent and then the time left, a bit
/// says whether any node has it. If so, each node has such a bit too, before its tenths of a second.
fn write_clocks(out: &mut BitWriter, record: &Record) {
    let nodes = [NodeId::ROOT].into_iter().chain(listed(record));
    let clocks: Vec<_> = nodes.map(|node| record.clock(node).tenths()).collect();
    let is_kept = [0, 1].map(|kind| clocks.iter().any(|clock| clock[kind].is_some()));
    if is_kept == [false; 2] {
        return;
    }
    out.flag(false);
    for (kind, is_kept) in is_kept.into_iter().enumerate() {
        out.flag(is_kept);
        for clock in clocks.iter().filter(|_| is_kept) {
            out.flag(clock[kind].is_some());
            clock[kind].into_iter().for_each(|tenths| out.number(tenths));
        }
    }
}

fn read_clocks(input: &mut BitReader, record: &mut Record) -> Option<()> {
    for kind in 0..2 {
        if input.flag() != Some(true) {
            continue;
        }
        for node in [NodeId::ROOT].into_iter().chain(listed(record)) {
            let mut tenths = record.clock(node).tenths();
            tenths[kind] = if input.flag()? { Some(input.number()?) } else { None };
            record.set_clock(node, Clock::from_tenths(tenths));
        }
    }
    Some(())
}

pub(super) fn read(mut input: BitReader) -> Option<(Record, NodeId)> {
    let input = &mut input;
    let mut record = Record::new(read_start(input)?);
    let mut ending = None;
    if input.flag()? {
        let winner = Color::ALL.get(input.bits(2)? as usize).copied();
        ending = Some(Ending { winner, how: *Termination::ALL.get(input.bits(3)? as usize)? });
    }
    loop {
        let key = match input.bits(3)? {
            NO_MORE_TAGS => break,
            OTHER_TAG => input.text()?,
            common => COMMON_TAGS[common as usize].into(),
        };
        record.set_tag(&key, &input.text()?);
    }

    let (mut node, mut shown, mut outer) = (NodeId::ROOT, None, Vec::new());
    while outer.len() <= limits::NESTING {
        let code = input.bits(4)?;
        if code != CONTROL {
            node = record.play(node, read_move(input, record.position(node), code)?).ok()?;
            continue;
        }
        match input.bits(2)? {
            OPEN => {
                outer.push(node);
                node = record.parent(node)?;
            }
            ANNOTATE => record.annotate(node, &input.text()?, &read_marks(input)?),
            SHOW => shown = Some(node),
            _ => match outer.pop() {
                Some(resumed) => node = resumed,
                None => {
                    record.declare(ending);
                    read_signs(input, &mut record)?;
                    read_clocks(input, &mut record)?;
                    let shown = shown.unwrap_or(record.end(NodeId::ROOT));
                    return Some((record, shown));
                }
            },
        }
    }
    None
}

fn write_start(out: &mut BitWriter, start: &Position) {
    let Rules { expansions, opening, repetition, .. } = start.rules();
    let edited = tags::is_edited(start);
    for flag in [
        expansions.mosquito,
        expansions.ladybug,
        expansions.pillbug,
        opening == Opening::Tournament,
        repetition == Repetition::Automatic,
        edited,
    ] {
        out.flag(flag);
    }
    if edited {
        let setup = start.to_setup();
        out.flag(setup.turn == Color::Black);
        out.bits(setup.last_moved.map_or(Piece::COUNT, Piece::index) as u32, 5);
        out.bits(setup.tiles.len() as u32, 5);
        for (piece, cell) in setup.tiles {
            out.bits(piece.index() as u32, 5);
            out.cell(cell);
        }
    }
}

fn read_start(input: &mut BitReader) -> Option<Position> {
    let rules = Rules::new(
        Expansions { mosquito: input.flag()?, ladybug: input.flag()?, pillbug: input.flag()? },
        if input.flag()? { Opening::Tournament } else { Opening::Free },
        if input.flag()? { Repetition::Automatic } else { Repetition::Agreement },
    );
    let mut setup = Setup::default();
    if input.flag()? {
        setup.turn = if input.flag()? { Color::Black } else { Color::White };
        setup.last_moved = piece(input.bits(5)?);
        for _ in 0..input.bits(5)? {
            setup.tiles.push((piece(input.bits(5)?)?, input.cell()?));
        }
    }
    setup.build(rules).ok()
}

fn write_move(out: &mut BitWriter, position: &Position, played: Move) {
    let Some((piece, to)) = played.piece().zip(played.to()) else {
        return out.bits(RARE_MOVE << 4 | PASS, 8);
    };
    if piece.color() != position.turn() {
        out.bits(RARE_MOVE, 4);
    }
    out.bits(piece.index() as u32 % PIECES_A_SIDE, 4);
    let cells = hive_and_rim(position);
    out.bits(rank(&cells, to), width(cells.len()));
}

fn read_move(input: &mut BitReader, position: &Position, code: u32) -> Option<Move> {
    let (color, slot) = match code {
        RARE_MOVE => (!position.turn(), input.bits(4)?),
        slot => (position.turn(), slot),
    };
    if slot >= PASS {
        return (slot == PASS).then_some(Move::Pass);
    }
    let to = match hive_and_rim(position).as_slice() {
        [] => Cell::ORIGIN,
        cells => {
            let wanted = input.bits(width(cells.len()))?;
            *cells.iter().find(|&&cell| rank(cells, cell) == wanted)?
        }
    };
    Some(position.attempt(piece(color as u32 * PIECES_A_SIDE + slot)?, to))
}

fn write_annotation(out: &mut BitWriter, comment: &str, marks: &[Mark]) {
    out.text(comment);
    out.number(marks.len() as u32);
    for mark in marks {
        out.bits(mark.color as u32, 2);
        out.cell(mark.from);
        out.flag(mark.to.is_some());
        if let Some(to) = mark.to {
            out.cell(to);
        }
    }
}

fn read_marks(input: &mut BitReader) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for _ in 0..input.number()? {
        let (color, from) = (MarkColor::ALL[input.bits(2)? as usize], input.cell()?);
        let to = if input.flag()? { Some(input.cell()?) } else { None };
        marks.push(Mark { from, to, color });
    }
    Some(marks)
}

fn piece(index: u32) -> Option<Piece> {
    Piece::all().nth(index as usize)
}

/// Every cell that a move can reach.
fn hive_and_rim(position: &Position) -> Vec<Cell> {
    // They span at most 30 cells each way, so no two share a bit.
    let mut seen = [0u32; 32];
    let mut cells = Vec::new();
    for tile in position.tiles() {
        for cell in tile.cell.neighbors() {
            let (row, bit) = (&mut seen[cell.q as usize % 32], 1 << (cell.r as u32 % 32));
            if *row & bit == 0 {
                *row |= bit;
                cells.push(cell);
            }
        }
    }
    cells
}

/// A cell's place among others, by `q` and then `r`.
fn rank(cells: &[Cell], cell: Cell) -> u32 {
    cells.iter().filter(|&&other| other < cell).count() as u32
}
