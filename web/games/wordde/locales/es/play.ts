export default {
  "assist.label": "Asistente",
  "assist.off": "No",
  "assist.hints": "Ayudas",
  "assist.facts": "Hechos",
  "assist.odds": "Cálculo",
  "assist.hint.off": "La deducción corre de tu cuenta.",
  "assist.hint.hints": "Cualquiera puede pedir una ayuda. Dice dónde mirar y, si insistes, te da el paso.",
  "assist.hint.facts": `
    Cada tablero muestra lo que prueban las pistas y por qué, y cualquiera puede pedir que le sugieran una palabra.
  `,
  "assist.hint.odds": "Hechos y sugerencias, más la probabilidad exacta de las demás letras.",
  "teams.label": "Jugar por equipos",
  "teams.hint":
    "De tres a cinco equipos, cada uno con una mano y un tablero de pistas. Cualquiera puede jugar por su equipo.",
  "ban.label": "Una pista usada se prohíbe",
  "ban.table": "A todos",
  "ban.own": "A quien la dio",
  "ban.hint.table": `
    Si alguien juega <verbatim>ROSAL</verbatim>, nadie puede volver a jugar esas letras, ni siquiera como
    <verbatim>SOLAR</verbatim>.
  `,
  "ban.hint.own": "No puedes repetir tus grupos de letras, pero sí tomar prestados los de otros.",
  "round": "Ronda {round}",
  "status.hand": "Tus agentes",
  "status.team": "Tú: {who}",
  "status.hand_spoken": "Tus agentes: {letters}",
  "status.spares": "Reservas",
  "status.spares_spoken": "Reservas a la vista, {count} de {total}: {letters}",
  "status.round": "{round, plural, =0 {Apertura} other {Ronda # de {rounds}}}",
  "status.hint": "Ayuda",
  "offer.text": "<b>¿Tu primera misión?</b> Cinco lecciones cortas te enseñan a atrapar a una traidora.",
  "offer.accept": "Ver las lecciones",
  "offer.decline": "No, gracias",
  "ahead.opening": "Después: seis rondas para hallar a las tres traidoras",
  "ahead.first_spare": "Después: en la ronda 2 se revela una reserva",
  "ahead.more_spares": "La <verbatim>{letter}</verbatim> es de reserva. Otra en la próxima ronda",
  "ahead.last_spare": "La <verbatim>{letter}</verbatim> es de reserva. Respuestas tras la ronda {round}",
  "ahead.answer": "Señala a las traidoras al acabar esta ronda",
  "ahead.sealed": "Las respuestas siguen selladas hasta el final",
  "ahead.last_round": "Última ronda: señala a las traidoras y las agentes de todos",
  "waiting.turn": `
    {next, select, true {<b>Después vas tú.</b> } other {}}{who} {kind, select, team {están} other {está}} pensando
  `,
  "waiting.opening": "Falta la apertura de {everyone, select, true {los demás} other {{who}}}",
  "waiting.answers": "Falta la respuesta de {everyone, select, true {los demás} other {{who}}}",
  "waiting.sealed": "{yours, select, true {Sellaste} other {{who} selló}} <verbatim>{letters}</verbatim>.",
  "latest.label": "Última pista",
  "latest.opened": "{kind, select, you {Abriste tú} team {{player} abrió por {who}} other {Abrió {who}}}",
  "latest.asked": `
    {kind, select, you {Preguntaste a {asked}} team {{player} ({who}) {askedKind, select, you {te preguntó} other
    {preguntó a {asked}}}} other {{who} {askedKind, select, you {te preguntó} other {preguntó a {asked}}}}}
  `,
  "latest.holds": "{kind, select, you {Tienes} team {{who} tienen} other {{who} tiene}} {count, plural, other {#}} de",
  "news.opened": `
    {kind, select, you {Abriste tú} team {{player} abrió por {who}} other {Abrió {who}}}: {word}. {askedKind, select,
    you {Tienes} team {{asked} tienen} other {{asked} tiene}} {count, plural, other {#}}.
  `,
  "news.asked": `
    {kind, select, you {Preguntaste} team {{player} ({who}) {askedKind, select, you {te preguntó} other {preguntó}}}
    other {{who} {askedKind, select, you {te preguntó} other {preguntó}}}} {askedKind, select, you {por {word}.
    Tienes} team {a {asked} por {word}. {asked} tienen} other {a {asked} por {word}. {asked} tiene}} {count, plural,
    other {#}}.
  `,
  "news.round": "Ronda {round}.",
  "news.spare": "La {letter} es de reserva.",
  "spare.coming": "Llega una agente de reserva…",
  "spare.stamp": "Inocente",
  "prompt.open": "Abre con una palabra que lleve una letra tuya",
  "prompt.type": "Te toca: elige rival y escribe una palabra",
  "prompt.ask": "Te toca preguntar",
  "prompt.answer": "Es hora de responder",
  "prompt.name_rogues": "Señala las tres letras que crees traidoras",
  "prompt.name_all": "Señala las traidoras y las agentes rivales",
  "switch.board": "Tablero",
  "switch.answer": "Responder",
  "switch.ask": "Preguntar",
  "tabs.ask": "A quién preguntar",
  "tabs.show": "De quién ver las pistas",
  "tabs.all": "Todas",
  "done.asking": "No hay más preguntas",
  "done.asking_hint": "Ahora viene tu última respuesta. Partirá de tus marcas.",
  "done.sealed": "Sellada",
  "done.sealed_hint": "Las traidoras se desenmascaran cuando todos hayan respondido.",
  "team.moved_first": "{who} jugó {played} después de que empezaras esta palabra. Enviar juega {word}.",
  "team.proposal_for": "a {who}",
  "team.sealed": `
    {who} selló {letters} por tu equipo.{more, select, true { Lo que elegiste se guarda para la próxima respuesta.}
    other {}}
  `,
  "answer.label": "Tu respuesta",
  "answer.rows": "De quién señalar las letras",
  "answer.stakes": "<b>{rogue, plural, one {# punto} other {# puntos}}</b> por traidora. Fallar no resta.",
  "answer.last_stakes": `
    <b>{rogue, plural, one {# punto} other {# puntos}}</b> por traidora y <b>{agent}</b> por agente. Fallar no resta.
  `,
  "answer.too_many": "Serían más de {places}: quita una primero",
  "answer.too_few": "Señala exactamente tres letras como traidoras",
  "answer.last_time": "La última vez: <verbatim>{letters}</verbatim>.",
  "answer.final": "Ya no podrás cambiarla.",
  "answer.shared": "Tu equipo ve lo que eliges, marcado con «quizá».",
  "answer.seal": "{team, select, true {Sellar nuestra respuesta} other {Sellar mi respuesta}}",
  "answer.sealing": "Sellando…",
  "confirm.title": "¿Sellar esta respuesta?",
  "confirm.unfilled": `
    Has dejado {places, plural, one {# hueco vacío} other {# huecos vacíos}} para {who}. Probar suerte no cuesta nada.
  `,
  "confirm.team": "Es definitiva para todo tu equipo.",
  "confirm.change": "Cambiarla",
  "confirm.seal": "Sellarla",
  "confirm.seal_anyway": "Sellar así",
} as const;
