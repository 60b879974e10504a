//! Drains a pipe on its own thread, so that the program never blocks on it.

use std::io::Read;
use std::sync::{mpsc, Arc, Mutex};
use std::time::Instant;
use std::{mem, thread};

pub struct Capture<Kept> {
    kept: Arc<Mutex<Kept>>,
    done: mpsc::Receiver<()>,
}

impl<Kept: Default + Send + 'static> Capture<Kept> {
    /// Gives each chunk to `keep`, which holds on to as much as it wants.
    pub fn start(
        pipe: Option<impl Read + Send + 'static>,
        keep: impl Fn(&mut Kept, &[u8]) + Send + 'static,
    ) -> Self {
        let mut pipe = pipe.expect("the stream is piped");
        let kept = Arc::new(Mutex::new(Kept::default()));
        let (shared, (finished, done)) = (Arc::downgrade(&kept), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 64 * 1024];
            while let (Ok(count @ 1..), Some(kept)) = (pipe.read(&mut chunk), shared.upgrade()) {
                keep(&mut kept.lock().unwrap(), &chunk[..count]);
            }
            let _ = finished.send(());
        });
        Capture { kept, done }
    }

    /// What arrived by the end of the stream, or by the deadline if a process
    /// that escaped the monitor holds the pipe open.
    pub fn finish(self, deadline: Instant) -> Kept {
        let _ = self.done.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        mem::take(&mut self.kept.lock().unwrap())
    }
}
