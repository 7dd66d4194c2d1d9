//! A parallel map that keeps its order and its memory bounded.

use rayon::prelude::*;

/// Runs `work` on each of `jobs` in parallel and hands the results to `sink` in order,
/// stopping at the sink's first error.
///
/// Jobs are taken `batch` at a time, and about two batches are held at once. The calling
/// thread drains one batch and fetches another while the pool works on a third, so `jobs`
/// and `sink` can do input and output without holding up the work.
pub fn in_order<Job: Send, Done: Send, Error>(
    jobs: impl IntoIterator<Item = Job>,
    batch: usize,
    work: impl Fn(Job) -> Done + Sync,
    mut sink: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut jobs = jobs.into_iter().fuse();
    let mut fetch = || jobs.by_ref().take(batch.max(1)).collect::<Vec<Job>>();
    let mut waiting = fetch();
    let mut finished = Vec::new();
    while !waiting.is_empty() {
        let mut fresh = Vec::new();
        waiting = rayon::in_place_scope(|scope| {
            scope.spawn(|_| fresh = waiting.into_par_iter().with_max_len(1).map(&work).collect());
            finished.into_iter().try_for_each(&mut sink).map(|()| fetch())
        })?;
        finished = fresh;
    }
    finished.into_iter().try_for_each(sink)
}
