//! The stand-in's REST API.

use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Path, Request, State};
use axum::http::Uri;
use axum::http::{HeaderMap, Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, patch, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::discord::APPLICATION;
use super::discord::snowflake;
use super::{Discord, Failure, PATIENCE, Reply, TOKEN, limits};

const EPHEMERAL: u64 = 64;

pub(super) fn routes(discord: &Discord) -> Router<Discord> {
    let api = Router::new()
        .route("/gateway/bot", get(gateway))
        .route("/oauth2/applications/@me", get(application))
        .route("/channels/{id}/messages", post(delivery))
        .route("/channels/{id}/messages/{post}", patch(edit_post))
        .route("/guilds/{id}/roles", get(roles))
        .route("/guilds/{id}/members/{member}", get(member))
        .route(
            "/guilds/{id}/members/{member}/roles/{role}",
            axum::routing::put(delivery).delete(delivery),
        )
        .route("/applications/{id}/commands", get(registered).put(register))
        .route("/interactions/{id}/{token}/callback", post(reply))
        .route("/webhooks/{id}/{token}", post(reply))
        .route("/webhooks/{id}/{token}/messages/@original", patch(reply))
        .layer(DefaultBodyLimit::max(10 << 20))
        .layer(from_fn_with_state(discord.clone(), edge));
    Router::new().nest("/api/v10", api).fallback(
        async |State(discord): State<Discord>, request: Request| {
            discord
                .state()
                .faults
                .push(format!("no such route: {}", request.uri()));
            StatusCode::NOT_FOUND
        },
    )
}

/// What stands in front of every route: the headers that it demands, the ban, the lag and the date.
async fn edge(State(discord): State<Discord>, request: Request, next: Next) -> Response {
    let (ban, lag, shift) = {
        let mut state = discord.state();
        state.requests += 1;
        state
            .faults
            .extend(header_fault(&request).map(String::from));
        (state.ban, state.lag, state.clock_shift)
    };
    if let Some(seconds) = ban {
        return (
            StatusCode::TOO_MANY_REQUESTS,
            [("retry-after", seconds.to_string())],
            "<html>Error 1015</html>",
        )
            .into_response();
    }
    let response = next.run(request).await;
    if !lag.is_zero() {
        tokio::time::sleep(lag).await;
    }
    let date = (jiff::Timestamp::now() + jiff::SignedDuration::from_secs(shift))
        .strftime("%a, %d %b %Y %H:%M:%S GMT");
    ([("date", date.to_string())], response).into_response()
}

fn header_fault(request: &Request) -> Option<&'static str> {
    let headers = request.headers();
    if !headers
        .get("user-agent")
        .is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot ("))
    {
        return Some("a request that does not say it is a bot's");
    }
    if headers.contains_key("content-type")
        && headers
            .get("content-length")
            .is_none_or(|length| length == "0")
    {
        return Some("a content type with no body");
    }
    (request.method() != Method::GET && !headers.contains_key("content-length"))
        .then_some("a body of no stated length")
}

fn refusal(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({"code": code, "message": "refused"})),
    )
        .into_response()
}

fn if_authorised(headers: &HeaderMap, body: Value) -> Response {
    if headers["authorization"] == format!("Bot {TOKEN}") {
        Json(body).into_response()
    } else {
        refusal(401, 0)
    }
}

async fn gateway(State(discord): State<Discord>, headers: HeaderMap) -> Response {
    if discord.state().has_reset_token {
        return refusal(401, 0);
    }
    let limit = json!({"total": 1000, "remaining": discord.state().identifies_left, "reset_after": 86_400_000, "max_concurrency": 1});
    let url = discord
        .state()
        .gateway_url
        .clone()
        .unwrap_or_else(|| discord.gateway_url());
    if_authorised(
        &headers,
        json!({"url": url, "shards": 1, "session_start_limit": limit}),
    )
}

async fn application(State(discord): State<Discord>, headers: HeaderMap) -> Response {
    let endpoint = discord.state().endpoint_url;
    let installs = if discord.state().has_user_installs {
        json!({"0": {}, "1": {}})
    } else {
        json!({"0": {}})
    };
    if_authorised(
        &headers,
        json!({"id": APPLICATION, "name": "Bullpen", "interactions_endpoint_url": endpoint, "integration_types_config": installs}),
    )
}

