//! The man page and the shells' completions.

use crate::{
    members::succeeds,
    party::{assert_fails, assert_has},
    support::Machine,
};

#[test]
fn the_man_page_has_every_command_and_gives_common_flags_once() {
    let machine = Machine::new();
    for (lang, words) in [("en", "Open a table and sit at it"), ("ja", "ハイスコアを表示する")]
    {
        let page = succeeds(machine.run(&["manual", "--lang", lang]));
        for part in [words, "YOSUMI HOST", "YOSUMI CLUB HOME", "YOSUMI TOURNAMENT RUN"] {
            assert_has(&page, part);
        }
        let entries = |flag: &str| page.matches(&format!(".TP\n\\fB\\-\\-{flag}\\fR")).count();
        assert_eq!([entries("data"), entries("buy"), entries("account")], [1, 1, 6], "{page}");
        assert_eq!(page.matches("\n.TH ").count(), 1);
    }
}

#[test]
fn each_shell_gets_completions_in_the_readers_language() {
    let machine = Machine::new();
    for shell in ["elvish", "fish", "powershell", "zsh"] {
        let script = succeeds(machine.run(&["completions", shell, "--lang", "ja"]));
        assert_has(&script, "ハイスコアを表示する");
        assert_has(&script, "create-account");
    }
    assert_fails(&machine.run(&["completions", "csh"]), 2, "bash");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_flags_and_values() {
    let script = succeeds(Machine::new().run(&["completions", "bash"]));
    for (typed, completed) in [
        ("tour", "tournament"),
        ("join --colour y", "yellow"),
        ("store --bu", "--buy"),
        ("host --game h", "hexaflip"),
    ] {
        let press_tab = format!(
            "COMP_WORDS=(yosumi {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _yosumi yosumi \"${{COMP_WORDS[-1]}}\" \"${{COMP_WORDS[-2]}}\"; echo \"${{COMPREPLY[@]}}\""
        );
        let machine = Machine::new();
        let path = machine.data().join("tab.bash");
        std::fs::write(&path, format!("{script}\n{press_tab}")).unwrap();
        let output = std::process::Command::new("bash").arg(path).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), completed);
    }
}
