export default {
  "rival.first": "Ana",
  "rival.second": "Beto",
  "kind.lesson": "Lição {lesson} de {lessons}",
  "kind.level": "Nível {level}",
  "kind.case": "Caso completo",
  "status.hand": "Suas letras",
  "status.hand_spoken": "Suas letras: {letters}",
  "status.spares": "Reserva",
  "status.spares_spoken": "Reserva, que não é de ninguém: {letters}",
  "status.left": "{left, plural, =1 {Resta # pergunta} other {Restam # perguntas}}",
  "status.change": "{kind}: escolher outro caso",
  "files.title": "Escolha um caso",
  "files.lessons": "Lições",
  "files.lesson": "Lição {lesson}{done, select, true {, concluída} other {}}",
  "files.training": "Treino: as pistas já vêm todas",
  "files.full": "Você faz as perguntas",
  "files.solved": "Resolvidos: {count}",
  "files.drops": "Escolher outro encerra o caso em andamento.",
  "about.level1": "Basta olhar uma pista por vez.",
  "about.level2": "Você vai ter que comparar duas pistas.",
  "about.level3": "Você vai ter que fazer uma suposição.",
  "about.case": "Até 15 perguntas. Consegue bater a meta?",
  "options.label": "Tipo de caso",
  "options.lessons": "Lição",
  "options.training": "Treino",
  "options.level": "Nível",
  "lesson.clue": "Ler uma pista",
  "lesson.place": "Um lugar para cada",
  "lesson.size": "Contar a mão",
  "lesson.overlap": "Comparar duas pistas",
  "lesson.suppose": "Fazer uma suposição",
  "task.none": `
    {who} tem {size} letras secretas. O número vermelho diz quantas delas estão em {word}: nenhuma. <b>Toque em
    {letters} para {count, plural, =1 {riscá-la} other {riscá-las}}.</b>
  `,
  "task.clue.yes": `
    {word} tem {number} das letras de {who}. As letras em cinza são suas, então não são de {who}. <b>Toque duas vezes em
    {letters} para {count, plural, =1 {marcá-la} other {marcá-las}} com sim.</b>
  `,
  "task.clue.no": `
    {word} tem {number} das letras de {who}, e você já sabe quais. <b>Será que {letters} também pode ser? Marque.</b>
  `,
  "task.place.no": `
    Cada letra está em um só lugar: com um jogador ou entre as três traidoras. <b>{holder} tem {letters}. Risque essa
    letra nas outras linhas.</b>
  `,
  "task.place.yes":
    "Toda letra está em algum lugar. Veja {letters} nas três linhas. <b>Marque sim no único lugar que sobrou.</b>",
  "task.place.rogue": `
    A letra que não é de ninguém nem da reserva é traidora. Quem pega as três vence. <b>Ninguém tem {letters}. Marque
    sim na linha das traidoras.</b>
  `,
  "task.size.no": `
    Cada um tem exatamente {size} letras. Conte as de {who} que estão circuladas. <b>Sobra espaço para {letters}? Marque
    {count, plural, =1 {a letra} other {as letras}}.</b>
  `,
  "task.size.yes": `
    {who} também precisa de {size} letras, e quase todas as outras estão riscadas. <b>O que se conclui sobre {letters}?
    Marque {count, plural, =1 {a letra} other {as letras}}.</b>
  `,
  "task.overlap.no": `
    Para fechar a conta de {first}, {who} tem pelo menos {bound} entre {shared}. Elas também contam em {second}.
    <b>Sobra espaço para {letters} em {second}? Marque.</b>
  `,
  "task.overlap.yes": `
    Segundo {first}, {who} tem no máximo {bound} entre {shared}. Elas também estão em {second}, que tem {number}. <b>De
    onde vem o resto? Marque {letters}.</b>
  `,
  "task.suppose": `
    Nenhuma pista sozinha decide {letters}. Suponha que {who} {holds, select, true {não tenha} other {tenha}} essa letra
    e confira pista por pista. <b>Se alguma não bater, vale o contrário. Marque {letters}.</b>
  `,
  "task.again": "Não é essa a marca de {letter}. Toque de novo para trocar.",
  "learnt.clue": "O número de uma pista é exato. Risque o que não pode contar e veja o que sobra.",
  "learnt.place": "Cada letra está em um só lugar. A que não é de ninguém é traidora.",
  "learnt.size": "Cada mão tem exatamente sete letras, e exatamente três letras são traidoras.",
  "learnt.overlap": "Quando duas palavras têm letras em comum, a diferença entre os números vem das outras letras.",
  "learnt.suppose": "Se empacar, faça uma suposição. Se ela contrariar uma pista, vale o contrário.",
  "learnt.all": "Esses são todos os tipos de passo. Agora pegue três traidoras por conta própria.",
  "prompt.find": "Ache 3 letras que ninguém tem",
  "prompt.found": "Você tem 3 suspeitas",
  "prompt.no_questions": "Acabaram as perguntas. Acuse três letras.",
  "prompt.watching": "{who} está no caso",
  "hint": "Dica",
  "tabs.label": "O que fazer",
  "tabs.board": "Tabuleiro",
  "tabs.ask": "Ouvir {who}",
  "answered": "{who} {count, plural, =0 {não tem nenhuma letra} =1 {tem # letra} other {tem # letras}} de {word}.",
  "accuse": "Acusar",
  "accuse.title": "Quem são as traidoras?",
  "accuse.free": "Escolha três letras. Errar não custa nada.",
  "accuse.costs": "Escolha três letras. Errar custa 2 perguntas.",
  "accuse.last": "Escolha três letras. Se errar, o caso está perdido.",
  "accuse.too_many": "Assim passa de três: tire uma antes",
  "accuse.too_few": "Escolha exatamente três letras",
  "accuse.wrong": "{letters} não são as três traidoras.{cost, plural, =0 {} other { Isso custou # perguntas.}}",
  "give_up": "Desistir",
  "give_up.ask": "Desistir e ver as traidoras?",
  "give_up.no": "Continuar",
  "result.stamp": "{solved, select, true {Resolvido} other {Não resolvido}}",
  "result.lesson": "Lição {lesson} concluída",
  "result.rogues": "As traidoras eram",
  "result.questions": "Resolvido com {used, plural, =1 {# pergunta} other {# perguntas}}",
  "result.hints": "Resolvido {hints, plural, =0 {sem dicas} =1 {com # dica} other {com # dicas}}",
  "result.lost": "{gaveUp, select, true {As traidoras escaparam} other {Acabaram as perguntas}}",
  "result.par":
    "A meta é {par}{side, select, under {: {by} a menos!} over {: {by} a mais.} level {: na mosca.} other {.}}",
  "result.yours": "{mine, select, true {Suas perguntas} other {Perguntas de {who}}}",
  "result.asked": "Perguntas",
  "result.experts": "As do mestre",
  "result.none": "Nenhuma",
  "result.wrong": "errou, +{cost}",
  "result.suspects": "{suspects, plural, =1 {resta # suspeita} other {restam # suspeitas}}",
  "next.lesson": "Próxima lição",
  "next.first_case": "Seu primeiro caso",
  "next.again": "Mais um",
  "next.other": "Outros casos",
  "next.review": "Ver a prova e o replay",
} as const;
