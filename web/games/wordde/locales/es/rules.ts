export default {
  "rules.stamp": "Alto secreto",
  "rules.story": `
    <p>Veintiséis agentes, conocidas solo por su letra, trabajan para agencias rivales. Anoche, tres de ellas
    cometieron traición. Tú diriges una agencia y conoces a tu gente. Los demás jefes nunca te darán un nombre, pero
    si les enseñas una palabra tienen que decirte cuántas de sus letras son suyas. Descubre a las tres que nadie
    reclama.</p>
  `,
  "rules.players":
    "Para entre 3 y 5 jugadores, personas o bots, o hasta 40 por equipos. Una partida dura unos 30 minutos.",
  "rules.deal": `
    <h2>El reparto</h2>
    <p>Tres letras, sacadas al azar, son las <b>traidoras</b>. Con tres jugadores, cada uno recibe 7 <b>agentes</b>;
    con cuatro, 5; y con cinco, 4. Las que sobran son de <b>reserva</b>: 2 letras con tres jugadores y 3 en los demás
    casos. Solo ves las tuyas. En español, la Ñ es agente en lugar de la W, que no cuenta para nadie.</p>
  `,
  "rules.opening": `
    <h2>La apertura</h2>
    <p>En cualquier orden, cada cual da una palabra de cinco letras distintas, con al menos una suya. Se muestra al
    instante con su <b>número</b>: cuántas de esas letras tiene.</p>
  `,
  "rules.questions": `
    <h2>Seis rondas de preguntas</h2>
    <p>Se sortea quién empieza, y los turnos siguen el orden de los asientos. En el tuyo, elige un rival y di
    cualquier palabra de cinco letras. La aplicación responde en su nombre, y todos ven quién preguntó a quién, la
    palabra y el número.</p>
    <ul>
    <li>La palabra no tiene por qué llevar ninguna de tus agentes.</li>
    <li>Puede repetir una letra, que cuenta una sola vez: <verbatim>SALSA</verbatim> pregunta por la
    <verbatim>S</verbatim>, la <verbatim>A</verbatim> y la <verbatim>L</verbatim>.</li>
    <li>Cada pista necesita un grupo de letras nuevo. Después de <verbatim>ROSAL</verbatim> nadie puede jugar
    <verbatim>SOLAR</verbatim>, ni <verbatim>CREAR</verbatim> después de <verbatim>CERCA</verbatim>, se pregunte a
    quien se pregunte. Las aperturas también cuentan. La sala puede limitar esto a las pistas de cada jugador.</li>
    <li>Toda pista tiene que estar en el diccionario. Valen los plurales, y las tildes no cuentan. No valen nombres
    propios, abreviaturas, palabras extranjeras ni insultos discriminatorios, aunque sí un nombre con significado
    común, como <verbatim>PILAR</verbatim>. Una palabra rechazada no cuesta nada.</li>
    <li>Desde la ronda 2, se revela una reserva al empezar cada ronda, hasta que no quede ninguna.</li>
    </ul>
  `,
  "rules.answers": `
    <h2>Respuestas y puntos</h2>
    <p>Al acabar las rondas 4, 5 y 6, cada cual señala tres letras distintas como traidoras.</p>
  `,
  "rules.round": "Ronda {round}",
  "rules.points": "<b>{points}</b> por traidora",
  "rules.last_answer": `
    <p>En la última respuesta señalas también las agentes de cada rival, hasta una mano entera, a <b>2 puntos</b> cada
    una. Una letra fallada nunca resta. Las respuestas son definitivas, y tanto ellas como sus puntos siguen sellados
    hasta el final. Entonces se suma todo: gana quien tiene más puntos y, si hay empate, la victoria se comparte.</p>
  `,
  "rules.deduction": "<h2>Una deducción</h2>",
  "rules.notes": `
    <h2>Tus apuntes</h2>
    <p>El <b>tablero de jugadores</b> archiva cada pista bajo la agencia a la que se refiere. Tu <b>tablero de
    pistas</b>, que es privado, tiene todas las letras para cada rival y para las traidoras. Toca una letra en
    cualquiera de los dos para marcarla con no, sí o quizá, o dejarla en blanco. Tus agentes y las reservas reveladas
    vienen ya marcadas, y tus respuestas parten de tus marcas.</p>
    <p>La sala puede activar el <b>asistente</b>, que escribe en azul. <i>Ayudas</i> te dice dónde mirar cuando lo
    pides y, si insistes, te da el paso. <i>Hechos</i> muestra todo lo que prueban tus pistas y te sugiere una palabra
    si la pides: toca una letra probada para ver por qué. <i>Cálculo</i> añade la probabilidad exacta de todo lo
    demás.</p>
  `,
  "rules.teams": `
    <h2>Por equipos</h2>
    <p>Con equipos, cada una de las agencias, de 3 a 5, es un equipo con una mano, un tablero de pistas y un chat
    propio. En un equipo se ve lo que escriben los demás y se puede <b>proponer</b> una palabra para que la usen.
    Cualquiera puede dar la pista del equipo o sellar su respuesta. Si dos lo hacen a la vez, solo cuenta la
    primera.</p>
    <p>Si eliges para una respuesta una letra sin marcar, se marca con quizá, y así aparece también en las respuestas
    de tu equipo.</p>
  `,
  "rules.tips": `
    <h2>Trucos del oficio</h2>
    <ul>
    <li>Un 0 es un gran resultado: descarta todas las letras de la palabra.</li>
    <li>Para preguntar solo por una o dos letras, rellena la palabra con tus propias agentes: no suman nada.</li>
    <li>Cambia una letra de una pista anterior y compara los números.</li>
    <li>La letra que es de un rival no es de nadie más. Táchala en las demás filas.</li>
    <li>La <verbatim>K</verbatim>, la <verbatim>Q</verbatim>, la <verbatim>X</verbatim> y la <verbatim>Z</verbatim>
    traicionan tanto como la <verbatim>E</verbatim>. Úsalas pronto.</li>
    <li>Rellena todos los huecos de la última respuesta. Probar suerte es gratis.</li>
    </ul>
  `,

  "sample.hand": "BDGMPUZ",
  "sample.opening": "PISTA",
  "sample.none": "CORTE",
  "sample.one": "NORTE",
  "sample.two": "NADIE",
  "sample.nobody": "BRUTO",

  "example.opening": `
    Con la mano de arriba, vale <verbatim>PISTA</verbatim>. <verbatim>CORTE</verbatim> no lleva ninguna de tus
    agentes, y <verbatim>PAPEL</verbatim> repite una letra.
  `,
  "example.one": `
    Tiene una de <verbatim>NORTE</verbatim>. Cuatro de sus letras ya están tachadas, así que la <verbatim>N</verbatim>
    es suya.
  `,
  "example.two": `
    Tiene dos de <verbatim>NADIE</verbatim>. La <verbatim>D</verbatim> es tuya, la <verbatim>E</verbatim> está
    descartada y la <verbatim>N</verbatim> es una de las dos. La otra es la <verbatim>A</verbatim> o la
    <verbatim>I</verbatim>.
  `,

  "deal.you": "Tú",
  "deal.first_rival": "Beto",
  "deal.second_rival": "Celia",
  "deal.spares": "Reservas",
  "deal.rogues": "Traidoras",
  "deal.hidden": "{count, plural, one {# letra oculta} other {# letras ocultas}}",

  "example.none": `
    Preguntas a Beto por <verbatim>CORTE</verbatim>, y el número es 0. Ninguna de las cinco es suya, así que táchalas.
  `,
  "example.nobody": `
    Celia no tiene ninguna de <verbatim>BRUTO</verbatim>. Así que la <verbatim>R</verbatim>, la <verbatim>T</verbatim>
    y la <verbatim>O</verbatim> no son suyas, ni de Beto, ni tuyas: cada una es de reserva o <b>traidora</b>.
  `,
} as const;
