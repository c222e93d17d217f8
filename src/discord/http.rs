//! One HTTP exchange with Discord. With no proxy and no redirects, nothing goes to any host but the
//! API's.

use std::time::Duration;

use anyhow::Result;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Certificate, Client, RequestBuilder, StatusCode, redirect};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Route};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::rest_error::RestError;
use crate::game::Place;
use crate::queues::Queues;

/// What serenity's routes begin with.
pub(crate) const DISCORD: &str = "https://discord.com";
/// Shorter than any request's own limit that cannot be repeated, so that one which was never sent
/// is known as such.
const CONNECT_TIME: Duration = Duration::from_secs(4);
/// As many as there can be interactions in hand.
const MOST_CONNECTIONS: u64 = 4000;

pub(super) struct Http {
    client: Client,
    base: String,
    connections: Semaphore,
    /// When connections are short, each place has one request in the queue for them.
    places: Queues<Option<Place>>,
}

/// A request's body.
pub(super) enum Payload {
    None,
    Json(String),
    WithFile(String, CreateAttachment),
}

/// Whatever its status.
#[derive(Default)]
pub(super) struct Answer {
    pub(super) status: StatusCode,
    pub(super) headers: HeaderMap,
    pub(super) body: Vec<u8>,
}

impl Payload {
    pub(super) fn new(json: String, file: Option<CreateAttachment>) -> Self {
        match file {
            Some(file) => Self::WithFile(json, file),
            None => Self::Json(json),
        }
    }

    fn add_to(
        &self,
        request: RequestBuilder,
        method: LightMethod,
    ) -> reqwest::Result<RequestBuilder> {
        Ok(match self {
            Self::None if method == LightMethod::Get => request,
            // No content type, since Discord may refuse JSON with no body. And a PUT with no length
            // may get a 411.
            Self::None => request.header(CONTENT_LENGTH, 0),
            Self::Json(json) => request
                .header(CONTENT_TYPE, "application/json")
                .body(json.clone()),
            Self::WithFile(json, file) => {
                let file_type = mime_guess::from_path(&file.filename).first_or_octet_stream();
                let part = Part::bytes(file.data.clone())
                    .file_name(file.filename.clone())
                    .mime_str(file_type.as_ref())?;
                request.multipart(
                    Form::new()
                        .part("files[0]", part)
                        .text("payload_json", json.clone()),
                )
            }
        })
    }
}

impl Http {
    /// `authorities` are trusted beside the public ones.
    pub(super) fn new(
        base: &str,
        authorization: &str,
        authorities: &[Certificate],
    ) -> Result<Self> {
        let mut authorization = HeaderValue::from_str(authorization)?;
        authorization.set_sensitive(true);
        let client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .default_headers(HeaderMap::from_iter([(AUTHORIZATION, authorization)]))
            .no_proxy()
            .redirect(redirect::Policy::none())
            .connect_timeout(CONNECT_TIME)
            .pool_max_idle_per_host(64);
        let client = authorities
            .iter()
            .cloned()
            .fold(client, |client, it| client.add_root_certificate(it))
            .build()?;
        Ok(Self {
            client,
            base: base.into(),
            connections: Semaphore::new(room_for_connections()),
            places: Queues::default(),
        })
    }

    pub(super) async fn exchange(
        &self,
        (method, route): (LightMethod, Route<'_>),
        payload: &Payload,
        place: Option<Place>,
        time_limit: Duration,
    ) -> Result<Answer, RestError> {
        let _connection = self.connection_for(place).await;
        let url = [&self.base, route.path().trim_start_matches(DISCORD)].concat();
        let request = self
            .client
            .request(method.reqwest_method(), url)
            .timeout(time_limit);
        let mut response = payload.add_to(request, method)?.send().await?;
        let headers = std::mem::take(response.headers_mut());
        Ok(Answer {
            status: response.status(),
            headers,
            body: response.bytes().await?.into(),
        })
    }

    async fn connection_for(&self, place: Option<Place>) -> Option<SemaphorePermit<'_>> {
        if let Ok(free) = self.connections.try_acquire() {
            return Some(free);
        }
        let _turn = self.places.wait(place).await;
        self.connections.acquire().await.ok()
    }
}

/// Raises the limit on open files as far as the host allows, and takes under half of it. A request
/// that finds an idle connection while it is opening a new one holds both for a moment.
fn room_for_connections() -> usize {
    const FOR_OTHER_FILES: u64 = 128;
    let files =
        rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS + FOR_OTHER_FILES).unwrap_or(1024);
    (files.saturating_sub(FOR_OTHER_FILES) / 2).clamp(8, MOST_CONNECTIONS) as usize
}

#[cfg(all(test, target_os = "linux"))]
#[tokio::test]
async fn a_request_that_never_got_its_connection_is_known_not_to_have_arrived() {
    // Linux ignores those who knock once a listener's queue is full, as a firewall would.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let listener = socket.listen(0).unwrap();
    let address = listener.local_addr().unwrap();
    let _queued = tokio::net::TcpStream::connect(address).await.unwrap();
    let http = Http::new(&format!("http://{address}"), "Bot hunter2", &[]).unwrap();
    let exchange = http.exchange(
        (LightMethod::Post, Route::GatewayBot),
        &Payload::None,
        None,
        2 * CONNECT_TIME,
    );
    let error = exchange.await.err().unwrap();
    assert!(
        !error.may_have_arrived() && !error.to_string().contains("gateway"),
        "{error}"
    );
}
