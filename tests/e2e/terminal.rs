//! `bullpen play`, piped.

use crate::support::{GUILDS, Site};

async fn play(args: &str, input: impl AsRef<[u8]>) -> String {
    let (code, said) = Site::on_sqlite()
        .await
        .run(&args.split(' ').collect::<Vec<_>>(), input)
        .await;
    assert_eq!(code, 0, "{said}");
    said
}

#[tokio::test]
async fn a_sitting_reads_as_a_conversation() {
    let input =
        "show\n0123\n3381\n0123\n4567\n6701\n6723\n6732\nmaybe\n/stats\nY\n/giveup\nn\n/help\n";
    let said = play("play --secret 6732", input).await;
    // The second secret is random.
    let (before, after) = said.split_once("The secret was ").unwrap();
    insta::assert_snapshot!(format!("{before}The secret was ????{}", &after[4..]));
}

#[tokio::test]
async fn other_modes_buttons_and_debug_work() {
    let said = play(
        "play --mode plusminus --secret 0677 --debug",
        "show\r\n6666\r\n[guess]\r\n7670\r\ngive up\r\nconfirm\r\n",
    )
    .await;
    for due in [
        "Secret: 0677",
        "Pluses: 1, Minuses: 3 +---",
        "Pluses: 2, Minuses: 2 ++--",
        "The secret was 0677",
    ] {
        assert!(said.contains(due), "no {due} in:\n{said}");
    }
    assert!(
        play("play --mode mastermind --secret RGGB", "🔴🟢🟢🔵")
            .await
            .contains("Total score: 500")
    );
}

#[tokio::test]
async fn two_players_duel_and_share_a_team_game() {
    let input =
        "/duel Bo\n/team\n/as Bo\n0123\naccept\n/giveup\nconfirm\n/leaderboard by:duels\n/team\n";
    let said = play("play", input).await;
    assert!(
        said.contains("Player wins!")
            && said.contains("#1 Player · 1")
            && said.contains("Team · Classic"),
        "{said}"
    );
}

#[tokio::test]
async fn no_input_upsets_it() {
    let input = [
        b"\xff\xfe\0\n\x1b[2J\n/\n/as\n".as_slice(),
        &[b'9'; 20_000],
        b"\n6732",
    ]
    .concat();
    let said = play("play --secret 6732", input).await;
    assert!(
        said.contains("over 100 characters")
            && said.contains("Solved in 1 guess")
            && !said.contains('\x1b'),
        "{said}"
    );
    let (code, said) = Site::on_sqlite()
        .await
        .run(&["play", "--secret", "1123"], "")
        .await;
    assert!(code == 2 && said.contains("1 is repeated"), "{said}");
}

#[tokio::test]
async fn with_no_token_it_explains_and_plays_and_writes_nothing() {
    let mut site = Site::on_sqlite().await;
    site.env.remove("DISCORD_TOKEN");
    let (code, said) = site.run(&[], "0123\n").await;
    assert!(
        code == 0 && said.contains("Reset Token") && said.contains("Bulls: "),
        "{said}"
    );
    assert!(
        said.contains("bullpen setup")
            && !said.contains(".env.txt")
            && !site.path("bullpen.db").exists()
    );
    std::fs::write(site.path(".env.txt"), "DISCORD_TOKEN=a.b.c").unwrap();
    for args in [&[][..], &["serve"]] {
        assert!(site.run(args, "").await.1.contains("There is a .env.txt"));
    }
}

#[tokio::test]
async fn kept_games_resume_and_never_reach_a_servers_scores() {
    let site = Site::new().await;
    let args = [
        "play",
        "--secret",
        "6732",
        "--database",
        &site.env["DATABASE_URL"],
    ];
    site.run(&args, "0123\n").await;
    assert!(
        site.run(&args, "6732\n")
            .await
            .1
            .contains("Total score: 500")
    );
    let _bot = site.serve().await;
    assert!(
        site.discord
            .member("Player", GUILDS[0])
            .run("leaderboard")
            .await
            .text()
            .contains("Nobody")
    );
}

