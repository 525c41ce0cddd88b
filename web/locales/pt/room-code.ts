export default {
  "title": "É preciso um código",
  "label": "Código para criar salas",
  "hint": `
    Quem o fornece é o responsável pelo servidor, e este aparelho o guarda. Para entrar em uma sala, não precisa de
    código.
  `,
  "submit": "Continuar",
} as const;
