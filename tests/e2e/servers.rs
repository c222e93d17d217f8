//! What the bot learns of a server from the gateway: who moderates, and what has been deleted.

use serde_json::json;

use crate::support::{CHANNEL, GUILDS, Member, OTHER_CHANNEL, PLAIN_ROLE, Site};

fn with(site: &Site, name: &str, permissions: u64) -> Member {
    let mut member = site.discord.member(name, GUILDS[0]);
    member.permissions = permissions;
    member
}

#[tokio::test]
async fn only_a_role_makes_a_moderator_and_an_overwrite_ends_only_its_channels_team_game() {
    for is_told_briefly in [false, true] {
        let site = Site::new().await;
        site.discord.state().layout.is_told_briefly = is_told_briefly;
        let _bot = site.serve().await;
        let ada = with(&site, "Ada", 0);
        ada.run("team").await;
        let moderates = async |member: &Member| {
            member
                .slash("inspect", json!({"player": ada.user()}))
                .await
                .button("Block")
                .is_some()
        };
        let mut moderator = with(&site, "Mo", Member::MANAGE_MESSAGES);
        let mut local = with(&site, "Lo", 0);
        local.overwrite = Member::MANAGE_MESSAGES;
        assert!(moderates(&moderator).await && !moderates(&local).await);
        assert!(
            local
                .press(&local.run("giveup").await, "Confirm")
                .await
                .text()
                .contains("secret")
        );

        moderator.guild = 5 << 22;
        assert!(
            !moderates(&moderator).await,
            "where the bot is no member, it cannot tell"
        );
    }
}

#[tokio::test]
async fn a_deleted_channel_or_role_counts_as_unset_even_if_the_bot_was_off() {
    for is_told_briefly in [false, true] {
        let site = Site::new().await;
        site.discord.state().layout.is_told_briefly = is_told_briefly;
        let mut bot = site.serve().await;
        let boss = with(&site, "Boss", Member::ADMINISTRATOR);
        boss.slash(
            "settings",
            json!({"channel": OTHER_CHANNEL, "announce": true, "moderator_role": PLAIN_ROLE}),
        )
        .await;
        assert!(boss.run("team").await.text().contains(OTHER_CHANNEL));
        site.discord.delete_channel(GUILDS[0], OTHER_CHANNEL);
        site.discord.delete_role(GUILDS[0], PLAIN_ROLE);
        for _before_and_after_a_restart in 0..2 {
            assert!(!boss.run("team").await.private);
            let shown = boss.run("settings").await.text();
            assert!(
                shown.contains("The channel was deleted")
                    && shown.contains("moderator role was deleted"),
                "{shown}"
            );
            assert!(
                !shown.contains(OTHER_CHANNEL) && !shown.contains(PLAIN_ROLE),
                "{shown}"
            );
            let refusal = boss
                .slash("settings", json!({"announce": true}))
                .await
                .text();
            assert!(refusal.contains("for me to post in"), "{refusal}");
            bot.kill().await;
            bot = site.restart().await;
        }
        assert!(
            !boss
                .slash("settings", json!({"clear": "channel"}))
                .await
                .text()
                .contains("The channel was deleted")
        );
    }
}

#[tokio::test]
async fn a_duel_whose_channel_is_deleted_goes_on_where_the_next_move_is_made() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let mut players = ["Ada", "Bo"].map(|name| with(&site, name, 0));
    let board = players[1]
        .press(
            &players[0].slash("duel", json!({"style": "turns"})).await,
            "Accept",
        )
        .await;
    for player in &mut players {
        player.fill(&board, "Choose secret", "6732").await;
        player.channel = OTHER_CHANNEL;
    }
    let [ada, bo] = players;
    let refusal = bo.guess("0123").await;
    assert!(
        refusal.private && refusal.text().contains(CHANNEL),
        "{}",
        refusal.text()
    );
    site.discord.delete_channel(GUILDS[0], CHANNEL);
    assert!(
        bo.guess("0123")
            .await
            .text()
            .contains(&format!("<@{}>", ada.id)),
        "the rival is called there"
    );
    assert!(!ada.guess("0123").await.private);
}

