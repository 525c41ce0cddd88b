export default {
  "game.not_a_word":
    "Un mot doit avoir {length, plural, =4 {quatre} =5 {cinq} =6 {six} other {#}} lettres, de {first} à {last}",
  "game.too_few_players": "Il manque {missing, plural, one {# joueur} other {# joueurs}}",
  "game.too_many_players":
    "Ce jeu a {most} places : {extra, plural, one {# joueur doit} other {# joueurs doivent}} rester sur le banc",
  "game.other_game": "Ce coup était destiné à une autre partie",
  "game.other_round": "Ce coup était destiné à une autre manche",
  "word.unknown": "{word} n’est pas dans le dictionnaire",
  "word.denied": "{word} n’est pas admis sur ce serveur",
  "word.proper_noun": "{word} est un nom propre",
  "word.abbreviation": "{word} est une abréviation",
  "word.roman_numeral": "{word} est un nombre en chiffres romains",
  "word.foreign": "{word} est un mot étranger",
  "word.fragment": "{word} n’est qu’un bout de mot ou d’expression",
  "word.hyphen": "{word} s’écrit avec un trait d’union",
  "word.apostrophe": "{word} s’écrit avec une apostrophe",
  "word.plural": "{word} est un pluriel",
  "room.only_bots": "Les robots ne jouent pas seuls : il faut au moins une personne",
  "room.list_needed": "La liste du salon n’a pas encore de mots",
  "server.stopping": "Le serveur s’arrête : réessaie dans un instant",
  "server.database_down":
    "Le serveur n’arrive pas à joindre sa base de données. Rien n’est perdu : réessaie dans un instant",
} as const;
