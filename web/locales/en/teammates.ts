export default {
  "label": "Teammates’ words",
  "none": "Your team’s ideas show here",
  "typing": "{who} <unseen>is typing</unseen> {word}",
  "proposal": "{who} <unseen>proposes</unseen> {word}",
  "use": "Use this word",
  "propose": "{done, select, true {Proposed} other {Propose}}",
  "too_late": "Your team moved on before your proposal arrived",
} as const;
