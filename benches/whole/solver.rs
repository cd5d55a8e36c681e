//! The solver on large dictionaries, in CPU time.

use crate::support::Home;
use crate::{cpu, inputs, timed};

const REFERENCE: &str = "/usr/share/dict/american-english";

pub fn run() {
    let home = Home::new();
    let solve = |args: &str| {
        let [_, before] = cpu(std::process::id());
        let (output, time) = timed(|| home.command(args).output().unwrap());
        let spent = cpu(std::process::id())[1] - before;
        println!(
            "{args}: {spent:.2?} of CPU, in {time:.2?}\n  {}",
            String::from_utf8_lossy(&output.stdout).trim()
        );
    };
    for size in [200_000, 2_000_000] {
        home.write(&size.to_string(), inputs::dictionary(size));
        solve(&format!("solve ______ --json --dict {size}"));
    }
    match std::fs::read_to_string(REFERENCE) {
        Ok(text) => {
            home.write(
                "reference",
                text.lines().filter(|word| word.is_ascii()).collect::<Vec<_>>().join("\n"),
            );
            solve("solve --all --dict reference");
            solve("solve --all --exact --dict reference");
        }
        Err(error) => {
            println!("NOT MEASURED: playing every word needs Debian's wamerican ({error})")
        }
    }
}
