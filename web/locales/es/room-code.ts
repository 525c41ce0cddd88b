export default {
  "title": "Hace falta un código",
  "label": "Código para crear salas",
  "hint": "Lo da quien lleva este servidor, y este dispositivo lo recuerda. Para entrar en una sala no hace falta.",
  "submit": "Continuar",
} as const;
