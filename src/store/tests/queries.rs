use strum::VariantNames;

use super::{PLACE, storing};
use crate::game::{Kind, Style};
use crate::store::Location;
use crate::store::engine::sql::sql;
use crate::store::tables::{contests, duels, games, rankings, situation, totals, verdicts};

async fn column(query: String, name: &'static str) -> Vec<String> {
    let store = super::open(&Location::memory()).await.unwrap();
    store
        .read(PLACE)
        .all(sql!(query), |row| row.get(name))
        .await
        .unwrap()
}

#[tokio::test]
async fn the_hot_queries_scan_no_table() {
    for (query, indexes) in [
        (
            situation::SITUATION,
            &["games_in_hand", "games_by_channel", "games_due"][..],
        ),
        (games::HAND, &["games_in_hand"]),
        (games::DAILY, &["games_by_day"]),
        (
            games::UNSETTLED,
            &["games_in_hand", "games_due", "games_by_channel"],
        ),
        (duels::RECORD, &["pairs_by_player", "games_by_pair"]),
        (contests::PLAYED, &["games_by_contest"]),
        (totals::SCORES, &["games_by_player"]),
        (verdicts::UNJUDGED, &["games_unjudged"]),
        (verdicts::HAS_UNJUDGED, &["games_unjudged_by_place"]),
        (rankings::PAGE, &["totals_ranking"]),
        (
            rankings::STANDING,
            &[
                "totals_ranking",
                "(player=? AND place=? AND track=? AND slot=?)",
            ],
        ),
        (rankings::LISTED, &["totals_ranking"]),
    ] {
        let steps = column(format!("EXPLAIN QUERY PLAN {query}"), "detail").await;
        assert!(
            indexes
                .iter()
                .all(|index| steps.iter().any(|step| step.contains(index))),
            "{steps:?}"
        );
        assert!(
            steps.iter().all(|step| !step.starts_with("SCAN")
                || ["chosen", "CONSTANT ROW", "games_unjudged"]
                    .iter()
                    .any(|it| step.contains(it))),
            "{steps:?}"
        );
    }
}

#[test]
fn no_query_names_a_kind_of_game() {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/store/tables")).unwrap();
    for file in folder.map(|entry| entry.unwrap().path()) {
        let source = std::fs::read_to_string(&file).unwrap();
        for name in Kind::all()
            .map(Kind::name)
            .chain(Style::VARIANTS.iter().copied())
        {
            assert!(
                !source.contains(&format!("'{name}'")),
                "{name} in {}",
                file.display()
            );
        }
        assert!(
            !source.contains("Game::Solo") && !source.contains("::KIND"),
            "{}",
            file.display()
        );
    }
}

#[tokio::test]
async fn sqlite_is_durable_and_new_enough() {
    let folder = tempfile::tempdir().unwrap();
    let store = super::open(&Location::File(folder.path().join("a #1 100%?.db")))
        .await
        .unwrap();
    let query = "SELECT journal_mode || synchronous || foreign_keys AS settings,
                 sqlite_version() AS version
        FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys";
    let row = storing(&store, 1, "Ada")
        .await
        .first(sql!(query), Ok)
        .await
        .unwrap()
        .unwrap();
    let [settings, version] =
        ["settings", "version"].map(|column| row.get::<String>(column).unwrap());
    assert_eq!(settings, "wal21");
    let query = "SELECT 1 WHERE sqlite_compileoption_used('ENABLE_QPSG')";
    let keeps_plans = store.read(PLACE).exists(sql!(query)).await.unwrap();
    assert!(
        keeps_plans,
        "without the flags in .cargo/config.toml, every move takes twice the CPU"
    );
    // Earlier versions can corrupt a database in WAL mode.
    assert!(
        version
            .split('.')
            .map(|part| part.parse().unwrap())
            .collect::<Vec<u32>>()
            >= vec![3, 51, 3]
    );
    assert!(folder.path().join("a #1 100%?.db").exists());
}
