//! The stream over real sockets, on one thread as a game runs it.

use std::{future::IntoFuture, time::Duration};

use reqwest::{Client, Response};
use tokio::{net::TcpListener, time::sleep};

use super::{BLOCK, MAX_WATCHERS, Stream, routes};

struct Served {
    stream: Stream,
    address: String,
    client: Client,
}

impl Served {
    async fn new() -> Self {
        let (stream, listener) = (Stream::new(), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let address = format!("http://{}", listener.local_addr().unwrap());
        let routes = routes(&stream, "<a> & {{replay}}").unwrap();
        tokio::spawn(axum::serve(listener, routes).into_future());
        let client = Client::builder().no_proxy().timeout(Duration::from_secs(60));
        Self { stream, address, client: client.build().unwrap() }
    }

    async fn get(&self, path: &str) -> Response {
        self.client.get(format!("{}{path}", self.address)).send().await.unwrap()
    }

    async fn resume(&self, range: &str) -> Response {
        let request = self.client.get(format!("{}/live.replay", self.address));
        request.header("range", format!("bytes={range}")).send().await.unwrap()
    }

    async fn until_unwatched(&self) {
        for _ in 0..6000 {
            if !self.stream.has_watchers() {
                return;
            }
            sleep(Duration::from_millis(10)).await;
        }
        panic!("a watcher that has left still counts");
    }
}

fn file(size: usize) -> Vec<u8> {
    (0..size).map(|at| (at % 251) as u8).collect()
}

#[tokio::test]
async fn watchers_get_the_very_bytes_as_they_come_whenever_they_join() {
    let (served, file) = (Served::new().await, file(3 * BLOCK + 5));
    assert!(!served.stream.has_watchers());
    let mut early = served.get("/live.replay").await;
    assert!(served.stream.has_watchers());
    assert_eq!(early.headers()["access-control-allow-origin"], "*");

    let (mut got, mut late) = (Vec::new(), Vec::new());
    for end in [1, BLOCK - 1, BLOCK, 3 * BLOCK + 1, file.len()] {
        served.stream.push(&file[got.len()..end]);
        late.push(served.get("/live.replay").await);
        while got.len() < end {
            got.extend(early.chunk().await.unwrap().unwrap());
        }
    }
    served.stream.close();
    assert_eq!((&got, early.chunk().await.unwrap()), (&file, None));
    late.push(served.get("/live.replay").await);
    for watcher in late {
        assert_eq!(watcher.bytes().await.unwrap(), file);
    }
    served.until_unwatched().await;
}

#[tokio::test]
async fn a_range_resumes_from_any_byte_that_there_is() {
    let (served, file) = (Served::new().await, file(20_000));
    served.stream.push(&file[..17_000]);
    for beyond in ["17001-", "4000000000-"] {
        assert_eq!(served.resume(beyond).await.status(), 416);
    }
    let mut answers = Vec::new();
    for (range, status, from) in
        [("9-", 206, 9), ("17000-", 206, 17_000), ("5-9", 200, 0), ("x-", 200, 0)]
    {
        answers.push((served.resume(range).await, status, from));
    }
    served.stream.push(&file[17_000..]);
    served.stream.close();
    for (answer, status, from) in answers {
        assert_eq!(answer.status(), status);
        assert_eq!(answer.bytes().await.unwrap(), file[from..]);
    }
    assert_eq!(served.resume("7-").await.headers()["content-range"], "bytes 7-19999/20000");
    assert_eq!(served.resume("20000-").await.status(), 416);
}

#[tokio::test]
async fn a_watcher_that_never_reads_holds_up_nobody() {
    let (served, piece) = (Served::new().await, file(1 << 20));
    let _deaf = served.get("/live.replay").await;
    let keen = served.get("/live.replay").await;
    for _ in 0..32 {
        served.stream.push(&piece);
    }
    served.stream.close();
    assert_eq!(keen.bytes().await.unwrap().len(), 32 << 20);
    // The deaf one is still part of the way through, so the rest was not queued for it.
    assert!(served.stream.has_watchers());
}

#[tokio::test]
async fn watchers_are_limited_and_those_who_leave_an_idle_stream_make_room() {
    let (served, mut watchers) = (Served::new().await, Vec::new());
    for _ in 0..MAX_WATCHERS {
        watchers.push(served.get("/live.replay").await.error_for_status().unwrap());
    }
    let refused = served.get("/live.replay").await;
    assert_eq!(refused.status(), 503);
    assert!(refused.text().await.unwrap().contains("limit of 64 watchers"));
    drop(watchers);
    served.until_unwatched().await;
    assert_eq!(served.get("/live.replay").await.status(), 200);
}

#[tokio::test]
async fn the_page_watches_the_stream_and_its_title_stays_text() {
    let served = Served::new().await;
    let page = served.get("/").await.text().await.unwrap();
    assert!(page.contains("<title>&lt;a&gt; &amp; {{replay}} · Tickreel</title>"));
    assert!(page.contains(r#"live="always""#) && page.contains(r#"src="live.replay""#));
    for script in ["/tickreel.js", "/tickreel-arcade.js", "/tickreel-deathmatch-arcade.js"] {
        assert_eq!(served.get(script).await.status(), 200);
    }
    assert_eq!(served.get("/stamp").await.status(), 404);
}