async fn registered(State(discord): State<Discord>, headers: HeaderMap) -> Response {
    let state = discord.state();
    let entry_point =
        json!({"id": "5", "type": 4, "name": "launch", "description": "Start", "handler": 2});
    let commands = limits::items(&state.commands)
        .iter()
        .filter(|command| command["type"] != 4)
        .cloned();
    if_authorised(
        &headers,
        commands
            .chain(state.has_entry_point.then_some(entry_point))
            .collect(),
    )
}

async fn register(
    State(discord): State<Discord>,
    headers: HeaderMap,
    Json(commands): Json<Value>,
) -> Response {
    let failure = discord.state().command_failures.pop_front();
    unless(failure, || overwrite_commands(&discord, &headers, commands)).await
}

fn overwrite_commands(discord: &Discord, headers: &HeaderMap, mut commands: Value) -> Response {
    let mut state = discord.state();
    if state.refuses_commands {
        let errors = json!({"3": {"description": {"_errors": [{"code": "BASE_TYPE_MAX_LENGTH", "message": "Too long."}]}}});
        return (
            StatusCode::BAD_REQUEST,
            Json(json!({"code": 50035, "message": "Invalid Form Body", "errors": errors})),
        )
            .into_response();
    }
    if state.has_entry_point
        && !limits::items(&commands)
            .iter()
            .any(|command| command["type"] == 4)
    {
        return refusal(400, 50240);
    }
    state.faults.extend(limits::command_faults(&commands));
    commands
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|command| command["id"] = snowflake().to_string().into());
    state.commands = commands.clone();
    if_authorised(headers, commands)
}

/// A callback, an edit or a follow-up, unless a failure is queued for it.
async fn reply(
    State(discord): State<Discord>,
    Path((_, token)): Path<(String, String)>,
    request: Request,
) -> Response {
    let is_edit = request.method() == Method::PATCH;
    let (body, file) = read_body(request).await;
    if !file.is_empty() {
        let time = discord.state().upload_time;
        tokio::time::sleep(time).await;
    }
    let failure = discord.state().failures.pop_front();
    unless(failure, || accept(&discord, &token, body, file, is_edit)).await
}

/// A post, or a change of role.
async fn delivery(
    State(discord): State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let (failure, lag) = {
        let mut state = discord.state();
        state.deliveries.push(Instant::now());
        (state.delivery_failures.pop_front(), state.delivery_lag)
    };
    tokio::time::sleep(lag).await;
    let act = || {
        let mut state = discord.state();
        let mut post = serde_json::from_slice::<Value>(&body).unwrap_or_default();
        state.roles.retain(|held| held != uri.path());
        state
            .roles
            .extend((method == Method::PUT).then(|| uri.path().into()));
        let is_repeat = post["enforce_nonce"] == true
            && state.posts.iter().any(|it| it["nonce"] == post["nonce"]);
        if method == Method::POST && !is_repeat {
            state.faults.extend(limits::message_faults(&post));
            state.faults.extend(
                (post["nonce"].as_str().unwrap_or_default().len() > 25)
                    .then(|| "a long nonce".into()),
            );
            if !state.layout.may_embed() {
                post["embeds"] = json!([]);
            }
            state.posts.push(post.clone());
        }
        if_authorised(
            &headers,
            json!({"id": state.posts.len().to_string(), "embeds": post["embeds"]}),
        )
    };
    unless(failure, act).await
}

async fn edit_post(
    State(discord): State<Discord>,
    Path((_, number)): Path<(u64, usize)>,
    Json(post): Json<Value>,
) {
    let mut state = discord.state();
    state.deliveries.push(Instant::now());
    state.faults.extend(limits::message_faults(&post));
    state.posts[number - 1] = post;
}

async fn roles(
    State(discord): State<Discord>,
    Path(guild): Path<String>,
    headers: HeaderMap,
) -> Response {
    if_authorised(&headers, discord.state().layout.all_roles(&guild).into())
}

async fn member(
    State(discord): State<Discord>,
    Path((guild, id)): Path<(u64, u64)>,
    headers: HeaderMap,
) -> Response {
    let state = discord.state();
    let theirs = format!("/guilds/{guild}/members/{id}/roles/");
    let held: Vec<_> = state
        .roles
        .iter()
        .filter_map(|path| path.strip_prefix(&theirs))
        .collect();
    if_authorised(&headers, json!({"roles": held}))
}

