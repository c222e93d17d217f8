use futures_util::future::join_all;
use insta::assert_snapshot;

use super::world::{Member, SERVER, Seen, World};
use crate::app::Status;
use crate::game::{PlayerId, Rules};

async fn choose(member: &Member<'_>, board: &Seen, secret: &str) -> Seen {
    member
        .fill(&member.press(board, "Choose secret").await, secret)
        .await
}

/// Bo moves first, and is after Ada's 1357. Ada is after 2468.
async fn under_way(world: &World) -> (Member<'_>, Member<'_>, Seen) {
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let board = bo.press(&ada.say("/duel turns").await, "Accept").await;
    choose(&ada, &board, "1357").await;
    let board = choose(&bo, &board, "2468").await;
    (ada, bo, board)
}

fn pings(seen: &Seen) -> Vec<PlayerId> {
    seen.messages()
        .flat_map(|message| message.pings.clone())
        .collect()
}

#[tokio::test]
async fn a_duel_in_turns_from_challenge_to_rematch() {
    let world = World::new().await;
    let (ada, bo, board) = under_way(&world).await;
    ada.say("/guess 0123").await;
    bo.fill(&bo.press(&board, "Guess").await, "1375").await;
    ada.say("/guess 0123").await;
    bo.press(&board, "My secret").await;
    bo.say("/guess 1357").await;
    let end = ada.say("/guess 2468").await;
    assert_snapshot!(world.transcript());
    ada.press(&end, "Rematch").await.says("take turns");
    bo.press(&end, "Rematch").await.says("has yet to choose");
    bo.press(&end, "Review").await.says("Bo").says("1375");
}

#[tokio::test]
async fn a_chosen_secret_is_shown_to_nobody_else_until_the_end() {
    let world = World::new().await;
    let (ada, bo, board) = under_way(&world).await;
    let boss = world.manager("Boss");
    for label in ["My secret", "Guess", "Give up"] {
        boss.press(&board, label).await.refuses("someone else's");
    }
    bo.say("/guess 0123").await;
    let export = bo.press(&bo.say("/privacy").await, "Export").await;
    let mut seen = vec![
        export,
        bo.say("/duel").await,
        bo.say("/review").await,
        bo.say("/hint").await,
    ];
    seen.extend([
        bo.press(&board, "My secret").await.says("2468"),
        boss.say("/stats Ada").await,
        board,
    ]);
    seen.push(boss.say("/resetgame Ada").await);
    seen.push(bo.say("/guess 0124").await.says("called off"));
    for seen in seen {
        let file = seen.first().attachment.iter().map(|it| {
            if let crate::views::Attachment::File { bytes, .. } = it {
                String::from_utf8_lossy(bytes).into()
            } else {
                String::new()
            }
        });
        let ids = seen.controls().map(|(_, control)| control.id.clone());
        let all: Vec<_> = file.chain(ids).chain([seen.text()]).collect();
        assert!(
            !all.join(" ")
                .split(|c: char| !c.is_ascii_digit())
                .any(|word| word == "1357"),
            "{all:?}"
        );
    }
    ada.say("/duel Bo").await.says("nobody won");
}

#[tokio::test]
async fn a_bad_secret_is_refused_as_a_bad_guess_is() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let board = bo.press(&ada.say("/duel turns").await, "Accept").await;
    world.member("Cy").say("/newgame").await;
    for typed in ["1123", "12", "12o4"] {
        let as_a_guess = world
            .member("Cy")
            .say(&format!("/guess {typed}"))
            .await
            .text();
        choose(&ada, &board, typed).await.refuses(&as_a_guess);
    }
    ada.say("/guess 0123").await.refuses("own secret first");
    ada.press(&board, "Random")
        .await
        .says("Ada is ready")
        .says("Your secret is 6732");
    ada.press(&board, "Random").await.refuses("already");
    ada.say("/guess 0123").await.refuses("yet to choose");
    assert!(
        bo.press(&board, "Call off")
            .await
            .says("called off")
            .is_in_place()
    );
    bo.press(&board, "Random").await.says("called off");
    assert_eq!(ada.rows("by:duels").await, [""; 0]);
}

#[tokio::test]
async fn a_player_is_pinged_only_after_five_minutes_away() {
    let world = World::new().await;
    let (ada, bo, board) = under_way(&world).await;
    world.wait_minutes(4);
    assert_eq!(pings(&bo.say("/guess 0123").await), []);
    world.wait_minutes(5);
    assert_eq!(pings(&ada.say("/duel").await), []);
    let posted = ada.say("/guess 0123").await;
    assert!(posted.first().pings == [bo.person.id] && posted.follow_up().is_none());
    world.wait_minutes(5);
    let edited = bo
        .fill(&bo.press(&board, "Guess").await, "0124")
        .await
        .says("Ada, it's your move");
    assert!(
        edited.first().pings.is_empty()
            && pings(&edited) == [ada.person.id]
            && !edited.follow_up().unwrap().private
    );
}

