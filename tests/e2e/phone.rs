//! Taps, menus and chats, as Discord sends them.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{GUILDS, Site, limits};

/// Turns an interaction into one from a chat.
fn in_a_chat(interaction: &mut Value) {
    let fields = interaction.as_object_mut().unwrap();
    let member = fields.remove("member").unwrap();
    fields.retain(|key, _| key != "guild_id");
    fields.insert("user".into(), member["user"].clone());
}

#[tokio::test]
async fn taps_that_outrun_the_board_all_count_in_order() {
    let mut site = Site::new().await;
    site.env.remove("RATE_LIMIT");
    let _bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let board = ada
        .press(
            &ada.slash("newgame", json!({"length": 6, "mode": "plusminus"}))
                .await,
            "Keypad",
        )
        .await;
    site.discord.state().lag = Duration::from_millis(2);
    // More taps than a minute's ordinary limit.
    for round in 0..12 {
        let code = format!("{:06}", 123_456 + round * 7001);
        let keys = ["Notes", "9", "Notes", "9", "Erase"]
            .map(String::from)
            .into_iter()
            .chain(code.chars().map(String::from));
        let mut taps: Vec<_> = keys
            .chain(["Enter".into()])
            .map(|key| ada.send_press(&board, &key))
            .collect();
        let entered = taps.pop().unwrap().next().await;
        assert!(
            entered.text().contains(&format!("{} {code}", round + 1)),
            "{}",
            entered.text()
        );
        assert!(
            taps.iter().all(|earlier| earlier.has_more()),
            "an older board could replace a newer"
        );
    }
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn a_choice_from_a_menu_turns_the_leaderboard() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let board = ada.run("leaderboard").await;
    assert!(board.text().contains("</newgame:"), "{}", board.text());
    let menu = &board.message["components"][1]["components"][0];
    let week = limits::items(&menu["options"])
        .iter()
        .find(|option| option["label"] == "This week")
        .unwrap();
    let data =
        json!({"custom_id": menu["custom_id"], "component_type": 3, "values": [week["value"]]});
    let turned = ada.send(3, data, Some(&board)).next().await;
    assert!(turned.first_response == 7 && turned.text().contains("Points · this week"));
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn user_installs_are_registered_only_where_they_are_enabled() {
    for (is_enabled, installs, contexts) in [
        (false, json!([0]), json!([0, 1])),
        (true, json!([0, 1]), json!([0, 1, 2])),
    ] {
        let site = Site::on_sqlite().await;
        site.discord.state().has_user_installs = is_enabled;
        let bot = site.serve().await;
        assert_eq!(bot.log().contains("integration_type=1"), is_enabled);
        for command in limits::items(&site.discord.state().commands.clone()) {
            let due = if ["resetgame", "resetscores", "inspect", "contest"]
                .contains(&command["name"].as_str().unwrap())
            {
                &json!([0])
            } else {
                &contexts
            };
            assert_eq!(
                (&command["integration_types"], &command["contexts"]),
                (&installs, due)
            );
        }
    }
}

#[tokio::test]
async fn a_chat_is_a_place_of_its_own_whichever_shard_has_the_server() {
    let mut site = Site::new().await;
    let _bots = crate::scaling::two_shards(&mut site).await;
    let in_servers = GUILDS.map(|guild| site.discord.member("Ada", guild));
    let mut in_chat = in_servers[1].clone();
    in_chat.reshape = in_a_chat;
    assert_eq!(in_chat.win().await, in_chat.points().await);
    for member in &in_servers {
        assert!(member.run("leaderboard").await.text().contains("Nobody"));
    }

    in_servers[1].run("daily").await;
    assert!(in_chat.run("botguess").await.text().contains("elsewhere"));
    let menu = in_servers[1].run("privacy").await;
    let export: Value =
        serde_json::from_slice(&in_servers[1].press(&menu, "Export").await.file).unwrap();
    let mut kinds: Vec<_> = limits::items(&export["servers"])
        .iter()
        .map(|place| place["kind"].as_str())
        .collect();
    kinds.sort();
    assert_eq!(kinds, [Some("chat"), Some("server")]);
    in_servers[1]
        .press(&in_servers[1].press(&menu, "Delete").await, "Confirm")
        .await;
    assert!(in_chat.run("leaderboard").await.text().contains("Nobody"));
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn guess_anyway_updates_the_board_that_was_tapped() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    ada.slash(
        "newgame",
        json!({"mode": "mastermind", "length": 6, "guide": true}),
    )
    .await;
    let board = ada.guess("RRRRRR").await;
    // It has another number of reds than the secret.
    let keys = if board.feedback().0 == 0 {
        "RPPPPP"
    } else {
        "PPPPPP"
    };
    let mut last_tap = None;
    for key in keys.chars() {
        last_tap
            .insert(ada.send_press(&board, &key.to_string()))
            .next()
            .await;
    }
    let warning = ada.press(&board, "Enter").await;
    let played = ada.press(&warning, "Guess anyway").await;
    assert!(
        warning.private && played.first_response == 7 && played.button("Guess anyway").is_none()
    );
    assert_eq!(last_tap.unwrap().next().await.feedback(), played.feedback());
    site.discord.assert_no_faults();
}
