export default {
  "rules": `
    <p>Tres letras han cometido traición. El Caso es WordDe Challenge en solitario: descúbrelas con el menor número de
    preguntas.</p>
    <h2>El reparto</h2>
    <p>Tienes siete letras, igual que tus dos rivales silenciosos, Ana y Beto. Otras dos son de reserva y están a la
    vista. Las tres que sobran son las traidoras.</p>
    <h2>Las pistas</h2>
    <p>Una pista es una palabra y un número: cuántas letras de esa palabra tiene ese rival.</p>
  `,
  "sample.word": "CORTE",
  "sample.own": "CO",
  "sample.out": "R",
  "example": `
    Beto tiene dos de estas cinco letras. La C y la O son tuyas, y otra pista descarta la R. Así que son la T y la E.
  `,
  "rest": `
    <p>Toca una letra, en una pista o en el tablero, para marcarla con no, sí o quizá. Las marcas son solo tus
    apuntes. La letra que no es tuya, ni de reserva, ni de Ana, ni de Beto, es traidora.</p>
    <h2>Un caso completo</h2>
    <ul>
    <li>Empiezas con dos pistas sobre cada rival.</li>
    <li>Pregunta a cualquiera de los dos por una palabra de cinco letras, hasta 15 veces. Cada palabra necesita un
    grupo de letras nuevo.</li>
    <li>Acusa a tres letras cuando quieras. Una acusación falsa cuesta dos preguntas, y cierra el caso si te quedaban
    menos.</li>
    <li>Tu puntuación es el número de preguntas usadas. El par es lo que necesitó el experto con el mismo reparto, más
    dos, y 15 como máximo.</li>
    </ul>
    <h2>Lecciones y prácticas</h2>
    <p>Cinco lecciones cortas enseñan los cinco tipos de paso. En una práctica todas las pistas vienen dadas, no hay
    preguntas y acusar es gratis. Nunca hace falta suerte.</p>
    <ul>
    <li>En el <b>nivel 1</b> basta con mirar las pistas de una en una.</li>
    <li>En el <b>nivel 2</b> hay que comparar dos pistas con letras en común.</li>
    <li>En el <b>nivel 3</b> hay que hacer una suposición y ver cómo choca con una pista.</li>
    </ul>
    <p><b>Ayuda</b> te dice dónde mirar, y <b>Enséñamelo</b> te da el paso. Si tienes una marca mal, te avisa primero.
    Tras marcar una letra, toca <b>¿Por qué?</b> bajo el tablero para ver su prueba.</p>
  `,
} as const;
