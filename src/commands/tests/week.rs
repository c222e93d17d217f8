//! The home channel, and the outbox with a steered clock. `tests/e2e/errands.rs` has the sending.

use insta::assert_snapshot;

use super::contest::play;
use super::history::daily;
use super::world::{Member, SERVER, World, text};
use crate::app::{Input, Next, Value};
use crate::game::{Attempt, ChannelId, Errand, Failure, Role, RoleId};

const DAY: i64 = 24 * 60;

async fn set_up<'a>(world: &'a World, more: &str) -> Member<'a> {
    let boss = world.manager("Boss");
    boss.say(&format!("/settings channel:here announce {more}")).await;
    boss
}

/// Does what the scheduler would, with every attempt going the same way. Returns each errand in words.
async fn run_errands(world: &World, attempt: Attempt) -> Vec<String> {
    let (services, mut done) = (&world.app.services, Vec::new());
    for place in services.store.places_with_contests_due(world.now()).await.unwrap() {
        services.end_contest(place).await.unwrap();
    }
    for place in services.store.places_with_mornings_due(world.now()).await.unwrap() {
        services.greet(place).await.unwrap();
    }
    while !services.store.places_with_errands(world.now()).await.unwrap().is_empty() {
        let Next::Run(run) = services.next_errand(SERVER).await.unwrap() else { continue };
        let name = |player| ["Ada", "Bo"].into_iter().find(|name| world.member(name).person.id == player).unwrap();
        done.push(match run.errand {
            Errand::GiveRole(_, player) => format!("give {}", name(player)),
            Errand::TakeRole(_, player) => format!("take {}", name(player)),
            Errand::Morning(..) | Errand::ContestResult(..) => text(run.post.as_ref().unwrap()),
        });
        services.report(SERVER, &run, attempt).await.unwrap();
    }
    done
}

async fn at(world: &World, time: &str) -> Vec<String> {
    world.set_time(time);
    run_errands(world, Attempt::Done).await
}

#[tokio::test]
async fn two_weeks_of_posts_and_champions() {
    let world = World::new().await;
    let boss = set_up(&world, "champion_role:Champion").await;
    let (ada, bo, mut said) = (world.member("Ada"), world.member("Bo"), String::new());
    for day in 4..=16 {
        said += &format!("--- {day} March\n{}\n", at(&world, &format!("2026-03-{day:02}T12:30Z")).await.join("\n"));
        if day <= 6 {
            daily(&ada, "0123 6732").await;
        }
        if [4, 6, 10].contains(&day) {
            daily(&bo, "0123 1245 6732").await;
        }
        if day == 11 {
            let standings = boss.say("/contest start:1h games:2").await;
            play(&ada, &standings, &[3, 4]).await;
            play(&bo, &standings, &[2]).await;
        }
    }
    assert_snapshot!(said);
    assert!(!said.contains("6732") && !said.contains("<@"));
    boss.say("/settings champion_role:Champion").await;
    assert_eq!(run_errands(&world, Attempt::Done).await, ["take Bo"]);
}

#[tokio::test]
async fn a_server_that_changes_no_setting_gets_nothing() {
    let world = World::new().await;
    daily(&world.member("Ada"), "6732").await;
    world.manager("Boss").say("/contest start:1h").await;
    assert_eq!(at(&world, "2026-03-09T08:00Z").await, [""; 0]);
    assert!(!world.manager("Boss").say("/settings channel:here").await.text().contains("I need"));
    assert_eq!(at(&world, "2026-03-10T08:00Z").await, [""; 0]);
}

#[tokio::test]
async fn morning_is_at_eight_across_summer_time_and_comes_once_across_a_change_of_zone() {
    let world = World::new().await;
    world.set_time("2026-03-27T12:00Z");
    let boss = set_up(&world, "timezone:Oslo").await;
    for (before, morning) in [("2026-03-28T06:59Z", "2026-03-28T07:00Z"), ("2026-03-29T05:59Z", "2026-03-29T06:00Z")] {
        daily(&boss, "6732").await;
        assert_eq!(
            [at(&world, before).await.len(), at(&world, morning).await.len(), at(&world, morning).await.len()],
            [0, 1, 0]
        );
    }
    daily(&boss, "6732").await;
    boss.say("/settings timezone:New York").await;
    assert_eq!([at(&world, "2026-03-29T12:00Z").await.len(), at(&world, "2026-03-30T11:59Z").await.len()], [0, 0]);
    assert_eq!(at(&world, "2026-03-30T12:00Z").await.len(), 1);
}

