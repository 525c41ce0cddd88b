// The package's own types are for an ES module, and Deno reads them as CommonJS.
declare const dialogs: { registerDialog(dialog: HTMLDialogElement): void };
export default dialogs;
