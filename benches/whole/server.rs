//! The server, on loopback.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::support::Home;
use crate::support::http::{Browser, Server};
use crate::{peak_memory, percentile};

const ROOMS: usize = 30;
const PLAYERS: usize = 1000;
/// Seconds of play in each of the rounds.
const MOVES: usize = 10;
const ROUNDS: usize = 3;
const LETTERS: &str = "etaoinshrdlcumwfgypbvkjxqz";

pub fn moves() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut browser = server.browser();
    let front = browser.get("/");
    let mut loads: BTreeSet<_> = ["/assets/"]
        .iter()
        .flat_map(|start| {
            front.all(start, "\"").into_iter().map(move |rest| format!("{start}{rest}"))
        })
        .collect();
    let scripts = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/pages/script"));
    let folder = front.all("src=\"/assets/", "/")[0];
    for script in scripts.unwrap() {
        loads.insert(format!("/assets/{folder}/{}", script.unwrap().file_name().display()));
    }
    let bytes = front.bytes + loads.iter().map(|url| browser.get(url).bytes).sum::<usize>();
    println!("The front page with its {} files: {:.0} KB", loads.len(), bytes as f64 / 1024.0);

    let mut times = Vec::new();
    while times.len() < 1000 {
        let mut page = browser.post("/new/hangman", &[]);
        for letter in LETTERS.split_inclusive(|_| true) {
            let start = Instant::now();
            page = browser.play(&page, "guess", letter);
            times.push(start.elapsed());
            if page.has("Hangman").body.contains("Play again") {
                break;
            }
        }
    }
    println!(
        "A move: median {:.2?}, 99th percentile {:.2?}",
        percentile(&mut times, 50),
        percentile(&mut times, 99)
    );
}

/// Every player and host holds a stream. Each player moves once a second, and every 11 seconds all
/// the hosts change rounds at once.
pub fn rooms() {
    rlimit::increase_nofile_limit(1 << 16).unwrap();
    let home = Home::new();
    let server = Server::start(&home);
    let follow = |browser: &mut Browser, url: &str| {
        let mut stream = browser.events(url).connection;
        std::thread::spawn(move || std::io::copy(&mut stream, &mut std::io::sink()));
    };
    let hosts = [(); ROOMS].map(|()| {
        let mut host = server.browser();
        let list = host.upload("list", b"photosynthesis\ncounterclockwise\nunderstanding");
        let url = host.post("/rooms", &[("list", list.field("list")), ("lives", "26")]).url;
        follow(&mut host, &url);
        (host, url)
    });
    let players = (0..PLAYERS).map(|nth| {
        let (mut player, url) = (server.browser(), hosts[nth % ROOMS].1.clone());
        player.post(&url, &[("do", "join"), ("name", &format!("Player {nth}"))]).has("You are in");
        follow(&mut player, &url);
        (nth, player, url)
    });
    let players: Vec<_> = players.collect();

    let start = Instant::now() + Duration::from_secs(1);
    let wait_for = move |second: f64| {
        let due = start + Duration::from_secs_f64(second);
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        due
    };
    let hosts = hosts.map(|(mut host, url)| {
        std::thread::spawn(move || {
            for round in 0..ROUNDS {
                wait_for((round * (MOVES + 1)) as f64 + 0.3);
                for action in ["close", "open"] {
                    assert_eq!(
                        host.post(&url, &[("do", action), ("round", &round.to_string())]).status,
                        200
                    );
                }
            }
        })
    });
    let players = players.into_iter().map(|(nth, mut player, url)| {
        let mut play = move |(round, turn): (usize, usize)| {
            // The time counts from when the move was due, so a backlog cannot hide.
            let due =
                wait_for((round * (MOVES + 1) + turn + 1) as f64 + nth as f64 / PLAYERS as f64);
            let fields = [
                ("round", &*(round + 1).to_string()),
                ("turn", &turn.to_string()),
                ("guess", &LETTERS[turn..=turn]),
            ];
            let page = player.post(&url, &fields);
            player.received.clear();
            (
                due.elapsed(),
                page.status == 200
                    && page.body.contains(&format!("name=\"turn\" value=\"{}\"", turn + 1)),
            )
        };
        let turns = (0..ROUNDS).flat_map(|round| (0..MOVES).map(move |turn| (round, turn)));
        std::thread::spawn(move || turns.map(&mut play).collect::<Vec<_>>())
    });
    let players: Vec<_> = players.collect();
    let (mut times, made): (Vec<_>, Vec<_>) =
        players.into_iter().flat_map(|player| player.join().unwrap()).unzip();
    hosts.into_iter().for_each(|host| host.join().unwrap());
    println!(
        "{PLAYERS} players in {ROOMS} rooms, {} moves: median {:.1?}, 99th percentile {:.1?}, {} errors, {:.0} MB",
        times.len(),
        percentile(&mut times, 50),
        percentile(&mut times, 99),
        made.iter().filter(|made| !**made).count(),
        peak_memory(server.talk.child.id()),
    );
}
