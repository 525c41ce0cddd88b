export default {
  "letters.none": "ninguna",
  "letters.count": "número {count}",
  "letters.graded": "{letter} {right, select, true {acertada} other {fallada}}",
  "folders.label": "Tablero de jugadores",
  "folder.label": "Pistas sobre {who}",
  "folder.yours": "tú",
  "folder.empty": "Aún no hay pistas",
  "folder.stamp": "CONFIDENCIAL",
  "clue.opening": "apertura",
  "clue.opened_by": "<unseen>abrió</unseen> {who}",
  "clue.asked_by": "<unseen>de</unseen> {who}",
  "clue.for_team": "{who} por {team}",
  "board.label": "Tablero de pistas",
  "board.keys":
    "Muévete con las flechas. La barra espaciadora marca una letra como no, sí o quizá, o explica una ya probada.",
  "board.behind": "Sopesando la última pista…",
  "row.rogues": "Traidoras",
  "row.label": "Agentes de {who}",
  "row.found": "{found} de {places} halladas",
  "row.overfull": "{found} marcadas con sí: {extra} de más",
  "legend.tap": "Toca:",
  "legend.why": "¿Por qué <verbatim>{letter}</verbatim>?",
  "legend.no": "{sample} no",
  "legend.yes": "{sample} sí",
  "legend.maybe": "{sample} quizá",
  "legend.own": "{sample} tuya",
  "legend.facts": "Probado {no} no {yes} sí: toca y verás por qué",
  "legend.odds": "Probado {no} no {yes} sí. Las cifras son %",
  "cell.label": "{row}, {letter}: {state}",
  "cell.own": "agente tuya",
  "cell.spare": "de reserva",
  "cell.nobody": "no es agente",
  "cell.marked":
    "{mark, select, no {marcada con no} yes {marcada con sí} maybe {marcada con quizá} other {sin marcar}}",
  "cell.proven": "{holds, select, true {probado que sí} other {probado que no}}",
  "cell.chance": "{percent} % de probabilidad",
  "cell.contradicted": "tu marca contradice las pistas",
  "cell.nowhere_else": "{kind, select, rogue {tachada para todos los rivales} other {tachada en las demás filas}}",
  "cell.elsewhere": "marcada como {kind, select, rogue {traidora} other {de {who}}}",
  "why.nobody": "La <verbatim>{letter}</verbatim> no es agente en este idioma, así que no cuenta para nadie.",
  "why.given": `
    {letters} {given, select, own {{count, plural, one {es agente tuya, así que no puede} other {son agentes tuyas,
    así que no pueden}}} other {{count, plural, one {es de reserva, así que no puede} other {son de reserva, así que
    no pueden}}}} ser {kind, select, rogue {{count, plural, one {traidora} other {traidoras}}} other {de {who}}}.
  `,
  "why.chance": `
    La probabilidad de que la <verbatim>{letter}</verbatim> sea {kind, select, rogue {traidora} other {de {who}}} es del
    {percent} %.
  `,
  "why.proven": `
    {wrong, select, true {Revisa tu marca. } other {}}La <verbatim>{letter}</verbatim> {holds, select, true {es} other
    {no es}} {kind, select, rogue {traidora} other {de {who}}}. Tócala para ver por qué.
  `,
  "picker.label": "Letras para {row}",
  "picker.letter": "{letter}: {state}",
  "entry.suggest": "Sugerir",
  "opening.label": "Tu pista de apertura",
  "opening.send": "Dar la pista",
  "opening.rule": "{length, plural, =5 {Cinco} other {#}} letras distintas, al menos una tuya",
  "opening.count": "Todos verán la palabra y su número: {count}",
  "opening.none_yours": "Ninguna de estas es tuya",
  "opening.repeats": "La apertura no puede repetir {letters}",
  "question.label": "Palabra para preguntar a {who}",
  "question.send": "Preguntar a {who}",
  "question.hint": "¿Cuántas de estas letras {kind, select, team {tienen} other {tiene}} {who}?",
  "question.early": "Mientras esperas, puedes escribir tu próxima palabra",
  "question.repeats": "{letters} {count, plural, one {se repite: cuenta} other {se repiten: cuentan}} una sola vez",
} as const;
