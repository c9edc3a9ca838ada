use pegline_playtest::limits;
use serde_json::{Value, json};

use super::{Evening, Phone};

#[test]
fn nothing_answers_without_the_secret_and_no_file_can_be_named() {
    let evening = Evening::on("3,3");
    let (phone, log) = (Phone::at(evening.link()), evening.plan.log.display().to_string());
    assert!(
        evening.link().starts_with("http://127.0.0.1:")
            && evening.link() != Evening::on("3,3").link()
    );
    assert_eq!(phone.request("", &Value::Null).0, 200);
    for path in
        ["/", "/programme", "/table/0", "/aaaaaaaaaaaaaaaaaaaa/", "log.pegs", "../log.pegs", &log]
    {
        assert_eq!(phone.request(path, &Value::Null), (404, String::new()), "{path}");
    }
    assert_eq!(phone.request("/sit", &json!({})), (404, String::new()));
}

#[test]
fn a_phone_moves_only_for_its_own_seat_and_sees_only_its_own_table() {
    let evening = Evening::on("3,3");
    let [mut near, mut far] = evening.two_phones(["Secret", "Hidden"]);
    assert_eq!(far.act(json!({"deed": "drop", "peg": [1, 1], "seat": "near"})), 403);
    assert_eq!(far.act(json!({"deed": "resign", "seat": "near"})), 403);
    assert_eq!(far.act(json!({"deed": "drop", "peg": [1, 1]})), 422);
    near.drop_on("a1");
    assert_eq!(
        [near.say("undo"), near.say("resign"), near.rate("near", 25, "Dull")],
        [422, 200, 200]
    );
    assert!(!["Dull", "65+"].iter().any(|it| far.look().to_string().contains(it)));

    let mut stranger = Phone::at(evening.link());
    assert_eq!(stranger.look(), &Value::Null);
    let seen = Phone::shared(evening.link(), "one-phone").table.to_string()
        + &stranger.request("programme", &Value::Null).1;
    assert!(!seen.contains("Secret") && !seen.contains("Hidden"));
}

#[test]
fn what_is_too_long_or_impossible_is_refused() {
    let evening = Evening::on("3,3");
    let mut phone = Phone::at(evening.link());
    let alone = |way: Value, nickname: String, age: &str| json!({"way": way, "testers": [{"nickname": nickname, "age": age}]});
    for (body, status) in [
        (alone(json!("two-phones"), "é".repeat(limits::NICKNAME + 1), "65+"), 422),
        (alone(json!("two-phones"), " ".into(), "65+"), 422),
        (alone(json!("two-phones"), "Ann".into(), "=1"), 422),
        (alone(json!("one-phone"), "Ann".into(), "65+"), 422),
        (alone(json!({"computer": "mcts"}), "Ann".into(), "65+"), 422),
        (alone(json!("two-phones"), "x".repeat(limits::REQUEST_BYTES), "65+"), 413),
    ] {
        assert_eq!((phone.call("sit", body), &phone.table), (status, &Value::Null));
    }
    let mut phone = Phone::shared(evening.link(), "one-phone");
    for peg in [[4, 1], [0, 1], [99, 99]] {
        assert_eq!(
            [
                phone.act(json!({"deed": "drop", "peg": peg})),
                phone.act(json!({"deed": "claim", "ends": [peg, peg]}))
            ],
            [422; 2]
        );
    }
    phone.say("resign");
    let remarks = [1, 0].map(|more| "🙂".repeat(limits::REMARK + more));
    assert_eq!(
        [
            phone.rate("near", 7, ""),
            phone.rate("near", 0, &remarks[0]),
            phone.rate("near", 0, &remarks[1])
        ],
        [422, 422, 200]
    );
}

#[test]
fn guessing_codes_and_flooding_are_stopped_and_others_play_on() {
    let evening = Evening::on("3,3");
    let [mut flooding, mut other] = [(); 2].map(|()| Phone::shared(evening.link(), "one-phone"));
    let guess =
        || Phone::at(evening.link()).call("join", json!({"code": 1, "tester": {"nickname": "X"}}));
    assert_eq!(guess(), 422);
    assert!((0..20).any(|_| guess() == 429));
    assert!((0..5000).any(|_| flooding.call("table/0", Value::Null) == 429));
    other.drop_on("a1");
}
