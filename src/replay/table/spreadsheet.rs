//! CSV that a spreadsheet shows as it was meant.

/// Writes CSV with the byte-order mark by which spreadsheets know UTF-8.
pub fn to_csv(headers: &[String], rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    const CANNOT_FAIL: &str = "rows are as long as the header, and memory takes any write";
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    writer.write_record(headers).expect(CANNOT_FAIL);
    for row in rows {
        writer.write_record(row).expect(CANNOT_FAIL);
    }
    writer.into_inner().expect(CANNOT_FAIL)
}

/// A field that stays text. A spreadsheet would run `-1 + manhattan` as a formula of its own, and
/// take `1/2` for a date and `3:7` for a time.
pub fn text(text: &str) -> String {
    const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
    const DATE_SIGNS: [char; 3] = ['/', '-', ':'];
    let is_like_a_date = text.contains(DATE_SIGNS)
        && text
            .chars()
            .all(|mark| mark.is_ascii_digit() || mark == ' ' || DATE_SIGNS.contains(&mark));
    if text.starts_with(FORMULA_STARTS) || is_like_a_date {
        format!("'{text}")
    } else {
        text.into()
    }
}
