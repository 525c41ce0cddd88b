export default {
  "rival.first": "Ana",
  "rival.second": "Beto",
  "kind.lesson": "Lección {lesson} de {lessons}",
  "kind.level": "Nivel {level}",
  "kind.case": "Caso completo",
  "status.hand": "Tus letras",
  "status.hand_spoken": "Tus letras: {letters}",
  "status.spares": "Reservas",
  "status.spares_spoken": "Reservas, que no son de nadie: {letters}",
  "status.left": "{left, plural, one {Queda # pregunta} other {Quedan # preguntas}}",
  "status.change": "{kind}: elegir otro caso",
  "files.title": "Elige un caso",
  "files.lessons": "Lecciones",
  "files.lesson": "Lección {lesson}{done, select, true {, hecha} other {}}",
  "files.training": "Práctica: con todas las pistas dadas",
  "files.full": "Tú haces las preguntas",
  "files.solved": "{count, plural, one {# resuelto} other {# resueltos}}",
  "files.drops": "Si eliges uno, termina el caso en el que estás.",
  "about.level1": "Basta con mirar las pistas de una en una.",
  "about.level2": "Tendrás que comparar dos pistas.",
  "about.level3": "Tendrás que hacer una suposición.",
  "about.case": "Hasta 15 preguntas. ¿Bajarás del par?",
  "options.label": "Tipo de caso",
  "options.lessons": "Lección",
  "options.training": "Práctica",
  "options.level": "Nivel",
  "lesson.clue": "Lee una pista",
  "lesson.place": "Un sitio por letra",
  "lesson.size": "Cuenta la mano",
  "lesson.overlap": "Compara dos pistas",
  "lesson.suppose": "Haz una suposición",
  "task.none": `
    {who} tiene {size} letras secretas. El número rojo dice cuántas hay en {word}: ninguna. <b>Toca {letters} para
    {count, plural, one {tacharla} other {tacharlas}}.</b>
  `,
  "task.clue.yes": `
    {word} tiene {number} de las letras de {who}. Las grises son tuyas, así que no son de {who}. <b>Toca dos veces
    {letters} para {count, plural, one {marcarla} other {marcarlas}} con sí.</b>
  `,
  "task.clue.no": `
    {word} tiene {number} de las letras de {who}, y ya las has hallado. <b>¿Puede haber una más, {letters}?
    Márcala.</b>
  `,
  "task.place.no": `
    Cada letra está en un solo sitio: con un jugador o entre las tres traidoras. <b>{holder} tiene {letters}. Táchala
    en las demás filas.</b>
  `,
  "task.place.yes": `
    Toda letra tiene que estar en algún sitio. Mira {letters} en las tres filas. <b>Márcala con sí en el único sitio
    que queda.</b>
  `,
  "task.place.rogue": `
    Una letra que no es de nadie ni de reserva es traidora. Gana quien las atrapa. <b>Nadie tiene {letters}. Márcala
    con sí en la fila de las traidoras.</b>
  `,
  "task.size.no": `
    Cada cual tiene justo {size} letras. Cuenta las de {who} que llevan círculo. <b>¿Hay sitio para {letters}?
    {count, plural, one {Márcala} other {Márcalas}}.</b>
  `,
  "task.size.yes": `
    {who} también necesita {size} letras, y casi todas las demás están tachadas. <b>¿Qué pasa entonces con {letters}?
    {count, plural, one {Márcala} other {Márcalas}}.</b>
  `,
  "task.overlap.no": `
    Para llegar al número de {first}, {who} necesita al menos {bound} de {shared}. También cuentan en {second}.
    <b>¿Queda sitio en {second} para {letters}? Márcala.</b>
  `,
  "task.overlap.yes": `
    Según {first}, {who} tiene como mucho {bound} de {shared}. Esas letras están también en {second}, pero ahí hay
    {number}. <b>¿De dónde sale el resto? Marca {letters}.</b>
  `,
  "task.suppose": `
    Ninguna pista decide {letters} por sí sola. Supón que {who} {holds, select, true {no la tiene} other {la tiene}} y
    repasa cada pista. <b>Si alguna no cuadra, es lo contrario. Marca {letters}.</b>
  `,
  "task.again": "Esa no es la marca de la {letter}. Tócala otra vez para cambiarla.",
  "learnt.clue": "El número de una pista es exacto. Tacha lo que no puede contar y mira qué queda.",
  "learnt.place": "Cada letra está en un solo sitio. La que no es de nadie es traidora.",
  "learnt.size": "Una mano tiene justo siete letras, y hay justo tres traidoras.",
  "learnt.overlap": "Si dos palabras comparten letras, la diferencia entre sus números se debe a las otras letras.",
  "learnt.suppose": "Si te atascas, haz una suposición. Si choca con una pista, es lo contrario.",
  "learnt.all": "Ya conoces todos los pasos. Ahora atrapa a tres traidoras por tu cuenta.",
  "prompt.find": "Halla 3 letras que no sean de nadie",
  "prompt.found": "Tienes 3 sospechosas",
  "prompt.no_questions": "No quedan preguntas. Acusa a tres letras.",
  "prompt.watching": "{who} lleva el caso",
  "hint": "Ayuda",
  "tabs.label": "Preguntar a un rival o ver el tablero",
  "tabs.board": "Tablero",
  "tabs.ask": "{who}",
  "answered": "{who} {count, plural, =0 {no tiene ninguna} other {tiene #}} de {word}.",
  "accuse": "Acusar",
  "accuse.title": "¿Cuáles son las traidoras?",
  "accuse.free": "Elige tres letras. Fallar no cuesta nada.",
  "accuse.costs": "Elige tres letras. Fallar cuesta 2 preguntas.",
  "accuse.last": "Elige tres letras. Si fallas, pierdes el caso.",
  "accuse.too_many": "Serían más de tres: quita una primero",
  "accuse.too_few": "Elige exactamente tres letras",
  "accuse.wrong": "{letters} no son las tres traidoras.{cost, plural, =0 {} other { Te ha costado # preguntas.}}",
  "give_up": "Rendirse",
  "give_up.ask": "¿Te rindes y ves las traidoras?",
  "give_up.no": "Seguir",
  "result.stamp": "{solved, select, true {Resuelto} other {Sin resolver}}",
  "result.lesson": "Lección {lesson} completada",
  "result.rogues": "Las traidoras eran",
  "result.questions": "Resuelto en {used, plural, one {# pregunta} other {# preguntas}}",
  "result.hints": "Resuelto {hints, plural, =0 {sin ayudas} one {con # ayuda} other {con # ayudas}}",
  "result.lost": "{gaveUp, select, true {Las traidoras han escapado} other {No quedan preguntas}}",
  "result.par": `
    El par es {par}{side, select, under {: ¡{by} bajo par!} over {: {by} sobre par.} level {: justo en el par.} other
    {.}}
  `,
  "result.yours": "{mine, select, true {Tus preguntas} other {Preguntas de {who}}}",
  "result.asked": "Preguntas",
  "result.experts": "Las del experto",
  "result.none": "Ninguna",
  "result.wrong": "fallo, +{cost}",
  "result.suspects": "{suspects, plural, one {queda # sospechosa} other {quedan # sospechosas}}",
  "next.lesson": "Siguiente lección",
  "next.first_case": "Tu primer caso",
  "next.again": "Otro más",
  "next.other": "Otros casos",
  "next.review": "Ver la prueba y la repetición",
} as const;
