export default {
  "found": "{found, number} de {count, number} {found, plural, =1 {acertou} other {acertaram}}",
  "found.so_far": `
    {found, plural, =0 {Ninguém acertou ainda} =1 {# de {count, number} já acertou} other {# de {count, number} já
    acertaram}}
  `,
  "field.label": "Como vão os outros",
  "field.others": "{count, plural, =1 {# rival} other {# rivais}}",
  "field.found": "{found, plural, =0 {na busca} =1 {# acertou} other {# acertaram}}",
  "field.row": "Linha {row, number}: {found, plural, =1 {# acertou} other {# acertaram}}, {guessing, number} tentando",
  "wall.label": "Todos os quadros",
  "wall.one": "Um quadro",
  "wall.open": "Ver todos os quadros",
  "wall.found": "{who}: acertou em {rows, number}",
  "wall.last_row": "{who}, linha {row, number}: {totals}",
  "wall.no_rows": "{who}: sem palpites",
  "tally.title": "Acertos por linha",
  "tally.label": "Quantos acertaram em cada linha",
  "tally.row": "Linha {row, number}: {found, plural, =0 {ninguém} other {#}}",
  "leaders.title": "{final, select, true {Classificação final} other {Líderes após a rodada {round, number}}}",
  "leaders.label": "Classificação",
  "leaders.none": "A classificação sai depois da primeira rodada.",
  "leaders.place": "{place, number}º",
  "leaders.rose": "Subiu {places, plural, =1 {# posição} other {# posições}}",
  "leaders.gained": "+{points, number} <unseen>na última rodada</unseen>",
  "leaders.total": "<unseen>Total:</unseen> {total, number}",
  "leaders.level": "Mais {count, number} com {total, plural, =1 {# ponto} other {# pontos}}",
  "leaders.all": "{open, select, true {Mostrar menos} other {Mostrar os {count, number}}}",
} as const;
