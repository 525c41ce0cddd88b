export default {
  "credits.title": "Créditos",
  "credits.licence": "O Wordroom {version} é software livre, sob a licença MIT.",
  "credits.tradeMarks": `
    O Word Party segue as regras de Wordle The Party Game, da Hasbro. O Wordroom não tem vínculo com a Hasbro nem com o
    The New York Times, donos dessas marcas, nem é endossado por eles.
  `,
  "credits.words": "Palavras",
  "credits.libraries": "Bibliotecas e fontes",
  "credits.licences": "As licenças de tudo o que compõe esta página",
  "rules.seat": "Seu lugar",
  "rules.seat.text": `
    Só o nome nunca dá acesso a um lugar, então ninguém consegue espiar digitando o seu. Em outro aparelho, informe seu
    código de retorno, que fica no menu da sala, ou peça à mesa para deixar você voltar.
  `,
  "rules.title": "Como jogar {title}",
} as const;
