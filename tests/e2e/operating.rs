//! What an owner meets: first starts, `check` and health.

use std::fs;

use crate::support::{Site, TOKEN, until};

#[tokio::test]
async fn a_missing_placeholder_or_wrong_token_says_what_to_do_and_exits_78() {
    let mut site = Site::on_sqlite().await;
    for (token, cause) in [
        ("", "is not set"),
        ("your-token-here", "does not hold a bot token"),
        ("wrong.but.shaped", "refused the token"),
    ] {
        site.env.insert("DISCORD_TOKEN", token.into());
        let (code, said) = site.run(&["serve"], "").await;
        assert!(
            code == 78 && said.contains(cause) && said.contains("Reset Token"),
            "{said}"
        );
        assert!(token.is_empty() || !said.contains(token));
    }
    assert!(site.discord.state().identifies.is_empty());
}

#[tokio::test]
async fn the_token_comes_from_a_windows_env_file_or_a_secret_file() {
    let mut site = Site::on_sqlite().await;
    site.env.insert("DISCORD_TOKEN", String::new());
    let text = format!(
        "\u{feff}# Notepad\r\nexport DISCORD_TOKEN = \"Bot {TOKEN}\"\r\nRATE_LIMIT=overridden\r\n"
    );
    fs::write(
        site.path(".env"),
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    site.serve().await.kill().await;

    fs::write(site.path(".env"), "DISCORD_TOKEN=stale.and.wrong").unwrap();
    fs::write(site.path("secret"), format!("{TOKEN}\n")).unwrap();
    site.env.insert("DISCORD_TOKEN_FILE", "secret".into());
    site.restart().await;
}

#[tokio::test]
async fn check_changes_nothing_and_names_every_fault() {
    let mut site = Site::on_sqlite().await;
    let (code, said) = site.run(&["check"], "").await;
    assert!(code == 0 && said.contains("oauth2/authorize"), "{said}");
    assert_eq!(fs::read_dir(site.path("")).unwrap().count(), 0);
    assert!(site.discord.state().commands.is_null());

    site.discord.state().endpoint_url = Some("https://example.com/hook");
    site.env.insert("SHARDS", "8/8".into());
    fs::write(
        site.path(".env"),
        "RATE_LIMITS=9\nPOSTGRES_PASSWORD=for-compose",
    )
    .unwrap();
    fs::write(site.path("bullpen.db"), "junk ".repeat(100)).unwrap();
    let (code, said) = site.run(&["check"], "").await;
    assert!(
        code == 78
            && [
                "Interactions Endpoint URL",
                "SHARDS",
                "damaged",
                "mean RATE_LIMIT?",
                "4 to mend"
            ]
            .iter()
            .all(|fault| said.contains(fault)),
        "{said}"
    );
    assert_eq!(site.run(&["serve"], "").await.0, 78);
}

#[tokio::test]
async fn healthcheck_follows_the_bot() {
    let mut site = Site::new().await;
    let bot = site.serve().await;
    site.env.insert("HTTP_ADDR", bot.http_addr());
    assert_eq!(site.run(&["healthcheck"], "").await, (0, "ok\n".into()));
    site.execute("ALTER TABLE places RENAME TO lost").await;
    until("it to fail", async || {
        site.run(&["healthcheck"], "")
            .await
            .1
            .contains("cannot store a move")
    })
    .await;
    assert_eq!(site.run(&["healthcheck"], "").await.0, 1);
    bot.kill().await;
    assert_eq!(site.run(&["healthcheck"], "").await.0, 1);
}

#[tokio::test]
async fn a_bad_argument_shows_no_password() {
    let mut site = Site::on_sqlite().await;
    site.env.insert(
        "DATABASE_URL",
        site.discord
            .url
            .replace("http://", "postgres://me:hunter2@")
            + "/games",
    );
    let (code, said) = site
        .run(
            &[
                "transfer",
                "--from",
                "postgre://me:hunter2@127.0.0.1/games",
                "--to",
                "sqlite:new.db",
            ],
            "",
        )
        .await;
    assert!(
        code == 2 && said.contains("--from") && !said.contains("hunter2"),
        "{said}"
    );
    let (code, said) = site
        .run(
            &[
                "transfer",
                "--from",
                "sqlite:old.db",
                &site.env["DATABASE_URL"],
            ],
            "",
        )
        .await;
    assert!(
        code == 2 && said.contains("--to") && !said.contains("hunter2"),
        "{said}"
    );
}
