export default {
  "terms.highest": "Gana quien suma más.",
  "terms.assist": "Asistente: {assist, select, hints {ayudas} odds {cálculo} other {hechos}}",
  "missed.title":
    "{count, plural, one {# letra que se podía haber probado} other {# letras que se podían haber probado}}",
  "missed.fact": `
    Ronda {round}: {kind, select, rogue {la <verbatim>{letter}</verbatim> {holds, select, true {era} other {no era}}
    traidora} other {la <verbatim>{letter}</verbatim> {holds, select, true {era} other {no era}} de {who}}},
    {holds, select, true {y no se señaló} other {pero se señaló}}
  `,
  "round": "{round, plural, =0 {Apertura} other {Ronda #}}",
  "points": "{points, plural, one {# punto} other {# puntos}}",
  "caption.dealt": "Se reparten las letras, y {rogues} cometen traición.",
  "caption.own_hand": "{who} {kind, select, team {reciben} other {recibe}} {hand}. Hay tres letras traidoras.",
  "caption.member": "{actor} ({team})",
  "caption.opened": `
    {actor} abre con {word}, y {kind, select, team {{who} {count, plural, =0 {no tienen ninguna} other {tienen #}}}
    other {{count, plural, =0 {no tiene ninguna} other {tiene #}}}} de sus letras.
  `,
  "caption.asked": `
    {actor} pregunta por {word}, y {who} {kind, select, team {{count, plural, =0 {no tienen ninguna} other {tienen
    #}}} other {{count, plural, =0 {no tiene ninguna} other {tiene #}}}} de sus letras.
  `,
  "caption.round": "Empieza la ronda {round}.",
  "caption.spare": "Empieza la ronda {round}. La {letter} resulta ser de reserva.",
  "caption.answers": `
    Es hora de señalar a las traidoras, a {points, plural, one {# punto} other {# puntos}} por letra{last, select,
    true {, y también las agentes de todos} other {}}.
  `,
  "caption.sealed": "{actor} sella una respuesta.",
  "caption.named": "{actor} señala {letters}.",
  "caption.graded":
    "{actor} señala {letters}: {right, plural, =0 {ningún acierto} one {# acierto} other {# aciertos}}.",
  "caption.scored": "Las traidoras eran {rogues}. ¡{winning}!",
  "scene.rogues": "Traidoras",
  "scene.spares": "Reservas",
  "scene.hidden": "oculta",
  "scene.hand": "Agentes: {letters}",
  "scene.named": "<small>Señaló</small> {letters}",
  "scene.none": "ninguna",
  "knowledge.title": `
    {odds, select, true {Hechos y probabilidades} other {Hechos}} {kind, select, team {del equipo} other {de}} {who}
  `,
  "knowledge.proven": "Probado que sí: {yes}. Probado que no: {no}",
  "knowledge.chance": "{letter} {percent} %",
  "knowledge.key.yes": "{sample} probado que sí",
  "knowledge.key.no": "{sample} probado que no",
  "knowledge.key.given": "{sample} propia o de reserva",
  "knowledge.key.odds": "Las cifras son probabilidades en %",
  "files.title": "Los expedientes",
  "files.lead": `
    Cada gráfico muestra, turno a turno, con qué fuerza las pistas llevaban a ese {teams, select, true {equipo} other
    {jugador}} hacia cada traidora: una franja llena es certeza. Debajo están sus respuestas y las letras más
    probables en ese momento, con un círculo en las acertadas.
  `,
  "files.sure": `
    Pudo tener certeza en la ronda {round}, tras {cause, select, clue {<verbatim>{letters}</verbatim>} spare {la
    reserva <verbatim>{letters}</verbatim>} other {el reparto}}
  `,
  "files.never_sure": "Nunca tuvo pistas suficientes para tener certeza.",
  "chart.label": "Probabilidad de las verdaderas traidoras: {changes}",
  "chart.change": "{letter}, del {first} % al {last} %",
  "chart.numbers": "El gráfico en cifras",
  "chart.after": "Tras",
  "chart.round": "Ronda",
  "chart.cause": `
    {cause, select, clue {<verbatim>{letters}</verbatim>} spare {la reserva <verbatim>{letters}</verbatim>} other {el
    reparto}}
  `,
  "answers.rogues": "Traidoras",
  "answers.named": "Señaladas",
  "answers.likeliest": "Probables",
  "answers.same": "★ las mismas",
  "answers.credit": "{actor} respondió en {count, plural, one {la ronda} other {las rondas}} {rounds}.",
  "answers.all_best": "★ Todas las respuestas fueron tan buenas como permitían las pistas.",
  "answers.best_score": `
    Las letras más probables habrían dado {points, plural, one {# punto} other {# puntos}} en total{beaten, select,
    true {: ¡las corazonadas salieron bien!} other {.}}
  `,
  "answers.agents": "Por señalar agentes: {points, plural, one {# punto} other {# puntos}}",
  "answers.agents_of": "Agentes de",
  "answers.likeliest_agents": "↳ probables",
  "clues.title": "Pista a pista",
  "clues.lead": `
    Cada barra es la parte de las posibilidades de ese {teams, select, true {equipo} other {jugador}} que la pista
    descartó. Una buena pregunta te enseña mucho a ti y poco a tus rivales.
  `,
  "clues.whose": "Pistas de quién",
  "clues.when": "{round, plural, =0 {Apertura} other {Ronda #, a {who}}}",
  "clues.when_and_by": "{round, plural, =0 {Apertura} other {Ronda #, a {who}}}, de {actor}",
  "clues.taught": "Enseñó a {who}",
  "clues.gave": "Regaló a {who}",
  "clues.best": "★ No hemos encontrado una pregunta claramente mejor.",
  "clues.sharper": `
    Más aguda: preguntar a {who} por <verbatim>{better}</verbatim>. Suele descartar el {betterShare} % de las
    posibilidades, frente al {share} % de <verbatim>{word}</verbatim>.
  `,
  "clues.quieter": `
    Más discreta: abrir con <verbatim>{better}</verbatim>. Solo habría descartado en torno al {share} % de las
    posibilidades de los rivales.
  `,
  "moment.won.title": "La respuesta ganadora",
  "moment.won": `
    En la ronda {round}, la respuesta de {actor} valió {points, plural, one {un punto} other {# puntos}}, y la de
    {rival}, {rivalPoints}. La victoria fue para {who} por {margin, plural, one {un punto} other {# puntos}}.
  `,
  "moment.tied.title": "Codo con codo",
  "moment.tied": "{who} empataron a {total, plural, one {un punto} other {# puntos}} y comparten la victoria.",
  "moment.within_reach.title": "Al alcance de la mano",
  "moment.within_reach": `
    Había pistas para una victoria de {who}. En la ronda {round}, las pistas {pointed, select, true {apuntaban a
    {rogues} como traidoras} other {daban para más}}. Con las letras más probables en cada respuesta, el total habría
    sido de {points, plural, one {un punto} other {# puntos}}.
  `,
  "moment.first_sure.title": "Las traidoras, al descubierto",
  "moment.first_sure": `
    Desde entonces, las pistas bastaban para que {everyone, select, true {cualquiera} other {{who}}} diera con las
    tres traidoras.
  `,
  "moment.breakthrough.title": "{own, select, true {El gran hallazgo} other {Una pregunta generosa}}",
  "moment.breakthrough": `
    Con eso, la probabilidad que {who} {kind, select, team {daban} other {daba}} a las verdaderas traidoras subió, de
    media, del {before} % al {after} %.
  `,
  "moment.sharpest_question.title": "La pregunta más aguda",
  "moment.sharpest_question": `
    Eso descartó el {share} % de los repartos que aún encajaban con las pistas {kind, select, team {del equipo} other
    {de}} {who}.
  `,
  "moment.question":
    "En la ronda {round}, {actor} preguntó a {who} por <verbatim>{word}</verbatim> y la respuesta fue {count}.",
  "moment.last_spare": "En la ronda {round} se reveló la última reserva.",
  "method.odds.name": "Probabilidad de una traidora",
  "method.odds": `
    Contamos todos los repartos que encajan con la mano de un jugador, las reservas reveladas y todos los números
    hasta el momento. La probabilidad es la parte de esos repartos en que esa letra es traidora. Es lo que daría un
    razonamiento perfecto, mucho más de lo que nadie hace de cabeza.
  `,
  "method.sure.name": "Pudo tener certeza",
  "method.sure": "El primer turno tras el cual todos los repartos posibles tenían las mismas tres traidoras.",
  "method.likeliest.name": "Letras más probables",
  "method.likeliest": `
    Las de mayor probabilidad al dar la respuesta. Son las que más puntúan de media, aunque una buena corazonada puede
    ganarles un día.
  `,
  "method.taught.name": "Lo que enseñó una pista",
  "method.taught": `
    La parte de los repartos posibles de un jugador que un número descartó: el 50 % los deja en la mitad. Todos oyen el
    número, así que una pregunta ayuda también a los rivales. Solo quien responde no aprende nada.
  `,
  "method.advice.name": "Más aguda y más discreta",
  "method.advice": `
    Teniendo en cuenta todos los números que podría recibir, una pregunta suele descartar cierta parte. Mostramos una
    palabra conocida claramente mejor o, para una apertura, una cotidiana que habría revelado claramente menos.
  `,
} as const;
