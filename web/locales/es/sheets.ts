export default {
  "standings.empty": "Aquí aún no ha ganado nadie. La noche es joven.",
  "standings.wins": "{wins, plural, one {# victoria} other {# victorias}}",
  "standings.showAll": "{count, plural, one {Ver # jugador} other {Ver los # jugadores}}",
  "past.seatsOnly": "Las partidas anteriores solo las ve quien tiene asiento.",
  "past.nobodyWon": "No ganó nadie",
  "past.wonBy": "Victoria de {who}",
  "past.game": "Partida {number}: {title}",
  "past.games": "{count, plural, =1 {Partida {last}} other {Partidas {first} a {last}}}",
  "past.abandoned": "Se anuló, así que no hay registro",
  "past.title": "Partidas anteriores",
  "past.wonByMany": "Victoria de {first}, {second} y {others, plural, other {# más}}",
  "tvLink.explanation": `
    La página de la tele muestra la partida en grande, sin los secretos de nadie. Envíala a la tele o abre allí esta
    dirección:
  `,
  "tvLink.qr": "Código QR de la página de la tele",
  "tvLink.open": "Abrir la página de la tele",
  "seat.file.title": "Wordroom",
  "seat.file.room": "Sala: {room}",
  "seat.file.name": "Nombre: {name}",
  "seat.file.code": "Código de regreso: {code}",
  "seat.explanation": "Con el nombre <b>{who}</b>, esto abre tu asiento en cualquier dispositivo. No lo compartas.",
  "seat.copied": "Código copiado",
  "seat.copy": "Copiar código",
  "seat.save": "Guardar en un archivo",
  "seat.move": "Pasar a mi teléfono",
  "seat.qr": "Código QR que abre tu asiento",
  "seat.devices": "Ver o desconectar otros dispositivos",
  "devices.signedOut": "Los dispositivos sin tu clave se han desconectado, y tu código de regreso es nuevo",
  "devices.none": "Ningún otro dispositivo tiene tu asiento.",
  "devices.list": "Además de en el primer dispositivo, tu asiento se abrió:",
  "devices.byVote": "Por votación de la mesa",
  "devices.byCode": "Con tu código de regreso",
  "devices.hint": `
    Al desconectarlos cambia tu código de regreso. Un dispositivo que tenga tu clave aún puede abrir el asiento:
    desconéctalo desde Perfil, en el inicio.
  `,
  "devices.signOut": "Desconectar otros dispositivos",
  "result.summary": "Partida {number}, {title}. {winners, plural, =0 {No ganó nadie} other {Victoria de {who}}}.",
  "result.replay": "Repetición y análisis",
  "rename.name": "Tu nombre",
  "rename.later": "Podrás cambiarlo cuando acabe esta partida.",
  "rename.hint": "Conservas tu asiento y tus victorias.",
  "rename.taken":
    "{reason}. Si ese asiento también es tuyo, sal de la sala desde el menú y vuelve a entrar con ese nombre.",
  "rename.submit": "Cambiar mi nombre",
  "rename.secondPlayer": "Mejor, añadir otro jugador",
} as const;
