export default {
  "claim.asked": "Has pedido el asiento de {who}. Diles este número a los demás para que sepan que eres tú.",
  "claim.unreachable": "No hay conexión con el servidor. Seguimos intentándolo",
  "claim.nobodyHere": `
    No hay nadie que pueda votar. Pide a alguien que abra la sala (límite: {deadline}). Tu petición espera aunque
    cierres esta página
  `,
  "claim.waiting": "Esperando su voto",
  "door.knocked": "Estás en la puerta, como {who}.",
  "door.waiting": `
    {here, select, true {Esperando a que te deje entrar quien administra la sala} other {Esperando a que vuelva quien
    administra la sala}}
  `,
  "claim.cancel": "Cancelar la petición",
} as const;
