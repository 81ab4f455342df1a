//! Writing the dialect that Boardspace writes today.

use std::fmt::Write;

use hive_notation::uhp;
use hive_rules::{Bug, Color, Move, Piece, Position};

use super::root::{NAMED_TAGS, OTHER_TAG, UNNAMED};
use super::tokens::quote;
use super::{SIGNS, grid, prose};
use crate::escape::{escape, write_annotation};
use crate::{Ending, NodeId, Record, Termination, WriteError, tags};

enum Task {
    /// With the milliseconds that each player has used before it.
    Node(NodeId, [u128; 2]),
    Text(&'static str),
}

impl Record {
    /// The record as Boardspace SGF. What Boardspace has no place for goes in `XT` properties.
    pub fn to_sgf(&self) -> Result<String, WriteError> {
        if tags::is_edited(self.start()) {
            return Err(WriteError::EditedStart);
        }
        let mut writer = Writer { record: self, sgf: String::new(), actions: 0 };
        writer.root();
        let end = self.end(NodeId::ROOT);
        let mut tasks = vec![Task::Text(")\n"), Task::Node(NodeId::ROOT, [0; 2])];
        while let Some(task) = tasks.pop() {
            let (node, mut used) = match task {
                Task::Node(node, used) => (node, used),
                Task::Text(text) => {
                    writer.sgf.push_str(text);
                    continue;
                }
            };
            writer.node(node, &mut used);
            if node == end {
                writer.ending();
            }
            match self.children(node) {
                &[only] => tasks.push(Task::Node(only, used)),
                several => tasks.extend(several.iter().rev().flat_map(|&child| {
                    [Task::Text(")\n"), Task::Node(child, used), Task::Text("(\n")]
                })),
            }
        }
        Ok(writer.sgf)
    }
}

struct Writer<'a> {
    record: &'a Record,
    sgf: String,
    actions: usize,
}

impl Writer<'_> {
    fn root(&mut self) {
        let record = self.record;
        let expansions = record.start().rules().expansions;
        let bugs = [Bug::Pillbug, Bug::Ladybug, Bug::Mosquito].into_iter();
        let letters: String = bugs.filter(|&bug| expansions.has(bug)).map(Bug::letter).collect();
        let variant = format!("hive-{letters}").to_ascii_lowercase();
        _ = writeln!(self.sgf, "(;\nGM[27]VV[1]\nSU[{}]", variant.trim_end_matches('-'));

        let names =
            [0, 1].map(|side| record.tag(["White", "Black"][side]).unwrap_or(UNNAMED[side]));
        let mut others = tags::rule_tags(record.start());
        for (key, value) in record.tags() {
            if key == "Date" {
                let date = prose::write_date(value);
                self.property("DT", "", &date, "");
                if prose::read_date(&date)[0].1 == value {
                    continue;
                }
            }
            match NAMED_TAGS.iter().find(|(_, other)| *other == key) {
                Some((name, _)) => self.property(name, "", value, ""),
                None if matches!(key, "White" | "Black") && !UNNAMED.contains(&value) => {}
                None => others.push((key, value.into())),
            }
        }
        if let Some(ending) = record.ending() {
            let result = match ending.winner {
                Some(winner) => format!("Game won by {}", names[winner as usize]),
                None => "The game is a draw".into(),
            };
            self.property("RE", "", &result, "");
            if record.ruled_ending().is_none()
                && ending_command(ending, last_turn(record)).is_none()
            {
                others.push(("Result", tags::state(record, Some(ending)).into()));
                others.extend(tags::termination_tag(record));
            }
        }
        for (key, value) in others {
            self.property(OTHER_TAG, &format!("{key} "), &value, "");
        }
        self.property("P0", "id \"", names[0], "\"");
        self.property("P1", "id \"", names[1], "\"");
    }

    fn property(&mut self, name: &str, before: &str, value: &str, after: &str) {
        _ = writeln!(self.sgf, "{name}[{before}{}{after}]", quote(&escape(value, &['\n'])));
    }

    fn node(&mut self, node: NodeId, used: &mut [u128; 2]) {
        let record = self.record;
        let mut clock = record.clock(node);
        match record.parent(node).zip(record.played(node)) {
            None => self.action(Color::White, "Start P0"),
            Some((parent, played)) => {
                // Boardspace rewinds to an action's number. Each ply has two, after the start.
                self.actions = 1 + 2 * record.ply(parent);
                let position = record.position(parent);
                self.action(position.turn(), &command(position, played));
                self.action(position.turn(), "Done ");
                if let Some(spent) = clock.spent.take() {
                    let total = &mut used[position.turn() as usize];
                    *total += spent.as_millis();
                    // Boardspace has it on the action's line.
                    self.sgf.pop();
                    _ = writeln!(self.sgf, "TM[{total}]");
                }
            }
        }
        if let Some(sign) = record.sign(node) {
            let (name, value) = SIGNS[sign as usize];
            self.property(name, "", value, "");
        }
        let annotation = write_annotation(record.comment(node), clock, record.marks(node), &[]);
        if !annotation.is_empty() {
            _ = writeln!(self.sgf, "C[{}]", quote(&annotation));
        }
    }

    fn ending(&mut self) {
        let record = self.record;
        let Some(ending) = record.ending().filter(|_| record.ruled_ending().is_none()) else {
            return;
        };
        let turn = last_turn(record);
        match ending_command(ending, turn) {
            Some(Command::Resign) => self.committed(turn, "Resign "),
            Some(Command::WinOnTime) => self.action(turn, "WinOnTime "),
            Some(Command::Draw) => {
                self.committed(turn, "OfferDraw ");
                self.committed(!turn, "AcceptDraw ");
            }
            None => {}
        }
    }

    fn committed(&mut self, player: Color, command: &str) {
        self.action(player, command);
        self.action(player, "Done ");
    }

    fn action(&mut self, player: Color, command: &str) {
        _ = writeln!(self.sgf, "; P{}[{} {}]", player as usize, self.actions, quote(command));
        self.actions += 1;
    }
}

enum Command {
    Resign,
    WinOnTime,
    Draw,
}

fn last_turn(record: &Record) -> Color {
    record.position(record.end(NodeId::ROOT)).turn()
}

/// Boardspace takes every action for one by the side to move, whoever is said to make it. So it has
/// no command for a resignation out of turn, nor for a win on time by the player who is waiting.
fn ending_command(Ending { winner, how }: Ending, turn: Color) -> Option<Command> {
    match (winner, how) {
        (Some(winner), Termination::Resignation) if winner != turn => Some(Command::Resign),
        (Some(winner), Termination::Time) if winner == turn => Some(Command::WinOnTime),
        (None, Termination::Agreement) => Some(Command::Draw),
        _ => None,
    }
}

fn command(position: &Position, played: Move) -> String {
    let Some((piece, to)) = played.piece().zip(played.to()) else { return "Pass ".into() };
    let thrown = position.explain(played).is_ok_and(|path| path.thrower.is_some());
    let standard = uhp::write_move(position, played);
    let reference = standard.split_once(' ').filter(|_| position.top(to).is_none());
    format!(
        "{} {} {} {} {}",
        if thrown { "PMove" } else { "Move" },
        piece.color().letter().to_ascii_uppercase(),
        acting_name(piece),
        grid::name(to + grid::CENTRE),
        reference.map_or(".", |(_, reference)| reference),
    )
}

/// An expansion bug has a number when it acts, and none as a reference.
fn acting_name(piece: Piece) -> String {
    let numbered = piece.bug().count() == 1 && piece.bug() != Bug::Queen;
    format!("{piece}{}", if numbered { "1" } else { "" })
}
