export default {
  "tile.green": "verde",
  "tile.yellow": "amarilla",
  "tile.none": "sin ficha",
  "tile.pending": "pendiente de revisión",
  "cell": "{letter}, {tile}",
  "key.green": "verde",
  "key.yellow": "amarilla",
  "key.absent": "no está en la palabra",
  "legend.green": "está, y en su sitio",
  "legend.yellow": "está, pero en otro sitio",

  "totals.forfeited": "sin tiempo",
  "totals.pending": "pendiente de revisión",
  "totals.found": "acertada",
  "totals.tiles":
    "{green, plural, one {# verde} other {# verdes}}, {yellow, plural, one {# amarilla} other {# amarillas}}",
  "totals.label": "Totales de {who}",

  "row.no_tiles": "{pending, select, true {en revisión} other {sin fichas}}",
  "row.by_bot": "Jugada por un bot",
  "row.forfeited": "Sin tiempo",
  "row.flag": "{wrong, select, true {Fichas mal} other {Corregida}}",
  "row.explain": "Explicar la fila {row, number}",

  "board.own": "Tu pizarra",
  "board.of": "Pizarra de {who}",
  "board.found": "{by_bot, select, true {Un bot la acertó en {rows, number}} other {Acertada en {rows, number}}}",
  "board.missed": "{fast, select, true {Sin punto} other {Fallada: +{points, number}}}",
  "board.gave_up": "Se rindió",
  "board.alphabet": "Las letras hasta ahora",
  "board.needs_tiles": "Faltan fichas",
  "board.out_of_rows": "Sin filas",
  "board.thinking": "{stand_in, select, true {Bot pensando} other {Pensando}}",
  "board.guessing": "Adivinando",
  "board.offline": "Sin conexión",

  "explain.title": "Fila {row, number}: <verbatim>{word}</verbatim>",
  "explain.wrong": "El anfitrión puso mal estas fichas. Esto es lo que indicó.",
  "explain.corrected": "Al principio esta fila tenía las fichas mal. Estas son las buenas.",
  "explain.green": "Está en la palabra, justo en este sitio.",
  "explain.yellow": "Está en la palabra, pero en otro sitio.",
  "explain.absent": "No está en la palabra.",
  "explain.surplus": `
    {copies, plural, one {La <verbatim>{letter}</verbatim> solo está una vez en la palabra, y la ficha la tiene otra
    <verbatim>{letter}</verbatim> de esta fila.} other {La <verbatim>{letter}</verbatim> solo está # veces en la
    palabra, y las fichas las tienen otras de esta fila.}}
  `,
  "explain.speak": "Leer en voz alta",

  "secret.title": "Tu palabra secreta",
  "secret.label": "Palabra secreta",
  "secret.hint":
    "{everyday, select, true {Una palabra cotidiana, y no en plural} other {Ni plurales ni nombres propios}}",
  "secret.rare": "Es una palabra rara: quizá no la conozcan",
  "secret.suggest": "Sugerir",
  "secret.set": "{warned, select, true {Usarla igualmente} other {Elegir esta}}",
  "secret.cover": "{covered, select, true {Ver} other {Tapar}} <unseen>la palabra secreta</unseen>",
  "secret.own": "{covered, select, true {Tu palabra: oculta} other {Tu palabra: {word}}}",
  "secret.host": "Anfitrión de esta ronda",
  "secret.previous": "La última palabra fue <b><verbatim>{word}</verbatim></b>.",

  "guess.label": "Tu intento",
  "guess.hint": "Toca una fila para ver qué significa",
  "guess.repeated": "{word} ya está en la fila {row, number}. Enviar la juega otra vez.",
  "guess.same_as_teammate": "{word} se jugó justo antes que tú y ocupó una sola fila.",
  "guess.row_taken": "{other} llegó antes a la fila {row, number}. {word} no se jugó.",
  "guess.row_forfeited": "Se agotó el tiempo en la fila {row, number}. {word} no se jugó.",

  "host.correct": "Corregir la fila {row, number} <unseen>de {who}</unseen>",
  "host.words_left": "{count, plural, one {Queda # palabra} other {Quedan # palabras}}",
  "challenge.failed": "Impugnación rechazada: {word} existe.",
  "challenge.upheld": "Impugnación aceptada: {reason}.",

  "timer.title": "Reloj",
  "timer.off": "No",
  "timer.seconds": "{seconds, number} s",
  "timer.running": "<unseen>Reloj:</unseen> {seconds, number} s",
  "timer.label": "Tiempo para cada intento",
  "timer.hint": "Solo para tu ronda. Al cambiarlo, todos los relojes en marcha empiezan de nuevo.",
  "timer.held": "Reloj parado",

  "status.stand_in": "{opens_sentence, select, true {El suplente de {who}} other {el suplente de {who}}}",
  "status.pick": "{team, select, true {Le toca a tu equipo.} other {Te toca.}} Elige una palabra secreta.",
  "status.picking":
    "{several, select, true {{who} están eligiendo la palabra} other {{who} está eligiendo la palabra}}",
  "status.guessing": "{several, select, true {{who} están adivinando} other {{who} está adivinando}}",
  "status.thinking": "{several, select, true {{who} están pensando} other {{who} está pensando}}",
  "status.still_guessing": "{count, plural, one {# sigue adivinando} other {# siguen adivinando}}",
  "status.stopped": "Quien administra la sala cerró la ronda {round, number}.",
  "status.own_place": "Vas en el puesto {place, number} de {count, number}.",
  "status.round_over": "Fin de la ronda {round, number}.",
  "status.you_host_next": "La próxima la eliges tú.",
  "status.hosts_next": "{several, select, true {La próxima la eligen {who}.} other {La próxima la elige {who}.}}",
  "status.wrong_tiles": `
    {team, select, true {Tu equipo puso mal las fichas de {who}.} other {Pusiste mal las fichas de {who}.}} Corrige
    esa fila.
  `,
  "status.review": "Toca las letras para poner fichas, o impugna.",
  "status.awaiting_tiles": "Esperando las fichas de {who}",
  "status.found":
    "{by_bot, select, true {Un bot la acertó por ti en {rows, number}.} other {¡Acertada en {rows, number}!}}",
  "status.gave_up": "{team, select, true {Tu equipo se ha rendido.} other {Te has rendido.}}",
  "status.hard": "Modo difícil: mantén las verdes y usa las amarillas.",
  "status.out_of_rows": "No te quedan filas.",
  "status.guess": `
    Escribe tu {row, plural, =1 {primer} =2 {segundo} =3 {tercer} =4 {cuarto} =5 {quinto} other {sexto y último}}
    intento.
  `,
  "status.be_first": "¡Acierta la palabra antes que nadie!",
  "status.any_word": "Vale cualquier palabra de {length, plural, =5 {cinco} other {#}} letras.",
  "status.guess_again": "Prueba otra vez.",
  "status.corrected": "La fila {row, number} estaba mal y se ha corregido. Las de abajo vuelven a estar libres.",
  "status.forfeited": "Se agotó el tiempo en la fila {row, number}.",
  "status.clocks_held": "Los relojes están parados hasta que vuelva alguien.",

  "give_up.button": "Rendirse",
  "give_up.question": "¿Te rindes en esta ronda?",
  "give_up.cost": `
    {team, select, true {Todo tu equipo deja de adivinar} other {Dejas de adivinar}}, y {fast, select, true {no hay
    punto en esta ronda} other {la ronda cuenta como fallada: 7 puntos}}. La palabra se muestra al acabar la ronda.
  `,
  "give_up.yes": "Sí, me rindo",
  "give_up.no": "Seguir jugando",
  "end_round.button": "Cerrar ronda",
  "end_round.question": "¿Cerrar ya esta ronda?",
  "end_round.cost": `
    {count, plural, one {Queda # pizarra en juego, y contará como fallada.} other {Quedan # pizarras en juego, y
    contarán como falladas.}} Después todos verán la palabra.
  `,
  "end_round.yes": "Sí, cerrar la ronda",
  "end_round.no": "Seguir esperando",

  "round.number": "Ronda {round, number}",
  "round.of": "Ronda {round, number} de {rounds, number}",
  "round.host": "Elige: {who}",
  "round.race": "{hard, select, true {Modo difícil} other {{solo, select, true {Solitario} other {Carrera}}}}",
  "round.hard": "Difícil",
  "round.team": "Tú: {who}",
  "round.next": "Siguiente ronda",
  "round.under_way": "La ronda {round, number} ya ha empezado. Cierra esto para jugar.",
  "round.look_back": "Repasar la ronda {round, number}",
  "round.earlier": "Rondas anteriores",
  "round.past": "<unseen>Ronda</unseen> {round, number}: <verbatim>{word}</verbatim>",

  "reveal.by_bot": "{own, select, true {Un bot eligió por ti} other {Un bot eligió por {who}}}",
  "reveal.own": "{team, select, true {La palabra de tu equipo era} other {Tu palabra era}}",
  "reveal.chosen_by": "La palabra de {who} era",
  "reveal.computer": "La palabra era",
  "reveal.meaning_of": "De <verbatim>{base}</verbatim>: {meaning}",
  "reveal.rare": "Una palabra rara",
  "reveal.look_up": "Búscala en el Wikcionario",

  "scores.title": "Puntos",
  "scores.final": "Puntuación final",
  "scores.show": "Ver los puntos",
  "scores.goal": "{fast, select, true {Modo rápido: gana quien suma más} other {Gana quien suma menos}}",
  "scores.goal_alone": "{fast, select, true {Un punto por cada palabra acertada} other {Cuantos menos, mejor}}",
  "scores.rounds": "Ronda",
  "scores.round": "<unseen>Ronda</unseen> {round, number}",
  "scores.total": "Total",
  "scores.you": "(tú)",
  "scores.host": "Elige",
  "scores.winner": "Gana",
  "scores.gone": "{how, select, removed {expulsión} other {se fue}}",
  "scores.helped": "Un bot hizo algunas jugadas por {who}.",

  "news.own_row": "Fila {row, number}{by_bot, select, true {, jugada por un bot} other {}}: {result}",
  "news.row": "{who}, fila {row, number}{by_bot, select, true {, jugada por un bot} other {}}: {result}",
  "news.first": "Primer acierto: {who}, en {rows, plural, one {# fila} other {# filas}}",
  "news.half": "Ya la ha acertado la mitad",
  "news.gave_up": "{who} se ha rendido",
  "news.word_and_totals": "{word}, {totals}",
  "news.seconds_left": "{seconds, plural, one {Queda # segundo} other {Quedan # segundos}}",
  "news.timer": "Ahora cada intento tiene {seconds, plural, one {# segundo} other {# segundos}}",
  "news.timer_off": "Ya no hay reloj",
  "news.word": "La palabra era {word}",
} as const;
