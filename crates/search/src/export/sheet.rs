//! A kill table as CSV.

use crate::KillTable;

impl KillTable {
    /// One row for each life: `life`, `kill`, `tp` and `combo`.
    pub fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write =
            |row: [&str; 4]| writer.write_record(row).expect("memory takes every write");
        write(["life", "kill", "tp", "combo"]);
        for band in &self.bands {
            let combo = band.combo.join(" ");
            // A spreadsheet runs a cell that starts like a formula.
            let combo = if combo.is_empty() || combo.starts_with(char::is_alphanumeric) {
                combo
            } else {
                format!("'{combo}")
            };
            for (life, kill) in (band.from..).zip(&band.odds) {
                write([
                    &life.to_string(),
                    &kill.value().to_string(),
                    &band.tp.to_string(),
                    &combo,
                ]);
            }
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
