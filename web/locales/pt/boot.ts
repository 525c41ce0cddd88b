export default {
  "tooOld": "Este navegador é antigo demais para o Wordroom",
  "tooOld.advice": `
    Atualize-o ou abra este endereço em outro aparelho. O Wordroom precisa de iOS ou Safari {safari}, Chrome {chrome} ou
    Firefox {firefox}.
  `,
  "notLoaded": "O Wordroom não carregou",
  "notLoaded.advice": "Verifique sua conexão e recarregue a página.",
} as const;
