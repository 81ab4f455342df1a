//! The library in memory: lists, players and the explorer's table.

use hive_explorer::stored::{Block, Library, Order, Place};
use hive_explorer::{Date, Filter, Formation, Key, Name, Table, Verdict};
use hive_notation::uhp::{read_game_type, write_game_type};
use hive_record::Record;
use hive_rules::{Bug, Cell, Color, Piece};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::import::loose_block;
use crate::{Thrown, to_js};

/// What a form holds. A field that is empty, or cannot be read, lets every game through.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GameFilter {
    player: String,
    color: String,
    /// Names, with commas between them.
    without: String,
    result: String,
    since: String,
    until: String,
    bugs: String,
    min_plies: String,
    max_plies: String,
    shape: String,
}

impl From<GameFilter> for Filter {
    fn from(form: GameFilter) -> Filter {
        let name = |text: &str| (!text.trim().is_empty()).then(|| Name::new(text));
        let mut filter = Filter::default();
        filter.player = name(&form.player);
        filter.color = color(&form.color);
        filter.without = form.without.split(',').filter_map(name).collect();
        filter.verdict = Verdict::by_id(&form.result);
        (filter.since, filter.until) = (Date::read(&form.since), Date::read(&form.until));
        filter.expansions = read_game_type(&form.bugs);
        filter.min_plies = form.min_plies.parse().ok();
        filter.max_plies = form.max_plies.parse().ok();
        filter.formation = Formation::by_id(&form.shape);
        filter
    }
}

fn color(id: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| id == ["white", "black"][color as usize])
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GameRow {
    block: usize,
    index: usize,
    white: String,
    black: String,
    date: String,
    #[tsify(type = r#""white" | "draw" | "black" | "unfinished""#)]
    result: &'static str,
    game_type: String,
    plies: usize,
    shape: Option<&'static str>,
    /// Where it reaches the position that was asked about.
    ply: Option<usize>,
}

#[derive(Serialize, Tsify)]
struct Tally {
    games: u32,
    white: u32,
    draws: u32,
    black: u32,
}

impl From<hive_explorer::Tally> for Tally {
    fn from(
        hive_explorer::Tally { games, white, draws, black, .. }: hive_explorer::Tally,
    ) -> Tally {
        Tally { games, white, draws, black }
    }
}

#[derive(Serialize, Tsify)]
struct ExploredMove {
    /// A pass has neither a piece nor a cell.
    piece: Option<Piece>,
    to: Option<Cell>,
    key: String,
    tally: Tally,
    /// The first game in the list that went on so.
    example: Option<GameRow>,
}

#[derive(Serialize, Tsify)]
struct Explored {
    total: Tally,
    /// How many games went on from the position, by any move.
    continued: u32,
    /// Every distinct legal move, the most played first.
    moves: Vec<ExploredMove>,
    /// The first games to have reached it.
    games: Vec<GameRow>,
}

#[derive(Serialize, Tsify)]
struct Habit {
    bug: Option<Bug>,
    shape: Option<&'static str>,
    tally: Tally,
}

/// Blocks of games, and a sorted selection of them that the other calls work on.
#[wasm_bindgen]
#[derive(Default)]
pub struct GameIndex {
    library: Library,
    selected: Vec<Place>,
}

#[wasm_bindgen]
impl GameIndex {
    /// An index without games.
    #[wasm_bindgen(constructor)]
    pub fn new() -> GameIndex {
        GameIndex::default()
    }

    /// Adds a stored block and returns its number, unless it cannot be read.
    pub fn add(&mut self, facts: &[u8]) -> Option<usize> {
        Some(self.library.add(Block::read_facts(facts)?))
    }

    /// Adds one game, from PGN or a link, as a block with its keys.
    #[wasm_bindgen(js_name = addLoose)]
    pub fn add_loose(&mut self, text: &str, names: Vec<String>, date: &str) -> Option<usize> {
        Some(self.library.add(loose_block(text, names, date)?))
    }

    /// Gives a block the keys that the explorer needs.
    #[wasm_bindgen(js_name = setKeys)]
    pub fn set_keys(&mut self, block: usize, keys: Vec<u64>) {
        if let Some(block) = self.library.block_mut(block) {
            block.keys = keys.into_iter().map(Key::from).collect();
        }
    }

    /// The length of a block's first game.
    pub fn plies(&mut self, block: usize) -> usize {
        let first = self.library.block_mut(block).and_then(|block| block.games.first());
        first.map_or(0, |(_, facts)| facts.plies)
    }

    /// Frees a block's memory, and empties the selection.
    pub fn forget(&mut self, block: usize) {
        self.selected.clear();
        self.library.block_mut(block).map(std::mem::take);
    }

