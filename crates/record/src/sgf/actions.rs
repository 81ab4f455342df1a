//! Boardspace records gestures: lift, drop, perhaps think again, then commit.

use std::time::Duration;

use hive_notation::ReadError;
use hive_rules::{Bug, Cell, Color, Move, Piece, Position, Rules};

use super::grid;
use super::tokens::unquote;
use crate::{Clock, Ending, NodeId, Note, Record, RecordError, Sign, Termination};

/// What `done` will commit.
#[derive(Clone, Copy)]
enum Pending {
    /// `named` is what the file calls the piece.
    Drop {
        named: Piece,
        attempt: Move,
    },
    Pass,
    Resign,
    AcceptDraw,
    /// An offer or a refusal, which takes no ply.
    Talk,
}

/// The state of one line of play. A variation starts from a copy.
#[derive(Clone)]
pub(super) struct Line {
    node: NodeId,
    /// What is pending, and who did it.
    pending: Option<(Pending, usize)>,
    /// The colour of the piece in the air, which the oldest files do not repeat on dropping it.
    lifted: Option<Color>,
    /// The cell of the first tile, and whether that tile was black.
    opening: Option<(Cell, bool)>,
    /// The piece that each name stands for, since twins may enter out of order.
    pieces: [Option<Piece>; Piece::COUNT],
    /// The milliseconds that each player had used by their last move.
    used: [u64; 2],
}

pub(super) struct Replay {
    pub record: Record,
    pub line: Line,
    pub first_player: Option<usize>,
    pub ending: Option<Ending>,
    pub notes: Vec<Note>,
    in_main_line: bool,
    /// Who gave the last action, if it finished a move.
    mover: Option<usize>,
    /// The text of the pending action, and the comments and the sign that wait for it.
    action: String,
    comments: Vec<String>,
    sign: Option<Sign>,
}

impl Default for Replay {
    fn default() -> Replay {
        Replay::new(Position::new(Rules::CLASSIC))
    }
}

impl Replay {
    pub fn new(start: Position) -> Replay {
        let pieces = [None; Piece::COUNT];
        Replay {
            record: Record::new(start),
            line: Line {
                node: NodeId::ROOT,
                pending: None,
                lifted: None,
                opening: None,
                pieces,
                used: [0; 2],
            },
            first_player: None,
            ending: None,
            notes: Vec::new(),
            in_main_line: true,
            mover: None,
            action: String::new(),
            comments: Vec::new(),
            sign: None,
        }
    }

    pub fn ply(&self) -> usize {
        self.record.ply(self.line.node)
    }

    pub fn comment(&mut self, comment: &str) {
        self.comments.push(comment.into());
        if self.line.pending.is_none() {
            self.attach_comments();
        }
    }

    pub fn sign(&mut self, sign: Sign) {
        self.sign = Some(sign);
        if self.line.pending.is_none() {
            self.attach_comments();
        }
    }

    /// Takes the milliseconds that the player of the last action has used in all.
    pub fn time(&mut self, total: u64) {
        let Some(player) = self.mover.take() else { return };
        let before = std::mem::replace(&mut self.line.used[player], total);
        let spent = total.checked_sub(before).map(Duration::from_millis);
        self.record.set_clock(self.line.node, Clock { spent, ..self.record.clock(self.line.node) });
    }

    /// Ends a line, and goes back to where it branched.
    pub fn close(&mut self, outer: Option<Line>) {
        self.attach_comments();
        self.in_main_line = false;
        if let Some(outer) = outer {
            self.line = outer;
        }
    }

    /// Takes one action: an index, a command and its arguments.
    pub fn act(&mut self, player: usize, action: &str) -> Result<(), RecordError> {
        let action = action.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
        let mut words = action.split_whitespace();
        let command = words.next().unwrap_or("").to_ascii_lowercase();
        let mut word = || words.next().unwrap_or("");
        self.mover = None;
        if self.position().outcome().is_some() {
            if command.contains("move") || command.ends_with("dropb") {
                Note::MovesAfterEnd.add_to(&mut self.notes);
            }
            return Ok(());
        }
        let unreadable =
            |ply: usize| RecordError::of_move(ply + 1, &unquote(action), ReadError::Unreadable);
        // A file typed by hand may leave out `done`.
        if let Some((Pending::Drop { .. } | Pending::Pass, other)) = self.line.pending
            && other != player
            && ["pick", "drop", "move", "pass"].iter().any(|verb| command.contains(verb))
        {
            self.commit(other)?;
        }
        let pending = match command.strip_suffix("done").unwrap_or(&command) {
            "" => self.line.pending.map(|(pending, _)| pending),
            "start" => return Ok(()),
            "pick" => {
                self.line.lifted = color(word());
                return Ok(());
            }
            "pickb" => {
                let cell = self.cell(word(), word()).ok_or_else(|| unreadable(self.ply()))?;
                self.line.lifted = self.color_on(cell);
                return Ok(());
            }
            verb @ ("dropb" | "pdropb" | "move" | "pmove") => {
                let lifted = if verb.ends_with("move") { color(word()) } else { self.line.lifted };
                let dropped = self.drop(lifted, [word(), word(), word()], player);
                dropped.ok_or_else(|| unreadable(self.ply()))?
            }
            "pass" => Some(Pending::Pass),
            "drop" | "reset" => None,
            "resign" => self.toggled(Pending::Resign),
            "acceptdraw" => self.toggled(Pending::AcceptDraw),
            "offerdraw" | "declinedraw" => self.toggled(Pending::Talk),
            "winontime" => {
                self.end(Some(self.color_of(player)), Termination::Time);
                None
            }
            _ => return Err(unreadable(self.ply())),
        };
        self.line.pending = pending.map(|pending| (pending, player));
        if command != "done" {
            action.clone_into(&mut self.action);
        }
        if command.ends_with("done") {
            let before = self.line.node;
            self.commit(player)?;
            self.mover = (self.line.node != before).then_some(player);
        }
        Ok(())
    }

