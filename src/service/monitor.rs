//! Serving `/healthz` and `/metrics`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::connect_info::{ConnectInfo, Connected};
use axum::http::{StatusCode, header};
use axum::routing::get;
use axum::serve::IncomingStream;
use tokio::net::TcpListener;

use super::health::{Health, KnownStates};
use crate::discord::Metrics;
use crate::store::Store;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// The address of this machine that a client connected to.
#[derive(Clone)]
struct Reached(Option<SocketAddr>);

impl Connected<IncomingStream<'_, TcpListener>> for Reached {
    fn connect_info(stream: IncomingStream<'_, TcpListener>) -> Self {
        Self(stream.io().local_addr().ok())
    }
}

impl Reached {
    /// Whether a listener on `address` alone would have got this connection.
    fn is_within(&self, address: SocketAddr) -> bool {
        let is_covered = |ip: IpAddr| match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => ip.is_ipv4(),
            own => own.is_unspecified() || own == ip,
        };
        self.0.is_some_and(|reached| {
            reached.port() == address.port() && is_covered(reached.ip().to_canonical())
        })
    }
}

/// `/healthz` is served at `http_addr`, and at `port` on every address. `/metrics` is only at
/// `http_addr`.
pub(super) async fn listen(
    mut http_addr: Option<SocketAddr>,
    port: Option<u16>,
    store: Store,
    states: KnownStates,
    metrics: Arc<Metrics>,
) -> Result<()> {
    let mut listeners = match port {
        Some(port) => on_every_address(port).await,
        None => Vec::new(),
    };
    if let Some(address) = &mut http_addr {
        if listeners.is_empty() || port != Some(address.port()) {
            let listener = TcpListener::bind(*address)
                .await
                .with_context(|| format!("could not listen on HTTP_ADDR {address}"))?;
            *address = listener.local_addr()?;
            listeners.push(listener);
        }
        tracing::info!("/healthz and /metrics are at http://{address}");
    }

    let finishes = store.finishes.clone();
    let health = Arc::new(Health::new(store, states.clone()));
    let healthz = async move || match health.fault().await {
        None if health.is_starting() => (
            StatusCode::OK,
            "ok, but waiting for Discord; the log says why\n".into(),
        ),
        None => (StatusCode::OK, "ok\n".into()),
        Some(fault) => (StatusCode::SERVICE_UNAVAILABLE, fault + "\n"),
    };
    let metrics = async move |ConnectInfo(reached): ConnectInfo<Reached>| {
        http_addr
            .filter(|&address| reached.is_within(address))
            .ok_or(StatusCode::NOT_FOUND)?;
        let states = states.get().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
        Ok::<_, StatusCode>((
            [(header::CONTENT_TYPE, OPEN_METRICS)],
            metrics.text(states, finishes.counts()).unwrap_or_default(),
        ))
    };
    let routes = Router::new()
        .route("/healthz", get(healthz))
        .route("/metrics", get(metrics));
    for listener in listeners {
        tokio::spawn(
            axum::serve(
                listener,
                routes
                    .clone()
                    .into_make_service_with_connect_info::<Reached>(),
            )
            .into_future(),
        );
    }
    Ok(())
}

/// On most systems the IPv6 listener takes IPv4 too, and the second is refused.
async fn on_every_address(port: u16) -> Vec<TcpListener> {
    let v6 = TcpListener::bind((Ipv6Addr::UNSPECIFIED, port)).await;
    let v4 = TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).await;
    match (&v6, &v4) {
        (Err(_), Err(error)) => {
            tracing::warn!(
                "could not listen on PORT {port}, so /healthz is not served there: {error}"
            )
        }
        _ => tracing::info!("/healthz is at port {port} of every address"),
    }
    v6.into_iter().chain(v4).collect()
}
