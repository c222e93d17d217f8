//! The stand-in's gateway.

use std::io::Read;
use std::time::Instant;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::ZlibEncoder;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::discord::{APPLICATION, Session, bot_user, snowflake};
use super::{Discord, TOKEN};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub(super) enum Outgoing {
    Text(String),
    Compressed(Vec<u8>),
    Close(Option<u16>),
    CloseWithNoCode,
}

pub(super) fn compressed(event: &str) -> Outgoing {
    let mut bytes = Vec::new();
    ZlibEncoder::new(event.as_bytes(), Compression::fast())
        .read_to_end(&mut bytes)
        .unwrap();
    Outgoing::Compressed(bytes)
}

pub(super) async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    if discord.state().refuse_connections {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(|socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    // Longer than any test waits, so that a missed heartbeat cannot pass for a handled close.
    let _ = sender.send(say(json!({"op": 10, "d": {"heartbeat_interval": 120_000}})));
    if std::mem::take(&mut discord.state().slams_the_door) {
        return drop(socket.send(Message::Close(None)).await);
    }
    loop {
        tokio::select! {
            Some(next) = outgoing.recv() => match next {
                Outgoing::Text(text) => drop(socket.send(text.into()).await),
                Outgoing::Compressed(bytes) => drop(socket.send(Message::binary(bytes)).await),
                Outgoing::Close(None) => return,
                Outgoing::CloseWithNoCode => {
                    let _ = socket.send(Message::Close(None)).await;
                    while let Some(Ok(_)) = socket.recv().await {}
                    return;
                }
                Outgoing::Close(Some(code)) => {
                    let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
                    while let Some(Ok(_)) = socket.recv().await {}
                    return;
                }
            },
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(text))) => {
                    let payload: Value = serde_json::from_str(&text).unwrap();
                    let answer = match payload["op"].as_u64() {
                        Some(1) => Some(say(json!({"op": 11}))),
                        Some(2) => {
                            let delay = discord.state().ready_delay;
                            tokio::time::sleep(delay).await;
                            identify(&discord, &payload["d"], &sender)
                        }
                        Some(6) => {
                            let delay = discord.state().resume_delay;
                            tokio::time::sleep(delay).await;
                            resume(&discord, &payload["d"], &sender)
                        }
                        _ => None,
                    };
                    answer.map(|answer| sender.send(answer));
                }
                Some(Ok(Message::Close(_))) => discord.state().goodbyes += 1,
                _ => return,
            },
        }
    }
}

fn say(payload: Value) -> Outgoing {
    Outgoing::Text(payload.to_string())
}

fn identify(
    discord: &Discord,
    data: &Value,
    socket: &UnboundedSender<Outgoing>,
) -> Option<Outgoing> {
    let mut state = discord.state();
    state.identifies.push(Instant::now());
    state.identifies_left -= 1;
    let is_known = data["token"].as_str().unwrap().trim_start_matches("Bot ") == TOKEN;
    let is_privileged = data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0;
    if let Some(code) = (!is_known)
        .then_some(4004)
        .or(is_privileged.then_some(4014))
        .or(state.close_on_identify)
    {
        return Some(Outgoing::Close(Some(code)));
    }
    let [shard, total] = [0, 1].map(|at| data["shard"][at].as_u64().unwrap());
    let own: Vec<_> = state
        .guilds
        .iter()
        .copied()
        .filter(|guild| (guild >> 22) % total == shard)
        .collect();
    let guilds: Vec<_> = own
        .iter()
        .map(|guild| json!({"id": guild.to_string(), "unavailable": true}))
        .collect();
    let id = snowflake().to_string();
    let ready = json!({
        "v": 10, "user": bot_user(), "guilds": guilds, "session_id": id, "resume_gateway_url": discord.gateway_url(),
        "shard": [shard, total], "application": {"id": APPLICATION, "flags": 0},
    });
    state.sessions.insert(
        shard,
        Session {
            id,
            total,
            sequence: 0,
            events: Vec::new(),
            socket: socket.clone(),
        },
    );
    state.send(shard, "READY", &ready);
    for guild in own {
        let created = state.layout.guild_create(guild);
        state.send(shard, "GUILD_CREATE", &created);
    }
    None
}

fn resume(discord: &Discord, data: &Value, socket: &UnboundedSender<Outgoing>) -> Option<Outgoing> {
    let mut state = discord.state();
    state.resumes.push(Instant::now());
    if let Some(code) = state.close_on_resume {
        return Some(Outgoing::Close(Some(code)));
    }
    let Some((&shard, session)) = state
        .sessions
        .iter_mut()
        .find(|(_, session)| data["session_id"] == *session.id)
    else {
        return Some(say(json!({"op": 9, "d": false})));
    };
    session.socket = socket.clone();
    for missed in session
        .events
        .iter()
        .skip(data["seq"].as_u64().unwrap() as usize)
    {
        let _ = socket.send(Outgoing::Text(missed.clone()));
    }
    state.send(shard, "RESUMED", &json!({}));
    None
}
