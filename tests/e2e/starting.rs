//! What Discord, and the way to it, can do to a start.

use crate::support::{Certificate, Failure, GUILDS, Site, limits, until};

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let site = Site::on_sqlite().await;
    site.discord.state().has_entry_point = true;
    let _bot = site.serve().await;
    let commands = site.discord.state().commands.clone();
    assert_eq!(
        limits::items(&commands)
            .iter()
            .filter(|command| command["name"] == "launch")
            .count(),
        1
    );
}

#[tokio::test]
async fn a_refusal_names_its_field_and_does_not_blame_the_network() {
    let site = Site::on_sqlite().await;
    site.discord.state().refuses_commands = true;
    let (code, said) = site.run(&["serve"], "").await;
    assert!(
        code == 1 && said.contains("3.description: Too long.") && !said.contains("can reach"),
        "{said}"
    );
}

#[tokio::test]
async fn serve_waits_out_a_ban_and_check_reports_it() {
    let site = Site::on_sqlite().await;
    site.discord.state().ban = Some(11);
    let (code, said) = site.run(&["check"], "").await;
    assert!(
        code == 1 && said.contains("blocked this machine's address for 11 s"),
        "{said}"
    );
    let bot = site.spawn(&[]);
    until("the wait", async || bot.log().contains("waiting 11 s")).await;
    assert_eq!(site.discord.state().requests, 2);
    let (status, health) = bot.get("/healthz").await;
    assert!(
        status == 200 && health.contains("waiting for Discord"),
        "a platform must not restart it: {health}"
    );
    site.discord.state().ban = None;
    bot.connected().await;
}

#[tokio::test]
async fn a_private_authority_serves_the_api_and_the_gateway_says_that_it_cannot() {
    let mut site = Site::on_sqlite().await;
    let certificate = Certificate::new();
    let address = site.discord.behind_tls(&certificate).await;
    let authority = certificate.authority;
    site.discord.url = format!("https://{address}");
    let (code, said) = site.run(&["check"], "").await;
    assert!(code == 1 && said.contains("SSL_CERT_FILE"), "{said}");

    site.env.insert("SSL_CERT_FILE", "authority.pem".into());
    std::fs::write(
        site.path("authority.pem"),
        authority.replace(authority.lines().nth(2).unwrap(), ""),
    )
    .unwrap();
    let (code, said) = site.run(&["check"], "").await;
    assert!(code != 0 && said.contains("no whole certificate"), "{said}");

    std::fs::write(site.path("authority.pem"), authority).unwrap();
    let bot = site.serve().await;
    site.discord.member("Ada", GUILDS[0]).win().await;
    bot.kill().await;

    site.discord.state().gateway_url = Some(format!("wss://{address}/gateway"));
    site.execute("DELETE FROM identifies").await;
    let bot = site.spawn(&[]);
    until("the gateway's refusal", async || {
        bot.log().contains("cannot use SSL_CERT_FILE")
    })
    .await;
}

#[tokio::test]
async fn an_unused_proxy_is_named_when_discord_is_out_of_reach() {
    let mut site = Site::on_sqlite().await;
    // A port of this test's own that takes no connection.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    site.env.insert("HTTPS_PROXY", site.discord.url.clone());
    site.discord.url = format!("http://{}", socket.local_addr().unwrap());
    let (code, said) = site.run(&["check"], "").await;
    assert!(
        code == 1 && said.contains("can reach") && said.contains("HTTPS_PROXY is set"),
        "{said}"
    );
    assert_eq!(site.discord.state().requests, 0);
}

#[tokio::test]
async fn a_certificate_that_is_not_yet_valid_points_at_the_hosts_clock() {
    let mut site = Site::on_sqlite().await;
    let certificate = Certificate::not_yet_valid();
    site.discord.url = format!("https://{}", site.discord.behind_tls(&certificate).await);
    std::fs::write(site.path("authority.pem"), certificate.authority).unwrap();
    site.env.insert("SSL_CERT_FILE", "authority.pem".into());
    let (code, said) = site.run(&["serve"], "").await;
    assert!(
        code == 1 && said.contains("This host's clock") && !said.contains("can reach"),
        "{said}"
    );
}

#[tokio::test]
async fn of_two_bots_on_a_token_the_one_without_games_gives_way() {
    let site = Site::new().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let answered_by_another = async |command: &str, failures: &[Failure]| {
        site.discord.state().failures.extend(failures);
        let _unanswered = ada.send_slash(command, serde_json::json!({}));
        until("the reply", async || {
            site.discord.state().failures.is_empty()
        })
        .await;
    };
    let second = Failure::Code(400, 40060);
    let mut newcomer = site.serve().await;
    answered_by_another("help", &[second]).await;
    answered_by_another("newgame", &[Failure::Drop, second]).await;
    ada.run("help").await;
    assert!(
        !newcomer.log().contains("second bot"),
        "a twin or a retry is no sign of one"
    );
    for _ in 0..3 {
        answered_by_another("newgame", &[second]).await;
    }
    assert_eq!(newcomer.exit_code().await, 78);

    let regular = site.restart().await;
    for _ in 0..4 {
        answered_by_another("newgame", &[second]).await;
    }
    until("the log", async || {
        regular.log().matches("a second bot").count() == 4
    })
    .await;
    ada.run("help").await;
}

#[tokio::test]
async fn commands_that_cannot_be_registered_again_still_work_and_are_registered_later() {
    for failure in [
        Failure::RateLimit,
        Failure::Status(500),
        Failure::Code(400, 30034),
    ] {
        let site = Site::on_sqlite().await;
        site.serve().await.kill().await;
        let standing = site.discord.state().commands[0]["id"].clone();
        site.discord.state().command_failures.extend([failure; 50]);
        let bot = site.restart().await;
        let help = site.discord.member("Ada", GUILDS[0]).run("help").await;
        assert!(
            help.text().contains(standing.as_str().unwrap()),
            "{}",
            help.text()
        );
        site.discord.state().command_failures.clear();
        until("the retry", async || {
            bot.log().contains("the commands are registered")
        })
        .await;
    }
}
