export default {
  "description": "Two five-letter word games for friends, played from your own phones.",
  "noscript": "Wordroom needs JavaScript. Switch it on for this site, then reload.",
} as const;
