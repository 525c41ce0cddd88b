export default {
  "title": "Notificaciones",
  "switch": "Avisarme en este dispositivo",
  "switch.hint": "Nunca sobre una sala que estés mirando.",
  "kind.turn": "Me toca",
  "kind.reminder": "Pronto podría jugar un suplente por mí",
  "kind.ended": "Termina una partida",
  "kind.seat": "Alguien pide un asiento",
  "kind.daily": "Los retos del día, a las 9 de la mañana",
  "playFirst": "Juega antes una partida o un reto, para que haya algo de lo que avisarte",
  "notSubscribed":
    "Este navegador no ha podido activar las notificaciones. Comprueba su conexión y que no sea una ventana privada",
  "obstacle.plainHttp": `
    Los navegadores solo permiten notificaciones en direcciones que empiezan por <verbatim>https</verbatim>, y esta no
    lo hace. Pide una a quien lleva este Wordroom.
  `,
  "obstacle.homeScreen": `
    Un iPhone o iPad solo muestra notificaciones desde su pantalla de inicio. Toca Compartir y luego <b>Añadir a
    pantalla de inicio</b>. Abre Wordroom desde allí y actívalas en Ajustes.
  `,
  "obstacle.unsupported": `
    Este navegador no tiene notificaciones. Prueba con Chrome, Firefox o Safari actualizados, fuera de una ventana
    privada. Un iPhone necesita iOS 16.4.
  `,
  "obstacle.denied": `
    Las notificaciones de Wordroom están bloqueadas. Permítelas en los ajustes del navegador para este sitio, o en los
    del teléfono si tienes Wordroom en la pantalla de inicio. Después vuelve aquí.
  `,
  "obstacle.meanwhile":
    "Mientras tanto, tus amigos pueden usar <b>Dar un toque</b> para avisarte en el chat del grupo.",
  "offer": "¿Te avisamos cuando te toque?",
  "offer.yes": "Activar",
  "offer.no": "Ahora no",
  "offer.done": "Notificaciones activadas. Elige cuáles en Ajustes",
  "offer.cannot": "Este dispositivo no puede avisarte cuando te toque.",
  "offer.why": "¿Por qué?",
  "offer.ok": "OK",
  "nudge": "Dar un toque",
  "nudge.banner": "{many, select, true {Avisa a los demás de que les toca.} other {Avisa a {who} de que le toca.}}",
  "nudge.hint": "Pega esto en el chat de tu grupo.",
  "nudge.line": "Turno de {who} en {game}: {link}",
  "nudge.copy": "Copiar",
  "nudge.share": "Compartir",
  "nudge.local": `
    Este enlace solo se abre en este dispositivo. En el menú, «Invitar a amigos» explica cómo dejar entrar a otros.
  `,
  "nudge.nobody": "La partida no espera a nadie más.",
  "install": "Instalar Wordroom",
  "install.hint": "Se abre como una aplicación, y su icono puede mostrar cuántas partidas te esperan.",
} as const;