#[tokio::test]
async fn the_solver_answers_on_the_command_line() {
    let figure = async |args, key: &str| {
        serde_json::from_str::<serde_json::Value>(&play(args, "").await).unwrap()[key].clone()
    };
    assert_eq!(figure("simulate --json", "total_guesses").await, 26_274);
    assert_eq!(
        figure(
            "prove --mode mastermind --length 2 --symbols 2 --json",
            "total"
        )
        .await,
        8
    );
    assert_eq!(
        Site::on_sqlite()
            .await
            .run(&["prove", "--length", "8"], "")
            .await
            .0,
        2
    );
}

#[tokio::test]
async fn yes_and_no_answer_the_question_that_was_asked_last() {
    let said = play(
        "play --secret 6732",
        "give up\nn\n6732\n/resetscores\nn\n/botguess\n1 2\n0 0\n/botguess 1234\ny\n0123\n",
    )
    .await;
    assert_eq!(said.matches("Nothing changed.").count(), 2, "{said}");
    let (_, after) = said.split_once("No code fits that answer").expect(&said);
    assert!(
        after.contains("Found it")
            && after.contains("Play again? (Y/N)")
            && after.contains("Bulls: "),
        "{said}"
    );
}

#[tokio::test]
async fn notes_and_the_guide_work_without_a_keypad() {
    let typed = "/newgame guide\n0123\n/notes 0 1\n/notes 1\n/notes \
                 x\n4567\ny\n6732\ny\n/leaderboard\nthis week\n";
    let said = play("play --secret 6732", typed).await;
    assert!(
        said.contains("Out: 0\nIn: 1\n")
            && said.contains("like this: /notes 01")
            && !said.contains("Keypad"),
        "{said}"
    );
    assert!(
        said.contains("4567 can't be the secret") && said.contains("Solved in 3"),
        "{said}"
    );
    assert_eq!(said.matches("The guide is on").count(), 2, "{said}");
    assert!(said.contains("Points · this week"), "{said}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs `script`, for a terminal"]
async fn a_narrow_terminal_wraps_between_words() {
    let script = r#"{ sleep 1; echo quit; } | TERM=xterm script -qc "stty cols 30 rows 30; $0 play" /dev/null"#;
    let output = Site::on_sqlite()
        .await
        .command(&["sh", "-c", script], &[])
        .output()
        .await
        .unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        said.contains("Type a code to guess it, or a\r\n[Button]'s name"),
        "{said}"
    );
}

#[tokio::test]
async fn two_players_and_the_bot_take_turns_on_one_screen() {
    let setting_up = "/duel turns\n/as Bo\naccept\nchoose secret\n2468\n/as Player\nchoose \
                      secret\n1337\n1357\n/as Bo\n0123\n";
    let said = play(
        "play",
        &format!("{setting_up}/as Player\n2468\n/duel bot\nrandom\n0123\n"),
    )
    .await;
    let (before, after) = said.split_once("wins!").expect(&said);
    assert!(
        !before.contains("1357")
            && before.contains("   Bo             Player\n 1 0123  0B 2C    2468  4B 0C"),
        "{said}"
    );
    assert!(
        after.contains("Player hid 1357") && after.contains("Fair bot"),
        "{said}"
    );
}

#[tokio::test]
async fn wide_letters_are_read_as_plain_ones() {
    let said = play(
        "play --secret 6732",
        "／ａｓ\u{3000}Bo\n／ｎｅｗｇａｍｅ\n０１２３\nＨＩＮＴ\nｙ\n",
    )
    .await;
    assert!(
        said.contains("You are now Bo") && said.contains("Best guess"),
        "{said}"
    );
}

#[tokio::test]
async fn hard_mode_and_the_new_modes_work_on_the_command_line() {
    let said = play(
        "play --mode baseball --hard --secret 673",
        "012\n123\n456\n",
    )
    .await;
    for due in ["This mode has no “0”", "In clue 1, 123 got", "Lost, since"] {
        assert!(said.contains(due), "no {due} in:\n{said}");
    }
    for (args, due) in [
        ("prove --mode baseball --hard", "2,398"),
        ("prove --mode number --symbols 5 --length 3", "secrets 48"),
        ("simulate --mode three --hard", "3,701"),
        ("simulate --mode super", "178,448"),
    ] {
        assert!(play(args, "").await.contains(due), "{args}");
    }
    let site = Site::on_sqlite().await;
    for (args, cause) in [
        ("simulate --mode five --strategy optimal", "--strategy best"),
        ("prove --mode super", "32768 codes"),
        ("prove --length 6 --hard", "at most 32768"),
        ("prove --mode number --symbols 1 --length 1", "start with 0"),
    ] {
        let (code, said) = site.run(&Vec::from_iter(args.split(' ')), "").await;
        assert!(code == 2 && said.contains(cause), "{args}: {said}");
    }
}

