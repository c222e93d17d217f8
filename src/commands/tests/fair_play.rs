//! Nobody loses to an outage, wins by a trick, or gains a power by accident.

use std::sync::{Arc, Mutex};

use jiff::Timestamp;

use super::history::daily;
use super::world::{Member, SERVER, Seen, World};
use crate::app::{Input, Next, Value};
use crate::game::{Authority, ChannelId, Outage, Role, RoleId, Server, ToPost};
use crate::store::tests::TestStore;

const DAY: i64 = 24 * 60;

/// A world, and the time since which its bot has been away.
async fn with_outages() -> (World, Arc<Mutex<Option<Timestamp>>>) {
    let since = Arc::new(Mutex::new(None));
    let known = since.clone();
    let world = World::around(TestStore::new().await, 0, |services| {
        services.outages = Box::new(move |_, now| Outage::between((*known.lock().unwrap())?, now));
    });
    (world, since)
}

async fn go_away(world: &World, since: &Mutex<Option<Timestamp>>, minutes: i64) {
    *since.lock().unwrap() = Some(world.now());
    world.wait_minutes(minutes);
    // A player comes first and the scheduler after, and it counts once.
    world.member("Passer-by").say("/leaderboard").await;
    world.app.services.settle(SERVER).await.unwrap();
    world.app.services.recount(SERVER).await.unwrap();
    *since.lock().unwrap() = None;
}

/// The accepter is to move.
async fn in_turns(challenger: &Member<'_>, accepter: &Member<'_>) -> Seen {
    let board = accepter
        .press(&challenger.say("/duel style:turns").await, "Accept")
        .await;
    challenger.press(&board, "Random").await;
    accepter.press(&board, "Random").await
}

async fn race_given_up(loser: &Member<'_>, winner: &Member<'_>, guesser: &Member<'_>) -> Seen {
    winner
        .press(&loser.say("/duel style:race").await, "Accept")
        .await;
    loser.say("/duel").await;
    guesser.say("/guess 0123").await;
    let result = loser.confirm("/giveup").await;
    winner.say("/duel").await;
    result
}

#[tokio::test]
async fn a_deadline_moves_by_the_length_of_an_outage() {
    for (idle_minutes, winners) in [(59, 0), (61, 1)] {
        let (world, since) = with_outages().await;
        let ada = world.member("Ada");
        in_turns(&ada, &world.member("Bo")).await;
        world.wait_minutes(DAY - 60);
        go_away(&world, &since, 3 * DAY).await;
        world.wait_minutes(idle_minutes);
        assert_eq!(
            ada.rows("by:duels")
                .await
                .iter()
                .filter(|row| row.starts_with("#1 Ada"))
                .count(),
            winners
        );
    }
}

#[tokio::test]
async fn a_day_with_over_two_hours_of_outages_breaks_no_streak() {
    for (outages, opens, streak) in [
        (&[119][..], false, 1),
        (&[61, 61], false, 2),
        (&[121], true, 2),
        (&[4 * DAY], false, 2),
    ] {
        let (world, since) = with_outages().await;
        let ada = world.member("Ada");
        daily(&ada, "6732").await;
        world.wait_minutes(DAY);
        if opens {
            ada.say("/daily").await;
            ada.confirm("/giveup").await;
        }
        for &minutes in outages {
            go_away(&world, &since, minutes).await;
            world.wait_minutes(30);
        }
        world.wait_minutes(DAY);
        daily(&ada, "6732").await;
        assert!(
            ada.rows("by:streak").await[0].contains(&format!("· {streak} day")),
            "{outages:?}"
        );
        world.assert_totals_match_games().await;
    }
}

#[tokio::test]
async fn an_outage_across_midnight_counts_for_each_day_apart() {
    let (world, since) = with_outages().await;
    let ada = world.member("Ada");
    daily(&ada, "6732").await;
    world.set_time("2026-03-05T22:30Z");
    go_away(&world, &since, 180).await;
    daily(&ada, "6732").await;
    assert!(ada.rows("by:streak").await[0].contains("· 1 day"));
}

