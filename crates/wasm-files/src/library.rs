//! The library in memory: lists, players and the explorer's table.

use std::rc::Rc;

use hive_explorer::stored::{self, Arrival, Block, List, Order, Place, Positions, read_facts};
use hive_explorer::{Filter, Formation, Key, Name, Verdict, Words};
use hive_notation::uhp::{read_game_type, write_game_type};
use hive_record::{Date, Record};
use hive_rules::{Bug, Cell, Color, Piece};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Thrown, to_js};

/// What a form holds. A field that is empty, or cannot be read, lets every game through.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GameFilter {
    /// Parts of either player's name.
    search: String,
    player: String,
    color: String,
    /// The letter of the player's first bug, a slash, and the shape. Either may be missing.
    habit: String,
    /// Names, with commas between them.
    without: String,
    without_robots: bool,
    result: String,
    since: String,
    until: String,
    event: String,
    min_rating: String,
    bugs: String,
    min_plies: String,
    max_plies: String,
    shape: String,
}

impl GameFilter {
    fn read(&self, list: &List) -> Filter {
        let mut filter = Filter::default();
        filter.player = Some(Name::new(&self.player)).filter(|name| !name.is_empty());
        filter.color = color(&self.color);
        filter.habit = self.habit.split_once('/').map(|(bug, shape)| hive_explorer::Habit {
            first_bug: bug.chars().next().and_then(Bug::from_letter),
            formation: Formation::by_id(shape),
        });
        if !self.without.is_empty() {
            filter.without = list.players().read_names(&self.without);
        }
        filter.without_robots = self.without_robots;
        filter.verdict = Verdict::by_id(&self.result);
        (filter.since, filter.until) = (Date::read(&self.since).ok(), Date::read(&self.until).ok());
        filter.event = Words::new(&self.event);
        filter.min_rating = self.min_rating.parse().ok();
        filter.expansions = read_game_type(&self.bugs);
        filter.min_plies = self.min_plies.parse().ok();
        filter.max_plies = self.max_plies.parse().ok();
        filter.formation = Formation::by_id(&self.shape);
        filter
    }
}

fn color(id: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| id == ["white", "black"][color as usize])
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Column {
    Added,
    White,
    Black,
    Result,
    Date,
    Bugs,
    Length,
}

impl From<Column> for Order {
    fn from(column: Column) -> Order {
        match column {
            Column::Added => Order::Added,
            Column::White => Order::Player(Color::White),
            Column::Black => Order::Player(Color::Black),
            Column::Result => Order::Result,
            Column::Date => Order::Date,
            Column::Bugs => Order::Bugs,
            Column::Length => Order::Length,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Selection<'a> {
    count: usize,
    /// How many games the dates of the filter hide because they have none.
    undated: usize,
    /// What one of those has in place of a date.
    unread_date: Option<&'a str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GameRow<'a> {
    block: usize,
    index: usize,
    white: &'a str,
    black: &'a str,
    white_rating: Option<u16>,
    black_rating: Option<u16>,
    /// As `2024-04-01`, or as it was written if it cannot be read.
    date: String,
    event: &'a str,
    title: &'a str,
    #[tsify(type = r#""white" | "draw" | "black" | "unfinished""#)]
    result: &'static str,
    game_type: String,
    plies: usize,
    shape: Option<&'static str>,
    is_cut_short: bool,
    /// Other copies of the game that have a title or notes of their own.
    copies: Vec<GameRow<'a>>,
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
struct ExploredMove<'a> {
    /// A pass has neither a piece nor a cell.
    piece: Option<Piece>,
    to: Option<Cell>,
    key: String,
    tally: Tally,
    /// The first game in the list that went on so.
    example: Option<GameRow<'a>>,
}

#[derive(Serialize, Tsify)]
struct Explored<'a> {
    total: Tally,
    /// How many games went on from the position, by any move.
    continued: u32,
    /// Every distinct legal move, the most played first.
    moves: Vec<ExploredMove<'a>>,
    /// The first games to have reached it.
    games: Vec<GameRow<'a>>,
}

#[derive(Serialize, Tsify)]
struct Habit {
    /// For a filter that chooses these games.
    id: String,
    bug: Option<Bug>,
    shape: Option<&'static str>,
    tally: Tally,
}

/// The facts of a block's records, which any number of lists share.
#[wasm_bindgen]
#[derive(Clone)]
pub struct IndexedBlock(Rc<Block>);

#[wasm_bindgen]
impl IndexedBlock {
    /// Takes stored facts, unless they are damaged or of another version.
    pub fn read(facts: &[u8]) -> Option<IndexedBlock> {
        Some(IndexedBlock(Rc::new(Block::new(read_facts(facts)?))))
    }

    /// Whether stored facts are of a later version, and so must not be made anew.
    #[wasm_bindgen(js_name = isNewer)]
    pub fn is_newer(facts: &[u8]) -> bool {
        facts.first().is_some_and(|&version| version > stored::VERSION)
    }

    /// Another handle, for a list to use up.
    pub fn share(&self) -> IndexedBlock {
        self.clone()
    }

    /// Gives it what the explorer needs.
    #[wasm_bindgen(js_name = setPositions)]
    pub fn set_positions(&self, positions: Vec<u64>) {
        self.0.positions.get_or_init(|| Positions(positions));
    }
}

/// The games of some blocks, each once, and a sorted selection of them.
#[wasm_bindgen]
pub struct GameIndex {
    list: List,
    filter: Filter,
}

#[wasm_bindgen]
impl GameIndex {
    /// Uses the handles up.
    #[wasm_bindgen(constructor)]
    pub fn new(blocks: Vec<IndexedBlock>) -> GameIndex {
        let list = List::new(blocks.into_iter().map(|block| block.0).collect());
        GameIndex { list, filter: Filter::default() }
    }

    /// How many games it has, selected or not.
    pub fn count(&self) -> usize {
        self.list.games().len()
    }

    /// Selects the games that are then listed or explored.
    #[wasm_bindgen(unchecked_return_type = "Selection")]
    pub fn select(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameFilter")] form: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Column")] column: JsValue,
        falling: bool,
    ) -> Thrown<JsValue> {
        let form: GameFilter = serde_wasm_bindgen::from_value(form)?;
        let column: Column = serde_wasm_bindgen::from_value(column)?;
        self.filter = form.read(&self.list);
        let filter = &self.filter;
        self.list.select(filter, &Words::new(&form.search), column.into(), falling);
        let undated: Vec<_> =
            self.list.games().filter(|game| filter.hides_as_undated(game)).collect();
        let mut written = undated.iter().map(|game| game.unread_date.as_str());
        Ok(to_js(Selection {
            count: self.list.selected().len(),
            undated: undated.len(),
            unread_date: written.find(|date| !date.is_empty()),
        }))
    }

