export default {
  "title": "Code needed",
  "label": "Code for new rooms",
  "hint": "This server’s host gives it out, and this device remembers it. Joining a room needs no code.",
  "submit": "Continue",
} as const;
