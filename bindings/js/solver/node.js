/**
 * One of Node.js's own modules, imported so that a bundler for browsers does not look for it.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function importFromNode(name) {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}
