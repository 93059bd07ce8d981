// The token, which all tabs of this mesh share.

export const HOME = new URL("../..", import.meta.url);
const KEY = `waypost.session ${HOME.pathname}`;

export const session = () => JSON.parse(localStorage.getItem(KEY));
export const keep = (value) => localStorage.setItem(KEY, JSON.stringify(value));

/** `reason` is the refusal that ended it, if any. */
export function end(reason) {
  if (!session()) return;
  localStorage.removeItem(KEY);
  dispatchEvent(new CustomEvent("session", { detail: reason }));
}

/** A token that another tab has only renewed is no change. */
export function onChange(listener) {
  addEventListener("session", (event) => listener(event.detail));
  addEventListener("storage", (event) => {
    const began = (value) => JSON.parse(value)?.began;
    if (event.key === KEY && began(event.oldValue) !== began(event.newValue)) listener();
  });
}
