//! A save that is killed, runs out of room or is not allowed leaves the old file whole.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "test code")]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_rackwright-cli");

fn saving(mut command: Command, folder: &Path, servers: &str) -> Command {
    let arguments = [
        "new", "--server", "dgx-h100", "--count", servers, "-o", "p.ron",
    ];
    command.args(arguments).current_dir(folder);
    command
}

/// A folder that holds a project, and that project's bytes.
fn saved(servers: &str) -> (TempDir, Vec<u8>) {
    let folder = TempDir::new().unwrap();
    saving(Command::new(PROGRAM), folder.path(), servers)
        .output()
        .unwrap();
    let bytes = project(&folder);
    (folder, bytes)
}

fn project(folder: &TempDir) -> Vec<u8> {
    fs::read(folder.path().join("p.ron")).unwrap()
}

fn sizes(folder: &TempDir) -> Vec<u64> {
    let entries = fs::read_dir(folder.path()).unwrap().flatten();
    entries
        .filter_map(|entry| Some(entry.metadata().ok()?.len()))
        .collect()
}

/// Saves with a limit on the size of a file, in the shell's blocks.
fn save_within(folder: &TempDir, preamble: &str, blocks: u32) -> Output {
    let mut shell = Command::new("sh");
    let script = format!("{preamble} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" \"$@\"");
    shell.args(["-c", &script, PROGRAM]);
    saving(shell, folder.path(), "8").output().unwrap()
}

#[test]
fn a_process_that_dies_partway_through_writing_leaves_the_old_file() {
    for blocks in [0, 1, 9, 20] {
        let (folder, old) = saved("2");
        // The system kills a process at the very byte at which it passes the limit.
        let output = save_within(&folder, "", blocks);
        assert!(output.status.signal().is_some(), "{output:?}");
        assert!(project(&folder) == old);
        assert_eq!(sizes(&folder).len(), 2, "it had begun to write");
        let mut next = saving(Command::new(PROGRAM), folder.path(), "8");
        assert!(next.output().unwrap().status.success());
        let left = sizes(&folder).into_iter().filter(|size| *size > 0);
        assert_eq!(left.count(), 1, "the next save removes what was written");
    }
}

#[test]
fn a_kill_as_soon_as_writing_begins_leaves_the_old_file_or_the_new() {
    let (_, new) = saved("8");
    for _ in 0..5 {
        let (folder, old) = saved("2");
        let mut command = saving(Command::new(PROGRAM), folder.path(), "8");
        let mut process = command.stdout(Stdio::null()).spawn().unwrap();
        while sizes(&folder) == [old.len() as u64] && process.try_wait().unwrap().is_none() {}
        process.kill().unwrap();
        process.wait().unwrap();
        assert!([&old, &new].contains(&&project(&folder)));
        assert!(command.status().unwrap().success() && project(&folder) == new);
    }
}

#[test]
fn running_out_of_room_is_reported_and_leaves_only_the_old_file() {
    let (folder, old) = saved("2");
    // With the signal ignored, the write fails partway as it does on a full disk.
    let output = save_within(&folder, "trap '' XFSZ;", 9);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot write p.ron"));
    assert!(project(&folder) == old && sizes(&folder).len() == 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let error = rackwright_files::save("/dev/full", &Default::default()).unwrap_err();
    assert!(error.to_string().ends_with("the disk is full."), "{error}");
}

#[test]
fn a_read_only_folder_is_reported_and_left_as_it_is() {
    const NOBODY: u32 = 65_534;
    let ((folder, old), programs) = (saved("2"), TempDir::new().unwrap());
    let allow =
        |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    let mut command = Command::new(PROGRAM);
    // No folder is read-only to root. Another user may not reach the build's folder, and gets a copy.
    if fs::metadata(folder.path()).unwrap().uid() == 0 {
        let copied = Command::new("cp")
            .arg(PROGRAM)
            .arg(programs.path())
            .status();
        assert!(copied.unwrap().success());
        allow(programs.path(), 0o755);
        command = Command::new(programs.path().join("rackwright-cli"));
        command.uid(NOBODY).gid(NOBODY);
    }
    allow(folder.path(), 0o555);
    let output = saving(command, folder.path(), "8").output().unwrap();
    allow(folder.path(), 0o700);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("permission is denied"));
    assert!(project(&folder) == old && sizes(&folder).len() == 1);
}

#[test]
fn commands_that_change_one_file_at_once_all_keep_their_changes() {
    let (folder, _) = saved("2");
    let config = r#"{"model_type": "llama", "num_hidden_layers": 2, "hidden_size": 64,
        "num_attention_heads": 2, "intermediate_size": 256, "vocab_size": 100}"#;
    fs::write(folder.path().join("config.json"), config).unwrap();
    std::os::unix::fs::symlink("p.ron", folder.path().join("link.ron")).unwrap();
    let names = ["a", "b", "c", "d", "e", "f"];
    let start = |(name, into): (&str, &str)| {
        let mut command = Command::new(PROGRAM);
        command.args(["model", "config.json", "--name", name, "--into", into]);
        command.current_dir(folder.path()).stdout(Stdio::null());
        command.spawn().unwrap()
    };
    let paths = ["p.ron", "link.ron"].into_iter().cycle();
    for mut process in Vec::from_iter(names.into_iter().zip(paths).map(start)) {
        assert!(process.wait().unwrap().success());
    }
    let project = rackwright_files::open(folder.path().join("p.ron")).unwrap();
    let mut kept = Vec::from_iter(project.models.iter().map(|model| model.name.as_str()));
    kept.sort_unstable();
    assert_eq!(kept, names);
    assert_eq!(sizes(&folder).len(), 3, "no lock is left behind");
}

#[test]
fn a_save_keeps_the_permissions_of_the_file_that_it_replaces() {
    let (folder, _) = saved("2");
    let path = folder.path().join("p.ron");
    for mode in [0o600, 0o664] {
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        rackwright_files::save(&path, &Default::default()).unwrap();
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o777, mode);
    }
}