#[tokio::test]
async fn secrets_chosen_at_once_both_count_and_a_double_move_counts_once() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let board = bo.press(&ada.say("/duel turns").await, "Accept").await;
    let chosen = join_all([choose(&ada, &board, "1357"), choose(&bo, &board, "2468")]).await;
    assert_eq!(
        chosen
            .iter()
            .filter(|seen| seen.text().contains("Bo to move"))
            .count(),
        1
    );
    let moves = join_all([bo.say("/guess 0123"), bo.say("/guess 4567")]).await;
    assert_eq!(
        moves
            .iter()
            .filter(|seen| seen.status == Status::Ok)
            .count(),
        1
    );
    ada.say("/guess 2468")
        .await
        .says("Ada wins!")
        .says("Ada hid 1357");
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_move_at_the_deadline_either_counts_or_loses_and_never_both() {
    let mut outcomes = std::collections::HashSet::new();
    // The clock ticks at each reading, so for some of these the deadline falls between the two.
    for micros in 0..6 {
        let world = World::new().await;
        let (ada, bo, _) = under_way(&world).await;
        let due = world
            .test
            .store
            .read(SERVER)
            .hand(bo.person.id)
            .await
            .unwrap()
            .games()[0]
            .seat()
            .due
            .unwrap();
        world.set_exact_time(due - jiff::SignedDuration::from_micros(micros));
        let (moved, settled) =
            tokio::join!(bo.say("/guess 0123"), world.app.services.settle(SERVER));
        settled.unwrap();
        let has_counted = moved.text().contains("0123");
        let board = ada.say("/duel").await.says(if has_counted {
            "Ada to move"
        } else {
            "Bo ran out of time"
        });
        assert_eq!(board.text().contains("0123"), has_counted);
        outcomes.insert(has_counted);
        world.assert_totals_match_games().await;
    }
    assert_eq!(outcomes.len(), 2);
}

#[tokio::test]
async fn a_result_is_not_lost_to_a_new_duel_or_a_moderators_forfeit() {
    let world = World::new().await;
    let (ada, mut bo, _) = under_way(&world).await;
    world.wait_minutes(24 * 60);
    ada.say("/duel Bo turns").await.says("Bo ran out of time");
    let accepted = bo.say("/duel Ada turns").await.says("Ada wins!");
    assert_eq!(pings(&accepted), [ada.person.id]);
    join_all([
        ada.press(&accepted, "Random"),
        bo.press(&accepted, "Random"),
    ])
    .await;
    bo.authority = crate::game::Authority::Moderator;
    bo.say("/resetgame Ada")
        .await
        .says("forfeiting their own duel")
        .says("Bo gave up");
}

#[tokio::test]
async fn the_bot_plays_at_once_moves_second_and_keeps_a_record_of_its_own() {
    let world = World::new().await;
    let ada = world.member("Ada");
    choose(&ada, &ada.say("/duel perfect").await, "1357").await;
    ada.say("/guess 0123").await;
    let end = ada.say("/guess 6732").await;
    assert_snapshot!(world.transcript());
    let again = ada
        .press(&end, "Rematch")
        .await
        .says("Perfect bot is ready");
    ada.press(&end, "Rematch")
        .await
        .refuses("in a duel already");
    ada.press(&again, "Random").await;
    ada.say("/duel bot")
        .await
        .says("Fair bot")
        .says("between Ada and me");
    let stats = ada
        .say("/stats")
        .await
        .says("Against Perfect bot: 1 won · 0 drawn · 1 lost");
    assert!(!stats.text().contains("Duels:") && !stats.text().contains("Rating"));
    assert_eq!(ada.rows("by:duels").await, [""; 0]);
    ada.say("/duel Bo level:easy").await.refuses("against me");
    ada.say("/duel race easy").await.refuses("only in turns");

    ada.press(
        &ada.press(&ada.say("/privacy").await, "Delete").await,
        "Confirm",
    )
    .await;
    assert_eq!(world.test.tables_holding("1357").await, [""; 0]);
}

#[tokio::test]
async fn a_duel_with_a_person_gives_up_both_players_duels_with_the_bot() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    for member in [&ada, &bo] {
        member
            .press(&member.say("/duel easy").await, "Random")
            .await;
    }
    bo.press(&ada.say("/duel Bo").await, "Accept")
        .await
        .says("between Ada and me")
        .says("between Bo and me");
    ada.say("/stats")
        .await
        .says("Easy bot: 0 won · 0 drawn · 1 lost");
    ada.say("/duel easy").await.refuses("in a duel already");
}

#[tokio::test]
async fn the_longest_board_fits_in_every_mode() {
    for rules in [Rules::CLASSIC, Rules::PLUSMINUS, Rules::MASTERMIND] {
        let world = World::new().await;
        let players = ["🎈".repeat(32), "`".repeat(32)].map(|name| world.member(&name));
        let board = players[0]
            .press(
                &players[1].say(&format!("/duel turns {rules}")).await,
                "Accept",
            )
            .await;
        let mut last = join_all(players.iter().map(|player| player.press(&board, "Random")))
            .await
            .remove(0);
        for (code, player) in rules
            .codes()
            .take(15)
            .flat_map(|code| [code; 2])
            .zip(players.iter().cycle())
        {
            last = player.say(&format!("/guess {}", rules.spell(code))).await;
        }
        last.says("It's a draw").says("\n15 ");
    }
}

#[tokio::test]
async fn the_bot_thinks_while_its_place_is_free() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.press(&ada.say("/duel bot").await, "Random").await;
    // Her earlier job holds up the bot's thinking until Bo has won a whole game in the same place.
    let (release, held) = std::sync::mpsc::channel::<()>();
    let earlier_job = world
        .app
        .services
        .heavy_work
        .run(ada.person.id, move || held.recv().is_err());
    let meanwhile = async {
        world.member("Bo").win(2).await;
        drop(release);
    };
    let (_, reply, ()) = tokio::join!(biased; earlier_job, ada.say("/guess 0123"), meanwhile);
    reply.says("I guessed");
}
