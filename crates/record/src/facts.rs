//! What a record's tags say about when it was played and by whom. Tags stay as they were written.

use hive_rules::Color;

use crate::date::split_time;
use crate::{Date, DateError, Record};

const DATES: [&str; 3] = ["Date", "UTCDate", "SgfDate"];
const TIMES: [&str; 4] = ["Time", "UTCTime", "Date", "SgfDate"];

impl Record {
    /// When the game was played, if a tag says so beyond doubt.
    pub fn date(&self) -> Option<Date> {
        self.dates().find_map(Result::ok)
    }

    /// Why the game is undated, though a tag gives a date.
    pub fn date_error(&self) -> Option<DateError> {
        self.dates().find_map(Result::err).filter(|_| self.date().is_none())
    }

    /// The seconds after midnight, by the clock of whoever saved the game.
    pub fn time_of_day(&self) -> Option<u32> {
        TIMES.iter().find_map(|key| Some(split_time(self.tag_in_any_case(key)?).1?.seconds()))
    }

    /// A player's rating, from a tag such as `WhiteElo` or `WhiteRating`.
    pub fn rating(&self, color: Color) -> Option<u16> {
        ["Elo", "Rating"].iter().find_map(|kind| {
            let value = self.tag_in_any_case(&format!("{}{kind}", color.name()))?;
            // A provisional one ends in a question mark.
            let rating = value.trim().trim_end_matches('?').parse::<f32>().ok()?;
            (1.0..10_000.0).contains(&rating).then(|| rating.round() as u16)
        })
    }

    /// `????.??.??` and the like say that there is no date.
    fn dates(&self) -> impl Iterator<Item = Result<Date, DateError>> {
        let values = DATES.iter().filter_map(|key| self.tag_in_any_case(key));
        values.filter(|value| value.contains(|c| matches!(c, '1'..='9'))).map(Date::read)
    }

    fn tag_in_any_case(&self, key: &str) -> Option<&str> {
        self.tags().find(|(other, _)| other.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }
}
