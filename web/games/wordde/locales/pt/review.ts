export default {
  "terms.highest": "Vence o maior total.",
  "terms.assist": "Assistência: {assist, select, hints {dicas} odds {chances} other {fatos}}",
  "missed.title": "{count, plural, =1 {# letra} other {# letras}} que dava para provar",
  "missed.fact": `
    Rodada {round}: {kind, select, rogue {<verbatim>{letter}</verbatim> {holds, select, true {era} other {não era}}
    traidora} other {<verbatim>{letter}</verbatim> {holds, select, true {era} other {não era}} de {who}}},
    {holds, select, true {e não foi apontada} other {mas foi apontada}}
  `,
  "round": "{round, plural, =0 {Abertura} other {Rodada #}}",
  "points": "{points, plural, =1 {# ponto} other {# pontos}}",
  "caption.dealt": "As letras são distribuídas, e {rogues} viram traidoras.",
  "caption.own_hand": "{who} {kind, select, team {recebem} other {recebe}} {hand}. Três letras viraram traidoras.",
  "caption.member": "{actor} ({team})",
  "caption.opened": `
    {actor} abre com {word}, e {kind, select, team {{who} } other {}}{count, plural, =0 {não } other
    {}}{kind, select, team {têm} other {tem}} {count, plural, =0 {nenhuma} other {#}} das letras.
  `,
  "caption.asked": `
    {actor} pergunta sobre {word}, e {who} {count, plural, =0 {não } other {}}{kind, select, team {têm} other {tem}}
    {count, plural, =0 {nenhuma} other {#}} das letras.
  `,
  "caption.round": "Começa a rodada {round}.",
  "caption.spare": "Começa a rodada {round}. {letter} é da reserva.",
  "caption.answers": `
    Hora de apontar as traidoras, valendo {points, plural, =1 {# ponto} other {# pontos}} por letra{last, select, true
    {, e também as agentes de todos} other {}}.
  `,
  "caption.sealed": "{actor} lacra uma resposta.",
  "caption.named": "{actor} aponta {letters}.",
  "caption.graded": "{actor} aponta {letters}: {right, plural, =0 {nenhuma certa} =1 {# certa} other {# certas}}.",
  "caption.scored": "As traidoras eram {rogues}. {winning}!",
  "scene.rogues": "Traidoras",
  "scene.spares": "Reserva",
  "scene.hidden": "ocultas",
  "scene.hand": "Agentes: {letters}",
  "scene.named": "<small>Apontou</small> {letters}",
  "scene.none": "nenhuma",
  "knowledge.title": "{odds, select, true {Fatos e chances} other {Fatos}} de {kind, select, other {{who}}}",
  "knowledge.proven": "Provado que sim: {yes}. Provado que não: {no}",
  "knowledge.chance": "{letter} {percent}%",
  "knowledge.key.yes": "{sample} provado que sim",
  "knowledge.key.no": "{sample} provado que não",
  "knowledge.key.given": "{sample} própria ou reserva",
  "knowledge.key.odds": "Os números são chances em %",
  "files.title": "Os dossiês",
  "files.lead": `
    Cada gráfico mostra, jogada a jogada, o quanto as pistas levavam {teams, select, true {aquela equipe} other {aquele
    jogador}} a cada traidora de verdade: a faixa cheia é certeza. Abaixo vêm as respostas dadas e as letras mais
    prováveis naquela hora, com as certas circuladas.
  `,
  "files.sure": `
    Podia ter certeza na rodada {round}, depois {cause, select, clue {de <verbatim>{letters}</verbatim>} spare {da
    reserva <verbatim>{letters}</verbatim>} other {da distribuição}}
  `,
  "files.never_sure": "Nunca teve pistas suficientes para ter certeza.",
  "chart.label": "Chances das verdadeiras traidoras: {changes}",
  "chart.change": "{letter} de {first}% a {last}%",
  "chart.numbers": "O gráfico em números",
  "chart.after": "Depois de",
  "chart.round": "Rodada",
  "chart.cause": `
    {cause, select, clue {<verbatim>{letters}</verbatim>} spare {reserva <verbatim>{letters}</verbatim>} other
    {distribuição}}
  `,
  "answers.rogues": "Traidoras",
  "answers.named": "Apontadas",
  "answers.likeliest": "Mais prováveis",
  "answers.same": "★ as mesmas",
  "answers.credit": "{actor} respondeu {count, plural, =1 {na rodada} other {nas rodadas}} {rounds}.",
  "answers.all_best": "★ Todas as respostas foram as melhores que as pistas permitiam.",
  "answers.best_score": `
    As letras mais prováveis teriam rendido {points, plural, =1 {# ponto} other {# pontos}} no
    total{beaten, select, true {: a intuição valeu a pena!} other {.}}
  `,
  "answers.agents": "Agentes apontadas: {points, plural, =1 {# ponto} other {# pontos}}",
  "answers.agents_of": "Agentes de",
  "answers.likeliest_agents": "↳ mais prováveis",
  "clues.title": "Pista por pista",
  "clues.lead": `
    Cada barra é a parte das possibilidades {teams, select, true {daquela equipe} other {daquele jogador}} que a pista
    descartou. Uma boa pergunta revela muito a você e pouco aos rivais.
  `,
  "clues.whose": "Pistas de quem",
  "clues.when": "{round, plural, =0 {Abertura} other {Rodada #, para {who}}}",
  "clues.when_and_by": "{round, plural, =0 {Abertura} other {Rodada #, para {who}}}, por {actor}",
  "clues.taught": "Rendeu a {who}",
  "clues.gave": "Entregou a {who}",
  "clues.best": "★ Não achamos pergunta claramente melhor.",
  "clues.sharper": `
    Mais certeira: perguntar a {who} sobre <verbatim>{better}</verbatim>. Costuma descartar {betterShare}% das
    possibilidades, contra {share}% de <verbatim>{word}</verbatim>.
  `,
  "clues.quieter": `
    Mais discreta: abrir com <verbatim>{better}</verbatim>. Teria descartado só uns {share}% das possibilidades dos
    rivais.
  `,
  "moment.won.title": "A resposta vencedora",
  "moment.won": `
    Na rodada {round}, a resposta de {actor} valeu {points, plural, =1 {um ponto} other {# pontos}}, e a de {rival},
    {rivalPoints}. Vitória de {who} por {margin, plural, =1 {um ponto} other {# pontos}}.
  `,
  "moment.tied.title": "Tudo igual",
  "moment.tied": "{who} empataram com {total, plural, =1 {um ponto} other {# pontos}} e dividem a vitória.",
  "moment.within_reach.title": "Ao alcance da mão",
  "moment.within_reach": `
    A vitória estava nas pistas de {who}. Na rodada {round}, elas {pointed, select, true {indicavam {rogues} como
    traidoras} other {tinham mais a dizer}}. As letras mais prováveis em todas as respostas teriam rendido
    {points, plural, =1 {um ponto} other {# pontos}}.
  `,
  "moment.first_sure.title": "Caem os disfarces",
  "moment.first_sure": `
    Dali em diante, as pistas de {everyone, select, true {todos} other {{who}}} bastavam para ter certeza das três
    traidoras.
  `,
  "moment.breakthrough.title": "{own, select, true {A grande descoberta} other {Uma pergunta generosa}}",
  "moment.breakthrough": `
    Para {kind, select, other {{who}}}, as chances das verdadeiras traidoras subiram de {before}% para {after}%, em
    média.
  `,
  "moment.sharpest_question.title": "A pergunta mais certeira",
  "moment.sharpest_question":
    "Isso descartou {share}% das distribuições que ainda batiam com as pistas de {kind, select, other {{who}}}.",
  "moment.question": "Na rodada {round}, {actor} perguntou a {who} sobre <verbatim>{word}</verbatim> e ouviu {count}.",
  "moment.last_spare": "Na rodada {round}, foi revelada a última letra da reserva.",
  "method.odds.name": "A chance de ser traidora",
  "method.odds": `
    Contamos todas as distribuições que batem com a mão do jogador, as letras da reserva já reveladas e todas as
    contagens até ali. A chance é a parte dessas distribuições em que a letra é traidora. É o que um raciocínio perfeito
    daria, muito mais do que alguém faz de cabeça.
  `,
  "method.sure.name": "Podia ter certeza",
  "method.sure": "A primeira jogada depois da qual todas as distribuições possíveis tinham as mesmas três traidoras.",
  "method.likeliest.name": "Letras mais prováveis",
  "method.likeliest": `
    As que tinham mais chance na hora da resposta. São as que mais pontuam em média, embora um chute de sorte possa
    superá-las.
  `,
  "method.taught.name": "O que uma pista rendeu",
  "method.taught": `
    A parte das distribuições possíveis de um jogador que uma contagem descartou: 50% as reduz à metade. Todos ouvem a
    contagem, então a pergunta também ajuda os rivais. Só quem responde não descobre nada.
  `,
  "method.advice.name": "Mais certeira e mais discreta",
  "method.advice": `
    Considerando todas as contagens que pode receber, cada pergunta costuma descartar certa parte das possibilidades.
    Mostramos uma palavra conhecida que se sai claramente melhor ou, na abertura, uma do dia a dia que teria entregado
    bem menos.
  `,
} as const;
