//! Requests to stop: Ctrl-C, a request to terminate, a terminal that was closed, and a panic.

use std::{
    future::poll_fn,
    io,
    sync::Mutex,
    task::{Context, Poll},
};

use super::system::{runtime, spawn};
use crate::sync::lock;

type Handler = Box<dyn Fn() + Send>;
type Signal = Box<dyn FnMut(&mut Context<'_>) -> Poll<Option<()>> + Send>;

static HANDLERS: Mutex<Vec<Handler>> = Mutex::new(Vec::new());

pub(super) fn interrupt() {
    lock(&HANDLERS).iter().for_each(|handler| handler());
}

/// From now on, a request to stop calls `handler` instead of ending the process. Where that cannot
/// be arranged it ends as usual, which loses nothing that was shown.
pub fn on_interrupt(handler: impl Fn() + Send + 'static) {
    let mut handlers = lock(&HANDLERS);
    handlers.push(Box::new(handler));
    if handlers.len() > 1 {
        return;
    }
    let Ok(runtime) = runtime() else { return };
    let Ok(mut signals) = runtime.block_on(async { signals() }) else { return };
    let _ = spawn("signals", move || {
        loop {
            runtime.block_on(poll_fn(|context| {
                let mut polls = signals.iter_mut().map(|signal| signal(context));
                polls.find(Poll::is_ready).unwrap_or(Poll::Pending)
            }));
            tracing::info!("a signal asks the program to stop");
            interrupt();
        }
    });
}

#[cfg(unix)]
fn signals() -> io::Result<Vec<Signal>> {
    use tokio::signal::unix::{SignalKind, signal};
    // `nohup` ignores the hang-up so that a host outlives its terminal, and a handler would undo that.
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    let outlives_terminal = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    };
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter();
    let listen = |kind| {
        signal(kind).map(|mut it| Box::new(move |cx: &mut Context<'_>| it.poll_recv(cx)) as Signal)
    };
    kinds.chain((!outlives_terminal).then(SignalKind::hangup)).map(listen).collect()
}

/// After a console's close, tokio keeps the process alive for the few seconds that Windows grants.
#[cfg(windows)]
fn signals() -> io::Result<Vec<Signal>> {
    use tokio::signal::windows;
    macro_rules! listen {
        ($($event:ident),*) => {vec![$({
            let mut event = windows::$event()?;
            Box::new(move |cx: &mut Context<'_>| event.poll_recv(cx)) as Signal
        }),*]};
    }
    Ok(listen!(ctrl_c, ctrl_break, ctrl_close, ctrl_shutdown))
}
