//! Finding the time zone that a manager means.

use icu_normalizer::DecomposingNormalizer;
use jiff::tz;

use super::common_names::COMMON_NAMES;
use crate::game::Zone;

/// A line for each zone: its name, and then what people call it, folded. `tests/cldr.rs` beside
/// this writes it.
pub(super) const CLDR_NAMES: &str = include_str!("names_in_cldr.tsv");
/// The most that Discord shows.
const SUGGESTIONS: usize = 25;
const CHOICES_IN_A_REFUSAL: usize = 3;
/// Anything shorter is more likely an abbreviation than the start of a city.
const SHORTEST_START: usize = 5;

#[derive(Debug, PartialEq)]
pub(crate) struct UnclearZone {
    pub(crate) typed: String,
    pub(crate) is_ambiguous: bool,
    /// The zones that it could mean, or else some with names like it.
    pub(crate) choices: Vec<String>,
}

/// Takes an IANA name, an offset, an abbreviation, or a city or zone in any of the languages.
pub(crate) fn find_zone(typed: &str) -> Result<Zone, UnclearZone> {
    let meant = meanings(&folded(typed));
    if let [only] = &meant[..]
        && let Some(zone) = Zone::named(only)
    {
        return Ok(zone);
    }
    let most = if meant.is_empty() && folded(typed).len() < SHORTEST_START {
        0
    } else {
        CHOICES_IN_A_REFUSAL
    };
    let choices = zones_like(typed).into_iter().take(most).collect();
    Err(UnclearZone {
        typed: typed.into(),
        is_ambiguous: meant.len() > 1,
        choices,
    })
}

pub(crate) fn zones_like(typed: &str) -> Vec<String> {
    let wanted = folded(typed);
    let meant = meanings(&wanted);
    if !meant.is_empty() {
        return meant;
    }
    let mut names: Vec<_> = regional_names()
        .filter(|name| folded(name).contains(&wanted))
        .collect();
    // A match at the start of a name or of its city comes first.
    names.sort_by_cached_key(|name| {
        (
            !folded(name)
                .split('/')
                .any(|part| part.starts_with(&wanted)),
            name.clone(),
        )
    });
    for zone in zones_named_in_cldr(|name| name.starts_with(&wanted)) {
        if !names.contains(&zone) {
            names.push(zone);
        }
    }
    names.truncate(SUGGESTIONS);
    names
}

/// The names of the zones that this is exactly.
fn meanings(wanted: &str) -> Vec<String> {
    let bare = wanted
        .trim_end_matches(" time")
        .trim_end_matches(" standard");
    if let Some((_, zones)) = COMMON_NAMES
        .iter()
        .find(|(names, _)| names.split(", ").any(|name| name == bare))
    {
        return zones.iter().map(|&zone| zone.into()).collect();
    }
    let is_it = |name: &String| folded(name) == wanted;
    if let Some(name) = offset_name(wanted).or_else(|| {
        tz::db()
            .available()
            .map(|name| name.to_string())
            .find(is_it)
    }) {
        return vec![name];
    }
    let mut cities: Vec<_> = regional_names()
        .filter(|name| folded(name).rsplit('/').next() == Some(bare))
        .collect();
    if cities.is_empty() {
        return zones_named_in_cldr(|name| name == wanted);
    }
    cities.sort();
    // A city's old and new names are one zone.
    let changes = |name: &String| {
        let zone = tz::TimeZone::get(name).ok()?;
        Some(
            zone.following(jiff::Timestamp::UNIX_EPOCH)
                .take(200)
                .map(|it| (it.timestamp(), it.offset()))
                .collect::<Vec<_>>(),
        )
    };
    cities.dedup_by_key(|name| changes(name));
    cities
}

fn zones_named_in_cldr(is_meant: impl Fn(&str) -> bool) -> Vec<String> {
    let lines = CLDR_NAMES.lines().filter_map(|line| line.split_once('\t'));
    lines
        .filter(|(_, names)| names.split('\t').any(&is_meant))
        .map(|(zone, _)| zone.into())
        .collect()
}

/// `gmt+7`, `utc-3` or `+05:30` as `UTC+07:00`, with the sign that people mean.
fn offset_name(wanted: &str) -> Option<String> {
    let wanted = wanted.replace(' ', "");
    let offset = wanted
        .strip_prefix("gmt")
        .or(wanted.strip_prefix("utc"))
        .unwrap_or(&wanted);
    let (sign, digits) = offset
        .split_at_checked(1)
        .filter(|(sign, _)| ["+", "-"].contains(sign))?;
    let (hours, minutes) = match digits.split_once([':', '.']) {
        Some((hours, "5")) if digits.contains('.') => (hours, "30"),
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "00"),
    };
    let hours = hours
        .parse::<u8>()
        .ok()
        .filter(|&hours| hours <= if sign == "+" { 14 } else { 12 })?;
    let name = if (hours, minutes) == (0, "00") {
        "UTC".into()
    } else {
        format!("UTC{sign}{hours:02}:{minutes}")
    };
    ["00", "30", "45"].contains(&minutes).then_some(name)
}

/// Without names like `Etc/GMT+2`, which mean the opposite of what people expect.
pub(super) fn regional_names() -> impl Iterator<Item = String> {
    tz::db()
        .available()
        .map(|name| name.to_string())
        .filter(|name| name.contains('/') && !name.starts_with("Etc/") || name == "UTC")
}

/// In lower case, without accents or punctuation, and with single spaces.
pub(super) fn folded(text: &str) -> String {
    let plain = DecomposingNormalizer::new_nfkd()
        .normalize(text)
        .to_lowercase()
        .replace(['−', '–'], "-")
        .replace('_', " ");
    let plain = plain
        .replace(". ", " ")
        .replace(|c| matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’'), "");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
#[test]
fn every_common_name_leads_to_zones_that_exist() {
    let missing = COMMON_NAMES
        .iter()
        .flat_map(|(_, zones)| *zones)
        .find(|zone| Zone::named(zone).is_none());
    assert_eq!(missing, None);
}