    /// Some of the selected games.
    #[wasm_bindgen(unchecked_return_type = "GameRow[]")]
    pub fn rows(&self, first: usize, count: usize) -> JsValue {
        let places = self.list.selected().iter().skip(first).take(count);
        to_js(places.map(|&place| self.row(place, None)).collect::<Vec<_>>())
    }

    /// A block and an index for each selected game, and for each of its copies with notes.
    pub fn places(&self) -> Vec<usize> {
        let with_copies = |game| [game].into_iter().chain(self.list.copies(game).iter().copied());
        let places = self.list.selected().iter().copied().flat_map(with_copies);
        places.flat_map(|place| [place.block, place.index]).collect()
    }

    /// The players to offer for what has been typed: those of `likely` first, and then the busiest.
    /// None is offered whom the filter leaves out.
    #[wasm_bindgen(js_name = findPlayers)]
    pub fn find_players(&self, typed: &str, likely: Vec<String>, most: usize) -> Vec<String> {
        let (players, words) = (self.list.players(), Words::new(typed));
        let first = likely.iter().filter_map(|name| players.get(&Name::new(name)));
        let mut found: Vec<&Name> = Vec::new();
        for name in first.filter(|name| name.has_words(&words)).chain(players.find(&words)) {
            if found.len() == most {
                break;
            } else if !found.contains(&name) && !self.filter.leaves_out(name) {
                found.push(name);
            }
        }
        found.into_iter().map(|name| name.as_str().into()).collect()
    }

    /// How a player opened with a colour, in all the games.
    #[wasm_bindgen(unchecked_return_type = "Habit[]")]
    pub fn habits(&self, player: &str, is_white: bool) -> JsValue {
        let color = if is_white { Color::White } else { Color::Black };
        let habits =
            self.list.habits(&Name::new(player), color).into_iter().map(|(habit, tally)| {
                let (bug, shape) = (habit.first_bug, habit.formation.map(Formation::id));
                let letter = String::from_iter(bug.map(Bug::letter));
                let id = format!("{letter}/{}", shape.unwrap_or_default());
                Habit { id, bug, shape, tally: tally.into() }
            });
        to_js(habits.collect::<Vec<_>>())
    }

    /// The selected games' table for the position that a link shows, with `listed` of the games.
    #[wasm_bindgen(unchecked_return_type = "Explored")]
    pub fn explore(&self, link: &str, listed: usize) -> Thrown<JsValue> {
        let (record, node) = Record::from_link(link).map_err(JsError::from)?;
        let found = self.list.explore(record.position(node), listed);
        let row =
            |&Arrival { rank, ply }: &Arrival| self.row(self.list.selected()[rank], Some(ply));
        let own_move = |key| {
            let mut children = record.children(node).iter();
            record.played(*children.find(|&&child| Key::of(record.position(child)) == key)?)
        };
        let moves = found.rows.iter().map(|(counted, example)| {
            // Of moves that mirror each other, the record's own keeps the reader on its line.
            let played = own_move(counted.key).unwrap_or(counted.played);
            ExploredMove {
                piece: played.piece(),
                to: played.to(),
                key: hex(counted.key),
                tally: counted.tally.into(),
                example: example.as_ref().map(row),
            }
        });
        Ok(to_js(Explored {
            total: found.total.into(),
            continued: found.continued,
            moves: moves.collect(),
            games: found.games.iter().map(row).collect(),
        }))
    }
}

impl GameIndex {
    fn row(&self, place: Place, ply: Option<usize>) -> GameRow<'_> {
        let facts = self.list.facts(place);
        let ([white, black], [white_rating, black_rating]) = (&facts.players, facts.ratings);
        let unread_date = || facts.unread_date.as_str().into();
        GameRow {
            block: place.block,
            index: place.index,
            white: white.as_str(),
            black: black.as_str(),
            white_rating,
            black_rating,
            date: facts.date.map_or_else(unread_date, |date| date.to_string()),
            event: facts.event.as_str(),
            title: facts.title.as_str(),
            result: facts.verdict.id(),
            game_type: write_game_type(facts.expansions),
            plies: facts.plies,
            shape: facts.formation.map(Formation::id),
            is_cut_short: facts.is_cut_short,
            copies: self.list.copies(place).iter().map(|&copy| self.row(copy, ply)).collect(),
            ply,
        }
    }
}

fn hex(key: Key) -> String {
    format!("{:x}", u64::from(key))
}
