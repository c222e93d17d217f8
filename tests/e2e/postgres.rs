//! PostgreSQL as people really have it.

use futures_util::future::join_all;
use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

use crate::scaling::two_shards;
use crate::support::{Certificate, GUILDS, Site};

/// A server that gets no further than TLS, which it offers only with a certificate. Returns its
/// port.
async fn impostor(certificate: Option<&Certificate>) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let acceptor = certificate.map(|certificate| certificate.acceptor.clone());
    tokio::spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            client.read_exact(&mut [0; 8]).await.unwrap();
            client
                .write_all(if acceptor.is_some() { b"S" } else { b"N" })
                .await
                .unwrap();
            if let Some(acceptor) = &acceptor {
                let _ = acceptor.accept(client).await;
            }
        }
    });
    port
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_server_that_is_not_verified_is_refused_with_the_cure_for_its_cause() {
    let mut site = Site::on_sqlite().await;
    let [sound, stranger, early] = [
        Certificate::new(),
        Certificate::new(),
        Certificate::not_yet_valid(),
    ];
    std::fs::write(
        site.path("ours.pem"),
        [sound.authority.as_str(), &early.authority].concat(),
    )
    .unwrap();
    // `127.1` is the loopback address, but only a resolver knows that.
    for (host, certificate, query, code, advice) in [
        ("127.1", None, "", 78, "sslmode=disable"),
        (
            "127.0.0.1",
            Some(&stranger),
            "sslmode=require&sslrootcert=ours.pem",
            78,
            "sslrootcert=FILE",
        ),
        (
            "127.0.0.1",
            Some(&early),
            "sslrootcert=ours.pem",
            1,
            "This host's clock",
        ),
        (
            "localhost",
            Some(&sound),
            "sslrootcert=ours.pem",
            78,
            "the name that its certificate has",
        ),
        (
            "localhost",
            Some(&sound),
            "sslmode=require&sslrootcert=ours.pem",
            1,
            "could not reach",
        ),
    ] {
        let port = impostor(certificate).await;
        site.env.insert(
            "DATABASE_URL",
            format!("postgres://me:hunter2@{host}:{port}/games?{query}"),
        );
        let (ended, said) = site.run(&["serve"], "").await;
        assert!(
            ended == code && said.contains(advice) && !said.contains("hunter2"),
            "{said}"
        );
    }
}

/// Points the site at a new database, which a new user owns.
async fn owned_by_a_new_user(
    site: &mut Site,
    user_options: &str,
    database_options: &str,
) -> String {
    let name = format!("bullpen_user_{}", rand::random::<u32>());
    site.execute(&format!(
        "CREATE ROLE {name} LOGIN PASSWORD 'secret' {user_options}"
    ))
    .await;
    site.execute(&format!(
        "CREATE DATABASE {name} OWNER {name} {database_options}"
    ))
    .await;
    let mut url = Url::parse(&site.env["DATABASE_URL"]).unwrap();
    url.set_username(&name)
        .and(url.set_password(Some("secret")))
        .unwrap();
    url.set_path(&name);
    site.env.insert("DATABASE_URL", url.into());
    name
}

