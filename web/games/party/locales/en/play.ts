export default {
  "tile.green": "green",
  "tile.yellow": "yellow",
  "tile.none": "no tile",
  "tile.pending": "awaiting review",
  "cell": "{letter}, {tile}",
  "key.green": "green",
  "key.yellow": "yellow",
  "key.absent": "not in the word",
  "legend.green": "right letter, right place",
  "legend.yellow": "right letter, wrong place",

  "totals.forfeited": "out of time",
  "totals.pending": "awaiting review",
  "totals.found": "found it",
  "totals.tiles": "{green, number} green, {yellow, number} yellow",
  "totals.label": "Totals for {who}",

  "row.no_tiles": "{pending, select, true {in review} other {no tiles}}",
  "row.by_bot": "Played by a bot",
  "row.forfeited": "Out of time",
  "row.flag": "{wrong, select, true {Wrong tiles} other {Corrected}}",
  "row.explain": "Explain row {row, number}",

  "board.own": "Your board",
  "board.of": "Board of {who}",
  "board.found": "{by_bot, select, true {A bot found it in {rows, number}} other {Found in {rows, number}}}",
  "board.missed": "{fast, select, true {No point} other {Missed: +{points, number}}}",
  "board.gave_up": "Gave up",
  "board.alphabet": "The letters so far",
  "board.needs_tiles": "Needs tiles",
  "board.out_of_rows": "Out of rows",
  "board.thinking": "{stand_in, select, true {Bot thinking} other {Thinking}}",
  "board.guessing": "Guessing",
  "board.offline": "Offline",

  "explain.title": "Row {row, number}: <verbatim>{word}</verbatim>",
  "explain.wrong": "The Host laid these tiles wrongly. This is what they claimed.",
  "explain.corrected": "This row had wrong tiles at first. These are the true ones.",
  "explain.green": "In the word, in this very place.",
  "explain.yellow": "In the word, but somewhere else.",
  "explain.absent": "Not in the word.",
  "explain.surplus": `
    {copies, plural,
      one {<verbatim>{letter}</verbatim> is in the word only once, and another <verbatim>{letter}</verbatim> in this row
        has the tile.}
      =2 {<verbatim>{letter}</verbatim> is in the word only twice, and others in this row have the tiles.}
      =3 {<verbatim>{letter}</verbatim> is in the word only three times, and others in this row have the tiles.}
      =4 {<verbatim>{letter}</verbatim> is in the word only four times, and others in this row have the tiles.}
      other {<verbatim>{letter}</verbatim> is in the word only # times, and others in this row have the tiles.}}
  `,
  "explain.speak": "Read it out",

  "secret.title": "Your secret word",
  "secret.label": "Secret word",
  "secret.hint": "{everyday, select, true {An everyday word, and not a plural} other {No plurals and no names}}",
  "secret.rare": "A rare word: they may not know it",
  "secret.suggest": "Suggest",
  "secret.set": "{warned, select, true {Use it anyway} other {Set the secret}}",
  "secret.cover": "{covered, select, true {Show} other {Hide}} <unseen>the secret</unseen>",
  "secret.own": "{covered, select, true {Your secret: hidden} other {Your secret: {word}}}",
  "secret.host": "This round’s Host",
  "secret.previous": "The last word was <b><verbatim>{word}</verbatim></b>.",

  "guess.label": "Your guess",
  "guess.hint": "Tap a row to see what it means",
  "guess.repeated": "{word} is in row {row, number} already. Enter plays it again.",
  "guess.same_as_teammate": "{word} was played just before you, and took one row.",
  "guess.row_taken": "{other} took row {row, number} first. {word} was not played.",
  "guess.row_forfeited": "Time ran out on row {row, number}. {word} was not played.",

  "host.correct": "Correct row {row, number} <unseen>for {who}</unseen>",
  "host.words_left": "{count, plural, one {# word left} other {# words left}}",
  "challenge.failed": "Challenge failed: {word} is a word.",
  "challenge.upheld": "Challenge upheld: {reason}.",

  "timer.title": "Timer",
  "timer.off": "Off",
  "timer.seconds": "{seconds, number} s",
  "timer.running": "<unseen>Timer:</unseen> {seconds, number} s",
  "timer.label": "Time for each guess",
  "timer.hint": "For your round only. A change starts every running clock afresh.",
  "timer.held": "Clock held",

  "status.stand_in": "{opens_sentence, select, true {A bot for {who}} other {a bot for {who}}}",
  "status.pick": "{team, select, true {Your team hosts.} other {You host.}} Pick a secret word.",
  "status.picking": "{several, select, true {{who} are picking a secret word} other {{who} is picking a secret word}}",
  "status.guessing": "{several, select, true {{who} are guessing} other {{who} is guessing}}",
  "status.thinking": "{several, select, true {{who} are thinking} other {{who} is thinking}}",
  "status.still_guessing": "{count, plural, one {# is still guessing} other {# are still guessing}}",
  "status.stopped": "The room’s owner ended round {round, number}.",
  "status.own_place": "You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number}.",
  "status.round_over": "Round {round, number} is over.",
  "status.you_host_next": "You host next.",
  "status.hosts_next": "{several, select, true {{who} host next.} other {{who} hosts next.}}",
  "status.wrong_tiles": `
    {team, select, true {Your team gave {who} wrong tiles.} other {You gave {who} wrong tiles.}} Correct that row.
  `,
  "status.review": "Tap letters to lay tiles, or challenge.",
  "status.awaiting_tiles": "Waiting for tiles from {who}",
  "status.found": "{by_bot, select, true {A bot found it for you in {rows, number}.} other {Found in {rows, number}!}}",
  "status.gave_up": "{team, select, true {Your team gave up.} other {You gave up.}}",
  "status.hard": "Hard mode: keep your greens and use your yellows.",
  "status.out_of_rows": "Out of rows.",
  "status.guess": `
    Type your {row, plural, =1 {first} =2 {second} =3 {third} =4 {fourth} =5 {fifth} other {sixth and last}} guess.
  `,
  "status.be_first": "Be first to find the word!",
  "status.any_word": "Any {length, plural, =5 {five} other {#}}-letter word will do.",
  "status.guess_again": "Guess again.",
  "status.corrected": "Row {row, number} was wrong and is corrected. The rows below are free again.",
  "status.forfeited": "Time ran out on row {row, number}.",
  "status.clocks_held": "The clocks are held until a player is back.",

  "give_up.button": "Give up",
  "give_up.question": "Give up this round?",
  "give_up.cost": `
    {team, select, true {Your whole team stops guessing} other {You stop guessing}}, and
    {fast, select, true {there is no point for this round} other {the round scores as a miss: 7 points}}. The word is
    shown when the round is over.
  `,
  "give_up.yes": "Yes, give up",
  "give_up.no": "Keep guessing",
  "end_round.button": "End round",
  "end_round.question": "End this round now?",
  "end_round.cost": `
    {count, plural, one {# board is still in play, and scores as a miss.}
      other {# boards are still in play, and score as misses.}} Everyone then sees the word.
  `,
  "end_round.yes": "Yes, end the round",
  "end_round.no": "Keep waiting",

  "round.number": "Round {round, number}",
  "round.of": "Round {round, number} of {rounds, number}",
  "round.host": "Host: {who}",
  "round.race": "{hard, select, true {Hard mode} other {{solo, select, true {Solo} other {Race}}}}",
  "round.hard": "Hard",
  "round.team": "You: {who}",
  "round.next": "Next round",
  "round.under_way": "Round {round, number} is under way. Close this to guess.",
  "round.look_back": "Look back at round {round, number}",
  "round.earlier": "Earlier rounds",
  "round.past": "<unseen>Round</unseen> {round, number}: <verbatim>{word}</verbatim>",

  "reveal.by_bot": "{own, select, true {A bot chose for you} other {A bot chose for {who}}}",
  "reveal.own": "{team, select, true {Your team’s word was} other {Your word was}}",
  "reveal.chosen_by": "{who} chose",
  "reveal.computer": "The word was",
  "reveal.meaning_of": "From <verbatim>{base}</verbatim>: {meaning}",
  "reveal.rare": "A rare word",
  "reveal.look_up": "Look it up in Wiktionary",

  "scores.title": "Scores",
  "scores.final": "Final scores",
  "scores.show": "Show the scores",
  "scores.goal": "{fast, select, true {Fast mode: highest total wins} other {Lowest total wins}}",
  "scores.goal_alone": "{fast, select, true {A point for each word found} other {The lower, the better}}",
  "scores.rounds": "Round",
  "scores.round": "<unseen>Round</unseen> {round, number}",
  "scores.total": "Total",
  "scores.you": "(you)",
  "scores.host": "Host",
  "scores.winner": "Winner",
  "scores.gone": "{how, select, removed {removed} other {left}}",
  "scores.helped": "A bot made some moves for {who}.",

  "win.everyone": "A dead heat: everyone wins!",
  "win.you": "{team, select, true {Your team} other {You}}",
  "win.others": "{count, plural, one {# other} other {# others}}",
  "win.own_place": "You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number}.",
  "win.alone": `
    {own, select,
      true {{rounds, plural, one {You found the word} other {You found {found, number} of # words}}}
      other {{rounds, plural, one {{who} found the word} other {{who} found {found, number} of # words}}}}
  `,
  "win.none_found": "{rounds, plural, one {The word won this time} other {The words won this time}}",
  "win.rows_each": "A find took {rows, plural, one {# row} other {# rows}} on average.",
  "win.shared": "{who} share the win!",
  "win.own": "{team, select, true {Your team wins!} other {You win!}}",
  "win.other": "{several, select, true {{who} win!} other {{who} wins!}}",
  "win.points": `
    {shared, select,
      true {{total, plural, one {# point each} other {# points each}}}
      other {{total, plural, one {# point} other {# points}}}}
  `,
  "win.total": "{points}.",
  "win.best": "{fast, select, true {Highest total: {points}.} other {Lowest total: {points}.}}",
  "win.margin": `
    {fast, select,
      true {Highest total: {points}, {margin, number} more than {who}.}
      other {Lowest total: {points}, {margin, number} fewer than {who}.}}
  `,
  "win.barred": `
    {how, select,
      team {{who} lost all their players before the end, and so cannot win.}
      removed {{who} was removed before the end, and so cannot win.}
      other {{who} left before the end, and so cannot win.}}
  `,

  "news.own_row": "Row {row, number}{by_bot, select, true {, played by a bot} other {}}: {result}",
  "news.row": "{who}, row {row, number}{by_bot, select, true {, played by a bot} other {}}: {result}",
  "news.first": "{who} found it first, in {rows, plural, one {# row} other {# rows}}",
  "news.half": "Half have found it",
  "news.gave_up": "{who} gave up",
  "news.word_and_totals": "{word}, {totals}",
  "news.seconds_left": "{seconds, plural, one {# second left} other {# seconds left}}",
  "news.timer": "Each guess now has {seconds, plural, one {# second} other {# seconds}}",
  "news.timer_off": "The timer is off",
  "news.word": "The word was {word}",
} as const;
