//! Writing text records.

use hive_notation::{Notation, Reflect, Writer, uhp, write_card};
use hive_rules::{Bug, Cell, Move, Rules};

use crate::escape::{escape, write_annotation};
use crate::{Mark, NodeId, Note, Record, Sign, Step, WriteError, tags};

/// A record as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The text.
    pub text: String,
    /// What the format could not hold.
    pub notes: Vec<Note>,
}

impl Record {
    /// The record as PGN in Mzinga's form. [`Record::from_pgn`] gives back an equal record.
    pub fn to_pgn(&self) -> String {
        self.header(None) + &self.movetext(Notation::STANDARD, true)
    }

    /// The main line as a game string of the Universal Hive Protocol.
    pub fn to_game_string(&self) -> Result<Export, WriteError> {
        self.to_notation(Notation::UHP, Reflect::None)
    }

    /// The record as tags and numbered moves; or as one line without a line break, for a notation
    /// that [is a whole record](Notation::is_whole_record).
    pub fn to_notation(&self, notation: Notation, reflect: Reflect) -> Result<Export, WriteError> {
        if !notation.is_whole_record() {
            let framed = self.framed(notation, reflect);
            // The frame is settled, and a variation must not mirror it again.
            let settled =
                if notation.id() == "standard-position" { Notation::STANDARD } else { notation };
            let text = self.header(Some(notation)) + &framed.movetext(settled, false);
            return Ok(Export { text, notes: Vec::new() });
        }
        if tags::is_edited(self.start()) {
            return Err(WriteError::EditedStart);
        }
        if notation == Notation::SHOE {
            let card = write_card(self.start(), &self.main_moves());
            return Ok(Export {
                text: card.map_err(|_| WriteError::NoShapeYet)?,
                notes: Vec::new(),
            });
        }
        let reflected = self.reflected(reflect);
        let moves: Vec<_> =
            reflected.main_line().into_iter().map(|node| reflected.standard_text(node)).collect();
        let result = self.ruled_ending().map(|ending| ending.winner);
        let text = uhp::join_game(self.position(self.end(NodeId::ROOT)), result, &moves);
        Ok(Export { text, notes: self.beyond_game_string() })
    }

    /// Quicker than a [`Writer`], which would check the move again.
    fn standard_text(&self, node: NodeId) -> String {
        let origin = self.parent(node).zip(self.played(node));
        origin
            .map(|(parent, played)| uhp::write_move(self.position(parent), played))
            .unwrap_or_default()
    }

    fn beyond_game_string(&self) -> Vec<Note> {
        let line = self.line(self.end(NodeId::ROOT));
        let nodes = || line.iter().chain([&NodeId::ROOT]);
        let rules = self.start().rules();
        let places_queen =
            |played: Move| played.piece().is_some_and(|piece| piece.bug() == Bug::Queen);
        let losses = [
            (Note::TagsLeftOut, self.tags().next().is_some()),
            (Note::EndingLeftOut, self.ending() != self.ruled_ending()),
            (
                Note::CommentsLeftOut,
                nodes().any(|&node| self.is_annotated(node) || self.sign(node).is_some()),
            ),
            (Note::TimesLeftOut, nodes().any(|&node| !self.clock(node).is_empty())),
            (Note::VariationsLeftOut, nodes().any(|&node| self.children(node).len() > 1)),
            (
                Note::RulesLeftOut,
                rules != Rules::tournament(rules.expansions)
                    && !tags::rule_tags(self.start()).is_empty(),
            ),
            (Note::QueenOpens, self.onward(NodeId::ROOT).take(2).any(places_queen)),
        ];
        losses.into_iter().filter_map(|(note, lost)| lost.then_some(note)).collect()
    }

    /// Mzinga's form always has the common tags, even empty.
    fn header(&self, notation: Option<Notation>) -> String {
        let mut text = String::new();
        let mut tag = |key: &str, value: &str| write_tag(&mut text, key, value);
        tag("GameType", &uhp::write_game_type(self.start().rules().expansions));
        if let Some(notation) = notation {
            tag("Notation", notation.id());
        }
        for key in tags::COMMON {
            if let Some(value) = self.tag(key).or(notation.is_none().then_some("")) {
                tag(key, value);
            }
        }
        tag("Result", tags::state(self, self.ending()));
        for (key, value) in
            tags::termination_tag(self).into_iter().chain(tags::rule_tags(self.start()))
        {
            tag(key, &value);
        }
        for (key, value) in self.tags().filter(|(key, _)| !tags::COMMON.contains(key)) {
            tag(key, value);
        }
        text
    }

