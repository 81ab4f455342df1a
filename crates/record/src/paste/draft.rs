//! The game being collected, as plain text, and the games before it.

use hive_notation::uhp;

use super::shapes::{Shape, has_color};
use super::word::{Kind, Word};
use super::{keys, results};
use crate::escape::escape;
use crate::text::write_tag;
use crate::{Ending, Note, Termination};

/// Usually one game.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub content: Content,
    /// What was left out on the way.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Text(String),
    /// The payload of a link of ours.
    Link(String),
}

#[derive(Default)]
pub(super) struct Draft {
    game: Game,
    /// Labels after a game's moves. They are the next game's, or else this one's.
    waiting: Vec<(&'static str, String)>,
    parts: Vec<Part>,
    /// Whether the lines are a mail's header, whose date is not the game's.
    pub in_mail_header: bool,
    /// The game in the last link that was read.
    pub last_link: Option<String>,
}

#[derive(Default)]
struct Game {
    labels: Vec<(&'static str, String)>,
    /// The tags that no label stands for, as text.
    tags: String,
    has_tags: bool,
    moves: String,
    notes: Vec<Note>,
    /// What words after the moves said.
    ending: Option<Ending>,
    /// How many words of moves there are.
    words: usize,
    is_game_string: bool,
    has_colors: bool,
    /// Its pieces are spelt as in `wQ`, and not in one case.
    is_cased: bool,
    /// The last number of the main line.
    number: Option<usize>,
    open_variations: usize,
    /// No blank line or prose has come since the last move.
    is_unbroken: bool,
    is_over: bool,
    /// The last word surely ended a move.
    is_between_moves: bool,
}

impl Draft {
    pub fn has_moves(&self) -> bool {
        self.game.words > 0 || self.game.is_game_string
    }

    /// Whether the moves are in a notation without colours, if there are any.
    pub fn is_terse(&self) -> Option<bool> {
        self.has_moves().then_some(!self.game.has_colors)
    }

    pub fn is_cased(&self) -> bool {
        self.game.is_cased
    }

    pub fn is_numbered(&self) -> bool {
        self.game.number.is_some() || self.game.is_game_string
    }

    /// Whether a move number goes on with the game. A turn's two plies may share one.
    pub fn is_next(&self, number: usize) -> bool {
        let last = self.game.number.unwrap_or(0);
        !self.game.is_over && (number == last + 1 || (number == last && self.game.is_unbroken))
    }

    /// Whether a move number is the one after the last, even if the game seemed to be over.
    pub fn is_one_more(&self, number: usize) -> bool {
        self.game.number.is_some_and(|last| number == last + 1)
    }

    pub fn is_past(&self, number: usize) -> bool {
        self.game.number.is_some_and(|last| number < last)
    }

    pub fn follows_moves(&self) -> bool {
        self.game.is_unbroken
    }

    pub fn in_variation(&self) -> bool {
        self.game.open_variations > 0
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self.game.label(key)
    }

    pub fn note(&mut self, note: Note) {
        note.add_to(&mut self.game.notes);
    }

    /// A blank line, or one of prose.
    pub fn interrupt(&mut self) {
        self.game.is_unbroken = false;
    }

    pub fn end(&mut self, ending: Ending) {
        self.game.ending = Some(results::merged(ending, self.game.ending));
        self.game.is_over = true;
        self.interrupt();
    }

    /// A word such as `resigns`, whose meaning depends on whose turn it is.
    pub fn end_with(&mut self, word: &str) {
        self.game.moves.extend([" ", word]);
        self.game.is_over = true;
        self.interrupt();
    }

    /// A line such as `White: Ann`.
    pub fn set_label(&mut self, key: &'static str, value: &str) {
        let is_this_games = !self.has_moves()
            || (self.waiting.is_empty()
                && matches!(key, "Result" | "Termination")
                && self.label(key).is_none());
        let labels = if is_this_games { &mut self.game.labels } else { &mut self.waiting };
        let replaced =
            labels.iter().position(|(other, _)| *other == key).map(|at| labels.remove(at));
        labels.push((key, value.into()));
        if replaced.is_some_and(|(_, old)| !old.is_empty() && old != value) {
            self.note(Note::TextLeftOut);
        }
        self.interrupt();
    }

