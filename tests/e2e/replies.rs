//! Replies that meet trouble on their way.

use std::time::Duration;

use serde_json::json;
use sqlx::AnyConnection;

use crate::support::{Failure, GUILDS, Reply, Site, TOKEN, old_wins, until};

/// Holds the lock that the bot needs to write to the first server.
pub(super) async fn lock_database(site: &Site) -> AnyConnection {
    let mut database = site.database().await;
    let is_sqlite = site.env["DATABASE_URL"].starts_with("sqlite");
    let sql = if is_sqlite {
        "BEGIN IMMEDIATE".into()
    } else {
        format!("SELECT 1 FROM pg_advisory_lock({})", GUILDS[0])
    };
    sqlx::raw_sql(sqlx::AssertSqlSafe(sql))
        .execute(&mut database)
        .await
        .unwrap();
    database
}

#[tokio::test]
async fn replies_outlast_errors_stalls_and_dropped_connections_and_no_token_is_logged() {
    let mut site = Site::new().await;
    site.env
        .extend([("RUST_LOG", "trace".into()), ("LOG_FORMAT", "json".into())]);
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    use Failure::{Drop, DropAfter, RateLimit, Redirect, Stall, Status};
    for failures in [
        &[Status(502), Status(503)][..],
        &[RateLimit],
        &[Stall],
        &[Drop, Drop],
        &[DropAfter],
    ] {
        site.discord.state().failures.extend(failures);
        assert!(
            ada.run("help").await.text().contains("Bull"),
            "{failures:?}"
        );
    }
    until("five deliveries", async || {
        bot.get("/metrics")
            .await
            .1
            .contains("bullpen_reply_seconds_count 5")
    })
    .await;

    site.discord
        .state()
        .failures
        .extend([Status(404), Redirect]);
    let _never_answered = [
        ada.send_slash("help", json!({})),
        ada.send_slash("help", json!({})),
    ];
    until("it to give up", async || {
        bot.get("/metrics")
            .await
            .1
            .contains("bullpen_undelivered_replies_total 2")
    })
    .await;
    site.discord.dispatch(
        GUILDS[0],
        "INTERACTION_CREATE",
        &json!({"token": "interaction-token-unparsed"}),
    );
    ada.win().await;

    let log = bot.log();
    assert!(
        log.contains("trying again") && !log.contains(TOKEN) && !log.contains("interaction-token"),
        "{log}"
    );
    assert!(log.lines().all(|line| {
        serde_json::from_str::<serde_json::Value>(line)
            .is_ok_and(|line| line["message"].is_string())
    }));
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn a_locked_database_defers_replies_which_then_reach_their_own_audience() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| site.discord.member(name, GUILDS[0]));
    ada.run("newgame").await;
    let challenge = ada.run("duel").await;

    let lock = lock_database(&site).await;
    let mut public = ada.send_slash("guess", json!({"code": "0123"}));
    let mut daily = bo.send_slash("daily", json!({}));
    let mut pressed = cy.send_press(&challenge, "Accept");
    tokio::time::sleep(Duration::from_secs(4)).await;
    drop(lock);

    let audience = |reply: Reply| (reply.first_response, reply.private);
    assert_eq!(
        [audience(public.next().await), audience(public.next().await)],
        [(5, true), (5, false)]
    );
    assert_eq!(
        [
            audience(pressed.next().await),
            audience(pressed.next().await)
        ],
        [(6, true), (6, false)]
    );
    assert_eq!(audience(daily.next().await), (5, true));
    assert!(bo.guess("0123").await.private && !daily.has_more());
    site.discord.assert_no_faults();
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_the_replies_in_flight_and_says_goodbye() {
    let site = Site::new().await;
    let mut bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let lock = lock_database(&site).await;
    let mut waiting = ada.send_slash("newgame", json!({}));
    ada.run("help").await;
    bot.terminate();
    until("the gateway to close", async || {
        site.discord.state().goodbyes == 1
    })
    .await;
    drop(lock);
    assert!(waiting.next().await.button("Guess").is_some());
    assert_eq!(bot.exit_code().await, 0);
}

#[tokio::test]
async fn what_follows_a_response_is_sent_even_if_discord_is_slow_to_confirm_it() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.discord.member(name, GUILDS[0]));
    let challenge = ada.run("duel").await;
    site.discord.state().lag = Duration::from_secs(4);
    let mut accepted = bo.send_press(&challenge, "Accept");
    assert!(
        accepted.next().await.private
            && accepted.next().await.text().contains("your board is ready")
    );

    let lock = lock_database(&site).await;
    let mut deferred = bo.send_slash("guess", json!({"code": "0123"}));
    tokio::time::sleep(Duration::from_millis(2500)).await;
    drop(lock);
    let board = deferred.next().await;
    assert!(board.first_response == 5 && board.text().contains("Bulls: "));
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn a_large_export_arrives_over_a_slow_link_while_others_read_on() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.discord.member(name, GUILDS[0]));
    ada.run("newgame").await;
    site.execute(&old_wins(24_000, GUILDS[0], ada.id)).await;
    // Longer than an ordinary request is given.
    site.discord.state().upload_time = Duration::from_secs(6);
    let mut export = ada.send_press(&ada.run("privacy").await, "Export");
    let table = bo.slash("leaderboard", json!({"by": "points"})).await;
    assert_eq!(table.first_response, 4);
    let mut games = 0;
    for part in [export.next().await, export.next().await] {
        let data: serde_json::Value = serde_json::from_reader(std::io::BufReader::new(
            flate2::read::GzDecoder::new(&part.file[..]),
        ))
        .unwrap();
        games += data["servers"][0]["games"].as_array().unwrap().len();
        assert!(part.private);
    }
    assert_eq!(games, 24_001);
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn during_a_ban_nothing_is_sent_and_nothing_acts() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    site.discord.state().ban = Some(3000);
    let undelivered = async |count| {
        bot.get("/metrics")
            .await
            .1
            .contains(&format!("undelivered_replies_total {count}"))
    };
    let _first = ada.send_slash("help", json!({}));
    until("the ban", async || undelivered(1).await).await;
    let requests = site.discord.state().requests;
    let _second = ada.send_slash("newgame", json!({}));
    until("the second to be dropped", async || undelivered(2).await).await;
    assert_eq!(
        (
            site.number("SELECT COUNT(*) FROM games").await,
            site.discord.state().requests
        ),
        (0, requests)
    );
    assert!(bot.log().contains("blocked this machine's address"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_burst_is_answered_within_the_limit_on_open_files() {
    let site = Site::on_sqlite().await;
    let bot = site
        .spawn(&["sh", "-c", r#"ulimit -n 160; exec "$0" "$@""#])
        .connected()
        .await;
    site.discord.state().lag = std::time::Duration::from_millis(50);
    let players: Vec<_> = (0..200)
        .map(|_| site.discord.member("Ada", GUILDS[0]))
        .collect();
    futures_util::future::join_all(players.iter().map(|player| player.run("privacy"))).await;
    assert!(!bot.log().contains("not delivered"), "{}", bot.log());
}
