export default {
  "skipped.heading": "parece un título",
  "skipped.total": "parece una fila de totales",
  "skipped.note": "parece una nota sobre la palabra anterior",
  "skipped.phrase": "es una frase: separa las palabras con comas",
  "skipped.not_letters": "tiene algo que no son letras",
  "skipped.too_short": "tiene menos de {length, plural, one {# letra} other {# letras}}",
  "skipped.too_long": "tiene más de {length, plural, one {# letra} other {# letras}}",
  "skipped.repeat": "ya está en la lista",

  "findings.skipped": "Omitidas",
  "findings.line": "línea {line, number}",
  "findings.more": "y {unlisted, number} más",
  "findings.unknown": "Revisa la ortografía",
  "findings.unknown.hint": `
    {count, plural, one {Esta palabra se acepta, pero no está} other {Estas palabras se aceptan, pero no están}} en el
    diccionario.
  `,
  "findings.taken": "Aceptadas",

  "editor.ownerOnly": "Solo quien administra la sala puede ver su lista de palabras.",
  "editor.saved": `
    {count, plural, =0 {La sala ya no tiene lista} one {Guardada una lista de # palabra} other {Guardada una lista de
    # palabras}}
  `,
  "editor.label": "Pega tu lista tal cual",
  "editor.hint": "Valen columnas, comas, números o un título. Solo tú ves las palabras.",
  "editor.tooLong": "Esta lista es demasiado larga. {reason}.",
  "editor.summary": `
    {taken, plural, =0 {Ninguna palabra aceptada} one {# palabra aceptada} other {# palabras
    aceptadas}}{skipped, plural, =0 {} one {, # omitida} other {, # omitidas}}
  `,
  "editor.checking": "Leyendo la lista",
  "editor.playing": "Ha empezado una partida. Tu texto se conserva y podrás guardarlo después.",
  "editor.remove": "Quitar la lista",
  "editor.save": "Guardar la lista",
  "editor.undo": "Deshacer cambios",
} as const;
