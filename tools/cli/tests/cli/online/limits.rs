//! What one client may ask of a server. The clients are told apart as a proxy would name them.

use super::*;

const ADA: &str = "X-Forwarded-For: 192.0.2.1\r\n";
const BOB: &str = "X-Forwarded-For: 192.0.2.2\r\n";

#[test]
fn a_client_that_asks_too_often_is_told_when_to_come_back_and_holds_up_no_other() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none --behind-proxy");
    let ask = |client| server.ask_with("GET /api/realms", client, "");
    let mut answers = (0..6000).map(|_| ask(ADA)).enumerate();
    let (granted, (head, body)) = answers.find(|(_, (head, _))| !head.contains(" 200 ")).unwrap();
    assert!(granted >= 600 && head.starts_with("HTTP/1.1 429"), "{granted}: {head}");
    assert!(head.contains("retry-after: "), "{head}");
    assert!(str::from_utf8(&body).unwrap().contains("the limit is 600 in 60 seconds"));
    assert!(ask(BOB).0.starts_with("HTTP/1.1 200"));
}

#[test]
fn a_client_has_its_limit_of_streams_until_one_closes() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms frost,shoals,cinders --behind-proxy");
    let watch = |realm, client| server.begin(&format!("GET /live/{realm}.replay"), client, "");
    // One realm takes fewer watchers than that.
    let realms = ["frost", "shoals"].into_iter().cycle();
    let mut open: Vec<_> = realms.take(128).map(|realm| watch(realm, ADA)).collect();
    assert!(open.iter().all(|(head, _)| head.starts_with("HTTP/1.1 200")));
    assert!(watch("cinders", ADA).0.starts_with("HTTP/1.1 429"));
    assert!(watch("cinders", BOB).0.starts_with("HTTP/1.1 200"));
    open.pop();
    wait_until(|| watch("cinders", ADA).0.starts_with("HTTP/1.1 200"));
}

#[test]
fn a_wrong_route_or_method_is_refused_in_json() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none");
    server.refuses("GET nothing", "", Value::Null, 404, "no such route");
    server.refuses("GET rooms", "", Value::Null, 405, "does not take that method");
}
