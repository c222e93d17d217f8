//! Nothing that was acknowledged is lost, and nothing counts twice.

use std::time::Duration;

use crate::support::{GUILDS, Member, Site, Solver, StoredGame, counting_to, stored_games, until};

/// A player who plays on through faults, and keeps their own books.
pub(super) struct Stayer {
    pub(super) member: Member,
    /// Every guess that the bot acknowledged.
    pub(super) acknowledged: Vec<String>,
    pub(super) told_to_try_again: bool,
    /// The last all-time total that a win announced.
    total: u64,
}

impl Stayer {
    pub(super) fn new(site: &Site, number: usize) -> Self {
        let member = site
            .discord
            .member(&format!("P{number}"), GUILDS[number % 2]);
        Self {
            member,
            acknowledged: Vec::new(),
            told_to_try_again: false,
            total: 0,
        }
    }

    /// Plays until it is dropped. The board says where the game stands, whatever became of the last
    /// guess.
    pub(super) async fn play(&mut self) {
        loop {
            let mut board = self.member.run("newgame").await;
            let mut solver = Solver::default();
            for line in board
                .text()
                .lines()
                .filter(|line| line.contains('🐂') && !line.contains("Bull"))
            {
                let words: Vec<_> = line.split_whitespace().collect();
                solver.learn(
                    words[1],
                    (words[3].parse().unwrap(), words[5].parse().unwrap()),
                );
            }
            while let Some(guess) = solver
                .next_guess()
                .filter(|_| board.button("Guess").is_some())
            {
                board = self.member.guess(&guess).await;
                if board.text().contains("Solo") {
                    solver.learn(&guess, board.feedback());
                    self.acknowledged.push(guess);
                }
            }
            if board.text().contains("All time: ") {
                self.total = board.number_after("All time: ");
            } else if board.text().contains("try again") {
                self.told_to_try_again = true;
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }

    pub(super) async fn audit(&self, site: &Site) {
        let games = stored_games(
            &mut site.database().await,
            &format!("player = {}", self.member.id),
        )
        .await;
        // In order, among any that were committed but never acknowledged.
        let mut stored = games.iter().flat_map(|game| &game.guesses);
        assert!(
            self.acknowledged
                .iter()
                .all(|guess| stored.any(|stored| stored == guess)),
            "an acknowledged guess is lost"
        );

        let mut due = 0;
        for StoredGame {
            guesses, is_won, ..
        } in &games
        {
            assert!(
                guesses.is_sorted_by(|a, b| a < b),
                "a guess counted twice: {guesses:?}"
            );
            due += [1000, 500, 200, 100, 50, 20, 10, 5, 2, 1]
                .get(guesses.len().saturating_sub(1))
                .filter(|_| *is_won)
                .unwrap_or(&0);
        }
        assert!(due >= self.total, "acknowledged points are lost");
        assert_eq!(self.member.points().await, due);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_full_disk_gives_an_error_and_half_writes_nothing() {
    let site = Site::on_sqlite().await;
    // A limit on the size of a file fails writes as a full disk does, and needs no privilege.
    let bot = site
        .spawn(&[
            "sh",
            "-c",
            r#"trap "" XFSZ; ulimit -f 2000; exec "$0" "$@""#,
        ])
        .connected()
        .await;
    let mut player = Stayer::new(&site, 0);
    tokio::select! {
        () = player.play() => {}
        () = until("two failures", async || bot.log().matches("disk").count() >= 2) => {}
    }
    assert!(player.told_to_try_again && !player.acknowledged.is_empty());
    assert_eq!(bot.get("/healthz").await.0, 503);
    assert!(
        bot.log()
            .lines()
            .filter(|line| line.contains("ERROR"))
            .all(|line| line.contains("disk")),
        "{}",
        bot.log()
    );
    bot.kill().await;
    let _bot = site.restart().await;
    player.audit(&site).await;
}

#[tokio::test]
async fn a_corrupt_file_exits_78_and_is_not_overwritten() {
    let site = Site::on_sqlite().await;
    let junk = "not a database ".repeat(100);
    std::fs::write(site.path("bullpen.db"), &junk).unwrap();
    let (code, said) = site.run(&["serve"], "").await;
    assert!(
        code == 78 && said.contains("bullpen.db is damaged") && said.contains("bullpen restore"),
        "{said}"
    );
    assert_eq!(
        std::fs::read_to_string(site.path("bullpen.db")).unwrap(),
        junk
    );
}

#[tokio::test]
async fn a_recount_that_was_cut_short_is_finished_at_the_next_start() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let points = ada.win().await;
    bot.kill().await;
    site.execute("UPDATE players SET stale = 1; UPDATE totals SET total = 123456")
        .await;
    let _bot = site.restart().await;
    until("the recount", async || ada.points().await == points).await;
}

#[tokio::test]
async fn kills_during_an_upgrade_lose_nothing() {
    let site = Site::new().await;
    let many_games = "INSERT INTO games (id, guild, player, kind, mode, secret, guesses, hints,
                      private, state, touched, started, ended)
        SELECT i + 1, 419430400, 107461271869, 'solo', 'classic', '673', '673', 0, 0, 'won', 2, 1, 2
        FROM n";
    site.fill_as_format_1(&format!("{} {many_games}", counting_to(20_000)))
        .await;
    site.discord.state().guilds.push(419_430_400);
    let mut kills_in_format_1 = 0;
    // Ever later, until one comes too late to stop it.
    for wait in (0..).map(|attempt| Duration::from_millis(10 << attempt)) {
        let bot = site.spawn(&[]);
        until("the migration", async || {
            bot.log().contains("migrating the database")
        })
        .await;
        tokio::time::sleep(wait).await;
        bot.kill().await;
        assert_eq!(site.number("SELECT COUNT(*) FROM games").await, 20_015);
        if site
            .number("SELECT MAX(version) FROM _sqlx_migrations")
            .await
            > 1
        {
            break;
        }
        kills_in_format_1 += 1;
    }
    assert!(kills_in_format_1 > 0);
    let _bot = site.restart().await;
    let mut ada = site.discord.member("Ada", 419_430_400);
    ada.id = 107_461_271_869;
    assert_eq!(ada.points().await, 700);
    assert!(
        ada.guess("6732")
            .await
            .text()
            .contains("2 guesses and 1 hint")
    );
}
