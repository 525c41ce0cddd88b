export default {
  "health.connected": "Connecté",
  "health.trouble": "Le serveur a un problème",
  "health.disconnected": "Non connecté",
  "health.up": "Serveur en ligne",
  "health.checking": "Vérification du serveur",
  "health.down": "Serveur injoignable",
  "health.retry": "Réessayer",

  "page.title": "{title} · Wordroom",
  "page.brand": "Wordroom",
  "page.language": "Langue",
  "page.me": "Profil",
  "page.privacy": "Vie privée",

  "settings.title": "Réglages",

  "credits.title": "Crédits",

  "home.rules": "Comment jouer",
  "home.create": "Créer un salon <small>entre amis</small>",
  "home.playNow": "Jouer <small>avec des robots</small>",
  "home.playAlone": "Jouer <small>{next}</small>",
  "home.heading": "Cinq lettres, en bonne compagnie.",
  "home.blurb": "Des jeux de lettres entre amis, chacun sur son téléphone. Sans compte, rien à installer.",
  "home.noRoomName": "Tape le nom du salon : la personne qui l’a créé le voit",
  "home.badRoomName": "Ce n’est ni un nom de salon ni un lien vers un salon",
  "home.join": "Rejoins tes amis",
  "home.join.placeholder": "Nom ou lien du salon",

  "join.submit": "Entrer",
  "join.name": "Ton nom",
  "join.refused": "La table a refusé, ou n’a pas répondu à temps. Réessaie, ou utilise ton code de retour.",
  "join.secondSeat": "Cet onglet prend une seconde place. {who} garde la première, et reste en jeu.",
  "join.nextGame": "Tu regarderas cette partie, et joueras la suivante s’il reste une place.",
  "join.code": "Code de retour",
  "join.code.hint": "Seulement si cette place est la tienne. Ton autre appareil affiche le code dans son menu.",
  "join.rejoin": "Reprendre ma place",
  "join.ask": "Pas de code ? Demande à la table",
  "join.haveSeat": "J’ai déjà une place",
  "join.title": "Rejoindre {room}",
  "join.invitation": "Viens jouer à {title}",
  "join.locked": "Ce salon est verrouillé",
  "join.locked.hint": "Demande à son admin de l’ouvrir. Si tu as déjà une place ici, tu peux quand même la reprendre.",
  "join.people": "Déjà là",
  "join.more": "et {count, number} de plus",
  "join.watch": "Juste regarder",

  "myRooms.title": "Tes salons",
  "myRooms.seat": "<b>{room}</b>, sous le nom {who}",
  "myRooms.status": `
    {bots, select, true {{title} avec des robots} other {{title}}}, {status, select, lobby {pas encore lancé} playing
    {partie en cours} other {partie finie}}
  `,
  "myRooms.room": "<b>{room}</b>",
  "myRooms.turn": "À toi",
  "myRooms.older": "Salons plus anciens",

  "newRoom.title": "Un salon pour {title}",
  "newRoom.name": "Nom du salon (facultatif)",
  "newRoom.name.hint": "10 caractères au plus. Laisse vide pour un nom facile à dire.",
  "newRoom.suggestion": "L’appeler <verbatim>{suggestion}</verbatim>",
  "newRoom.submit": "Créer le salon",

  "playNow.guest": "Anonyme",
  "playNow.stillOn": "Ta dernière partie était encore en cours. Pour repartir de zéro, abandonne-la dans le menu.",
  "playNow.settingUp": "{solo, select, true {Distribution} other {Réveil des robots}}",

  "opening.room": "Ouverture du salon",
  "opening.unreachable": "Salon injoignable",
  "opening.blocked": `
    Le serveur répond, mais les connexions en direct ne passent pas. S’il est derrière un proxy, celui-ci doit
    transmettre les requêtes WebSocket avec leur en-tête Upgrade.
  `,
  "opening.keepsTrying": "Cette page continue d’essayer, et ouvrira le salon dès que possible.",
  "opening.retry": "Essayer maintenant",
  "opening.seat": "Ouverture de ta place",
  "opening.seatFailed": "Impossible d’ouvrir ta place pour l’instant",
  "opening.linkKept": "Cette page a gardé ton lien, et continue d’essayer.",

  "ended.noRoom": "Salon introuvable",
  "ended.noRoom.why": "Aucun salon ne s’appelle « {room} ». Vérifie l’orthographe, ou crée le tien.",
  "ended.home": "Aller à l’accueil",
  "ended.unseated": "Cet appareil a perdu sa place",
  "ended.title": "Impossible d’ouvrir le salon",
  "ended.unseated.why":
    "Tu as quitté ce salon, son admin t’a retiré ta place, ou un autre appareil a déconnecté celui-ci.",
  "ended.reason": "{reason}.",
  "ended.join": "Revenir",
  "ended.retry": "Réessayer",
} as const;
