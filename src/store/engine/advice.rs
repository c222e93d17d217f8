//! What an owner can do when a database cannot be used.

use anyhow::anyhow;

use super::error::{Error, is_from_pooler};
use super::location::Location;
use crate::fault::{Fatal, clock_advice, unwritable};

// SQLite's result codes.
const BUSY: u32 = 5;
const READ_ONLY: u32 = 8;
const CORRUPT: u32 = 11;
const CANNOT_OPEN: u32 = 14;
const NOT_A_DATABASE: u32 = 26;

// PostgreSQL's codes, and classes of them.
const REFUSED_LOGIN: &str = "28";
const NO_SUCH_DATABASE: &str = "3D";
const TOO_MANY_CONNECTIONS: &str = "53300";

/// What to do about a certificate, by a word in rustls's error.
const TRUST_CURES: [(&str, &str); 3] = [
    (
        "CaUsedAsEndEntity",
        "The server's certificate is marked as an authority's, as `openssl req -x509` leaves it, \
         and so cannot be checked. Make it again with basicConstraints=CA:FALSE, or on a network \
         that you trust, use sslmode=require with no sslrootcert.",
    ),
    (
        "UnsupportedCertVersion",
        "The server's certificate is of version 1. Make it again with a subjectAltName, or on a \
         network that you trust, use sslmode=disable.",
    ),
    (
        "not valid for name",
        "Put the name that its certificate has in the URL, or check only its authority, with \
         sslmode=verify-ca.",
    ),
];
const USUAL_TRUST_CURE: &str = "If a private authority signed the server's certificate, give that \
    authority's in the URL, as sslrootcert=FILE. On a network that you trust, use sslmode=require \
    with no sslrootcert to encrypt without checking, or sslmode=disable if the server has no TLS.";

pub(in crate::store) fn damaged(location: &Location) -> Fatal {
    Fatal(format!(
        "{location} is damaged or is not a SQLite database, and was left untouched. \
         `bullpen restore FILE` puts a backup in its place."
    ))
}

/// Whether another process holds SQLite's write lock.
pub(in crate::store) fn is_busy(error: &Error, location: &Location) -> bool {
    !location.is_postgres() && sqlite_code(error) == BUSY
}

fn sqlite_code(error: &Error) -> u32 {
    error.code().parse::<u32>().unwrap_or_default() & 0xff
}

/// Explains a failure to connect.
pub(in crate::store) fn explain(error: Error, location: &Location) -> anyhow::Error {
    let Error::Database(cause) = &error else {
        return anyhow!("could not read {location}: {error}");
    };
    if let Location::File(path) = location {
        return match sqlite_code(&error) {
            CORRUPT | NOT_A_DATABASE => damaged(location).into(),
            READ_ONLY | CANNOT_OPEN => unwritable(path, &error).into(),
            _ => anyhow!("could not open {location}: {error}. Check that the disk has room."),
        };
    }
    let said = error.to_string();
    let code = error.code();
    if let Some(advice) = clock_advice(&said) {
        return anyhow!("could not trust {location}: {said}. {advice}");
    }
    if is_from_pooler(cause) {
        return Fatal(format!("could not use {location}: {said}")).into();
    }
    if code.is_empty() && (said.contains("certificate") || matches!(**cause, sqlx::Error::Tls(_))) {
        let cure = TRUST_CURES
            .iter()
            .find(|(word, _)| said.contains(word))
            .map_or(USUAL_TRUST_CURE, |(_, cure)| cure);
        return Fatal(format!(
            "could not trust {location}, so no password was sent: {said}. {cure}"
        ))
        .into();
    }
    let is_setting = matches!(**cause, sqlx::Error::Configuration(_));
    if is_setting || code.starts_with(REFUSED_LOGIN) || code.starts_with(NO_SUCH_DATABASE) {
        return Fatal(format!(
            "could not use {location}: {said}. Check the user, password, database and sslmode."
        ))
        .into();
    }
    if code == TOO_MANY_CONNECTIONS {
        return anyhow!(
            "could not use {location}: {said}. Close some of its other connections, or raise the \
             limit."
        );
    }
    anyhow!("could not reach {location}: {said}. Check that PostgreSQL is running there.")
}
