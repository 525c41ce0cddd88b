export default {
  "standings.empty": "Ninguém venceu aqui ainda. A noite é uma criança.",
  "standings.wins": "{wins, plural, =1 {# vitória} other {# vitórias}}",
  "standings.showAll": "{count, plural, =1 {Mostrar # jogador} other {Mostrar os # jogadores}}",
  "past.seatsOnly": "Só quem tem um lugar vê as partidas anteriores.",
  "past.nobodyWon": "Ninguém venceu",
  "past.wonBy": "Vitória de {who}",
  "past.game": "Partida {number}: {title}",
  "past.games": "{count, plural, =1 {Partida {last}} other {Partidas {first} a {last}}}",
  "past.abandoned": "Cancelada, por isso não há registro",
  "past.title": "Partidas anteriores",
  "past.wonByMany": "Vitória de {first}, {second} e mais {others, number}",
  "tvLink.explanation": `
    A página da TV mostra a partida em tamanho grande, sem os segredos de ninguém. Transmita-a ou abra este endereço na
    TV:
  `,
  "tvLink.qr": "Código QR da página da TV",
  "tvLink.open": "Abrir a página da TV",
  "seat.file.title": "Wordroom",
  "seat.file.room": "Sala: {room}",
  "seat.file.name": "Nome: {name}",
  "seat.file.code": "Código de retorno: {code}",
  "seat.explanation":
    "Com o nome <b>{who}</b>, este código abre seu lugar em qualquer aparelho. Não o mostre a ninguém.",
  "seat.copied": "Código copiado",
  "seat.copy": "Copiar código",
  "seat.save": "Salvar em arquivo",
  "seat.move": "Passar para o celular",
  "seat.qr": "Código QR que abre seu lugar",
  "seat.devices": "Ver ou desconectar outros aparelhos",
  "devices.signedOut": "Os aparelhos sem a sua chave foram desconectados, e seu código de retorno é novo",
  "devices.none": "Nenhum outro aparelho tem seu lugar.",
  "devices.list": "Além do primeiro aparelho, seu lugar foi aberto:",
  "devices.byVote": "Pelo voto da mesa",
  "devices.byCode": "Com seu código de retorno",
  "devices.hint": `
    Desconectar muda seu código de retorno. Um aparelho que tenha sua chave ainda pode abrir o lugar: desconecte-o no
    Perfil, na página inicial.
  `,
  "devices.signOut": "Desconectar outros aparelhos",
  "result.summary": "Partida {number}, {title}. {winners, plural, =0 {Ninguém venceu} other {Vitória de {who}}}.",
  "result.replay": "Replay e análise",
  "rename.name": "Seu nome",
  "rename.later": "Você pode mudá-lo quando esta partida acabar.",
  "rename.hint": "Você mantém seu lugar e suas vitórias.",
  "rename.taken": "{reason}. Se esse lugar também é seu, saia da sala pelo menu e entre de novo com esse nome.",
  "rename.submit": "Mudar meu nome",
  "rename.secondPlayer": "Prefiro adicionar outro jogador",
} as const;
