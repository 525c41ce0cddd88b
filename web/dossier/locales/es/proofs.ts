export default {
  "fact": `
    {lead, select, so {Por tanto, } suppose {Supón que } why {Por qué } other {}}{kind, select, rogue {{letters}
    {holds, select, true {} other {no }}{count, plural, one {es traidora} other {son traidoras}}} nobody {{letters}
    {holds, select, true {{count, plural, one {no es} other {no son}} de nadie} other {{count, plural, one {es} other
    {son}} de alguien}}} team {{who} {holds, select, true {tienen} other {no tienen}} {letters}} other {{who}
    {holds, select, true {tiene} other {no tiene}} {letters}}}{lead, select, why {} other {.}}
  `,
  "fact.would": `
    Entonces {kind, select, rogue {{holds, select, true {entre las traidoras habría que contar} other {entre las
    traidoras no podríamos contar}} {letters}} nobody {{holds, select, true {nadie} other {alguien}} tendría
    {letters}} team {{who} {holds, select, true {tendrían} other {no tendrían}} {letters}} other {{who}
    {holds, select, true {tendría} other {no tendría}} {letters}}}.
  `,
  "fact.own": "Tú tienes {letters}.",
  "fact.spare": "{letters} {count, plural, one {es de reserva} other {son de reserva}}.",
  "fact.nobody": "La {letter} no es agente, así que no cuenta para nadie.",
  "fact.given": "Esa marca venía con la lección.",

  "clue.count": `
    {but, select, true {Pero } other {}}{word} {count, plural, =0 {no tiene ninguna letra} one {tiene # letra} other
    {tiene # letras}} {kind, select, team {del equipo} other {de}} {who}.
  `,
  "found.all": "{count, plural, one {Es} other {Son}} {letters}.",
  "left.enough": "Solo {count, plural, one {queda #} other {quedan #}}.",

  "place.one": "Cada letra está en un solo sitio.",
  "place.last": "Solo queda un sitio.",

  "size.total": `
    {but, select, true {Pero } other {}}{kind, select, rogue {{size} letras son traidoras} nobody {{size} letras no
    son de nadie: las traidoras y las reservas ocultas} team {{who} tienen {size} letras} other {{who} tiene {size}
    letras}}.
  `,
  "size.inside": `
    {inside, plural, =0 {Ninguna está} one {# está} other {# están}} en {words}, así que {rest, plural, =0 {no hay
    más} other {hay # más}}.
  `,

  "overlap.most": `
    Así que, de {shared}, {bound, plural, =0 {ninguna puede} one {como mucho # puede} other {como mucho # pueden}} ser
    {kind, select, team {del equipo} other {de}} {who}.
  `,
  "overlap.least": `
    Así que, de {shared}, al menos {bound, plural, one {# tiene} other {# tienen}} que ser {kind, select, team {del
    equipo} other {de}} {who}.
  `,
  "overlap.gives_most":
    "{bound, plural, =0 {Ninguna puede} one {Como mucho # puede} other {Como mucho # pueden}} salir de {shared}.",
  "overlap.gives_least": "Al menos {bound} {bound, plural, one {sale} other {salen}} de {shared}.",
  "overlap.rest": "El resto tiene que salir de las que quedan.",
  "overlap.full": "Ya no caben más.",

  "suppose.try": "Haz una suposición y mira adónde lleva.",
  "suppose.wrong": "Eso es imposible, así que la suposición era falsa.",
  "broken.too_many": "Con {letters} serían {count}: demasiadas.",
  "broken.too_few": "Sin {letters}, quedarían muy pocas.",
  "broken.short": "Quedarían muy pocas letras.",
  "broken.twice": "La {letter} estaría en dos sitios a la vez.",
  "broken.nowhere": "La {letter} quedaría descartada en todas partes, y en alguna tiene que estar.",

  "hint.clue": "Mira {words}, en la carpeta {kind, select, team {del equipo} other {de}} {who}. Ahí hay algo seguro.",
  "hint.place": "Mira {letters} en todas las filas. Cada letra está en un solo sitio.",
  "hint.size": `
    {kind, select, rogue {Cuenta las traidoras} other {Cuenta las letras de {who}}}{cited, select, true {, dentro y
    fuera de {words}} other {: cuántas has hallado y cuántas siguen siendo posibles}}.
  `,
  "hint.overlap":
    "Compara {words}, en la carpeta {kind, select, team {del equipo} other {de}} {who}. Tienen letras en común.",
  "hint.suppose": `
    Haz una suposición sobre {letters} en la fila de {kind, select, rogue {las traidoras} other {{who}}} y mira si
    algo deja de cuadrar.
  `,
  "hint.wrong": `
    Tu marca de {letters} en la fila de {kind, select, rogue {las traidoras} other {{who}}} está mal.{cited, select,
    true { Vuelve a mirar {words}.} other {}}
  `,
  "hint.clash": "Tus marcas no pueden estar todas bien.",
  "hint.solved": "Has hallado las tres traidoras, y las pistas lo prueban.",
  "hint.stuck": "De momento no hay nada más que marcar. Hace falta otra pista.",
  "hint.mark": "{holds, select, true {Marcar {letters} con sí} other {Tachar {letters}}}",

  "proof.open": "Las pistas no prueban nada sobre la {letter}, así que esa marca es una suposición.",
  "proof.too_long": "Las pistas lo prueban en conjunto, pero hace falta más de una suposición para verlo.",
  "proof.against": "Tu marca dice lo contrario.",

  "panel.hint": "Ayuda",
  "panel.proof": "Prueba",
  "panel.page": "Paso {page} de {pages}",
  "panel.back": "Paso anterior",
  "panel.next": "Siguiente",
  "panel.show": "Enséñamelo",
  "panel.rub_out": "Borrarla",
  "panel.close": "Cerrar",
  "panel.retry": "Reintentar",
} as const;
