/** `kind` says who is spoken of, and is `rogue` for the rogues' row. */
export default {
  "letters.none": "none",
  "letters.count": "count {count}",
  "letters.graded": "{letter} {right, select, true {right} other {wrong}}",

  "folders.label": "Player board",
  "folder.label": "Clues about {who}",
  "folder.yours": "you",
  "folder.empty": "No clues yet",
  "folder.stamp": "CLASSIFIED",
  "clue.opening": "opening",
  "clue.opened_by": "<unseen>opened by</unseen> {who}",
  "clue.asked_by": "<unseen>asked by</unseen> {who}",
  "clue.for_team": "{who} for {team}",

  "board.label": "Clue board",
  "board.keys": "Arrow keys move. Space marks a letter no, yes or maybe, or explains one that is proven.",
  "board.behind": "Weighing the latest clue…",
  "row.rogues": "Rogues",
  "row.label": "Agents of {who}",
  "row.found": "{found} of {places} found",
  "row.overfull": "{found} marked yes: {extra} too many",

  "legend.tap": "Tap to mark",
  "legend.why": "Why <verbatim>{letter}</verbatim>?",
  "legend.no": "{sample} no",
  "legend.yes": "{sample} yes",
  "legend.maybe": "{sample} maybe",
  "legend.own": "{sample} yours",
  "legend.facts": "Proven {no} no {yes} yes: tap for why",
  "legend.odds": "Proven {no} no {yes} yes. Figures are % chances",

  "cell.label": "{row}, {letter}: {state}",
  "cell.own": "your own agent",
  "cell.spare": "a spare",
  "cell.nobody": "no agent",
  "cell.marked": "{mark, select, no {marked no} yes {marked yes} maybe {marked maybe} other {not marked}}",
  "cell.proven": "{holds, select, true {proven yes} other {proven no}}",
  "cell.chance": "{percent}% chance",
  "cell.contradicted": "your mark contradicts the clues",
  "cell.nowhere_else": "{kind, select, rogue {crossed out for every rival} other {crossed out in every other row}}",
  "cell.elsewhere": "marked as {kind, select, rogue {rogue} team {{who}’} other {{who}’s}}",

  "why.nobody": "<verbatim>{letter}</verbatim> is no agent in this language, so it counts for nobody.",
  "why.given": `
    {letters} {given, select,
      own {{count, plural, one {is your own agent, so it} other {are your own agents, so they}}}
      other {{count, plural, one {is a spare, so it} other {are spares, so they}}}
    } cannot be {kind, select, rogue {rogue} team {{who}’} other {{who}’s}}.
  `,
  "why.chance": `
    The chance that <verbatim>{letter}</verbatim> is {kind, select, rogue {rogue} team {{who}’} other {{who}’s}} is
    {percent}%.
  `,
  "why.proven": `
    {wrong, select, true {Check your mark. } other {}}<verbatim>{letter}</verbatim>
    {holds, select, true {is} other {is not}} {kind, select, rogue {rogue} team {{who}’} other {{who}’s}}. Tap it to see why.
  `,

  "picker.label": "Letters for {row}",
  "picker.letter": "{letter}: {state}",

  "entry.suggest": "Suggest",
  "opening.label": "Your opening clue",
  "opening.send": "Give the clue",
  "opening.rule": "{length, plural, =5 {Five} other {#}} different letters, at least one of them yours",
  "opening.count": "Everyone will see the word and its count: {count}",
  "opening.none_yours": "None of these is yours",
  "opening.repeats": "An opening clue cannot repeat {letters}",
  "question.label": "Word to ask {who}",
  "question.send": "Ask {who}",
  "question.hint": "How many of its letters {kind, select, team {do} other {does}} {who} hold?",
  "question.early": "You can type your next word while you wait",
  "question.repeats": "{letters} {count, plural, one {is repeated: it} other {are repeated: each}} counts once",
} as const;
