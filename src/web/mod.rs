//! The browser front: pages made on the server, and one small script. See `docs/browser.md`.

mod assets;
mod board;
mod guard;
mod hall;
mod home;
mod limit;
mod lists;
mod page;
mod play;
mod qr;
mod room_pages;
mod rooms;
mod setup;
mod visit;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::sync::Semaphore;

use crate::store::Store;

/// The largest form, other than an upload.
const MAX_FORM: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("port {0} is in use; stop the program that has it, or choose another with --port")]
    Busy(u16),
    #[error("cannot listen on port {} ({})", .0, .1.kind())]
    Listen(u16, io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What all requests share.
struct App {
    store: Store,
    port: u16,
    lan: bool,
    /// With `--seed`, the seed for the next deal or move.
    seed: Option<AtomicU64>,
    /// Whether the store has said that it cannot save.
    unsaved: AtomicBool,
    /// Searches and uploads queue here, so that a core stays free for everybody's moves.
    slow_lane: Arc<Semaphore>,
    limits: limit::Limits,
    hall: hall::Hall,
}

/// Serves until Ctrl-C.
pub fn serve(store: Store, port: u16, lan: bool, seed: Option<u64>) -> Result<(), Error> {
    // Each player holds two connections, and the usual allowance is 1,024 or even 256 files.
    // Where it cannot be raised, a smaller crowd still plays.
    let _ = rlimit::increase_nofile_limit(1 << 16);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(32)
        .build()?;
    let served = runtime.block_on(listen(store, port, lan, seed));
    // Every move is already stored, so there is no need to wait for streams or searches.
    runtime.shutdown_background();
    served
}

async fn listen(store: Store, port: u16, lan: bool, seed: Option<u64>) -> Result<(), Error> {
    let address = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener =
        tokio::net::TcpListener::bind((address, port)).await.map_err(|error| {
            match error.kind() {
                io::ErrorKind::AddrInUse => Error::Busy(port),
                _ => Error::Listen(port, error),
            }
        })?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let app = Arc::new(App {
        hall: hall::Hall::reopen(&store),
        store,
        port: listener.local_addr()?.port(),
        lan,
        seed: seed.map(AtomicU64::new),
        unsaved: AtomicBool::new(false),
        slow_lane: Arc::new(Semaphore::new((cores - 1).clamp(1, 8))),
        limits: limit::Limits::default(),
    });
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let service = routes(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
    tokio::select! {
        biased;
        stopped = tokio::signal::ctrl_c() => Ok(stopped?),
        served = axum::serve(listener, service) => Ok(served?),
        kept = keep_time(app) => Ok(kept?),
    }
}

fn routes(app: Arc<App>) -> Router {
    let upload = DefaultBodyLimit::max(lists::MAX_UPLOAD + MAX_FORM);
    Router::new()
        .route("/", get(home::front))
        .route("/stats", get(home::stats))
        .route("/share", get(home::share).post(home::make_code))
        .route("/new/{game}", get(setup::options).post(setup::start))
        .route("/play/{code}", get(setup::shared))
        .route("/join", post(setup::join))
        .route("/game/{id}", get(play::show).post(play::act))
        .route("/game/{id}/review", get(play::review))
        .route("/lists", get(lists::all).post(lists::add).layer(upload))
        .route("/lists/{id}", get(lists::preview).post(lists::change))
        .route("/lists/{id}/worksheet", get(lists::worksheet))
        .route("/rooms", get(rooms::foyer).post(rooms::open))
        .route("/r/{code}", get(rooms::show).post(rooms::request))
        .route("/r/{code}/events", get(rooms::events))
        .route("/r/{code}/results.csv", get(rooms::csv))
        .route("/art/{file}", get(assets::art))
        .route("/assets/{file}", get(assets::file))
        .fallback(async || visit::Problem::missing())
        .layer(DefaultBodyLimit::max(MAX_FORM))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}

/// Prints the addresses, and then runs the rooms' clocks.
async fn keep_time(app: Arc<App>) -> io::Result<()> {
    // Whoever started the server may have read the first line and stopped listening.
    let _ = io::stdout().write_all(app.greeting().as_bytes());
    loop {
        let app = app.clone();
        let tick = tokio::task::spawn_blocking(move || {
            app.hall.tick();
            if let Some(warning) = app.store.warning() {
                app.unsaved.store(true, Ordering::Relaxed);
                let _ = writeln!(io::stderr(), "{warning}");
            }
        });
        tick.await?;
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

impl App {
    /// This machine's addresses on the local network, the likeliest first; none without `--lan`.
    fn lan_addresses(&self) -> Vec<Ipv4Addr> {
        let interfaces =
            if self.lan { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
        let mut found: Vec<_> = interfaces
            .iter()
            .filter_map(|interface| match interface.ip() {
                std::net::IpAddr::V4(address) if !address.is_loopback() => {
                    let unreal = [
                        "docker",
                        "br-",
                        "veth",
                        "virbr",
                        "vmnet",
                        "vbox",
                        "tun",
                        "utun",
                        "tailscale",
                        "wg",
                        "vEthernet",
                    ];
                    let unreal = unreal.iter().any(|name| interface.name.starts_with(name));
                    Some((unreal || !interface.is_oper_up(), !address.is_private(), address))
                }
                _ => None,
            })
            .collect();
        found.sort();
        found.into_iter().map(|(.., address)| address).collect()
    }

    fn greeting(&self) -> String {
        let port = self.port;
        let urls: Vec<_> = self
            .lan_addresses()
            .iter()
            .map(|address| format!("http://{address}:{port}/"))
            .collect();
        let others = match urls.first() {
            Some(first) => format!("On other devices: {}\n{}", urls.join(" or "), qr::text(first)),
            None if self.lan => {
                "This computer is on no network, so no other device can join.".into()
            }
            None => "Only this computer can open it; --lan lets in the local network.".into(),
        };
        format!(
            "http://127.0.0.1:{port}/\nOpen that in a browser. Ctrl-C stops the server.\n{others}\n"
        )
    }
}
