export default {
  "term.goal": "{fast, select, true {Modo rápido: vence o maior total.} other {Vence o menor total.}}",
  "term.soloGoal": "{fast, select, true {Modo rápido: quanto mais, melhor.} other {Quanto menos, melhor.}}",
  "term.timer": "{seconds} s por palpite",
  "term.review": "Conferência manual",
  "term.everyday": "Palavras do dia a dia",
  "term.list": "Lista de palavras da sala",
  "term.hard": "Modo difícil",
  "term.race": "Corrida de {rounds, plural, =1 {uma rodada} other {# rodadas}}",
  "term.host": "Anfitrião: {who}",
  "solo.headline": `
    {found, plural, =0 {Desta vez as palavras venceram} other {{who} acertou {rounds, plural, =1 {a palavra} other
    {{all, select, true {todas as} other {{found} de}} # palavras}}!}}
  `,
  "summary.board": "{who}, rodada {round}",
  "computer": "O computador",
  "computer.badge": "Computador",
  "round": "Rodada {round}",
  "host": "Anfitrião",
  "skill": "Técnica",
  "luck": "Sorte",
  "scene.hidden": "A palavra está oculta",
  "scene.board": "Quadro de {who}",
  "scene.found": "{found} de {count} já {found, plural, =1 {acertou} other {acertaram}}",
  "scene.wordsLeft": "{count, plural, =1 {Resta # palavra} other {Restam # palavras}}",
  "tiles.none": "nenhuma ficha",
  "tiles.green": "{green, plural, =1 {# verde} other {# verdes}}",
  "tiles.yellow": "{yellow, plural, =1 {# amarela} other {# amarelas}}",
  "tiles.both": "{green, plural, =1 {# verde} other {# verdes}}, {yellow, plural, =1 {# amarela} other {# amarelas}}",
  "step.begins": "Começa a partida. {host} {team, select, true {pensam} other {pensa}} na primeira palavra.",
  "step.nextRound": "Quadros limpos. Agora {host} {team, select, true {pensam} other {pensa}} em uma palavra.",
  "step.race": "Começa a corrida.",
  "step.nextRace": "Quadros limpos para a rodada {round}.",
  "step.fixedHost": "{first, select, true {Começa a corrida.} other {Quadros limpos.}} {host} pensa em uma palavra.",
  "step.gaveUp": "{who} desiste da rodada{team, select, true { em nome de {side}} other {}}.",
  "step.stopped": "Quem administra a sala encerra a rodada.",
  "step.secret": `
    {who} escolhe {word, select, null {a palavra secreta} other {{word}}}{rare, select, true {, uma palavra rara} other
    {}}.
  `,
  "step.found": "{who} acerta {word, select, null {a palavra} other {{word}}} na linha {row}!",
  "step.guess": "{who} {word, select, null {dá um palpite} other {tenta {word}}}: {tiles}.",
  "step.pending": "{who} {word, select, null {dá um palpite} other {tenta {word}}} e espera as fichas do anfitrião.",
  "step.marked": `
    {who} confere {word, select, null {o palpite de {side}} other {{word}}}: {tiles}.{wrong, select, true { Foi um
    deslize!} other {}}
  `,
  "step.stands": "{who} contesta {word}, mas a palavra existe e fica.",
  "step.challenged": "{who} contesta {word}, que é apagada: {reason}.",
  "step.erased": "O palpite de {side} é apagado, e a linha fica livre de novo.",
  "step.corrected": `
    A linha {row} de {side} é corrigida: {tiles}.{erased, plural, =0 {} =1 { A linha de baixo pode ser jogada de novo.}
    other { As # linhas de baixo podem ser jogadas de novo.}}
  `,
  "step.forfeited":
    "{side} {team, select, true {estouram o tempo e perdem} other {estoura o tempo e perde}} a linha {row}.",
  "step.timer": "{who} {seconds, plural, =0 {desliga o relógio} other {ajusta o relógio para # segundos por palpite}}.",
  "step.roundOver": "Fim da rodada: a palavra era {word}.",
  "step.gameOver": "Fim da rodada: a palavra era {word}. {winning}!",
  "moment.won.title": "O lance decisivo",
  "moment.won": `
    Na rodada {round}, {who} acertou {word} {row, plural, =0 {primeiro} other {na linha #}} e {alone, select, true
    {venceu} other {deu a vitória a {side}}} por {margin, plural, =1 {um ponto} other {# pontos}}.
  `,
  "moment.tied.title": "Tudo igual",
  "moment.tied": "{sides} empataram com {total, plural, =1 {um ponto} other {# pontos}} e dividem a vitória.",
  "moment.manyTied":
    "{count} participantes empataram com {total, plural, =1 {um ponto} other {# pontos}} e dividem a vitória.",
  "moment.solo.title": "Contra as palavras",
  "moment.solo": `
    {side} acertou {rounds, plural, =1 {a palavra} other {{found} de # palavras}}, com {total, plural, =1 {um ponto}
    other {# pontos}}.
  `,
  "moment.soloLost.title": "As palavras venceram",
  "moment.soloLost": "Fica para a próxima, {side}.",
  "moment.toughest_word.title": "A palavra mais difícil",
  "moment.unfound": "{word}, a palavra de {who}, ninguém acertou.",
  "moment.fewFound": "{word}, a palavra de {who}, só saiu para {finders}.",
  "moment.someFound": "{word}, a palavra de {who}, saiu para {found} de {count} participantes.",
  "moment.allFound": `
    {word}, a palavra de {who}, levou {several, select, true {até } other {}}{rows, plural, =1 {uma linha} other {#
    linhas}} para sair.
  `,
  "moment.neighbours": "Ela se esconde entre {words}.",
  "moment.first_row.title": "De primeira!",
  "moment.first_row": "{who} acertou {word} logo na primeira linha.",
  "moment.last_row.title": "No último instante",
  "moment.last_row": "{who} acertou {word} só na última linha.",
  "moment.long_shot.title": "Do nada",
  "moment.long_shot":
    "{who} escolheu {word} quando ainda {before, plural, =1 {cabia uma palavra} other {cabiam # palavras}}.",
  "moment.near_miss.title": "Na trave",
  "moment.near_miss": "{who} tentou {word} na última linha. Batia com todas as fichas, mas a palavra era {secret}.",
  "moment.sharp_guess.title": "Um palpite certeiro",
  "moment.sharp_guess": "{who} jogou {word} e reduziu {before, plural, =1 {uma palavra} other {# palavras}} a {after}.",
  "moment.lucky_guess.title": "Um golpe de sorte",
  "moment.lucky_guess":
    "{who} tentou {word} e foi de {before, plural, =1 {uma palavra} other {# palavras}} para apenas {after}.",
  "moment.second_chance.title": "Uma segunda chance",
  "moment.second_chance": "Depois que as fichas de {corrected} foram corrigidas, {who} acertou {word}.",
  "ratings.title": "Técnica ou sorte?",
  "ratings.lead": `
    A técnica mede, de 0 a 100, o quanto os palpites chegaram perto dos melhores. A sorte mede o quanto as fichas
    ajudaram: 50 é o normal.
  `,
  "ratings.some": "Mostrando {shown} de {count} jogadores. Para ver outro, escolha o nome no alto da página.",
  "ratings.partial": "Os outros jogadores ainda estão sendo analisados.",
  "ratings.side": "{team, select, true {Equipe} other {Jogador}}",
  "ratings.guesses": "{count, plural, =1 {# palpite} other {# palpites}}",
  "award.sharpest": "Melhores palpites",
  "award.lucky": "Deu sorte",
  "award.unlucky": "Deu azar",
  "rounds.title": "Palavra por palavra",
  "rounds.lead": "Abra uma rodada para ver todos os palpites. Escolha um para vê-lo no replay.",
  "rounds.hosted": "Rodada {round} · Anfitrião",
  "rounds.another": "Ver outro quadro",
  "rounds.nobody": "Escolha um jogador",
  "difficulty.gentle": "fácil",
  "difficulty.fair": "média",
  "difficulty.tough": "difícil",
  "difficulty.fiendish": "cruel",
  "story.title": "Como foi",
  "story.chose": "Escolha de {who}.",
  "story.found": "{who} acertou{team, select, true { por {side}} other {}} na linha {row}.",
  "story.count": "{found, plural, =0 {Ninguém acertou.} =1 {# de {count} acertou.} other {# de {count} acertaram.}}",
  "story.gave_up": "Desistência de {side}.",
  "story.missed": "Não saiu para {side}.",
  "story.cut_short": "Ainda havia linhas para {side} quando a rodada acabou.",
  "hardness.title": "Dificuldade",
  "hardness": `
    {familiarity, select, everyday {Palavra do dia a dia} familiar {Palavra conhecida} rare {Palavra rara} listed
    {Palavra da lista da sala} other {Não está no dicionário atual}}. Nela, a média de linhas do robô normal é
    <b>{par}</b>, contando cada erro como 7.
  `,
  "expert.title": "O caminho do robô mestre",
  "expert": "<verbatim>{path}</verbatim>{missed, select, true {, e nem ele acertou} other {}}",
  "neighbours.title": "Por uma letra",
  "board.ending": `
    {how, select, solved {Acertou} standIn {O substituto acertou} gave_up {Desistiu} other {Não acertou}} ·
    {score, plural, =1 {# ponto} other {# pontos}}
  `,
  "board.empty": "A rodada acabou antes do primeiro palpite.",
  "row.late": "Tempo esgotado",
  "row.playedBy": "Jogada por {who}.",
  "row.challenged": "Contestada e apagada.",
  "row.erased": "Apagada quando uma linha acima foi corrigida.",
  "row.unreviewed": "A rodada acabou antes de o anfitrião conferir.",
  "row.takenBack": "Retirada com a desistência.",
  "row.unknown": "Não está no dicionário.",
  "row.wrong": "As fichas do anfitrião estavam erradas.",
  "row.corrected": "As fichas do anfitrião foram corrigidas.",
  "row.misled": "Baseada em fichas erradas, por isso não conta.",
  "row.onlyWord": "<b>A única palavra que restava</b>",
  "row.found": `
    <b>Acertou, entre {before, plural, =1 {# palavra} other {# palavras}}</b>: a chance era de {percent, plural, =0
    {menos de 1%} =100 {mais de 99%} other {#%}}
  `,
  "row.narrowed": `
    {before, plural, =1 {# palavra} other {# palavras}} → <b>{after, plural, =1 {resta #} other {restam
    #}}</b>{listed, select, true {: <verbatim>{words}</verbatim>} other {}}
  `,
  "row.best": "★ Não havia palpite melhor",
  "row.bestBet": `
    Melhor aposta: <b><verbatim>{word}</verbatim></b>{compare, select, true {, que deixaria {after, number}} other {}}
  `,
  "method.left.title": "Palavras restantes",
  "method.left": `
    Quantas das palavras que o anfitrião poderia ter escolhido batem com todas as fichas certas do quadro até ali. As
    raras também contam, então pode haver mais do que você imagina.
  `,
  "method.best.title": "Melhor aposta",
  "method.best": `
    O palpite que deve terminar em menos linhas, calculado sem conhecer a palavra secreta e esperando mais as palavras
    do dia a dia do que as raras. Contra esta palavra em particular, o seu pode ter se saído melhor.
  `,
  "method.skill.title": "Técnica",
  "method.skill": `
    100 para um palpite tão bom quanto o melhor, 0 para um que não poderia revelar nada e, entre os dois, conforme as
    linhas que ainda seriam necessárias. Nunca depende de qual era a palavra secreta.
  `,
  "method.luck.title": "Sorte",
  "method.luck": `
    Testamos o mesmo palpite contra todas as palavras secretas que ainda cabiam. A sorte é a chance, de 0 a 100, de ele
    ter deixado mais palavras do que deixou, com os empates valendo metade. Os anfitriões costumam escolher palavras do
    dia a dia, então uma delas pesa até 200 vezes mais que uma rara. Acertar não deixa nenhuma, e aí a sorte é 100 menos
    metade da chance que você tinha: 75 entre duas palavras igualmente prováveis, e 50 se a outra era tão rara que a sua
    era quase certa. Quando só resta uma palavra, não há sorte envolvida.
  `,
  "method.hard.title": "Modo difícil",
  "method.hard": "Cada palpite só é comparado com os que o modo difícil permitia naquela linha.",
  "method.hardness.title": "A dificuldade de uma palavra",
  "method.hardness": `
    O robô normal joga a palavra muitas vezes. A média de linhas, com cada erro valendo 7, diz se ela é fácil, média,
    difícil ou cruel.
  `,
} as const;