#[tokio::test]
async fn a_race_is_rated_once_its_loser_has_guessed_and_turns_once_anyone_has() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    race_given_up(&ada, &bo, &bo)
        .await
        .says("Unrated, since the loser never guessed");
    race_given_up(&ada, &bo, &ada)
        .await
        .says("Ada: rating 1338");
    in_turns(&ada, &bo).await;
    bo.say("/guess 0123").await;
    assert!(!ada.confirm("/giveup").await.text().contains("Unrated"));
}

#[tokio::test]
async fn the_limit_for_a_pair_is_three_in_any_24_hours_whatever_the_zone() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    for _ in 0..3 {
        race_given_up(&ada, &bo, &ada).await;
    }
    world.wait_minutes(DAY - 1);
    world
        .manager("Boss")
        .say("/settings timezone:Auckland")
        .await;
    race_given_up(&ada, &bo, &ada)
        .await
        .says("Unrated: in the last 24 hours");
    world.wait_minutes(2);
    assert!(
        !race_given_up(&ada, &bo, &ada)
            .await
            .text()
            .contains("Unrated")
    );
}

#[tokio::test]
async fn a_player_leaves_the_ratings_after_90_days_until_their_next_duel() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for rival in ["Bo", "Cy", "Di", "Bo", "Cy"].map(|name| world.member(name)) {
        race_given_up(&rival, &ada, &rival).await;
    }
    world.wait_minutes(90 * DAY);
    assert_eq!(ada.rows("by:rating").await.len(), 1);
    world.wait_minutes(DAY);
    assert_eq!(ada.rows("by:rating").await, [""; 0]);
    race_given_up(&ada, &world.member("Bo"), &ada).await;
    assert_eq!(ada.rows("by:rating").await.len(), 1);
}

#[tokio::test]
async fn a_moderator_who_blocks_their_rival_gives_the_duel_up() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    in_turns(&boss, &world.member("Eve")).await;
    boss.press(
        &boss.press(&boss.say("/inspect Eve").await, "Block").await,
        "Unblock",
    )
    .await;
    assert!(
        boss.rows("by:duels").await[0].starts_with("#1 Eve · 1"),
        "{:?}",
        boss.rows("by:duels").await
    );
}

#[tokio::test]
async fn a_manager_cannot_act_on_an_administrator() {
    let world = World::new().await;
    let admin = world.member("Admin");
    admin.win(3).await;
    admin.say("/newgame").await;
    let named = crate::app::Member {
        person: admin.person.clone(),
        authority: Authority::Administrator,
    };
    let mut boss = world.manager("Boss");
    let ask = async |by: &Member<'_>, name: &str| {
        let options = vec![("player".into(), Value::Player(named.clone()))];
        world
            .deliver(
                by.request(Input::Command {
                    name: name.into(),
                    options,
                }),
                name,
            )
            .await
    };
    for command in ["inspect", "resetgame", "resetscores"] {
        let seen = ask(&boss, command).await.says("Only an administrator");
        assert_eq!(seen.controls().count(), 0, "{command}");
    }
    boss.authority = Authority::Administrator;
    let inspected = ask(&boss, "inspect").await;
    boss.authority = Authority::Manager;
    boss.press(&inspected, "Block")
        .await
        .refuses("Only an administrator");
}

#[tokio::test]
async fn a_turn_is_played_in_the_duels_channel_unless_that_is_outside_the_home() {
    let world = World::new().await;
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| world.member(name));
    let home = std::mem::replace(&mut bo.channel, ChannelId(2));
    ada.channel = bo.channel;
    let board = bo
        .press(&ada.say("/duel style:turns").await, "Accept")
        .await;
    bo.press(&board, "Random").await;
    ada.channel = home;
    ada.press(&ada.say("/duel").await, "Random")
        .await
        .refuses("played in <#2>");
    ada.channel = bo.channel;
    ada.press(&board, "Random").await;

    bo.channel = home;
    bo.say("/guess 0123").await.refuses("played in <#2>");
    bo.press(&bo.say("/duel").await, "Guess")
        .await
        .refuses("played in <#2>");
    world.manager("Boss").say("/settings channel:here").await;
    assert_eq!(bo.say("/guess 0123").await.first().pings, [ada.person.id]);
    ada.say("/guess 0123").await.refuses("played in <#1>");

    let mut cy = world.member("Cy");
    cy.press(&cy.say("/duel bot").await, "Random").await;
    cy.channel = ChannelId(3);
    cy.say("/guess 0123").await.says("Bulls: ");
}

