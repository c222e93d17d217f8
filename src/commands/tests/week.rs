//! The home channel, and the outbox with a steered clock. `tests/e2e/deliveries.rs` has the
//! sending.

use insta::assert_snapshot;

use super::contest::play;
use super::history::daily;
use super::world::{Member, SERVER, World, text};
use crate::app::{Input, Next, Value};
use crate::game::{ChannelId, Role, RoleId};
use crate::outbox::{Attempt, Delivery, Failure};

const DAY: i64 = 24 * 60;

async fn set_up<'a>(world: &'a World, more: &str) -> Member<'a> {
    let boss = world.manager("Boss");
    boss.say(&format!("/settings channel:here announce {more}"))
        .await;
    boss
}

/// Does what the scheduler would, with every attempt going the same way. Returns each delivery in
/// words.
async fn run_deliveries(world: &World, attempt: Attempt) -> Vec<String> {
    let services = &world.app.services;
    let mut done = Vec::new();
    services.settle(SERVER).await.unwrap();
    for place in services
        .store
        .places_with_contests_due(world.now())
        .await
        .unwrap()
    {
        services.end_contest(place).await.unwrap();
    }
    for place in services
        .store
        .places_with_mornings_due(world.now())
        .await
        .unwrap()
    {
        services.greet(place).await.unwrap();
    }
    while !services
        .store
        .places_with_deliveries(world.now())
        .await
        .unwrap()
        .is_empty()
    {
        let Next::Run(run) = services.next_delivery(SERVER).await.unwrap() else {
            continue;
        };
        let name = |player| {
            ["Ada", "Bo"]
                .into_iter()
                .find(|name| world.member(name).person.id == player)
                .unwrap()
        };
        if let (Delivery::GiveRole(role, player), Attempt::Done) = (run.delivery, attempt) {
            services
                .note_role_holder(SERVER, role, player, true)
                .await
                .unwrap();
        }
        done.push(match run.delivery {
            Delivery::GiveRole(_, player) => format!("give {}", name(player)),
            Delivery::TakeRole(_, player) => format!("take {}", name(player)),
            Delivery::Morning(..) | Delivery::ContestResult(..) => text(run.post.as_ref().unwrap()),
        });
        services.report(SERVER, &run, attempt).await.unwrap();
    }
    done
}

async fn at(world: &World, time: &str) -> Vec<String> {
    world.set_time(time);
    run_deliveries(world, Attempt::Done).await
}

