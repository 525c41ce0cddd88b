export default {
  "lost.title": "Nothing behind this door",
  "lost.text": "Wordroom has no page at this address.",
  "lost.home": "Go to the home page",
  "crash.title": "This page has tripped up",
  "crash.text": "Your seat and every move so far are safe on the server.",
  "crash.reload": "Reload",
  "opening": "Opening the page",
} as const;
