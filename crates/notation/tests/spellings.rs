//! Spellings that readers accept and writers never use.

mod common;

use common::*;
use hive_notation::{Notation, ReadOptions, Reader, Reflect, read_setup};
use hive_rules::{Expansions, Move, Rules};

/// Each line is a test: in this system, this ply of `GAME` may be spelled so.
macro_rules! spellings {
    ($($name:ident: $id:literal, $ply:literal, $($text:literal),+;)*) => {$(
        #[test]
        fn $name() {
            for text in [$($text),+] {
                let read = reader_before($id, $ply).read(text).map(|read| read.played);
                assert_eq!(read, Ok(game_moves()[$ply - 1]), "{text}");
            }
        }
    )*};
}

spellings! {
    a_number_on_a_single_bug: "standard", 3, r"wQ1 \wP1";
    a_dot_on_the_first_ply: "standard", 1, "wP .";
    any_letter_case: "standard", 3, r"wq \wp", r"WQ \WP";
    won_and_yen_for_a_backslash: "standard", 3, "wQ ₩wP", "wQ ¥wP", "ｗＱ　＼ｗＰ";
    dashes_and_hard_spaces: "standard", 2, "bL\u{a0}wP–", " bL \t wP— ";
    a_covered_reference: "standard", 10, r"bG1 bL\";
    the_movers_old_cell_as_reference: "standard", 13, "wQ wQ-";
    a_climb_as_a_direction: "standard", 8, "bB1 wP-";
    trailing_marks: "standard", 2, "bL wP-#", "bL wP- !?";
    compass_words_in_any_case: "compass", 3, "wQ nw OF wP";
    compass_without_of: "compass", 5, "wA1 W wP";
    on_in_any_case: "compass", 8, "bB1 ON bL";
    phrases_in_any_case_without_of: "left-right", 3, "wQ Upper LEFT wP";
    an_arrow_before_the_reference: "arrows", 3, "wQ ↖wP";
    an_emoji_arrow: "arrows", 2, "bL wP➡\u{fe0f}";
    contact_with_spaces: "point-of-contact", 3, "wQ1 /* wP1", "wQ1 / * wP1";
    contact_with_an_asterisk_operator: "point-of-contact", 3, "wQ1/∗wP1";
    contact_without_ones: "point-of-contact", 3, "wQ/*wP";
    clockwise_plus_on_the_first_ply: "clockwise", 1, "wP+", "+wP";
    clockwise_climb_by_a_neighbour: "clockwise", 8, "bB1^wP:2";
    clockwise_throw_without_parentheses: "clockwise", 11, "wQ-wP:3";
    west_explicit_ones: "west-clockwise", 5, "A1P1-5";
    west_redundant_prefixes: "west-clockwise", 5, "wAwP-5";
    west_unprefixed_opponents_reference: "west-clockwise", 2, "LP-2";
    west_unprefixed_thrown_bug: "west-clockwise", 15, "GP-6";
    west_in_lower_case: "west-clockwise", 6, "bl-2", "bbbl-2";
    boom_missing_count: "boom", 11, "QA2";
    boom_needless_counts: "boom", 3, "Q1P16";
    boom_bare_mover_is_placed: "boom", 7, "AP4";
    hours_symbol_variants: "direction-based", 2, "L+×Pm", "L+xPm", "L✳Pm", "L✳\u{fe0f}Pm";
    hours_x_for_a_thrown_bug: "direction-based", 15, "xGPa";
    hours_missing_count: "direction-based", 11, "QAm";
    hours_step_by_direction: "direction-based", 13, "Qm";
    hours_jump_by_direction: "direction-based", 12, "Ga";
    hours_climb_by_direction: "direction-based", 8, "Bn";
    hours_bare_first_ply: "direction-based", 1, "P";
    hours_bare_second_ply: "direction-based", 2, "L";
    hours_climb_by_a_neighbour: "direction-based", 8, "B×Pm";
    clockwise_conga_needless_locations: "clockwise-conga", 8, "bxlq-P", "bxlPQ(A)2";
    conga_with_spaces: "conga", 3, r"wQ + wP \ bL";
    conga_without_colours: "conga", 3, r"Q+P\L";
    conga_in_lower_case: "conga", 3, r"wq+wp\bl";
    conga_bugs_run_together: "conga", 12, "bG*wPbQ", "bG: wQbB * PQ";
    conga_star_for_a_throw: "conga", 15, r"bG*wP\bL";
    vector_left_between: "vector", 12, "g1 P<b1";
    grid_without_at: "welsh-pointy", 3, "wQ m12";
    grid_without_colour: "welsh-pointy", 3, "Q @m12";
    grid_without_source: "welsh-pointy", 13, "wQ n14";
    grid_with_an_entry_number: "welsh-pointy", 9, "wA1 l13 p11";
    grid_with_a_thrower: "welsh-pointy", 11, "wQ m12 m14 (wP)";
    entomologist_with_commas: "entomologist", 13, "wQ 0,1 1,1";
    entomologist_with_parentheses: "entomologist", 13, "wQ (0,1) (1,1)", "wQ (0, 1) (1, 1)";
    dudders_lower_case_column: "dudders", 3, "wQ @a-1";
    dudders_plus_sign: "dudders", 4, "bQ @C+1";
    algebraic_forms_mixed: "algebraic-long", 9, "wAl0p-2", "wA 0 p-2", "wA0 p-2";
    algebraic_minus_sign: "algebraic-short", 9, "wA l0 p−2";
    algebraic_plus_sign: "algebraic-short", 10, "bG n+1";
    algebraic_without_colour: "algebraic-compressed", 14, "Bno0", "B n0 o0", "bno0";
    algebraic_rather_places: "algebraic-short", 7, "wA l1";
    algebraic_needless_at: "algebraic-short", 3, "wQ @m-1";
    algebraic_thrower_optional: "algebraic-short", 11, "wQ m1", "wQm1(wPm0)", "wQ m1 (P)";
}

