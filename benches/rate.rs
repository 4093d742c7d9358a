//! Prints the steps per CPU-second in `hall`, and the mean sizes, as JSON. `peers/compare` sets it
//! beside TextWorldExpress, and measures as its benchmark does: the median of five samples.

mod common;

use common::{EPISODE, Walker};
use cpu_time::ProcessTime;

fn main() {
    let locale = std::env::var("LOCALE").unwrap_or_else(|_| "en".to_owned());
    let episodes = std::env::var("EPISODES").map_or(4000, |count| count.parse().unwrap());
    let (mut walker, steps) = (Walker::new("hall", &locale), episodes * EPISODE);
    let mut rates = [0.0; 5].map(|_| {
        let start = ProcessTime::now();
        (0..steps).for_each(|_| walker.step());
        steps as f64 / start.elapsed().as_secs_f64()
    });
    rates.sort_by(f64::total_cmp);
    let [actions, reply, look] = walker.sizes.map(|total| total / (5 * steps));
    let line = serde_json::json!({
        "task": "hall", "steps_per_second": rates[2].round(), "actions": actions, "reply_chars": reply, "look_chars": look,
    });
    println!("{line}");
}
