//! A game as a tree of moves.

use hive_rules::{Cell, Game, Move, Position, Refusal, Repetition};

use crate::{Clock, Ending, Mark, Sign, limits, tags};

/// One node of a [`Record`]. It stays valid until that node is deleted, and is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The start position. Its number is 0.
    pub const ROOT: NodeId = NodeId(0);
}

/// [`Record::node`] is the way back.
impl From<NodeId> for u32 {
    fn from(node: NodeId) -> u32 {
        node.0
    }
}

#[derive(Clone, Debug)]
struct Node {
    /// The parent, and the move from there.
    origin: Option<(NodeId, Move)>,
    position: Position,
    ply: u32,
    children: Vec<NodeId>,
    comment: String,
    marks: Vec<Mark>,
    sign: Option<Sign>,
    /// As [`Clock::tenths`] gives it.
    clock: [Option<u32>; 2],
    deleted: bool,
}

impl Node {
    fn new(origin: Option<(NodeId, Move)>, position: Position, ply: u32) -> Node {
        let (children, comment, marks, sign, clock) = Default::default();
        Node { origin, position, ply, children, comment, marks, sign, clock, deleted: false }
    }
}

/// A game with its tags, variations, comments, signs, marks and times. Every move in it is legal.
///
/// Two records are equal when they hold the same things, whatever the order of their tags and the
/// numbers of their nodes.
///
/// # Panics
///
/// A method may panic when given the [`NodeId`] of another record.
#[derive(Clone, Debug)]
pub struct Record {
    nodes: Vec<Node>,
    /// How many of them are moves that were not deleted.
    size: usize,
    tags: Vec<(String, String)>,
    declared: Option<Ending>,
}

impl Record {
    /// A record without moves.
    pub fn new(start: Position) -> Record {
        Record { nodes: vec![Node::new(None, start, 0)], size: 0, tags: Vec::new(), declared: None }
    }

    /// The position before the first move, which carries the rule options.
    pub fn start(&self) -> &Position {
        self.position(NodeId::ROOT)
    }

