//! What a phone can ask. Each answer is its table as it then stands, and any refusal.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use pegline_toy::Sides;
use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use super::throttle::Throttle;
use crate::evening::{Act, Evening, Event, Phone, Refusal, Tester, Way};
use crate::limits;
use crate::link::chance;
use crate::room::Room;

/// How long a phone that asks for news is kept waiting for some.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
                      img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Desk {
    room: Arc<Room>,
    sides: Sides,
    requests: Throttle<Allowance>,
    sittings: Throttle<IpAddr>,
    guesses: Throttle<IpAddr>,
}

/// Anyone can make up a new name, so only a phone with a seat has an allowance of its own.
#[derive(PartialEq, Eq, Hash)]
enum Allowance {
    Own(Phone),
    Shared(IpAddr),
}

struct Caller {
    phone: Phone,
    address: IpAddr,
}

#[derive(Deserialize)]
struct Sitting {
    way: Way,
    testers: Vec<Tester>,
}

#[derive(Deserialize)]
struct Joining {
    code: u16,
    tester: Tester,
}

#[derive(Deserialize)]
struct Acting {
    /// From 1. The phone may have gone to another since it first sent this.
    table: usize,
    #[serde(flatten)]
    act: Act,
}

/// Whatever lacks the secret gets an empty 404.
pub(super) fn all(secret: &str, files: Router, room: Arc<Room>, sides: Sides) -> Router {
    let desk = Desk {
        room,
        sides,
        requests: Throttle::new(limits::REQUESTS),
        sittings: Throttle::new(limits::SITTINGS),
        guesses: Throttle::new(limits::GUESSES),
    };
    let calls = Router::new()
        .route("/table/{revision}", get(wait))
        .route("/sit", post(sit))
        .route("/join", post(join))
        .route("/act", post(act))
        .with_state(Arc::new(desk));
    let home = format!("/{secret}/");
    let inside = calls.merge(files).layer(DefaultBodyLimit::max(limits::REQUEST_BYTES));
    Router::new()
        .nest(&home, inside.layer(middleware::from_fn(guard)))
        .route(&format!("/{secret}"), get(async move || Redirect::temporary(&home)))
}

async fn guard(request: Request, next: Next) -> Response {
    let time =
        limits::PATIENCE + if request.method().is_safe() { LONGEST_WAIT } else { Duration::ZERO };
    let response = timeout(time, next.run(request)).await;
    let mut response = response.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response());
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

impl FromRequestParts<Arc<Desk>> for Caller {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, desk: &Arc<Desk>) -> Result<Self, StatusCode> {
        let phone = parts.headers.get("x-phone").and_then(|it| Phone::named(it.to_str().ok()?));
        let (phone, &address) = phone.zip(parts.extensions.get()).ok_or(StatusCode::BAD_REQUEST)?;
        let is_seated = desk.room.evening().table_of(&phone).is_some();
        let caller =
            if is_seated { Allowance::Own(phone.clone()) } else { Allowance::Shared(address) };
        desk.requests.spend(caller, 1.0, Instant::now()).or(Err(StatusCode::TOO_MANY_REQUESTS))?;
        Ok(Self { phone, address })
    }
}

async fn wait(State(desk): State<Arc<Desk>>, caller: Caller, Path(known): Path<u64>) -> Response {
    let bell = {
        let evening = desk.room.evening();
        let table = evening.table_of(&caller.phone).filter(|table| table.revision() == known);
        table.map(|table| desk.room.bell(table.number()))
    };
    if let Some(mut bell) = bell {
        _ = timeout(LONGEST_WAIT, bell.changed()).await;
    }
    desk.answer(&caller.phone, |_| Ok(())).await
}

async fn sit(
    State(desk): State<Arc<Desk>>,
    caller: Caller,
    Json(sitting): Json<Sitting>,
) -> Response {
    let Sitting { way, testers } = sitting;
    let sit = |evening: &mut Evening| {
        desk.sittings.spend(caller.address, 1.0, Instant::now())?;
        let mut codes = std::iter::repeat_with(|| 1000 + (chance() % 9000) as u16);
        let code = codes.find(|&code| evening.waiting_under(code).is_none()).unwrap_or_default();
        desk.room.apply(evening, &Event::Sat { phone: caller.phone.clone(), way, testers, code })
    };
    desk.answer(&caller.phone, sit).await
}

async fn join(
    State(desk): State<Arc<Desk>>,
    caller: Caller,
    Json(joining): Json<Joining>,
) -> Response {
    let Joining { code, tester } = joining;
    let join = |evening: &mut Evening| {
        let is_wrong = evening.waiting_under(code).is_none();
        desk.guesses.spend(caller.address, is_wrong.into(), Instant::now())?;
        desk.room.apply(evening, &Event::Joined { phone: caller.phone.clone(), tester, code })
    };
    desk.answer(&caller.phone, join).await
}

async fn act(
    State(desk): State<Arc<Desk>>,
    Caller { phone, .. }: Caller,
    Json(Acting { table, act }): Json<Acting>,
) -> Response {
    let act = |evening: &mut Evening| {
        let table =
            evening.table_of(&phone).filter(|it| it.number() + 1 == table).ok_or(Refusal::Stale)?;
        let table =
            table.is_held_by(act.seat, &phone).then(|| table.number()).ok_or(Refusal::NotYours)?;
        desk.room.apply(evening, &Event::Acted { table, act })
    };
    desk.answer(&phone, act).await
}

impl Desk {
    /// Says nothing that is not yet on disk, whoever did it.
    async fn answer(
        &self,
        phone: &Phone,
        deed: impl FnOnce(&mut Evening) -> Result<(), Refusal>,
    ) -> Response {
        let (outcome, table) = {
            let mut evening = self.room.evening();
            (deed(&mut evening), evening.table_of(phone).map(|it| it.view(phone, self.sides)))
        };
        let room = self.room.clone();
        let is_safe = room.is_settled()
            || matches!(tokio::task::spawn_blocking(move || room.settle()).await, Ok(Ok(())));
        let refusal = if is_safe { outcome.err() } else { Some(Refusal::Unsaved) };
        let status = match refusal {
            None => StatusCode::OK,
            Some(Refusal::Stale) => StatusCode::CONFLICT,
            Some(Refusal::NotYours) => StatusCode::FORBIDDEN,
            Some(Refusal::NoSuchCode | Refusal::Wrong(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            Some(Refusal::TooMuch(_)) => StatusCode::TOO_MANY_REQUESTS,
            Some(Refusal::Unsaved) => StatusCode::SERVICE_UNAVAILABLE,
        };
        let body = json!({"table": table.filter(|_| is_safe), "refusal": refusal.map(|it| it.to_string())});
        (status, Json(body)).into_response()
    }
}
