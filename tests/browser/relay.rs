//! The network between a browser and its host, which a test can stall and cut.

#![cfg(all(feature = "window", target_os = "linux"))]

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

pub struct Relay {
    pub address: String,
    is_down: Arc<AtomicBool>,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Relay {
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let relay = Self { address, is_down: Arc::default(), streams: Arc::default() };
        let (host, is_down, streams) =
            (host.to_owned(), relay.is_down.clone(), relay.streams.clone());
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&host) else { continue };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    to.set_nodelay(true).unwrap();
                    streams.lock().unwrap().push(from.try_clone().unwrap());
                    carry(from.try_clone().unwrap(), to.try_clone().unwrap(), is_down.clone());
                }
            }
        });
        relay
    }

    /// From now on everything is lost, and neither end is told.
    pub fn go_down(&self) {
        self.is_down.store(true, Ordering::SeqCst);
    }

    /// No connection from before survives.
    pub fn come_back(&self) {
        let mut streams = self.streams.lock().unwrap();
        streams.drain(..).for_each(|it| drop(it.shutdown(Shutdown::Both)));
        self.is_down.store(false, Ordering::SeqCst);
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, is_down: Arc<AtomicBool>) {
    thread::spawn(move || {
        let mut bytes = [0; 16_384];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            if !is_down.load(Ordering::SeqCst) && to.write_all(&bytes[..count]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
