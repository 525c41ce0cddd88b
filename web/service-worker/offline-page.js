// Runs in the page for when the server is out of reach, and leaves it as soon as the real one can be had.

const RETRY_MS = 2000;

async function retry() {
  const answer = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (answer && answer.status < 500) location.reload();
}

setInterval(() => document.hidden || retry(), RETRY_MS);
addEventListener("online", retry);
document.querySelector("button").onclick = () => location.reload();
