//! `bullpen serve`: the bot as a long-running process.

mod backups;
mod health;
mod monitor;
mod scheduler;
mod uptime;

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use futures_util::future::OptionFuture;
use tokio::time::timeout;

use crate::app::{App, Services};
use crate::commands;
use crate::discord::{
    Api, Application, Courier, DiscordClock, Gateway, GatewayInfo, Guilds, Metrics, Registration,
    Reports, Responder, Rest, SecondBot, ShardStates, Shards,
};
use crate::fault::Fatal;
use crate::store::{Storage, Store, Summary};
use backups::Backups;
use scheduler::Scheduler;
use uptime::Uptime;

// With the gateway's goodbye, under the five seconds in which the process promises to exit.
const TIME_FOR_REPLIES: Duration = Duration::from_millis(3500);
const TIME_TO_CLOSE: Duration = Duration::from_millis(600);

pub(crate) struct Settings {
    pub(crate) api: Api,
    pub(crate) storage: Storage,
    pub(crate) http_addr: Option<SocketAddr>,
    pub(crate) port: Option<u16>,
    pub(crate) shards: Option<Shards>,
    pub(crate) rate_limit: u32,
}

struct Running {
    store: Store,
    responder: Arc<Responder>,
    gateway: Arc<Gateway>,
    uptime: Arc<Uptime>,
    services: Arc<Services>,
}

/// Runs until a signal asks it to stop, or until a fault that waiting would not mend.
pub(crate) async fn serve(settings: Settings, reports: Reports) -> Result<()> {
    let mut signal = Box::pin(stop_signal()?);
    let storage = settings.storage.clone();
    let Running {
        store,
        responder,
        gateway,
        uptime,
        services,
    } = tokio::select! {
        () = &mut signal => return Ok(()),
        running = start(settings, reports) => running?,
    };
    let mut last_note = None;
    let stop = async {
        while store.has_its_files() && timeout(Duration::from_secs(1), &mut signal).await.is_err() {
        }
        last_note = Some(tokio::spawn(
            uptime.last_note(store.clone(), services.now()),
        ));
    };
    // The gateway ends first, so that an interaction that is already on its way is still answered.
    let mut ended = gateway.run(stop).await;
    let (drained, _) = tokio::join!(
        timeout(TIME_FOR_REPLIES, responder.drain()),
        timeout(TIME_FOR_REPLIES, OptionFuture::from(last_note))
    );
    if drained.is_err() {
        tracing::warn!("some replies were still unsent");
    }
    if !store.has_its_files() {
        let rescue = match store.rescue(&storage).await {
            Ok(copy) => format!(
                "Everything in it was saved: put it back with `bullpen restore {}`.",
                copy.display()
            ),
            Err(error) => {
                format!("It could not be saved ({error:#}), so restore the latest backup.")
            }
        };
        let database = &storage.database;
        ended = Err(Fatal(format!(
            "{database} or its log was deleted or replaced while in use. {rescue}"
        ))
        .into());
    }
    let _ = timeout(TIME_TO_CLOSE, store.close()).await;
    ended
}

async fn start(settings: Settings, reports: Reports) -> Result<Running> {
    let Settings {
        api,
        storage,
        http_addr,
        port,
        shards,
        rate_limit,
    } = settings;
    let database = &storage.database;
    tracing::info!(
        "Bullpen {} is starting, with its database at {database}",
        env!("CARGO_PKG_VERSION")
    );
    for warning in database.warnings() {
        tracing::warn!("{warning}");
    }
    storage.refuse_if_games_are_elsewhere().await?;
    let store = Store::open(&storage).await?;
    let is_newcomer = !Summary::of(database).await?.has_games();
    tokio::spawn(scheduler::fold_log(store.clone()));
    // Before Discord is asked anything, or a platform would restart a bot that is waiting out a
    // ban.
    let known_states = Arc::new(OnceLock::new());
    let metrics = Arc::new(Metrics::default());
    monitor::listen(
        http_addr,
        port,
        store.clone(),
        known_states.clone(),
        metrics.clone(),
    )
    .await?;
    let rest = Arc::new(Rest::new(api)?.waiting_out_limits());
    let recommended = GatewayInfo::fetch(&rest).await?.shards;
    let application = Application::fetch(&rest).await?;
    if let Some(fault) = application.fault() {
        tracing::error!("{fault}");
    }

    let states = Arc::new(ShardStates::new(shards.unwrap_or(Shards::all(recommended))));
    known_states.get_or_init(|| states.clone());
    let clock = rest.clock.clone();
    let uptime = Arc::new(Uptime::load(&store, states.clone()).await?);
    let guilds = Arc::new(Guilds::default());
    let mut services = services(store.clone(), clock.clone(), uptime.clone(), guilds.clone());
    services.invite_link = Some(application.invite_stem());
    let app = Arc::new(App::new(services, commands::all(), rate_limit));
    let registration = Registration::begin(rest.clone(), application.clone(), app.clone()).await?;
    tracing::info!(
        "add {} to a server: {}",
        application.name,
        application.invite_link()
    );
    if let Some(link) = application.user_install_link() {
        tracing::info!("or to your account, to play in any chat: {link}");
    }

    let responder = Arc::new(Responder::new(
        app.clone(),
        rest,
        guilds,
        &application,
        registration,
        metrics.clone(),
        SecondBot::new(is_newcomer),
    ));
    if states.shards.own.contains(&0) {
        tokio::spawn(scheduler::back_up_daily(
            Backups::new(storage),
            clock.clone(),
            metrics,
        ));
    }
    let services = app.services.clone();
    let courier = Courier::new(responder.clone(), states.clone());
    tokio::spawn(
        Scheduler {
            app,
            courier,
            clock,
            states: states.clone(),
            uptime: uptime.clone(),
        }
        .run(),
    );
    Ok(Running {
        store,
        gateway: Gateway::new(responder.clone(), states, reports),
        responder,
        uptime,
        services,
    })
}

/// What handlers learn of the world from Discord.
fn services(
    store: Store,
    clock: Arc<DiscordClock>,
    uptime: Arc<Uptime>,
    guilds: Arc<Guilds>,
) -> Services {
    let mut services = Services::new(store, move || clock.now());
    services.outages = Box::new(move |place, now| uptime.outage(place, now));
    services.servers = Box::new(move |place| guilds.server(place));
    services
}

/// Listens from the moment that it is called, not from when it is first awaited.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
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
