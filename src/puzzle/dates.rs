//! Recognising what a spreadsheet makes of a board with two columns, such as `10/23/45`.

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// Whether `text`, which is no board, is a date in one of the usual orders.
pub(crate) fn is_date(text: &str) -> bool {
    // Midnight may follow.
    let text = text.split_once(':').map_or(text, |(date, _)| {
        date.trim_end_matches(|c: char| c.is_ascii_digit())
            .trim_end_matches('T')
    });
    let text = text.trim().trim_matches('"').to_ascii_lowercase();
    let is_month = |part: &str| MONTHS.iter().any(|month| part.starts_with(month));
    let has_month = text.split(|c: char| !c.is_alphabetic()).any(is_month);
    let is_break = |c: char| "/-.".contains(c) || has_month && ", ".contains(c);
    // A letter for each part: a month's name, a year, or a number of one or two digits.
    let kind = |part: &str| match (part.parse::<u16>(), part.len()) {
        (Ok(1900..=2099), _) => 'y',
        (Ok(_), 1) => '1',
        (Ok(_), 2) => '2',
        _ if is_month(part) => 'm',
        _ => '?',
    };
    let kinds: String = text
        .split(is_break)
        .filter(|part| !part.is_empty())
        .map(kind)
        .collect();
    let has_lost_a_zero = text.contains('/') && kinds.contains('1') && kinds.ends_with('2');
    match kinds.len() {
        _ if kinds.contains('?') => false,
        2 => has_month,
        3 => has_month || kinds.matches('y').count() == 1 || has_lost_a_zero,
        _ => false,
    }
}
