export default {
  "page.title": "{game}: así fue",
  "page.fetching": "Cargando la partida",
  "page.missing": "No hay ninguna partida en esta dirección",
  "page.missingWhy": "Comprueba que el enlace esté completo. Una partida tiene su página cuando termina.",
  "page.start": "Empezar una partida",
  "page.failed": "Aún no se puede mostrar la partida",
  "page.method": "Cómo se calculan las cifras",
  "offline": "No hay conexión con el servidor. Esta página seguirá intentándolo.",
  "retry": "Reintentar",

  "mover": "{standIn, select, null {{name} (o un suplente)} true {Suplente de {name}} other {{name}}}",
  "caveat.bot": "{level, select, easy {bot fácil} normal {bot normal} other {bot experto}}",
  "caveat.gone": "{how, select, removed {se le expulsó} other {se fue antes del final}}",
  "caveat.botMoves": "un bot hizo {count, plural, one {# jugada} other {# jugadas}}",
  "caveat.someBotMoves":
    "{certain, select, true {un bot hizo algunas jugadas} other {puede que un bot hiciera algunas jugadas}}",
  "withNote": "{text} ({note})",

  "win.nobody": "{theGame, select, true {Nadie gana la partida} other {No gana nadie}}",
  "win.player": "{theGame, select, true {{who} gana la partida} other {Gana {who}}}",
  "win.team": "{theGame, select, true {{who} ganan la partida} other {Ganan {who}}}",
  "win.shared": "{who} comparten la victoria",
  "win.many": "{count} jugadores comparten la victoria",
  "outcome.cheer": "¡{winning}!",
  "outcome.everyone": "¡Todos comparten la victoria!",
  "outcome.minutes": "{count, plural, one {# minuto} other {# minutos}}",
  "outcome.scores": "Puntuación final",
  "outcome.others": "{count, plural, one {Un jugador más} other {# jugadores más}}, por nombre",
  "outcome.reader": "De quién ver primero las pizarras",
  "outcome.nobody": "Busca tu nombre",
  "outcome.points": "{score, plural, one {#<unseen> punto</unseen>} other {#<unseen> puntos</unseen>}}",

  "summary.headline": "{game}: {headline}",
  "summary.scored": "{who}: {score}",
  "summary.side": "{who}: {score, plural, one {# punto} other {# puntos}}",
  "summary.crowd": "Jugaron {count}.",
  "share.open": "Compartir el resultado",
  "share.download": "Descargar el registro",
  "share.local": `
    <b>El enlace solo se abre en este dispositivo.</b> Para uno que funcione en tu wifi, vuelve a iniciar el servidor
    con <command>wordroom serve --lan</command>. La partida seguirá aquí.
  `,
  "share.safe": "El mensaje no revela ninguna respuesta. Quien siga el enlace podrá ver toda la partida.",
  "share.copy": "Copiar",

  "moments.title": "Los mejores momentos",
  "moments.watch": "Verlo<unseen>: {title}</unseen>",
  "moments.leaderLeft.title": "Para ganar hay que quedarse",
  "moments.leaderLeft": `
    Nadie puntuó mejor que {gone}, que no terminó la partida, así que {anyWinner, select, true {la victoria fue para
    {winners}} other {no ganó nadie}}.
  `,
  "analysis.failed": "Aún no hay análisis",
  "analysis.label": "Análisis",
  "analysis.progress": "Repasando cada jugada: {percent} %",
  "analysis.patience": "Tarda unos segundos, y solo la primera vez.",

  "replay.title": "Repetición",
  "replay.viewer": "Qué muestra la repetición",
  "replay.everything": "Mostrarlo todo",
  "replay.knew": "Lo que sabía {who}",
  "replay.previous": "Paso anterior",
  "replay.next": "Paso siguiente",
  "replay.play": "Reproducir",
  "replay.pause": "Pausa",
  "replay.step": "Paso",
  "replay.placeSpoken": "{chapter}, paso {step} de {steps}",
  "replay.place": "{chapter} · paso {step} de {steps}",
  "replay.loading": "Preparando la mesa",
  "replay.failed": "La repetición no se ha cargado",
  "replay.keys": `
    <kbd>←</kbd> <kbd>→</kbd> paso a paso · <kbd>Espacio</kbd> reproduce · <kbd>Inicio</kbd> y <kbd>Fin</kbd> van a
    los extremos
  `,
  "replay.jump": "Ver en la repetición",
  "replay.back": "Volver adonde estabas",
} as const;