#[tokio::test]
async fn a_role_with_a_permission_that_serenity_does_not_know_is_no_prize() {
    const PIN_MESSAGES: u64 = 1 << 51;
    let site = Site::new().await;
    site.discord
        .state()
        .layout
        .roles
        .insert(PLAIN_ROLE, PIN_MESSAGES);
    let _bot = site.serve().await;
    let refusal = with(&site, "Boss", Member::ADMINISTRATOR)
        .slash("settings", json!({"champion_role": PLAIN_ROLE}))
        .await;
    assert!(
        refusal.text().contains("must not be a prize"),
        "{}",
        refusal.text()
    );

    let mut manager = with(&site, "Manager", Member::MANAGE_SERVER);
    manager.overwrite = 1 << 28;
    let refusal = manager
        .slash("settings", json!({"champion_role": PLAIN_ROLE}))
        .await;
    assert!(
        refusal.text().contains("takes the Manage Roles"),
        "an overwrite gives no power over roles"
    );
}

#[tokio::test]
async fn a_role_may_open_a_channel_to_champions_but_give_no_power_there() {
    const VIEW_CHANNEL: u64 = 1 << 10;
    for (allowed, is_refused) in [(VIEW_CHANNEL, false), (Member::MANAGE_MESSAGES, true)] {
        let site = Site::new().await;
        site.discord.state().layout.overwrite = allowed;
        let _bot = site.serve().await;
        let boss = with(&site, "Boss", Member::ADMINISTRATOR);
        let reply = boss
            .slash("settings", json!({"champion_role": PLAIN_ROLE}))
            .await;
        assert_eq!(
            reply.text().contains("must not be a prize"),
            is_refused,
            "{}",
            reply.text()
        );
    }
}

#[tokio::test]
async fn through_a_user_install_whose_replies_are_private_nothing_shared_begins() {
    const USE_EXTERNAL_APPS: u64 = 1 << 50;
    let site = Site::new().await;
    let _bot = site.serve().await;
    let mut ada = site.discord.member("Ada", 5 << 22);
    ada.reshape =
        |sent| sent["authorizing_integration_owners"] = json!({"1": sent["member"]["user"]["id"]});
    for command in ["team", "duel"] {
        assert!(
            ada.run(command).await.text().contains("Use External Apps"),
            "{command}"
        );
    }
    assert!(
        ada.slash("duel", json!({"level": "easy"}))
            .await
            .button("Random")
            .is_some()
    );
    ada.permissions = USE_EXTERNAL_APPS;
    assert!(!ada.run("team").await.private);
}

#[cfg(unix)]
#[tokio::test]
async fn a_day_with_the_bot_off_loses_no_duel_and_an_idle_day_still_does() {
    const HOUR: i64 = 3_600_000_000;
    let site = Site::new().await;
    let mut bot = site.serve().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| with(&site, name, 0));
    bo.press(&ada.run("duel").await, "Accept").await;
    let due = async || site.number("SELECT MAX(due) FROM games").await;
    let deadline = due().await;
    let first_note = site.number("SELECT at FROM uptime").await;
    bot.terminate();
    assert_eq!(bot.exit_code().await, 0);
    assert!(
        site.number("SELECT at FROM uptime").await > first_note,
        "it notes when it stops"
    );

    site.discord.state().clock_shift = 30 * 3600;
    let bot = site.restart().await;
    assert!(bo.run("duel").await.button("Guess").is_some());
    crate::support::until("the note", async || {
        site.number("SELECT at FROM uptime").await > deadline
    })
    .await;
    assert_eq!((due().await - deadline + HOUR / 2) / HOUR, 30);
    assert!(bot.log().contains("nobody could play for"), "{}", bot.log());

    site.discord.state().clock_shift = 55 * 3600;
    assert!(bo.run("duel").await.button("Guess").is_none());
}
