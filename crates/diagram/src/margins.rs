//! What lies round the table: the hands, the names and the caption.

use std::fmt::{self, Formatter};

use hive_rules::{Color, Piece};

use crate::Diagram;
use crate::layout::{Point, Spot};
use crate::notes::GRID;
use crate::svg::Escaped;

const HAND_HEIGHT: i64 = 140;
/// Room for a hand of 14 tiles, so that the picture keeps its size as they are placed.
const HANDS_WIDTH: i64 = 1200;
const HAND_PERCENT: i64 = 55;
/// From one kind of bug to the next, and from one twin to the next.
const HAND_STEPS: (i64, i64) = (112, 40);
const CAPTION_WIDTH: i64 = 800;
/// The size of a caption's letters is the picture's width divided by this.
const EMS_ACROSS: i64 = 28;

/// The whole picture, and where its margins begin.
pub(crate) struct Sheet {
    pub corner: Point,
    pub size: Point,
    table_foot: i64,
    lines: Vec<String>,
}

impl Diagram {
    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines = [wrapped(&self.players), wrapped(&self.caption)].concat();
        lines.resize(lines.len().max(self.least_lines), String::new());
        lines
    }

    pub(crate) fn sheet(&self) -> Sheet {
        let (corner, size) = self.bounds();
        let lines = self.lines();
        let (hand, hands_width) =
            if self.hands.is_some() { (HAND_HEIGHT, HANDS_WIDTH) } else { (0, 0) };
        let width = size.x.max(hands_width).max(if lines.is_empty() { 0 } else { CAPTION_WIDTH });
        let em = width / EMS_ACROSS;
        let caption =
            if lines.is_empty() { 0 } else { lines.len() as i64 * em * 4 / 3 + em * 2 / 3 };
        Sheet {
            corner: corner.shifted((size.x - width) / 2, -hand),
            size: Point { x: width, y: size.y + 2 * hand + caption },
            table_foot: corner.y + size.y,
            lines,
        }
    }

    pub(crate) fn write_margins(&self, f: &mut Formatter, sheet: &Sheet) -> fmt::Result {
        let x = sheet.corner.x + sheet.size.x / 2;
        let mut y = sheet.table_foot;
        if let Some(pieces) = &self.hands {
            for (color, top) in [(Color::Black, sheet.corner.y), (Color::White, y)] {
                let hand: Vec<Piece> = Piece::all()
                    .filter(|piece| piece.color() == color && pieces.contains(piece))
                    .collect();
                self.write_hand(f, &hand, Point { x, y: top + HAND_HEIGHT / 2 })?;
            }
            y += HAND_HEIGHT;
        }
        let (em, color) = (sheet.size.x / EMS_ACROSS, self.hue(GRID));
        for line in &sheet.lines {
            y += em * 4 / 3;
            let line = Escaped(line);
            writeln!(f, r#"<text x="{x}" y="{y}" font-size="{em}" fill="{color}">{line}</text>"#)?;
        }
        Ok(())
    }

    /// Twins overlap, so that they can be counted.
    fn write_hand(&self, f: &mut Formatter, hand: &[Piece], middle: Point) -> fmt::Result {
        let step = |pair: &[Piece]| {
            if pair[0].bug() == pair[1].bug() { HAND_STEPS.1 } else { HAND_STEPS.0 }
        };
        let mut steps = hand.windows(2).map(step);
        let mut at = middle.shifted(-steps.clone().sum::<i64>() / 2, 0);
        for &piece in hand {
            self.write_tile(f, Spot { at, percent: HAND_PERCENT }, piece, false)?;
            at.x += steps.next().unwrap_or(0);
        }
        Ok(())
    }
}

/// Breaks a text at spaces, or within a word that fills a line. No font is at hand to measure it.
fn wrapped(text: &str) -> Vec<String> {
    // In tenths of an em, on the wide side.
    const ROOM: i64 = (EMS_ACROSS - 1) * 10;
    let advance = |letter: char| match letter {
        ' ' => 4,
        'A'..='Z' | 'm' | 'w' => 9,
        '\u{1100}'.. => 10,
        _ => 6,
    };
    let width = |text: &str| text.chars().map(advance).sum::<i64>();
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + advance(' ') + width(word) <= ROOM => line.push(' '),
            _ => lines.push(String::new()),
        }
        for letter in word.chars() {
            match lines.last_mut() {
                Some(line) if width(line) + advance(letter) <= ROOM => line.push(letter),
                _ => lines.push(letter.into()),
            }
        }
    }
    lines
}