fn read(id: &str, plies: &[&str]) -> Vec<Move> {
    read_all(&mut reader(id), plies).unwrap()
}

#[test]
fn every_reader_takes_an_escape_and_a_final_mark() {
    for notation in Notation::all() {
        for text in [r"[=wQ wP\]", r"[= wQ wP\ ]#"] {
            assert_eq!(
                reader_before(notation.id(), 11).read(text).unwrap().played,
                game_moves()[10]
            );
        }
    }
}

#[test]
fn west_clockwise_reads_any_frame() {
    assert_eq!(
        read("west-clockwise", &["P", "LwP-4", "QP-2"]),
        read("standard", &["wP", "bL /wP", "wQ wP-"])
    );
}

#[test]
fn a_doubled_letter_is_split_when_it_must_be() {
    let onto_queen = reader_before("standard", 8).read("bB1 bQ");
    assert_eq!(reader_before("algebraic-compressed", 8).read("bBoo-1"), onto_queen);
}

#[test]
fn the_congas_refer_to_top_bugs_only() {
    assert!(reader_before("clockwise-conga", 10).read("+gbP4").is_ok());
    assert!(reader_before("clockwise-conga", 10).read("+glP4").is_err());
}

#[test]
fn boom_reads_entry_numbers_on_request() {
    let mut options = ReadOptions::default();
    options.entry_numbers = true;
    let mut reader = Reader::new(system("boom"), &empty(Expansions::ALL), options);
    let plies = ["P", "lP2", "QP6", "ql1", "AP5", "bl2", "A2P4", "bl0", "A1q1", "gb3", "QA22"];
    assert_eq!(read_all(&mut reader, plies).unwrap(), game_moves()[..11]);
    assert!(reader_before("boom", 11).read("QA22").is_err());
}

