export default {
  "assist.label": "Assistência",
  "assist.off": "Não",
  "assist.hints": "Dicas",
  "assist.facts": "Fatos",
  "assist.odds": "Chances",
  "assist.hint.off": "A dedução fica toda com você.",
  "assist.hint.hints": "Qualquer um pode pedir uma dica. Ela diz onde olhar e, se você pedir de novo, dá o passo.",
  "assist.hint.facts":
    "Cada tabuleiro mostra o que as pistas provam e por quê, e qualquer um pode pedir uma sugestão de palavra.",
  "assist.hint.odds": "Fatos, sugestões de palavras e a chance exata de cada uma das outras letras.",
  "teams.label": "Jogar em equipes",
  "teams.hint": "De três a cinco equipes, cada uma com uma mão e um tabuleiro. Qualquer um pode jogar pela sua equipe.",
  "ban.label": "Pista usada fica proibida",
  "ban.table": "Para todos",
  "ban.own": "Para quem usou",
  "ban.hint.table": `
    Depois que alguém joga <verbatim>PORTA</verbatim>, ninguém pode jogar essas letras de novo, nem como
    <verbatim>PRATO</verbatim>.
  `,
  "ban.hint.own": "Você não pode repetir seus conjuntos de letras, mas pode usar os dos outros.",
  "round": "Rodada {round}",
  "status.hand": "Suas agentes",
  "status.team": "Você: {who}",
  "status.hand_spoken": "Suas agentes: {letters}",
  "status.spares": "Reserva",
  "status.spares_spoken": "Letras da reserva reveladas, {count} de {total, number}: {letters}",
  "status.round": "{round, plural, =0 {Abertura} other {Rodada # de {rounds}}}",
  "status.hint": "Dica",
  "offer.text": "<b>Primeira missão?</b> Cinco lições curtas ensinam a pegar uma traidora.",
  "offer.accept": "Fazer as lições",
  "offer.decline": "Agora não",
  "ahead.opening": "A seguir: seis rodadas para achar as três traidoras",
  "ahead.first_spare": "A seguir: uma letra da reserva sai na rodada 2",
  "ahead.more_spares": "<verbatim>{letter}</verbatim> é reserva, não traidora. Sai outra na próxima rodada",
  "ahead.last_spare": "<verbatim>{letter}</verbatim> é reserva, não traidora. Respostas após a rodada {round}",
  "ahead.answer": "Aponte as traidoras no fim desta rodada",
  "ahead.sealed": "As respostas ficam lacradas até o fim da partida",
  "ahead.last_round": "Última rodada: aponte as traidoras e as agentes de todos",
  "waiting.turn":
    "{next, select, true {<b>Depois é você.</b> } other {}}{who} {kind, select, team {estão} other {está}} pensando",
  "waiting.opening": "Aguardando a abertura de {everyone, select, true {todos} other {{who}}}",
  "waiting.answers": "Aguardando a resposta de {everyone, select, true {todos} other {{who}}}",
  "waiting.sealed": "{yours, select, true {Você} other {{who}}} lacrou <verbatim>{letters}</verbatim>.",
  "latest.label": "Última pista",
  "latest.opened": "{kind, select, you {Você abriu} team {{player} abriu por {who}} other {{who} abriu}}",
  "latest.asked": `
    {kind, select, you {Você} team {{player} ({who})} other {{who}}} perguntou a {askedKind, select, you {você} other
    {{asked}}}
  `,
  "latest.holds": "{kind, select, you {Você tem} team {{who} têm} other {{who} tem}} {count, number} de",
  "news.opened": `
    {kind, select, you {Você abriu} team {{player} abriu por {who}} other {{who} abriu}}: {word}.
    {askedKind, select, you {Você} other {{asked}}} {count, plural, =0 {não } other {}}{askedKind, select, team {têm}
    other {tem}} {count, plural, =0 {nenhuma} other {#}}.
  `,
  "news.asked": `
    {kind, select, you {Você} team {{player} ({who})} other {{who}}} perguntou a {askedKind, select, you {você: {word}.
    Você} other {{asked}: {word}. {asked}}} {count, plural, =0 {não } other {}}{askedKind, select, team {têm} other
    {tem}} {count, plural, =0 {nenhuma} other {#}}.
  `,
  "news.round": "Rodada {round}.",
  "news.spare": "{letter} é da reserva.",
  "spare.coming": "Uma agente da reserva se apresenta…",
  "spare.stamp": "Inocente",
  "prompt.open": "Abra com uma palavra que tenha uma letra sua",
  "prompt.type": "Sua vez: escolha um rival e digite",
  "prompt.ask": "Sua vez de perguntar",
  "prompt.answer": "Hora de responder",
  "prompt.name_rogues": "Aponte as três traidoras",
  "prompt.name_all": "Aponte as traidoras e as agentes dos rivais",
  "switch.board": "Tabuleiro",
  "switch.answer": "Responder",
  "switch.ask": "Perguntar",
  "tabs.ask": "A quem perguntar",
  "tabs.show": "Mostrar as pistas de quem",
  "tabs.all": "Todos",
  "done.asking": "Acabaram as perguntas",
  "done.asking_hint": "Agora vem sua última resposta. Ela parte das suas marcas.",
  "done.sealed": "Lacrada",
  "done.sealed_hint": "As traidoras são desmascaradas quando todos responderem.",
  "team.moved_first": "{who} jogou {played} depois que você começou esta palavra. Enter joga {word}.",
  "team.proposal_for": "para {who}",
  "team.sealed": `
    {who} lacrou {letters} pela sua equipe.{more, select, true { Suas escolhas ficam guardadas para a próxima resposta.}
    other {}}
  `,
  "answer.label": "Sua resposta",
  "answer.rows": "Apontar as letras de quem",
  "answer.stakes": "<b>{rogue, plural, =1 {# ponto} other {# pontos}}</b> por traidora. Chutar é de graça.",
  "answer.last_stakes": `
    <b>{rogue, plural, =1 {# ponto} other {# pontos}}</b> por traidora, <b>{agent}</b> por agente. Chutar é de graça.
  `,
  "answer.too_many": "Assim passa de {places}: tire uma antes",
  "answer.too_few": "Aponte exatamente três letras como traidoras",
  "answer.last_time": "Da última vez: <verbatim>{letters}</verbatim>.",
  "answer.final": "Depois não dá para mudar.",
  "answer.shared": "Sua equipe vê as novas escolhas como “talvez”.",
  "answer.seal": "{team, select, true {Lacrar nossa resposta} other {Lacrar minha resposta}}",
  "answer.sealing": "Lacrando…",
  "confirm.title": "Lacrar esta resposta?",
  "confirm.unfilled":
    "Você deixou {places, plural, =1 {# espaço vazio} other {# espaços vazios}} para {who}. Chutar não custa nada.",
  "confirm.team": "A decisão vale para a equipe inteira.",
  "confirm.change": "Mudar",
  "confirm.seal": "Lacrar",
  "confirm.seal_anyway": "Lacrar assim",
} as const;
