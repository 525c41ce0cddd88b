export default {
  "rival.first": "Ann",
  "rival.second": "Ben",

  "kind.lesson": "Lesson {lesson} of {lessons}",
  "kind.level": "Level {level}",
  "kind.case": "Full case",
  "status.hand": "Your letters",
  "status.hand_spoken": "Your letters: {letters}",
  "status.spares": "Spares",
  "status.spares_spoken": "Spares, which nobody holds: {letters}",
  "status.left": "{left, plural, one {# question} other {# questions}} left",
  "status.change": "{kind}: choose another case",

  "files.title": "Choose a case",
  "files.lessons": "Lessons",
  "files.lesson": "Lesson {lesson}{done, select, true {, done} other {}}",
  "files.training": "Training: all the clues are given",
  "files.full": "You ask the questions",
  "files.solved": "{count} solved",
  "files.drops": "Choosing one ends the case that you are on.",
  "about.level1": "One clue at a time is enough.",
  "about.level2": "You will have to compare two clues.",
  "about.level3": "You will have to try a guess.",
  "about.case": "Up to 15 questions. Can you beat par?",
  "options.label": "Kind of case",
  "options.lessons": "Lesson",
  "options.training": "Training",
  "options.level": "Level",

  "lesson.clue": "Read a clue",
  "lesson.place": "One place each",
  "lesson.size": "Count the hand",
  "lesson.overlap": "Compare two clues",
  "lesson.suppose": "Try a guess",
  "task.none": `
    {who} holds {size} secret letters. The red number says how many of them are in {word}: none.
    <b>Tap {letters} to cross {count, plural, one {it} other {them}} out.</b>
  `,
  "task.clue.yes": `
    {word} has {number} of {who}’s letters. The grey ones are yours, so they are not {who}’s.
    <b>Tap {letters} twice to mark {count, plural, one {it} other {them}} yes.</b>
  `,
  "task.clue.no":
    "{word} has {number} of {who}’s letters, and you have found them. <b>Can {letters} be one too? Mark it.</b>",
  "task.place.no": `
    Each letter is in just one place: with a player, or among the three rogues.
    <b>{holder} holds {letters}. Cross it out in the other rows.</b>
  `,
  "task.place.yes": `
    Every letter has to be somewhere. Look at {letters} in all three rows. <b>Mark it yes in the one place that is left.</b>
  `,
  "task.place.rogue": `
    A letter that nobody holds, and that is not a spare, is a rogue. Catching them wins the game.
    <b>Nobody holds {letters}. Mark it yes in the rogues’ row.</b>
  `,
  "task.size.no":
    "Everyone holds exactly {size} letters. Count {who}’s ringed ones. <b>Is there room for {letters}? Mark {count, plural, one {it} other {them}}.</b>",
  "task.size.yes": `
    {who} needs {size} letters too, and nearly all the rest are crossed out. <b>What must be true of {letters}? Mark {count, plural, one {it} other {them}}.</b>
  `,
  "task.overlap.no": `
    At least {bound} of {shared} must be {who}’s, to make up the number of {first}. They count in {second} too.
    <b>Does {second} have room for {letters}? Mark it.</b>
  `,
  "task.overlap.yes": `
    {first} allows {who} only {bound} of {shared}. Those letters are in {second} too, but it has {number}.
    <b>Where must the rest come from? Mark {letters}.</b>
  `,
  "task.suppose": `
    No clue settles {letters} alone. Suppose {who} {holds, select, true {lacks} other {holds}} it, and follow that through
    each clue. <b>If one breaks, the opposite is true. Mark {letters}.</b>
  `,
  "task.again": "Not that mark for {letter}. Tap it again to change it.",
  "learnt.clue": "A clue’s number is exact. Cross out what cannot count, and see what is left.",
  "learnt.place": "Each letter is in just one place. A letter that nobody holds is a rogue.",
  "learnt.size": "A hand has exactly seven letters, and exactly three letters are rogue.",
  "learnt.overlap": "When two words share letters, any difference in their numbers comes from the other letters.",
  "learnt.suppose": "When you are stuck, try a guess. If it breaks a clue, the opposite is true.",
  "learnt.all": "That is every kind of step. Now catch three rogues by yourself.",

  "prompt.find": "Find 3 letters that nobody holds",
  "prompt.found": "You have 3 suspects",
  "prompt.no_questions": "No questions are left. Accuse three letters.",
  "prompt.watching": "{who} is on the case",
  "hint": "Hint",
  "tabs.label": "What to do",
  "tabs.board": "Board",
  "tabs.ask": "Ask {who}",
  "answered": "{who} holds {count, plural, =0 {none} other {#}} of {word}.",

  "accuse": "Accuse",
  "accuse.title": "Who are the rogues?",
  "accuse.free": "Pick three letters. A wrong try costs nothing.",
  "accuse.costs": "Pick three letters. A wrong try costs 2 questions.",
  "accuse.last": "Pick three letters. If they are wrong, the case is lost.",
  "accuse.too_many": "That makes more than three: take one off first",
  "accuse.too_few": "Pick exactly three letters",
  "accuse.wrong": "{letters} are not the three rogues.{cost, plural, =0 {} other { That cost # questions.}}",
  "give_up": "Give up",
  "give_up.ask": "Give up, and see the rogues?",
  "give_up.no": "Keep going",

  "result.stamp": "{solved, select, true {Solved} other {Unsolved}}",
  "result.lesson": "Lesson {lesson} done",
  "result.rogues": "The rogues were",
  "result.questions": "Solved in {used, plural, one {# question} other {# questions}}",
  "result.hints": "Solved with {hints, plural, =0 {no hints} one {# hint} other {# hints}}",
  "result.lost": "{gaveUp, select, true {The rogues got away} other {Out of questions}}",
  "result.par":
    "Par is {par}{side, select, under {: {by} under par!} over {: {by} over.} level {: right on par.} other {.}}",
  "result.yours": "{mine, select, true {Your questions} other {{who}’s questions}}",
  "result.asked": "Questions",
  "result.experts": "The expert’s",
  "result.none": "None",
  "result.wrong": "wrong, +{cost}",
  "result.suspects": "{suspects, plural, one {# suspect} other {# suspects}} left",
  "next.lesson": "Next lesson",
  "next.first_case": "Your first case",
  "next.again": "Another one",
  "next.other": "Other cases",
  "next.review": "See the proof and the replay",
} as const;