#[tokio::test]
#[ignore = "needs PostgreSQL, in TEST_POSTGRES_URL"]
async fn two_processes_and_a_backup_run_within_five_connections_under_any_default() {
    let mut site = Site::new().await;
    let name = owned_by_a_new_user(&mut site, "CONNECTION LIMIT 5", "").await;
    site.execute(&format!(
        "ALTER DATABASE {name} SET default_transaction_isolation = serializable"
    ))
    .await;
    site.execute("CREATE EXTENSION citext; CREATE TABLE theirs (id INT)")
        .await;
    site.env.insert(
        "DATABASE_URL",
        site.env["DATABASE_URL"].clone() + "&connect_timeout=9",
    );
    let mut superuser = Site::new().await;
    let mut url = Url::parse(&superuser.env["DATABASE_URL"]).unwrap();
    url.set_path(&name);
    superuser.env.insert("DATABASE_URL", url.into());
    superuser
        .execute("ALTER EXTENSION citext ADD TABLE theirs")
        .await;

    let bots = two_shards(&mut site).await;
    let players: Vec<_> = (0..40)
        .map(|number| site.discord.member("Ada", (1000 + number / 2) << 22))
        .collect();
    let (_, (code, said)) = tokio::join!(
        join_all(players.iter().map(|it| it.win())),
        site.run(&["backup", "b.db"], "")
    );
    assert_eq!(code, 0, "{said}");
    for bot in bots {
        assert!(
            !bot.log().contains("ERROR") && bot.log().contains("`connect_timeout` in the URL"),
            "{}",
            bot.log()
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL, in TEST_POSTGRES_URL"]
async fn a_database_that_is_not_utf_8_is_refused_and_can_still_be_moved() {
    let mut site = Site::new().await;
    let target = site.env["DATABASE_URL"].clone();
    owned_by_a_new_user(&mut site, "", "ENCODING 'SQL_ASCII' TEMPLATE template0").await;
    site.fill_as_format_1("").await;
    let (code, said) = site.run(&["serve"], "").await;
    assert!(
        code == 78 && said.contains("UTF-8") && said.contains("transfer"),
        "{said}"
    );
    let (code, said) = site
        .run(
            &[
                "transfer",
                "--from",
                &site.env["DATABASE_URL"],
                "--to",
                &target,
            ],
            "",
        )
        .await;
    assert!(code == 0 && said.contains("15  games"), "{said}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL, with its socket in TEST_SOCKET_FOLDER"]
async fn a_socket_is_reached_by_libpqs_form() {
    let mut site = Site::new().await;
    let url = Url::parse(&site.env["DATABASE_URL"]).unwrap();
    let folder = std::env::var("TEST_SOCKET_FOLDER").expect("TEST_SOCKET_FOLDER");
    let login = format!("{}:{}", url.username(), url.password().unwrap());
    site.env.insert(
        "DATABASE_URL",
        format!(
            "postgres://{login}@:{}{}?host={folder}",
            url.port().unwrap(),
            url.path()
        ),
    );
    let _bot = site.serve().await;
    site.discord.member("Ada", GUILDS[0]).win().await;
}

/// A setting of the whole server reaches the open connections, and the database's own only those
/// made later.
#[tokio::test]
#[ignore = "makes the whole of PostgreSQL read-only for a while"]
async fn a_failover_that_leaves_the_old_server_read_only_fails_no_move() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let players: Vec<_> = (0..10)
        .map(|number| site.discord.member("Ada", (1000 + number) << 22))
        .collect();
    join_all(players.iter().map(|player| player.win())).await;
    let name = Url::parse(&site.env["DATABASE_URL"])
        .unwrap()
        .path()
        .replace('/', "");
    site.execute(&format!(
        "ALTER DATABASE {name} SET default_transaction_read_only = off"
    ))
    .await;
    site.execute("ALTER SYSTEM SET default_transaction_read_only = on")
        .await;
    site.execute("SELECT pg_reload_conf(), pg_sleep(0.5)").await;
    let boards = join_all(players.iter().map(|player| player.run("newgame"))).await;
    site.execute("ALTER SYSTEM RESET default_transaction_read_only")
        .await;
    site.execute("SELECT pg_reload_conf(), pg_sleep(0.5)").await;
    assert!(
        boards.iter().all(|board| board.button("Guess").is_some()),
        "{}",
        bot.log()
    );
    assert_eq!(
        bot.log().matches("the server is read-only").count().min(1),
        1,
        "{}",
        bot.log()
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL, in TEST_POSTGRES_URL"]
async fn transfer_refuses_a_database_that_a_bot_with_no_lock_is_polling() {
    let site = Site::new().await;
    site.serve().await.kill().await;
    let mut older_bot = site.database().await;
    sqlx::query("SELECT id FROM places WHERE morning <= 0")
        .execute(&mut older_bot)
        .await
        .unwrap();
    let (code, said) = site
        .run(
            &[
                "transfer",
                "--from",
                &site.env["DATABASE_URL"],
                "--to",
                "sqlite:new.db",
            ],
            "",
        )
        .await;
    assert!(code == 1 && said.contains("in use"), "{said}");
}