    /// Gives this game a tag that it lacks, though its moves may have begun.
    pub fn describe(&mut self, key: &'static str, value: &str) {
        if self.label(key).is_none() {
            self.game.labels.push((key, value.into()));
        }
    }

    pub fn set_tag(&mut self, key: &str, value: &str) {
        let known = keys::KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key));
        if self.has_moves()
            || (known == Some("GameType") && self.game.has_tags && self.label("GameType").is_some())
        {
            self.close();
        }
        self.game.has_tags = true;
        match known {
            Some(known) => self.set_label(known, value),
            None => write_tag(&mut self.game.tags, key, value),
        }
    }

    /// The strict reader will name the damage.
    pub fn push_damaged_tag(&mut self, text: &str) {
        self.close_if_begun();
        self.game.has_tags = true;
        self.game.tags.extend([text, "\n"]);
    }

    pub fn push_comment(&mut self, text: &str) {
        self.game.moves.extend([" ", text]);
    }

    /// Keeps plain text as a comment on the last move.
    pub fn push_remark(&mut self, text: &str) {
        self.push_comment(&format!("{{{}}}", escape(text, &['{', '}'])));
    }

    /// Begins a game with the type, the state and the turn of a game string.
    pub fn begin_game_string(&mut self, heading: &str) {
        self.close_if_begun();
        self.game.moves.extend(["\n", heading]);
        (self.game.is_game_string, self.game.has_colors, self.game.is_unbroken) =
            (true, true, true);
    }

    /// A game that needs no unwrapping.
    pub fn push_whole(&mut self, content: Content) {
        self.close_if_begun();
        let Game { labels, has_tags, moves, notes, .. } = std::mem::take(&mut self.game);
        let mut part = Part { content, notes };
        if has_tags || !labels.is_empty() || !moves.is_empty() {
            Note::TextLeftOut.add_to(&mut part.notes);
        }
        self.parts.push(part);
    }

    /// Adds a run of moves. Lines are joined where the break may have fallen inside a move.
    pub fn push_words(&mut self, words: &[Word], opens_line: bool) {
        let mut is_first = true;
        for (at, word) in words.iter().enumerate() {
            let begins_line = is_first && opens_line;
            match word.kind {
                Kind::Number { value, bare }
                    if !bare || self.is_number(value, &words[at + 1..], begins_line) =>
                {
                    self.count(value, word.text.ends_with("..."));
                }
                Kind::Aside if self.has_moves() && word.text.starts_with('(') => {
                    self.push_remark(&word.text[1..word.text.len() - 1]);
                    continue;
                }
                Kind::Number { .. } | Kind::Aside => {
                    self.note(if has_color(&word.text) {
                        Note::MovesInProse
                    } else {
                        Note::TextLeftOut
                    });
                    continue;
                }
                // It closes the brackets that the game string stands in.
                _ if word.text == ")" && self.game.is_game_string && !self.in_variation() => {
                    continue;
                }
                _ if is_first && word.is_move() && self.game.is_over => {
                    // A move with a direction begins no game, and must be refused after a result.
                    let has_next =
                        words.iter().filter_map(Word::number).any(|n| self.is_one_more(n));
                    if has_next || words.get(at + 1).is_some_and(Word::has_direction) {
                        self.end_with("*");
                    } else {
                        self.close_if_begun();
                    }
                }
                _ => {}
            }
            self.push_word(word, is_first, begins_line);
            is_first = false;
        }
    }

    /// Whether a number without a dot counts the move after it, and not its seconds.
    fn is_number(&self, value: usize, after: &[Word], begins_line: bool) -> bool {
        (begins_line || self.is_one_more(value))
            && after.first().is_none_or(|next| next.number().is_none())
    }

