//! Posts and roles, against a Discord that fails and a bot that is killed.

use std::time::Duration;

use serde_json::json;

use crate::support::{Bot, CHANNEL, Failure, GUILDS, Member, PLAIN_ROLE, Site, until};

/// A manager of a server whose contest has just been played, with its result due and the bot
/// stopped.
async fn with_a_post_due(site: &Site) -> Member {
    let bot = site.serve().await;
    let mut boss = site.discord.member("Boss", GUILDS[0]);
    boss.permissions = Member::ADMINISTRATOR;
    let set = boss
        .slash("settings", json!({"channel": CHANNEL, "announce": true}))
        .await;
    assert!(set.text().contains("permissions=19456"), "{}", set.text());
    boss.press(
        &boss
            .slash("contest", json!({"start": "1w", "games": 1}))
            .await,
        "Join",
    )
    .await;
    boss.solve().await;
    bot.kill().await;
    site.execute("UPDATE contests SET ends = 1").await;
    boss
}

async fn outbox_is_empty(site: &Site) {
    let left = "SELECT (SELECT COUNT(*) FROM outbox) + (SELECT COUNT(*) FROM contests
                WHERE is_closed = 0)";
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
    for failure in [
        Failure::Stall,
        Failure::Drop,
        Failure::DropAfter,
        Failure::Status(502),
        Failure::RateLimit,
    ] {
        let site = Site::new().await;
        with_a_post_due(&site).await;
        site.discord.state().delivery_failures.push_back(failure);
        let bot = site.restart().await;
        until("an attempt", async || {
            site.discord.state().delivery_failures.is_empty()
        })
        .await;
        let _bot = restart_when_due(&site, bot).await;
        outbox_is_empty(&site).await;
        let posts = site.discord.state().posts.clone();
        assert!(
            posts.len() == 1 && posts[0].to_string().contains("Boss"),
            "{posts:?}"
        );
        site.discord.assert_no_faults();
    }
}

#[tokio::test]
async fn a_post_that_may_have_arrived_long_ago_is_shown_as_unconfirmed() {
    let site = Site::new().await;
    let boss = with_a_post_due(&site).await;
    site.discord
        .state()
        .delivery_failures
        .push_back(Failure::DropAfter);
    let bot = site.restart().await;
    until("the post", async || site.discord.state().posts.len() == 1).await;
    bot.kill().await;
    site.execute("UPDATE outbox SET due = 1, tried = tried - 130000000")
        .await;
    let _bot = site.restart().await;
    outbox_is_empty(&site).await;
    let shown = boss.run("settings").await.text();
    assert!(shown.contains("unconfirmed"), "{shown}");
    assert_eq!(site.discord.state().deliveries.len(), 1);
}

#[tokio::test]
async fn a_refused_post_is_not_retried_and_settings_gives_its_cure() {
    for (status, code, cure, cause) in [
        (403, 50013, "channel's permissions", "cannot-post"),
        (404, 10003, "Choose another", "channel-gone"),
    ] {
        let site = Site::new().await;
        let boss = with_a_post_due(&site).await;
        site.discord
            .state()
            .delivery_failures
            .push_back(Failure::Code(status, code));
        let bot = site.restart().await;
        let counted = format!("bullpen_posts_failed_total{{cause=\"{cause}\"}} 1");
        until("the metric", async || {
            bot.get("/metrics").await.1.contains(&counted)
        })
        .await;
        outbox_is_empty(&site).await;
        assert!(
            boss.run("settings").await.text().contains(cure)
                && site.discord.state().deliveries.len() == 1
        );
    }
}

/// A running bot, and the manager of a server who won last week's dailies there.
async fn with_a_champion(site: &Site) -> (Bot, Member) {
    let bot = site.serve().await;
    let mut boss = site.discord.member("Boss", GUILDS[0]);
    boss.permissions = Member::ADMINISTRATOR;
    boss.run("daily").await;
    boss.solve().await;
    let metrics = bot.get("/metrics").await.1;
    assert!(
        metrics.contains("finished_total{kind=\"daily\"} 1")
            && metrics.contains("bullpen_servers 2"),
        "{metrics}"
    );
    bot.kill().await;
    let week_earlier =
        "UPDATE games SET score = REPLACE(score, '[' || day, '[' || (day - 7)), is_unjudged = 0";
    site.execute(&format!("{week_earlier}; UPDATE players SET stale = 1"))
        .await;
    let bot = site.restart().await;
    until("the recount", async || {
        site.number("SELECT COUNT(*) FROM players WHERE stale = 1")
            .await
            == 0
    })
    .await;
    (bot, boss)
}

/// Returns how many have the role once the bot has acted on a change of settings.
async fn holders_after(
    site: &Site,
    bot: &mut Option<Bot>,
    boss: &Member,
    change: serde_json::Value,
) -> usize {
    boss.slash("settings", change).await;
    *bot = Some(restart_when_due(site, bot.take().unwrap()).await);
    outbox_is_empty(site).await;
    site.discord.state().roles.len()
}

