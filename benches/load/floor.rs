//! The least that a durable move can cost: a bare loopback round trip, and one synced append.

use std::{
    fs::File,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    thread,
    time::{Duration, Instant},
};

/// About the size of a table's state in mid-game.
const ENTRY: [u8; 700] = [1; 700];

pub struct Floor(TcpStream);

impl Floor {
    pub fn start(folder: &Path) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (mut server, _) = listener.accept().unwrap();
        client.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
        let mut file = File::create(folder.join("floor")).unwrap();
        thread::spawn(move || {
            while server.read_exact(&mut [0]).is_ok() {
                file.write_all(&ENTRY).and_then(|()| file.sync_data()).unwrap();
                server.write_all(&[0]).unwrap();
            }
        });
        Self(client)
    }

    pub fn sample(&mut self) -> Duration {
        let began = Instant::now();
        self.0.write_all(&[0]).and_then(|()| self.0.read_exact(&mut [0])).unwrap();
        began.elapsed()
    }
}
