export default {
  "skipped.heading": "parece um título",
  "skipped.total": "parece uma linha de totais",
  "skipped.note": "parece uma nota sobre a palavra anterior",
  "skipped.phrase": "é uma expressão: separe as palavras com vírgulas",
  "skipped.not_letters": "tem algo além de letras",
  "skipped.too_short": "tem menos de {length, plural, =1 {# letra} other {# letras}}",
  "skipped.too_long": "tem mais de {length, plural, =1 {# letra} other {# letras}}",
  "skipped.repeat": "já está na lista",
  "findings.skipped": "Ignoradas",
  "findings.line": "linha {line, number}",
  "findings.more": "e mais {unlisted, number}",
  "findings.unknown": "Confira a grafia",
  "findings.unknown.hint": `
    {count, plural, =1 {Esta palavra foi aceita, mas não está} other {Estas palavras foram aceitas, mas não estão}} no
    dicionário.
  `,
  "findings.taken": "Aceitas",
  "editor.ownerOnly": "Só quem administra a sala vê a lista de palavras.",
  "editor.saved": `
    {count, plural, =0 {A sala ficou sem lista de palavras} =1 {Lista de # palavra salva} other {Lista de # palavras
    salva}}
  `,
  "editor.label": "Cole sua lista do jeito que está",
  "editor.hint": "Pode ter coluna, vírgulas, números ou título. Só você vê as palavras.",
  "editor.tooLong": "Esta lista é longa demais. {reason}.",
  "editor.summary": `
    {taken, plural, =0 {Nenhuma palavra aceita} =1 {# palavra aceita} other {# palavras aceitas}}{skipped, plural, =0 {}
    =1 {, # ignorada} other {, # ignoradas}}
  `,
  "editor.checking": "Lendo a lista",
  "editor.playing": "Uma partida começou. Seu texto fica guardado, e você pode salvá-lo depois.",
  "editor.remove": "Remover a lista",
  "editor.save": "Salvar a lista",
  "editor.undo": "Desfazer alterações",
} as const;
