export default {
  "announcements": "Annonces",
  "sheet.close": "Fermer",
  "copy.done": "Copié",
  "copy.failed": "Ce navigateur n’a pas voulu le copier : sélectionne le texte et copie-le toi-même",

  "name.unknown": "Quelqu’un",
  "team.foxes": "Renards",
  "team.whales": "Baleines",
  "team.owls": "Hiboux",
  "team.frogs": "Rainettes",
  "team.bears": "Ours",

  "word.too_short": "Un mot doit avoir {length, plural, =5 {cinq} other {#}} lettres",
  "keyboard.label": "Clavier",
  "keyboard.enter": "Entrée",
  "keyboard.delete": "Effacer",
  "keyboard.key": "{letter}, {state}",

  "move.too_long": "C’est bien trop long pour être envoyé",
  "move.refused_earlier": "Un de tes envois précédents a été refusé. {why}",
  "server.unreachable": "Le serveur est injoignable. Vérifie ta connexion et réessaie.",
} as const;
