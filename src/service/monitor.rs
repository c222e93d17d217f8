//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::discord::{Fleet, Metrics};
use crate::store::Store;

/// A reconnect takes a few seconds, and is no reason to restart the bot.
const TOLERATED_DOWNTIME: Duration = Duration::from_secs(30);
const DATABASE_TIME: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) async fn listen(address: SocketAddr, store: Store, fleet: Arc<Fleet>, metrics: Arc<Metrics>) -> Result<()> {
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("could not listen on HTTP_ADDR {address}"))?;
    tracing::info!("/healthz and /metrics are at http://{}", listener.local_addr()?);
    let watched = fleet.clone();
    let healthz = async move || match fault(&store, &watched).await {
        None => (StatusCode::OK, "ok\n".into()),
        Some(fault) => (StatusCode::SERVICE_UNAVAILABLE, fault + "\n"),
    };
    let metrics = async move || ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.text(&fleet).unwrap_or_default());
    let routes = Router::new().route("/healthz", get(healthz)).route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn fault(store: &Store, fleet: &Fleet) -> Option<String> {
    if !matches!(timeout(DATABASE_TIME, store.ping()).await, Ok(Ok(()))) {
        return Some("the database does not answer".into());
    }
    fleet.downtimes().into_iter().find_map(|(shard, downtime)| {
        let downtime = downtime.filter(|&downtime| downtime >= TOLERATED_DOWNTIME)?;
        Some(format!("shard {shard} has been down for {} s", downtime.as_secs()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::Shards;
    use crate::store::Location;

    #[tokio::test]
    async fn health_needs_the_database_and_every_shard() {
        let store = Store::open(&Location::Memory, None).await.unwrap();
        let fleet = Fleet::new(Shards::all(2));
        fleet.came_up(0, None);
        assert_eq!(fault(&store, &fleet).await, None, "a shard has time to connect");

        tokio::time::pause();
        tokio::time::advance(TOLERATED_DOWNTIME).await;
        tokio::time::resume();
        assert!(fault(&store, &fleet).await.unwrap().starts_with("shard 1 has been down"));
        fleet.came_up(1, None);
        assert_eq!(fault(&store, &fleet).await, None);

        store.close().await;
        assert_eq!(fault(&store, &fleet).await.unwrap(), "the database does not answer");
    }
}
