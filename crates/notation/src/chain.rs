//! Chains of touching bugs, by which the two conga systems describe a cell.

use hive_rules::{Cell, Direction, Piece};

use crate::name::{Name, cased};
use crate::scene::Scene;

/// A bug of a chain.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub name: Name,
    /// The sides clockwise round the previous bug, from this one to whatever came before both.
    /// `None` is any angle, and the first link has no other.
    pub angle: Option<u8>,
}

/// A cell touches the first bug, which touches the second, and so on, never straight back.
#[derive(Clone, Default)]
pub(crate) struct Chain {
    pub links: Vec<Link>,
    /// More bugs that touch whatever the last link touches.
    pub also: Vec<Name>,
}

/// A walk along a chain: the cell that it has reached, and the side that it came from.
pub(crate) type Walker = (Cell, Option<Direction>);

impl Chain {
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.links.iter().map(|link| link.name).chain(self.also.iter().copied())
    }

    /// As Clockwise Conga Line writes it: `aQ(s2)3`.
    pub fn nested(&self) -> String {
        let mut text = String::new();
        for (index, link) in self.links.iter().enumerate() {
            text.extend((index > 1).then_some('('));
            text.push(cased(link.name.color(), link.name.bug));
        }
        for (index, link) in self.links.iter().enumerate().rev() {
            text.extend(link.angle.map(|angle| char::from(b'0' + angle)));
            text.extend((index > 1).then_some(')'));
        }
        text
    }

    /// Follows every way at once, so that missing angles cannot multiply the work.
    pub fn fits(&self, scene: &Scene, lifted: Piece, cell: Cell) -> bool {
        let mut walkers: Vec<Walker> = vec![(cell, None)];
        for (index, link) in self.links.iter().enumerate() {
            let is_last = index + 1 == self.links.len();
            let mut next = Vec::new();
            for (at, back) in walkers {
                if is_last && !self.touches_the_rest(scene, lifted, (at, back), link.name) {
                    continue;
                }
                for side in Direction::ALL {
                    let angle = back.map(|back| angle(side, back));
                    let walker = (at.step(side), Some(side.opposite()));
                    if angle != Some(0)
                        && link.angle.is_none_or(|wanted| angle == Some(wanted))
                        && scene.top_is_called(walker.0, lifted, link.name)
                        && !next.contains(&walker)
                    {
                        next.push(walker);
                    }
                }
            }
            walkers = next;
        }
        !walkers.is_empty()
    }

    /// A name that is run together with itself needs that many bugs.
    fn touches_the_rest(&self, scene: &Scene, lifted: Piece, walker: Walker, last: Name) -> bool {
        let (at, back) = walker;
        self.also.iter().all(|&name| {
            let wanted = self.also.iter().filter(|&&other| other == name).count();
            let around = Direction::ALL.into_iter().filter(|&side| Some(side) != back);
            let found = around.filter(|&side| scene.top_is_called(at.step(side), lifted, name));
            found.count() >= wanted + usize::from(name == last)
        })
    }
}

/// The sides clockwise from `onward` to `back`.
pub(crate) fn angle(onward: Direction, back: Direction) -> u8 {
    ((6 + back.index() - onward.index()) % 6) as u8
}
