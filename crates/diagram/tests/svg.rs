//! What a diagram's SVG holds.

use hive_diagram::{Diagram, Orientation, Pen, TileSet};
use hive_notation::Notation;
use hive_record::{Games, NodeId, Record};
use hive_rules::{Cell, Piece, Position, Rules, Setup};

fn diagram(tiles: &[(&str, i32, i32)]) -> Diagram {
    let mut setup = Setup::default();
    setup.tiles = tiles.iter().map(|&(id, q, r)| (id.parse().unwrap(), Cell::new(q, r))).collect();
    Diagram::new(setup.stacked())
}

fn count(diagram: &Diagram, text: &str) -> usize {
    diagram.to_string().matches(text).count()
}

#[test]
fn each_bug_shown_is_defined_once() {
    let ants = diagram(&[("wA1", 0, 0), ("bA1", 1, 0), ("wA2", 2, 0)]);
    assert_eq!(count(&ants, r#"id="hive-ant""#), 1);
    assert_eq!(count(&ants, r##"href="#hive-ant""##), 3);
    assert_eq!(count(&ants, "hive-queen"), 0);
}

#[test]
fn every_piece_has_its_art_and_colours_even_in_an_impossible_stack() {
    let mut setup = Setup::default();
    setup.tiles = Piece::all().map(|piece| (piece, Cell::ORIGIN)).collect();
    for set in [TileSet::Classic, TileSet::Carbon] {
        let tower = Diagram::new(setup.stacked()).tile_set(set);
        assert_eq!(count(&tower, "<g id="), 8);
        assert_eq!(count(&tower, "<svg"), 1);
        assert_eq!(count(&tower, r##" color="#"##), 28 + 27, "each tile, and a chip if covered");
        assert_eq!(count(&tower, "gray"), 0);
    }
}

#[test]
fn text_stays_text() {
    let svg = diagram(&[]).title("<b>&\0여왕").label(Cell::ORIGIN, "</text>").to_string();
    assert!(svg.contains("<title>&lt;b&gt;&amp; 여왕</title>"));
    assert!(svg.contains(">&lt;/text&gt;</text>"));
    assert!(diagram(&[]).title("a\u{7f}b\u{9b}c").to_string().contains("<title>a b c</title>"));
}

#[test]
fn only_twins_get_dots_and_only_when_asked() {
    let tiles = diagram(&[("wQ", 0, 0), ("bG3", 1, 0)]);
    assert_eq!(count(&tiles, "<circle"), 0);
    assert_eq!(count(&tiles.dots(true), "<circle"), 3);
}

#[test]
fn flat_turns_east_anticlockwise() {
    let pair = diagram(&[("wQ", 0, 0), ("bQ", 1, 0)]);
    assert!(count(&pair, "translate(174 0)") > 0);
    assert!(count(&pair.orientation(Orientation::Flat), "translate(150 -87)") > 0);
}

#[test]
fn a_far_hive_looks_like_a_near_one() {
    let near = diagram(&[("wQ", 0, 0), ("bQ", 1, 0)]);
    let far = diagram(&[("wQ", 1000, -1000), ("bQ", 1001, -1000)]);
    assert_eq!(near.to_string(), far.to_string());
}

#[test]
fn an_arrow_across_all_cells_does_not_overflow() {
    let (low, high) = (Cell::new(i32::MIN, i32::MIN), Cell::new(i32::MAX, i32::MAX));
    assert_eq!(count(&diagram(&[]).arrow(low, high, Pen::Red), "#d92d33"), 1);
}

#[test]
fn the_last_move_leaves_a_trail_inside_the_picture() {
    let mut position = Position::new(Rules::CLASSIC);
    let mut play = |id: &str, q, r| {
        position.play(position.attempt(id.parse().unwrap(), Cell::new(q, r))).unwrap()
    };
    play("wQ", 0, 0);
    play("bQ", 1, 0);
    let path = play("wQ", 1, -1);
    let picture = Diagram::new(position.tiles()).last_move(&path);
    assert_eq!(count(&picture, r#"<path d="M-87 150 "#), 1);
    assert_eq!(count(&picture, r#"viewBox="-212 -120 424 415""#), 1);
}

fn record(text: &str) -> Record {
    Games::in_any_format(text, None).next().unwrap().complete().unwrap()
}

/// White's Pillbug throws Black's Ant.
fn thrown(grid: Option<&str>) -> Diagram {
    let game = record(
        r"wP;bS1 wP-;wQ -wP;bQ bS1-;wA1 -wQ;bA1 bQ-;wA2 -wA1;bA1 wP/;wA3 -wA2;bG1 bQ-;bA1 wP\",
    );
    Diagram::of_record(&game, game.end(NodeId::ROOT), grid.and_then(Notation::by_id))
}

#[test]
fn a_throw_shows_its_thrower_and_its_stun() {
    assert_eq!((count(&thrown(None), "hive-stun"), count(&thrown(None), "hive-thrower")), (1, 1));
    let quiet = record("wS1;bS1 wS1-");
    let quiet = Diagram::of_record(&quiet, quiet.end(NodeId::ROOT), None);
    assert_eq!(count(&quiet, "hive-stun") + count(&quiet, "hive-thrower"), 0);
}

#[test]
fn a_notation_adds_its_side_marks_and_its_axis() {
    assert_eq!(count(&thrown(None), "hive-side") + count(&thrown(None), "hive-axis"), 0);
    assert_eq!(count(&thrown(Some("standard")), "hive-side"), 6);
    assert_eq!(count(&thrown(Some("algebraic-long")), "hive-axis"), 1);
}

#[test]
fn one_ink_has_no_colour_grey_or_shadow() {
    for grid in ["standard", "algebraic-long"] {
        let noted = thrown(Some(grid)).mark(Cell::ORIGIN, Pen::Red).destination(Cell::ORIGIN);
        let noted = noted.arrow(Cell::ORIGIN, Cell::new(2, 0), Pen::Blue).caption("Ink");
        let svg = noted.hands(Piece::all()).tile_set(TileSet::Ink).to_string();
        let mut values = svg.split("=\"#").skip(1).filter_map(|rest| rest.split('"').next());
        assert_eq!(
            values.find(|it| !["000", "fff"].contains(it) && !it.starts_with("hive-")),
            None
        );
        assert!(!["opacity", "filter", "Gradient"].iter().any(|word| svg.contains(word)));
    }
}

#[test]
fn hands_a_caption_and_a_width_are_drawn() {
    let start = Position::new(Rules::CLASSIC);
    assert_eq!(count(&diagram(&[]).hands_of(&start), r##" color="#"##), 22);
    assert_eq!(count(&diagram(&[]).width(500), r#"width="500" height="530""#), 1);
    assert_eq!(count(&diagram(&[]).caption("a <b>"), ">a &lt;b&gt;</text>"), 1);
    assert_eq!(count(&diagram(&[]).caption("여".repeat(60)), "<text"), 3);
}

#[test]
fn aligned_frames_share_their_view() {
    let mut frames = [diagram(&[]), diagram(&[("wQ", 5, 0), ("wB1", 5, 0)]), thrown(None)];
    Diagram::align(&mut frames);
    let heads = frames.map(|frame| frame.to_string().lines().next().unwrap().to_owned());
    assert!(heads.iter().all(|head| *head == heads[0]));
}

#[test]
fn the_names_a_sign_and_the_result_are_shown_but_a_variation_has_no_result() {
    let pgn = "[White \"Ada\"] [Result \"Draw\"] 1. wL 2. bP wL-?! ( 2. bM wL- )";
    let record = hive_record::Record::from_pgn(pgn).unwrap();
    let &[played, other] = record.children(record.main_line()[0]) else { panic!() };
    let draw =
        |node| Diagram::of_record(&record, node, None).players_of(&record, node, "Variation");
    assert_eq!(count(&draw(played), ">Ada – ? · ½–½</text>"), 1);
    assert_eq!(count(&draw(played), "<title>?!</title>"), 1);
    assert_eq!(count(&draw(other), ">Ada – ? · Variation</text>"), 1);
    assert_eq!(count(&draw(other), "hive-sign"), 0);

    let mut frames = [draw(played), draw(other).caption("A long caption. ".repeat(9))];
    Diagram::align(&mut frames);
    let heads = frames.map(|frame| frame.to_string().lines().next().unwrap().to_owned());
    assert_eq!(heads[0], heads[1]);
}
