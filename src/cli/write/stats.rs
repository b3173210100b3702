//! How many boards are at each distance.

use super::Format;
use crate::error::Result;
use crate::puzzle::Board;
use crate::table::Table;

const BAR_WIDTH: u64 = 50;

/// The counts of boards by their distance from `goal`: a chart, CSV rows, or one JSON object.
pub fn stats(table: &Table, goal: &Board, format: Format) -> Result<String> {
    let counts = table.counts(goal)?;
    let by_distance = || (0u64..).zip(counts.iter().copied());
    let boards: u64 = counts.iter().sum();
    let mean = by_distance()
        .map(|(distance, count)| distance * count)
        .sum::<u64>() as f64
        / boards as f64;
    let (shape, metric, greatest) = (goal.shape(), table.metric(), counts.len() - 1);

    Ok(match format {
        Format::Json => {
            let object = serde_json::json!({
                "shape": shape.to_string(),
                "metric": metric.to_string(),
                "goal": format!("{goal:#}"),
                "boards": boards,
                "mean": mean,
                "greatest": greatest,
                "counts": counts,
            });
            format!("{object}\n")
        }
        Format::Csv => {
            let rows = by_distance().map(|(distance, count)| format!("{distance},{count}\n"));
            std::iter::once("distance,count\n".to_owned())
                .chain(rows)
                .collect()
        }
        Format::Text => {
            let most = counts.iter().copied().max().unwrap_or(1);
            let row = |(distance, count): (u64, u64)| {
                let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
                format!("{distance:>8}  {count:>9}  {bar}\n")
            };
            let chart: String = by_distance().map(row).collect();
            format!(
                "distance     boards\n{chart}\n\
                 {boards} boards reach {goal} ({shape}, {metric}-tile moves): \
                 mean {mean:.4}, greatest {greatest}\n"
            )
        }
    })
}
