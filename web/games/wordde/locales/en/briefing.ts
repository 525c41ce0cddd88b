export default {
  "deal.you": "You",
  "deal.first_rival": "Ben",
  "deal.second_rival": "Cleo",
  "deal.spares": "Spares",
  "deal.rogues": "Rogues",
  "deal.hidden": "{count, plural, one {# hidden letter} other {# hidden letters}}",

  "example.none": `
    You ask Ben about <verbatim>SHORT</verbatim>, and the count is 0. None of these five is his, so cross them out.
  `,
  "example.nobody": `
    Cleo holds none of <verbatim>TRUCK</verbatim>. So <verbatim>T</verbatim> and <verbatim>R</verbatim> are not hers,
    not Ben’s and not yours: each is a spare or a <b>rogue</b>.
  `,

  "offer.text": "<b>First mission?</b> Learn to catch a rogue in one minute.",
  "offer.accept": "Brief me",
  "offer.decline": "No thanks",
  "briefing.page": "Page {page} of {pages}",
  "briefing.back": "Back",
  "briefing.skip": "Skip",
  "briefing.next": "Next",
  "briefing.play": "Play",
  "briefing.aim.title": "Find the three rogues",
  "briefing.aim": `
    <p>
      The letters A to Z are secret agents. Each player holds a few, and two or three are spare.
      <b>Three have gone rogue</b>: nobody holds them. Find out who has what, and see who is left. These pages follow a
      made-up game:
    </p>
  `,
  "briefing.asking.title": "Ask with words",
  "briefing.asking":
    "<p>Put a five-letter word to a rival. Everyone learns how many of its letters they hold, but not which.</p>",
  "briefing.try": "Then Cleo asks him about <verbatim>NORTH</verbatim>: 1. <b>Tap the letter that must be his.</b>",
  "briefing.wrong":
    "<verbatim>{letter}</verbatim> was in <verbatim>SHORT</verbatim>, so it is not his. Which letter was not?",
  "briefing.right":
    "<b>Yes! The other four were in <verbatim>SHORT</verbatim>, so <verbatim>N</verbatim> is Ben’s.</b>",
  "briefing.marking.title": "See who is left",
  "briefing.marking": `
    <p>
      Tap a letter, in a clue or on your clue board, to mark it no, yes or maybe. After rounds 4, 5 and 6 you name three
      suspects, for 4, 7 and 10 points each. The last time you also name your rivals’ agents, for 2 points each.
    </p>
  `,
  "briefing.opening.title": "Your first move",
  "briefing.opening": `
    <p>
      Everyone opens with a clue about their own hand: a word of five different letters, at least one of them theirs.
    </p>
  `,
  "briefing.example": `
    Someone who held {hand} could open with this word. Their rivals would learn that one of its letters is theirs, but
    not which.
  `,
  "briefing.your_hand": "In this game your agents are {hand}",
} as const;
