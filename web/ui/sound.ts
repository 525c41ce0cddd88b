import { locale } from "../locales/language.ts";
import { settings } from "./settings.ts";

/** Notes, in hertz. */
const TUNES = {
  turn: [587, 880],
  alert: [880, 698, 880],
  win: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.12;
const GLOW_MS = 1200;

let audio: AudioContext | undefined;
let hasSpoken = false;

// Browsers let a page make sounds and buzz only once it has been touched, and speak only if it first spoke at a touch.
for (const gesture of ["click", "keydown", "change"]) {
  addEventListener(gesture, (event) => {
    if (!event.isTrusted) return;
    if (settings.sound.value) (audio ??= new AudioContext()).resume();
    if (settings.speakRows.value && !hasSpoken) {
      hasSpoken = true;
      speak("");
    }
  });
}

/** One glow round the screen. An iPhone cannot buzz, and a page cannot tell whether it has been silenced. */
function glow(): void {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const frame = top.appendChild(Object.assign(document.createElement("div"), { className: "glow" }));
  setTimeout(() => frame.remove(), GLOW_MS);
}

/** A short tune and a buzz, unless sound is switched off. A device that cannot buzz glows instead. */
export function chime(tune: keyof typeof TUNES): void {
  if (!settings.sound.peek()) return;
  if (!navigator.vibrate && tune !== "win") glow();
  if (!audio) return;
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
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: locale }));
}
