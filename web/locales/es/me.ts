export default {
  "title": "Perfil",
  "name": "{who}",
  "cancel": "Cancelar",
  "nobody.yet": "Aquí aún no hay nada",
  "nobody.yet.text": "Cuando hayas jugado, aquí estarán tus salas, rachas y partidas. No hace falta registrarse.",
  "nobody.erased": "Tus datos se han borrado",
  "nobody.erased.text":
    "Tu nombre, tus mensajes y tus resultados ya no están en el servidor, y este dispositivo ha quedado limpio.",
  "nobody.cleared": "Este dispositivo ha quedado limpio",
  "nobody.cleared.text": `
    El servidor ya no reconoce su clave. O tus datos se han borrado, u otro dispositivo ha desconectado este: en ese
    caso, bórralos desde allí.
  `,
  "nobody.play": "A jugar",
  "rename.title": "Cambiar de nombre",
  "rename.label": "Tu nombre",
  "rename.hint": "Para las próximas salas en las que entres. En una sala en la que ya estés, cámbialo desde el menú.",
  "rename.submit": "Guardar",
  "puzzle.streak": "Racha",
  "puzzle.best_streak": "Mejor racha",
  "puzzle.played": "Jugados",
  "puzzle.solved": "Resueltos",
  "puzzle.chart": "{game, select, party {Filas usadas} other {Preguntas usadas}}",
  "games.title": "Partidas anteriores",
  "games.wins": "Victorias en {title}",
  "games.tally": "{won, number} de {played, number}",
  "games.won": "Ganada",
  "games.none": "Cada partida que termines aparecerá aquí, con su repetición.",
  "games.older": "Partidas más antiguas",
  "data.title": "Tus dispositivos y tus datos",
  "move.title": "Pasar a otro teléfono",
  "move.hint": "Un solo código lo lleva todo.",
  "move.how": "Escanea esto con el teléfono nuevo. O abre allí Perfil, elige «Introducir una clave» y escríbela.",
  "move.qr": "Código QR de tu clave",
  "move.copy": "Copiar",
  "move.copied": "Clave copiada",
  "move.save": "Guardar",
  "move.file": "Tu clave de Wordroom. No la compartas.",
  "move.warning": `
    Quien tenga esta clave puede jugar como tú. Guarda una copia: si pierdes este dispositivo, es la única forma de
    volver.
  `,
  "enter.title": "Introducir una clave",
  "enter.hint": "Si ya has jugado en otro dispositivo.",
  "enter.label": "Tu clave",
  "enter.where": "Tu otro dispositivo la muestra en Perfil, en «Pasar a otro teléfono».",
  "enter.empty": "Escribe la clave de tu otro dispositivo: cinco grupos de cuatro",
  "enter.submit": "Continuar",
  "offer.title": "¿Eres {who}?",
  "offer.fresh": "Este dispositivo recibirá las salas, rachas y partidas de {who}.",
  "offer.merge": `
    Lo que has jugado aquí como {mine} se unirá a las salas, rachas y partidas de {who}. No se pierde ningún
    resultado, y después no se pueden separar.
  `,
  "offer.warning": `
    <b>Sigue solo si la clave viene de un dispositivo tuyo.</b> Cualquier otra persona que la tenga podría usar tus
    asientos y ver tus resultados.
  `,
  "offer.yes": "Sí, es mi clave",
  "offer.done": "En este dispositivo eres {who}",
  "offer.already": "Este dispositivo ya tiene esa clave.",
  "offer.dead":
    "Esa clave ya no funciona. Busca la actual en tu otro dispositivo: en Perfil, en «Pasar a otro teléfono».",
  "signOut.title": "Desconectar otros dispositivos",
  "signOut.hint": "Si pierdes un teléfono o tu clave.",
  "signOut.ask": "¿Desconectar los otros dispositivos?",
  "signOut.text": `
    <p>Solo este dispositivo conservará tus asientos y resultados.</p>
    <p>Tendrás una clave nueva y nuevos códigos de regreso, así que los que hayas apuntado dejarán de funcionar.</p>
  `,
  "signOut.yes": "Desconectarlos",
  "signOut.done": "Los otros dispositivos se han desconectado, y tu clave es nueva",
  "export.title": "Exportar",
  "export.hint": "Descarga todo lo que se guarda sobre ti.",
  "erase.title": "Borrar",
  "erase.hint": "Elimina tus datos de este servidor.",
  "erase.ask": "¿Borrar tus datos para siempre?",
  "erase.text": `
    <p><b>Se borra:</b> tu nombre y tus mensajes en todas las salas y partidas, tus asientos, tus resultados diarios y
    rachas, y todo lo que Wordroom guarda en este dispositivo.</p>
    <p><b>Se queda:</b> tus jugadas en partidas con otras personas, a nombre de «Alguien», y las copias de seguridad
    que ya se hayan hecho del servidor.</p>
    <p>No se puede deshacer.</p>
  `,
  "erase.yes": "Borrar para siempre",
  "privacy.title": "Privacidad",
  "privacy.server": "Este servidor",
  "privacy.keepsFor": `
    Quien lo lleva ha puesto un límite a todo eso. Se elimina la sala que pasa {days, plural, one {# día} other {#
    días}} sin usarse, y también la partida igual de antigua. Lo mismo ocurre con tu nombre y tus resultados si pasas
    ese tiempo sin jugar.
  `,
  "privacy.contact": "Para contactar con quien lo lleva: {contact}",
  "privacy.text": `
    <p>Wordroom no tiene cuentas, anuncios ni rastreadores. Funciona en un servidor que pertenece a quien puso en marcha
    esta dirección.</p>
    <h2>Qué se guarda</h2>
    <p>Los nombres que escribes, tus salas, jugadas, mensajes y resultados, y cuándo ocurrió cada cosa. Tu dispositivo
    guarda, en su almacenamiento y en cookies, tus ajustes, las claves de tus asientos y resultados, y un número al azar
    con el que una sala reconoce el navegador de alguien a quien se expulsó.</p>
    <h2>Durante cuánto tiempo</h2>
    <p>Las salas, los mensajes y las partidas se quedan hasta que quien lleva el servidor elimina los antiguos. Tu
    nombre y tus resultados, hasta que tú los borres.</p>
    <h2>Quién puede verlo</h2>
    <p>La gente de tus salas ve tu nombre, tu juego, tus mensajes y tus resultados diarios. Quien sepa el nombre de una
    sala puede mirar o entrar si no está cerrada, y quien tenga el enlace de una partida terminada puede ver su
    repetición. Quien lleva el servidor puede leer toda la base de datos.</p>
    <h2>Notificaciones</h2>
    <p>Si las activas, Wordroom guarda una dirección que le da tu navegador, los tipos que elegiste y tu zona horaria,
    hasta que las desactives, desconectes ese dispositivo o borres tus datos. Viajan por un servicio del fabricante de
    tu navegador, que ve que este sitio envió una y cuándo, pero no puede leerla. Nombran salas, juegos y jugadores, y
    nunca una palabra jugada.</p>
    <h2>Cómo retirarlo</h2>
    <p>En <link>Perfil</link> puedes exportar todo lo que se guarda sobre ti, o borrarlo. Las copias de seguridad
    anteriores al borrado lo conservan.</p>
  `,
} as const;
