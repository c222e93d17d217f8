//! Several processes on one database.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;

use crate::durability::Stayer;
use crate::replies;
use crate::support::{Bot, GUILDS, Site, until};

/// Starts both at once on an empty database.
pub(crate) async fn two_shards(site: &mut Site) -> [Bot; 2] {
    let [first, second] = ["0/2", "1/2"].map(|shards| {
        site.env.insert("SHARDS", shards.into());
        site.spawn(&[])
    });
    tokio::join!(first.connected(), second.connected()).into()
}

#[tokio::test]
async fn processes_take_turns_to_identify_and_tidy_only_their_own_servers() {
    let mut site = Site::new().await;
    let _bots = two_shards(&mut site).await;
    let identifies = site.discord.state().identifies.clone();
    assert!(identifies[1] - identifies[0] > Duration::from_secs(4));
    for guild in GUILDS {
        let ada = site.discord.member("Ada", guild);
        assert_eq!(ada.win().await, ada.points().await);
    }
    site.discord.dispatch(
        GUILDS[0],
        "GUILD_DELETE",
        &json!({"id": GUILDS[0].to_string()}),
    );
    let left = async || {
        site.number("SELECT COUNT(*) FROM places WHERE removed IS NOT NULL")
            .await
    };
    until("the removal", async || left().await > 0).await;
    assert_eq!(left().await, 1);
}

#[tokio::test]
#[ignore = "stops and starts PostgreSQL, with the command in TEST_PG_CTL"]
async fn a_killed_process_and_a_restarted_postgresql_lose_nothing() {
    let pg_ctl = async |action: &str| {
        let command = format!(
            "{} {action}",
            std::env::var("TEST_PG_CTL").expect("TEST_PG_CTL")
        );
        assert!(
            tokio::process::Command::new("sh")
                .args(["-c", &command])
                .status()
                .await
                .unwrap()
                .success()
        );
    };
    let mut site = Site::new().await;
    site.env.insert("RUST_LOG", "trace".into());
    let [survivor, killed] = two_shards(&mut site).await;
    let mut players: Vec<_> = (0..8).map(|number| Stayer::new(&site, number)).collect();
    let mut play_during = async |event: std::pin::Pin<Box<dyn Future<Output = ()> + '_>>| {
        tokio::select! {
            _ = join_all(players.iter_mut().map(Stayer::play)) => {}
            () = event => {}
        }
        players
            .iter()
            .map(|player| player.acknowledged.len())
            .collect::<Vec<_>>()
    };
    let pause = |seconds| tokio::time::sleep(Duration::from_secs(seconds));

    play_during(Box::pin(async { (pause(1).await, killed.kill().await).1 })).await;
    let revived = site.serve().await;
    let outage = async {
        pause(1).await;
        pg_ctl("stop --mode immediate").await;
        // Past a request's deadline, so that even the last in a server's queue has been answered.
        pause(23).await;
        assert_eq!(survivor.get("/healthz").await.0, 503);
        pg_ctl("start").await;
    };
    let before = play_during(Box::pin(outage)).await;
    let after = play_during(Box::pin(pause(8))).await;

    assert!(
        before
            .iter()
            .zip(&after)
            .all(|(before, after)| after > before),
        "every player is playing again"
    );
    for player in &players {
        assert!(player.told_to_try_again);
        player.audit(&site).await;
    }
    let password = reqwest::Url::parse(&site.env["DATABASE_URL"])
        .unwrap()
        .password()
        .expect("a password")
        .to_owned();
    for bot in [survivor, revived] {
        assert_eq!(bot.get("/healthz").await.0, 200);
        assert!(!bot.log().contains(&password));
    }
    site.discord.assert_no_faults();
}

