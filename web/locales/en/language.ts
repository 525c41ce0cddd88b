export default {
  "code": "en",
  "locale": "en-GB",
} as const;
