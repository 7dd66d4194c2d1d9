//! Timing whole processes and library calls, and printing the table.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The two sides of a comparison take turns of this length, so that both meet the same noise.
const TURN: Duration = Duration::from_millis(200);
const TURNS: usize = 12;

/// Slow jobs get no more turns after this long.
const PATIENCE: Duration = Duration::from_secs(30);

static MISSED_GOALS: AtomicUsize = AtomicUsize::new(0);

/// Does a job once, checks its answer, and says how long it took.
pub type Job<'a> = Box<dyn FnMut() -> Duration + 'a>;

/// What a figure is held to.
#[derive(Clone, Copy)]
pub enum Goal {
    None,
    TimesAsFast(f64),
    /// As a multiple of the other side's time.
    TimeAtMost(f64),
}

pub struct Bench {
    analyze: PathBuf,
    pub scratch: tempfile::TempDir,
}

pub fn call<'a>(mut work: impl FnMut() + 'a) -> Job<'a> {
    Box::new(move || {
        let start = Instant::now();
        work();
        start.elapsed()
    })
}

/// A library call on a pool of so many threads.
pub fn call_on<'a>(threads: usize, work: impl Fn() + Sync + 'a) -> Job<'a> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    call(move || pool.install(&work))
}

/// `job`, less the best time of its `overhead`.
pub fn net_of<'a>(mut job: Job<'a>, mut overhead: Job<'a>) -> Job<'a> {
    let least_overhead = (0..100).map(|_| overhead()).min().unwrap();
    Box::new(move || job().saturating_sub(least_overhead))
}

/// Prints the best time of each of two jobs, and how many times as fast ours is.
pub fn compare<'a>(name: &str, ours: Job<'a>, beside: &str, theirs: Job<'a>, goal: Goal) {
    let mut sides = [(ours, Duration::MAX), (theirs, Duration::MAX)];
    let start = Instant::now();
    for _ in (0..TURNS).take_while(|_| start.elapsed() < PATIENCE) {
        for (job, best) in &mut sides {
            let turn = Instant::now();
            while turn.elapsed() < TURN {
                *best = job().min(*best);
            }
        }
    }
    let [ours, theirs] = sides.map(|side| side.1);
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    let (figure, goal) = match goal {
        Goal::None => (format!("{ratio:.2}x"), String::new()),
        Goal::TimesAsFast(least) => {
            (format!("{ratio:.2}x"), format!("{least}x: {}", verdict(ratio >= least)))
        }
        Goal::TimeAtMost(most) => {
            (format!("{:.2}", 1.0 / ratio), format!("at most {most}: {}", verdict(1.0 / ratio <= most)))
        }
    };
    println!("{name:<56}{ours:>9.1?}  {beside:<12}{theirs:>9.1?}{figure:>9}  {goal}");
}

impl Bench {
    pub fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let build = ["build", "--release", "--locked", "--target-dir", "target"];
        assert!(Command::new(env!("CARGO")).args(build).current_dir(&root).status().unwrap().success());
        println!(
            "One thread and the whole process, unless it says otherwise. P is pokers' seven-card sweep.\n"
        );
        println!("{:<56}{:>9}  {:<12}{:>9}{:>9}  goal", "job", "time", "beside", "time", "ratio");
        Self { analyze: root.join("target/release/analyze"), scratch: tempfile::tempdir().unwrap() }
    }

    /// `pokers` tallying all seven-card hands by category: the clock for jobs without a peer crate.
    pub fn p(&self) -> Job<'_> {
        self.peer("categories", "23294460")
    }

    /// A job of `peers.rs`, run as a process of its own, as `analyze` is.
    pub fn peer(&self, job: &str, answer: &'static str) -> Job<'_> {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--peer", job]);
        self.process(command, move |output| output.trim() == answer)
    }

    /// `analyze` with `arguments`, which are separated by spaces.
    pub fn analyze<'a>(
        &'a self,
        arguments: &str,
        threads: usize,
        is_right: impl Fn(&str) -> bool + 'a,
    ) -> Job<'a> {
        let mut command = Command::new(&self.analyze);
        command.args(arguments.split(' ')).args(["--quiet", "--threads", &threads.to_string()]);
        self.process(command, is_right)
    }

    fn process<'a>(&'a self, mut command: Command, is_right: impl Fn(&str) -> bool + 'a) -> Job<'a> {
        let output = self.scratch.path().join("output");
        let messages = self.scratch.path().join("messages");
        command.current_dir(&self.scratch);
        Box::new(move || {
            command.stdout(File::create(&output).unwrap()).stderr(File::create(&messages).unwrap());
            let run = || assert!(command.status().unwrap().success(), "{:?}", fs::read_to_string(&messages));
            let time = call(run)();
            assert!(is_right(&fs::read_to_string(&output).unwrap()), "wrong answer from {command:?}");
            time
        })
    }

    /// An interpreter that has these `packages`.
    pub fn python_with(&self, packages: impl IntoIterator<Item = impl AsRef<OsStr>>) -> PathBuf {
        let run = |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?} failed");
        let environment = self.scratch.path().join("venv");
        let python = environment.join("bin/python");
        run(Command::new("python3").args(["-m", "venv"]).arg(&environment));
        run(Command::new(&python).args(["-m", "pip", "install", "--quiet"]).args(packages));
        python
    }

    /// Prints the peak memory of a run on all cores, as GNU time reports it.
    pub fn memory(&self, arguments: &str, limit_megabytes: f64) {
        let mut command = Command::new("time");
        command.args(["-f", "%M"]).arg(&self.analyze).args(arguments.split(' ')).arg("--quiet");
        let run = command.current_dir(&self.scratch).stdout(Stdio::null()).output();
        let kibibytes = run.ok().map(|run| {
            let report = String::from_utf8_lossy(&run.stderr);
            assert!(run.status.success(), "{report}");
            report.lines().last().unwrap().parse::<f64>().unwrap()
        });
        let job = format!("memory: {arguments}");
        match kibibytes.map(|kibibytes| kibibytes * 1024.0 / 1e6) {
            Some(used) => println!(
                "{job:<56}{used:>7.1}MB{:34}under {limit_megabytes} MB: {}",
                "",
                verdict(used < limit_megabytes)
            ),
            None => println!("{job:<56}not measured: it needs GNU time"),
        }
    }
}

fn verdict(met: bool) -> &'static str {
    if met {
        return "met";
    }
    MISSED_GOALS.fetch_add(1, Relaxed);
    "MISSED"
}

pub fn missed_goals() -> usize {
    MISSED_GOALS.load(Relaxed)
}

/// The sum of one column of CSV output that has no quoted cells before it; `true` counts 1.
pub fn column_sum(csv: &str, column: usize) -> u64 {
    let cells = csv.lines().skip(1).map(|line| line.split(',').nth(column).unwrap());
    cells.map(|cell| cell.parse().unwrap_or(u64::from(cell == "true"))).sum()
}
