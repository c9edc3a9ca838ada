use pegline_records::pegs::{Output, Settlement};
use pegline_rules::pegs::Colour;
use serde_json::{Value, json};

use super::phone::place;
use super::{Evening, Phone, tag};

fn in_turns([near, far]: &mut [Phone; 2], pegs: &str) {
    for peg in pegs.split(' ') {
        let mover = if near.look()["turn"] == "near" { &mut *near } else { &mut *far };
        mover.look();
        mover.drop_on(peg);
    }
}

#[test]
fn a_row_is_not_announced_and_the_log_has_when_it_was_made_and_seen() {
    let evening = Evening::on("3,3");
    let mut phones = evening.two_phones(["Ann", "Bo"]);
    in_turns(&mut phones, "a1 a2 b1 b2 c1 c3");
    let [near, far] = &mut phones;
    assert_eq!((&near.look()["stage"], &far.look()["result"]), (&json!("playing"), &Value::Null));
    assert_eq!([far.claim("a2", "c2"), far.claim("a2", "c2")], [200, 409]);
    assert_eq!(near.claim("c1", "a1"), 200);
    assert_eq!(
        near.table["result"]["detail"],
        "The row was made on move 5, and seen 1 move later."
    );
    assert_eq!([near.rate("near", 100, "Again!"), near.rate("near", 0, "")], [200, 409]);
    assert_eq!(evening.text(), "");
    far.rate("far", 25, "");

    let [game] = &evening.games()[..] else { panic!("{}", evening.text()) };
    let tags = ["Row made", "Row seen", "False claims", "Ended", "Black remark", "White age"];
    assert_eq!(tags.map(|name| tag(game, name)), ["5", "6", "1", "claimed", "Again!", "65+"]);
    assert_eq!(
        (game.occasion().fun, tag(game, "Move seconds").split(' ').count()),
        (vec![100.0, 25.0], 6)
    );
    assert!(game.note(game.moves()).starts_with("White claims a row from a2 to c2, but"));
    assert_eq!((&far.table["stage"], &far.table["turn"]), (&json!("rules"), &json!("far")));
}

#[test]
fn a_claim_of_a_later_row_leaves_the_verdict_with_the_first() {
    let evening = Evening::on("3,3");
    let mut phone = Phone::shared(evening.link(), "one-phone");
    phone.drop_on("a1 b2 a1 b2 a1 b2");
    phone.claim("b2", "b2");
    let result = &phone.table["result"];
    assert_eq!(result["headline"], "Bo wins");
    assert_eq!(result["detail"], "But Ann made this row on move 5, and nobody claimed it.");
    phone.say("leave");
    let game = &evening.games()[0];
    assert_eq!(
        (game.game().unwrap().winner(), tag(game, "Row seen")),
        (Some(Colour::Black), "never")
    );
}

#[test]
fn resigning_and_an_agreed_draw_read_back_whatever_the_players_are_called() {
    let evening = Evening::on("3,3");
    let mut phones = evening.two_phones(["white", "Black!"]);
    let settle = |phones: &mut [Phone; 2], deeds: &[(usize, &str)]| {
        in_turns(phones, "a1 b2");
        phones.iter_mut().for_each(|phone| _ = phone.look());
        deeds.iter().for_each(|&(who, deed)| assert_eq!(phones[who].say(deed), 200, "{deed}"));
        phones[0].rate("near", 50, "");
        phones[1].rate("far", 50, "");
        for phone in phones {
            phone.look();
            phone.say("begin");
        }
    };
    settle(&mut phones, &[(0, "resign")]);
    settle(&mut phones, &[(0, "draw"), (1, "play-on"), (1, "draw"), (0, "draw")]);
    let settled =
        Vec::from_iter(evening.games().iter().map(|it| it.occasion().settlement.unwrap()));
    assert_eq!(settled, [Settlement::Resigned { winner: Colour::White }, Settlement::Agreed]);
}

#[test]
fn a_recorder_chooses_the_board_and_takes_a_ball_back() {
    let evening = Evening::on("3,3 4,3");
    let mut phone = Phone::shared(evening.link(), "recording");
    phone.say("abandon");
    ["near", "far"].into_iter().for_each(|seat| _ = phone.rate(seat, 0, ""));
    assert_eq!(phone.act(json!({"deed": "arrange", "board": "4x4x4,3", "first": "far"})), 200);
    phone.say("begin");
    phone.drop_on("d4");
    phone.say("undo");
    phone.play_a_whole_game();
    let [game] = &evening.games()[..] else { panic!("{}", evening.text()) };
    assert_eq!(
        (game.moves().len(), game.player(Colour::Black), tag(game, "Black fun")),
        (5, Some("Bo"), "25")
    );
    assert_eq!((&phone.table["board"], &phone.table["turn"]), (&json!("4x4x4,3"), &json!("near")));
}

#[test]
fn house_rules_hold() {
    let mut evening = Evening::planned("3,3+swap 3,3+misere 3x3x1,3+count");
    evening.start();
    let [mut swap, mut misere, mut count] =
        [(); 3].map(|()| Phone::shared(evening.link(), "one-phone"));
    swap.drop_on("a1");
    assert_eq!([swap.say("swap"), swap.say("swap")], [200, 422]);
    swap.drop_on("a2 b1 b2 c1");
    swap.claim("a1", "c1");
    misere.drop_on("a1 a2 b1 b2 c1");
    misere.claim("a1", "c1");
    count.drop_on("a1 a2 b1 b2 c1 a3 c2 c3 b3");
    let headlines = [swap, misere, count].map(|it| it.table["result"]["headline"].clone());
    // Bo begins at the second table.
    assert_eq!(headlines, ["Bo wins", "Ann wins", "Ann wins"]);
    evening.stop();
    let game = &evening.games()[0];
    assert!(game.game().unwrap().is_swapped() && game.player(Colour::Black) == Some("Bo"));
}

