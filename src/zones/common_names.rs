//! Names for time zones that are not IANA's: abbreviations, countries and large cities.

/// Each name, and the zones that it could mean. Some are also IANA's names for zones with no summer
/// time.
pub(super) const COMMON_NAMES: &[(&str, &[&str])] = &[
    ("sast, south africa, cape town", &["Africa/Johannesburg"]),
    ("wat, nigeria", &["Africa/Lagos"]),
    ("cat", &["Africa/Maputo"]),
    ("eat, kenya", &["Africa/Nairobi"]),
    ("akst, akdt", &["America/Anchorage"]),
    ("art", &["America/Argentina/Buenos_Aires"]),
    (
        "cdt, ct, central, houston, dallas, austin",
        &["America/Chicago"],
    ),
    (
        "cst",
        &["America/Chicago", "Asia/Shanghai", "America/Mexico_City"],
    ),
    ("mdt, mt, mountain", &["America/Denver"]),
    ("mst", &["America/Denver", "America/Phoenix"]),
    ("adt", &["America/Halifax"]),
    (
        "ast",
        &["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    ),
    (
        "pst, pdt, pt, pacific, san francisco, san diego, seattle, las vegas, california",
        &["America/Los_Angeles"],
    ),
    (
        "est, edt, et, eastern, new york city, nyc, boston, washington dc, philadelphia, atlanta, \
         miami",
        &["America/New_York"],
    ),
    (
        "us, usa, united states",
        &["America/New_York", "America/Chicago", "America/Los_Angeles"],
    ),
    (
        "san juan",
        &["America/Puerto_Rico", "America/Argentina/San_Juan"],
    ),
    ("brt, rio de janeiro, brasilia", &["America/Sao_Paulo"]),
    ("nst, ndt", &["America/St_Johns"]),
    ("ottawa", &["America/Toronto"]),
    (
        "canada",
        &["America/Toronto", "America/Edmonton", "America/Vancouver"],
    ),
    ("ict, thailand", &["Asia/Bangkok"]),
    ("vietnam, hanoi", &["Asia/Ho_Chi_Minh"]),
    ("hkt", &["Asia/Hong_Kong"]),
    ("wib", &["Asia/Jakarta"]),
    ("idt", &["Asia/Jerusalem"]),
    ("pkt, pakistan, lahore", &["Asia/Karachi"]),
    (
        "india, delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad",
        &["Asia/Kolkata"],
    ),
    ("ist", &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    ("pht, philippines", &["Asia/Manila"]),
    ("kst, korea, south korea, busan", &["Asia/Seoul"]),
    (
        "china, beijing, shenzhen, guangzhou, 北京, 北京时间, 深圳, 广州",
        &["Asia/Shanghai"],
    ),
    ("sgt", &["Asia/Singapore"]),
    ("taiwan, 臺北, 台灣, 臺灣", &["Asia/Taipei"]),
    ("jst, osaka", &["Asia/Tokyo"]),
    ("acst, acdt", &["Australia/Adelaide", "Australia/Darwin"]),
    ("awst", &["Australia/Perth"]),
    ("aest, aedt", &["Australia/Sydney", "Australia/Brisbane"]),
    (
        "australia",
        &["Australia/Sydney", "Australia/Brisbane", "Australia/Perth"],
    ),
    ("netherlands", &["Europe/Amsterdam"]),
    ("eest", &["Europe/Athens"]),
    (
        "cest, germany, munich, hamburg, frankfurt, cologne",
        &["Europe/Berlin"],
    ),
    ("ireland", &["Europe/Dublin"]),
    ("ankara", &["Europe/Istanbul"]),
    ("ukraine", &["Europe/Kyiv"]),
    ("west", &["Europe/Lisbon"]),
    (
        "uk, united kingdom, britain, england, scotland, wales, manchester, edinburgh",
        &["Europe/London"],
    ),
    ("bst", &["Europe/London", "Asia/Dhaka"]),
    ("spain, barcelona", &["Europe/Madrid"]),
    (
        "msk, st petersburg, saint petersburg, мск, московское время, санкт-петербург",
        &["Europe/Moscow"],
    ),
    ("france", &["Europe/Paris"]),
    ("italy, milan", &["Europe/Rome"]),
    ("nzst, nzdt, new zealand, wellington", &["Pacific/Auckland"]),
];
