//! Tables in CSV, TSV or Markdown: a row for each ply, each turn or each game.

mod columns;
mod rows;

use std::ops::Range;

use hive_notation::uhp;

use columns::{Role, holds_move, number};
use rows::{Delimiter, is_blank, row};

use super::draft::Draft;
use super::runs::Expect;
use super::{line, shapes, starts};
use crate::Note;
use crate::clock::{read_time, write_time};
use crate::text::split_line;

/// How many rows decide what the columns are.
const SAMPLE: usize = 8;
/// A longer cell holds a whole game, and the number of its row counts games.
const LONGEST_MOVE: usize = 36;

struct Table {
    delimiter: Delimiter,
    roles: Vec<Role>,
    /// Some programs count from 0.
    first_number: usize,
    /// See [`columns::black_first`].
    black_first: Option<(Range<usize>, usize)>,
}

/// Reads the table that begins a text, if one does, and returns the text after it.
pub(super) fn read<'a>(text: &'a str, draft: &mut Draft) -> Option<&'a str> {
    let line = split_line(text).0;
    let mut used =
        Delimiter::ALL.into_iter().filter(|delimiter| line.trim().contains(delimiter.text()));
    let (table, mut rest) = used.find_map(|delimiter| Table::at(text, delimiter, draft))?;
    let (mut game, mut is_first) = (String::new(), true);
    while !rest.is_empty() {
        let (cells, after) = row(rest, table.delimiter);
        if !is_blank(&cells) {
            if !is_first && !table.has_row(&cells) {
                break;
            }
            let this_game = table.cell(&cells, Role::Game).unwrap_or(&game).to_owned();
            if std::mem::replace(&mut game, this_game) != game || table.has_a_game_a_row() {
                draft.close_if_begun();
            }
            table.read_row(&cells, draft);
            is_first = false;
        }
        rest = after;
    }
    draft.interrupt();
    Some(rest)
}

