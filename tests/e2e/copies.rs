//! An owner who sets only the token: backups, restores, fresh starts, and players' data.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Bot, GUILDS, Member, Site, until};

async fn daily_backup(site: &Site, bot: &Bot) -> PathBuf {
    until("the daily backup", async || {
        bot.log().contains("backed up to")
    })
    .await;
    site.path(&format!(
        "backups/bullpen-{}.db",
        jiff::Timestamp::now().strftime("%F")
    ))
}

async fn delete_data(member: &Member) {
    member
        .press(
            &member.press(&member.run("privacy").await, "Delete").await,
            "Confirm",
        )
        .await;
}

async fn succeeds(site: &Site, args: &[&str]) -> String {
    let (code, said) = site.run(args, "").await;
    assert_eq!(code, 0, "{said}");
    said
}

#[tokio::test]
async fn with_no_setting_a_backup_is_made_and_restores_all_but_those_who_left() {
    let site = Site::new().await;
    let bot = site.serve().await;
    // This one has no games, so the next start makes another.
    daily_backup(&site, &bot).await;
    let [ada, leaver] = ["Ada", "Zephyrine"].map(|name| site.discord.member(name, GUILDS[0]));
    let points = ada.win().await;
    leaver.win().await;
    bot.kill().await;
    let bot = site.restart().await;
    let backup = daily_backup(&site, &bot).await;
    assert!(
        succeeds(&site, &["check"])
            .await
            .contains("is sound and recent")
    );
    let metrics = bot.get("/metrics").await.1;
    assert!(
        metrics.contains("backup_failing 0") && !metrics.contains("backup_timestamp_seconds 0"),
        "{metrics}"
    );
    for series in [
        "posts_failed_total{cause=\"role-gone\"}",
        "finished_total{kind=\"team\"}",
        "\"hint\",outcome=\"error\"}",
    ] {
        assert!(metrics.contains(&format!("{series} 0")), "{series}");
    }
    ada.win().await;
    delete_data(&leaver).await;
    let restore = ["restore", backup.to_str().unwrap()];
    let (code, said) = site.run(&restore, "").await;
    assert!(code == 1 && said.contains("in use"), "{said}");
    bot.kill().await;

    let said = succeeds(&site, &restore).await;
    assert!(
        said.contains("since that copy: 1") && !said.contains("is back"),
        "{said}"
    );
    let _bot = site.restart().await;
    assert_eq!((ada.points().await, leaver.points().await), (points, 0));
}

