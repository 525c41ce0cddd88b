export default {
  "tooOld": "Ce navigateur est trop ancien pour Wordroom",
  "tooOld.advice": `
    Mets-le à jour, ou ouvre cette adresse sur un autre appareil. Wordroom demande iOS ou Safari {safari}, Chrome
    {chrome} ou Firefox {firefox}.
  `,
  "notLoaded": "Wordroom ne s’est pas chargé",
  "notLoaded.advice": "Vérifie ta connexion, puis recharge cette page.",
} as const;