impl Table {
    /// The table at the start of a text, and the text after its header.
    fn at<'a>(text: &'a str, delimiter: Delimiter, draft: &mut Draft) -> Option<(Table, &'a str)> {
        let (first, after) = row(text, delimiter);
        let is_game_string =
            |cell: &String| cell.rsplit([' ', '=']).next().and_then(uhp::read_game_type).is_some();
        if delimiter == Delimiter::Semicolon && first.iter().any(is_game_string) {
            return None;
        }
        let has_moves = |cells: &[String]| cells.iter().any(|cell| holds_move(cell));
        let is_known = columns::is_known(&first)
            && !first.iter().any(|cell| number(cell).is_some() || shapes::has_color(cell));
        let (header, body) =
            if is_known || !has_moves(&first) { (first, after) } else { (Vec::new(), text) };
        let mut rest = body;
        let rows = std::iter::from_fn(|| {
            let (cells, after) = Some(row(rest, delimiter)).filter(|_| !rest.is_empty())?;
            rest = after;
            Some(cells)
        });
        let rows = rows.take(2 * SAMPLE).filter(|cells| !is_blank(cells));
        let rows: Vec<_> = rows.take(SAMPLE).take_while(|cells| cells.len() > 1).collect();
        let rows = &rows[..rows.iter().rposition(|cells| has_moves(cells))? + 1];
        let roles = columns::roles(&header, rows);
        let has = |role| roles.contains(&role);
        let is_drawn = delimiter == Delimiter::Pipe && text.trim_start().starts_with('|');
        let has_more = roles.iter().any(|role| !matches!(role, Role::Moves | Role::Number));
        let is_prose = rows[0]
            .iter()
            .zip(&roles)
            .any(|(cell, &role)| role == Role::Moves && is_sentence_with_link(cell));
        // Commas and spaces separate the moves of a plain list too.
        let is_evident = match delimiter {
            _ if is_prose => false,
            _ if is_known || is_drawn => true,
            Delimiter::Pipe => rows.len() > 1,
            Delimiter::Tab => has_more && rows.len() > 1,
            Delimiter::Semicolon | Delimiter::Comma => {
                has_more
                    && (has(Role::Number) || has(Role::Color) || has(Role::Player))
                    && !rows[0].iter().any(|cell| cell.contains('{') || is_sentence_with_link(cell))
            }
            Delimiter::Spaces => false,
        };
        let fits_header = header.is_empty() || is_known || header.len() == rows[0].len();
        if !is_evident || !fits_header || !has(Role::Moves) || !has_moves(&rows[0]) {
            return None;
        }
        if !header.is_empty() && !is_known && !is_blank(&header) {
            draft.note(Note::TextLeftOut);
        }
        let black_first = columns::black_first(&header, &roles, &rows[0]);
        let mut table = Table { delimiter, roles, first_number: 1, black_first };
        table.first_number =
            table.cell(&rows[0], Role::Number).and_then(number).unwrap_or(1).min(1);
        Some((table, body))
    }

    /// The cell of the first column with a role, unless it is empty.
    fn cell<'a>(&self, cells: &'a [String], role: Role) -> Option<&'a str> {
        let cell = cells.get(self.roles.iter().position(|&other| other == role)?)?;
        Some(cell.as_str()).filter(|cell| !cell.is_empty())
    }

    fn has_row(&self, cells: &[String]) -> bool {
        let is_numbered = self.cell(cells, Role::Number).and_then(number).is_some();
        let has_move = || {
            cells
                .iter()
                .zip(&self.roles)
                .any(|(cell, &role)| role == Role::Moves && holds_move(cell))
        };
        (cells.len() > 1 || self.roles.len() == 1) && (is_numbered || has_move())
    }

    fn has_a_game_a_row(&self) -> bool {
        let names_player =
            ["White", "Black"].iter().any(|key| self.roles.contains(&Role::Tag(key)));
        names_player && !self.roles.contains(&Role::Number)
    }

    fn read_row(&self, cells: &[String], draft: &mut Draft) {
        let mut cells = cells.to_vec();
        // A comma that was not quoted has split the last column.
        if self.roles.last() == Some(&Role::Comment) && cells.len() > self.roles.len() {
            let parts = cells.split_off(self.roles.len() - 1);
            let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            cells.push(parts.join(&format!("{} ", self.delimiter.text().trim())));
        }
        cells.resize(cells.len().max(self.roles.len()), String::new());
        let roles = self.roles.iter().copied().chain(std::iter::repeat(Role::Other));
        let mut filled: Vec<(&String, Role)> = cells.iter().zip(roles).collect();
        if let Some((both, blacks)) = self.black_first.clone() {
            filled[both].rotate_left(blacks);
        }
        filled.retain(|(cell, _)| !cell.chars().all(|c| "-–—.… ".contains(c)));
        // The move comes first, since it may begin the game that the other cells are about.
        match filled.iter().position(|&(_, role)| role == Role::Moves) {
            Some(first) => filled[..=first].rotate_right(1),
            None => draft.note(Note::MovesMissing),
        }
        let number = self.cell(&cells, Role::Number).and_then(number);
        let mut number = number.map(|number| format!("{}. ", number + 1 - self.first_number));
        for (cell, role) in filled {
            match role {
                Role::Moves => {
                    let is_game = cell.len() > LONGEST_MOVE;
                    let number = number.take().filter(|_| !is_game).unwrap_or_default();
                    let line = number + cell;
                    let mut rest = line::read(&line, Expect::Move, draft);
                    while !rest.is_empty() {
                        rest = line::read(rest, Expect::Anything, draft);
                    }
                }
                Role::Comment | Role::Time => draft.push_remark(cell),
                Role::Spent | Role::Left => match read_time(cell.trim_end_matches(['s', '초'])) {
                    Some(tenths) => {
                        let command = if role == Role::Spent { "emt" } else { "clk" };
                        draft.push_comment(&format!("{{[%{command} {}]}}", write_time(tenths)));
                    }
                    None => draft.push_remark(cell),
                },
                Role::Player if draft.label("White").is_none() => draft.describe("White", cell),
                Role::Player if draft.label("White") != Some(cell) => draft.describe("Black", cell),
                Role::Tag(key) => draft.describe(key, cell),
                Role::Other => draft.note(Note::ColumnsLeftOut),
                Role::Number | Role::Color | Role::Player | Role::Game => {}
            }
        }
    }
}

/// A comma after a link is punctuation.
fn is_sentence_with_link(cell: &str) -> bool {
    cell.split(' ').skip(1).any(starts::holds_game)
}
