/** `kind` says whose row is spoken of: a `player`, a `team`, the `rogue` letters, or those in `nobody`’s hand. */
export default {
  "fact": `
    {lead, select, so {So } suppose {Suppose } why {Why } other {}}{kind, select,
      rogue {{letters} {count, plural, one {is} other {are}} {holds, select, true {rogue} other {not rogue}}}
      nobody {{letters} {count, plural, one {is} other {are}} in {holds, select, true {nobody’s} other {somebody’s}} hand}
      team {{who} {holds, select, true {hold} other {lack}} {letters}}
      other {{who} {holds, select, true {holds} other {lacks}} {letters}}
    }{lead, select, why {} other {.}}
  `,
  "fact.would": `
    So {kind, select,
      rogue {{letters} would {holds, select, true {be} other {not be}} rogue}
      nobody {{letters} would be in {holds, select, true {nobody’s} other {somebody’s}} hand}
      other {{who} would {holds, select, true {hold} other {lack}} {letters}}
    }.
  `,
  "fact.own": "You hold {letters}.",
  "fact.spare": "{letters} {count, plural, one {is a spare} other {are spares}}.",
  "fact.nobody": "{letter} is no agent, so it counts for nobody.",
  "fact.given": "That mark came with the lesson.",

  "clue.count": `
    {but, select, true {But } other {}}{word} has {count, plural, =0 {none} other {#}} of
    {kind, select, team {{who}’} other {{who}’s}} letters.
  `,
  "found.all": "{count, plural, one {It is} other {They are}} {letters}.",
  "left.enough": "That leaves just {count}.",

  "place.one": "Each letter is in just one place.",
  "place.last": "That leaves just one place.",

  "size.total": `
    {but, select, true {But } other {}}{kind, select,
      rogue {{size} letters are rogue}
      nobody {{size} letters are in nobody’s hand: the rogues and the hidden spares}
      team {{who} hold {size} letters}
      other {{who} holds {size} letters}
    }.
  `,
  "size.inside": `
    {inside, plural, =0 {None of them is} one {# of them is} other {# of them are}} in {words}, so
    {rest, plural, =0 {there are no others} one {there is # other} other {there are # others}}.
  `,

  "overlap.most": `
    So {bound, plural, =0 {none} other {at most #}} of {shared} can be {kind, select, team {{who}’} other {{who}’s}}.
  `,
  "overlap.least": "So at least {bound} of {shared} must be {kind, select, team {{who}’} other {{who}’s}}.",
  "overlap.gives_most": "{bound, plural, =0 {None} other {At most #}} can come from {shared}.",
  "overlap.gives_least": "At least {bound} {bound, plural, one {comes} other {come}} from {shared}.",
  "overlap.rest": "The rest must come from what is left.",
  "overlap.full": "That leaves no room for more.",

  "suppose.try": "Try a guess, and see where it leads.",
  "suppose.wrong": "That cannot happen, so the guess was wrong.",
  "broken.too_many": "With {letters} there would be {count}: too many.",
  "broken.too_few": "Without {letters}, too few would be left.",
  "broken.short": "Too few letters would be left.",
  "broken.twice": "{letter} would be in two places at once.",
  "broken.nowhere": "{letter} would be ruled out everywhere, and it has to be somewhere.",

  "hint.clue": "Look at {words}, in {kind, select, team {{who}’} other {{who}’s}} folder. It settles something.",
  "hint.place": "Look at {letters} in every row. Each letter is in just one place.",
  "hint.size": `
    {kind, select, rogue {Count the rogues} team {Count {who}’ letters} other {Count {who}’s letters}}{cited, select,
      true {, inside {words} and outside} other {: how many are found, and how many are still possible}}.
  `,
  "hint.overlap": "Compare {words}, in {kind, select, team {{who}’} other {{who}’s}} folder. They share some letters.",
  "hint.suppose": `
    Try a guess about {letters} in {kind, select, rogue {the rogues’} team {{who}’} other {{who}’s}} row, and see
    whether something breaks.
  `,
  "hint.wrong": `
    Your mark on {letters} in {kind, select, rogue {the rogues’} team {{who}’} other {{who}’s}} row is
    wrong.{cited, select, true { Look at {words} again.} other {}}
  `,
  "hint.clash": "Your marks cannot all be right.",
  "hint.solved": "You have found all three rogues, and the clues prove it.",
  "hint.stuck": "There is nothing more to mark yet. It will take another clue.",
  "hint.mark": "{holds, select, true {Mark {letters} yes} other {Cross out {letters}}}",

  "proof.open": "The clues do not prove {letter} either way, so that mark is a guess.",
  "proof.too_long": "The clues prove this together, but it takes more than one guess to show it.",
  "proof.against": "Your mark says otherwise.",

  "panel.hint": "Hint",
  "panel.proof": "Proof",
  "panel.page": "Step {page} of {pages}",
  "panel.back": "Step back",
  "panel.next": "Next",
  "panel.show": "Show me",
  "panel.rub_out": "Rub it out",
  "panel.close": "Close",
  "panel.retry": "Try again",
} as const;
