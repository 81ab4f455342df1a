//! What hivegame.com's analysis board saves.

use std::collections::BTreeMap;

use hive_notation::{Notation, ReadOptions, Reader};
use hive_rules::{Cell, Expansions, Position};
use serde::Deserialize;

use crate::tags::Tags;
use crate::{Flaw, Mark, MarkColor, NodeId, Reading, Record, RecordError};

/// The ID of the empty table.
const ROOT: i64 = -1;
/// The site's board joins its edges after this many cells, and starts in its middle.
const BOARD: i32 = 32;

#[derive(Deserialize)]
struct Analysis {
    tree: Tree,
    game_type: Option<String>,
    #[serde(default)]
    annotations: BTreeMap<i64, Annotations>,
}

/// The format that names itself `hive-analysis`.
#[derive(Deserialize)]
struct Document {
    format: String,
    version: u32,
    game_type: Option<String>,
    root_id: i64,
    nodes: Vec<DocumentNode>,
    #[serde(default)]
    annotations: BTreeMap<i64, Annotations>,
}

#[derive(Deserialize)]
struct DocumentNode {
    id: i64,
    /// The main continuation first.
    #[serde(default)]
    children: Vec<i64>,
    parent: Option<i64>,
    move_delta: Option<Ply>,
}

impl Document {
    fn into_analysis(mut self) -> Result<Analysis, RecordError> {
        if self.version != 1 {
            return Err(RecordError::tag("version", &self.version.to_string()));
        }
        let places = self.nodes.iter().flat_map(|node| node.children.iter().copied().zip(0usize..));
        let places: BTreeMap<i64, usize> = places.collect();
        self.nodes.sort_by_key(|node| places.get(&node.id).copied().unwrap_or(usize::MAX));
        if let Some(drawn) = self.annotations.remove(&self.root_id) {
            self.annotations.insert(ROOT, drawn);
        }
        let nodes =
            self.nodes.into_iter().map(|DocumentNode { id, parent, move_delta, .. }| Node {
                node_id: id,
                parent: parent.filter(|&parent| parent != self.root_id),
                value: move_delta,
            });
        let tree = Tree { nodes: nodes.collect() };
        Ok(Analysis { tree, game_type: self.game_type, annotations: self.annotations })
    }
}

#[derive(Deserialize)]
struct Tree {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    node_id: i64,
    parent: Option<i64>,
    value: Option<Ply>,
}

#[derive(Deserialize)]
struct Ply {
    piece: String,
    #[serde(default)]
    position: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Annotations {
    highlights: Vec<Drawing>,
    markers: Vec<Drawing>,
    arrows: Vec<Drawing>,
}

#[derive(Deserialize)]
struct Drawing {
    #[serde(alias = "position")]
    from: SiteCell,
    to: Option<SiteCell>,
    color: String,
}

#[derive(Clone, Copy, Deserialize)]
struct SiteCell {
    q: i16,
    r: i16,
}

/// `None` if the JSON is something else.
pub(super) fn read(json: &str) -> Option<Reading> {
    let document = || {
        let document: Document = serde_json::from_str(json).ok()?;
        (document.format == "hive-analysis").then(|| document.into_analysis())
    };
    let analysis = serde_json::from_str(json).ok().map(Ok).or_else(document)?;
    let read = analysis.and_then(|analysis: Analysis| {
        let mut record = Record::new(start(analysis.game_type.as_deref().unwrap_or("MLP"))?);
        let error = replay(&analysis, &mut record).err();
        Ok(Reading { error, ..record.into() })
    });
    Some(read.unwrap_or_else(Reading::from))
}

fn start(game_type: &str) -> Result<Position, RecordError> {
    let mut tags = Tags::default();
    let prefix = if game_type.starts_with("Base") { "" } else { "Base+" };
    tags.set("GameType", format!("{prefix}{game_type}"))?;
    tags.start(tags.expansions()?.unwrap_or(Expansions::ALL))
}

fn replay(analysis: &Analysis, record: &mut Record) -> Result<(), RecordError> {
    let mut children: BTreeMap<i64, Vec<(i64, &Ply)>> = BTreeMap::new();
    for Node { node_id, parent, value } in &analysis.tree.nodes {
        if let Some(ply) = value {
            children.entry(parent.unwrap_or(ROOT)).or_default().push((*node_id, ply));
        }
    }
    // Depth first, so that a bad variation does not cost the main line.
    let reader = Reader::new(Notation::STANDARD, record.start(), ReadOptions::default());
    let mut tasks = vec![(ROOT, None::<&Ply>, NodeId::ROOT, reader)];
    while let Some((id, ply, mut node, mut reader)) = tasks.pop() {
        if let Some(Ply { piece, position }) = ply {
            let (ply, text) = (record.ply(node) + 1, format!("{piece} {position}"));
            let read =
                reader.read(&text).map_err(|cause| RecordError::of_move(ply, &text, cause))?;
            node = record.play_read(node, read, reader.position(), &text)?;
        }
        if let Some(Annotations { highlights, markers, arrows }) = analysis.annotations.get(&id) {
            let drawings = highlights.iter().chain(markers).chain(arrows);
            let marks: Vec<Mark> = drawings.map(|d| mark(d, record.position(node))).collect();
            record.set_marks(node, marks);
        }
        // Removing them keeps a cycle of IDs from going round.
        for (child, ply) in children.remove(&id).unwrap_or_default().into_iter().rev() {
            tasks.push((child, Some(ply), node, reader.clone()));
        }
    }
    if children.is_empty() {
        return Ok(());
    }
    Err(RecordError::Damaged { ply: record.main_line().len() + 1, flaw: Flaw::Variation })
}

fn mark(Drawing { from, to, color }: &Drawing, position: &Position) -> Mark {
    let near = position.tiles().next().map_or(Cell::ORIGIN, |tile| tile.cell);
    let unwrap =
        |site: i16, near: i32| near + (i32::from(site) - near).rem_euclid(BOARD) - BOARD / 2;
    let cell = |SiteCell { q, r }| Cell::new(unwrap(q, near.q), unwrap(r, near.r));
    let color = match color.as_str() {
        "Red" => MarkColor::Red,
        "White" => MarkColor::Yellow,
        "Black" => MarkColor::Blue,
        _ => MarkColor::Green,
    };
    Mark { from: cell(*from), to: to.map(cell), color }
}
