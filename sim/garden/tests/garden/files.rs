//! Codes, saves and levels, as people really keep them and damage them.

use serde_json::{Value, json};
use tickreel_core::Random;
use tickreel_garden::internal::{BadCode, CAMPAIGN, Foe, Genome, Id, Level, Nursery, Sky, Use};

use crate::common::{any_genome, genome, sandbox, start};

const PIPPER: &str = "GDN-2M0NG-C55AW";

#[test]
fn any_genome_comes_back_from_its_code_and_its_recipe() {
    let mut random = Random::new(1, 0);
    for genome in (0..3000).map(|_| any_genome(&mut random)) {
        assert!(genome.code().len() <= 41);
        assert_eq!(Genome::from_code(&genome.code()).as_ref(), Ok(&genome));
        assert_eq!(genome.to_string().parse(), Ok(genome));
    }
}

/// People have shared these, so they must never change.
#[test]
fn known_codes_keep_their_meaning_however_they_are_typed() {
    let pipper = genome("t=stalk tt=pod b=leaf");
    assert_eq!(pipper.code(), PIPPER);
    for typed in
        [" gdn-2m0ng-c55aw\r\n", "`GDN 2MONG C55AW`.", "“GDN–2M0NG–C55AW”", "\u{feff}gdn2m0ngc55aw"]
    {
        assert_eq!(Genome::from_code(typed), Ok(pipper.clone()), "{typed}");
    }
    assert_eq!(
        Genome::from_code("GDN-3CB6KE50J0MDYM0"),
        Ok(genome("t=vine tf=gourd tft=giant tb=ember f=shell u=bramble"))
    );
}

#[test]
fn a_damaged_code_is_refused_with_its_cause() {
    let cases = [
        ("", BadCode::Prefix),
        ("2M0NG-C55AW", BadCode::Prefix),
        ("GDN-2M0", BadCode::Short),
        ("GDN-2M0NG-C55A", BadCode::Check),
        ("GDN-2M0NG-C55AW0", BadCode::Check),
        ("GDN-2M0NG-C55AU", BadCode::Letter('U')),
        (&format!("GDN{}", "7".repeat(100_000)), BadCode::Long),
        ("GDN-45CF698", BadCode::Newer),
        ("GDN-2DC91MG", BadCode::Tree),
    ];
    for (code, cause) in cases {
        assert_eq!(Genome::from_code(code), Err(cause), "{code}");
    }
    let code = any_genome(&mut Random::new(5, 0)).code().replace('-', "");
    for place in 3..code.len() {
        let mut swapped = code.clone().into_bytes();
        swapped.swap(place - 1, place);
        let wrong = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
            .chars()
            .map(|it| format!("{}{it}{}", &code[..place], &code[place + 1..]));
        let short = format!("{}{}", &code[..place], &code[place + 1..]);
        for typed in
            wrong.chain([short, String::from_utf8(swapped).unwrap()]).filter(|typed| *typed != code)
        {
            assert!(Genome::from_code(&typed).is_err(), "{typed}");
        }
    }
}

fn bred() -> Nursery {
    let config = sandbox(9, &["t=pod tt=twin"]);
    let mut nursery = start(config.clone(), 1).nursery().clone();
    nursery.enter("a-later-level", &config.level);
    nursery
        .breed(&Use::Combine { donor: Id(4), recipient: Id(2) }, &config, &mut Random::new(1, 0))
        .unwrap();
    nursery
}

