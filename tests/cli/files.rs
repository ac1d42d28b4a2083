//! What writing does to links, to modes, and when it is interrupted.
#![cfg(unix)]

use super::Desk;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

#[test]
fn a_link_is_written_through_and_a_file_keeps_its_mode() {
    for (command, name) in [
        ("build", "out/b.pdf"),
        ("sheet", "sheet.pdf"),
        ("freeze --force", "b.lock"),
        ("export", "out/b/puzzle-001.svg"),
        ("export", "out/b/index.csv"),
    ] {
        let desk = Desk::with_book("count = 1");
        desk.ok(command);
        fs::rename(desk.path(name), desk.path("target")).unwrap();
        symlink("../".repeat(name.matches('/').count()) + "target", desk.path(name)).unwrap();
        fs::set_permissions(desk.path("target"), Permissions::from_mode(0o640)).unwrap();
        let before = desk.read("target");
        desk.ok(&format!("{command} --seed other"));
        assert!(desk.path(name).is_symlink() && desk.read("target") != before, "{name}");
        assert_eq!(desk.path("target").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_link_to_nothing_gets_its_file_and_a_loop_is_an_error() {
    let desk = Desk::new();
    symlink("target.pdf", desk.path("sheet.pdf")).unwrap();
    desk.ok("sheet");
    assert!(desk.path("sheet.pdf").is_symlink() && desk.read("target.pdf").starts_with(b"%PDF"));
    symlink("loop.pdf", desk.path("loop.pdf")).unwrap();
    desk.fails("sheet -o loop.pdf", 1, "in a loop");
}

#[test]
fn an_interrupted_export_leaves_nothing_behind() {
    for (signal, number) in [("-INT", 2), ("-TERM", 15)] {
        let desk = Desk::with_book("level = 'easy'\ncount = 1000");
        let mut export = desk.command("export --format png --dpi 600").spawn().unwrap();
        let files = || fs::read_dir(desk.path("out/b")).map_or(0, Iterator::count);
        while files() < 3 {
            assert!(export.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        let kill = format!("kill {signal} {}", export.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!((export.wait().unwrap().signal(), files()), (Some(number), 0));
    }
}

#[test]
fn a_file_in_the_output_folder_s_place_is_named() {
    let desk = Desk::with_book("count = 1");
    fs::write(desk.path("out"), "mine").unwrap();
    desk.fails("build", 1, "out is a file, not a folder");
    assert_eq!(desk.read("out"), b"mine");
}
