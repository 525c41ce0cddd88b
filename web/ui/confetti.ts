import { reducedMotion } from "./media.ts";

const PIECES = 80;

/** One shower over the whole page, or nothing for those who ask for less motion. */
export function confetti(): void {
  if (reducedMotion.peek()) return;
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = shower.appendChild(document.createElement("i"));
    piece.className = `hue-${index % 8}`;
    piece.style.left = `${Math.random() * 100}%`;
    const transform = `translate(${Math.random() * 30 - 15}vw, 110vh) rotate3d(1, ${Math.random()}, 1, 900deg)`;
    const timing = { duration: 1800 + Math.random() * 1600, delay: Math.random() * 700, easing: "ease-in" };
    return piece.animate({ transform: ["translate(0, 0) rotate3d(1, 1, 1, 0deg)", transform] }, timing).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
