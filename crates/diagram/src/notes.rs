//! What is drawn besides the tiles: the grid, the last move, marks and arrows.

use std::fmt::{self, Formatter};

use hive_rules::{Color, Gait};

use crate::layout::{Point, Spot};
use crate::svg::Escaped;
use crate::{Diagram, Pen};

/// A middle grey, which reads on light pages and on dark ones.
pub(crate) const GRID: &str = "#7d776b";
const INK: &str = "#3a352c";
const LAST_MOVE: &str = "#d67d00";

impl Pen {
    fn color_and_shape(self) -> (&'static str, &'static str) {
        match self {
            Pen::Green => ("#1f8f3d", "M-66 0A66 66 0 0 0 66 0A66 66 0 0 0-66 0"),
            Pen::Red => ("#d92d33", "M-53-53L53 53M-53 53L53-53"),
            Pen::Blue => ("#1f6fdb", "M-56-56H56V56H-56z"),
            Pen::Yellow => ("#c78d00", "M0-66L66 46H-66z"),
        }
    }
}

impl Diagram {
    pub(crate) fn write_grid(&self, f: &mut Formatter) -> fmt::Result {
        for (cell, _) in self.labels.iter().filter(|(cell, _)| self.top(*cell).is_none()) {
            let faint = if self.is_ink() {
                r#"stroke-width="1""#
            } else {
                r#"stroke-width="2" opacity=".5""#
            };
            self.write_outline(f, self.spot(*cell, 0), GRID, faint)?;
        }
        Ok(())
    }

    /// An outline where the tile began, a dotted trail, and a ring where it ended.
    pub(crate) fn write_last_move(&self, f: &mut Formatter) -> fmt::Result {
        let Some(path) = &self.last_move else { return Ok(()) };
        let Some((&last, earlier)) = path.cells.split_last() else { return Ok(()) };
        let end = self.surface(last);
        if let Some((&first, between)) = earlier.split_first() {
            let start = self.surface(first);
            let dashed = r#"stroke-width="5" stroke-dasharray="16 20""#;
            self.write_outline(f, start.scaled(86), LAST_MOVE, dashed)?;
            write!(f, r#"<path d="M{}"#, start.at)?;
            let mut before = start.at;
            if path.gait == Gait::Jump {
                before = Point { x: (before.x + end.at.x) / 2, y: (before.y + end.at.y) / 2 - 140 };
                write!(f, "Q{before}")?;
            } else {
                for &cell in between {
                    before = self.spot(cell, 0).at;
                    write!(f, " {before}")?;
                }
            }
            writeln!(
                f,
                r#" {}" fill="none" stroke="{}" stroke-width="11" stroke-dasharray="0 25"/>"#,
                end.at.towards(before, 80, 0),
                self.hue(LAST_MOVE),
            )?;
        }
        if self.is_ink() {
            // A ring at the edge would not show on a black tile.
            let white = self.top(last).is_none_or(|tile| tile.piece.color() == Color::White);
            let (hex, spot, ink) =
                (self.hexagon_id(), end.scaled(89), if white { "#000" } else { "#fff" });
            return writeln!(
                f,
                r##"<use href="#{hex}" {spot} fill="none" stroke="{ink}" stroke-width="6"/>"##
            );
        }
        self.write_outline(f, end.scaled(98), LAST_MOVE, r#"stroke-width="10""#)
    }

    pub(crate) fn write_notes(&self, f: &mut Formatter) -> fmt::Result {
        let (paper, ink, grid) = (self.paper(), self.hue(INK), self.hue(GRID));
        let (halo, opacity) = if self.is_ink() { (23, "") } else { (15, r#" opacity=".9""#) };
        for &(cell, pen) in &self.marks {
            let (color, shape) = pen.color_and_shape();
            let spot = self.surface(cell);
            for (stroke, width) in [(paper, halo), (self.hue(color), 11)] {
                writeln!(
                    f,
                    r#"<path {spot} d="{shape}" fill="none" stroke="{stroke}" stroke-width="{width}"/>"#
                )?;
            }
        }
        for (cell, text) in &self.labels {
            let (spot, text) = (self.surface(*cell), Escaped(text));
            if self.top(*cell).is_some() {
                writeln!(
                    f,
                    r#"<text {spot} y="-58" font-size="29" fill="{ink}" stroke="{paper}" stroke-width="14" paint-order="stroke">{text}</text>"#
                )?;
            } else {
                writeln!(f, r#"<text {spot} y="14" font-size="40" fill="{grid}">{text}</text>"#)?;
            }
        }
        for &(from, to, pen) in &self.arrows {
            let (from, to) = (self.surface(from).at, self.surface(to).at);
            write!(f, r#"<path d="M{} {}"#, from.towards(to, 30, -10), from.towards(to, 30, 10))?;
            for (back, aside) in [(71, -10), (71, -32), (20, 0), (71, 32), (71, 10)] {
                write!(f, " {}", to.towards(from, back, aside))?;
            }
            writeln!(
                f,
                r#"z" fill="{}" stroke="{paper}" stroke-width="5" paint-order="stroke"{opacity}/>"#,
                self.hue(pen.color_and_shape().0),
            )?;
        }
        Ok(())
    }

    fn write_outline(
        &self,
        f: &mut Formatter,
        spot: Spot,
        color: &'static str,
        more: &str,
    ) -> fmt::Result {
        let (hex, color) = (self.hexagon_id(), self.hue(color));
        writeln!(f, r##"<use href="#{hex}" {spot} fill="none" stroke="{color}" {more}/>"##)
    }
}