async fn unless(failure: Option<Failure>, act: impl FnOnce() -> Response) -> Response {
    match failure {
        None => return act(),
        Some(Failure::Status(status)) => return refusal(status, 0),
        Some(Failure::Code(status, code)) => return refusal(status, code),
        Some(Failure::RateLimit) => {
            return (
                StatusCode::TOO_MANY_REQUESTS,
                Json(json!({"retry_after": 0.3})),
            )
                .into_response();
        }
        Some(Failure::Redirect) => return Redirect::temporary("/elsewhere").into_response(),
        Some(Failure::Stall) => tokio::time::sleep(PATIENCE).await,
        Some(Failure::DropAfter) => drop(act()),
        Some(Failure::Drop) => {}
    }
    // Unwinding ends the connection's task with no response, and unlike a panic prints nothing.
    std::panic::resume_unwind(Box::new(()))
}

fn accept(discord: &Discord, token: &str, body: Value, file: Vec<u8>, is_edit: bool) -> Response {
    let mut state = discord.state();
    let Some(exchange) = state.exchanges.get_mut(token) else {
        return refusal(404, 10062);
    };
    let kind = body["type"].as_u64();
    let is_command = exchange.interaction["type"] == 2;
    let message = if kind.is_some() {
        body["data"].clone()
    } else {
        body
    };
    let flagged = message["flags"].as_u64().unwrap_or_default() & EPHEMERAL != 0;
    let mut faults = match (kind, exchange.answered) {
        (Some(_), Some(_)) => return refusal(400, 40060),
        (Some(_), None) if exchange.sent.elapsed() > Duration::from_secs(3) => {
            state.faults.push("a first response after 3 s".into());
            return refusal(404, 10062);
        }
        (None, None | Some(9)) => vec!["an edit or a follow-up with no response before it".into()],
        (Some(6 | 7), _) if is_command => vec!["an update with no message to update".into()],
        (Some(9), _) if exchange.interaction["type"] == 5 => {
            vec!["a form in answer to a form".into()]
        }
        (Some(9), _) => limits::form_faults(&message),
        (Some(5 | 6 | 8), _) => Vec::new(),
        _ => limits::message_faults(&message),
    };
    faults.extend(
        (file.is_empty() != limits::items(&message["attachments"]).is_empty())
            .then(|| "a file and its entry differ".into()),
    );
    if !faults.is_empty() {
        state.faults.extend(faults);
        return refusal(400, 50035);
    }
    if kind.is_some() {
        let was_private = exchange.interaction["message"]["flags"] == EPHEMERAL;
        exchange.answered = kind;
        exchange.private = if matches!(kind, Some(6 | 7)) {
            was_private
        } else {
            flagged
        };
    }
    if !matches!(kind, Some(5 | 6)) {
        let private = if kind.is_some() || is_edit {
            exchange.private
        } else {
            flagged
        };
        let first_response = exchange.answered.unwrap();
        let after = exchange.sent.elapsed();
        let _ = exchange.replies.send(Reply {
            first_response,
            message,
            file,
            private,
            after,
        });
    }
    StatusCode::NO_CONTENT.into_response()
}

async fn read_body(request: Request) -> (Value, Vec<u8>) {
    if request.headers()["content-type"] == "application/json" {
        return (
            Json::from_request(request, &())
                .await
                .map_or(Value::Null, |Json(body)| body),
            Vec::new(),
        );
    }
    let mut parts = Multipart::from_request(request, &()).await.unwrap();
    let mut read = (Value::Null, Vec::new());
    while let Some(part) = parts.next_field().await.unwrap() {
        match part.name().unwrap() {
            "payload_json" => {
                read.0 = serde_json::from_slice(&part.bytes().await.unwrap()).unwrap()
            }
            "files[0]" => {
                let extension = part.file_name().unwrap().rsplit('.').next().unwrap();
                assert!(
                    part.content_type()
                        .unwrap()
                        .contains(&format!("/{extension}")),
                    "{:?}",
                    part.headers()
                );
                read.1 = part.bytes().await.unwrap().into();
            }
            other => panic!("an unknown part, {other}"),
        }
    }
    read
}
