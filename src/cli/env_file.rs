//! `.env`: reading it however an editor saved it, and setting one variable in it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::fault::{Fatal, unwritable};

const NAME: &str = ".env";
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Far more than any settings or token take.
const LARGEST_FILE: u64 = 64 * 1024;

/// Empty if the working folder has no such file.
pub(super) fn text() -> Result<String, Fatal> {
    let text = if Path::new(NAME).is_file() {
        read(Path::new(NAME))
    } else {
        Ok(String::new())
    };
    text.map_err(|error| Fatal(format!("{NAME} cannot be read: {error}.")))
}

pub(super) fn read(path: &Path) -> io::Result<String> {
    text_of(File::open(path)?)
}

/// UTF-8, or UTF-16 with the mark that Windows puts first.
pub(super) fn text_of(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::Error::other(format!(
            "it is over the limit of {} KiB",
            LARGEST_FILE / 1024
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

/// Replaces the file whole or not at all, with one that only its owner can read. Returns where it
/// is.
pub(super) fn set(name: &str, value: &str) -> Result<PathBuf, Fatal> {
    // Through a link, which must stay one.
    let target = || std::path::absolute(fs::read_link(NAME).unwrap_or(NAME.into()));
    let path = fs::canonicalize(NAME)
        .or_else(|_| target())
        .unwrap_or(NAME.into());
    if path.is_dir() {
        return Err(Fatal(format!(
            "{} is a folder, where a file is needed. Move it away.",
            path.display()
        )));
    }
    let text = with_variable(&text()?, name, value);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Fatal(format!(
            "{NAME} is not UTF-8, so writing it would spoil its other lines. Save it as UTF-8."
        )));
    }
    let folder = path.parent().unwrap_or(&path);
    let replace = || {
        let mut file = NamedTempFile::new_in(folder)?;
        // Under sudo, the user who runs the bot must keep the file.
        #[cfg(unix)]
        if let Ok(old) = path.metadata() {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
        }
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        io::Result::Ok(file.persist(&path).map(drop)?)
    };
    replace().map_err(|error| match error.kind() {
        io::ErrorKind::ResourceBusy => Fatal(format!(
            "{} is mounted as a single file, so it cannot be replaced. Set {name} in it on the \
             host, or mount its folder.",
            path.display()
        )),
        cause => unwritable(folder, &cause),
    })?;
    Ok(path)
}

/// Every other line stays as it is.
fn with_variable(text: &str, name: &str, value: &str) -> String {
    let is_its = |line: &str| parse_line(trimmed(line)).is_ok_and(|(found, _)| found == name);
    let lines: Vec<_> = text.split_inclusive(['\n', '\r']).collect();
    if !lines.iter().any(|line| is_its(line)) {
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = if text.is_empty() || text.ends_with(['\n', '\r']) {
            ""
        } else {
            ending
        };
        return format!("{text}{gap}{name}={value}{ending}");
    }
    let rewritten = |line: &str| {
        line.replacen(
            line.trim_end_matches(['\n', '\r']),
            &format!("{name}={value}"),
            1,
        )
    };
    lines
        .into_iter()
        .map(|line| {
            if is_its(line) {
                rewritten(line)
            } else {
                line.into()
            }
        })
        .collect()
}

fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The last value that is not empty wins. An error names its line, but never repeats it.
pub(super) fn parse(text: &str) -> Result<HashMap<String, String>, Fatal> {
    let mut variables = HashMap::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        let line = trimmed(line);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) = parse_line(line).map_err(|cause| {
            Fatal(format!(
                "line {number} of .env {cause}. Correct that line, or delete it."
            ))
        })?;
        if !value.is_empty() {
            variables.insert(name, value);
        }
    }
    Ok(variables)
}

/// Without the spaces and quotes around it, which `docker --env-file` passes on.
pub(super) fn unquoted(value: &str) -> &str {
    let value = value.trim();
    QUOTES
        .iter()
        .find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(value)
        .trim()
}

/// dotenvy would expand `$` in a password, choke on a space or a Windows path, and put the line in
/// its error. So it gets one line at a time, with the value made literal.
fn parse_line(line: &str) -> Result<(String, String), &'static str> {
    const SHAPE: &str = "is not of the form NAME=value";
    if line.contains('\0') {
        return Err("is not plain text; save the file as UTF-8");
    }
    let (name, rest) = line.split_once('=').ok_or(SHAPE)?;
    let value = match QUOTES
        .iter()
        .find_map(|&(open, close)| Some((rest.trim_start().strip_prefix(open)?, close)))
    {
        Some((quoted, close)) => {
            quoted
                .split_once(close)
                .ok_or("has a quote that is never closed")?
                .0
        }
        None => rest
            .replace('\t', " ")
            .find(" #")
            .map_or(rest, |comment| &rest[..comment])
            .trim(),
    };
    let literal = format!("{}='{}'", name.trim(), value.replace('\'', r"'\''"));
    dotenvy::from_read_iter(literal.as_bytes())
        .next()
        .and_then(Result::ok)
        .ok_or(SHAPE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved(bytes: &[u8]) -> Result<HashMap<String, String>, String> {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        parse(&read(file.path()).map_err(|error| error.to_string())?)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_values() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["# Réglages", "", "A=1", "B=två"].join(ending);
            let marked = format!("\u{feff}{text}");
            let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(
                    saved(bytes).unwrap(),
                    [("A".into(), "1".into()), ("B".into(), "två".into())].into()
                );
            }
            assert!(
                saved(&little[2..])
                    .unwrap_err()
                    .contains("save the file as UTF-8")
            );
        }
        assert_eq!(saved(b"# R\xe9glages in Latin-1\nA=1").unwrap()["A"], "1");
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        assert!(saved(&[b'#'; 64 * 1024]).is_ok());
        assert_eq!(
            saved(&[b'#'; 64 * 1024 + 1]).unwrap_err(),
            "it is over the limit of 64 KiB"
        );
    }

    #[test]
    fn setting_a_variable_keeps_every_other_line() {
        for (before, after) in [
            ("", "A=new\n"),
            ("B=1", "B=1\nA=new\n"),
            ("# A=old\r\nAB=1\r\n", "# A=old\r\nAB=1\r\nA=new\r\n"),
            (
                "# Yours\nA=\n\nB='x' # why\n",
                "# Yours\nA=new\n\nB='x' # why\n",
            ),
            (
                "export A = \"old\"\r\nB=1\r\nA=older",
                "A=new\r\nB=1\r\nA=new",
            ),
        ] {
            assert_eq!(with_variable(before, "A", "new"), after);
        }
    }

    #[test]
    fn values_are_literal() {
        for (line, value) in [
            ("A=Bot abc", "Bot abc"),
            ("export A = \"pa$word\" # why", "pa$word"),
            ("A='it # stays'", "it # stays"),
            ("A=it's#1 # a note", "it's#1"),
            (r"A=C:\new folder\bot.db", r"C:\new folder\bot.db"),
            ("A=“curly”", "curly"),
            ("A=x=y", "x=y"),
            ("A=\nA=second\nA= # unset", "second"),
        ] {
            assert_eq!(parse(line).unwrap()["A"], value, "{line}");
        }
    }

    #[test]
    fn an_error_names_the_line_and_not_the_secret() {
        for line in ["hunter2", "A=\"hunter2", "MY TOKEN=hunter2", "=hunter2"] {
            let error = parse(&format!("B=1\r\n{line}")).unwrap_err().to_string();
            assert!(
                error.starts_with("line 2 of .env") && !error.contains("hunter2"),
                "{error}"
            );
        }
    }
}
