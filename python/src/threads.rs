//! Running work without the GIL, on threads that survive `fork` and stop at Ctrl-C.
//!
//! Rayon's global pool is never used: a forked child would inherit it without its threads, and wait for ever.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cardsweep::request::values::positive;
use cardsweep::sweep::Progress;
use numpy::IntoPyArray;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::arrays::{borrow, map_rows};
use crate::values::{to_json, value_error};

/// How often a waiting caller lets Python handle signals.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

const MOST_IDLE_POOLS: usize = 16;

/// Has Python, rayon and PyO3 set up now what they otherwise would at its first use, under a lock. A child
/// that is forked while another thread holds such a lock would wait for ever.
pub fn prepare_for_fork(py: Python<'_>) -> PyResult<()> {
    for module in ["decimal", "encodings.utf_8_sig", "logging", "numpy.ma"] {
        py.import(module)?;
    }
    // rayon's queues.
    crossbeam_epoch::default_collector();
    // NumPy's C interface, and the register of borrowed arrays.
    let array = map_rows::<i16>(py, 1, Threads(None), |_, _| Ok(()))?;
    borrow("cards", &array.call_method1("reshape", (1, 1))?, 1..=1)?;
    vec![0.0].into_pyarray(py);
    // The types that PyO3 looks up to tell a mapping, and to fetch an exception.
    to_json(&array)?;
    to_json(&py.Ellipsis().into_bound(py))?;
    Ok(())
}

/// The keyword `threads`.
#[derive(Clone, Copy)]
pub struct Threads(Option<usize>);

impl FromPyObject<'_, '_> for Threads {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_none() {
            return Ok(Self(None));
        }
        let count = to_json(&value)?.to_string();
        match positive(&count) {
            Ok(count) => Ok(Self(Some(count))),
            Err(advice) => Err(value_error(format_args!("threads: {advice}, not {count}"))),
        }
    }
}

/// The pools that no call is using. Each call takes one for itself, so none waits behind another.
struct IdlePools {
    process: u32,
    cores: usize,
    pools: Vec<ThreadPool>,
}

/// The lock is held only with the GIL, as `os.fork` is, so no child inherits it locked.
fn idle_pools(_: Python<'_>) -> MutexGuard<'static, IdlePools> {
    static IDLE: Mutex<IdlePools> = Mutex::new(IdlePools { process: 0, cores: 0, pools: Vec::new() });
    let mut idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    let process = std::process::id();
    if idle.process != process {
        // Their threads stayed in the parent, so they cannot even be shut down.
        std::mem::forget(std::mem::take(&mut idle.pools));
        idle.process = process;
        idle.cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    }
    idle
}

fn limit_in_environment() -> Option<usize> {
    let limit: NonZero<usize> = std::env::var("RAYON_NUM_THREADS").ok()?.parse().ok()?;
    Some(limit.get())
}

impl Threads {
    /// Lends `job` a pool. One whose job fails may still be busy, and is not used again.
    pub fn with_pool<T>(self, py: Python<'_>, job: impl FnOnce(&ThreadPool) -> PyResult<T>) -> PyResult<T> {
        let pool = self.take_pool(py)?;
        let result = job(&pool)?;
        let mut idle = idle_pools(py);
        if idle.pools.len() == MOST_IDLE_POOLS {
            idle.pools.remove(0);
        }
        idle.pools.push(pool);
        Ok(result)
    }

    fn take_pool(self, py: Python<'_>) -> PyResult<ThreadPool> {
        let mut idle = idle_pools(py);
        let count = self.0.or_else(limit_in_environment).map_or(idle.cores, |limit| limit.min(idle.cores));
        if let Some(place) = idle.pools.iter().position(|pool| pool.current_num_threads() == count) {
            return Ok(idle.pools.remove(place));
        }
        drop(idle);
        let pool =
            ThreadPoolBuilder::new().num_threads(count).thread_name(|_| "cardsweep".to_owned()).build();
        pool.map_err(|error| PyRuntimeError::new_err(format!("cannot start {count} threads: {error}")))
    }

    /// Waits for `work`. At Ctrl-C it cancels the work and returns at once, leaving it to wind down.
    pub fn run<T: Send + 'static>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> PyResult<T> {
        let progress = Arc::new(Progress::new());
        let watched = Arc::clone(&progress);
        let (sender, mut receiver) = mpsc::sync_channel(1);
        self.with_pool(py, |pool| {
            pool.spawn(move || {
                if let Ok(outcome) = catch_unwind(AssertUnwindSafe(|| work(&watched))) {
                    // Sending fails only if the caller was interrupted.
                    let _ = sender.send(outcome);
                }
            });
            loop {
                // A receiver may be lent to `detach` only uniquely.
                let receiver = &mut receiver;
                match py.detach(move || receiver.recv_timeout(SIGNAL_INTERVAL)) {
                    Ok(outcome) => return Ok(outcome),
                    Err(RecvTimeoutError::Timeout) => {
                        py.check_signals().inspect_err(|_| progress.cancel())?
                    }
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(PyRuntimeError::new_err(
                            "cardsweep has a fault; please report this call",
                        ));
                    }
                }
            }
        })
    }
}
