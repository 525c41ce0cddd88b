/** `kind` says who is spoken of. */
export default {
  "round": "Round {round}",
  "spares": "Spares",
  "result.rogues": "The rogues were",
  "result.rogues_spoken": "The rogues were {letters}.",
  "result.stamp": "{won, select, true {Master spy} other {Case closed}}",
  "result.you": "You",
  "result.won": "{kind, select, you {You win} yours {Your team, the {who}, wins} team {{who} win} other {{who} wins}}!",
  "result.shared": "{who} share the win!",
  "result.nobody": "Nobody wins",
  "result.winning_score": "with {points, plural, one {# point} other {# points}}",
  "result.cannot_win": `
    {who} {kind, select, team {have} other {has}} {points, plural, one {# point} other {# points}}, but
    {how, select, removed {{kind, select, team {were} other {was}} removed} other {left}} before the end and so cannot
    win.
  `,
  "result.gone": "{how, select, removed {{kind, select, team {were} other {was}} removed} other {left}}",
  "result.member_gone": "{who} ({how, select, removed {removed} other {left}})",
  "result.answered_by": "by {who}",
  "result.helped": "a bot made some moves",
  "result.scores": "Final scores",
  "result.total": "{points, plural, one {# <unseen>point</unseen>} other {# <unseen>points</unseen>}}",
  "result.agents_of": "{kind, select, team {{who}’} other {{who}’s}} agents",
  "result.none_named": "none named",
  "result.deal": "The deal",
  "column.agency": "Agency",
  "column.agents": "Agents",
  "column.total": "Total",
} as const;
