export default {
  "loading": "Loading",
  "failed": "This part of Wordroom did not load",
  "offline": "The server is out of reach. This page will keep trying.",
  "retry": "Try again",
  "reload": "Reload",
  "needsReload": "Reload the page to fetch it. Your seat and your moves are safe.",
} as const;
