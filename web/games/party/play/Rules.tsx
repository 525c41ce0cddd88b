import type { ComponentChildren } from "preact";
import { Word } from "./Board.tsx";
import { fenced, Sentence } from "./Sentence.tsx";

function Example({ rows, children }: { rows: [word: string, tiles: string][]; children: ComponentChildren }) {
  return (
    <figure class="party-example">
      <div class="party-slate">{rows.map(([word, tiles]) => <Word key={word} word={word} tiles={tiles} />)}</div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

function Points({ of }: { of: string[] }) {
  return (
    <ul>
      {of.map((point) => (
        <li key={point}>
          <Sentence text={point} />
        </li>
      ))}
    </ul>
  );
}

export function Rules() {
  return (
    <>
      <p>
        One of you hides a five-letter word, and the rest hunt for it on whiteboards of their own. The fewer guesses you
        need, the better. Two to four play for themselves, or up to 32 in teams, in about 15 minutes.
      </p>

      <h2>A round</h2>
      <ol>
        <li>
          <b>The Host picks a secret word</b>, and then watches every board fill.
        </li>
        <li>
          <b>Everyone else guesses</b>, all at once and without taking turns. You have six rows.
        </li>
        <li>
          <b>Tiles land on each guess</b> to show how close it came.
        </li>
        <li>
          <b>The word is revealed</b>{" "}
          when all have found it or run out of rows. Every board stays on show until any player starts the next round,
          and you can look back at them after that.
        </li>
      </ol>

      <h2>Reading the tiles</h2>
      <Example rows={[["CRATE", "--YY-"], ["ALOFT", "YGGYG"], ["FLOAT", "GGGGG"]]}>
        A <b>green square</b> is the right letter in the right place. A <b>yellow circle</b>{" "}
        belongs somewhere else in the word. A bare letter is not in it, and is crossed off your keyboard.
      </Example>
      <Example rows={[["BALSA", "-YY--"]]}>
        <b>Doubled letters.</b>{" "}
        <Sentence text={`FLOAT has one ${fenced("A")}, so only one ${fenced("A")} gets a tile.`} />{" "}
        Greens go down first, then yellows from the left. Nothing warns you when the secret has more copies than your
        guess.
      </Example>
      <p>
        Your rivals learn how many greens and yellows each of your guesses earned, but never which letters or where.
        Once you have found the word, you may look at their boards. Tap any row in a game to have it explained or read
        out.
      </p>

      <h2>Scoring</h2>
      <p>
        You score a point for each row you use, or 7 if the word escapes you. The Host scores nothing. Everyone hosts
        once, going down the score table, and then the{" "}
        <b>lowest total wins</b>. Equal totals share the win. Whoever leaves before the end cannot win, however well a
        bot finishes for them.
      </p>

      <h2>Which words count</h2>
      <Points
        of={[
          "Guess any five-letter word in the dictionary, spelt the British or the American way. A refused word costs you nothing.",
          "Names, brands, foreign words, abbreviations, bits of words and anything with a hyphen or apostrophe are out. A name that is an ordinary word too, like ROBIN or CHINA, is in.",
          "The secret cannot be a plural: no BOOKS, no GEESE, and no WALKS, since it can be one. GLASS, SEEMS and BAKED are fine. The Host is warned before setting a rare word.",
          "Slurs are not in the dictionary. Other rude words are, though a bot plays one only when nothing else fits.",
        ]}
      />

      <h2>Variations</h2>
      <p>
        The room’s owner picks these in the lobby, in any mix, and can also name the first Host or keep secrets to
        everyday words.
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
        Two to four teams, of any sizes. A team has one board and one score, and hosts together. You see what your
        teammates type, and can propose a word for them to take up with a tap. Anyone may play for the team, and two
        guesses sent for the same row use just the one.
      </p>
      <h3>Host review</h3>
      <Points
        of={[
          "The Host lays the tiles by hand, and you wait for them before guessing again. The secret itself wins at once; nothing else can get five greens.",
          "Any five letters may be played, but the Host may challenge. The dictionary decides: a non-word is wiped and the row is yours again, while a real word stands, plurals included. So does a bluff that nobody challenges.",
          "Tiles stay as they were laid. With a doubled letter, the yellow may go on either copy. Only the Host sees that a row is wrong, until the round ends.",
          "When the Host corrects a row, you are told which, and the rows below it are wiped for you to play again.",
          "A solved board is final. If you run out of rows after wrong tiles, the first wrong row is corrected for you, so the Host’s slip never costs you a 7.",
        ]}
      />

      <h2>Tips</h2>
      <Points
        of={[
          "Open with five different, common letters, as in SLATE or IRONY.",
          "Stuck between LIGHT, MIGHT, NIGHT and SIGHT? Spend a row on LEMON, which tells all four apart.",
          "Watch the margin. In fast mode, a rival with four greens means that it is time to gamble.",
          "As Host, try a doubled letter or a word with many near twins. It beats an obscure one, and keeps your friends.",
        ]}
      />

      <p class="hint">
        Word Party follows the rules of Hasbro’s Wordle The Party Game. Wordroom is not affiliated with Hasbro or with
        Wordle’s owner, The New York Times.
      </p>
    </>
  );
}
