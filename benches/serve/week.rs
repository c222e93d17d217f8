//! Thousands of servers' mornings at once, and a contest of a thousand players.

use std::time::{Duration, Instant, SystemTime};

use futures_util::future::join_all;
use serde_json::json;

use crate::measure::{Player, Waits, serve};
use crate::support::{Failure, GUILDS, Member, Site, counting_to};

pub(super) async fn mornings() {
    const SERVERS: usize = 3200;
    const FAILURES: usize = 20;
    let (site, bot) = serve().await;
    let mut bystander = Player::new(&site, GUILDS[0]);
    let (calm, ()) = bystander
        .act_during(tokio::time::sleep(Duration::from_secs(10)))
        .await;

    site.discord
        .state()
        .delivery_failures
        .extend([Failure::Status(502); FAILURES]);
    let began = Instant::now();
    site.execute(&at_noon_with_a_morning_due(SERVERS as u64))
        .await;
    let all_posted = async {
        while site.discord.state().posts.len() < SERVERS {
            assert!(
                !bot.log().contains("post-unconfirmed"),
                "a post was given up"
            );
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    };
    let (waits, ()) = bystander.act_during(all_posted).await;
    let sent = site.discord.state().deliveries.clone();
    let busiest = sent
        .iter()
        .map(|&at| {
            sent.iter()
                .filter(|&&other| (at..at + Duration::from_secs(1)).contains(&other))
                .count()
        })
        .max();
    println!(
        "mornings: {SERVERS} servers in {:.0?}, by {} requests of which {FAILURES} failed, at most \
         {} in any second",
        began.elapsed(),
        sent.len(),
        busiest.unwrap()
    );
    println!("  a player before: {calm}\n  and meanwhile: {waits}");
    site.discord.assert_no_faults();
}

/// Servers whose zone makes it about noon, in each of which ten players solved yesterday's daily.
fn at_noon_with_a_morning_due(servers: u64) -> String {
    let hours = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 / 3600;
    let offset = 12 - hours % 24;
    let yesterday = hours / 24 - 1;
    let each_server = counting_to(servers);
    let each_player = counting_to(servers * 10);
    format!(
        "{each_server} INSERT INTO places (id, zone, home, announce, played)
         SELECT 5000 + i, 'UTC{offset:+03}:00', 7, 1, {} FROM n;
         {each_player} INSERT INTO players (place, player, name)
         SELECT 5000 + i / 10, i + 1, 'Regular' FROM n;
         {each_player} INSERT INTO totals (place, player, track, slot, start, games, total, solved,
         score)
         SELECT 5000 + i / 10, i + 1, 'daily', 'day{}', {yesterday}, 1, 4 + i % 3, 1, i % 3
         FROM n;
         UPDATE places SET morning = 1 WHERE announce = 1",
        hours * 3_600_000_000,
        yesterday % 2,
    )
}

pub(super) async fn contest() {
    const PLAYERS: usize = 1000;
    let (site, _bot) = serve().await;
    let mut boss = site.discord.member("Boss", GUILDS[0]);
    boss.permissions = Member::MANAGE_SERVER;
    let standings = boss.slash("contest", json!({"start": "1h"})).await;
    let mut moves = Waits::default();
    let mut tables = Waits::default();
    for _ in 0..PLAYERS / 4 {
        let play = async |member: Member| {
            let mut replies = Vec::new();
            for _ in 0..5 {
                replies.push(member.press(&standings, "Join").await);
                replies.extend(member.solve().await);
            }
            (replies, member.run("contest").await)
        };
        for (replies, table) in
            join_all([(); 4].map(|()| play(site.discord.member("Player", GUILDS[0])))).await
        {
            moves.0.extend(replies.iter().map(|reply| reply.after));
            tables.add(table);
        }
    }
    println!(
        "contest: {PLAYERS} players of five games, four at a time\n  a move: {moves}\n  the \
         standings: {tables}"
    );
    println!(
        "  games still waiting for their Skill: {}",
        unjudged(&site).await
    );
}

async fn unjudged(site: &Site) -> i64 {
    site.number("SELECT COUNT(*) FROM games WHERE is_unjudged = 1")
        .await
}
