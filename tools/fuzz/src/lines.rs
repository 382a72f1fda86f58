//! The targets of one game each: Deathmatch's orders, Zappy's lines and Garden's codes.

use std::{cell::RefCell, sync::LazyLock};

use tickreel_core::{Game, Input, Seat, Wire};
use tickreel_deathmatch::{Alias, Crew, Deathmatch, Draft, Source};
use tickreel_garden::{
    Garden,
    internal::{Genome, Template, Traits},
};
use tickreel_zappy::{
    Zappy,
    internal::{Brain, Client, Command, Gui, Reply, Request},
};

use crate::{
    games::{first_of, sample},
    text_of,
};

/// What a model or a program answers.
pub(crate) fn order(input: &[u8]) -> Option<()> {
    static GAME: LazyLock<Deathmatch> =
        LazyLock::new(|| sample(first_of("deathmatch")).start().unwrap());
    thread_local! {
        // Its routes take far longer to make than an order does to read.
        static CREW: RefCell<Crew> = Crew::new(&GAME, 7).into();
    }

    CREW.with_borrow_mut(|crew| {
        let (seen, mut step) = (crew.observe(&GAME, Alias::ALL[0]), Input::default());
        let draft = Draft::from_reply(&String::from_utf8_lossy(input), seen.you);
        serde_json::to_vec(crew.order(&GAME, &seen, draft, Source::Llm, &mut step)).unwrap();
        crew.drive(&GAME, &mut step);
    });
    Some(())
}

pub(crate) fn order_seeds() -> Vec<Vec<u8>> {
    let reply = |line: &str| {
        let case: serde_json::Value = line.parse().unwrap();
        case["reply"].as_str().unwrap().into()
    };
    text_of("sim/deathmatch/tests/replies.jsonl").lines().map(reply).collect()
}

/// Each line is tried as a player's, as a GUI's, and as a server's to the built-in AI.
pub(crate) fn zappy(input: &[u8]) -> Option<()> {
    static GAME: LazyLock<Zappy> = LazyLock::new(|| sample(first_of("zappy")).start().unwrap());

    let (mut game, mut events, mut out) = (GAME.clone(), Vec::new(), String::new());
    game.step(&[(Seat(0), Command::Join { team: 0, client: Client::Remote })], &mut events);
    let mut brain = Brain::new("a", [12, 12], 1);
    for line in input.split(|&byte| byte == b'\n').take(64) {
        let (request, mut sink) = (Request::parse(line), Default::default());
        request.write(&mut sink);
        assert_eq!(
            Request::read_all(sink.bytes()).as_ref(),
            Some(&request),
            "it cannot be replayed"
        );
        game.step(&[(Seat(0), Command::Send(request))], &mut events);
        (0..7).for_each(|_| game.step(&[], &mut events));

        let line = String::from_utf8_lossy(line);
        let mut gui = Gui { game: &game, marks_ids: true, out: &mut out };
        gui.answer(&line, 100);
        events.drain(..).for_each(|event| gui.tell(&event));

        if let Some(request) = brain.advice() {
            brain.sent(&request);
        }
        if let Some(reply) = Reply::parse(&line) {
            brain.hear(&reply);
        }
    }
    Some(())
}

pub(crate) fn zappy_seeds() -> Vec<Vec<u8>> {
    let seeds = [
        "Forward\nRight\nLeft\nLook\nInventory\nBroadcast hi\nConnect_nbr\n\
         Fork\nEject\nTake food\nSet food\nIncantation",
        "msz\nbct 1 2\nmct\ntna\nppo #0\nplv 0\npin #0\nsgt\nsst 50",
        "[player food, linemate,, egg food]\nok\nko\n3\n\
         [food 9, linemate 1, deraumere 0, sibur 0, mendiane 0, phiras 0, thystame 0]",
        "message 3, a 1 2 3\neject: 5\nElevation underway\nCurrent level: 2\ndead",
    ];
    seeds.map(Vec::from).into()
}

/// A code as it is typed, or its bytes less their checksum, or a genome as a replay has it.
pub(crate) fn genome(input: &[u8]) -> Option<()> {
    static GAME: LazyLock<Garden> = LazyLock::new(|| sample(first_of("garden")).start().unwrap());

    let typed = Genome::from_code(&String::from_utf8_lossy(input)).ok();
    let genome = typed
        .or_else(|| Genome::from_code(&sealed(input)).ok())
        .or_else(|| Genome::read_all(input))?;
    assert_eq!(Genome::from_code(&genome.code()).as_ref(), Ok(&genome));
    Traits::of(&genome, GAME.config());
    Some(())
}

/// The code of any bytes, with the checksum that a fuzzer could not guess.
fn sealed(body: &[u8]) -> String {
    let check = crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(body);
    let bytes = [body, &check.to_be_bytes()].concat();
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| usize::from(byte >> (7 - at % 8) & 1));
    let digit = |place: usize| (0..5).fold(0, |digit, at| digit << 1 | bit(place * 5 + at));
    let letter = |place| char::from(b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[digit(place)]);
    "GDN".chars().chain((0..(bytes.len() * 8).div_ceil(5)).map(letter)).collect()
}

pub(crate) fn genome_seeds() -> Vec<Vec<u8>> {
    let both = |template: &Template| {
        let mut sink = Default::default();
        template.genome().write(&mut sink);
        [template.genome().code().into(), sink.bytes().into()]
    };
    // Version 1, and a stalk above the seed.
    Template::ALL.iter().flat_map(both).chain([vec![0x11, 0]]).collect()
}
