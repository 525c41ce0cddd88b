export default {
  "lost.title": "Tras esta puerta no hay nada",
  "lost.text": "Wordroom no tiene ninguna página en esta dirección.",
  "lost.home": "Ir al inicio",
  "crash.title": "Esta página ha tropezado",
  "crash.text": "Tu asiento y todas tus jugadas están a salvo en el servidor.",
  "crash.reload": "Recargar",
  "opening": "Abriendo la página",
} as const;
