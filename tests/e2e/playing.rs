use futures_util::future::join_all;
use serde_json::json;

use crate::support::{GUILDS, Member, PLAIN_ROLE, Site, Solver, limits, until};

#[tokio::test]
async fn a_game_by_buttons_survives_a_restart_and_scores_in_its_own_server() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let mut board = ada.run("newgame").await;
    assert!(bot.log().contains("oauth2/authorize?client_id="));
    bot.kill().await;

    let _bot = site.restart().await;
    let mut solver = Solver::default();
    while let Some(guess) = solver.next_guess() {
        board = ada.guess_by_form(&board, &guess).await;
        assert_eq!(
            (board.first_response, board.private),
            (7, false),
            "the board is updated in place"
        );
        solver.learn(&guess, board.feedback());
    }
    assert_eq!(ada.points().await, board.number_after("+"));
    let mut elsewhere = ada.clone();
    elsewhere.guild = GUILDS[1];
    assert!(elsewhere.run("leaderboard").await.text().contains("Nobody"));
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn commands_carry_their_permissions() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    for command in limits::items(&site.discord.state().commands.clone()) {
        let due = match command["name"].as_str().unwrap() {
            "resetgame" | "inspect" => json!("8192"),
            "resetscores" | "settings" => json!("32"),
            _ => json!(null),
        };
        assert_eq!(command["default_member_permissions"], due);
    }
    let mut ada = site.discord.member("Ada", GUILDS[0]);
    assert!(ada.run("settings").await.text().contains("Only a manager"));
    ada.permissions = Member::ADMINISTRATOR;
    assert!(ada.run("settings").await.text().contains("Time zone"));
    let typing = json!({"id": "1", "name": "settings", "type": 1, "options": [{"name": "timezone", "type": 3, "value": "osl", "focused": true}]});
    assert_eq!(
        ada.send(4, typing, None).next().await.message["choices"][0]["value"],
        "Europe/Oslo"
    );
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn an_interaction_delivered_twice_acts_once_and_a_strange_one_is_answered() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    ada.run("newgame").await;
    let mut gave_up = ada.send_slash("giveup", json!({}));
    gave_up.next().await;
    ada.run("newgame").await;
    gave_up.deliver();
    until("the duplicate", async || {
        bot.get("/metrics")
            .await
            .1
            .contains(r#"command="giveup",outcome="duplicate"} 1"#)
    })
    .await;
    assert!(
        ada.run("newgame")
            .await
            .text()
            .contains("already have a game")
    );

    let strange = ada
        .send(2, json!({"name": ["not", "a", "name"]}), None)
        .next()
        .await;
    assert!(strange.private && strange.text().contains("couldn't read"));
    assert!(
        bot.log()
            .contains("could not be read: invalid type: sequence, expected a string"),
        "{}",
        bot.log()
    );
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn files_and_follow_ups_arrive() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.discord.member(name, GUILDS[0]));
    ada.win().await;
    assert!(ada.run("stats").await.file.starts_with(b"\x89PNG"));
    let export = ada.press(&ada.run("privacy").await, "Export").await;
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&export.file).unwrap()["servers"][0]["name"],
        "Ada"
    );

    let challenge = ada.slash("duel", json!({"opponent": bo.user()})).await;
    assert_eq!(
        challenge.message["allowed_mentions"]["users"],
        json!([bo.id.to_string()])
    );
    let mut accepted = bo.send_press(&challenge, "Accept");
    let board = accepted.next().await;
    let news = accepted.next().await;
    assert!(board.private && !news.private && news.message["content"] == format!("<@{}>", ada.id));
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn one_players_flood_is_refused_while_others_play_on() {
    let mut site = Site::new().await;
    site.env.insert("RATE_LIMIT", "20".into());
    let _bot = site.serve().await;
    let [flooder, ada] = ["Flooder", "Ada"].map(|name| site.discord.member(name, GUILDS[0]));
    let (replies, points) = tokio::join!(
        join_all((0..100).map(|_| flooder.run("newgame"))),
        ada.win()
    );
    // The allowance grows back by one every three seconds, which is also the longest that a reply
    // can take.
    assert!(
        (79..=80).contains(
            &replies
                .iter()
                .filter(|reply| reply.private && reply.text().contains("Too fast"))
                .count()
        )
    );
    assert_eq!(ada.points().await, points);
}

