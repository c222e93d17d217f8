//! The real binary as a process.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlSafeStr};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, Command};
use tokio::time::{sleep, timeout};

use super::{Discord, PATIENCE, TOKEN};

/// A stand-in, a working folder and settings, which outlast any one process.
pub(crate) struct Site {
    pub(crate) discord: Discord,
    pub(crate) env: HashMap<&'static str, String>,
    folder: TempDir,
}

pub(crate) struct Bot {
    process: Child,
    log: PathBuf,
}

impl Site {
    /// On a new database of the server in `TEST_POSTGRES_URL`, or if that is not set, on SQLite.
    pub(crate) async fn new() -> Self {
        let mut site = Self::on_sqlite().await;
        if let Ok(server) = std::env::var("TEST_POSTGRES_URL") {
            let name = format!("bullpen_test_{}", rand::random::<u64>());
            let mut url = reqwest::Url::parse(&server).unwrap();
            site.env.insert("DATABASE_URL", server);
            site.execute(&format!("CREATE DATABASE {name}")).await;
            url.set_path(&name);
            site.env.insert("DATABASE_URL", url.into());
        }
        site
    }

    pub(crate) async fn on_sqlite() -> Self {
        let discord = Discord::start().await;
        let folder = tempfile::tempdir().unwrap();
        let env = [
            ("DISCORD_TOKEN", TOKEN.into()),
            (
                "DATABASE_URL",
                format!("sqlite:{}", folder.path().join("bullpen.db").display()),
            ),
            ("HTTP_ADDR", "127.0.0.1:0".into()),
            ("RATE_LIMIT", "0".into()),
        ];
        Self {
            discord,
            env: env.into(),
            folder,
        }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `wrapper` is a command that runs the binary, if there is one.
    pub(crate) fn command(&self, wrapper: &[&str], args: &[&str]) -> Command {
        let words = [wrapper, &[env!("CARGO_BIN_EXE_bullpen")], args].concat();
        let mut command = Command::new(words[0]);
        let inherited = std::env::vars()
            .filter(|(name, _)| ["PATH", "SYSTEMROOT"].contains(&name.to_uppercase().as_str()));
        command
            .args(&words[1..])
            .env_clear()
            .envs(inherited)
            .envs(&self.env)
            .current_dir(self.folder.path());
        // Last and always, so that no test can reach Discord itself.
        command
            .env("DISCORD_API_URL", &self.discord.url)
            .kill_on_drop(true);
        command
    }

    /// Runs a subcommand to its end. Returns its exit code, and all that it printed.
    pub(crate) async fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> (i32, String) {
        let mut process = self
            .command(&[], args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let _ = process
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_ref())
            .await;
        let output = timeout(PATIENCE, process.wait_with_output())
            .await
            .expect("an exit")
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    pub(crate) fn spawn(&self, wrapper: &[&str]) -> Bot {
        let log = self.path(&format!("log-{}", rand::random::<u32>()));
        let process = self
            .command(wrapper, &["serve"])
            .stderr(fs::File::create(&log).unwrap())
            .spawn()
            .unwrap();
        Bot { process, log }
    }

    pub(crate) async fn serve(&self) -> Bot {
        self.spawn(&[]).connected().await
    }

    /// Serves again without the five seconds that Discord wants between identifies.
    pub(crate) async fn restart(&self) -> Bot {
        self.execute("DELETE FROM identifies").await;
        self.serve().await
    }

    /// Fills the database as the first release did, with rows of every kind and then these changes.
    pub(crate) async fn fill_as_format_1(&self, changes: &str) {
        let schema = include_str!("../../migrations/0001_schema.sql").into_sql_str();
        let first = Migrator::with_migrations(vec![Migration::new(
            1,
            "schema".into(),
            MigrationType::Simple,
            schema,
            false,
        )]);
        if let Some(path) = self.env["DATABASE_URL"].strip_prefix("sqlite:") {
            fs::write(path, "").unwrap();
        }
        first.run(&mut self.database().await).await.unwrap();
        self.execute(&format!(
            "{}{changes}",
            include_str!("../fixtures/format-1.sql")
        ))
        .await;
    }

    pub(crate) async fn database(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.env["DATABASE_URL"])
            .await
            .unwrap()
    }

    pub(crate) async fn execute(&self, sql: &str) {
        let mut database = self.database().await;
        sqlx::raw_sql(AssertSqlSafe(sql))
            .execute(&mut database)
            .await
            .unwrap();
        database.close().await.unwrap();
    }

    pub(crate) async fn number(&self, sql: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(sql))
            .fetch_one(&mut self.database().await)
            .await
            .unwrap()
    }
}

impl Bot {
    pub(crate) async fn connected(mut self) -> Self {
        until("the bot to connect", async || {
            assert!(
                self.process.try_wait().unwrap().is_none(),
                "the bot ended: {}",
                self.log()
            );
            self.log().contains("connected")
        })
        .await;
        self
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub(crate) fn id(&self) -> u32 {
        self.process.id().unwrap()
    }

    pub(crate) async fn kill(mut self) {
        self.process.kill().await.unwrap();
    }

    #[cfg(unix)]
    pub(crate) fn terminate(&self) {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), Signal::TERM).unwrap();
    }

    pub(crate) async fn exit_code(&mut self) -> i32 {
        timeout(PATIENCE, self.process.wait())
            .await
            .expect("an exit")
            .unwrap()
            .code()
            .unwrap()
    }

    pub(crate) fn http_addr(&self) -> String {
        self.log()
            .split_once("are at http://")
            .unwrap()
            .1
            .split(['\n', '"'])
            .next()
            .unwrap()
            .into()
    }

    pub(crate) async fn get(&self, path: &str) -> (u16, String) {
        get(&self.http_addr(), path).await
    }
}

pub(crate) async fn get(address: &str, path: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client
        .get(format!("http://{address}{path}"))
        .send()
        .await
        .unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

pub(crate) async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(10)).await;
    }
}
