//! Locales as Discord and a terminal give them.

use serde_json::{Value, json};

use crate::support::{GUILDS, Site, limits};

const LOCALES: [&str; 9] = [
    "de", "es-ES", "fr", "ja", "ko", "pt-BR", "ru", "zh-CN", "zh-TW",
];

fn locales(texts: &Value) -> Vec<&str> {
    texts
        .as_object()
        .into_iter()
        .flat_map(|it| it.keys())
        .map(String::as_str)
        .collect()
}

#[tokio::test]
async fn descriptions_and_choices_are_translated_and_names_are_not() {
    let site = Site::on_sqlite().await;
    let _bot = site.serve().await;
    let commands = site.discord.state().commands.clone();
    let options = limits::items(&commands)
        .iter()
        .flat_map(|command| limits::items(&command["options"]));
    for item in limits::items(&commands).iter().chain(options) {
        assert_eq!(
            (
                locales(&item["description_localizations"]),
                locales(&item["name_localizations"])
            ),
            (LOCALES.into(), vec![])
        );
        for choice in limits::items(&item["choices"]) {
            assert_eq!(locales(&choice["name_localizations"]), LOCALES);
            assert_eq!(
                choice["name"].as_str().unwrap().split(" · ").next(),
                choice["value"].as_str()
            );
        }
    }
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn an_interactions_locales_choose_the_reply_and_are_kept_for_posts() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let mut ada = site.discord.member("Ada", GUILDS[0]);
    let read_by_serenity: fn(&mut Value) =
        |it| (it["locale"], it["guild_locale"]) = (json!("es-419"), json!("ko"));
    let read_by_us: fn(&mut Value) = |it| {
        (it["locale"], it["guild_locale"], it["entitlements"]) =
            (json!("ru"), json!("fr"), json!(7))
    };
    let lacking: fn(&mut Value) = |it| it["locale"] = json!("vi");
    for (reshape, bull, server) in [
        (read_by_serenity, "Toro", "ko"),
        (read_by_us, "Бык", "fr"),
        (lacking, "Bull", "en"),
    ] {
        ada.reshape = reshape;
        let board = ada.run("newgame").await.text();
        assert!(board.contains(bull), "{board}");
        assert_eq!(
            site.number(&format!(
                "SELECT COUNT(*) FROM places WHERE server_language = '{server}'"
            ))
            .await,
            1
        );
    }
    site.discord.assert_no_faults();
}

#[tokio::test]
async fn piped_play_is_english_unless_it_is_told_otherwise() {
    let mut site = Site::on_sqlite().await;
    site.env.insert("LANG", "de_DE.UTF-8".into());
    assert!(site.run(&["play"], "0123").await.1.contains("Bulls: "));
    let (_, said) = site
        .run(
            &["play", "--language", "de", "--secret", "6732"],
            "6732\nja\n0123\n",
        )
        .await;
    assert_eq!(said.matches("Bullen: ").count(), 2, "{said}");
    assert!(
        site.run(&["play", "--language", "de", "--mode", "mastermind"], "")
            .await
            .1
            .contains("1 rot  2 orange  3 gelb")
    );
    let (code, said) = site.run(&["play", "--language", "tlh"], "").await;
    assert!(
        code == 2 && said.contains("the languages are en, es, "),
        "{said}"
    );
}

#[tokio::test]
async fn wide_names_line_up_in_the_terminal() {
    let [accept, random] = ["duel-accept-button", "turns-random-button"].map(label);
    let input = format!(
        "/as 山田太郎\n/duel turns\n/as ボブ\n{accept}\n{random}\n/as 山田太郎\n{random}\n/as ボブ\n0123\n/as \
         山田太郎\n4567\n"
    );
    let (_, said) = Site::on_sqlite()
        .await
        .run(&["play", "--language", "ja"], input)
        .await;
    let (names, row) = said.rsplit_once("山田太郎\n 1 ").expect(&said);
    let width = unicode_width::UnicodeWidthStr::width;
    assert_eq!(
        width(names.lines().last().unwrap()),
        " 1 ".len() + row.find("4567").unwrap(),
        "{said}"
    );
}

fn label(key: &str) -> String {
    let mut lines = include_str!("../../locales/ja/bullpen.ftl").lines();
    lines
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
        .unwrap()
        .into()
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs `script`, for a terminal"]
async fn a_terminal_follows_lang() {
    let script =
        r#"{ sleep 1; echo quit; } | LANG=ru_RU.UTF-8 TERM=xterm script -qc "$0 play" /dev/null"#;
    let output = Site::on_sqlite()
        .await
        .command(&["sh", "-c", script], &[])
        .output()
        .await
        .unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Бык"));
}
