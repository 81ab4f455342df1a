use fastrand::Rng;
use hive_record::{LinkError, NodeId, Record, Step};

use crate::{random, sample};

fn link() -> String {
    random::record(&mut Rng::with_seed(7), true).to_link(NodeId::ROOT)
}

#[test]
fn a_link_holds_the_record_and_the_node_to_show() {
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let record = random::record(random, true);
        let steps = record.walk();
        let (index, shown) = match random.choice(steps.iter().enumerate()) {
            Some((index, &Step::Move(node))) => (Some(index), node),
            _ => (None, NodeId::ROOT),
        };
        let link = record.to_link(shown);
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let (opened, shown) = Record::from_link(&link).unwrap();
        assert_eq!(opened, record, "seed {seed}");
        assert_eq!(opened.walk().iter().position(|&step| step == Step::Move(shown)), index);
    }
}

#[test]
fn a_move_takes_under_two_characters() {
    let (record, empty) = (sample(), Record::new(sample().start().clone()));
    let length = |record: &Record| record.to_link(record.end(NodeId::ROOT)).len();
    assert!(length(&record) - length(&empty) < 2 * record.main_line().len());
}

#[test]
fn every_cut_is_named() {
    let link = link();
    for length in 0..link.len() {
        assert_eq!(Record::from_link(&link[..length]).unwrap_err(), LinkError::CutOff);
    }
}

#[test]
fn every_changed_character_is_detected() {
    let link = link();
    for at in 0..link.len() {
        for other in ["0", "1", "a", "Z", "z", "-", "é", ""] {
            let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            let Err(error) = Record::from_link(&changed) else {
                assert_eq!(changed, link);
                continue;
            };
            // The first characters are the version and the length.
            let substituted = at > 3 && at + 1 < link.len() && !other.is_empty();
            assert!(!substituted || error == LinkError::Altered, "{changed}");
        }
    }
}

#[test]
fn a_later_version_is_named() {
    assert_eq!(Record::from_link(&format!("2{}", &link()[1..])).unwrap_err(), LinkError::Newer);
}

#[test]
fn punctuation_after_a_link_is_ignored() {
    assert_eq!(Record::from_link(&format!("{}).", link())), Record::from_link(&link()));
}