#[test]
fn algebraic_reverses_rows_on_request() {
    let plies = ["wP m0", "bL n0", "wQ m1", "bQ o1"];
    assert!(read_all(&mut reader("algebraic-short"), plies).is_err());
    let mut options = ReadOptions::default();
    options.reversed_rows = true;
    let mut reader = Reader::new(system("algebraic-short"), &empty(Expansions::ALL), options);
    assert_eq!(read_all(&mut reader, plies).unwrap(), game_moves()[..4]);
}

#[test]
fn a_grid_shifts_to_meet_the_first_tile() {
    for (id, plies) in [
        ("welsh-pointy", ["wP @a1", "bL @b1", "wQ @a0", "bQ @c0"]),
        ("lima", ["wP @b4", "bL @a1", "wQ @c8", "bQ @b6"]),
        ("randall", ["wP @c3", "bL @d3", "wQ @b4", "bQ @d4"]),
        ("randall", ["wP @a3", "bL @b3", "wQ @zz4", "bQ @c4"]),
    ] {
        let mut reader = reader(id);
        assert_eq!(read_all(&mut reader, plies).unwrap(), game_moves()[..4], "{id}");
        assert!(reader.grid_shifted());
    }
    assert!(!reader_before("randall", 15).grid_shifted());
}

#[test]
fn the_queen_may_open_under_any_rules() {
    let start = hive_rules::Position::new(Rules::ULTIMATE);
    assert!(Reader::new(Notation::STANDARD, &start, ReadOptions::default()).read("wQ").is_ok());
}

#[test]
fn twins_are_renumbered_in_order_of_entry() {
    let written = read("standard", &["wA3", "bG2 wA3-", "wA1 -wA3", "bQ bG2-", "wA2 -wA1"]);
    assert_eq!(written, read("standard", &["wA1", "bG1 wA1-", "wA2 -wA1", "bQ bG1-", "wA3 -wA2"]));
}

#[test]
fn colours_swap_when_black_opens() {
    for (id, plies) in [
        ("standard", ["bP", "wL bP-", r"bQ \bP"]),
        ("boom", ["p", "Lp2", "qp6"]),
        ("west-clockwise", ["P", "LbP-2", "QP-6"]),
    ] {
        let mut reader = reader(id);
        assert_eq!(read_all(&mut reader, plies).unwrap(), game_moves()[..3]);
        assert!(reader.colors_swapped(), "{id}");
    }
}

#[test]
fn a_forced_pass_may_be_left_out() {
    let setup = read_setup("wQ@0,0 bQ@1,0 wA@2,0 turn:b").unwrap();
    let start = setup.build(Rules::CLASSIC).unwrap();
    for notation in Notation::all() {
        let moves = random_game(&start, 1, 2, 1, |_, _| 0).moves().to_vec();
        let plies = texts(notation, &start, &moves, Reflect::None);
        let mut reader = Reader::new(notation, &start, ReadOptions::default());
        assert_eq!(reader.clone().read("PASS").unwrap().played, Move::Pass);
        assert_eq!(read_all(&mut reader, &plies[1..]).unwrap(), moves, "{notation}");
    }
}

#[test]
fn play_goes_on_past_a_repetition() {
    let start = hive_rules::Position::new(Rules::tournament(Expansions::ALL));
    let mut reader = Reader::new(Notation::STANDARD, &start, ReadOptions::default());
    let shuffle = ["wQ -wP", "bQ bL-", r"wQ \wP", "bQ bL/"].repeat(4);
    assert!(read_all(&mut reader, GAME[..4].iter().chain(&shuffle)).is_ok());
}

#[test]
fn clockwise_conga_needs_its_marks() {
    assert!(reader_before("clockwise-conga", 8).read("bPQ1").is_err());
    assert!(reader_before("clockwise-conga", 3).read("QPl4").is_err());
}
