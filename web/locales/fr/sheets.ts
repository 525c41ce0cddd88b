export default {
  "standings.empty": "Personne n’a encore gagné ici. La soirée ne fait que commencer.",
  "standings.download": "Télécharger les résultats (CSV)",
  "standings.wins": "{wins, plural, one {# victoire} other {# victoires}}",
  "standings.showAll": "{count, plural, one {Voir # joueur} other {Voir les # joueurs}}",
  "past.seatsOnly": "Il faut une place pour voir les parties passées.",
  "past.nobodyWon": "Personne n’a gagné",
  "past.wonBy": "Gagnée par {who}",
  "past.game": "Partie {number} : {title}",
  "past.games": "{count, plural, =1 {Partie {last}} other {Parties {first} à {last}}}",
  "past.abandoned": "Interrompue, donc sans trace",
  "past.title": "Parties passées",
  "past.wonByMany": "Gagnée par {first}, {second} et {others, plural, one {# autre} other {# autres}}",
  "tvLink.explanation": `
    La page télé montre la partie en grand, sans les secrets de personne. Diffuse-la, ou ouvre cette adresse sur la
    télé :
  `,
  "tvLink.qr": "Code QR de la page télé",
  "tvLink.open": "Ouvrir la page télé",
  "seat.file.title": "Wordroom",
  "seat.file.room": "Salon : {room}",
  "seat.file.name": "Nom : {name}",
  "seat.file.code": "Code de retour : {code}",
  "seat.explanation":
    "Avec le nom <b>{who}</b>, ce code ouvre ta place sur n’importe quel appareil. Garde-le pour toi.",
  "seat.copied": "Code copié",
  "seat.copy": "Copier le code",
  "seat.save": "Enregistrer un fichier",
  "seat.move": "Passer sur mon téléphone",
  "seat.qr": "Code QR qui ouvre ta place",
  "seat.devices": "Voir ou déconnecter les autres appareils",
  "devices.signedOut": "Les appareils sans ta clé sont déconnectés, et tu as un nouveau code de retour",
  "devices.none": "Aucun autre appareil n’a ta place.",
  "devices.list": "En plus du premier appareil, ta place a été ouverte :",
  "devices.byVote": "Par un vote de la table",
  "devices.byCode": "Avec ton code de retour",
  "devices.hint": `
    Les déconnecter change ton code de retour. Un appareil qui a ta clé peut encore ouvrir la place : déconnecte-le
    depuis Profil, sur l’accueil.
  `,
  "devices.signOut": "Déconnecter les autres appareils",
  "result.summary": "Partie {number}, {title}. {winners, plural, =0 {Personne n’a gagné} other {Gagnée par {who}}}.",
  "result.replay": "Revoir et analyser",
  "rename.name": "Ton nom",
  "rename.later": "Tu pourras le changer à la fin de cette partie.",
  "rename.hint": "Tu gardes ta place et tes victoires.",
  "rename.taken":
    "{reason}. Si cette place est aussi la tienne, quitte le salon depuis le menu, puis reviens sous ce nom.",
  "rename.submit": "Changer mon nom",
  "rename.secondPlayer": "Ajouter plutôt un second joueur",
} as const;
