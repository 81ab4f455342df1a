//! The document, its shared definitions, and text made safe for it.

use std::fmt::{self, Formatter, Write};

use hive_rules::Bug;

use crate::{Diagram, Orientation, TileSet, art};

const HEXAGON: &str = "M-10-90a19 19 0 0 1 20 0L73-53a19 19 0 0 1 9 16V37a19 19 0 0 1-9 16L10 90\
    a19 19 0 0 1-20 0L-73 53a19 19 0 0 1-9-16V-37a19 19 0 0 1 9-16z";

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let sheet = self.sheet();
        let (corner, size) = (sheet.corner, sheet.size);
        let (width, height) = match self.width.map(i64::from) {
            Some(width) => (width, (size.y * width / size.x).max(1)),
            None => (size.x * 2 / 5, size.y * 2 / 5),
        };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="{corner} {size}" width="{width}" height="{height}" stroke-linecap="round" stroke-linejoin="round" font-family="system-ui,sans-serif" font-weight="600" text-anchor="middle">"#,
        )?;
        let title = if self.title.is_empty() { "Hive" } else { &self.title };
        writeln!(f, "<title>{}</title>", Escaped(title))?;
        self.write_definitions(f)?;
        self.write_grid(f)?;
        self.write_axis(f)?;
        self.write_tiles(f)?;
        self.write_last_move(f)?;
        self.write_covered(f)?;
        self.write_badges(f)?;
        self.write_notes(f)?;
        self.write_sign(f)?;
        self.write_margins(f, &sheet)?;
        f.write_str("</svg>\n")
    }
}

impl Diagram {
    /// An id always names the same content, so that diagrams can share an HTML page.
    pub(crate) fn hexagon_id(&self) -> &'static str {
        match self.orientation {
            Orientation::Pointy => "hive-pointy",
            Orientation::Flat => "hive-flat",
        }
    }

    pub(crate) fn bug_prefix(&self) -> &'static str {
        if self.is_ink() { "hive-ink-" } else { "hive-" }
    }

    pub(crate) fn is_ink(&self) -> bool {
        self.tile_set == TileSet::Ink
    }

    /// The colour of a note.
    pub(crate) fn hue(&self, color: &'static str) -> &'static str {
        if self.is_ink() { "#000" } else { color }
    }

    /// The colour of a note's backing.
    pub(crate) fn paper(&self) -> &'static str {
        if self.is_ink() { "#fff" } else { "#fffdf7" }
    }

    fn write_definitions(&self, f: &mut Formatter) -> fmt::Result {
        let id = self.hexagon_id();
        let turn = if self.orientation == Orientation::Flat { -30 } else { 0 };
        writeln!(f, "<defs>")?;
        writeln!(f, r#"<path id="{id}" transform="rotate({turn})" d="{HEXAGON}"/>"#)?;
        if !self.is_ink() {
            writeln!(
                f,
                r##"<linearGradient id="hive-sheen" x1=".3" x2=".7" y2="1"><stop stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>
<filter id="hive-blur" x="-30%" y="-30%" width="160%" height="160%"><feGaussianBlur stdDeviation="11"/></filter>"##
            )?;
        }
        for bug in Bug::ALL {
            let mut pieces =
                self.tiles.iter().map(|tile| &tile.piece).chain(self.hands.iter().flatten());
            if pieces.any(|piece| piece.bug() == bug) {
                let (name, paths) = art::drawing(bug);
                write!(f, r#"<g id="{}{name}" stroke-width="0">"#, self.bug_prefix())?;
                // A tint, such as that of a wing, would print as grey.
                let printable = |path: &&str| !(self.is_ink() && path.contains("opacity"));
                paths
                    .split_inclusive('\n')
                    .filter(printable)
                    .try_for_each(|path| f.write_str(path))?;
                f.write_str("</g>\n")?;
            }
        }
        f.write_str("</defs>\n")
    }
}

/// Prints as XML character data.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML has no way to write most of these, and a terminal obeys the rest.
            '\0'..' ' | '\u{7f}'..'\u{a0}' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            other => f.write_char(other),
        })
    }
}
