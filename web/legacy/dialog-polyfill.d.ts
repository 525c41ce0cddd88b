// The package's own types are for an ES module, and Deno reads them as CommonJS.
declare const dialogs: { forceRegisterDialog(dialog: HTMLDialogElement): void };
export default dialogs;