#[tokio::test]
async fn a_puzzle_from_the_internet_is_explained_however_it_is_pasted() {
    let clean = play("explain 682:1,0 614:0,1 206:0,2 738:0,0 780:0,1", "").await;
    insta::assert_snapshot!(clean);
    let site = Site::on_sqlite().await;
    for pasted in [
        "682:1A0B 614:0a1b 206:0A2B 738:0A0B 780:0A1B",
        "\u{feff}682: 1, 0\r\n614 : 0,1\r\n206:0,2;738:0,0, 780:0,1.\n",
        "1. 682 1B 0C\n2. 614 0B 1C\n3) 206:0b2c 738 0A0B 780 0,1",
        "682:1,0,614:0,1,206:0,2,738:0,0,780:0,1",
        "６８２：１，０　614:0,1 206:0,2 738:0,0 780:0,1",
    ] {
        assert_eq!(
            site.run(&["explain", pasted], "").await,
            (0, clean.clone()),
            "{pasted}"
        );
    }

    let json = play(
        "explain --mode mastermind --json --language de RRGG:2,0 BBYY:0,0",
        "",
    )
    .await;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let first = &json["steps"][0];
    assert_eq!(
        (&json["level"], &first["clues"][0]),
        (&().into(), &2.into())
    );
    assert_eq!(
        first["facts"][0],
        serde_json::json!({"fact": "at_most", "symbol": "3", "count": 0})
    );
    assert!(
        first["text"]
            .as_str()
            .unwrap()
            .contains("gelb [3] und blau [5] sind raus")
    );
}

#[tokio::test]
async fn clues_that_are_bad_or_clash_are_named() {
    let site = Site::on_sqlite().await;
    let too_many = "0123:1,0 ".repeat(50) + "4567:0,1";
    for (clues, exit, cause) in [
        (
            "0123:0,0 4567:0,2 0123:1,0",
            1,
            "right: clue 1 (0123:0,0), clue 3 (0123:1,0)",
        ),
        (
            "4567:0,1 0123:3,1",
            2,
            "clue 2 (0123:3,1) is not usable. No code",
        ),
        ("4567:0,1 0123:255,255", 2, "clue 2 (0123:255,255)"),
        (
            "4567:0,1 0023:1,0",
            2,
            "clue 2 (0023:1,0) is not usable. 0 is repeated",
        ),
        (
            "4567:0,1 012:1,0",
            2,
            "clue 2 (012:1,0) is not usable. That has 3 digits",
        ),
        ("4567:0,1 0123", 2, "clue 2 (0123) is not usable. A clue is"),
        ("RGBY:1,0", 2, "It is a code of --mode mastermind"),
        (" ", 2, "at least one clue"),
        (&too_many, 2, "clue 51 (4567:0,1) is past the limit"),
    ] {
        let (code, said) = site.run(&["explain", clues], "").await;
        assert!(code == exit && said.contains(cause), "{clues}: {said}");
    }
}

#[tokio::test]
async fn a_sheet_of_puzzles_has_its_answers_last_and_follows_its_seed() {
    let args = "puzzle --mode baseball --level medium --count 2 --seed 7";
    let sheet = play(args, "").await;
    let (puzzles, answers) = sheet.split_once("Answers").unwrap();
    let lines = play(&format!("{args} --json"), "").await;
    assert_eq!(lines.lines().count(), 2);
    for line in lines.lines() {
        let puzzle: serde_json::Value = serde_json::from_str(line).unwrap();
        let answer = puzzle["answer"].as_str().unwrap();
        assert!(answers.contains(answer) && !puzzles.contains(answer));
        assert!(puzzles.contains(puzzle["clues"][0]["guess"].as_str().unwrap()));
    }
}

#[tokio::test]
async fn the_readmes_explanation_is_what_the_program_says() {
    let (_, example) = include_str!("../../README.md")
        .split_once("$ bullpen ")
        .unwrap();
    let (command, rest) = example.split_once('\n').unwrap();
    let (said, _) = rest.split_once("```").unwrap();
    assert!(
        play(command, "")
            .await
            .trim_end()
            .ends_with(said.trim_end())
    );
}
