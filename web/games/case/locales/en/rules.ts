export default {
  "rules": `
    <p>Three letters have gone rogue. The Case is WordDe Challenge for one: find them in as few questions as you can.</p>
    <h2>The deal</h2>
    <p>
      You hold seven letters, and so do your two silent rivals, Ann and Ben. Two more are spares, which you can see.
      The three that are left are the rogues.
    </p>
    <h2>Clues</h2>
    <p>A clue is a word and a number: how many of the word’s letters that rival holds.</p>
  `,
  // A word of five different letters: two are yours, and one is ruled out.
  "sample.word": "SHORT",
  "sample.own": "SH",
  "sample.out": "O",
  "example":
    "Ben holds two of these five letters. You hold S and H, and another clue rules out O. So they are R and T.",
  "rest": `
    <p>
      Tap a letter, in a clue or on the board, to mark it no, yes or maybe. Marks are only your notes. A letter that
      is not yours, not a spare, not Ann’s and not Ben’s is a rogue.
    </p>
    <h2>A full case</h2>
    <ul>
      <li>You start with two clues about each rival.</li>
      <li>Ask either rival any five-letter word, up to 15 times. Each word needs a new set of letters.</li>
      <li>
        Accuse three letters whenever you like. A wrong accusation costs two questions, and ends the case if you had
        fewer left.
      </li>
      <li>Your score is the questions you used. Par is what the expert needed on the same deal, plus two, and 15 at most.</li>
    </ul>
    <h2>Lessons and training</h2>
    <p>
      Five short lessons teach the five kinds of step. In a training case all the clues are given, there are no
      questions, and accusing is free. You never need luck.
    </p>
    <ul>
      <li><b>Level 1</b> needs one clue at a time.</li>
      <li><b>Level 2</b> needs you to compare two clues that share letters.</li>
      <li><b>Level 3</b> needs you to try a guess, and see it break a clue.</li>
    </ul>
    <p>
      <b>Hint</b> says where to look, and <b>Show me</b> gives the step. A wrong mark is pointed out first. After
      marking a letter, tap <b>Why?</b> under the board for its proof.
    </p>
  `,
} as const;
