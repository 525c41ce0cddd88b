export default {
  "code": "es",
  "locale": "es",
} as const;