#[tokio::test]
async fn a_bot_that_was_off_for_days_makes_up_the_role_and_no_old_post() {
    let world = World::new().await;
    set_up(&world, "champion_role:Champion").await;
    daily(&world.member("Ada"), "6732").await;
    daily(&world.member("Bo"), "6732").await;
    world.wait_minutes(DAY);
    assert_eq!(run_errands(&world, Attempt::Postponed(jiff::SignedDuration::from_secs(30))).await.len(), 1);
    assert_eq!(at(&world, "2026-03-11T07:00Z").await, [""; 0]);
    let mut done = at(&world, "2026-03-11T08:00Z").await;
    done.sort();
    assert_eq!(done, ["give Ada", "give Bo"]);
}

#[tokio::test]
async fn an_unknown_outcome_is_retried_for_two_minutes_and_a_refusal_not_at_all() {
    let world = World::new().await;
    let boss = set_up(&world, "").await;
    daily(&boss, "6732").await;
    world.wait_minutes(DAY);
    for due in [1, 1, 0, 0] {
        assert_eq!(run_errands(&world, Attempt::Unknown).await.len(), due);
        world.wait_minutes(1);
    }
    boss.say("/settings").await.says("unconfirmed");

    for (attempt, is_shown) in [(Attempt::Failed(Failure::CannotPost), true), (Attempt::Done, false)] {
        daily(&boss, "6732").await;
        world.wait_minutes(DAY);
        assert_eq!(run_errands(&world, attempt).await.len(), 1);
        world.wait_minutes(10);
        assert_eq!(run_errands(&world, attempt).await.len(), 0);
        assert_eq!(boss.say("/settings").await.text().contains("A post failed"), is_shown);
    }
}

#[tokio::test]
async fn a_role_that_could_not_be_given_is_not_taken_and_is_tried_again_next_morning() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    boss.say("/settings champion_role:Champion").await;
    daily(&world.member("Ada"), "6732").await;
    for day in [9, 15] {
        world.set_time(&format!("2026-03-{day:02}T09:00Z"));
        assert_eq!(run_errands(&world, Attempt::Failed(Failure::CannotMoveRole)).await, ["give Ada"]);
    }
    assert_eq!(at(&world, "2026-03-16T09:00Z").await, [""; 0]);
    boss.say("/settings").await.says("drag my role above it");
}

#[tokio::test]
async fn only_a_harmless_role_can_be_the_champions() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let harmless = Role { id: RoleId(7), is_automatic: false, is_powerful: false };
    for (role, may_manage_roles, why) in [
        (harmless, false, "takes the Manage Roles"),
        (Role { is_automatic: true, ..harmless }, true, "Nobody can be given"),
        (Role { is_powerful: true, ..harmless }, true, "must not be a prize"),
    ] {
        let options = vec![("private".into(), Value::Flag(true)), ("champion_role".into(), Value::Role(role))];
        let mut request = boss.request(Input::Command { name: "settings".into(), options });
        request.may_manage_roles = may_manage_roles;
        world.deliver(request, "").await.refuses(why);
    }
    boss.say("/settings announce").await.refuses("Give a channel");
    boss.say("/settings champion_role:A").await.says("Private solo games: off");
    boss.say("/settings moderator_role:A").await.refuses("must differ");
    boss.say("/settings channel:here announce").await;
    boss.say("/settings channel:here announce").await.says("Posts at 08:00: on");
    boss.say("/settings channel:here").await.says("Channel: none").says("Posts at 08:00: off");
}

#[tokio::test]
async fn away_from_home_replies_are_private_and_what_must_be_public_is_refused() {
    let world = World::new().await;
    let mut boss = set_up(&world, "").await;
    let challenge = world.member("Bo").say("/duel").await;
    boss.channel = ChannelId(6);
    assert!(boss.win(1).await.first().private && boss.say("/leaderboard").await.first().private);
    for line in ["/team", "/duel", "/contest start:1h"] {
        boss.say(line).await.refuses("do it in <#1>");
    }
    boss.press(&daily(&boss, "6732").await, "Share").await.refuses("<#1>");
    boss.press(&challenge, "Accept").await.refuses("<#1>");
    assert!(boss.say("/duel easy").await.first().private);

    let mut in_thread = boss.request(Input::Command { name: "team".into(), options: Vec::new() });
    in_thread.parent = Some(ChannelId(1));
    assert!(!world.deliver(in_thread, "").await.first().private);
    boss.say("/settings").await.says("This week: 1 player, 2 games");
}
