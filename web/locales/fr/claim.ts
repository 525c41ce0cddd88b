export default {
  "claim.asked": "Tu as demandé la place de {who}. Donne ce numéro aux autres, pour qu’ils sachent que c’est toi.",
  "claim.unreachable": "Serveur injoignable. On réessaie",
  "claim.nobodyHere": `
    Personne ici ne peut voter. Demande à quelqu’un d’ouvrir le salon (limite : {deadline}). Ta demande attend, même
    si tu fermes cette page
  `,
  "claim.waiting": "En attente de leur vote",
  "door.knocked": "Tu es à la porte, sous le nom {who}.",
  "door.waiting": "{here, select, true {On attend que l’admin te fasse entrer} other {On attend le retour de l’admin}}",
  "claim.cancel": "Annuler la demande",
} as const;
