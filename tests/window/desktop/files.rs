//! Files that come from the desktop: dropped, chosen in its dialog, or opened by their type.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Stdio, time::Instant};

use super::{TWO_MOVES, display, editor_on, write};
use crate::{
    driver::{Display, Program, Window},
    support::{Machine, PATIENCE, move_lines},
};

#[test]
#[ignore = "needs Xvfb and pcmanfm"]
fn a_record_is_dragged_in_from_a_file_manager() {
    let home = Machine::new();
    let path = home.data().join("対局 100%/決勝 #1.blk");
    write(&path, TWO_MOVES);
    let mut window = Window::open_on(display(), &home, &[]).filling();
    let settings =
        "[ui]\nwin_width=300\nwin_height=200\nside_pane_mode=hidden;places\ntoolbar=hidden\n";
    write(&home.data().join(".config/pcmanfm/default/pcmanfm.conf"), settings);
    let mut command = window.display.command_of(&home, "pcmanfm");
    command.arg(path.parent().unwrap()).stderr(Stdio::null());
    let _manager = Program(command.spawn().expect("pcmanfm is installed"));
    window.xdotool("search --sync --onlyvisible --class pcmanfm");
    window.picture("file-manager");
    // Nothing tells when the file manager has read its folder.
    let deadline = Instant::now() + PATIENCE;
    while !window.frame.title.contains("決勝 #1.blk") {
        assert!(Instant::now() < deadline, "nothing was dropped: {}", window.frame.title);
        window.xdotool(
            "mousemove 52 60 mousedown 1 mousemove 70 65 sleep 0.2 mousemove 120 80 sleep 0.2 \
            mousemove 700 560 sleep 0.2 mousemove 705 565 sleep 0.2 mouseup 1 sleep 0.5",
        );
        window.catch_up();
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), TWO_MOVES, "it is not moved");
}

/// Stands for the system's dialog. It notes its arguments, and answers with what is written to the
/// pipe `answer`.
fn install_zenity(display: &mut Display, folder: &Path) {
    let script = "#!/bin/sh\necho \"$PWD $*\" >\"$PATH/asked\"\nread -r path <\"$PATH/answer\" && echo \"$path\"\n";
    write(&folder.join("zenity"), script);
    fs::set_permissions(folder.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    display.run("mkfifo", &[folder.join("answer").to_str().unwrap()]);
    display.set("PATH", folder.to_str().unwrap());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_systems_dialog_saves_or_is_cancelled_while_the_window_goes_on() {
    let (home, mut display) = (Machine::new(), display());
    let programs = home.data().join("programs");
    install_zenity(&mut display, &programs);
    let mut window = editor_on(display, &home);
    window.press("ctrl+shift+s");
    window.see("file-dialog-waiting");
    window.look("file-dialog");
    let copy = home.data().join("写し");
    fs::write(programs.join("answer"), format!("{}\n", copy.display())).unwrap();
    window.see_text("editor-saved", "写し.blk");
    let saved = fs::read_to_string(copy.with_extension("blk")).unwrap();
    assert_eq!(move_lines(&saved), move_lines(TWO_MOVES));
    let asked = fs::read_to_string(programs.join("asked")).unwrap();
    assert!(asked.starts_with(home.data().to_str().unwrap()), "{asked}");
    assert!(["--save", "game.blk", "*.blksgf"].iter().all(|it| asked.contains(it)), "{asked}");

    window.press("ctrl+shift+s");
    window.see("file-dialog-waiting");
    let pipe = fs::File::create(programs.join("answer")).unwrap();
    // No person cancels sooner than this.
    std::thread::sleep(std::time::Duration::from_secs(1));
    drop(pipe);
    window.see("board");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_dialog_on_the_system_the_name_is_typed() {
    let home = Machine::new();
    let mut window = editor_on(display(), &home);
    window.press("ctrl+shift+s");
    window.see("file-dialog-missing");
    window.click(&["study-path-hint"]);
    window.write(".");
    window.press("Return");
    window.see("file-dialog-is-folder");
    window.look("file-typed");
    window.click(&["study-path-hint"]);
    window.write("copy");
    window.click(&["study-format-blksgf"]);
    window.see_text("study-path-hint", "copy.blksgf");
    window.click(&["study-save"]);
    window.see_text("editor-saved", "copy.blksgf");
    assert!(fs::read_to_string(home.data().join("copy.blksgf")).unwrap().contains("GM[Blokus]"));
}

#[test]
#[ignore = "needs desktop-file-utils and shared-mime-info"]
fn the_installed_desktop_entry_is_valid_and_opens_each_kind_of_record() {
    let (home, assets) =
        (Machine::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/assets/desktop/share"));
    let run = |words: &[&str]| {
        let mut command = std::process::Command::new(words[0]);
        let output = command.args(&words[1..]).current_dir(home.data()).output().expect(words[0]);
        assert!(output.status.success() && output.stdout.is_empty(), "{words:?}: {output:?}");
    };
    run(&["cp", "-r", assets, "."]);
    run(&["desktop-file-validate", "share/applications/yosumi.desktop"]);
    run(&["update-mime-database", "share/mime"]);
    run(&["update-desktop-database", "share/applications"]);
    let read = |path| fs::read_to_string(home.data().join(path)).unwrap();
    let (types, programs) = (read("share/mime/globs"), read("share/applications/mimeinfo.cache"));
    for pattern in [":*.blk", ":*.blksgf", ":*.hexaflip"] {
        let kind = types.lines().find_map(|line| line.strip_suffix(pattern)).expect(pattern);
        assert!(programs.contains(&format!("{kind}=yosumi.desktop;")), "{programs}");
    }
}

#[test]
fn a_word_that_names_no_record_is_still_an_unknown_command() {
    let home = Machine::new();
    write(&home.data().join("hots"), "");
    let output = home.command(&["hots"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("host"), "{output:?}");
}