#[tokio::test]
async fn a_contest_ranks_only_those_who_guessed() {
    let world = World::new().await;
    let [idle, ada] = ["Idle", "Ada"].map(|name| world.member(name));
    let standings = world.manager("Boss").say("/contest start:1h games:1").await;
    idle.press(&standings, "Join").await;
    ada.press(&standings, "Join").await;
    ada.say("/guess 0123").await;
    world.wait_minutes(61);
    let rows = ada.say("/contest").await.rows();
    assert!(rows.len() == 1 && rows[0].starts_with("#1 Ada"), "{rows:?}");
    idle.say("/contest").await.says("Idle · not ranked");
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_result_and_a_morning_wait_for_skill_but_only_five_minutes() {
    let world = World::new().await;
    let services = &world.app.services;
    let ada = world.manager("Ada");
    ada.say("/settings channel:here announce").await;
    daily(&ada, "0123 6732").await;
    ada.press(&ada.say("/contest start:1h games:1").await, "Join")
        .await;
    ada.solve(3).await;
    world.test.execute("UPDATE games SET is_unjudged = 1").await;
    world.wait_minutes(DAY);
    services.end_contest(SERVER).await.unwrap();
    for (minutes, posts) in [(0, 0), (4, 0), (2, 2)] {
        world.wait_minutes(minutes);
        services.greet(SERVER).await.unwrap();
        let mut sent = 0;
        while let Next::Run(_) = services.next_delivery(SERVER).await.unwrap() {
            sent += 1;
        }
        assert_eq!(sent, posts);
    }
}

#[tokio::test]
async fn games_that_fall_due_together_are_all_settled_before_a_request_sees_them() {
    let world = World::new().await;
    let standings = world
        .manager("Boss")
        .say("/contest start:15m games:1")
        .await;
    for number in 0..30 {
        world
            .member(&format!("P{number}"))
            .press(&standings, "Join")
            .await;
    }
    // A row that has nothing to settle must not keep its place busy for ever.
    world.member("Ada").win(2).await;
    world
        .test
        .execute("UPDATE games SET due = 1 WHERE kind = 'solo'")
        .await;
    world.wait_minutes(16);
    world.member("Ada").say("/contest").await;
    assert_eq!(
        world
            .test
            .count("games WHERE due IS NOT NULL OR ended IS NULL")
            .await,
        0
    );
}

#[tokio::test]
async fn a_review_explains_the_three_costliest_guesses() {
    let world = World::new().await;
    let ada = world.member("Ada");
    world.next_secret("2584");
    ada.say("/newgame").await;
    for guess in "1234 5678 6832 8251 1568 1827 2458 8254 2584".split(' ') {
        ada.say(&format!("/guess {guess}")).await;
    }
    insta::assert_snapshot!(ada.say("/review").await.says("Costly").text());
}

#[tokio::test]
async fn settings_given_again_stay_until_they_are_cleared() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let line = "/settings channel:here announce champion_role:Champion moderator_role:Mods";
    boss.say(line).await;
    let set = boss.say("/settings").await.text();
    assert_eq!(boss.say(line).await.text(), set);
    for (setting, shown) in [
        ("channel", "Channel"),
        ("champion_role", "Champion's role"),
        ("moderator_role", "Moderator role"),
    ] {
        boss.say(&format!("/settings clear:{setting}"))
            .await
            .says(&format!("{shown}: none"));
    }
    let everyone = Value::Role(Role {
        id: RoleId(SERVER.id()),
        is_automatic: true,
        is_powerful: false,
    });
    let input = Input::Command {
        name: "settings".into(),
        options: vec![("moderator_role".into(), everyone)],
    };
    world
        .deliver(boss.request(input), "@everyone")
        .await
        .refuses("make everyone a moderator");
}