#[test]
fn a_save_opens_whole_however_an_editor_left_it() {
    let (nursery, save) = (bred(), bred().to_save());
    let sorted = save.parse::<Value>().unwrap().to_string();
    for text in [
        format!("\u{feff}{}", save.replace('\n', "\r\n")),
        save.replace("  ", "\u{a0}"),
        sorted,
        save,
    ] {
        assert_eq!(Nursery::from_save(&text).as_ref(), Ok(&nursery));
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let save = bred().to_save();
    let with = |pointer: &str, value: Value| {
        let mut json: Value = save.parse().unwrap();
        *json.pointer_mut(pointer).unwrap() = value;
        json.to_string()
    };
    let cases = [
        (" \n".into(), "this is empty"),
        ("TICKREEL\u{1}".into(), "a replay, not a save"),
        (CAMPAIGN[0].text.into(), "not a save of Garden's"),
        (r#"{"version":1,"completed":[]}"#.into(), "not a save of Garden's"),
        (save[..save.len() / 2].into(), "it is cut off"),
        (" ".repeat(300_000), "over the limit of 256 KiB"),
        (with("/version", json!(2)), "version 2, from a newer Tickreel"),
        (with("/nursery/quarters", json!(400)), "does not match its checksum"),
        (with("/nursery/quarters", json!(-4)), "invalid value: integer `-4`"),
        (with("/nursery/tray", json!([9])), "holds a missing plant"),
        (with("/nursery/next_id", json!(2)), "impossible number or pedigree"),
        (with("/nursery/plants/0/genome", json!("t=stalk tt=pea")), "no gene called \"pea\""),
        (with("/nursery/plants/0/genome", json!("tt=pod")), "nothing to grow on"),
    ];
    for (text, cause) in cases {
        let error = Nursery::from_save(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for (place, letter) in save.char_indices().filter(|(_, it)| it.is_alphanumeric()) {
        let other = if letter == '3' { "4" } else { "3" };
        assert!(
            Nursery::from_save(&format!("{}{other}{}", &save[..place], &save[place + 1..]))
                .is_err(),
            "{place}"
        );
    }
}

#[test]
fn a_level_is_read_however_it_is_typed() {
    let text = format!(
        "\u{feff}Name = 'Yard'\r\nSKY = 'Night'\r\nTools = ['Swap Places']\r\ngifts = ['{PIPPER}', 'T = Pod, tt=TWIN', 'Stump']\r\n\
         ground = '''\r\n  . . . . O . . . .\r\n'''\r\nwaves = ['20 seconds: Mummy and 2x Doorman,', 'HUGE 5s:3imps']\r\n"
    );
    let level = Level::from_file(&text).unwrap();
    assert_eq!(
        (level.sky, &level.ground[..], level.lanes()),
        (Sky::Night, &["....o....".to_owned()][..], 2..3)
    );
    assert_eq!(
        level.gifts,
        ["t=stalk tt=pod b=leaf", "t=pod tt=twin", "t=trunk f=bark"].map(genome)
    );
    assert_eq!(level.census(), [(Foe::Doorman, 2), (Foe::Mummy, 1), (Foe::Imp, 3)]);
    assert_eq!(
        level.waves.iter().map(|it| (it.wait, it.is_huge)).collect::<Vec<_>>(),
        [(20, false), (5, true)]
    );
}

#[test]
fn a_faulty_level_is_refused_with_its_cause() {
    let cases = [
        ("", "there are no waves"),
        ("sky=night", "line 1 is not valid TOML: text goes in quotes"),
        ("sky = False", "line 1 is not valid TOML: write true or false, in small letters"),
        ("waves = ['5s: imp']\nground = 'ooooooooo'", "ground has no grass"),
        ("waves = '5s: imp'", "must be a list of texts"),
        ("waves = ['5s: imp', '2 imps']", "wave 2: write a wait and then the zombies"),
        (
            "waves = ['5s: 2 ghouls']",
            "wave 1: there is no zombie called \"ghouls\": choose from shambler,",
        ),
        ("waves = ['0s: imp']", "the wait for wave 1 is 0"),
        ("waves = ['5s: 4000000000 imps, 4000000000 imps']", "the size of wave 1 is 8000000000"),
        ("waves = ['5s: imp']\nground = '...'", "row 1 of ground has 3 tiles"),
        ("waves = ['5s: imp']\nground = '....#....'", "row 1 of ground has '#'"),
        ("waves = ['5s: imp']\ngifts = ['t=pod t=jaw']", "gift 1: there are two genes at \"t\""),
        ("waves = ['5s: imp']\nmoney = 3", "unknown key \"money\""),
        (&bred().to_save(), "this is a save, not a level"),
    ];
    for (text, cause) in cases {
        let error = Level::from_file(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
