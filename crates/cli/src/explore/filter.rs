//! The flags that choose games.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hive_explorer::{Date, Filter, Formation, Name, Verdict, Words};
use hive_notation::uhp::read_game_type;
use hive_rules::{Color, Expansions};

#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct FilterArgs {
    /// Only this player's games: the whole name, in any letter case and with or without accents
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The side that the player had
    #[arg(long, alias = "colour", requires = "player", value_parser = PossibleValuesParser::new(["white", "black"]).map(|side| if side == "white" { Color::White } else { Color::Black }))]
    color: Option<Color>,
    /// Leave out this player's games; may be repeated
    #[arg(long, value_name = "NAME")]
    without: Vec<String>,
    /// Leave out the games of the known robots of Boardspace and hivegame.com
    #[arg(long)]
    without_robots: bool,
    /// Only games that this side won, or that were drawn or not finished
    #[arg(long, value_parser = ["white", "draw", "black", "unfinished"])]
    result: Option<String>,
    /// Only games from this year, month or day on, such as 2024 or 2024-04-01
    #[arg(long, value_name = "DATE", value_parser = date)]
    since: Option<Date>,
    /// Only games up to the end of this year, month or day
    #[arg(long, value_name = "DATE", value_parser = date)]
    until: Option<Date>,
    /// Only games whose event has these words
    #[arg(long, value_name = "WORDS")]
    event: Option<String>,
    /// Only games in which both players have at least this rating
    #[arg(long, value_name = "N")]
    min_rating: Option<u16>,
    /// Only games with this bug set, such as Base or Base+MLP
    #[arg(long, value_name = "TYPE", value_parser = game_type)]
    bugs: Option<Expansions>,
    /// Only games of at least this many plies
    #[arg(long, value_name = "N")]
    min_plies: Option<usize>,
    /// Only games of at most this many plies
    #[arg(long, value_name = "N")]
    max_plies: Option<usize>,
    /// Only games whose opening has this shape
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Formation::all().map(Formation::id)))]
    shape: Option<String>,
}

fn date(text: &str) -> Result<Date, String> {
    Date::read(text).map_err(|error| format!("{error}; write it as 2024, 2024-04 or 2024-04-01"))
}

fn game_type(text: &str) -> Result<Expansions, &'static str> {
    read_game_type(text).ok_or("expected a game type such as Base or Base+MLP")
}

impl FilterArgs {
    pub fn filter(&self) -> Filter {
        let mut filter = Filter::default();
        filter.player = self.player.as_deref().map(Name::new);
        filter.color = self.color;
        filter.without = self.without.iter().map(|name| Name::new(name)).collect();
        filter.without_robots = self.without_robots;
        filter.event = Words::new(self.event.as_deref().unwrap_or_default());
        filter.min_rating = self.min_rating;
        filter.verdict = self.result.as_deref().and_then(Verdict::by_id);
        (filter.since, filter.until) = (self.since, self.until);
        filter.expansions = self.bugs;
        (filter.min_plies, filter.max_plies) = (self.min_plies, self.max_plies);
        filter.formation = self.shape.as_deref().and_then(Formation::by_id);
        filter
    }
}
