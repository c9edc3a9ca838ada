//! HTTP. Everything that it serves is in the program, so no request can name a file.

mod page;
mod routes;
mod throttle;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use pegline_rules::pegs::Params;
use pegline_toy::Toy;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use crate::limits;
use crate::room::Room;

const HEAD_BYTES: usize = 16 << 10;

/// It serves until the runtime is dropped.
pub(crate) fn start(
    listener: std::net::TcpListener,
    secret: &str,
    room: Arc<Room>,
    boards: &[Params],
    toy: Toy,
) -> io::Result<Runtime> {
    let runtime = Builder::new_multi_thread()
        .worker_threads(2)
        .max_blocking_threads(32)
        .enable_all()
        .build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    let programme = page::programme(boards, &room.evening().boards_in_use(), toy);
    let files = page::files(&programme);
    runtime.spawn(accept(listener, routes::all(secret, files, room, toy.materials.sides())));
    Ok(runtime)
}

/// axum's own loop limits neither the connections nor how long one may keep silent.
async fn accept(listener: TcpListener, routes: Router) {
    let places = Arc::new(Semaphore::new(limits::CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(place) = places.clone().try_acquire_owned() else { continue };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone().layer(Extension(peer.ip())));
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(limits::PATIENCE)
                .max_buf_size(HEAD_BYTES);
            _ = http.serve_connection(TokioIo::new(stream), service).await;
            drop(place);
        });
    }
}
