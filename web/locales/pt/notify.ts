export default {
  "title": "Notificações",
  "switch": "Avisar neste aparelho",
  "switch.hint": "Nunca sobre a sala que você está vendo.",
  "kind.turn": "É a minha vez",
  "kind.reminder": "Um substituto pode jogar por mim em breve",
  "kind.ended": "Uma partida termina",
  "kind.seat": "Alguém pede um lugar",
  "kind.daily": "Os desafios do dia, às 9 da manhã",
  "playFirst": "Jogue uma partida ou um desafio primeiro, para haver o que avisar",
  "notSubscribed":
    "Este navegador não conseguiu ativar as notificações. Verifique a conexão e se a janela não é anônima",
  "obstacle.plainHttp": `
    Os navegadores só permitem notificações em endereços que começam com <verbatim>https</verbatim>, e este não começa.
    Peça um ao responsável pelo servidor.
  `,
  "obstacle.homeScreen": `
    O iPhone e o iPad só mostram notificações a partir da Tela de Início. Toque em Compartilhar e em <b>Adicionar à Tela
    de Início</b>. Abra o Wordroom por lá e ative-as em Ajustes.
  `,
  "obstacle.unsupported": `
    Este navegador não tem notificações. Tente um Chrome, Firefox ou Safari atualizado, fora de uma janela anônima. No
    iPhone, é preciso o iOS 16.4.
  `,
  "obstacle.denied": `
    As notificações do Wordroom estão bloqueadas. Permita-as nas configurações do navegador para este site, ou nas do
    celular, se o Wordroom estiver na tela inicial. Depois volte aqui.
  `,
  "obstacle.meanwhile": "Enquanto isso, seus amigos podem usar <b>Cutucar</b> para avisar você no grupo.",
  "offer": "Receber um aviso quando for sua vez?",
  "offer.yes": "Ativar",
  "offer.no": "Agora não",
  "offer.done": "Notificações ativadas. Escolha quais em Ajustes",
  "offer.cannot": "Este aparelho não consegue avisar quando é sua vez.",
  "offer.why": "Por quê?",
  "offer.ok": "OK",
  "nudge": "Cutucar",
  "nudge.banner": "Avise {many, select, true {os outros} other {{who}}} de que é hora de jogar.",
  "nudge.hint": "Cole isto na conversa do grupo.",
  "nudge.line": "{who}, é hora de jogar {game}: {link}",
  "nudge.copy": "Copiar",
  "nudge.share": "Compartilhar",
  "nudge.local":
    "Este link só abre neste computador. No menu, “Convidar amigos” explica como deixar os outros entrarem.",
  "nudge.nobody": "A partida não está esperando mais ninguém.",
  "install": "Instalar o Wordroom",
  "install.hint": "Ele abre como um aplicativo, e o ícone pode mostrar quantas partidas esperam por você.",
} as const;
