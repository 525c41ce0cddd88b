export default {
  "title": "Perfil",
  "name": "{who}",
  "cancel": "Cancelar",
  "nobody.yet": "Nada aqui ainda",
  "nobody.yet.text": "Depois que você jogar, suas salas, sequências e partidas ficam aqui. Não precisa de cadastro.",
  "nobody.erased": "Seus dados foram apagados",
  "nobody.erased.text": "Seu nome, suas mensagens e seus resultados saíram do servidor, e este aparelho foi limpo.",
  "nobody.cleared": "Este aparelho foi limpo",
  "nobody.cleared.text": `
    O servidor não reconhece mais a chave dele. Ou seus dados foram apagados, ou outro aparelho desconectou este: nesse
    caso, apague por lá.
  `,
  "nobody.play": "Ir jogar",
  "rename.title": "Mudar o nome",
  "rename.label": "Seu nome",
  "rename.hint": "Vale para as próximas salas. Em uma sala em que você já está, mude pelo menu.",
  "rename.submit": "Salvar",
  "puzzle.streak": "Sequência",
  "puzzle.best_streak": "Recorde",
  "puzzle.played": "Jogados",
  "puzzle.solved": "Acertos",
  "puzzle.chart": "{game, select, party {Linhas usadas} other {Perguntas usadas}}",
  "games.title": "Partidas anteriores",
  "games.wins": "Vitórias: {title}",
  "games.tally": "{won, number} de {played, number}",
  "games.won": "Vitória",
  "games.none": "Cada partida que você termina aparece aqui, com o replay.",
  "games.older": "Partidas mais antigas",
  "data.title": "Seus aparelhos e dados",
  "move.title": "Mudar de celular",
  "move.hint": "Um só código leva tudo.",
  "move.how": "Escaneie com o celular novo. Ou abra o Perfil nele, escolha “Digitar uma chave” e digite-a.",
  "move.qr": "Código QR da sua chave",
  "move.copy": "Copiar",
  "move.copied": "Chave copiada",
  "move.save": "Salvar",
  "move.file": "Sua chave do Wordroom. Não a mostre a ninguém.",
  "move.warning": `
    Quem tiver esta chave pode jogar como você. Guarde uma cópia: se perder este aparelho, é o único jeito de voltar.
  `,
  "enter.title": "Digitar uma chave",
  "enter.hint": "Se você já jogou em outro aparelho.",
  "enter.label": "Sua chave",
  "enter.where": "Ela aparece no Perfil do outro aparelho, em “Mudar de celular”.",
  "enter.empty": "Digite a chave do outro aparelho: cinco grupos de quatro",
  "enter.submit": "Continuar",
  "offer.title": "Você é {who}?",
  "offer.fresh": "Este aparelho vai receber as salas, sequências e partidas de {who}.",
  "offer.merge": `
    O que você jogou aqui como {mine} vai se juntar às salas, sequências e partidas de {who}. Nenhum resultado se perde,
    e não dá para separar depois.
  `,
  "offer.warning": `
    <b>Só continue se a chave veio de um aparelho seu.</b> Qualquer outra pessoa que a tenha poderá usar seus lugares e
    ver seus resultados.
  `,
  "offer.yes": "Sim, a chave é minha",
  "offer.done": "Neste aparelho, você é {who}",
  "offer.already": "Este aparelho já tem essa chave.",
  "offer.dead":
    "Essa chave não funciona mais. Pegue a mais recente no outro aparelho: no Perfil, em “Mudar de celular”.",
  "signOut.title": "Desconectar outros aparelhos",
  "signOut.hint": "Se você perdeu um celular ou a chave.",
  "signOut.ask": "Desconectar os outros aparelhos?",
  "signOut.text": `
    <p>Só este aparelho vai ficar com seus lugares e resultados.</p>
    <p>Você recebe uma nova chave e novos códigos de retorno, e os que tiver anotado deixam de funcionar.</p>
  `,
  "signOut.yes": "Desconectar",
  "signOut.done": "Os outros aparelhos foram desconectados, e sua chave é nova",
  "export.title": "Exportar",
  "export.hint": "Baixe tudo o que é guardado sobre você.",
  "erase.title": "Apagar",
  "erase.hint": "Remova seus dados deste servidor.",
  "erase.ask": "Apagar seus dados para sempre?",
  "erase.text": `
    <p><b>O que some:</b> seu nome e suas mensagens em todas as salas e partidas, seus lugares, seus resultados diários
    e sequências, e tudo o que o Wordroom guarda neste aparelho.</p>
    <p><b>O que fica:</b> suas jogadas em partidas com outras pessoas, sob o nome “Alguém”, e os backups que o
    responsável pelo servidor já tenha feito.</p>
    <p>Não dá para desfazer.</p>
  `,
  "erase.yes": "Apagar para sempre",
  "privacy.title": "Privacidade",
  "privacy.server": "Este servidor",
  "privacy.keepsFor": `
    O responsável pôs um limite em tudo isso. A sala que fica {days, plural, =1 {# dia} other {# dias}} sem uso é
    excluída, assim como a partida com essa idade. O mesmo vale para seu nome e seus resultados, se você passar esse
    tempo sem jogar.
  `,
  "privacy.contact": "Para falar com o responsável: {contact}",
  "privacy.text": `
    <p>O Wordroom não tem contas, anúncios nem rastreadores. Ele roda em um computador do responsável pelo servidor:
    quem colocou este endereço no ar.</p>
    <h2>O que é guardado</h2>
    <p>Os nomes que você digita, suas salas, jogadas, mensagens e resultados, e quando cada coisa aconteceu. Seu
    aparelho guarda, no armazenamento e em cookies, seus ajustes, as chaves dos seus lugares e resultados, e um número
    aleatório pelo qual uma sala reconhece o navegador de quem foi removido dela.</p>
    <h2>Notificações</h2>
    <p>Se você as ativar, o Wordroom guarda um endereço fornecido pelo seu navegador, os tipos que você escolheu e seu
    fuso horário, até você desativá-las, desconectar o aparelho ou apagar seus dados. Elas passam por um serviço do
    fabricante do navegador, que vê que este site enviou uma e quando, mas não consegue lê-la. Elas citam salas, jogos e
    jogadores, e nunca uma palavra jogada.</p>
    <h2>Por quanto tempo</h2>
    <p>Salas, mensagens e partidas ficam até o responsável pelo servidor limpar as antigas. Seu nome e seus resultados
    ficam até você apagá-los.</p>
    <h2>Quem pode ver</h2>
    <p>As pessoas das suas salas veem seu nome, suas jogadas, suas mensagens e seus resultados diários. Quem sabe o nome
    de uma sala pode assistir ou entrar, a menos que ela esteja trancada, e quem tem o link de uma partida terminada
    pode ver o replay. O responsável pelo servidor pode ler todo o banco de dados.</p>
    <h2>Seus dados são seus</h2>
    <p>No <link>Perfil</link>, você pode exportar ou apagar tudo o que é guardado sobre você. Os backups feitos antes de
    apagar continuam com esses dados.</p>
  `,
} as const;
