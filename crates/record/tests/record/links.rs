use fastrand::Rng;
use hive_record::{LinkError, NodeId, Record, Step, unwrap_links};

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
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'));
        assert!(link.split('-').all(|run| run.len() <= 120));
        assert_eq!(
            Record::from_link(&link.replace('-', "")).unwrap().0,
            record,
            "as earlier releases wrote it"
        );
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
                assert_eq!(changed.replace('-', ""), link.replace('-', ""));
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

/// Links of each kind, with payloads of more than one group.
fn addresses() -> [String; 3] {
    let mut game = sample();
    game.set_comment(NodeId::ROOT, &"A long comment. ".repeat(20));
    let payload = game.to_link(NodeId::ROOT);
    [
        format!("#/review?g={payload}"),
        format!("#/play?g={payload}&e={}", link()),
        format!(
            "#/editor?v=1&position=v1;wQ@0,0;bQ@1,0;wA1@-1,0;bA1@2,0;turn:w&marks={}",
            ["green:0,0:-1,2"; 9].join(";")
        ),
    ]
    .map(|fragment| format!("https://example.org/hive/{fragment}"))
}

fn redirected(address: &str) -> String {
    let encoded =
        percent_encoding::utf8_percent_encode(address, percent_encoding::NON_ALPHANUMERIC);
    let encoded = encoded.to_string().replace("%2D", "-").replace("%2E", ".");
    format!("https://eur01.safelinks.protection.outlook.com/?url={encoded}&data=05%7C02&reserved=0")
}

#[test]
fn a_link_comes_out_of_what_mail_does_to_it() {
    for address in addresses() {
        let once = redirected(&address);
        for sent in [address.replace('&', "&amp;"), redirected(&once), once.replace('&', "&amp;")] {
            assert_eq!(unwrap_links(&format!("See <{sent}>.")), format!("See <{address}>."));
        }
        // Within Safe Links, only a payload tells that more is to come.
        let sent =
            [&address, &once].into_iter().take(if address.contains("editor") { 1 } else { 2 });
        for (sent, width) in sent.flat_map(|sent| (40..80).map(move |width| (sent, width))) {
            for gap in ["\n", "\r\n> > ", " "] {
                let lines: Vec<_> =
                    sent.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
                let text = format!("Your move: {}{gap}Thanks", lines.join(gap));
                let unwrapped = unwrap_links(&text);
                let words: Vec<&str> = unwrapped.split_whitespace().collect();
                assert_eq!((words[2], words.last()), (&*address, Some(&"Thanks")), "{text}");
            }
        }
    }
}

#[test]
fn other_links_stay_as_they_are() {
    let text = format!(
        "{}\nx=1 and https://example.org/?a=1&amp;b\n2%",
        redirected("https://example.org/")
    );
    assert_eq!(unwrap_links(&text), text);
}

#[test]
fn a_rewritten_link_in_a_file_gives_its_game() {
    let [review, ..] = addresses();
    let uhp = "https://example.org/?uhp=Base;InProgress;White[2];wG1;bS1%20wG1-";
    for (text, plies) in [
        (format!("<a href=\"{}\">here</a>", redirected(&review)), 8),
        (format!("[url={review}]{review}[/url]"), 8),
        (format!("Look: {}", redirected(uhp)), 2),
    ] {
        assert_eq!(crate::record(&text).main_line().len(), plies, "{text}");
    }
}
