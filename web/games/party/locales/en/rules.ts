export default {
  "opening": `
    <p>
      One of you hides a five-letter word, and the rest hunt for it on whiteboards of their own. The fewer guesses you
      need, the better. Two to four take turns to hide it, or up to 40 in teams. In a race the
      computer can hide it instead, for 1 to 40 players. A game takes about 15 minutes.
    </p>
    <h2>A round</h2>
    <ol>
      <li><b>The Host picks a secret word</b>, and then watches every board fill.</li>
      <li><b>Everyone else guesses</b>, all at once and without taking turns. You have six rows.</li>
      <li><b>Tiles land on each guess</b> to show how close it came.</li>
      <li>
        <b>The word is revealed</b> when all have found it or run out of rows. Every board stays on show until any
        player starts the next round, and you can look back at them after that. An English word comes with its meaning.
      </li>
    </ol>
  `,
  // Guesses with their tiles, ending in the secret. Then a guess that doubles a letter which the secret has once.
  "sample.round": "CRATE --YY-, ALOFT YGGYG, FLOAT GGGGG",
  "sample.doubled": "BALSA -YY--",
  "tiles.title": "Reading the tiles",
  "tiles.colours": `
    A <b>green square</b> is the right letter in the right place. A <b>yellow circle</b> belongs somewhere else in the
    word. A bare letter is not in it, and is crossed off your keyboard.
  `,
  "tiles.doubled": `
    <b>Doubled letters.</b> <verbatim>FLOAT</verbatim> has one <verbatim>A</verbatim>, so only one
    <verbatim>A</verbatim> gets a tile. Greens go down first, then yellows from the left. Nothing warns you when the
    secret has more copies than your guess.
  `,
  "tiles.rivals": `
    <p>
      Your rivals learn how many greens and yellows each of your guesses earned, but never which letters or where. Once
      you have found the word, you may look at their boards. Tap any row in a game to have it explained or read out.
    </p>
  `,
  "scoring": `
    <h2>Scoring</h2>
    <p>
      You score a point for each row you use, or 7 if the word escapes you or you give up. The Host scores nothing.
      Everyone hosts once, going down the score table, and then the <b>lowest total wins</b>. Equal totals share the win. Whoever
      leaves before the end cannot win, however well a bot finishes for them.
    </p>
  `,
  "words": `
    <h2>Which words count</h2>
    <ul>
      <li>
        Guess any five-letter word in the dictionary, spelt the British or the American way. A refused word costs you
        nothing. Accents are ignored, though in Spanish Ñ is a letter of its own.
      </li>
      <li>
        Names, brands, foreign words, abbreviations, bits of words and anything with a hyphen or apostrophe are out. A
        name that is an ordinary word too, like <verbatim>ROBIN</verbatim> or <verbatim>CHINA</verbatim>, is in.
      </li>
      <li>
        The secret cannot be a plural: no <verbatim>BOOKS</verbatim>, no <verbatim>GEESE</verbatim>, and no
        <verbatim>WALKS</verbatim>, since it can be one. <verbatim>GLASS</verbatim>, <verbatim>SEEMS</verbatim> and
        <verbatim>BAKED</verbatim> are fine. The Host is warned before setting a rare word.
      </li>
      <li>Slurs are not in the dictionary. Other rude words are, though a bot plays one only when nothing else fits.</li>
    </ul>
  `,
  "ways": `
    <h2>Ways to play</h2>
    <p><b>Take turns</b> is the printed game, as above. In the other four, everyone guesses in every round.</p>
    <ul>
      <li><b>Race.</b> The computer hides the words. Play alone, or up to 40 on boards of your own.</li>
      <li><b>Together.</b> You all share one board against the computer, and the TV shows it, letters and all.</li>
      <li><b>One Host.</b> One of you picks every word, watches every board and is not ranked.</li>
      <li>
        <b>Spelling list.</b> The room’s owner pastes in up to 2,000 words, and the computer draws from them, with no
        repeat until all are used. They count as guesses too, and only the owner sees the list.
      </li>
    </ul>
    <p>
      A race has five rounds, unless the owner picks from 1 to 20. The owner can also end a round that has gone on too
      long, and whoever is still guessing scores a miss. In a crowd, the dots beside your board are your rivals, each
      level with the row that they are on. A dot turns into a green tile when they find the word.
    </p>
  `,
  "variations": `
    <h2>More options</h2>
    <p>
      The room’s owner picks these in the lobby, in any mix, and can also name the first Host, play more rounds or keep
      secrets to everyday words.
    </p>
    <h3>Hard mode</h3>
    <p>
      Each guess must keep your greens in their places and use all your yellows, with as many copies of a letter as you
      were shown. One that does not is refused, names the letter and costs no row.
    </p>
    <h3>Timer</h3>
    <p>
      Each guess gets 60 or 90 seconds. Run out and the row is lost, though it still counts. A refused word buys no
      time, but your clock rests while the Host reviews. The Host can change the timer for their own round, which
      restarts the clocks. If everyone drops offline or the server stops, no row is lost: when someone is back, each
      clock goes on with the time that it had left.
    </p>
    <h3>Fast mode</h3>
    <p>
      The first to find the word takes 1 point and ends the round. You still have six rows, and if everyone misses,
      nobody scores. The <b>highest total wins</b>.
    </p>
    <h3>Teams</h3>
    <p>
      Two to four teams, of any sizes, or in a race just one. A team has one board and one score, and hosts together. You see what your
      teammates type, and can propose a word for them to take up with a tap. Anyone may play for the team, and two
      guesses sent for the same row use just the one.
    </p>
  `,
  "review": `
    <h3>Host review</h3>
    <ul>
      <li>
        A Host who is not the computer lays the tiles by hand, and you wait for them before guessing again. The secret itself wins at once;
        nothing else can get five greens.
      </li>
      <li>
        Any five letters may be played, but the Host may challenge. The dictionary decides: a non-word is wiped and the
        row is yours again, while a real word stands, plurals included. So does a bluff that nobody challenges.
      </li>
      <li>
        Tiles stay as they were laid. With a doubled letter, the yellow may go on either copy. Only the Host sees that a
        row is wrong, until the round ends.
      </li>
      <li>When the Host corrects a row, you are told which, and the rows below it are wiped for you to play again.</li>
      <li>
        A solved board is final. If you run out of rows after wrong tiles, the first wrong row is corrected for you, so
        the Host’s slip never costs you a 7.
      </li>
    </ul>
  `,
  "tips": `
    <h2>Tips</h2>
    <ul>
      <li>Open with five different, common letters, as in <verbatim>SLATE</verbatim> or <verbatim>IRONY</verbatim>.</li>
      <li>
        Stuck between <verbatim>LIGHT</verbatim>, <verbatim>MIGHT</verbatim>, <verbatim>NIGHT</verbatim> and
        <verbatim>SIGHT</verbatim>? Spend a row on <verbatim>LEMON</verbatim>, which tells all four apart.
      </li>
      <li>Watch the margin. In fast mode, a rival with four greens means that it is time to gamble.</li>
      <li>
        As Host, try a doubled letter or a word with many near twins. It beats an obscure one, and keeps your friends.
      </li>
    </ul>
  `,
  "credit": `
    Word Party follows the rules of Hasbro’s Wordle The Party Game. Wordroom is not affiliated with Hasbro or with
    Wordle’s owner, The New York Times.
  `,
} as const;
