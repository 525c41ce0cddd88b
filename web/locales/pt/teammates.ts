export default {
  "label": "Palavras dos colegas",
  "none": "As ideias da equipe aparecem aqui",
  "typing": "{who} <unseen>está digitando</unseen> {word}",
  "proposal": "{who} <unseen>propõe</unseen> {word}",
  "use": "Usar esta palavra",
  "propose": "{done, select, true {Proposta} other {Propor}}",
  "too_late": "Sua equipe jogou antes de a sua proposta chegar",
} as const;
