export default {
  "tooOld": "Este navegador es demasiado antiguo para Wordroom",
  "tooOld.advice": `
    Actualízalo o abre esta dirección en otro dispositivo. Wordroom necesita iOS o Safari {safari}, Chrome {chrome} o
    Firefox {firefox}.
  `,
  "notLoaded": "Wordroom no se ha cargado",
  "notLoaded.advice": "Comprueba tu conexión y vuelve a cargar la página.",
} as const;
