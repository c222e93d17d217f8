use super::{actor, minute};
use crate::game::{
    Calendar, DailyResult, Membership, Mode, Period, Ranking, Retention, Scope, Score, Skill, Slot,
    Totals, Track, Zone,
};

const DAY: i64 = 24 * 60;

#[test]
fn a_place_is_kept_by_membership_and_then_by_play() {
    let last_day_kept = |retention: Retention| {
        (0..1000)
            .take_while(|&day| !retention.has_expired(minute(day * DAY)))
            .last()
    };
    let member = Retention::new(true, minute(0));
    let guest = Retention::new(false, minute(0));
    let removed = member.observing(false, minute(100 * DAY));
    assert_eq!(last_day_kept(member), Some(999));
    assert_eq!(
        last_day_kept(guest.observing(false, minute(DAY))),
        Some(365),
        "absence alone is no removal"
    );
    assert_eq!(
        last_day_kept(removed.observing(false, minute(120 * DAY))),
        Some(129)
    );
    assert_eq!(
        last_day_kept(removed.after_play(minute(100 * DAY + 1)).unwrap()),
        Some(466)
    );
    assert_eq!(
        removed.observing(true, minute(101 * DAY)).membership,
        Membership::Member
    );
    assert_eq!(guest.after_play(minute(DAY - 1)), None);
}

#[test]
fn what_a_clock_a_year_ahead_left_behind_spoils_nothing() {
    let mut calendar = Calendar::default();
    let mut totals = Totals::default();
    let future = minute(365 * DAY);
    let win = Score::Points {
        mode: Mode::USUAL,
        is_win: true,
        cost: Some(5),
        points: 50,
        is_hard: false,
    };
    calendar.move_to(Zone::named("Europe/Oslo").unwrap(), future);
    totals.add(win, future, &calendar, future);
    totals.add(win, minute(0), &calendar, minute(0));
    assert_eq!(calendar.daily(minute(0)).0.to_string(), "2026-03-04");

    let mut recounted = Totals::default();
    [minute(0), future]
        .into_iter()
        .for_each(|at| recounted.add(win, at, &calendar, minute(1)));
    for (period, points) in [
        (Period::Today, 50),
        (Period::Week, 50),
        (Period::Month, 50),
        (Period::All, 100),
    ] {
        let Scope { ranking, days } = Track::Points.scope(period, &calendar, minute(1));
        assert!(days.contains(&totals.0[&ranking].start));
        assert_eq!(
            [totals.0[&ranking].total, recounted.0[&ranking].total],
            [points; 2]
        );
    }
}

#[test]
fn a_streak_passes_over_a_void_day_and_ends_at_a_lost_or_missed_one() {
    let calendar = Calendar::default();
    let mut totals = Totals::default();
    let solved = DailyResult::Solved {
        guesses: 5,
        skill: Skill::Pending,
        is_late: false,
        predates_freezes: false,
    };
    let days = [
        (0, solved),
        (1, solved),
        (2, DailyResult::Void),
        (3, solved),
        (5, solved),
        (6, DailyResult::Unsolved),
    ];
    let lengths = days.map(|(day, result)| {
        let now = minute(day * DAY);
        totals.add(
            Score::Daily(calendar.daily(now), result),
            now,
            &calendar,
            now,
        );
        totals.0[&Ranking {
            track: Track::Streak,
            slot: Slot::All,
        }]
            .total
    });
    assert_eq!(
        (
            lengths,
            totals.0[&Ranking {
                track: Track::BestStreak,
                slot: Slot::All
            }]
                .total
        ),
        ([1, 2, 2, 3, 1, 0], 3)
    );
}

#[test]
fn a_daily_is_worth_finishing_across_a_day_that_a_change_of_zone_skipped() {
    let mut calendar = Calendar {
        zone: Zone::named("Pacific/Pago_Pago").unwrap(),
        ..Calendar::default()
    };
    let daily = super::daily_at(actor(1, 0), &calendar);
    let now = minute(DAY - 90);
    assert!(
        !daily.is_worth_finishing(&calendar, now),
        "it is still today's"
    );
    calendar.move_to(Zone::named("Pacific/Kiritimati").unwrap(), now);
    assert_eq!(calendar.daily(now).since(daily.day), 2);
    assert!(
        daily.is_worth_finishing(&calendar, now)
            && !daily.is_worth_finishing(&calendar, minute(2 * DAY))
    );
}
