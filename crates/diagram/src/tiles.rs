//! Tiles, stacks, and the chips that show what a stack covers.

use std::fmt::{self, Formatter};

use hive_rules::{Color, Piece};

use crate::layout::Spot;
use crate::{Diagram, art};

impl Diagram {
    /// Level by level, and from the back of the table to the front.
    pub(crate) fn write_tiles(&self, f: &mut Formatter) -> fmt::Result {
        let hex = self.hexagon_id();
        let highest = self.tiles.iter().map(|tile| tile.level).max().unwrap_or(0);
        for level in 0..=highest {
            let mut layer: Vec<(Spot, Piece)> = Vec::new();
            for tile in self.tiles.iter().filter(|tile| tile.level == level) {
                let spot = self.spot(tile.cell, level);
                let place = layer.partition_point(|(other, _)| other.at.y <= spot.at.y);
                layer.insert(place, (spot, tile.piece));
            }
            if !self.is_ink() {
                f.write_str(r##"<g fill="#2e200a" opacity=".4" filter="url(#hive-blur)">"##)?;
                for (spot, _) in &layer {
                    write!(f, r##"<use href="#{hex}" x="2" y="23" {spot}/>"##)?;
                }
                f.write_str("</g>\n")?;
            }
            for (spot, piece) in layer {
                self.write_tile(f, spot, piece, self.dots)?;
            }
        }
        Ok(())
    }

    /// Chips of the covered bugs along each stack's foot, lowest at the left.
    pub(crate) fn write_covered(&self, f: &mut Formatter) -> fmt::Result {
        let hex = self.hexagon_id();
        for tile in &self.tiles {
            let covered = self.top(tile.cell).map_or(0, |top| i64::from(top.level));
            let index = i64::from(tile.level);
            if index < covered {
                let (percent, dy) = if covered > 3 { (28, 72 - index / 3 * 46) } else { (39, 58) };
                let dx = (index % 3 * 2 + 1 - covered.min(3)) * percent * 7 / 8;
                let spot = Spot { at: self.spot(tile.cell, 0).at.shifted(dx, dy), percent };
                write!(
                    f,
                    r##"<use href="#{hex}" fill="{}" {}/>"##,
                    self.paper(),
                    spot.scaled(114)
                )?;
                self.write_tile(f, spot, tile.piece, false)?;
            }
        }
        Ok(())
    }

    pub(crate) fn write_tile(
        &self,
        f: &mut Formatter,
        spot: Spot,
        piece: Piece,
        dots: bool,
    ) -> fmt::Result {
        let hex = self.hexagon_id();
        let face = art::tile_color(self.tile_set, piece.color());
        let ink = art::bug_color(self.tile_set, piece.bug(), piece.color());
        write!(f, r#"<g {spot} fill="{face}" color="{ink}">"#)?;
        if self.is_ink() {
            // The white edge parts a black tile from one under it.
            write!(
                f,
                r##"<use href="#{hex}" stroke="#fff" stroke-width="12"/><use href="#{hex}" stroke="#000" stroke-width="4"/>"##
            )?;
        } else {
            self.write_relief(f, piece.color())?;
        }
        let count = if dots && piece.bug().count() > 1 { i64::from(piece.number()) } else { 0 };
        for dot in 0..count {
            let x = (dot * 2 + 1 - count) * 19 / 2;
            write!(f, r#"<circle cx="{x}" cy="68" r="7" fill="{ink}"/>"#)?;
        }
        let (prefix, name) = (self.bug_prefix(), art::drawing(piece.bug()).0);
        let fit = if count > 0 { "translate(0 -8) scale(.64)" } else { "scale(.72)" };
        writeln!(f, r##"<use href="#{prefix}{name}" stroke="{face}" transform="{fit}"/></g>"##)
    }

    /// A tile's thickness, rim and sheen.
    fn write_relief(&self, f: &mut Formatter, color: Color) -> fmt::Result {
        let hex = self.hexagon_id();
        let (shade, depth, sheen, rim) = match color {
            Color::White => ("#4d3a18", ".35", ".6", "#4d3a18"),
            Color::Black => ("#000", ".55", ".11", "#999"),
        };
        for y in [17, 8] {
            write!(
                f,
                r##"<use href="#{hex}" y="{y}"/><use href="#{hex}" y="{y}" fill="{shade}" opacity="{depth}"/>"##
            )?;
        }
        write!(
            f,
            r##"<use href="#{hex}" stroke="{rim}" stroke-opacity="{depth}" stroke-width="4"/><use href="#{hex}" fill="url(#hive-sheen)" opacity="{sheen}"/>"##
        )
    }
}
