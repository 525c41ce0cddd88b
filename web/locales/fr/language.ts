export default {
  "code": "fr",
  "locale": "fr",
} as const;
