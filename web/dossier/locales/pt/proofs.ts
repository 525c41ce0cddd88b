export default {
  "fact": `
    {lead, select, so {Então } suppose {Digamos que } why {Por que } other {}}{kind, select, rogue {{letters}
    {holds, select, true {} other {não }}{count, plural, =1 {é traidora} other {são traidoras}}} nobody {{letters}
    {holds, select, true {não } other {}}{count, plural, =1 {está} other {estão}} na mão de {holds, select, true
    {ninguém} other {alguém}}} team {{who} {holds, select, true {têm} other {não têm}} {letters}} other {{who}
    {holds, select, true {tem} other {não tem}} {letters}}}{lead, select, why {} other {.}}
  `,
  "fact.would": `
    Então {kind, select, rogue {{holds, select, true {teríamos} other {não teríamos}} {letters} entre as traidoras}
    nobody {{holds, select, true {ninguém} other {alguém}} teria {letters}} team {{who} {holds, select, true {teriam}
    other {não teriam}} {letters}} other {{who} {holds, select, true {teria} other {não teria}} {letters}}}.
  `,
  "fact.own": "Você tem {letters}.",
  "fact.spare": "{letters} {count, plural, =1 {é} other {são}} da reserva.",
  "fact.nobody": "{letter} não é agente, então não conta para ninguém.",
  "fact.given": "Essa marca já veio com a lição.",
  "clue.count": `
    {but, select, true {Mas } other {}}{word} {count, plural, =0 {não tem nenhuma letra} =1 {tem # letra} other {tem #
    letras}} de {kind, select, other {{who}}}.
  `,
  "found.all": "{count, plural, =1 {Só pode ser} other {São}} {letters}.",
  "left.enough": "Só {count, plural, =1 {sobra #} other {sobram #}}.",
  "place.one": "Cada letra está em um só lugar.",
  "place.last": "Só sobra um lugar.",
  "size.total": `
    {but, select, true {Mas } other {}}{kind, select, rogue {{size} letras são traidoras} nobody {{size} letras não
    estão na mão de ninguém: as traidoras e as reservas ocultas} team {{who} têm {size} letras} other {{who} tem {size}
    letras}}.
  `,
  "size.inside": `
    {inside, plural, =0 {Nenhuma delas está} =1 {# delas está} other {# delas estão}} em {words}, então
    {rest, plural, =0 {não há outras} =1 {há mais #} other {há mais #}}.
  `,
  "overlap.most": `
    Então, entre {shared}, {bound, plural, =0 {nenhuma pode} =1 {no máximo # pode} other {no máximo # podem}} ser de
    {kind, select, other {{who}}}.
  `,
  "overlap.least":
    "Então, entre {shared}, pelo menos {bound, plural, =1 {# é} other {# são}} de {kind, select, other {{who}}}.",
  "overlap.gives_most":
    "{bound, plural, =0 {Nenhuma pode} =1 {No máximo # pode} other {No máximo # podem}} vir de {shared}.",
  "overlap.gives_least": "Pelo menos {bound, plural, =1 {# vem} other {# vêm}} de {shared}.",
  "overlap.rest": "O resto tem que vir das que sobram.",
  "overlap.full": "Não sobra espaço para mais nenhuma.",
  "suppose.try": "Faça uma suposição e veja no que dá.",
  "suppose.wrong": "Isso é impossível, então a suposição estava errada.",
  "broken.too_many": "Com {letters} seriam {count}: passa da conta.",
  "broken.too_few": "Sem {letters}, faltariam letras.",
  "broken.short": "Faltariam letras.",
  "broken.twice": "{letter} estaria em dois lugares ao mesmo tempo.",
  "broken.nowhere": "{letter} ficaria fora de todas as linhas, e em alguma ela tem que estar.",
  "hint.clue": "Veja {words}, na pasta de {kind, select, other {{who}}}. Dá para concluir algo dali.",
  "hint.place": "Veja {letters} em todas as linhas. Cada letra está em um só lugar.",
  "hint.size": `
    {kind, select, rogue {Conte as traidoras} other {Conte as letras de {who}}}{cited, select, true {, dentro e fora de
    {words}} other {: quantas você já achou e quantas ainda são possíveis}}.
  `,
  "hint.overlap": "Compare {words}, na pasta de {kind, select, other {{who}}}. Elas têm letras em comum.",
  "hint.suppose": `
    Faça uma suposição sobre {letters} na linha {kind, select, rogue {das traidoras} other {de {who}}} e veja se algo
    deixa de bater.
  `,
  "hint.wrong": `
    Sua marca em {letters}, na linha {kind, select, rogue {das traidoras} other {de {who}}}, está
    errada.{cited, select, true { Veja {words} de novo.} other {}}
  `,
  "hint.clash": "Suas marcas não podem estar todas certas.",
  "hint.solved": "Você achou as três traidoras, e as pistas provam isso.",
  "hint.stuck": "Por enquanto não há mais nada para marcar. É preciso outra pista.",
  "hint.mark": "{holds, select, true {Marcar sim em {letters}} other {Riscar {letters}}}",
  "proof.open": "As pistas não provam nada sobre {letter}, então essa marca é um chute.",
  "proof.too_long": "Juntas, as pistas provam isso, mas é preciso mais de uma suposição para mostrar.",
  "proof.against": "Sua marca diz o contrário.",
  "panel.hint": "Dica",
  "panel.proof": "Prova",
  "panel.page": "Passo {page} de {pages}",
  "panel.back": "Passo anterior",
  "panel.next": "Próximo",
  "panel.show": "Mostrar",
  "panel.rub_out": "Apagar",
  "panel.close": "Fechar",
  "panel.retry": "Tentar de novo",
} as const;
