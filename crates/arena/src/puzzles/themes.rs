//! What a solution does, as the rules see it.

use hive_rules::{Bug, Color, Gait, Move, Piece, Position};
use serde::{Deserialize, Serialize};

use super::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// Every move fills a side of the enemy Queen.
    Siege,
    /// A move of the attack fills none.
    Quiet,
    /// The first move stops an enemy tile from moving, without covering it.
    Pin,
    /// The first move frees a tile that makes a later one.
    Release,
    Climb,
    Throw,
    /// A Grasshopper's jump, whoever makes it.
    Jump,
    Mosquito,
    /// A tile comes from the hand.
    Placement,
    /// The defence opens a side of the player's own Queen.
    Room,
    /// The defence neither pins, climbs nor makes room: it gets in the way, or strikes first.
    Block,
}

pub fn filled_sides(position: &Position, color: Color) -> usize {
    let queen = position.tile(Piece::first(color, Bug::Queen));
    let sides = queen.into_iter().flat_map(|queen| queen.cell.neighbors());
    sides.filter(|&side| position.height(side) > 0).count()
}

/// The tiles that a player could move unaided, were it their turn.
fn movers(position: &Position, color: Color) -> Vec<Piece> {
    let mut setup = position.to_setup();
    (setup.turn, setup.last_moved) = (color, None);
    let Ok(position) = setup.build(position.rules()) else { return Vec::new() };
    let is_unaided = |&played: &Move| {
        played.from().is_some() && position.explain(played).is_ok_and(|path| path.thrower.is_none())
    };
    position.legal_moves().into_iter().filter(is_unaided).filter_map(Move::piece).collect()
}

/// `line` is the solution, with the replies.
pub fn of(start: &Position, line: &[Move], goal: Goal) -> Vec<Theme> {
    let solver = start.turn();
    let (mut position, mut steps) = (start.clone(), Vec::new());
    for &played in line {
        let before = position.clone();
        let path = position.play(played).expect("a solution is legal");
        if before.turn() == solver {
            let fills = filled_sides(&position, !solver) > filled_sides(&before, !solver);
            steps.push((played, path, fills, position.clone()));
        }
    }
    let (.., after) = &steps[0];
    let goes_on = after.outcome().is_none();
    let is_uncovered = |piece| after.tile(piece).is_some_and(|t| after.top(t.cell) == Some(piece));
    let still_free = movers(after, !solver);
    let pins = goes_on
        && movers(start, !solver).iter().any(|&p| is_uncovered(p) && !still_free.contains(&p));
    let [was_free, is_free] = [start, after].map(|position| movers(position, solver));
    let releases = steps[1..].iter().filter_map(|(later, ..)| later.piece()).any(|piece| {
        start.tile(piece).is_some() && !was_free.contains(&piece) && is_free.contains(&piece)
    });
    let climbs =
        steps.iter().any(|(played, .., after)| played.to().is_some_and(|to| after.height(to) > 1));
    let defends = goal == Goal::Defend;
    let makes_room = defends && filled_sides(after, solver) < filled_sides(start, solver);
    let all_fill = steps.iter().all(|&(_, _, fills, _)| fills);
    let themes = [
        (Theme::Siege, !defends && all_fill),
        (Theme::Quiet, !defends && !all_fill),
        (Theme::Pin, pins),
        (Theme::Release, releases),
        (Theme::Climb, climbs),
        (Theme::Throw, steps.iter().any(|(_, path, ..)| path.thrower.is_some())),
        (Theme::Jump, steps.iter().any(|(_, path, ..)| path.gait == Gait::Jump)),
        (Theme::Mosquito, steps.iter().any(|(_, path, ..)| path.copied.is_some())),
        (Theme::Placement, steps.iter().any(|(played, ..)| matches!(played, Move::Place { .. }))),
        (Theme::Room, makes_room),
        (Theme::Block, defends && !pins && !climbs && !makes_room),
    ];
    themes.into_iter().filter_map(|(theme, applies)| applies.then_some(theme)).collect()
}

#[cfg(test)]
mod tests {
    use hive_rules::{Cell, Expansions};

    use super::*;
    use crate::text::read_position;

    fn themes_of(tiles: &str, piece: &str, (q, r): (i32, i32)) -> Vec<Theme> {
        let position = read_position(tiles, Expansions::ALL).unwrap();
        of(&position, &[position.attempt(piece.parse().unwrap(), Cell::new(q, r))], Goal::Defend)
    }

    #[test]
    fn a_pin_a_climb_and_a_throw_are_told_apart() {
        let row = "wQ@-1,1 wS@0,0 bG@1,0 bQ@2,0 bA@2,1";
        assert_eq!(themes_of(&format!("{row} wA@0,-1"), "wA1", (2, 2)), [Theme::Pin]);
        assert_eq!(themes_of(&format!("{row} wB@2,2"), "wB1", (2, 1)), [Theme::Climb]);
        let thrown = themes_of("wQ@0,1 wP@0,0 bG@1,0 bQ@2,0", "wQ", (-1, 0));
        assert_eq!(thrown, [Theme::Throw, Theme::Room]);
    }
}