#[tokio::test]
#[ignore = "needs PostgreSQL, in TEST_POSTGRES_URL"]
async fn connections_that_go_silent_are_given_up() {
    let mut site = Site::new().await;
    let mut url = reqwest::Url::parse(&site.env["DATABASE_URL"]).unwrap();
    let server = format!("127.0.0.1:{}", url.port().unwrap());
    let relay = TcpListener::bind("127.0.0.1:0").await.unwrap();
    url.set_port(Some(relay.local_addr().unwrap().port()))
        .unwrap();
    let failover = Arc::new(Notify::new());
    let failing_over = failover.clone();
    tokio::spawn(async move {
        while let Ok((mut near, _)) = relay.accept().await {
            let mut far = TcpStream::connect(&server).await.unwrap();
            let failover = failing_over.clone();
            tokio::spawn(async move {
                tokio::select! {
                _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
                // The server's end closes, and the bot's hears nothing ever again.
                () = failover.notified() => (drop(far), std::future::pending().await).1,
                }
            });
        }
    });
    let lock = replies::lock_database(&site).await;
    site.env.insert("DATABASE_URL", url.into());
    let _bot = site.serve().await;
    let [ada, elsewhere] = GUILDS.map(|guild| site.discord.member("Ada", guild));
    let mut stuck: Vec<_> = (0..12)
        .map(|_| ada.send_slash("newgame", json!({})))
        .collect();
    assert!(
        elsewhere.run("newgame").await.button("Guess").is_some(),
        "one server's queue holds up no other"
    );

    failover.notify_waiters();
    drop(lock);
    let replies = join_all(stuck.iter_mut().map(|pending| pending.next())).await;
    assert!(
        replies
            .iter()
            .any(|reply| reply.text().contains("try again"))
    );
    until("recovery", async || {
        ada.run("newgame").await.button("Guess").is_some()
    })
    .await;
}

/// The connection is cut as soon as a commit has passed, so the bot never hears that it succeeded.
#[tokio::test]
#[ignore = "needs PostgreSQL behind PgBouncer, in TEST_POOLER_URL"]
async fn a_commit_whose_answer_is_lost_is_not_reported_as_a_failure() {
    let mut url =
        reqwest::Url::parse(&std::env::var("TEST_POOLER_URL").expect("TEST_POOLER_URL")).unwrap();
    let server = format!("127.0.0.1:{}", url.port().unwrap());
    let relay = TcpListener::bind("127.0.0.1:0").await.unwrap();
    url.set_port(Some(relay.local_addr().unwrap().port()))
        .unwrap();
    let cuts = Arc::new(AtomicUsize::new(0));
    let counted = cuts.clone();
    tokio::spawn(async move {
        while let Ok((mut near, _)) = relay.accept().await {
            let mut far = TcpStream::connect(&server).await.unwrap();
            let cuts = counted.clone();
            tokio::spawn(async move {
                let mut asked = vec![0; 1 << 16];
                let mut answered = vec![0; 1 << 16];
                let mut has_guess = false;
                loop {
                    tokio::select! {
                        Ok(length @ 1..) = near.read(&mut asked) => {
                            far.write_all(&asked[..length]).await.unwrap();
                            let text = String::from_utf8_lossy(&asked[..length]);
                            has_guess |= text.contains("987654");
                            if has_guess && text.contains("COMMIT") {
                                far.readable().await.unwrap();
                                cuts.fetch_add(1, Ordering::Relaxed);
                                return;
                            }
                        }
                        Ok(length @ 1..) = far.read(&mut answered) => drop(near.write_all(&answered[..length]).await),
                        else => return,
                    }
                }
            });
        }
    });
    let mut site = Site::on_sqlite().await;
    site.env.insert("DATABASE_URL", format!("{url}/by_session"));
    let _bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    ada.slash("newgame", json!({"length": 6})).await;
    let board = ada.guess("987654").await;
    assert!(
        board.text().contains("Bulls: ") && cuts.load(Ordering::Relaxed) == 1,
        "{}",
        board.text()
    );
}
