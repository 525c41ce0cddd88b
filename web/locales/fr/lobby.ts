export default {
  "lobby.lastResult": "Voir le dernier résultat",
  "lobby.invite": "Inviter des amis",
  "lobby.tv": "Afficher sur une télé",
  "lobby.settings": "Réglages du salon",
  "lobby.unlock": "Déverrouiller",
  "lobby.lock": "Verrouiller",
  "lobby.replay": "Revoir et analyser",
  "lobby.switch": "Passer à {title}",
  "lobby.theGame": "Le jeu",
  "lobby.rules": "Comment jouer",
  "lobby.game": "Jeu",
  "lobby.caretaker": "En attendant le retour de {who}, tu peux préparer une partie et la lancer.",
  "lobby.ownerChooses": "{who} choisit le jeu et ses options.",

  "standings.title": "Classement du soir",

  "start.watching": "Tu regardes.",
  "start.join": "Prendre place",
  "start.again": "Rejouer",
  "start.start": "Lancer",
  "start.teams": "Former des équipes égales",
  "start.raceOrTeams": `
    {owner, select, true {À {count, number} joueurs, choisis une course ou des équipes} other {À {count, number}
    joueurs, l’admin choisit une course ou des équipes}}
  `,
  "start.race": "Course <small>chacun son ardoise</small>",
  "start.inTeams": "Équipes <small>ardoises partagées</small>",
  "start.addBots": "{missing, plural, one {Ajouter un robot} other {Ajouter # robots}}",
  "start.raceInstead": "Faire une course",

  "roster.addBot": "Ajouter un robot",
  "roster.title": "Joueurs",
  "roster.dealIn": "Je joue",
  "roster.sitOut": "Passer",
  "roster.bench": "Sur le banc",
  "roster.code": "Code de retour",
  "roster.notMe": "Tu n’es pas {who} ?",
  "roster.dealAllIn": "Faire jouer tout le monde",
  "roster.tapHint": "Touche un nom pour déplacer ou exclure ce joueur.",

  "level.easy": "Facile",
  "level.normal": "Normal",
  "level.expert": "Expert",

  "teams.joinNamed": "Rejoindre les {team}",
  "teams.join": "Rejoindre",
  "teams.unplaced": "Placés au lancement, pour équilibrer les équipes",
  "teams.split": "Répartir",
  "teams.count": "{teams, plural, one {# équipe} other {# équipes}}",

  "invite.localOnly": `
    <b>Seul cet ordinateur peut ouvrir le lien.</b> Pour accueillir les téléphones de ton wifi, relance le serveur
    avec <code><verbatim>wordroom serve --lan</verbatim></code>. Ce salon sera toujours là.
  `,
  "invite.copiedLocal": "Lien copié, mais seul cet ordinateur peut l’ouvrir",
  "invite.copied": "Lien copié",
  "invite.copy": "Copier le lien",
  "invite.roomName": "Nom du salon",
  "invite.share": "Partager",
  "invite.qr": "Code QR pour rejoindre ce salon",
  "invite.locked": "Verrouillé : plus personne ne peut entrer.",
  "invite.open": "Ouvert à qui connaît son nom.",

  "list.title": "Liste de mots",
  "list.mine": `
    {count, plural, =0 {Colle une liste de vocabulaire, ou tes propres mots.} one {# mot, visible de toi seulement.}
    other {# mots, visibles de toi seulement.}}
  `,
  "list.theirs": `
    {count, plural, =0 {L’admin n’a ajouté aucun mot.} one {# mot, visible de l’admin seulement.} other {# mots,
    visibles de l’admin seulement.}}
  `,
  "list.unsaved": "Tes modifications ne sont pas encore enregistrées.",
  "list.edit": "Modifier la liste",
  "list.add": "Ajouter des mots",
} as const;
