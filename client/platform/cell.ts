import { useEffect, useState } from "preact/hooks";

/** A value that lives outside the component tree, and that components can follow. */
export class Cell<T> {
  #listeners = new Set<() => void>();
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    this.#listeners.forEach((listener) => listener());
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, setSeen] = useState({ value: cell.value });
  useEffect(() => {
    const follow = () =>
      setSeen((seen) => seen.value === cell.value ? seen : { value: cell.value });
    follow();
    return cell.watch(follow);
  }, [cell]);
  return cell.value;
}
