//! Game strings as engines exchange them: `Base+M;InProgress;Black[1];wS1`.

use hive_rules::{Bug, Color, Expansions, Game, Opening, Outcome, Position, Repetition, Rules};

use super::moves::{read_move, write_move};
use crate::ReadError;
use crate::scan::Scanner;

const STATES: [&str; 5] = ["NotStarted", "InProgress", "Draw", "WhiteWins", "BlackWins"];
const EXPANSIONS: [Bug; 3] = [Bug::Mosquito, Bug::Ladybug, Bug::Pillbug];

/// Why a text is not a game string. Each variant holds the start of the field at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GameStringError {
    #[error("\"{0}\" is not a game type: expected one such as Base or Base+MLP")]
    GameType(String),
    #[error("\"{0}\" is not a game state, such as InProgress")]
    State(String),
    #[error("\"{0}\" is not a turn, such as White[1]")]
    Turn(String),
    /// Plies count from 1.
    #[error("ply {ply}, \"{text}\": {cause}")]
    Move { ply: usize, text: String, cause: ReadError },
}

/// `Base`, or `Base+` and the expansions' letters in the order `MLP`.
pub fn write_game_type(expansions: Expansions) -> String {
    let mut text = String::from(if expansions == Expansions::NONE { "Base" } else { "Base+" });
    text.extend(EXPANSIONS.into_iter().filter(|&bug| expansions.has(bug)).map(Bug::letter));
    text
}

/// The expansions of a game type. Its letters may be in any order and case, but appear once.
pub fn read_game_type(text: &str) -> Option<Expansions> {
    let mut text = Scanner(text.as_bytes().trim_ascii());
    text.expect("Base")?;
    let mut expansions = Expansions::NONE;
    let has_plus = text.eat("+");
    while !text.at_end() {
        expansions = expansions.with(text.letter().filter(|name| !expansions.has(name.bug))?.bug);
    }
    (has_plus != (expansions == Expansions::NONE)).then_some(expansions)
}

/// Reads a game type or a game string, under the rule options that it cannot state. The moves
/// decide the state and the turn, whatever the string claims, and may go on past a repetition.
pub fn read_game(
    text: &str,
    opening: Opening,
    repetition: Repetition,
) -> Result<Game, GameStringError> {
    let mut fields = text.split(';').map(str::trim);
    let kind = fields.next().unwrap_or_default();
    let expansions = read_game_type(kind).ok_or_else(|| GameStringError::GameType(shown(kind)))?;
    if let Some(state) = fields.next() {
        if !STATES.iter().any(|known| known.eq_ignore_ascii_case(state)) {
            return Err(GameStringError::State(shown(state)));
        }
        let turn = fields.next().unwrap_or_default();
        if read_turn(turn).is_none() {
            return Err(GameStringError::Turn(shown(turn)));
        }
    }
    let mut game = Game::new(Rules::new(expansions, opening, repetition));
    for (ply, text) in (1..).zip(fields) {
        let failure = |cause| GameStringError::Move { ply, text: shown(text), cause };
        // Reading checks the move.
        _ = game.replay(read_move(game.position(), text).map_err(failure)?);
    }
    Ok(game)
}

/// The game string of a game that began on an empty table.
pub fn write_game(game: &Game) -> String {
    let mut position = game.start().clone();
    let written = game.moves().iter().map(|&played| {
        let text = write_move(&position, played);
        // A game holds only legal moves.
        _ = position.play(played);
        text
    });
    join_game(game.position(), game.outcome().map(Outcome::winner), &written.collect::<Vec<_>>())
}

/// Like [`write_game`], from moves that are already written and the position that they reach.
/// `result` is as for [`write_state`].
pub fn join_game(end: &Position, result: Option<Option<Color>>, moves: &[String]) -> String {
    let kind = write_game_type(end.rules().expansions);
    let state = write_state(result, !moves.is_empty());
    let heading = format!("{kind};{state};{}[{}]", end.turn().name(), moves.len() / 2 + 1);
    moves.iter().fold(heading, |text, played| text + ";" + played)
}

/// The name of a game's state. A finished game has a `result`: its winner, or nobody in a draw.
pub fn write_state(result: Option<Option<Color>>, has_moves: bool) -> &'static str {
    let [not_started, in_progress, draw, white_wins, black_wins] = STATES;
    match result {
        None if has_moves => in_progress,
        None => not_started,
        Some(None) => draw,
        Some(Some(Color::White)) => white_wins,
        Some(Some(Color::Black)) => black_wins,
    }
}

/// How many plies come before a turn such as `Black[2]`.
pub fn read_turn(text: &str) -> Option<usize> {
    let (color, number) = text.strip_suffix(']')?.split_once('[')?;
    let side = Color::ALL.iter().position(|known| known.name().eq_ignore_ascii_case(color))?;
    Some(number.parse::<usize>().ok()?.saturating_sub(1).saturating_mul(2) | side)
}

/// Short, and on one line.
fn shown(field: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let more = field.chars().nth(LONGEST).map(|_| '…');
    field.chars().take(LONGEST).map(printable).chain(more).collect()
}
