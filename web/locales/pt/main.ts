export default {
  "lost.title": "Nada atrás desta porta",
  "lost.text": "O Wordroom não tem página neste endereço.",
  "lost.home": "Ir para a página inicial",
  "crash.title": "Esta página tropeçou",
  "crash.text": "Seu lugar e todas as jogadas estão a salvo no servidor.",
  "crash.reload": "Recarregar",
  "opening": "Abrindo a página",
} as const;
