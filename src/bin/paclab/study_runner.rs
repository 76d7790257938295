//! Trains a study's runs on all threads of the global pool.

use crate::progress_file::{Decoder, ProgressFile};
use crate::terminal::create_progress_bar;
use anyhow::Result;
use paclab_lab::experiments::Study;
use paclab_lab::formats::{progress_file, shard_file};
use std::sync::Mutex;

/// The serialization format of a study's progress file.
pub struct StudyCodec {
    encode: fn(&Study) -> Vec<u8>,
    decode: Decoder<Study>,
}

impl StudyCodec {
    pub const FULL_STUDY: Self =
        Self { encode: progress_file::serialize_study, decode: progress_file::deserialize_study };
    pub const SHARD: Self = Self { encode: shard_file::write, decode: shard_file::read };
}

/// Resumes from any runs saved in `progress_file`, and saves the finished study there.
pub fn run_study(
    mut study: Study,
    label: &str,
    progress_file: &mut ProgressFile,
    codec: StudyCodec,
) -> Result<Study> {
    for saved_study in progress_file.load_saved(codec.decode) {
        study.merge_matching_runs(&saved_study);
    }
    let total_work = study.count_remaining_episodes();
    let progress_bar = create_progress_bar(label, total_work);
    let shared = Mutex::new((study, progress_file));
    let lock_shared = || shared.lock().expect("the study mutex is not poisoned");
    let take_next_job = || lock_shared().0.issue_next_job(u32::MAX);

    // A thread that gets no job exits the loop, and can then steal episodes from other threads.
    let thread_results = rayon::broadcast(|_| -> Result<()> {
        while let Some((run_index, job)) = take_next_job() {
            let job_result = job.run();
            let (study, progress_file) = &mut *lock_shared();
            study.finish_job(run_index, job_result);
            progress_bar.set_position(total_work - study.count_remaining_episodes());
            if progress_file.is_save_due() {
                progress_file.save(&(codec.encode)(study))?;
            }
        }
        Ok(())
    });
    thread_results.into_iter().collect::<Result<()>>()?;
    let (study, progress_file) = shared.into_inner().expect("the study mutex is not poisoned");
    progress_file.save(&(codec.encode)(&study))?;
    Ok(study)
}
