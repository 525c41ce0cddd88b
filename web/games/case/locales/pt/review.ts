export default {
  "headline": "{solved, select, true {{who} resolveu o caso!} other {As traidoras escaparam}}",
  "score.questions": "{score, plural, =1 {# pergunta} other {# perguntas}}",
  "score.hints": "{score, plural, =1 {# dica} other {# dicas}}",
  "terms.par": "Quanto menos perguntas, melhor. A meta é {par}.",
  "terms.training": "Todas as pistas foram dadas.",
  "chapter": "{used, plural, =0 {A distribuição} other {Pergunta #}}",
  "caption.dealt": "O caso começa {count, plural, =0 {sem pistas} =1 {com # pista} other {com # pistas}}.",
  "caption.asked": "{who} {count, plural, =0 {não tem nenhuma letra} =1 {tem # letra} other {tem # letras}} de {word}.",
  "caption.accused": "{who} acusa {letters}: {right, select, true {acertou!} other {errou.}}",
  "caption.gave_up": "{who} desiste.",
  "caption.closed": "Caso encerrado. As traidoras eram {letters}.",
  "scene.rogues": "Traidoras",
  "scene.spares": "Reserva",
  "moment.sharpest.title": "A pergunta mais certeira",
  "moment.sharpest": "{word} descartou {percent}% das distribuições que ainda eram possíveis.",
  "moment.settled.title": "Já dava para ter certeza",
  "moment.settled": "Depois de {word}, a pergunta {questions}, só as verdadeiras traidoras batiam com as pistas.",
  "moment.ended.title": "{solved, select, true {Resolvido} other {Não resolvido}}",
  "moment.ended": `
    O caso terminou {asked, select, true {com {used, plural, =1 {# pergunta} other {# perguntas}}} other
    {{hints, plural, =0 {sem dicas} =1 {com # dica} other {com # dicas}}}}.
  `,
  "questions.title": "Pergunta por pergunta",
  "questions.lead": `
    {sure, select, true {As pistas revelaram as três traidoras depois de {after, plural, =1 {# pergunta} other {#
    perguntas}}.} other {As pistas nunca chegaram a revelar as três traidoras.}}
  `,
  "questions.of": "Perguntas de {who}",
  "questions.experts": "As do mestre",
  "proofs.title": "Como provar",
  "proofs.rogue": "Por que {letter} é traidora",
  "proofs.none": "As pistas não provaram que {letter} é traidora.",
  "method.suspects.name": "Suspeitas",
  "method.suspects": "As letras que são traidoras em pelo menos uma distribuição que bate com todas as pistas até ali.",
  "method.par.name": "Meta",
  "method.par": `
    O número de perguntas de que o mestre precisou para ter certeza nesta distribuição, usando palavras conhecidas, mais
    duas. Nunca passa de 15.
  `,
} as const;
