export default {
  "term.goal": "{fast, select, true {Fast mode: the highest total wins.} other {The lowest total wins.}}",
  "term.soloGoal": "{fast, select, true {Fast mode: the higher, the better.} other {The lower, the better.}}",
  "term.timer": "{seconds} s a guess",
  "term.review": "Host review",
  "term.everyday": "Everyday words",
  "term.list": "The room’s word list",
  "term.hard": "Hard mode",
  "term.race": "Race of {rounds, plural, one {one round} other {# rounds}}",
  "term.host": "Hosted by {who}",
  "solo.headline": `
    {found, plural, =0 {The words won this time} other {{who} found
    {rounds, plural, one {the word} other {{all, select, true {all} other {{found} of}} # words}}!}}
  `,
  "summary.board": "{who}, round {round}",
  "computer": "The computer",
  "computer.badge": "Computer",
  "round": "Round {round}",
  "host": "Host",
  "skill": "Skill",
  "luck": "Luck",

  "scene.hidden": "The word is hidden",
  "scene.board": "{who}: board",
  "scene.found": "{found} of {count} {found, plural, one {has} other {have}} found it",
  "scene.wordsLeft": "{count, plural, one {# word} other {# words}} left",

  "tiles.none": "no tiles",
  "tiles.green": "{green} green",
  "tiles.yellow": "{yellow} yellow",
  "tiles.both": "{green} green, {yellow} yellow",
  "step.begins":
    "The game begins. {host} {team, select, true {host first, and think} other {hosts first, and thinks}} of a word.",
  "step.nextRound":
    "Clean boards. {host} {team, select, true {host now, and think} other {is the Host now, and thinks}} of a word.",
  "step.race": "The race begins.",
  "step.nextRace": "Clean boards for round {round}.",
  "step.fixedHost": "{first, select, true {The race begins.} other {Clean boards.}} {host} thinks of a word.",
  "step.gaveUp": "{who} gives up this round{team, select, true { for {side}} other {}}.",
  "step.stopped": "The room’s owner calls time on the round.",
  "step.secret":
    "{who} picks {word, select, null {a secret word} other {{word}}}{rare, select, true {, a rare word} other {}}.",
  "step.found": "{who} finds {word, select, null {the word} other {{word}}} on row {row}!",
  "step.guess": "{who} {word, select, null {makes a guess} other {guesses {word}}}: {tiles}.",
  "step.pending": "{who} {word, select, null {makes a guess} other {guesses {word}}}, and waits for the Host’s tiles.",
  "step.marked": `
    {who} marks {word, select, null {the guess from {side}} other {{word}}}:
    {tiles}.{wrong, select, true { That is a slip!} other {}}
  `,
  "step.stands": "{who} challenges {word}, but it is a word, and stands.",
  "step.challenged": "{who} challenges {word}, and it is erased: {reason}.",
  "step.erased": "The guess from {side} is erased, and its row is free again.",
  "step.corrected": `
    Row {row} is put right for {side}: {tiles}.{erased, plural, =0 {} one { # row below it can be played again.}
    other { # rows below it can be played again.}}
  `,
  "step.forfeited":
    "{side} {team, select, true {run out of time, and lose} other {runs out of time, and loses}} row {row}.",
  "step.timer": "{who} {seconds, plural, =0 {turns the clock off} other {sets the clock to # seconds a guess}}.",
  "step.roundOver": "The round is over: the word was {word}.",
  "step.gameOver": "The round is over: the word was {word}. {winning}!",

  "moment.won.title": "Where it was won",
  "moment.won": `
    In round {round}, {who} found {word} {row, plural, =0 {first} other {on row #}}, and
    {alone, select, true {won} other {{side} won}} by {margin, plural, one {one point} other {# points}}.
  `,
  "moment.tied.title": "Honours even",
  "moment.tied": "{sides} finished level on {total, plural, one {one point} other {# points}}, and share the win.",
  "moment.manyTied":
    "{count} sides finished level on {total, plural, one {one point} other {# points}}, and share the win.",
  "moment.solo.title": "Against the words",
  "moment.solo": `
    {side} found {rounds, plural, one {the word} other {{found} of # words}}, for
    {total, plural, one {one point} other {# points}}.
  `,
  "moment.soloLost.title": "The words won",
  "moment.soloLost": "{side} will find one next time.",
  "moment.toughest_word.title": "The toughest word",
  "moment.unfound": "{who} chose {word}, and nobody found it.",
  "moment.fewFound": "{who} chose {word}, and only {finders} found it.",
  "moment.someFound": "{who} chose {word}, and {found} of {count} sides found it.",
  "moment.allFound": `
    {who} chose {word}, which took {several, select, true {up to } other {}}{rows, plural, one {one row} other {# rows}}
    to find.
  `,
  "moment.neighbours": "It hides among {words}.",
  "moment.first_row.title": "First time!",
  "moment.first_row": "{who} found {word} on the very first row.",
  "moment.last_row.title": "In the nick of time",
  "moment.last_row": "{who} found {word} on the very last row.",
  "moment.long_shot.title": "Out of the blue",
  "moment.long_shot": "{who} picked {word} when {before, plural, one {one word} other {# words}} still fitted.",
  "moment.near_miss.title": "So close",
  "moment.near_miss": "{who} tried {word} on the last row. It fitted every tile, but the word was {secret}.",
  "moment.sharp_guess.title": "A sharp guess",
  "moment.sharp_guess":
    "{who} played {word}, and cut {before, plural, one {one word} other {# words}} down to {after}.",
  "moment.lucky_guess.title": "A lucky break",
  "moment.lucky_guess":
    "{who} tried {word}, and {before, plural, one {one word} other {# words}} fell to just {after}.",
  "moment.second_chance.title": "A second chance",
  "moment.second_chance": "Once the tiles on {corrected} were put right, {who} found {word}.",

  "ratings.title": "Skill or luck?",
  "ratings.lead":
    "Skill is how close the guesses came to the best ones, out of 100. Luck is how kindly the tiles fell: 50 is even.",
  "ratings.some": "Showing {shown} of {count} players. To see another, pick their name at the top of the page.",
  "ratings.partial": "The other players are still being worked out.",
  "ratings.side": "{team, select, true {Team} other {Player}}",
  "ratings.guesses": "{count, plural, one {# guess} other {# guesses}}",
  "award.sharpest": "Sharpest guesses",
  "award.lucky": "Lucky",
  "award.unlucky": "Unlucky",

  "rounds.title": "Word by word",
  "rounds.lead": "Open a round for every guess. Pick a guess to see it in the replay.",
  "rounds.hosted": "Round {round} · Host",
  "rounds.another": "Look at another board",
  "rounds.nobody": "Pick a player",
  "difficulty.gentle": "gentle",
  "difficulty.fair": "fair",
  "difficulty.tough": "tough",
  "difficulty.fiendish": "fiendish",
  "story.title": "How it went",
  "story.chose": "{who} chose it.",
  "story.found": "{who} found it{team, select, true { for {side}} other {}} on row {row}.",
  "story.count": "{found, plural, =0 {Nobody found it.} other {# of {count} found it.}}",
  "story.gave_up": "{side} gave up.",
  "story.missed": "{side} missed it.",
  "story.cut_short": "{side} had rows left when the round ended.",
  "hardness.title": "How hard it is",
  "hardness": `
    {familiarity, select, everyday {An everyday word} familiar {A familiar word} rare {A rare word}
    listed {A word from the room’s list} other {Not in today’s dictionary}}.
    The normal bot averages <b>{par} rows</b> on it, counting a miss as 7.
  `,
  "expert.title": "The expert bot’s way",
  "expert": "<verbatim>{path}</verbatim>{missed, select, true {, and even it missed} other {}}",
  "neighbours.title": "One letter away",

  "board.ending": `
    {how, select, solved {Found} standIn {Found by a stand-in} gave_up {Gave up} other {Not found}} ·
    {score, plural, one {# point} other {# points}}
  `,
  "board.empty": "The round was over before a guess was made.",
  "row.late": "Out of time",
  "row.playedBy": "Played by {who}.",
  "row.challenged": "Challenged and erased.",
  "row.erased": "Erased when a row above was put right.",
  "row.unreviewed": "The round ended before the Host marked it.",
  "row.takenBack": "Taken back on giving up.",
  "row.unknown": "Not in the dictionary.",
  "row.wrong": "The Host’s tiles were wrong.",
  "row.corrected": "The Host’s tiles were put right.",
  "row.misled": "Misled by wrong tiles, so not counted.",
  "row.onlyWord": "<b>The only word left</b>",
  "row.found": `
    <b>Found, out of {before, plural, one {# word} other {# words}}</b>: its chance was
    {percent, plural, =0 {under 1%} =100 {over 99%} other {#%}}
  `,
  "row.narrowed": `
    {before, plural, one {# word} other {# words}} →
    <b>{after, number} left</b>{listed, select, true {: <verbatim>{words}</verbatim>} other {}}
  `,
  "row.best": "★ As good as any guess",
  "row.bestBet": `
    Best bet: <b><verbatim>{word}</verbatim></b>{compare, select, true {, which would have left {after, number}}
    other {}}
  `,

  "method.left.title": "Words left",
  "method.left": `
    How many of the words that the Host could have picked fit all of a board’s true tiles so far. Rare words count too,
    so there may be more than you can think of.
  `,
  "method.best.title": "Best bet",
  "method.best": `
    The guess that should finish in the fewest rows, found without knowing the secret and expecting everyday words more
    than rare ones. Against this particular secret, yours may still have done better.
  `,
  "method.skill.title": "Skill",
  "method.skill": `
    100 for a guess as good as the best, 0 for one that could teach nothing, and in between by the rows that it should
    take to finish. It never depends on what the secret was.
  `,
  "method.luck.title": "Luck",
  "method.luck": `
    We try the same guess on every secret that still fitted. Luck is the chance, out of 100, that it would have left
    more words to find than it did, with ties counting half. Hosts mostly pick everyday words, so one of those counts up
    to 200 times as much as a rare one. Finding the secret leaves none, so its luck is 100 less half the chance that you
    had: 75 for one of two equally likely words, and 50 if the other was so rare that yours was all but certain. With
    one word left there is no luck to have.
  `,
  "method.hard.title": "Hard mode",
  "method.hard": "Each guess is compared only with those that hard mode allowed on that row.",
  "method.hardness.title": "How hard a word was",
  "method.hardness": `
    The normal bot plays the word many times. Its average rows, with a miss counting 7, make the word gentle, fair,
    tough or fiendish.
  `,
} as const;