    /// A variation takes one line that begins `( `, and a comment begins `{ `. Readers that look
    /// for a number in each line's first word then see only the main line. They
    /// read only PGN, so elsewhere a mere time stays beside its move.
    fn movetext(&self, notation: Notation, is_pgn: bool) -> String {
        let mut text = String::new();
        self.push_annotation(&mut text, NodeId::ROOT, '\n', &|cell| cell);
        let mut writer = Writer::new(notation, self.start(), Reflect::None);
        let (mut before, mut outer) = (writer.clone(), Vec::new());
        // A notation may turn or mirror a variation on its own, and its marks must go along.
        let mut view = None;
        // Whether the last thing written is a move, which the second ply of a turn may follow.
        let mut after_move = false;
        for step in self.walk() {
            let gap = if outer.is_empty() { '\n' } else { ' ' };
            let follows_move = std::mem::take(&mut after_move);
            match step {
                Step::Open => {
                    text.extend([gap, '(']);
                    outer.push((
                        std::mem::replace(&mut writer, before.clone()),
                        before.clone(),
                        view,
                    ));
                }
                Step::Close => {
                    text.push_str(" )");
                    (writer, before, view) = outer.pop().unwrap_or((writer, before, view));
                }
                Step::Move(node) => {
                    let ply = self.ply(node);
                    let number = match (notation.numbers_turns(), ply % 2) {
                        (false, _) => Some((ply, ".")),
                        (true, 1) => Some((ply.div_ceil(2), ".")),
                        (true, _) => (!follows_move).then_some((ply / 2, "...")),
                    };
                    if let Some((number, dots)) = number {
                        text.push(gap);
                        text.extend([&number.to_string(), dots]);
                    }
                    before = writer.clone();
                    let played = self.played(node).unwrap_or(Move::Pass);
                    let branches = |parent| self.children(parent)[0] != node;
                    if notation.is_rotation_free() && self.parent(node).is_some_and(branches) {
                        view = Some(writer.view_after(self.onward(node)));
                    }
                    text.push(' ');
                    text.push_str(&if notation == Notation::STANDARD {
                        self.standard_text(node)
                    } else {
                        writer.write(played).unwrap_or_default().text
                    });
                    text.push_str(self.sign(node).map_or("", Sign::symbol));
                    after_move =
                        !self.is_annotated(node) && (!is_pgn || self.clock(node).is_empty());
                    let gap = if after_move { ' ' } else { gap };
                    self.push_annotation(&mut text, node, gap, &|cell| {
                        view.map_or(cell, |view| view(cell))
                    });
                }
            }
        }
        if !text.is_empty() {
            text.push('\n');
        }
        if let ending @ Some(_) = self.ending() {
            text.extend(["\n", tags::state(self, ending), "\n"]);
        }
        text
    }

    /// A node's move, and its main continuations.
    fn onward(&self, node: NodeId) -> impl Iterator<Item = Move> {
        let line = std::iter::successors(Some(node), |&node| self.children(node).first().copied());
        line.filter_map(|node| self.played(node))
    }

    /// `view` gives a cell as the reader of this line of play will see it.
    fn push_annotation(
        &self,
        text: &mut String,
        node: NodeId,
        gap: char,
        view: &dyn Fn(Cell) -> Cell,
    ) {
        let (comment, clock) = (self.comment(node), self.clock(node));
        if !self.is_annotated(node) && clock.is_empty() {
            return;
        }
        let marks: Vec<Mark> = self.marks(node).iter().map(|mark| mark.moved(view)).collect();
        let mut annotation = write_annotation(comment, clock, &marks, &['{', '}']);
        if has_line_like_a_move_or_tag(&annotation) {
            annotation = write_annotation(comment, clock, &marks, &['{', '}', '\n']);
        }
        text.push(gap);
        text.extend(["{ ", &annotation, " }"]);
    }
}

pub(crate) fn write_tag(text: &mut String, key: &str, value: &str) {
    text.extend(["[", key, " \""]);
    for c in escape(value, &['\n']).chars() {
        text.extend(matches!(c, '"' | '\\').then_some('\\'));
        text.push(c);
    }
    text.push_str("\"]\n");
}

/// hivegame.com judges each line by its first word, inside a comment too.
fn has_line_like_a_move_or_tag(comment: &str) -> bool {
    let (mut in_first_word, mut before_first_word) = (false, false);
    comment.chars().any(|c| {
        let is_space = c.is_whitespace();
        in_first_word = !is_space && (in_first_word || before_first_word);
        before_first_word = c == '\n' || (before_first_word && is_space);
        in_first_word && (c.is_ascii_digit() || c == '[')
    })
}
