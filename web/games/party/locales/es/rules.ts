export default {
  "opening": `
    <p>Alguien esconde una palabra de cinco letras y los demás la buscan, cada cual en su pizarra. Cuantos menos
    intentos necesites, mejor. De dos a cuatro personas se turnan para esconderla, o hasta 40 por equipos. En una
    carrera puede esconderla la máquina, para entre 1 y 40 jugadores. Una partida dura unos 15 minutos.</p>
    <h2>Una ronda</h2>
    <ol>
    <li><b>El anfitrión elige una palabra secreta</b> y ve cómo se llenan todas las pizarras.</li>
    <li><b>Los demás adivinan</b>, todos a la vez y sin turnos. Tienes seis filas.</li>
    <li><b>Cada intento recibe fichas</b> que indican cuánto se ha acercado.</li>
    <li><b>La palabra se revela</b> cuando todos la han acertado o se han quedado sin filas. Las pizarras quedan a la
    vista hasta que alguien empieza la siguiente ronda, y después puedes repasarlas.</li>
    </ol>
  `,
  "sample.round": "PERLA Y---Y, PALCO YG-YG, CAMPO GGGGG",
  "sample.doubled": "PLAYA Y-Y--",
  "tiles.title": "Qué dicen las fichas",
  "tiles.colours": `
    Un <b>cuadrado verde</b> es una letra correcta en su sitio. Un <b>círculo amarillo</b> va en otro sitio de la
    palabra. Una letra sin ficha no está, y se tacha en tu teclado.
  `,
  "tiles.doubled": `
    <b>Letras repetidas.</b> <verbatim>CAMPO</verbatim> tiene una sola <verbatim>A</verbatim>, así que solo una
    <verbatim>A</verbatim> recibe ficha. Primero se ponen las verdes y luego las amarillas, desde la izquierda. Nada
    te avisa si la palabra secreta repite una letra más veces que tu intento.
  `,
  "tiles.rivals": `
    <p>Tus rivales ven cuántas verdes y amarillas consigue cada intento tuyo, pero nunca qué letras ni dónde. Cuando
    aciertes la palabra, podrás mirar sus pizarras. Durante la partida, toca cualquier fila para que te la expliquen o
    te la lean.</p>
  `,
  "scoring": `
    <h2>Los puntos</h2>
    <p>Sumas un punto por cada fila que uses, o 7 si la palabra se te escapa o te rindes. El anfitrión no suma nada.
    Todos son anfitriones una vez, en el orden del marcador, y al final <b>gana quien suma menos</b>. Si hay empate,
    la victoria se comparte. Quien se va antes del final no puede ganar, por muy bien que termine un bot en su
    lugar.</p>
  `,
  "words": `
    <h2>Qué palabras valen</h2>
    <ul>
    <li>Prueba con cualquier palabra de cinco letras del diccionario. Las tildes no cuentan, y en español la Ñ es una
    letra aparte. Una palabra rechazada no te cuesta nada.</li>
    <li>No valen nombres propios, marcas, palabras extranjeras, abreviaturas, trozos de palabra ni nada con guion o
    apóstrofo. Sí vale un nombre que sea también una palabra común, como <verbatim>CLARA</verbatim> o
    <verbatim>PILAR</verbatim>.</li>
    <li>La palabra secreta no puede ser un plural: ni <verbatim>GATOS</verbatim> ni <verbatim>LUCES</verbatim>. Sí
    valen <verbatim>LUNES</verbatim> y <verbatim>TESIS</verbatim>. Se avisa al anfitrión antes de que elija una
    palabra rara.</li>
    <li>Los insultos discriminatorios no están en el diccionario. Otras palabrotas sí, aunque un bot solo las juega si
    no encaja nada más.</li>
    </ul>
  `,
  "ways": `
    <h2>Formas de jugar</h2>
    <p><b>Por turnos</b> es el juego de mesa, como se explica arriba. En las otras cuatro, todos adivinan en cada
    ronda.</p>
    <ul>
    <li><b>Carrera.</b> La máquina esconde las palabras. Juega a solas o con hasta 40 personas, cada una en su
    pizarra.</li>
    <li><b>En común.</b> Todos comparten una pizarra contra la máquina, y la tele la muestra con letras y todo.</li>
    <li><b>Un anfitrión.</b> Una persona elige todas las palabras, ve todas las pizarras y no puntúa.</li>
    <li><b>Lista propia.</b> Quien administra la sala pega hasta 2000 palabras, y la máquina elige entre ellas sin
    repetir hasta agotarlas. También valen como intentos, y solo esa persona ve la lista.</li>
    </ul>
    <p>Una carrera tiene cinco rondas, salvo que quien administra la sala elija entre 1 y 20. También puede cerrar una
    ronda que se alarga demasiado, y a quien siga adivinando le cuenta como fallada. Si hay mucha gente, los puntitos
    junto a tu pizarra son tus rivales, cada uno a la altura de la fila en la que va. Un puntito se vuelve ficha verde
    cuando acierta.</p>
  `,
  "variations": `
    <h2>Más opciones</h2>
    <p>Quien administra la sala las elige antes de empezar y puede combinarlas. También puede nombrar al primer
    anfitrión, añadir rondas o admitir solo palabras secretas cotidianas.</p>
    <h3>Modo difícil</h3>
    <p>Cada intento debe mantener tus verdes en su sitio y usar todas tus amarillas, con cada letra tantas veces como
    se te haya mostrado. Si no lo hace, se rechaza, se te dice qué letra falta y no pierdes la fila.</p>
    <h3>Reloj</h3>
    <p>Cada intento tiene 60 o 90 segundos. Si se agotan, pierdes la fila, que cuenta igualmente. Una palabra
    rechazada no da más tiempo, pero tu reloj se para mientras el anfitrión revisa. El anfitrión puede cambiar el
    tiempo en su ronda, y los relojes empiezan de nuevo. Si todos se desconectan o el servidor se detiene, no se
    pierde ninguna fila: cuando vuelve alguien, cada reloj sigue con el tiempo que le quedaba.</p>
    <h3>Modo rápido</h3>
    <p>Quien acierta primero gana 1 punto y cierra la ronda. Sigues teniendo seis filas y, si todos fallan, nadie
    puntúa. <b>Gana quien suma más</b>.</p>
    <h3>Equipos</h3>
    <p>De dos a cuatro equipos de cualquier tamaño, o uno solo en una carrera. Un equipo tiene una pizarra y una
    puntuación, y hace de anfitrión en conjunto. Ves lo que escribe tu equipo y puedes proponer una palabra para que
    la usen con un toque. Cualquiera puede jugar por el equipo, y dos intentos enviados para la misma fila gastan solo
    una.</p>
  `,
  "review": `
    <h3>Revisión del anfitrión</h3>
    <ul>
    <li>Si el anfitrión no es la máquina, pone las fichas a mano, y tú las esperas antes de volver a probar. La
    palabra secreta gana al instante; ninguna otra puede recibir cinco verdes.</li>
    <li>Se pueden jugar cinco letras cualesquiera, pero el anfitrión puede impugnar. Decide el diccionario: lo que no
    es palabra se borra y recuperas la fila; una palabra real se queda, aunque sea plural. También se queda el farol
    que nadie impugna.</li>
    <li>Las fichas se quedan como se pusieron. Con una letra repetida, la amarilla puede ir en cualquiera de las dos.
    Hasta el final de la ronda, solo el anfitrión ve que una fila está mal.</li>
    <li>Cuando el anfitrión corrige una fila, se te dice cuál, y las de abajo se borran para que las vuelvas a
    jugar.</li>
    <li>Una pizarra resuelta ya no cambia. Si te quedas sin filas por culpa de unas fichas mal puestas, la primera
    fila errónea se corrige sola: un despiste del anfitrión nunca te cuesta un 7.</li>
    </ul>
  `,
  "tips": `
    <h2>Consejos</h2>
    <ul>
    <li>Empieza con cinco letras comunes y distintas, como en <verbatim>SERIO</verbatim> o
    <verbatim>CANTO</verbatim>.</li>
    <li>¿Dudas entre <verbatim>PASTA</verbatim>, <verbatim>CASTA</verbatim>, <verbatim>HASTA</verbatim> y
    <verbatim>BASTA</verbatim>? Gasta una fila en <verbatim>PECHO</verbatim>, que distingue las cuatro.</li>
    <li>No pierdas de vista a los demás. En modo rápido, un rival con cuatro verdes significa que es hora de
    arriesgar.</li>
    <li>Como anfitrión, prueba con una letra repetida o una palabra con muchas parecidas. Funciona mejor que una
    rebuscada, y conservas las amistades.</li>
    </ul>
  `,
  "credit": `
    Word Party sigue las reglas de Wordle The Party Game, de Hasbro. Wordroom no tiene relación con Hasbro ni con The
    New York Times, propietario de Wordle.
  `,
} as const;
