export default {
  "standings.title": "Clasificación de hoy",
  "standings.wins": "{wins, plural, one {# victoria} other {# victorias}}",
  "start.raceOrTeams": `
    {owner, select, true {Con {count, number} jugadores, elige carrera o equipos} other {Con {count, number}
    jugadores, quien administra la sala elige carrera o equipos}}
  `,
  "roster.title": "Jugadores",
  "invite.qr": "Código QR para entrar en esta sala",
  "tv.needsLink": "Esta tele necesita un enlace nuevo",
  "tv.locked": "Esta sala está cerrada",
  "tv.linkChanged": "La sala está cerrada, y su enlace para la tele cambia cada vez que se expulsa a alguien.",
  "tv.whereLink": "Quien tenga asiento encontrará el enlace en el menú de la sala, en «Ver en la tele».",
  "tv.title": "{room} en la tele",
  "tv.fullScreen": "Pantalla completa",
  "tv.join": "Entra",
  "tv.scan": "Escanea para entrar",
  "tv.scanRoom": "Escanea para entrar en la sala",
  "tv.ownerStarts": "Todo listo: empieza quien administra la sala",
  "tv.ready": "Todo listo: cualquiera puede pulsar Empezar",
  "tv.players": "{count, plural, one {# jugador} other {# jugadores}}",
  "tv.noTeam": "Aún sin equipo",
} as const;
