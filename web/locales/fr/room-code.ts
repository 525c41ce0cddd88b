export default {
  "title": "Code requis",
  "label": "Code pour créer un salon",
  "hint": `
    C’est l’hébergeur de ce serveur qui le donne, et cet appareil le retient. Il n’en faut pas pour rejoindre un salon.
  `,
  "submit": "Continuer",
} as const;
