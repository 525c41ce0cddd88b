export default {
  "credits.title": "Credits",
  "credits.licence": "Wordroom {version} is free software, under the MIT licence.",
  "credits.tradeMarks": `
    Word Party follows the rules of Hasbro’s Wordle The Party Game. Wordroom is not affiliated with, or endorsed by,
    Hasbro or The New York Times, whose trade marks those names are.
  `,
  "credits.words": "Words",
  "credits.libraries": "Libraries and typefaces",
  "credits.licences": "The licences of all that this page is made with",

  "rules.seat": "Your seat",
  "rules.seat.text": `
    A name alone never opens a seat, so nobody can peek by typing yours. On another device, give your rejoin code,
    which is in the room’s menu, or ask the table to let you back in.
  `,
  "rules.title": "How to play {title}",
} as const;