#[tokio::test]
async fn two_weeks_of_posts_and_champions() {
    let world = World::new().await;
    let boss = set_up(&world, "champion_role:Champion").await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let mut said = String::new();
    for day in 4..=16 {
        said += &format!(
            "--- {day} March\n{}\n",
            at(&world, &format!("2026-03-{day:02}T12:30Z"))
                .await
                .join("\n")
        );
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
    boss.say("/settings clear:champion_role").await;
    assert_eq!(run_deliveries(&world, Attempt::Done).await, ["take Bo"]);
}

#[tokio::test]
async fn a_server_that_changes_no_setting_gets_nothing() {
    let world = World::new().await;
    daily(&world.member("Ada"), "6732").await;
    world.manager("Boss").say("/contest start:1h").await;
    assert_eq!(at(&world, "2026-03-09T08:00Z").await, [""; 0]);
    assert!(
        !world
            .manager("Boss")
            .say("/settings channel:here")
            .await
            .text()
            .contains("I need")
    );
    assert_eq!(at(&world, "2026-03-10T08:00Z").await, [""; 0]);
}

#[tokio::test]
async fn morning_is_at_eight_across_summer_time_and_comes_once_across_a_change_of_zone() {
    let world = World::new().await;
    world.set_time("2026-03-27T12:00Z");
    let boss = set_up(&world, "timezone:Oslo").await;
    for (before, morning) in [
        ("2026-03-28T06:59Z", "2026-03-28T07:00Z"),
        ("2026-03-29T05:59Z", "2026-03-29T06:00Z"),
    ] {
        daily(&boss, "6732").await;
        assert_eq!(
            [
                at(&world, before).await.len(),
                at(&world, morning).await.len(),
                at(&world, morning).await.len()
            ],
            [0, 1, 0]
        );
    }
    daily(&boss, "6732").await;
    boss.say("/settings timezone:New York").await;
    assert_eq!(
        [
            at(&world, "2026-03-29T12:00Z").await.len(),
            at(&world, "2026-03-30T11:59Z").await.len()
        ],
        [0, 0]
    );
    assert_eq!(at(&world, "2026-03-30T12:00Z").await.len(), 1);
}

#[tokio::test]
async fn a_bot_that_was_off_for_days_makes_up_the_role_and_no_old_post() {
    let world = World::new().await;
    set_up(&world, "champion_role:Champion").await;
    daily(&world.member("Ada"), "6732").await;
    daily(&world.member("Bo"), "6732").await;
    world.wait_minutes(DAY);
    assert_eq!(
        run_deliveries(
            &world,
            Attempt::Postponed(jiff::SignedDuration::from_secs(30))
        )
        .await
        .len(),
        1
    );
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
        assert_eq!(run_deliveries(&world, Attempt::Unknown).await.len(), due);
        world.wait_minutes(1);
    }
    boss.say("/settings").await.says("unconfirmed");

    for (attempt, is_shown) in [
        (Attempt::Failed(Failure::CannotPost), true),
        (Attempt::Done, false),
    ] {
        daily(&boss, "6732").await;
        world.wait_minutes(DAY);
        assert_eq!(run_deliveries(&world, attempt).await.len(), 1);
        world.wait_minutes(10);
        assert_eq!(run_deliveries(&world, attempt).await.len(), 0);
        assert_eq!(
            boss.say("/settings").await.text().contains("A post failed"),
            is_shown
        );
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
        assert_eq!(
            run_deliveries(&world, Attempt::Failed(Failure::CannotMoveRole)).await,
            ["give Ada"]
        );
    }
    assert_eq!(at(&world, "2026-03-16T09:00Z").await, [""; 0]);
    boss.say("/settings").await.says("drag my role above it");
}

#[tokio::test]
async fn only_a_harmless_role_can_be_the_champions() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let harmless = Role {
        id: RoleId(7),
        is_automatic: false,
        is_powerful: false,
    };
    for (role, may_manage_roles, why) in [
        (harmless, false, "takes the Manage Roles"),
        (
            Role {
                is_automatic: true,
                ..harmless
            },
            true,
            "Nobody can be given",
        ),
        (
            Role {
                is_powerful: true,
                ..harmless
            },
            true,
            "must not be a prize",
        ),
    ] {
        let options = vec![
            ("private".into(), Value::Flag(true)),
            ("champion_role".into(), Value::Role(role)),
        ];
        let mut request = boss.request(Input::Command {
            name: "settings".into(),
            options,
        });
        request.may_manage_roles = may_manage_roles;
        world.deliver(request, "").await.refuses(why);
    }
    boss.say("/settings announce")
        .await
        .refuses("Give a channel");
    boss.say("/settings champion_role:A")
        .await
        .says("Private solo games: off");
    boss.say("/settings moderator_role:A")
        .await
        .refuses("must differ");
    boss.say("/settings channel:here announce").await;
    boss.say("/settings channel:here announce")
        .await
        .says("Posts at 08:00: on");
    boss.say("/settings clear:channel")
        .await
        .says("Channel: none")
        .says("Posts at 08:00: off");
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
    boss.press(&daily(&boss, "6732").await, "Share")
        .await
        .refuses("<#1>");
    boss.press(&challenge, "Accept").await.refuses("<#1>");
    assert!(boss.say("/duel easy").await.first().private);

    let mut in_thread = boss.request(Input::Command {
        name: "team".into(),
        options: Vec::new(),
    });
    in_thread.channel.parent = Some(ChannelId(1));
    assert!(!world.deliver(in_thread, "").await.first().private);
    boss.say("/settings")
        .await
        .says("This week: 1 player, 2 games");
}

