export default {
  "lobby.lastResult": "Ver el último resultado",
  "lobby.invite": "Invitar a amigos",
  "lobby.tv": "Ver en la tele",
  "lobby.settings": "Ajustes de la sala",
  "lobby.unlock": "Abrir",
  "lobby.lock": "Cerrar con llave",
  "lobby.replay": "Ver y analizar",
  "lobby.switch": "Cambiar a {title}",
  "lobby.theGame": "El juego",
  "lobby.rules": "Cómo se juega",
  "lobby.game": "Juego",
  "lobby.caretaker": "Hasta que vuelva {who}, puedes preparar una partida y empezarla.",
  "lobby.ownerChooses": "{who} elige el juego y sus opciones.",
  "standings.title": "Clasificación de hoy",
  "start.watching": "Estás mirando.",
  "start.join": "Tomar asiento",
  "start.ownerStarts": "{who} empezará la partida.",
  "start.again": "Otra partida",
  "start.start": "Empezar",
  "start.teams": "Formar equipos parejos",
  "start.raceOrTeams": `
    {owner, select, true {Con {count, number} jugadores, elige carrera o equipos} other {Con {count, number}
    jugadores, quien administra la sala elige carrera o equipos}}
  `,
  "start.race": "Carrera <small>una pizarra cada cual</small>",
  "start.inTeams": "Equipos <small>pizarras compartidas</small>",
  "start.addBots": "{missing, plural, one {Añadir un bot} other {Añadir # bots}}",
  "start.raceInstead": "Jugar una carrera",
  "roster.addBot": "Añadir un bot",
  "roster.title": "Jugadores",
  "roster.dealIn": "Quiero jugar",
  "roster.sitOut": "Descansar",
  "roster.bench": "Descansan",
  "roster.code": "Código de regreso",
  "roster.notMe": "¿No eres {who}?",
  "roster.dealAllIn": "Que jueguen todos",
  "roster.tapHint": "Toca un nombre para mover o expulsar a ese jugador.",
  "level.easy": "Fácil",
  "level.normal": "Normal",
  "level.expert": "Experto",
  "teams.joinNamed": "Unirse al equipo {team}",
  "teams.join": "Unirse",
  "teams.unplaced": "Se reparten al empezar, para igualar los equipos",
  "teams.split": "Repartir por igual",
  "teams.count": "{teams, plural, one {# equipo} other {# equipos}}",
  "invite.localOnly": `
    <b>El enlace solo se abre en este dispositivo.</b> Para que entren los teléfonos de tu wifi, vuelve a iniciar el
    servidor con <code><verbatim>wordroom serve --lan</verbatim></code>. La sala seguirá aquí.
  `,
  "invite.copiedLocal": "Enlace copiado, pero solo se abre en este dispositivo",
  "invite.copied": "Enlace copiado",
  "invite.copy": "Copiar enlace",
  "invite.roomName": "Nombre de la sala",
  "invite.share": "Compartir",
  "invite.qr": "Código QR para entrar en esta sala",
  "invite.locked": "Cerrada: no puede entrar nadie más.",
  "invite.door": "Quien llega espera a que le dejen entrar.",
  "invite.open": "Abierta a quien sepa su nombre.",
  "list.title": "Lista de palabras",
  "list.mine": `
    {count, plural, =0 {Pega una lista de vocabulario o tus propias palabras.} one {# palabra, que solo ves tú.} other
    {# palabras, que solo ves tú.}}
  `,
  "list.theirs": `
    {count, plural, =0 {Aún no se han añadido palabras.} one {# palabra, que solo ve quien administra la sala.} other
    {# palabras, que solo ve quien administra la sala.}}
  `,
  "list.unsaved": "Tus cambios aún no están guardados.",
  "list.edit": "Editar la lista",
  "list.add": "Añadir palabras",
} as const;