    /// What an `Indexer` is to pass over.
    pub fn fingerprints(&self, blocks: &[usize]) -> Vec<u64> {
        self.library.fingerprints(blocks)
    }

    /// Selects games, and returns their number.
    pub fn select(
        &mut self,
        blocks: &[usize],
        #[wasm_bindgen(unchecked_param_type = "GameFilter")] filter: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Column")] column: &str,
        falling: bool,
    ) -> Thrown<usize> {
        let filter: GameFilter = serde_wasm_bindgen::from_value(filter)?;
        let order = match column {
            "result" => Order::Result,
            "bugs" => Order::Bugs,
            "length" => Order::Length,
            _ => color(column).map_or(Order::Date, Order::Player),
        };
        self.selected = self.library.select(blocks, &filter.into());
        self.library.sort(&mut self.selected, order);
        if falling {
            self.selected.reverse();
        }
        Ok(self.selected.len())
    }

    /// The first selected games.
    #[wasm_bindgen(unchecked_return_type = "GameRow[]")]
    pub fn rows(&self, count: usize) -> JsValue {
        to_js(self.selected.iter().take(count).map(|&at| self.row(at, None)).collect::<Vec<_>>())
    }

    /// Who played in some blocks, the busiest first.
    pub fn players(&self, blocks: &[usize]) -> Vec<String> {
        let places = self.library.select(blocks, &Filter::default());
        self.library.players(&places).into_iter().map(|name| name.as_str().into()).collect()
    }

    /// How a player opened with a colour in the selected games.
    #[wasm_bindgen(unchecked_return_type = "Habit[]")]
    pub fn habits(&self, player: &str, is_white: bool) -> JsValue {
        let color = if is_white { Color::White } else { Color::Black };
        let habits = self.library.habits(&self.selected, &Name::new(player), color);
        let habits = habits.into_iter().map(|habit| Habit {
            bug: habit.first_bug,
            shape: habit.formation.map(Formation::id),
            tally: habit.tally.into(),
        });
        to_js(habits.collect::<Vec<_>>())
    }

    /// The selected games' table for the position that a link shows, with `listed` of the games.
    #[wasm_bindgen(unchecked_return_type = "Explored")]
    pub fn explore(&self, link: &str, listed: usize) -> Thrown<JsValue> {
        let (record, node) = Record::from_link(link).map_err(JsError::from)?;
        let mut table = Table::new(record.position(node));
        let (mut games, mut continued) = (Vec::new(), 0);
        let mut examples = std::collections::BTreeMap::new();
        for &place in &self.selected {
            let keys = self.library.keys(place).iter().copied();
            let Some((ply, next)) = table.count(keys, self.library.facts(place).verdict) else {
                continue;
            };
            if games.len() < listed {
                games.push(self.row(place, Some(ply)));
            }
            if let Some(next) = next {
                continued += 1;
                examples.entry(next).or_insert((place, ply + 1));
            }
        }
        let own_move = |key| {
            let mut children = record.children(node).iter();
            record.played(*children.find(|&&child| Key::of(record.position(child)) == key)?)
        };
        let moves = table.rows().into_iter().map(|row| {
            // Of moves that mirror each other, the record's own keeps the reader on its line.
            let played = own_move(row.key).unwrap_or(row.played);
            ExploredMove {
                piece: played.piece(),
                to: played.to(),
                key: hex(row.key),
                tally: row.tally.into(),
                example: examples.get(&row.key).map(|&(place, ply)| self.row(place, Some(ply))),
            }
        });
        let total = table.total().into();
        Ok(to_js(Explored { total, continued, moves: moves.collect(), games }))
    }
}

impl GameIndex {
    fn row(&self, place: Place, ply: Option<usize>) -> GameRow {
        let facts = self.library.facts(place);
        let [white, black] = facts.players.each_ref().map(|name| name.as_str().into());
        GameRow {
            block: place.block,
            index: place.index,
            white,
            black,
            date: facts.date.map(|date| date.to_string()).unwrap_or_default(),
            result: facts.verdict.id(),
            game_type: write_game_type(facts.expansions),
            plies: facts.plies,
            shape: facts.formation.map(Formation::id),
            ply,
        }
    }
}

#[wasm_bindgen(typescript_custom_section)]
const COLUMN: &str = r#"/** What a list can be sorted by. */
export type Column = "white" | "black" | "result" | "date" | "bugs" | "length";"#;

fn hex(key: Key) -> String {
    format!("{:x}", u64::from(key))
}

/// The key after a legal move from the position that a link shows.
#[wasm_bindgen(js_name = keyAfter)]
pub fn key_after(link: &str, piece: &str, q: i32, r: i32) -> Option<String> {
    let (record, node) = Record::from_link(link).ok()?;
    let position = record.position(node);
    Key::after(position, position.attempt(piece.parse().ok()?, Cell::new(q, r))).map(hex)
}
