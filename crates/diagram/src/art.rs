//! The drawings and colours in `art/`, which the canvas renderer reads too.

use hive_rules::{Bug, Color};

use crate::TileSet;

/// A bug's name in `art/`, and its `<path>` elements.
pub(crate) fn drawing(bug: Bug) -> (&'static str, &'static str) {
    let (name, file) = match bug {
        Bug::Queen => ("queen", include_str!("../art/queen.svg")),
        Bug::Ant => ("ant", include_str!("../art/ant.svg")),
        Bug::Grasshopper => ("grasshopper", include_str!("../art/grasshopper.svg")),
        Bug::Beetle => ("beetle", include_str!("../art/beetle.svg")),
        Bug::Spider => ("spider", include_str!("../art/spider.svg")),
        Bug::Mosquito => ("mosquito", include_str!("../art/mosquito.svg")),
        Bug::Ladybug => ("ladybug", include_str!("../art/ladybug.svg")),
        Bug::Pillbug => ("pillbug", include_str!("../art/pillbug.svg")),
    };
    let inside = file.split_once('>').and_then(|(_, rest)| rest.rsplit_once('<'));
    (name, inside.map_or("", |(paths, _)| paths))
}

pub(crate) fn tile_color(set: TileSet, color: Color) -> &'static str {
    match set {
        TileSet::Classic => swatch("classic", color),
        TileSet::Carbon => swatch("carbon", color),
        TileSet::Ink if color == Color::White => "#fff",
        TileSet::Ink => "#000",
    }
}

pub(crate) fn bug_color(set: TileSet, bug: Bug, color: Color) -> &'static str {
    match set {
        TileSet::Classic => swatch(drawing(bug).0, color),
        TileSet::Carbon => swatch("carbon-ink", color),
        TileSet::Ink => tile_color(set, !color),
    }
}

fn swatch(name: &str, color: Color) -> &'static str {
    let mut row =
        include_str!("../art/colors.txt").split_ascii_whitespace().skip_while(|word| *word != name);
    row.nth(if color == Color::White { 1 } else { 2 }).unwrap_or("gray")
}
