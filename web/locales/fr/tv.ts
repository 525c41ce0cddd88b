export default {
  "standings.title": "Classement du soir",
  "standings.wins": "{wins, plural, one {# victoire} other {# victoires}}",
  "start.raceOrTeams": `
    {owner, select, true {À {count, number} joueurs, choisis une course ou des équipes} other {À {count, number}
    joueurs, l’admin choisit une course ou des équipes}}
  `,
  "roster.title": "Joueurs",
  "invite.qr": "Code QR pour rejoindre ce salon",
  "tv.needsLink": "Cette télé a besoin d’un nouveau lien",
  "tv.locked": "Ce salon est verrouillé",
  "tv.linkChanged": "Le salon est verrouillé, et son lien télé change à chaque exclusion.",
  "tv.whereLink": "Quiconque a une place trouve le lien dans le menu du salon, sous « Afficher sur une télé ».",
  "tv.title": "{room} à la télé",
  "tv.fullScreen": "Plein écran",
  "tv.join": "Rejoindre",
  "tv.scan": "Scanne pour entrer",
  "tv.scanRoom": "Scanne pour rejoindre le salon",
  "tv.ownerStarts": "Tout est prêt : l’admin va lancer la partie",
  "tv.ready": "Tout est prêt : il suffit d’appuyer sur Lancer",
  "tv.players": "{count, plural, one {# joueur} other {# joueurs}}",
  "tv.noTeam": "Pas encore d’équipe",
} as const;
