export default {
  "claim.asked": "Has pedido el asiento de {who}. Diles este número a los demás para que sepan que eres tú.",
  "claim.unreachable": "No hay conexión con el servidor. Seguimos intentándolo",
  "claim.nobodyHere": `
    No hay nadie que pueda votar. Pide a alguien que abra la sala (límite: {deadline}). Tu petición espera aunque
    cierres esta página
  `,
  "claim.waiting": "Esperando su voto",
  "claim.cancel": "Cancelar la petición",
} as const;
