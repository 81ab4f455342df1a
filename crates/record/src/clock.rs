//! The time that a move took, and the time left after it.

use std::time::Duration;

const TENTH: Duration = Duration::from_millis(100);

/// What a file says of the mover's clock. A record keeps it to a tenth of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// How long the move took.
    pub spent: Option<Duration>,
    /// What the player had left after it.
    pub left: Option<Duration>,
}

impl Clock {
    pub(crate) fn is_empty(self) -> bool {
        self == Clock::default()
    }

    /// `spent` and `left` in tenths of a second.
    pub(crate) fn tenths(self) -> [Option<u32>; 2] {
        let rounded =
            |time: Duration| ((time.as_millis() + 50) / 100).try_into().unwrap_or(u32::MAX);
        [self.spent.map(rounded), self.left.map(rounded)]
    }

    pub(crate) fn from_tenths(tenths: [Option<u32>; 2]) -> Clock {
        let [spent, left] = tenths.map(|tenths| tenths.map(|tenths| TENTH * tenths));
        Clock { spent, left }
    }
}

/// `1:02:03.5`, `2:03` or `123`, in tenths of a second.
pub(crate) fn read_time(text: &str) -> Option<u32> {
    let (whole, fraction) =
        text.trim_ascii().split_once(['.', ',']).unwrap_or((text.trim_ascii(), "0"));
    let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
    let seconds = whole.splitn(3, ':').try_fold(0, add)?;
    let tenth = fraction.chars().next()?.to_digit(10)?;
    fraction.bytes().all(|byte| byte.is_ascii_digit()).then_some(())?;
    seconds.checked_mul(10)?.checked_add(tenth)
}

/// `0:02:03.5`, as chess PGN has it.
pub(crate) fn write_time(tenths: u32) -> String {
    let seconds = tenths / 10;
    let whole = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    if tenths.is_multiple_of(10) { whole } else { format!("{whole}.{}", tenths % 10) }
}
