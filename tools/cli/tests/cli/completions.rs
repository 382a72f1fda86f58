//! `tickreel completions`

use super::*;

#[test]
fn bash_completes_a_command_a_game_and_its_options() {
    let desk = Desk::new();
    desk.write("tickreel.bash", desk.ok("completions bash"));
    let completed = |line: &str| {
        let script = format!(
            r#"source tickreel.bash; COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _tickreel tickreel "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo -n "${{COMPREPLY[*]}}""#
        );
        let bash = Command::new("bash").current_dir(desk.path()).args(["-c", &script]).output();
        String::from_utf8(bash.unwrap().stdout).unwrap()
    };
    assert_eq!(completed("tickreel ver"), "verify");
    assert_eq!(completed("tickreel match g"), "gospers garden");
    assert_eq!(completed("tickreel match deathmatch --bl"), "--blue");
}

#[test]
fn each_shell_has_a_script_and_any_other_is_wrong_usage() {
    let desk = Desk::new();
    for shell in ["zsh", "fish", "PowerShell", "elvish"] {
        assert!(desk.ok(&format!("completions {shell}")).contains("zappy-ai"), "{shell}");
    }
    desk.fails("completions dos", 2, "possible values");
}
