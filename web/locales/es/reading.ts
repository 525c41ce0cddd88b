export default {
  "credits.title": "Créditos",
  "credits.licence": "Wordroom {version} es software libre, con licencia MIT.",
  "credits.tradeMarks": `
    Word Party sigue las reglas de Wordle The Party Game, de Hasbro. Wordroom no tiene relación con Hasbro ni con The
    New York Times, titulares de esas marcas, ni cuenta con su respaldo.
  `,
  "credits.words": "Palabras",
  "credits.libraries": "Bibliotecas y tipografías",
  "credits.licences": "Las licencias de todo aquello con lo que está hecha esta página",
  "rules.seat": "Tu asiento",
  "rules.seat.text": `
    Un nombre no basta para abrir un asiento, así que nadie puede espiar escribiendo el tuyo. En otro dispositivo, da
    tu código de regreso, que está en el menú de la sala, o pide a la mesa que te deje volver.
  `,
  "rules.title": "{title}: cómo se juega",
} as const;
