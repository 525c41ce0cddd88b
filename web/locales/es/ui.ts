export default {
  "announcements": "Anuncios",
  "sheet.close": "Cerrar",
  "copy.done": "Copiado",
  "copy.failed": "Este navegador no lo ha copiado: selecciona el texto y cópialo tú",

  "name.unknown": "Alguien",
  "team.foxes": "Zorros",
  "team.whales": "Ballenas",
  "team.owls": "Búhos",
  "team.frogs": "Ranas",
  "team.bears": "Osos",

  "word.too_short": "La palabra debe tener {length, plural, =5 {cinco} other {#}} letras",
  "keyboard.label": "Teclado",
  "keyboard.enter": "Enviar",
  "keyboard.delete": "Borrar",
  "keyboard.key": "{letter}, {state}",

  "move.too_long": "Eso es demasiado largo para enviarlo",
  "move.refused_earlier": "Algo que enviaste antes se ha rechazado. {why}",
  "server.unreachable": "No hay conexión con el servidor. Comprueba tu conexión e inténtalo de nuevo.",
} as const;
