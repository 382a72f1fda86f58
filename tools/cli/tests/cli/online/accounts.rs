//! Accounts, their sessions and their messages.

use super::*;

fn server(desk: &Desk) -> Server {
    Server::start(desk, "--realms none")
}

fn credentials(name: &str, password: &str) -> Value {
    json!({ "name": name, "password": password })
}

#[test]
fn an_account_is_made_signed_in_and_out_given_a_new_password_and_deleted() {
    let desk = Desk::new();
    let server = server(&desk);
    let first = server.sign_up("Ada");
    server.refuses("POST accounts", "", credentials("ADA", PASSWORD), 409, "is taken");
    server.refuses("POST accounts", "", credentials("Аda", PASSWORD), 400, "A to Z");
    server.refuses("POST accounts", "", credentials("Bob", "short"), 400, "from 8");
    let sign_in =
        |password| text(&server.ok("POST sessions", "", credentials(" ada ", password))["token"]);
    let is_in = |token: &str| server.call("GET account", token, Value::Null).1["name"] == "Ada";
    let [second, third] = [PASSWORD; 2].map(sign_in);

    server.ok("DELETE sessions", &third, Value::Null);
    assert_eq!([&*first, &second, &third, ""].map(is_in), [true, true, false, false]);
    let change = |old| json!({ "password": old, "new_password": "battery staple" });
    server.refuses("PUT account/password", &first, change("a bad guess"), 403, "is wrong");
    server.ok("PUT account/password", &first, change(PASSWORD));
    assert_eq!([&*first, &second].map(is_in), [true, false]);
    server.refuses("POST sessions", "", credentials("Ada", PASSWORD), 403, "is wrong");
    sign_in("battery staple");

    assert!(is_anywhere_in(desk.path(), "$argon2id$"));
    assert!(![PASSWORD, "battery staple", &first].iter().any(|it| is_anywhere_in(desk.path(), it)));
    server.refuses("DELETE account", &first, json!({ "password": PASSWORD }), 403, "is wrong");
    server.ok("DELETE account", &first, json!({ "password": "battery staple" }));
    assert!(!is_in(&first));
    server.sign_up("Ada");
}

#[test]
fn a_token_expires() {
    let desk = Desk::new();
    let server = server(&desk);
    let token = server.sign_up("Ada");
    let database = database(&desk);
    let age =
        |days: u32| database.execute("UPDATE sessions SET expires = expires - ?1 * 86400", [days]);
    age(29).unwrap();
    server.ok("GET account", &token, Value::Null);
    age(1).unwrap();
    server.refuses("GET account", &token, Value::Null, 401, "signed out");
}

#[test]
fn guesses_are_limited_even_when_they_come_at_once_and_lock_nobody_else_out() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none --behind-proxy");
    server.sign_up("Ada");
    let guess = |address: &str, name: &str, password: &str| {
        let header = format!("X-Forwarded-For: {address}\r\n");
        server.call_with("POST sessions", &header, credentials(name, password))
    };
    let mut statuses = thread::scope(|scope| {
        let guesses = [(); 12].map(|()| scope.spawn(|| guess("192.0.2.1", "Ada", "a bad guess").0));
        guesses.map(|guess| guess.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [403, 403, 403, 403, 403, 429, 429, 429, 429, 429, 429, 429]);
    let (status, answer) = guess("192.0.2.1", "ada", PASSWORD);
    assert!(
        status == 429 && text(&answer["error"]).contains("Try again in 15 minutes"),
        "{answer}"
    );
    assert_eq!(guess("192.0.2.2", "Ada", PASSWORD).0, 200);
    // Nothing tells a name that is unknown from a password that is wrong.
    assert_eq!(guess("192.0.2.3", "Nobody", PASSWORD), guess("192.0.2.3", "Ada", "a bad guess"));
}

#[test]
fn a_message_is_read_only_by_its_two_ends_and_goes_with_either() {
    let desk = Desk::new();
    let server = server(&desk);
    let [ada, bob, cy] = ["Ada", "Bob", "Cyd"].map(|name| server.sign_up(name));
    let words = "<b>go green</b>'; DROP TABLE messages; --";
    server.ok("POST messages", &ada, json!({ "to": "bob", "text": words, "from": "Cyd" }));
    let list = |token: &str| server.ok("GET messages", token, Value::Null);
    let message = list(&bob)[0].clone();
    assert_eq!([&message["from"], &message["to"], &message["text"]], ["Ada", "Bob", words]);
    assert_eq!((list(&ada)[0]["is_new"].clone(), list(&cy)), (false.into(), json!([])));
    server.refuses("GET messages", "", Value::Null, 401, "signed out");

    for (reader, is_new) in [(&cy, true), (&bob, false)] {
        server.ok("POST messages/read", reader, json!({ "from": "Ada", "up_to": message["id"] }));
        assert_eq!(list(&bob)[0]["is_new"], is_new);
    }
    server.refuses("POST messages", &ada, json!({ "to": "Dee", "text": "hi" }), 404, "Nobody");
    server.refuses(
        "POST messages",
        &ada,
        json!({ "to": "Bob", "text": "é".repeat(501) }),
        400,
        "500",
    );
    (0..20)
        .for_each(|_| drop(server.ok("POST messages", &cy, json!({ "to": "Ada", "text": "hi" }))));
    server.refuses(
        "POST messages",
        &cy,
        json!({ "to": "Ada", "text": "hi" }),
        429,
        "20 in 60 seconds",
    );

    server.ok("DELETE account", &bob, json!({ "password": PASSWORD }));
    assert_eq!(list(&server.sign_up("Bob")), json!([]));
}

#[test]
fn a_deleted_account_leaves_nothing_in_the_databases_files() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none");
    let (grace, _) = (server.sign_up("Hopper"), server.sign_up("Bob"));
    server.ok("POST messages", &grace, json!({ "to": "Bob", "text": "for your eyes" }));
    let is_stored = |words: &str| {
        let files = ["", "-wal"].map(|end| desk.read(&format!("tickreel-data/tickreel.db{end}")));
        String::from_utf8_lossy(&files.concat()).contains(words)
    };
    assert!(is_stored("Hopper") && is_stored("for your eyes"));
    server.ok("DELETE account", &grace, json!({ "password": PASSWORD }));
    wait_until(|| !is_stored("Hopper") && !is_stored("for your eyes"));
    assert!(is_stored("Bob"));
}
