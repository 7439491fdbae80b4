/** Other sites may share the origin, as on GitHub Pages, so the name holds this one's path. */
export const CACHE = `rotagrid ${new URL(".", location.href).pathname}`;
