export default {
  "code": "pt",
  "locale": "pt-BR",
} as const;
