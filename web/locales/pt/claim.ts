export default {
  "claim.asked": "Você pediu o lugar de {who}. Diga este número aos outros, para saberem que é você.",
  "claim.unreachable": "Sem acesso ao servidor. Ainda tentando",
  "claim.nobodyHere": `
    Não há ninguém aqui que possa votar. Peça a alguém que abra a sala até {deadline}: seu pedido fica esperando, mesmo
    se você fechar a página
  `,
  "claim.waiting": "Aguardando a votação",
  "door.knocked": "Você está na porta, como {who}.",
  "door.waiting": `
    {here, select, true {Aguardando quem administra a sala deixar você entrar} other {Aguardando a volta de quem
    administra a sala}}
  `,
  "claim.cancel": "Cancelar o pedido",
} as const;
