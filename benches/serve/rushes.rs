//! Too much at once in one server, and what a player in another notices of it.

use std::time::{Duration, Instant, SystemTime};

use futures_util::future::join_all;
use serde_json::json;

use crate::measure::{Player, serve};
use crate::support::{GUILDS, Site, counting_to};

/// A contest whose end finds every player in the middle of a game.
pub(super) async fn deadlines() {
    const GAMES: u64 = 10_000;
    let (site, _bot) = serve().await;
    site.discord.member("First", GUILDS[0]).run("newgame").await;
    let place = GUILDS[0];
    let ends = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros();
    let each = counting_to(GAMES);
    let board = json!({"rules": "classic", "secret": "6732", "guesses": "0123", "started": 1, "state": "playing"});
    let game =
        json!({"contest": {"seat": {"board": board}, "contest": 1, "round": 1, "rounds": 5}});
    site.execute(&format!(
        "BEGIN; {each} INSERT INTO players (place, player, name) SELECT {place}, i + 1, 'Regular'
         FROM n;
         {each} INSERT INTO games (id, place, player, state, kind, contest, due, in_hand,
                                   is_communal, is_reviewable, is_unjudged, struck)
         SELECT i + 1, {place}, i + 1, '{game}', 'contest', 1, {ends}, 1, 0, 0, 0, 0 FROM n;
         COMMIT"
    ))
    .await;
    let began = Instant::now();
    let askers: Vec<_> = (0..100)
        .map(|_| site.discord.member("Asker", place))
        .collect();
    let asking = join_all(askers.iter().map(|asker| asker.run("leaderboard")));
    let (waits, _) = Player::new(&site, GUILDS[1]).act_during(asking).await;
    let settled = site
        .number("SELECT COUNT(*) FROM games WHERE result = 'lost'")
        .await;
    println!(
        "deadlines: {settled} of {GAMES} games settled in {:.1?}, with 100 players waiting there",
        began.elapsed()
    );
    println!("  in another server meanwhile: {waits}");
    site.discord.assert_no_faults();
}

/// Every reply holds its connection for as long as Discord takes to answer.
pub(super) async fn burst() {
    const PLAYERS: usize = 2000;
    for (limit, which) in [("-Sn", "soft"), ("-n", "hard")] {
        let site = Site::new().await;
        site.discord.state().keep_events = false;
        let bot = site
            .spawn(&[
                "sh",
                "-c",
                &format!(r#"ulimit {limit} 1024; exec "$0" "$@""#),
            ])
            .connected()
            .await;
        site.discord.state().lag = Duration::from_millis(250);
        let players: Vec<_> = (0..PLAYERS)
            .map(|_| site.discord.member("Player", GUILDS[0]))
            .collect();
        // Over one second, in which this process also has to be Discord.
        let arrive = async |(number, player): (usize, &crate::support::Member)| {
            tokio::time::sleep(Duration::from_secs(1) * number as u32 / PLAYERS as u32).await;
            player.run("newgame").await
        };
        let (waits, replies) = Player::new(&site, GUILDS[1])
            .act_during(join_all(players.iter().enumerate().map(arrive)))
            .await;
        let boards = replies
            .iter()
            .filter(|reply| reply.button("Guess").is_some())
            .count();
        let slowest = replies.iter().map(|reply| reply.after).max().unwrap();
        println!(
            "burst: {boards} of {PLAYERS} got their board, the last after {slowest:.1?}, with a \
             {which} limit of 1,024 files"
        );
        println!("  in another server meanwhile: {waits}");
        assert!(!bot.log().contains("not delivered"), "{}", bot.log());
        site.discord.assert_no_faults();
    }
}
