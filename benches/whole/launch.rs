//! The first frame and the statistics, with an empty store and with 100,000 games in it.

use std::time::{Duration, Instant};

use parlour::session::{Action, Order, Player, share::Puzzle};
use parlour::store::Store;
use parlour::words::Difficulty;

use crate::support::{Home, terminal::Terminal};
use crate::{peak_memory, percentile};

const GAMES: usize = 100_000;

pub fn run() {
    let homes = [Home::new(), Home::new()];
    let mut player = Player::new(Store::open(&homes[1].db()).unwrap(), Player::LOCAL, Some(1));
    for word in Difficulty::Medium.words().lines().cycle().take(GAMES) {
        let order = Order::Shared(Puzzle::of_secret(word).unwrap(), None);
        let mut session = player.start(&order).unwrap();
        session.act(Action::Guess("e".into())).unwrap();
        session
            .act(if word.len() % 4 == 0 { Action::GiveUp } else { Action::Guess(word.into()) })
            .unwrap();
    }
    drop(player);

    for args in ["", "hangman --players 1 --difficulty medium", "scramble"] {
        let mut times = [Vec::new(), Vec::new()];
        // Taking turns keeps the machine's noise out of the comparison.
        for at in [0, 1].repeat(41) {
            let start = Instant::now();
            let mut terminal = Terminal::parlour(&homes[at], args);
            terminal.sees("? help");
            times[at].push(start.elapsed());
            assert!(terminal.keys("\x03").ends());
        }
        let [empty, full] = times.map(|mut times| percentile(&mut times, 50));
        println!(
            "First frame of `parlour {args}`: {empty:.1?}; with {GAMES} games {full:.1?}, {:.2} times",
            full.div_duration_f64(empty)
        );
    }

    let mut terminal = Terminal::parlour(&homes[1], "");
    let process = terminal.sees("? help").child.process_id().unwrap();
    std::thread::sleep(Duration::from_millis(200));
    let before = cpu(process);
    std::thread::sleep(Duration::from_secs(2));
    println!(
        "The menu holds {:.1} MB, and in 2 s of waiting uses {:?} of CPU",
        peak_memory(process),
        cpu(process) - before
    );

    let stats = |_| {
        let start = Instant::now();
        assert_eq!(homes[1].json("stats --json")["hangman"]["played"], GAMES);
        start.elapsed()
    };
    println!("`parlour stats` on {GAMES} games: {:.0?}", percentile(&mut [(); 11].map(stats), 50));
}

/// How long all of a process's threads have run.
fn cpu(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let read = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat")).unwrap()
    };
    Duration::from_nanos(
        threads
            .flatten()
            .map(|thread| read(thread).split(' ').next().unwrap().parse::<u64>().unwrap())
            .sum(),
    )
}
