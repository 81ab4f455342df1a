//! How each bug moves unaided.

use super::Lifted;
use crate::{Bug, Cell, Direction, Gait, Path, Refusal};

type Verdict = Result<Path, Refusal>;

pub(super) fn walk(lifted: &Lifted, to: Cell) -> Verdict {
    walk_as(lifted.tile.piece.bug(), lifted, to)
}

fn walk_as(bug: Bug, lifted: &Lifted, to: Cell) -> Verdict {
    if !matches!(bug, Bug::Beetle | Bug::Mosquito) {
        lifted.check_landing(to)?;
    }
    match bug {
        Bug::Queen | Bug::Pillbug | Bug::Beetle => one_step(bug, lifted, to),
        Bug::Spider => spider(lifted, to),
        Bug::Ant => ant(lifted, to),
        Bug::Grasshopper => grasshopper(lifted, to),
        Bug::Ladybug => ladybug(lifted, to),
        Bug::Mosquito => mosquito(lifted, to),
    }
}

fn one_step(bug: Bug, lifted: &Lifted, to: Cell) -> Verdict {
    let from = lifted.tile.cell;
    lifted.check_step(from, from.direction_to(to).ok_or(Refusal::OneStepOnly { bug })?)?;
    let on_ground = lifted.height(from) == 0 && lifted.height(to) == 0;
    Ok(Path::new(if on_ground { Gait::Slide } else { Gait::Crawl }, vec![from, to]))
}

fn spider(lifted: &Lifted, to: Cell) -> Verdict {
    let from = lifted.tile.cell;
    let mut routes = Vec::new();
    for first in lifted.along_wall(from) {
        for second in lifted.along_wall(first).filter(|&cell| cell != from) {
            if to != first && lifted.along_wall(second).any(|cell| cell == to) {
                routes.push([from, first, second, to]);
            }
        }
    }
    first_open(lifted, &routes, Gait::Slide).unwrap_or(Err(Refusal::ThreeStepsExactly))
}

fn ladybug(lifted: &Lifted, to: Cell) -> Verdict {
    let from = lifted.tile.cell;
    let mut routes = Vec::new();
    for first in lifted.touching(from) {
        let seconds = lifted.touching(to).into_iter().filter(|cell| cell.distance(first) == 1);
        routes.extend(seconds.map(|second| [from, first, second, to]));
    }
    first_open(lifted, &routes, Gait::Crawl).unwrap_or(Err(Refusal::TwoUpOneDown))
}

/// The first route that no gate blocks, or else the first one's gate.
fn first_open(lifted: &Lifted, routes: &[[Cell; 4]], gait: Gait) -> Option<Verdict> {
    let route = routes.iter().find(|route| lifted.check_route(*route).is_ok()).or(routes.first())?;
    Some(lifted.check_route(route).map(|()| Path::new(gait, route.to_vec())))
}

/// Searches breadth first, and squeezes through a gate only when every open way is used up. So a
/// legal route is a shortest one, and any other has as few gates as can be.
fn ant(lifted: &Lifted, to: Cell) -> Verdict {
    // Each cell is kept with the index of the one before it.
    let mut reached = vec![(lifted.tile.cell, 0)];
    let mut behind_gates = Vec::new();
    let mut next = 0;
    loop {
        let is_new = |reached: &[(Cell, usize)], cell| reached.iter().all(|seen| seen.0 != cell);
        if next == reached.len() {
            reached.extend(behind_gates.iter().copied().find(|&(cell, _)| is_new(&reached, cell)));
        }
        let Some(&(cell, _)) = reached.get(next) else {
            return Err(Refusal::WalledOff { walls: walls_between(lifted, &reached, to) });
        };
        if cell == to {
            let back = std::iter::successors(Some(next), |&at| (at > 0).then(|| reached[at].1));
            let mut route: Vec<Cell> = back.map(|at| reached[at].0).collect();
            route.reverse();
            return lifted.check_route(&route).map(|()| Path::new(Gait::Slide, route));
        }
        for step in lifted.along_wall(cell) {
            if is_new(&reached, step) {
                let open = lifted.check_route(&[cell, step]).is_ok();
                if open { &mut reached } else { &mut behind_gates }.push((step, next));
            }
        }
        next += 1;
    }
}

/// The tiles round whichever end of the move is shut in.
fn walls_between(lifted: &Lifted, reached: &[(Cell, usize)], to: Cell) -> Vec<Cell> {
    let westmost = lifted.occupied().map(|cell| cell.q).min();
    let mover_is_outside = reached.iter().any(|(cell, _)| Some(cell.q) < westmost);
    lifted.touching(if mover_is_outside { to } else { lifted.tile.cell })
}

fn grasshopper(lifted: &Lifted, to: Cell) -> Verdict {
    let from = lifted.tile.cell;
    let length = from.distance(to) as usize;
    let line = |direction| std::iter::successors(Some(from), move |c| Some(c.step(direction)));
    let direction = Direction::ALL.into_iter().find(|&d| line(d).nth(length) == Some(to));
    let cells: Vec<Cell> = line(direction.ok_or(Refusal::NotInLine)?).take(length + 1).collect();
    if length < 2 {
        return Err(Refusal::NothingToJump);
    }
    match cells[1..length].iter().find(|&&cell| lifted.height(cell) == 0) {
        Some(&gap) => Err(Refusal::GapInJump { gap }),
        None => Ok(Path::new(Gait::Jump, cells)),
    }
}

/// When several copied bugs can make a move, the path shown is the plainest.
const PLAINEST_FIRST: [Bug; 7] =
    [Bug::Queen, Bug::Pillbug, Bug::Beetle, Bug::Spider, Bug::Grasshopper, Bug::Ladybug, Bug::Ant];

fn mosquito(lifted: &Lifted, to: Cell) -> Verdict {
    let copy = |bug| walk_as(bug, lifted, to).map(|path| Path { copied: Some(bug), ..path });
    if lifted.tile.level > 0 {
        return copy(Bug::Beetle);
    }
    let touching = lifted.touching(lifted.tile.cell);
    let touches = |bug| touching.iter().any(|&c| lifted.position.top(c).map(|p| p.bug()) == bug);
    let mut refusals = Vec::new();
    for bug in PLAINEST_FIRST.into_iter().filter(|&bug| touches(Some(bug))) {
        match copy(bug) {
            Ok(path) => return Ok(path),
            Err(refusal) => refusals.push(refusal),
        }
    }
    let blocked = |r: &&Refusal| matches!(r, Refusal::Gate { .. } | Refusal::LosesContact { .. });
    Err(match (refusals.iter().find(blocked), refusals.first()) {
        (Some(refusal), _) => refusal.clone(),
        (None, None) => Refusal::NothingToCopy { mosquitoes: touching },
        (None, Some(first)) if refusals.iter().all(|other| other == first) => first.clone(),
        (None, Some(_)) => Refusal::NoCopiedMove { touching },
    })
}
