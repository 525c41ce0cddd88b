export default {
  "label": "Palabras de tu equipo",
  "none": "Aquí salen las ideas de tu equipo",
  "typing": "{who} <unseen>está escribiendo</unseen> {word}",
  "proposal": "{who} <unseen>propone</unseen> {word}",
  "use": "Usar esta palabra",
  "propose": "{done, select, true {Propuesta} other {Proponer}}",
  "too_late": "Tu equipo avanzó antes de que llegara tu propuesta",
} as const;
