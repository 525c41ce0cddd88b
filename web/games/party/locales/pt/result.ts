export default {
  "win.everyone": "Empate geral: todo mundo venceu!",
  "win.you": "{team, select, true {Sua equipe} other {Você}}",
  "win.others": "mais {count, number}",
  "win.own_place": "Você ficou em {place, number}º de {count, number}.",
  "win.alone": `
    {own, select, true {Você} other {{who}}} acertou {rounds, plural, =1 {a palavra} other {{found, number} de #
    palavras}}
  `,
  "win.none_found": "{rounds, plural, =1 {Desta vez a palavra venceu} other {Desta vez as palavras venceram}}",
  "win.rows_each": "Cada acerto levou, em média, {rows, plural, =1 {# linha} other {# linhas}}.",
  "win.shared": "{who} dividem a vitória!",
  "win.own": "{team, select, true {Sua equipe venceu!} other {Você venceu!}}",
  "win.other": "{who} {several, select, true {venceram} other {venceu}}!",
  "win.points": "{total, plural, =1 {# ponto} other {# pontos}}{shared, select, true { cada} other {}}",
  "win.total": "{points}.",
  "win.best": "{fast, select, true {Maior} other {Menor}} total: {points}.",
  "win.margin": `
    {fast, select, true {Maior total: {points}, {margin, number} a mais que {who}.} other {Menor total: {points},
    {margin, number} a menos que {who}.}}
  `,
  "win.barred": `
    {how, select, team {A equipe {who} ficou sem jogadores antes do fim e não pode vencer.} removed {{who} saiu por
    remoção antes do fim e não pode vencer.} other {{who} saiu antes do fim e não pode vencer.}}
  `,
} as const;
