//! `match` and `engine`. The programs that play badly are lines of `sh`.

use serde_json::{Value, json};

use crate::{Run, pegline};

fn contest(players: [&str; 2], more: &str) -> Run {
    let [first, second] = players;
    let args = ["match", "--player", first, "--player", second];
    pegline(&args.into_iter().chain(more.split_whitespace()).collect::<Vec<_>>(), "")
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// The log of a short match, without its titles.
fn games(players: [&str; 2], more: &str) -> Vec<String> {
    let log = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    contest(players, &format!("--pairs 3 --nodes 50 -o {} {more}", log.display())).output();
    let text = std::fs::read_to_string(log).unwrap();
    text.lines().filter(|line| !line.starts_with("Game")).map(String::from).collect()
}

#[test]
fn the_result_has_the_score_its_interval_and_the_times() {
    let text = contest(["engine", "random"], "--pairs 5 --nodes 500").output();
    let score = "engine scores 100.0% (95% interval 72.2 to 100.0) against random: 10 won, 0 drawn";
    assert!(text.starts_with("10 games on 4x4x4,4.") && text.contains(score), "{text}");
    assert!(text.contains("Black scores 50.0%") && text.matches("processor time").count() == 2);
}

#[test]
fn the_log_agrees_with_the_result() {
    let log = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let more = format!("--board 4x3x3-a1,3 --pairs 10 --format json -o {}", log.display());
    let result = parsed(&contest(["mcts:4", "novice"], &more).output());
    let judged = pegline(&["judge", log.to_str().unwrap(), "--format", "json"], "").output();
    let games: Vec<_> = judged.lines().map(parsed).collect();
    assert_eq!((games.len(), &games[1]["title"]), (20, &json!("Game 2: novice v mcts:4")));
    let colours = ["black", "white"].into_iter().cycle();
    let wins = games.iter().zip(colours).filter(|(game, colour)| game["winner"] == *colour).count();
    assert_eq!(result["players"][0]["wins"], wins);
    assert_eq!(result["board"], games[0]["board"]);
}

#[test]
fn the_seed_decides_the_games() {
    let [first, again, other] =
        ["--seed 1", "--seed 1", "--seed 2"].map(|seed| games(["mcts", "casual"], seed));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn wrong_calls_are_explained_before_any_play() {
    pegline(&["match", "--player", "mcts"], "").complains(2, &["exactly twice"]);
    for (player, cause) in [
        ("expert", "engine, mcts, or cmd:"),
        ("mcts:many", "no whole number"),
        ("novice:5", "its own count"),
        ("cmd: ", "a command must follow"),
    ] {
        contest(["mcts", player], "").complains(2, &[cause]);
    }
    let run = contest(["mcts", "mcts"], "--time 1000 -o missing/games.txt");
    assert_eq!(run.complains(1, &["there is no folder"]).stdout, "");
}

#[test]
fn the_engine_answers_until_its_input_ends() {
    let replies = pegline(&["engine"], "pegline 1 1\ngo 3,3 nodes 100000\nwhat\n").output();
    assert!(replies.starts_with("ready\nmove 2,2\nerror expected"), "{replies}");
}

#[cfg(unix)]
mod programs {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    use super::*;

    fn served(kind: &str) -> String {
        format!("'{}' engine --player {kind}", env!("CARGO_BIN_EXE_pegline"))
    }

    #[test]
    fn a_player_behind_the_protocol_plays_the_same_games_and_its_time_is_counted() {
        let program = format!("cmd:echo info starting; {}; true", served("mcts"));
        let board = "--board 5x4x3-b2,4";
        assert_eq!(games([&program, "casual"], board), games(["mcts", "casual"], board));

        let run = contest([&program, "mcts"], "--pairs 2 --nodes 20000 --format json");
        let players = parsed(&run.output())["players"].take();
        let [outside, inside] = [0, 1].map(|side| players[side]["seconds"].as_f64().unwrap());
        assert!(outside > inside / 10.0, "{players}");
    }

    /// Whatever a program starts shares Pegline's standard error, which is read to its end. So a
    /// `sleep` that was left running would be heard from.
    const LINGERING: &str = "(sleep 30; echo left running >&2) >/dev/null &";

    #[test]
    fn a_program_that_fails_loses_each_game_with_a_message_and_is_stopped() {
        let greeted = "read -r line; echo ready; read -r line;";
        for (script, patience, cause) in [
            (&*format!("{greeted} exit 3"), 20.0, "it ended with no reply (exit status: 3)"),
            (&format!("{greeted} kill -TERM $$"), 20.0, "SIGTERM"),
            (&*format!("{greeted} wait"), 0.1, "no reply within 0.1 s"),
            (&format!("trap '' TERM HUP; {greeted} wait"), 0.1, "no reply within 0.1 s"),
            ("echo ready; yes info thinking", 0.1, "no reply within 0.1 s"),
            ("echo ready; yes move 1,1", 20.0, "it said \"move 1,1\": peg (1, 1) is full"),
            (&format!("{greeted} echo move 9,9; wait"), 20.0, "(9, 9) is off the board"),
            (
                &format!("{greeted} echo error tired; wait"),
                20.0,
                "\"error tired\": expected a move",
            ),
            ("echo ready; echo hello; wait", 20.0, "\"hello\": that is no reply"),
            ("echo ready; cat /dev/zero", 20.0, "a line is longer than"),
        ] {
            let program = format!("cmd:{LINGERING} {script}");
            let more = "--board 3x3x1,3 --pairs 1 --opening 0 --nodes 1 --format json --patience";
            let run = contest([&program, "mcts"], &format!("{more} {patience}"))
                .complains(0, &["game 1, move ", "game 2, move ", cause]);
            assert!(run.stderr.lines().all(|line| line != "left running"), "{script}");
            let result = parsed(&run.stdout);
            assert_eq!(
                json!([result["players"][0]["forfeits"], result["score"]["value"]]),
                json!([2, 0.0])
            );
        }
    }

    #[test]
    fn a_program_that_never_starts_is_an_error_and_has_no_score() {
        for (program, cause) in
            [("cmd:no-such-program", "exit status: 127"), ("cmd:echo hello", "no reply")]
        {
            let run = contest(["mcts", program], "").complains(1, &["does not start", cause]);
            assert_eq!(run.stdout, "");
        }
    }

    #[test]
    fn the_log_is_in_the_format_of_its_name_and_no_forfeit_is_a_draw() {
        let folder = tempfile::tempdir().unwrap();
        for (name, start, verdicts) in [
            ("a.pegs", "[Title", "Invalid\nInvalid\n"),
            ("a.csv", "game,", "Invalid\nInvalid\n"),
            ("a.xlsx", "PK", "Invalid\nInvalid\n"),
            ("a.txt", "# Game 1", ""),
        ] {
            let path = folder.path().join(name).display().to_string();
            contest(["cmd:echo ready", "random"], &format!("--pairs 1 -o {path}"))
                .complains(0, &["forfeits"]);
            assert!(std::fs::read(&path).unwrap().starts_with(start.as_bytes()), "{name}");
            assert_eq!(pegline(&["judge", &path], "").stdout, verdicts);
        }
    }

    #[test]
    fn a_match_that_is_killed_leaves_its_games() {
        let log = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
        command.args("match --player mcts --player mcts --nodes 500 --pairs 1000000 -o".split(' '));
        let mut child = command.arg(&log).spawn().unwrap();
        while log.metadata().unwrap().len() == 0 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(pegline(&["judge", log.to_str().unwrap()], "").output().lines().count() >= 2);
    }

    #[test]
    fn a_program_is_started_again_after_a_crash() {
        let folder = tempfile::tempdir().unwrap();
        let mark = folder.path().join("crashed").display().to_string();
        let program =
            format!("cmd:mkdir '{mark}' 2>/dev/null && echo ready && exit 1; {}", served("engine"));
        let run = contest([&program, "random"], "--pairs 2 --nodes 500 --format json");
        let player = &parsed(&run.complains(0, &["game 1, move 5: Black"]).stdout)["players"][0];
        assert_eq!(json!([player["forfeits"], player["wins"]]), json!([1, 3]));
    }

    #[test]
    fn a_program_does_not_outlive_a_match_however_that_ends() {
        for (signal, status) in [("INT", Some(0)), ("TERM", Some(0)), ("KILL", None)] {
            let program = format!("cmd:{LINGERING} echo started >&2; wait");
            let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
            command.args(["match", "--patience", "100", "--player", &program, "--player", "mcts"]);
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            let (mut stderr, mut heard) =
                (BufReader::new(child.stderr.take().unwrap()), String::new());
            stderr.read_line(&mut heard).unwrap();
            let kill = format!("kill -{signal} {}", child.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
            stderr.read_to_string(&mut heard).unwrap();
            assert_eq!((heard.as_str(), child.wait().unwrap().code()), ("started\n", status));
        }
    }
}