#[tokio::test]
async fn walking_away_from_a_daily_is_no_better_than_giving_it_up() {
    let world = World::new().await;
    let boss = set_up(&world, "champion_role:Champion").await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    for _ in 0..4 {
        daily(&ada, "0123 1245 6732").await;
        daily(&bo, "0123 1245 6732").await;
        world.wait_minutes(DAY);
    }
    daily(&ada, "0123").await;
    bo.press(
        &bo.press(&daily(&bo, "0123").await, "Give up").await,
        "Confirm",
    )
    .await;
    let done = at(&world, "2026-03-09T08:00Z").await.join("\n");
    assert!(
        [
            "2 champions",
            "2 players\nNobody solved it",
            "give Ada",
            "give Bo"
        ]
        .iter()
        .all(|it| done.contains(it)),
        "{done}"
    );
    let skill = boss.rows("by:skill last-week").await;
    assert!(
        skill.len() == 2 && skill.iter().all(|row| row.starts_with("#1")),
        "{skill:?}"
    );
    world.assert_totals_match_games().await;

    let late = ada.say("/guess 6732").await.says("Streak: 5 days");
    ada.press(&late, "Share").await.says("after its day");
    assert_eq!(boss.rows("by:skill last-week").await, skill);
}

#[tokio::test]
async fn a_move_to_a_zone_where_morning_has_passed_brings_it_at_once() {
    let world = World::new().await;
    let boss = set_up(&world, "").await;
    daily(&boss, "6732").await;
    assert_eq!(at(&world, "2026-03-05T07:10Z").await.len(), 0);
    boss.say("/settings Oslo").await;
    assert_eq!(
        [
            at(&world, "2026-03-05T07:11Z").await.len(),
            at(&world, "2026-03-05T08:00Z").await.len()
        ],
        [1, 0]
    );
}

#[tokio::test]
async fn a_roles_failure_hides_no_posts_and_a_role_that_is_set_again_stays() {
    let world = World::new().await;
    let boss = set_up(&world, "champion_role:Champion").await;
    daily(&world.member("Ada"), "6732").await;
    world.set_time("2026-03-09T08:00Z");
    world.app.services.greet(SERVER).await.unwrap();
    while let Next::Run(run) = world.app.services.next_delivery(SERVER).await.unwrap() {
        let failure = if run.delivery.is_post() {
            Failure::CannotPost
        } else {
            Failure::CannotMoveRole
        };
        world
            .app
            .services
            .report(SERVER, &run, Attempt::Failed(failure))
            .await
            .unwrap();
    }
    boss.say("/settings")
        .await
        .says("A post failed")
        .says("could not be moved")
        .says("try again");
    assert_eq!(at(&world, "2026-03-10T08:00Z").await, ["give Ada"]);
    assert!(
        !boss
            .say("/settings")
            .await
            .says("A post failed")
            .text()
            .contains("could not be moved")
    );

    boss.say("/settings clear:champion_role").await;
    boss.say("/settings champion_role:Champion").await;
    assert_eq!(run_deliveries(&world, Attempt::Done).await, ["give Ada"]);
}

#[tokio::test]
async fn a_contest_that_is_ended_early_has_one_public_result() {
    let world = World::new().await;
    let mut boss = set_up(&world, "").await;
    for (channel, posts) in [(1, 0), (6, 1)] {
        boss.channel = ChannelId(1);
        let standings = boss.say("/contest start:1h games:1").await;
        play(&boss, &standings, &[3]).await;
        boss.channel = ChannelId(channel);
        let result = boss
            .press(&boss.press(&standings, "End").await, "Confirm")
            .await;
        assert_eq!(
            (
                result.first().private,
                run_deliveries(&world, Attempt::Done).await.len()
            ),
            (posts == 1, posts)
        );
    }
}

#[tokio::test]
async fn a_post_counts_those_whom_it_has_no_room_for() {
    let world = World::new().await;
    set_up(&world, "").await;
    for name in ["A", "B", "C", "D", "E", "F", "G"] {
        daily(&world.member(name), "6732").await;
    }
    assert!(at(&world, "2026-03-05T08:00Z").await[0].contains("and 2 more"));
}
