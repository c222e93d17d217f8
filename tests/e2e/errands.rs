//! Posts and roles, against a Discord that fails and a bot that is killed.

use std::time::Duration;

use serde_json::json;

use crate::support::{Bot, CHANNEL, Failure, GUILDS, Member, Site, until};

const ROLE: u64 = 600_000_000_000_000_002;

/// A manager of a server whose contest has just been played, with its result due and the bot stopped.
async fn with_a_post_due(site: &Site) -> Member {
    let (bot, mut boss) = (site.serve().await, site.discord.member("Boss", GUILDS[0]));
    boss.permissions = Member::ADMINISTRATOR;
    let set = boss.slash("settings", json!({"channel": CHANNEL, "announce": true})).await;
    assert!(set.text().contains("permissions=19456"), "{}", set.text());
    boss.press(&boss.slash("contest", json!({"start": "1w", "games": 1})).await, "Join").await;
    boss.solve().await;
    bot.kill().await;
    site.execute("UPDATE contests SET ends = 1").await;
    boss
}

async fn outbox_is_empty(site: &Site) {
    let left = "SELECT (SELECT COUNT(*) FROM outbox) + (SELECT COUNT(*) FROM contests WHERE is_closed = 0)";
    until("an empty outbox", async || site.number(left).await == 0).await;
}

/// Spares the test a lease's or a pause's wait.
async fn restart_when_due(site: &Site, bot: Bot) -> Bot {
    bot.kill().await;
    site.execute("UPDATE outbox SET due = 1").await;
    site.restart().await
}

#[tokio::test]
async fn a_post_is_made_once_whatever_happens_to_its_first_attempt() {
    for failure in [Failure::Stall, Failure::Drop, Failure::DropAfter, Failure::Status(502), Failure::RateLimit] {
        let site = Site::new().await;
        with_a_post_due(&site).await;
        site.discord.state().errand_failures.push_back(failure);
        let bot = site.restart().await;
        until("an attempt", async || site.discord.state().errand_failures.is_empty()).await;
        let _bot = restart_when_due(&site, bot).await;
        outbox_is_empty(&site).await;
        let posts = site.discord.state().posts.clone();
        assert!(posts.len() == 1 && posts[0].to_string().contains("Boss"), "{posts:?}");
        site.discord.assert_no_faults();
    }
}

#[tokio::test]
async fn a_post_that_may_have_arrived_long_ago_is_shown_as_unconfirmed() {
    let site = Site::new().await;
    let boss = with_a_post_due(&site).await;
    site.discord.state().errand_failures.push_back(Failure::DropAfter);
    let bot = site.restart().await;
    until("the post", async || site.discord.state().posts.len() == 1).await;
    bot.kill().await;
    site.execute("UPDATE outbox SET due = 1, tried = tried - 130000000").await;
    let _bot = site.restart().await;
    outbox_is_empty(&site).await;
    let shown = boss.run("settings").await.text();
    assert!(shown.contains("unconfirmed"), "{shown}");
    assert_eq!(site.discord.state().errands.len(), 1);
}

#[tokio::test]
async fn a_refused_post_is_not_retried_and_settings_gives_its_cure() {
    for (status, code, cure, cause) in
        [(403, 50013, "channel's permissions", "cannot-post"), (404, 10003, "Choose another", "channel-gone")]
    {
        let site = Site::new().await;
        let boss = with_a_post_due(&site).await;
        site.discord.state().errand_failures.push_back(Failure::Code(status, code));
        let bot = site.restart().await;
        let counted = format!("bullpen_posts_failed_total{{cause=\"{cause}\"}} 1");
        until("the metric", async || bot.get("/metrics").await.1.contains(&counted)).await;
        outbox_is_empty(&site).await;
        assert!(boss.run("settings").await.text().contains(cure) && site.discord.state().errands.len() == 1);
    }
}

#[tokio::test]
async fn the_role_is_moved_or_settings_says_why_not() {
    for (failure, shown) in [
        (None, ""),
        (Some((403, 50013)), "drag my role"),
        (Some((404, 10011)), "role is gone"),
        (Some((404, 10007)), "left the server"),
    ] {
        let site = Site::new().await;
        let (bot, mut boss) = (site.serve().await, site.discord.member("Boss", GUILDS[0]));
        boss.permissions = Member::ADMINISTRATOR;
        boss.run("daily").await;
        boss.solve().await;
        let metrics = bot.get("/metrics").await.1;
        assert!(
            metrics.contains("games_finished_total{kind=\"daily\"} 1") && metrics.contains("bullpen_servers 2"),
            "{metrics}"
        );
        bot.kill().await;
        site.execute("UPDATE games SET day = day - 7; UPDATE players SET stale = 1").await;

        let mut bot = site.restart().await;
        until("the recount", async || site.number("SELECT COUNT(*) FROM players WHERE stale = 1").await == 0).await;
        site.discord.state().errand_failures.extend(failure.map(|(status, code)| Failure::Code(status, code)));
        for holders in [usize::from(failure.is_none()), 0] {
            boss.slash("settings", json!({"champion_role": ROLE.to_string()})).await;
            bot = restart_when_due(&site, bot).await;
            outbox_is_empty(&site).await;
            assert_eq!(site.discord.state().roles.len(), holders);
            if site.number("SELECT COUNT(champion_role) FROM places").await == 1 {
                assert!(boss.run("settings").await.text().contains(shown));
            }
        }
        assert_eq!(
            site.discord.state().errands.len(),
            if failure.is_none() { 2 } else { 1 },
            "it takes only what it gave"
        );
        site.discord.assert_no_faults();
    }
}

#[tokio::test]
async fn two_processes_for_one_server_make_one_post() {
    let site = Site::new().await;
    with_a_post_due(&site).await;
    site.discord.state().errand_lag = Duration::from_millis(1500);
    let _bots = [site.spawn(&[]), site.spawn(&[])];
    outbox_is_empty(&site).await;
    assert_eq!(site.discord.state().errands.len(), 1);
}
