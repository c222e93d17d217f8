use std::time::Duration;

use serde_json::json;

use crate::support::{GUILDS, Site, until};

#[tokio::test]
async fn a_cut_gateway_resumes_and_a_lost_session_identifies_again() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let counts = || {
        let state = site.discord.state();
        (state.identifies.len(), state.resumes.len())
    };
    for code in [Some(4000), None] {
        site.discord.cut(code);
        ada.run("newgame").await;
    }
    assert_eq!(counts(), (1, 2));
    assert_eq!(bot.log().matches("the gateway was cut").count(), 2);

    site.discord.forget_sessions();
    site.discord.cut(Some(4000));
    until("a second identify", async || counts() == (2, 3)).await;
    ada.run("help").await;
    assert!(
        bot.get("/metrics")
            .await
            .1
            .contains(r#"bullpen_gateway_up{shard="0"} 1"#)
    );
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn a_storm_of_reconnects_backs_off() {
    let site = Site::new().await;
    let bot = site.serve().await;
    for cuts in 1..=3 {
        site.discord.cut(Some(4000));
        until("a resume", async || {
            bot.log().matches("resumed").count() == cuts
        })
        .await;
    }
    site.discord.state().close_on_resume = Some(4000);
    site.discord.cut(Some(4000));
    until("four attempts", async || {
        site.discord.state().resumes.len() >= 4
    })
    .await;
    let attempts = site.discord.state().resumes.clone();
    // A lower bound, which a slow machine cannot break: the waits are 0.5, 1 and 2 s.
    assert!(attempts[3] - attempts[0] > Duration::from_secs(3));
    assert!(
        bot.get("/metrics")
            .await
            .1
            .contains(r#"bullpen_gateway_up{shard="0"} 0"#)
    );
}

#[tokio::test]
async fn every_fatal_close_exits_78_after_one_identify() {
    for (code, cause) in [
        (4004, "token"),
        (4010, "SHARDS"),
        (4011, "more shards"),
        (4012, "4012"),
        (4013, "4013"),
        (4014, "4014"),
    ] {
        let site = Site::new().await;
        site.discord.state().close_on_identify = Some(code);
        let mut bot = site.spawn(&[]);
        assert_eq!(
            (bot.exit_code().await, site.discord.state().identifies.len()),
            (78, 1),
            "{code}"
        );
        assert!(
            bot.log().lines().last().unwrap().contains(cause),
            "{}",
            bot.log()
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_restart_loop_waits_rather_than_spend_the_last_identifies() {
    let site = Site::new().await;
    site.discord.state().identifies_left = 50;
    let mut bot = site.spawn(&[]);
    until("a warning", async || {
        bot.log()
            .contains("only 50 of the day's identifies are left")
    })
    .await;
    bot.terminate();
    assert_eq!(
        (bot.exit_code().await, site.discord.state().identifies.len()),
        (0, 0)
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_bot_that_has_said_goodbye_does_not_resume_while_its_replies_drain() {
    let site = Site::new().await;
    let mut bot = site.serve().await;
    site.discord.state().lag = Duration::from_secs(2);
    site.discord.member("Ada", GUILDS[0]).run("help").await;
    bot.terminate();
    assert_eq!(bot.exit_code().await, 0);
    let state = site.discord.state();
    assert_eq!((state.goodbyes, state.resumes.len()), (1, 0));
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_exits_0_with_the_gateway_down() {
    let site = Site::new().await;
    let mut bot = site.serve().await;
    site.discord.state().refuse_connections = true;
    site.discord.cut(None);
    until("the outage", async || bot.log().contains("session ended")).await;
    bot.terminate();
    assert_eq!(bot.exit_code().await, 0);
}

#[tokio::test]
async fn only_a_real_removal_starts_the_countdown_to_erasure() {
    let site = Site::new().await;
    let bot = site.serve().await;
    for guild in GUILDS {
        site.discord.member("Ada", guild).run("newgame").await;
    }
    let left = async || {
        site.number(
            "SELECT CAST(COALESCE(SUM(id), 0) AS BIGINT) FROM places WHERE removed IS NOT NULL",
        )
        .await as u64
    };
    let event = |name, guild: u64, unavailable| {
        site.discord.dispatch(
            guild,
            name,
            &json!({"id": guild.to_string(), "unavailable": unavailable}),
        )
    };
    event("GUILD_DELETE", GUILDS[0], true);
    event("GUILD_DELETE", GUILDS[1], false);
    until("the removal alone", async || left().await == GUILDS[1]).await;
    event("GUILD_CREATE", GUILDS[1], false);
    until("the new invitation", async || left().await == 0).await;
    bot.kill().await;

    site.discord.state().guilds = vec![GUILDS[1]];
    let bot = site.restart().await;
    until("the removal while offline", async || {
        left().await == GUILDS[0]
    })
    .await;
    bot.kill().await;

    site.execute("UPDATE places SET removed = 2, played = 1")
        .await;
    let _bot = site.restart().await;
    until("the erasure", async || left().await == 0).await;
    assert_eq!(
        site.number("SELECT CAST(SUM(place) AS BIGINT) FROM games")
            .await as u64,
        GUILDS[1]
    );
}

#[tokio::test]
async fn a_session_that_discord_disowns_is_replaced_even_with_the_database_failing() {
    let site = Site::new().await;
    let bot = site.serve().await;
    site.execute("DROP TABLE identifies").await;

    site.discord.cut(Some(4003));
    until("a second session", async || {
        bot.log().matches("connected").count() == 2
    })
    .await;
    site.discord.member("Ada", GUILDS[0]).run("help").await;
}

#[tokio::test]
async fn a_close_with_no_code_stops_no_other_shard_and_its_own_comes_back() {
    let mut site = Site::new().await;
    site.env.insert("SHARDS", "0-1/2".into());
    let bot = site.serve().await;
    until("both shards", async || {
        bot.log().matches("connected").count() == 2
    })
    .await;
    site.discord.close_with_no_code(0);
    site.discord.member("Bo", GUILDS[1]).win().await;
    assert_eq!(bot.get("/healthz").await.0, 200);
    // The stand-in's heartbeat, which would end the spin by itself, is not due within the tests'
    // patience.
    until("a new session", async || {
        bot.log().matches("connected").count() == 3
    })
    .await;
    site.discord.member("Ada", GUILDS[0]).win().await;
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn a_shards_fatal_error_still_says_goodbye_on_the_others() {
    let mut site = Site::new().await;
    site.env.insert("SHARDS", "0-1/2".into());
    let mut bot = site.serve().await;
    until("both shards", async || {
        bot.log().matches("connected").count() == 2
    })
    .await;
    site.discord.state().has_reset_token = true;
    site.discord.close_with_no_code(0);
    assert_eq!(bot.exit_code().await, 78);
    assert!(
        bot.log().contains("stopping") && bot.log().contains("refused the token"),
        "{}",
        bot.log()
    );
    until("the goodbye", async || site.discord.state().goodbyes == 1).await;
}

#[tokio::test]
async fn a_runner_that_spins_from_its_start_is_replaced() {
    let site = Site::on_sqlite().await;
    site.discord.state().slams_the_door = true;
    let log = site.serve().await.log();
    assert!(
        log.contains("session ended") && !log.contains("timed out"),
        "{log}"
    );
}

#[tokio::test]
async fn a_failure_to_connect_is_told_in_words() {
    let site = Site::on_sqlite().await;
    site.discord.state().refuse_connections = true;
    let bot = site.spawn(&[]);
    until("the status", async || {
        bot.log().contains("is down: it answered with status 502.")
    })
    .await;
    // A port of the test's own, with nothing behind it any more.
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    site.discord.state().gateway_url = Some(format!("ws://{closed}"));
    until("the refusal", async || {
        bot.log().contains("is down: Connection refused.")
    })
    .await;
}

#[tokio::test]
async fn a_session_that_is_lost_during_a_back_off_is_missed_at_once() {
    let site = Site::on_sqlite().await;
    let bot = site.serve().await;
    for cuts in 1..=5 {
        site.discord.cut(Some(4000));
        until("a resume", async || {
            bot.log().matches("resumed").count() == cuts
        })
        .await;
    }
    // The next resume would not be let through for eight seconds.
    site.discord.cut(Some(4009));
    tokio::time::sleep(Duration::from_secs(4)).await;
    assert!(bot.log().contains("session ended"), "{}", bot.log());
}

#[tokio::test]
async fn a_session_that_cannot_be_resumed_is_replaced_after_few_attempts() {
    for (code, resumes) in [(4007, 0), (4000, 2)] {
        let site = Site::on_sqlite().await;
        let bot = site.serve().await;
        site.discord.state().close_on_resume = Some(code);
        site.discord.cut(Some(code));
        until("a new session", async || {
            bot.log().matches("connected").count() == 2
        })
        .await;
        // One more may slip out as the old session ends.
        assert!(
            (resumes..=resumes + 1).contains(&site.discord.state().resumes.len()),
            "{code}"
        );
        site.discord.member("Ada", GUILDS[0]).run("help").await;
    }
}

#[tokio::test]
async fn a_slow_ready_is_waited_for() {
    let site = Site::on_sqlite().await;
    site.discord.state().ready_delay = Duration::from_secs(23);
    let log = site.serve().await.log();
    assert!(
        site.discord.state().identifies.len() == 1 && !log.contains("is down"),
        "{log}"
    );
}
