export default {
  "rules.stamp": "Top secret",
  "rules.story": `
    <p>
      Twenty-six agents, known only by their letters, work for rival agencies. Last night three of them went rogue.
      You run one agency and know your own people. The other chiefs will never give you a name, but show them a word
      and they must tell you how many of its letters are theirs. Find the three whom nobody claims.
    </p>
  `,
  "rules.players": "For 3 to 5 players, people or bots, or for up to 40 in teams. A game takes about 30 minutes.",
  "rules.deal": `
    <h2>The deal</h2>
    <p>
      Three letters, drawn at random, are <b>rogue</b>. Three players get 7 <b>agents</b> each, four get 5 and five
      get 4. What is left over is <b>spare</b>: 2 letters with three players, otherwise 3. You see only your own.
      With Spanish words, Ñ is an agent in place of W, which counts for nobody.
    </p>
  `,
  "rules.opening": `
    <h2>The opening</h2>
    <p>
      In any order, everyone gives a word of five different letters, at least one of them their own. It is shown at
      once with its <b>count</b>: how many of its letters they hold.
    </p>
  `,
  "rules.questions": `
    <h2>Six rounds of questions</h2>
    <p>
      A starting player is drawn, and turns go round in seat order. On yours, pick a rival and give any five-letter
      word. The app answers for them, and everyone sees who asked whom, the word and the count.
    </p>
    <ul>
      <li>The word need not hold any of your agents.</li>
      <li>
        It may repeat a letter, which counts once: <verbatim>LEVEL</verbatim> asks about <verbatim>L</verbatim>,
        <verbatim>E</verbatim> and <verbatim>V</verbatim>.
      </li>
      <li>
        Each clue needs a new set of letters. After <verbatim>LEAST</verbatim> nobody may play
        <verbatim>STEAL</verbatim>, and after <verbatim>ERASE</verbatim> nobody may play <verbatim>SEARS</verbatim>,
        whoever is asked. Opening clues count too. The room can limit this to each player’s own clues.
      </li>
      <li>
        Every clue must be in the dictionary. Plurals are fine, as are British and American spellings. Names,
        abbreviations, foreign words and slurs are not, though a name with an ordinary meaning, like
        <verbatim>ROBIN</verbatim>, is. A refused word costs nothing.
      </li>
      <li>One spare is revealed as each round begins, from round 2 until none is left.</li>
    </ul>
  `,
  "rules.answers": `
    <h2>Answers and points</h2>
    <p>When rounds 4, 5 and 6 end, everyone names three different letters as rogue.</p>
  `,
  "rules.round": "Round {round}",
  "rules.points": "<b>{points}</b> a rogue",
  "rules.last_answer": `
    <p>
      With the last answer you also name each rival’s agents, up to a full hand, for <b>2 points</b> each. A wrong
      letter never costs anything. Answers are final, and they and their points stay sealed until the end. Then it all
      adds up: the highest total wins, and a tie is a shared win.
    </p>
  `,
  "rules.deduction": "<h2>A deduction</h2>",
  "rules.notes": `
    <h2>Your notes</h2>
    <p>
      The <b>player board</b> files each clue under the agency that it is about. Your private <b>clue board</b> has
      A to Z for each rival and for the rogues. Tap a letter in either to mark it no, yes, maybe or blank again. Your
      own agents and the revealed spares come ready marked, and your answers start from your marks.
    </p>
    <p>
      The room can turn on <b>assist</b>, which writes in blue. <i>Hints</i> say where to look when you ask, and give
      the step if you ask again. <i>Facts</i> shows all that your clues prove, and suggests a word if you ask: tap a
      proven letter to see why. <i>Odds</i> adds the exact chance of everything else.
    </p>
  `,
  "rules.teams": `
    <h2>In teams</h2>
    <p>
      With teams on, each of the 3 to 5 agencies is a team, with one hand, one clue board and a chat of its own.
      Teammates see each other type, and can <b>propose</b> a word for the others to take up. Any of them may give the
      team’s clue or seal its answer. If two do so at once, only the first counts.
    </p>
    <p>
      An unmarked letter that you pick for an answer is marked maybe, so it shows in your teammates’ answers too.
    </p>
  `,
  "rules.tips": `
    <h2>Tradecraft</h2>
    <ul>
      <li>A count of 0 is a fine result: it clears every letter in the word.</li>
      <li>
        To ask about just one or two letters, fill the word up with your own agents: they add nothing to the count.
      </li>
      <li>Change one letter of an earlier clue, and compare the counts.</li>
      <li>A letter that is one rival’s is nobody else’s. Cross it out in the other rows.</li>
      <li>
        <verbatim>J</verbatim>, <verbatim>Q</verbatim>, <verbatim>X</verbatim> and <verbatim>Z</verbatim> go rogue as
        often as <verbatim>E</verbatim> does. Work them in early.
      </li>
      <li>Fill every place in the last answer. A guess is free.</li>
    </ul>
  `,

  // One imagined game: your hand, your opening clue, three clues about Ben with counts of 0, 1 and 2, and one about Cleo.
  "sample.hand": "CDKMPUW",
  "sample.opening": "CHAIR",
  "sample.none": "SHORT",
  "sample.one": "NORTH",
  "sample.two": "CHINA",
  "sample.nobody": "TRUCK",

  "example.opening": `
    With the hand above, <verbatim>CHAIR</verbatim> will do. <verbatim>SHORT</verbatim> has none of your agents, and
    <verbatim>MUMMY</verbatim> repeats a letter.
  `,
  "example.one": `
    He holds one of <verbatim>NORTH</verbatim>. Four of its letters are crossed out already, so <verbatim>N</verbatim>
    is his.
  `,
  "example.two": `
    He holds two of <verbatim>CHINA</verbatim>. <verbatim>C</verbatim> is yours, <verbatim>H</verbatim> is out and
    <verbatim>N</verbatim> is one of the two. The other is <verbatim>I</verbatim> or <verbatim>A</verbatim>.
  `,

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
} as const;
