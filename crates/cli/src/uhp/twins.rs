//! The rules number twins as they enter. Some hosts let any of them enter first.

use hive_notation::ReadError;
use hive_rules::{Bug, Color, Piece, Position};

/// The length of a twin's name, such as `wA1`.
const NAME: usize = 3;

/// The host's names for the twins that have entered, in order of entry.
#[derive(Clone, Default)]
pub struct Twins(Vec<Piece>);

impl Twins {
    /// Takes note of the piece that a move of the host's begins with.
    pub fn enter(&mut self, played: &str) {
        self.0.extend(twin_at(played.trim_start()).filter(|twin| !self.0.contains(twin)));
    }

    /// Forgets those that are back in hand, and takes note of those that entered in order.
    pub fn settle(&mut self, position: &Position) {
        let on_table = position.tiles().map(|tile| tile.piece);
        let mut entered: Vec<Piece> = on_table.filter(|piece| piece.bug().count() > 1).collect();
        entered.sort_by_key(|piece| piece.index());
        self.0 = entered.into_iter().map(|ours| self.host_name(ours)).collect();
    }

    /// A text of the host's, with our names.
    pub fn to_ours(&self, text: &str) -> String {
        let ours = |named| kind(named).find(|&ours| self.host_name(ours) == named).unwrap_or(named);
        renamed(text, ours)
    }

    /// A text of ours, with the host's names.
    pub fn to_host(&self, text: &str) -> String {
        renamed(text, |ours| self.host_name(ours))
    }

    /// An error that names a twin, with the host's number for it.
    pub fn in_host_terms(&self, mut error: ReadError) -> ReadError {
        if let ReadError::NotOnTable { color: Some(color), bug, number: Some(number) } = &mut error
            && let Some(ours) = Piece::new(*color, *bug, *number)
        {
            *number = self.host_name(ours).number();
        }
        error
    }

    /// Those still in hand take the free numbers, lowest first.
    fn host_name(&self, ours: Piece) -> Piece {
        let entered = self.0.iter().copied().filter(|&named| kind(ours).any(|twin| twin == named));
        let names = entered.chain(kind(ours).filter(|twin| !self.0.contains(twin)));
        kind(ours).zip(names).find(|&(twin, _)| twin == ours).map_or(ours, |(_, named)| named)
    }
}

/// A piece and its twins, in order.
fn kind(piece: Piece) -> impl Iterator<Item = Piece> {
    (1..=piece.bug().count())
        .filter_map(move |number| Piece::new(piece.color(), piece.bug(), number))
}

fn twin_at(text: &str) -> Option<Piece> {
    let &[color, bug, number @ b'1'..=b'3'] = text.as_bytes().get(..NAME)? else { return None };
    let color = Color::ALL.into_iter().find(|c| c.letter().eq_ignore_ascii_case(&color.into()))?;
    let bug = Bug::from_letter(bug.into()).filter(|bug| bug.count() > 1)?;
    Piece::new(color, bug, number - b'0')
}

fn renamed(text: &str, rename: impl Fn(Piece) -> Piece) -> String {
    let mut renamed = text.to_owned();
    for (at, _) in text.char_indices() {
        if let Some(twin) = twin_at(&text[at..]).filter(|&twin| rename(twin) != twin) {
            renamed.replace_range(at..at + NAME, &rename(twin).to_string());
        }
    }
    renamed
}
