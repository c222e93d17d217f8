//! `cargo bench --bench serve -- [NAME…]`: the real binary against the stand-in, on Linux.
//!
//! With `TEST_POSTGRES_URL` set, it runs on that server. docs/performance.md explains the figures.

mod coach;
mod crowd;
mod duel;
mod history;
mod large_modes;
mod load;
mod measure;
mod rushes;
#[path = "../../tests/support/mod.rs"]
mod support;
mod week;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(20_000).expect("room for a burst's connections");
    let named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let wants = |name: &str| named.is_empty() || named.iter().any(|wanted| wanted == name);
    if wants("throughput") {
        load::throughput().await;
    }
    if wants("taps") {
        load::taps().await;
    }
    if wants("languages") {
        load::languages().await;
    }
    if wants("paced") {
        load::paced().await;
    }
    if wants("crowd") {
        crowd::run(1_000).await;
        crowd::run(10_000).await;
    }
    if wants("upgrade") {
        history::upgrade(10_000).await;
    }
    if wants("backup") {
        history::backup(1_000_000).await;
    }
    if wants("export") {
        history::export(100_000).await;
        history::export(1_000_000).await;
    }
    if wants("coach") {
        coach::run().await;
    }
    if wants("large_modes") {
        large_modes::run().await;
    }
    if wants("duel") {
        duel::run().await;
    }
    if wants("mornings") {
        week::mornings().await;
    }
    if wants("deadlines") {
        rushes::deadlines().await;
    }
    if wants("burst") {
        rushes::burst().await;
    }
    if wants("contest") {
        week::contest().await;
    }
}
