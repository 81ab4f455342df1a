//! What the rules and the notations add to a position: the stun, the thrower, a sign, destinations,
//! side marks and the starting axis.

use std::fmt::{self, Formatter};

use hive_record::Sign;
use hive_rules::{Cell, Gait};

use crate::Diagram;
use crate::svg::Escaped;

const THROW: &str = "#a23bc4";
const DESTINATION: &str = "#0b8a6b";
const NOTATION: &str = "#1f6fdb";
const SLEEP: &str = "M-9-10H9L-9 10H9";
const TOSS: &str = "M-14 8C-13-14 8-14 11 7M1 1L11 8 17-3";
/// Signs are drawn, and not written, so that they need no font.
const EXCLAMATION: &str = "M0-17V4M0 16v1";
const QUESTION: &str = "M-8-10C-7-21 9-20 8-9C7-3 0-3 0 4M0 16v1";

impl Diagram {
    /// It lies under the tiles, and runs to the edge of the table.
    pub(crate) fn write_axis(&self, f: &mut Formatter) -> fmt::Result {
        let Some((origin, direction)) = self.axis else { return Ok(()) };
        let (from, next) = (self.spot(origin, 0).at, self.spot(origin.step(direction), 0).at);
        let (corner, size) = self.bounds();
        let end = |sign: i64| {
            let room = |at: i64, step: i64, low: i64, span: i64| match step.signum() {
                0 => i64::MAX,
                1 => (low + span - at) * 100 / step,
                _ => (low - at) * 100 / step,
            };
            let (dx, dy) = (sign * (next.x - from.x), sign * (next.y - from.y));
            let percent =
                room(from.x, dx, corner.x, size.x).min(room(from.y, dy, corner.y, size.y));
            from.shifted(dx * percent / 100, dy * percent / 100)
        };
        writeln!(
            f,
            r#"<path class="hive-axis" d="M{} {}" stroke="{}" stroke-width="5" stroke-dasharray="22 16"/>"#,
            end(-1),
            end(1),
            self.hue(NOTATION),
        )
    }

    pub(crate) fn write_badges(&self, f: &mut Formatter) -> fmt::Result {
        let paper = self.paper();
        for &cell in &self.destinations {
            let (spot, color) = (self.surface(cell), self.hue(DESTINATION));
            writeln!(
                f,
                r#"<circle {spot} r="22" fill="{color}" stroke="{paper}" stroke-width="5"/>"#
            )?;
        }
        if let Some(cell) = self.stunned {
            self.write_badge(f, cell, "stun", SLEEP)?;
        }
        let throw = self.last_move.as_ref().filter(|path| path.gait == Gait::Throw);
        if let Some(&cell) = throw.and_then(|path| path.cells.get(1)) {
            self.write_badge(f, cell, "thrower", TOSS)?;
        }
        for (cell, text) in &self.side_marks {
            let (spot, color) = (self.surface(*cell), self.hue(NOTATION));
            let half = 16 + 12 * text.chars().count();
            // On a tile, it keeps clear of the bug.
            let y = if self.top(*cell).is_some() { 58 } else { 0 };
            writeln!(
                f,
                r#"<g class="hive-side" {spot}><rect x="-{half}" y="{}" width="{}" height="52" rx="26" fill="{color}" stroke="{paper}" stroke-width="4"/><text y="{}" font-size="40" fill="{paper}">{}</text></g>"#,
                y - 26,
                half * 2,
                y + 14,
                Escaped(text),
            )?;
        }
        Ok(())
    }

    /// On a disc, at a tile's upper left.
    pub(crate) fn write_sign(&self, f: &mut Formatter) -> fmt::Result {
        let Some((cell, sign)) = self.sign else { return Ok(()) };
        let color = self.hue(match sign {
            Sign::Good | Sign::Brilliant => "#15803d",
            Sign::Interesting | Sign::Dubious => "#1f6fdb",
            Sign::Mistake => "#c2620a",
            _ => "#cf222e",
        });
        let (mut spot, symbol, paper) = (self.surface(cell), sign.symbol(), self.paper());
        spot.at = spot.at.shifted(-54, -54);
        write!(f, r#"<g class="hive-sign" {spot} stroke="{paper}"><title>{symbol}</title>"#)?;
        write!(f, r#"<circle r="35" fill="{color}" stroke-width="4"/>"#)?;
        let places: &[i32] = if symbol.len() == 1 { &[0] } else { &[-11, 11] };
        for (letter, x) in symbol.chars().zip(places) {
            let glyph = if letter == '!' { EXCLAMATION } else { QUESTION };
            write!(
                f,
                r#"<path transform="translate({x})" d="{glyph}" fill="none" stroke-width="6"/>"#
            )?;
        }
        writeln!(f, "</g>")
    }

    /// A glyph on a disc, at a tile's upper right.
    fn write_badge(&self, f: &mut Formatter, cell: Cell, name: &str, glyph: &str) -> fmt::Result {
        let mut spot = self.surface(cell);
        spot.at = spot.at.shifted(56, -54);
        writeln!(
            f,
            r#"<g class="hive-{name}" {spot} stroke="{}"><circle r="29" fill="{}" stroke-width="4"/><path d="{glyph}" fill="none" stroke-width="6"/></g>"#,
            self.paper(),
            self.hue(THROW),
        )
    }
}
