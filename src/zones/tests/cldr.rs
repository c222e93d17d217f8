//! Writes and verifies `names_in_cldr.tsv`, from the Unicode CLDR data in ICU4X, which the bot
//! itself need not carry.
//!
//! `WRITE_ZONES=1 cargo test --lib zones::tests::cldr` writes it again.

use std::collections::{BTreeMap, BTreeSet};

use icu_datetime::NoCalendarFormatter;
use icu_datetime::fieldsets::zone::{ExemplarCity, GenericLong, Location, SpecificLong};
use icu_time::zone::iana::IanaParserExtended;
use icu_time::zone::{UtcOffset, ZoneNameTimestamp};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::locales::Language;
use crate::zones::common_names::COMMON_NAMES;
use crate::zones::find_zone;
use crate::zones::finding::{CLDR_NAMES, folded, regional_names, zones_like};

/// One on each side of every zone's change to summer time.
const SEASONS: [&str; 2] = ["2027-01-15T12:00Z", "2027-07-15T12:00Z"];

fn offsets(zone: &str) -> [i32; 2] {
    SEASONS.map(|time| {
        TimeZone::get(zone)
            .unwrap()
            .to_offset(time.parse::<Timestamp>().unwrap())
            .seconds()
    })
}

/// Each name in one language, with a zone that has it.
fn names_in(locale: &str, zones: &BTreeMap<String, icu_time::TimeZone>) -> Vec<(String, String)> {
    let locale = locale.parse::<icu_locale_core::Locale>().unwrap().into();
    let city = NoCalendarFormatter::try_new(locale, ExemplarCity).unwrap();
    let country = NoCalendarFormatter::try_new(locale, Location).unwrap();
    let generic = NoCalendarFormatter::try_new(locale, GenericLong).unwrap();
    let seasonal = NoCalendarFormatter::try_new(locale, SpecificLong).unwrap();
    let mut names = Vec::new();
    for (zone, id) in zones {
        for seconds in offsets(zone) {
            let offset = UtcOffset::try_from_seconds(seconds).ok();
            let now = id
                .with_offset(offset)
                .with_zone_name_timestamp(ZoneNameTimestamp::far_in_future());
            let said = [
                city.format(&now).to_string(),
                country.format(&now).to_string(),
                generic.format(&now).to_string(),
                seasonal.format(&now).to_string(),
            ];
            // One with a digit is only an offset, for want of a name.
            let said = said
                .into_iter()
                .filter(|name| !name.contains(|c: char| c.is_ascii_digit()));
            names.extend(said.map(|name| (folded(&name), zone.clone())));
        }
    }
    names
}

/// Of the zones that share a name, such as Pacific Time, the best known one for each set of
/// offsets.
fn meant(zones: BTreeSet<String>) -> Vec<String> {
    let common_names = |zone: &String| {
        let own = COMMON_NAMES.iter().filter(|(_, known)| known[0] == zone);
        own.flat_map(|(names, _)| names.split(", ")).count()
    };
    let mut zones = Vec::from_iter(zones);
    zones.sort_by_key(|zone| std::cmp::Reverse(common_names(zone)));
    if common_names(&zones[0]) > 0 {
        zones.retain(|zone| common_names(zone) > 0);
    }
    let mut seen = BTreeSet::new();
    zones
        .into_iter()
        .filter(|zone| seen.insert(offsets(zone)))
        .collect()
}

fn table() -> String {
    let mut zones = BTreeMap::new();
    for name in regional_names().filter(|name| name != "UTC") {
        let found = IanaParserExtended::new().parse(&name);
        if found.canonical == name {
            zones.insert(name, found.time_zone);
        }
    }
    let mut zones_by_name: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let locales = Language::all()
        .map(|language| language.locale().tag)
        .chain(["es-419"]);
    for (name, zone) in locales.flat_map(|locale| names_in(locale, &zones)) {
        zones_by_name.entry(name).or_default().insert(zone);
    }
    let mut names_by_zone: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, zones) in zones_by_name {
        for zone in meant(zones) {
            names_by_zone.entry(zone).or_default().push(name.clone());
        }
    }
    names_by_zone
        .iter()
        .map(|(zone, names)| format!("{zone}\t{}\n", names.join("\t")))
        .collect()
}

#[test]
fn the_table_is_what_cldr_says() {
    if std::env::var_os("WRITE_ZONES").is_some() {
        return std::fs::write(
            concat!(env!("CARGO_MANIFEST_DIR"), "/src/zones/names_in_cldr.tsv"),
            table(),
        )
        .unwrap();
    }
    assert!(
        table() == CLDR_NAMES,
        "it has changed; the top of this file says how to write it again"
    );
}

#[test]
fn cities_and_zones_are_known_in_every_language() {
    for (typed, zone) in [
        ("Москва", "Europe/Moscow"),
        ("нью-йорк", "America/New_York"),
        ("東京", "Asia/Tokyo"),
        ("ﾛﾝﾄﾞﾝ", "Europe/London"),
        ("서울", "Asia/Seoul"),
        ("台北", "Asia/Taipei"),
        ("Wien", "Europe/Vienna"),
        ("Londres", "Europe/London"),
        ("Ciudad de Mexico", "America/Mexico_City"),
        ("Pacific Time", "America/Los_Angeles"),
        ("Mitteleuropäische Zeit", "Europe/Berlin"),
        ("日本標準時", "Asia/Tokyo"),
        ("中国标准时间", "Asia/Shanghai"),
    ] {
        assert_eq!(
            find_zone(typed).map(|it| it.name().to_owned()),
            Ok(zone.into()),
            "{typed}"
        );
    }
    assert_eq!(zones_like("Новоси"), ["Asia/Novosibirsk"]);
}
