/** Gives `send` all that came in one turn of the event loop, since waking another thread costs more than what it is told. */
export function gathering<T>(send: (items: T[]) => void): (item: T) => void {
  const items: T[] = [];
  return (item) => {
    if (items.push(item) === 1) setImmediate(() => send(items.splice(0)));
  };
}
