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
    use std::process::Command;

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
    fn a_failed_write_leaves_the_old_file_and_no_scrap() {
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

    #[test]
    fn ctrl_c_leaves_the_old_file_and_no_scrap() {
        let folder = tempdir().unwrap();
        // Opening a pipe that nobody reads holds the run up, with its first draft begun.
        shell(&folder, "mkdir data; printf old > data/24.csv; mkfifo data/holdem.csv");
        let data = folder.path().join("data");
        let mut child = Command::new(ANALYZE).arg("all").current_dir(&folder).spawn().unwrap();
        while names_in(&data).len() < 4 && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        shell(".", &format!("kill -INT {}", child.id()));
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(names_in(&folder), ["data"]);
        assert_eq!(names_in(&data), ["24.csv", "holdem.csv"]);
        assert_eq!(fs::read_to_string(data.join("24.csv")).unwrap(), "old");
    }

    #[test]
    fn links_modes_and_open_files_are_respected() {
        let script = "umask 022; chmod 640 old.csv; ln -s old.csv link.csv; echo first > log
            for out in link.csv a/b/new.csv /dev/stdout -; do $ANALYZE 24 solve 6 6 6 6 -q --out $out >> log; done
            test -L link.csv && cmp old.csv a/b/new.csv && ls -l a/b/new.csv old.csv | cut -c1-10 && grep -c '' log";
        assert_eq!(shell(folder_with_old_file(), script).stdout, "-rw-r--r--\n-rw-r-----\n7\n");
    }
}
