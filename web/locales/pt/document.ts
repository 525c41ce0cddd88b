export default {
  "description": "Dois jogos de palavras de cinco letras para jogar com os amigos, cada um no seu celular.",
  "noscript": "O Wordroom precisa de JavaScript. Ative-o para este site e recarregue a página.",
} as const;
