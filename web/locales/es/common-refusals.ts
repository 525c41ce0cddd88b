export default {
  "game.not_a_word": `
    La palabra debe tener {length, plural, =4 {cuatro} =5 {cinco} =6 {seis} other {#}} letras, de la {first} a la
    {last}
  `,
  "game.too_few_players": "{missing, plural, one {Falta # jugador} other {Faltan # jugadores}}",
  "game.too_many_players": "En este juego caben {most}: {extra, plural, one {# tiene} other {# tienen}} que descansar",
  "game.other_game": "Esa jugada era para otra partida",
  "game.other_round": "Esa jugada era para otra ronda",
  "word.unknown": "{word} no está en el diccionario",
  "word.denied": "{word} no se admite en este servidor",
  "word.proper_noun": "{word} es un nombre propio",
  "word.abbreviation": "{word} es una abreviatura",
  "word.roman_numeral": "{word} es un número romano",
  "word.foreign": "{word} es una palabra extranjera",
  "word.fragment": "{word} es solo parte de una palabra o expresión",
  "word.hyphen": "{word} se escribe con guion",
  "word.apostrophe": "{word} se escribe con apóstrofo",
  "word.plural": "{word} es un plural",
  "room.only_bots": "Los bots no juegan solos: tiene que participar al menos una persona",
  "room.list_needed": "La lista de la sala aún no tiene palabras",
  "server.stopping": "El servidor se está deteniendo: inténtalo de nuevo en un momento",
  "server.database_down":
    "El servidor no llega ahora a su base de datos. No se pierde nada: inténtalo de nuevo en un momento",
} as const;
