use super::world::{Member, Seen, World};

/// One race in which both guess.
async fn beats(winner: &Member<'_>, loser: &Member<'_>) -> Seen {
    winner
        .press(
            &loser.say(&format!("/duel {}", winner.person.name)).await,
            "Accept",
        )
        .await;
    winner.solve(1).await;
    loser.say("/duel").await;
    loser.say("/guess 0123").await
}

#[tokio::test]
async fn a_result_and_the_statistics_show_ratings_and_the_record() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let result = beats(&ada, &bo)
        .await
        .says("Ada: rating 1662 (+162)")
        .says("Bo: rating 1338 (−162)");
    result.says("Bo against Ada: 0 won · 0 drawn · 1 lost");
    bo.say("/stats Ada")
        .await
        .says("Duel rating: 1662 (+162)")
        .says("Against Bo: 1 won · 0 drawn · 0 lost");
}

#[tokio::test]
async fn forfeits_and_a_days_fourth_duel_are_unrated() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    bo.press(&ada.say("/duel").await, "Accept").await;
    bo.say("/guess 0123").await;
    ada.say("/duel").await;
    ada.confirm("/giveup").await.says("the loser never guessed");
    for _ in 0..3 {
        beats(&ada, &bo).await.says("Ada: rating 1");
    }
    beats(&bo, &ada).await.says("your three together");
    world.wait_minutes(24 * 60);
    beats(&bo, &ada).await.says("Ada: rating 1");
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn the_table_takes_five_duels_against_three_opponents() {
    let world = World::new().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.member(name));
    for loser in [&bo, &bo, &bo, &cy, &cy, &cy] {
        beats(&ada, loser).await;
    }
    assert!(
        ada.say("/leaderboard by:rating")
            .await
            .says("not ranked yet")
            .rows()
            .is_empty()
    );
    beats(&ada, &di).await;
    let [row] = &bo.rows("by:rating").await[..] else {
        panic!()
    };
    assert!(
        row.starts_with("#1 Ada · 1") || row.starts_with("#1 Ada · 2"),
        "{row}"
    );
}

#[tokio::test]
async fn resets_undo_and_deletion_change_nobody_elses_rating() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let cy = world.manager("Cy");
    for (winner, loser) in [(&ada, &bo), (&bo, &cy), (&cy, &ada), (&ada, &bo)] {
        beats(winner, loser).await;
    }
    let rating = async |name| {
        cy.say(&format!("/stats {name}"))
            .await
            .text()
            .lines()
            .find(|it| it.starts_with("Duel rating"))
            .map(String::from)
    };
    let adas = rating("Ada").await;
    let bos = rating("Bo").await;
    assert!(adas.is_some() && adas != bos);
    cy.confirm("/resetscores Bo").await;
    assert_eq!(
        (rating("Ada").await, rating("Bo").await),
        (adas.clone(), None)
    );
    cy.say("/resetscores undo").await;
    assert_eq!(rating("Bo").await, bos);
    bo.press(
        &bo.press(&bo.say("/privacy").await, "Delete").await,
        "Confirm",
    )
    .await;
    // A change of zone recounts everyone.
    cy.say("/settings Oslo").await;
    assert_eq!(rating("Ada").await, adas);
    assert_eq!(world.test.tables_holding(bo.person.id).await, ["marks"]);

    beats(&ada, &bo).await.says("Unrated");
    world.wait_minutes(24 * 60);
    beats(&ada, &bo).await.says("Bo: rating 1");
    world.test.store.erase_expired(world.now()).await.unwrap();
    assert!(
        !world
            .test
            .tables_holding(bo.person.id)
            .await
            .contains(&"marks".into())
    );
}
