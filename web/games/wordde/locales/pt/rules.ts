export default {
  "rules.stamp": "Ultrassecreto",
  "rules.story": `
    <p>Vinte e seis agentes, conhecidas apenas por suas letras, trabalham para agências rivais. Ontem à noite, três
    delas viraram traidoras. Você chefia uma agência e conhece a sua gente. Os outros chefes nunca entregam um nome,
    mas, diante de uma palavra, são obrigados a dizer quantas daquelas letras são deles. Descubra as três que não são de
    ninguém.</p>
  `,
  "rules.players": "Para 3 a 5 jogadores, pessoas ou robôs, ou até 40 em equipes. Uma partida dura uns 30 minutos.",
  "rules.deal": `
    <h2>A distribuição</h2>
    <p>Três letras sorteadas são as <b>traidoras</b>. Com três jogadores, cada um recebe 7 <b>agentes</b>; com quatro,
    5; com cinco, 4. O que sobra é a <b>reserva</b>: 2 letras com três jogadores e 3 nos outros casos. Você só vê as
    suas. Com palavras em espanhol, o Ñ é agente no lugar do W, que não conta para ninguém.</p>
  `,
  "rules.opening": `
    <h2>A abertura</h2>
    <p>Em qualquer ordem, cada um diz uma palavra de cinco letras diferentes, com pelo menos uma das suas. Ela aparece
    na hora com a <b>contagem</b>: quantas daquelas letras a pessoa tem.</p>
  `,
  "rules.questions": `
    <h2>Seis rodadas de perguntas</h2>
    <p>Sorteia-se quem começa, e a vez segue a ordem dos lugares. Na sua, escolha um rival e diga qualquer palavra de
    cinco letras. O aplicativo responde por ele, e todos veem quem perguntou a quem, a palavra e a contagem.</p>
    <ul>
    <li>A palavra não precisa ter agentes suas.</li>
    <li>Ela pode repetir letras, que contam uma vez só: <verbatim>RADAR</verbatim> pergunta sobre
    <verbatim>R</verbatim>, <verbatim>A</verbatim> e <verbatim>D</verbatim>.</li>
    <li>Cada pista precisa de um novo conjunto de letras. Depois de <verbatim>PORTA</verbatim>, ninguém pode jogar
    <verbatim>PRATO</verbatim>, e depois de <verbatim>CARRO</verbatim>, ninguém pode jogar <verbatim>COROA</verbatim>,
    seja para quem for. As pistas de abertura também contam. A sala pode limitar essa regra às pistas de cada
    jogador.</li>
    <li>Toda pista tem que estar no dicionário. Valem plurais e verbos conjugados, e os acentos são ignorados. Não valem
    nomes próprios, abreviaturas, palavras estrangeiras nem ofensas discriminatórias, mas vale o nome que também é
    palavra comum, como <verbatim>CLARA</verbatim>. Uma palavra recusada não custa nada.</li>
    <li>A partir da rodada 2, cada rodada começa revelando uma letra da reserva, até não sobrar nenhuma.</li>
    </ul>
  `,
  "rules.answers": `
    <h2>Respostas e pontos</h2>
    <p>No fim das rodadas 4, 5 e 6, cada um aponta três letras diferentes como traidoras.</p>
  `,
  "rules.round": "Rodada {round}",
  "rules.points": "<b>{points}</b> por traidora",
  "rules.last_answer": `
    <p>Na última resposta, você também aponta as agentes de cada rival, até completar a mão, valendo <b>2 pontos</b>
    cada. Errar uma letra nunca custa nada. As respostas são definitivas e ficam lacradas, com seus pontos, até o fim.
    Aí soma-se tudo: vence o maior total e, em caso de empate, a vitória é dividida.</p>
  `,
  "rules.deduction": "<h2>Uma dedução</h2>",
  "rules.notes": `
    <h2>Suas anotações</h2>
    <p>O <b>arquivo</b> guarda cada pista na pasta da agência a que ela se refere. Seu <b>tabuleiro</b>, que só você vê,
    tem as letras de A a Z para cada rival e para as traidoras. Toque em uma letra, em qualquer dos dois, para marcá-la
    com não, sim ou talvez, ou para limpar a marca. Suas agentes e a reserva revelada já vêm marcadas, e suas respostas
    partem das suas marcas.</p>
    <p>A sala pode ligar a <b>assistência</b>, que escreve em azul. <i>Dicas</i> diz onde olhar quando você pede, e dá o
    passo se você pedir de novo. <i>Fatos</i> mostra tudo o que suas pistas provam e sugere uma palavra se você pedir:
    toque em uma letra provada para ver por quê. <i>Chances</i> acrescenta a probabilidade exata de todo o resto.</p>
  `,
  "rules.teams": `
    <h2>Em equipes</h2>
    <p>Com equipes, cada uma das 3 a 5 agências é uma equipe, com uma mão, um tabuleiro e um chat só dela. Os colegas
    veem o que os outros digitam e podem <b>propor</b> uma palavra. Qualquer um pode dar a pista da equipe ou lacrar a
    resposta. Se dois fizerem isso ao mesmo tempo, só vale o primeiro.</p>
    <p>A letra sem marca que você escolhe para uma resposta fica marcada com talvez, e assim aparece também nas
    respostas dos colegas.</p>
  `,
  "rules.tips": `
    <h2>Truques do ofício</h2>
    <ul>
    <li>Contagem 0 é um ótimo resultado: descarta todas as letras da palavra.</li>
    <li>Para perguntar só sobre uma ou duas letras, complete a palavra com agentes suas: elas não entram na
    contagem.</li>
    <li>Troque uma letra de uma pista anterior e compare as contagens.</li>
    <li>A letra que é de um rival não é de mais ninguém. Risque-a nas outras linhas.</li>
    <li><verbatim>K</verbatim>, <verbatim>W</verbatim>, <verbatim>X</verbatim> e <verbatim>Y</verbatim> traem tanto
    quanto o <verbatim>A</verbatim>. Pergunte por elas cedo.</li>
    <li>Preencha todos os espaços da última resposta. Chutar é de graça.</li>
    </ul>
  `,
  "sample.hand": "BDGMPUZ",
  "sample.opening": "PISTA",
  "sample.none": "CORTE",
  "sample.one": "NORTE",
  "sample.two": "PIANO",
  "sample.nobody": "FRUTA",
  "example.opening": `
    Com a mão acima, <verbatim>PISTA</verbatim> serve. <verbatim>CORTE</verbatim> não tem nenhuma agente sua, e
    <verbatim>PAPAI</verbatim> repete letras.
  `,
  "example.one": `
    Ele tem uma letra de <verbatim>NORTE</verbatim>. Quatro delas já estão riscadas, então o <verbatim>N</verbatim> é
    dele.
  `,
  "example.two": `
    Ele tem duas letras de <verbatim>PIANO</verbatim>. O <verbatim>P</verbatim> é seu, o <verbatim>O</verbatim> está
    fora e o <verbatim>N</verbatim> é uma das duas. A outra é o <verbatim>I</verbatim> ou o <verbatim>A</verbatim>.
  `,
  "deal.you": "Você",
  "deal.first_rival": "Beto",
  "deal.second_rival": "Carla",
  "deal.spares": "Reserva",
  "deal.rogues": "Traidoras",
  "deal.hidden": "{count, plural, =1 {# letra oculta} other {# letras ocultas}}",
  "example.none": `
    Você pergunta a Beto sobre <verbatim>CORTE</verbatim>, e a contagem é 0. Nenhuma das cinco é dele, então risque
    todas.
  `,
  "example.nobody": `
    Carla não tem nenhuma letra de <verbatim>FRUTA</verbatim>. Então <verbatim>R</verbatim> e <verbatim>T</verbatim> não
    são dela, nem de Beto, nem suas: cada uma é da reserva ou é <b>traidora</b>.
  `,
} as const;