    /// Every tag, as key and value.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The value of a tag such as `White`, `Black`, `Date`, `Event`, `Site` or `Round`.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags().find(|&(other, _)| other == key).map(|(_, value)| value)
    }

    /// Sets a tag; an empty value removes it.
    ///
    /// Returns false and does nothing if the record has no room for another tag, if the key is not
    /// a word of ASCII letters, digits and `_`, or if it stands for something that the record holds
    /// by other means, as `GameType` and `Result` do.
    pub fn set_tag(&mut self, key: &str, value: &str) -> bool {
        if !tags::is_free(key) {
            return false;
        }
        let common = tags::COMMON.into_iter().find(|common| common.eq_ignore_ascii_case(key));
        let key = common.unwrap_or(key);
        match (self.tags.iter().position(|(other, _)| other == key), value) {
            (Some(index), "") => drop(self.tags.remove(index)),
            (Some(index), _) => self.tags[index].1 = value.into(),
            (None, "") => {}
            (None, _) if self.tags.len() >= limits::TAGS => return false,
            (None, _) => self.tags.push((key.into(), value.into())),
        }
        true
    }

    /// Whether the record is only the start of a game whose file could not be read to its end.
    pub fn is_cut_short(&self) -> bool {
        self.tag(tags::CUT_SHORT).is_some()
    }

    /// How the game ended: as the rules decide at the end of the main line, else as was set.
    pub fn ending(&self) -> Option<Ending> {
        self.ruled_ending().or(self.declared)
    }

    /// Sets or clears an ending that the board does not show, such as a resignation.
    pub fn set_ending(&mut self, ending: Option<Ending>) {
        self.declared = ending;
    }

    /// Keeps an ending that was read unless the board overrules it, so that taking back a winning
    /// move reopens the game.
    pub(crate) fn declare(&mut self, ending: Option<Ending>) {
        self.declared = ending.filter(|_| self.ruled_ending().is_none());
    }

    pub(crate) fn ruled_ending(&self) -> Option<Ending> {
        let end = self.end(NodeId::ROOT);
        let outcome = match self.start().rules().repetition {
            Repetition::Agreement => self.position(end).outcome(),
            Repetition::Automatic => self.game(end).outcome(),
        };
        outcome.map(Ending::from)
    }

    /// The node with this number, unless there is none or it was deleted.
    pub fn node(&self, number: u32) -> Option<NodeId> {
        self.nodes.get(number as usize).filter(|node| !node.deleted).map(|_| NodeId(number))
    }

    /// Adds a legal move after the other children of `parent`, or finds it among them.
    ///
    /// This takes constant time, and goes on past a repetition, as recorded games do. A tile
    /// placed on an empty table goes on the origin, because no notation says where it went. A record
    /// that holds [`limits::PLIES`] moves takes no more.
    pub fn play(&mut self, parent: NodeId, mut attempt: Move) -> Result<NodeId, Refusal> {
        if let Move::Place { to, .. } = &mut attempt
            && self.position(parent).tiles().next().is_none()
        {
            *to = Cell::ORIGIN;
        }
        let mut position = self.position(parent).clone();
        position.play(attempt)?;
        self.add(parent, attempt, position)
    }

    /// Like [`Record::play`], for a move that is known to lead to `position`.
    pub(crate) fn add(
        &mut self,
        parent: NodeId,
        legal: Move,
        position: Position,
    ) -> Result<NodeId, Refusal> {
        let mut children = self.children(parent).iter().copied();
        if let Some(child) = children.find(|&child| self.played(child) == Some(legal)) {
            return Ok(child);
        }
        if !self.has_room() {
            return Err(Refusal::TooLong { most: limits::PLIES });
        }
        self.size += 1;
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(Some((parent, legal)), position, self.at(parent).ply + 1));
        self.at_mut(parent).children.push(child);
        Ok(child)
    }

    /// Whether another move can be added.
    pub fn has_room(&self) -> bool {
        self.size < limits::PLIES
    }

    /// The move that leads to a node. The root has none.
    pub fn played(&self, node: NodeId) -> Option<Move> {
        self.at(node).origin.map(|(_, played)| played)
    }

    /// The node before. The root has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.at(node).origin.map(|(parent, _)| parent)
    }

    /// The main continuation, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.at(node).children
    }

    /// The number of moves from the start.
    pub fn ply(&self, node: NodeId) -> usize {
        self.at(node).ply as usize
    }

    /// The position after a node's move.
    pub fn position(&self, node: NodeId) -> &Position {
        &self.at(node).position
    }

    /// The game up to a node.
    pub fn game(&self, node: NodeId) -> Game {
        let mut game = Game::from_position(self.start().clone());
        for played in self.line(node).into_iter().filter_map(|node| self.played(node)) {
            // It was checked when it was added.
            _ = game.replay(played);
        }
        game
    }

    /// The nodes from the first move to `node`, without the root.
    pub fn line(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut line = vec![node; self.ply(node)];
        for slot in line.iter_mut().rev() {
            *slot = node;
            node = self.parent(node).unwrap_or(node);
        }
        line
    }

    /// The nodes of the main line, without the root.
    pub fn main_line(&self) -> Vec<NodeId> {
        self.line(self.end(NodeId::ROOT))
    }

    /// Where the main continuations from a node end.
    pub fn end(&self, mut node: NodeId) -> NodeId {
        while let Some(&next) = self.children(node).first() {
            node = next;
        }
        node
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            let siblings = &mut self.at_mut(parent).children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            node = parent;
        }
    }

    /// Removes a node's move and all that follows it. For the root, removes every move.
    pub fn delete(&mut self, node: NodeId) {
        let mut doomed = std::mem::take(&mut self.at_mut(node).children);
        if let Some(parent) = self.parent(node) {
            self.at_mut(parent).children.retain(|&sibling| sibling != node);
            doomed.push(node);
        }
        while let Some(next) = doomed.pop() {
            self.size -= usize::from(!self.at(next).deleted);
            let next = self.at_mut(next);
            next.deleted = true;
            doomed.append(&mut next.children);
        }
    }

    /// The comment after a node's move; for the root, before the first move. It may be empty.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.at(node).comment
    }

    /// Replaces a node's comment.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.at_mut(node).comment = comment.into();
    }

    /// The arrows and marks drawn on a node's position.
    pub fn marks(&self, node: NodeId) -> &[Mark] {
        &self.at(node).marks
    }

    /// Replaces a node's arrows and marks.
    pub fn set_marks(&mut self, node: NodeId, marks: Vec<Mark>) {
        self.at_mut(node).marks = marks;
    }

    /// The sign after a node's move.
    pub fn sign(&self, node: NodeId) -> Option<Sign> {
        self.at(node).sign
    }

    /// Replaces the sign after a node's move. The root has no move, and takes none.
    pub fn set_sign(&mut self, node: NodeId, sign: Option<Sign>) {
        self.at_mut(node).sign = sign.filter(|_| node != NodeId::ROOT);
    }

    /// The mover's clock at a node's move, as far as it is known.
    pub fn clock(&self, node: NodeId) -> Clock {
        Clock::from_tenths(self.at(node).clock)
    }

    /// Replaces the times of a node's move.
    pub fn set_clock(&mut self, node: NodeId, clock: Clock) {
        self.at_mut(node).clock = clock.tenths();
    }

    /// Adds a paragraph and marks to those that a node has.
    pub(crate) fn annotate(&mut self, node: NodeId, comment: &str, marks: &[Mark]) {
        let node = self.at_mut(node);
        if !node.comment.is_empty() && !comment.is_empty() {
            node.comment.push('\n');
        }
        node.comment.push_str(comment);
        node.marks.extend_from_slice(marks);
    }

    pub(crate) fn is_annotated(&self, node: NodeId) -> bool {
        !self.comment(node).is_empty() || !self.marks(node).is_empty()
    }

    pub(crate) fn main_moves(&self) -> Vec<Move> {
        self.main_line().into_iter().filter_map(|node| self.played(node)).collect()
    }

    /// How many moves it holds, with its variations.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    fn at(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    fn at_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record::new(game.start().clone());
        let first = game.moves().first().filter(|_| game.start().tiles().next().is_none());
        let origin = first.and_then(|first| first.to()).unwrap_or(Cell::ORIGIN);
        // A game holds only legal moves.
        _ = game.moves().iter().try_fold(NodeId::ROOT, |node, played| {
            let step = played.piece().zip(played.to());
            let shifted = step.map(|(piece, to)| record.position(node).attempt(piece, to - origin));
            record.play(node, shifted.unwrap_or(Move::Pass))
        });
        record
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            let (a, b) = (self.at(ours), other.at(theirs));
            let same = self.played(ours) == other.played(theirs)
                && (&a.comment, &a.marks, a.sign, a.clock)
                    == (&b.comment, &b.marks, b.sign, b.clock)
                && a.children.len() == b.children.len();
            if !same {
                return false;
            }
            pairs.extend(a.children.iter().copied().zip(b.children.iter().copied()));
        }
        self.start() == other.start()
            && self.ending() == other.ending()
            && self.tags.len() == other.tags.len()
            && self.tags().all(|(key, value)| other.tag(key) == Some(value))
    }
}

impl Eq for Record {}
