//! Writing the coach's judgements into a record. What the record already says is kept.

use hive_engine::{Judgement, Verdict};
use hive_record::{NodeId, Record, Sign};
use hive_rules::Color;

const MOMENTS: usize = 3;
const MOST_REASONS: usize = 2;
const BETTER_PLIES: usize = 5;

/// `judgements` are those of the main line, from its first move.
pub fn annotate(record: &mut Record, judgements: &[Judgement]) {
    let judged: Vec<_> = record.main_line().into_iter().zip(judgements).collect();
    for color in Color::ALL {
        let own = judged.iter().filter(|(node, _)| record.position(*node).turn() != color);
        let scores: Vec<f32> = own.filter_map(|(_, judgement)| judgement.accuracy()).collect();
        if !scores.is_empty() {
            let mean = scores.iter().sum::<f32>() / scores.len() as f32;
            record.set_tag(&format!("{color}Accuracy"), &format!("{:.0}", 100.0 * mean));
        }
    }

    let mut costly: Vec<_> = judged.iter().filter(|(_, judged)| judged.cost() > 0.0).collect();
    costly.sort_by(|a, b| b.1.cost().total_cmp(&a.1.cost()));
    costly.truncate(MOMENTS);
    for &(node, judgement) in &judged {
        let is_moment = costly.iter().any(|(other, _)| *other == node);
        annotate_move(record, node, judgement, is_moment);
    }
}

fn annotate_move(record: &mut Record, node: NodeId, judgement: &Judgement, is_moment: bool) {
    let (sign, name) = match judgement.verdict {
        Verdict::Inaccuracy => (Sign::Dubious, "Inaccuracy"),
        Verdict::Mistake => (Sign::Mistake, "Mistake"),
        Verdict::Blunder => (Sign::Blunder, "Blunder"),
        Verdict::MissedWin => (Sign::Mistake, "Missed win"),
        _ if judgement.is_only_move => (Sign::Good, "The only good move"),
        _ => return,
    };
    record.set_sign(node, record.sign(node).or(Some(sign)));

    let mut sentences = vec![format!("{name}.")];
    sentences.extend(judgement.reasons.iter().take(MOST_REASONS).map(ToString::to_string));
    if judgement.reasons.is_empty() && !judgement.is_only_move {
        let [before, after] =
            [&judgement.best, &judgement.played].map(|line| 100.0 * line.score.expectation());
        let player = !record.position(node).turn();
        sentences.push(format!("{player}'s chances fall from {before:.0}% to {after:.0}%."));
    }
    sentences.extend(is_moment.then(|| "A key moment.".to_owned()));
    let (own, remark) = (record.comment(node), sentences.join(" "));
    if !own.contains(&remark) {
        let comment = if own.is_empty() { remark } else { format!("{own}\n{remark}") };
        record.set_comment(node, &comment);
    }

    if let Some(parent) = record.parent(node).filter(|_| !judgement.is_only_move) {
        let mut better = judgement.best.moves.iter().take(BETTER_PLIES);
        // The engine's lines are legal.
        _ = better.try_fold(parent, |at, &played| record.play(at, played));
    }
}
