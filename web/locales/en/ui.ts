export default {
  "name.unknown": "Someone",
} as const;