    fn position(&self) -> &Position {
        self.record.position(self.line.node)
    }

    fn color_of(&self, player: usize) -> Color {
        if player == self.first_player.unwrap_or(0) { Color::White } else { Color::Black }
    }

    fn cell(&self, column: &str, row: &str) -> Option<Cell> {
        let cell = grid::parse(column, row)?;
        let origin = self.line.opening.map_or(cell, |(origin, _)| origin);
        Some(grid::beside_hive(cell - origin, self.position()))
    }

    /// The colour of the top tile as the file has it, counting one that was just dropped.
    fn color_on(&self, cell: Cell) -> Option<Color> {
        match self.line.pending {
            Some((Pending::Drop { named, attempt }, _)) if attempt.to() == Some(cell) => {
                Some(named.color())
            }
            _ => self.position().top(cell).map(|top| self.swapped(top.color())),
        }
    }

    fn swapped(&self, color: Color) -> Color {
        if matches!(self.line.opening, Some((_, true))) { !color } else { color }
    }

    /// What a drop leaves pending: nothing, if the piece is back on its cell.
    fn drop(
        &mut self,
        lifted: Option<Color>,
        [name, column, row]: [&str; 3],
        player: usize,
    ) -> Option<Option<Pending>> {
        let named = piece(name, lifted.unwrap_or(self.swapped(self.color_of(player))))?;
        if self.line.node == NodeId::ROOT {
            self.line.opening = Some((grid::parse(column, row)?, named.color() == Color::Black));
            self.first_player.get_or_insert(player);
        }
        let (color, bug) = (self.swapped(named.color()), named.bug());
        let entering =
            || self.position().next_in_hand(color, bug).unwrap_or(Piece::first(color, bug));
        let piece = self.line.pieces[named.index()].unwrap_or_else(entering);
        let attempt = self.position().attempt(piece, self.cell(column, row)?);
        Some((attempt.from() != attempt.to()).then_some(Pending::Drop { named, attempt }))
    }

    /// Giving a command twice takes it back.
    fn toggled(&self, command: Pending) -> Option<Pending> {
        let kind = std::mem::discriminant;
        let again = self.line.pending.is_some_and(|(last, _)| kind(&last) == kind(&command));
        (!again).then_some(command)
    }

    fn commit(&mut self, player: usize) -> Result<(), RecordError> {
        let on_turn = self.position().turn() == self.color_of(player);
        match self.line.pending.take().map(|(pending, _)| pending) {
            Some(Pending::Drop { named, attempt }) => {
                if self.position().explain(attempt).is_err() && self.position().must_pass() {
                    self.play(Move::Pass)?;
                }
                self.play(attempt)?;
                self.line.pieces[named.index()] = attempt.piece();
                if matches!(self.line.opening, Some((_, true))) {
                    Note::ColorsSwapped.add_to(&mut self.notes);
                }
            }
            Some(Pending::Pass) => self.play(Move::Pass)?,
            Some(Pending::Resign) => {
                self.end(Some(!self.color_of(player)), Termination::Resignation)
            }
            Some(Pending::AcceptDraw) => self.end(None, Termination::Agreement),
            None if on_turn && self.position().must_pass() => self.play(Move::Pass)?,
            Some(Pending::Talk) | None => {}
        }
        self.attach_comments();
        Ok(())
    }

    fn play(&mut self, attempt: Move) -> Result<(), RecordError> {
        self.line.node = self.record.play(self.line.node, attempt).map_err(|refusal| {
            RecordError::illegal(self.ply() + 1, &unquote(&self.action), refusal)
        })?;
        Ok(())
    }

    fn end(&mut self, winner: Option<Color>, how: Termination) {
        if self.in_main_line {
            self.ending.get_or_insert(Ending { winner, how });
        }
    }

    fn attach_comments(&mut self) {
        if let sign @ Some(_) = self.sign.take() {
            self.record.set_sign(self.line.node, sign);
        }
        for comment in self.comments.drain(..) {
            self.record.read_annotation(self.line.node, &unquote(&comment));
        }
    }
}

fn color(word: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|color| word.to_ascii_lowercase().starts_with(color.letter()))
}

/// A name such as `wM1`, `bq`, or `b1` for a Beetle of the `usual` colour.
fn piece(name: &str, usual: Color) -> Option<Piece> {
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (color, bug) = match letters.as_bytes() {
        [bug] => (usual, bug),
        [_, bug] => (color(letters)?, bug),
        _ => return None,
    };
    let number = if letters == name { 1 } else { name[letters.len()..].parse().ok()? };
    Piece::new(color, Bug::from_letter(char::from(*bug))?, number)
}
