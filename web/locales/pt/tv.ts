export default {
  "standings.title": "Classificação de hoje",
  "standings.wins": "{wins, plural, =1 {# vitória} other {# vitórias}}",
  "start.raceOrTeams": `
    Com {count, number} jogadores, {owner, select, true {escolha} other {quem administra escolhe}} corrida ou equipes
  `,
  "roster.title": "Jogadores",
  "invite.qr": "Código QR para entrar nesta sala",
  "tv.needsLink": "Esta TV precisa de um novo link",
  "tv.locked": "Esta sala está trancada",
  "tv.linkChanged": "A sala está trancada, e o link da TV muda sempre que um jogador é removido.",
  "tv.whereLink": "Quem tem um lugar encontra o link no menu da sala, em “Mostrar na TV”.",
  "tv.title": "{room} na TV",
  "tv.fullScreen": "Tela cheia",
  "tv.join": "Entrar",
  "tv.scan": "Escaneie para entrar",
  "tv.scanRoom": "Escaneie para entrar na sala",
  "tv.ownerStarts": "Tudo pronto: quem administra vai começar",
  "tv.ready": "Tudo pronto: é só tocar em Começar",
  "tv.players": "{count, plural, =1 {# jogador} other {# jogadores}}",
  "tv.noTeam": "Ainda sem equipe",
} as const;