#[tokio::test]
async fn a_backup_is_made_while_the_time_is_unsure_and_none_is_deleted() {
    let site = Site::on_sqlite().await;
    site.serve().await.kill().await;
    let old = site.path("backups/bullpen-2025-06-01.db");
    succeeds(&site, &["backup", old.to_str().unwrap()]).await;
    site.discord.state().clock_shift = 3 * 86_400;
    let (code, said) = site.run(&["check"], "").await;
    assert!(
        code == 1 && said.contains("behind Discord's") && said.contains("days old"),
        "{said}"
    );

    let bot = site.restart().await;
    until("the daily backup", async || {
        bot.log().contains("backed up to")
    })
    .await;
    assert!(bot.get("/healthz").await.0 == 200 && old.exists());
    site.discord.member("Ada", GUILDS[0]).run("help").await;
    until("the old backup to go", async || !old.exists()).await;
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_is_a_warning_and_off_makes_none() {
    let mut site = Site::new().await;
    site.env.insert("BACKUP_DIR", "OFF".into());
    let bot = site.serve().await;
    site.discord.member("Ada", GUILDS[0]).win().await;
    assert!(!site.path("backups").exists() && !site.path("OFF").exists());
    bot.kill().await;

    site.env.remove("BACKUP_DIR");
    let (code, said) = site.run(&["check"], "").await;
    assert!(
        code == 1 && said.contains("there is no daily backup in"),
        "{said}"
    );
    fs::write(site.path("backups"), "a file").unwrap();
    let bot = site.restart().await;
    until("the metric", async || {
        bot.get("/metrics").await.1.contains("backup_failing 1")
    })
    .await;
    site.discord.member("Ada", GUILDS[0]).win().await;
    assert!(
        bot.log().contains("where a folder is needed") && !bot.log().contains("ERROR"),
        "{}",
        bot.log()
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs the right to make a mount namespace"]
async fn a_copy_never_fills_the_disk() {
    let site = Site::on_sqlite().await;
    site.fill_as_format_1("").await;
    for (subcommand, code) in [("serve", 78), ("check", 1)] {
        let small = "mkdir -p backups && mount -t tmpfs -o size=8m none backups";
        let (ended, said) = crate::hosts::run_with_mounts(&site, small, subcommand).await;
        assert!(
            ended == Some(code) && said.contains("has 8.00 MiB free"),
            "{said}"
        );
    }
}

#[tokio::test]
async fn the_file_alone_soon_holds_every_game_and_nobody_who_left() {
    let site = Site::on_sqlite().await;
    let _bot = site.serve().await;
    let [stayer, leaver] =
        ["Bartholomew", "Zephyrine"].map(|name| site.discord.member(name, GUILDS[0]));
    stayer.win().await;
    leaver.win().await;
    delete_data(&leaver).await;
    let holds =
        |file, name| String::from_utf8_lossy(&fs::read(site.path(file)).unwrap()).contains(name);
    until("the log to be folded", async || {
        !holds("bullpen.db-wal", "Zephyrine")
    })
    .await;
    assert!(holds("bullpen.db", "Bartholomew") && !holds("bullpen.db", "Zephyrine"));
}

#[cfg(unix)]
#[tokio::test]
async fn what_the_bot_makes_is_private_and_what_it_finds_is_hidden_from_others() {
    use std::os::unix::fs::PermissionsExt;
    let site = Site::on_sqlite().await;
    site.fill_as_format_1("").await;
    let old_copy = format!(
        "bullpen.db.before-restore-{}.123456",
        jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S")
    );
    for name in ["bullpen.db", &old_copy, "notes.txt"] {
        fs::File::options()
            .create(true)
            .append(true)
            .open(site.path(name))
            .unwrap();
        fs::set_permissions(site.path(name), fs::Permissions::from_mode(0o644)).unwrap();
    }
    let bot = site
        .spawn(&["sh", "-c", r#"umask 0; exec "$0" "$@""#])
        .connected()
        .await;
    daily_backup(&site, &bot).await;
    let mode = |path: PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    let found = [
        "bullpen.db",
        "bullpen.db-wal",
        &old_copy,
        "notes.txt",
        "backups",
    ]
    .map(|name| mode(site.path(name)));
    assert_eq!(found, [0o640, 0o640, 0o640, 0o644, 0o700]);
    let made: Vec<_> = fs::read_dir(site.path("backups"))
        .unwrap()
        .map(|file| mode(file.unwrap().path()))
        .collect();
    assert_eq!(made, [0o600, 0o600]);
}

#[cfg(unix)]
#[tokio::test]
async fn what_root_restores_goes_to_the_bots_user() {
    use std::os::unix::fs::{MetadataExt, chown};
    let mut site = Site::on_sqlite().await;
    site.serve().await.kill().await;
    succeeds(&site, &["backup", "copy.db"]).await;
    fs::create_dir(site.path("data")).unwrap();
    // Only root may give a folder away. For anyone else, the files must simply stay theirs.
    let _ = chown(site.path("data"), Some(65532), Some(65532));
    site.env
        .insert("DATABASE_URL", "sqlite:data/new/bullpen.db".into());
    for _first_and_then_over_it in 0..2 {
        succeeds(&site, &["restore", "copy.db"]).await;
        let owner = |name| site.path(name).metadata().unwrap().uid();
        assert_eq!(
            [
                "data/new",
                "data/new/bullpen.db",
                "data/new/bullpen.db.lock"
            ]
            .map(owner),
            [owner("data"); 3]
        );
    }
}

#[tokio::test]
async fn a_restore_in_the_wrong_folder_makes_nothing() {
    let site = Site::on_sqlite().await;
    site.serve().await.kill().await;
    succeeds(&site, &["backup", "copy.db"]).await;
    let mut elsewhere = Site::on_sqlite().await;
    elsewhere.env.remove("DATABASE_URL");
    let copy = site.path("copy.db");
    let (code, said) = elsewhere
        .run(&["restore", copy.to_str().unwrap()], "")
        .await;
    assert!(code == 78 && said.contains("DATABASE_URL"), "{said}");
    assert_eq!(fs::read_dir(elsewhere.path("")).unwrap().count(), 0);
    fs::write(elsewhere.path(".env"), "").unwrap();
    succeeds(&elsewhere, &["restore", copy.to_str().unwrap()]).await;
}

#[tokio::test]
async fn a_new_database_does_not_start_beside_old_games() {
    let mut site = Site::new().await;
    let new = site.env["DATABASE_URL"].replace("bullpen.db", "new.db");
    site.env.insert("DATABASE_URL", "sqlite:bullpen.db".into());
    let bot = site.serve().await;
    site.discord.member("Ada", GUILDS[0]).win().await;
    succeeds(&site, &["backup", "backups/by-hand.db"]).await;
    let (code, said) = site
        .run(
            &["transfer", "--from", "sqlite:bullpen.db", "--to", &new],
            "",
        )
        .await;
    assert!(code == 1 && said.contains("in use"), "{said}");
    bot.kill().await;

    site.env.insert("DATABASE_URL", new);
    for (cure, file) in [
        ("bullpen transfer", "bullpen.db"),
        ("bullpen restore", "backups"),
    ] {
        for subcommand in ["check", "serve"] {
            let (code, said) = site.run(&[subcommand], "").await;
            assert!(
                code == 78 && said.contains(cure) && said.contains(file),
                "{said}"
            );
        }
        fs::rename(site.path(file), site.path(&format!("moved-{file}"))).unwrap();
    }
    site.serve().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_tilde_is_the_home_folder_and_a_folder_of_that_name_stops_the_start() {
    let mut site = Site::on_sqlite().await;
    site.env
        .insert("HOME", site.path("home").to_str().unwrap().into());
    site.env.extend([
        ("DATABASE_URL", "sqlite://~/mine.db".into()),
        ("BACKUP_DIR", "~/copies".into()),
    ]);
    fs::create_dir(site.path("~")).unwrap();
    fs::write(site.path("~/mine.db"), "").unwrap();
    let (code, said) = site.run(&["serve"], "").await;
    assert!(
        code == 78 && said.contains(&format!("Move it to {}", site.env["HOME"])),
        "{said}"
    );
    fs::remove_dir_all(site.path("~")).unwrap();
    let bot = site.serve().await;
    daily_backup(&site, &bot).await;
    assert!(
        site.path("home/mine.db").exists()
            && site.path("home/copies").exists()
            && !site.path("~").exists()
    );
}

#[tokio::test]
async fn the_owner_exports_and_erases_a_player_while_the_bot_runs() {
    let site = Site::new().await;
    let (code, said) = site.run(&["export", "5"], "").await;
    assert!(
        code == 1 && said.contains("no database") && !site.path("bullpen.db").exists(),
        "{said}"
    );
    let _bot = site.serve().await;
    let [ada, leaver] = ["Ada", "Zephyrine"].map(|name| site.discord.member(name, GUILDS[0]));
    let points = [ada.win().await, leaver.win().await];
    let id = leaver.id.to_string();
    let printed: Value = serde_json::from_str(&succeeds(&site, &["export", &id]).await).unwrap();
    let sent = leaver
        .press(&leaver.run("privacy").await, "Export")
        .await
        .file;
    assert_eq!(printed, serde_json::from_slice::<Value>(&sent).unwrap());

    for answer in ["", "n\n"] {
        let (code, said) = site.run(&["erase", &id], answer).await;
        assert!(
            code == 1 && said.contains("Zephyrine") && leaver.points().await == points[1],
            "{said}"
        );
    }
    assert_eq!(site.run(&["erase", &id], "Y\r\n").await.0, 0);
    assert_eq!([ada.points().await, leaver.points().await], [points[0], 0]);
    succeeds(&site, &["erase", &format!("<@{}>", ada.id), "--yes"]).await;
    assert_eq!(site.number("SELECT COUNT(*) FROM players").await, 0);
}