#[test]
fn rows_are_announced_on_request() {
    let mut evening = Evening::planned("3,3");
    evening.plan.announces = true;
    evening.start();
    let mut phone = Phone::shared(evening.link(), "one-phone");
    phone.drop_on("a1 a2 b1 b2 c1");
    assert_eq!(phone.table["result"]["headline"], "Ann wins");
}

#[test]
fn each_opponent_plays_until_the_end_and_claims_only_its_own_rows() {
    let mut evening = Evening::on("3,3");
    for kind in ["people", "strong", "engine"] {
        let mut phone = Phone::at(evening.link());
        phone.call("sit", json!({"way": {"computer": kind}, "testers": [{"nickname": "Ann"}]}));
        phone.say("begin");
        while phone.table["stage"] == "playing" {
            let table = phone.table.clone();
            match table["free"][0].as_str() {
                Some(peg) if table["turn"] == "near" => {
                    _ = phone.act(json!({"deed": "drop", "peg": place(peg)}))
                }
                None if table["offer"].is_null() => _ = phone.say("draw"),
                _ => _ = phone.call(&format!("table/{}", table["revision"]), Value::Null),
            }
        }
        let headline = phone.table["result"]["headline"].as_str().unwrap();
        assert!(headline.ends_with("(computer) wins") || headline == "A draw", "{headline}");
    }
    assert_eq!(evening.stop(), 3);
    assert!(evening.games().iter().all(|it| it.occasion().has_computer));
}

#[test]
fn nicknames_and_remarks_stay_text_in_every_format() {
    let texts = [
        "=1+1",
        "\"] [Result \"0-1",
        "<b>}{\\",
        "?",
        "1-0",
        "\u{1b}[2J\u{202e}é\n\n[x",
        "007",
        "🙂",
        "resigned",
        "w",
    ];
    let mut evening = Evening::on("3,3");
    for text in texts {
        let mut phones = evening.two_phones([text, "Bo"]);
        in_turns(&mut phones, "a1 b2");
        assert_eq!([phones[1].say("resign"), phones[0].rate("near", 50, text)], [200; 2]);
    }
    evening.stop();
    let games = evening.games();
    assert_eq!(games.len(), texts.len());
    for (game, text) in games.iter().zip(texts) {
        let (winner, text) = (
            game.occasion().settlement.unwrap().winner().unwrap(),
            pegline_records::printable(text),
        );
        assert_eq!(
            (game.player(winner), tag(game, &format!("{winner} remark")).trim()),
            (Some(&*text), &*text)
        );
    }
    for output in [Output::Pegs, Output::Csv, Output::Xlsx] {
        assert_eq!(output.write(Vec::new(), &games).unwrap(), texts.len());
    }
}

#[test]
fn a_recorder_stays_on_one_prototype_and_can_take_an_ending_back() {
    let mut evening = Evening::planned("3,3 4,3");
    evening.plan.announces = true;
    evening.start();
    let mut phone = Phone::shared(evening.link(), "recording");
    for _ in 0..3 {
        phone.drop_on("a1 a2 b1 b2 c1");
        assert_eq!([phone.say("undo"), phone.say("resign"), phone.say("undo")], [200; 3]);
        assert_eq!(phone.table["balls"].as_array().unwrap().len(), 4);
        phone.drop_on("c1");
        assert_eq!(
            [phone.rate("near", 0, ""), phone.say("undo"), phone.rate("far", 0, "")],
            [200, 422, 200]
        );
        phone.say("begin");
    }
    assert_eq!(
        Vec::from_iter(evening.games().iter().map(|it| it.params().unwrap())),
        [evening.plan.boards[0]; 3]
    );
}

#[test]
fn a_call_that_comes_again_much_later_does_nothing() {
    let evening = Evening::on("3,3");
    let [mut near, mut far] = evening.two_phones(["Ann", "Bo"]);
    let (mut late, mut later) = (far.clone(), far.clone());
    assert_eq!([far.claim("a1", "c1"), far.say("draw")], [200; 2]);
    near.drop_on("a1");
    assert_eq!(
        [late.clone().claim("a1", "c1"), late.say("draw"), far.say("leave")],
        [409, 409, 200]
    );
    far.call("sit", json!({"way": "two-phones", "testers": [{"nickname": "Bo"}]}));
    assert_eq!(
        (later.act(json!({"deed": "leave", "seat": "near"})), &later.table["number"]),
        (409, &json!(2))
    );
}

#[test]
fn of_two_rows_on_the_same_pegs_a_player_claims_their_own() {
    let evening = Evening::on("3,3");
    let mut phones = evening.two_phones(["Ann", "Bo"]);
    in_turns(&mut phones, "a1 a1 b1 b1 c1 c1");
    phones[1].claim("a1", "c1");
    assert_eq!(phones[1].table["result"]["headline"], "Bo wins");
}
