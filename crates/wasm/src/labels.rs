//! The text of each move in a record, written once and kept.

use hive_notation::{Notation, Reflect, Writer, Written, write_line};
use hive_record::{NodeId, Record};

/// Both Queens are down by this ply, and nothing after them changes how earlier moves are written.
const SETTLED_PLY: usize = 8;

#[derive(Default)]
pub struct Labels {
    notation: Option<Notation>,
    /// By node number: the move, and the writer after it.
    written: Vec<Option<Box<(Written, Writer)>>>,
}

impl Labels {
    pub fn get(&mut self, record: &Record, node: NodeId, notation: Notation) -> Option<Written> {
        if self.notation.replace(notation) != Some(notation) {
            self.written.clear();
        }
        let mut later = node;
        while record.ply(later) < SETTLED_PLY {
            let Some(&next) = record.children(later).first() else { break };
            later = next;
            if self.as_played(record, later, notation)?.reframed {
                let moves = record.game(later);
                let line =
                    write_line(notation, record.start(), moves.moves(), Reflect::None).ok()?;
                return line.into_iter().nth(record.ply(node).checked_sub(1)?);
            }
        }
        self.as_played(record, node, notation).cloned()
    }

    /// A move as it was written before any later one was known.
    fn as_played(&mut self, record: &Record, node: NodeId, notation: Notation) -> Option<&Written> {
        let mut missing = Vec::new();
        let mut known = node;
        while let (None, Some(parent)) = (self.slot(known), record.parent(known)) {
            missing.push(known);
            known = parent;
        }
        let mut writer = match self.slot(known) {
            Some(cached) => cached.1.clone(),
            None => Writer::new(notation, record.start(), Reflect::None),
        };
        for next in missing.into_iter().rev() {
            let written = writer.write(record.played(next)?).ok()?;
            *self.slot(next) = Some(Box::new((written, writer.clone())));
        }
        self.slot(node).as_ref().map(|cached| &cached.0)
    }

    fn slot(&mut self, node: NodeId) -> &mut Option<Box<(Written, Writer)>> {
        let index = u32::from(node) as usize;
        self.written.resize_with(self.written.len().max(index + 1), || None);
        &mut self.written[index]
    }
}