#[tokio::test]
async fn rare_payloads_that_discords_schema_allows_are_played_like_any_other() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    site.discord.state().compresses_events = true;
    let shapes: [fn(&mut serde_json::Value); 5] = [
        |it| {
            it["member"]["user"]["avatar_decoration_data"] =
                json!({"asset": "0".repeat(32), "sku_id": null})
        },
        |it| it["member"]["user"]["collectibles"] = json!({"nameplate": {"sku_id": null}}),
        |it| {
            it["channel"] =
                json!({"id": it.as_object_mut().unwrap().remove("channel_id"), "type": 0})
        },
        |it| it["message"] = json!({"flags": it["message"]["flags"], "interaction_metadata": {"id": "1", "type": 2}}),
        // From a chat.
        |it| {
            let fields = it.as_object_mut().unwrap();
            fields.remove("guild_id");
            it["user"] = fields.remove("member").unwrap()["user"].take();
        },
    ];
    for reshape in shapes {
        let mut ada = site.discord.member("Ada", GUILDS[0]);
        ada.reshape = reshape;
        let board = ada
            .slash("newgame", json!({"length": 6, "private": true}))
            .await;
        let board = ada.guess_by_form(&board, "012345").await;
        assert!(
            board.first_response == 7 && board.private && board.text().contains("012345"),
            "{}",
            board.text()
        );
        assert!(
            ada.slash("stats", json!({"player": ada.user()}))
                .await
                .text()
                .contains("Ada has no statistics")
        );
    }
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn a_member_is_read_alike_whether_serenity_parses_the_payload_or_not() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let mut manager = site.discord.member("Manager", GUILDS[0]);
    manager.permissions = Member::MANAGE_SERVER;
    manager
        .slash("settings", json!({"moderator_role": PLAIN_ROLE}))
        .await;
    fn parsed(it: &mut serde_json::Value) {
        it["member"]["nick"] = json!("Countess");
        if it["member"]["user"]["global_name"] == "With the role" {
            it["member"]["roles"] = json!(["76", PLAIN_ROLE]);
        }
    }
    fn rejected(it: &mut serde_json::Value) {
        parsed(it);
        it["member"]["user"]["collectibles"] = json!({"nameplate": {"sku_id": null}});
    }
    for reshape in [parsed, rejected] {
        for (name, permissions, is_moderator) in [
            ("Ada", 0, false),
            ("Ada", Member::MANAGE_MESSAGES, true),
            ("With the role", 0, true),
        ] {
            let mut member = site.discord.member(name, GUILDS[0]);
            member.reshape = reshape;
            member.permissions = permissions;
            let board = member.slash("newgame", json!({"private": true})).await;
            assert_eq!(board.message["embeds"][0]["author"]["name"], "Countess");
            let ended = member
                .press(&member.press(&board, "Give up").await, "Confirm")
                .await;
            assert_eq!(
                (ended.first_response, ended.private),
                (7, true),
                "a private board replaces a private question"
            );
            let reset = member
                .slash("resetgame", json!({"player": member.user()}))
                .await
                .text();
            assert_eq!(reset.contains("Only a moderator"), !is_moderator, "{reset}");
        }
    }
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn a_payload_without_its_server_or_its_user_is_never_played_as_someone_else() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| site.discord.member(name, GUILDS[0]));
    for member in [&mut ada, &mut bo] {
        member.reshape = |it| drop(it.as_object_mut().unwrap().remove("guild_id"));
        assert_eq!(
            member.run("newgame").await.message["embeds"][0]["author"]["name"],
            member.name
        );
    }
    ada.reshape = |it| drop(it.as_object_mut().unwrap().remove("member"));
    assert!(ada.run("newgame").await.text().contains("couldn't read"));
}
