export default {
  "title": "Notifications",
  "switch": "Me prévenir sur cet appareil",
  "switch.hint": "Jamais pour un salon que tu es en train de regarder.",
  "kind.turn": "C’est mon tour",
  "kind.reminder": "Un remplaçant pourrait bientôt jouer pour moi",
  "kind.ended": "Une partie se termine",
  "kind.seat": "Quelqu’un demande une place",
  "kind.daily": "Les défis du jour, à 9 h du matin",
  "playFirst": "Joue d’abord une partie ou un défi, pour qu’il y ait de quoi te prévenir",
  "notSubscribed": `
    Ce navigateur n’a pas pu activer les notifications. Vérifie sa connexion, et que ce n’est pas une fenêtre privée
  `,
  "obstacle.plainHttp": `
    Les navigateurs n’autorisent les notifications qu’à une adresse qui commence par <verbatim>https</verbatim>, ce
    qui n’est pas le cas ici. Demandes-en une à la personne qui gère ce Wordroom.
  `,
  "obstacle.homeScreen": `
    Un iPhone ou un iPad n’affiche les notifications que depuis son écran d’accueil. Touche Partager, puis <b>Sur
    l’écran d’accueil</b>. Ouvre Wordroom de là, et active-les dans Réglages.
  `,
  "obstacle.unsupported": `
    Ce navigateur n’a pas de notifications. Essaie un Chrome, un Firefox ou un Safari à jour, hors navigation privée.
    Un iPhone demande iOS 16.4.
  `,
  "obstacle.denied": `
    Les notifications de Wordroom sont bloquées. Autorise-les dans les réglages de ton navigateur pour ce site, ou
    dans ceux du téléphone si Wordroom est sur l’écran d’accueil. Puis reviens ici.
  `,
  "obstacle.meanwhile":
    "D’ici là, tes amis peuvent utiliser <b>Relancer</b> pour te prévenir dans la discussion du groupe.",
  "offer": "Recevoir une notification quand c’est à toi ?",
  "offer.yes": "Activer",
  "offer.no": "Plus tard",
  "offer.done": "Notifications activées. Choisis lesquelles dans Réglages",
  "offer.cannot": "Cet appareil ne peut pas te prévenir quand c’est à toi.",
  "offer.why": "Pourquoi ?",
  "offer.ok": "OK",
  "nudge": "Relancer",
  "nudge.banner": "{many, select, true {Dis aux autres que c’est leur tour.} other {Dis à {who} que c’est son tour.}}",
  "nudge.hint": "Colle ceci dans la discussion de ton groupe.",
  "nudge.line": "Au tour de {who} dans {game} : {link}",
  "nudge.copy": "Copier",
  "nudge.share": "Partager",
  "nudge.local": `
    Ce lien ne s’ouvre que sur cet ordinateur. Dans le menu, « Inviter des amis » explique comment accueillir les
    autres.
  `,
  "nudge.nobody": "La partie n’attend personne d’autre.",
  "install": "Installer Wordroom",
  "install.hint": "Il s’ouvre comme une application, et son icône peut indiquer combien de parties t’attendent.",
} as const;
