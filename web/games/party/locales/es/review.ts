export default {
  "term.goal": "{fast, select, true {Modo rápido: gana quien suma más.} other {Gana quien suma menos.}}",
  "term.soloGoal":
    "{fast, select, true {Modo rápido: cuantos más puntos, mejor.} other {Cuantos menos puntos, mejor.}}",
  "term.timer": "{seconds} s por intento",
  "term.review": "Revisión del anfitrión",
  "term.everyday": "Palabras cotidianas",
  "term.list": "Lista de la sala",
  "term.hard": "Modo difícil",
  "term.race": "Carrera de {rounds, plural, one {una ronda} other {# rondas}}",
  "term.host": "Palabras de {who}",
  "solo.headline": `
    {found, plural, =0 {Esta vez ganaron las palabras} other {¡{who} acertó {rounds, plural, one {la palabra} other
    {{all, select, true {las} other {{found} de}} # palabras}}!}}
  `,
  "summary.board": "{who}, ronda {round}",
  "computer": "La máquina",
  "computer.badge": "Máquina",
  "round": "Ronda {round}",
  "host": "Anfitrión",
  "skill": "Técnica",
  "luck": "Suerte",
  "scene.hidden": "La palabra está oculta",
  "scene.board": "{who}: pizarra",
  "scene.found": "La {found, plural, one {ha} other {han}} acertado {found} de {count}",
  "scene.wordsLeft": "{count, plural, one {Queda # palabra} other {Quedan # palabras}}",
  "tiles.none": "sin fichas",
  "tiles.green": "{green, plural, one {# verde} other {# verdes}}",
  "tiles.yellow": "{yellow, plural, one {# amarilla} other {# amarillas}}",
  "tiles.both":
    "{green, plural, one {# verde} other {# verdes}}, {yellow, plural, one {# amarilla} other {# amarillas}}",
  "step.begins": "Empieza la partida. {host} {team, select, true {piensan} other {piensa}} la primera palabra.",
  "step.nextRound": "Pizarras limpias. Ahora {host} {team, select, true {piensan} other {piensa}} una palabra.",
  "step.race": "Empieza la carrera.",
  "step.nextRace": "Pizarras limpias para la ronda {round}.",
  "step.fixedHost": "{first, select, true {Empieza la carrera.} other {Pizarras limpias.}} {host} piensa una palabra.",
  "step.gaveUp": "{who} se rinde en esta ronda{team, select, true { en nombre de {side}} other {}}.",
  "step.stopped": "Quien administra la sala da por terminada la ronda.",
  "step.secret": `
    {who} elige {word, select, null {una palabra secreta} other {{word}}}{rare, select, true {, una palabra rara}
    other {}}.
  `,
  "step.found": "¡{who} acierta {word, select, null {la palabra} other {{word}}} en la fila {row}!",
  "step.guess": "{who} {word, select, null {hace un intento} other {prueba con {word}}}: {tiles}.",
  "step.pending":
    "{who} {word, select, null {hace un intento} other {prueba con {word}}} y espera las fichas del anfitrión.",
  "step.marked": `
    {who} pone las fichas a {word, select, null {la palabra de {side}} other {{word}}}: {tiles}.{wrong, select, true {
    ¡Vaya despiste!} other {}}
  `,
  "step.stands": "{who} impugna {word}, pero existe y se queda.",
  "step.challenged": "{who} impugna {word}, y se borra: {reason}.",
  "step.erased": "Se borra el intento de {side}, y su fila vuelve a quedar libre.",
  "step.corrected": `
    Se corrige la fila {row} de {side}: {tiles}.{erased, plural, =0 {} one { Se puede volver a jugar # fila de abajo.}
    other { Se pueden volver a jugar # filas de abajo.}}
  `,
  "step.forfeited":
    "{side} {team, select, true {agotan el tiempo y pierden} other {agota el tiempo y pierde}} la fila {row}.",
  "step.timer": "{who} {seconds, plural, =0 {quita el reloj} other {pone el reloj en # segundos por intento}}.",
  "step.roundOver": "Fin de la ronda: la palabra era {word}.",
  "step.gameOver": "Fin de la ronda: la palabra era {word}. ¡{winning}!",
  "moment.won.title": "Donde se decidió",
  "moment.won": `
    En la ronda {round}, {who} acertó {word} {row, plural, =0 {antes que nadie} other {en la fila #}}, y
    {alone, select, true {ganó} other {el equipo {side} ganó}} por {margin, plural, one {un punto} other {# puntos}}.
  `,
  "moment.tied.title": "En tablas",
  "moment.tied": "{sides} empataron a {total, plural, one {un punto} other {# puntos}} y comparten la victoria.",
  "moment.manyTied":
    "{count} participantes empataron a {total, plural, one {un punto} other {# puntos}} y comparten la victoria.",
  "moment.solo.title": "Contra las palabras",
  "moment.solo": `
    {side} acertó {rounds, plural, one {la palabra} other {{found} de # palabras}} y sumó {total, plural, one {un
    punto} other {# puntos}}.
  `,
  "moment.soloLost.title": "Ganaron las palabras",
  "moment.soloLost": "La próxima vez habrá más suerte, {side}.",
  "moment.toughest_word.title": "La palabra más dura",
  "moment.unfound": "{who} eligió {word}, y nadie la acertó.",
  "moment.fewFound": "{who} eligió {word}, que se les resistió a todos menos a {finders}.",
  "moment.someFound": "{who} eligió {word}, y la {found, plural, one {acertó} other {acertaron}} {found} de {count}.",
  "moment.allFound": `
    {who} eligió {word}, que costó {several, select, true {hasta } other {}}{rows, plural, one {una fila} other {#
    filas}}.
  `,
  "moment.neighbours": "Se esconde entre {words}.",
  "moment.first_row.title": "¡A la primera!",
  "moment.first_row": "{who} acertó {word} en la primera fila.",
  "moment.last_row.title": "Por los pelos",
  "moment.last_row": "{who} acertó {word} en la última fila.",
  "moment.long_shot.title": "De la nada",
  "moment.long_shot":
    "{who} eligió {word} cuando aún {before, plural, one {encajaba una palabra} other {encajaban # palabras}}.",
  "moment.near_miss.title": "Casi, casi",
  "moment.near_miss": "{who} probó con {word} en la última fila. Encajaba con todas las fichas, pero era {secret}.",
  "moment.sharp_guess.title": "Un intento certero",
  "moment.sharp_guess": "{who} jugó {word} y pasó de {before, plural, one {una palabra} other {# palabras}} a {after}.",
  "moment.lucky_guess.title": "Un golpe de suerte",
  "moment.lucky_guess":
    "{who} probó con {word} y pasó de {before, plural, one {una palabra} other {# palabras}} a solo {after}.",
  "moment.second_chance.title": "Una segunda oportunidad",
  "moment.second_chance": "Una vez corregidas las fichas de {corrected}, {who} acertó {word}.",
  "ratings.title": "¿Técnica o suerte?",
  "ratings.lead": `
    La técnica mide, sobre 100, cuánto se acercaron los intentos a los mejores. La suerte, lo bien que cayeron las
    fichas: 50 es lo normal.
  `,
  "ratings.some":
    "Se muestran {shown} de {count} jugadores. Para ver a otro, elige su nombre al principio de la página.",
  "ratings.partial": "Aún se están calculando los demás jugadores.",
  "ratings.side": "{team, select, true {Equipo} other {Jugador}}",
  "ratings.guesses": "{count, plural, one {# intento} other {# intentos}}",
  "award.sharpest": "Mejor puntería",
  "award.lucky": "Con suerte",
  "award.unlucky": "Sin suerte",
  "rounds.title": "Palabra a palabra",
  "rounds.lead": "Abre una ronda para ver todos los intentos. Elige uno para verlo en la repetición.",
  "rounds.hosted": "Ronda {round} · Anfitrión",
  "rounds.another": "Ver otra pizarra",
  "rounds.nobody": "Elige a alguien",
  "difficulty.gentle": "fácil",
  "difficulty.fair": "normal",
  "difficulty.tough": "difícil",
  "difficulty.fiendish": "endiablada",
  "story.title": "Cómo fue",
  "story.chose": "La eligió {who}.",
  "story.found": "{who} la acertó{team, select, true { para {side}} other {}} en la fila {row}.",
  "story.count":
    "{found, plural, =0 {Nadie la acertó.} one {La acertó # de {count}.} other {La acertaron # de {count}.}}",
  "story.gave_up": "{side} se rindió.",
  "story.missed": "A {side} se le escapó.",
  "story.cut_short": "A {side} le quedaban filas al acabar la ronda.",
  "hardness.title": "Su dificultad",
  "hardness": `
    {familiarity, select, everyday {Una palabra cotidiana} familiar {Una palabra conocida} rare {Una palabra rara}
    listed {Una palabra de la lista de la sala} other {No está en el diccionario actual}}. El bot normal tarda
    <b>{par} filas</b> de media, contando cada fallo como 7.
  `,
  "expert.title": "El camino del bot experto",
  "expert": "<verbatim>{path}</verbatim>{missed, select, true {, y ni él la acertó} other {}}",
  "neighbours.title": "A una letra de distancia",
  "board.ending": `
    {how, select, solved {Acertada} standIn {Acertada por un suplente} gave_up {Se rindió} other {Sin acertar}} ·
    {score, plural, one {# punto} other {# puntos}}
  `,
  "board.empty": "La ronda acabó antes del primer intento.",
  "row.late": "Sin tiempo",
  "row.playedBy": "La jugó {who}.",
  "row.challenged": "Impugnada y borrada.",
  "row.erased": "Borrada al corregirse una fila de arriba.",
  "row.unreviewed": "La ronda acabó antes de que el anfitrión la revisara.",
  "row.takenBack": "Retirada al rendirse.",
  "row.unknown": "No está en el diccionario.",
  "row.wrong": "Las fichas del anfitrión estaban mal.",
  "row.corrected": "Las fichas del anfitrión se corrigieron.",
  "row.misled": "Se basó en fichas mal puestas, así que no cuenta.",
  "row.onlyWord": "<b>La única palabra que quedaba</b>",
  "row.found": `
    <b>Acertada entre {before, plural, one {# palabra} other {# palabras}}</b>: su probabilidad era {percent, plural, =0
    {menor del 1 %} =100 {mayor del 99 %} other {del # %}}
  `,
  "row.narrowed": `
    {before, plural, one {# palabra} other {# palabras}} → <b>{after, plural, one {queda #} other {quedan
    #}}</b>{listed, select, true {: <verbatim>{words}</verbatim>} other {}}
  `,
  "row.best": "★ Tan buena como la mejor",
  "row.bestBet": `
    Mejor apuesta: <b><verbatim>{word}</verbatim></b>{compare, select, true {, que habría dejado {after, number}}
    other {}}
  `,
  "method.left.title": "Palabras que quedan",
  "method.left": `
    Cuántas de las palabras que podía elegir el anfitrión encajan con todas las fichas verdaderas de una pizarra.
    También cuentan las raras, así que puede haber más de las que se te ocurren.
  `,
  "method.best.title": "Mejor apuesta",
  "method.best": `
    El intento con el que cabe esperar terminar en menos filas, calculado sin conocer la palabra secreta y dando más
    peso a las cotidianas que a las raras. Contra esta palabra en concreto, puede que el tuyo saliera mejor.
  `,
  "method.skill.title": "Técnica",
  "method.skill": `
    100 para un intento tan bueno como el mejor, 0 para uno que no podía enseñar nada y, entre medias, según las filas
    que cabe esperar hasta terminar. Nunca depende de cuál era la palabra secreta.
  `,
  "method.luck.title": "Suerte",
  "method.luck": `
    Probamos el mismo intento con cada palabra que aún encajaba. La suerte es la probabilidad, sobre 100, de que
    hubiera dejado más palabras de las que dejó; los empates cuentan la mitad. Como casi siempre se eligen palabras
    cotidianas, una de ellas pesa hasta 200 veces más que una rara. Acertar no deja ninguna, así que su suerte es 100
    menos la mitad de la probabilidad que tenías: 75 si había dos palabras igual de probables, y 50 si la otra era tan
    rara que la tuya era casi segura. Si solo queda una palabra, la suerte no pinta nada.
  `,
  "method.hard.title": "Modo difícil",
  "method.hard": "Cada intento se compara solo con los que el modo difícil permitía en esa fila.",
  "method.hardness.title": "La dificultad de una palabra",
  "method.hardness": `
    El bot normal juega la palabra muchas veces. Su media de filas, contando cada fallo como 7, decide si es fácil,
    normal, difícil o endiablada.
  `,
} as const;
