//! A short cut for game strings exactly as engines write them.
//!
//! The full reader matches each text against every legal move, which is most of what counting
//! costs. This one checks only the move that is named, and leaves all else to the full reader.

use hive_notation::uhp::read_game_type;
use hive_record::{Ending, NodeId, Record, Termination};
use hive_rules::{Cell, Color, Direction, Move, Opening, Position, Repetition, Rules};

pub fn read(line: &str) -> Option<Record> {
    let mut fields = line.split(';');
    let rules = Rules::new(read_game_type(fields.next()?)?, Opening::Free, Repetition::Agreement);
    let result = match fields.next()? {
        "WhiteWins" => Some(Some(Color::White)),
        "BlackWins" => Some(Some(Color::Black)),
        "Draw" => Some(None),
        "InProgress" => None,
        _ => return None,
    };
    fields.next().filter(|turn| turn.ends_with(']'))?;
    let mut record = Record::new(Position::new(rules));
    fields.try_fold(NodeId::ROOT, |node, text| {
        record.play(node, attempt(record.position(node), text)?).ok()
    })?;
    record.set_ending(result.map(|winner| Ending { winner, how: Termination::Unknown }));
    Some(record)
}

fn attempt(position: &Position, text: &str) -> Option<Move> {
    let Some((piece, place)) = text.split_once(' ') else {
        if text == "pass" {
            return Some(Move::Pass);
        }
        let is_first = position.tiles().next().is_none();
        return is_first.then_some(Move::Place { piece: text.parse().ok()?, to: Cell::ORIGIN });
    };
    let side = match (place.bytes().next()?, place.bytes().last()?) {
        (b'-', _) => Some(Direction::West),
        (b'/', _) => Some(Direction::SouthWest),
        (b'\\', _) => Some(Direction::NorthWest),
        (_, b'-') => Some(Direction::East),
        (_, b'/') => Some(Direction::NorthEast),
        (_, b'\\') => Some(Direction::SouthEast),
        _ => None,
    };
    let name = place.trim_matches(['-', '/', '\\']);
    let cell = position.tile(name.parse().ok().filter(|_| place.len() - name.len() < 2)?)?.cell;
    Some(position.attempt(piece.parse().ok()?, side.map_or(cell, |side| cell.step(side))))
}

#[cfg(test)]
mod tests {
    use hive_notation::uhp::{join_game, write_move};
    use hive_record::Games;

    use super::*;

    #[test]
    fn it_reads_what_the_full_reader_does() {
        for seed in 1..30 {
            let (mut position, mut texts) = (Position::new(Rules::ULTIMATE), Vec::new());
            for ply in 0..60 {
                let moves = position.legal_moves();
                let Some(&played) = moves.get((seed * 7919 + ply * seed) % moves.len().max(1))
                else {
                    break;
                };
                texts.push(write_move(&position, played));
                position.play(played).unwrap();
            }
            let result = [None, Some(None), Some(Some(Color::White)), Some(Some(Color::Black))];
            let line = join_game(&position, result[seed % 4], &texts);
            let full = Games::in_any_format(&*line, None).next().unwrap().complete().unwrap();
            assert!(read(&line).unwrap() == full, "{line}");
        }
        assert!(read("Base;Draw;White[2];wS1;bG1 -wS1-").is_none());
    }
}
