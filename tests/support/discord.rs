//! The stand-in's state, which tests read and steer.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc::UnboundedSender;

use super::guild::Layout;
use super::{GUILDS, Reply, gateway, rest};

pub(crate) const TOKEN: &str = "c3RhbmQtaW4.loopback.not-a-real-token";
pub(super) const APPLICATION: &str = "900000000000000009";

/// What happens to a reply instead of its being accepted.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    Status(u16),
    /// With Discord's own code.
    Code(u16, u32),
    RateLimit,
    /// To a route that does not exist, so following it is a fault.
    Redirect,
    Stall,
    /// The connection drops before the reply is looked at.
    Drop,
    /// The reply takes effect, and then the connection drops.
    DropAfter,
}

#[derive(Clone)]
pub(crate) struct Discord {
    pub(crate) url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub(crate) struct State {
    // Set by tests.
    pub(crate) guilds: Vec<u64>,
    pub(crate) layout: Layout,
    pub(crate) identifies_left: u32,
    pub(crate) endpoint_url: Option<&'static str>,
    pub(crate) failures: VecDeque<Failure>,
    /// For posts and roles.
    pub(crate) delivery_failures: VecDeque<Failure>,
    pub(crate) delivery_lag: Duration,
    pub(crate) close_on_identify: Option<u16>,
    pub(crate) close_on_resume: Option<u16>,
    pub(crate) refuse_connections: bool,
    /// Closes the next connection with no code, as soon as it is made.
    pub(crate) slams_the_door: bool,
    /// How many seconds Discord's clock is ahead of this machine's.
    pub(crate) clock_shift: i64,
    /// Between accepting a request and saying so.
    pub(crate) lag: Duration,
    /// How long an upload takes to arrive.
    pub(crate) upload_time: Duration,
    pub(crate) resume_delay: Duration,
    /// Answers every request as Discord does a banned address, for this many seconds.
    pub(crate) ban: Option<u64>,
    pub(crate) has_reset_token: bool,
    pub(crate) has_entry_point: bool,
    pub(crate) has_user_installs: bool,
    pub(crate) refuses_commands: bool,
    /// For attempts to register them.
    pub(crate) command_failures: VecDeque<Failure>,
    pub(crate) ready_delay: Duration,
    /// READY always is, being large on Discord.
    pub(crate) compresses_events: bool,
    pub(crate) gateway_url: Option<String>,
    /// Off in benchmarks, where nothing is resumed.
    pub(crate) keep_events: bool,

    // Read by tests.
    /// Everything that Discord would have refused.
    pub(crate) faults: Vec<String>,
    pub(crate) commands: Value,
    /// When each request for a post or a role came.
    pub(crate) deliveries: Vec<Instant>,
    pub(crate) posts: Vec<Value>,
    /// The path of each that is held.
    pub(crate) roles: Vec<String>,
    pub(crate) identifies: Vec<Instant>,
    pub(crate) resumes: Vec<Instant>,
    pub(crate) goodbyes: usize,
    pub(crate) requests: usize,

    pub(super) sessions: HashMap<u64, Session>,
    pub(super) exchanges: HashMap<String, Exchange>,
}

/// One shard's session, which outlives its socket.
pub(super) struct Session {
    pub(super) id: String,
    pub(super) total: u64,
    pub(super) sequence: u64,
    pub(super) events: Vec<String>,
    pub(super) socket: UnboundedSender<gateway::Outgoing>,
}

pub(super) struct Exchange {
    pub(super) interaction: Value,
    pub(super) sent: Instant,
    /// The type of the first response.
    pub(super) answered: Option<u64>,
    pub(super) private: bool,
    pub(super) replies: UnboundedSender<Reply>,
}

impl Discord {
    pub(crate) async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let state = State {
            guilds: GUILDS.into(),
            identifies_left: 1000,
            keep_events: true,
            ..State::default()
        };
        let discord = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::new(state.into()),
        };
        let routes = rest::routes(&discord)
            .route("/gateway", axum::routing::get(gateway::connect))
            .with_state(discord.clone());
        tokio::spawn(
            axum::serve(
                listener.tap_io(|stream| drop(stream.set_nodelay(true))),
                routes,
            )
            .into_future(),
        );
        discord
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state
            .lock()
            .unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// A pause that is measured in the bot's work, so that a slow machine gets as far in it as a
    /// quick one.
    pub(crate) async fn after_requests(&self, count: usize) {
        let total = self.state().requests + count;
        super::until("more requests", async || self.state().requests >= total).await;
    }

    pub(super) fn gateway_url(&self) -> String {
        self.url.replace("http", "ws") + "/gateway"
    }

    /// Sends an event to the shard that serves this server, or keeps it for a resume.
    pub(crate) fn dispatch(&self, guild: u64, name: &str, data: &Value) {
        let mut state = self.state();
        let shard = state
            .sessions
            .iter()
            .find(|&(&shard, session)| (guild >> 22) % session.total == shard);
        let shard = *shard.expect("a shard for this server").0;
        state.send(shard, name, data);
    }

    /// Closes every socket with this code, or with `None` just drops it.
    pub(crate) fn cut(&self, code: Option<u16>) {
        for session in self.state().sessions.values() {
            let _ = session.socket.send(gateway::Outgoing::Close(code));
        }
    }

    pub(crate) fn close_with_no_code(&self, shard: u64) {
        let _ = self.state().sessions[&shard]
            .socket
            .send(gateway::Outgoing::CloseWithNoCode);
    }

    pub(crate) fn forget_sessions(&self) {
        self.state()
            .sessions
            .values_mut()
            .for_each(|session| session.id.clear());
    }

    #[track_caller]
    pub(crate) fn assert_no_faults(&self) {
        assert_eq!(self.state().faults.clone(), [""; 0]);
    }
}

impl State {
    pub(super) fn send(&mut self, shard: u64, name: &str, data: &Value) {
        let session = self.sessions.get_mut(&shard).unwrap();
        session.sequence += 1;
        let event = format!(
            r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#,
            session.sequence
        );
        session
            .events
            .extend(self.keep_events.then(|| event.clone()));
        let is_compressed = self.compresses_events || name == "READY";
        let _ = session.socket.send(if is_compressed {
            gateway::compressed(&event)
        } else {
            gateway::Outgoing::Text(event)
        });
    }
}

/// A new id, greater than every earlier one.
pub(super) fn snowflake() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now =
        (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64 - 1_420_070_400_000) << 22;
    LAST.fetch_max(now, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed)
}

pub(crate) fn bot_user() -> Value {
    json!({"id": APPLICATION, "username": "Bullpen", "bot": true})
}
