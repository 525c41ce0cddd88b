export default {
  "opening": `
    <p>Um de vocês esconde uma palavra de cinco letras, e os outros tentam descobri-la, cada um no seu quadro. Quanto
    menos palpites, melhor. De dois a quatro jogadores se revezam para escondê-la, ou até 40 em equipes. Na corrida,
    quem esconde pode ser o computador, para 1 a 40 jogadores. Uma partida dura uns 15 minutos.</p>
    <h2>Uma rodada</h2>
    <ol>
    <li><b>O anfitrião escolhe a palavra secreta</b> e depois acompanha todos os quadros.</li>
    <li><b>Os outros dão palpites</b>, todos ao mesmo tempo, sem esperar a vez. Você tem seis linhas.</li>
    <li><b>Cada palpite recebe fichas</b>, que mostram o quanto ele chegou perto.</li>
    <li><b>A palavra é revelada</b> quando todos acertam ou ficam sem linhas. Os quadros ficam à mostra até alguém
    começar a próxima rodada, e dá para revê-los depois. As palavras em inglês vêm com o significado.</li>
    </ol>
  `,
  "sample.round": "SORTE -YYG-, TRAPO YGGYG, PRATO GGGGG",
  "sample.doubled": "PAUSA GY---",
  "tiles.title": "Como ler as fichas",
  "tiles.colours": `
    Um <b>quadrado verde</b> é a letra certa no lugar certo. Um <b>círculo amarelo</b> é uma letra que fica em outro
    lugar da palavra. A letra sem ficha não está na palavra e é riscada do seu teclado.
  `,
  "tiles.doubled": `
    <b>Letras repetidas.</b> <verbatim>PRATO</verbatim> tem um só <verbatim>A</verbatim>, então só um
    <verbatim>A</verbatim> ganha ficha. Primeiro entram as verdes, depois as amarelas, da esquerda para a direita. Nada
    avisa quando a palavra secreta repete uma letra mais vezes que o seu palpite.
  `,
  "tiles.rivals": `
    <p>Seus rivais ficam sabendo quantas verdes e amarelas cada palpite seu ganhou, mas nunca em quais letras nem onde.
    Depois de acertar, você pode ver os quadros deles. Durante a partida, toque em qualquer linha para ver a explicação
    ou ouvi-la.</p>
  `,
  "scoring": `
    <h2>Pontuação</h2>
    <p>Você marca um ponto por linha usada, ou 7 se não acertar ou desistir. O anfitrião não pontua. Cada um é anfitrião
    uma vez, na ordem do placar, e no fim <b>vence o menor total</b>. Em caso de empate, a vitória é dividida. Quem sai
    antes do fim não pode vencer, por melhor que o robô jogue em seu lugar.</p>
  `,
  "words": `
    <h2>Quais palavras valem</h2>
    <ul>
    <li>Vale como palpite qualquer palavra de cinco letras do dicionário. Uma palavra recusada não custa nada. Os
    acentos são ignorados e o Ç vale como C, mas em espanhol o Ñ é uma letra à parte.</li>
    <li>Não valem nomes próprios, marcas, palavras estrangeiras, abreviaturas, pedaços de palavras nem nada com hífen ou
    apóstrofo. Vale o nome que também é palavra comum, como <verbatim>CLARA</verbatim> ou
    <verbatim>PORTO</verbatim>.</li>
    <li>A palavra secreta não pode ser um plural: nada de <verbatim>GATOS</verbatim> nem <verbatim>MESES</verbatim>. Já
    <verbatim>LÁPIS</verbatim>, <verbatim>ATRÁS</verbatim> e <verbatim>COMEU</verbatim> podem. O anfitrião recebe um
    aviso antes de usar uma palavra rara.</li>
    <li>Ofensas discriminatórias não estão no dicionário. Outros palavrões estão, mas um robô só joga um deles quando
    nada mais cabe.</li>
    </ul>
  `,
  "ways": `
    <h2>Modos de jogo</h2>
    <p><b>Revezamento</b> é o jogo de mesa, descrito acima. Nos outros quatro, todos dão palpites em todas as
    rodadas.</p>
    <ul>
    <li><b>Corrida.</b> O computador esconde as palavras. Jogue só ou com até 40 pessoas, cada uma no seu quadro.</li>
    <li><b>Juntos.</b> Todos dividem um quadro contra o computador, e a TV o mostra com letras e tudo.</li>
    <li><b>Anfitrião fixo.</b> Um de vocês escolhe todas as palavras, acompanha todos os quadros e fica fora da
    classificação.</li>
    <li><b>Lista própria.</b> Quem administra a sala cola até 2.000 palavras, e o computador sorteia entre elas, sem
    repetir até usar todas. Elas também valem como palpite, e só quem administra vê a lista.</li>
    </ul>
    <p>Uma corrida tem cinco rodadas, a menos que quem administra escolha outro número, de 1 a 20. Essa pessoa também
    pode encerrar uma rodada que se arrasta, e aí conta como erro para quem ainda estava tentando. Com muita gente, os
    pontinhos ao lado do seu quadro são seus rivais, cada um na altura da linha em que está. O pontinho vira uma ficha
    verde quando a pessoa acerta.</p>
  `,
  "variations": `
    <h2>Mais opções</h2>
    <p>Quem administra a sala combina estas opções como quiser antes da partida, e também pode indicar o primeiro
    anfitrião, aumentar as rodadas ou limitar as palavras secretas às do dia a dia.</p>
    <h3>Modo difícil</h3>
    <p>Todo palpite tem que manter as verdes no lugar e usar todas as amarelas, repetindo cada letra quantas vezes ela
    já foi mostrada. O que não cumprir isso é recusado, com a indicação da letra, e não gasta linha.</p>
    <h3>Tempo</h3>
    <p>Cada palpite tem 60 ou 90 segundos. Se o tempo acabar, a linha é perdida, mas conta. Uma palavra recusada não dá
    mais tempo, mas seu relógio para enquanto o anfitrião confere. O anfitrião pode mudar o tempo da própria rodada, o
    que reinicia os relógios. Se todos caírem ou o servidor parar, ninguém perde linha: quando alguém volta, cada
    relógio continua de onde estava.</p>
    <h3>Modo rápido</h3>
    <p>Quem acerta primeiro ganha 1 ponto e encerra a rodada. Você continua com seis linhas e, se todos errarem, ninguém
    pontua. <b>Vence o maior total</b>.</p>
    <h3>Equipes</h3>
    <p>De duas a quatro equipes, de qualquer tamanho, ou uma só na corrida. Cada equipe tem um quadro e uma pontuação, e
    escolhe a palavra secreta em conjunto. Você vê o que seus colegas digitam e pode propor uma palavra, que eles adotam
    com um toque. Qualquer um pode jogar pela equipe, e dois palpites enviados para a mesma linha gastam uma só.</p>
  `,
  "review": `
    <h3>Conferência manual</h3>
    <ul>
    <li>Quando o anfitrião não é o computador, ele põe as fichas à mão, e você espera por elas antes do próximo palpite.
    A palavra secreta vence na hora, e nenhuma outra pode levar cinco verdes.</li>
    <li>Dá para jogar quaisquer cinco letras, mas o anfitrião pode contestar. Quem decide é o dicionário: se a palavra
    não existe, é apagada e a linha volta para você; se existe, fica, mesmo no plural. O blefe que ninguém contesta
    também fica.</li>
    <li>As fichas ficam como foram postas. Com letra repetida, a amarela pode ir em qualquer uma delas. Até o fim da
    rodada, só o anfitrião vê que uma linha está errada.</li>
    <li>Quando o anfitrião corrige uma linha, você fica sabendo qual, e as de baixo são apagadas para você jogar de
    novo.</li>
    <li>Um quadro resolvido não muda mais. Se suas linhas acabarem depois de fichas erradas, a primeira linha errada é
    corrigida para você: o deslize do anfitrião nunca custa um 7.</li>
    </ul>
  `,
  "tips": `
    <h2>Conselhos</h2>
    <ul>
    <li>Comece com cinco letras comuns e diferentes, como em <verbatim>SERIA</verbatim> ou
    <verbatim>CANTO</verbatim>.</li>
    <li>Na dúvida entre <verbatim>BOLHA</verbatim>, <verbatim>FOLHA</verbatim>, <verbatim>MOLHA</verbatim> e
    <verbatim>ROLHA</verbatim>? Gaste uma linha com <verbatim>FIRME</verbatim>, que distingue as quatro.</li>
    <li>Fique de olho na margem. No modo rápido, um rival com quatro verdes é sinal de que é hora de arriscar.</li>
    <li>Como anfitrião, tente uma letra repetida ou uma palavra com muitas parecidas. Funciona melhor que uma obscura, e
    você não perde os amigos.</li>
    </ul>
  `,
  "credit": `
    O Word Party segue as regras de Wordle The Party Game, da Hasbro. O Wordroom não tem vínculo com a Hasbro nem com o
    The New York Times, dono do Wordle.
  `,
} as const;
