export default {
  "description": "Juegos de palabras de cinco letras para jugar con amigos, cada cual desde su teléfono.",
  "noscript": "Wordroom necesita JavaScript. Actívalo para este sitio y vuelve a cargar la página.",
} as const;
