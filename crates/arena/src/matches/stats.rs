//! A match's score as Elo, and the sequential test.
//!
//! The two games of an opening are not independent, so the sample is the pair's score.

use std::fmt;

/// Both error rates of the sequential test are 5%.
const LLR_BOUND: f64 = 2.944;

/// The first player's results, each in half points: 0, 1 or 2.
#[derive(Default)]
pub struct Tally {
    games: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, pair: [usize; 2]) {
        pair.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[pair[0] + pair[1]] += 1;
    }

    /// The mean score from 0 to 1, and the variance of that mean. A small prior keeps the variance
    /// above zero after a run of equal results.
    fn score(&self) -> (f64, f64) {
        let pairs = f64::from(self.pairs.iter().sum::<u32>().max(1));
        let scores = (0..5).map(|halves| (halves as f64 / 4.0, f64::from(self.pairs[halves])));
        let mean = scores.clone().map(|(score, count)| score * count).sum::<f64>() / pairs;
        let spread: f64 = scores.map(|(score, count)| (count + 0.2) * (score - mean).powi(2)).sum();
        (mean, spread / pairs / pairs)
    }

    /// The log-likelihood ratio of the first player being `high` Elo ahead, against `low`.
    pub fn llr(&self, [low, high]: [f64; 2]) -> f64 {
        let (mean, variance) = self.score();
        let (low, high) = (expected_score(low), expected_score(high));
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the higher hypothesis holds, once the games can tell.
    pub fn sprt(&self, hypotheses: [f64; 2]) -> Option<bool> {
        let llr = self.llr(hypotheses);
        (llr.abs() >= LLR_BOUND).then_some(llr > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let (mean, variance) = self.score();
        let margin = 1.96 * variance.sqrt();
        let (percent, spread) = (100.0 * mean, 100.0 * margin);
        let [low, middle, high] = [mean - margin, mean, mean + margin].map(elo);
        write!(f, "+{wins} ={draws} -{losses}, {percent:.1}% ± {spread:.1}, ")?;
        write!(f, "Elo {middle:+.0} (95%: {low:+.0} to {high:+.0})")
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[[usize; 2]], times: usize) -> Tally {
        let mut tally = Tally::default();
        pairs.repeat(times).into_iter().for_each(|pair| tally.add(pair));
        tally
    }

    #[test]
    fn three_quarters_is_191_elo() {
        let text = tally(&[[2, 2], [2, 0]], 50).to_string();
        assert_eq!(text, "+150 =0 -50, 75.0% ± 5.0, Elo +191 (95%: +147 to +241)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let bounds = [0.0, 30.0];
        assert_eq!(tally(&[[2, 2]], 2).sprt(bounds), None);
        assert_eq!(tally(&[[2, 2], [2, 0]], 50).sprt(bounds), Some(true));
        assert_eq!(tally(&[[2, 2], [0, 0], [2, 0]], 300).sprt(bounds), Some(false));
    }
}
