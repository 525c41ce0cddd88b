export default {
  "claim.asked": "Tu as demandé la place de {who}. Donne ce numéro aux autres, pour qu’ils sachent que c’est toi.",
  "claim.unreachable": "Serveur injoignable. On réessaie",
  "claim.nobodyHere": `
    Personne ici ne peut voter. Demande à quelqu’un d’ouvrir le salon (limite : {deadline}). Ta demande attend, même
    si tu fermes cette page
  `,
  "claim.waiting": "En attente de leur vote",
  "claim.cancel": "Annuler la demande",
} as const;
