import { useEffect } from 'preact/hooks';

/** Makes a bare key move the focus to the element that has it as its `aria-keyshortcuts`. No key acts by itself. */
export function useShortcuts(step: (by: number) => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
      if (key === 'Escape' && target.matches('input')) return target.blur();
      if (target.closest('input, [data-typing="true"]')) return;
      const arrows = target === document.body || target.closest('.commands');
      const by = { j: 1, k: -1, ...(arrows && { ArrowDown: 1, ArrowUp: -1 }) }[key];
      const wanted = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
      if (by) step(by);
      else if (wanted) wanted.focus();
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