    fn push_word(&mut self, word: &Word, is_first: bool, begins_line: bool) {
        let game = &mut self.game;
        // A first move is one word, and any other ends with its direction.
        let keeps_break = begins_line
            && game.is_between_moves
            && (word.is(Shape::Piece) || (game.words > 1 && !word.is(Shape::Sign)));
        if word.kind != Kind::Comment {
            game.is_between_moves = word.has_direction()
                || word.text == "pass"
                || (game.words == 0 && (word.is_move() || word.is(Shape::Odd)));
        }
        if word.spaced || is_first || game.moves.ends_with('.') {
            game.moves.push(if keeps_break { '\n' } else { ' ' });
        }
        game.moves.push_str(&word.text);
        game.is_unbroken |= word.kind != Kind::Comment;
        match word.kind {
            Kind::Word(Shape::Score) => game.is_over |= game.open_variations == 0,
            Kind::Word(Shape::Sign) if word.text == "(" => game.open_variations += 1,
            Kind::Word(Shape::Sign) if word.text == ")" => {
                game.open_variations = game.open_variations.saturating_sub(1);
            }
            Kind::Word(Shape::Sign) => {}
            Kind::Word(shape) => {
                game.has_colors |= game.words == 0 && shape == Shape::Piece
                    || game.words < 2 && has_color(&word.text);
                game.is_cased |= has_color(&word.text);
                game.words += 1;
            }
            _ => {}
        }
    }

    /// Takes note of a move number. Once they have passed 1, another 1 begins another game.
    fn count(&mut self, number: usize, continues_turn: bool) {
        if self.in_variation() {
            return;
        }
        // The strict reader refuses moves after a result, if it sees one.
        if self.game.is_over && self.is_one_more(number) {
            self.end_with("*");
        }
        let is_lazy = self.game.number == Some(1) && !self.game.is_over;
        if number == 1 && !continues_turn && !is_lazy && self.game.number != Some(0) {
            self.close_if_begun();
        }
        self.game.number = Some(number);
    }

    pub fn close_if_begun(&mut self) {
        if self.has_moves() {
            self.close();
        }
    }

    fn close(&mut self) {
        let next = Game { labels: std::mem::take(&mut self.waiting), ..Game::default() };
        let game = std::mem::replace(&mut self.game, next);
        self.parts.push(game.into_part());
    }

    pub fn finish(mut self) -> Vec<Part> {
        for (key, value) in std::mem::take(&mut self.waiting) {
            match self.label(key) {
                Some(known) if !known.is_empty() => self.note(Note::TextLeftOut),
                _ => self.game.labels.push((key, value)),
            }
        }
        if self.has_moves() || self.game.has_tags {
            self.close();
        } else if let Some(last) = self.parts.last_mut() {
            let is_lost = !self.game.labels.is_empty() || !self.game.moves.is_empty();
            let notes = self.game.notes.into_iter().chain(is_lost.then_some(Note::TextLeftOut));
            notes.for_each(|note| note.add_to(&mut last.notes));
        }
        self.parts
    }
}

impl Game {
    fn label(&self, key: &str) -> Option<&str> {
        self.labels.iter().rfind(|(other, _)| *other == key).map(|(_, value)| value.as_str())
    }

    fn into_part(mut self) -> Part {
        let mut text = String::new();
        for (key, value) in &self.labels {
            write_tag(&mut text, key, value);
        }
        let [white, black, result, termination] =
            ["White", "Black", "Result", "Termination"].map(|key| self.label(key).unwrap_or(""));
        let (ending, is_whole) = results::settle(self.ending, result, termination, [white, black]);
        let how = ending.map(|ending| ending.how).filter(|&how| how != Termination::Unknown);
        // The later of two tags counts.
        if let Some(ending) = ending {
            write_tag(&mut text, "Result", uhp::write_state(Some(ending.winner), true));
        }
        if let Some(how) = how.or(results::read_how(termination)) {
            write_tag(&mut text, "Termination", how.name());
        }
        if !is_whole {
            Note::ResultLeftOut.add_to(&mut self.notes);
        }
        Part { content: Content::Text(text + &self.tags + &self.moves), notes: self.notes }
    }
}
