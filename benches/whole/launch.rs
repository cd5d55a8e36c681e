//! The first frame and the statistics, with an empty store and with 100,000 games in it.

use std::time::{Duration, Instant};

use parlour::games::hangman;
use parlour::kit::{Action, Answers, Tool};
use parlour::session::{Activity, Player, Started};
use parlour::store::Store;

use crate::support::{Home, terminal::Terminal};
use crate::{peak_memory, percentile};

const GAMES: usize = 100_000;

pub fn run() {
    let homes = [Home::new(), Home::new()];
    // One sync for each move would take minutes, so the games are played where there is no disk.
    let scratch = tempfile::tempdir_in("/dev/shm").unwrap();
    let file = scratch.path().join("parlour.db");
    let mut player = Player::in_terminal(Store::open(&file, Duration::ZERO).unwrap(), Some(1));
    for _ in 0..GAMES {
        let started = Activity::Game(hangman::GAME).start(&Answers::default(), &mut player);
        let Ok(Started::Game(mut session)) = started else { panic!("no game") };
        session.act(Action::Guess("e".into())).unwrap();
        session.act(Action::Use(Tool::GiveUp)).unwrap();
    }
    drop(player);
    homes[1].write("data/parlour.db", std::fs::read(file).unwrap());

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
