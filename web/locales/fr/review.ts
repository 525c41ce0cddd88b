export default {
  "page.title": "{game} : le déroulé",
  "page.fetching": "Chargement de la partie",
  "page.missing": "Aucune partie à cette adresse",
  "page.missingWhy": "Vérifie que le lien est entier. Une partie n’a sa page qu’une fois finie.",
  "page.start": "Lancer une partie",
  "page.failed": "Impossible d’afficher la partie pour l’instant",
  "page.method": "Comment les chiffres sont calculés",
  "offline": "Le serveur est injoignable. Cette page va continuer d’essayer.",
  "retry": "Réessayer",

  "mover": "{standIn, select, null {{name} (ou un remplaçant)} true {Remplaçant de {name}} other {{name}}}",
  "caveat.bot": "{level, select, easy {robot facile} normal {robot normal} other {robot expert}}",
  "caveat.gone": "{how, select, removed {exclusion} other {départ avant la fin}}",
  "caveat.botMoves": "un robot a joué {count, plural, one {# coup} other {# coups}}",
  "caveat.someBotMoves":
    "{certain, select, true {un robot a joué quelques coups} other {un robot a peut-être joué quelques coups}}",
  "withNote": "{text} ({note})",

  "win.nobody": "{theGame, select, true {Personne ne gagne la partie} other {Personne ne gagne}}",
  "win.player": "{theGame, select, true {{who} gagne la partie} other {{who} gagne}}",
  "win.team": "{theGame, select, true {Les {who} gagnent la partie} other {Les {who} gagnent}}",
  "win.shared": "{who} partagent la victoire",
  "win.many": "{count} joueurs partagent la victoire",
  "outcome.cheer": "{winning} !",
  "outcome.everyone": "Tout le monde partage la victoire !",
  "outcome.minutes": "{count, plural, one {# minute} other {# minutes}}",
  "outcome.scores": "Scores finaux",
  "outcome.others": "{count, plural, one {Un autre joueur} other {# autres joueurs}}, par nom",
  "outcome.reader": "Qui afficher en premier",
  "outcome.nobody": "Cherche ton nom",
  "outcome.points": "{score, plural, one {#<unseen> point</unseen>} other {#<unseen> points</unseen>}}",

  "summary.headline": "{game} : {headline}",
  "summary.scored": "{who} : {score}",
  "summary.side": "{who} : {score, plural, one {# point} other {# points}}",
  "summary.crowd": "{count} ont joué.",
  "share.open": "Partager le résultat",
  "share.download": "Télécharger la partie",
  "share.local": `
    <b>Seul cet ordinateur peut ouvrir le lien.</b> Pour un lien qui marche sur ton wifi, relance le serveur avec
    <command>wordroom serve --lan</command>. Cette partie sera toujours là.
  `,
  "share.safe": "Le message ne dévoile aucune réponse. Qui suit son lien peut voir toute la partie.",
  "share.copy": "Copier",

  "moments.title": "Les temps forts",
  "moments.watch": "Revoir<unseen> : {title}</unseen>",
  "moments.leaderLeft.title": "Pour gagner, il faut rester",
  "moments.leaderLeft": `
    Personne n’a fait mieux que {gone}, qui n’a pas fini la partie : {anyWinner, select, true {la victoire revient
    donc à {winners}} other {personne ne gagne}}.
  `,
  "analysis.failed": "Pas encore d’analyse",
  "analysis.label": "Analyse",
  "analysis.progress": "Examen de chaque coup : {percent} %",
  "analysis.patience": "Cela prend quelques secondes, et seulement la première fois.",

  "replay.title": "Revoir la partie",
  "replay.viewer": "Ce qui est montré",
  "replay.everything": "Tout montrer",
  "replay.knew": "Ce que savait {who}",
  "replay.previous": "Étape précédente",
  "replay.next": "Étape suivante",
  "replay.play": "Lecture",
  "replay.pause": "Pause",
  "replay.step": "Étape",
  "replay.placeSpoken": "{chapter}, étape {step} sur {steps}",
  "replay.place": "{chapter} · étape {step} sur {steps}",
  "replay.loading": "Mise en place",
  "replay.failed": "La partie ne s’est pas chargée",
  "replay.keys": `
    <kbd>←</kbd> <kbd>→</kbd> pas à pas · <kbd>Espace</kbd> lecture · <kbd>Début</kbd> et <kbd>Fin</kbd> aux deux
    bouts
  `,
  "replay.jump": "Revoir ce moment",
  "replay.back": "Revenir où tu étais",
} as const;
