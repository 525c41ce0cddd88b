import { settings } from "./settings.ts";

/** Notes, in hertz. */
const TUNES = {
  turn: [587, 880],
  alert: [880, 698, 880],
  win: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.12;

let audio: AudioContext | undefined;

// Browsers let a page make sounds and buzz only once it has been touched.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, (event) => {
    if (event.isTrusted && settings.sound.value) (audio ??= new AudioContext()).resume();
  });
}

/** A short tune and a buzz, unless sound is switched off. */
export function chime(tune: keyof typeof TUNES): void {
  if (!audio || !settings.sound.peek()) return;
  navigator.vibrate?.(120);
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}

/** Say it with the browser's own voice, if it has one. */
export function speak(text: string): void {
  if (!globalThis.speechSynthesis) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" }));
}
