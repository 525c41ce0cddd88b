/** `kind` says who is spoken of. */
export default {
  "assist.label": "Assist",
  "assist.off": "Off",
  "assist.hints": "Hints",
  "assist.facts": "Facts",
  "assist.odds": "Odds",
  "assist.hint.off": "The deducing is all yours.",
  "assist.hint.hints": "Anyone can ask for a hint. It says where to look, and gives the step if you ask again.",
  "assist.hint.facts": "Each clue board shows what the clues prove and why, and anyone can ask for a suggested word.",
  "assist.hint.odds": "Facts and suggested words, and the exact chance of every other letter.",
  "teams.label": "Play in teams",
  "teams.hint": "Three to five teams, each with one hand and one clue board. Anyone may move for their team.",
  "ban.label": "A used clue is barred",
  "ban.table": "For everyone",
  "ban.own": "For its author",
  "ban.hint.table": `
    Once anyone has played <verbatim>LEAST</verbatim>, nobody may play those letters again, even as
    <verbatim>STEAL</verbatim>.
  `,
  "ban.hint.own": "You may not repeat your own sets of letters, but may borrow someone else’s.",

  "round": "Round {round}",
  "status.hand": "Your agents",
  "status.team": "You: {who}",
  "status.hand_spoken": "Your agents: {letters}",
  "status.spares": "Spares",
  "status.spares_spoken": "{count} of {total, plural, one {# spare} other {# spares}} revealed: {letters}",
  "status.round": "{round, plural, =0 {Opening} other {Round # of {rounds}}}",
  "status.hint": "Hint",
  "offer.text": "<b>First mission?</b> Five short lessons teach you to catch a rogue.",
  "offer.accept": "Take the lessons",
  "offer.decline": "No thanks",

  "ahead.opening": "Ahead: six rounds to find the three rogues",
  "ahead.first_spare": "Ahead: a spare letter is revealed in round 2",
  "ahead.more_spares": "<verbatim>{letter}</verbatim> is a spare, not a rogue. Another comes next round",
  "ahead.last_spare": "<verbatim>{letter}</verbatim> is a spare, not a rogue. Answers follow round {round}",
  "ahead.answer": "Name the rogues when this round ends",
  "ahead.sealed": "Answers stay sealed until the game ends",
  "ahead.last_round": "Last round: name the rogues and everyone’s agents",

  "waiting.turn": `
    {next, select, true {<b>You’re next.</b> } other {}}{who} {kind, select, team {are} other {is}} thinking
  `,
  "waiting.opening": "Waiting for {everyone, select, true {everyone} other {{who}}} to open",
  "waiting.answers": "Waiting for {everyone, select, true {everyone} other {{who}}} to answer",
  "waiting.sealed": "{yours, select, true {You} other {{who}}} sealed <verbatim>{letters}</verbatim>.",

  "latest.label": "Latest clue",
  "latest.opened": "{kind, select, you {You opened} team {{player} opened for {who}} other {{who} opened}}",
  "latest.asked": `
    {kind, select, you {You} team {{player} ({who})} other {{who}}} asked {askedKind, select, you {you} other {{asked}}}
  `,
  "latest.holds": `
    {kind, select, you {You hold} team {{who} hold} other {{who} holds}} {count, plural, =0 {none} other {#}} of
  `,

  "news.opened": `
    {kind, select, you {You opened} team {{player} opened for {who}} other {{who} opened}}: {word}.
    {askedKind, select, you {You hold} team {{asked} hold} other {{asked} holds}} {count, plural, =0 {none} other {#}}.
  `,
  "news.asked": `
    {kind, select, you {You} team {{player} ({who})} other {{who}}} asked
    {askedKind, select, you {you: {word}. You hold} team {{asked}: {word}. {asked} hold}
    other {{asked}: {word}. {asked} holds}} {count, plural, =0 {none} other {#}}.
  `,
  "news.round": "Round {round}.",
  "news.spare": "{letter} is a spare.",
  "spare.coming": "A spare agent comes in…",
  "spare.stamp": "Not rogue",

  "prompt.open": "Open with any word that holds one of your letters",
  "prompt.type": "Your turn: pick a rival, type a word",
  "prompt.ask": "Your turn to ask",
  "prompt.answer": "Time to give your answer",
  "prompt.name_rogues": "Name the three letters you think are rogue",
  "prompt.name_all": "Name the rogues and rivals’ agents",
  "switch.board": "Clue board",
  "switch.answer": "Answer",
  "switch.ask": "Ask",
  "tabs.ask": "Whom to ask",
  "tabs.show": "Whose clues to show",
  "tabs.all": "All",
  "done.asking": "No more questions",
  "done.asking_hint": "Your last answer comes next. It will start from your marks.",
  "done.sealed": "Sealed",
  "done.sealed_hint": "The rogues are unmasked once everyone has answered.",

  "team.moved_first": "{who} played {played} after you began this word. Enter plays {word}.",
  "team.proposal_for": "to {who}",
  "team.sealed": `
    {who} sealed {letters} for your team.{more, select, true { Your own picks are kept for the next answer.} other {}}
  `,

  "answer.label": "Your answer",
  "answer.rows": "Whose letters to name",
  "answer.stakes": "<b>{rogue, plural, one {# point} other {# points}}</b> for each rogue. Guesses are free.",
  "answer.last_stakes": `
    <b>{rogue, plural, one {# point} other {# points}}</b> for each rogue, <b>{agent}</b> for each agent.
    Guesses are free.
  `,
  "answer.too_many": "That makes more than {places}: take one off first",
  "answer.too_few": "Name exactly three letters as rogue",
  "answer.last_time": "Last time: <verbatim>{letters}</verbatim>.",
  "answer.final": "Once sealed, it is final.",
  "answer.shared": "Your team sees new picks, as “maybe” marks.",
  "answer.seal": "{team, select, true {Seal our answer} other {Seal my answer}}",
  "answer.sealing": "Sealing…",
  "confirm.title": "Seal this answer?",
  "confirm.unfilled": `
    You have left {places, plural, one {# place} other {# places}} empty for {who}. Guessing costs nothing.
  `,
  "confirm.team": "This is final for your whole team.",
  "confirm.change": "Change it",
  "confirm.seal": "Seal it",
  "confirm.seal_anyway": "Seal anyway",
} as const;
