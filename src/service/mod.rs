//! `bullpen serve`: the bot as a long-running process.

mod janitor;
mod monitor;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use secrecy::SecretString;
use tokio::time::timeout;

use crate::commands::App;
use crate::discord::{self, Application, FatalCloses, Fleet, Gateway, GatewayInfo, Metrics, Responder, Rest, Shards};
use crate::store::{Location, Store};

// Together under the five seconds in which the process promises to exit.
const TIME_FOR_REPLIES: Duration = Duration::from_millis(3500);
const TIME_TO_CLOSE: Duration = Duration::from_millis(600);

pub(crate) struct Settings {
    pub(crate) token: SecretString,
    pub(crate) api_url: String,
    pub(crate) database: Location,
    pub(crate) backup_dir: Option<PathBuf>,
    pub(crate) http_addr: Option<SocketAddr>,
    pub(crate) shards: Option<Shards>,
    pub(crate) rate_limit: u32,
}

struct Running {
    store: Store,
    responder: Arc<Responder>,
    gateway: Arc<Gateway>,
}

/// Runs until a signal asks it to stop, or until a fault that waiting would not mend.
pub(crate) async fn serve(settings: Settings, closes: FatalCloses) -> Result<()> {
    let mut stop = Box::pin(stop_signal()?);
    let Running { store, responder, gateway } = tokio::select! {
        () = &mut stop => return Ok(()),
        running = start(settings) => running?,
    };
    let mut shards = tokio::spawn(gateway.clone().run());
    let ended = tokio::select! {
        () = stop => Ok(()),
        fatal = closes.first() => Err(fatal.into()),
        ended = &mut shards => return ended?,
    };

    tracing::info!("stopping");
    gateway.close();
    // The gateway first, so that an interaction that is already on its way is still answered.
    let _ = timeout(TIME_TO_CLOSE, &mut shards).await;
    shards.abort();
    if timeout(TIME_FOR_REPLIES, responder.drain()).await.is_err() {
        tracing::warn!("some replies were still unsent");
    }
    let _ = timeout(TIME_TO_CLOSE, store.close()).await;
    ended
}

async fn start(settings: Settings) -> Result<Running> {
    let Settings { token, api_url, database, backup_dir, http_addr, shards, rate_limit } = settings;
    tracing::info!("Bullpen {} is starting, with its database at {database}", env!("CARGO_PKG_VERSION"));
    let backup_dir = janitor::usable_backup_dir(backup_dir, &database)?;
    let store = Store::open(&database, backup_dir.as_deref()).await?;
    let rest = Rest::new(&api_url, &token)?;
    let recommended = GatewayInfo::fetch(&rest).await?.shards;
    let application = Application::fetch(&rest).await?;
    if let Some(fault) = application.fault() {
        tracing::error!("{fault}");
    }

    let fleet = Arc::new(Fleet::new(shards.unwrap_or(Shards::all(recommended))));
    let metrics = Arc::new(Metrics::default());
    if let Some(address) = http_addr {
        monitor::listen(address, store.clone(), fleet.clone(), metrics.clone()).await?;
    }
    discord::register(&rest, &application).await?;
    tracing::info!("add {} to a server: {}", application.name, application.invite_link());

    let app = Arc::new(App::new(store.clone(), rate_limit));
    let responder = Arc::new(Responder::new(app, rest, &application, metrics.clone()));
    tokio::spawn(janitor::run(store.clone(), fleet.clone(), metrics, backup_dir.map(|dir| (database, dir))));
    Ok(Running { store, gateway: Gateway::new(responder.clone(), fleet), responder })
}

/// Listens from the moment that it is called, not from when it is first awaited.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
