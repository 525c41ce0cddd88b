export default {
  "loading": "Carregando",
  "failed": "Esta parte do Wordroom não carregou",
  "offline": "Sem acesso ao servidor. A página vai continuar tentando.",
  "retry": "Tentar de novo",
  "reload": "Recarregar",
  "needsReload": "Recarregue a página. Seu lugar e suas jogadas estão a salvo.",
} as const;
