use hive_record::{Flaw, RecordError};

use crate::{error, moves, read_one, record};

pub const ANALYSIS: &str = r#"{"current_node": null, "hashes": {"18446744073709551615": 0},
 "game_type": "L",
 "tree": {"name": "analysis", "nodes": [
  {"node_id": -1, "parent": null, "value": null},
  {"node_id": 0, "parent": -1, "value": {"turn": 1, "piece": "wL", "position": ""}},
  {"node_id": 4, "parent": 0, "value": {"turn": 2, "piece": "bS1", "position": "wL\\"}},
  {"node_id": 2, "parent": 0, "value": {"turn": 2, "piece": "bA1", "position": "wL-"}},
  {"node_id": 3, "parent": 4, "value": {"turn": 3, "piece": "wQ", "position": "-wL"}}]},
 "annotations": {"4": {"highlights": [{"position": {"q": 16, "r": 17}, "color": "Red"}],
  "markers": [], "arrows": [{"from": {"q": 16, "r": 16}, "to": {"q": 15, "r": 16}, "color": "Green"}]}}}"#;

pub const LOG: &str = r#"{"data": {"logs": [{"time": 1.5, "data": [
 {"type": "gameStateChange", "args": []},
 {"args": {"notation": "[wA3]", "id": -2}, "type": "tokenPlayed"},
 {"type": "message", "args": {"notation": "[wQ]"}},
 {"type": "tokenPlayed", "args": {"notation": "[bG2 wA3-]", "ok": true}},
 {"type": "tokenPlayed", "args": {"notation": "[wA1 \\wA3]"}}]}]}}"#;

#[test]
fn an_analysis_keeps_its_variations_and_drawings() {
    let pgn =
        "[GameType \"Base+L\"] 1. wL 2. bS1 wL\\ {[%marks R0,1 G0,0>-1,0]} (2. bA1 wL-) 3. wQ -wL";
    assert_eq!(record(ANALYSIS), record(pgn));
}

#[test]
fn an_older_analysis_has_its_first_move_as_the_root() {
    let older = ANALYSIS
        .replace(r#"{"node_id": -1, "parent": null, "value": null},"#, "")
        .replace(r#""parent": -1"#, r#""parent": null"#);
    assert_eq!(record(&older), record(ANALYSIS));
}

#[test]
fn a_bad_analysis_opens_as_far_as_it_goes() {
    let reading = read_one(&ANALYSIS.replace("-wL", "bS1-"));
    assert_eq!(moves(&reading.record), "wL;bS1 wL\\");
    assert!(matches!(reading.error, Some(RecordError::Move { ply: 3, .. })));
    let orphan = ANALYSIS.replace(r#""parent": 4"#, r#""parent": 3"#);
    assert_eq!(error(&orphan), RecordError::Damaged { ply: 3, flaw: Flaw::Variation });
    assert_eq!(error(&ANALYSIS[..200]), RecordError::Damaged { ply: 1, flaw: Flaw::Json });
    assert_eq!(error(r#"{"name": "other"}"#), RecordError::NoGame);
}

#[test]
fn a_title_and_a_fence_may_come_first() {
    assert_eq!(record(&format!("My study:\n```json\n{ANALYSIS}\n```")), record(ANALYSIS));
    assert_eq!(moves(&record("wG1 {\"Best\": they say}")), "wG1");
}

#[test]
fn a_log_has_its_twins_renumbered() {
    assert_eq!(moves(&record(LOG)), "wA1;bG1 wA1-;wA2 \\wA1");
}

#[test]
fn the_named_analysis_format_lists_its_children_in_order() {
    let document = r#"{"format": "hive-analysis", "version": 1, "game_type": "L", "root_id": 7,
     "nodes": [{"id": 7, "parent": null, "children": [1], "move_delta": null},
      {"id": 2, "parent": 1, "children": [], "move_delta": {"piece": "bA1", "position": "wL-"}},
      {"id": 1, "parent": 7, "children": [3, 2], "move_delta": {"piece": "wL", "position": ""}},
      {"id": 3, "parent": 1, "children": [], "move_delta": {"piece": "bS1", "position": "wL\\"}}]}"#;
    assert_eq!(record(document), record("1. wL 2. bS1 wL\\ (2. bA1 wL-)"));
    let newer = document.replace(r#""version": 1"#, r#""version": 2"#);
    assert_eq!(error(&newer).to_string(), "cannot use version \"2\"");
}

#[test]
fn a_log_has_names_and_an_agreed_draw() {
    let log = r#"[{"type": "tokenPlayed", "args": {"player_name": "Ada", "notation": "[wS1 ]"}},
     {"type": "tokenPlayed", "args": {"notation": "[bS1 wS1-]", "player_name": "B\"o"}},
     {"type": "offerDraw", "args": {}}, {"type": "acceptDraw", "args": {}}]"#;
    let pgn = r#"[White "Ada"] [Black "B\"o"] [Termination "Agreement"] wS1 bS1 wS1- Draw"#;
    assert_eq!(record(log), record(pgn));
    assert_eq!(record(&log.replace("acceptDraw", "refuseDraw")).ending(), None);
}
