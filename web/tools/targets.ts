/** The oldest browsers that the client is built for, by esbuild's names. The README names them too. */
export const TARGETS = { ios: 15, safari: 15, chrome: 100, firefox: 115 };
