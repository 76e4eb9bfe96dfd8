//! Samples as a WAV file, which is how Windows and macOS take a whole sound.

use super::tones::RATE;

pub fn file(samples: &[i16]) -> Vec<u8> {
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    const SAMPLE_BYTES: u16 = 2;
    let chunk = |name: &[u8; 4], body: &[u8]| {
        [name.as_slice(), &(body.len() as u32).to_le_bytes(), body].concat()
    };
    let format = [
        PCM.to_le_bytes().as_slice(),
        &CHANNELS.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * u32::from(SAMPLE_BYTES)).to_le_bytes(),
        &SAMPLE_BYTES.to_le_bytes(),
        &(8 * SAMPLE_BYTES).to_le_bytes(),
    ]
    .concat();
    let data = Vec::from_iter(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat())
}
