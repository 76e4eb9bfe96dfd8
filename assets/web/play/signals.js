// Getting the player's attention: by sound, vibration, a passing message and the screen reader.

import { byId, h } from "./dom.js";
import { hasSound } from "./settings.js";

/** The pitches in hertz, each note's length in seconds, and a pattern of vibration. */
const SIGNALS = {
  move: { notes: [196], length: 0.07, buzz: [] },
  turn: { notes: [587, 880], length: 0.13, buzz: [70, 50, 70] },
  low: { notes: [988, 988, 988], length: 0.09, buzz: [200, 80, 200] },
  refused: { notes: [165, 131], length: 0.11, buzz: [40] },
  over: { notes: [523, 659, 784, 1047], length: 0.15, buzz: [250] },
};

/** @type {AudioContext | null} */
let audio = null;

// A browser allows neither sound nor vibration before the first touch or key.
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, () => {
    if (hasSound() && window.AudioContext) (audio ??= new AudioContext()).resume().catch(() => {});
  });
}

/** @param {keyof typeof SIGNALS} name */
export function signal(name) {
  const context = audio;
  if (!context || !hasSound()) return;
  const { notes, length, buzz } = SIGNALS[name];
  if (buzz.length > 0) navigator.vibrate?.(buzz);
  // Notes for a suspended context would pile up, and all sound when it wakes.
  if (context.state !== "running") return;
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * length;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.25, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * length);
  });
}

const spoken = byId("spoken");

/** @param {string} text for a screen reader */
export function announce(text) {
  spoken.append(h("p", {}, text));
  if (spoken.childElementCount > 20) spoken.firstElementChild?.remove();
}

/**
 * It takes no room and no taps, and goes by itself.
 * @param {string} text
 */
export function toast(text, isBad = false) {
  const message = h("p", { class: isBad && "bad" }, text);
  byId("toast").replaceChildren(message);
  setTimeout(() => message.remove(), 2500 + 40 * text.length);
  announce(text);
}