#[tokio::test]
async fn the_role_is_moved_or_settings_says_why_not() {
    for (failure, shown) in [
        (None, "Champion's role"),
        (Some((403, 50013)), "drag my role"),
        (Some((404, 10011)), "role is gone"),
        (Some((404, 10007)), "left the server"),
    ] {
        let site = Site::new().await;
        let (bot, boss) = with_a_champion(&site).await;
        let bot = &mut Some(bot);
        site.discord
            .state()
            .delivery_failures
            .extend(failure.map(|(status, code)| Failure::Code(status, code)));
        let holders = holders_after(&site, bot, &boss, json!({"champion_role": PLAIN_ROLE})).await;
        assert!(
            holders == usize::from(failure.is_none())
                && boss.run("settings").await.text().contains(shown)
        );
        let log = bot.as_ref().unwrap().log();
        assert!(
            failure.is_none_or(|(_, code)| log.contains(&format!("code {code}"))),
            "{log}"
        );
        assert_eq!(
            holders_after(&site, bot, &boss, json!({"clear": "champion_role"})).await,
            0
        );
        assert_eq!(
            site.discord.state().deliveries.len(),
            1 + holders,
            "it takes only what it gave"
        );
        site.discord.assert_no_faults();
    }
}

#[tokio::test]
async fn a_role_that_was_held_by_hand_is_never_taken() {
    let site = Site::new().await;
    let (bot, boss) = with_a_champion(&site).await;
    let bot = &mut Some(bot);
    site.discord.state().roles.push(format!(
        "/guilds/{}/members/{}/roles/{PLAIN_ROLE}",
        GUILDS[0], boss.id
    ));
    for change in [
        json!({"champion_role": PLAIN_ROLE}),
        json!({"clear": "champion_role"}),
    ] {
        assert_eq!(holders_after(&site, bot, &boss, change).await, 1);
    }
    assert_eq!(site.discord.state().deliveries.len(), 0);
}

#[tokio::test]
async fn each_morning_a_champion_who_came_back_gets_the_role_unless_it_has_gained_power() {
    const BYPASS_SLOWMODE: u64 = 1 << 52;
    let site = Site::new().await;
    let (bot, boss) = with_a_champion(&site).await;
    let mut bot = Some(bot);
    holders_after(&site, &mut bot, &boss, json!({"champion_role": PLAIN_ROLE})).await;
    // A zone in which it is past 08:00 on the same date.
    let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
    let morning = format!(
        "UPDATE places SET zone = 'UTC+{:02}:00', morning = 1, greeted = NULL",
        (9 - hour).max(0)
    );
    site.discord.state().roles.clear();
    for (permissions, holders) in [(0, 1), (BYPASS_SLOWMODE, 0)] {
        site.discord
            .state()
            .layout
            .roles
            .insert(PLAIN_ROLE, permissions);
        bot.take().unwrap().kill().await;
        site.execute(&morning).await;
        bot = Some(site.restart().await);
        until("the role to be put right", async || {
            site.discord.state().roles.len() == holders
        })
        .await;
        outbox_is_empty(&site).await;
    }
    assert!(
        boss.run("settings")
            .await
            .text()
            .contains("has gained a permission")
    );
}

#[tokio::test]
async fn without_embed_links_a_post_goes_as_text_even_if_the_gateway_has_not_said_so() {
    for is_known in [true, false] {
        let site = Site::new().await;
        let boss = with_a_post_due(&site).await;
        site.discord.state().delivery_lag = Duration::from_secs(1);
        if is_known {
            site.discord.state().layout.forbid_embeds();
        }
        let _bot = site.restart().await;
        until("an attempt", async || {
            !site.discord.state().deliveries.is_empty()
        })
        .await;
        site.discord.state().layout.forbid_embeds();
        outbox_is_empty(&site).await;
        assert!(
            site.discord.state().posts[0]["content"]
                .as_str()
                .unwrap()
                .contains("Boss")
        );
        assert_eq!(
            site.discord.state().deliveries.len(),
            if is_known { 1 } else { 2 }
        );
        assert_eq!(
            boss.run("settings")
                .await
                .text()
                .contains("I lack: Embed Links"),
            is_known
        );
        site.discord.assert_no_faults();
    }
}

#[tokio::test]
async fn a_retry_goes_before_a_backlog_of_first_attempts() {
    let site = Site::new().await;
    with_a_post_due(&site).await;
    let now = jiff::Timestamp::now().as_microsecond();
    let each = crate::support::counting_to(3000);
    site.execute(&format!(
        "{each} INSERT INTO places (id, played) SELECT 5000 + i, {now} FROM n;
         {each} INSERT INTO outbox (place, kind, target, subject, due)
         SELECT 5000 + i, 'morning', 7, 1, 1 FROM n;
         UPDATE contests SET is_closed = 1;
         INSERT INTO outbox VALUES ({}, 'contest', {CHANNEL}, -1, {now}, {now})",
        GUILDS[0]
    ))
    .await;
    let _bot = site.restart().await;
    until("the retry", async || site.discord.state().posts.len() == 1).await;
    assert!(site.number("SELECT COUNT(*) FROM outbox").await > 2000);
}

#[tokio::test]
async fn two_processes_for_one_server_make_one_post() {
    let site = Site::new().await;
    with_a_post_due(&site).await;
    site.discord.state().delivery_lag = Duration::from_millis(1500);
    let _bots = [site.spawn(&[]), site.spawn(&[])];
    outbox_is_empty(&site).await;
    assert_eq!(site.discord.state().deliveries.len(), 1);
}
