//! A stream of bits, spelt in letters and digits.
//!
//! The first 60 characters stand for six bits each. The last two stand for `11110` and `11111`,
//! which avoids the `-` and `_` that chat apps trim or take for emphasis.

use hive_rules::Cell;

pub(super) const ALPHABET: &[u8; 62] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub(super) fn digit(character: u8) -> Option<u32> {
    ALPHABET.iter().position(|&other| other == character).map(|value| value as u32)
}

/// The bits needed to tell `count` things apart.
pub(super) fn width(count: usize) -> u32 {
    count.next_power_of_two().trailing_zeros()
}

#[derive(Default)]
pub(super) struct BitWriter(Vec<bool>);

impl BitWriter {
    pub fn bits(&mut self, value: u32, width: u32) {
        for place in (0..width).rev() {
            self.0.push(value >> place & 1 == 1);
        }
    }

    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    /// Three bits at a time from the low end, each group followed by whether more come.
    pub fn number(&mut self, mut value: u32) {
        loop {
            self.bits(value, 3);
            value >>= 3;
            self.flag(value != 0);
            if value == 0 {
                return;
            }
        }
    }

    pub fn cell(&mut self, cell: Cell) {
        for signed in [cell.q, cell.r] {
            self.number((signed << 1 ^ signed >> 31) as u32);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u32);
        text.bytes().for_each(|byte| self.bits(byte.into(), 8));
    }

    /// Four bits for each digit.
    pub fn hex(&mut self, digits: &str) {
        self.number(digits.len() as u32);
        digits.bytes().for_each(|byte| self.bits(char::from(byte).to_digit(16).unwrap_or(0), 4));
    }

    pub fn optional<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut BitWriter, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            write(self, value);
        }
    }

    pub fn spell(self) -> String {
        let (mut spelt, mut reader) = (String::new(), BitReader { bits: self.0, next: 0 });
        let end = reader.bits.len();
        reader.bits.resize(end + 5, false);
        while reader.next < end {
            let value = match reader.bits(5).unwrap_or(0) {
                high @ 30.. => high + 30,
                high => high << 1 | reader.bits(1).unwrap_or(0),
            };
            spelt.push(ALPHABET[value as usize].into());
        }
        spelt
    }
}

pub(super) struct BitReader {
    bits: Vec<bool>,
    next: usize,
}

impl BitReader {
    pub fn new(spelt: impl AsRef<[u8]>) -> Option<BitReader> {
        let mut writer = BitWriter::default();
        for &character in spelt.as_ref() {
            match digit(character)? {
                value @ 60.. => writer.bits(value - 30, 5),
                value => writer.bits(value, 6),
            }
        }
        Some(BitReader { bits: writer.0, next: 0 })
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.next += 1;
        self.bits.get(self.next - 1).copied()
    }

    pub fn bits(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u32::from(self.flag()?)))
    }

    pub fn number(&mut self) -> Option<u32> {
        let mut value = 0;
        for group in 0..11 {
            value |= self.bits(3)? << (3 * group);
            if !self.flag()? {
                return Some(value);
            }
        }
        None
    }

    pub fn cell(&mut self) -> Option<Cell> {
        let mut signed = || self.number().map(|n| (n >> 1) as i32 ^ -((n & 1) as i32));
        Some(Cell::new(signed()?, signed()?))
    }

    pub fn hex(&mut self) -> Option<String> {
        (0..self.number()?).map(|_| char::from_digit(self.bits(4)?, 16)).collect()
    }

    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? { read(self).map(Some) } else { Some(None) }
    }

    pub fn text(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        for _ in 0..self.number()? {
            bytes.push(self.bits(8)? as u8);
        }
        String::from_utf8(bytes).ok()
    }
}
