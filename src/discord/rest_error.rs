//! Why a request to Discord failed, and whether to make it again.

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

const TOO_LATE: u32 = 10062;
const DAILY_COMMANDS_USED: u32 = 30034;
const ALREADY_ANSWERED: u32 = 40060;
/// A 429 that is not Discord's own and asks for longer than this is a ban of the whole address.
const SHORTEST_BAN: Duration = Duration::from_secs(10);
/// For a block that does not say how long it lasts.
const BLOCK_WAIT: Duration = Duration::from_secs(60);

/// Holds no URL, because an interaction's token is part of its URLs.
#[derive(Debug, thiserror::Error)]
pub(super) enum RestError {
    #[error("Discord answered {status}{body}")]
    Refused { status: StatusCode, body: ErrorBody },
    #[error("Discord has blocked this machine's address for {} s, after too many refused requests from it", .0.as_secs())]
    Banned(Duration),
    #[error(
        "Discord answered {0} with no reason, as its firewall does to an address that it has \
         blocked"
    )]
    Blocked(StatusCode),
    #[error("no answer from Discord: {cause}")]
    Unanswered {
        cause: String,
        may_have_arrived: bool,
    },
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    errors: Value,
}

impl RestError {
    /// `retry_after` is the header of that name, in seconds.
    pub(super) fn of_response(status: StatusCode, retry_after: Option<f64>, body: &[u8]) -> Self {
        let body: ErrorBody = serde_json::from_slice(body).unwrap_or_default();
        match retry_after.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(wait)
                if status == StatusCode::TOO_MANY_REQUESTS
                    && body.retry_after.is_none()
                    && wait > SHORTEST_BAN =>
            {
                Self::Banned(wait.min(Duration::from_hours(24)))
            }
            None if status == StatusCode::TOO_MANY_REQUESTS && body.retry_after.is_none() => {
                Self::Blocked(status)
            }
            _ if status == StatusCode::FORBIDDEN && body.message.is_empty() => {
                Self::Blocked(status)
            }
            _ => Self::Refused {
                status,
                body: ErrorBody {
                    retry_after: body.retry_after.or(retry_after),
                    ..body
                },
            },
        }
    }

    /// Discord's own, if it answered.
    pub(super) fn code(&self) -> Option<u32> {
        if let Self::Refused { body, .. } = self {
            Some(body.code)
        } else {
            None
        }
    }

    pub(super) fn is_already_answered(&self) -> bool {
        matches!(self, Self::Refused { body, .. } if body.code == ALREADY_ANSWERED)
    }

    /// Whether Discord could take the same request later, as it does once a limit has passed.
    pub(super) fn may_pass(&self) -> bool {
        match self {
            Self::Refused { status, body } => {
                status.is_server_error()
                    || *status == StatusCode::TOO_MANY_REQUESTS
                    || body.code == DAILY_COMMANDS_USED
            }
            Self::Banned(_) | Self::Blocked(_) | Self::Unanswered { .. } => true,
        }
    }

    pub(super) fn is_too_late(&self) -> bool {
        matches!(self, Self::Refused { body, .. } if body.code == TOO_LATE)
    }

    /// Whether Discord may have acted on the request all the same.
    pub(super) fn may_have_arrived(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error(),
            Self::Banned(_) | Self::Blocked(_) => false,
            Self::Unanswered {
                may_have_arrived, ..
            } => *may_have_arrived,
        }
    }

    /// How long Discord has asked the bot to wait, if it has.
    pub(super) fn wait_asked(&self) -> Option<Duration> {
        match self {
            Self::Refused {
                status: StatusCode::TOO_MANY_REQUESTS,
                body,
            } => Duration::try_from_secs_f64(body.retry_after?).ok(),
            Self::Banned(wait) => Some(*wait),
            Self::Blocked(_) => Some(BLOCK_WAIT),
            Self::Refused { .. } | Self::Unanswered { .. } => None,
        }
    }

    /// How long to wait before another attempt, if there should be one.
    pub(super) fn retry_in(&self, pause: Duration, may_repeat: bool) -> Option<Duration> {
        let is_worth_repeating = if self.may_have_arrived() {
            may_repeat
        } else {
            matches!(self, Self::Unanswered { .. })
        };
        self.wait_asked()
            .map(|wait| wait.max(pause))
            .or(is_worth_repeating.then_some(pause))
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let may_have_arrived = !error.is_connect() && !error.is_builder();
        Self::Unanswered {
            cause: format!("{:#}", anyhow::Error::from(error.without_url())),
            may_have_arrived,
        }
    }
}

impl fmt::Display for ErrorBody {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            code,
            message,
            errors,
            ..
        } = self;
        if message.is_empty() {
            Ok(())
        } else {
            write!(f, " (code {code}: {message}){}", complaints(errors, ""))
        }
    }
}

/// Discord nests each complaint under the path of its field. This gives
/// `; 3.description: Too long`.
fn complaints(errors: &Value, path: &str) -> String {
    let under = |(key, inner): (&String, &Value)| match inner.as_array() {
        Some(list) => list
            .iter()
            .map(|it| format!("; {path}: {}", it["message"].as_str().unwrap_or_default()))
            .collect(),
        None => complaints(inner, format!("{path}.{key}").trim_start_matches('.')),
    };
    errors
        .as_object()
        .into_iter()
        .flatten()
        .map(under)
        .collect()
}

#[cfg(test)]
#[test]
fn each_shape_of_refusal_gets_its_own_wait() {
    for (status, header, body, wait, words) in [
        (
            429,
            Some(3000.0),
            "<html>",
            Some(3000),
            "address for 3000 s",
        ),
        (
            429,
            Some(2.0),
            r#"{"message": "Slow down", "retry_after": 1}"#,
            Some(1),
            "(code 0: Slow down)",
        ),
        (429, None, "<html>", Some(60), "firewall"),
        (
            429,
            None,
            r#"{"message": "You are being blocked"}"#,
            Some(60),
            "firewall",
        ),
        (403, None, "<html>", Some(60), "firewall"),
        (
            403,
            None,
            r#"{"code": 50001, "message": "Missing Access"}"#,
            None,
            "Missing Access",
        ),
    ] {
        let error = RestError::of_response(
            StatusCode::from_u16(status).unwrap(),
            header,
            body.as_bytes(),
        );
        assert_eq!(error.wait_asked(), wait.map(Duration::from_secs), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
