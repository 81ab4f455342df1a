//! Finding a record's notation and expansions by replaying it.

use hive_notation::{CardError, Notation, ReadOptions, Reader, read_card};
use hive_rules::{Expansions, Position};

use super::body::Body;
use super::head::{Head, is_card};
use super::lexer::{Lexer, is_any};
use crate::symmetry::Symmetry;
use crate::{NodeId, RecordError};

/// A game as one notation reads it.
pub(super) struct Trial<'a> {
    pub notation: Notation,
    pub body: Body<'a>,
    pub error: Option<RecordError>,
}

impl Trial<'_> {
    /// Greater for a trial that got further.
    fn progress(&self) -> (bool, usize) {
        (self.error.is_none(), self.body.record.size())
    }
}

/// The best reading of a game. An error here means that no move could be tried.
pub(super) fn replay<'a>(
    head: &Head<'a>,
    from: Option<Notation>,
) -> Result<Trial<'a>, RecordError> {
    if let Some(error) = &head.error {
        return Err(error.clone());
    }
    let given = match from {
        _ if head.is_game_string => Some(Notation::UHP),
        None if is_card(head.body) => Some(Notation::SHOE),
        None => head.tags.parsed("Notation", named)?,
        from => from,
    };
    let expansions = head.tags.expansions()?;
    let start = head.tags.start(expansions.unwrap_or(Expansions::ALL))?;
    let mut options = ReadOptions::default();
    options.entry_numbers =
        head.tags.get("Numbering").is_some_and(|value| is_any(value, &["entry"]));

    let (mut trials, mut reversible) = (Vec::new(), Vec::new());
    let attempt = |notation, options| {
        let trial = trial(head, notation, &start, options);
        if expansions.is_some() { trial } else { narrowed(head, trial, options) }
    };
    for notation in Notation::all() {
        if given.map_or(is_candidate(notation), |given| given == notation) {
            let trial = attempt(notation, options);
            reversible.extend(trial.body.reader().may_reverse_rows().then_some(notation));
            // Where `;` begins a comment, a list of moves can pass for a game without any.
            if trial.progress() != (true, 0) || trials.is_empty() {
                trials.push(trial);
            }
        }
    }
    if trials.iter().all(|trial| trial.error.is_some()) {
        options.reversed_rows = true;
        let retried = reversible.into_iter().map(|notation| attempt(notation, options));
        trials.extend(retried.filter(|trial| trial.error.is_none()));
    }
    choose(trials)
}

/// Standard Position differs from Standard only in how it is written.
fn is_candidate(notation: Notation) -> bool {
    !notation.is_whole_record() && notation.id() != "standard-position"
}

fn named(name: &str) -> Option<Notation> {
    Notation::by_id(name).or(Notation::all().find(|notation| is_any(name, &[notation.name()])))
}

/// The survivor, or else the trial that got furthest; the earliest on a tie.
fn choose(mut trials: Vec<Trial<'_>>) -> Result<Trial<'_>, RecordError> {
    let rank = |trial: &Trial| (trial.progress(), !trial.body.reader().grid_shifted());
    let best = (0..trials.len()).rev().max_by_key(|&index| rank(&trials[index]));
    let best = best.ok_or(RecordError::NoGame)?;
    let survivors = || trials.iter().filter(|trial| trial.error.is_none());
    let moves = trials[best].body.record.main_moves();
    if survivors().all(|other| Symmetry::between(&moves, &other.body.record.main_moves()).is_some())
    {
        return Ok(trials.swap_remove(best));
    }
    let notations = survivors().map(|trial| trial.notation.id().into()).collect();
    Err(RecordError::SeveralNotations { notations })
}

/// A trial that had every expansion, again with only those that it played. Some passes are legal
/// only then, with no unused bugs in hand.
fn narrowed<'a>(head: &Head<'a>, wide: Trial<'a>, options: ReadOptions) -> Trial<'a> {
    let record = &wide.body.record;
    let nodes = (0..=record.size() as u32).filter_map(|number| record.node(number));
    let bugs = nodes.flat_map(|node| record.position(node).tiles()).map(|tile| tile.piece.bug());
    let played = bugs.fold(Expansions::NONE, Expansions::with);
    let Some(start) = head.tags.start(played).ok().filter(|_| played != Expansions::ALL) else {
        return wide;
    };
    let narrow = trial(head, wide.notation, &start, options);
    match narrow.progress().cmp(&wide.progress()) {
        std::cmp::Ordering::Less => wide,
        std::cmp::Ordering::Equal => Trial { error: wide.error, ..narrow },
        std::cmp::Ordering::Greater => narrow,
    }
}

fn trial<'a>(
    head: &Head<'a>,
    notation: Notation,
    start: &Position,
    options: ReadOptions,
) -> Trial<'a> {
    let lexer = Lexer { rest: head.body, notation };
    let mut body = Body::new(start.clone(), Reader::new(notation, start, options), lexer);
    head.comments.iter().for_each(|comment| body.comment(comment));
    let read = if notation == Notation::SHOE { card(&mut body) } else { body.read() };
    Trial { notation, body, error: read.err() }
}

fn card(body: &mut Body<'_>) -> Result<(), RecordError> {
    let moves = read_card(body.record.start(), body.lexer.line()).map_err(|error| match error {
        CardError::Ply { ply, text, cause } => RecordError::of_move(ply, &text, cause),
        cause => RecordError::Card { cause: cause.about_card().unwrap_or_default() },
    })?;
    // The card's reader has checked them.
    _ = moves.into_iter().try_fold(NodeId::ROOT, |node, played| body.record.play(node, played));
    Ok(())
}
