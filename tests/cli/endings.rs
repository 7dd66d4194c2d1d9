//! Bad arguments, and files under every way that a run can end.

use crate::support::analyze;

#[test]
fn bad_arguments_are_quoted_with_what_would_be_right() {
    for (arguments, cause) in [
        (&["holdem", "--threads", "0"][..], "1 to 1,024"),
        (&["--threads", "100000", "24"], "'100000'"),
        (&["24", "--out", "x.xls"], "'.xls'"),
        (&["24", "solve", "3388"], "3 3 8 8"),
        (&["24", "solve", "3", "-3", "8", "8"], "minus"),
        (&["holdem", "--cards", "8"], "5, 6 or 7"),
        (&["holdem", "--given", "AsAs"], "As occurs twice"),
        (&["holdem", "--given", "As", "--dead", "As"], "both given and dead"),
        (&["holdem", "--by", "\x1b[2Jrank"], "starting-hand"),
        (&["24", "solve", "A234"], "2 3 4"),
        (&["24", "--whole", "solve", "3 3 8 8"], "options after it"),
        (&["holdme"], "'holdem'"),
    ] {
        let run = analyze(arguments);
        run.assert_refused(2, cause);
        assert!(!run.stderr.contains('\x1b'));
    }
}

#[cfg(unix)]
mod files {
    use std::fs;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command};

    use tempfile::{TempDir, tempdir};

    use crate::support::{ANALYZE, names_in, shell};

    fn folder_with_old_file() -> TempDir {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("old.csv"), "old").unwrap();
        folder
    }

    fn assert_untouched(folder: &TempDir) {
        assert_eq!(names_in(folder), ["old.csv"]);
        assert_eq!(fs::read_to_string(folder.path().join("old.csv")).unwrap(), "old");
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_temporary_one() {
        let folder = folder_with_old_file();
        for script in [
            "$ANALYZE 24 --out old.csv/new.csv",
            "$ANALYZE 24 --out .",
            "$ANALYZE 24 --out new/.",
            "$ANALYZE all --out data/24.csv",
            "ulimit -f 8; $ANALYZE 24 --out old.csv",
            "ulimit -f 8; $ANALYZE 24 --out new/deep/24.csv",
            "ulimit -f 200; $ANALYZE all",
        ] {
            shell(&folder, script).assert_refused(1, "cannot write");
            assert_untouched(&folder);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_an_error() {
        shell(".", "$ANALYZE 24 --out /dev/full").assert_refused(1, "No space left");
        shell(".", "$ANALYZE holdem > /dev/full").assert_refused(1, "No space left");
    }

    #[test]
    fn a_closed_pipe_ends_the_program_quietly() {
        let run = shell(".", "{ $ANALYZE holdem --by rank; echo status $? >&2; } | head -1");
        assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (1, "status 0\n"));
    }

    /// Starts `analyze all` after the shell commands `first`, and holds it up with a temporary file begun.
    fn held_up_run(folder: &TempDir, first: &str) -> Child {
        // Opening a pipe that nobody reads waits for a reader.
        shell(folder, "mkdir data; printf old > data/24.csv; mkfifo data/holdem.csv");
        let script = format!("{first} exec \"$0\" all");
        let mut child =
            Command::new("sh").args(["-c", &script, ANALYZE]).current_dir(folder).spawn().unwrap();
        while names_in(folder.path().join("data")).len() < 4 && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        child
    }

    #[test]
    fn a_signal_leaves_the_old_file_alone_and_ends_the_program_itself() {
        for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
            // Tests that run under nohup, or in the background, pass on that a signal is ignored.
            if shell(".", &format!("kill -{name} $$")).status.is_some() {
                continue;
            }
            let folder = tempdir().unwrap();
            let mut child = held_up_run(&folder, "");
            shell(".", &format!("kill -{name} {}", child.id()));
            assert_eq!(child.wait().unwrap().signal(), Some(number));
            let data = folder.path().join("data");
            assert_eq!(names_in(&folder), ["data"]);
            assert_eq!(names_in(&data), ["24.csv", "holdem.csv"]);
            assert_eq!(fs::read_to_string(data.join("24.csv")).unwrap(), "old");
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn an_ignored_signal_stays_ignored() {
        let folder = tempdir().unwrap();
        let mut child = held_up_run(&folder, "trap '' HUP INT;");
        shell(".", &format!("for signal in HUP INT TERM; do kill -$signal {}; done", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(15));
    }

    #[test]
    fn the_input_is_not_replaced_by_output_that_lacks_some_of_it() {
        let long_row = format!("cards\n4 6\n{}\n", "1 ".repeat(600_000));
        let late_key = "{\"cards\":[4,6]}\n".repeat(5_000) + "{\"cards\":[4,6],\"note\":1}\n";
        let repeated_key = "{\"cards\":[4,6],\"a\":1,\"a\":2}\n";
        let stray_byte = b"cards,note\n4 6,\xe2\x99\xa0\xe2\x99\xa0\n3 8,\xff\n";
        let half_a_character = b"\xff\xfe4\0 \x006\0\n\0\x3d\xd8\n\0";
        let files =
            [long_row.as_bytes(), late_key.as_bytes(), repeated_key.as_bytes(), stray_byte, half_a_character];
        for contents in files {
            for arguments in ["-i a.csv -o a.csv", "-i a.csv -o ./link.csv", "-i - -o a.csv < link.csv"] {
                let folder = tempdir().unwrap();
                fs::write(folder.path().join("a.csv"), contents).unwrap();
                let run = shell(&folder, &format!("ln -s a.csv link.csv; $ANALYZE 24 solve {arguments}"));
                assert_eq!(run.status, Some(1), "{}", run.stderr);
                assert!(run.stderr.contains("left as it was"), "{}", run.stderr);
                assert!(fs::read(folder.path().join("a.csv")).unwrap() == contents);
                assert_eq!(names_in(&folder), ["a.csv", "link.csv"]);
            }
        }
    }

    #[test]
    fn appending_to_the_input_is_refused() {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("old.csv"), "4 6\n").unwrap();
        for arguments in [
            "-i old.csv >> old.csv",
            "-i - < old.csv >> ./old.csv",
            "-i old.csv -o /dev/stdout >> old.csv",
            "-i old.csv -o /dev/fd/3 3>> old.csv",
        ] {
            shell(&folder, &format!("$ANALYZE 24 solve {arguments}")).assert_refused(2, "also the output");
            assert_eq!(fs::read_to_string(folder.path().join("old.csv")).unwrap(), "4 6\n");
        }
        // This file is read to its end before anything is written.
        let script = "echo 3 3 8 8 > seen; $ANALYZE 24 deal --seed 1 --exclude seen >> seen";
        assert_eq!(shell(&folder, script).status, Some(0));
    }

    #[test]
    fn links_modes_and_open_files_are_respected() {
        let script = "umask 022; chmod 640 old.csv; ln -s old.csv link.csv; echo first > log
            for out in link.csv a/b/new.csv /dev/stdout -; do $ANALYZE 24 solve 6 6 6 6 -q --out $out >> log; done
            test -L link.csv && cmp old.csv a/b/new.csv && ls -l a/b/new.csv old.csv | cut -c1-10 && grep -c '' log";
        assert_eq!(shell(folder_with_old_file(), script).stdout, "-rw-r--r--\n-rw-r-----\n7\n");
    }
}
