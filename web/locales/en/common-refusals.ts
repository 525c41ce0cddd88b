// These come with the page, as ordinary play meets them or the server may not be there to send them.
export default {
  "game.not_a_word":
    "A word needs exactly {length, plural, =4 {four} =5 {five} =6 {six} other {#}} letters, {first} to {last}",
  "game.too_few_players": "{game} needs {missing, plural, one {# more player} other {# more players}}",
  "game.too_many_players": "{game} seats {most}: {extra} must sit out",
  "game.other_game": "That move was meant for another game",
  "game.other_round": "That move was meant for another round",
  "word.unknown": "{word} is not in the dictionary",
  "word.denied": "{word} is not played on this server",
  "word.proper_noun": "{word} is a proper noun",
  "word.abbreviation": "{word} is an abbreviation",
  "word.roman_numeral": "{word} is a Roman numeral",
  "word.foreign": "{word} is a foreign word",
  "word.fragment": "{word} is only part of a word or phrase",
  "word.hyphen": "{word} is spelt with a hyphen",
  "word.apostrophe": "{word} is spelt with an apostrophe",
  "word.plural": "{word} is a plural",
  "room.only_bots": "Bots do not play by themselves: at least one person has to join in",
  "room.list_needed": "The room's list has no words yet",
  "server.stopping": "The server is stopping: try again shortly",
  "server.database_down": "The server cannot reach its database just now. Nothing is lost: try again shortly",
} as const;