#[tokio::test]
async fn help_and_a_players_first_board_say_how_to_see_embeds() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    let advises = |seen: Seen| seen.first().aside.is_some();
    assert!(advises(ada.say("/help").await) && advises(ada.say("/newgame").await));
    assert!(!advises(ada.say("/guess 0123").await) && !advises(ada.say("/daily").await));
    assert!(
        advises(bo.press(&ada.say("/duel Bo").await, "Accept").await),
        "though a challenge has stored them"
    );
}

#[tokio::test]
async fn an_administrator_who_was_blocked_before_can_unblock_themselves() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let mut owner = world.member("Owner");
    boss.press(&boss.say("/inspect Owner").await, "Block").await;
    owner.authority = Authority::Administrator;
    owner.say("/newgame").await.refuses("blocked");
    owner
        .press(&owner.say("/inspect Owner").await, "Unblock")
        .await;
    owner.win(1).await.says("+1,000 points");
}

/// A server in which the bot sees only channels 1 and 2.
struct TwoChannels;

impl Server for TwoChannels {
    fn has_channel(&self, ChannelId(channel): ChannelId) -> bool {
        channel <= 2
    }

    fn has_role(&self, _: RoleId) -> bool {
        true
    }

    fn lacks_to_post(&self, _: ChannelId) -> Vec<ToPost> {
        Vec::new()
    }
}

#[tokio::test]
async fn a_duel_in_a_thread_that_is_out_of_sight_moves_only_to_its_channel() {
    let world = World::around(TestStore::new().await, 0, |it| {
        it.servers = Box::new(|_| Some(Arc::new(TwoChannels)))
    });
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| world.member(name));
    for member in [&mut ada, &mut bo] {
        member.channel = ChannelId(7);
        member.parent = Some(ChannelId(1));
    }
    in_turns(&ada, &bo).await;
    bo.parent = None;
    bo.channel = ChannelId(2);
    bo.say("/guess 0123").await.refuses("played in <#1>");
    bo.channel = ChannelId(1);
    assert_eq!(bo.say("/guess 0123").await.first().pings, [ada.person.id]);
}

#[tokio::test]
async fn turns_are_agreed_only_where_they_were_offered() {
    let world = World::new().await;
    let [ada, mut bo] = ["Ada", "Bo"].map(|name| world.member(name));
    ada.say("/duel Bo style:turns").await;
    bo.channel = ChannelId(2);
    assert!(
        bo.say("/duel Ada style:turns")
            .await
            .control("Accept")
            .is_some()
    );
    bo.channel = ada.channel;
    assert!(
        bo.say("/duel Ada style:turns")
            .await
            .control("Random")
            .is_some()
    );
}

#[tokio::test]
async fn a_race_that_an_outage_made_long_is_told_once() {
    let (world, since) = with_outages().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    bo.press(&ada.say("/duel").await, "Accept").await;
    go_away(&world, &since, 30 * 60).await;
    bo.solve(1).await;
    ada.say("/guess 0123").await.says("Bo wins!");
    assert!(bo.say("/duel").await.control("Accept").is_some());
}

#[tokio::test]
async fn an_unfinished_daily_on_a_spared_day_threatens_no_streak() {
    let (world, since) = with_outages().await;
    let ada = world.member("Ada");
    ada.say("/daily").await;
    go_away(&world, &since, 150).await;
    world.wait_minutes(DAY);
    ada.say("/daily").await.says("your streak is safe");
}

#[tokio::test]
async fn a_channel_that_is_cleared_and_given_at_once_keeps_its_posts() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    boss.say("/settings channel:here announce").await;
    boss.say("/settings clear:channel channel:here")
        .await
        .says("Posts at 08:00: on");
}
