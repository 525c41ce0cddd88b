export default {
  "title": "Profil",
  "name": "{who}",
  "cancel": "Annuler",
  "nobody.yet": "Rien ici pour l’instant",
  "nobody.yet.text":
    "Quand tu auras joué, tes salons, tes séries et tes parties seront ici. Aucune inscription n’est nécessaire.",
  "nobody.erased": "Tes données sont effacées",
  "nobody.erased.text":
    "Ton nom, tes messages et tes résultats ont disparu du serveur, et cet appareil est remis à zéro.",
  "nobody.cleared": "Cet appareil est remis à zéro",
  "nobody.cleared.text": `
    Le serveur ne connaît plus sa clé. Soit tes données ont été effacées, soit un autre appareil a déconnecté
    celui-ci : dans ce cas, efface-les depuis l’autre.
  `,
  "nobody.play": "Aller jouer",
  "rename.title": "Changer de nom",
  "rename.label": "Ton nom",
  "rename.hint": "Pour les prochains salons que tu rejoindras. Dans un salon où tu es déjà, change-le depuis le menu.",
  "rename.submit": "Enregistrer",
  "puzzle.streak": "Série",
  "puzzle.best_streak": "Meilleure série",
  "puzzle.played": "Joués",
  "puzzle.solved": "Résolus",
  "puzzle.chart": "{game, select, party {Lignes utilisées} other {Questions posées}}",
  "games.title": "Parties passées",
  "games.wins": "Victoires à {title}",
  "games.tally": "{won, number} sur {played, number}",
  "games.won": "Gagnée",
  "games.none": "Chaque partie que tu termines figure ici, prête à revoir.",
  "games.older": "Parties plus anciennes",
  "data.title": "Tes appareils et tes données",
  "move.title": "Changer de téléphone",
  "move.hint": "Un seul code transfère tout.",
  "move.how":
    "Scanne ceci avec le nouveau téléphone. Ou bien ouvre Profil dessus, choisis « Saisir une clé » et tape-la.",
  "move.qr": "Code QR de ta clé",
  "move.copy": "Copier",
  "move.copied": "Clé copiée",
  "move.save": "Enregistrer",
  "move.file": "Ta clé Wordroom. Garde-la pour toi.",
  "move.warning": `
    Quiconque a cette clé peut jouer à ta place. Gardes-en une copie : si tu perds cet appareil, c’est le seul moyen
    de revenir.
  `,
  "enter.title": "Saisir une clé",
  "enter.hint": "Si tu as déjà joué ailleurs.",
  "enter.label": "Ta clé",
  "enter.where": "Ton autre appareil l’affiche dans Profil, sous « Changer de téléphone ».",
  "enter.empty": "Tape la clé de ton autre appareil : cinq groupes de quatre",
  "enter.submit": "Continuer",
  "offer.title": "Es-tu {who} ?",
  "offer.fresh": "Cet appareil recevra les salons, les séries et les parties de {who}.",
  "offer.merge": `
    Ce que tu as joué ici sous le nom {mine} rejoindra les salons, les séries et les parties de {who}. Aucun résultat
    n’est perdu, et on ne pourra plus les séparer.
  `,
  "offer.warning": `
    <b>Ne continue que si la clé vient d’un de tes appareils.</b> Toute autre personne qui l’a pourrait utiliser tes
    places et voir tes résultats.
  `,
  "offer.yes": "Oui, c’est ma clé",
  "offer.done": "Tu es {who} sur cet appareil",
  "offer.already": "Cet appareil a déjà cette clé.",
  "offer.dead": `
    Cette clé ne fonctionne plus. Prends la nouvelle sur ton autre appareil : dans Profil, sous « Changer de
    téléphone ».
  `,
  "signOut.title": "Déconnecter les autres appareils",
  "signOut.hint": "Si tu perds un téléphone ou ta clé.",
  "signOut.ask": "Déconnecter les autres appareils ?",
  "signOut.text": `
    <p>Seul cet appareil gardera tes places et tes résultats.</p>
    <p>Tu auras une nouvelle clé et de nouveaux codes de retour : ceux que tu as notés ne marcheront plus.</p>
  `,
  "signOut.yes": "Les déconnecter",
  "signOut.done": "Les autres appareils sont déconnectés, et tu as une nouvelle clé",
  "export.title": "Exporter",
  "export.hint": "Télécharge tout ce qui est conservé sur toi.",
  "erase.title": "Effacer",
  "erase.hint": "Retire tes données de ce serveur.",
  "erase.ask": "Effacer tes données pour de bon ?",
  "erase.text": `
    <p><b>Ce qui disparaît :</b> ton nom et tes messages dans tous les salons et toutes les parties, tes places, tes
    résultats quotidiens et tes séries, et tout ce que Wordroom garde sur cet appareil.</p>
    <p><b>Ce qui reste :</b> tes coups dans les parties jouées avec d’autres, sous le nom « Quelqu’un », et les
    sauvegardes déjà faites par l’hébergeur.</p>
    <p>C’est irréversible.</p>
  `,
  "erase.yes": "Effacer pour de bon",
  "privacy.title": "Vie privée",
  "privacy.server": "Ce serveur",
  "privacy.keepsFor": `
    Son hébergeur a fixé une limite à tout cela. Un salon inutilisé pendant {days, plural, one {# jour} other {# jours}}
    est supprimé, de même qu’une partie aussi ancienne. Ton nom et tes résultats le sont aussi, si tu ne joues pas
    pendant tout ce temps.
  `,
  "privacy.contact": "Pour joindre son hébergeur : {contact}",
  "privacy.text": `
    <p>Wordroom n’a ni comptes, ni publicités, ni traceurs. Il tourne sur un ordinateur qui appartient à son hébergeur,
    la personne qui a mis en place cette adresse.</p>
    <h2>Ce qui est conservé</h2>
    <p>Les noms que tu saisis, tes salons, tes coups, tes messages et tes résultats, avec leur date. Ton appareil garde,
    dans son stockage et dans des cookies, tes réglages, les clés de tes places et de tes résultats, et un nombre
    aléatoire qui permet à un salon de reconnaître un navigateur exclu par son admin.</p>
    <h2>Pendant combien de temps</h2>
    <p>Les salons, les messages et les parties restent jusqu’à ce que l’hébergeur supprime les anciens. Ton nom et tes
    résultats restent jusqu’à ce que tu les effaces.</p>
    <h2>Qui peut le voir</h2>
    <p>Les gens de tes salons voient ton nom, ton jeu, tes messages et tes résultats quotidiens. Qui connaît le nom d’un
    salon peut le regarder ou le rejoindre s’il n’est pas verrouillé, et qui a le lien d’une partie finie peut la
    revoir. L’hébergeur peut lire toute la base de données.</p>
    <h2>Notifications</h2>
    <p>Si tu les actives, Wordroom conserve une adresse fournie par ton navigateur, les types que tu as choisis et ton
    fuseau horaire, jusqu’à ce que tu les désactives, déconnectes cet appareil ou effaces tes données. Elles passent par
    un service de l’éditeur de ton navigateur, qui voit que ce site en a envoyé une et quand, mais ne peut pas la lire.
    Elles nomment des salons, des jeux et des joueurs, jamais un mot joué.</p>
    <h2>Reprendre tes données</h2>
    <p>Dans <link>Profil</link>, tu peux exporter tout ce qui est conservé sur toi, ou l’effacer. Les sauvegardes faites
    avant l’effacement le contiennent toujours.</p>
  `,
} as const;
