//! Finding the shortest chains that single out a move.

use hive_rules::{Bug, Cell, Color, Direction, Piece};

use crate::Attempt;
use crate::chain::{Chain, Link, Walker, angle};
use crate::name::{Name, Owner};
use crate::ply::Ply;
use crate::scene::Scene;

const MOST_BUGS: usize = 8;

/// The chains for a move's source and destination. One that is not needed is empty.
pub(crate) fn locate(ply: &mut Ply) -> Option<(Chain, Chain)> {
    let scene = ply.scene;
    if scene.tiles.is_empty() || scene.awaits_second_bug() {
        return scene.is_opening_cell(ply.to).then(Default::default);
    }
    let mut rivals = scene.legal().to_vec();
    rivals.retain(|rival| {
        kind(rival.piece) == kind(ply.piece)
            && rival.from.is_some() == ply.from.is_some()
            && scene.top(rival.to, rival.piece).map(kind) == ply.under.map(kind)
    });
    let elsewhere = rivals.iter().filter(|rival| rival.to != ply.to);
    let elsewhere = elsewhere.map(|rival| (rival.piece, (rival.to, None))).collect();
    let destination = shortest(ply, ply.to, elsewhere)?;

    let Some(from) = ply.from else { return Some((Chain::default(), destination)) };
    let still_fits = |&&Attempt { piece, to, .. }: &&Attempt| {
        piece != ply.piece && to == ply.to && destination.fits(scene, piece, to)
    };
    let twins = rivals.iter().filter(still_fits);
    let twins = twins.filter_map(|twin| Some((twin.piece, (twin.from?, None)))).collect();
    Some((shortest(ply, from, twins)?, destination))
}

fn kind(piece: Piece) -> (Color, Bug) {
    (piece.color(), piece.bug())
}

/// A walk from a rival's cell, with that rival's mover lifted.
type Rival = (Piece, Walker);

/// A way to go on from a walk.
#[derive(Clone, Copy)]
struct Step {
    rival: Rival,
    link: Link,
}

/// The best chain that fits `cell` and no rival. Its bugs are noted as references.
fn shortest(ply: &mut Ply, cell: Cell, rivals: Vec<Rival>) -> Option<Chain> {
    if rivals.is_empty() {
        return Some(Chain::default());
    }
    let theirs = steps(ply.scene, &rivals);
    let mut search = Search { scene: ply.scene, path: Vec::new(), best: None };
    for bugs in 1..=MOST_BUGS {
        search.extend((ply.piece, (cell, None)), &theirs, bugs);
        if let Some((_, path)) = search.best {
            path.iter().for_each(|&Step { rival: (_, (cell, _)), .. }| ply.refer_to(cell));
            return Some(chain_of(&path));
        }
    }
    None
}

fn steps(scene: &Scene, walks: &[Rival]) -> Vec<Step> {
    let mut steps = Vec::new();
    for &(lifted, (at, back)) in walks {
        for side in Direction::ALL.into_iter().filter(|&side| Some(side) != back) {
            let Some(top) = scene.top(at.step(side), lifted) else { continue };
            let name = Name { owner: Owner::Player(top.color()), bug: top.bug(), number: None };
            let link = Link { name, angle: back.map(|back| angle(side, back)) };
            steps.push(Step { rival: (lifted, (at.step(side), Some(side.opposite()))), link });
        }
    }
    steps
}

fn chain_of(path: &[Step]) -> Chain {
    Chain { links: path.iter().map(|step| step.link).collect(), also: Vec::new() }
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    path: Vec<Step>,
    best: Option<(String, Vec<Step>)>,
}

impl Search<'_> {
    /// Tries every way to add exactly so many bugs, against the rivals' next steps.
    fn extend(&mut self, walk: Rival, theirs: &[Step], bugs: usize) {
        for mut step in steps(self.scene, &[walk]) {
            let same_bug = || theirs.iter().filter(|their| their.link.name == step.link.name);
            let needs_angle = same_bug().next().is_some();
            let alike = same_bug().filter(|their| their.link.angle == step.link.angle);
            let left: Vec<Rival> = alike.map(|their| their.rival).collect();
            if bugs == 1 && !needs_angle {
                step.link.angle = None;
            }
            self.path.push(step);
            if bugs > 1 {
                self.extend(step.rival, &steps(self.scene, &left), bugs - 1);
            } else if left.is_empty() {
                self.offer();
            }
            self.path.pop();
        }
    }

    fn offer(&mut self) {
        let text = chain_of(&self.path).nested();
        if self.best.as_ref().is_none_or(|(best, _)| (text.len(), &text) < (best.len(), best)) {
            self.best = Some((text, self.path.clone()));
        }
    }
}
