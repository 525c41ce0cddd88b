export default {
  "loading": "Cargando",
  "failed": "Esta parte de Wordroom no se ha cargado",
  "offline": "No hay conexión con el servidor. Esta página seguirá intentándolo.",
  "retry": "Reintentar",
  "reload": "Recargar",
  "needsReload": "Recarga la página para obtenerla. Tu asiento y tus jugadas están a salvo.",
} as const;
