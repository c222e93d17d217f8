use crate::game::Zone;
use crate::zones::{UnclearZone, find_zone, zones_like};

#[test]
fn a_zone_is_found_as_people_name_it() {
    for (typed, name, july_noon) in [
        ("Oslo", "Europe/Oslo", "14:00"),
        (" new  york ", "America/New_York", "08:00"),
        ("São Paulo", "America/Sao_Paulo", "09:00"),
        ("Kiev", "Europe/Kiev", "15:00"),
        ("buenos aires", "America/Argentina/Buenos_Aires", "09:00"),
        ("istanbul", "Asia/Istanbul", "15:00"),
        ("america/new york", "America/New_York", "08:00"),
        ("EST", "America/New_York", "08:00"),
        ("Eastern Standard Time", "America/New_York", "08:00"),
        ("北京时间", "Asia/Shanghai", "20:00"),
        ("臺北", "Asia/Taipei", "20:00"),
        ("МСК", "Europe/Moscow", "15:00"),
        ("Санкт-Петербург", "Europe/Moscow", "15:00"),
        ("India", "Asia/Kolkata", "17:30"),
        ("UK", "Europe/London", "13:00"),
        ("San Francisco", "America/Los_Angeles", "05:00"),
        ("St. John’s", "America/St_Johns", "09:30"),
        ("Oslo time", "Europe/Oslo", "14:00"),
        ("CET", "CET", "14:00"),
        ("GMT+7", "UTC+07:00", "19:00"),
        ("utc − 3", "UTC-03:00", "09:00"),
        ("+05:30", "UTC+05:30", "17:30"),
        ("+0545", "UTC+05:45", "17:45"),
        ("UTC+5.5", "UTC+05:30", "17:30"),
        ("GMT+0", "UTC", "12:00"),
        ("Etc/GMT+2", "Etc/GMT+2", "10:00"),
    ] {
        let zone = find_zone(typed).unwrap();
        let time = zone
            .local("2026-07-01T12:00Z".parse().unwrap())
            .strftime("%H:%M")
            .to_string();
        assert_eq!((zone.name(), &*time), (name, july_noon), "{typed}");
        assert_eq!(
            (Zone::named(name), zones_like(typed)),
            (Some(zone), vec![name.to_owned()])
        );
    }
    assert_eq!(
        Zone::named("EST")
            .unwrap()
            .local("2026-07-01T12:00Z".parse().unwrap())
            .hour(),
        7,
        "a stored name keeps its meaning"
    );
}

#[test]
fn an_unclear_zone_gets_choices_that_work() {
    let choices = |typed| match find_zone(typed) {
        Err(UnclearZone {
            is_ambiguous,
            choices,
            ..
        }) => (is_ambiguous, choices.join(" ")),
        other => panic!("{typed}: {other:?}"),
    };
    assert_eq!(
        choices("IST"),
        (true, "Asia/Kolkata Europe/Dublin Asia/Jerusalem".into())
    );
    assert_eq!(
        choices("San Juan"),
        (
            true,
            "America/Puerto_Rico America/Argentina/San_Juan".into()
        )
    );
    assert_eq!(choices("Stockh"), (false, "Europe/Stockholm".into()));
    for typed in [
        "Atlantis", "MUT", "CHAT", "UTC+15", "+05:99", "+é5", "GMT+", "+1é",
    ] {
        assert_eq!(choices(typed), (false, String::new()), "{typed}");
    }
}
