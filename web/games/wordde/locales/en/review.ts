/** `kind` says who is spoken of. `actor` is whoever made a move, which may be a stand-in. */
export default {
  "terms.highest": "The highest total wins.",
  "terms.assist": "Assist: {assist, select, hints {hints} odds {odds} other {facts}}",
  "missed.title": "{count, plural, one {# letter} other {# letters}} that could have been proved",
  "missed.fact": `
    Round {round}: {kind, select,
      rogue {<verbatim>{letter}</verbatim> was {holds, select, true {rogue} other {not rogue}}}
      other {{who} {holds, select, true {held} other {lacked}} <verbatim>{letter}</verbatim>}
    }, {holds, select, true {and it was not named} other {yet it was named}}
  `,
  "round": "{round, plural, =0 {Opening} other {Round #}}",
  "points": "{points, plural, one {# point} other {# points}}",

  "caption.dealt": "The letters are dealt, and {rogues} go rogue.",
  "caption.own_hand": "{who} {kind, select, team {are} other {is}} dealt {hand}. Three letters have gone rogue.",
  "caption.member": "{actor} ({team})",
  "caption.opened": `
    {actor} opens with {word}, and {kind, select, team {{who} hold} other {holds}}
    {count, plural, =0 {none} other {#}} of its letters.
  `,
  "caption.asked": `
    {actor} asks about {word}, and {who} {kind, select, team {hold} other {holds}}
    {count, plural, =0 {none} other {#}} of its letters.
  `,
  "caption.round": "Round {round} begins.",
  "caption.spare": "Round {round} begins. {letter} turns out to be a spare.",
  "caption.answers": `
    Time to name the rogues, for {points, plural, one {# point} other {# points}} a
    letter{last, select, true {, and everyone’s agents too} other {}}.
  `,
  "caption.sealed": "{actor} seals an answer.",
  "caption.named": "{actor} names {letters}.",
  "caption.graded": "{actor} names {letters}: {right, plural, =0 {none} other {#}} right.",
  "caption.scored": "The rogues were {rogues}. {winning}!",

  "scene.rogues": "Rogues",
  "scene.spares": "Spares",
  "scene.hidden": "hidden",
  "scene.hand": "Agents: {letters}",
  "scene.named": "<small>Named</small> {letters}",
  "scene.none": "none",

  "knowledge.title": `
    {kind, select, team {{who}’} other {{who}’s}} {odds, select, true {facts and odds} other {facts}}
  `,
  "knowledge.proven": "Proven yes: {yes}. Proven no: {no}",
  "knowledge.chance": "{letter} {percent}%",
  "knowledge.key.yes": "{sample} proven yes",
  "knowledge.key.no": "{sample} proven no",
  "knowledge.key.given": "{sample} own or spare",
  "knowledge.key.odds": "Figures are % chances",

  "files.title": "The case files",
  "files.lead": `
    Each chart shows how strongly the clues pointed that {teams, select, true {team} other {player}} to each true
    rogue, turn by turn: a full strip is certainty.
    Below are their answers and the likeliest letters at the time, with the right ones ringed.
  `,
  "files.sure": `
    Could have been sure in round {round}, after {cause, select,
      clue {<verbatim>{letters}</verbatim>} spare {the spare <verbatim>{letters}</verbatim>} other {the deal}
    }
  `,
  "files.never_sure": "Never had enough clues to be sure.",
  "chart.label": "Odds on the true rogues: {changes}",
  "chart.change": "{letter} from {first}% to {last}%",
  "chart.numbers": "The chart in numbers",
  "chart.after": "After",
  "chart.round": "Round",
  "chart.cause": `
    {cause, select,
      clue {<verbatim>{letters}</verbatim>} spare {the spare <verbatim>{letters}</verbatim>} other {the deal}
    }
  `,

  "answers.rogues": "Rogues",
  "answers.named": "Named",
  "answers.likeliest": "Likeliest",
  "answers.same": "★ the same",
  "answers.credit": "{actor} answered in {count, plural, one {round} other {rounds}} {rounds}.",
  "answers.all_best": "★ Every answer was as good as the clues allowed.",
  "answers.best_score": `
    The likeliest letters would have made {points, plural, one {# point} other {# points}} in
    all{beaten, select, true {: the hunches paid off!} other {.}}
  `,
  "answers.agents": "Naming the agents: {points, plural, one {# point} other {# points}}",
  "answers.agents_of": "Agents of",
  "answers.likeliest_agents": "↳ likeliest",

  "clues.title": "Clue by clue",
  "clues.lead": `
    Each bar is the share of that {teams, select, true {team’s} other {player’s}} possibilities that the clue ruled out.
    A good question teaches you a lot, and your rivals little.
  `,
  "clues.whose": "Whose clues",
  "clues.when": "{round, plural, =0 {Opening} other {Round #, to {who}}}",
  "clues.when_and_by": "{round, plural, =0 {Opening} other {Round #, to {who}}}, by {actor}",
  "clues.taught": "Taught {who}",
  "clues.gave": "Gave {who}",
  "clues.best": "★ We found no clearly better question.",
  "clues.sharper": `
    Sharper: ask {who} about <verbatim>{better}</verbatim>. That typically rules out {betterShare}% of the
    possibilities, where <verbatim>{word}</verbatim> rules out {share}%.
  `,
  "clues.quieter": `
    Quieter: open with <verbatim>{better}</verbatim>. That would have ruled out only about {share}% of the rivals’
    possibilities.
  `,

  "moment.won.title": "The winning answer",
  "moment.won": `
    In round {round}, {actor} answered for {points, plural, one {one point} other {# points}}, and {rival} for
    {rivalPoints}. {who} won by {margin, plural, one {one point} other {# points}}.
  `,
  "moment.tied.title": "Nothing between them",
  "moment.tied": "{who} finished level on {total, plural, one {one point} other {# points}}, and share the win.",
  "moment.within_reach.title": "Within reach",
  "moment.within_reach": `
    {who} had the clues to win. In round {round} the clues
    {pointed, select, true {pointed to {rogues} as the rogues} other {had more to tell}}. The likeliest letters in every
    answer would have made {points, plural, one {one point} other {# points}}.
  `,
  "moment.first_sure.title": "The rogues run out of cover",
  "moment.first_sure":
    "From then on, {everyone, select, true {everyone} other {{who}}} had enough to be sure of all three rogues.",
  "moment.breakthrough.title": "{own, select, true {The breakthrough} other {A generous question}}",
  "moment.breakthrough": `
    That lifted {kind, select, team {{who}’} other {{who}’s}} odds on the true rogues from {before}% to {after}%, on
    average.
  `,
  "moment.sharpest_question.title": "The sharpest question",
  "moment.sharpest_question": `
    That ruled out {share}% of the deals that still fitted {kind, select, team {{who}’} other {{who}’s}} clues.
  `,
  "moment.question": "In round {round}, {actor} asked {who} about <verbatim>{word}</verbatim> and heard {count}.",
  "moment.last_spare": "In round {round}, the last spare was revealed.",

  "method.odds.name": "Odds on a rogue",
  "method.odds": `
    We count every deal that fits a player’s own hand, the spares revealed and all the counts so far. The odds are the
    share of those deals in which that letter is a rogue. This is what perfect reasoning would give, and far more than
    anyone does in their head.
  `,
  "method.sure.name": "Could have been sure",
  "method.sure": "The first turn after which every deal that fitted had the same three rogues.",
  "method.likeliest.name": "Likeliest letters",
  "method.likeliest": `
    Those with the best odds when the answer was given. They score most on average, though a lucky hunch can beat them
    on the night.
  `,
  "method.taught.name": "What a clue taught",
  "method.taught": `
    The share of a player’s possible deals that a count ruled out: 50% halves them. Everyone hears the count, so a
    question helps the rivals too. Only the player asked learns nothing.
  `,
  "method.advice.name": "Sharper and quieter",
  "method.advice": `
    Over all the counts that it might get, a question rules out a typical share. We show a familiar word that does
    clearly better or, for an opening, an everyday one that would have given clearly less away.
  `,
} as const;
