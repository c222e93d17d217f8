//! `bullpen setup`

use std::fs;

use crate::support::{GUILDS, Site, TOKEN};

async fn site_with_no_token() -> Site {
    let mut site = Site::on_sqlite().await;
    site.env.remove("DISCORD_TOKEN");
    site
}

#[tokio::test]
async fn it_saves_the_token_beside_the_other_settings_and_the_bot_then_starts() {
    let site = site_with_no_token().await;
    let example = include_str!("../../.env.example");
    fs::write(site.path(".env"), example).unwrap();
    let (code, said) = site.run(&["setup"], format!(" \"Bot {TOKEN}\"\r\n")).await;
    assert!(
        code == 0
            && said.contains("oauth2/authorize")
            && !said.contains(TOKEN)
            && !said.contains("But"),
        "{said}"
    );
    let expected = example.replace("DISCORD_TOKEN=", &format!("DISCORD_TOKEN={TOKEN}"));
    assert_eq!(fs::read_to_string(site.path(".env")).unwrap(), expected);
    assert_eq!(fs::read_dir(site.path("")).unwrap().count(), 1);
    let _bot = site.serve().await;
    assert!(
        site.discord
            .member("Ada", GUILDS[0])
            .run("newgame")
            .await
            .button("Guess")
            .is_some()
    );
}

#[cfg(unix)]
#[tokio::test]
async fn the_file_is_for_its_owners_eyes_only_and_a_link_stays_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let site = site_with_no_token().await;
    fs::write(site.path("settings"), "RATE_LIMIT=7").unwrap();
    symlink("settings", site.path(".env")).unwrap();
    assert_eq!(site.run(&["setup"], TOKEN).await.0, 0);
    assert_eq!(
        site.path("settings")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
    assert_eq!(
        fs::read_to_string(site.path("settings")).unwrap(),
        format!("RATE_LIMIT=7\nDISCORD_TOKEN={TOKEN}\n")
    );
    assert!(site.path(".env").is_symlink());
}

#[tokio::test]
async fn a_token_that_is_bad_or_cannot_be_checked_changes_nothing() {
    let site = site_with_no_token().await;
    fs::write(site.path(".env"), "DISCORD_TOKEN=the.old.one").unwrap();
    for (given, cause) in [
        ("", "does not hold a bot token"),
        ("hunter2", "does not hold a bot token"),
        ("wrong.hunter2.token", "refused the token"),
        (&"hunter2".repeat(10_000), "over the limit"),
    ] {
        let (code, said) = site.run(&["setup"], given).await;
        assert!(
            code != 0 && said.contains(cause) && !said.contains("hunter2"),
            "{said}"
        );
    }
    site.discord.state().ban = Some(3000);
    let (code, said) = site.run(&["setup"], TOKEN).await;
    assert!(code == 1 && said.contains("could not be checked"), "{said}");
    assert_eq!(
        fs::read_to_string(site.path(".env")).unwrap(),
        "DISCORD_TOKEN=the.old.one"
    );
}

#[tokio::test]
async fn it_says_what_would_still_keep_the_bot_from_working() {
    let mut site = Site::on_sqlite().await;
    site.env.insert("DISCORD_TOKEN", "the.old.one".into());
    site.discord.state().endpoint_url = Some("https://example.com/hook");
    let (code, said) = site.run(&["setup"], TOKEN).await;
    assert!(
        code == 0 && said.contains("would be used instead") && said.contains("Endpoint URL"),
        "{said}"
    );

    fs::remove_file(site.path(".env")).unwrap();
    fs::create_dir(site.path(".env")).unwrap();
    let (code, said) = site.run(&["setup"], TOKEN).await;
    assert!(code == 78 && said.contains("is a folder"), "{said}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs `script`, for a terminal"]
async fn a_terminal_does_not_show_the_token_and_echoes_again_after_ctrl_c() {
    let site = site_with_no_token().await;
    let prompted = "until grep -qs 'press Enter' screen; do sleep 0.1; done; sleep 0.5";
    let script = format!(r#"{{ {prompted}; echo {TOKEN}; }} | script -qfc "$0 setup" screen"#);
    let output = site
        .command(&["sh", "-c", &script], &[])
        .output()
        .await
        .unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        said.contains("oauth2/authorize") && !said.contains(TOKEN),
        "{said}"
    );

    let script = format!(
        r#"rm screen; {{ {prompted}; printf '\003'; sleep 1; }} | script -qfc "trap : INT; $0 setup; stty -a" screen"#
    );
    let output = site
        .command(&["sh", "-c", &script], &[])
        .output()
        .await
        .unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.contains(" echo "), "{said}");
}

#[tokio::test]
async fn a_token_given_in_the_wrong_way_is_understood_or_explained_and_never_shown() {
    let site = site_with_no_token().await;
    let (code, said) = site.run(&["setup", TOKEN], "").await;
    assert!(
        code == 2 && said.contains("paste it") && !said.contains(TOKEN),
        "{said}"
    );
    assert_eq!(
        site.run(&["setup"], format!("DISCORD_TOKEN={TOKEN}\n"))
            .await
            .0,
        0
    );

    fs::write(site.path(".env"), TOKEN).unwrap();
    let (code, said) = site.run(&["setup"], TOKEN).await;
    assert!(
        code == 78 && said.contains("Correct that line, or delete it") && !said.contains(TOKEN),
        "{said}"
    );
    fs::write(site.path(".env"), format!("discord_token={TOKEN}")).unwrap();
    let said = site.run(&[], "").await.1;
    assert!(
        said.contains("discord_token") && !said.contains(TOKEN),
        "{said}"
    );
}

#[tokio::test]
async fn a_file_that_writing_would_spoil_is_left_alone() {
    let site = site_with_no_token().await;
    fs::write(site.path(".env"), b"BACKUP_DIR=sauvegard\xe9s\n").unwrap();
    let (code, said) = site.run(&["setup"], TOKEN).await;
    assert!(code == 78 && said.contains("Save it as UTF-8"), "{said}");
    assert_eq!(
        fs::read(site.path(".env")).unwrap(),
        b"BACKUP_DIR=sauvegard\xe9s\n"
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_link_to_a_file_that_is_not_there_yet_stays_a_link() {
    let site = site_with_no_token().await;
    std::os::unix::fs::symlink("kept.env", site.path(".env")).unwrap();
    site.run(&["setup"], TOKEN).await;
    assert!(
        site.path(".env").is_symlink()
            && fs::read_to_string(site.path("kept.env"))
                .unwrap()
                .contains(TOKEN)
    );
}
