export default {
  "health.connected": "Con conexión",
  "health.trouble": "El servidor tiene problemas",
  "health.disconnected": "Sin conexión",
  "health.up": "Servidor activo",
  "health.checking": "Comprobando el servidor",
  "health.down": "Sin conexión con el servidor",
  "health.retry": "Reintentar",

  "page.title": "{title} · Wordroom",
  "page.brand": "Wordroom",
  "page.language": "Idioma",
  "page.me": "Perfil",
  "page.privacy": "Privacidad",

  "settings.title": "Ajustes",

  "credits.title": "Créditos",

  "home.rules": "Cómo se juega",
  "home.create": "Crear una sala <small>para amigos</small>",
  "home.playNow": "Jugar ya <small>con bots</small>",
  "home.playAlone": "Jugar ya <small>{next}</small>",
  "home.heading": "Cinco letras, buena compañía.",
  "home.blurb": "Juegos de palabras entre amigos, cada cual con su teléfono. Sin cuentas ni nada que instalar.",
  "home.noRoomName": "Escribe el nombre de la sala: quien la creó puede verlo",
  "home.badRoomName": "Eso no es el nombre de una sala ni un enlace a una",
  "home.join": "Únete a tus amigos",
  "home.join.placeholder": "Nombre o enlace de la sala",

  "join.submit": "Entrar",
  "join.name": "Tu nombre",
  "join.refused":
    "La mesa no te ha dejado entrar o no ha respondido a tiempo. Inténtalo de nuevo o usa tu código de regreso.",
  "join.secondSeat": "Esta pestaña tendrá un segundo asiento. {who} conserva el primero y sigue jugando.",
  "join.nextGame": "Mirarás esta partida y jugarás la siguiente si hay sitio.",
  "join.code": "Código de regreso",
  "join.code.hint": "Solo si ese asiento es tuyo. Tu otro dispositivo muestra el código en su menú.",
  "join.rejoin": "Recuperar mi asiento",
  "join.ask": "¿Sin código? Pídelo a la mesa",
  "join.haveSeat": "Ya tengo asiento",
  "join.title": "Entrar en {room}",
  "join.invitation": "Ven a jugar a {title}",
  "join.locked": "Esta sala está cerrada",
  "join.locked.hint": "Pide que la abran a quien la administra. Si ya tienes asiento, aún puedes recuperarlo.",
  "join.people": "Ya están aquí",
  "join.more": "y {count, number} más",
  "join.watch": "Solo mirar",

  "myRooms.title": "Tus salas",
  "myRooms.seat": "<b>{room}</b> como {who}",
  "myRooms.status": `
    {bots, select, true {{title} con bots} other {{title}}}, {status, select, lobby {sin empezar} playing {partida en
    curso} other {partida terminada}}
  `,
  "myRooms.room": "<b>{room}</b>",
  "myRooms.turn": "Te toca",
  "myRooms.older": "Salas más antiguas",

  "newRoom.title": "Una sala para {title}",
  "newRoom.name": "Nombre de la sala (opcional)",
  "newRoom.name.hint": "Hasta 10 caracteres. Déjalo vacío y tendrás uno fácil de decir.",
  "newRoom.suggestion": "Llamarla <verbatim>{suggestion}</verbatim>",
  "newRoom.submit": "Crear sala",

  "playNow.guest": "Visitante",
  "playNow.stillOn": "Tu última partida seguía en marcha. Para empezar de cero, abandónala desde el menú.",
  "playNow.settingUp": "{solo, select, true {Repartiendo} other {Despertando a los bots}}",

  "opening.room": "Abriendo la sala",
  "opening.unreachable": "Sin conexión con la sala",
  "opening.blocked": `
    El servidor responde, pero las conexiones en directo no llegan. Si está tras un proxy, este tiene que dejar pasar
    las peticiones WebSocket con su cabecera Upgrade.
  `,
  "opening.keepsTrying": "Esta página sigue intentándolo y abrirá la sala en cuanto pueda.",
  "opening.retry": "Probar ahora",
  "opening.seat": "Abriendo tu asiento",
  "opening.seatFailed": "Aún no se puede abrir tu asiento",
  "opening.linkKept": "Esta página ha guardado tu enlace y sigue intentándolo.",

  "ended.noRoom": "Esa sala no existe",
  "ended.noRoom.why": "No hay ninguna sala llamada «{room}». Revisa cómo se escribe o crea la tuya.",
  "ended.home": "Ir al inicio",
  "ended.unseated": "Este dispositivo ha perdido su asiento",
  "ended.title": "No se puede abrir la sala",
  "ended.unseated.why": "Saliste de esta sala, te expulsaron u otro dispositivo desconectó este.",
  "ended.reason": "{reason}.",
  "ended.join": "Volver a entrar",
  "ended.retry": "Reintentar",
} as const;
