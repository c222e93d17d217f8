//! The ways in which hosts and containers really treat a bot.

use std::fs;

use tokio::net::TcpListener;

use crate::support::{GUILDS, Site, TOKEN, get};

/// Runs the binary after `mounts`, which only it can see.
#[cfg(target_os = "linux")]
pub(crate) async fn run_with_mounts(
    site: &Site,
    mounts: &str,
    subcommand: &str,
) -> (Option<i32>, String) {
    let script = format!(r#"{mounts} && exec "$0" "$@""#);
    let output = site
        .command(
            &["unshare", "--map-root-user", "--mount", "sh", "-c", &script],
            &[subcommand],
        )
        .output();
    let output = tokio::time::timeout(crate::support::PATIENCE, output)
        .await
        .expect("an exit")
        .unwrap();
    (
        output.status.code(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs the right to make a mount namespace"]
async fn each_bad_mount_is_refused_with_its_own_cure() {
    let mut site = Site::on_sqlite().await;
    site.env
        .insert("DATABASE_URL", "sqlite:data/bullpen.db".into());
    for (mounts, cure) in [
        (
            "touch host.db data/bullpen.db && mount --bind host.db data/bullpen.db",
            "Put the file in a folder and mount that",
        ),
        ("mount -o remount,ro data", "mounted read-only"),
        ("mkdir data/bullpen.db", "is a folder"),
    ] {
        for subcommand in ["serve", "check"] {
            let (code, said) = run_with_mounts(
                &site,
                &format!("mkdir -p data && mount -t tmpfs none data && {mounts}"),
                subcommand,
            )
            .await;
            assert!(
                code == Some(78) && said.contains(cure) && !said.contains("chown"),
                "{said}"
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs the right to make a mount namespace"]
async fn a_file_that_is_mounted_alone_is_named_when_it_cannot_be_replaced() {
    let site = Site::on_sqlite().await;
    site.serve().await.kill().await;
    assert_eq!(site.run(&["backup", "copy.db"], "").await.0, 0);
    fs::write(site.path("token"), TOKEN).unwrap();
    for (mounts, subcommand) in [
        (
            "mount --bind bullpen.db bullpen.db && set -- restore copy.db",
            "restore",
        ),
        (
            "touch .env && mount --bind .env .env && exec <token",
            "setup",
        ),
    ] {
        let (code, said) = run_with_mounts(&site, mounts, subcommand).await;
        assert!(
            code == Some(78) && said.contains("mounted as a single file"),
            "{said}"
        );
    }
}

#[tokio::test]
async fn healthcheck_is_not_stopped_by_a_port_that_the_bot_ignores() {
    let mut site = Site::on_sqlite().await;
    site.env.insert("PORT", "http".into());
    let bot = site.serve().await;
    site.env.insert("HTTP_ADDR", bot.http_addr());
    assert_eq!(site.run(&["healthcheck"], "").await, (0, "ok\n".into()));
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_that_is_deleted_under_the_bot_is_saved_and_not_started_afresh() {
    let site = Site::on_sqlite().await;
    let mut bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let points = ada.win().await;
    for name in ["bullpen.db", "bullpen.db-wal", "bullpen.db-shm"] {
        fs::remove_file(site.path(name)).unwrap();
    }
    assert_eq!(bot.exit_code().await, 78);
    let (code, said) = site.run(&["serve"], "").await;
    assert!(code == 78 && said.contains("a backup has games"), "{said}");

    let log = bot.log();
    let copy = log
        .split_once("`bullpen restore ")
        .expect(&log)
        .1
        .split('`')
        .next()
        .unwrap();
    assert_eq!(site.run(&["restore", copy], "").await.0, 0);
    let _bot = site.restart().await;
    assert_eq!(ada.points().await, points);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_hosts_port_serves_health_everywhere_and_metrics_only_at_http_addr() {
    let mut site = Site::on_sqlite().await;
    let taken = TcpListener::bind("[::]:0")
        .await
        .or(TcpListener::bind("0.0.0.0:0").await)
        .unwrap();
    let port = taken.local_addr().unwrap().port();
    site.env.insert("PORT", port.to_string());
    let bot = site.serve().await;
    assert!(bot.log().contains("could not listen on PORT") && bot.get("/healthz").await.0 == 200);
    bot.kill().await;
    drop(taken);

    let statuses = async |host| {
        [
            get(&format!("{host}:{port}"), "/healthz").await.0,
            get(&format!("{host}:{port}"), "/metrics").await.0,
        ]
    };
    let bot = site.restart().await;
    assert_eq!(
        (statuses("127.0.0.1").await, bot.get("/metrics").await.0),
        ([200, 404], 200)
    );
    bot.kill().await;

    site.env.insert("HTTP_ADDR", format!("127.0.0.1:{port}"));
    let _bot = site.restart().await;
    assert_eq!(
        [statuses("127.0.0.1").await, statuses("127.0.0.2").await],
        [[200, 200], [200, 404]]
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs `script`, for a terminal"]
async fn no_color_covers_the_log() {
    let mut site = Site::on_sqlite().await;
    site.env.insert("DISCORD_TOKEN", "wrong.but.shaped".into());
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        site.env.insert("NO_COLOR", no_color.into());
        let output = site
            .command(&["sh", "-c", r#"script -qc "$0 serve" /dev/null"#], &[])
            .output()
            .await
            .unwrap();
        let log = String::from_utf8(output.stdout).unwrap();
        assert!(
            log.contains("refused the token") && log.contains('\x1b') == is_coloured,
            "{log}"
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL behind PgBouncer, in TEST_POOLER_URL"]
async fn a_pooler_works_in_session_mode_and_is_named_in_transaction_mode() {
    let mut site = Site::on_sqlite().await;
    let pooler = std::env::var("TEST_POOLER_URL").expect("TEST_POOLER_URL");
    site.env
        .insert("DATABASE_URL", format!("{pooler}/by_session"));
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    assert_eq!(ada.win().await, ada.points().await);
    bot.kill().await;

    site.env
        .insert("DATABASE_URL", format!("{pooler}/by_transaction"));
    for subcommand in ["check", "serve"] {
        let (code, said) = site.run(&[subcommand], "").await;
        assert!(
            code == 78 && said.contains("pooler in transaction mode") && said.contains("pool_mode"),
            "{said}"
        );
    }
}
