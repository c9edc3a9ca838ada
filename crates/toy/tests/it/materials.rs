use pegline_rules::pegs::Colour;
use pegline_toy::{Confusion, Material, Materials, Preset, Toy};

fn with_balls(black: &str, white: &str) -> Materials {
    Materials {
        black: black.parse().unwrap(),
        white: white.parse().unwrap(),
        ..Materials::default()
    }
}

#[test]
fn a_material_is_read_as_typed_and_written_to_read_back() {
    for (typed, written) in [
        ("Walnut", "walnut"),
        ("gloss:Dark Red", "gloss:#8b0000"),
        ("glass: 1C56D0", "glass:#1c56d0"),
    ] {
        assert_eq!(typed.parse::<Material>().unwrap().to_string(), written);
    }
    for (typed, cause) in [
        ("teak", "\"teak\" is no material"),
        ("oak:#12é45", "is no colour"),
        ("oak:", "is no colour"),
    ] {
        assert!(typed.parse::<Material>().unwrap_err().to_string().contains(cause), "{typed}");
    }
    for Preset { materials, .. } in Preset::ALL {
        let toy = Toy { materials, ..Toy::default() };
        assert_eq!(
            serde_json::from_str::<Toy>(&serde_json::to_string(&toy).unwrap()).unwrap(),
            toy
        );
    }
}

#[test]
fn sides_that_look_alike_are_warned_of_and_no_preset_is() {
    for (black, white, who) in [
        ("gloss:navy", "gloss:#101040", Confusion::Everyone),
        ("beech", "oak", Confusion::Everyone),
        ("gloss:#c62828", "gloss:#2e7d32", Confusion::RedGreen),
        ("gloss:#2255dd", "gloss:#8833cc", Confusion::Everyone),
        ("gloss:#3399ee", "gloss:#22aa66", Confusion::BlueYellow),
    ] {
        assert_eq!(with_balls(black, white).confusion(), Some(who), "{black}, {white}");
    }
    for Preset { name, materials } in Preset::ALL {
        assert_eq!(materials.confusion(), None, "{name}");
    }
}

#[test]
fn the_sides_are_called_by_their_colours_and_never_alike() {
    let names = |materials: Materials| Colour::ALL.map(|it| materials.sides().name(it)).join(" ");
    assert_eq!(
        Preset::ALL.map(|it| names(it.materials)),
        ["Black White", "Walnut Maple", "Red Yellow", "Teal Pink", "Grey Brass", "Blue Orange"]
    );
    assert_eq!(names(with_balls("gloss:skyblue", "gloss:navy")), "Light Dark");
    for word in
        ["Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink", "Grey", "Black"]
    {
        assert_eq!(names(with_balls(&format!("matt:{word}"), "glass")), format!("{word} Clear"));
    }
}

#[test]
fn a_sentence_takes_the_names_but_a_users_words_do_not() {
    let sides = with_balls("gloss:white", "gloss:red").sides();
    assert_eq!(sides.say("Black wins: White's Blackboard"), "White wins: Red's Blackboard");
    let said = sides.say_around("On “Black Tower”, Black leads", ["“Black Tower”", ""]);
    assert_eq!(said, "On “Black Tower”, White leads");
}
